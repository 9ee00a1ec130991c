/* Sheets: shaped fields of floats that lie over the world at a coarser grain, rows first. */
#ifndef COMMON_SHEET_H
#define COMMON_SHEET_H

#include "common/grid.h"
#include "common/rects.h"
#include "silt/dispatch.h"

/* ---- Coarse rectangles ---- */

/* From cells of the world to the coarse cells, `cell` across, that they lie in; and back. */
SiltRect rect_coarser(SiltRect cells, int cell);
SiltRect rect_finer(const SiltHost *host, SiltRect coarse, int cell);

/* The grid of a solver that works on `box` and `margin` coarse cells round it. The box becomes that
 * part, which spans any axis along which it would wrap. */
Grid grid_round(const SiltHost *host, SiltRect *box, int margin, int cell);

/* ---- Sheets ---- */

static inline int sheet_channels(const SiltField *sheet) {
    return sheet->rank > 2 ? sheet->shape[2] : 1;
}

static inline float *sheet_at(const SiltField *sheet, int x, int y) {
    return (float *)sheet->data + y * sheet->stride + (ptrdiff_t)x * sheet_channels(sheet);
}

/* Whether it has the shape for this lattice and size of cell. */
bool sheet_fits(const SiltHost *host, const SiltField *sheet, Lattice lattice, int channels,
                int cell);
/* Gives it that shape, unless it has it. What it held, in cells `old_cell` across, is resampled and
 * multiplied by `scale`; with 0 for `old_cell` it is dropped. */
bool sheet_refit(const SiltHost *host, const SiltField *sheet, Lattice lattice, int channels,
                 int cell, int old_cell, float scale);

/* Round the points of `within` whose size is above the threshold, or is not a number. */
SiltRect sheet_box(const SiltHost *host, const SiltField *sheet, SiltRect within, float threshold);
/* [serial] The largest size there; not finite if any value is not. */
float sheet_largest(const SiltHost *host, const SiltField *sheet, SiltRect within);
/* Zeroes the points of `within` that are not in `kept`, and touches no memory that is 0 already. */
void sheet_clear(const SiltField *sheet, SiltRect within, SiltRect kept);

/* The largest size among some floats, as its bits: these sort as sizes do, with NaN last. */
WIDE_DECLARE(int32_t, largest_bits, (const float *values, int count));

#endif
