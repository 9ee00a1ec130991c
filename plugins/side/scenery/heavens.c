/* Where things are in the sky on this frame: the sun, clouds, hills and lightning. */
#include "scenery.h"

/* ---- Clouds ---- */

enum { CLOUD_OCTAVES = 5, CLOUD_ROWS_A_BUMP = 32, LARGE_WORLD_ROWS = 270 };
static const float CLOUD_BASE = 0.72F;  /* of the way down to the horizon */
static const double CLOUD_SPEED = 0.25; /* cells a sixtieth, in a full wind */

/* Noise that repeats after `columns` by `rows` bumps, both powers of two. */
static float wrapping_noise(uint32_t key, int x, int y, int columns, int rows) {
    int wide = CLOUD_WIDTH / columns, tall = CLOUD_HEIGHT / rows;
    int left = x / wide, right = (left + 1) & (columns - 1), top = y / tall;
    float across = ease((float)(x % wide) / (float)wide), levels[2];
    for (int i = 0; i < 2; i++) {
        int row = (top + i) & (rows - 1);
        levels[i] = between(chance_at(key, left, row), chance_at(key, right, row), across);
    }
    return between(levels[0], levels[1], ease((float)(y % tall) / (float)tall));
}

static void weave_row(void *user, int y, int worker) {
    (void)worker;
    const Scenery *scenery = user;
    uint8_t *row = scenery->clouds.sheet[y];
    uint32_t key = key_for(scenery, FOR_CLOUDS);
    int columns = scenery->height >= LARGE_WORLD_ROWS ? 8 : 16;
    for (int x = 0; x < CLOUD_WIDTH; x++) {
        float sum = 0, weight = 0.5F;
        for (int octave = 0; octave < CLOUD_OCTAVES; octave++) {
            sum += weight * wrapping_noise(key + (uint32_t)octave, x, y, columns << octave,
                                           CLOUD_HEIGHT / CLOUD_ROWS_A_BUMP << octave);
            weight *= 0.5F;
        }
        row[x] = (uint8_t)(sum * WHOLE);
    }
    memcpy(row + CLOUD_WIDTH, row, CLOUD_STRIP);
}

CloudRow clouds_row(const Scenery *scenery, int x, int y) {
    const Clouds *clouds = &scenery->clouds;
    /* Clouds flatten with distance, toward the horizon, and thin out there. */
    float down = (float)y / (float)most(clouds->bottom, 1);
    int row = (int)((down + 0.8F * down * down) * 95) + CLOUD_HEIGHT;
    float thinning = unit(2.5F * down - 1.5F);
    float floor = between(185, 62, scenery->set[CLOUDS]);
    return (CloudRow){clouds->sheet[row % CLOUD_HEIGHT] +
                          ((x - clouds->drift[0]) & (CLOUD_WIDTH - 1)),
                      clouds->sheet[(row + CLOUD_HEIGHT / 2) % CLOUD_HEIGHT] +
                          ((x - clouds->drift[1]) & (CLOUD_WIDTH - 1)),
                      (int)between(floor, 225, thinning * thinning)};
}

static void measure_overcast(const Scenery *scenery) {
    enum { SAMPLES = 8, OPAQUE_DENSITY = 30 };
    for (int column = 0; column < scenery->columns; column++) {
        int sum = 0;
        for (int i = 0; scenery->set[CLOUDS] > 0 && i < SAMPLES; i++) {
            int y = scenery->clouds.bottom * (i + 2) / (2 * SAMPLES);
            sum +=
                within(cloud_density(clouds_row(scenery, column * BLOCK, y), 0), 0, OPAQUE_DENSITY);
        }
        scenery->overcast[column] = unit(1.4F * (float)sum / (SAMPLES * OPAQUE_DENSITY));
    }
}

static void place_clouds(Scenery *scenery) {
    Clouds *clouds = &scenery->clouds;
    clouds->bottom = scenery->set[CLOUDS] > 0 ? (int)((float)scenery->horizon * CLOUD_BASE) : 0;
    if (scenery->set[CLOUDS] > 0 && !clouds->sheet) {
        clouds->sheet = frame_memory(scenery, CLOUD_HEIGHT, sizeof *clouds->sheet);
        if (!clouds->sheet) return;
        scenery->host->parallel(scenery->host, CLOUD_HEIGHT, weave_row, scenery);
    }
    /* The two samplings slide over each other, so that clouds change shape as they go. */
    int drift = (int)(scenery->time * CLOUD_SPEED * scenery->set[WIND]);
    clouds->drift[0] = drift;
    clouds->drift[1] = drift * 3 / 2 + CLOUD_WIDTH / 3;
    measure_overcast(scenery);
}

/* ---- Hills ---- */

/* From 0 to about 1. Folded noise gives the far ridge its peaks. */
static float ridge_height(const Scenery *scenery, int ridge, int x) {
    enum { OCTAVES = 5 };
    float along = (float)x / (float)scenery->height * 2.2F, sum = 0, weight = 0.55F;
    for (int octave = 0; octave < OCTAVES; octave++) {
        float noise = noise_along(key_for(scenery, FOR_RIDGES), along, ridge * OCTAVES + octave);
        sum += weight * (ridge == 0 ? 1 - fabsf(2 * noise - 1) : noise);
        along *= 2.1F;
        weight *= 0.45F;
    }
    return sum;
}

/* Firs along the nearest ridge, in cells. */
static float tree_height(const Scenery *scenery, int x) {
    int spacing = most(3, scenery->height / 45);
    float tallest = 0;
    for (int tree = x / spacing - 1; tree <= x / spacing + 1; tree++) {
        uint32_t key = key_for(scenery, FOR_TREES);
        int trunk = tree * spacing + (int)(chance_at(key, tree, 0) * (float)spacing);
        float height = chance_at(key, tree, 1) * 2.6F * (float)spacing;
        tallest = fmaxf(tallest, height - 3 * fabsf((float)(x - trunk)));
    }
    return tallest;
}

static void place_hills(Scenery *scenery) {
    static const float heights[RIDGES] = {1, 0.72F, 0.36F};
    float made_for[] = {scenery->set[HILLS], scenery->set[HORIZON]};
    if (made_for[0] == scenery->ridges_for[0] && made_for[1] == scenery->ridges_for[1]) return;
    memcpy(scenery->ridges_for, made_for, sizeof made_for);
    for (int ridge = 0; ridge < RIDGES; ridge++) {
        float reach = (float)scenery->horizon * scenery->set[HILLS] * heights[ridge];
        scenery->ridge_tops[ridge] = scenery->height;
        for (int x = 0; x < scenery->width; x++) {
            float height = reach * ridge_height(scenery, ridge, x) +
                           (ridge == RIDGES - 1 ? tree_height(scenery, x) : 0);
            int top = scenery->horizon - (int)height;
            scenery->ridges[ridge * scenery->stride + x] = (int16_t)top;
            scenery->ridge_tops[ridge] = least(scenery->ridge_tops[ridge], top);
        }
    }
}

/* ---- Lightning ---- */

enum { BOLT_PERIOD = 180, FLASH_TIME = 24, BOLT_TIME = 12 /* sixtieths */, FLASH_COLOR = 0xC4D0FF };

/* Fork 0 is the main stroke, and the others leave it part of the way down. */
static void trace_fork(Scenery *scenery, uint32_t key, int fork) {
    enum { ROWS_A_BEND = 5 };
    Bolt *bolt = &scenery->bolt;
    int16_t *columns = bolt->columns + (ptrdiff_t)fork * scenery->height;
    float horizon = (float)scenery->horizon, luck = chance_at(key, fork, -1);
    int top = (int)(horizon * (fork ? 0.14F * (float)fork + 0.1F + 0.1F * luck : 0.15F));
    bolt->top[fork] = top;
    bolt->bottom[fork] = fork ? top + (int)(horizon * (0.12F + 0.16F * luck)) : scenery->horizon;
    if (top >= bolt->bottom[fork]) return;
    float x = fork ? (float)bolt->columns[top] : between(0.1F, 0.9F, luck) * (float)scenery->width;
    float lean = !fork ? 0 : fork % 2 ? 0.8F : -0.8F;
    for (int y = top; y < bolt->bottom[fork]; y++) {
        columns[y] = (int16_t)x;
        x += lean + 2.6F * (chance_at(key, fork, y / ROWS_A_BEND) - 0.5F) +
             1.4F * (chance_at(~key, fork, y) - 0.5F);
    }
}

static void place_lightning(Scenery *scenery) {
    Bolt *bolt = &scenery->bolt;
    int time = (int)scenery->time;
    uint32_t key = scatter(key_for(scenery, FOR_BOLTS), time / BOLT_PERIOD, 0);
    int age = time % BOLT_PERIOD - (int)(between(0.3F, 0.8F, chance_at(key, -1, 0)) * BOLT_PERIOD);
    bool strikes = chance_at(key, -2, 0) < scenery->set[LIGHTNING] && age >= 0 && age < FLASH_TIME;
    float left = strikes ? 1 - (float)age / FLASH_TIME : 0;
    bolt->flash = left * left;
    bolt->seen = strikes && age < BOLT_TIME;
    for (int fork = 0; bolt->seen && fork < BOLT_FORKS; fork++) trace_fork(scenery, key, fork);

    Look *look = &scenery->look;
    for (int i = 0; i < SKY_STOPS; i++)
        look->sky[i] = color_mix(look->sky[i], FLASH_COLOR, share_of(0.22F * bolt->flash));
    look->cloud_lit = color_mix(look->cloud_lit, FLASH_COLOR, share_of(0.7F * bolt->flash));
    look->daylight = color_mix(look->daylight, WHITE, share_of(0.45F * bolt->flash));
}

void heavens_place(Scenery *scenery) {
    scenery->horizon = (int)(scenery->set[HORIZON] * (float)scenery->height);
    scenery->sun_x = (int)(scenery->set[SUN_X] * (float)scenery->width);
    scenery->sun_y = (int)(scenery->set[SUN_Y] * (float)scenery->height);
    place_clouds(scenery);
    place_hills(scenery);
    place_lightning(scenery);
}
