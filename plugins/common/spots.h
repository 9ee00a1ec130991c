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

/* Masks that have cells in them, on their way to a list. */
typedef struct Bunch {
    Mask mask;
    Spot first;
} Bunch;

typedef struct Bunches {
    Bunch *items;
    size_t count;
} Bunches;

enum {
    SPOT_SHIFT = 16,
    /* Scratch for each column, for a list that may take every cell of a band. */
    SPOTS_PER_COLUMN = SILT_TILE_HEIGHT * sizeof(Spot),
    BUNCHES_PER_COLUMN = SILT_TILE_HEIGHT * sizeof(Bunch) / LANES,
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

/* Adds a mask that starts at (x, y), unless it is clear. */
static inline void bunches_add(Bunches *bunches, Mask mask, int x, int y) {
    Bunch *next = &bunches->items[bunches->count];
    next->mask = mask;
    next->first = (Spot)y << SPOT_SHIFT | (Spot)x;
    bunches->count += mask != 0;
}

/* Lists their cells in no useful order, and spoils the bunches. Each round takes one cell from
 * every bunch that has any left, so there is no branch to guess but the end of a round. */
static inline Spots bunches_spill(Bunches bunches, Spot *room) {
    Spot *next = room;
    for (Bunch *end = bunches.items + bunches.count, *kept; end > bunches.items; end = kept) {
        kept = bunches.items;
        for (const Bunch *bunch = kept; bunch < end; bunch++) {
            Mask mask = bunch->mask;
            Spot first = bunch->first;
            *next++ = first + (Spot)mask_take(&mask);
            kept->mask = mask;
            kept->first = first;
            kept += mask != 0;
        }
    }
    return (Spots){room, (size_t)(next - room)};
}

/* Lists them as they were added, from left to right. It writes four at a time, wanted or not. */
static inline Spots bunches_list(Bunches bunches, Spot *room) {
    Spot *end = room;
    for (const Bunch *bunch = bunches.items; bunch < bunches.items + bunches.count; bunch++) {
        Mask mask = bunch->mask;
        Spot first = bunch->first, *next = end;
        end += __builtin_popcountll(mask);
        do {
#pragma GCC unroll 4
            for (int i = 0; i < 4; i++, mask &= mask - 1)
                *next++ = first + (Spot)__builtin_ctzll(mask | (Mask)1 << (LANES - 1));
        } while (mask);
    }
    return (Spots){room, (size_t)(end - room)};
}

#endif
