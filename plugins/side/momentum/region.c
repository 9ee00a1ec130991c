/* The tiles that a tick covers, and the sharing of work on them among threads. */
#include "momentum.h"
#include "silt/sdk/matter/state.h"

enum { TILES_WORTH_SHARING = 24, CREEPING_TICKS = ROUSED_TICKS / 3 };
enum { QUICK_CALMING = 3 /* times as fast, where there is no wave to die away */ };

static SiltRect tile_cells(const Momentum *momentum, int column, int band, int count) {
    SiltRect cells = {column * SILT_TILE_WIDTH, band * SILT_TILE_HEIGHT, count * SILT_TILE_WIDTH,
                      SILT_TILE_HEIGHT};
    return rect_overlap(cells, whole_world(momentum->host));
}

/* Where the world wraps, the last tile may be thin, so the first and the last but one are
 * neighbours too. */
int region_neighbours(const Momentum *momentum, int index, int count, int *near) {
    int found = 0;
    for (int other = index - 1; other <= index + 1; other++)
        if (other >= 0 && other < count) near[found++] = other;
    if (!momentum->wraps || count < 3) return found;
    if (index >= count - 2 && index > 1) near[found++] = 0;
    for (int other = count - 2; index == 0 && other < count; other++)
        if (other > 1) near[found++] = other;
    return found;
}

static void mark_round(Momentum *momentum, int column, int band, unsigned flag, uint8_t vigour) {
    int columns[MOST_NEIGHBOURS], bands[MOST_NEIGHBOURS],
        across = region_neighbours(momentum, column, momentum->columns, columns);
    for (int i = region_neighbours(momentum, band, momentum->bands, bands) - 1; i >= 0; i--) {
        momentum->bands_in_use[bands[i]] = true;
        for (int j = 0; j < across; j++) {
            Tile *tile = &momentum->tiles[bands[i] * momentum->columns + columns[j]];
            /* A pool has no way to disturb the cloud or the thicket above it. */
            if (flag == TILE_ROUSED && bands[i] < band && tile->flags & TILE_SCATTERED) continue;
            tile->flags |= (uint16_t)flag;
            if (vigour > tile->vigour) tile->vigour = vigour;
        }
    }
}

static bool has_loose_floor(const Momentum *momentum, int column, int band) {
    const SiltHost *host = momentum->host;
    SiltRect cells = tile_cells(momentum, column, band, 1);
    if (!host->in_use(host, host->material, cells)) return false;
    const SiltMaterial *row = silt_cell(host->material, cells.x, cells.y + cells.height - 1);
    for (int x = 0; x < cells.width; x++)
        if (momentum->classes.by_material[row[x]] &
            (BIT(SORT_LIQUID) | BIT(SORT_POWDER) | BIT(SORT_STURDY)))
            return true;
    return false;
}

/* A cloud falls as one, though the tiles at its edge have too little of it to tell. */
static void join_cloud(Momentum *momentum, int column, int band) {
    Tile *tile = &momentum->tiles[band * momentum->columns + column];
    if (!(tile->flags & TILE_ALOFT)) return;
    int columns[MOST_NEIGHBOURS], bands[MOST_NEIGHBOURS],
        across = region_neighbours(momentum, column, momentum->columns, columns);
    for (int i = region_neighbours(momentum, band, momentum->bands, bands) - 1; i >= 0; i--)
        for (int j = 0; j < across; j++)
            if ((momentum->tiles[bands[i] * momentum->columns + columns[j]].flags &
                 (TILE_SCATTERED | TILE_ALOFT)) == TILE_SCATTERED)
                tile->flags = TILE_SCATTERED | TILE_ALOFT;
}

/* Strain spreads a disturbance that is fresh. Were the ripples of one that is dying away to count,
 * two parts of a lake could rouse each other for ever. */
static void spread_strain(Momentum *momentum, int column, int band) {
    Tile *tile = &momentum->tiles[band * momentum->columns + column];
    if (!(tile->flags & TILE_STRAINED)) return;
    for (int y = band - 2; y <= band + 2; y++)
        for (int x = column - 2; x <= column + 2; x++) {
            bool inside = x >= 0 && x < momentum->columns && y >= 0 && y < momentum->bands;
            if (!inside && !momentum->wraps) continue;
            int index = (y + 2 * momentum->bands) % momentum->bands * momentum->columns +
                        (x + 2 * momentum->columns) % momentum->columns;
            if (momentum->tiles[index].timer > ROUSED_TICKS * 2 / 3) tile->flags |= TILE_LIVELY;
        }
}

static void wind_timer(Momentum *momentum, int column, int band) {
    Tile *tile = &momentum->tiles[band * momentum->columns + column];
    int fall = tile->flags & (TILE_SLURRY | TILE_STILL) ? QUICK_CALMING : 1;
    tile->timer = (uint8_t)(tile->flags & TILE_LIVELY ? ROUSED_TICKS
                            : tile->timer > fall      ? tile->timer - fall
                                                      : 0);
    if (tile->flags & TILE_CREEPING && tile->timer < CREEPING_TICKS) tile->timer = CREEPING_TICKS;
    if (tile->timer) mark_round(momentum, column, band, TILE_ROUSED, tile->timer);
    /* A whole stack starts to fall at once. */
    if (tile->flags & TILE_DROPPING && band > 0 &&
        !(tile[-momentum->columns].flags & TILE_SCATTERED) &&
        has_loose_floor(momentum, column, band - 1)) {
        tile[-momentum->columns].flags |= TILE_BUSY | TILE_DROPPING;
        momentum->bands_in_use[band - 1] = true;
    }
}

static bool has_liquid_on_top(const Momentum *momentum, int column, int band) {
    const SiltHost *host = momentum->host;
    SiltRect cells = tile_cells(momentum, column, band, 1);
    if (!host->in_use(host, host->material, cells)) return false;
    const SiltMaterial *row = silt_cell(host->material, cells.x, cells.y);
    const uint8_t *classes = momentum->classes.by_material;
    for (int x = 0; x < cells.width; x++)
        if (classes[row[x]] & classes[row[x - momentum->stride]] & BIT(SORT_LIQUID)) return true;
    return false;
}

/* Under a lid of calm liquid, what is roused would lose the pressure of all that lies on it. */
static void rouse_to_surface(Momentum *momentum, int column, int band) {
    Tile *tile = &momentum->tiles[band * momentum->columns + column];
    if (!band || (tile->flags & (TILE_ROUSED | TILE_SCATTERED)) != TILE_ROUSED) return;
    Tile *above = tile - momentum->columns;
    if (above->vigour >= tile->vigour || !has_liquid_on_top(momentum, column, band)) return;
    above->flags |= TILE_ROUSED;
    above->vigour = tile->vigour;
    momentum->bands_in_use[band - 1] = true;
}

static void make_room(Momentum *momentum, int column, int band) {
    Tile *tile = &momentum->tiles[band * momentum->columns + column];
    if (tile->flags & TILE_SCATTERED) momentum->scattered_tiles++;
    if (tile->flags & (TILE_BUSY | TILE_ROUSED)) mark_round(momentum, column, band, TILE_ACTIVE, 0);
}

static void each_tile_upward(Momentum *momentum, void (*work)(Momentum *, int, int)) {
    for (int band = momentum->bands - 1; band >= 0; band--)
        for (int column = 0; column < momentum->columns && momentum->bands_in_use[band]; column++)
            work(momentum, column, band);
}

static bool list_runs(Momentum *momentum, int band) {
    const Tile *tiles = momentum->tiles + (ptrdiff_t)band * momentum->columns;
    for (int column = 0; column < momentum->columns; column++) {
        int first = column;
        while (column < momentum->columns && tiles[column].flags & TILE_ACTIVE) column++;
        if (column == first) continue;
        Run run = {.rect = tile_cells(momentum, first, band, column - first)};
        if (!array_push(&momentum->runs, run)) return false;
        momentum->host->prepare(momentum->host, run.rect);
        momentum->bounds = rect_union(momentum->bounds, run.rect);
        momentum->active_tiles += (size_t)(column - first);
    }
    return true;
}

static bool list_strips(Momentum *momentum) {
    SiltRect bounds = momentum->bounds;
    for (int x = bounds.x; x < bounds.x + bounds.width; x += SILT_TILE_WIDTH) {
        bool used = false;
        for (size_t i = 0; i < momentum->runs.count && !used; i++)
            used = rect_holds(momentum->runs.items[i].rect, x, momentum->runs.items[i].rect.y);
        if (used && !array_push(&momentum->strips_in_use, x / SILT_TILE_WIDTH)) return false;
    }
    return true;
}

bool region_open(Momentum *momentum) {
    momentum->runs.count = momentum->strips_in_use.count = momentum->active_tiles =
        momentum->scattered_tiles = 0;
    momentum->bounds = (SiltRect){0};
    each_tile_upward(momentum, join_cloud);
    each_tile_upward(momentum, spread_strain);
    each_tile_upward(momentum, wind_timer);
    each_tile_upward(momentum, rouse_to_surface);
    each_tile_upward(momentum, make_room);
    for (int band = 0; band < momentum->bands; band++)
        if (momentum->bands_in_use[band] && !list_runs(momentum, band)) return false;
    return list_strips(momentum);
}

static void close_band(Momentum *momentum, int band) {
    const SiltHost *host = momentum->host;
    momentum->bands_in_use[band] = false;
    for (int column = 0; column < momentum->columns; column++) {
        Tile *tile = &momentum->tiles[band * momentum->columns + column];
        if (tile->timer || tile->flags & (TILE_BUSY | TILE_SCATTERED | TILE_ALOFT | TILE_SORTING))
            host->stay_awake(host, momentum->system, tile_cells(momentum, column, band, 1));
        *tile = (Tile){.timer = tile->timer};
        momentum->bands_in_use[band] |= tile->timer > 0;
    }
}

void region_close(Momentum *momentum) {
    for (int band = 0; band < momentum->bands; band++)
        if (momentum->bands_in_use[band]) close_band(momentum, band);
}

/* ---- Sharing work ---- */

typedef struct Job {
    Momentum *momentum;
    RunWork *run;
    StripWork *strip;
} Job;

static void do_job(void *user, int index, int worker) {
    const Job *job = user;
    if (job->run) job->run(job->momentum, &job->momentum->runs.items[index]);
    else job->strip(job->momentum, job->momentum->strips_in_use.items[index], worker);
}

static void share(Job job, size_t count) {
    const SiltHost *host = job.momentum->host;
    if (job.momentum->active_tiles >= TILES_WORTH_SHARING)
        host->parallel(host, (int)count, do_job, &job);
    else
        for (size_t i = 0; i < count; i++) do_job(&job, (int)i, 0);
}

void region_each_run(Momentum *momentum, RunWork *work) {
    share((Job){momentum, .run = work}, momentum->runs.count);
}

void region_each_strip(Momentum *momentum, StripWork *work) {
    share((Job){momentum, .strip = work}, momentum->strips_in_use.count);
}

void region_wrap(const Momentum *momentum, void *plane, size_t size, int reach) {
    const SiltState *world = momentum->host->world;
    if (momentum->wraps)
        plane_repeat(plane, size, (Extent){world->width, world->height, momentum->stride}, reach);
}
