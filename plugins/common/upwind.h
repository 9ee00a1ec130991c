/* Carries a concentration across the edges of one piece: upwind, with limited slopes. It makes no
 * new extremes, and what one cell gives the next one gets. */
#ifndef COMMON_UPWIND_H
#define COMMON_UPWIND_H

#include "common/flow.h"
#include "common/layers_wide.h"
#include "common/slopes.h"

enum {
    APRON_SIDE = 8, /* columns kept on each side of the piece, of which two matter */
    APRON_STRIDE = PIECE + 2 * APRON_SIDE,
    APRON_ORIGIN = 3 * APRON_STRIDE + APRON_SIDE,
    APRON_FLOATS = (BLOCK + 6) * APRON_STRIDE,
};

/* A value for each cell in and round a piece. */
typedef struct Apron {
    _Alignas(64) float values[APRON_FLOATS];
} Apron;

typedef struct Upwind {
    SiltRect piece;
    ptrdiff_t stride;
    Apron reach[2]; /* how much of a cell's slope its outflow sees, along each axis */
    Apron concentration, slope;
    Apron at_edge[2]; /* the concentration of what crosses the right and lower edges */
} Upwind;

/* Visits the piece, its side columns, and `rows` above and below. `own` is the offset into an apron
 * and `at` that into a plane. */
#define EACH_ROUND_PIECE(upwind, rows, own, at)                                                    \
    for (ptrdiff_t row = -(rows); row < (upwind)->piece.height + (rows); row++)                    \
        for (ptrdiff_t column = -APRON_SIDE, (own) = APRON_ORIGIN + row * APRON_STRIDE + column,   \
                       (at) = ((upwind)->piece.y + row) * (upwind)->stride + (upwind)->piece.x +   \
                              column;                                                              \
             column < (upwind)->piece.width + APRON_SIDE;                                          \
             column += FLOAT_LANES, (own) += FLOAT_LANES, (at) += FLOAT_LANES)

/* The lanes, in that loop, that are within two cells of the piece. */
WIDE_INLINE Ints lanes_near(const Upwind *upwind, ptrdiff_t column) {
    return lanes_below(upwind->piece.width + 2 - (int)column) & ~lanes_below(-2 - (int)column);
}

WIDE_INLINE ptrdiff_t apron_offset(const Upwind *upwind, ptrdiff_t x, int y) {
    return APRON_ORIGIN + (ptrdiff_t)(y - upwind->piece.y) * APRON_STRIDE + x - upwind->piece.x;
}

WIDE_INLINE Floats apron_load(const Apron *apron, ptrdiff_t own) {
    return floats_load(apron->values + own);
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
    const Apron *level = &upwind->concentration;
    for (int axis = 0; axis < 2; axis++) {
        ptrdiff_t next = axis ? APRON_STRIDE : 1;
        EACH_ROUND_PIECE(upwind, axis, own, at) {
            Floats here = apron_load(level, own);
            Floats slope = limited_slope(here - apron_load(level, own - next),
                                         apron_load(level, own + next) - here);
            floats_store(upwind->slope.values + own, slope * apron_load(&upwind->reach[axis], own));
        }
        EACH_ROUND_PIECE(upwind, axis, own, at) {
            Floats forward = apron_load(level, own) + apron_load(&upwind->slope, own);
            Floats back = apron_load(level, own + next) - apron_load(&upwind->slope, own + next);
            floats_store(upwind->at_edge[axis].values + own,
                         floats_select(floats_load(flow->moved[axis] + at) > 0, forward, back));
        }
    }
}

/* What a cell gains by those edges, over what it would if they were all at `base`. */
WIDE_INLINE Floats upwind_gain(const Upwind *upwind, const Flow *flow, ptrdiff_t own, ptrdiff_t at,
                               Floats base) {
    const Apron *across = &upwind->at_edge[0], *down = &upwind->at_edge[1];
    return (floats_load(flow->moved[0] + at - 1) * (apron_load(across, own - 1) - base) -
            floats_load(flow->moved[0] + at) * (apron_load(across, own) - base)) +
           (floats_load(flow->moved[1] + at - flow->stride) *
                (apron_load(down, own - APRON_STRIDE) - base) -
            floats_load(flow->moved[1] + at) * (apron_load(down, own) - base));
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
