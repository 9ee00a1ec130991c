/* The momentum plugin: what it declares. */
#include "momentum.h"
#include "silt/sdk/matter/pressure.h"

enum { PHASE_BEFORE_FALLING = SILT_PHASE_MOVE - 5 };

static void survey(const SiltHost *host, void *state, const SiltSpan *span) {
    WIDE_PICK(host->world->simd, momentum_survey)(state, span->rect);
}

static void declare_fields(const SiltHost *host, Momentum *momentum) {
    SiltFieldDesc velocity = {.name = "velocity_x",
                              .type = SILT_F32,
                              .unit = "cells a tick",
                              .low = -6,
                              .high = 6,
                              .min = -TOP_SPEED,
                              .max = TOP_SPEED,
                              .carried = true,
                              .keeps = SILT_REACTED | SILT_MELTED,
                              .help = "How fast loose matter moves to the right; 0 at rest."};
    momentum->velocity_x = host->field(host, &velocity);
    velocity.name = "velocity_y";
    velocity.help = "How fast loose matter moves down; 0 at rest.";
    momentum->velocity_y = host->field(host, &velocity);
    momentum->offset = host->field(
        host, &(SiltFieldDesc){.name = "offset",
                               .type = SILT_U16,
                               .carried = true,
                               .help = "Where in its cell a moving particle is, packed."});
    momentum->pressure = pressure_declare(host);
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltKeyDesc expansion = {
        .name = "expansion",
        .unit = "1/degree",
        .min = -0.01,
        .max = 0.01,
        .fallback = 0.0005,
        .help = "The share by which a liquid swells for each degree, so that it rises when warm."};
    static const SiltKeyDesc atmosphere = {
        .name = "atmosphere",
        .unit = "cells",
        .min = 1,
        .max = 1e6,
        .fallback = 200,
        .help = "The depth of water that weighs one atmosphere at gravity 1."};
    static const SiltSystemDesc system = {
        .name = "momentum",
        .phase = PHASE_BEFORE_FALLING,
        .order = SILT_ORDER_ROWS,
        .repeat = SILT_EACH_SUBSTEP,
        .reach = LANDING_ROWS,
        .reads = {"material", "motion", "velocity_x", "velocity_y", "pressure", "temperature"},
        .run = survey,
        .finish = momentum_tick,
        .views = SILT_SIDE};
    Momentum *momentum = state;
    momentum->host = host;
    declare_fields(host, momentum);
    momentum->expansion = host->material_key(host, &expansion);
    momentum->atmosphere = host->param(host, &atmosphere);
    momentum->blocked = host->hook_kind(
        host, "blocked",
        "Called with a falling cell that has landed, and the cell that stopped it.");
    momentum->system = host->system(host, &system);
    return momentum->system && momentum->blocked && momentum_declare_commands(host) &&
           momentum_provide_regions(host);
}

static size_t tile_count(const Momentum *momentum) {
    return (size_t)momentum->columns * (size_t)momentum->bands;
}

static bool start(const SiltHost *host, void *state) {
    Momentum *momentum = state;
    const SiltState *world = host->world;
    momentum->motion = host->find_field(host, "motion");
    momentum->gravity = gravity_find(host);
    if (!momentum->motion || !momentum->gravity) {
        host->report(host, SILT_ERROR, (SiltPlace){0}, "the plugin \"momentum\" needs \"motion\"");
        return false;
    }
    momentum->temperature = host->find_field(host, "temperature");
    momentum->overpressure = host->find_field(host, "overpressure");
    momentum->trapped_air = host->find_field(host, "trapped_air");
    host->listen(host, momentum->system, momentum->overpressure);
    momentum->wraps = world->boundary == SILT_WRAP;
    momentum->columns = (world->width + SILT_TILE_WIDTH - 1) / SILT_TILE_WIDTH;
    momentum->bands = (world->height + SILT_TILE_HEIGHT - 1) / SILT_TILE_HEIGHT;
    momentum->tiles = host->allocate(host, tile_count(momentum) * sizeof(Tile));
    momentum->bands_in_use = host->allocate(host, (size_t)momentum->bands * sizeof(bool));
    momentum_compile(momentum);
    contact_tabulate(momentum);
    return momentum->tiles && momentum->bands_in_use;
}

static void configure(const SiltHost *host, void *state) {
    Momentum *momentum = state;
    momentum->stride = host->material->stride;
    momentum->weight = (float)(1 / momentum->atmosphere->value);
    momentum->presses =
        momentum->overpressure && momentum->trapped_air && silt_gas_service(host).calls;
    momentum_refresh(momentum);
}

static void clear(const SiltHost *host, void *state) {
    (void)host;
    Momentum *momentum = state;
    for (ptrdiff_t band = 0; band < momentum->bands; band++) {
        if (momentum->bands_in_use[band])
            memset(momentum->tiles + band * momentum->columns, 0,
                   (size_t)momentum->columns * sizeof(Tile));
        momentum->bands_in_use[band] = false;
    }
}

/* A byte for each tile: its timer. */
static void save(const SiltHost *host, void *state, const SiltWriter *writer) {
    (void)host;
    const Momentum *momentum = state;
    if (!memchr(momentum->bands_in_use, true, (size_t)momentum->bands)) return;
    for (ptrdiff_t band = 0; band < momentum->bands; band++) {
        char timers[SILT_MAX_SIDE / SILT_TILE_WIDTH];
        for (int i = 0; i < momentum->columns; i++)
            timers[i] = (char)momentum->tiles[band * momentum->columns + i].timer;
        writer->write(writer->user, timers, (size_t)momentum->columns);
    }
}

static bool load(const SiltHost *host, void *state, const void *bytes, size_t size) {
    Momentum *momentum = state;
    const uint8_t *timers = bytes;
    if (size != tile_count(momentum)) return false;
    for (size_t i = 0; i < size; i++)
        if (timers[i] > ROUSED_TICKS) return false;
    for (int i = 0; i < (int)size; i++) {
        if (!timers[i]) continue;
        int column = i % momentum->columns, band = i / momentum->columns;
        momentum->tiles[i].timer = timers[i];
        momentum->bands_in_use[band] = true;
        host->stay_awake(host, momentum->system,
                         (SiltRect){column * SILT_TILE_WIDTH, band * SILT_TILE_HEIGHT, 1, 1});
    }
    return true;
}

static void stop(const SiltHost *host, void *state) {
    (void)host;
    Momentum *momentum = state;
    for (int i = 0; momentum->strips && i < momentum->columns; i++) {
        free(momentum->strips[i].segments.items);
        free(momentum->strips[i].particles.items);
        free(momentum->strips[i].crossings.items);
        free(momentum->strips[i].lost.items);
    }
    void *lists[] = {momentum->runs.items,      momentum->strips_in_use.items,
                     momentum->particles.items, momentum->queue.items,
                     momentum->transfers.items, momentum->neighbours.items};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) free(lists[i]);
    poisson_close(&momentum->poisson);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "momentum",
    .about = "Liquid splashes, sloshes and jets, and grains fly.",
    .state_size = sizeof(Momentum),
    .declare = declare,
    .start = start,
    .configure = configure,
    .clear = clear,
    .stop = stop,
    .save = save,
    .load = load,
};
