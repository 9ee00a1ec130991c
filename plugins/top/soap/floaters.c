/* The surface carries what floats on it: strong colours, oil, and grains lighter than water. */
#include <math.h>

#include "soap.h"

enum { MOST_DRIFT_STEPS = 8 };

static const float least_flux_mm = 2e-6F;

/* Marks each material that the layer may hold in the box. */
static void take_stock(const Surface *surface, const Layer *layer, bool *present) {
    SiltRect box = surface->box;
    for (int y = box.y; y < box.y + box.height; y++)
        for (int slot = 0, any = 1; any && slot < layer->slots; slot++) {
            const SiltMaterial *ids = materials_at(layer->materials[slot], box.x, y);
            any = 0;
            for (int x = 0; x < box.width; x++) {
                present[ids[x]] = true;
                any |= ids[x];
            }
        }
}

/* The common case, in which the layer keeps its materials and their order, needs no sorting. */
static bool rewrite_in_place(const Layer *layer, SiltPoint cell, const Blend *blend) {
    static const float least_share = 2e-5F;
    float total = blend_total(blend);
    if (blend->count > layer->usual_slots || !(blend->mm[blend->count - 1] > total * least_share) ||
        *materials_at(layer->materials[blend->count - 1], cell.x, cell.y) !=
            blend->materials[blend->count - 1])
        return false;
    for (int slot = 1; slot < blend->count; slot++)
        if (blend->mm[slot] >= blend->mm[slot - 1]) return false;
    *floats_at(layer->total, cell.x, cell.y) = total;
    for (int slot = 1; slot < blend->count; slot++)
        *floats_at(layer->shares[slot], cell.x, cell.y) = blend->mm[slot] / total;
    return true;
}

static void repack_rows(const void *work, Rows rows) {
    const Surface *surface = work;
    const Layers *layers = &surface->soap->layers;
    const Layer *layer = &layers->layer[surface->layer];
    for (int row = rows.from; row < rows.to; row++) {
        const float *now = surface->spare + row * surface->grid.stride;
        const float *before = surface->laid + row * surface->grid.stride;
        int first = -1, last = -1;
        for (int column = 0; column < surface->box.width; column++) {
            if (now[column] == before[column]) continue;
            SiltPoint cell = {surface->box.x + column, surface->box.y + row};
            Blend blend;
            bool held = layers_read(layers, surface->layer, cell, &blend) > 0;
            blend_add(layers, &blend, surface->floater, now[column] - before[column]);
            if (!held || !rewrite_in_place(layer, cell, &blend))
                layers_write(layers, surface->layer, cell, &blend);
            first = first < 0 ? cell.x : first;
            last = cell.x;
        }
        if (first >= 0)
            layers->host->changed(layers->host, layer->total,
                                  (SiltRect){first, surface->box.y + row, last + 1 - first, 1});
    }
}

/* Works out the layer's drift, and gives the steps that it needs; 0 if nothing moves. */
static int plan_drift(Surface *surface) {
    int threads = surface->grid.host->world->threads;
    memset(surface->fastest, 0, (size_t)threads * sizeof *surface->fastest);
    SWEEP(surface, drift_rows);
    float fastest = 0;
    for (int i = 0; i < threads; i++) fastest = fmaxf(fastest, surface->fastest[i]);
    int steps = (int)fminf(MOST_DRIFT_STEPS, ceilf(fastest / MOST_COURANT));
    for (int axis = 0; axis < 2; axis++) {
        surface_border(surface, surface->drift[axis]);
        surface->courant[axis] = surface->drift[axis];
    }
    surface->courant_scale = steps ? 1 / (float)steps : 0;
    surface->least_flux = least_flux_mm;
    return steps;
}

static void carry_layer(Surface *surface, LayerName name) {
    const Soap *soap = surface->soap;
    const Layer *layer = &soap->layers.layer[name];
    if (!surface->grid.host->in_use(surface->grid.host, layer->total, surface->box)) return;
    bool present[SILT_MAX_MATERIALS] = {false};
    take_stock(surface, layer, present);
    surface->layer = name;
    for (int i = 0, steps = -1; i < soap->floater_count && steps; i++) {
        if (!present[soap->floaters[i]]) continue;
        if (steps < 0) steps = plan_drift(surface);
        surface->floater = soap->floaters[i];
        SWEEP(surface, unpack_rows);
        for (int step = 0; step < steps; step++) surface_advect(surface, &surface->spare);
        grid_share(&surface->grid, surface->grid.height, repack_rows, surface);
    }
}

void floaters_carry(Surface *surface) {
    carry_layer(surface, LAYER_LIQUID);
    carry_layer(surface, LAYER_GRAINS);
}
