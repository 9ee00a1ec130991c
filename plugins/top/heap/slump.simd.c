/* Grains run down any slope that is steeper than their angle of repose, by what it is too steep. */
#include "heap.h"
#include "silt/sdk/paper/flow_simd.h"

/* Of the excess, in a step. Above 1/4 a cell would overshoot. */
static const float share_a_step = 0.22F;
/* A slope that is within this of its repose holds, or a heap would never quite come to rest. */
static const float holding_ratio = 0.99F;

void WIDE(assess_grains)(const Flow *flow, SiltRect run, bool afresh) {
    const Heap *heap = flow->owner;
    EACH_VECTOR (run, flow->stride, x, y, at) {
        Ints open = lanes_within(run, x) & ~lanes_blocked(flow->layers, at);
        Floats steepest = layer_mean(&flow->layers->layer[LAYER_GRAINS], heap->steepest_mm, at);
        floats_store(flow->resistance + at, floats_where(open, steepest));
        for (int i = 0; afresh && i < OWN_PLANES; i++) floats_store(flow->own[i] + at, (Floats){0});
    }
}

/* The rise from one side of a cell to the other. A wall counts as level. */
WIDE_INLINE Floats rise_across(const float *height, const float *steepest, ptrdiff_t side) {
    Floats own = floats_load(height);
    return floats_select(floats_load(steepest + side) > 0, floats_load(height + side), own) -
           floats_select(floats_load(steepest - side) > 0, floats_load(height - side), own);
}

/* It is the whole slope that gives way, not its part along one axis, so heaps are cones. */
WIDE_INLINE Floats slide(const float *height, const float *steepest, ptrdiff_t next,
                         ptrdiff_t side) {
    Floats fall = floats_load(height) - floats_load(height + next);
    if (!any_lane(fall != 0)) return (Floats){0};
    Floats across =
        (rise_across(height, steepest, side) + rise_across(height + next, steepest + next, side)) *
        0.25F;
    Floats here = floats_load(steepest), there = floats_load(steepest + next);
    Floats ratio =
        floats_select(fall > 0, here, there) / floats_sqrt(fall * fall + across * across);
    Ints slides = (ratio < holding_ratio) & (floats_min(here, there) > 0) &
                  (floats_abs(fall) > floats_abs(across) * (1 - holding_ratio));
    return floats_where(slides, fall * (1 - ratio) * share_a_step);
}

void WIDE(slump_run)(const Flow *flow, SiltRect run) {
    const Flow own = *flow;
    EACH_VECTOR (run, own.stride, x, y, at)
        store_fluxes(&own, run, x, at, slide(own.total + at, own.resistance + at, 1, own.stride),
                     slide(own.total + at, own.resistance + at, own.stride, 1));
}
