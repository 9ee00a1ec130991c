/* Lists of cells. A kernel gathers the few cells that need a closer look, and then goes through
 * them in one loop, which costs far less than a loop for each mask whose length nothing can
 * foresee. */
#ifndef COMMON_SPOTS_H
#define COMMON_SPOTS_H

#include "common/masks.h"

/* A cell's y, above its x. */
typedef uint32_t Spot;

typedef struct Spots {
    Spot *items;
    size_t count;
} Spots;

enum {
    SPOT_SHIFT = 16,
    /* Scratch for each column, for a list that may take every cell of a band. */
    SPOTS_PER_COLUMN = SILT_TILE_HEIGHT * sizeof(Spot),
    CHANGES_PER_COLUMN = SILT_TILE_HEIGHT * sizeof(SiltChange),
};

static inline int spot_x(Spot spot) {
    return (int)(spot & UINT16_MAX);
}

static inline int spot_y(Spot spot) {
    return (int)(spot >> SPOT_SHIFT);
}

/* How many elements into any cell field it is. */
static inline ptrdiff_t spot_index(Spot spot, ptrdiff_t stride) {
    return spot_y(spot) * stride + spot_x(spot);
}

static inline SiltChange spot_change(Spot spot, SiltMaterial material) {
    return (SiltChange){(uint16_t)spot_x(spot), (uint16_t)spot_y(spot), material};
}

/* Takes `per_column` bytes for each column of a span from its scratch, with a tile's to spare. */
static inline void *scratch_take(char **scratch, const SiltSpan *span, size_t per_column) {
    void *taken = *scratch;
    *scratch += per_column * (size_t)((span->rect.width + 2 * LANES - 1) / LANES * LANES);
    return taken;
}

/* Adds the cells of a mask that starts at (x, y). It writes four at a time, wanted or not. */
static inline __attribute__((always_inline)) void spots_add(Spots *spots, Mask mask, int x, int y) {
    Spot first = (Spot)y << SPOT_SHIFT | (Spot)x, *next = spots->items + spots->count;
    spots->count += (size_t)__builtin_popcountll(mask);
    do {
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++, mask &= mask - 1)
            *next++ = first + (Spot)__builtin_ctzll(mask | (Mask)1 << (LANES - 1));
    } while (mask);
}

#endif
