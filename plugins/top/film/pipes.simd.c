/* One step of the virtual pipes between cells.
 *
 * The flux q across an edge obeys dq/dt = -g h dh/dx - 3 nu q / (h² B), with the drag taken at the
 * end of the step. B is 1 for a liquid. For a paste it is (1 - r)² (1 + r / 2), r being the yield
 * stress over the stress at the paper, which makes the steady flux that of Bingham lubrication. */
#include "film.h"
#include "silt/sdk/paper/layers_simd.h"

/* The dead bands that let liquid come to rest. None depends on the length of a step. */
static const float level_share = 2e-5F;      /* of the depth: a smaller step drives nothing */
static const float slowest_creep = 1e-3F;    /* mm/s that a slope must be able to keep up */
static const float slowest_coasting = 0.05F; /* mm/s that momentum alone must have */
static const float holding_ratio = 0.95F;    /* of yield to stress, from which a paste stands */

static const float dry_mm = 1e-3F;

/* What the loops need, where the compiler can see that no store changes it. */
typedef struct Pipes {
    const float *depth, *head, *viscosity, *yield;
    ptrdiff_t stride;
    bool pasty;
    float cell_mm, thinnest, edge, stable_mm;
    float drive, drag, fastest, creep;
} Pipes;

WIDE_INLINE Pipes pipes_of(const Flow *flow, float seconds) {
    float cell_mm = (float)flow->host->world->cell_mm;
    const Film *film = flow->owner;
    return (Pipes){.depth = flow->total,
                   .head = flow->head,
                   .viscosity = flow->resistance,
                   .yield = flow->own[YIELD_PLANE],
                   .stride = flow->stride,
                   .pasty = atomic_load_explicit(&film->pasty, memory_order_relaxed),
                   .cell_mm = cell_mm,
                   .thinnest = flow->thinnest,
                   .edge = (float)film->edge->value,
                   .stable_mm = film->stable_mm,
                   .drive = seconds * GRAVITY_MM_S2 / cell_mm,
                   .drag = 3 * seconds,
                   .fastest = cell_mm / seconds,
                   .creep = slowest_creep * 3 * cell_mm / GRAVITY_MM_S2};
}

WIDE_INLINE Floats square_at(const Pipes *pipes, ptrdiff_t at) {
    Floats depth = floats_load(pipes->depth + at);
    return depth * depth;
}

/* The rise in h² from one side of a cell to the other. A wall counts as level. */
WIDE_INLINE Floats rise_across(const Pipes *pipes, ptrdiff_t at, ptrdiff_t side) {
    Floats own = square_at(pipes, at);
    return floats_select(floats_load(pipes->viscosity + at + side) > 0, square_at(pipes, at + side),
                         own) -
           floats_select(floats_load(pipes->viscosity + at - side) > 0, square_at(pipes, at - side),
                         own);
}

/* The stress is that of the whole slope, not of its part along the pipe, so heaps are round. */
WIDE_INLINE Floats bingham_share(const Pipes *pipes, Floats yield, ptrdiff_t at, ptrdiff_t next,
                                 ptrdiff_t side) {
    Floats along = square_at(pipes, at) - square_at(pipes, at + next);
    Floats across = (rise_across(pipes, at, side) + rise_across(pipes, at + next, side)) * 0.25F;
    Floats ratio = yield * (2 * pipes->cell_mm) / floats_sqrt(along * along + across * across);
    Floats share =
        floats_where(ratio < holding_ratio, (1 - ratio) * (1 - ratio) * (1 + ratio * 0.5F));
    return floats_select(yield > 0, share, floats_splat(1));
}

WIDE_INLINE Ints is_dry(const Pipes *pipes, ptrdiff_t at) {
    return (floats_load(pipes->depth + at) < dry_mm) & (floats_load(pipes->viscosity + at) > 0);
}

WIDE_INLINE Ints is_on_the_edge(const Pipes *pipes, ptrdiff_t at) {
    return is_dry(pipes, at) | is_dry(pipes, at - 1) | is_dry(pipes, at + 1) |
           is_dry(pipes, at - pipes->stride) | is_dry(pipes, at + pipes->stride);
}

/* A shallow cell on a puddle's edge is taken as partly covered, to the depth `edge`. So that is the
 * head which liquid must beat to enter it. The edge then moves by fractions of a cell, and does not
 * take the shape of the grid. Gives the lanes that are held back. */
WIDE_INLINE Ints pin(const Pipes *pipes, Floats *fall, Floats flux, ptrdiff_t at, ptrdiff_t next) {
    Floats here = floats_load(pipes->head + at), there = floats_load(pipes->head + at + next);
    Ints onward = (there < pipes->edge) & is_on_the_edge(pipes, at + next);
    Ints back = (here < pipes->edge) & is_on_the_edge(pipes, at);
    *fall = floats_select(onward & (*fall > 0), floats_max(here - pipes->edge, (Floats){0}), *fall);
    *fall = floats_select(back & (*fall < 0), floats_min(pipes->edge - there, (Floats){0}), *fall);
    return (onward & (flux > 0) & (here < pipes->edge)) |
           (back & (flux < 0) & (there < pipes->edge));
}

/* Gives the lanes in which the pipe to the cell `next` on is not at rest, and their new flux.
 *
 * Liquid too deep for the step gains speed more slowly, but loses it more slowly too, so its
 * steady flux is still right. */
WIDE_INLINE Ints pipe_flux(const Pipes *pipes, Floats *flux, ptrdiff_t at, ptrdiff_t next,
                           ptrdiff_t side) {
    Floats here = floats_load(pipes->depth + at), there = floats_load(pipes->depth + at + next);
    Floats depth = (here + there) * 0.5F,
           driving = floats_min(depth, floats_splat(pipes->stable_mm));
    Floats fall = floats_load(pipes->head + at) - floats_load(pipes->head + at + next);
    if (pipes->edge > 0) *flux = floats_where(~pin(pipes, &fall, *flux, at, next), *flux);
    Floats pushed = *flux + driving * fall * pipes->drive;
    Ints forward = pushed > 0;

    Floats near = floats_load(pipes->viscosity + at),
           far = floats_load(pipes->viscosity + at + next);
    Floats viscosity = floats_select(forward, near, far), ease = depth * depth;
    if (pipes->pasty) {
        Floats yield = floats_select(forward, floats_load(pipes->yield + at),
                                     floats_load(pipes->yield + at + next));
        if (any_lane(yield > 0)) ease *= bingham_share(pipes, yield, at, next, side);
    }
    Floats giver = floats_select(forward, here, there), steepness = floats_abs(fall);
    Ints driven = (steepness > depth * level_share) & (steepness * ease > viscosity * pipes->creep);
    Ints live = (driven | (floats_abs(*flux) > depth * slowest_coasting)) &
                (floats_min(near, far) > 0) & (giver > pipes->thinnest);
    Floats most = giver * pipes->fastest;
    ease *= depth;
    Floats slowed = pushed * ease / (ease + viscosity * pipes->drag * driving);
    /* Adding 0 turns -0 into 0. It would last wherever a whole vector is skipped as idle. */
    *flux = floats_where(live, floats_clamp(slowed, -most, most)) + 0.0F;
    return live;
}

/* Whether no pipe from these cells has flux, or a cell at either end with any to give. */
WIDE_INLINE bool is_idle(const Pipes *pipes, ptrdiff_t at, Floats right, Floats lower) {
    Floats deepest = floats_max(floats_load(pipes->depth + at),
                                floats_max(floats_load(pipes->depth + at + 1),
                                           floats_load(pipes->depth + at + pipes->stride)));
    return !any_lane((deepest > pipes->thinnest) | (floats_abs(right) + floats_abs(lower) != 0));
}

WIDE_INLINE void drive(const Flow *flow, SiltRect run, float seconds, bool keep) {
    const Pipes pipes = pipes_of(flow, seconds);
    const ptrdiff_t stride = flow->stride;
    float *across = flow->flux[0], *down = flow->flux[1];
    uint8_t *marks = flow->marks + block_at(flow, 0, run.y);
    EACH_VECTOR (run, stride, x, y, at) {
        uint8_t *mark = &marks[(size_t)x / BLOCK];
        if (!keep && *mark & MOVING) continue;
        Ints inside = lanes_within(run, x);
        Floats right = floats_load(across + at), lower = floats_load(down + at);
        if (is_idle(&pipes, at, right, lower)) continue;
        Ints live =
            pipe_flux(&pipes, &right, at, 1, stride) | pipe_flux(&pipes, &lower, at, stride, 1);
        if (any_lane(live & inside)) *mark |= MOVING;
        if (!keep) continue;
        floats_store(across + at, floats_where(inside, right));
        floats_store(down + at, floats_where(inside, lower));
    }
}

/* Marks the blocks in which something would start to move, and changes nothing else. */
void WIDE(probe_run)(const Flow *flow, SiltRect run) {
    drive(flow, run, FRAME_SECONDS, false);
}

void WIDE(drive_run)(const Flow *flow, SiltRect run) {
    drive(flow, run, ((const Film *)flow->owner)->step_seconds, true);
}
