/* Lists of cells. A kernel gathers the few cells that need a closer look, and then goes through
 * them in one loop, which costs far less than a loop for each mask whose length nothing can
 * foresee. */
#ifndef SILT_SDK_SIMD_CELL_LISTS_H
#define SILT_SDK_SIMD_CELL_LISTS_H

#include "silt/sdk/simd/masks.h"

/* A cell's y, above its x. */
typedef uint32_t PackedCell;

typedef struct CellList {
    PackedCell *items;
    size_t count;
} CellList;

/* Masks that have cells in them, on their way to a list. */
typedef struct RowMask {
    Mask mask;
    PackedCell first;
} RowMask;

typedef struct RowMasks {
    RowMask *items;
    size_t count;
} RowMasks;

enum {
    PACKED_SHIFT = 16,
    /* Scratch for each column, for a list that may take every cell of a band. */
    CELL_LIST_PER_COLUMN = SILT_TILE_HEIGHT * sizeof(PackedCell),
    ROW_MASKS_PER_COLUMN = SILT_TILE_HEIGHT * sizeof(RowMask) / LANES,
    CHANGES_PER_COLUMN = SILT_TILE_HEIGHT * sizeof(SiltChange),
};

static inline int packed_x(PackedCell cell) {
    return (int)(cell & UINT16_MAX);
}

static inline int packed_y(PackedCell cell) {
    return (int)(cell >> PACKED_SHIFT);
}

/* How many elements into any cell field it is. */
static inline ptrdiff_t packed_index(PackedCell cell, ptrdiff_t stride) {
    return packed_y(cell) * stride + packed_x(cell);
}

static inline SiltChange packed_change(PackedCell cell, SiltMaterial material) {
    return (SiltChange){(uint16_t)packed_x(cell), (uint16_t)packed_y(cell), material};
}

/* Takes `per_column` bytes for each column of a span from its scratch, with a tile's to spare. */
static inline void *scratch_take(char **scratch, const SiltSpan *span, size_t per_column) {
    void *taken = *scratch;
    *scratch += per_column * (size_t)((span->rect.width + 2 * LANES - 1) / LANES * LANES);
    return taken;
}

/* Adds a mask that starts at (x, y), unless it is clear. */
static inline void row_masks_add(RowMasks *rows, Mask mask, int x, int y) {
    RowMask *next = &rows->items[rows->count];
    next->mask = mask;
    next->first = (PackedCell)y << PACKED_SHIFT | (PackedCell)x;
    rows->count += mask != 0;
}

/* Lists their cells in no useful order, and spoils the masks. Each round takes one cell from
 * every mask that has any left, so there is no branch to guess but the end of a round. */
static inline CellList row_masks_spill(RowMasks rows, PackedCell *room) {
    PackedCell *next = room;
    for (RowMask *end = rows.items + rows.count, *kept; end > rows.items; end = kept) {
        kept = rows.items;
        for (const RowMask *row = kept; row < end; row++) {
            Mask mask = row->mask;
            PackedCell first = row->first;
            *next++ = first + (PackedCell)mask_take(&mask);
            kept->mask = mask;
            kept->first = first;
            kept += mask != 0;
        }
    }
    return (CellList){room, (size_t)(next - room)};
}

/* Lists them as they were added, from left to right. It writes four at a time, wanted or not. */
static inline CellList row_masks_list(RowMasks rows, PackedCell *room) {
    PackedCell *end = room;
    for (const RowMask *row = rows.items; row < rows.items + rows.count; row++) {
        Mask mask = row->mask;
        PackedCell first = row->first, *next = end;
        end += __builtin_popcountll(mask);
        do {
#pragma GCC unroll 4
            for (int i = 0; i < 4; i++, mask &= mask - 1)
                *next++ = first + (PackedCell)__builtin_ctzll(mask | (Mask)1 << (LANES - 1));
        } while (mask);
    }
    return (CellList){room, (size_t)(end - room)};
}

#endif
