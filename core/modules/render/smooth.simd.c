/* The smooth style. The nine cells round a pixel are split into those like the nearest and those
 * unlike it, and weighed by a quadratic B-spline. Each side is blended within itself, and the pixel
 * takes the side that outweighs the other: outlines come out round, and still sharp.
 *
 * A row is worked LANES cells at a time, and each innermost loop runs across those cells. */
#include <math.h>

#include "modules/render/kernels.h"

enum { LANES = 32, TAPS = 9, CENTRE = 4 };
/* What is weighed for each side: blue, green and red times the side's share, and that share. */
enum { LIKE = 0, UNLIKE = 4, SHARE = 3, PARTS = 8 };

/* Colours turn from alike to unlike between these shares of the greatest difference nearby. So an
 * outline is one clean curve, while inside a material the grain stays crisp. That difference,
 * summed over the channels, is taken within bounds that leave gentle gradients whole. */
static const float ALIKE_BELOW = 0.4F, UNLIKE_ABOVE = 0.6F;
static const float LEAST_CONTRAST = 30, MOST_CONTRAST = 150;
/* The side that stands out more from the background wins with this much less than half the weight,
 * so that a lone grain keeps its size and a diagonal line stays joined. */
static const float FAVOUR = 0.11F;
static const float TINY = 1e-6F;

typedef struct Strip {
    uint32_t colors[3][LANES + 2];
    float levels[3][3][LANES + 2]; /* by row and channel */
    float taps[TAPS][PARTS][LANES];
    float columns[3][PARTS][LANES]; /* the taps, weighed down each column for one row of pixels */
    float needed[LANES];            /* the weight at which the like side wins */
    float places[LANES];            /* how far across its cell each one's first pixel lies */
    int starts[LANES + 1];          /* those pixels */
} Strip;

static int clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

/* Within 0 and 1, with no branch to keep a loop from being vectorised. */
static float unit(float value) {
    return 0.5F * (fabsf(value) - fabsf(value - 1) + 1);
}

/* Returns whether the cells and their neighbours are all of one colour. */
static bool read_strip(const SiltImage *from, int column, int row, Strip *strip) {
    uint32_t differing = 0;
    for (int r = 0; r < 3; r++) {
        const uint32_t *cells =
            from->pixels + clamp(row + r - 1, 0, from->height - 1) * from->stride;
        for (int i = 0; i < LANES + 2; i++) {
            strip->colors[r][i] = cells[clamp(column + i - 1, 0, from->width - 1)];
            differing |= strip->colors[r][i] ^ strip->colors[0][0];
        }
    }
    for (int r = 0; differing && r < 3; r++)
        for (int c = 0; c < 3; c++)
            for (int i = 0; i < LANES + 2; i++)
                strip->levels[r][c][i] = (float)(int)(strip->colors[r][i] >> 8 * c & 0xFF);
    return !differing;
}

/* How far each tap is from its centre, and from the background. */
static void compare(const Strip *strip, uint32_t background, float apart[TAPS][LANES],
                    float bold[TAPS][LANES]) {
    for (int tap = 0; tap < TAPS; tap++)
        for (int i = 0; i < LANES; i++) {
            float from_centre = 0, from_background = 0;
            for (int c = 0; c < 3; c++) {
                float level = strip->levels[tap / 3][c][i + tap % 3];
                from_centre += fabsf(level - strip->levels[1][c][i + 1]);
                from_background += fabsf(level - (float)(int)(background >> 8 * c & 0xFF));
            }
            apart[tap][i] = from_centre;
            bold[tap][i] = from_background;
        }
}

static void split(Strip *strip, uint32_t background) {
    float apart[TAPS][LANES], bold[TAPS][LANES], scale[LANES], lead[LANES] = {0};
    compare(strip, background, apart, bold);
    for (int i = 0; i < LANES; i++) {
        float contrast = LEAST_CONTRAST;
        for (int tap = 0; tap < TAPS; tap++)
            contrast = apart[tap][i] > contrast ? apart[tap][i] : contrast;
        scale[i] = contrast < MOST_CONTRAST ? contrast : MOST_CONTRAST;
    }
    for (int i = 0; i < LANES; i++) scale[i] = 1 / ((UNLIKE_ABOVE - ALIKE_BELOW) * scale[i]);
    for (int tap = 0; tap < TAPS; tap++)
        for (int i = 0; i < LANES; i++) {
            float unlike =
                unit(apart[tap][i] * scale[i] - ALIKE_BELOW / (UNLIKE_ABOVE - ALIKE_BELOW));
            for (int c = 0; c < 3; c++) {
                float level = strip->levels[tap / 3][c][i + tap % 3];
                strip->taps[tap][LIKE + c][i] = level * (1 - unlike);
                strip->taps[tap][UNLIKE + c][i] = level * unlike;
            }
            strip->taps[tap][LIKE + SHARE][i] = 1 - unlike;
            strip->taps[tap][UNLIKE + SHARE][i] = unlike;
            lead[i] += unlike * (bold[CENTRE][i] - bold[tap][i]);
        }
    for (int i = 0; i < LANES; i++) strip->needed[i] = 0.5F - copysignf(FAVOUR, lead[i]);
}

/* The spline, at a place from 0 to 1 across the middle one of three cells. */
static float weigh(float before, float middle, float after, float place) {
    return middle + (before - middle) * (0.5F * (1 - place) * (1 - place)) +
           (after - middle) * (0.5F * place * place);
}

static void weigh_down(Strip *strip, float place) {
    for (int column = 0; column < 3; column++)
        for (int part = 0; part < PARTS; part++)
            for (int i = 0; i < LANES; i++)
                strip->columns[column][part][i] =
                    weigh(strip->taps[column][part][i], strip->taps[3 + column][part][i],
                          strip->taps[6 + column][part][i], place);
}

/* One pixel of each cell, `offset` further across than its first. An outline fades over one pixel.
 */
static void shade_pixels(const Strip *restrict strip, float offset, float pixels_a_cell,
                         uint32_t *restrict out) {
    for (int i = 0; i < LANES; i++) {
        float place = unit(strip->places[i] + offset), parts[PARTS];
        for (int part = 0; part < PARTS; part++)
            parts[part] = weigh(strip->columns[0][part][i], strip->columns[1][part][i],
                                strip->columns[2][part][i], place);
        float lost = unit(0.5F + (strip->needed[i] - parts[LIKE + SHARE]) * pixels_a_cell);
        /* Each side's blend counts by its part in the pixel; an absent side counts for nothing. */
        float like = (1 - lost + TINY) * parts[UNLIKE + SHARE] + TINY,
              unlike = lost * parts[LIKE + SHARE];
        float scale = 1 / (like * parts[LIKE + SHARE] + unlike * parts[UNLIKE + SHARE]);
        uint32_t color = OPAQUE;
        for (int c = 0; c < 3; c++) {
            int level = (int)((like * parts[LIKE + c] + unlike * parts[UNLIKE + c]) * scale + 0.5F);
            color |= (uint32_t)clamp(level, 0, UINT8_MAX) << 8 * c;
        }
        out[i] = color;
    }
}

static void draw_pixel_row(const Strip *strip, int cells, float pixels_a_cell, uint32_t *pixels) {
    uint32_t shaded[LANES];
    for (int nth = 0; (float)nth < pixels_a_cell; nth++) {
        shade_pixels(strip, (float)nth / pixels_a_cell, pixels_a_cell, shaded);
        for (int i = 0; i < cells; i++)
            if (strip->starts[i] + nth < strip->starts[i + 1])
                pixels[strip->starts[i] + nth] = shaded[i];
    }
}

static float place_in_cell(int pixel, int cell, int from, int to) {
    return (float)((pixel + 0.5) * from / to - cell);
}

void WIDE(smooth_scale_row)(const SiltImage *from, const SiltImage *to, int row,
                            uint32_t background) {
    int top = first_scaled(row, from->height, to->height);
    int bottom = first_scaled(row + 1, from->height, to->height);
    Strip strip;
    for (int column = 0; column < from->width; column += LANES) {
        int cells = clamp(from->width - column, 0, LANES);
        if (read_strip(from, column, row, &strip)) {
            int left = first_scaled(column, from->width, to->width);
            int right = first_scaled(column + cells, from->width, to->width);
            for (int y = top; y < bottom; y++)
                for (int x = left; x < right; x++)
                    to->pixels[y * to->stride + x] = strip.colors[0][0];
            continue;
        }
        for (int i = 0; i <= LANES; i++)
            strip.starts[i] = first_scaled(column + i, from->width, to->width);
        for (int i = 0; i < LANES; i++)
            strip.places[i] = place_in_cell(strip.starts[i], column + i, from->width, to->width);
        split(&strip, background);
        for (int y = top; y < bottom; y++) {
            weigh_down(&strip, place_in_cell(y, row, from->height, to->height));
            draw_pixel_row(&strip, cells, (float)to->width / (float)from->width,
                           to->pixels + y * to->stride);
        }
    }
}
