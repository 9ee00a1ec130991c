/* The fumes plugin: gas and smoke over the paper, and what `fill` does with a gas there. */
#include "fumes.h"
#include "silt/sdk/matter/shares.h"

/* What `fill` tops a gas up to; and the heat that a jet of it brings, as mm of water. */
static const float filled_mm = 6, jet_heat_mm = 0.06F;

static size_t portion_of(const Fumes *fumes, GasName name, int x, int y, SiltPortion *out) {
    if (!fumes->table.layers.open) return 0;
    Blend blend;
    tabletop_gases(&fumes->table, name, (SiltPoint){x, y}, &blend);
    for (int i = 0; i < blend.count; i++) out[i] = (SiltPortion){blend.materials[i], blend.mm[i]};
    return (size_t)blend.count;
}

static size_t heavy_portion(const SiltHost *host, void *state, int x, int y, SiltPortion *out) {
    (void)host;
    return portion_of(state, GAS_HEAVY, x, y, out);
}

static size_t light_portion(const SiltHost *host, void *state, int x, int y, SiltPortion *out) {
    (void)host;
    return portion_of(state, GAS_LIGHT, x, y, out);
}

static bool can_hold(const SiltHost *host, void *state, SiltMaterial material) {
    (void)host;
    const Tabletop *table = &((const Fumes *)state)->table;
    return table->layers.open && table->gas_of[material] != GAS_NONE;
}

static bool pour(const SiltHost *host, void *state, int x, int y, SiltMaterial material,
                 double mm) {
    (void)host;
    const Tabletop *table = &((const Fumes *)state)->table;
    if (!table->layers.open || table->gas_of[material] == GAS_NONE) return false;
    tabletop_add_gas(table, (SiltPoint){x, y}, material, (float)mm);
    return true;
}

static bool allow(const SiltHost *host, void *state, const SiltValue *mm, SiltPoint cell,
                  SiltMaterial material) {
    (void)host;
    const Tabletop *table = &((const Fumes *)state)->table;
    GasName name = table->layers.open ? table->gas_of[material] : GAS_NONE;
    return name == GAS_NONE ||
           layer_allow_material(&table->layers, &table->gas[name], cell, material, mm->place);
}

static bool take(const SiltHost *host, void *state, const SiltValue *mm, SiltPoint cell,
                 SiltMaterial material) {
    (void)host;
    const Tabletop *table = &((const Fumes *)state)->table;
    const Layers *layers = &table->layers;
    if (!layers->open) return false;
    for (int name = 0; material == SILT_EMPTY && name < GAS_COUNT; name++)
        layer_write(layers, &table->gas[name], cell, &(Blend){0});
    if (table->gas_of[material] == GAS_NONE) return false;
    if (tabletop_gas_amount(table, cell, material) < mm->number)
        tabletop_set_gas(table, cell, material, (float)mm->number);
    if (layers->temperature && layers->initial_temperature->values[material]->given)
        layers_bring_heat(layers, cell, jet_heat_mm,
                          layers->initial_temperature->numbers[material]);
    return true;
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltFieldDesc fields[] = {
        {"gas", "Top view: heavy gas lying on the paper, as a depth.", "mm", .type = SILT_F32,
         AMOUNT_RANGE, .portions = heavy_portion, .can_hold = can_hold, .pour = pour},
        {"gas.1", "The most plentiful gas in it.", .type = SILT_ID, .part_of = "gas"},
        {"haze", "Top view: smoke or light gas rising from the paper, as a depth.", "mm",
         .type = SILT_F32, AMOUNT_RANGE, .portions = light_portion, .can_hold = can_hold},
        {"haze.1", "The most plentiful gas in it.", .type = SILT_ID, .part_of = "haze"},
        {"fizzing", "Top view: gas that has lately bubbled up through liquid.", "mm",
         .type = SILT_F32, AMOUNT_RANGE}};
    static const SiltSystemDesc system = {.name = "drift",
                                          .phase = SILT_PHASE_MOVE + 30,
                                          .order = SILT_ORDER_WORLD,
                                          .repeat = SILT_EACH_FRAME,
                                          .period = DRIFT_FRAMES,
                                          .views = SILT_TOP,
                                          .reads = {"gas", "haze", "fizzing"},
                                          .writes = {"gas", "haze", "fizzing"},
                                          .run = drift};
    const SiltFillDesc filling = {.key = {.name = "gas_depth",
                                          .unit = "mm",
                                          .max = 1000,
                                          .fallback = filled_mm,
                                          .help = "Top view: what a gas is topped up to."},
                                  .take = take,
                                  .allow = allow,
                                  .allow_views = SILT_TOP};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        if (!host->field(host, &fields[i])) return false;
    ((Fumes *)state)->drift = host->system(host, &system);
    return host->fill_argument(host, &filling) && fumes_draw_declare(host);
}

static bool start(const SiltHost *host, void *state) {
    Fumes *fumes = state;
    if (!tabletop_open(&fumes->table, host)) return false;
    fumes->wind = wind_find(host);
    fumes->opacity = host->find_key(host, "opacity");
    return !fumes->table.layers.open || drift_start(host, fumes);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "fumes",
    .about = "Gas and smoke spread over the paper, go with the wind, and thin away.",
    .views = SILT_TOP,
    .stays_in_views = true,
    .state_size = sizeof(Fumes),
    .declare = declare,
    .start = start,
};
