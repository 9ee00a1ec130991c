/* Carries steam, smoke and flames on the flow of a wave: along rows, and then along columns.
 *
 * A cell hops over gas to an empty cell, and those in front go first, so they make room. */
#include "kernel.h"

enum { LONGEST_HOP = 8 /* cells */ };

static const float least_flow = 0.1F;

static void hop(const Gas *gas, const SiltField *flow, SiltPoint cell, SiltPoint way,
                uint64_t key) {
    const SiltHost *host = gas->host;
    const ptrdiff_t ahead = way.x + way.y * flow->stride;
    const float *faces = silt_cell(flow, cell.x, cell.y);
    float speed = (faces[0] + faces[way.x ? 1 : flow->stride]) / 2 * (float)(way.x + way.y) /
                  (1 + *(const float *)silt_cell(gas->overpressure, cell.x, cell.y));
    if (!(speed > 0)) return;
    int length = (int)fmin(LONGEST_HOP, speed + silt_uniform(silt_random(key, cell.x, cell.y, 0)));
    const SiltMaterial *materials = silt_cell(host->material, cell.x, cell.y);
    int landing = 0;
    for (int by = 1; by <= length; by++) {
        SiltPoint there = {cell.x + by * way.x, cell.y + by * way.y};
        if (!rect_holds(whole_world(host), there.x, there.y) ||
            !(gas->classes.by_material[materials[by * ahead]] & CLASS_AIRY))
            break;
        if (materials[by * ahead] == SILT_EMPTY) landing = by;
    }
    if (landing)
        host->swap_cells(host, cell,
                         (SiltPoint){cell.x + landing * way.x, cell.y + landing * way.y});
}

static void carry_tile(const Gas *gas, SiltRect tile, SiltPoint way, uint64_t key) {
    const SiltField *flow = way.x ? gas->flow_x : gas->flow_y;
    for (int row = 0; row < tile.height; row++) {
        int y = tile.y + (way.y > 0 ? tile.height - 1 - row : row);
        Mask cells = mask_first(tile.width) & cells_of_class(gas, tile.x, y, CLASS_VAPOUR);
        if (cells)
            cells &= cells_beyond(flow, tile.x, y, least_flow) |
                     cells_beyond(flow, tile.x + (way.x != 0), y + (way.y != 0), least_flow);
        while (cells) {
            int lane = way.x > 0 ? LANES - 1 - __builtin_clzll(cells) : __builtin_ctzll(cells);
            cells &= ~((Mask)1 << lane);
            hop(gas, flow, (SiltPoint){tile.x + lane, y}, way, key);
        }
    }
}

void WIDE(gas_carry_vapour)(const Gas *gas) {
    uint64_t key = gas->host->random_key(gas->host, "pressure.outflow");
    for (int turn = 0; turn < SIDES; turn++) {
        SiltPoint way = side_steps[turn ^ (int)(key & 1)];
        for (size_t i = 0, count = gas->tiles.count; i < count; i++)
            carry_tile(gas, gas->tiles.items[way.x + way.y > 0 ? count - 1 - i : i], way,
                       silt_mix(key + (unsigned)turn));
    }
}
