/* What changes the colour of every pixel: light, fog and shafts, and a fixed palette. */
#include "scenery.h"

void WIDE(map_widen)(const Scenery *scenery, const Map *map) {
    for (int row = scenery->in_blocks.top; row < scenery->in_blocks.bottom; row++) {
        const uint32_t *blocks = map->blocks + (ptrdiff_t)row * scenery->columns;
        uint32_t *out = map->rows + (ptrdiff_t)row * scenery->stride +
                        (ptrdiff_t)scenery->in_blocks.left * BLOCK;
        for (int column = scenery->in_blocks.left; column < scenery->in_blocks.right;
             column++, out += BLOCK) {
            uint32_t own = blocks[column], left = blocks[most(column - 1, 0)];
            uint32_t right = blocks[least(column + 1, scenery->columns - 1)];
#pragma GCC unroll 1
            for (int i = 0; i < BLOCK; i++) {
                int offset = 2 * i + 1 - BLOCK; /* from the centre, in half cells */
                out[i] = bytes_mix(own, offset < 0 ? left : right,
                                   (uint32_t)(most(offset, -offset) * WHOLE / (2 * BLOCK)));
            }
        }
    }
}

/* ---- Light ---- */

enum { FULL_LIGHT = 300 /* out of WHOLE: right beside a fire, matter is brighter than by day */ };

/* `light` has the firelight's colour, under a byte for the share of daylight. Some firelight also
 * shows in the air, and on matter that reflects little of that colour. */
static inline uint32_t channel_in(uint32_t pixel, uint32_t light, uint32_t daylight, bool lit,
                                  int shift) {
    uint32_t cast = channel(light, shift);
    uint32_t day = (channel(daylight, shift) + 1) * ((light >> 24) + 1) >> 8;
    uint32_t level =
        channel(pixel, shift) * (lit ? day + (cast * (FULL_LIGHT - day) >> 8) : WHOLE) >> 8;
    return (uint32_t)least((int)(level + (cast * cast >> 10)), UINT8_MAX) << shift;
}

static void light_row(uint32_t *restrict pixels, const uint8_t *restrict traits, MapRow map,
                      uint32_t daylight, int from, int to) {
    for (int x = from; x < to; x++) {
        uint32_t light = bytes_mix(map.upper[x], map.lower[x], map.share), pixel = pixels[x];
        bool lit = !(traits[x] & (AIR | GLOWS));
        pixels[x] = channel_in(pixel, light, daylight, lit, 0) |
                    channel_in(pixel, light, daylight, lit, 8) |
                    channel_in(pixel, light, daylight, lit, 16);
    }
}

void WIDE(tint_light)(const Scenery *scenery, const SiltCanvas *canvas) {
    SiltRect rect = canvas->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        light_row(canvas_row(canvas, y), traits_row(scenery, y),
                  map_row(scenery, &scenery->light, y), scenery->look.daylight, rect.x,
                  rect.x + rect.width);
}

/* ---- Fog and shafts ---- */

void WIDE(tint_veil)(const Scenery *scenery, uint32_t *restrict pixels, int y) {
    enum { FOG_STEP = 64, DITHER_LEVELS = 16 };
    MapRow map = map_row(scenery, &scenery->veil, y);
    uint32_t fog = scenery->look.fog, sun = scenery->look.sun;
    uint32_t step = scenery->set[FOG_STYLE] > 0 ? FOG_STEP : 1, grain = step / DITHER_LEVELS;
    for (int x = scenery->drawn.left, end = scenery->drawn.right; x < end; x++) {
        uint32_t veil = color_mix(map.upper[x], map.lower[x], map.share);
        uint32_t thickness = (channel(veil, 0) + (uint32_t)dither_at(x, y) * grain) & -step;
        pixels[x] = color_mix(color_mix(pixels[x], fog, thickness), sun, channel(veil, 8)) | OPAQUE;
    }
}

/* ---- The palette ---- */

static inline uint32_t ink_bits(uint32_t pixel, int nudge, int place) {
    int level = within((int)channel(pixel, 8 * place) + nudge, 0, UINT8_MAX);
    return (uint32_t)level >> (8 - INK_BITS) << INK_BITS * place;
}

void WIDE(tint_palette)(const Scenery *scenery, uint32_t *restrict pixels, int y) {
    const uint32_t *restrict nearest = scenery->palette.nearest;
    int spread = (int)(scenery->set[DITHER] * (float)scenery->palette.gap);
    int left = scenery->drawn.left, right = scenery->drawn.right;
    for (int x = left; x < right; x++) {
        int nudge = (2 * dither_at(x, y) - 15) * spread / 32;
        pixels[x] = ink_bits(pixels[x], nudge, 0) | ink_bits(pixels[x], nudge, 1) |
                    ink_bits(pixels[x], nudge, 2);
    }
#pragma GCC unroll 8
    for (int x = left; x < right; x++) pixels[x] = nearest[pixels[x]];
}
