/* The heap plugin: grains that lie on the paper. */
#include <math.h>

#include "heap.h"
#include "silt/sdk/geometry/trig.h"

/* The wind that lifts grains as dense as water, and the current that moves grains of twice that. */
static const float lifting_wind_mm_s = 150, lifting_current_mm_s = 40;
static const float water_density = 1000;

static void take_steps(Flow *flow) {
    SiltSimd simd = flow->host->world->simd;
    for (int step = 0; step < DRIFT_STEPS; step++) {
        flow_catch_up(flow);
        SWEEP(flow, lift_run, SILT_MAX_SIDE);
        if (!flow_step(flow, WIDE_PICK(simd, drift_run))) break;
    }
    for (int step = 0; step < SLUMP_STEPS; step++)
        if (!flow_step(flow, WIDE_PICK(simd, slump_run))) break;
    flow_carry(flow);
}

static void move(const SiltHost *host, void *state, const SiltSpan *span) {
    Heap *heap = state;
    Flow *flow = &heap->flow;
    flow->layers = &heap->layers;
    flow->name = LAYER_GRAINS;
    if (!flow_begin(flow, span->rect)) return;
    flow->owner = heap;
    flow->assess = WIDE_PICK(host->world->simd, assess_grains);
    for (int axis = 0; axis < 2; axis++) flow->flux[axis] = flow->own[FLUX_PLANES + axis];
    flow->flux_to_mm = 1;
    flow->thinnest = 0.05F;
    heap->windy = wind_is_ready(host, &heap->wind);
    if (flow_gather(flow, span->rect, WIDE_PICK(host->world->simd, block_has_any))) {
        SWEEP(flow, lift_run, SILT_MAX_SIDE);
        for (int axis = 0; axis < 2; axis++)
            plane_wrap(flow, flow->own[DRIFT_PLANES + axis], sizeof(float));
        SWEEP(flow, drift_run, SILT_MAX_SIDE);
        SWEEP(flow, slump_run, SILT_MAX_SIDE);
        if (flow_narrow(flow)) take_steps(flow);
    }
    flow_end(flow);
}

static const char *heap_limits(const SiltHost *host, void *state, double value) {
    (void)host;
    (void)state;
    return value >= 0 && value <= HIGHEST_HEAP_MM ? NULL : "from 0 to the limit of 500 mm";
}

static double volume(const SiltHost *host, void *state) {
    (void)host;
    return layers_volume(state, LAYER_GRAINS);
}

static double usual_lifting_wind(const SiltHost *host, void *state, SiltMaterial id) {
    (void)state;
    const SiltKey *density = host->find_key(host, "density");
    float heaviness = density ? density->numbers[id] / water_density : 1;
    return lifting_wind_mm_s * heaviness * sqrtf(heaviness);
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltProbeDesc probe = {
        .name = "volume", .unit = "mm³", .help = "All the grains on the paper.", .read = volume};
    static const SiltFieldDesc total = {.type = SILT_F32,
                                        .unit = "mm",
                                        .max = INFINITY,
                                        .limits = heap_limits,
                                        .help = "Top view: the height of the grains."};
    static const SiltKeyDesc repose = {.name = "repose",
                                       .unit = "degrees",
                                       .min = 1,
                                       .max = 89,
                                       .fallback = 34,
                                       .help = "Top view: the steepest slope that a heap keeps."};
    static const SiltKeyDesc lifted_by = {
        .name = "lifted_by",
        .unit = "mm/s",
        .max = 1e9,
        .help = "Top view: the wind that lifts these grains. By default it grows with density."};
    static const SiltSystemDesc system = {
        .name = "slump",
        /* Before the air, which would even out a blast that was aimed straight at the paper. */
        .phase = SILT_PHASE_FORCE - 1,
        .order = SILT_ORDER_WORLD,
        .repeat = SILT_EACH_FRAME,
        .reach = 1,
        .reads = {"heap", "material", "depth", "flow_x", "flow_y", "wetness", "wind_u", "wind_v"},
        .writes = {"heap"},
        .run = move};
    Heap *heap = state;
    heap->repose = host->material_key(host, &repose);
    heap->lifted_by = host->material_key(host, &lifted_by);
    host->key_default(host, heap->lifted_by, usual_lifting_wind);
    heap->moving = host->system(host, &system);
    return layer_declare(host, LAYER_GRAINS, &total) && flow_declare(host) &&
           declare_dissolving(host, heap) && declare_dryer(host) && host->probe(host, &probe);
}

static void fill_tables(Heap *heap) {
    const Layers *layers = &heap->layers;
    const SiltState *world = layers->host->world;
    for (size_t id = 0; id < world->material_count; id++) {
        size_t source = id ? id : layers->layer[LAYER_GRAINS].plain;
        double turns = heap->repose->numbers[source] / 360.0;
        float heaviness = layers->density->numbers[source] / water_density;
        heap->steepest_mm[id] =
            (float)(world->cell_mm * sine_of_turns(turns) / cosine_of_turns(turns));
        heap->wind_needed[id] = heap->lifted_by->numbers[source];
        heap->current_needed[id] = lifting_current_mm_s * sqrtf(fmaxf(0, heaviness - 1));
    }
}

static bool start(const SiltHost *host, void *state) {
    Heap *heap = state;
    const Layers *layers = &heap->layers;
    if (!layers_open(&heap->layers, host)) return false;
    heap->wind = wind_find(host);
    heap->moving->idle = heap->dissolving->idle = !layers->open;
    if (!layers->open) return true;
    heap->moving->only_where = heap->dissolving->only_where = layers->layer[LAYER_GRAINS].total;
    for (int i = 0; i < layers->rider_count; i++)
        if (layers->soaks[i]) host->listen(host, heap->dissolving, layers->riders[i]);
    fill_tables(heap);
    return true;
}

static void lint(const SiltHost *host, void *state) {
    const Heap *heap = state;
    const SiltKey *carries = host->find_key(host, "carries");
    for (size_t id = 0; id < host->world->material_count; id++)
        if (heap->dissolves->numbers[id] > 0 && !carries->values[id]->count)
            host->report(host, SILT_WARNING, heap->dissolves->values[id]->place,
                         "%s `carries` no element, so it has nothing to dissolve into",
                         host->world->material_names[id]);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "heap",
    .about = "Grains slump to their angle of repose, drift with wind and water, and dissolve.",
    .views = SILT_TOP,
    .stays_in_views = true,
    .state_size = sizeof(Heap),
    .declare = declare,
    .start = start,
    .lint = lint,
};
