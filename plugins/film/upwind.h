/* Carries a concentration across the edges of one piece: upwind, with limited slopes. It makes no
 * new extremes, and what one cell gives the next one gets. */
#ifndef FILM_UPWIND_H
#define FILM_UPWIND_H

#include "common/layers_wide.h"
#include "film/flow.h"

enum {
    PATCH_SIDE = 8, /* columns kept on each side of the piece, of which two matter */
    PATCH_STRIDE = PIECE + 2 * PATCH_SIDE,
    PATCH_ORIGIN = 3 * PATCH_STRIDE + PATCH_SIDE,
    PATCH_FLOATS = (BLOCK + 6) * PATCH_STRIDE,
};

/* A value for each cell in and round a piece. */
typedef struct Patch {
    _Alignas(64) float values[PATCH_FLOATS];
} Patch;

typedef struct Upwind {
    SiltRect piece;
    ptrdiff_t stride;
    Patch reach[2]; /* how much of a cell's slope its outflow sees, along each axis */
    Patch concentration, slope;
    Patch at_edge[2]; /* the concentration of what crosses the right and lower edges */
} Upwind;

/* Visits the piece, its side columns, and `rows` above and below. `own` is the offset into a patch
 * and `at` that into a plane. */
#define EACH_ROUND_PIECE(upwind, rows, own, at)                                                    \
    for (ptrdiff_t row = -(rows); row < (upwind)->piece.height + (rows); row++)                    \
        for (ptrdiff_t column = -PATCH_SIDE, (own) = PATCH_ORIGIN + row * PATCH_STRIDE + column,   \
                       (at) = ((upwind)->piece.y + row) * (upwind)->stride + (upwind)->piece.x +   \
                              column;                                                              \
             column < (upwind)->piece.width + PATCH_SIDE;                                          \
             column += FLOAT_LANES, (own) += FLOAT_LANES, (at) += FLOAT_LANES)

/* The lanes, in that loop, that are within two cells of the piece. */
WIDE_INLINE Ints lanes_near(const Upwind *upwind, ptrdiff_t column) {
    return lanes_below(upwind->piece.width + 2 - (int)column) & ~lanes_below(-2 - (int)column);
}

WIDE_INLINE ptrdiff_t patch_offset(const Upwind *upwind, ptrdiff_t x, int y) {
    return PATCH_ORIGIN + (ptrdiff_t)(y - upwind->piece.y) * PATCH_STRIDE + x - upwind->piece.x;
}

WIDE_INLINE Floats patch_load(const Patch *patch, ptrdiff_t own) {
    return floats_load(patch->values + own);
}

/* The more of a cell leaves, the nearer its outflow is to its mean. Beside dry paper it is that. */
WIDE_INLINE void upwind_weigh(Upwind *upwind, const Flow *flow) {
    const Floats zero = {0};
    const ptrdiff_t steps[2] = {1, flow->stride};
    EACH_ROUND_PIECE(upwind, 1, own, at) {
        Floats out = zero;
        for (int axis = 0; axis < 2; axis++)
            out += floats_max(floats_load(flow->moved[axis] + at), zero) -
                   floats_min(floats_load(flow->moved[axis] + at - steps[axis]), zero);
        Floats before = floats_load(flow->before + at);
        Floats reach = floats_where(out < before, (1 - out / before) * 0.5F);
        for (int axis = 0; axis < 2; axis++) {
            Ints wet = (floats_load(flow->before + at - steps[axis]) > 0) &
                       (floats_load(flow->before + at + steps[axis]) > 0);
            floats_store(upwind->reach[axis].values + own, floats_where(wet, reach));
        }
    }
}

/* The monotonised central limiter. */
WIDE_INLINE Floats limited_slope(Floats behind, Floats ahead) {
    Floats central = (behind + ahead) * 0.5F;
    Floats most = floats_min(floats_abs(behind), floats_abs(ahead)) * 2;
    return floats_where(behind * ahead > 0, floats_clamp(central, -most, most));
}

/* From `concentration` to `at_edge`. */
WIDE_INLINE void upwind_edges(Upwind *upwind, const Flow *flow) {
    const Patch *level = &upwind->concentration;
    for (int axis = 0; axis < 2; axis++) {
        ptrdiff_t next = axis ? PATCH_STRIDE : 1;
        EACH_ROUND_PIECE(upwind, axis, own, at) {
            Floats here = patch_load(level, own);
            Floats slope = limited_slope(here - patch_load(level, own - next),
                                         patch_load(level, own + next) - here);
            floats_store(upwind->slope.values + own, slope * patch_load(&upwind->reach[axis], own));
        }
        EACH_ROUND_PIECE(upwind, axis, own, at) {
            Floats forward = patch_load(level, own) + patch_load(&upwind->slope, own);
            Floats back = patch_load(level, own + next) - patch_load(&upwind->slope, own + next);
            floats_store(upwind->at_edge[axis].values + own,
                         floats_select(floats_load(flow->moved[axis] + at) > 0, forward, back));
        }
    }
}

/* What a cell gains by those edges, over what it would if they were all at `base`. */
WIDE_INLINE Floats upwind_gain(const Upwind *upwind, const Flow *flow, ptrdiff_t own, ptrdiff_t at,
                               Floats base) {
    const Patch *across = &upwind->at_edge[0], *down = &upwind->at_edge[1];
    return (floats_load(flow->moved[0] + at - 1) * (patch_load(across, own - 1) - base) -
            floats_load(flow->moved[0] + at) * (patch_load(across, own) - base)) +
           (floats_load(flow->moved[1] + at - flow->stride) *
                (patch_load(down, own - PATCH_STRIDE) - base) -
            floats_load(flow->moved[1] + at) * (patch_load(down, own) - base));
}

/* The lanes in which liquid has crossed any edge. */
WIDE_INLINE Ints lanes_stirred(const Flow *flow, ptrdiff_t at) {
    return (floats_load(flow->moved[0] + at) != 0) | (floats_load(flow->moved[0] + at - 1) != 0) |
           (floats_load(flow->moved[1] + at) != 0) |
           (floats_load(flow->moved[1] + at - flow->stride) != 0);
}

WIDE_INLINE bool piece_is_stirred(const Flow *flow, SiltRect piece) {
    EACH_VECTOR (piece, flow->stride, x, y, at)
        if (any_lane(lanes_stirred(flow, at) & lanes_within(piece, x))) return true;
    return false;
}

#endif
