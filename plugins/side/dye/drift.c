/* A tick of dye: the wind carries it, and it fades. */
#include "dye.h"
#include "silt/sdk/solvers/advect.h"

enum {
    DRIFT_PLANES = 3 + 3 * CHANNELS,
    BOX_MARGIN = 16,                /* air cells round the dye, which is more than it can travel */
    CELLS_WORTH_A_STRIDE = 1 << 14, /* air cells */
};

bool dye_fit(const SiltHost *host, Dye *dye) {
    int cell = dye->wind.cell ? wind_cell(&dye->wind) : 1, old = dye->cell;
    if (cell != old) dye->busy = (SiltRect){0};
    dye->cell = cell;
    return coarse_refit(host, dye->field, AT_CELLS, CHANNELS, cell, old, 1);
}

static bool is_windy(const SiltHost *host, const Dye *dye, SiltRect box) {
    return wind_is_ready(host, &dye->wind) && wind_box(host, &dye->wind, box, 0).width;
}

static void fade_in_place(const Dye *dye) {
    float kept = (float)dye->dissipation->value;
    for (int y = dye->busy.y; y < dye->busy.y + dye->busy.height; y++) {
        float *row = coarse_at(dye->field, dye->busy.x, y);
        for (int i = 0; i < dye->busy.width * CHANNELS; i++) row[i] = faded(row[i], kept);
    }
}

static void refuse(const SiltHost *host, Dye *dye) {
    if (!dye->refusing)
        host->report(host, SILT_ERROR, (SiltPlace){0},
                     "tick %llu would give the dye a value that is not finite, so the dye stays as "
                     "it was; look for what writes dye, wind_u or wind_v",
                     (unsigned long long)host->world->tick + 1);
    dye->refusing = true;
}

static Finding gather(Drift *drift) {
    const SiltState *world = drift->grid.host->world;
    Finding findings[GRID_MOST_PARTS] = {0}, all = {0};
    drift->findings = findings;
    grid_share(&drift->grid, drift->grid.height + 1, WIDE_PICK(world->simd, gather_dye), drift);
    drift->findings = NULL;
    for (int part = 0; part < world->threads; part++) {
        all.obstructed |= findings[part].obstructed;
        all.unsound |= findings[part].unsound;
    }
    return all;
}

/* Air cells with no wind at all are obstacles, which takes in every wall. */
static void carry(const SiltHost *host, Dye *dye, int ticks) {
    Drift drift = {dye, .box = dye->busy, .kept = 1};
    for (int i = 0; i < ticks; i++) drift.kept *= (float)dye->dissipation->value;
    const Grid *grid = &drift.grid;
    drift.grid = grid_round(host, &drift.box, BOX_MARGIN, dye->cell);
    if (!stock_reserve(host, &dye->planes, DRIFT_PLANES * grid_plane_floats(grid))) return;
    Advection advection = {
        .grid = grid, .lattice = AT_CELLS, .count = CHANNELS, .more_ticks = ticks - 1};
    if (dye->advection) advection.method = (AdvectMethod)dye->advection->value;
    advection.u = drift.u = grid_take_plane(grid, &dye->planes);
    advection.v = drift.v = grid_take_plane(grid, &dye->planes);
    drift.open = grid_take_plane(grid, &dye->planes);
    for (int i = 0; i < CHANNELS; i++) {
        advection.from[i] = drift.from[i] = grid_take_plane(grid, &dye->planes);
        advection.to[i] = drift.to[i] = grid_take_plane(grid, &dye->planes);
        advection.scratch[i] = grid_take_plane(grid, &dye->planes);
    }
    Finding found = gather(&drift);
    if (found.unsound) {
        refuse(host, dye);
        stock_free(&dye->planes);
        return;
    }
    dye->refusing = false;
    if (found.obstructed) advection.open = drift.open;
    advect(&advection);
    grid_share(grid, grid->height, WIDE_PICK(host->world->simd, deliver_dye), &drift);
    dye->busy = drift.box;
}

/* Much dye takes two or four ticks at once, so long as that carries none more than an air cell,
 * which would leave a dashed line behind a steady source, and fades none by a step that shows. */
static int ticks_to_take(const SiltHost *host, const Dye *dye) {
    static const double most_faded = 0.05;
    if (dye->busy.width * dye->busy.height <= CELLS_WORTH_A_STRIDE) return 1;
    SiltRect faces = rect_grown(dye->busy, 1);
    float u = coarse_largest(host, dye->wind.u, faces),
          v = coarse_largest(host, dye->wind.v, faces);
    int ticks = 4;
    while (ticks > 1 && !(u * (float)ticks <= 1 && v * (float)ticks <= 1 &&
                          (1 - dye->dissipation->value) * ticks <= most_faded))
        ticks /= 2;
    return ticks;
}

/* Returns false if this tick is left to a later one. */
static bool blow(const SiltHost *host, Dye *dye) {
    int ticks = ticks_to_take(host, dye);
    if ((host->world->step + 1) % (uint64_t)ticks == 0) {
        carry(host, dye, ticks);
        return true;
    }
    dye->rested = host->world->step + 1;
    host->stay_awake(host, dye->drift, rect_finer(host, dye->busy, dye->cell));
    return false;
}

void drift_run(const SiltHost *host, void *state, const SiltSpan *span) {
    Dye *dye = state;
    if (!dye_fit(host, dye)) return;
    if (host->in_use(host, dye->field, span->rect))
        dye->busy = rect_union(dye->busy, rect_coarser(span->rect, dye->cell));
    dye->busy = coarse_box(host, dye->field, dye->busy, 0);
    if (!dye->busy.width) {
        stock_free(&dye->planes);
        return;
    }
    if (is_windy(host, dye, rect_grown(dye->busy, 1))) {
        if (!blow(host, dye)) return;
    } else if (dye->dissipation->value < 1) {
        fade_in_place(dye);
    } else {
        return;
    }
    dye_changed(host, dye, dye->busy);
}
