/* Wind and running water pick up the top of a heap, and set it down where they slacken. */
#include "heap/fluxes.h"

static const float mobile_mm = 0.3F;   /* how much of a heap can be on the move at once */
static const float caught_mm = 0.012F; /* the mean dusting that the paper's tooth keeps from wind */
static const float least_mm = 1e-4F;   /* a smaller move is not made */
static const float damp = 0.1F;        /* the wetness of paper to which grains stick */
static const float fastest_cells = 0.5F; /* in a step */
/* Hopping grains go this much slower than the wind. */
static const float hop_share = 0.25F;

typedef struct Stream {
    Floats speed[2], needed; /* mm/s */
    Floats mobile;           /* mm */
    Floats share;            /* of its speed that grains take on */
} Stream;

static Stream wind_over(const Flow *flow, SiltPoint cell, ptrdiff_t at, Ints lanes) {
    const Heap *heap = flow->owner;
    const Layers *layers = flow->layers;
    Stream stream = {.share = floats_splat(hop_share)};
    if (layers->wetness) lanes &= floats_load((const float *)layers->wetness->data + at) < damp;
    Floats caught = {0};
    for (unsigned rest = heap->windy ? floats_signs(lanes) : 0; rest; rest &= rest - 1) {
        int lane = __builtin_ctz(rest);
        Velocity wind = wind_mm_a_second(flow->host, &heap->wind, cell.x + lane, cell.y);
        stream.speed[0][lane] = wind.x;
        stream.speed[1][lane] = wind.y;
        float tooth =
            (float)silt_uniform(silt_random(flow->host->world->seed, cell.x + lane, cell.y, 0));
        caught[lane] = 3 * caught_mm * tooth * tooth;
    }
    stream.needed = layer_mean(&layers->layer[LAYER_GRAINS], heap->wind_needed, at);
    stream.mobile = floats_load(flow->total + at) - caught;
    return stream;
}

/* Under liquid, it is the current that counts. */
static void submerge(Stream *stream, const Flow *flow, ptrdiff_t at, Floats depth) {
    const Heap *heap = flow->owner;
    Ints wet = depth > 0;
    for (int axis = 0; axis < 2; axis++) {
        ptrdiff_t back = axis ? flow->stride : 1;
        Floats flux =
            floats_between((const float *)flow->layers->flow[axis]->data + at - back, back);
        stream->speed[axis] = floats_select(wet, flux / floats_max(depth, floats_splat(mobile_mm)),
                                            stream->speed[axis]);
    }
    Floats needed = layer_mean(&flow->layers->layer[LAYER_GRAINS], heap->current_needed, at);
    stream->needed = floats_select(wet, needed, stream->needed);
    stream->mobile = floats_select(wet, floats_load(flow->total + at), stream->mobile);
    stream->share = floats_select(wet, floats_splat(1), stream->share);
}

WIDE_INLINE void store_drift(const Flow *flow, ptrdiff_t at, const Stream *stream, Ints lanes) {
    float to_cells = FRAME_SECONDS / DRIFT_STEPS / (float)flow->host->world->cell_mm;
    Floats speed =
        floats_sqrt(stream->speed[0] * stream->speed[0] + stream->speed[1] * stream->speed[1]);
    Floats cells = floats_min((speed - stream->needed) * stream->share * to_cells,
                              floats_splat(fastest_cells));
    Floats mm = floats_min(stream->mobile, floats_splat(mobile_mm)) * cells;
    lanes &= (cells > 0) & (mm > least_mm * stream->mobile / (stream->mobile + mobile_mm)) &
             (stream->mobile > least_mm);
    for (int axis = 0; axis < 2; axis++)
        floats_store(flow->own[DRIFT_PLANES + axis] + at,
                     floats_where(lanes, mm * stream->speed[axis] / speed));
}

/* Works out what each cell sends along each axis. */
void WIDE(lift_run)(const Flow *flow, SiltRect run) {
    const float *liquid = flow->layers->layer[LAYER_LIQUID].total->data;
    EACH_VECTOR (run, flow->stride, x, y, at) {
        Ints lanes = lanes_within(run, x) & (floats_load(flow->total + at) > 0);
        Stream stream = {0};
        Floats depth = floats_load(liquid + at);
        if (any_lane(lanes))
            stream = wind_over(flow, (SiltPoint){(int)x, y}, at, lanes & (depth <= 0));
        if (any_lane(lanes & (depth > 0))) submerge(&stream, flow, at, depth);
        store_drift(flow, at, &stream, lanes);
    }
}

/* Nothing is sent into a wall, or up a slope that it would only slide back down. */
WIDE_INLINE Floats sent(const Flow *flow, int axis, ptrdiff_t at, ptrdiff_t next) {
    const float *drift = flow->own[DRIFT_PLANES + axis];
    Floats rise = floats_load(flow->total + at + next) - floats_load(flow->total + at);
    Floats here = floats_load(flow->resistance + at),
           there = floats_load(flow->resistance + at + next);
    Floats forward = floats_where(rise < here, floats_max(floats_load(drift + at), (Floats){0}));
    Floats back =
        floats_where(-rise < there, floats_min(floats_load(drift + at + next), (Floats){0}));
    return floats_where(floats_min(here, there) > 0, forward + back);
}

void WIDE(drift_run)(const Flow *flow, SiltRect run) {
    EACH_VECTOR (run, flow->stride, x, y, at)
        store_fluxes(flow, run, x, at, sent(flow, 0, at, 1), sent(flow, 1, at, flow->stride));
}
