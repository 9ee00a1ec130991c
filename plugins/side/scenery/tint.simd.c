/* What changes the colour of every pixel: light, fog and shafts, and a fixed palette. */
#include "scenery.h"
#include "silt/sdk/simd/simd.h"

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

/* Two channels at a time, in 16 bits each: blue and red, or else green and the top byte. */
typedef uint32_t Pixels __attribute__((vector_size(sizeof(Floats))));
typedef uint16_t Pairs __attribute__((vector_size(sizeof(Floats))));

WIDE_INLINE Pairs pairs_at(const uint32_t *from) {
    Pairs pairs;
    memcpy(&pairs, from, sizeof pairs);
    return pairs;
}

/* Out of WHOLE: (level + 1)(share + 1) / 256, which only just fails to fit. */
WIDE_INLINE Pairs day_of(Pairs level, Pairs share) {
    Pairs product = (level + 1) * (share + 1);
    return product >> 8 | ((Pairs)(product == 0) & WHOLE);
}

/* `cast` is the firelight. Some of it also shows in the air, and on matter that reflects little of
 * that colour. Products that would not fit are split at WHOLE. */
WIDE_INLINE Pairs in_light(Pairs levels, Pairs cast, Pairs day, Pairs lit, bool fires) {
    if (!fires) return (levels * day >> 8 & lit) | (levels & ~lit);
    Pairs room = FULL_LIGHT - day,
          gain = day + (cast * (room & UINT8_MAX) >> 8) + cast * (room >> 8);
    Pairs shaded = (levels * (gain & UINT8_MAX) >> 8) + levels * (gain >> 8);
    Pairs level = ((shaded & lit) | (levels & ~lit)) + (cast * cast >> 10);
    return (level | (Pairs)(level > UINT8_MAX)) & UINT8_MAX;
}

/* The map has the firelight's colour, under a byte for the share of daylight. The core's canvas is
 * whole tiles wide. */
WIDE_INLINE void light_tile(uint32_t *pixels, const uint8_t *traits, MapRow map, uint32_t daylight,
                            bool fires) {
    const Pairs sun = (Pairs)(daylight + (Pixels){0});
    const uint16_t down = (uint16_t)map.share, up = (uint16_t)(WHOLE - map.share);
    uint32_t lit[SILT_TILE_WIDTH];
    for (int x = 0; x < SILT_TILE_WIDTH; x++) lit[x] = -(uint32_t) !(traits[x] & (AIR | GLOWS));
    for (int x = 0; x < SILT_TILE_WIDTH; x += FLOAT_LANES) {
        Pairs upper = pairs_at(map.upper + x), lower = pairs_at(map.lower + x),
              pixel = pairs_at(pixels + x);
        Pairs even = ((upper & UINT8_MAX) * up + (lower & UINT8_MAX) * down) >> 8,
              odd = ((upper >> 8) * up + (lower >> 8) * down) >> 8;
        Pairs share = (Pairs)((Pixels)odd >> 16 | ((Pixels)odd & 0xFFFF0000));
        Pairs even_day = day_of(sun & UINT8_MAX, share), odd_day = day_of(sun >> 8, share);
        Pixels done =
            (Pixels)(in_light(pixel & UINT8_MAX, even, even_day, pairs_at(lit + x), fires) |
                     in_light(pixel >> 8, odd, odd_day, pairs_at(lit + x), fires) << 8) &
            WHITE;
        memcpy(pixels + x, &done, sizeof done);
    }
}

/* Whether some of these bits may be set in a tile's width of a map. */
WIDE_INLINE bool map_has(MapRow map, int x, int32_t bits) {
    Ints any = {0};
    for (int i = 0; i < SILT_TILE_WIDTH; i += FLOAT_LANES)
        any |= (Ints)(pairs_at(map.upper + x + i) | pairs_at(map.lower + x + i));
    return floats_signs((any & bits) != 0);
}

/* Air shows only firelight, and none that is faint. */
WIDE_INLINE bool is_unlit_air(const uint8_t *traits, MapRow map, int x) {
    return bytes_overlap(bytes_load(traits + x), bytes_splat(AIR | GLOWS)) == MASK_ALL &&
           !map_has(map, x, SEEN_IN_AIR);
}

void WIDE(tint_light)(const Scenery *scenery, const SiltCanvas *canvas) {
    SiltRect rect = canvas->rect;
    for (int y = rect.y, end = rect.x + rect.width; y < rect.y + rect.height; y++) {
        const uint8_t *traits = traits_row(scenery, y);
        MapRow map = map_row(scenery, &scenery->light, y);
        for (int x = rect.x; x < end; x += SILT_TILE_WIDTH) {
            if (is_unlit_air(traits, map, x)) continue;
            uint32_t *pixels = canvas_row(canvas, y) + x, daylight = scenery->look.daylight;
            MapRow own = {map.upper + x, map.lower + x, map.share};
            if (map_has(map, x, WHITE)) light_tile(pixels, traits + x, own, daylight, true);
            else light_tile(pixels, traits + x, own, daylight, false);
        }
    }
}

/* ---- Fog and shafts ---- */

WIDE_INLINE Pairs in_both_halves(Pairs pairs) {
    return (Pairs)((Pixels)pairs << 16 | ((Pixels)pairs & UINT16_MAX));
}

WIDE_INLINE Pairs pairs_mix(Pairs under, Pairs over, Pairs share) {
    return (under * (WHOLE - share) + over * share) >> 8;
}

/* A tile's width. `steps` are the bits of the fog's level that count; with none there is no fog. */
WIDE_INLINE void veil_run(const Look *look, uint32_t *pixels, MapRow map, Pairs dither,
                          uint16_t steps) {
    const Pairs fog = (Pairs)(look->fog + (Pixels){0}), sun = (Pairs)(look->sun + (Pixels){0});
    const Pairs down = (uint16_t)map.share + (Pairs){0};
    for (int x = 0; x < SILT_TILE_WIDTH; x += FLOAT_LANES) {
        Pairs upper = pairs_at(map.upper + x), lower = pairs_at(map.lower + x),
              pixel = pairs_at(pixels + x);
        Pairs even = pixel & UINT8_MAX, odd = pixel >> 8;
        if (steps) {
            Pairs foggy =
                in_both_halves(pairs_mix(upper & UINT8_MAX, lower & UINT8_MAX, down) + dither) &
                steps;
            even = pairs_mix(even, fog & UINT8_MAX, foggy);
            odd = pairs_mix(odd, fog >> 8, foggy);
        }
        Pairs sunny = in_both_halves(pairs_mix(upper >> 8, lower >> 8, down));
        Pixels done = (Pixels)(pairs_mix(even, sun & UINT8_MAX, sunny) |
                               pairs_mix(odd, sun >> 8, sunny) << 8) |
                      OPAQUE;
        memcpy(pixels + x, &done, sizeof done);
    }
}

void WIDE(tint_veil)(const Scenery *scenery, uint32_t *restrict pixels, int y) {
    enum { FOG_STEP = 64, DITHER_LEVELS = 16 };
    const MapRow map = map_row(scenery, &scenery->veil, y);
    const Look look = scenery->look;
    const uint32_t step = scenery->set[FOG_STYLE] > 0 ? FOG_STEP : 1;
    uint32_t grains[FLOAT_LANES];
    for (int x = 0; x < FLOAT_LANES; x++)
        grains[x] = (uint32_t)dither_at(x, y) * (step / DITHER_LEVELS);
    const Pairs dither = pairs_at(grains);
    for (int x = scenery->drawn.left, end = scenery->drawn.right; x < end; x += SILT_TILE_WIDTH) {
        if (!map_has(map, x, WHITE)) continue;
        const MapRow own = {map.upper + x, map.lower + x, map.share};
        if (end - x < SILT_TILE_WIDTH) {
            uint32_t last[SILT_TILE_WIDTH] = {0};
            memcpy(last, pixels + x, (size_t)(end - x) * sizeof *last);
            veil_run(&look, last, own, dither, (uint16_t)-step);
            memcpy(pixels + x, last, (size_t)(end - x) * sizeof *last);
        } else {
            veil_run(&look, pixels + x, own, dither,
                     map_has(map, x, UINT8_MAX) ? (uint16_t)-step : 0);
        }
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
