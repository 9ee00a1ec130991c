/* Still water, a row at a time: the reflection of what stands above its shore, and glints. */
#include "scenery.h"

static const float MIRROR_DEPTH = 0.42F; /* of the world's height, at which a reflection is gone */
static const float GLINT_DEPTH = 0.14F;

/* Each row sways by two waves that cross, and the more the deeper it is. */
static int ripple_of(const Scenery *scenery, int y, int depth) {
    float reach = scenery->set[RIPPLE] * fminf(1.5F + 0.12F * (float)depth, COPY_MARGIN / 2.0F);
    float sway = reach * (wave(y * 0.29 - scenery->time / 70) +
                          0.6F * wave(y * 0.083 + scenery->time / 110));
    return (int)(sway + (sway < 0 ? -0.5F : 0.5F));
}

static void reflect(const Scenery *scenery, uint32_t *restrict pixels, const Reach *reach, int y) {
    enum { DEEP_TINT = 0xECE8F4 };
    int depth = y - reach->shore;
    float gone = (float)depth / (MIRROR_DEPTH * (float)scenery->height);
    uint32_t share = share_of(scenery->set[REFLECTION] * (1 - gone * gone));
    if (!share || reach->shore == scenery->cells.top) return;
    const uint32_t *restrict above =
        copy_row(scenery, mirrored_row(scenery, reach, y)) + ripple_of(scenery, y, depth);
    for (int x = reach->from, to = reach->to; x < to; x++)
        pixels[x] = color_mix(pixels[x], color_lit(above[x], DEEP_TINT), share) | OPAQUE;
}

/* A glint is a dash that stays where it is and cycles through these inks, mostly unseen. */
static void glint(const Scenery *scenery, uint32_t *pixels, const Reach *reach, int y) {
    enum { SPACING = 8, CYCLE = 16, TIME_AN_INK = 7 };
    static const uint8_t cycle[CYCLE] = {40, 100, 170, 230, 170, 100, 40};
    float height = (float)scenery->height;
    float left = 1 - (float)(y - reach->shore) / (GLINT_DEPTH * height);
    if (left <= 0) return;
    uint32_t key = key_for(scenery, FOR_GLINTS), turn = (uint32_t)scenery->time / TIME_AN_INK;
    uint32_t color = color_mix(scenery->look.daylight, scenery->look.sun, WHOLE * 2 / 3);
    float sunny = scenery->look.sun_size > 0 ? 1 : 0, common = scenery->set[GLINTS] * left * WHOLE;
    for (int slot = reach->from / SPACING; slot * SPACING < reach->to; slot++) {
        uint32_t bits = scatter(key, slot, y), share = cycle[(turn + (bits >> 28)) % CYCLE];
        if (!share) continue;
        float aside = (float)(slot * SPACING - scenery->sun_x) / (0.08F * height);
        float path = sunny / (1 + aside * aside);
        if ((float)channel(bits, 0) >= common * (0.12F + path)) continue;
        int from = slot * SPACING + (int)(bits >> 8 & 3), to = from + 2 + (int)(bits >> 10 & 3);
        share = share * share_of(0.45F + path) / WHOLE;
        for (int x = most(from, reach->from); x < least(to, reach->to); x++)
            pixels[x] = color_mix(pixels[x], color, share) | OPAQUE;
    }
}

void WIDE(water_draw)(const Scenery *scenery, uint32_t *pixels, int y) {
    const Reach *reaches = reaches_of(scenery, y);
    for (const Reach *reach = reaches; reach < reaches + scenery->reach_counts[y]; reach++) {
        if (reach->falling) continue;
        Reach part = {(uint16_t)most(reach->from, scenery->drawn.left),
                      (uint16_t)least(reach->to, scenery->drawn.right), reach->shore, false};
        reflect(scenery, pixels, &part, y);
        if (scenery->set[GLINTS] > 0) glint(scenery, pixels, &part, y);
    }
}
