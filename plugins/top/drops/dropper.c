/* The `drop` command, and the dropper that uses it. */
#include "drops.h"
#include "silt/sdk/geometry/points.h"
#include "silt/sdk/geometry/trig.h"

enum { DROP_MATERIAL, DROP_CENTER, DROP_RADIUS, DROP_ANGLE, DROP_HEADING, DROP_DEPTH };
enum { FALL_FRAMES = 10, DEGREES_A_TURN = 360 };

static const double approach_cells = 80;

static bool check(const SiltHost *host, void *state, const SiltValue *arguments) {
    const Layers *layers = &((const Drops *)state)->layers;
    const SiltValue *material = arguments->items[DROP_MATERIAL];
    if (!layers_check_depth(host, state, arguments->items[DROP_DEPTH])) return false;
    if (!layers->open || layers->layer_of[material->material] != LAYER_NONE) return true;
    host->report(host, SILT_ERROR, material->place,
                 "only a liquid or a powder can be dropped, and %s is neither",
                 host->world->material_names[material->material]);
    return false;
}

static Drop aim(const SiltHost *host, const SiltValue *arguments) {
    double centre[2], angle = arguments->items[DROP_ANGLE]->number / DEGREES_A_TURN;
    double heading = arguments->items[DROP_HEADING]->number / DEGREES_A_TURN;
    point_read(host, arguments->items[DROP_CENTER], centre);
    Drop drop = {.to = {(int)floor(centre[0] + 0.5), (int)floor(centre[1] + 0.5)},
                 .heading = {cosine_of_turns(heading), sine_of_turns(heading)},
                 .steepness = fmin(1, sine_of_turns(angle)),
                 .radius = fmax(0.5, arguments->items[DROP_RADIUS]->number),
                 .falls = true,
                 .frames = FALL_FRAMES,
                 .seed = host->random_key(host, "drop")};
    double back = approach_cells * cosine_of_turns(angle);
    drop.from = (SiltPoint){drop.to.x - (int)(drop.heading[0] * back),
                            drop.to.y - (int)(drop.heading[1] * back)};
    return drop;
}

static bool run(const SiltHost *host, void *state, const SiltValue *arguments) {
    Drops *drops = state;
    const Layers *layers = &drops->layers;
    if (!layers_require(layers, host, arguments) || !drops_reserve(drops)) return false;
    SiltMaterial material = arguments->items[DROP_MATERIAL]->material;
    const SiltValue *depth = arguments->items[DROP_DEPTH];
    Drop drop = aim(host, arguments);
    LayerName name = layers->layer_of[material];
    if (!layers_allow(layers, name, drop.to, depth)) return false;
    parcel_make(layers, material, 1, &drop.parcel);
    double even_mm = stain_depth_mm(drops, &drop.parcel);
    drop.domed = depth->number > even_mm;
    double mm = (depth->number > 0 ? depth->number : even_mm) * stain_area(drops, &drop);
    parcel_make(layers, material, (float)mm, &drop.parcel);
    if (drop.parcel.blend.count) drops_launch(drops, &drop);
    return true;
}

#define ANGLE_KEY                                                                                  \
    {                                                                                              \
        .name = "angle", .unit = "degrees", .min = 0.1, .max = 90, .fallback = 90,                 \
        .help = "Of impact; 90 is straight down."                                                  \
    }
#define HEADING_KEY(widest)                                                                        \
    {                                                                                              \
        .name = "heading", .unit = "degrees", .min = -(widest), .max = (widest),                   \
        .help = "The way that it flies: 0 is toward +x, and 90 toward +y."                         \
    }

bool declare_dropper(const SiltHost *host) {
    static const SiltKeyDesc arguments[] = {
        {.name = "material",
         .type = SILT_MATERIAL,
         .required = true,
         .help = "A liquid or a powder."},
        {.name = "center",
         POINT_KEY,
         .required = true,
         .help = "[x, y] where it lands, 10 ticks later."},
        {.name = "radius",
         .unit = "cells",
         .max = WIDEST_DROP_CELLS,
         .fallback = 6,
         .help = "Half the stain's width."},
        ANGLE_KEY,
        HEADING_KEY(720),
        {.name = "depth",
         .unit = "mm",
         .max = 1e12,
         .help = "At the stain's middle. At 0 it is just thin enough to stay as it lands."},
        {0}};
    static const SiltKeyDesc options[] = {
        {.name = "depth",
         .unit = "mm",
         .max = 8,
         .fallback = 1.5,
         .help = "How deep a bead it leaves. At 0 it is a thin splash."},
        ANGLE_KEY,
        HEADING_KEY(180),
        {0}};
    static const SiltCommandDesc command = {.name = "drop",
                                            .help = "Top view: lets a drop fall on the paper.",
                                            .arguments = arguments,
                                            .check = check,
                                            .run = run};
    static const SiltToolDesc tool = {
        .name = "dropper",
        .icon = "M10 9 10 13 12 16 14 13 14 9 M8 8.5 16 8.5 M10.5 8 "
                "A12 4.5 1.5 180 360 13.5 8 F D12 20.3 1.6",
        .rank = 107,
        .help = "Let fall one drop of a liquid, or a pinch of a powder.",
        .command = "drop: {material: $material, center: [$x, $y], radius: $radius, "
                   "depth: ${depth}, angle: ${angle}, heading: ${heading}}",
        .gesture = SILT_CLICK,
        .options = options};
    return host->command(host, &command) && host->tool(host, &tool);
}
