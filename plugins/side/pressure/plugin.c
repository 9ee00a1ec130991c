/* The pressure plugin: what it declares. */
#include "gas.h"

/* All that moves matter lies between these. */
enum { PHASE_BEFORE_FORCES = SILT_PHASE_FORCE - 20, PHASE_AFTER_MOTION = SILT_PHASE_MOVE + 50 };

static void survey(const SiltHost *host, void *state, const SiltSpan *span) {
    SiltRect rect = span->rect;
    for (int x = rect.x; x < rect.x + rect.width; x += LANES)
        WIDE_PICK(host->world->simd, gas_survey)
    (state, rect_overlap(rect, (SiltRect){x, rect.y, LANES, rect.height}));
}

static void find_squeezed(const SiltHost *host, void *state, const SiltSpan *span) {
    Gas *gas = state;
    SiltRect rect = span->rect;
    for (int x = rect.x; x < rect.x + rect.width; x += LANES) {
        SiltRect tile = rect_overlap(rect, (SiltRect){x, rect.y, LANES, rect.height});
        if (!WIDE_PICK(host->world->simd, gas_is_squeezed)(gas, tile)) continue;
        *flags_at(gas, x, rect.y) |= TILE_SQUEEZED;
        __atomic_store_n(&gas->bands_in_use[rect.y / SILT_TILE_HEIGHT], true, __ATOMIC_RELAXED);
    }
}

static void add_gas(const SiltHost *host, void *state, SiltPoint cell, double amount, double most) {
    const Gas *gas = state;
    if (!silt_locate(host->world, &cell) || !(class_at(gas, cell) & CLASS_AIRY)) return;
    float air = value_at(gas, gas->trapped_air, cell), now = value_at(gas, gas->overpressure, cell);
    if (!(amount > 0 && most > now)) return;
    amount = fmin(amount, most - now);
    if (air != 0) host->set(host, gas->trapped_air, cell.x, cell.y, air + amount);
    host->set(host, gas->overpressure, cell.x, cell.y, now + amount);
}

static bool is_pressed(const SiltHost *host, void *state, const SiltValue *value,
                       const SiltPair *pair) {
    (void)host;
    const Gas *gas = state;
    return fmaxf(value_at(gas, gas->pressure, pair->cell[0]),
                 value_at(gas, gas->pressure, pair->cell[1])) > value->number;
}

static void declare_fields(const SiltHost *host, Gas *gas) {
    gas->pressure = pressure_declare(host);
    gas->overpressure = host->field(
        host, &(SiltFieldDesc){.name = "overpressure",
                               .type = SILT_F32,
                               .unit = "atmospheres",
                               .min = -1,
                               .max = HIGHEST_PRESSURE,
                               .help = "The push of the gas at a place. Set it to start a wave."});
    gas->trapped_air = host->field(
        host, &(SiltFieldDesc){
                  .name = "trapped_air",
                  .type = SILT_F32,
                  .max = HIGHEST_PRESSURE,
                  .help = "In a sealed pocket, how many cells of open air each holds; else 0."});
    gas->spare_air = host->field(
        host, &(SiltFieldDesc){.name = "spare_air",
                               .type = SILT_F32,
                               .max = 0.99,
                               .help = "The share of `trapped_air` that only cushions a new diving "
                                       "bell, and is being let out."});
    SiltFieldDesc flow = {.name = "gas_flow_x",
                          .type = SILT_F32,
                          .unit = "cells of open air a tick",
                          .min = -10 * HIGHEST_PRESSURE,
                          .max = 10 * HIGHEST_PRESSURE,
                          .help =
                              "The gas that a wave drives rightward across a cell's left side."};
    gas->flow_x = host->field(host, &flow);
    flow.name = "gas_flow_y";
    flow.help = "The gas that a wave drives downward across a cell's top.";
    gas->flow_y = host->field(host, &flow);
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltKeyDesc swells = {
        .name = "swells",
        .max = 1e4,
        .fallback = 1,
        .help = "How many times harder than air this gas presses when it is sealed in."};
    static const SiltSystemDesc press = {.name = "press",
                                         .phase = PHASE_BEFORE_FORCES,
                                         .order = SILT_ORDER_ROWS,
                                         .reach = 1,
                                         .reads = {"material", "temperature", "pressure",
                                                   "overpressure", "trapped_air", "gas_flow_x",
                                                   "gas_flow_y", "spare_air"},
                                         .run = survey,
                                         .finish = gas_step,
                                         .views = SILT_SIDE};
    static const SiltSystemDesc squeeze = {.name = "squeeze",
                                           .phase = PHASE_AFTER_MOTION,
                                           .order = SILT_ORDER_ROWS,
                                           .reads = {"material"},
                                           .run = find_squeezed,
                                           .finish = gas_squeeze,
                                           .views = SILT_SIDE};
    static const SiltLayerDesc shock = {
        .name = "shock", .depth = 29, .field = "overpressure", .draw = gas_draw_shock};
    static const SiltClauseDesc pressure = {
        .key = {.name = "pressure",
                .unit = "atmospheres",
                .max = 1e9,
                .help =
                    "The pressure in either cell is more than this above that of the open air."},
        .reads = "pressure",
        .test = is_pressed};
    static const SiltGasCalls calls = {add_gas};
    Gas *gas = state;
    gas->host = host;
    declare_fields(host, gas);
    gas->swells = host->material_key(host, &swells);
    gas->press = host->system(host, &press);
    gas->squeeze = host->system(host, &squeeze);
    return gas->press && gas->squeeze && host->layer(host, &shock) &&
           host->clause(host, &pressure) &&
           host->provide(host, SILT_GAS_SERVICE, SILT_GAS_VERSION, 0, &calls);
}

static bool is_fan(const Gas *gas, size_t id) {
    const SiltValue *blows = gas->blows ? gas->blows->values[id] : NULL;
    return blows && blows->count == 2 &&
           (blows->items[0]->number != 0 || blows->items[1]->number != 0);
}

static void classify(const SiltHost *host, Gas *gas) {
    const SiltKey *porous = host->find_key(host, "porous");
    uint8_t *classes = gas->classes.by_material;
    matter_classify(host, &gas->classes);
    classes[SILT_EDGE_OPEN] |= CLASS_AIRY;
    for (size_t id = 0; id < host->world->material_count; id++) {
        if (classes[id] & MATTER_GAS)
            classes[id] |= (uint8_t)(CLASS_AIRY | (id != SILT_EMPTY ? CLASS_VAPOUR : 0) |
                                     (gas->swells->numbers[id] != 1 ? CLASS_SWELLS : 0));
        else if (is_fan(gas, id)) classes[id] |= CLASS_FAN;
        else if (porous && porous->numbers[id] > 0 && classes[id] & MATTER_SOLID)
            classes[id] = CLASS_AIRY;
    }
}

static bool start(const SiltHost *host, void *state) {
    Gas *gas = state;
    gas->temperature = host->find_field(host, "temperature");
    gas->density = host->find_key(host, "density");
    gas->durability = host->find_key(host, "durability");
    gas->blows = host->find_key(host, "blows");
    gas->gravity = gravity_find(host);
    gas->atmosphere = host->find_param(host, "momentum.atmosphere");
    gas->blast = host->find_param(host, "blast.enabled");
    if (!gas->density) {
        host->report(host, SILT_ERROR, (SiltPlace){0}, "the plugin \"pressure\" needs \"motion\"");
        return false;
    }
    classify(host, gas);
    gas->squeeze->only_where = gas->trapped_air;
    gas->columns = (host->world->width + LANES - 1) / LANES;
    gas->bands = (host->world->height + SILT_TILE_HEIGHT - 1) / SILT_TILE_HEIGHT;
    size_t tiles = (size_t)gas->columns * (size_t)gas->bands;
    gas->flags = host->allocate(host, tiles);
    gas->bands_in_use = host->allocate(host, (size_t)gas->bands * sizeof(bool));
    gas->flood.tiles = host->allocate(host, tiles * sizeof(FloodTile));
    return gas->flags && gas->bands_in_use && gas->flood.tiles;
}

static void configure(const SiltHost *host, void *state) {
    byte_table_refresh(&((Gas *)state)->classes, host->kinds);
}

static void clear(const SiltHost *host, void *state) {
    (void)host;
    gas_unflag(state, UINT8_MAX);
}

static void stop(const SiltHost *host, void *state) {
    (void)host;
    Gas *gas = state;
    void *lists[] = {gas->flood.runs.items, gas->flood.stack.items, gas->flood.faces.items,
                     gas->tiles.items,      gas->boilers.items,     gas->breaches.items};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) free(lists[i]);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "pressure",
    .about = "Gas presses: sealed in, it lifts and bursts things, and in the open it makes shocks.",
    .state_size = sizeof(Gas),
    .declare = declare,
    .start = start,
    .configure = configure,
    .clear = clear,
    .stop = stop,
    .stays_in_views = true,
};
