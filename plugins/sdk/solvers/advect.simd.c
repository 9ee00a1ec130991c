/* Traces each point along the velocity, and samples what lies there.
 *
 * A trace is a displacement rather than a position, and a sample leans from the point nearer to the
 * start toward the further, so the arithmetic is the same in every place and direction. */
#include <math.h>

#include "silt/sdk/solvers/advect.h"
#include "silt/sdk/solvers/grid_simd.h"

#define ALL_LANES ((1U << FLOAT_LANES) - 1)

typedef struct Shift {
    Floats x, y;
} Shift;

/* The four points round the end of a trace. */
typedef struct Footing {
    Ints nearest; /* from each lane's own point */
    Ints leftward, upward;
    Floats across, down; /* the share of the further points */
    bool alike;          /* `nearest` is the same in every lane */
} Footing;

typedef struct Corners {
    Floats nearest, beside, beyond, opposite; /* `beyond` is in the next row */
} Corners;

WIDE_INLINE Footing footing_of(Shift shift, ptrdiff_t stride) {
    Ints columns = __builtin_convertvector(shift.x, Ints);
    Ints rows = __builtin_convertvector(shift.y, Ints), nearest = rows * (int)stride + columns;
    return (Footing){nearest,
                     shift.x < 0,
                     shift.y < 0,
                     floats_abs(shift.x - __builtin_convertvector(columns, Floats)),
                     floats_abs(shift.y - __builtin_convertvector(rows, Floats)),
                     floats_signs(nearest == nearest[0]) == ALL_LANES};
}

WIDE_INLINE Floats next_to(const float *at, Ints leftward) {
    return floats_select(leftward, floats_load(at - 1), floats_load(at + 1));
}

/* In smooth flow most vectors are alike, and plain loads are far quicker than gathers. */
WIDE_INLINE Corners corners_of(const float *at, const Footing *footing, ptrdiff_t stride) {
    Ints leftward = footing->leftward, upward = footing->upward;
    if (footing->alike) {
        at += footing->nearest[0];
        return (Corners){
            floats_load(at), next_to(at, leftward),
            floats_select(upward, floats_load(at - stride), floats_load(at + stride)),
            floats_select(upward, next_to(at - stride, leftward), next_to(at + stride, leftward))};
    }
    Ints nearest = footing->nearest + __builtin_convertvector(floats_counting(), Ints);
    Ints beyond = nearest + (upward | 1) * (int)stride, aside = leftward | 1;
    return (Corners){floats_gather(at, nearest), floats_gather(at, nearest + aside),
                     floats_gather(at, beyond), floats_gather(at, beyond + aside)};
}

WIDE_INLINE Floats blend(Corners corners, const Footing *footing) {
    Floats near = corners.nearest + (corners.beside - corners.nearest) * footing->across;
    Floats far = corners.beyond + (corners.opposite - corners.beyond) * footing->across;
    return near + (far - near) * footing->down;
}

/* Keeps a value between the corners that have a share in the sample. */
WIDE_INLINE Floats limited(Floats value, Corners corners, const Footing *footing) {
    Ints across = footing->across > 0, down = footing->down > 0;
    Floats own = corners.nearest, beside = floats_select(across, corners.beside, own);
    Floats beyond = floats_select(down, corners.beyond, own);
    Floats opposite = floats_select(across & down, corners.opposite, own);
    return floats_clamp(value, floats_min(floats_min(own, beside), floats_min(beyond, opposite)),
                        floats_max(floats_max(own, beside), floats_max(beyond, opposite)));
}

/* ---- Obstacles ---- */

static bool can_stand(const float *open, ptrdiff_t stride, float x, float y) {
    const float *near = open + (int)y * stride + (int)x;
    int aside = (x > (float)(int)x) - (x < (float)(int)x);
    const float *far = near + ((y > (float)(int)y) - (y < (float)(int)y)) * stride;
    return near[0] > 0 && near[aside] > 0 && far[0] > 0 && far[aside] > 0;
}

/* Goes in steps of under a cell, so that each footing overlaps the last, and slides along what it
 * meets. */
static void march(const float *open, ptrdiff_t stride, float *x, float *y) {
    bool mostly_across = fabsf(*x) > fabsf(*y);
    int steps = (int)fabsf(mostly_across ? *x : *y) + 1, across = 0, down = 0;
    float at_x = 0, at_y = 0;
    for (int step = 0; step < steps; step++) {
        float next_x = *x * ((float)(across + 1) / (float)steps);
        float next_y = *y * ((float)(down + 1) / (float)steps);
        bool on_x = can_stand(open, stride, next_x, next_y), on_y = on_x;
        if (!on_x) {
            on_x = can_stand(open, stride, next_x, at_y);
            on_y = can_stand(open, stride, at_x, next_y) && !(on_x && mostly_across);
            on_x &= !on_y;
        }
        if (on_x) at_x = next_x;
        if (on_y) at_y = next_y;
        across += on_x;
        down += on_y;
    }
    *x = at_x;
    *y = at_y;
}

/* No less than the most whole cells that any lane goes, plus one. */
WIDE_INLINE int reach_of(Floats distance) {
    if (!floats_signs(distance >= 1)) return 1;
    if (!floats_signs(distance >= 3)) return 3;
    return floats_signs(distance >= 6) ? ADVECT_FARTHEST + 1 : 6;
}

/* Whether nothing stands within the reach of any lane. */
WIDE_INLINE bool all_clear(const float *open, ptrdiff_t stride, Shift shift) {
    int across = reach_of(floats_abs(shift.x)), down = reach_of(floats_abs(shift.y));
    Ints clear = ~(Ints){0};
    for (int y = -down; y <= down; y++) {
        for (int x = -across; x < across; x += FLOAT_LANES)
            clear &= floats_load(open + y * stride + x) > 0;
        clear &= floats_load(open + y * stride + across) > 0;
    }
    return floats_signs(clear) == ALL_LANES;
}

static __attribute__((noinline)) void march_lanes(const float *open, ptrdiff_t stride, Shift *shift,
                                                  Mask lanes) {
    while (lanes) {
        int lane = mask_take(&lanes);
        float x = shift->x[lane], y = shift->y[lane];
        march(open + lane, stride, &x, &y);
        shift->x[lane] = x;
        shift->y[lane] = y;
    }
}

/* A trace of under a cell is the one step of march(), for all lanes at once. */
WIDE_INLINE Shift kept_clear(const float *open, ptrdiff_t stride, Shift shift) {
    Ints moves = floats_load(open) > 0;
    shift = (Shift){floats_where(moves, shift.x), floats_where(moves, shift.y)};
    Floats across = floats_abs(shift.x), down = floats_abs(shift.y);
    Ints far = floats_max(across, down) >= 1;
    Footing footing = {.leftward = shift.x < 0, .upward = shift.y < 0, .alike = true};
    Corners corners = corners_of(open, &footing, stride);
    Ints on_x = (corners.beside > 0) & (across > 0), on_y = (corners.beyond > 0) & (down > 0);
    Ints cornered = on_x & on_y & (corners.opposite <= 0), mostly_across = across > down;
    shift.x = floats_where(far | (on_x & ~(cornered & ~mostly_across)), shift.x);
    shift.y = floats_where(far | (on_y & ~(cornered & mostly_across)), shift.y);
    if (!floats_signs(far) || all_clear(open, stride, shift)) return shift;
    Shift marched = shift;
    march_lanes(open, stride, &marched, floats_signs(far));
    return marched;
}

/* ---- Tracing ---- */

/* One row of the lattice. */
typedef struct Track {
    Advection task;
    ptrdiff_t stride;
    int columns;
    float first_x, last_x, most_up, most_down; /* where traces may end */
} Track;

WIDE_INLINE Track track_of(const Advection *task, int y) {
    const Grid *grid = task->grid;
    int columns = lattice_columns(grid, task->lattice), rows = lattice_rows(grid, task->lattice);
    int past = grid->wraps_across ? ADVECT_FARTHEST : 0;
    return (Track){*task,
                   grid->stride,
                   columns,
                   (float)-past,
                   (float)(columns - 1 + past),
                   (float)(grid->wraps_down ? -ADVECT_FARTHEST : -y),
                   (float)(grid->wraps_down ? ADVECT_FARTHEST : rows - 1 - y)};
}

WIDE_INLINE Shift velocity_at(const Track *track, ptrdiff_t at) {
    const float *u = track->task.u + at, *v = track->task.v + at;
    ptrdiff_t stride = track->stride;
    Shift velocity;
    if (track->task.lattice == AT_CELLS)
        velocity = (Shift){floats_between(u, 1), floats_between(v, stride)};
    else if (track->task.lattice == AT_LEFT_FACES)
        velocity = (Shift){floats_load(u),
                           (floats_between(v, -1) + floats_between(v + stride, -1)) * 0.5F};
    else
        velocity =
            (Shift){(floats_between(u, 1) + floats_between(u - stride, 1)) * 0.5F, floats_load(v)};
    float ticks = (float)(1 + track->task.more_ticks);
    return (Shift){floats_within(velocity.x * ticks, ADVECT_FARTHEST),
                   floats_within(velocity.y * ticks, ADVECT_FARTHEST)};
}

/* As much of a shift as the edges and obstacles allow. */
WIDE_INLINE Shift allowed(const Track *track, int x, ptrdiff_t at, Shift shift) {
    if (x < ADVECT_FARTHEST || x + FLOAT_LANES + ADVECT_FARTHEST > track->columns) {
        Floats place = floats_counting() + (float)x;
        Ints inside = lanes_below(track->columns - x);
        shift.x = floats_clamp(shift.x, track->first_x - place, track->last_x - place);
        shift = (Shift){floats_where(inside, shift.x), floats_where(inside, shift.y)};
    }
    shift.y = floats_clamp(shift.y, floats_splat(track->most_up), floats_splat(track->most_down));
    return track->task.open ? kept_clear(track->task.open + at, track->stride, shift) : shift;
}

/* Copies the values if no lane moves, and says so. */
WIDE_INLINE bool left_in_place(const Track *track, int x, ptrdiff_t at, Shift velocity,
                               float *const *out) {
    if (floats_signs((velocity.x != 0) | (velocity.y != 0))) return false;
    for (int i = 0; i < track->task.count; i++)
        floats_store_first(out[i] + at, floats_load(track->task.from[i] + at), track->columns - x);
    return true;
}

void WIDE(advect_predict)(const void *work, Rows rows) {
    for (int y = rows.from; y < rows.to; y++) {
        const Track track = track_of(work, y);
        const Advection *task = &track.task;
        bool final = task->method == ADVECT_SEMI_LAGRANGIAN;
        for (int x = 0; x < track.columns; x += FLOAT_LANES) {
            ptrdiff_t at = y * track.stride + x;
            Shift velocity = velocity_at(&track, at);
            if (left_in_place(&track, x, at, velocity, final ? task->to : task->scratch)) continue;
            Shift back = allowed(&track, x, at, (Shift){-velocity.x, -velocity.y});
            Footing footing = footing_of(back, track.stride);
            for (int i = 0; i < task->count; i++) {
                Corners corners = corners_of(task->from[i] + at, &footing, track.stride);
                Floats value = blend(corners, &footing);
                if (final) value = limited(value, corners, &footing);
                floats_store_first((final ? task->to : task->scratch)[i] + at, value,
                                   track.columns - x);
            }
        }
    }
}

/* Carrying the prediction back shows twice its error, unless either trace was cut short. */
void WIDE(advect_correct)(const void *work, Rows rows) {
    for (int y = rows.from; y < rows.to; y++) {
        const Track track = track_of(work, y);
        const Advection *task = &track.task;
        for (int x = 0; x < track.columns; x += FLOAT_LANES) {
            ptrdiff_t at = y * track.stride + x;
            Shift velocity = velocity_at(&track, at);
            if (left_in_place(&track, x, at, velocity, task->to)) continue;
            Shift on = allowed(&track, x, at, velocity);
            Shift back = allowed(&track, x, at, (Shift){-velocity.x, -velocity.y});
            Floats share = floats_where((on.x == -back.x) & (on.y == -back.y), floats_splat(0.5F));
            Footing behind = footing_of(back, track.stride), ahead = footing_of(on, track.stride);
            for (int i = 0; i < task->count; i++) {
                const float *from = task->from[i] + at, *predicted = task->scratch[i] + at;
                Floats returned = blend(corners_of(predicted, &ahead, track.stride), &ahead);
                Floats value = floats_load(predicted) + (floats_load(from) - returned) * share;
                floats_store_first(task->to[i] + at,
                                   limited(value, corners_of(from, &behind, track.stride), &behind),
                                   track.columns - x);
            }
        }
    }
}
