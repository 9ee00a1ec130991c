/* Carries heat, and each amount that rides the liquid, by what has moved. */
#include "silt/sdk/paper/upwind.h"

/* Less than this is dropped before it can become a denormal, which is slow to work with. */
static const float least_amount = 1e-20F;

WIDE_INLINE Floats soaked_mm(const Flow *flow, ptrdiff_t at) {
    const Layers *layers = flow->layers;
    if (!flow->rider_soaks || !layers->wetness || !layers->paper_holds) return (Floats){0};
    return floats_max(floats_load((const float *)layers->wetness->data + at), (Floats){0}) *
           (float)layers->paper_holds->value;
}

static bool is_present(const Upwind *upwind, const SiltField *rider) {
    EACH_ROUND_PIECE(upwind, 2, own, at)
    if (any_lane(lanes_near(upwind, column) &
                 (floats_load((const float *)rider->data + at) != (float)rider->fallback)))
        return true;
    return false;
}

static void stage_amount(Upwind *upwind, const Flow *flow) {
    const float *amounts = flow->rider->data;
    EACH_ROUND_PIECE(upwind, 2, own, at) {
        Floats before = floats_load(flow->before + at);
        floats_store(upwind->concentration.values + own,
                     floats_where(before > least_amount,
                                  floats_load(amounts + at) / (before + soaked_mm(flow, at))));
    }
    upwind_edges(upwind, flow);
    EACH_VECTOR (upwind->piece, flow->stride, x, y, at) {
        Floats gain = upwind_gain(upwind, flow, padded_offset(upwind, x, y), at, (Floats){0});
        Floats amount = floats_load(amounts + at) + gain;
        floats_store(flow->spare + at, floats_where(amount > least_amount, amount));
    }
}

/* Heat is the cell's, so what arrives is shared with the paper and the other layer. */
static void stage_heat(Upwind *upwind, const Flow *flow) {
    const float *degrees = flow->rider->data;
    const float *liquid = flow->layers->layer[LAYER_LIQUID].total->data;
    const float *grains = flow->layers->layer[LAYER_GRAINS].total->data;
    float per_mm = flow->name == LAYER_GRAINS ? GRAIN_HEAT_PER_MM : 1;
    EACH_ROUND_PIECE(upwind, 2, own, at)
    floats_store(upwind->concentration.values + own, floats_load(degrees + at));
    upwind_edges(upwind, flow);
    EACH_VECTOR (upwind->piece, flow->stride, x, y, at) {
        Floats before = floats_load(degrees + at);
        Floats capacity = PAPER_HEAT_MM + soaked_mm(flow, at) +
                          GRAIN_HEAT_PER_MM * floats_load(grains + at) + floats_load(liquid + at);
        Floats gain = upwind_gain(upwind, flow, padded_offset(upwind, x, y), at, before);
        floats_store(flow->spare + at, before + gain * per_mm / capacity);
    }
}

static __attribute__((noinline)) void stage(const Flow *flow, SiltRect piece) {
    Upwind upwind = {.piece = piece, .stride = flow->stride};
    upwind_weigh(&upwind, flow);
    if (flow->rider == flow->layers->temperature) stage_heat(&upwind, flow);
    else stage_amount(&upwind, flow);
}

void WIDE(stage_rider)(const Flow *flow, SiltRect piece) {
    Upwind place;
    place.piece = piece;
    place.stride = flow->stride;
    SiltRect near = {piece.x - 2, piece.y - 2, piece.width + 4, piece.height + 4};
    bool needed = flow->host->in_use(flow->host, flow->rider, near) &&
                  piece_is_stirred(flow, piece) && is_present(&place, flow->rider);
    flow->staged[block_at(flow, piece.x, piece.y)].rider = needed;
    if (needed) stage(flow, piece);
}

void WIDE(commit_rider)(const Flow *flow, SiltRect piece) {
    if (!flow->staged[block_at(flow, piece.x, piece.y)].rider) return;
    float *values = flow->rider->data;
    bool changed = false;
    EACH_VECTOR (piece, flow->stride, x, y, at) {
        Floats before = floats_load(values + at), after = floats_load(flow->spare + at);
        Ints differs = lanes_within(piece, x) & lanes_stirred(flow, at) & (after != before);
        if (!any_lane(differs)) continue;
        floats_store(values + at, floats_select(differs, after, before));
        changed = true;
    }
    if (changed) flow->host->changed(flow->host, flow->rider, piece);
}
