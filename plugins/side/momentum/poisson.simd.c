/* The pressure solver's iterations.
 *
 * A coarse cell stands for four fine ones, and its weights are half their sums. A cell that is no
 * unknown has no weights, and stays at 0. */
#include <math.h>

#include "poisson.h"
#include "silt/sdk/solvers/grid_simd.h"

enum { FEWEST_ITERATIONS = 2, MOST_ITERATIONS = 40 };
/* A very large problem gets fewer iterations. What they leave is put right in the next step. */
enum { CELL_ITERATIONS = 2000000, FEWEST_FOR_LARGE = 8 };
enum { BLOCK_VECTORS = BLOCK_WIDTH / FLOAT_LANES };

/* Of Jacobi's sweeps: the finest level's one, and the others' two, which are Chebyshev's. */
static const float lone_damping = 0.85F, dampings[2] = {0.56F, 1.39F};
/* A large problem stops an iteration early, since one divides the error's energy by this at least;
 * or at this share of the first error's, which in a violent flow is lost in the next step's. */
enum { CELLS_TO_HURRY = 30000 };
static const double least_gain = 8, small_share = 1e-4;

/* A value for each pair of a vector's cells. */
typedef float Pairs __attribute__((vector_size(sizeof(Floats) / 2)));

/* NOLINTBEGIN(bugprone-macro-parentheses): the counters are declared here */
#define EACH_VECTOR(at, level, slab)                                                               \
    for (ptrdiff_t row = (slab)->y, rows_end = row + (slab)->height; row < rows_end; row++)        \
        for (ptrdiff_t at = row * (level).extent.stride + (slab)->x, end = (at) + (slab)->width;   \
             (at) < end; (at) += FLOAT_LANES)
/* NOLINTEND(bugprone-macro-parentheses) */

static double total(const Level *level) {
    double sum = 0;
    for (size_t i = 0; i < level->slabs.count; i++) sum += level->slabs.items[i].sum;
    return sum;
}

/* ---- One cell's equation ---- */

typedef struct Stencil {
    Floats left, right, top, bottom, ground;
    Ints inside; /* the margin of a wrapping world has weights too */
} Stencil;

/* A slab's rows are too short for the processor to foresee the next. */
WIDE_INLINE void fetch_ahead(const Level *level, const float *plane, ptrdiff_t at) {
    if (BLOCK_VECTORS == 1 || (size_t)at % BLOCK_WIDTH == 0)
        __builtin_prefetch(plane + at + 2 * level->extent.stride);
}

WIDE_INLINE Stencil stencil_at(const Level *level, ptrdiff_t at, ptrdiff_t row) {
    ptrdiff_t stride = level->extent.stride;
    fetch_ahead(level, level->left, at);
    fetch_ahead(level, level->top, at);
    fetch_ahead(level, level->ground, at);
    return (Stencil){floats_load(level->left + at),
                     floats_load(level->left + at + 1),
                     floats_load(level->top + at),
                     floats_load(level->top + at + stride),
                     floats_load(level->ground + at),
                     lanes_below(level->extent.width - (int)(at - row * stride))};
}

WIDE_INLINE Floats apply(Stencil weights, const float *values, ptrdiff_t stride) {
    Floats own = floats_load(values);
    return floats_where(weights.inside,
                        weights.ground * own +
                            (weights.left * (own - floats_load(values - 1)) +
                             weights.right * (own - floats_load(values + 1))) +
                            (weights.top * (own - floats_load(values - stride)) +
                             weights.bottom * (own - floats_load(values + stride))));
}

WIDE_INLINE Floats relax(Stencil weights, Floats residual, float damping) {
    Floats diagonal =
        weights.ground + (weights.left + weights.right) + (weights.top + weights.bottom);
    return floats_where(weights.inside & (diagonal > 0), damping * residual / diagonal);
}

/* A sum for each of a block's columns, so that the width of a vector does not show. */
typedef struct Sums {
    Floats parts[BLOCK_VECTORS];
} Sums;

WIDE_INLINE void sums_add(Sums *sums, ptrdiff_t at, Floats values) {
    sums->parts[(size_t)at / FLOAT_LANES % BLOCK_VECTORS] += values;
}

WIDE_INLINE double sums_total(const Sums *sums) {
    double sum = 0;
    for (int i = 0; i < BLOCK_WIDTH; i++) sum += sums->parts[i / FLOAT_LANES][i % FLOAT_LANES];
    return sum;
}

/* ---- Between levels ---- */

WIDE_INLINE Pairs one_of_each_pair(Floats values, int which) {
    Pairs pairs;
#pragma GCC unroll 8
    for (int i = 0; i < FLOAT_LANES / 2; i++) pairs[i] = values[2 * i + which];
    return pairs;
}

WIDE_INLINE Pairs pair_sums(Floats values) {
    return one_of_each_pair(values, 0) + one_of_each_pair(values, 1);
}

WIDE_INLINE void pairs_store(float *to, Pairs pairs) {
    memcpy(to, &pairs, sizeof pairs);
}

WIDE_INLINE Floats each_twice(const float *from) {
    Floats once = floats_load(from), twice;
#pragma GCC unroll 16
    for (int i = 0; i < FLOAT_LANES; i++) twice[i] = once[i / 2];
    return twice;
}

WIDE_INLINE bool is_in_use(const Level *level, int x, int y) {
    return x < level->extent.width &&
           level->blocks[y / BLOCK_HEIGHT * level->columns + x / BLOCK_WIDTH];
}

static void coarsen_weights(const Pass *pass, Slab *slab) {
    const Level coarse = *pass->level, fine = pass->level[-1];
    /* A lone column or row of a wrapping world is no neighbour to itself. */
    const float across = coarse.extent.width > 1 ? 0.5F : 0,
                down = coarse.extent.height > 1 ? 0.5F : 0;
    for (int y = slab->y; y < slab->y + slab->height; y++)
        for (int x = slab->x; x < slab->x + slab->width; x += FLOAT_LANES / 2) {
            ptrdiff_t to = y * coarse.extent.stride + x, from = 2 * (y * fine.extent.stride + x);
            Floats left = {0}, top = {0}, ground = {0};
            if (is_in_use(&fine, 2 * x, 2 * y)) {
                Ints inside = lanes_below(fine.extent.width - 2 * x);
                top = floats_where(inside, floats_load(fine.top + from));
                for (int row = 0; row < 2 && 2 * y + row < fine.extent.height; row++) {
                    ptrdiff_t at = from + row * fine.extent.stride;
                    left += floats_where(inside, floats_load(fine.left + at));
                    ground += floats_where(inside, floats_load(fine.ground + at));
                }
            }
            pairs_store(coarse.left + to, across * one_of_each_pair(left, 0));
            pairs_store(coarse.top + to, down * pair_sums(top));
            pairs_store(coarse.ground + to, 0.5F * pair_sums(ground));
            pairs_store(coarse.residual + to, (Pairs){0});
        }
}

static void restrict_residual(const Pass *pass, Slab *slab) {
    const Level fine = *pass->level, coarse = pass->level[1];
    const Slab own = *slab;
    const ptrdiff_t stride = fine.extent.stride;
    const float *from = pass->from;
    for (int y = own.y; y < own.y + own.height; y += 2) {
        float *to = coarse.residual + y / 2 * coarse.extent.stride + own.x / 2;
        for (int x = own.x; x < own.x + own.width; x += FLOAT_LANES, to += FLOAT_LANES / 2) {
            ptrdiff_t at = y * stride + x;
            Floats sum = floats_load(fine.residual + at) -
                         apply(stencil_at(&fine, at, y), from + at, stride);
            at += stride;
            if (y + 1 < own.y + own.height)
                sum += floats_load(fine.residual + at) -
                       apply(stencil_at(&fine, at, y + 1), from + at, stride);
            pairs_store(to, pair_sums(sum));
        }
    }
}

static void add_correction(const Pass *pass, Slab *slab) {
    const Level fine = *pass->level, coarse = pass->level[1];
    const Slab own = *slab;
    for (int y = own.y; y < own.y + own.height; y++) {
        float *to = pass->to + y * fine.extent.stride + own.x;
        const float *from = coarse.result + y / 2 * coarse.extent.stride + own.x / 2;
        for (int x = 0; x < own.width; x += FLOAT_LANES, from += FLOAT_LANES / 2) {
            fetch_ahead(&fine, to, x);
            floats_store(to + x, floats_load(to + x) + each_twice(from));
        }
    }
}

/* ---- The V-cycle ---- */

static void smooth_from_zero(const Pass *pass, Slab *slab) {
    const Level level = *pass->level;
    float *to = pass->to, damping = pass->factor;
    EACH_VECTOR (at, level, slab)
        floats_store(to + at,
                     relax(stencil_at(&level, at, row), floats_load(level.residual + at), damping));
}

/* Leaves in the slab the product of the new values and the residual. */
static void smooth(const Pass *pass, Slab *slab) {
    const Level level = *pass->level;
    const float *from = pass->from;
    float *to = pass->to, damping = pass->factor;
    Sums sums = {0};
    EACH_VECTOR (at, level, slab) {
        Stencil weights = stencil_at(&level, at, row);
        fetch_ahead(&level, level.residual, at);
        fetch_ahead(&level, to, at);
        Floats residual = floats_load(level.residual + at);
        Floats value =
            floats_load(from + at) +
            relax(weights, residual - apply(weights, from + at, level.extent.stride), damping);
        value = floats_where(weights.ground > 0, value);
        floats_store(to + at, value);
        sums_add(&sums, at, value * residual);
    }
    slab->sum = sums_total(&sums);
}

/* Leaves in the `result` of each level but the finest a rough solution for its `residual`. */
static void solve_coarsely(Poisson *poisson) {
    Level *const coarsest = poisson->levels + poisson->level_count - 1;
    for (Level *level = poisson->levels + 1; level <= coarsest; level++) {
        poisson_run_both(
            (Pass){poisson, level, smooth_from_zero, NULL, level->smoothed, dampings[0]},
            (Pass){poisson, level, smooth, level->smoothed, level->result, dampings[1]});
        poisson_wrap(poisson, level, level->result);
        if (level < coarsest)
            poisson_run((Pass){poisson, level, restrict_residual, .from = level->result});
    }
    for (Level *level = coarsest; level > poisson->levels; level--) {
        Pass sweep = {poisson, level, smooth, level->result, level->smoothed, dampings[0]};
        if (level == coarsest) poisson_run(sweep);
        else poisson_run_both((Pass){poisson, level, add_correction, .to = level->result}, sweep);
        poisson_wrap(poisson, level, level->smoothed);
        poisson_run((Pass){poisson, level, smooth, level->smoothed, level->result, dampings[1]});
    }
}

/* The same for the finest level, and returns the error's energy. `begin` smooths from zero. */
static double cycle(Poisson *poisson, Pass begin) {
    Level *level = poisson->levels;
    poisson_run_both(begin, (Pass){poisson, level, restrict_residual, .from = level->smoothed});
    solve_coarsely(poisson);
    poisson_run_both((Pass){poisson, level, add_correction, .to = level->smoothed},
                     (Pass){poisson, level, smooth, level->smoothed, level->result, lone_damping});
    return total(level);
}

/* ---- Conjugate gradients ---- */

static void turn_direction(const Pass *pass, Slab *slab) {
    const Level level = *pass->level;
    float *direction = pass->to, factor = pass->factor;
    EACH_VECTOR (at, level, slab) {
        fetch_ahead(&level, level.result, at);
        fetch_ahead(&level, direction, at);
        Floats turned = floats_load(level.result + at);
        if (factor != 0) turned += factor * floats_load(direction + at);
        floats_store(direction + at, turned);
    }
}

static void apply_direction(const Pass *pass, Slab *slab) {
    const Level level = *pass->level;
    const float *direction = pass->from;
    Sums sums = {0};
    EACH_VECTOR (at, level, slab) {
        Floats image = apply(stencil_at(&level, at, row), direction + at, level.extent.stride);
        floats_store(level.result + at, image);
        sums_add(&sums, at, image * floats_load(direction + at));
    }
    slab->sum = sums_total(&sums);
}

static void advance(const Pass *pass, Slab *slab) {
    const Level level = *pass->level;
    const float *direction = pass->from;
    float *values = pass->to, factor = pass->factor;
    EACH_VECTOR (at, level, slab)
        floats_store(values + at, floats_load(values + at) + factor * floats_load(direction + at));
}

static void advance_and_smooth(const Pass *pass, Slab *slab) {
    const Level level = *pass->level;
    const float *direction = pass->from;
    float *values = pass->to, factor = pass->factor;
    EACH_VECTOR (at, level, slab) {
        fetch_ahead(&level, values, at);
        fetch_ahead(&level, direction, at);
        fetch_ahead(&level, level.residual, at);
        fetch_ahead(&level, level.result, at);
        fetch_ahead(&level, level.smoothed, at);
        floats_store(values + at, floats_load(values + at) + factor * floats_load(direction + at));
        Floats residual =
            floats_load(level.residual + at) - factor * floats_load(level.result + at);
        floats_store(level.residual + at, residual);
        floats_store(level.smoothed + at,
                     relax(stencil_at(&level, at, row), residual, lone_damping));
    }
}

bool WIDE(poisson_solve)(Poisson *poisson, float *values, float tolerance) {
    Level *finest = poisson->levels;
    float *direction = poisson->direction;
    if (!poisson_list_slabs(poisson)) return false;
    if (!finest->cells) return true;
    for (int depth = 0; depth < poisson->level_count; depth++) {
        Level *level = &poisson->levels[depth];
        if (depth) poisson_run((Pass){poisson, level, .work = coarsen_weights});
        poisson_wrap(poisson, level, level->left);
        poisson_wrap(poisson, level, level->top);
    }
    double enough = (double)tolerance * (double)finest->cells;
    Pass next = {poisson, finest, smooth_from_zero, NULL, finest->smoothed, lone_damping};
    double last = INFINITY;
    for (size_t done = 1;; done++) {
        double energy = cycle(poisson, next);
        if (!(energy > enough * 1e-6)) return true;
        if (done == 1 && finest->cells >= CELLS_TO_HURRY)
            enough = least_gain * fmax(enough, energy * small_share);
        poisson_run_both(
            (Pass){poisson, finest, turn_direction, NULL, direction, (float)(energy / last)},
            (Pass){poisson, finest, apply_direction, .from = direction});
        double curvature = total(finest);
        if (!(curvature > 0)) return true;
        next = (Pass){poisson,   finest, advance_and_smooth,
                      direction, values, (float)(energy / curvature)};
        if ((energy < enough && done >= FEWEST_ITERATIONS) || done == MOST_ITERATIONS ||
            (done >= FEWEST_FOR_LARGE && done * finest->cells >= CELL_ITERATIONS))
            break;
        last = energy;
    }
    next.work = advance;
    poisson_run(next);
    return true;
}
