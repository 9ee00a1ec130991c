/* The film plugin: liquids and pastes that stand on the paper. */
#include <math.h>
#include <stdio.h>

#include "film.h"

static const char *depth_limits(const SiltHost *host, void *state, double value) {
    (void)host;
    const Film *film = state;
    bool fits = value >= 0 && (float)value <= layers_limit_mm(&film->layers, LAYER_LIQUID);
    return fits ? NULL : film->depth_limits;
}

static bool declare_fields(const SiltHost *host) {
    static const SiltFieldDesc depth = {.type = SILT_F32,
                                        .unit = "mm",
                                        .max = INFINITY,
                                        .limits = depth_limits,
                                        .help = "Top view: standing liquid or paste."};
    static const SiltFieldDesc others[] = {
        {.name = "flow_x",
         .type = SILT_F32,
         .unit = "mm²/s",
         .part_of = "depth",
         .help = "The liquid that crosses each cell's right edge."},
        {.name = "flow_y",
         .type = SILT_F32,
         .unit = "mm²/s",
         .part_of = "depth",
         .help = "The liquid that crosses each cell's lower edge."},
        {.name = "setting",
         .type = SILT_F32,
         .unit = "mm",
         .rides = "depth",
         .max = INFINITY,
         .help = "How much of the depth has set."},
    };
    bool declared = layer_declare(host, LAYER_LIQUID, &depth);
    for (size_t i = 0; declared && i < sizeof others / sizeof *others; i++)
        declared = host->field(host, &others[i]);
    return declared;
}

static bool declare_flow(const SiltHost *host, Film *film) {
    static const SiltKeyDesc thinnest = {.name = "thinnest",
                                         .unit = "mm",
                                         .min = 0.001,
                                         .max = 1,
                                         .fallback = 0.1,
                                         .help = "A film no deeper than this stays put."};
    static const SiltKeyDesc edge = {
        .name = "edge",
        .unit = "mm",
        .max = 4,
        .help = "How deep a puddle's edge must be to advance over dry paper, as on a waxed sheet."};
    static const SiltSystemDesc system = {.name = "flow",
                                          .phase = SILT_PHASE_MOVE,
                                          .order = SILT_ORDER_WORLD,
                                          .repeat = SILT_EACH_FRAME,
                                          .reads = {"depth", "material", "setting"},
                                          .writes = {"depth"},
                                          .run = run_frame};
    film->thinnest = host->param(host, &thinnest);
    film->edge = host->param(host, &edge);
    film->flowing = host->system(host, &system);
    return film->thinnest && film->edge && film->flowing && flow_declare(host);
}

static double volume(const SiltHost *host, void *state) {
    (void)host;
    return layers_volume(state, LAYER_LIQUID);
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltProbeDesc probe = {.name = "volume",
                                        .unit = "mm³",
                                        .help = "All the standing liquid and paste.",
                                        .read = volume};
    static const SiltKeyDesc yield_stress = {
        .name = "yield_stress",
        .unit = "Pa",
        .max = 1e9,
        .help = "Top view: the stress below which a paste stands still."};
    static const SiltKeyDesc sets = {
        .name = "sets",
        .unit = "s",
        .max = 1e9,
        .help = "Top view: how long a liquid takes to stiffen into a solid. At 0 it never does."};
    static const SiltKeyDesc watery = {
        .name = "watery",
        .max = 1,
        .fallback = 1,
        .help = "Top view: the share of a liquid that is water. At 0 it does not mix with water, "
                "or dissolve anything."};
    static const SiltKeyDesc flat = {
        .name = "flat",
        .type = SILT_FLAG,
        .help = "Top view: this solid lies flat on the paper, so liquids and grains pass over it."};
    Film *film = state;
    film->yield_stress = host->material_key(host, &yield_stress);
    film->sets = host->material_key(host, &sets);
    return host->material_key(host, &watery) && host->material_key(host, &flat) &&
           declare_fields(host) && declare_flow(host, film) && declare_filling(host) &&
           declare_setting(host, film) && declare_floating(host, film) && declare_finger(host) &&
           host->probe(host, &probe);
}

static void fill_tables(Film *film) {
    static const double mm_in_a_metre = 1000, gravity_m_s2 = GRAVITY_MM_S2 / 1000;
    const Layers *layers = &film->layers;
    for (size_t id = 0; id < layers->host->world->material_count; id++) {
        size_t source = id ? id : layers->layer[LAYER_LIQUID].plain;
        double density = layers->density->numbers[source];
        double viscosity = layers->viscosity->numbers[source] * mm_in_a_metre / density;
        double yield = film->yield_stress->numbers[source] * mm_in_a_metre / density / gravity_m_s2;
        film->viscosity_root[id] = (float)sqrt(sqrt(sqrt(viscosity)));
        film->yield_root[id] = (float)sqrt(yield);
    }
}

static bool start(const SiltHost *host, void *state) {
    Film *film = state;
    if (!layers_open(&film->layers, host)) return false;
    snprintf(film->depth_limits, sizeof film->depth_limits,
             "from 0 to the limit of %.4g mm, for cells of %g mm",
             layers_limit_mm(&film->layers, LAYER_LIQUID), host->world->cell_mm);
    SiltSystem *systems[] = {film->flowing, film->setting, film->floating};
    for (size_t i = 0; i < sizeof systems / sizeof *systems; i++) {
        systems[i]->idle = !film->layers.open;
        systems[i]->only_where = film->layers.layer[LAYER_LIQUID].total;
    }
    if (!film->layers.open) return true;
    film->setting->only_where = NULL;
    fill_tables(film);
    return true;
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "film",
    .about = "Liquids ripple and spread over the paper, and pastes slump until they hold.",
    .views = SILT_TOP,
    .stays_in_views = true,
    .state_size = sizeof(Film),
    .declare = declare,
    .start = start,
};
