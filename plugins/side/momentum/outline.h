/* What lies in a tile, as a mask for each row; and whether it is scattered. In a cloud nothing is
 * there to hit, and in a thicket nothing gets far, so momentum would add nothing to either. */
#ifndef MOMENTUM_OUTLINE_H
#define MOMENTUM_OUTLINE_H

#include "kernel.h"

enum {
    FEWEST_SPECKLED = 12, /* columns of a tile that have a lone cell in them */
    FEWEST_CORNERS = 128, /* of gas, in a cloud too thick to have many lone cells */
    SHORTEST_BULK = 16,   /* cells in a row that are something to land on */
};

/* With the row above the tile and the one below it. */
typedef Mask MaskRows[SILT_TILE_HEIGHT + 2];

typedef struct Outline {
    MaskRows gas, fixed;
    Mask loose[SILT_TILE_HEIGHT], movers[SILT_TILE_HEIGHT];
    Mask any_fixed, any_loose, any_movers, any_falling, any_standing, any_pushed;
} Outline;

WIDE_INLINE void read_outline(const Momentum *momentum, SiltRect rect, Outline *outline) {
    const SiltHost *host = momentum->host;
    const bool moving = host->in_use(host, momentum->velocity_x, rect) ||
                        host->in_use(host, momentum->velocity_y, rect);
    Chunk chunk = chunk_at(momentum, rect.x, rect.y - 1);
    Mask loose[SILT_TILE_HEIGHT + 2];
    for (int row = 0; row < rect.height + 2; row++) {
        ptrdiff_t at = chunk.at + row * momentum->stride;
        Bytes classes = classes_at(momentum, at);
        outline->gas[row] = chunk.lanes & bytes_bit(classes, SORT_GAS);
        loose[row] = chunk.lanes & loose_cells(momentum, classes, at);
        outline->fixed[row] = chunk.lanes & ~outline->gas[row] & ~loose[row];
    }
    outline->any_fixed = outline->any_loose = outline->any_movers = 0;
    outline->any_falling = outline->any_standing = outline->any_pushed = 0;
    for (int row = 0; row < rect.height; row++) {
        ptrdiff_t at = chunk.at + (row + 1) * momentum->stride;
        Bytes motion = motion_at(momentum, at);
        if (moving) {
            fetch_below(floats_of(momentum->velocity_x) + at, momentum->stride, sizeof(float));
            fetch_below(floats_of(momentum->velocity_y) + at, momentum->stride, sizeof(float));
        }
        Mask movers = bytes_equal(motion, bytes_splat(DRIVEN)), aloft = falling_cellularly(motion);
        if (moving && ~movers) {
            Mask pushed =
                ~movers & (nonzero(momentum->velocity_x, at) | nonzero(momentum->velocity_y, at));
            outline->any_pushed |= pushed & chunk.lanes;
            movers |= pushed;
        }
        outline->any_fixed |= outline->fixed[row + 1];
        outline->any_loose |= outline->loose[row] = loose[row + 1];
        outline->any_movers |= outline->movers[row] = movers & chunk.lanes;
        outline->any_falling |= loose[row + 1] & (outline->gas[row + 2] | aloft);
        outline->any_standing |= loose[row + 1] & ~aloft;
    }
}

/* The cells of a slanting line are not lone. */
WIDE_INLINE bool is_speckled(const Mask *rows, SiltRect rect) {
    Mask columns = 0;
    for (int row = 0; row < rect.height; row++) {
        Mask above = rows[row], own = rows[row + 1], below = rows[row + 2];
        columns |= (own ^ above) & (own ^ below) & (own ^ own << 1) & (own ^ own >> 1) &
                   ((own ^ above << 1) | (own ^ below >> 1)) &
                   ((own ^ above >> 1) | (own ^ below << 1));
    }
    return __builtin_popcountll(columns & mask_first(rect.width - 1) & ~(Mask)1) >= FEWEST_SPECKLED;
}

/* Specks of solid, with air between. */
WIDE_INLINE bool is_thicket(const Outline *outline, SiltRect rect) {
    int gas = 0;
    for (int row = 1; row <= rect.height; row++) gas += __builtin_popcountll(outline->gas[row]);
    return 4 * gas >= rect.width * rect.height && is_speckled(outline->fixed, rect);
}

WIDE_INLINE int count_corners(const Outline *outline, SiltRect rect) {
    int corners = 0;
    for (const Mask *gas = outline->gas + 1; gas <= outline->gas + rect.height; gas++)
        corners += __builtin_popcountll((gas[0] ^ gas[-1]) & (gas[0] ^ gas[0] << 1));
    return corners;
}

WIDE_INLINE bool is_finely_divided(const Outline *outline, SiltRect rect) {
    return count_corners(outline, rect) >= FEWEST_CORNERS || is_speckled(outline->gas, rect);
}

WIDE_INLINE bool is_misty(const Outline *outline, SiltRect rect) {
    int corners = count_corners(outline, rect), loose = 0;
    for (int row = 0; row < rect.height; row++) loose += __builtin_popcountll(outline->loose[row]);
    return corners >= FEWEST_CORNERS / 2 || (corners >= FEWEST_CORNERS / 8 && 3 * corners >= loose);
}

/* Whether the tile, or what is one step's fall below it, has the top of a solid, a pool or a heap.
 */
WIDE_INLINE bool has_landing(const Momentum *momentum, SiltRect rect) {
    Chunk chunk = chunk_at(momentum, rect.x, rect.y - 1);
    Mask loose_above = 0, fixed_above = MASK_ALL;
    for (int row = -1; row < rect.height + LANDING_ROWS; row++, chunk.at += momentum->stride) {
        Bytes classes = classes_at(momentum, chunk.at);
        Mask loose = chunk.lanes & loose_cells(momentum, classes, chunk.at),
             fixed = chunk.lanes & ~bytes_bit(classes, SORT_GAS) & ~loose;
        loose &= ~falling_cellularly(motion_at(momentum, chunk.at));
        Mask bulk = loose & loose_above;
        for (int by = 1; by < SHORTEST_BULK; by *= 2) bulk &= bulk >> by;
        if (bulk || fixed & ~fixed_above) return true;
        loose_above = loose;
        fixed_above = fixed;
    }
    return false;
}

/* TILE_SCATTERED, TILE_ALOFT or neither. A cloud is loose specks that fall straight down. */
WIDE_INLINE unsigned scatter_of(const Momentum *momentum, const Outline *outline, SiltRect rect) {
    if (momentum->gravity->value == 0) return 0;
    if (outline->any_fixed && is_thicket(outline, rect)) return TILE_SCATTERED;
    if (outline->any_movers || !outline->any_falling || has_landing(momentum, rect)) return 0;
    return !outline->any_standing || is_finely_divided(outline, rect) ? TILE_SCATTERED : TILE_ALOFT;
}

#endif
