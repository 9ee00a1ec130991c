/* The air plugin: what it declares, and its life. */
#include <math.h>

#include "air.h"
#include "silt/sdk/packing.h"
#include "silt/sdk/services.h"
#include "silt/sdk/solvers/advect.h"

/* Air within this of ambient neither rises nor sinks, so that a world comes to rest. */
static const float still_band_degrees = 15;

static const SiltParam *number(const SiltHost *host, const char *name, double most, double fallback,
                               const char *unit, const char *help) {
    return host->param(
        host, &(SiltKeyDesc){
                  .name = name, .max = most, .fallback = fallback, .unit = unit, .help = help});
}

static void declare_method(const SiltHost *host, Air *air) {
    static const char *const solvers[] = {"multigrid", "jacobi", NULL};
    static const char *const advections[] = {
        [ADVECT_MACCORMACK] = "maccormack", [ADVECT_SEMI_LAGRANGIAN] = "semi_lagrangian", NULL};
    static const SiltKeyDesc cell = {
        .name = "cell",
        .type = SILT_INTEGER,
        .min = 1,
        .max = LARGEST_AIR_CELL,
        .fallback = 4,
        .help = "World cells across an air cell. Changing it resamples the wind and the dye."};
    static const SiltKeyDesc solver = {
        .name = "solver",
        .type = SILT_CHOICE,
        .choices = solvers,
        .help = "How pressure is found. Jacobi sweeps leave the air springy over long distances."};
    static const SiltKeyDesc iterations = {
        .name = "iterations",
        .type = SILT_INTEGER,
        .min = 1,
        .max = 200,
        .fallback = 20,
        .help = "Jacobi sweeps in a tick, starting from the last tick's pressure."};
    static const SiltKeyDesc advection = {
        .name = "advection",
        .type = SILT_CHOICE,
        .choices = advections,
        .help = "How wind and dye are carried. MacCormack's method blurs far less."};
    air->wind.cell = host->param(host, &cell);
    air->settings.solver = host->param(host, &solver);
    air->settings.iterations = host->param(host, &iterations);
    air->settings.advection = host->param(host, &advection);
}

static void declare_physics(const SiltHost *host, Settings *settings) {
    static const SiltKeyDesc lid = {
        .name = "lid",
        .min = -FASTEST_WIND,
        .max = FASTEST_WIND,
        .unit = "air cells a tick",
        .help = "How fast the top wall slides to the right. It drags the air only by viscosity."};
    settings->dissipation = number(host, "dissipation", 1, 0.992, NULL,
                                   "The share of its speed that wind keeps from tick to tick.");
    settings->viscosity = number(host, "viscosity", 10, 0, "air cells² a tick",
                                 "How fast speed spreads. Above 0, air sticks to walls.");
    settings->lid = host->param(host, &lid);
    settings->vorticity = number(host, "vorticity", 1, 0.12, NULL,
                                 "How strongly small eddies are kept spinning, in fast wind only.");
    settings->screening =
        number(host, "screening", 4, 0, "per air cell²",
               "How readily air leaves the plane, so that pressure is felt only nearby.");
    settings->projection = number(host, "projection", 1, 1, NULL,
                                  "The share of the pressure's push that is applied in a tick.");
    settings->buoyancy =
        number(host, "buoyancy", 2, 0.07, "cells a tick²",
               "How hard the hottest air rises at gravity 1; from above, how hard fire draws.");
}

static double sample_u(const SiltHost *host, void *state, int x, int y) {
    const Wind *wind = &((const Air *)state)->wind;
    return wind_is_ready(host, wind) ? wind_at(wind, x, y).x / (float)wind_cell(wind) : 0;
}

static double sample_v(const SiltHost *host, void *state, int x, int y) {
    const Wind *wind = &((const Air *)state)->wind;
    return wind_is_ready(host, wind) ? wind_at(wind, x, y).y / (float)wind_cell(wind) : 0;
}

static double sample_pressure(const SiltHost *host, void *state, int x, int y) {
    const Air *air = state;
    int cell = wind_cell(&air->wind);
    return coarse_fits(host, air->pressure, AT_CELLS, 1, cell)
               ? *coarse_at(air->pressure, x / cell, y / cell)
               : 0;
}

static const SiltField *coarse_field(const SiltHost *host, const char *name, const char *unit,
                                     const char *help,
                                     double (*sample)(const SiltHost *, void *, int, int)) {
    return host->field(host, &(SiltFieldDesc){.name = name,
                                              .type = SILT_F32,
                                              .shaped = true,
                                              .unit = unit,
                                              .help = help,
                                              .sample = sample});
}

static void carry(const SiltHost *host, void *state, const SiltSpan *span) {
    (void)span;
    const Air *air = state;
    if (host->world->view != SILT_SIDE || air->refusing || !air->busy.width) return;
    bool heated = air->temperature &&
                  host->in_use(host, air->temperature, rect_finer(host, air->busy, air->cell));
    if (heated || air->present & (CLASS(BORNE) | CLASS(DRIFTS)))
        WIDE_PICK(host->world->simd, carry_matter)(host, air, heated);
}

static void drag(const SiltHost *host, void *state, const SiltSpan *span) {
    const Air *air = state;
    if (air->drags) WIDE_PICK(host->world->simd, drag_grains)(host, air, span->rect);
}

static bool declare(const SiltHost *host, void *state) {
    Air *air = state;
    air->wind.u = coarse_field(
        host, "wind_u", "air cells a tick",
        "The wind to the right, on the left face of each air cell and past the last.", sample_u);
    air->wind.v = coarse_field(
        host, "wind_v", "air cells a tick",
        "The wind downward, on the top face of each air cell and past the last.", sample_v);
    air->pressure = coarse_field(host, "air_pressure", NULL, "The air's pressure in each air cell.",
                                 sample_pressure);
    declare_method(host, air);
    declare_physics(host, &air->settings);
    materials_declare(host, air);
    air->flow = host->system(
        host, &(SiltSystemDesc){.name = "flow",
                                .phase = SILT_PHASE_FORCE,
                                .order = SILT_ORDER_WORLD,
                                .repeat = SILT_EACH_FRAME,
                                .reads = {"wind_u", "wind_v", "air_pressure", "material"},
                                .writes = {"wind_u", "wind_v", "air_pressure"},
                                .run = flow_run});
    air->carry = host->system(
        host, &(SiltSystemDesc){.name = "carry",
                                .phase = SILT_PHASE_FORCE,
                                .order = SILT_ORDER_WORLD,
                                .repeat = SILT_EACH_FRAME,
                                .reach = LONGEST_HOP,
                                .reads = {"wind_u", "wind_v", "material", "temperature"},
                                .writes = {"material", "motion"},
                                .run = carry});
    air->drag = host->system(host, &(SiltSystemDesc){.name = "drag",
                                                     .phase = SILT_PHASE_FORCE,
                                                     .order = SILT_ORDER_ROWS,
                                                     .reach = SILT_MAX_REACH,
                                                     .reads = {"wind_u", "wind_v", "material",
                                                               "velocity_x", "velocity_y"},
                                                     .run = drag,
                                                     .views = SILT_SIDE});
    return air->drag && declare_blow(host) && provide_wind(host) && air_provide_regions(host) &&
           air_declare_probes(host);
}

static bool start(const SiltHost *host, void *state) {
    Air *air = state;
    air->temperature = host->find_field(host, "temperature");
    air->motion = host->find_field(host, "motion");
    air->velocity_x = host->find_field(host, "velocity_x");
    air->velocity_y = host->find_field(host, "velocity_y");
    air->ambient = host->find_param(host, "heat.ambient");
    air->gravity = gravity_find(host);
    materials_start(host, air);
    air->heat =
        host->world->view == SILT_SIDE ? air->temperature : host->find_field(host, "burning_rate");
    host->listen(host, air->flow, air->heat);
    air->carry->idle = true;
    return flow_fit(host, air);
}

static void configure(const SiltHost *host, void *state) {
    Air *air = state;
    byte_table_refresh(&air->classes, host->kinds);
    air->present = byte_table_present(&air->classes, host->kinds);
    air->drags = air->velocity_x && air->velocity_y && silt_velocity_service(host).calls;
    air->drag->idle = !air->drags || !(air->present & CLASS(DRIFTS));
    /* Untouched cells keep the temperature that the world opened with, and must stay still too. */
    double untouched = air->temperature ? air->temperature->fallback : 0;
    double ambient = air->ambient ? air->ambient->value : untouched;
    air->coldest_still = (float)fmin(untouched, ambient) - still_band_degrees;
    air->warmest_still = (float)fmax(untouched, ambient) + still_band_degrees;
    flow_fit(host, air);
    if (air->settings.lid->value != 0) host->stay_awake(host, air->flow, (SiltRect){0, 0, 1, 1});
}

static void clear(const SiltHost *host, void *state) {
    Air *air = state;
    air->busy = (SiltRect){0};
    air->refusing = false;
    air->ahead = 0;
    flow_release(air);
    (void)host;
}

static void save(const SiltHost *host, void *state, const SiltWriter *writer) {
    (void)host;
    const Air *air = state;
    Packer packer = {.writer = writer};
    if (air->ahead) {
        pack_whole(&packer, air->checksum, sizeof air->checksum);
        pack_whole(&packer, (uint64_t)air->ahead - 1, 1);
    }
    pack_flush(&packer);
}

static bool load(const SiltHost *host, void *state, const void *bytes, size_t size) {
    (void)host;
    Air *air = state;
    Unpacker unpacker = {.bytes = bytes, .left = size};
    if (size) {
        air->checksum = (uint32_t)unpack_whole(&unpacker, sizeof air->checksum, UINT32_MAX);
        air->ahead = 1 + (int)unpack_whole(&unpacker, 1, LONGEST_STRIDE - 2);
    }
    return !unpacker.failed && !unpacker.left;
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "air",
    .about = "Wind: hot air rises, fans blow, and gases and light powders go with it.",
    .views = SILT_SIDE | SILT_TOP,
    .state_size = sizeof(Air),
    .declare = declare,
    .start = start,
    .configure = configure,
    .clear = clear,
    .stop = clear,
    .save = save,
    .load = load,
    .explain = materials_explain,
    .summarise = summarise_wind,
};
