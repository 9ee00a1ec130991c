/* For the kernels that drive a flow. */
#ifndef SILT_SDK_PAPER_FLOW_SIMD_H
#define SILT_SDK_PAPER_FLOW_SIMD_H

#include "silt/sdk/paper/flow.h"
#include "silt/sdk/paper/layers_simd.h"

WIDE_INLINE void store_fluxes(const Flow *flow, SiltRect run, ptrdiff_t x, ptrdiff_t at,
                              Floats right, Floats lower) {
    Ints inside = lanes_within(run, x);
    floats_store(flow->flux[0] + at, floats_where(inside, right));
    floats_store(flow->flux[1] + at, floats_where(inside, lower));
    if (any_lane(inside & ((right != 0) | (lower != 0))))
        flow->marks[block_at(flow, (int)x, run.y)] |= MOVING;
}

#endif
