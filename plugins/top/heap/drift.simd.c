/* Wind and running water pick up the top of a heap, and set it down where they slacken. */
#include "heap.h"
#include "silt/sdk/paper/flow_simd.h"

static const float mobile_mm = 0.8F;   /* how much of a heap can be on the move at once */
static const float caught_mm = 0.012F; /* the mean dusting that the paper's tooth keeps from wind */
static const float shallowest_mm = 0.1F;                  /* in less liquid, grains lag behind it */
static const float least_mm = 1e-4F, least_cells = 1e-3F; /* a smaller move is not made */
static const float damp = 0.1F;          /* the wetness of paper to which grains stick */
static const float fastest_cells = 0.5F; /* in a step */
/* Hopping grains go this much slower than the wind. */
static const float hop_share = 0.5F;

typedef struct Stream {
    Floats speed[2], needed; /* mm/s */
    Floats mobile;           /* mm */
    Floats share;            /* of its speed that grains take on */
} Stream;

/* One of the wind's parts along a row of cells, in mm/s. It is smooth across the air's coarser
 * cells, or drifts would show their grid. */
static Floats wind_along(const Flow *flow, const SiltField *part, int axis, SiltPoint cell) {
    float size = (float)wind_cell(&((const Heap *)flow->owner)->wind);
    Floats x = (floats_counting() + ((float)cell.x + 0.5F)) / size - (axis ? 0.5F : 0);
    float y = ((float)cell.y + 0.5F) / size - (axis ? 0 : 0.5F);
    x = floats_clamp(x, (Floats){0}, floats_splat((float)part->shape[1] - 1));
    y = y < 0 ? 0 : y;
    int top = (int)y < part->shape[0] ? (int)y : part->shape[0] - 1;
    Ints left = __builtin_convertvector(x, Ints), right = left - (left < part->shape[1] - 1);
    Floats across = x - __builtin_convertvector(left, Floats), rows[2];
    for (int i = 0; i < 2; i++) {
        const float *row = coarse_at(part, 0, top + (i && top + 1 < part->shape[0]));
        Floats first = floats_gather(row, left);
        rows[i] = first + (floats_gather(row, right) - first) * across;
    }
    float to_mm_a_second = size * (float)flow->host->world->cell_mm / FRAME_SECONDS;
    return (rows[0] + (rows[1] - rows[0]) * (y - (float)top)) * to_mm_a_second;
}

static Stream wind_over(const Flow *flow, SiltPoint cell, ptrdiff_t at, Ints lanes) {
    const Heap *heap = flow->owner;
    const Layers *layers = flow->layers;
    Stream stream = {.share = floats_splat(hop_share), .mobile = floats_load(flow->total + at)};
    if (layers->wetness) lanes &= floats_load((const float *)layers->wetness->data + at) < damp;
    if (!heap->windy || !any_lane(lanes)) return stream;
    stream.speed[0] = floats_where(lanes, wind_along(flow, heap->wind.u, 0, cell));
    stream.speed[1] = floats_where(lanes, wind_along(flow, heap->wind.v, 1, cell));
    stream.needed = layer_mean(&layers->layer[LAYER_GRAINS], heap->wind_needed, at);
    lanes = floats_abs(stream.speed[0]) + floats_abs(stream.speed[1]) > stream.needed;
    Floats tooth = {0};
    for (unsigned rest = floats_signs(lanes); rest; rest &= rest - 1) {
        int lane = __builtin_ctz(rest);
        tooth[lane] =
            (float)silt_uniform(silt_random(flow->host->world->seed, cell.x + lane, cell.y, 0));
    }
    stream.mobile -= 3 * caught_mm * tooth * tooth;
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
        stream->speed[axis] = floats_select(
            wet, flux / floats_max(depth, floats_splat(shallowest_mm)), stream->speed[axis]);
    }
    Floats needed = layer_mean(&flow->layers->layer[LAYER_GRAINS], heap->current_needed, at);
    stream->needed = floats_select(wet, needed, stream->needed);
    stream->mobile =
        floats_select(wet, floats_min(depth, floats_load(flow->total + at)), stream->mobile);
    stream->share = floats_select(wet, floats_splat(1), stream->share);
}

WIDE_INLINE void store_drift(const Flow *flow, ptrdiff_t at, const Stream *stream, Ints lanes) {
    float to_cells = FRAME_SECONDS / DRIFT_STEPS / (float)flow->host->world->cell_mm;
    Floats speed =
        floats_sqrt(stream->speed[0] * stream->speed[0] + stream->speed[1] * stream->speed[1]);
    Floats cells = floats_min((speed - stream->needed) * stream->share * to_cells,
                              floats_splat(fastest_cells));
    Floats mm = floats_min(stream->mobile, floats_splat(mobile_mm)) * cells;
    lanes &= (cells > least_cells) & (stream->mobile > least_mm);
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

/* Nothing is sent into a wall, or onto a heap that is as high as one can be. */
WIDE_INLINE Floats sent(const Flow *flow, int axis, ptrdiff_t at, ptrdiff_t next) {
    const float *drift = flow->own[DRIFT_PLANES + axis];
    Floats forward = floats_where(floats_load(flow->total + at + next) < HIGHEST_HEAP_MM,
                                  floats_max(floats_load(drift + at), (Floats){0}));
    Floats back = floats_where(floats_load(flow->total + at) < HIGHEST_HEAP_MM,
                               floats_min(floats_load(drift + at + next), (Floats){0}));
    Ints open = floats_min(floats_load(flow->resistance + at),
                           floats_load(flow->resistance + at + next)) > 0;
    return floats_where(open, forward + back);
}

void WIDE(drift_run)(const Flow *flow, SiltRect run) {
    EACH_VECTOR (run, flow->stride, x, y, at)
        store_fluxes(flow, run, x, at, sent(flow, 0, at, 1), sent(flow, 1, at, flow->stride));
}
