/* The blast plugin: what it declares. */
#include <math.h>

#include "blast.h"
#include "silt/sdk/matter/temperature.h"

enum {
    PHASE_BEFORE_BURNING = SILT_PHASE_AGE - 10,
    PHASE_AFTER_MOTION = SILT_PHASE_MOVE + 10,
};
static const float durability_of_liquids = 1, durability_of_grains = 4;

static const SiltKeyDesc explodes_members[] = {
    {.name = "radius",
     .unit = "cells",
     .min = 1,
     .max = 256,
     .fallback = 3,
     .help = "Of one cell's blast. Cells that go off together reach as far times the root of their "
             "number."},
    {.name = "strength",
     .max = STRONGEST_BLAST,
     .fallback = 16,
     .help = "It breaks what has a lower `durability` than this."},
    {.name = "heat",
     .unit = "degrees",
     .max = HOTTEST_DEGREES,
     .fallback = 1200,
     .help = "How far above ambient it takes the gas at its centre."},
    {.name = "above",
     TEMPERATURE_KEY,
     .fallback = 250,
     .help = "It goes off when it, or a cell beside it, is hotter than this."},
    {.name = "touches", .type = SILT_SELECTOR, .help = "It goes off at the touch of these."},
    {.name = "shock",
     .max = STRONGEST_BLAST,
     .help = "It goes off in another blast that is stronger than this."},
    {.name = "becomes",
     .type = SILT_PRODUCT,
     .help = "What is left where it lay; by default, flame or nothing."},
    {.name = "flame",
     .type = SILT_PRODUCT,
     .help = "What it puts into the empty cells near its centre."},
    {.name = "gas",
     .unit = "cells of open air",
     .max = 1000,
     .help = "The gas that one cell of it makes. If left out, half its `strength`."},
    {.name = "with",
     .type = SILT_SELECTOR,
     .help = "It goes off only with one of these within two cells, and uses them up too."},
    {0}};

static double usual_durability(const SiltHost *host, void *state, SiltMaterial id) {
    unsigned matter = matter_state(host, id);
    return matter == MATTER_SOLID   ? ((const Blast *)state)->durability->desc->fallback
           : matter == MATTER_GRAIN ? durability_of_grains
                                    : durability_of_liquids;
}

static void declare_keys(const SiltHost *host, Blast *blast) {
    static const SiltKeyDesc durability = {
        .name = "durability",
        .max = 1e6,
        .fallback = 10,
        .help = "What a blast or tool must exceed to break or throw it. If left out, it is 4 for "
                "grains and 1 for liquids. Nothing exceeds 1000."};
    static const SiltKeyDesc breaks_into = {
        .name = "breaks_into",
        .type = SILT_PRODUCT,
        .help = "Its rubble. With none, a static cell is destroyed and a loose one only thrown."};
    static const SiltKeyDesc explodes = {.name = "explodes",
                                         .type = SILT_RECORD,
                                         .members = explodes_members,
                                         .help = "It is an explosive."};
    blast->durability = host->material_key(host, &durability);
    host->key_default(host, blast->durability, usual_durability);
    blast->breaks_into = host->material_key(host, &breaks_into);
    blast->explodes = host->material_key(host, &explodes);
}

static void declare_fields(const SiltHost *host, Blast *blast) {
    static const SiltFieldDesc primed = {.name = "primed",
                                         .type = SILT_U8,
                                         .carried = true,
                                         .max = 1,
                                         .help = "1 in an explosive that is about to go off."};
    static const SiltFieldDesc flight = {.name = "flight",
                                         .type = SILT_U16,
                                         .carried = true,
                                         .keeps = SILT_REACTED | SILT_MELTED,
                                         .help = "A thrown cell's velocity, packed; otherwise 0."};
    static const SiltFieldDesc flight_from = {.name = "flight_from",
                                              .type = SILT_U8,
                                              .carried = true,
                                              .keeps = SILT_REACTED | SILT_MELTED,
                                              .help = "Where a thrown cell was last put, packed."};
    static const SiltFieldDesc flash = {
        .name = "flash", .type = SILT_U8, .help = "The fading light of a blast, from 0 to 255."};
    blast->flash = host->field(host, &flash);
    blast->primed = host->field(host, &primed);
    blast->flight = host->field(host, &flight);
    blast->flight_from = host->field(host, &flight_from);
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltKeyDesc cavity = {
        .name = "cavity",
        .type = SILT_NUMBER,
        .fallback = 0.4,
        .max = 1,
        .help =
            "The least share of a blast's reach that is left clear of solids and their rubble."};
    static const SiltSystemDesc prime = {.name = "prime",
                                         .phase = PHASE_BEFORE_BURNING,
                                         .order = SILT_ORDER_ROWS,
                                         .reach = PARTNER_REACH,
                                         .reads = {"material", "temperature"},
                                         .writes = {"primed"},
                                         .run = blast_prime};
    static const SiltSystemDesc detonate = {
        .name = "detonate",
        .phase = PHASE_BEFORE_BURNING,
        .order = SILT_ORDER_WORLD,
        .reads = {"primed"},
        .writes = {"material", "temperature", "primed", "flight"},
        .run = blast_detonate};
    static const SiltSystemDesc fly = {.name = "fly",
                                       .phase = PHASE_AFTER_MOTION,
                                       .order = SILT_ORDER_WORLD,
                                       .repeat = SILT_EACH_SUBSTEP,
                                       .reads = {"flight"},
                                       .writes = {"material", "flight", "flight_from", "motion"},
                                       .run = blast_fly};
    static const SiltSystemDesc fade = {.name = "fade",
                                        .phase = SILT_PHASE_HEAT,
                                        .order = SILT_ORDER_ROWS,
                                        .repeat = SILT_EACH_FRAME,
                                        .reads = {"flash"},
                                        .writes = {"flash"},
                                        .run = blast_fade};
    static const SiltLayerDesc flash = {
        .name = "flash", .depth = 30, .field = "flash", .draw = blast_draw_flash};
    Blast *blast = state;
    blast->host = host;
    declare_keys(host, blast);
    blast->cavity = host->param(host, &cavity);
    declare_fields(host, blast);
    blast->prime = host->system(host, &prime);
    blast->detonate = host->system(host, &detonate);
    blast->fly = host->system(host, &fly);
    blast->fade = host->system(host, &fade);
    return blast->cavity && blast->fade && host->layer(host, &flash) && blast->prime &&
           blast->detonate && blast->fly && blast_declare_commands(host) &&
           blast_provide_launch(host) && blast_provide_regions(host);
}

static void compile_material(Blast *blast, size_t id) {
    uint8_t *matter = &blast->matter.by_material[id];
    blast->durabilities[id] = blast->durability->numbers[id];
    if (id != SILT_EMPTY && blast->explodes->values[id]->given) *matter |= MATTER_EXPLODES;
}

static bool start(const SiltHost *host, void *state) {
    Blast *blast = state;
    blast->heat_capacity = host->find_key(host, "heat_capacity");
    blast->temperature = blast->heat_capacity ? host->find_field(host, "temperature") : NULL;
    blast->motion = host->find_field(host, "motion");
    blast->gravity = gravity_find(host);
    blast->bodies = host->find_param(host, "bodies.enabled");
    if (!blast->motion || !blast->gravity) {
        host->report(host, SILT_ERROR, (SiltPlace){0}, "the plugin \"blast\" needs \"motion\"");
        return false;
    }
    matter_classify(host, &blast->matter);
    for (size_t id = 0; id < host->world->material_count; id++) compile_material(blast, id);
    blast->detonate->only_where = blast->primed;
    blast->fade->only_where = blast->flash;
    blast->fly->only_where = blast->flight;
    return true;
}

static void configure(const SiltHost *host, void *state) {
    Blast *blast = state;
    byte_table_refresh(&blast->matter, host->kinds);
    blast->prime->idle = !(byte_table_present(&blast->matter, host->kinds) & MATTER_EXPLODES);
}

static void stop(const SiltHost *host, void *state) {
    (void)host;
    Blast *blast = state;
    free(blast->marks.items);
    free(blast->found.items);
    free(blast->charge.items);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "blast",
    .about = "Explosions break and throw matter.",
    .state_size = sizeof(Blast),
    .declare = declare,
    .start = start,
    .configure = configure,
    .stop = stop,
    .explain = blast_explain,
};
