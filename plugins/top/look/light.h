/* Between pixels and the four bands of light, for *.simd.c files. The lamp is at the top left. */
#ifndef LOOK_LIGHT_H
#define LOOK_LIGHT_H

#include "look.h"
#include "silt/sdk/paper/kubelka.h"

/* What cyan light adds to each primary, where there is more than its neighbours would suggest. */
#define CYAN_TO_RED (-0.1F)
#define CYAN_TO_GREEN 0.4F
#define CYAN_TO_BLUE 0.05F

WIDE_INLINE Floats field_floats(const SiltField *field, int x, int y) {
    return floats_load(floats_at(field, x, y));
}

WIDE_INLINE Floats texture_floats(const Texture *texture, int x, int y) {
    return floats_load(texture_row(texture, x, y));
}

WIDE_INLINE Ints level_of(const Look *look, Floats light) {
    Ints step =
        __builtin_convertvector(floats_sqrt(floats_unit(light)) * (ROOT_STEPS - 1) + 0.5F, Ints);
    return __builtin_convertvector(floats_gather(look->level_of_root, step), Ints);
}

WIDE_INLINE Ints pixels_of(const Look *look, const Floats bands[BANDS]) {
    Floats cyan = bands[BAND_CYAN] - 0.5F * (bands[BAND_GREEN] + bands[BAND_BLUE]);
    return level_of(look, bands[BAND_RED] + CYAN_TO_RED * cyan) << 16 |
           level_of(look, bands[BAND_GREEN] + CYAN_TO_GREEN * cyan) << 8 |
           level_of(look, bands[BAND_BLUE] + CYAN_TO_BLUE * cyan);
}

WIDE_INLINE void bands_of(const Look *look, Ints pixels, Floats bands[BANDS]) {
    bands[BAND_RED] = floats_gather(look->light_of_level, pixels >> 16 & 0xFF);
    bands[BAND_GREEN] = floats_gather(look->light_of_level, pixels >> 8 & 0xFF);
    bands[BAND_BLUE] = floats_gather(look->light_of_level, pixels & 0xFF);
    bands[BAND_CYAN] = 0.5F * (bands[BAND_GREEN] + bands[BAND_BLUE]);
}

/* These touch only the first `count` pixels. */
WIDE_INLINE Ints pixels_load(const uint32_t *from, int count) {
    Ints pixels = {0};
    if (count >= FLOAT_LANES) memcpy(&pixels, from, sizeof pixels);
    else memcpy(&pixels, from, (size_t)count * sizeof *from);
    return pixels;
}

WIDE_INLINE void pixels_store(uint32_t *to, Ints pixels, int count) {
    if (count >= FLOAT_LANES) memcpy(to, &pixels, sizeof pixels);
    else memcpy(to, &pixels, (size_t)count * sizeof *to);
}

#endif
