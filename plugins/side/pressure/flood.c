/* Finds sealed patches of cells by flooding them run by run.
 *
 * A flood goes upward first and gives up at the sky, or at any cell that an earlier flood found to
 * be open, so open air costs little. Tiles are read only when a flood reaches them. */
#include "gas.h"

typedef enum Plane { UNSEEN, OPEN, LATEST } Plane;

static void read_tile(Gas *gas, FloodTile *tile, int column, int band) {
    SiltRect rect = tile_rect(gas, column, band);
    SiltSimd simd = gas->host->world->simd;
    *tile = (FloodTile){.round = gas->flood.round};
    if (gas->flood.classes)
        WIDE_PICK(simd, gas_mark_classes)(gas, rect, gas->flood.classes, tile->unseen);
    else WIDE_PICK(simd, gas_mark_field)(gas, rect, gas->trapped_air, tile->unseen);
}

/* Of a cell in the world. */
static inline Mask *word_at(Gas *gas, Plane plane, int x, int y) {
    unsigned column = (unsigned)x / LANES, band = (unsigned)y / SILT_TILE_HEIGHT;
    FloodTile *tile = &gas->flood.tiles[band * (unsigned)gas->columns + column];
    if (tile->round != gas->flood.round) read_tile(gas, tile, (int)column, (int)band);
    return (plane == UNSEEN ? tile->unseen
            : plane == OPEN ? tile->open
                            : tile->latest) +
           (unsigned)y % SILT_TILE_HEIGHT;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the counter is declared here */
#define EACH_WORD(x, run) for (int x = (run).from & -LANES; (x) < (run).to; (x) += LANES)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline Mask part_of(Run run, int x) {
    return mask_first(run.to - x) & ~mask_first(run.from - x);
}

void gas_flood_begin(Gas *gas, unsigned classes) {
    gas->flood.round++;
    gas->flood.classes = classes;
    gas->flood.runs.count = 0;
}

Mask gas_flood_unseen(Gas *gas, int x, int y) {
    return *word_at(gas, UNSEEN, x, y);
}

Mask gas_flood_open(Gas *gas, int x, int y) {
    return *word_at(gas, OPEN, x, y);
}

static Run run_through(Gas *gas, SiltPoint cell) {
    Run run = {cell.y, cell.x, cell.x};
    for (int x = cell.x & -LANES; x >= 0; x -= LANES) {
        Mask ends = ~*word_at(gas, UNSEEN, x, cell.y) & mask_first(cell.x - x);
        run.from = ends ? x + LANES - __builtin_clzll(ends) : x;
        if (ends) break;
    }
    for (int x = cell.x & -LANES; x < gas->host->world->width; x += LANES) {
        Mask ends = ~*word_at(gas, UNSEEN, x, cell.y) & ~mask_first(cell.x - x);
        run.to = x + (ends ? __builtin_ctzll(ends) : LANES);
        if (ends) break;
    }
    return run;
}

/* The top is the sky. The floor and the sides of the world seal, if they are closed. */
static bool meets_open_edge(const SiltState *world, Run run) {
    return run.y == 0 || ((world->boundary == SILT_OPEN || world->boundary == SILT_WRAP) &&
                          (run.from == 0 || run.to == world->width || run.y == world->height - 1));
}

/* Stacks the runs of a row that touch this one. False if any is open. */
static bool spread_to(Gas *gas, Run run, int y) {
    if (y < 0 || y >= gas->host->world->height) return true;
    EACH_WORD(x, run) {
        if (*word_at(gas, OPEN, x, y) & part_of(run, x)) return false;
        Mask cells = *word_at(gas, UNSEEN, x, y) & part_of(run, x);
        for (Mask starts = cells & ~(cells << 1); starts;) {
            SiltPoint start = {x + mask_take(&starts), y};
            gas->out_of_memory |= !array_push(&gas->flood.stack, start);
        }
    }
    return !gas->out_of_memory;
}

static bool is_open(Gas *gas, int x, int y) {
    return x >= 0 && x < gas->host->world->width && *word_at(gas, OPEN, x, y) >> x % LANES & 1;
}

static bool take_run(Gas *gas, Run run) {
    Flood *flood = &gas->flood;
    EACH_WORD(x, run) * word_at(gas, UNSEEN, x, run.y) &= ~part_of(run, x);
    gas->out_of_memory |= !array_push(&flood->runs, run);
    flood->cells += run.to - run.from;
    flood->bounds = rect_union(flood->bounds, (SiltRect){run.from, run.y, run.to - run.from, 1});
    if (flood->classes &&
        (meets_open_edge(gas->host->world, run) || is_open(gas, run.from - 1, run.y) ||
         is_open(gas, run.to, run.y) || flood->bounds.width > LONGEST_POCKET ||
         flood->bounds.height > LONGEST_POCKET))
        return false;
    return spread_to(gas, run, run.y + 1) && spread_to(gas, run, run.y - 1);
}

static void paint_runs(Gas *gas, Plane plane, bool on) {
    for (size_t i = 0; i < gas->flood.runs.count; i++) {
        Run run = gas->flood.runs.items[i];
        EACH_WORD(x, run) {
            Mask *word = word_at(gas, plane, x, run.y);
            *word = on ? *word | part_of(run, x) : *word & ~part_of(run, x);
        }
    }
}

bool gas_flood_from(Gas *gas, SiltPoint seed) {
    Flood *flood = &gas->flood;
    paint_runs(gas, LATEST, false);
    flood->runs.count = flood->stack.count = 0;
    flood->bounds = (SiltRect){0};
    flood->cells = 0;
    bool sealed = take_run(gas, run_through(gas, seed));
    while (sealed && flood->stack.count) {
        SiltPoint cell = flood->stack.items[--flood->stack.count];
        if (*word_at(gas, UNSEEN, cell.x, cell.y) >> cell.x % LANES & 1)
            sealed = take_run(gas, run_through(gas, cell));
    }
    paint_runs(gas, sealed ? LATEST : OPEN, true);
    if (!sealed) flood->runs.count = 0;
    return sealed;
}

/* The runs of `cells` that hold a seed. */
static Mask runs_with(Mask cells, Mask seeds) {
    Mask filled = seeds | (((cells + seeds) ^ cells) & cells);
    for (int by = 1; by < LANES; by *= 2) {
        filled |= cells & filled >> by;
        cells &= cells >> by;
    }
    return filled;
}

void gas_flood_let_in(Gas *gas, SiltRect tile) {
    Mask *unseen = word_at(gas, UNSEEN, tile.x, tile.y), *open = word_at(gas, OPEN, tile.x, tile.y);
    const Mask *beside = tile.x ? word_at(gas, OPEN, tile.x - LANES, tile.y) : NULL;
    Mask passed = tile.y ? *word_at(gas, OPEN, tile.x, tile.y - 1) : MASK_ALL;
    for (int turn = 0; turn < 3 * tile.height; turn++) {
        /* Down, up and down again. */
        int row = turn / tile.height == 1 ? 2 * tile.height - 1 - turn : turn % tile.height;
        Mask seeds = unseen[row] & (passed | (beside ? beside[row] >> (LANES - 1) : 0));
        Mask reached = runs_with(unseen[row], seeds);
        unseen[row] &= ~reached;
        passed = open[row] |= reached;
    }
}

Mask gas_flood_roomy(Gas *gas, int x, int y) {
    if (y == 0 || y + 1 == gas->host->world->height) return 0;
    Mask stacked = *word_at(gas, UNSEEN, x, y);
    if (stacked) stacked &= *word_at(gas, UNSEEN, x, y - 1) & *word_at(gas, UNSEEN, x, y + 1);
    return stacked & ~(~stacked << 1) & ~(~stacked >> 1);
}

static Mask latest_at(Gas *gas, int x, int y) {
    return rect_holds(whole_world(gas->host), x, y) ? *word_at(gas, LATEST, x, y) : 0;
}

bool gas_flood_holds(Gas *gas, SiltPoint cell) {
    return latest_at(gas, cell.x, cell.y) >> (cell.x & (LANES - 1)) & 1;
}

bool gas_flood_is_roomy(Gas *gas) {
    for (size_t i = 0; i < gas->flood.runs.count; i++) {
        Run run = gas->flood.runs.items[i];
        if (run.to - run.from < 3) continue;
        Mask stacked[2] = {0, 0};
        EACH_WORD(x, run) {
            stacked[0] = stacked[1];
            stacked[1] =
                part_of(run, x) & latest_at(gas, x, run.y - 1) & latest_at(gas, x, run.y + 1);
            if (stacked[1] & mask_left(stacked + 1, 1) & mask_left(stacked + 1, 2)) return true;
        }
    }
    return false;
}

int gas_flood_count_faces(Gas *gas) {
    int faces = 2 * (int)gas->flood.runs.count, joined = 0;
    for (size_t i = 0; i < gas->flood.runs.count; i++) {
        Run run = gas->flood.runs.items[i];
        EACH_WORD(x, run)
        joined += __builtin_popcountll(part_of(run, x) & latest_at(gas, x, run.y + 1));
    }
    return faces + 2 * (gas->flood.cells - joined);
}

static void add_face(Gas *gas, SiltPoint cell, SiltPoint step) {
    gas->out_of_memory |= !array_push(&gas->flood.faces, (Face){cell, step});
}

void gas_flood_list_faces(Gas *gas) {
    gas->flood.faces.count = 0;
    for (size_t i = 0; i < gas->flood.runs.count; i++) {
        Run run = gas->flood.runs.items[i];
        add_face(gas, (SiltPoint){run.from, run.y}, (SiltPoint){-1, 0});
        add_face(gas, (SiltPoint){run.to - 1, run.y}, (SiltPoint){1, 0});
        for (int dy = -1; dy <= 1; dy += 2) EACH_WORD(x, run)
        for (Mask cells = part_of(run, x) & ~latest_at(gas, x, run.y + dy); cells;)
            add_face(gas, (SiltPoint){x + mask_take(&cells), run.y}, (SiltPoint){0, dy});
    }
}
