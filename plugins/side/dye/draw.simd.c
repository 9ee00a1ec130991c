/* Draws the dye through a quadratic B-spline, so that no grid shows however coarse it is. */
#include "dye.h"
#include "silt/sdk/solvers/grid_simd.h"

enum { TAPS = 3, BRIGHTEST = 255 };

/* Thin dye is drawn this many times brighter, and full dye as it is. Hues are kept. */
static const float thin_gain = 3;

/* How some pixels draw on the cell that each lies in, and on those either side. */
typedef struct Taps {
    Ints places[TAPS];
    Floats weights[TAPS];
} Taps;

typedef struct Inks {
    Floats of[CHANNELS];
} Inks;

WIDE_INLINE Taps taps_at(Floats pixels, int cell, int cells) {
    Floats place = (pixels + 0.5F) / (float)cell;
    Floats own = __builtin_convertvector(__builtin_convertvector(place, Ints), Floats);
    Floats on = place - own, back = 1 - on;
    /* Cells the size of pixels need no smoothing. */
    float blur = cell > 1 ? 0.5F : 0;
    Taps taps = {.weights = {back * back * blur, {0}, on * on * blur}};
    taps.weights[1] = 1 - taps.weights[0] - taps.weights[2];
    for (int i = 0; i < TAPS; i++)
        taps.places[i] = __builtin_convertvector(
            floats_clamp(own + (float)(i - 1), floats_splat(0), floats_splat((float)cells - 1)),
            Ints);
    return taps;
}

WIDE_INLINE Inks blend_across(const SiltField *field, const Taps *across, int row) {
    int last = field->shape[0] - 1;
    const float *mixed = coarse_at(field, 0, row < 0 ? 0 : row > last ? last : row);
    Inks inks = {0};
    for (int channel = 0; channel < CHANNELS; channel++)
        for (int i = 0; i < TAPS; i++)
            inks.of[channel] +=
                floats_gather(mixed + channel, across->places[i] * CHANNELS) * across->weights[i];
    return inks;
}

/* Dye hides what is behind it as far as its brightest channel. */
WIDE_INLINE void lay_over(uint32_t *pixels, int count, Inks inks) {
    Ints under = {0}, over = {0};
    if (count >= FLOAT_LANES) memcpy(&under, pixels, sizeof under);
    else memcpy(&under, pixels, (size_t)count * sizeof *pixels);
    Floats most = floats_max(floats_max(inks.of[0], inks.of[1]), inks.of[2]);
    Floats gain = thin_gain / (1 + most * (thin_gain - 1)), clearness = 1 - most * gain;
    for (int channel = 0; channel < CHANNELS; channel++) {
        int shift = 8 * (CHANNELS - 1 - channel);
        Floats level = __builtin_convertvector(under >> shift & BRIGHTEST, Floats) * clearness +
                       inks.of[channel] * gain * (float)BRIGHTEST;
        over |= __builtin_convertvector(level + 0.5F, Ints) << shift;
    }
    if (count >= FLOAT_LANES) memcpy(pixels, &over, sizeof over);
    else memcpy(pixels, &over, (size_t)count * sizeof *pixels);
}

static void draw_columns(const Dye *dye, const SiltCanvas *canvas, int x) {
    const SiltField *field = dye->field;
    SiltRect rect = canvas->rect;
    Taps across = taps_at(floats_counting() + (float)x, dye->cell, field->shape[1]);
    int row = rect.y / dye->cell;
    Inks above = blend_across(field, &across, row - 1), own = blend_across(field, &across, row);
    Inks below = blend_across(field, &across, row + 1);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        if (y >= (row + 1) * dye->cell) {
            above = own;
            own = below;
            below = blend_across(field, &across, ++row + 1);
        }
        Taps down = taps_at(floats_splat((float)y), dye->cell, field->shape[0]);
        Inks inks;
        for (int i = 0; i < CHANNELS; i++)
            inks.of[i] = floats_clamp(above.of[i] * down.weights[0] + own.of[i] * down.weights[1] +
                                          below.of[i] * down.weights[2],
                                      floats_splat(0), floats_splat(1));
        lay_over(canvas->pixels + y * canvas->stride + x, rect.x + rect.width - x, inks);
    }
}

void WIDE(draw_dye)(const Dye *dye, const SiltCanvas *canvas) {
    for (int x = canvas->rect.x; x < canvas->rect.x + canvas->rect.width; x += FLOAT_LANES)
        draw_columns(dye, canvas, x);
}
