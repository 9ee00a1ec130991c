/* SILT_ORDER_COLUMNS: strips of tiles, each from the bottom up. Columns keep to themselves, so the
 * width of a strip changes no result. */
#include "host/pass.h"

typedef struct Strips {
    const Pass *pass;
    SiltRect due; /* tiles */
    int width;
} Strips;

static bool is_awake(SiltWorld *world, int column, int band) {
    const Tiles *tiles = &world->tiles;
    if (tile_bit(tiles, world->schedule->due, column, band)) return true;
    if (band + 1 == tiles->bands || !tile_bit(tiles, tiles->touched, column, band + 1))
        return false;
    tile_surround(world, column, band);
    return true;
}

static void run_strip(void *user, int index, int worker) {
    const Strips *strips = user;
    SiltWorld *world = strips->pass->world;
    int first = strips->due.x + index * strips->width, end = first + strips->width;
    if (end > world->tiles.columns) end = world->tiles.columns;
    for (int band = strips->due.y + strips->due.height - 1; band >= 0; band--)
        for (int column = first; column < end; column++) {
            int from = column;
            while (column < end && is_awake(world, column, band)) column++;
            if (column > from)
                pass_call(strips->pass, (SiltRect){from, band, column - from, 1}, worker);
        }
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
    Strips strips = {pass, pass_bounds(pass), 0};
    int threads = pass->shared ? world->state.threads : 1, columns = strips.due.width;
    int count = (columns + threads * SILT_MAX_STRIP - 1) / (threads * SILT_MAX_STRIP) * threads;
    strips.width = (columns + count - 1) / count;
    pass_share(pass, (columns + strips.width - 1) / strips.width, run_strip, &strips);
}
