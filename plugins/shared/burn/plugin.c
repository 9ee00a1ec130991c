/* The burn plugin: what it declares, and the look of embers. */
#include <math.h>

#include "burn.h"

#include "silt/sdk/matter/temperature.h"

static void run(const SiltHost *host, void *state, const SiltSpan *span) {
    WIDE_PICK(host->world->simd, burn_rows)(host, state, span);
}

static void draw_embers(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    WIDE_PICK(host->world->simd, ember_canvas)(state, canvas);
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltKeyDesc members[] = {
        {.name = "ignites",
         TEMPERATURE_KEY,
         .fallback = INFINITY,
         .help = "It lights when hotter than this; if left out, only a flame lights it."},
        {.name = "ticks",
         .type = SILT_RANGE,
         .min = 1,
         .max = LONGEST_COUNTDOWN,
         .fallback = 60,
         .help = "How long it burns: a number, or [least, most]."},
        {.name = "heat",
         TEMPERATURE_KEY,
         .fallback = 600,
         .help = "It is kept at least this hot while it burns."},
        {.name = "becomes", .type = SILT_PRODUCT, .help = "What is left; by default, empty."},
        {.name = "flame",
         .type = SILT_PRODUCT,
         .help = "What it puts into empty cells beside it. The touch of this lights it."},
        {.name = "smoke",
         .type = SILT_PRODUCT,
         .help = "What it gives off one time in eight instead."},
        {.name = "quenched_by",
         .type = SILT_SELECTOR,
         .help = "The touch of these puts it out, and keeps it from lighting."},
        {.name = "catches",
         .type = SILT_CHANCE,
         .fallback = 0.5,
         .help = "The chance in a tick that it lights from a flame beside it, or, within a cell of "
                 "the air, from a burning neighbour."},
        {0},
    };
    static const SiltKeyDesc key = {
        .name = "burn", .type = SILT_RECORD, .members = members, .help = "It is a flammable fuel."};
    static const SiltFieldDesc burning = {
        .name = "burning",
        .type = SILT_U16,
        .unit = "ticks",
        .carried = true,
        .sparse = true,
        .help = "How long a cell will go on burning; 0 if it is not alight."};
    static const SiltSystemDesc system = {.name = "burn",
                                          .phase = SILT_PHASE_AGE,
                                          .order = SILT_ORDER_ROWS,
                                          .views = SILT_SIDE,
                                          .reach = 1,
                                          .reads = {"burning", "material"},
                                          .writes = {"material", "burning", "temperature"},
                                          .scratch_per_column = BURN_SCRATCH_PER_COLUMN,
                                          .run = run};
    Burn *burn = state;
    burn->key = host->material_key(host, &key);
    burn->burning = host->field(host, &burning);
    burn->system = host->system(host, &system);
    return paper_fire_declare(host, &burn->paper) &&
           host->layer(host,
                       &(SiltLayerDesc){
                           .name = "embers", .depth = 20, .field = "burning", .draw = draw_embers});
}

static void compile_fuel(Burn *burn, SiltMaterial id) {
    const SiltValue *const *members = burn->key->values[id]->items;
    burn->roles.by_material[id] |= 1 << BIT_FUEL;
    if (members[IGNITES]->given) burn->ignites.by_material[id] = (float)members[IGNITES]->number;
    burn->heat.by_material[id] = (float)members[HEAT]->number;
    burn->fuels[id] = (Fuel){product_compile(members[BECOMES]),
                             {product_compile(members[FLAME]), product_compile(members[SMOKE])},
                             countdown_compile(members[TICKS]),
                             members[CATCHES]->number};
    burn->odds.by_material[id] =
        (uint8_t)fmax(0, ceil(members[CATCHES]->number * ODDS_CERTAIN) - 1);
    for (size_t i = 0; i < members[FLAME]->count; i++) {
        SiltMaterial flame = members[FLAME]->items[i]->material;
        if (flame != SILT_EMPTY && flame < SILT_MAX_MATERIALS)
            burn->roles.by_material[flame] |= 1 << BIT_FLAME;
    }
}

static bool start(const SiltHost *host, void *state) {
    Burn *burn = state;
    burn->temperature = host->find_field(host, "temperature");
    burn->gravity = gravity_find(host);
    burn->initial_temperature = host->find_key(host, "temperature");
    burn->fuels = host->allocate(host, SILT_MATERIAL_SLOTS * sizeof *burn->fuels);
    if (!burn->fuels) return false;
    for (size_t id = 0; id < SILT_MATERIAL_SLOTS; id++) {
        burn->ignites.by_material[id] = INFINITY;
        burn->heat.by_material[id] = -INFINITY;
        if (id >= host->world->material_count) continue;
        if (burn->key->values[id]->given) compile_fuel(burn, (SiltMaterial)id);
        if (matter_move(host, id) == MOVE_GAS) burn->roles.by_material[id] |= 1 << BIT_AIR;
    }
    burn->roles.by_material[SILT_EMPTY] |= 1 << BIT_EMPTY;
    /* It looks at this only in the cell itself, so needs no copy of the rows beyond. */
    host->listen(host, burn->system, burn->temperature);
    return burn->temperature && burn->initial_temperature && paper_fire_start(host, &burn->paper);
}

static bool is_fuel(const Burn *burn, SiltMaterial id) {
    return burn->roles.by_material[id] >> BIT_FUEL & 1;
}

static void find_quenchers(Burn *burn, const SiltKinds *kinds) {
    const SiltMaterial *first = kinds->materials, *end = first + kinds->count;
    for (const SiltMaterial *id = first; id < end; id++)
        burn->roles.by_material[*id] &= (uint8_t) ~(1U << BIT_QUENCHER);
    for (const SiltMaterial *fuel = first; fuel < end; fuel++)
        for (const SiltMaterial *id = first; id < end && is_fuel(burn, *fuel); id++)
            if (silt_selects(burn->key->values[*fuel]->items[QUENCHED_BY], *id))
                burn->roles.by_material[*id] |= 1 << BIT_QUENCHER;
}

static void configure(const SiltHost *host, void *state) {
    Burn *burn = state;
    const SiltKinds *kinds = host->kinds;
    double untouched = burn->temperature->fallback;
    bool self_lighting = false;
    for (size_t i = 0; i < kinds->count; i++)
        self_lighting |= untouched > burn->ignites.by_material[kinds->materials[i]];
    find_quenchers(burn, kinds);
    *burn->system = (SiltSystem){
        .always = untouched > burn->ignites.by_material[SILT_EMPTY],
        .only_where = self_lighting || byte_table_present(&burn->roles, kinds) >> BIT_FLAME & 1
                          ? NULL
                          : burn->temperature,
        .or_where = burn->burning};
    byte_table_refresh(&burn->roles, kinds);
    byte_table_refresh(&burn->odds, kinds);
    float_table_refresh(&burn->ignites, kinds);
    float_table_refresh(&burn->heat, kinds);
    paper_fire_configure(&burn->paper);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "burn",
    .about = "Fuel lights from heat or flame, burns down, and can be put out.",
    .views = SILT_SIDE | SILT_TOP,
    .state_size = sizeof(Burn),
    .declare = declare,
    .start = start,
    .configure = configure,
};
