/* Carries a concentration across the edges of one piece: upwind, with limited slopes. It makes no
 * new extremes, and what one cell gives the next one gets. */
#ifndef SILT_SDK_PAPER_UPWIND_H
#define SILT_SDK_PAPER_UPWIND_H

#include "silt/sdk/paper/flow.h"
#include "silt/sdk/paper/layers_simd.h"
#include "silt/sdk/solvers/slopes.h"

enum {
    PADDED_SIDE = 8, /* columns kept on each side of the piece, of which two matter */
    PADDED_STRIDE = PIECE + 2 * PADDED_SIDE,
    PADDED_ORIGIN = 3 * PADDED_STRIDE + PADDED_SIDE,
    PADDED_FLOATS = (BLOCK + 6) * PADDED_STRIDE,
};

/* A value for each cell in and round a piece. */
typedef struct Padded {
    _Alignas(64) float values[PADDED_FLOATS];
} Padded;

typedef struct Upwind {
    SiltRect piece;
    ptrdiff_t stride;
    Padded reach[2]; /* how much of a cell's slope its outflow sees, along each axis */
    Padded concentration, slope;
    Padded at_edge[2]; /* the concentration of what crosses the right and lower edges */
} Upwind;

/* Visits the piece, its side columns, and `rows` above and below. `own` is the offset into an apron
 * and `at` that into a plane. */
#define EACH_ROUND_PIECE(upwind, rows, own, at)                                                    \
    for (ptrdiff_t row = -(rows); row < (upwind)->piece.height + (rows); row++)                    \
        for (ptrdiff_t                                                                             \
                 column = -PADDED_SIDE,                                                            \
                 (own) = PADDED_ORIGIN + row * PADDED_STRIDE + column,                             \
                 (at) = ((upwind)->piece.y + row) * (upwind)->stride + (upwind)->piece.x + column; \
             column < (upwind)->piece.width + PADDED_SIDE;                                         \
             column += FLOAT_LANES, (own) += FLOAT_LANES, (at) += FLOAT_LANES)

/* The lanes, in that loop, that are within two cells of the piece. */
WIDE_INLINE Ints lanes_near(const Upwind *upwind, ptrdiff_t column) {
    return lanes_below(upwind->piece.width + 2 - (int)column) & ~lanes_below(-2 - (int)column);
}

WIDE_INLINE ptrdiff_t padded_offset(const Upwind *upwind, ptrdiff_t x, int y) {
    return PADDED_ORIGIN + (ptrdiff_t)(y - upwind->piece.y) * PADDED_STRIDE + x - upwind->piece.x;
}

WIDE_INLINE Floats padded_load(const Padded *padded, ptrdiff_t own) {
    return floats_load(padded->values + own);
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

/* From `concentration` to `at_edge`. */
WIDE_INLINE void upwind_edges(Upwind *upwind, const Flow *flow) {
    const Padded *level = &upwind->concentration;
    for (int axis = 0; axis < 2; axis++) {
        ptrdiff_t next = axis ? PADDED_STRIDE : 1;
        EACH_ROUND_PIECE(upwind, axis, own, at) {
            Floats here = padded_load(level, own);
            Floats slope = limited_slope(here - padded_load(level, own - next),
                                         padded_load(level, own + next) - here);
            floats_store(upwind->slope.values + own,
                         slope * padded_load(&upwind->reach[axis], own));
        }
        EACH_ROUND_PIECE(upwind, axis, own, at) {
            Floats forward = padded_load(level, own) + padded_load(&upwind->slope, own);
            Floats back = padded_load(level, own + next) - padded_load(&upwind->slope, own + next);
            floats_store(upwind->at_edge[axis].values + own,
                         floats_select(floats_load(flow->moved[axis] + at) > 0, forward, back));
        }
    }
}

/* What a cell gains by those edges, over what it would if they were all at `base`. */
WIDE_INLINE Floats upwind_gain(const Upwind *upwind, const Flow *flow, ptrdiff_t own, ptrdiff_t at,
                               Floats base) {
    const Padded *across = &upwind->at_edge[0], *down = &upwind->at_edge[1];
    return (floats_load(flow->moved[0] + at - 1) * (padded_load(across, own - 1) - base) -
            floats_load(flow->moved[0] + at) * (padded_load(across, own) - base)) +
           (floats_load(flow->moved[1] + at - flow->stride) *
                (padded_load(down, own - PADDED_STRIDE) - base) -
            floats_load(flow->moved[1] + at) * (padded_load(down, own) - base));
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
