/* Marks the cells in which the movers end a step, and has the vapour or drizzle there make way. */
#include "kernel.h"

enum { FARTHEST_SIDESTEP = 12 /* cells that vapour goes along its column */ };

/* NOLINTBEGIN(bugprone-macro-parentheses): the counter is declared here */
#define EACH_ACTIVE_CHUNK(chunk, momentum, column)                                                 \
    EACH_CHUNK (chunk, momentum, strip_bounds(momentum, column))                                   \
        if (is_active(momentum, (chunk).x, (chunk).y))
/* NOLINTEND(bugprone-macro-parentheses) */

WIDE_INLINE SiltRect strip_bounds(const Momentum *momentum, int column) {
    return (SiltRect){column * LANES, momentum->bounds.y, LANES, momentum->bounds.height};
}

/* It goes to the nearest empty cell of its segment, if there is one. */
static void move_vapour_aside(const Momentum *momentum, int x, int y) {
    const ptrdiff_t at = y * momentum->stride + x;
    const SiltMaterial *materials = momentum->host->material->data;
    uint8_t *roles = momentum->planes.roles;
    bool blocked[2] = {false, false};
    for (int by = -1; by >= -FARTHEST_SIDESTEP; by = by < 0 ? -by : -by - 1) {
        ptrdiff_t other = at + by * momentum->stride;
        blocked[by > 0] |= y + by < 0 || y + by >= momentum->host->world->height || !roles[other];
        if (blocked[by > 0] || roles[other] & (BIT(CELL_MOVER) | BIT(CELL_TAKEN)) ||
            materials[other] != SILT_EMPTY)
            continue;
        roles[at] |= BIT(CELL_MOVER);
        roles[other] |= BIT(CELL_TAKEN);
        note_arrival(momentum, x, y + by);
        momentum->planes.sources[other] = (uint32_t)at | GRIP_LONE << INDEX_BITS;
        return;
    }
}

static void place_in_strip(Momentum *momentum, int column, int worker) {
    const Planes planes = momentum->planes;
    EACH_ACTIVE_CHUNK (chunk, momentum, column) {
        FETCH_BELOW(momentum, planes.roles, chunk);
        if (having(planes.roles + chunk.at, CELL_OPEN))
            memset(planes.sources + chunk.at, 0, LANES * sizeof *planes.sources);
    }
    pack_segments(momentum, column, worker);
    Mask any_covered = 0;
    EACH_ACTIVE_CHUNK (chunk, momentum, column) {
        Bytes roles = bytes_load(planes.roles + chunk.at);
        Mask taken = 0, open = chunk.lanes & bytes_bit(roles, CELL_OPEN);
        EACH_VECTOR_IN (lane, open)
            taken |= mask_of(ints_load(planes.sources + chunk.at + lane) != 0, lane);
        if (!taken) continue;
        bytes_store(planes.roles + chunk.at, with_bit(roles, taken, CELL_TAKEN));
        note_arrival(momentum, chunk.x, chunk.y);
        any_covered |= taken & ~bytes_bit(roles, CELL_MOVER);
    }
    if (!any_covered) return;
    EACH_ACTIVE_CHUNK (chunk, momentum, column) {
        if (!has_arrivals(momentum, chunk)) continue;
        const uint8_t *roles = planes.roles + chunk.at;
        Mask covered = having(roles, CELL_TAKEN) & ~having(roles, CELL_MOVER);
        if (covered) covered &= ~words_zero(cells_at(momentum->host, chunk.x, chunk.y).material);
        while (covered) move_vapour_aside(momentum, chunk.x + mask_take(&covered), chunk.y);
    }
}

void WIDE(place_movers)(Momentum *momentum) {
    region_each_strip(momentum, place_in_strip);
}
