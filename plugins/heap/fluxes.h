/* What the heap's kernels share. */
#ifndef HEAP_FLUXES_H
#define HEAP_FLUXES_H

#include "common/layers_wide.h"
#include "heap/heap.h"

WIDE_INLINE void store_fluxes(const Flow *flow, SiltRect run, ptrdiff_t x, ptrdiff_t at,
                              Floats right, Floats lower) {
    Ints inside = lanes_within(run, x);
    floats_store(flow->flux[0] + at, floats_where(inside, right));
    floats_store(flow->flux[1] + at, floats_where(inside, lower));
    if (any_lane(inside & ((right != 0) | (lower != 0))))
        flow->marks[block_at(flow, (int)x, run.y)] |= MOVING;
}

#endif
