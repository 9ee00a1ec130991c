/* The command and tool `blow`. */
#include <math.h>

#include "air.h"

enum { BLOW_VELOCITY, BLOW_SPEED, BLOW_SPREAD };

typedef struct Gust {
    const Air *air;
    double x, y, spread;        /* in world cells a tick */
    double sum_x, sum_y, cells; /* over the shape, for its middle */
    SiltRect box;               /* in air cells */
} Gust;

static void weigh_row(void *user, int y, int from, int to) {
    Gust *gust = user;
    gust->cells += to - from;
    gust->sum_x += (to - from) * (from + to) / 2.0;
    gust->sum_y += (to - from) * (y + 0.5);
    gust->box =
        rect_union(gust->box, rect_coarser((SiltRect){from, y, to - from, 1}, gust->air->cell));
}

/* At a place given in air cells, and in air cells a tick. */
static Velocity gust_at(const Gust *gust, double x, double y) {
    int cell = gust->air->cell;
    double dx = x * cell - gust->sum_x / gust->cells, dy = y * cell - gust->sum_y / gust->cells;
    double outward = gust->spread / fmax(sqrt(dx * dx + dy * dy), cell / 2.0);
    double u = (gust->x + dx * outward) / cell, v = (gust->y + dy * outward) / cell;
    double scale = FASTEST_WIND / fmax(sqrt(u * u + v * v), FASTEST_WIND);
    /* Adding 0 turns -0 into 0, so that no wind always has one form. */
    return (Velocity){(float)(u * scale) + 0.0F, (float)(v * scale) + 0.0F};
}

static void blow_row(void *user, int y, int from, int to) {
    const Gust *gust = user;
    const Wind *wind = &gust->air->wind;
    SiltRect run = rect_coarser((SiltRect){from, y, to - from, 1}, gust->air->cell);
    for (int x = run.x; x < run.x + run.width; x++)
        for (int side = 0; side < 2; side++) {
            *coarse_at(wind->u, x + side, run.y) = gust_at(gust, x + side, run.y + 0.5).x;
            *coarse_at(wind->v, x, run.y + side) = gust_at(gust, x + 0.5, run.y + side).y;
        }
}

static bool run_blow(const SiltHost *host, void *state, const SiltValue *arguments) {
    const SiltValue *velocity = arguments->items[BLOW_VELOCITY];
    const SiltValue *speed = arguments->items[BLOW_SPEED];
    Gust gust = {.air = state, .spread = arguments->items[BLOW_SPREAD]->number};
    if (!flow_fit(host, state)) return false;
    if (velocity->given) {
        gust.x = velocity->items[0]->number;
        gust.y = velocity->items[1]->number;
    }
    double length = sqrt(gust.x * gust.x + gust.y * gust.y);
    if (speed->given && length > 0) {
        gust.x *= speed->number / length;
        gust.y *= speed->number / length;
    } else if (speed->given && gust.spread == 0) {
        return true;
    }
    host->cover(host, arguments, weigh_row, &gust);
    host->cover(host, arguments, blow_row, &gust);
    wind_changed(host, &gust.air->wind, gust.box);
    return true;
}

static bool check_blow(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)state;
    if (arguments->items[BLOW_VELOCITY]->given || arguments->items[BLOW_SPREAD]->given) return true;
    host->report(host, SILT_ERROR, arguments->place, "blow needs a `velocity` or a `spread`");
    return false;
}

#define SPEED_KEY(key) .name = (key), .unit = "cells a tick"

bool declare_blow(const SiltHost *host) {
    static const SiltKeyDesc component = {.min = -FASTEST_BLOW, .max = FASTEST_BLOW};
    static const SiltKeyDesc arguments[] = {
        {SPEED_KEY("velocity"), .type = SILT_LIST, .item = &component, .min = 2, .max = 2,
         .help = "The wind to set, as [rightward, downward]."},
        {SPEED_KEY("speed"), .max = FASTEST_BLOW,
         .help = "With this, `velocity` gives only the heading."},
        {SPEED_KEY("spread"), .min = -FASTEST_BLOW, .max = FASTEST_BLOW,
         .help = "More wind, straight outward from the middle of the shape."},
        {0},
    };
    static const SiltKeyDesc options[] = {
        {SPEED_KEY("speed"), .min = 0.5, .max = 16, .fallback = 5, .help = "How hard it blows."},
        {0},
    };
    static const SiltCommandDesc blow = {
        "blow", "Sets the wind over a shape.", arguments, true, check_blow, run_blow};
    static const SiltToolDesc tool = {
        .name = "blow",
        .icon = "M3 9 A12.5 6.3 2.7 90 -170 M3 13 A18 10.3 2.7 90 -140 M3 17 "
                "A13 19.2 2.2 -90 150",
        .rank = 60,
        .help = "Blow the way that the pointer last moved.",
        .command = "blow: {line: [$x0, $y0, $x, $y], width: $width, velocity: [$hx, $hy], "
                   "speed: ${speed}}",
        .options = options};
    return host->command(host, &blow) && host->tool(host, &tool);
}
