/* Bloom: light is blurred block by block, blended up to cells, and screened over the picture. */
#include "modules/render/kernels.h"

enum { SOURCE_LEVEL = 128 /* of light, out of 255, that only a source reaches */ };
enum { CHANNELS = 4, SPAN = (RUN_BLOCKS + 2 * LIGHT_MARGIN) * CHANNELS };

/* A narrow bell on a wide one, by distance in blocks: a bright core with a long, faint skirt. */
static const float weights[BLOOM_REACH + 1] = {0.250F, 0.170F, 0.085F, 0.050F,
                                               0.033F, 0.021F, 0.011F, 0.005F};

/* Faint light is amplified by GAIN, and strong light levels off at GAIN / KNEE of full brightness,
 * so that one spark shows and a lake of fire does not bleach the picture. */
static const float GAIN = 3.6F, KNEE = 7.0F;
static const float SATURATION = 0.6F;
static const float FULL_BLOCK = 255.0F * BLOCK * BLOCK;

static void blur_down(const uint16_t *restrict light, ptrdiff_t stride, float *restrict out,
                      int count) {
    for (int i = 0; i < count; i++) {
        float sum = weights[0] * (float)light[i];
#pragma GCC unroll 8
        for (int d = 1; d <= BLOOM_REACH; d++)
            sum += weights[d] * (float)(uint16_t)(light[i - d * stride] + light[i + d * stride]);
        out[i] = sum;
    }
}

static void blur_across(const float *restrict light, float *restrict out, int count) {
    for (int i = 0; i < count; i++) {
        float sum = weights[0] * light[i];
#pragma GCC unroll 8
        for (int d = 1; d <= BLOOM_REACH; d++)
            sum += weights[d] * (light[i - d * CHANNELS] + light[i + d * CHANNELS]);
        out[i] = sum / FULL_BLOCK;
    }
}

static float larger(float a, float b) {
    return a > b ? a : b;
}

/* Weaker channels are held back, since on a dark ground a faint true orange looks like mud. */
static void tone(const float *restrict light, float strength, uint8_t *restrict colors,
                 int blocks) {
    for (ptrdiff_t i = 0; i < blocks; i++) {
        const float *block = &light[i * CHANNELS];
        float peak = larger(larger(block[0], block[1]), larger(block[2], block[3]));
        float scale = 255 * GAIN * strength / (1 + KNEE * peak);
        float deepen = SATURATION / (peak + 1 / FULL_BLOCK);
        for (int c = 0; c < CHANNELS; c++) {
            float level = block[c] * (1 - SATURATION + block[c] * deepen) * scale;
            colors[i * CHANNELS + c] = (uint8_t)(int)(level + 0.5F);
        }
    }
}

/* Light cannot add to a bright sky, so it tints it: this is what each channel lacks of the peak. */
static void find_filters(const uint32_t *restrict colors, uint32_t *restrict filters, int blocks) {
    for (int i = 0; i < blocks; i++) {
        uint32_t red = colors[i] >> 16 & 0xFF, green = colors[i] >> 8 & 0xFF,
                 blue = colors[i] & 0xFF;
        uint32_t peak = red > green ? red : green;
        peak = peak > blue ? peak : blue;
        /* The strongest light is at its own source, whose colours must stay. */
        filters[i] = color_share(peak * 0x010101 - (colors[i] & COLOR_BITS),
                                 peak < SOURCE_LEVEL ? 256 - peak * 256 / SOURCE_LEVEL : 0);
    }
}

static uint32_t eighths_between(uint32_t from, uint32_t to, uint32_t eighths) {
    uint32_t outer = (from & 0xFF00FF) * (8 - eighths) + (to & 0xFF00FF) * eighths + 0x040004;
    uint32_t inner = (from & 0xFF00) * (8 - eighths) + (to & 0xFF00) * eighths + 0x0400;
    return (outer >> 3 & 0xFF00FF) | (inner >> 3 & 0xFF00);
}

/* `colors` starts one block to the left. Cell centres lie 1/8 and 3/8 of a block from its own. */
static void widen(const uint32_t *restrict colors, uint32_t *restrict halo, int blocks) {
    for (ptrdiff_t i = 0; i < blocks; i++) {
        halo[BLOCK * i] = eighths_between(colors[i + 1], colors[i], 3);
        halo[BLOCK * i + 1] = eighths_between(colors[i + 1], colors[i], 1);
        halo[BLOCK * i + 2] = eighths_between(colors[i + 1], colors[i + 2], 1);
        halo[BLOCK * i + 3] = eighths_between(colors[i + 1], colors[i + 2], 3);
    }
}

typedef uint16_t Pair __attribute__((may_alias)); /* of channels */

/* One channel of each pair: the low one at a shift of 0, and the high one at 8. */
static inline uint16_t blend_rows(uint16_t upper, uint16_t lower, uint16_t eighths, int shift) {
    return (uint16_t)((upper >> shift & 0xFF) * (uint16_t)(8 - eighths) +
                      (lower >> shift & 0xFF) * eighths);
}

/* The light shows in the air, and more so on what reflects it. It and the filter are in eighths. */
static inline uint16_t light_channel(uint16_t level, uint16_t light, uint16_t filter) {
    uint16_t square = (uint16_t)(level * level);
    uint16_t gain = (uint16_t)((uint16_t)(255 + level - (square >> 7)) << 5);
    uint16_t lit = (uint16_t)(level + (uint16_t)((uint32_t)light * gain >> 16) -
                              ((uint16_t)((uint32_t)filter * square >> 16) >> 3));
    return lit < UINT8_MAX ? lit : UINT8_MAX;
}

static void screen(const DrawScratch *scratch, int row, uint16_t eighths, Pair *restrict pixels,
                   int count) {
    const Pair *restrict upper = (const Pair *)scratch->halo[row], *restrict lower =
                                                                       (const Pair *)
                                                                           scratch->halo[row + 1];
    const Pair *restrict over = (const Pair *)scratch->filter[row], *restrict under =
                                                                        (const Pair *)scratch
                                                                            ->filter[row + 1];
    for (int i = 0; i < count; i++)
        pixels[i] =
            (uint16_t)(light_channel(pixels[i] & 0xFF, blend_rows(upper[i], lower[i], eighths, 0),
                                     blend_rows(over[i], under[i], eighths, 0)) |
                       light_channel(pixels[i] >> 8, blend_rows(upper[i], lower[i], eighths, 8),
                                     blend_rows(over[i], under[i], eighths, 8))
                           << 8);
}

void WIDE(bloom_add)(DrawScratch *scratch, const BlockLight *light, ptrdiff_t light_stride,
                     float strength, const SiltImage *image, SiltRect rect) {
    int blocks = (rect.width + BLOCK - 1) / BLOCK;
    float tall[SPAN], wide[SPAN];
    uint32_t colors[RUN_BLOCKS + 2], filters[RUN_BLOCKS + 2];
    for (int y = rect.y; y < rect.y + rect.height; y++)
        prefetch(&image->pixels[y * image->stride + rect.x],
                 (size_t)rect.width * sizeof *image->pixels);
    for (int row = 0; row < BAND_BLOCKS + 2; row++) {
        const BlockLight *first =
            light + (rect.y / BLOCK + row - 1) * light_stride + rect.x / BLOCK - LIGHT_MARGIN;
        blur_down((const uint16_t *)first, light_stride * CHANNELS, tall,
                  (blocks + 2 * LIGHT_MARGIN) * CHANNELS);
        blur_across(&tall[(ptrdiff_t)BLOOM_REACH * CHANNELS], wide, (blocks + 2) * CHANNELS);
        tone(wide, strength, (uint8_t *)colors, blocks + 2);
        widen(colors, scratch->halo[row], blocks);
        find_filters(colors, filters, blocks + 2);
        widen(filters, scratch->filter[row], blocks);
    }
    for (int y = 0; y < rect.height; y++) {
        int from_centre = y + BLOCK / 2, row = from_centre / BLOCK;
        screen(scratch, row, (uint16_t)(from_centre % BLOCK * 2 + 1),
               (Pair *)&image->pixels[(rect.y + y) * image->stride + rect.x],
               rect.width * CHANNELS / 2);
    }
}
