/* One tick of momentum: as many steps as its fastest flow needs and its size can afford. */
#include "momentum.h"
#include "silt/plugin/game.h"
#include "silt/sdk/matter/state.h"

enum {
    MOST_STEPS = 4,
    CELLS_A_STEP = 2,      /* that the fastest flow should go */
    MOVES_A_TILE = 100,    /* what an active or a scattered tile costs, whatever is in it */
    MOVES_A_TICK = 160000, /* of one mover through one step, unless there is only one step */
};

static bool open_planes(Momentum *momentum) {
    const SiltHost *host = momentum->host;
    Planes *planes = &momentum->planes;
    if (planes->sources) return true;
    Extent extent = {host->world->width, host->world->height, momentum->stride};
    if (!poisson_open(&momentum->poisson, host) ||
        !(planes->states = plane_allocate(&momentum->poisson, extent, 1)) ||
        !(planes->roles = plane_allocate(&momentum->poisson, extent, 1)) ||
        !(planes->sorts = plane_allocate(&momentum->poisson, extent, 1)) ||
        !(planes->inertia = plane_allocate(&momentum->poisson, extent, sizeof(float))) ||
        !(momentum->strips = host->allocate(host, (size_t)momentum->columns * sizeof(Strip))) ||
        !pack_start(momentum))
        return false;
    const Level *grid = &momentum->poisson.levels[0];
    planes->next_x = grid->smoothed;
    planes->next_y = grid->result;
    planes->left_flow = grid->residual;
    planes->right_flow = grid->ground;
    planes->travel_x = planes->inertia;
    planes->travel_y = momentum->poisson.direction;
    planes->segment_ids = (int32_t *)(void *)grid->ground;
    planes->sources = (uint32_t *)(void *)grid->ground;
    planes->old_pressures = momentum->poisson.direction;
    /* An index reads as a finite float, as the solver needs. What is carried may not. */
    planes->from = (int32_t *)(void *)grid->residual;
    planes->to = (int32_t *)(void *)grid->result;
    planes->carried = (uint32_t *)(void *)planes->inertia;
    return true;
}

/* Sets a run's cells to obstacles, and what lies beyond an open edge next to them to air. */
static void blank_run(Momentum *momentum, Run *run) {
    const Planes *planes = &momentum->planes;
    SiltRect rect = run->rect;
    for (ptrdiff_t y = rect.y; y < rect.y + rect.height; y++) {
        ptrdiff_t at = y * momentum->stride + rect.x;
        memset(planes->states + at, 0, (size_t)rect.width);
        memset(planes->roles + at, 0, (size_t)rect.width);
        memset(planes->sorts + at, 0, (size_t)rect.width);
    }
}

static void open_edges(const Momentum *momentum, SiltRect rect) {
    const SiltState *world = momentum->host->world;
    const Planes *planes = &momentum->planes;
    rect = rect_grown(rect, HALO);
    if (rect_within(rect, whole_world(momentum->host))) return;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            if (x == 0 && y >= 0 && y < world->height) x = world->width;
            if (x >= rect.x + rect.width || rect_holds(whole_world(momentum->host), x, y) ||
                !beyond_open_edge(world, x, y))
                continue;
            ptrdiff_t at = y * momentum->stride + x;
            planes->states[at] = planes->roles[at] = BIT(CELL_OPEN);
            planes->sorts[at] = BIT(SORT_GAS);
        }
}

static int count_steps(const Momentum *momentum) {
    int fastest = 0, movers = 1 + (int)momentum->scattered_tiles * MOVES_A_TILE;
    for (size_t i = 0; i < momentum->runs.count; i++) {
        SiltRect rect = momentum->runs.items[i].rect;
        for (int x = rect.x; x < rect.x + rect.width; x += SILT_TILE_WIDTH) {
            const Tile *tile = tile_of(momentum, x, rect.y);
            movers += tile->movers + MOVES_A_TILE;
            if (tile->flags & TILE_LIVELY && tile->fastest > fastest) fastest = tile->fastest;
        }
    }
    int steps = (fastest + CELLS_A_STEP - 1) / CELLS_A_STEP;
    /* The shortest waves swing as fast as the root of gravity, and one long step would feed them.
     */
    if (steps < 2 && momentum->gravity->value > 1.5) steps = 2;
    if (steps > MOST_STEPS) steps = MOST_STEPS;
    if (steps > MOVES_A_TICK / movers) steps = MOVES_A_TICK / movers;
    return steps > 1 ? steps : 1;
}

static bool take_step(Momentum *momentum) {
    SiltSimd simd = momentum->host->world->simd;
    WIDE_PICK(simd, classify_movers)(momentum);
    WIDE_PICK(simd, apply_forces)(momentum);
    if (!WIDE_PICK(simd, apply_pressure)(momentum)) return false;
    WIDE_PICK(simd, shift_rows)(momentum);
    if (!WIDE_PICK(simd, sort_into_columns)(momentum)) return false;
    WIDE_PICK(simd, place_movers)(momentum);
    WIDE_PICK(simd, smooth_surfaces)(momentum);
    WIDE_PICK(simd, permute_cells)(momentum);
    return true;
}

static bool take_steps(Momentum *momentum) {
    const SiltHost *host = momentum->host;
    if (!open_planes(momentum)) return false;
    bool open = host->world->boundary == SILT_OPEN || host->world->boundary == SILT_OPEN_TOP,
         done = true;
    for (size_t i = 0; i < momentum->runs.count && open; i++)
        open_edges(momentum, momentum->runs.items[i].rect);
    walls_open(momentum);
    int steps = count_steps(momentum);
    momentum->dt = 1 / (float)steps;
    momentum->fall = (float)(GRAVITY_CELLS_TICK2 * momentum->gravity->value);
    momentum->key = host->random_key(host, "momentum.step");
    momentum->events = silt_events_service(host, SILT_EVENT_IMPACT | SILT_EVENT_SPLASH);
    for (int step = 0; step < steps && done; step++) {
        momentum->key = silt_mix(momentum->key);
        uint32_t turn = (uint32_t)(host->world->step + host->world->seed) * 0x9E3779B9U;
        momentum->dither =
            (float)((turn + UINT32_MAX / (uint32_t)steps * (uint32_t)step) >> 8) * 0x1p-24F - 0.5F;
        done = take_step(momentum);
    }
    region_each_run(momentum, blank_run);
    region_wrap(momentum, momentum->planes.states, 1, HALO);
    return done;
}

void momentum_tick(const SiltHost *host, void *state) {
    Momentum *momentum = state;
    momentum->stride = host->material->stride;
    bool opened = region_open(momentum);
    WIDE_PICK(host->world->simd, weigh_mixtures)(momentum);
    if (!opened || (momentum->runs.count && !take_steps(momentum)))
        host->report(host, SILT_ERROR, (SiltPlace){0}, "out of memory while moving matter");
    region_close(momentum);
}
