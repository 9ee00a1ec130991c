/* Sets up fire in the top view: its fields and keys, the match, and browning by a reaction. */
#include "paper.h"

#include <math.h>

#include "burn.h"
#include "silt/sdk/matter/shares.h"

enum { PATCH_SALT = 30 };

/* The water that runs over a solid when some is poured on it. */
static const float dousing_mm = 3;

static void run(const SiltHost *host, void *state, const SiltSpan *span) {
    const PaperFire *fire = state;
    if (fire->table.layers.open) WIDE_PICK(host->world->simd, find_fire)(fire, span);
}

static void add_scorch(const SiltHost *host, void *state, const SiltValue *value,
                       const SiltPair *pair) {
    const PaperFire *fire = state;
    SiltPoint cell = pair->cell[0];
    if (pair->amount > 0)
        host->set(
            host, fire->scorch, cell.x, cell.y,
            fmin(1, host->get(host, fire->scorch, cell.x, cell.y) + value->number * pair->amount));
}

/* Nothing can lie on a solid that is a wall, but what is poured on it may put it out. */
static void douse(const SiltHost *host, const PaperFire *fire, SiltPoint cell,
                  SiltMaterial poured) {
    const Layers *layers = &fire->table.layers;
    SiltMaterial solid = (SiltMaterial)host->get(host, host->material, cell.x, cell.y);
    if (!layers->blocks[solid] || fire->burns[solid] == 0 ||
        !silt_selects(fire->burn->values[solid]->items[QUENCHED_BY], poured))
        return;
    host->set(host, fire->rate, cell.x, cell.y, 0);
    layers_bring_heat(layers, cell, dousing_mm, layers_fresh_degrees(layers, poured));
}

/* Erasing lays new paper, and a fuel that is laid on a flame is not alight for that alone. */
static bool mend(const SiltHost *host, void *state, const SiltValue *lit, SiltPoint cell,
                 SiltMaterial material) {
    (void)lit;
    const PaperFire *fire = state;
    if (!fire->table.layers.open) return false;
    douse(host, fire, cell, material);
    if (material == SILT_EMPTY || tabletop_is_solid(&fire->table, material))
        host->set(host, fire->rate, cell.x, cell.y, 0);
    const SiltField *fields[] = {fire->fuel, fire->scorch, fire->singe};
    for (size_t i = 0; material == SILT_EMPTY && i < sizeof fields / sizeof *fields; i++)
        host->set(host, fields[i], cell.x, cell.y, fields[i]->fallback);
    return false;
}

static void light(const SiltHost *host, void *state, const SiltValue *lit, SiltPoint cell) {
    const PaperFire *fire = state;
    if (fire->table.layers.open && lit->number != 0) host->set(host, fire->rate, cell.x, cell.y, 1);
}

typedef struct Match {
    const SiltHost *host;
    const PaperFire *fire;
} Match;

/* A match's flame is this hot, and in one touch brings as much heat as this many mm of water. */
static const float match_degrees = 800, match_heat_mm = 0.05F;

static void touch_row(void *user, int y, int from, int to) {
    const Match *match = user;
    for (int x = from; x < to; x++) {
        layers_bring_heat(&match->fire->table.layers, (SiltPoint){x, y}, match_heat_mm,
                          match_degrees);
        match->host->set(match->host, match->fire->rate, x, y, 1);
    }
}

static bool strike(const SiltHost *host, void *state, const SiltValue *arguments) {
    const PaperFire *fire = state;
    if (fire->table.layers.open) host->cover(host, arguments, touch_row, &(Match){host, fire});
    else
        host->report(host, SILT_ERROR, arguments->place,
                     "`light` is for the top view; here, fill with a flame");
    return fire->table.layers.open;
}

static bool declare_match(const SiltHost *host) {
    static const SiltKeyDesc none[] = {{0}};
    static const SiltCommandDesc command = {
        .name = "light",
        .help = "Top view: touches a flame to a shape, which lights any fuel and heats the paper.",
        .arguments = none,
        .shaped = true,
        .run = strike};
    static const SiltToolDesc tool = {.name = "match",
                                      .icon = "M3.5 21 11.5 13 M17 2 A15.5 10 3.6 -20 215 F",
                                      .rank = 105,
                                      .help = "Lights paper, oil or a candle.",
                                      .views = SILT_TOP,
                                      .command = "light: {circle: [$x, $y, 4]}"};
    return host->command(host, &command) && host->tool(host, &tool);
}

static void declare_fields(const SiltHost *host, PaperFire *fire) {
    static const SiltFieldDesc fields[] = {
        {"fuel", "Top view: how much of the paper is left, from 1 down to 0 at a hole.",
         .type = SILT_F32, .high = 1, AMOUNT_RANGE},
        {"scorch", "Top view: how far heat has browned the paper.", .type = SILT_F32, .high = 1,
         SHARE_RANGE},
        {"singe", "Top view: how far a flame beside it has browned the paper.", .type = SILT_F32,
         .high = 1, .part_of = "fuel", SHARE_RANGE},
        {"burning_rate", "Top view: how fast fuel burns, in sheets of paper.", "1/s",
         .type = SILT_F32, AMOUNT_RANGE}};
    const SiltField **places[] = {&fire->fuel, &fire->scorch, &fire->singe, &fire->rate};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        *places[i] = host->field(host, &fields[i]);
}

bool paper_fire_declare(const SiltHost *host, PaperFire *fire) {
    static const SiltKeyDesc sheet = {
        .name = "sheet",
        .type = SILT_FLAG,
        .help = "The top view's paper lights, smokes and leaves ash as the last such material."};
    static const SiltKeyDesc oxygen = {
        .name = "oxygen",
        .max = 100,
        .help = "Top view: how fast things burn under this heavy gas, where air is 1."};
    static const SiltSystemDesc system = {
        .name = "smoulder",
        .phase = SILT_PHASE_AGE,
        .order = SILT_ORDER_ROWS,
        .repeat = SILT_EACH_FRAME,
        .views = SILT_TOP,
        .reach = 1,
        .reads = {"burning_rate", "singe", "temperature"},
        .writes = {"burning_rate", "singe", "fuel", "temperature"},
        .scratch_per_column = FIRE_ROWS * sizeof(float),
        .run = run};
    static const SiltClauseDesc scorches = {
        .key = {.name = "scorches",
                .max = 1e6,
                .help = "Top view: how far each mm that reacts browns the paper; 1 is dark."},
        .apply = add_scorch};
    static const SiltFillDesc lit = {
        .key = {.name = "lit", .type = SILT_FLAG, .help = "Top view: a fuel starts alight."},
        .take = mend,
        .finish = light};
    declare_fields(host, fire);
    fire->sheet = host->material_key(host, &sheet);
    fire->oxygen = host->material_key(host, &oxygen);
    fire->system = host->system(host, &system);
    return tabletop_declare(host) && host->clause(host, &scorches) &&
           host->fill_argument(host, &lit) && declare_match(host) && flames_declare(host);
}

static void list_fuels(const SiltHost *host, PaperFire *fire) {
    fire->sheet_ignites = INFINITY;
    for (size_t id = 0; id < SILT_MATERIAL_SLOTS; id++) {
        fire->ignites[id] = INFINITY;
        if (!id || id >= host->world->material_count || !fire->burn->values[id]->given) continue;
        const SiltValue *burn = fire->burn->values[id], *flames = burn->items[FLAME];
        fire->burns[id] = 1;
        if (burn->items[IGNITES]->given) fire->ignites[id] = (float)burn->items[IGNITES]->number;
        for (size_t i = 0; i < flames->count; i++)
            if (flames->items[i]->material < SILT_MAX_MATERIALS)
                fire->flames[flames->items[i]->material] = true;
        if (fire->sheet->numbers[id] == 0) continue;
        fire->sheet_burn = burn;
        fire->sheet_ignites = fire->ignites[id];
    }
}

bool paper_fire_start(const SiltHost *host, PaperFire *fire) {
    static const Octave patches[] = {{8, 0.7F}, {4, 1}, {2, 0.6F}, {0, 0}};
    const Layers *layers = &fire->table.layers;
    if (!tabletop_open(&fire->table, host)) return false;
    if (!layers->open) return true;
    fire->burn = host->find_key(host, "burn");
    fire->ambient = host->find_param(host, "heat.ambient");
    host->set_fallback(host, fire->fuel, 1);
    list_fuels(host, fire);
    tabletop_listen(&fire->table, fire->system);
    host->listen(host, fire->system, fire->scorch);
    host->listen(host, fire->system, fire->table.used_up);
    for (int name = 0; name < GAS_COUNT; name++)
        host->listen(host, fire->system, fire->table.gas_mm[name]);
    fire->lowest = SCORCHING_DEGREES;
    for (size_t id = 0; id < host->world->material_count; id++)
        fire->lowest = fminf(fire->lowest, fire->ignites[id]);
    return fibres_make(host, &fire->fibres) &&
           texture_make(host, &fire->patches, PATCH_SALT, patches);
}

/* In a world that began hot enough, untouched cells too have something to do. */
void paper_fire_configure(PaperFire *fire) {
    if (!fire->table.layers.open) return;
    const SiltField *temperature = fire->table.layers.temperature;
    *fire->system = (SiltSystem){
        .always = temperature->fallback > fminf(SCORCHING_DEGREES, fire->sheet_ignites),
        .only_where = temperature->fallback > fire->lowest ? NULL : temperature,
        .or_where = fire->rate};
}
