/* Fields that count a cell's ticks down; 0 means that it is not counting. */
#ifndef COMMON_COUNTDOWN_H
#define COMMON_COUNTDOWN_H

#include "common/masks.h"

enum { LONGEST_COUNTDOWN = UINT16_MAX };

/* A whole number within a SILT_RANGE. */
static inline uint16_t countdown_start(const SiltValue *range, uint64_t dice) {
    double spread = range->upper > range->number ? range->upper - range->number : 0;
    return (uint16_t)(range->number + (spread + 1) * silt_uniform(dice));
}

/* Takes `frames` from each of 64 counts, stopping at 0. */
static inline void countdown_advance(uint16_t *counts, uint16_t frames) {
    for (int i = 0; i < LANES; i++)
        counts[i] = (uint16_t)(counts[i] - (counts[i] < frames ? counts[i] : frames));
}

/* A product that may have been left out, and is then `empty`. */
static inline SiltMaterial product_or_empty(const SiltValue *product, uint64_t dice) {
    return product->count ? silt_pick(product, dice)->material : SILT_EMPTY;
}

#endif
