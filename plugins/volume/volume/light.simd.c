/* The light as a whole: fading it, spreading its glow, and mapping it to colours. */
#include "picture.h"
#include "tracers_simd.h"

/* Taken off in each fading, so that light never grows so small that arithmetic on it is slow. */
static const float LEAK = 1e-9F;

void WIDE(light_fade)(const Film *film, int band, float kept) {
    float *end = patch_at(film, 0, band_end(film, band));
    for (float *at = patch_at(film, 0, band * BAND_PATCHES); at < end; at += FLOAT_LANES)
        floats_store(at, floats_max(floats_load(at) * kept - LEAK, (Floats){0}));
}

void WIDE(light_sum)(const Film *film, int band) {
    typedef float Row __attribute__((vector_size(PATCH * sizeof(float))));
    for (int row = band * BAND_PATCHES; row < band_end(film, band); row++)
        for (int c = 0; c < CHANNELS; c++) {
            float *sums = film->sums[c] + row * film->glow_stride;
            const Row *rows = (const Row *)(patch_at(film, 0, row) + c * PATCH_PIXELS);
            for (int column = 0; column < film->columns; column++, rows += CHANNELS * PATCH) {
                Row sum = rows[0] + rows[1] + (rows[2] + rows[3]);
                sums[column] = (sum[0] + sum[2] + (sum[1] + sum[3])) * (1.0F / PATCH_PIXELS);
            }
        }
}

/* Weights of 1, 4, 6, 4 and 1, with taps this many floats apart. */
static void blur_one_way(const Film *film, const float *from, float *to, ptrdiff_t apart) {
    for (int row = 0; row < film->rows; row++)
        for (int column = 0; column < film->columns; column += FLOAT_LANES) {
            ptrdiff_t at = row * film->glow_stride + column;
            const float *tap = from + at;
            Floats sum = floats_load(tap) * 6 +
                         (floats_load(tap - apart) + floats_load(tap + apart)) * 4 +
                         (floats_load(tap - 2 * apart) + floats_load(tap + 2 * apart));
            floats_store(to + at,
                         floats_where(lanes_below(film->columns - column), sum * (1.0F / 16)));
        }
}

static void blur(const Film *film, int channel, const float *from, float *to, int step) {
    blur_one_way(film, from, film->spare[channel], step);
    blur_one_way(film, film->spare[channel], to, step * film->glow_stride);
}

void WIDE(light_spread)(const Film *film, int channel) {
    blur(film, channel, film->sums[channel], film->near[channel], blur_step(film->rows, 0));
    blur(film, channel, film->near[channel], film->far[channel], blur_step(film->rows, 1));
    blur(film, channel, film->far[channel], film->far[channel], blur_step(film->rows, 2));
}

/* The glow and the background, at the top left corner of each patch of a row. */
static void light_corners(const Film *film, const Mode *mode, float glow, int row,
                          float corners[CHANNELS][MOST_BANDS * BAND_PATCHES + BLOCK_LINE]) {
    float scale = 2.0F / (float)film->rows, below = ((float)row - (float)film->rows / 2) * scale;
    for (int c = 0; c < CHANNELS; c++)
        for (int column = 0; column <= film->columns; column += FLOAT_LANES) {
            Floats sum = {0};
            for (int above = 0; above < 2; above++) {
                ptrdiff_t at = (row - above) * film->glow_stride + column;
                sum += floats_between(film->near[c] + at, -1) * NEAR_GLOW +
                       floats_between(film->far[c] + at, -1) * FAR_GLOW;
            }
            Floats across =
                (floats_counting() + ((float)column - (float)film->columns / 2)) * scale;
            Floats dimming = 1 + (across * across + below * below) * VIGNETTE;
            floats_store(corners[c] + column,
                         sum * (glow / 2) + mode->background[c] / (dimming * dimming));
        }
}

/* x / (1 + x) rises like the light at first, and never quite reaches white. */
WIDE_INLINE Ints tone_map(const Floats light[CHANNELS], Floats dither) {
    Floats spill = (light[0] + light[1] + light[2]) * SPILL;
    Ints pixels = (Ints){0} + 0xFF;
    spill *= floats_share(spill * 8);
    for (int c = 0; c < CHANNELS; c++) {
        Floats x = (light[c] + spill) * (1 + (light[c] + spill) * SHOULDER);
        Floats level = floats_sqrt(x / (1 + x));
        pixels = (Ints)((Traits)pixels << 8) | __builtin_convertvector(level * 255 + dither, Ints);
    }
    return pixels;
}

WIDE_INLINE void develop_patch(const float *patch, const float *const upper[CHANNELS],
                               const float *const lower[CHANNELS], int column, uint32_t *pixels) {
    static const float xs[PATCH_PIXELS] = {1, 3, 5, 7, 1, 3, 5, 7, 1, 3, 5, 7, 1, 3, 5, 7};
    static const float ys[PATCH_PIXELS] = {1, 1, 1, 1, 3, 3, 3, 3, 5, 5, 5, 5, 7, 7, 7, 7};
    /* Bayer's order, which hides the steps in dark gradients. */
    static const float order[PATCH_PIXELS] = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    for (int i = 0; i < PATCH_PIXELS; i += FLOAT_LANES) {
        Floats x = floats_load(xs + i) / (2 * PATCH), y = floats_load(ys + i) / (2 * PATCH),
               light[CHANNELS];
        for (int c = 0; c < CHANNELS; c++) {
            Floats top = upper[c][column] + (upper[c][column + 1] - upper[c][column]) * x;
            Floats bottom = lower[c][column] + (lower[c][column + 1] - lower[c][column]) * x;
            light[c] = floats_load(patch + c * PATCH_PIXELS + i) + (top + (bottom - top) * y);
        }
        Ints mapped = tone_map(light, floats_load(order + i) / PATCH_PIXELS);
        memcpy(pixels + i, &mapped, sizeof mapped);
    }
}

void WIDE(light_develop)(const Film *film, const Mode *mode, float glow, const SiltFrame *frame,
                         int band) {
    float corners[2][CHANNELS][MOST_BANDS * BAND_PATCHES + BLOCK_LINE];
    const int width = frame->camera.width, height = frame->camera.height;
    light_corners(film, mode, glow, band * BAND_PATCHES, corners[0]);
    for (int row = band * BAND_PATCHES; row < band_end(film, band); row++) {
        light_corners(film, mode, glow, row + 1, corners[(row + 1) % 2]);
        const float *upper[CHANNELS], *lower[CHANNELS];
        for (int c = 0; c < CHANNELS; c++) {
            upper[c] = corners[row % 2][c];
            lower[c] = corners[(row + 1) % 2][c];
        }
        for (int column = 0; column < film->columns; column++) {
            uint32_t pixels[PATCH_PIXELS];
            develop_patch(patch_at(film, column, row), upper, lower, column, pixels);
            int x = column * PATCH;
            for (int y = 0; y < PATCH && row * PATCH + y < height; y++) {
                uint32_t *to = frame->pixels + (row * PATCH + y) * frame->stride + x;
                if (x + PATCH <= width) memcpy(to, pixels + y * PATCH, PATCH * sizeof *to);
                else memcpy(to, pixels + y * PATCH, (size_t)(width - x) * sizeof *to);
            }
        }
    }
}
