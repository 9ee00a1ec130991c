/* Sets of 64 cells in a row, a bit for each, with the leftmost cell in the lowest bit. */
#ifndef SILT_SDK_SIMD_MASKS_H
#define SILT_SDK_SIMD_MASKS_H

#include "silt/plugin.h"

typedef uint64_t Mask;

enum { LANES = SILT_TILE_WIDTH };

#define MASK_ALL (~(Mask)0)

/* The first `count` cells, for any count. */
static inline Mask mask_first(int count) {
    return count >= LANES ? MASK_ALL : count <= 0 ? 0 : ((Mask)1 << count) - 1;
}

/* Removes the leftmost cell from a mask that has one, and returns its place. */
static inline int mask_take(Mask *mask) {
    int lane = __builtin_ctzll(*mask);
    *mask &= *mask - 1;
    return lane;
}

/* For each cell of row[0], the bit of the cell `by` to its right; 0 < by < 64. */
static inline Mask mask_right(const Mask *row, int by) {
    return row[0] >> by | row[1] << (LANES - by);
}

static inline Mask mask_left(const Mask *row, int by) {
    return row[0] << by | row[-1] >> (LANES - by);
}

enum { ODDS_DIGITS = 8, ODDS_CERTAIN = 1 << ODDS_DIGITS };

/* A mask in which each bit is set with a chance of odds / 256. It uses the draws from
 * serial * ODDS_DIGITS on, and fewer the rounder the odds are. */
static inline Mask mask_chance(uint64_t key, int x, int y, unsigned serial, unsigned odds) {
    if (odds == 0 || odds >= ODDS_CERTAIN) return odds ? MASK_ALL : 0;
    Mask mask = 0;
    for (unsigned digit = (unsigned)__builtin_ctz(odds); digit < ODDS_DIGITS; digit++) {
        Mask coin = silt_random(key, x, y, serial * ODDS_DIGITS + digit);
        mask = odds >> digit & 1 ? mask | coin : mask & coin;
    }
    return mask;
}

#endif
