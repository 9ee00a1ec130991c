/* Grains dissolve into the elements that they carry, until the water over them is saturated. */
#include <math.h>

#include "heap.h"

enum { FRAMES_BETWEEN = 4 };

/* Of what the water could still hold, each time. */
static const float share_dissolved = 0.05F;
static const float least_mm = 1e-5F;

static float water_in(const Layers *layers, SiltPoint cell) {
    Blend liquid = {0};
    layers_read(layers, LAYER_LIQUID, cell, &liquid);
    float water = layers_soaked_mm(layers, cell);
    for (int i = 0; i < liquid.count; i++)
        water += liquid.mm[i] * layers->watery[liquid.materials[i]];
    return water;
}

/* As mm of the grains, going by the element that they carry most of. */
static float already_dissolved(const Layers *layers, SiltPoint cell, SiltMaterial material) {
    const SiltValue *carried = layers->carries->values[material], *most = carried->items[0];
    for (size_t i = 1; i < carried->count; i++)
        if (carried->items[i]->number > most->number) most = carried->items[i];
    const SiltField *element = layers_element(layers, most->name);
    return element && most->number > 0 ? *floats_at(element, cell.x, cell.y) / (float)most->number
                                       : INFINITY;
}

static void dissolve_cell(const Heap *heap, SiltPoint cell) {
    const Layers *layers = &heap->layers;
    Blend grains = {0};
    layers_read(layers, LAYER_GRAINS, cell, &grains);
    for (int i = 0; i < grains.count; i++) {
        SiltMaterial material = grains.materials[i];
        float solubility = heap->dissolves->numbers[material];
        if (solubility == 0 || !layers->carries->values[material]->count) continue;
        float room =
            water_in(layers, cell) * solubility - already_dissolved(layers, cell, material);
        if (room * share_dissolved < least_mm) continue;
        layers_release(layers, cell, material,
                       layers_take(layers, cell, material, room * share_dissolved));
    }
}

static void run(const SiltHost *host, void *state, const SiltSpan *span) {
    (void)host;
    const Heap *heap = state;
    const Layers *layers = &heap->layers;
    SiltRect rect = span->rect;
    for (int y = rect.y; layers->open && y < rect.y + rect.height; y++) {
        const float *grains = floats_at(layers->layer[LAYER_GRAINS].total, 0, y);
        const float *liquid = floats_at(layers->layer[LAYER_LIQUID].total, 0, y);
        const float *wetness = layers->wetness ? floats_at(layers->wetness, 0, y) : liquid;
        for (int x = rect.x; x < rect.x + rect.width; x++)
            if (grains[x] > 0 && (liquid[x] > 0 || wetness[x] > 0))
                dissolve_cell(heap, (SiltPoint){x, y});
    }
}

bool declare_dissolving(const SiltHost *host, Heap *heap) {
    static const SiltKeyDesc dissolves = {
        .name = "dissolves",
        .max = 100,
        .help = "Top view: how many mm of these grains saturate 1 mm of water. They dissolve into "
                "the elements that they carry."};
    static const SiltSystemDesc system = {.name = "dissolve",
                                          .phase = SILT_PHASE_MOVE,
                                          .order = SILT_ORDER_ROWS,
                                          .repeat = SILT_EACH_FRAME,
                                          .period = FRAMES_BETWEEN,
                                          .reads = {"heap", "depth", "wetness"},
                                          .writes = {"heap"},
                                          .run = run};
    heap->dissolves = host->material_key(host, &dissolves);
    heap->dissolving = host->system(host, &system);
    return heap->dissolves && heap->dissolving;
}
