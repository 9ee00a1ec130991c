/* The smooth style. The nine cells round a pixel are split into those like the nearest and those
 * unlike it, and weighed by a quadratic B-spline. Each side is blended within itself, and the pixel
 * takes the side that outweighs the other: outlines come out round, and still sharp. */
#include <stdlib.h>

#include "picture/kernels.h"

/* Blue, green, red, and the weight that they have been multiplied by. */
typedef float Tint __attribute__((vector_size(16)));
typedef int32_t Levels __attribute__((vector_size(16)));

/* Colours are alike, or unlike, when their channels differ by this much in all. */
enum { ALIKE = 50, UNLIKE = 100 };
/* The side that stands out more from the background wins with this much less than half the weight,
 * so that a lone grain keeps its size and a diagonal line stays joined. */
static const float FAVOUR = 0.11F;
static const float TINY = 1e-6F;

typedef struct Patch {
    Tint like[3][3], unlike[3][3];
    float needed; /* the weight at which the like side wins */
    bool plain;   /* no cell is unlike */
} Patch;

static int clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

static float unit(float value) {
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

static int difference(uint32_t a, uint32_t b) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8)
        sum += abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF));
    return sum;
}

static Tint tint_of(uint32_t color) {
    Levels levels = {(int)(color & 0xFF), (int)(color >> 8 & 0xFF), (int)(color >> 16 & 0xFF), 1};
    return __builtin_convertvector(levels, Tint);
}

static uint32_t color_of(Tint tint) {
    Levels levels = __builtin_convertvector(tint + 0.5F, Levels);
    return OPAQUE | (uint32_t)(levels[0] | levels[1] << 8 | levels[2] << 16);
}

static void split(const uint32_t *colors, uint32_t background, Patch *patch) {
    uint32_t centre = colors[4];
    float others = 0, their_contrast = 0;
    for (int i = 0; i < 9; i++) {
        float unlike = unit((float)(difference(colors[i], centre) - ALIKE) / (UNLIKE - ALIKE));
        Tint tint = tint_of(colors[i]);
        patch->unlike[i / 3][i % 3] = tint * unlike;
        patch->like[i / 3][i % 3] = tint * (1 - unlike);
        others += unlike;
        their_contrast += unlike * (float)difference(colors[i], background);
    }
    bool stands_out = (float)difference(centre, background) * others > their_contrast;
    patch->needed = stands_out ? 0.5F - FAVOUR : 0.5F + FAVOUR;
    patch->plain = others == 0;
}

/* The three weights at a place from 0 to 1 across the middle cell. */
static void spline(float place, float *weights) {
    weights[0] = 0.5F * (1 - place) * (1 - place);
    weights[2] = 0.5F * place * place;
    weights[1] = 1 - weights[0] - weights[2];
}

static Tint weigh(Tint first, Tint second, Tint third, const float *weights) {
    return first * weights[0] + second * weights[1] + third * weights[2];
}

/* Pixels of one row in one cell: the first lies at `place` across it, and each next `step` on. */
static void draw_span(const Patch *patch, const float *down, float place, float step,
                      uint32_t *pixels, int count) {
    Tint like[3], unlike[3];
    for (int i = 0; i < 3; i++) {
        like[i] = weigh(patch->like[0][i], patch->like[1][i], patch->like[2][i], down);
        unlike[i] = weigh(patch->unlike[0][i], patch->unlike[1][i], patch->unlike[2][i], down);
    }
    float sharpness = 1 / step; /* an outline fades over about one pixel */
    for (int x = 0; x < count; x++) {
        float across[3];
        spline(place + (float)x * step, across);
        Tint near = weigh(like[0], like[1], like[2], across);
        if (!patch->plain) {
            Tint far = weigh(unlike[0], unlike[1], unlike[2], across);
            float lost = far[3] > TINY ? unit(0.5F + (patch->needed - near[3]) * sharpness) : 0;
            near = near * ((1 - lost) / near[3]) + far * (lost / (far[3] + TINY));
        }
        pixels[x] = color_of(near);
    }
}

/* Returns whether all nine are the same. */
static bool read_patch(const SiltImage *from, int column, int row, uint32_t *colors) {
    uint32_t differing = 0;
    for (int i = 0; i < 9; i++) {
        int x = clamp(column + i % 3 - 1, 0, from->width - 1);
        int y = clamp(row + i / 3 - 1, 0, from->height - 1);
        colors[i] = from->pixels[y * from->stride + x];
        differing |= colors[i] ^ colors[0];
    }
    return !differing;
}

static float place_in_cell(int pixel, int cell, int from, int to) {
    return (float)((pixel + 0.5) * from / to - cell);
}

void WIDE(smooth_scale_row)(const SiltImage *from, const SiltImage *to, int row,
                            uint32_t background) {
    int top = first_scaled(row, from->height, to->height);
    int bottom = first_scaled(row + 1, from->height, to->height);
    float step = (float)from->width / (float)to->width;
    float rise = (float)from->height / (float)to->height;
    float first_down = place_in_cell(top, row, from->height, to->height);
    for (int column = 0, left = 0; column < from->width; column++) {
        int right = first_scaled(column + 1, from->width, to->width);
        uint32_t colors[9];
        if (read_patch(from, column, row, colors)) {
            for (int y = top; y < bottom; y++)
                for (int x = left; x < right; x++) to->pixels[y * to->stride + x] = colors[0];
        } else {
            Patch patch;
            split(colors, background, &patch);
            float place = place_in_cell(left, column, from->width, to->width), down[3];
            for (int y = top; y < bottom; y++) {
                spline(first_down + (float)(y - top) * rise, down);
                draw_span(&patch, down, place, step, &to->pixels[y * to->stride + left],
                          right - left);
            }
        }
        left = right;
    }
}
