/* The smooth style in the top view, where cells hold amounts and have no outlines to keep: a
 * Catmull-Rom curve through them, down and then across. */
#include "modules/render/kernels.h"

enum { TAPS = 4, STRIP = 256 /* pixels across that are worked at once */ };

typedef float Color __attribute__((vector_size(4 * sizeof(float))));
typedef int32_t Levels __attribute__((vector_size(4 * sizeof(int32_t))));

typedef struct Taps {
    int first;
    float weights[TAPS];
} Taps;

static int clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

static Taps taps_of(int pixel, double cells_a_pixel) {
    double place = (pixel + 0.5) * cells_a_pixel + 0.5;
    int after = (int)place;
    float past = (float)(place - after), short_of = 1 - past;
    return (Taps){after - 2,
                  {-0.5F * past * short_of * short_of, short_of * (1 + past * (1 - 1.5F * past)),
                   past * (1 + short_of * (1 - 1.5F * short_of)), -0.5F * short_of * past * past}};
}

static void blend_down(const SiltImage *from, const Taps *down, int first, int count, Color *out) {
    memset(out, 0, (size_t)count * sizeof *out);
    for (int tap = 0; tap < TAPS; tap++) {
        const uint32_t *row =
            from->pixels + clamp(down->first + tap, 0, from->height - 1) * from->stride;
        for (int i = 0; i < count; i++) {
            int32_t pixel = (int32_t)row[clamp(first + i, 0, from->width - 1)];
            Levels levels = (Levels){pixel, pixel >> 8, pixel >> 16, 0} & 0xFF;
            out[i] += down->weights[tap] * __builtin_convertvector(levels, Color);
        }
    }
}

static void blend_across(const Color *cells, const Taps *across, int count, uint32_t *pixels) {
    Levels levels[STRIP];
    for (int x = 0; x < count; x++) {
        const Color *near = cells + (across[x].first - across[0].first);
        const float *weights = across[x].weights;
        levels[x] =
            __builtin_convertvector((near[0] * weights[0] + near[1] * weights[1]) +
                                        (near[2] * weights[2] + near[3] * weights[3]) + 0.5F,
                                    Levels);
    }
    for (int x = 0; x < count; x++)
        pixels[x] = OPAQUE | (uint32_t)(clamp(levels[x][0], 0, UINT8_MAX) |
                                        clamp(levels[x][1], 0, UINT8_MAX) << 8 |
                                        clamp(levels[x][2], 0, UINT8_MAX) << 16);
}

void WIDE(soft_scale_row)(const SiltImage *from, const SiltImage *to, int row) {
    int top = first_scaled(row, from->height, to->height);
    int bottom = first_scaled(row + 1, from->height, to->height);
    for (int left = 0; left < to->width; left += STRIP) {
        Taps across[STRIP];
        Color cells[STRIP + TAPS + 1];
        int count = clamp(to->width - left, 1, STRIP);
        for (int x = 0; x < count; x++)
            across[x] = taps_of(left + x, (double)from->width / to->width);
        for (int y = top; y < bottom; y++) {
            Taps down = taps_of(y, (double)from->height / to->height);
            blend_down(from, &down, across[0].first,
                       across[count - 1].first + TAPS - across[0].first, cells);
            blend_across(cells, across, count, to->pixels + y * to->stride + left);
        }
    }
}
