/* The `dryer` command and its tool: warm air, blown down at the paper. */
#include <math.h>

#include "heap.h"
#include "silt/sdk/geometry/points.h"
#include "silt/sdk/matter/temperature.h"
#include "silt/sdk/services.h"

enum { DRYER_CENTER, DRYER_RADIUS, DRYER_SPEED, DRYER_TEMPERATURE, DRYER_TOWARD };

/* Each time, as much heat passes as would bring this much water to the air's temperature. */
static const double warmed_mm = 0.004;
/* The warmth reaches this many radii, since the air spreads out over the sheet. */
static const double warm_radii = 1.6;
static const double fan_share = 0.15;          /* of a slanted jet's speed that spreads sideways */
static const double fastest_cells_a_tick = 40; /* that `blow` accepts */

static void warm(const Layers *layers, const double centre[2], double radius, double degrees) {
    const SiltHost *host = layers->host;
    SiltRect box = rect_grown((SiltRect){(int)centre[0], (int)centre[1], 1, 1}, (int)radius + 1);
    box = rect_overlap(box, whole_world(host));
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++) {
            double dx = x - centre[0], dy = y - centre[1];
            double weight = warmed_mm * (1 - (dx * dx + dy * dy) / (radius * radius));
            if (!(weight > 0)) continue;
            double before = host->get(host, layers->temperature, x, y);
            double share = weight / (weight + layers_heat_capacity(layers, (SiltPoint){x, y}));
            host->set(host, layers->temperature, x, y, before + (degrees - before) * share);
        }
}

/* Its speeds are in whole thousandths of a cell a tick. */
static bool blow(const SiltHost *host, const double centre[2], const SiltValue *const *arguments) {
    const SiltValue *toward = arguments[DRYER_TOWARD];
    double x = toward->given ? toward->items[0]->number : 0,
           y = toward->given ? toward->items[1]->number : 0;
    double length = sqrt(x * x + y * y);
    double speed = 1000 * fmin(fastest_cells_a_tick, arguments[DRYER_SPEED]->number *
                                                         FRAME_SECONDS / host->world->cell_mm);
    double forward = length > 0 ? speed * (1 - fan_share) / length : 0;
    SiltGust gust = {.centre = {(int)centre[0], (int)centre[1]},
                     .radius = (int)ceil(arguments[DRYER_RADIUS]->number),
                     .velocity = {trunc(x * forward) / 1000, trunc(y * forward) / 1000},
                     .spread = trunc(length > 0 ? speed * fan_share : speed) / 1000};
    return silt_blow(silt_wind_service(host), &gust);
}

static bool run(const SiltHost *host, void *state, const SiltValue *arguments) {
    const Heap *heap = state;
    if (!layers_require(&heap->layers, host, arguments)) return false;
    double centre[2], radius = arguments->items[DRYER_RADIUS]->number;
    point_read(host, arguments->items[DRYER_CENTER], centre);
    if (!blow(host, centre, arguments->items)) return false;
    if (heap->layers.temperature)
        warm(&heap->layers, centre, radius * warm_radii,
             arguments->items[DRYER_TEMPERATURE]->number);
    return true;
}

#define SPEED_KEY                                                                                  \
    { .name = "speed", .unit = "mm/s", .max = 1200, .fallback = 250, .help = "Of the air." }
#define WARMTH_KEY                                                                                 \
    { .name = "temperature", .unit = "°C", .max = 150, .fallback = 80, .help = "Of the air." }

bool declare_dryer(const SiltHost *host) {
    static const SiltKeyDesc arguments[] = {
        {.name = "center", POINT_KEY, .required = true, .help = "[x, y] at which it points."},
        {.name = "radius", .unit = "cells", .max = 1024, .fallback = 16, .help = "Of its nozzle."},
        SPEED_KEY,
        WARMTH_KEY,
        {.name = "toward",
         POINT_KEY,
         .help = "[dx, dy]: the way that it slants. Without it, air spreads all round."},
        {0}};
    static const SiltKeyDesc options[] = {SPEED_KEY, WARMTH_KEY, {0}};
    static const SiltCommandDesc command = {
        .name = "dryer",
        .help =
            "Top view: a hair dryer, for one tick. Air spreads from under it, and warms the paper.",
        .arguments = arguments,
        .run = run};
    static const SiltToolDesc tool = {
        .name = "dryer",
        .icon = "M16 6.5 A8 9 4.7 280 80 16 11.5 Z M6.5 13.5 7.5 21 10.5 21 10.5 13.5 "
                "M19 7 22 7 M19 11 22 11",
        .rank = 65,
        .help = "A hair dryer, aimed the way that the pointer last moved. It blows light grains "
                "away, and dries what is wet.",
        .command = "dryer: {center: [$x, $y], radius: $radius, speed: ${speed}, "
                   "temperature: ${temperature}, toward: [$hx, $hy]}",
        .options = options};
    return host->command(host, &command) && host->tool(host, &tool);
}
