/* The picture's inner loops, which are compiled once for each instruction set. */
#ifndef SILT_KERNELS_H
#define SILT_KERNELS_H

#include "silt/dispatch.h"
#include "silt/silt.h"

enum {
    SHADES = 256,
    RUN_TILES = 4, /* tiles drawn at once: few enough that their pixels stay in the first cache */
    RUN_WIDTH = RUN_TILES * SILT_TILE_WIDTH,

    /* Light is gathered in square blocks of cells, and spread from block to block. */
    BLOCK = 4,
    BLOOM_REACH = 7,                /* blocks */
    LIGHT_MARGIN = BLOOM_REACH + 1, /* one more, for blending between blocks */
    TILE_BLOCKS = SILT_TILE_WIDTH / BLOCK,
    BAND_BLOCKS = SILT_TILE_HEIGHT / BLOCK,
    RUN_BLOCKS = RUN_WIDTH / BLOCK,
};

/* An ink is 0xRRGGBB under a byte that holds this bit and, below it, the glow. */
#define INK_SOLID 0x80000000U
#define OPAQUE 0xFF000000U
#define COLOR_BITS 0x00FFFFFFU
enum { INK_GLOW_SHIFT = 24, INK_FULL_GLOW = 127 };

/* The light of one block: for blue, green and red, the sum over its cells. */
typedef struct BlockLight {
    uint16_t channels[4];
} BlockLight;

/* One thread's working space. */
typedef struct DrawScratch {
    _Alignas(64) uint32_t pixels[SILT_TILE_HEIGHT][RUN_WIDTH];
    uint32_t light[SILT_TILE_HEIGHT][RUN_WIDTH];
    uint32_t inks[SILT_TILE_HEIGHT + 2][RUN_WIDTH]; /* with the row above and the row below */
    uint32_t halo[BAND_BLOCKS + 2][RUN_WIDTH];      /* bloom, for each row of blocks */
    uint32_t filter[BAND_BLOCKS + 2][RUN_WIDTH];    /* and what it takes from each channel */
    BlockLight block_lights[BAND_BLOCKS][RUN_BLOCKS];
} DrawScratch;

typedef struct Kernels {
    void (*fill)(uint32_t *pixels, int count, uint32_t color);
    void (*look_up)(const uint32_t *inks, const SiltMaterial *materials, const uint8_t *shades,
                    uint32_t *out, int count);
    /* Turns the scratch's inks into pixels, with edges lit by `relief` out of 256. */
    void (*lay)(DrawScratch *scratch, int width, int height, unsigned relief);
    /* Adds the glow of the scratch's inks to its light. */
    void (*shine)(DrawScratch *scratch, int width, int height);
    /* Sums the scratch's light into its block_lights. */
    void (*gather)(DrawScratch *scratch, int width);
    void (*deliver)(const uint32_t *from, uint32_t *to, int count);
    /* Adds bloom to a rectangle of the image that lies within one run of tiles. */
    void (*bloom)(DrawScratch *scratch, const BlockLight *light, ptrdiff_t light_stride,
                  float strength, const SiltImage *image, SiltRect rect);
    /* Draws what one row of `from` becomes in the larger `to`, in the smooth style. */
    void (*smooth)(const SiltImage *from, const SiltImage *to, int row, uint32_t background);
    /* Lets the scratch's pixels show through one row of its inks, by each material's clearness. */
    void (*show_through)(DrawScratch *scratch, int y, int width, const SiltMaterial *materials,
                         const uint8_t *clearness, uint32_t background);
    /* The smooth style for the top view. */
    void (*soften)(const SiltImage *from, const SiltImage *to, int row);
} Kernels;

WIDE_DECLARE(const Kernels *, picture_kernel_table, (void));
WIDE_DECLARE(void, bloom_add,
             (DrawScratch * scratch, const BlockLight *light, ptrdiff_t light_stride,
              float strength, const SiltImage *image, SiltRect rect));
WIDE_DECLARE(void, smooth_scale_row,
             (const SiltImage *from, const SiltImage *to, int row, uint32_t background));
WIDE_DECLARE(void, soft_scale_row, (const SiltImage *from, const SiltImage *to, int row));

/* The first of `to` pixels whose centre lies in pixel `index` of `from`, or beyond it. */
static inline int first_scaled(int index, int from, int to) {
    return (int)((2 * (int64_t)index * to + from - 1) / (2 * (int64_t)from));
}

/* Rows lie too far apart for the processor to see them coming. */
static inline void prefetch(const void *start, size_t size) {
    enum { LINE_BYTES = 64 };
    for (size_t at = 0; at < size; at += LINE_BYTES)
        __builtin_prefetch((const char *)start + at, 0, 2);
}

/* Each channel of a colour times `share` out of 256. */
static inline uint32_t color_share(uint32_t color, uint32_t share) {
    return ((color & 0xFF00FF) * share >> 8 & 0xFF00FF) | ((color & 0xFF00) * share >> 8 & 0xFF00);
}

#endif
