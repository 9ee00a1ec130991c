/* From cells to pixels and light, in loops that the compiler turns into vector code. */
#include "modules/render/kernels.h"

static void fill(uint32_t *pixels, int count, uint32_t color) {
    for (int x = 0; x < count; x++) pixels[x] = color;
}

/* Of a tile's row. */
static void look_up(const uint32_t *restrict inks, const SiltMaterial *restrict materials,
                    const uint8_t *restrict shades, uint32_t *restrict out, int count) {
    uint32_t places[SILT_TILE_WIDTH], any = 0;
    for (int x = 0; x < SILT_TILE_WIDTH; x++)
        any |= places[x] = (uint32_t)materials[x] * SHADES + shades[x];
    if (any < SHADES) {
        fill(out, SILT_TILE_WIDTH, inks[0]);
        return;
    }
    /* Through memory: the compiler would pick each place out of its vector, at twice the cost. */
    const volatile uint32_t *each = places;
#pragma GCC unroll 8
    for (int x = 0; x < count; x++) out[x] = inks[each[x]];
}

/* Light comes from above: a solid cell is brighter with nothing solid over it, and darker with
 * nothing solid under it. A lone grain is both, and keeps its ink. */
static void lay_row(const uint32_t *restrict above, const uint32_t *restrict inks,
                    const uint32_t *restrict below, uint32_t *restrict pixels, int width,
                    unsigned relief) {
    for (int x = 0; x < width; x++) {
        uint32_t ink = inks[x];
        uint32_t top = -((ink & ~above[x] & below[x]) >> 31);
        uint32_t bottom = -((ink & above[x] & ~below[x]) >> 31);
        uint32_t change = color_share(ink ^ top, relief);
        pixels[x] = (ink & COLOR_BITS) + (change & top) - (change & bottom);
    }
}

static void lay(DrawScratch *scratch, int width, int height, unsigned relief) {
    for (int y = 0; y < height; y++)
        lay_row(scratch->inks[y], scratch->inks[y + 1], scratch->inks[y + 2], scratch->pixels[y],
                width, relief);
}

static void shine(DrawScratch *scratch, int width, int height) {
    uint32_t glow[RUN_WIDTH];
    for (int y = 0; y < height; y++) {
        const uint32_t *inks = scratch->inks[y + 1];
        for (int x = 0; x < width; x++)
            glow[x] = color_share(inks[x], 2 * (inks[x] >> INK_GLOW_SHIFT & INK_FULL_GLOW));
        const uint8_t *given = (const uint8_t *)glow;
        uint8_t *light = (uint8_t *)scratch->light[y];
        for (int i = 0; i < 4 * width; i++) light[i] = light[i] > given[i] ? light[i] : given[i];
    }
}

static void gather(DrawScratch *scratch, int width) {
    BlockLight columns[RUN_WIDTH];
    for (int row = 0; row < BAND_BLOCKS; row++) {
        const uint8_t *light =
            (const uint8_t *)&scratch->light + sizeof *scratch->light * BLOCK * (size_t)row;
        uint16_t *sums = (uint16_t *)columns;
        for (int i = 0; i < 4 * width; i++) {
            unsigned sum = 0;
            for (size_t y = 0; y < BLOCK; y++) sum += light[y * sizeof *scratch->light + (size_t)i];
            sums[i] = (uint16_t)sum;
        }
        for (int block = 0; block < width / BLOCK; block++) {
            /* No channel can carry into the next, so four are added as one word. */
            uint64_t words[BLOCK], sum = 0;
            memcpy(words, &columns[(ptrdiff_t)block * BLOCK], sizeof words);
            for (int x = 0; x < BLOCK; x++) sum += words[x];
            memcpy(&scratch->block_lights[row][block], &sum, sizeof sum);
        }
    }
}

static void deliver(const uint32_t *restrict from, uint32_t *restrict to, int count) {
    for (int x = 0; x < count; x++) to[x] = from[x] | OPAQUE;
}

static inline uint32_t channel_through(uint32_t ink, uint32_t under, uint32_t background, int share,
                                       int shift) {
    int change = (int)(under >> shift & 0xFF) - (int)(background >> shift & 0xFF);
    int level = (int)(ink >> shift & 0xFF) + (change * share >> 8);
    return (uint32_t)(level < 0 ? 0 : level > UINT8_MAX ? UINT8_MAX : level) << shift;
}

/* Past `count` lies the edge of the world, which is no material. */
static void show_through_tile(uint32_t *restrict inks, uint32_t *restrict light,
                              const uint32_t *restrict under, const SiltMaterial *materials,
                              int count, const uint8_t *clearness, uint32_t background) {
    uint8_t clear[SILT_TILE_WIDTH] = {0};
    SiltMaterial differences = 0;
    for (int x = 0; x < SILT_TILE_WIDTH; x++) differences |= materials[x] ^ materials[0];
    if (!differences && materials[0] == SILT_EMPTY) {
        for (int x = 0; x < SILT_TILE_WIDTH; x++) inks[x] = under[x] & COLOR_BITS;
        return;
    }
    if (!differences && !clearness[materials[0]]) {
        fill(light, SILT_TILE_WIDTH, 0);
        return;
    }
    if (!differences) memset(clear, clearness[materials[0]], sizeof clear);
    else
        for (int x = 0; x < count; x++) clear[x] = clearness[materials[x]];
    for (int x = 0; x < SILT_TILE_WIDTH; x++) {
        int share = clear[x] + (clear[x] >> 7);
        uint32_t ink = inks[x];
        inks[x] = (share == 256 ? 0 : ink & ~COLOR_BITS) |
                  channel_through(ink, under[x], background, share, 0) |
                  channel_through(ink, under[x], background, share, 8) |
                  channel_through(ink, under[x], background, share, 16);
        light[x] &= -(uint32_t)(share != 0);
    }
}

/* Inks are mixed against the background; this swaps that for what the lower layers drew. */
static void show_through(DrawScratch *scratch, int y, int width, const SiltMaterial *materials,
                         const uint8_t *clearness, uint32_t background) {
    for (int x = 0; x < width; x += SILT_TILE_WIDTH)
        show_through_tile(&scratch->inks[y + 1][x], &scratch->light[y][x], &scratch->pixels[y][x],
                          materials + x, width - x < SILT_TILE_WIDTH ? width - x : SILT_TILE_WIDTH,
                          clearness, background);
}

const Kernels *WIDE(picture_kernel_table)(void) {
    static const Kernels table = {fill,
                                  look_up,
                                  lay,
                                  shine,
                                  gather,
                                  deliver,
                                  WIDE(bloom_add),
                                  WIDE(smooth_scale_row),
                                  show_through,
                                  WIDE(soft_scale_row)};
    return &table;
}
