/* The bodies plugin: what it declares. */
#include "bodies.h"

/* Bodies move after `momentum`, whose blows they have just taken. */
enum { PHASE_LOOSEN = SILT_PHASE_MOVE - 10, PHASE_TUMBLE = SILT_PHASE_MOVE - 3, LOOSEN_PERIOD = 4 };
static const float speed_a_durability = 0.5F; /* cells a tick, at which a brittle thing breaks */

static double count_bodies(const SiltHost *host, void *state) {
    (void)host;
    return ((const Bodies *)state)->count;
}

static double count_awake(const SiltHost *host, void *state) {
    (void)host;
    int count = 0;
    EACH_BODY((const Bodies *)state, body) count += !body->asleep;
    return count;
}

static double count_joints(const SiltHost *host, void *state) {
    (void)host;
    return (double)((const Bodies *)state)->joints.count;
}

static void summarise(const SiltHost *host, void *state, const SiltWriter *writer) {
    if (count_bodies(host, state) > 0)
        host->print(writer, "Rigid bodies: %.0f, of which %.0f awake.\n", count_bodies(host, state),
                    count_awake(host, state));
}

static bool has_key(const SiltHost *host, const char *name, SiltMaterial id) {
    const SiltKey *key = host->find_key(host, name);
    return key && key->values[id]->given;
}

static double usual_brittle(const SiltHost *host, void *state, SiltMaterial id) {
    (void)state;
    return matter_move(host, id) == MOVE_STATIC && has_key(host, "breaks_into", id) &&
           !has_key(host, "burn", id);
}

static void declare_keys(const SiltHost *host, Bodies *bodies) {
    static const SiltKeyDesc friction = {
        .name = "friction",
        .max = 4,
        .fallback = 0.6,
        .help = "Its coefficient of friction in a rigid body, or as the ground under one."};
    static const SiltKeyDesc springiness = {
        .name = "springiness",
        .max = 1,
        .help = "The share of its speed that a rigid body keeps when it bounces on or of this."};
    static const SiltKeyDesc anchored = {
        .name = "anchored",
        .type = SILT_FLAG,
        .help = "It never comes loose, and holds up the static cells that are joined to it."};
    static const SiltKeyDesc pushed_aside = {
        .name = "pushed_aside",
        .type = SILT_FLAG,
        .help =
            "Though static, it is never part of a body and gives way to one, as a creature does."};
    static const SiltKeyDesc brittle = {
        .name = "brittle",
        .type = SILT_FLAG,
        .help = "It shatters when it hits or is hit by a body at over half its `durability` in "
                "cells a tick. By default, whatever has `breaks_into` and does not burn."};
    static const SiltKeyDesc loose = {
        .name = "loose",
        .type = SILT_FLAG,
        .help = "Static cells that nothing holds up fall as rigid bodies. Off, they hang."};
    bodies->friction = host->material_key(host, &friction);
    bodies->springiness = host->material_key(host, &springiness);
    bodies->anchored = host->material_key(host, &anchored);
    bodies->pushed_aside = host->material_key(host, &pushed_aside);
    bodies->brittle = host->material_key(host, &brittle);
    if (bodies->brittle) host->key_default(host, bodies->brittle, usual_brittle);
    bodies->loose = host->param(host, &loose);
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltSystemDesc loosen = {.name = "loosen",
                                          .phase = PHASE_LOOSEN,
                                          .order = SILT_ORDER_WORLD,
                                          .repeat = SILT_EACH_SUBSTEP,
                                          .period = LOOSEN_PERIOD,
                                          .reads = {"material"},
                                          .run = bodies_loosen};
    static const SiltSystemDesc step = {.name = "tumble",
                                        .phase = PHASE_TUMBLE,
                                        .order = SILT_ORDER_WORLD,
                                        .repeat = SILT_EACH_SUBSTEP,
                                        .reads = {"material", "pressure", "velocity_x",
                                                  "velocity_y", "wind_u", "wind_v", "temperature"},
                                        .writes = {"material", "velocity_x", "velocity_y"},
                                        .run = bodies_step};
    static const SiltProbeDesc count = {
        .name = "count", .help = "How many rigid bodies there are.", .read = count_bodies};
    static const SiltProbeDesc awake = {
        .name = "awake", .help = "How many of them are not asleep.", .read = count_awake};
    static const SiltProbeDesc joints = {
        .name = "joints", .help = "How many joints there are.", .read = count_joints};
    Bodies *bodies = state;
    bodies->host = host;
    declare_keys(host, bodies);
    bodies->loosen = host->system(host, &loosen);
    bodies->step = host->system(host, &step);
    return bodies->loosen && bodies->step && host->probe(host, &count) &&
           host->probe(host, &awake) && bodies_provide_handles(host) &&
           bodies_provide_regions(host) && host->probe(host, &joints) &&
           bodies_declare_commands(host) && joints_declare_commands(host) &&
           joints_declare_layer(host) && bodies_provide(host);
}

/* Goes by the values and not the id, which differs from one load to the next. */
static uint64_t make_of(const Bodies *bodies, size_t id) {
    if (bodies->matter.by_material[id] & MATTER_GAS) return 0;
    const SiltKey *keys[] = {bodies->density, bodies->friction, bodies->springiness};
    uint64_t make = bodies->matter.by_material[id];
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        uint32_t bits;
        memcpy(&bits, &keys[i]->numbers[id], sizeof bits);
        make = silt_mix(make + bits);
    }
    return make;
}

/* Laid out as a cell field is, with a row to spare above and below. */
static bool allocate_owners(const SiltHost *host, Bodies *bodies) {
    size_t widest_row = (size_t)host->world->width + 4 * (size_t)SILT_MARGIN_X;
    bodies->owners =
        host->allocate(host, widest_row * ((size_t)host->world->height + 3) * sizeof(uint16_t));
    if (bodies->owners) bodies->owners += widest_row + 1;
    return bodies->owners;
}

static void find_others(const SiltHost *host, Bodies *bodies) {
    bodies->durability = host->find_key(host, "durability");
    bodies->breaks_into = host->find_key(host, "breaks_into");
    bodies->overpressure = host->find_field(host, "overpressure");
    bodies->pressure = host->find_field(host, "pressure");
    bodies->velocity_x = host->find_field(host, "velocity_x");
    bodies->velocity_y = host->find_field(host, "velocity_y");
    bodies->temperature = host->find_field(host, "temperature");
    bodies->wind_u = host->find_field(host, "wind_u");
    bodies->wind_v = host->find_field(host, "wind_v");
    bodies->atmosphere = host->find_param(host, "momentum.atmosphere");
}

static bool start(const SiltHost *host, void *state) {
    Bodies *bodies = state;
    bodies->density = host->find_key(host, "density");
    bodies->viscosity = host->find_key(host, "viscosity");
    bodies->wraps = host->world->boundary == SILT_WRAP;
    find_others(host, bodies);
    bodies->gravity = gravity_find(host);
    bodies->motion = host->find_field(host, "motion");
    if (!bodies->density || !bodies->viscosity || !bodies->gravity || !bodies->motion) {
        host->report(host, SILT_ERROR, (SiltPlace){0}, "the plugin \"bodies\" needs \"motion\"");
        return false;
    }
    matter_classify(host, &bodies->matter);
    for (size_t id = 0; id < host->world->material_count; id++) {
        uint8_t *matter = &bodies->matter.by_material[id];
        if (*matter == MATTER_SOLID && bodies->pushed_aside->numbers[id] != 0)
            *matter = MATTER_GRAIN;
        if (*matter == MATTER_SOLID && bodies->anchored->numbers[id] != 0)
            *matter |= MATTER_ANCHORED;
        bodies->makes[id] = make_of(bodies, id);
        bool breaks =
            *matter == MATTER_SOLID && bodies->durability && bodies->brittle->numbers[id] != 0;
        bodies->breaking_speeds[id] =
            breaks ? speed_a_durability * bodies->durability->numbers[id] : INFINITY;
    }
    bodies->step->idle = true;
    bodies->slots = host->allocate(host, (MOST_BODIES + 1) * sizeof *bodies->slots);
    bodies->scratches = host->allocate(host, (size_t)host->world->threads * sizeof(ThreadScratch));
    return bodies->slots && bodies->scratches && allocate_owners(host, bodies);
}

static void configure(const SiltHost *host, void *state) {
    Bodies *bodies = state;
    bool loose = bodies->loose->value != 0;
    byte_table_refresh(&bodies->matter, host->kinds);
    bodies->loosen->idle = !loose;
    if (loose && !bodies->was_loose) host->stay_awake(host, bodies->loosen, (SiltRect){0, 0, 1, 1});
    if (bodies->gravity->value != bodies->last_gravity)
        EACH_BODY(bodies, body) host->stay_awake(host, bodies->step, body->box);
    bodies->was_loose = loose;
    bodies->last_gravity = bodies->gravity->value;
}

static void stop(const SiltHost *host, void *state) {
    Bodies *bodies = state;
    bodies_clear(host, state);
    for (int i = 0; bodies->scratches && i < host->world->threads; i++) {
        free(bodies->scratches[i].tracer.cells.items);
        free(bodies->scratches[i].tracer.runs.items);
        solver_free(bodies->scratches[i].solver);
    }
    mover_free(bodies->mover);
    pockets_free(&bodies->pockets);
    free(bodies->listed.items);
    free(bodies->islands.items);
    free(bodies->pairs.items);
    free(bodies->joints.items);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "bodies",
    .about = "Patches of solid cells fall, tumble, stack and float as rigid bodies.",
    .state_size = sizeof(Bodies),
    .declare = declare,
    .start = start,
    .configure = configure,
    .clear = bodies_clear,
    .stop = stop,
    .save = bodies_save,
    .load = bodies_load,
    .summarise = summarise,
};
