/* How well each cell conducts. */
#include "electric.h"
#include "silt/sdk/matter/facing.h"

/* Of a supply that names none: next to nothing is then added to its own resistance. */
static const float supply_siemens = 1e6F;
/* Of a device that names none: 20 ohms a square. */
static const float device_siemens = 0.05F;
/* Paper that is only just damp insulates. */
static const float least_loose_siemens = 1e-9F;

static void listen_to_paper(const SiltHost *host, Electric *electric) {
    const Layers *layers = &electric->layers;
    host->listen(host, electric->watch, layers->wetness);
    for (int name = 0; name < LAYER_COUNT; name++)
        host->listen(host, electric->watch, layers->layer[name].total);
    const SiltElement *element;
    for (size_t i = 0; (element = host->element_at(host, i)); i++) {
        float siemens = (float)silt_member(element->record, "conductance")->number;
        if (siemens == 0) continue;
        electric->ions[electric->ion_count++] = (Ion){element->field, siemens};
        host->listen(host, electric->watch, element->field);
    }
}

double usual_conductance(const SiltHost *host, void *state, SiltMaterial id) {
    if (((const Electric *)state)->supply->values[id]->given) return supply_siemens;
    static const char *const actions[] = {"powered", "unpowered", "power_rises", "power_falls"};
    for (size_t i = 0; i < sizeof actions / sizeof *actions; i++) {
        const SiltKey *key = host->find_key(host, actions[i]);
        if (key && key->values[id]->given) return device_siemens;
    }
    return 0;
}

static const SiltField *drive_of(const SiltHost *host, const Electric *electric,
                                 const SiltValue *supply) {
    if (supply->items[SUPPLY_FARADS]->number > 0) return electric->charge;
    const SiltValue *name = supply->items[SUPPLY_FIELD];
    const SiltField *field = name->given ? host->find_field(host, name->text) : NULL;
    return field && !field->desc->shaped ? field : NULL;
}

bool conductors_start(const SiltHost *host, Electric *electric) {
    if (!layers_open(&electric->layers, host)) return false;
    if (electric->layers.open) listen_to_paper(host, electric);
    electric->facing = host->find_field(host, "facing");
    if (electric->facing) host->listen(host, electric->watch, electric->facing);
    for (size_t id = 0; id < host->world->material_count; id++) {
        bool supply = electric->supply->values[id]->given;
        float siemens = electric->conductance->numbers[id];
        if (siemens == 0 || id == SILT_EMPTY) continue;
        bool axial = electric->axial->numbers[id] != 0 || electric->junction->values[id]->given;
        bool part = supply || axial || electric->lamp->values[id]->given;
        if (supply) electric->drives[id] = drive_of(host, electric, electric->supply->values[id]);
        if (electric->drives[id]) host->listen(host, electric->watch, electric->drives[id]);
        electric->conductors[id] = (Conductor){.siemens = siemens,
                                               .part = part ? (SiltMaterial)id : 0,
                                               .front = axial ? UP + 1 : 0,
                                               .loose = matter_move(host, id) != MOVE_STATIC};
    }
    return true;
}

/* Down to one part in 256, so that a puddle which is barely drying is not solved for ever. */
static float rounded(float siemens) {
    enum { DROPPED_BITS = 15 };
    uint32_t bits;
    memcpy(&bits, &siemens, sizeof bits);
    bits = (bits + (1U << (DROPPED_BITS - 1))) >> DROPPED_BITS << DROPPED_BITS;
    memcpy(&siemens, &bits, sizeof bits);
    return siemens;
}

static float layer_siemens(const Electric *electric, LayerName name, SiltPoint cell, float *water) {
    const Layers *layers = &electric->layers;
    if (!(*floats_at(layers->layer[name].total, cell.x, cell.y) > 0)) return 0;
    Blend blend;
    layers_read(layers, name, cell, &blend);
    float siemens = 0;
    for (int i = 0; i < blend.count; i++) {
        siemens += blend.mm[i] * electric->conductors[blend.materials[i]].siemens;
        if (water) *water += blend.mm[i] * layers->watery[blend.materials[i]];
    }
    return siemens;
}

/* A liquid's own conductance is largely that of its ions, so the greater of the two counts. Ions
 * crowd each other as the water goes, and carry nothing when it is dry. */
static float loose_siemens(const Electric *electric, SiltPoint cell, float soaked) {
    float water = soaked, ions = 0;
    float own = layer_siemens(electric, LAYER_LIQUID, cell, &water) +
                soaked * electric->conductors[electric->layers.layer[LAYER_LIQUID].plain].siemens;
    for (int i = 0; water > 0 && i < electric->ion_count; i++) {
        float amount = *floats_at(electric->ions[i].field, cell.x, cell.y);
        if (amount > 0) ions += electric->ions[i].siemens * amount * water / (amount + water);
    }
    return (own > ions ? own : ions) + layer_siemens(electric, LAYER_GRAINS, cell, NULL);
}

static void add_loose(const Electric *electric, SiltRect tile, int y, Conductor *cells) {
    const Layers *layers = &electric->layers;
    const float *depths = floats_at(layers->layer[LAYER_LIQUID].total, tile.x, y);
    const float *heaps = floats_at(layers->layer[LAYER_GRAINS].total, tile.x, y);
    const float *wetness = layers->wetness ? floats_at(layers->wetness, tile.x, y) : depths;
    float holds = layers->wetness && layers->paper_holds ? (float)layers->paper_holds->value : 0;
    for (int x = 0; x < tile.width; x++) {
        if (!(depths[x] + heaps[x] + wetness[x] > 0)) continue;
        float siemens = loose_siemens(electric, (SiltPoint){tile.x + x, y},
                                      wetness[x] > 0 ? wetness[x] * holds : 0);
        if (siemens < least_loose_siemens) continue;
        cells[x].siemens += rounded(siemens);
        cells[x].loose = 1;
    }
}

static void turn_axials(const SiltHost *host, const Electric *electric, SiltRect tile, int y,
                        Conductor *cells) {
    static const uint8_t sides[WAYS] = {UP, RIGHT, DOWN, LEFT};
    for (int x = 0; x < tile.width; x++)
        if (cells[x].front)
            cells[x].front =
                sides[facing_way((int)host->get(host, electric->facing, tile.x + x, y))] + 1;
}

void conductors_read(const SiltHost *host, const Electric *electric, SiltRect tile,
                     Conductor cells[TILE_CELLS]) {
    bool turned = electric->facing && host->in_use(host, electric->facing, tile);
    memset(cells, 0, TILE_CELLS * sizeof *cells);
    for (int y = 0; y < tile.height; y++, cells += SILT_TILE_WIDTH) {
        const SiltMaterial *materials = silt_cell(host->material, tile.x, tile.y + y);
        for (int x = 0; x < tile.width; x++) cells[x] = electric->conductors[materials[x]];
        if (turned) turn_axials(host, electric, tile, tile.y + y, cells);
        if (electric->layers.open) add_loose(electric, tile, tile.y + y, cells);
    }
}
