/* Vector helpers for the motion plugin's *.wide.c files. */
#ifndef MOTION_KERNEL_H
#define MOTION_KERNEL_H

#include "common/wide.h"
#include "motion/motion.h"

/* Where the first cells are denser than the second, given the ranks of both. */
WIDE_INLINE Mask denser(const Motion *motion, Bytes first_ranks, Cells first, Bytes second_ranks,
                        Cells second) {
    if (__builtin_expect(!motion->too_many_ranks, 1))
        return bytes_greater(first_ranks, second_ranks);
    Mask mask = 0;
    for (int i = 0; i < LANES; i++)
        mask |= (Mask)(motion->densities[first.material[i]] > motion->densities[second.material[i]])
                << i;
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

WIDE_INLINE Mask airborne(Bytes state) {
    return bytes_overlap(state, bytes_splat(AMOUNT)) & ~bytes_bit(state, BIT_GROUNDED);
}

#endif
