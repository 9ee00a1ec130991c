/* The pressure solver's iterations.
 *
 * A coarse cell stands for four fine ones, and its weights are half their sums. A cell that is no
 * unknown has no weights, and stays at 0. */
#include "poisson.h"
#include "silt/sdk/solvers/grid_simd.h"

enum { CELLS_WORTH_SHARING = 12000, FEWEST_ITERATIONS = 2, MOST_ITERATIONS = 40 };
/* A very large problem gets fewer iterations. What they leave is put right in the next step. */
enum { CELL_ITERATIONS = 2000000, FEWEST_FOR_LARGE = 6 };
enum { BLOCK_VECTORS = BLOCK_WIDTH / FLOAT_LANES };

static const float damping = 0.85F; /* of Jacobi's sweeps */

typedef struct Pass {
    Poisson *poisson;
    Level *level;
    void (*work)(const struct Pass *, Slab *);
    float *from, *to;
    float factor;
} Pass;

/* NOLINTBEGIN(bugprone-macro-parentheses): the counters are declared here */
#define EACH_VECTOR(at, level, slab)                                                               \
    for (ptrdiff_t row = (slab)->y, rows_end = row + (slab)->height; row < rows_end; row++)        \
        for (ptrdiff_t at = row * (level).extent.stride + (slab)->x, end = (at) + (slab)->width;   \
             (at) < end; (at) += FLOAT_LANES)
/* NOLINTEND(bugprone-macro-parentheses) */

static void do_slab(void *user, int index, int worker) {
    (void)worker;
    const Pass *pass = user;
    pass->work(pass, &pass->level->slabs.items[index]);
}

static void run_pass(Pass pass) {
    const SiltHost *host = pass.poisson->host;
    int count = (int)pass.level->slabs.count;
    if (pass.level->cells >= CELLS_WORTH_SHARING) host->parallel(host, count, do_slab, &pass);
    else
        for (int i = 0; i < count; i++) do_slab(&pass, i, 0);
}

static double total(const Level *level) {
    double sum = 0;
    for (size_t i = 0; i < level->slabs.count; i++) sum += level->slabs.items[i].sum;
    return sum;
}

static void wrap(const Poisson *poisson, const Level *level, float *plane) {
    if (poisson->wraps) plane_repeat(plane, sizeof *plane, level->extent, 1);
}

/* ---- One cell's equation ---- */

typedef struct Stencil {
    Floats left, right, top, bottom, ground;
    Ints inside; /* the margin of a wrapping world has weights too */
} Stencil;

WIDE_INLINE Stencil stencil_at(const Level *level, ptrdiff_t at, ptrdiff_t row) {
    ptrdiff_t stride = level->extent.stride;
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

WIDE_INLINE Floats relax(Stencil weights, Floats residual) {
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

/* Calls for the fine block under each half of each row of a coarse slab. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the counters are declared here */
#define EACH_HALF_BLOCK(x, y, slab)                                                                \
    for (int y = (slab)->y; (y) < (slab)->y + (slab)->height; (y)++)                               \
        for (int x = (slab)->x; (x) < (slab)->x + (slab)->width; (x) += BLOCK_WIDTH / 2)
/* NOLINTEND(bugprone-macro-parentheses) */

WIDE_INLINE bool is_in_use(const Level *level, int x, int y) {
    return x < level->extent.width &&
           level->blocks[y / BLOCK_HEIGHT * level->columns + x / BLOCK_WIDTH];
}

static void coarsen_weights(const Pass *pass, Slab *slab) {
    const Level coarse = *pass->level, fine = pass->level[-1];
    EACH_HALF_BLOCK (x, y, slab) {
        ptrdiff_t to = y * coarse.extent.stride + x, from = 2 * (y * fine.extent.stride + x);
        float left[BLOCK_WIDTH] = {0}, top[BLOCK_WIDTH] = {0}, ground[BLOCK_WIDTH] = {0};
        for (int row = 0;
             row < 2 && 2 * y + row < fine.extent.height && is_in_use(&fine, 2 * x, 2 * y); row++)
            for (int i = 0; i < BLOCK_WIDTH; i++) {
                float inside = 2 * x + i < fine.extent.width;
                left[i] += inside * fine.left[from + row * fine.extent.stride + i];
                ground[i] += inside * fine.ground[from + row * fine.extent.stride + i];
                top[i] = inside * fine.top[from + i];
            }
        /* A lone column or row of a wrapping world is no neighbour to itself. */
        float across = coarse.extent.width > 1 ? 0.5F : 0,
              down = coarse.extent.height > 1 ? 0.5F : 0;
        for (int i = 0; i < BLOCK_WIDTH / 2; i++) {
            coarse.left[to + i] = across * left[2 * i];
            coarse.top[to + i] = down * (top[2 * i] + top[2 * i + 1]);
            coarse.ground[to + i] = 0.5F * (ground[2 * i] + ground[2 * i + 1]);
            coarse.residual[to + i] = 0;
        }
    }
}

static void restrict_residual(const Pass *pass, Slab *slab) {
    const Level fine = *pass->level, coarse = pass->level[1];
    const ptrdiff_t stride = fine.extent.stride;
    for (int y = slab->y; y < slab->y + slab->height; y += 2)
        for (int x = slab->x; x < slab->x + slab->width; x += BLOCK_WIDTH) {
            _Alignas(64) float sums[BLOCK_WIDTH];
            for (int lane = 0; lane < BLOCK_WIDTH; lane += FLOAT_LANES) {
                Floats sum = {0};
                for (int row = y; row < y + 2 && row < slab->y + slab->height; row++) {
                    ptrdiff_t at = row * stride + x + lane;
                    sum += floats_load(fine.residual + at) -
                           apply(stencil_at(&fine, at, row), pass->from + at, stride);
                }
                floats_store(sums + lane, sum);
            }
            float *restrict to = coarse.residual + y / 2 * coarse.extent.stride + x / 2;
            for (int i = 0; i < BLOCK_WIDTH / 2; i++) to[i] = sums[2 * i] + sums[2 * i + 1];
        }
}

static void add_correction(const Pass *pass, Slab *slab) {
    const Level fine = *pass->level, coarse = pass->level[1];
    for (int y = slab->y; y < slab->y + slab->height; y++) {
        float *restrict to = pass->to + y * fine.extent.stride + slab->x;
        const float *restrict from = coarse.result + y / 2 * coarse.extent.stride + slab->x / 2;
        for (int block = 0; block < slab->width / 2; block += BLOCK_WIDTH / 2)
            for (int i = block; i < block + BLOCK_WIDTH / 2; i++) {
                to[2 * i] += from[i];
                to[2 * i + 1] += from[i];
            }
    }
}

/* ---- The V-cycle ---- */

static void smooth_from_zero(const Pass *pass, Slab *slab) {
    const Level level = *pass->level;
    float *to = pass->to;
    EACH_VECTOR (at, level, slab)
        floats_store(to + at, relax(stencil_at(&level, at, row), floats_load(level.residual + at)));
}

static void smooth(const Pass *pass, Slab *slab) {
    const Level level = *pass->level;
    const float *from = pass->from;
    float *to = pass->to;
    Sums sums = {0};
    EACH_VECTOR (at, level, slab) {
        Stencil weights = stencil_at(&level, at, row);
        Floats residual = floats_load(level.residual + at);
        Floats value = floats_load(from + at) +
                       relax(weights, residual - apply(weights, from + at, level.extent.stride));
        value = floats_where(weights.ground > 0, value);
        floats_store(to + at, value);
        sums_add(&sums, at, value * residual);
    }
    slab->sum = sums_total(&sums);
}

static void sweep(Poisson *poisson, Level *level, float **values, float **spare) {
    wrap(poisson, level, *values);
    run_pass((Pass){poisson, level, smooth, *values, *spare, 0});
    float *done = *spare;
    *spare = *values;
    *values = done;
}

/* Leaves in `result` a rough solution for `residual`, and in the slabs the product of the two. */
static void cycle(Poisson *poisson, int depth) {
    Level *level = &poisson->levels[depth];
    float *values = level->smoothed, *spare = level->result;
    int sweeps = depth ? 2 : 1;
    run_pass((Pass){poisson, level, smooth_from_zero, .to = values});
    for (int i = 1; i < sweeps; i++) sweep(poisson, level, &values, &spare);
    if (depth + 1 < poisson->level_count) {
        wrap(poisson, level, values);
        run_pass((Pass){poisson, level, restrict_residual, .from = values});
        cycle(poisson, depth + 1);
        run_pass((Pass){poisson, level, add_correction, .to = values});
    }
    for (int i = 0; i < sweeps; i++) sweep(poisson, level, &values, &spare);
}

/* ---- Conjugate gradients ---- */

static void turn_direction(const Pass *pass, Slab *slab) {
    const Level level = *pass->level;
    float *direction = pass->poisson->direction, factor = pass->factor;
    EACH_VECTOR (at, level, slab)
        floats_store(direction + at,
                     floats_load(level.result + at) + factor * floats_load(direction + at));
}

static void apply_direction(const Pass *pass, Slab *slab) {
    const Level level = *pass->level;
    const float *direction = pass->poisson->direction;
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
    const float *direction = pass->poisson->direction;
    float *values = pass->to, factor = pass->factor;
    EACH_VECTOR (at, level, slab) {
        floats_store(values + at, floats_load(values + at) + factor * floats_load(direction + at));
        floats_store(level.residual + at,
                     floats_load(level.residual + at) - factor * floats_load(level.result + at));
    }
}

bool WIDE(poisson_solve)(Poisson *poisson, float *values, float tolerance) {
    Level *finest = poisson->levels;
    if (!poisson_list_slabs(poisson)) return false;
    if (!finest->cells) return true;
    for (int depth = 0; depth < poisson->level_count; depth++) {
        Level *level = &poisson->levels[depth];
        if (depth) run_pass((Pass){poisson, level, .work = coarsen_weights});
        wrap(poisson, level, level->left);
        wrap(poisson, level, level->top);
    }
    double last = 0;
    for (size_t i = 0; i < MOST_ITERATIONS; i++) {
        if (i >= FEWEST_FOR_LARGE && i * finest->cells >= CELL_ITERATIONS) break;
        cycle(poisson, 0);
        double energy = total(finest), enough = (double)tolerance * (double)finest->cells;
        if (!(energy > enough * 1e-6)) break;
        run_pass((Pass){poisson, finest, turn_direction, .factor = i ? (float)(energy / last) : 0});
        wrap(poisson, finest, poisson->direction);
        run_pass((Pass){poisson, finest, .work = apply_direction});
        double curvature = total(finest);
        if (!(curvature > 0)) break;
        run_pass(
            (Pass){poisson, finest, advance, .to = values, .factor = (float)(energy / curvature)});
        if (energy < enough && i + 1 >= FEWEST_ITERATIONS) break;
        last = energy;
    }
    return true;
}
