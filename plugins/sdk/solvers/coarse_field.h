/* Coarse fields: shaped fields of floats that lie over the world at a coarser grain, rows first. */
#ifndef SILT_SDK_SOLVERS_COARSE_FIELD_H
#define SILT_SDK_SOLVERS_COARSE_FIELD_H

#include "silt/dispatch.h"
#include "silt/sdk/geometry/rects.h"
#include "silt/sdk/solvers/grid.h"

/* ---- Coarse rectangles ---- */

/* From cells of the world to the coarse cells, `cell` across, that they lie in; and back. */
SiltRect rect_coarser(SiltRect cells, int cell);
SiltRect rect_finer(const SiltHost *host, SiltRect coarse, int cell);

/* The grid of a solver that works on `box` and `margin` coarse cells round it. The box becomes that
 * part, which spans any axis along which it would wrap. */
Grid grid_round(const SiltHost *host, SiltRect *box, int margin, int cell);

/* ---- Coarse fields ---- */

static inline int coarse_channels(const SiltField *field) {
    return field->rank > 2 ? field->shape[2] : 1;
}

static inline float *coarse_at(const SiltField *field, int x, int y) {
    return (float *)field->data + y * field->stride + (ptrdiff_t)x * coarse_channels(field);
}

/* Whether it has the shape for this lattice and size of cell. */
bool coarse_fits(const SiltHost *host, const SiltField *field, Lattice lattice, int channels,
                 int cell);
/* Gives it that shape, unless it has it. What it held, in cells `old_cell` across, is resampled and
 * multiplied by `scale`; with 0 for `old_cell` it is dropped. */
bool coarse_refit(const SiltHost *host, const SiltField *field, Lattice lattice, int channels,
                  int cell, int old_cell, float scale);

/* Round the points of `within` whose size is above the threshold, or is not a number. */
SiltRect coarse_box(const SiltHost *host, const SiltField *field, SiltRect within, float threshold);
/* [serial] The largest size there; not finite if any value is not. */
float coarse_largest(const SiltHost *host, const SiltField *field, SiltRect within);
/* Zeroes the points of `within` that are not in `kept`, and touches no memory that is 0 already. */
void coarse_clear(const SiltField *field, SiltRect within, SiltRect kept);

/* The largest size among some floats, as its bits: these sort as sizes do, with NaN last. */
WIDE_DECLARE(int32_t, largest_bits, (const float *values, int count));

#endif
