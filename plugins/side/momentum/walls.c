/* Tells obstacles that may move, such as rigid bodies, what momentum they have taken from movers.
 */
#include "momentum.h"
#include "silt/sdk/matter/rigid.h"

static const SiltPoint ways[SIDES] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

void walls_open(Momentum *momentum) {
    SiltService walls =
        momentum->host->find_service(momentum->host, SILT_WALL_SERVICE, SILT_WALL_VERSION);
    const SiltWallCalls *calls = walls.calls;
    momentum->walls = calls && calls->listening(walls.host, walls.state) ? walls : (SiltService){0};
}

static bool is_wall(const Momentum *momentum, ptrdiff_t at, int side) {
    return !(momentum->planes.roles[at + ways[side].y * momentum->stride + ways[side].x] &
             BIT(CELL_OPEN));
}

static double density_at(const Momentum *momentum, ptrdiff_t at) {
    const SiltMaterial *materials = momentum->host->material->data;
    return momentum->densities.by_material[materials[at]] * (double)WATER_DENSITY;
}

static void bear(const Momentum *momentum, int x, int y, int side, SiltVelocity impulse,
                 bool by_liquid) {
    const SiltWallCalls *calls = momentum->walls.calls;
    calls->bear(momentum->walls.host, momentum->walls.state,
                (SiltPoint){x + ways[side].x, y + ways[side].y}, (SiltPoint){x, y}, impulse,
                by_liquid);
}

/* The pressure at the cell's centre, and what stops the half of the cell that is nearer the wall,
 * its weight included. */
void walls_press(const Momentum *momentum, int x, int y) {
    ptrdiff_t at = y * momentum->stride + x;
    double pressure = ((const float *)momentum->pressure->data)[at] * WATER_DENSITY * momentum->dt *
                      GRAVITY_CELLS_TICK2 / momentum->weight;
    for (int side = 0; side < SIDES; side++) {
        if (!is_wall(momentum, at, side) || momentum->planes.vents[at] & BIT(side)) continue;
        const float *speeds = (side < SIDE_UP ? momentum->velocity_x : momentum->velocity_y)->data;
        double impulse = pressure * (side & 1 ? 1 : -1) + density_at(momentum, at) * speeds[at] / 2;
        bear(momentum, x, y, side,
             side < SIDE_UP ? (SiltVelocity){impulse, 0} : (SiltVelocity){0, impulse},
             momentum->planes.roles[at] & BIT(CELL_LIQUID));
    }
}

void walls_collide(const Momentum *momentum, int x, int y) {
    ptrdiff_t at = y * momentum->stride + x;
    float right = momentum->planes.next_x[at], down = momentum->planes.next_y[at];
    contact_resolve(momentum, x, y);
    if (!momentum->walls.calls) return;
    right -= momentum->planes.next_x[at];
    down -= momentum->planes.next_y[at];
    int struck = -1;
    float most = 0;
    for (int side = 0; side < SIDES; side++) {
        float into = right * (float)ways[side].x + down * (float)ways[side].y;
        if (is_wall(momentum, at, side) && into > most) most = into, struck = side;
    }
    double density = density_at(momentum, at);
    if (struck >= 0)
        bear(momentum, x, y, struck, (SiltVelocity){density * right, density * down}, false);
}
