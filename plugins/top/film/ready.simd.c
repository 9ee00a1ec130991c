/* Fills the solver's working planes from what each cell holds. */
#include "film.h"
#include "silt/sdk/paper/layers_simd.h"

/* Liquid that has wholly set is this many times thicker, and has this much more yield. Both grow
 * steeply, so that it stays workable for the first half of its time. */
static const float set_thickening = 1000, set_yield_mm = 100;
/* Liquid that drag stops faster than this has no waves to keep up with. */
static const float instant_seconds = FRAME_SECONDS / 2;
static const float least_viscosity = 1e-9F; /* mm²/s; 0 would be a wall */

/* MOVING if it has momentum, READY if it has liquid that might gain some, and otherwise 0. */
uint8_t WIDE(block_mark)(const Flow *flow, SiltRect block) {
    Ints deep = {0};
    EACH_VECTOR (block, flow->stride, x, y, at) {
        Ints inside = lanes_within(block, x);
        Ints moving =
            (floats_load(flow->flux[0] + at) != 0) | (floats_load(flow->flux[1] + at) != 0);
        if (any_lane(inside & moving)) return MOVING;
        deep |= inside & (floats_load(flow->total + at) > flow->thinnest);
    }
    return any_lane(deep) ? READY : 0;
}

WIDE_INLINE Floats fourth_power(Floats base) {
    return (base * base) * (base * base);
}

WIDE_INLINE void store_stiffness(const Flow *flow, ptrdiff_t at, Ints inside, Floats depth) {
    const Film *film = flow->owner;
    const Layer *liquid = &film->layers.layer[LAYER_LIQUID];
    Floats viscosity = layer_mean(liquid, film->viscosity_root, at);
    Floats yield = layer_mean(liquid, film->yield_root, at);
    viscosity = fourth_power(viscosity * viscosity);
    yield *= yield;
    Floats set = floats_load((const float *)film->layers.set->data + at);
    if (any_lane(set > 0)) {
        Floats share = floats_where((set > 0) & (depth > 0), floats_min(set, depth) / depth);
        Floats hardness = fourth_power(share * share);
        viscosity *= 1 + set_thickening * hardness;
        yield += set_yield_mm * hardness;
    }
    Ints open = inside & ~lanes_blocked(&film->layers, at);
    viscosity = floats_max(viscosity, floats_splat(least_viscosity));
    floats_store(flow->resistance + at, floats_where(open, viscosity));
    floats_store(flow->own[YIELD_PLANE] + at, yield);
    if (any_lane(yield > 0) && !atomic_load_explicit(&film->pasty, memory_order_relaxed))
        atomic_store_explicit(&((Film *)film)->pasty, true, memory_order_relaxed);
}

/* Under a finger there is no head, and the fluxes are in working planes. */
void WIDE(assess_liquid)(const Flow *flow, SiltRect run, bool afresh) {
    EACH_VECTOR (run, flow->stride, x, y, at) {
        Floats depth = floats_load(flow->total + at);
        store_stiffness(flow, at, lanes_within(run, x), depth);
        if (afresh && flow->head) floats_store(flow->head + at, depth);
        for (int axis = 0; afresh && !flow->head && axis < 2; axis++)
            floats_store(flow->flux[axis] + at, (Floats){0});
    }
}

/* Finds the depth of the fastest wave that the steps must follow. */
void WIDE(sound_run)(const Flow *flow, SiltRect run) {
    Findings *findings = &flow->findings[run.y / BLOCK];
    Floats deepest = floats_splat(findings->deepest);
    EACH_VECTOR (run, flow->stride, x, y, at) {
        Floats depth = floats_load(flow->total + at),
               viscosity = floats_load(flow->resistance + at);
        Floats counted =
            floats_min(depth, depth * depth * depth / (viscosity * (3 * instant_seconds)));
        deepest =
            floats_max(deepest, floats_where(lanes_within(run, x) & (viscosity > 0), counted));
    }
    findings->deepest = floats_largest(deepest);
}
