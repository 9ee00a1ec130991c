/* Fields that count a cell's ticks down; 0 means that it is not counting. */
#ifndef SILT_SDK_SIMD_COUNTDOWN_H
#define SILT_SDK_SIMD_COUNTDOWN_H

#include "silt/sdk/simd/masks.h"

enum { LONGEST_COUNTDOWN = UINT16_MAX };

typedef struct Countdown {
    uint16_t least, choices;
} Countdown;

static inline Countdown countdown_compile(const SiltValue *range) {
    double spread = range->upper > range->number ? range->upper - range->number : 0;
    return (Countdown){(uint16_t)range->number, (uint16_t)(spread + 1)};
}

/* A count that has had its first tick taken off. It goes by the low bits of the dice. */
static inline uint16_t countdown_start(Countdown countdown, uint64_t dice) {
    unsigned count = countdown.least + (unsigned)((dice & UINT32_MAX) * countdown.choices >> 32);
    return (uint16_t)(count ? count - 1 : 0);
}

#endif
