/* The ways to set and read velocities: the command and tool `push`, the argument `velocity` of
 * `fill`, the services, and the probe `fastest`. */
#include <math.h>

#include "momentum.h"
#include "silt/sdk/services.h"

enum { PUSH_VELOCITY, PUSH_SPEED };
enum { LAUNCH_RANK = 10 };

typedef struct Push {
    Momentum *momentum;
    double x, y;
} Push;

static bool is_loose(const Momentum *momentum, SiltPoint cell) {
    const SiltHost *host = momentum->host;
    return momentum->classes.by_material[(int)host->get(host, host->material, cell.x, cell.y)] &
           (BIT(SORT_LIQUID) | BIT(SORT_POWDER) | BIT(SORT_STURDY));
}

static SiltVelocity velocity_at(const SiltHost *host, void *state, SiltPoint cell) {
    const Momentum *momentum = state;
    if (!is_loose(momentum, cell)) return (SiltVelocity){0, 0};
    return (SiltVelocity){host->get(host, momentum->velocity_x, cell.x, cell.y),
                          host->get(host, momentum->velocity_y, cell.x, cell.y)};
}

static void launch(const SiltHost *host, void *state, SiltPoint cell, SiltVelocity velocity,
                   uint64_t bits) {
    (void)bits;
    const Momentum *momentum = state;
    if (!is_loose(momentum, cell) || !isfinite(velocity.x) || !isfinite(velocity.y)) return;
    /* Slowed as a whole, so that it keeps its heading. */
    double scale = TOP_SPEED / fmax(TOP_SPEED, fmax(fabs(velocity.x), fabs(velocity.y)));
    host->set(host, momentum->velocity_x, cell.x, cell.y, (float)(velocity.x * scale) + 0.0F);
    host->set(host, momentum->velocity_y, cell.x, cell.y, (float)(velocity.y * scale) + 0.0F);
}

static void push_cell(const SiltHost *host, void *state, SiltPoint cell, SiltVelocity more) {
    SiltVelocity now = velocity_at(host, state, cell);
    launch(host, state, cell, (SiltVelocity){now.x + more.x, now.y + more.y}, 0);
}

static void push_row(void *user, int y, int from, int to) {
    const Push *push = user;
    for (int x = from; x < to; x++)
        push_cell(push->momentum->host, push->momentum, (SiltPoint){x, y},
                  (SiltVelocity){push->x, push->y});
}

static bool run_push(const SiltHost *host, void *state, const SiltValue *arguments) {
    const SiltValue *velocity = arguments->items[PUSH_VELOCITY],
                    *speed = arguments->items[PUSH_SPEED];
    Push push = {state, velocity->items[0]->number, velocity->items[1]->number};
    double length = sqrt(push.x * push.x + push.y * push.y);
    if (speed->given && length > 0) {
        push.x *= speed->number / length;
        push.y *= speed->number / length;
    }
    host->cover(host, arguments, push_row, &push);
    return true;
}

static void launch_filled(const SiltHost *host, void *state, const SiltValue *velocity,
                          SiltPoint cell) {
    launch(host, state, cell,
           (SiltVelocity){velocity->items[0]->number, velocity->items[1]->number}, 0);
}

static double read_fastest(const SiltHost *host, void *state) {
    const Momentum *momentum = state;
    float most = 0;
    for (int y = 0; y < host->world->height; y += SILT_TILE_HEIGHT)
        for (int x = 0; x < host->world->width; x += SILT_TILE_WIDTH) {
            SiltRect tile = rect_overlap(whole_world(host),
                                         (SiltRect){x, y, SILT_TILE_WIDTH, SILT_TILE_HEIGHT});
            if (!host->in_use(host, momentum->velocity_x, tile) &&
                !host->in_use(host, momentum->velocity_y, tile))
                continue;
            for (int row = y; row < y + tile.height; row++) {
                const float *right = silt_cell(momentum->velocity_x, x, row),
                            *down = silt_cell(momentum->velocity_y, x, row);
                for (int i = 0; i < tile.width; i++)
                    most = fmaxf(most, right[i] * right[i] + down[i] * down[i]);
            }
        }
    return sqrt((double)most);
}

#define VELOCITY_KEY                                                                               \
    .name = "velocity", .unit = "cells a tick", .type = SILT_LIST, .item = &component, .min = 2,   \
    .max = 2

bool momentum_declare_commands(const SiltHost *host) {
    static const SiltKeyDesc component = {.min = -1e9, .max = 1e9};
    static const SiltKeyDesc arguments[] = {
        {VELOCITY_KEY, .required = true,
         .help = "What to add, as [rightward, downward]. Nothing goes faster than 12."},
        {.name = "speed",
         .unit = "cells a tick",
         .max = 1e9,
         .help = "With this, `velocity` gives only the heading."},
        {0},
    };
    static const SiltKeyDesc options[] = {
        {.name = "speed",
         .unit = "cells a tick",
         .min = 0.1,
         .max = 6,
         .fallback = 1.5,
         .help = "What it adds in each tick."},
        {0},
    };
    static const SiltCommandDesc push = {
        .name = "push",
        .help = "Adds to the velocity of the liquid and grains in a shape.",
        .arguments = arguments,
        .shaped = true,
        .run = run_push};
    static const SiltToolDesc tool = {
        .name = "push",
        .icon = "M3 12 15 12 M11 8 15 12 11 16 D19 7 1.2 D20.5 12 1.2 D19 17 1.2",
        .rank = 62,
        .help = "Push liquid and grains the way that the pointer last moved.",
        .command = "push: {line: [$x0, $y0, $x, $y], width: $width, velocity: [$hx, $hy], "
                   "speed: ${speed}}",
        .options = options};
    static const SiltFillDesc velocity = {
        .key = {VELOCITY_KEY,
                .help = "What new liquid and grains start with, as [rightward, downward]."},
        .finish = launch_filled};
    static const SiltProbeDesc fastest = {"fastest", "The speed of the fastest liquid or grain.",
                                          "cells a tick", read_fastest};
    static const SiltVelocityCalls velocity_calls = {velocity_at, push_cell};
    static const SiltLaunchCalls launch_calls = {launch};
    return host->provide(host, SILT_VELOCITY_SERVICE, SILT_VELOCITY_VERSION, 0, &velocity_calls) &&
           host->provide(host, SILT_LAUNCH_SERVICE, SILT_LAUNCH_VERSION, LAUNCH_RANK,
                         &launch_calls) &&
           host->command(host, &push) && host->tool(host, &tool) &&
           host->fill_argument(host, &velocity) && host->probe(host, &fastest);
}
