/* Handles by which a game follows bodies: a body's number, under how often that has been given. */
#include "bodies.h"
#include "silt/plugin/game.h"

enum { NUMBERS = MOST_BODIES + 1 };

static uint32_t handle_of(const Bodies *bodies, const Body *body) {
    return body ? bodies->generations[body->number] * NUMBERS + (uint32_t)body->number : 0;
}

static uint32_t handle_at(const SiltHost *host, void *state, SiltPoint cell) {
    const Bodies *bodies = state;
    if (!bodies->count || !in_world(bodies, cell.x, cell.y) ||
        !(bodies->matter.by_material[(int)host->get(host, host->material, cell.x, cell.y)] &
          MATTER_SOLID))
        return 0;
    int number = bodies->owners[cell_index(bodies, cell.x, cell.y)] & OWNER_NUMBER;
    return handle_of(bodies, bodies->slots[number]);
}

static uint32_t next_handle(const SiltHost *host, void *state, uint32_t handle) {
    (void)host;
    return handle_of(state, body_after(state, (int)(handle % NUMBERS)));
}

static bool read_handle(const SiltHost *host, void *state, uint32_t handle, SiltBody *out) {
    (void)host;
    const Bodies *bodies = state;
    const Body *body = bodies->slots[handle % NUMBERS];
    if (!body || handle_of(bodies, body) != handle) return false;
    *out = (SiltBody){.handle = handle,
                      .box = body->box,
                      .cells = body->count,
                      .x = body->pose.centre.x,
                      .y = body->pose.centre.y,
                      .velocity_x = body->velocity.x,
                      .velocity_y = body->velocity.y,
                      .angle = body->pose.angle * 180 / M_PI,
                      .spin = body->spin * 180 / M_PI,
                      .mass = body->mass,
                      .asleep = body->asleep};
    return true;
}

bool bodies_provide_handles(const SiltHost *host) {
    static const SiltHandleCalls calls = {handle_at, next_handle, read_handle};
    return host->provide(host, SILT_HANDLES_SERVICE, SILT_GAME_VERSION, 0, &calls);
}
