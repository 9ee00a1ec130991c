/* Has the core move the cells. Gas that a mover covers goes to the cell that is left free at the
 * far end of that mover's chain, so it stays on the same side of every wall. */
#include "kernel.h"

static void count_moves(Momentum *momentum, Run *run) {
    size_t count = 0;
    EACH_CHUNK (chunk, momentum, run->rect) {
        Bytes roles = bytes_load(momentum->planes.roles + chunk.at);
        Mask taken = chunk.lanes & bytes_bit(roles, CELL_TAKEN);
        count += (size_t)(__builtin_popcountll(taken) +
                          __builtin_popcountll(taken & ~bytes_bit(roles, CELL_MOVER)));
    }
    run->moves = count;
}

static void list_moves(Momentum *momentum, Run *run) {
    const uint8_t *roles = momentum->planes.roles;
    const int32_t *sources = momentum->planes.sources;
    int32_t *from = momentum->planes.from + run->first_move,
            *to = momentum->planes.to + run->first_move;
    size_t count = 0;
    EACH_CHUNK (chunk, momentum, run->rect) {
        Mask taken = chunk.lanes & having(roles + chunk.at, CELL_TAKEN);
        for (Mask covered = taken & ~having(roles + chunk.at, CELL_MOVER); covered;) {
            int32_t cell = from[count] = (int32_t)chunk.at + mask_take(&covered);
            do cell = sources[cell];
            while (roles[cell] & BIT(CELL_TAKEN));
            to[count++] = cell;
        }
        while (taken) {
            int32_t cell = to[count] = (int32_t)chunk.at + mask_take(&taken);
            from[count] = sources[cell];
            count += sources[cell] != cell;
        }
    }
    run->moves = count;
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
    int32_t *from = momentum->planes.from, *to = momentum->planes.to;
    count = 0;
    for (const Run *run = runs; run < end; count += run++->moves) {
        memmove(from + count, from + run->first_move, run->moves * sizeof *from);
        memmove(to + count, to + run->first_move, run->moves * sizeof *to);
    }
    momentum->host->carry(momentum->host, momentum->bounds, from, to, count,
                          momentum->planes.carried);
}
