/* Adds liquids and powders to the paper as amounts: for `fill`, `map` and the pouring service. */
#include <math.h>

#include "film.h"
#include "silt/sdk/services.h"

/* With no `depth`, a material is topped up to the fallback, so a held brush is a steady spring. */
static float added_mm(const Layers *layers, const SiltValue *depth, SiltPoint cell,
                      SiltMaterial material) {
    if (layers_blocked(layers, cell)) return 0;
    if (depth->given) return (float)depth->number;
    const SiltField *total = layers->layer[layers->layer_of[material]].total;
    float room = layers_limit_mm(layers, layers->layer_of[material]) -
                 (float)layers->host->get(layers->host, total, cell.x, cell.y);
    return fminf(room, (float)depth->number - layers_amount(layers, cell, material));
}

static bool allow(const SiltHost *host, void *state, const SiltValue *depth, SiltPoint cell,
                  SiltMaterial material) {
    (void)host;
    const Layers *layers = &((const Film *)state)->layers;
    LayerName name = layers->open ? layers->layer_of[material] : LAYER_NONE;
    if (name == LAYER_NONE || layers_blocked(layers, cell)) return true;
    return layer_allow_material(layers, &layers->layer[name], cell, material, depth->place) &&
           (!depth->given || layers_allow(layers, name, cell, depth));
}

static bool take(const SiltHost *host, void *state, const SiltValue *depth, SiltPoint cell,
                 SiltMaterial material) {
    (void)host;
    const Layers *layers = &((const Film *)state)->layers;
    if (!layers->open) return false;
    if (material == SILT_EMPTY || layers->blocks[material]) layers_erase(layers, cell);
    if (layers->layer_of[material] == LAYER_NONE) return false;
    layers_add(layers, cell, material, added_mm(layers, depth, cell, material),
               layers_fresh_degrees(layers, material));
    return true;
}

static bool pour(const SiltHost *host, void *state, SiltPoint cell, SiltMaterial material,
                 double mm) {
    return material < host->world->material_count && !isnan(mm) &&
           silt_locate(host->world, &cell) &&
           layers_add_or_take(&((const Film *)state)->layers, cell, material, mm);
}

bool declare_filling(const SiltHost *host) {
    static const SiltFillDesc depth = {
        .key = {.name = "depth",
                .unit = "mm",
                .max = 1e12,
                .fallback = 1,
                .help = "Top view: how much of a liquid or powder to add. If it is left out, that "
                        "material is topped up to 1 mm."},
        .take = take,
        .allow = allow,
        .allow_views = SILT_TOP,
        .check = layers_check_depth};
    static const SiltPourCalls calls = {pour};
    return host->fill_argument(host, &depth) &&
           host->provide(host, SILT_POUR_SERVICE, SILT_POUR_VERSION, 0, &calls);
}
