/* Flames: the heat of burning cells is blurred, drawn upward, and cut into tongues by rising noise.
 */
#include "pixels.h"

static const Spread REACH = {.around = 2, .upward = 5};

/* A cell's heat, out of 255, rises with its temperature between these. */
enum { COOLEST = 90, HOTTEST = 255, FUEL_HEAT = 75, UNHEATED = 170 };
static const float HEAT_A_DEGREE = 0.2F, LEAST_DEGREES = 100;
/* The blurred heat at which a flame is half as bright as it can be. */
static const float HALF_BRIGHT = 0.15F;
static const float SPARK_SHARE = 0.3F; /* of stray cells; the rest are faint */

static void find_heat(const float *degrees, uint8_t *heat) {
    int32_t levels[LANES];
    for (int i = 0; i < LANES; i += FLOAT_LANES) {
        Floats own = floats_load(degrees + i);
        Floats level =
            floats_clamp(own * HEAT_A_DEGREE, floats_splat(COOLEST), floats_splat(HOTTEST));
        Ints whole = __builtin_convertvector(
            floats_select(own > LEAST_DEGREES, level, floats_splat(UNHEATED)), Ints);
        memcpy(levels + i, &whole, sizeof whole);
    }
    for (int i = 0; i < LANES; i++) heat[i] = (uint8_t)levels[i];
}

static void blur_heat(const Shading *shading, Patch *patch) {
    for (int row = first_source_row(patch); row < end_source_row(patch); row++)
        for (int column = 0; column < patch->width; column += LANES) {
            uint8_t *heat = &patch->source[row][column];
            Mask flames = patch_having(patch, column, row, FLAME);
            SiltPoint cell = patch_cell(patch, column, row);
            if (flames && shading->temperature)
                find_heat(silt_cell(shading->temperature, cell.x, cell.y), heat);
            else bytes_store(heat, bytes_splat(UNHEATED));
            Bytes fuel = bytes_select(patch_having(patch, column, row, ALIGHT),
                                      bytes_splat(FUEL_HEAT), bytes_splat(0));
            bytes_store(heat, bytes_select(flames, bytes_load(heat), fuel));
        }
    WIDE(patch_blur)(patch, &patch->amount);
}

/* Two textures rise at different speeds, and each row of them sways. */
typedef struct Tongues {
    const float *slow, *fast;
    int sway;
} Tongues;

static Tongues tongues_in_row(const Shading *shading, int y) {
    const Textures *textures = shading->textures;
    int time = shading->time;
    return (Tongues){noise_at(&textures->tongues, 0, y + time),
                     noise_at(&textures->tongues, 0, y + time * 8 / 5 + NOISE_SIZE / 3),
                     (int)(9 * *noise_at(&textures->billows, time / 4, y + time))};
}

WIDE_INLINE Floats tongues_at(Tongues tongues, int x) {
    return 0.64F * floats_load(tongues.slow + ((x + tongues.sway) & (NOISE_SIZE - 1))) +
           0.36F * floats_load(tongues.fast +
                               ((x + NOISE_SIZE / 2 - tongues.sway / 2) & (NOISE_SIZE - 1)));
}

/* One row of flame, out of 255. Each stage is a short loop, which the processor can overlap. */
typedef struct FlameRow {
    _Alignas(64) float fullness[CANVAS_WIDTH];
    int32_t shapes[CANVAS_WIDTH]; /* how much it covers << 8 | its level */
    int32_t hues[CANVAS_WIDTH];
} FlameRow;

/* Returns whether there is any flame. It also lies over grains, such as the ash that falls in it.
 */
WIDE_INLINE bool find_fullness(const Patch *patch, Strip strip, FlameRow *flame) {
    Ints cells = cells_of(patch, strip);
    Floats amount =
        floats_where(having(cells, AIR | ALIGHT | POROUS), sample(&patch->amount, strip));
    floats_store(&flame->fullness[strip.column],
                 amount / (amount + HALF_BRIGHT * sample(&patch->weight, strip) + 1e-3F));
    return floats_signs((amount > 0) | having(cells, FLAME));
}

WIDE_INLINE void find_shape(const Shading *shading, const Patch *patch, Strip strip,
                            Tongues tongues, FlameRow *flame) {
    Ints cells = cells_of(patch, strip);
    Floats fullness = floats_load(&flame->fullness[strip.column]),
           noise = tongues_at(tongues, strip.x);
    /* The noise eats most into the thin parts, and leaves the root whole. */
    Floats level = 1.53F * fullness - 0.24F + (noise - 0.52F) * (3.2F - 3.1F * fullness);
    level = floats_min(level, 2.2F * fullness - 0.08F);
    /* A cell that is no part of a tongue may be a spark, and is one in a crevice. */
    Ints spark = (lots_of(shading, strip) < SPARK_SHARE) | (fullness == 0);
    Floats stray =
        floats_select(spark, 0.45F + 0.4F * noise, floats_max(level, floats_splat(0.025F)));
    level =
        unit(floats_select(having(cells, FLAME) & (level < 0.2F), stray, level)) * (float)UINT8_MAX;
    Floats most = floats_select(having(cells, GROUND), 20 + 170 * noise, floats_splat(UINT8_MAX));
    Ints shape = __builtin_convertvector(floats_min(level * 6, most), Ints) << 8 |
                 __builtin_convertvector(level, Ints);
    memcpy(&flame->shapes[strip.column], &shape, sizeof shape);
}

/* Another hue wins over the usual one wherever there is much of it. */
WIDE_INLINE void find_hue(const Shading *shading, const Patch *patch, Strip strip,
                          FlameRow *flame) {
    Floats amount = sample(&patch->amount, strip);
    Floats lone =
        floats_where(having(cells_of(patch, strip), FLAME) & (amount == 0), floats_splat(1));
    Colors other = colors_mix(sample_colors(patch, strip), colors_of(inks_of(patch, strip)), lone);
    Floats peak = colors_peak(other);
    colors_store((uint32_t *)&flame->hues[strip.column],
                 colors_mix(colors_of(shading->usual_hue - (Ints){0}),
                            colors_times(other, 1 / (peak + 1e-6F)),
                            unit(1.5F * peak / (amount + 1e-6F))));
}

/* ---- Colouring, in 16 bits so that a vector holds twice as many pixels ---- */

static inline uint16_t times(uint16_t level, uint16_t share) {
    return (uint16_t)(level * share) >> 8;
}

static inline uint16_t at_most(uint16_t value, uint16_t most) {
    return value < most ? value : most;
}

/* As a hot body does, it saturates one channel after another: red, orange, yellow and white. */
static inline uint16_t flame_channel(uint16_t under, uint16_t hue, uint16_t level, uint16_t cover) {
    uint16_t gain = (uint16_t)(34 + times(times(level, level), 215)); /* out of 51 */
    uint16_t cool = (uint16_t)(107 - at_most(level, 107)),
             white = (uint16_t)(level - at_most(level, 172));
    uint16_t square = times(hue, (uint16_t)(hue + 1));
    uint16_t deep = (uint16_t)(square - times(times(square, (uint16_t)(UINT8_MAX - hue)),
                                              (uint16_t)((uint16_t)(cool * 19) >> 3)));
    uint16_t over = at_most(
        (uint16_t)(((uint32_t)(uint16_t)(deep * gain) * 1285 >> 16) + ((uint16_t)(white * 5) >> 1)),
        UINT8_MAX);
    return (uint16_t)(under * (uint16_t)(256 - cover) + over * cover) >> 8;
}

static inline uint16_t channel_at(uint32_t color, int shift) {
    return (uint16_t)(color >> shift) & UINT8_MAX;
}

static inline uint32_t color_from(uint16_t red, uint16_t green, uint16_t blue) {
    return (uint32_t)red << 16 | (uint16_t)(green << 8 | blue);
}

WIDE_INLINE void color_tile(const int32_t *restrict shapes, const int32_t *restrict hues,
                            int32_t usual, uint32_t *restrict pixels, uint32_t *restrict light) {
    for (int i = 0; i < LANES; i++) {
        uint16_t level = (uint16_t)shapes[i] & UINT8_MAX, cover = (uint16_t)shapes[i] >> 8;
        uint32_t hue = (uint32_t)(hues ? hues[i] : usual), under = pixels[i];
        uint16_t red = channel_at(hue, 16), green = channel_at(hue, 8), blue = channel_at(hue, 0);
        pixels[i] = color_from(flame_channel(channel_at(under, 16), red, level, cover),
                               flame_channel(channel_at(under, 8), green, level, cover),
                               flame_channel(channel_at(under, 0), blue, level, cover));
        uint16_t strength = times(cover, (uint16_t)(90 + times(level, 166)));
        uint32_t given =
            color_from(times(red, strength), times(green, strength), times(blue, strength));
        light[i] = given > light[i] ? given : light[i];
    }
}

static unsigned draw_row(const Shading *shading, const Patch *patch, SiltCanvas canvas, int row,
                         bool coloured) {
    FlameRow flame;
    uint32_t unseen[LANES];
    Tongues tongues = tongues_in_row(shading, canvas.rect.y + row);
    unsigned tiles = 0;
    for (int column = 0; column < patch->width - 2 * MARGIN_X; column += FLOAT_LANES) {
        Strip strip = strip_at(&canvas, column, row);
        tiles |= find_fullness(patch, strip, &flame) * tile_bit_of(strip);
    }
    for (int first = 0; first < canvas.rect.width; first += LANES) {
        Strip tile = strip_at(&canvas, first, row);
        if (!(tiles & tile_bit_of(tile))) continue;
        for (int column = first; column < first + LANES; column += FLOAT_LANES)
            find_shape(shading, patch, strip_at(&canvas, column, row), tongues, &flame);
        for (int column = first; coloured && column < first + LANES; column += FLOAT_LANES)
            find_hue(shading, patch, strip_at(&canvas, column, row), &flame);
        uint32_t *light = canvas.light ? canvas.light + tile.at : memset(unseen, 0, sizeof unseen);
        if (coloured)
            color_tile(flame.shapes + first, flame.hues + first, 0, canvas.pixels + tile.at, light);
        else
            color_tile(flame.shapes + first, NULL, shading->usual_hue, canvas.pixels + tile.at,
                       light);
    }
    return tiles;
}

static bool has_other_hues(const Shading *shading, const Patch *patch) {
    if (!byte_table_present(&shading->has_hue, shading->host->kinds)) return false;
    for (int row = first_source_row(patch); row < end_source_row(patch); row++)
        for (int column = 0; column < patch->width; column += LANES) {
            SiltPoint cell = patch_cell(patch, column, row);
            Mask burning = patch_having(patch, column, row, FLAME | ALIGHT);
            if (burning &&
                burning & bytes_bit(bytes_lookup(&shading->has_hue,
                                                 cells_at(shading->host, cell.x, cell.y)),
                                    0))
                return true;
        }
    return false;
}

unsigned WIDE(draw_flames)(const Shading *shading, Patch *patch, const SiltCanvas *canvas) {
    WIDE(patch_open)(patch, REACH, AIR | ALIGHT, &patch->weight);
    blur_heat(shading, patch);
    bool coloured = has_other_hues(shading, patch);
    if (coloured) WIDE(patch_find_inks)(shading, patch, shading->hue);
    for (int c = 0; coloured && c < COLORS; c++)
        WIDE(patch_blur_table)(shading, patch, &shading->hue[c], FLAME | ALIGHT, &patch->colors[c]);
    unsigned moving = 0;
    for (int row = 0; row < canvas->rect.height; row++)
        moving |= draw_row(shading, patch, *canvas, row, coloured);
    return moving;
}
