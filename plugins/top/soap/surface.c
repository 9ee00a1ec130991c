/* One frame of the surface: finds where it is astir, steps it, and has it carry what floats. */
#include <math.h>

#include "silt/sdk/solvers/patch.h"
#include "soap.h"

enum { WORKING_PLANES = SURFACE_PLANES + 11, MARGIN = 3 /* cells, beside one for each step */ };

static const float least_cover_flux = 1e-5F;

typedef struct Bounds {
    int left, top, right, bottom;
} Bounds;

/* Soap on dry paper does nothing, and so does not count. */
static void bound_field(const Soap *soap, const SiltField *field, bool needs_liquid, SiltRect tile,
                        Bounds *bounds) {
    if (!soap->layers.host->in_use(soap->layers.host, field, tile)) return;
    for (int y = tile.y; y < tile.y + tile.height; y++) {
        const float *values = floats_at(field, tile.x, y);
        const float *depth = floats_at(soap->layers.layer[LAYER_LIQUID].total, tile.x, y);
        int first = tile.width, last = -1;
        for (int x = 0; x < tile.width; x++) {
            bool counts = (values[x] != 0) & (!needs_liquid | (depth[x] >= SHALLOWEST_MM));
            int low = counts ? x : tile.width, high = counts ? x : -1;
            first = low < first ? low : first;
            last = high > last ? high : last;
        }
        if (last < 0) continue;
        if (tile.x + first < bounds->left) bounds->left = tile.x + first;
        if (tile.x + last >= bounds->right) bounds->right = tile.x + last + 1;
        if (y < bounds->top) bounds->top = y;
        if (y >= bounds->bottom) bounds->bottom = y + 1;
    }
}

/* All that is astir changes in every frame, so it is awake: the box depends on the state alone. */
static SiltRect find_box(const Soap *soap, SiltRect awake, int steps) {
    const SiltState *world = soap->layers.host->world;
    Bounds bounds = {world->width, world->height, 0, 0};
    for (int y = awake.y; y < awake.y + awake.height; y += SILT_TILE_HEIGHT)
        for (int x = awake.x; x < awake.x + awake.width; x += SILT_TILE_WIDTH) {
            SiltRect tile = tile_from(world, x, y);
            for (int plane = 0; plane < SURFACE_PLANES; plane++)
                bound_field(soap, soap->fields[plane], plane == COVER, tile, &bounds);
            for (int i = 0; i < soap->source_count; i++)
                bound_field(soap, soap->sources[i].field, true, tile, &bounds);
        }
    SiltRect whole = {0, 0, world->width, world->height};
    if (bounds.left >= bounds.right) return (SiltRect){0};
    if (world->boundary == SILT_WRAP) return whole;
    SiltRect box = {bounds.left, bounds.top, bounds.right - bounds.left,
                    bounds.bottom - bounds.top};
    return rect_overlap(rect_grown(box, steps + MARGIN), whole);
}

static bool lay_out(Surface *surface, Soap *soap) {
    const SiltHost *host = soap->layers.host;
    bool wraps = host->world->boundary == SILT_WRAP;
    Grid *grid = &surface->grid;
    *grid = grid_laid_out((Grid){host, surface->box.width, surface->box.height, wraps, wraps, 0});
    if (!stock_reserve(host, &soap->workspace,
                       WORKING_PLANES * grid_plane_floats(grid) + (size_t)host->world->threads))
        return false;
    float **singles[] = {&surface->ease, &surface->pressure, &surface->swirl, &surface->laid,
                         &surface->spare};
    for (size_t i = 0; i < sizeof singles / sizeof *singles; i++)
        *singles[i] = grid_take_plane(grid, &soap->workspace);
    for (int plane = 0; plane < SURFACE_PLANES; plane++)
        surface->planes[plane] = grid_take_plane(grid, &soap->workspace);
    for (int axis = 0; axis < 2; axis++) {
        surface->next[axis] = grid_take_plane(grid, &soap->workspace);
        surface->travel[axis] = grid_take_plane(grid, &soap->workspace);
        surface->drift[axis] = grid_take_plane(grid, &soap->workspace);
    }
    surface->fastest = soap->workspace.next;
    return true;
}

void surface_advect(Surface *surface, float **amount) {
    surface_border(surface, *amount);
    surface->amount = *amount;
    SWEEP(surface, advect_rows);
    trade_planes(amount, &surface->next[0]);
}

static void step(Surface *surface) {
    SWEEP(surface, press_rows);
    surface_border(surface, surface->pressure);
    SWEEP(surface, drive_rows);
    for (int axis = 0; axis < 2; axis++) {
        trade_planes(&surface->planes[SKIM_X + axis], &surface->next[axis]);
        surface_border(surface, surface->planes[SKIM_X + axis]);
        surface->courant[axis] = surface->planes[SKIM_X + axis];
    }
    surface_advect(surface, &surface->planes[COVER]);
}

static void stir(Surface *surface) {
    SWEEP(surface, stir_rows);
    trade_planes(&surface->planes[EDDIES], &surface->next[0]);
    surface_border(surface, surface->planes[EDDIES]);
    SWEEP(surface, swirl_rows);
    surface_border(surface, surface->swirl);
}

void surface_run(const SiltHost *host, void *state, const SiltSpan *span) {
    Soap *soap = state;
    if (!soap->layers.open) return;
    float cell_mm = (float)host->world->cell_mm;
    float needed = ceilf(TOP_SPEED_MM_S * FRAME_SECONDS / (cell_mm * MOST_COURANT) - 0.01F);
    int steps = (int)fminf(MOST_STEPS, fmaxf(1, needed));
    Surface surface = {.soap = soap,
                       .box = find_box(soap, span->rect, steps),
                       .seconds = FRAME_SECONDS / fmaxf(1, needed),
                       .least_flux = least_cover_flux};
    surface.courant_scale = surface.seconds / cell_mm;
    if (!surface.box.width || !lay_out(&surface, soap)) return;
    host->prepare(host, surface.box);
    SWEEP(&surface, load_rows);
    surface_border(&surface, surface.ease);
    for (int plane = SKIM_X; plane < SURFACE_PLANES; plane++)
        surface_border(&surface, surface.planes[plane]);
    for (int i = 0; i < steps; i++) step(&surface);
    stir(&surface);
    SWEEP(&surface, store_rows);
    floaters_carry(&surface);
}
