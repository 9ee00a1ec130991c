/* SILT_ORDER_COLUMNS: strips of tiles, each from the bottom up. Columns keep to themselves, so the
 * width of a strip changes no result. */
#include <limits.h>

#include "schedule/pass.h"

enum { FEWEST_PACED = 8 /* bands */, PATIENCE = 20000 /* spins */, PACERS = 16 };

typedef struct Pacer {
    _Alignas(64) atomic_int bands_begun;
} Pacer;

typedef struct Strips {
    const Pass *pass;
    SiltRect due; /* tiles */
    int width;
    Pacer pacers[PACERS]; /* one for each pair of strips */
} Strips;

static bool is_awake(SiltWorld *world, int column, int band) {
    const Tiles *tiles = &world->tiles;
    if (tile_bit(tiles, world->schedule->due, column, band)) return true;
    if (band + 1 == tiles->bands || !tile_bit(tiles, tiles->touched, column, band + 1))
        return false;
    tile_surround(world, column, band);
    return true;
}

/* A core reads ahead past the end of its strip, and so takes cells from under a neighbour that is
 * on the same rows. Odd strips therefore keep two bands behind, unless the other has stalled. */
static void keep_pace(Strips *strips, int index, int begun, int *patience) {
    if (index / 2 >= PACERS || !strips->pass->shared || strips->due.height < FEWEST_PACED) return;
    atomic_int *leader = &strips->pacers[index / 2].bands_begun;
    if (index % 2 == 0) atomic_store_explicit(leader, begun, memory_order_relaxed);
    else
        for (; *patience > 0 && atomic_load_explicit(leader, memory_order_relaxed) - 1 <= begun;
             --*patience)
            pool_pause();
}

static void run_strip(void *user, int index, int worker) {
    Strips *strips = user;
    SiltWorld *world = strips->pass->world;
    int first = strips->due.x + index * strips->width, end = first + strips->width,
        patience = PATIENCE;
    if (end > world->tiles.columns) end = world->tiles.columns;
    for (int band = strips->due.y + strips->due.height - 1, begun = 1; band >= 0; band--, begun++) {
        if (band >= strips->due.y) keep_pace(strips, index, begun, &patience);
        for (int column = first; column < end; column++) {
            int from = column;
            while (column < end && is_awake(world, column, band)) column++;
            if (column > from)
                pass_call(strips->pass, (SiltRect){from, band, column - from, 1}, worker);
        }
    }
    if (index % 2 == 0) keep_pace(strips, index, INT_MAX, &patience);
}

/* Where the world wraps, a column has no bottom to start from, and goes whole. */
static void run_wrapped_column(void *user, int column, int worker) {
    const Pass *pass = user;
    SiltWorld *world = pass->world;
    for (int band = 0; band < world->tiles.bands; band++) {
        if (!tile_bit(&world->tiles, world->schedule->due, column, band)) continue;
        tiles_prepare(world, (SiltRect){column * SILT_TILE_WIDTH, 0, 1, world->state.height});
        pass_call(pass, (SiltRect){column, 0, 1, world->tiles.bands}, worker);
        return;
    }
}

void columns_run(const Pass *pass) {
    SiltWorld *world = pass->world;
    if (world->state.boundary == SILT_WRAP) {
        pass_share(pass, world->tiles.columns, run_wrapped_column, (void *)pass);
        return;
    }
    /* As few as keep every thread busy, since each row of a strip has a fixed cost. */
    Strips strips = {.pass = pass, .due = pass_bounds(pass)};
    int threads = pass->shared ? world->state.threads : 1, columns = strips.due.width;
    int count = (columns + threads * SILT_MAX_STRIP - 1) / (threads * SILT_MAX_STRIP) * threads;
    strips.width = (columns + count - 1) / count;
    pass_share(pass, (columns + strips.width - 1) / strips.width, run_strip, &strips);
}
