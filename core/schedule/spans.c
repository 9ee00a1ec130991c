/* Cuts a system's due tiles into spans, and shares them among the threads in a way that gives one
 * result however many there are. */
#include "schedule/pass.h"
#include "world/matter.h"

enum {
    ROWS_AHEAD = 2,          /* how many rows on memory is asked for before it is needed */
    TILES_WORTH_SHARING = 8, /* for fewer, calling on another thread costs more than it saves */
};

static bool wraps(const SiltWorld *world) {
    return world->state.boundary == SILT_WRAP;
}

static int wrapped(int position, int length) {
    return (position % length + length) % length;
}

static void call(const Pass *pass, SiltRect rect, int worker) {
    const Schedule *schedule = pass->world->schedule;
    const Plugin *plugin = pass->system->plugin;
    SiltSpan span = {rect, worker, schedule->scratch + schedule->scratch_bytes * (size_t)worker};
    pass->system->desc.run(&plugin->host, plugin->state, &span);
}

void pass_share(const Pass *pass, int count, PoolJob *job, void *user) {
    if (pass->shared) pool_run(pass->world->pool, count, job, user);
    else
        for (int index = 0; index < count; index++) job(user, index, 0);
}

static SiltRect joined(SiltRect first, SiltRect last) {
    return (SiltRect){first.x, first.y, last.x + last.width - first.x,
                      last.y + last.height - first.y};
}

void pass_call(const Pass *pass, SiltRect tiles, int worker) {
    const SiltWorld *world = pass->world;
    call(pass,
         joined(tile_rect(world, tiles.x, tiles.y),
                tile_rect(world, tiles.x + tiles.width - 1, tiles.y + tiles.height - 1)),
         worker);
}

SiltRect pass_bounds(const Pass *pass) {
    const Tiles *tiles = &pass->world->tiles;
    int left = tiles->columns, right = 0, top = tiles->bands, bottom = 0;
    for (int band = 0; band < tiles->bands; band++)
        for (int i = 0; i < tiles->words; i++) {
            uint64_t word = word_get(&pass->world->schedule->due[band * tiles->words + i]);
            if (!word) continue;
            int first = i * 64 + __builtin_ctzll(word), last = i * 64 + 63 - __builtin_clzll(word);
            if (first < left) left = first;
            if (last > right) right = last;
            if (band < top) top = band;
            bottom = band;
        }
    return (SiltRect){left, top, right - left + 1, bottom - top + 1};
}

/* ---- A wrapping world's margins ---- */

static void repeat_far_sides(const SiltState *state, const Field *field, int reach) {
    const SiltField *shown = &field->shown;
    for (int y = 0; y < state->height; y++)
        for (int out = 1; out <= reach; out++) {
            int right = state->width - 1 + out;
            memcpy(silt_cell(shown, -out, y), silt_cell(shown, wrapped(-out, state->width), y),
                   field->size);
            memcpy(silt_cell(shown, right, y), silt_cell(shown, right % state->width, y),
                   field->size);
        }
    size_t bytes = (size_t)(state->width + 2 * reach) * field->size;
    for (int out = 1; out <= reach; out++) {
        int below = state->height - 1 + out;
        memcpy(silt_cell(shown, -reach, -out),
               silt_cell(shown, -reach, wrapped(-out, state->height)), bytes);
        memcpy(silt_cell(shown, -reach, below), silt_cell(shown, -reach, below % state->height),
               bytes);
    }
}

/* ---- SILT_ORDER_ROWS ---- */

/* The next run of due tiles from *column on. It takes in any gap of one tile, so that two runs
 * never reach the same cell; and a wrapping band is one run, since its ends meet. */
static bool next_run(const SiltWorld *world, int band, int *column, SiltRect *run) {
    const Tiles *tiles = &world->tiles;
    const TileWord *due = world->schedule->due;
    int first = tile_next(tiles, due, *column, band), end = first;
    if (first == tiles->columns) return false;
    for (int next = first; next <= end + 1 && next < tiles->columns;
         next = tile_next(tiles, due, end, band)) {
        uint64_t gaps = ~(word_get(&due[band * tiles->words + next / 64]) >> next % 64);
        end = next + (gaps ? __builtin_ctzll(gaps) : 64);
    }
    if (wraps(world)) end = tiles->columns;
    *run =
        joined(tile_rect(world, wraps(world) ? 0 : first, band), tile_rect(world, end - 1, band));
    *column = end;
    return true;
}

/* With a row to spare at each end, for kernels that read past their span. */
size_t spans_halo_bytes(const SiltWorld *world, const Field *field) {
    return (2 * (size_t)world->tiles.bands + 2) * (size_t)field->shown.stride * field->size;
}

static void lend_halos(const Pass *pass) {
    char *next = pass->world->schedule->halos;
    for (size_t i = 0; i < pass->system->snapshots.count; i++) {
        Field *field = pass->system->snapshots.items[i];
        field->halo = next + (size_t)field->shown.stride * field->size;
        next += spans_halo_bytes(pass->world, field);
    }
}

static char *halo_row(const Field *field, int band, int side) {
    ptrdiff_t row = band * 2 + (side > 0);
    return field->halo + (row * field->shown.stride + SILT_MARGIN_X) * (ptrdiff_t)field->size;
}

const void *spans_beyond(const SiltHost *host, const SiltSpan *span, const SiltField *field,
                         int side) {
    const Field *own = (const Field *)field;
    const List *snapshots = &world_of(host)->schedule->running->snapshots;
    for (size_t i = 0; i < snapshots->count; i++)
        if (snapshots->items[i] == own) return halo_row(own, span->rect.y / SILT_TILE_HEIGHT, side);
    return silt_cell(field, 0, side < 0 ? span->rect.y - 1 : span->rect.y + span->rect.height);
}

/* Copies the row on one side of a band, as far as the band's runs reach. */
static void snapshot_side(const Pass *pass, int band, int side) {
    if (band < 0 || band >= pass->world->tiles.bands) return;
    int column = 0;
    for (SiltRect run; next_run(pass->world, band, &column, &run);)
        for (size_t i = 0; i < pass->system->snapshots.count; i++) {
            const Field *field = pass->system->snapshots.items[i];
            int from = run.x - SILT_MARGIN_X, end = column * SILT_TILE_WIDTH + SILT_MARGIN_X;
            const char *row =
                silt_cell(&field->shown, from, side < 0 ? run.y - 1 : run.y + run.height);
            size_t bytes = (size_t)(end - from) * field->size;
            memcpy(halo_row(field, band, side) + from * (ptrdiff_t)field->size, row, bytes);
        }
}

/* The rows on both sides of a band's top are copied by whichever of the two bands starts first, so
 * that they are read from memory only once. The other may have to wait a moment. */
static void snapshot_border(const Pass *pass, int band) {
    const Schedule *schedule = pass->world->schedule;
    _Atomic uint64_t *state = &schedule->borders[band];
    uint64_t done = schedule->passes * 2, seen = atomic_load(state);
    if (seen < done - 1 && atomic_compare_exchange_strong(state, &seen, done - 1)) {
        snapshot_side(pass, band - 1, 1);
        snapshot_side(pass, band, -1);
        atomic_store_explicit(state, done, memory_order_release);
    }
    for (int attempt = 0; atomic_load_explicit(state, memory_order_acquire) != done;)
        pool_wait(&attempt);
}

static void run_band(void *user, int index, int worker) {
    const Pass *pass = user;
    int band = pass->world->schedule->jobs[index], column = 0;
    for (int border = band; border <= band + 1 && pass->system->snapshots.count; border++)
        snapshot_border(pass, border);
    for (SiltRect run; next_run(pass->world, band, &column, &run);) call(pass, run, worker);
}

static void run_rows(Pass *pass) {
    SiltWorld *world = pass->world;
    const Tiles *tiles = &world->tiles;
    int count = 0;
    for (int band = 0; band < tiles->bands; band++) {
        if (tile_next(tiles, world->schedule->due, 0, band) == tiles->columns) continue;
        world->schedule->jobs[count++] = band;
        if (wraps(world))
            tiles_prepare(world, (SiltRect){0, band * SILT_TILE_HEIGHT, world->state.width, 1});
    }
    lend_halos(pass);
    world->schedule->passes++;
    pass_share(pass, count, run_band, pass);
}

/* ---- SILT_ORDER_TILES ---- */

/* Work done in place may wake a tile whose turn is still to come. */
static void run_tiles_of_band(void *user, int index, int worker) {
    const Pass *pass = user;
    SiltWorld *world = pass->world;
    const Tiles *tiles = &world->tiles;
    int band = world->schedule->jobs[index];
    bool leftward = silt_mix(world->state.step * SILT_MAX_SIDE + (uint64_t)band) & 1;
    for (int i = 0; i < tiles->columns; i++) {
        int column = leftward ? tiles->columns - 1 - i : i;
        if (!tile_bit(tiles, world->schedule->due, column, band)) {
            if (!atomic_load_explicit(&tiles->any_touched, memory_order_relaxed) ||
                !(tiles_near(world, column, band, true) & pass->system->heard))
                continue;
            tile_surround(world, column, band);
        }
        call(pass, tile_rect(world, column, band), worker);
    }
}

static bool band_has_work(const SiltWorld *world, int band) {
    const Tiles *tiles = &world->tiles;
    for (int near = band - 1; near <= band + 1; near++)
        if (near >= 0 && near < tiles->bands &&
            tile_next(tiles, tiles->touched, 0, near) < tiles->columns)
            return true;
    return wraps(world) || tile_next(tiles, world->schedule->due, 0, band) < tiles->columns;
}

/* Every other band at once, so that no two reach the same cell. */
static void run_tiles(Pass *pass) {
    SiltWorld *world = pass->world;
    int first = (int)(silt_mix(~world->state.step) & 1);
    pass->shared &= !wraps(world);
    for (int half = 0; half < 2; half++) {
        int count = 0;
        for (int band = first ^ half; band < world->tiles.bands; band += 2)
            if (band_has_work(world, band)) world->schedule->jobs[count++] = band;
        pass_share(pass, count, run_tiles_of_band, pass);
    }
}

void spans_run(SiltWorld *world, System *system, int tile_count) {
    Pass pass = {.world = world, .system = system, .shared = tile_count >= TILES_WORTH_SHARING};
    world->schedule->running = system;
    ptrdiff_t stride = world->material->shown.stride;
    world->movers->ahead =
        system->desc.order == SILT_ORDER_COLUMNS ? -ROWS_AHEAD * stride : ROWS_AHEAD * stride;
    for (size_t i = 0; i < system->reads.count && wraps(world); i++) {
        const Field *field = system->reads.items[i];
        if (!field->shown.desc->shaped && !field_is_pending(field))
            repeat_far_sides(&world->state, field, system->desc.reach);
    }
    switch (system->desc.order) {
    case SILT_ORDER_TILES: run_tiles(&pass); break;
    case SILT_ORDER_ROWS: run_rows(&pass); break;
    case SILT_ORDER_COLUMNS: columns_run(&pass); break;
    case SILT_ORDER_WORLD: pass_call(&pass, pass_bounds(&pass), 0); break;
    }
    world->schedule->running = NULL;
}
