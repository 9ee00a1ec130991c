/* Vector helpers for the motion plugin's *.simd.c files. */
#ifndef MOTION_KERNEL_H
#define MOTION_KERNEL_H

#include "motion.h"
#include "silt/sdk/simd/slices.h"

/* A row of cells, with their ranks in memory. */
typedef struct Ranked {
    const uint8_t *ranks;
    Cells cells;
} Ranked;

WIDE_INLINE Ranked ranked_plus(Ranked row, ptrdiff_t offset) {
    return (Ranked){row.ranks + offset, cells_plus(row.cells, offset)};
}

static __attribute__((noinline, unused)) SliceBits
denser_each(const Motion *motion, const SiltMaterial *first, const SiltMaterial *second) {
    Mask bits = 0;
    for (int i = 0; i < SLICE_LANES; i++)
        bits |= (Mask)(motion->densities[first[i]] > motion->densities[second[i]]) << i;
    return (SliceBits)bits;
}

/* Where a slice of the first row is denser than one of the second. `ranked` is !too_many_ranks; a
 * loop that is compiled for each has no call in the usual case, and so keeps its registers. */
WIDE_INLINE Flags denser(const Motion *motion, bool ranked, Ranked first, Ranked second,
                         size_t at) {
    if (ranked) return slice_above(slice_load(first.ranks + at), slice_load(second.ranks + at));
    return flags_from(denser_each(motion, first.cells.material + at, second.cells.material + at));
}

/* The same for 64 cells, from nothing. */
WIDE_INLINE Mask cells_denser(const Motion *motion, Cells first, Cells second) {
    uint8_t ranks[2][LANES];
    bytes_lookup_row(&motion->ranks, first, 1, ranks[0]);
    bytes_lookup_row(&motion->ranks, second, 1, ranks[1]);
    Mask mask = 0;
    for (size_t at = 0; at < LANES; at += SLICE_LANES)
        mask |= (Mask)flags_bits(denser(motion, !motion->too_many_ranks, (Ranked){ranks[0], first},
                                        (Ranked){ranks[1], second}, at))
                << at;
    return mask;
}

/* The cells of a class that most worlds lack. */
WIDE_INLINE Mask rare_class(const Motion *motion, Bytes classes, int bit) {
    return motion->present >> bit & 1 ? bytes_bit(classes, bit) : 0;
}

/* The bits of the cells `by` away to one side: 1 is right and -1 left. */
WIDE_INLINE Masks beside(const Mask *row, int side, int by) {
    return side > 0 ? masks_right(row, by) : masks_left(row, by);
}

/* Doubling drops the heading, and makes GROUNDED the sign. */
WIDE_INLINE Flags airborne(Slice state) {
    return slice_above(state + state, slice_splat(0));
}

WIDE_INLINE Mask cells_airborne(const uint8_t *states) {
    Mask mask = 0;
    for (size_t at = 0; at < LANES; at += SLICE_LANES)
        mask |= (Mask)flags_bits(airborne(slice_load(states + at))) << at;
    return mask;
}

#endif
