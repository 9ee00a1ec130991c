/* Pixels side by side as vectors of red, green and blue from 0 to 1, for *.simd.c files. */
#ifndef SHADING_PIXELS_H
#define SHADING_PIXELS_H

#include "shading.h"
#include "silt/sdk/solvers/grid_simd.h"

typedef struct Colors {
    Floats red, green, blue;
} Colors;

WIDE_INLINE Ints ints_at(const void *from) {
    Ints ints;
    memcpy(&ints, from, sizeof ints);
    return ints;
}

WIDE_INLINE Floats unit(Floats shares) {
    return floats_min(floats_max(shares, floats_splat(0)), floats_splat(1));
}

WIDE_INLINE Floats between(Floats from, Floats to, Floats share) {
    return from + (to - from) * share;
}

WIDE_INLINE Floats channel_of(Ints pixels, int shift) {
    return __builtin_convertvector(pixels >> shift & UINT8_MAX, Floats) * (1.0F / UINT8_MAX);
}

WIDE_INLINE Colors colors_of(Ints pixels) {
    return (Colors){channel_of(pixels, 16), channel_of(pixels, 8), channel_of(pixels, 0)};
}

WIDE_INLINE Ints level_of(Floats channel) {
    return __builtin_convertvector(floats_min(channel, floats_splat(1)) * (float)UINT8_MAX + 0.5F,
                                   Ints);
}

/* No channel may be negative. Colours that were loaded and not changed are stored as they were. */
WIDE_INLINE void colors_store(uint32_t *to, Colors colors) {
    Ints pixels = level_of(colors.red) << 16 | level_of(colors.green) << 8 | level_of(colors.blue);
    memcpy(to, &pixels, sizeof pixels);
}

WIDE_INLINE Colors colors_splat(float red, float green, float blue) {
    return (Colors){floats_splat(red), floats_splat(green), floats_splat(blue)};
}

WIDE_INLINE Colors colors_times(Colors colors, Floats factor) {
    return (Colors){colors.red * factor, colors.green * factor, colors.blue * factor};
}

WIDE_INLINE Colors colors_mix(Colors under, Colors over, Floats share) {
    return (Colors){between(under.red, over.red, share), between(under.green, over.green, share),
                    between(under.blue, over.blue, share)};
}

WIDE_INLINE Floats colors_peak(Colors colors) {
    return floats_max(floats_max(colors.red, colors.green), colors.blue);
}

WIDE_INLINE void lay_over(uint32_t *pixels, Colors over, Floats share) {
    colors_store(pixels, colors_mix(colors_of(ints_at(pixels)), over, share));
}

/* Of 64 cells of the patch. */
WIDE_INLINE Mask patch_having(const Patch *patch, int column, int row, unsigned traits) {
    return bytes_overlap(bytes_load(&patch->traits[row][column]), bytes_splat((uint8_t)traits));
}

/* Some cells of one row of the canvas, counted from its corner. */
typedef struct Strip {
    int column, row;
    int x, y;     /* in the world */
    ptrdiff_t at; /* in the canvas */
} Strip;

WIDE_INLINE Strip strip_at(const SiltCanvas *canvas, int column, int row) {
    int x = canvas->rect.x + column, y = canvas->rect.y + row;
    return (Strip){column, row, x, y, y * canvas->stride + x};
}

/* The core's canvas is whole tiles wide, so a strip may pass the end of the world. */
#define EACH_STRIP(canvas)                                                                         \
    for (int row = 0; row < (canvas)->rect.height; row++)                                          \
        for (int column = 0; column < (canvas)->rect.width; column += FLOAT_LANES)

WIDE_INLINE unsigned tile_bit_of(Strip strip) {
    return 1U << strip.column / SILT_TILE_WIDTH;
}

/* The nearer row of blocks counts three times as much as the other. */
WIDE_INLINE Floats sample(const Blurred *field, Strip strip) {
    int own = strip.row / 2 + 1, other = own + (strip.row & 1 ? 1 : -1);
    return 0.75F * floats_load(&field->rows[own][strip.column]) +
           0.25F * floats_load(&field->rows[other][strip.column]);
}

WIDE_INLINE Colors sample_colors(const Patch *patch, Strip strip) {
    return (Colors){sample(&patch->colors[RED], strip), sample(&patch->colors[GREEN], strip),
                    sample(&patch->colors[BLUE], strip)};
}

WIDE_INLINE Floats noise_of(const Noise *noise, Strip strip, int right, int down) {
    return floats_load(noise_at(noise, strip.x + right, strip.y + down));
}

WIDE_INLINE Ints ints_from_bytes(const uint8_t *bytes) {
#if defined(WIDE_AVX512)
    return (Ints)_mm512_cvtepu8_epi32(_mm_loadu_si128((const void *)bytes));
#elif defined(WIDE_AVX2)
    return (Ints)_mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)bytes));
#else
    return (Ints){bytes[0], bytes[1], bytes[2], bytes[3]};
#endif
}

WIDE_INLINE Ints cells_of(const Patch *patch, Strip strip) {
    return ints_from_bytes(&patch->traits[MARGIN_Y + strip.row][MARGIN_X + strip.column]);
}

WIDE_INLINE Ints having(Ints cells, int traits) {
    return (cells & traits) != 0;
}

WIDE_INLINE Ints inks_of(const Patch *patch, Strip strip) {
    return ints_from_bytes(&patch->inks[strip.row][RED][strip.column]) << 16 |
           ints_from_bytes(&patch->inks[strip.row][GREEN][strip.column]) << 8 |
           ints_from_bytes(&patch->inks[strip.row][BLUE][strip.column]);
}

WIDE_INLINE void store_where(uint32_t *pixels, Ints where, Ints colors) {
    colors = (colors & where) | (ints_at(pixels) & ~where);
    memcpy(pixels, &colors, sizeof colors);
}

/* Where the cell that is so far from each has one of these traits. */
WIDE_INLINE Ints neighbours_having(const Patch *patch, Strip strip, int right, int down,
                                   int traits) {
    return (ints_from_bytes(
                &patch->traits[MARGIN_Y + strip.row + down][MARGIN_X + strip.column + right]) &
            traits) != 0;
}

/* A number from 0 to 1 that each cell keeps as it moves. */
WIDE_INLINE Floats lots_of(const Shading *shading, Strip strip) {
    return channel_of(ints_from_bytes(silt_cell(shading->shade, strip.x, strip.y)), 0);
}

#endif
