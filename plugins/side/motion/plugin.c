/* The motion plugin: what it declares. */
#include "level.h"
#include "silt/sdk/matter/pressure.h"
#include "silt/sdk/matter/state.h"
#include "silt/sdk/services.h"
#include "sweep.h"

static const char *const moves[] = {MOVE_NAMES, NULL};

static void hold(const SiltHost *host, void *state, const SiltSpan *span) {
    WIDE_PICK(host->world->simd, hold_rows)(host, state, span);
}

static void fall(const SiltHost *host, void *state, const SiltSpan *span) {
    WIDE_PICK(host->world->simd, fall_columns)(host, state, span);
}

static void spread(const SiltHost *host, void *state, const SiltSpan *span) {
    WIDE_PICK(host->world->simd, spread_rows)(host, state, span);
}

static void survey(const SiltHost *host, void *state, const SiltSpan *span) {
    WIDE_PICK(host->world->simd, find_surfaces)(host, state, span);
}

static void declare_keys(const SiltHost *host, Motion *motion) {
    static const SiltKeyDesc move = {
        .name = "move",
        .type = SILT_CHOICE,
        .choices = moves,
        .help = "How it moves: powder piles up, sturdy falls straight, supported falls unless its "
                "row touches something static, bounce flies on diagonals."};
    static const SiltKeyDesc density = {.name = "density",
                                        .unit = "kg/m³",
                                        .min = 1e-6,
                                        .max = 1e12,
                                        .fallback = 1000,
                                        .help = "Denser matter sinks through lighter fluids."};
    static const SiltKeyDesc viscosity = {
        .name = "viscosity",
        .unit = "mPa·s",
        .min = 1e-6,
        .max = 1e15,
        .fallback = 1,
        .help = "How slowly a liquid spreads, and things sink in it. Water is 1."};
    static const SiltKeyDesc gravity = {.name = "gravity",
                                        .max = 4,
                                        .fallback = 1,
                                        .help = "At 1, falling matter gains 0.4 cells a tick each "
                                                "tick. Stronger gravity makes flatter heaps."};
    static const SiltKeyDesc dispersion = {.name = "dispersion",
                                           .unit = "cells a tick",
                                           .min = 0.1,
                                           .max = FARTHEST_FLOW,
                                           .fallback = 6,
                                           .help = "How fast water spreads."};
    static const SiltKeyDesc gas_diffusion = {
        .name = "gas_diffusion",
        .max = 1,
        .fallback = 0.5,
        .help = "The chance that two different gases side by side try to trade places."};
    motion->move = host->material_key(host, &move);
    motion->density = host->material_key(host, &density);
    motion->viscosity = host->material_key(host, &viscosity);
    motion->gravity = host->param(host, &gravity);
    motion->dispersion = host->param(host, &dispersion);
    motion->gas_diffusion = host->param(host, &gas_diffusion);
}

static SiltSystem *add_system(const SiltHost *host, SiltSystemDesc desc) {
    desc.phase += SILT_PHASE_MOVE;
    desc.repeat = SILT_EACH_SUBSTEP;
    return host->system(host, &desc);
}

static bool declare(const SiltHost *host, void *state) {
    Motion *motion = state;
    declare_keys(host, motion);
    motion->state = host->field(
        host, &(SiltFieldDesc){.name = "motion",
                               .type = SILT_U8,
                               .carried = true,
                               .help = "A moving cell's heading and speed, packed; 0 at rest."});
    motion->blocked = host->hook_kind(
        host, "blocked",
        "Called with a falling cell that has landed, and the cell that stopped it.");
    if (!motion->blocked) return false;
    motion->hold =
        add_system(host, (SiltSystemDesc){.name = "hold",
                                          .phase = -10, /* before anything else moves matter */
                                          .order = SILT_ORDER_ROWS,
                                          .reach = 1,
                                          .reads = {"material"},
                                          .writes = {"motion"},
                                          .run = hold});
    motion->fall = add_system(host, (SiltSystemDesc){.name = "fall",
                                                     .order = SILT_ORDER_COLUMNS,
                                                     .reads = {"material", "motion"},
                                                     .writes = {"material", "motion"},
                                                     .run = fall});
    motion->spread = add_system(host, (SiltSystemDesc){.name = "spread",
                                                       .order = SILT_ORDER_ROWS,
                                                       .reach = SIGHT + 2,
                                                       .reads = {"material", "motion"},
                                                       .writes = {"material"},

                                                       .run = spread});
    motion->level = add_system(host, (SiltSystemDesc){.name = "level",
                                                      .order = SILT_ORDER_ROWS,
                                                      .reach = 1,
                                                      .period = LEVEL_PERIOD,
                                                      .reads = {"material", "motion"},
                                                      .run = survey,
                                                      .finish = level_bodies});
    return motion_provide_regions(host);
}

static bool start(const SiltHost *host, void *state) {
    Motion *motion = state;
    const SiltState *world = host->world;
    tables_start(host, motion);
    /* Anything may wipe the mark of a held cell. No copy of the rows beyond is needed for that. */
    host->listen(host, motion->hold, motion->state);
    host->listen(host, motion->level, host->find_field(host, "overpressure"));
    motion->carries = host->allocate(host, ((size_t)world->width / LANES + 1) * sizeof(Carry));
    motion->waiting =
        host->allocate(host, (size_t)world->threads * (size_t)world->height * sizeof(Mask));
    motion->sweeps = host->allocate(host, (size_t)world->threads * sizeof(Sweep));
    return motion->sweeps && motion->carries && motion->waiting && level_start(host, motion);
}

static void configure(const SiltHost *host, void *state) {
    Motion *motion = state;
    tables_configure(host, motion);
    motion->driving = silt_velocity_service(host).calls;
    motion->overpressure =
        silt_gas_service(host).calls ? host->find_field(host, "overpressure") : NULL;
    motion->hold->idle = !(motion->present & CLASS(SUPPORTED));
    motion->level->idle = !(motion->present & CLASS(LIQUID));
}

static void clear(const SiltHost *host, void *state) {
    Motion *motion = state;
    memset(motion->carries, 0, ((size_t)host->world->width / LANES + 1) * sizeof(Carry));
    level_clear(host, motion);
}

static void stop(const SiltHost *host, void *state) {
    (void)host;
    level_stop(state);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "motion",
    .about = "Matter falls, piles up, flows and rises.",
    .state_size = sizeof(Motion),
    .declare = declare,
    .start = start,
    .configure = configure,
    .clear = clear,
    .stop = stop,
};
