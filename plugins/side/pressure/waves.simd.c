/* Pressure in the open: sound on a staggered grid, with a flow that chokes.
 *
 * Only tiles in and round a disturbance are stepped. A step carries it one cell at most, so a tick
 * cannot take it past those. */
#include "kernel.h"

enum { STEPS = 12 /* in a tick */, TILES_WORTH_SHARING = 32 };

static const float courant = 0.6F;    /* cells that sound goes in a step */
static const float choked = 0.5F;     /* the most of a cell's gas that crosses a face in a step */
static const float viscosity = 0.15F; /* against compression, which smooths a front */
static const float emptiest = 0.05F;  /* atmospheres, absolute */
static const float flow_kept = 0.94F; /* in a tick */
static const float least_flow = 0.02F;
/* In a tick, gas escapes sideways out of the picture: this share of the pressure, but in
 * atmospheres between these bounds. So a faint wave ends, and a full boiler must empty itself. */
static const float escaping = 0.08F, least_escape = 0.002F, most_escape = 0.025F;

typedef void TileWork(const Gas *gas, SiltRect tile);

typedef struct Job {
    const Gas *gas;
    TileWork *work;
} Job;

static void do_job(void *user, int index, int worker) {
    (void)worker;
    const Job *job = user;
    job->work(job->gas, job->gas->tiles.items[index]);
}

static void each_tile(const Gas *gas, TileWork *work) {
    Job job = {gas, work};
    int count = (int)gas->tiles.count;
    if (count >= TILES_WORTH_SHARING) gas->host->parallel(gas->host, count, do_job, &job);
    else
        for (int i = 0; i < count; i++) do_job(&job, i, 0);
}

WIDE_INLINE float *pushing_at(const Gas *gas, int x, int y) {
    return gas->pushing + y * gas->host->material->stride + x;
}

static void begin_tile(const Gas *gas, SiltRect tile) {
    for (int y = tile.y; y < tile.y + tile.height; y++) {
        Mask open = mask_first(tile.width) & cells_of_class(gas, tile.x, y, CLASS_AIRY) &
                    ~cells_beyond(gas->trapped_air, tile.x, y, 0);
        const float *over = silt_cell(gas->overpressure, tile.x, y);
        for (int lane = 0; lane < LANES; lane += FLOAT_LANES)
            floats_store(pushing_at(gas, tile.x + lane, y),
                         floats_where(lanes_of(open, lane), floats_max(floats_load(over + lane) + 1,
                                                                       floats_splat(emptiest))));
    }
}

WIDE_INLINE void accelerate(float *flow, Floats behind, Floats own) {
    Floats next = floats_load(flow) + (behind - own) * (courant * courant * STEPS);
    next = floats_clamp(next, own * (-choked * STEPS), behind * (choked * STEPS));
    floats_store(flow, floats_where(floats_min(behind, own) > 0, next));
}

static void accelerate_tile(const Gas *gas, SiltRect tile) {
    const ptrdiff_t down = gas->host->material->stride;
    const float *pushing = pushing_at(gas, tile.x, tile.y);
    float *x = silt_cell(gas->flow_x, tile.x, tile.y), *y = silt_cell(gas->flow_y, tile.x, tile.y);
    for (ptrdiff_t row = 0; row < tile.height * down; row += down)
        for (ptrdiff_t at = row; at < row + LANES; at += FLOAT_LANES) {
            Floats own = floats_load(pushing + at);
            accelerate(x + at, floats_load(pushing + at - 1), own);
            accelerate(y + at, floats_load(pushing + at - down), own);
        }
}

static void radiate(const Gas *gas, SiltRect cells) {
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            if (*pushing_at(gas, x, y) == 0) continue;
            float *over = silt_cell(gas->overpressure, x, y);
            *over *= 1 / (1 + courant);
            *pushing_at(gas, x, y) = 1 + *over;
        }
}

/* Sound leaves by the sky, and by any edge that is not closed. */
static void radiate_at_edges(const Gas *gas, SiltRect tile) {
    const SiltState *world = gas->host->world;
    if (tile.y == 0) radiate(gas, (SiltRect){tile.x, 0, tile.width, 1});
    if (world->boundary != SILT_OPEN && world->boundary != SILT_WRAP) return;
    radiate(gas, rect_overlap(tile, (SiltRect){0, world->height - 1, world->width, 1}));
    radiate(gas, rect_overlap(tile, (SiltRect){0, 0, 1, world->height}));
    radiate(gas, rect_overlap(tile, (SiltRect){world->width - 1, 0, 1, world->height}));
}

static void compress_tile(const Gas *gas, SiltRect tile) {
    const ptrdiff_t down = gas->host->material->stride;
    float *pushing = pushing_at(gas, tile.x, tile.y),
          *over = silt_cell(gas->overpressure, tile.x, tile.y);
    const float *x = silt_cell(gas->flow_x, tile.x, tile.y),
                *y = silt_cell(gas->flow_y, tile.x, tile.y);
    const Floats lowest = floats_splat(emptiest - 1), highest = floats_splat(HIGHEST_PRESSURE);
    for (ptrdiff_t row = 0; row < tile.height * down; row += down)
        for (ptrdiff_t at = row; at < row + LANES; at += FLOAT_LANES) {
            Ints open = floats_load(pushing + at) > 0;
            Floats gain = ((floats_load(x + at) - floats_load(x + at + 1)) +
                           (floats_load(y + at) - floats_load(y + at + down))) *
                          (1.0F / STEPS);
            Floats was = floats_load(over + at), next = floats_clamp(was + gain, lowest, highest);
            floats_store(over + at, floats_select(open, next, was));
            floats_store(pushing + at,
                         floats_where(open, floats_max(next + gain * viscosity, lowest) + 1));
        }
    radiate_at_edges(gas, tile);
}

/* Adding 0.0 turns -0.0 into 0.0. */
WIDE_INLINE Floats lessened(Floats values, Floats by) {
    return values - floats_clamp(values, -by, by) + 0.0F;
}

static void finish_tile(const Gas *gas, SiltRect tile) {
    Ints any = {0};
    for (int y = tile.y; y < tile.y + tile.height; y++)
        for (int x = tile.x; x < tile.x + LANES; x += FLOAT_LANES) {
            float *over = silt_cell(gas->overpressure, x, y),
                  *pressure = silt_cell(gas->pressure, x, y);
            float *flows[] = {silt_cell(gas->flow_x, x, y), silt_cell(gas->flow_y, x, y)};
            Ints open = floats_load(pushing_at(gas, x, y)) > 0;
            Floats was = floats_load(over);
            Floats next =
                lessened(was, floats_clamp(floats_abs(was) * escaping, floats_splat(least_escape),
                                           floats_splat(most_escape)));
            floats_store(over, floats_select(open, next, was));
            floats_store(pressure, floats_select(open, next, floats_load(pressure)));
            floats_store(pushing_at(gas, x, y), (Floats){0});
            any |= open & (next != 0);
            for (int axis = 0; axis < 2; axis++) {
                Floats flow =
                    lessened(floats_load(flows[axis]) * flow_kept, floats_splat(least_flow));
                floats_store(flows[axis], flow);
                any |= flow != 0;
            }
        }
    uint8_t *flags = flags_at(gas, tile.x, tile.y);
    if (floats_signs(any)) *flags |= TILE_PRESSED;
    const SiltField *fields[] = {gas->overpressure, gas->pressure, gas->flow_x, gas->flow_y};
    for (int i = 0; i < 4 && *flags & TILE_PRESSED; i++)
        gas->host->changed(gas->host, fields[i], tile);
}

static bool has_wave(const Gas *gas, SiltRect tile) {
    for (int y = tile.y; y < tile.y + tile.height; y++)
        if (mask_first(tile.width) &
            (cells_beyond(gas->flow_x, tile.x, y, 0) | cells_beyond(gas->flow_y, tile.x, y, 0) |
             (cells_beyond(gas->overpressure, tile.x, y, 0) &
              ~cells_beyond(gas->trapped_air, tile.x, y, 0))))
            return true;
    return false;
}

static bool open_plane(Gas *gas) {
    const SiltHost *host = gas->host;
    if (gas->pushing) return true;
    size_t stride = (size_t)host->material->stride;
    float *plane = host->allocate(host, stride * ((size_t)host->world->height + 2) * sizeof(float));
    gas->pushing = plane ? plane + stride : NULL;
    return plane;
}

void WIDE(gas_run_waves)(Gas *gas) {
    gas_list_tiles(gas, TILE_PRESSED);
    for (size_t i = 0; i < gas->tiles.count; i++) {
        SiltRect tile = gas->tiles.items[i];
        gas->host->prepare(gas->host, tile);
        if (has_wave(gas, tile) && open_plane(gas)) gas_flag(gas, rect_grown(tile, 1), TILE_WAVY);
    }
    gas_list_tiles(gas, TILE_WAVY);
    if (!gas->tiles.count) return;
    for (size_t i = 0; i < gas->tiles.count; i++)
        gas->host->prepare(gas->host, gas->tiles.items[i]);
    each_tile(gas, begin_tile);
    for (int step = 0; step < STEPS; step++) {
        each_tile(gas, accelerate_tile);
        each_tile(gas, compress_tile);
    }
    each_tile(gas, finish_tile);
}
