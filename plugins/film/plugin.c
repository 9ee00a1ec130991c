/* The film plugin: liquids and pastes that stand on the paper. */
#include <stdio.h>

#include "film/film.h"

static const char *depth_limits(const SiltHost *host, void *state, double value) {
    (void)host;
    const Film *film = state;
    if (!film->layers.open) return value == 0 ? NULL : "nothing outside the top view";
    bool fits = value >= 0 && (float)value <= layers_limit_mm(&film->layers, LAYER_LIQUID);
    return fits ? NULL : film->depth_limits;
}

static bool declare_fields(const SiltHost *host) {
    static const SiltFieldDesc depth = {.type = SILT_F32,
                                        .unit = "mm",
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
         .help = "How much of the depth has set."},
    };
    bool declared = layer_declare(host, LAYER_LIQUID, &depth);
    for (size_t i = 0; declared && i < sizeof others / sizeof *others; i++)
        declared = host->field(host, &others[i]);
    return declared;
}

static bool declare(const SiltHost *host, void *state) {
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
           declare_fields(host) && declare_filling(host);
}

static bool start(const SiltHost *host, void *state) {
    Film *film = state;
    if (!layers_open(&film->layers, host)) return false;
    snprintf(film->depth_limits, sizeof film->depth_limits,
             "from 0 to the limit of %.4g mm, for cells of %g mm",
             layers_limit_mm(&film->layers, LAYER_LIQUID), host->world->cell_mm);
    return true;
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "film",
    .about = "Liquids ripple and spread over the paper, and pastes slump until they hold.",
    .views = SILT_TOP,
    .state_size = sizeof(Film),
    .declare = declare,
    .start = start,
};
