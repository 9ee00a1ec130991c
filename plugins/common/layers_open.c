/* Declares the fields of the top view's layers, and finds them again for any plugin. */
#include <math.h>

#include "common/layers.h"
#include "common/shares.h"

static const struct {
    int slots;
    const char *total, *materials[LIQUID_SLOTS], *shares[LIQUID_SLOTS];
} names[LAYER_COUNT] = {
    {LIQUID_SLOTS,
     "depth",
     {"depth.1", "depth.2", "depth.3", "depth.4", "depth.5", "depth.6"},
     {NULL, "depth.share_2", "depth.share_3", "depth.share_4", "depth.share_5", "depth.share_6"}},
    {GRAIN_SLOTS,
     "heap",
     {"heap.1", "heap.2", "heap.3", "heap.4"},
     {NULL, "heap.share_2", "heap.share_3", "heap.share_4"}},
};

static size_t portions_of(const Layers *layers, LayerName name, SiltPoint cell, SiltPortion *out) {
    Blend blend = {0};
    if (layers->open) layers_read(layers, name, cell, &blend);
    for (int i = 0; i < blend.count; i++) out[i] = (SiltPortion){blend.materials[i], blend.mm[i]};
    return (size_t)blend.count;
}

static size_t liquid_portions(const SiltHost *host, void *state, int x, int y, SiltPortion *out) {
    (void)host;
    return portions_of(state, LAYER_LIQUID, (SiltPoint){x, y}, out);
}

static size_t grain_portions(const SiltHost *host, void *state, int x, int y, SiltPortion *out) {
    (void)host;
    return portions_of(state, LAYER_GRAINS, (SiltPoint){x, y}, out);
}

static bool pour(const SiltHost *host, void *state, int x, int y, SiltMaterial material,
                 double mm) {
    const Layers *layers = state;
    SiltPoint cell = {x, y};
    LayerName name = layers->open ? layers->layer_of[material] : LAYER_NONE;
    if (name == LAYER_NONE) return false;
    float room =
        layers_limit_mm(layers, name) - (float)host->get(host, layers->layer[name].total, x, y);
    if (mm > 0) {
        if (!layers_blocked(layers, cell))
            layers_add(layers, cell, material, fminf((float)mm, room), NAN);
        return true;
    }
    float taken = layers_take(layers, cell, material, (float)-mm);
    if (name == LAYER_LIQUID) layers_release(layers, cell, material, -taken);
    return true;
}

bool layer_declare(const SiltHost *host, LayerName name, const SiltFieldDesc *total) {
    SiltFieldDesc whole = *total;
    whole.name = names[name].total;
    whole.portions = name == LAYER_LIQUID ? liquid_portions : grain_portions;
    whole.pour = pour;
    if (!host->field(host, &whole)) return false;
    for (int slot = 0; slot < names[name].slots; slot++) {
        SiltFieldDesc material = {.name = names[name].materials[slot],
                                  .type = SILT_ID,
                                  .part_of = whole.name,
                                  .help = "A material in that layer, by rank of amount."};
        SiltFieldDesc share = {.name = names[name].shares[slot],
                               .type = SILT_F32,
                               .part_of = whole.name,
                               SHARE_RANGE,
                               .help = "Its share of the layer. The first has what is left."};
        if (!host->field(host, &material) || (share.name && !host->field(host, &share)))
            return false;
    }
    return true;
}

static bool find_layer(const SiltHost *host, LayerName name, Layer *layer) {
    layer->slots = names[name].slots;
    layer->total = host->find_field(host, names[name].total);
    for (int slot = 0; slot < layer->slots; slot++) {
        layer->materials[slot] = host->find_field(host, names[name].materials[slot]);
        if (slot) layer->shares[slot] = host->find_field(host, names[name].shares[slot]);
        if (!layer->materials[slot] || (slot && !layer->shares[slot])) return false;
    }
    return layer->total;
}

static bool find_riders(Layers *layers) {
    static const char element[] = "element.";
    const SiltHost *host = layers->host;
    const SiltField *field;
    for (size_t i = 0; (field = host->field_at(host, i)); i++) {
        const SiltFieldDesc *desc = field->desc;
        if (!desc->rides || strcmp(desc->rides, names[LAYER_LIQUID].total) != 0 ||
            desc->type != SILT_F32 || desc->shaped)
            continue;
        if (layers->rider_count == MOST_RIDERS) {
            host->report(host, SILT_ERROR, (SiltPlace){0},
                         "`%s` is past the top view's limit of %d elements and other dissolved "
                         "amounts",
                         desc->name, MOST_RIDERS);
            return false;
        }
        layers->soaks[layers->rider_count] = strncmp(desc->name, element, sizeof element - 1) == 0;
        layers->riders[layers->rider_count++] = field;
    }
    return true;
}

/* How far a material is from the defaults, which are those of water. */
static float strangeness(const Layers *layers, size_t id) {
    float viscosity = layers->viscosity->numbers[id], density = layers->density->numbers[id];
    return fabsf(viscosity - (float)layers->viscosity->desc->fallback) +
           fabsf(density / (float)layers->density->desc->fallback - 1) + (1 - layers->watery[id]) +
           (float)layers->carries->values[id]->count;
}

static void sort_materials(Layers *layers, const SiltKey *move, const SiltKey *flat) {
    const SiltKey *capacity = layers->host->find_key(layers->host, "heat_capacity");
    memset(layers->layer_of, LAYER_NONE, sizeof layers->layer_of);
    layers->blocks[SILT_EDGE_WALL] = true;
    for (size_t id = 1; id < layers->host->world->material_count; id++) {
        const char *way = move->desc->choices[(int)move->numbers[id]];
        bool liquid = strcmp(way, "liquid") == 0, powder = strcmp(way, "powder") == 0;
        layers->blocks[id] =
            flat->numbers[id] == 0 && !liquid && !powder && strcmp(way, "gas") != 0;
        layers->solid_heat[id] = GRAIN_HEAT_PER_MM *
                                 (layers->blocks[id] ? SOLID_MM : FLAT_SOLID_MM) *
                                 (capacity ? capacity->numbers[id] : 1);
        if (!liquid && !powder) continue;
        layers->layer_of[id] = liquid ? LAYER_LIQUID : LAYER_GRAINS;
        SiltMaterial *plain = &layers->layer[layers->layer_of[id]].plain;
        if (!*plain || (liquid && strangeness(layers, id) < strangeness(layers, *plain)))
            *plain = (SiltMaterial)id;
    }
}

bool layers_open(Layers *layers, const SiltHost *host) {
    *layers = (Layers){
        .host = host,
        .flow = {host->find_field(host, "flow_x"), host->find_field(host, "flow_y")},
        .set = host->find_field(host, "setting"),
        .temperature = host->find_field(host, "temperature"),
        .wetness = host->find_field(host, "wetness"),
        .paper_holds = host->find_param(host, "wash.capacity"),
        .carries = host->find_key(host, "carries"),
        .color = host->find_key(host, "color"),
        .density = host->find_key(host, "density"),
        .viscosity = host->find_key(host, "viscosity"),
        .initial_temperature = host->find_key(host, "temperature"),
    };
    const SiltKey *move = host->find_key(host, "move"), *flat = host->find_key(host, "flat"),
                  *watery = host->find_key(host, "watery");
    if (host->world->view != SILT_TOP || !move || !flat || !watery || !layers->density ||
        !layers->viscosity || !layers->set || !layers->flow[0] || !layers->flow[1] ||
        !find_layer(host, LAYER_LIQUID, &layers->layer[LAYER_LIQUID]) ||
        !find_layer(host, LAYER_GRAINS, &layers->layer[LAYER_GRAINS]))
        return true;
    layers->watery = watery->numbers;
    sort_materials(layers, move, flat);
    return layers->open = find_riders(layers);
}

bool layers_require(const Layers *layers, const SiltHost *host, const SiltValue *arguments) {
    if (!layers->open)
        host->report(host, SILT_ERROR, arguments->place, "this command needs `view: top`");
    return layers->open;
}
