/* The actors plugin: what it declares. */
#include "actors.h"

enum { PHASE_BEFORE_BODIES = SILT_PHASE_MOVE - 20 };

static bool declare(const SiltHost *host, void *state) {
    static const SiltKeyDesc for_actors = {
        .name = "for_actors",
        .type = SILT_FLAG,
        .help = "An actor is made of the last material that has this, unless it is given another."};
    static const SiltSystemDesc system = {.name = "act",
                                          .phase = PHASE_BEFORE_BODIES,
                                          .order = SILT_ORDER_WORLD,
                                          .writes = {"material"},
                                          .run = actors_move,
                                          .views = SILT_SIDE};
    Actors *actors = state;
    actors->host = host;
    actors->stands_in = host->material_key(host, &for_actors);
    actors->system = host->system(host, &system);
    return actors->stands_in && actors->system && actors_declare_commands(host) &&
           actors_provide_senses(host) && actors_provide_regions(host);
}

static bool start(const SiltHost *host, void *state) {
    Actors *actors = state;
    actors->density = host->find_key(host, "density");
    actors->gravity = gravity_find(host);
    actors->temperature = host->find_field(host, "temperature");
    matter_classify(host, &actors->matter);
    actors->system->idle = true;
    actors->all = host->allocate(host, MOST_ACTORS * sizeof *actors->all);
    return actors->all;
}

/* So that they go on when the plugin is switched on again. */
static void configure(const SiltHost *host, void *state) {
    const Actors *actors = state;
    if (actors->count) host->stay_awake(host, actors->system, actors->all[0].box);
}

static void clear(const SiltHost *host, void *state) {
    (void)host;
    Actors *actors = state;
    actors->count = 0;
    actors->system->idle = true;
}

static void summarise(const SiltHost *host, void *state, const SiltWriter *writer) {
    const Actors *actors = state;
    if (actors->count) host->print(writer, "Actors: %zu.\n", actors->count);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "actors",
    .about = "Upright boxes that a game steers, which walk, jump, wade and swim.",
    .state_size = sizeof(Actors),
    .declare = declare,
    .start = start,
    .configure = configure,
    .clear = clear,
    .save = actors_save,
    .load = actors_load,
    .summarise = summarise,
    .stays_in_views = true,
};
