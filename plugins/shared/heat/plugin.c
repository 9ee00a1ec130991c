/* The heat plugin: temperature, conduction, and cooling to ambient. */
#include <math.h>
#include <stdio.h>

#include "heat.h"
#include "silt/sdk/matter/temperature.h"

/* Of the difference across an edge, at conductivity 1. Above 1/4 a cell would overshoot. */
static const float share_an_edge = 0.2F;

static void conduct(const SiltHost *host, void *state, const SiltSpan *span) {
    WIDE_PICK(host->world->simd, conduct_rows)(host, state, span);
}

typedef struct Survey {
    double mean, lowest, highest;
} Survey;

/* Only differences from the fallback are added, so tiles that are at it change nothing. */
static Survey survey(const SiltHost *host, const Heat *heat) {
    const SiltState *world = host->world;
    const SiltField *field = heat->temperature;
    double excess = 0, lowest = INFINITY, highest = -INFINITY;
    for (int top = 0; top < world->height; top += SILT_TILE_HEIGHT)
        for (int left = 0; left < world->width; left += SILT_TILE_WIDTH) {
            bool in_use = host->in_use(host, field, (SiltRect){left, top, 1, 1});
            for (int y = top; y < top + (in_use ? SILT_TILE_HEIGHT : 1) && y < world->height; y++)
                for (int x = left; x < left + (in_use ? SILT_TILE_WIDTH : 1) && x < world->width;
                     x++) {
                    double degrees =
                        in_use ? *(const float *)silt_cell(field, x, y) : field->fallback;
                    excess += degrees - field->fallback;
                    if (degrees < lowest) lowest = degrees;
                    if (degrees > highest) highest = degrees;
                }
        }
    return (Survey){field->fallback + excess / world->width / world->height, lowest, highest};
}

static double mean_temperature(const SiltHost *host, void *state) {
    return survey(host, state).mean;
}

static void summarise(const SiltHost *host, void *state, const SiltWriter *writer) {
    Survey found = survey(host, state);
    host->print(writer, "Temperature (%s) runs from %.0f to %.0f, and its mean is %.0f.\n",
                ((const Heat *)state)->unit, found.lowest, found.highest, found.mean);
}

static double usual_temperature(const SiltHost *host, void *state, SiltMaterial id) {
    (void)host, (void)id;
    return ((const Heat *)state)->ambient->value;
}

static bool declare(const SiltHost *host, void *state) {
    Heat *heat = state;
    const SiltFieldDesc temperature = {.name = "temperature",
                                       .type = SILT_F32,
                                       .unit = heat->unit,
                                       .fallback = 20,
                                       .carried = true,
                                       .keeps = SILT_REACTED | SILT_MELTED,
                                       .min = COLDEST_DEGREES,
                                       .max = HOTTEST_DEGREES,
                                       .help = "How hot each cell is."};
    static const SiltKeyDesc initial = {
        .name = "temperature",
        TEMPERATURE_KEY,
        .fallback = 20,
        .help = "Its temperature when it is created or made by a reaction; by default, ambient."};
    static const SiltKeyDesc conductivity = {.name = "conductivity",
                                             .max = 1,
                                             .fallback = 0.2,
                                             .help = "How readily heat crosses it; 0 insulates."};
    static const SiltKeyDesc capacity = {.name = "heat_capacity",
                                         .min = 1e-3,
                                         .max = 1e6,
                                         .fallback = 1,
                                         .help = "The heat that warms one cell by one degree."};
    const SiltKeyDesc ambient = {.name = "ambient",
                                 .unit = heat->unit,
                                 .min = COLDEST_DEGREES,
                                 .max = 5000,
                                 .fallback = 20,
                                 .help =
                                     "The temperature that everything cools, or warms, toward."};
    static const SiltKeyDesc cooling = {
        .name = "cooling",
        .max = 1,
        .fallback = 0.001,
        .help =
            "The share of its difference from ambient that a cell of capacity 1 loses in a tick."};
    static const SiltSystemDesc system = {.name = "conduct",
                                          .phase = SILT_PHASE_HEAT,
                                          .order = SILT_ORDER_ROWS,
                                          .views = SILT_SIDE,
                                          .repeat = SILT_EACH_FRAME,
                                          .reach = 1,
                                          .reads = {"temperature", "material"},
                                          .writes = {"temperature"},
                                          .scratch_per_column = CONDUCT_SCRATCH_PER_COLUMN,
                                          .run = conduct};
    const SiltProbeDesc mean = {.name = "mean_temperature",
                                .unit = heat->unit,
                                .help = "The mean over all cells, empty ones too.",
                                .read = mean_temperature};
    snprintf(heat->unit, sizeof heat->unit, "°C-like");
    heat->temperature = host->field(host, &temperature);
    heat->initial = host->material_key(host, &initial);
    host->key_default(host, heat->initial, usual_temperature);
    heat->conductivity = host->material_key(host, &conductivity);
    heat->capacity = host->material_key(host, &capacity);
    heat->ambient = host->param(host, &ambient);
    heat->cooling = host->param(host, &cooling);
    heat->conduct = host->system(host, &system);
    return host->probe(host, &mean) && declare_rules(host) && declare_glow(host, heat) &&
           paper_heat_declare(host, &heat->paper);
}

static bool start(const SiltHost *host, void *state) {
    Heat *heat = state;
    for (size_t id = 0; id < host->world->material_count; id++) {
        float capacity = heat->capacity->numbers[id];
        heat->passes.by_material[id] =
            share_an_edge * heat->conductivity->numbers[id] * fminf(1, capacity);
        heat->warms.by_material[id] = 1 / capacity;
        heat->solidity.by_material[id] = glow_solidity(host, id);
        heat->produced[id] = heat->initial->values[id]->given ? heat->initial->numbers[id] : NAN;
    }
    if (host->world->view == SILT_TOP) snprintf(heat->unit, sizeof heat->unit, "°C");
    heat->last_ambient = NAN;
    host->set_fallback(host, heat->temperature, heat->ambient->value);
    host->set_initial(host, heat->temperature, SILT_REACTED, heat->produced);
    return paper_heat_start(host, &heat->paper);
}

static void configure(const SiltHost *host, void *state) {
    Heat *heat = state;
    float ambient = (float)heat->ambient->value, cooling = (float)heat->cooling->value;
    float_table_refresh(&heat->passes, host->kinds);
    float_table_refresh(&heat->warms, host->kinds);
    byte_table_refresh(&heat->solidity, host->kinds);
    heat->paper.boil->only_where =
        heat->temperature->fallback > BOILING_DEGREES ? NULL : heat->temperature;
    if (ambient == heat->last_ambient && cooling == heat->last_cooling) return;
    heat->last_ambient = ambient;
    heat->last_cooling = cooling;
    for (size_t id = 0; id < host->world->material_count; id++)
        heat->created[id] = isnan(heat->produced[id]) ? ambient : heat->produced[id];
    host->set_initial(host, heat->temperature, SILT_CREATED, heat->created);
    /* Once ambient has moved, even untouched cells have somewhere to go. */
    bool drifts = cooling > 0 && ambient != heat->temperature->fallback;
    SiltSystem *system = host->world->view == SILT_TOP ? heat->paper.spread : heat->conduct;
    system->only_where = drifts ? NULL : heat->temperature;
    if (drifts) host->stay_awake(host, system, whole_world(host));
}

static void clear(const SiltHost *host, void *state) {
    (void)host;
    ((Heat *)state)->last_ambient = NAN;
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "heat",
    .about = "Heat flows between neighbours, and everything cools toward ambient.",
    .views = SILT_SIDE | SILT_TOP,
    .state_size = sizeof(Heat),
    .declare = declare,
    .start = start,
    .configure = configure,
    .clear = clear,
    .summarise = summarise,
};
