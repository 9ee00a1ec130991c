/* White water: streaks down a fall, and foam where it lands and along a shore. */
#include "scenery.h"

enum { CYCLE = 8, SPRAY = 0xEAF6FF, TRAIL_ROWS = 7, LANDING_ROWS = 6 };

typedef struct Spray {
    const Scenery *scenery;
    const SiltCanvas *canvas;
    uint32_t key, color;
    int time;
} Spray;

/* Each cell runs through the same inks from a start of its own. */
static uint32_t foam_share(const Spray *spray, int x, int y, float strength) {
    enum { TIME_AN_INK = 6 };
    static const float cycle[CYCLE] = {1, 0.85F, 0.55F, 0.3F, 0.15F, 0.3F, 0.55F, 0.85F};
    uint32_t turn = scatter(spray->key, x / 2, y) + (uint32_t)spray->time / TIME_AN_INK;
    return share_of(cycle[turn % CYCLE] * strength * spray->scenery->set[FOAM]);
}

/* A patch that is flat on the water, with a little mist over it. */
static void foam_patch(const Spray *spray, SiltPoint centre, int radius) {
    for (int dy = -radius / 2; dy <= radius / 2; dy++)
        for (int dx = -radius; dx <= radius; dx++) {
            float left = 1 - (float)(dx * dx + 4 * dy * dy) / (float)(radius * radius);
            SiltPoint at = {centre.x + dx, centre.y + dy};
            if (left <= 0) continue;
            float wet = traits_at(spray->scenery, at.x, at.y) & WATER ? 0.8F : 0.15F;
            dab(spray->scenery, spray->canvas, at, WATER | AIR, spray->color,
                foam_share(spray, at.x, at.y, left * wet));
        }
}

static void foam_shore(const Spray *spray, const Reach *reach, int y) {
    enum { LAP_RADIUS = 5, NARROWEST = 2 * LAP_RADIUS };
    const Scenery *scenery = spray->scenery;
    for (int x = reach->from; x < reach->to; x++)
        if (traits_at(scenery, x, y - 1) & AIR)
            dab(scenery, spray->canvas, (SiltPoint){x, y}, WATER, spray->color,
                foam_share(spray, x / 2, y, 0.45F));
    if (y != reach->shore || reach->to - reach->from < NARROWEST) return;
    if (traits_at(scenery, reach->from - 1, y) & GROUND)
        foam_patch(spray, (SiltPoint){reach->from, y}, LAP_RADIUS);
    if (traits_at(scenery, reach->to, y) & GROUND)
        foam_patch(spray, (SiltPoint){reach->to - 1, y}, LAP_RADIUS);
}

static void foam_landing(const Spray *spray, const Reach *reach, int y) {
    const Scenery *scenery = spray->scenery;
    int middle = (reach->from + reach->to) / 2, below = y + LANDING_ROWS;
    unsigned pool = traits_at(scenery, reach->from - 2, below) & traits_at(scenery, middle, below) &
                    traits_at(scenery, reach->to + 1, below);
    if (!(pool & WATER)) return;
    while (below > y && traits_at(scenery, reach->to + 1, below - 1) & WATER) below--;
    foam_patch(spray, (SiltPoint){middle, below}, 3 + reach->to - reach->from);
}

/* Inks run down each column. A drop also leaves a trail, which joins loose drops into a stream. */
static void stream(const Spray *spray, int x, int y) {
    static const float cycle[2 * CYCLE] = {0.1F, 0.15F, 0.2F, 0.3F,  0.45F, 0.6F, 0.8F,  0.9F,
                                           0.3F, 0.1F,  0.1F, 0.25F, 0.5F,  0.2F, 0.05F, 0.05F};
    const Scenery *scenery = spray->scenery;
    if (!bounds_hold(scenery->drawn, x, y)) return;
    float strength = scenery->set[FALLS];
    uint32_t turn = scatter(spray->key, x, -1) + (uint32_t)(y - spray->time);
    dab(scenery, spray->canvas, (SiltPoint){x, y}, WATER, spray->color,
        share_of(strength * cycle[turn % (2 * CYCLE)]));
    uint32_t color = canvas_row(spray->canvas, y)[x];
    for (int up = 1; up < TRAIL_ROWS && traits_at(scenery, x, y - up) & AIR; up++)
        dab(scenery, spray->canvas, (SiltPoint){x, y - up}, AIR, color,
            share_of(strength * 0.8F * (1 - (float)up / TRAIL_ROWS)));
}

void spray_draw(const Scenery *scenery, const SiltCanvas *canvas) {
    uint32_t light = color_mix(scenery->look.daylight, WHITE, WHOLE / 4);
    Spray spray = {scenery, canvas, key_for(scenery, FOR_FOAM), color_lit(SPRAY, light),
                   (int)scenery->time};
    bool foams = scenery->set[FOAM] > 0, streams = scenery->set[FALLS] > 0;
    for (int y = scenery->drawn.top; y < scenery->drawn.bottom; y++) {
        const Reach *reaches = reaches_of(scenery, y);
        for (const Reach *reach = reaches; reach < reaches + scenery->reach_counts[y]; reach++) {
            if (foams && reach->falling) foam_landing(&spray, reach, y);
            else if (foams && y <= reach->shore + 1) foam_shore(&spray, reach, y);
            for (int x = reach->from; streams && reach->falling && x < reach->to; x++)
                stream(&spray, x, y);
        }
    }
}
