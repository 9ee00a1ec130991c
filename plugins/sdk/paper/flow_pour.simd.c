/* Moves a layer's total by the fluxes of one step. */
#include "silt/sdk/paper/flow.h"
#include "silt/sdk/paper/layers_simd.h"

/* The head leads the total by this much of a step. */
static const float lead = 0.15F;

uint8_t WIDE(block_has_any)(const Flow *flow, SiltRect block) {
    EACH_VECTOR (block, flow->stride, x, y, at)
        if (any_lane(lanes_within(block, x) & (floats_load(flow->total + at) > 0))) return READY;
    return 0;
}

void WIDE(restart_run)(const Flow *flow, SiltRect run) {
    const Flow own = *flow;
    EACH_VECTOR (run, own.stride, x, y, at) {
        Floats total = floats_load(own.total + at);
        floats_store(own.before + at, total);
        floats_store(own.left + at, total);
        floats_store(own.moved[0] + at, (Floats){0});
        floats_store(own.moved[1] + at, (Floats){0});
    }
}

WIDE_INLINE Floats positive(Floats floats) {
    return floats_max(floats, (Floats){0});
}

/* No cell gives more than it has. */
void WIDE(ration_run)(const Flow *flow, SiltRect run) {
    const ptrdiff_t stride = flow->stride;
    const float *across = flow->flux[0], *down = flow->flux[1], *left = flow->left;
    const float to_mm = flow->flux_to_mm, residue = flow->residue;
    const float *total = flow->total;
    float *afforded = flow->spare;
    EACH_VECTOR (run, stride, x, y, at) {
        Floats out =
            (positive(floats_load(across + at)) + positive(-floats_load(across + at - 1))) +
            (positive(floats_load(down + at)) + positive(-floats_load(down + at - stride)));
        Floats has =
                   floats_min(floats_load(left + at), positive(floats_load(total + at) - residue)),
               share = floats_splat(to_mm);
        Ints short_of = out * to_mm > has;
        if (any_lane(short_of)) share = floats_select(short_of, has / out, share);
        floats_store(afforded + at, share);
    }
}

WIDE_INLINE Floats crossing(const float *flux, const float *afforded, ptrdiff_t at,
                            ptrdiff_t next) {
    Floats rate = floats_load(flux + at);
    Floats mm = rate * floats_select(rate > 0, floats_load(afforded + at),
                                     floats_load(afforded + at + next));
    return floats_where(rate != 0, mm);
}

void WIDE(pour_run)(const Flow *flow, SiltRect run) {
    const Flow own = *flow;
    Findings *findings = &flow->findings[run.y / BLOCK];
    Ints overdue = {0};
    EACH_VECTOR (run, own.stride, x, y, at) {
        Floats east = crossing(own.flux[0], own.spare, at, 1);
        Floats west = crossing(own.flux[0], own.spare, at - 1, 1);
        Floats south = crossing(own.flux[1], own.spare, at, own.stride);
        Floats north = crossing(own.flux[1], own.spare, at - own.stride, own.stride);
        Ints inside = lanes_within(run, x);
        Floats gain = (west - east) + (north - south);
        Floats depth = floats_where(inside, positive(floats_load(own.total + at) + gain));
        Floats given = (positive(east) + positive(-west)) + (positive(south) + positive(-north));
        Floats left = floats_min(depth, positive(floats_load(own.left + at) - given));
        floats_store(own.total + at, depth);
        if (own.head) floats_store(own.head + at, depth + gain * lead);
        floats_store(own.left + at, left);
        floats_store(own.moved[0] + at, floats_load(own.moved[0] + at) + east);
        floats_store(own.moved[1] + at, floats_load(own.moved[1] + at) + south);
        overdue |= (depth > own.thinnest) & (left + left < depth);
    }
    findings->overdue |= any_lane(overdue);
}
