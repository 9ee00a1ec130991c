/* Fans: matter that blows. */
#include <math.h>

#include "air.h"

/* The share of the way to a fan's speed that its air is brought in a tick. */
static const float grip = 0.5F;
/* Seen from above, the share of that speed at which a fan also brings air down into the plane. */
static const float intake = 0.25F;

/* For each air cell: the fans that blow in it, and the sums of their velocities. */
typedef struct Fans {
    float *count, *across, *down;
} Fans;

/* The place in a plane of the air cell that holds a world cell, if air can move there; else -1. */
static ptrdiff_t airy_place(const Flow *flow, SiltPoint cell) {
    int x = cell.x / flow->air->cell - flow->box.x, y = cell.y / flow->air->cell - flow->box.y;
    if (x < 0 || y < 0 || x >= flow->box.width || y >= flow->box.height) return -1;
    ptrdiff_t at = y * flow->grid.stride + x;
    float faces = flow->left_open[at] + flow->left_open[at + 1] + flow->top_open[at] +
                  flow->top_open[at + flow->grid.stride];
    return faces > 0 ? at : -1;
}

/* A fan that shares its air cell with a wall blows in the next one that it faces. */
static void count_fan(const Flow *flow, const Fans *fans, SiltPoint cell, SiltMaterial material) {
    Velocity blows = fan_velocity(flow->air, material);
    SiltPoint ahead = fabsf(blows.x) > fabsf(blows.y) ? (SiltPoint){blows.x > 0 ? 1 : -1, 0}
                                                      : (SiltPoint){0, blows.y > 0 ? 1 : -1};
    ptrdiff_t at = airy_place(flow, cell);
    if (at < 0 && reach_next_air_cell(flow->host, flow->air, &cell, ahead))
        at = airy_place(flow, cell);
    if (at < 0) return;
    fans->count[at]++;
    fans->across[at] += blows.x / (float)flow->air->cell;
    fans->down[at] += blows.y / (float)flow->air->cell;
}

static void count_fans(const Flow *flow, const Fans *fans) {
    const Air *air = flow->air;
    SiltRect cells = flow->fans;
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        const SiltMaterial *row = cells_at(flow->host, 0, y).material;
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if (air->classes.by_material[row[x]] & CLASS(FAN))
                count_fan(flow, fans, (SiltPoint){x, y}, row[x]);
    }
}

static void drive_faces(const Flow *flow, SiltRect within, Lattice lattice, const float *count,
                        const float *sums) {
    const bool across = lattice == AT_LEFT_FACES;
    const ptrdiff_t stride = flow->grid.stride, behind = across ? 1 : stride;
    const float *open = across ? flow->left_open : flow->top_open;
    float *wind = across ? flow->u : flow->v;
    const float share = flow->ticks > 1 ? 1 - kept_over(1 - grip, flow->ticks) : grip;
    for (int y = within.y; y < within.y + within.height + !across; y++)
        for (int x = within.x; x < within.x + within.width + across; x++) {
            ptrdiff_t at = y * stride + x;
            float fans = count[at] + count[at - behind];
            if (fans > 0)
                wind[at] += ((sums[at] + sums[at - behind]) / fans - wind[at]) * share * open[at];
        }
}

static void add_air(Flow *flow, SiltRect within, const Fans *fans) {
    const Grid *grid = &flow->grid;
    if (!flow->heat) grid_clear(grid, flow->heat = flow->spare[SPARE_PLANES - 1]);
    for (int y = within.y; y < within.y + within.height; y++)
        for (ptrdiff_t at = y * grid->stride + within.x, end = at + within.width; at < end; at++)
            if (fans->count[at] > 0)
                flow->heat[at] +=
                    sqrtf(fans->across[at] * fans->across[at] + fans->down[at] * fans->down[at]) /
                    fans->count[at] * intake;
}

/* The part of the grid in which they may blow. */
static SiltRect reach_of_fans(const Flow *flow) {
    SiltRect whole = {0, 0, flow->grid.width, flow->grid.height};
    SiltRect near = rect_grown(rect_coarser(flow->fans, flow->air->cell), 1);
    near.x -= flow->box.x;
    near.y -= flow->box.y;
    return flow->host->world->boundary == SILT_WRAP ? whole : rect_overlap(near, whole);
}

void fans_blow(Flow *flow) {
    const Grid *grid = &flow->grid;
    Fans fans = {flow->spare[0], flow->spare[1], flow->spare[2]};
    SiltRect within = reach_of_fans(flow), read = rect_grown(within, 1);
    for (int i = 0; i < 3; i++)
        for (int y = read.y; y < read.y + read.height; y++)
            memset(flow->spare[i] + y * grid->stride + read.x, 0,
                   (size_t)read.width * sizeof(float));
    count_fans(flow, &fans);
    for (int i = 0; i < 3; i++) grid_border(grid, flow->spare[i], AT_CELLS, 0, BORDER_ZERO);
    drive_faces(flow, within, AT_LEFT_FACES, fans.count, fans.across);
    drive_faces(flow, within, AT_TOP_FACES, fans.count, fans.down);
    if (flow->host->world->view != SILT_SIDE) add_air(flow, within, &fans);
}
