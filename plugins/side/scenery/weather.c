/* Weather with no state: where a particle is follows from its number, the seed and the time. */
#include "scenery.h"

enum { OVERHANG = 16 /* cells beyond each edge, so that particles come and go unseen */ };

typedef struct Particle {
    const Scenery *scenery;
    const SiltCanvas *canvas;
    uint32_t key;
    int number;
    float near; /* from 0 to 1: the near ones are faster and brighter */
    double phase;
    int top, bottom; /* the rows that this thread draws */
} Particle;

static float trait_of(const Particle *particle, int which) {
    return chance_at(particle->key, particle->number, which);
}

static int drifted(float start, double moved, int cells) {
    int period = cells + 2 * OVERHANG;
    return wrapped((int)floor(start * (float)period + moved), period) - OVERHANG;
}

/* Where it is at this velocity, in cells a sixtieth, and with this sway to the side. */
static SiltPoint carried(const Particle *particle, float across, float down, float sway) {
    const Scenery *scenery = particle->scenery;
    return (SiltPoint){
        drifted(trait_of(particle, 2), scenery->time * across + sway, scenery->width),
        drifted(trait_of(particle, 3), scenery->time * down, scenery->height)};
}

static float swing(const Particle *particle, double period) {
    return wave(particle->scenery->time / period + particle->phase);
}

static void dab_air(const Particle *particle, int x, int y, uint32_t color, float share) {
    if (y < particle->top || y >= particle->bottom) return;
    dab(particle->scenery, particle->canvas, (SiltPoint){x, y}, AIR, color, share_of(share));
}

/* What falls does not get under a roof. */
static void dab_outdoors(const Particle *particle, int x, int y, uint32_t color, float share) {
    const Scenery *scenery = particle->scenery;
    if (x >= 0 && x < scenery->width && y < scenery->roofs[x])
        dab_air(particle, x, y, color, share);
}

static uint32_t in_daylight(const Scenery *scenery, uint32_t color) {
    return color_lit(color, color_mix(scenery->look.daylight, WHITE, WHOLE * 2 / 5));
}

static void draw_rain(const Particle *drop) {
    float speed = 2.2F + 2 * drop->near, slant = 0.6F * drop->scenery->set[WIND];
    SiltPoint at = carried(drop, slant * speed, speed, 0);
    int length = 3 + (int)(6 * drop->near);
    if (at.y < drop->top || at.y - length >= drop->bottom) return;
    uint32_t color = in_daylight(drop->scenery, 0xD0E0F8);
    for (int i = 0; i < length; i++)
        dab_outdoors(drop, at.x - (int)(slant * (float)i), at.y - i, color,
                     (0.2F + 0.4F * drop->near) * (1 - (float)i / (float)length));
}

/* Two beads fly apart from where a drop has hit, and then it starts again somewhere else. */
static void draw_splash(const Particle *splash) {
    enum { SPLASH_TIME = 12, STAGES = 3 };
    const Scenery *scenery = splash->scenery;
    int time = (int)(scenery->time + splash->phase * SPLASH_TIME);
    int x =
        (int)(chance_at(~splash->key, splash->number, time / SPLASH_TIME) * (float)scenery->width);
    int stage = time % SPLASH_TIME * STAGES / SPLASH_TIME, y = scenery->roofs[x] - 1 - stage % 2;
    uint32_t color = in_daylight(scenery, 0xE0ECFF);
    for (int side = -1; side <= 1; side += 2)
        dab_outdoors(splash, x + side * stage, y, color, 0.6F - 0.18F * (float)stage);
}

static void draw_snow(const Particle *flake) {
    float speed = 0.14F + 0.3F * flake->near;
    SiltPoint at = carried(flake, 2 * speed * flake->scenery->set[WIND], speed,
                           (2 + 3 * flake->near) * swing(flake, 170));
    uint32_t color = in_daylight(flake->scenery, WHITE);
    int size = flake->near > 0.85F ? 2 : 1;
    for (int i = 0; i < size * size; i++)
        dab_outdoors(flake, at.x + i % size, at.y + i / size, color, 0.4F + 0.55F * flake->near);
}

static void draw_mote(const Particle *mote) {
    SiltPoint at = carried(mote, (0.05F + 0.15F * mote->near) * mote->scenery->set[WIND],
                           0.05F * (trait_of(mote, 4) - 0.6F), 4 * swing(mote, 420));
    dab_air(mote, at.x, at.y, mote->scenery->look.sun,
            (0.3F + 0.5F * mote->near) * (0.6F + 0.4F * swing(mote, 130)));
}

static void draw_firefly(const Particle *fly) {
    enum { GLOW = 0xD8FF6A, REACH = 2 };
    const Scenery *scenery = fly->scenery;
    float bright = unit(0.5F + 1.2F * swing(fly, 150 + 90 * fly->near));
    float range = 0.06F * (float)scenery->height;
    int home = (int)(trait_of(fly, 2) * (float)scenery->width);
    int x = home + (int)(range * (swing(fly, 610) + 0.4F * swing(fly, 230)));
    int y = scenery->roofs[home] - 2 -
            (int)(range * (0.7F + 2 * trait_of(fly, 3) + 0.6F * swing(fly, 370)));
    for (int dy = -REACH; dy <= REACH; dy++)
        for (int dx = -REACH; dx <= REACH; dx++) {
            float fall = (float)(1 + dx * dx + dy * dy);
            dab_air(fly, x + dx, y + dy, GLOW, bright / (fall * fall));
        }
}

/* Two or three cells that turn as they fall. */
static void draw_leaf(const Particle *leaf) {
    static const uint32_t inks[] = {0xD8702A, 0xE8AC38, 0xB8402A, 0x9A9A38};
    static const SiltPoint tips[] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}};
    const Scenery *scenery = leaf->scenery;
    SiltPoint at = carried(leaf, (0.5F + leaf->near) * scenery->set[WIND],
                           0.16F + 0.2F * leaf->near, 7 * swing(leaf, 140));
    SiltPoint tip = tips[(int)(scenery->time / 11 + leaf->phase * 4) % 4];
    uint32_t color = in_daylight(scenery, inks[leaf->number % 4]);
    for (int i = leaf->near > 0.5F ? -1 : 0; i <= 1; i++)
        dab_outdoors(leaf, at.x + i * tip.x, at.y + i * tip.y, color, i ? 0.75F : 1);
}

typedef struct Weather {
    const Scenery *scenery;
    const SiltCanvas *canvas;
    int parts;
} Weather;

/* Each part goes through every particle, so that those which overlap keep their order. */
static void draw_part(void *user, int part, int worker) {
    (void)worker;
    const Weather *weather = user;
    const Scenery *scenery = weather->scenery;
    const int top = scenery->drawn.top, height = scenery->drawn.bottom - top;
    /* With the cells of the world to each particle, at the full amount. */
    static const struct {
        Setting setting;
        Purpose purpose;
        float cells_each;
        void (*draw)(const Particle *particle);
    } kinds[] = {
        {MOTES, FOR_MOTES, 500, draw_mote},    {FIREFLIES, FOR_FIREFLIES, 1500, draw_firefly},
        {LEAVES, FOR_LEAVES, 1100, draw_leaf}, {SNOW, FOR_SNOW, 110, draw_snow},
        {RAIN, FOR_RAIN, 130, draw_rain},      {RAIN, FOR_SPLASHES, 1200, draw_splash},
    };
    float cells = (float)scenery->width * (float)scenery->height;
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        Particle particle = {scenery, weather->canvas, key_for(scenery, kinds[i].purpose),
                             .top = top + height * part / weather->parts,
                             .bottom = top + height * (part + 1) / weather->parts};
        int count = (int)ceilf(scenery->set[kinds[i].setting] * cells / kinds[i].cells_each);
        for (; particle.number < count; particle.number++) {
            particle.near = trait_of(&particle, 0);
            particle.phase = trait_of(&particle, 1);
            kinds[i].draw(&particle);
        }
    }
}

void weather_draw(const Scenery *scenery, const SiltCanvas *canvas) {
    enum { MOST_PARTS = 4 };
    Weather weather = {scenery, canvas, least(scenery->host->world->threads, MOST_PARTS)};
    scenery->host->parallel(scenery->host, weather.parts, draw_part, &weather);
}
