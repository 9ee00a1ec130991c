/* Sets up heat in the top view, and boils water off whatever passes 100 °C. */
#include "paper.h"

#include <math.h>

/* Water's latent heat of boiling, over its heat capacity. */
static const float boiling_takes_degrees = 540;
/* A liquid whose own `above` is further than this from 100 °C is not taken for water. */
static const float boiling_band_degrees = 12;
/* At a `conductivity` of 1, which is copper's. Diffusivity goes as its square. */
static const float best_diffusivity_mm2_s = 110;

static void spread(const SiltHost *host, void *state, const SiltSpan *span) {
    const PaperHeat *paper = state;
    if (paper->table.layers.open) WIDE_PICK(host->world->simd, spread_heat_rows)(paper, span);
}

/* Gives the mm that it boiled, which is at most `most`. */
static float boil_standing(const PaperHeat *paper, SiltPoint cell, float most) {
    Blend blend;
    layers_read(&paper->table.layers, LAYER_LIQUID, cell, &blend);
    float water = 0;
    for (int i = 0; i < blend.count; i++)
        water += paper->boils[blend.materials[i]] ? blend.mm[i] : 0;
    if (water == 0) return 0;
    float left = most < water ? 1 - most / water : 0;
    for (int i = 0; i < blend.count; i++) {
        if (!paper->boils[blend.materials[i]]) continue;
        stain_add(paper->table.layers.host, &paper->stain, cell, paper->leaves[blend.materials[i]],
                  blend.mm[i] * (1 - left));
        blend.mm[i] *= left;
    }
    layers_write(&paper->table.layers, LAYER_LIQUID, cell, &blend);
    return fminf(most, water);
}

static void boil_cell(const PaperHeat *paper, SiltPoint cell, float degrees) {
    const Layers *layers = &paper->table.layers;
    const SiltHost *host = layers->host;
    float most =
        (degrees - BOILING_DEGREES) * layers_heat_capacity(layers, cell) / boiling_takes_degrees;
    float standing = boil_standing(paper, cell, most), soaked = layers_soaked_mm(layers, cell);
    float inside = fminf(most - standing, soaked);
    if (standing + inside == 0) return;
    if (inside > 0)
        host->set(host, layers->wetness, cell.x, cell.y,
                  (soaked - inside) / layers->paper_holds->value);
    host->set(host, layers->temperature, cell.x, cell.y,
              BOILING_DEGREES + (most - standing - inside) * boiling_takes_degrees /
                                    layers_heat_capacity(layers, cell));
    if (paper->vapour)
        tabletop_add_gas(&paper->table, cell, paper->vapour, (standing + inside) * GAS_SWELL);
}

static void boil_tile(const PaperHeat *paper, SiltRect tile) {
    const Layers *layers = &paper->table.layers;
    const SiltField *standing = layers->layer[LAYER_LIQUID].total;
    const SiltField *inside = layers->wetness ? layers->wetness : standing;
    if (!layers->host->in_use(layers->host, standing, tile) &&
        !layers->host->in_use(layers->host, inside, tile))
        return;
    for (int y = tile.y; y < tile.y + tile.height; y++) {
        const float *degrees = floats_at(layers->temperature, tile.x, y);
        const float *depth = floats_at(standing, tile.x, y),
                    *wetness = floats_at(inside, tile.x, y);
        int any = 0;
        for (int x = 0; x < SILT_TILE_WIDTH; x++) any |= degrees[x] > BOILING_DEGREES;
        for (int x = 0; any && x < tile.width; x++)
            if (degrees[x] > BOILING_DEGREES && depth[x] + wetness[x] > 0)
                boil_cell(paper, (SiltPoint){tile.x + x, y}, degrees[x]);
    }
}

static void boil(const SiltHost *host, void *state, const SiltSpan *span) {
    (void)host;
    const PaperHeat *paper = state;
    SiltRect rect = span->rect;
    for (int x = rect.x; paper->table.layers.open && x < rect.x + rect.width; x += SILT_TILE_WIDTH)
        boil_tile(paper, rect_overlap((SiltRect){x, rect.y, SILT_TILE_WIDTH, rect.height}, rect));
}

bool paper_heat_declare(const SiltHost *host, PaperHeat *paper) {
    static const SiltKeyDesc diffusivity = {
        .name = "diffusivity",
        .unit = "mm²/s",
        .max = 3,
        .fallback = 0.7,
        .help = "Top view: how fast heat spreads along dry paper, with a flame's share in it."};
    static const SiltSystemDesc spreading = {
        .name = "spread",
        .phase = SILT_PHASE_HEAT,
        .order = SILT_ORDER_ROWS,
        .repeat = SILT_EACH_FRAME,
        .views = SILT_TOP,
        .reach = 1,
        .reads = {"temperature", "fuel", "joule_heat", "wind_u", "wind_v"},
        .writes = {"temperature"},
        .scratch_per_column = SPREAD_ROWS * sizeof(float),
        .run = spread};
    static const SiltSystemDesc boiling = {.name = "boil",
                                           .phase = SILT_PHASE_HEAT,
                                           .order = SILT_ORDER_ROWS,
                                           .repeat = SILT_EACH_FRAME,
                                           .views = SILT_TOP,
                                           .reads = {"temperature", "depth", "wetness"},
                                           .writes = {"temperature", "depth", "wetness"},
                                           .run = boil};
    paper->diffusivity = host->param(host, &diffusivity);
    paper->spread = host->system(host, &spreading);
    paper->boil = host->system(host, &boiling);
    return paper->diffusivity && paper->spread && paper->boil;
}

static bool is_mostly_water(const SiltHost *host, const Layers *layers, size_t id) {
    const SiltKey *above = host->find_key(host, "above");
    if (layers->layer_of[id] != LAYER_LIQUID || layers->watery[id] < 0.5F) return false;
    if (!above || !above->values[id]->given)
        return layers_fresh_degrees(layers, (SiltMaterial)id) <= BOILING_DEGREES ||
               !layers->initial_temperature->values[id]->given;
    double threshold = silt_member(above->values[id], "temperature")->number;
    return fabs(threshold - BOILING_DEGREES) <= boiling_band_degrees;
}

/* The gas that plain water boils to. */
static SiltMaterial find_vapour(const SiltHost *host, const Tabletop *table) {
    const SiltKey *above = host->find_key(host, "above");
    const SiltValue *rule = above ? above->values[table->layers.layer[LAYER_LIQUID].plain] : NULL;
    SiltMaterial made = rule && rule->given ? silt_member(rule, "becomes")->items[0]->material : 0;
    return made < SILT_MAX_MATERIALS && table->gas_of[made] != GAS_NONE ? made : SILT_EMPTY;
}

/* A liquid with nothing dissolved, and a vapour of its own, is left to boil by its `above`. */
static bool has_own_vapour(const SiltHost *host, const PaperHeat *paper, size_t id) {
    const SiltKey *above = host->find_key(host, "above");
    if (!above || !above->values[id]->given || paper->table.layers.carries->values[id]->given)
        return false;
    const SiltValue *products = silt_member(above->values[id], "becomes");
    SiltMaterial made = products->items[0]->material;
    return products->count == 1 && made != paper->vapour && made != SILT_EMPTY &&
           made < SILT_MAX_MATERIALS && paper->table.gas_of[made] != GAS_NONE;
}

bool paper_heat_start(const SiltHost *host, PaperHeat *paper) {
    const Layers *layers = &paper->table.layers;
    if (!tabletop_open(&paper->table, host)) return false;
    if (!layers->open) return true;
    const float *conductivity = host->find_key(host, "conductivity")->numbers;
    const Optics *optics = optics_of_materials(host);
    paper->leaves = host->allocate(host, host->world->material_count * sizeof *paper->leaves);
    if (!optics || !paper->leaves) return false;
    stain_find(host, &paper->stain);
    paper->vapour = find_vapour(host, &paper->table);
    paper->solid_hides[SILT_EDGE_WALL] = paper->solid_hides[SILT_EDGE_OPEN] = 1;
    for (size_t id = 1; id < host->world->material_count; id++) {
        paper->solid_passes[id] =
            best_diffusivity_mm2_s * conductivity[id] * conductivity[id] * layers->solid_heat[id];
        paper->solid_hides[id] = layers->blocks[id];
        paper->boils[id] = is_mostly_water(host, layers, id) && !has_own_vapour(host, paper, id);
        if (paper->boils[id])
            stain_of_liquid(layers, &optics[id], (SiltMaterial)id, paper->leaves[id]);
    }
    paper->wind = wind_find(host);
    paper->fuel = host->find_field(host, "fuel");
    paper->joule_heat = host->find_field(host, "joule_heat");
    paper->electric_on = host->find_param(host, "electric.enabled");
    paper->ambient = host->find_param(host, "heat.ambient");
    paper->cooling = host->find_param(host, "heat.cooling");
    paper->spread->or_where = paper->joule_heat;
    tabletop_listen(&paper->table, paper->spread);
    return fibres_make(host, &paper->fibres);
}
