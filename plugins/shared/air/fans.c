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
    SiltRect cells = rect_finer(flow->host, flow->box, air->cell);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        const SiltMaterial *row = cells_at(flow->host, 0, y).material;
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if (air->classes.by_material[row[x]] & CLASS(FAN))
                count_fan(flow, fans, (SiltPoint){x, y}, row[x]);
    }
}

bool fans_any(const Flow *flow) {
    const Air *air = flow->air;
    if (!(air->present & CLASS(FAN))) return false;
    SiltRect cells = rect_finer(flow->host, flow->box, air->cell);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        const SiltMaterial *row = cells_at(flow->host, 0, y).material;
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if (air->classes.by_material[row[x]] & CLASS(FAN)) return true;
    }
    return false;
}

static void drive_faces(const Grid *grid, Lattice lattice, const float *count, const float *sums,
                        const float *open, float *wind) {
    ptrdiff_t behind = lattice == AT_LEFT_FACES ? 1 : grid->stride;
    for (int y = 0; y < lattice_rows(grid, lattice); y++)
        for (int x = 0; x < lattice_columns(grid, lattice); x++) {
            ptrdiff_t at = y * grid->stride + x;
            float fans = count[at] + count[at - behind];
            if (fans > 0)
                wind[at] += ((sums[at] + sums[at - behind]) / fans - wind[at]) * grip * open[at];
        }
}

static void add_air(Flow *flow, const Fans *fans) {
    const Grid *grid = &flow->grid;
    if (!flow->heat) grid_clear(grid, flow->heat = flow->spare[SPARE_PLANES - 1]);
    for (int y = 0; y < grid->height; y++)
        for (ptrdiff_t at = y * grid->stride; at < y * grid->stride + grid->width; at++)
            if (fans->count[at] > 0)
                flow->heat[at] +=
                    sqrtf(fans->across[at] * fans->across[at] + fans->down[at] * fans->down[at]) /
                    fans->count[at] * intake;
}

void fans_blow(Flow *flow) {
    const Grid *grid = &flow->grid;
    Fans fans = {flow->spare[0], flow->spare[1], flow->spare[2]};
    for (int i = 0; i < 3; i++) grid_clear(grid, flow->spare[i]);
    count_fans(flow, &fans);
    for (int i = 0; i < 3; i++) grid_border(grid, flow->spare[i], AT_CELLS, 0, BORDER_ZERO);
    drive_faces(grid, AT_LEFT_FACES, fans.count, fans.across, flow->left_open, flow->u);
    drive_faces(grid, AT_TOP_FACES, fans.count, fans.down, flow->top_open, flow->v);
    if (flow->host->world->view != SILT_SIDE) add_air(flow, &fans);
}
