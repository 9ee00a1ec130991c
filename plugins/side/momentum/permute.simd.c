/* Has the core move the cells. Gas that a mover covers goes to the cell that is left free at the
 * far end of that mover's chain, so it stays on the same side of every wall. */
#include "kernel.h"

enum { CHAINS_AT_ONCE = 128 };

static const float deep_head = 20; /* cells of water, under which pressure stays where it is */

WIDE_INLINE Mask arrived_at(const Momentum *momentum, Chunk chunk) {
    Mask taken = chunk.lanes & having(momentum->planes.roles + chunk.at, CELL_TAKEN), moved = 0;
    EACH_VECTOR_IN (lane, taken) {
        Ints sources = ints_load(momentum->planes.sources + chunk.at + lane) & INDEX_MASK;
        moved |= mask_of(sources != indices_from(chunk.at + lane), lane);
    }
    return taken & moved;
}

WIDE_INLINE Mask covered_at(const Momentum *momentum, Chunk chunk) {
    const uint8_t *roles = momentum->planes.roles + chunk.at;
    return chunk.lanes & having(roles, CELL_TAKEN) & ~having(roles, CELL_MOVER);
}

WIDE_INLINE Mask still_enclosed(const Momentum *momentum, Chunk chunk) {
    const Bytes bits = bytes_splat(BIT(CELL_TAKEN) | BIT(CELL_DENSE) | BIT(CELL_ENCLOSED));
    return chunk.lanes &
           bytes_equal(bytes_and(bytes_load(momentum->planes.roles + chunk.at), bits), bits);
}

static void count_moves(Momentum *momentum, Run *run) {
    size_t count = 0;
    EACH_CHUNK (chunk, momentum, run->rect) {
        if (!has_arrivals(momentum, chunk)) continue;
        FETCH_BELOW(momentum, momentum->planes.sources, chunk);
        FETCH_BELOW(momentum, floats_of(momentum->pressure), chunk);
        count += (size_t)(__builtin_popcountll(arrived_at(momentum, chunk)) +
                          __builtin_popcountll(covered_at(momentum, chunk)));
        Mask enclosed = still_enclosed(momentum, chunk);
        EACH_VECTOR_IN (lane, enclosed)
            floats_store(momentum->planes.old_pressures + chunk.at + lane,
                         field_load(momentum->pressure, chunk.at + lane));
    }
    run->moves = count;
}

/* Many at once, since each link is a wait for memory. */
static void follow_chains(const uint32_t *sources, int32_t *cells, int count) {
    int32_t *going[CHAINS_AT_ONCE];
    for (int i = 0; i < count; i++) going[i] = cells + i;
    for (int left = 0; count; count = left, left = 0)
        for (int i = 0; i < count; i++) {
            int32_t *cell = going[left] = going[i];
            uint32_t tag = sources[*cell];
            *cell = tag ? (int32_t)(tag & INDEX_MASK) : *cell;
            left += tag != 0;
        }
}

/* The movers from the start of the run's part of the lists on, and the gas from its end back. */
static void list_moves(Momentum *momentum, Run *run) {
    const uint32_t *sources = momentum->planes.sources;
    int32_t *from = momentum->planes.from + run->first_move,
            *to = momentum->planes.to + run->first_move;
    size_t count = 0, gas = run->moves;
    EACH_CHUNK (chunk, momentum, run->rect) {
        if (!has_arrivals(momentum, chunk)) continue;
        FETCH_BELOW(momentum, sources, chunk);
        for (Mask covered = covered_at(momentum, chunk); covered;) {
            gas--;
            from[gas] = to[gas] = (int32_t)chunk.at + mask_take(&covered);
        }
        for (Mask arrived = arrived_at(momentum, chunk); arrived; count++) {
            int32_t cell = to[count] = (int32_t)chunk.at + mask_take(&arrived);
            from[count] = (int32_t)(sources[cell] & INDEX_MASK);
        }
    }
    for (; gas < run->moves; gas += CHAINS_AT_ONCE)
        follow_chains(sources, to + gas,
                      run->moves - gas < CHAINS_AT_ONCE ? (int)(run->moves - gas) : CHAINS_AT_ONCE);
}

/* Deep down, the pressure that was in a cell is a better start for the next solve than the one that
 * its new mover brings, which rounding has made rough. */
static void restore_pressures(Momentum *momentum, Run *run) {
    const float depth = 1 / (deep_head * momentum->weight);
    EACH_CHUNK (chunk, momentum, run->rect) {
        if (!has_arrivals(momentum, chunk)) continue;
        FETCH_BELOW(momentum, momentum->planes.old_pressures, chunk);
        Mask enclosed = still_enclosed(momentum, chunk);
        EACH_VECTOR_IN (lane, enclosed) {
            ptrdiff_t at = chunk.at + lane;
            Floats old = floats_load(momentum->planes.old_pressures + at),
                   brought = field_load(momentum->pressure, at);
            Floats share =
                floats_clamp(floats_min(old, brought) * depth, (Floats){0}, floats_splat(1));
            field_store(momentum->pressure, at, lanes_of(enclosed, lane),
                        brought + share * (old - brought));
        }
    }
}

static void remove_lost(const Momentum *momentum) {
    const SiltHost *host = momentum->host;
    for (size_t i = 0; i < momentum->strips_in_use.count; i++) {
        const Strip *strip = &momentum->strips[momentum->strips_in_use.items[i]];
        for (size_t j = 0; j < strip->lost.count; j++) {
            SiltPoint cell = strip->lost.items[j];
            host->become(host, cell.x, cell.y, SILT_EMPTY, SILT_CREATED);
            momentum->planes.roles[cell.y * momentum->stride + cell.x] &= (uint8_t)~BIT(CELL_MOVER);
        }
    }
}

void WIDE(permute_cells)(Momentum *momentum) {
    remove_lost(momentum);
    region_each_run(momentum, count_moves);
    Run *runs = momentum->runs.items, *end = runs + momentum->runs.count;
    size_t count = 0;
    for (Run *run = runs; run < end; run++) {
        run->first_move = count;
        count += run->moves;
    }
    if (!count) return;
    region_each_run(momentum, list_moves);
    momentum->host->carry(momentum->host, momentum->bounds, momentum->planes.from,
                          momentum->planes.to, count, momentum->planes.carried);
    region_each_run(momentum, restore_pressures);
}
