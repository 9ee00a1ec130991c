/* Declares the fields of the top view's layers, and finds them again for any plugin. */
#include <math.h>

#include "silt/sdk/matter/shares.h"
#include "silt/sdk/paper/layers.h"

#define TEN(stem)                                                                                  \
    stem "0", stem "1", stem "2", stem "3", stem "4", stem "5", stem "6", stem "7", stem "8",      \
        stem "9"
#define FROM_2(stem)                                                                               \
    stem "2", stem "3", stem "4", stem "5", stem "6", stem "7", stem "8", stem "9", TEN(stem "1"), \
        TEN(stem "2"), stem "30", stem "31", stem "32"
#define NAMES(total, usual)                                                                        \
    {                                                                                              \
        usual, total, {total ".1", FROM_2(total ".")}, {                                           \
            NULL, FROM_2(total ".share_")                                                          \
        }                                                                                          \
    }

_Static_assert(LAYER_SLOTS == 32, "every slot has a name");

typedef struct LayerNames {
    int usual_slots;
    const char *total, *materials[LAYER_SLOTS], *shares[LAYER_SLOTS];
} LayerNames;

/* In the order of LayerName, and then the gases. */
static const LayerNames names[] = {NAMES("depth", LIQUID_SLOTS), NAMES("heap", GRAIN_SLOTS),
                                   NAMES("gas", GAS_SLOTS), NAMES("haze", GAS_SLOTS)};

static size_t portions_of(const Layers *layers, LayerName name, SiltPoint cell, SiltPortion *out) {
    if (!layers->open) return 0;
    Blend blend;
    layers_read(layers, name, cell, &blend);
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

static bool can_hold(const SiltHost *host, void *state, SiltMaterial material) {
    (void)host;
    const Layers *layers = state;
    return layers->open && layers->layer_of[material] != LAYER_NONE;
}

bool layers_add_or_take(const Layers *layers, SiltPoint cell, SiltMaterial material, double mm) {
    const SiltHost *host = layers->host;
    LayerName name = layers->open ? layers->layer_of[material] : LAYER_NONE;
    if (name == LAYER_NONE) return false;
    float room = layers_limit_mm(layers, name) -
                 (float)host->get(host, layers->layer[name].total, cell.x, cell.y);
    if (mm > 0) {
        if (!layers_blocked(layers, cell))
            layers_add(layers, cell, material, fminf((float)mm, room), NAN);
        return true;
    }
    float taken = layers_take(layers, cell, material, (float)-mm);
    if (name == LAYER_LIQUID) layers_release(layers, cell, material, -taken);
    return true;
}

static bool pour(const SiltHost *host, void *state, int x, int y, SiltMaterial material,
                 double mm) {
    (void)host;
    return layers_add_or_take(state, (SiltPoint){x, y}, material, mm);
}

static const SiltField *find_or_declare(const SiltHost *host, const SiltFieldDesc *desc) {
    const SiltField *found = host->find_field(host, desc->name);
    return found && found->desc->type == desc->type ? found : host->field(host, desc);
}

static bool declare_slot(const SiltHost *host, const LayerNames *named, int slot, Layer *layer) {
    const char *whole =
        slot < named->usual_slots ? named->total : named->materials[named->usual_slots];
    SiltFieldDesc material = {.name = named->materials[slot],
                              .type = SILT_ID,
                              .sparse = slot >= named->usual_slots,
                              .part_of = slot == named->usual_slots ? NULL : whole,
                              .help = "A material in that layer, by rank of amount."};
    SiltFieldDesc share = {.name = named->shares[slot],
                           .type = SILT_F32,
                           .part_of = whole,
                           .sparse = slot >= named->usual_slots,
                           SHARE_RANGE,
                           .help = "Its share of the layer. The first has what is left."};
    layer->materials[slot] = find_or_declare(host, &material);
    layer->shares[slot] = slot ? find_or_declare(host, &share) : NULL;
    return layer->materials[slot] && (!slot || layer->shares[slot]);
}

bool layer_declare(const SiltHost *host, LayerName name, const SiltFieldDesc *total) {
    SiltFieldDesc whole = *total;
    whole.name = names[name].total;
    whole.portions = name == LAYER_LIQUID ? liquid_portions : grain_portions;
    whole.pour = pour;
    whole.can_hold = can_hold;
    whole.solvent = name == LAYER_LIQUID;
    if (!host->field(host, &whole)) return false;
    Layer layer;
    for (int slot = 0; slot < names[name].usual_slots; slot++)
        if (!declare_slot(host, &names[name], slot, &layer)) return false;
    return true;
}

bool layer_find(const SiltHost *host, const char *name, Layer *layer) {
    const LayerNames *named = names;
    while (strcmp(named->total, name) != 0) named++;
    if (!host->find_field(host, named->materials[0])) return false;
    layer->slots = LAYER_SLOTS;
    layer->usual_slots = named->usual_slots;
    for (int slot = 0; slot < layer->slots; slot++)
        if (!declare_slot(host, named, slot, layer)) return false;
    layer->total = host->find_field(host, name);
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

static void sort_materials(Layers *layers, const SiltKey *flat) {
    const SiltKey *capacity = layers->host->find_key(layers->host, "heat_capacity");
    memset(layers->layer_of, LAYER_NONE, sizeof layers->layer_of);
    layers->blocks[SILT_EDGE_WALL] = true;
    for (size_t id = 1; id < layers->host->world->material_count; id++) {
        Move move = matter_move(layers->host, id);
        bool liquid = move == MOVE_LIQUID, powder = move == MOVE_POWDER;
        layers->blocks[id] = flat->numbers[id] == 0 && !liquid && !powder && move != MOVE_GAS;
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
        .temperature = host->find_field(host, "temperature"),
        .paper_holds = host->find_param(host, "wash.capacity"),
        .carries = host->find_key(host, "carries"),
        .color = host->find_key(host, "color"),
        .density = host->find_key(host, "density"),
        .viscosity = host->find_key(host, "viscosity"),
        .initial_temperature = host->find_key(host, "temperature"),
    };
    /* To find a field is to give it memory. */
    if (host->world->view != SILT_TOP) return true;
    layers->flow[0] = host->find_field(host, "flow_x");
    layers->flow[1] = host->find_field(host, "flow_y");
    layers->set = host->find_field(host, "setting");
    layers->wetness = host->find_field(host, "wetness");
    const SiltKey *flat = host->find_key(host, "flat"), *watery = host->find_key(host, "watery");
    if (!flat || !watery || !layers->density || !layers->viscosity || !layers->set ||
        !layers->flow[0] || !layers->flow[1] ||
        !layer_find(host, names[LAYER_LIQUID].total, &layers->layer[LAYER_LIQUID]) ||
        !layer_find(host, names[LAYER_GRAINS].total, &layers->layer[LAYER_GRAINS]))
        return true;
    layers->watery = watery->numbers;
    layers->overflowed = host->allocate(host, sizeof *layers->overflowed);
    if (!layers->overflowed) return false;
    sort_materials(layers, flat);
    return layers->open = find_riders(layers);
}

bool layers_require(const Layers *layers, const SiltHost *host, const SiltValue *arguments) {
    if (!layers->open)
        host->report(host, SILT_ERROR, arguments->place, "this command needs `view: top`");
    return layers->open;
}
