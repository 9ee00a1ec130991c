/* The flow round a moving fingertip: forward under it, and back on either side.
 *
 * It is the curl of a stream function, so it stirs an even layer without heaping it. */
#include "film.h"
#include "silt/sdk/paper/flow_simd.h"

/* Below 1, so that what it has caught up falls behind in a streak. */
static const float grip = 0.8F;
static const float hardest_yield_mm = 20; /* a paste that is stiffer than this is not stirred */

WIDE_INLINE Floats stream_at(const Eddy *eddy, Floats x, float y) {
    Floats dx = x - eddy->x;
    float dy = y - eddy->y;
    Floats fade = floats_max(1 - (dx * dx + dy * dy) / (eddy->radius * eddy->radius), (Floats){0});
    return (eddy->step[0] * dy - eddy->step[1] * dx) * grip * (fade * fade) * (fade * fade);
}

/* The depth that can move across an edge. */
WIDE_INLINE Floats loose_mm(const Flow *flow, ptrdiff_t at, ptrdiff_t next) {
    const float *yield = flow->own[YIELD_PLANE];
    Floats depth = floats_min(floats_load(flow->total + at), floats_load(flow->total + at + next));
    Ints open = floats_min(floats_load(flow->resistance + at),
                           floats_load(flow->resistance + at + next)) > 0;
    Ints soft =
        floats_max(floats_load(yield + at), floats_load(yield + at + next)) < hardest_yield_mm;
    return floats_where(open & soft & (depth > flow->thinnest), depth);
}

void WIDE(eddy_run)(const Flow *flow, SiltRect run) {
    const Eddy *eddy = &((const Film *)flow->owner)->eddy;
    EACH_VECTOR (run, flow->stride, x, y, at) {
        Floats right = floats_counting() + ((float)x + 0.5F);
        float lower = (float)y + 0.5F;
        Floats corner = stream_at(eddy, right, lower);
        store_fluxes(
            flow, run, x, at, (corner - stream_at(eddy, right, lower - 1)) * loose_mm(flow, at, 1),
            (stream_at(eddy, right - 1, lower) - corner) * loose_mm(flow, at, flow->stride));
    }
}
