/* Builds the levels of a multigrid, and runs its cycles.
 *
 * Coarse cells straddle thin walls, which a plain V-cycle is slow to make up for. So each cycle
 * only proposes a direction, as in flexible conjugate gradients, and the error can never grow. */
#include "silt/sdk/solvers/multigrid.h"

#include <math.h>

#include "silt/sdk/solvers/levels.h"

enum { MOST_LEVELS = 16, COARSE_PLANES = 5, AXIS_ROWS = 3, MOST_BANDS = SILT_MAX_SIDE / GRID_BAND };

/* The roots of the Chebyshev polynomial on the rough part of the spectrum, 1/2 to 2: the two sweeps
 * leave 0.22 of any error that the next level cannot see. */
static const float sweep_weights[2] = {0.5617F, 1.3895F};

typedef struct Hierarchy {
    const LevelKernels *kernels;
    Level levels[MOST_LEVELS];
    Level *coarsest;
} Hierarchy;

static const LevelKernels *kernels_for(const Grid *grid) {
    return WIDE_PICK(grid->host->world->simd, level_kernels)();
}

static Level finest_level(const Poisson *problem) {
    return (Level){.grid = *problem->grid,
                   .across = {.count = problem->grid->width},
                   .down = {.count = problem->grid->height},
                   .left_weights = problem->left_weights,
                   .top_weights = problem->top_weights,
                   .rows_alike = problem->rows_alike,
                   .screening = problem->screening,
                   .source = problem->source,
                   .values = problem->scratch[0],
                   .spare = problem->scratch[1]};
}

/* ---- Building ---- */

static int coarser_count(int count) {
    return count / 2 | count % 2;
}

static Grid coarser_grid(Grid grid) {
    grid.width = coarser_count(grid.width);
    grid.height = coarser_count(grid.height);
    return grid_laid_out(grid);
}

/* A grid whose rows are as long as an axis. */
static Grid line_of(int count) {
    return grid_laid_out((Grid){.width = count});
}

static float size_at(const Axis *axis, int index) {
    return axis->sizes ? axis->sizes[index] : 1;
}

static Axis coarser_axis(const Axis *fine, bool wraps, Workspace *workspace) {
    Axis axis = {.count = coarser_count(fine->count), .finer_count = fine->count};
    Grid line = line_of(axis.count);
    float *sizes = axis.sizes = grid_take_rows(&line, workspace, 1);
    axis.lean_back = grid_take_rows(&line, workspace, 1);
    axis.lean_on = grid_take_rows(&line, workspace, 1);
    for (int i = 0; i < axis.count; i++) {
        sizes[i] = 0;
        for (int child = first_child(&axis, i); child < first_child(&axis, i + 1); child++)
            sizes[i] += size_at(fine, child);
    }
    sizes[-1] = wraps ? sizes[axis.count - 1] : 1;
    sizes[axis.count] = wraps ? sizes[0] : 1;
    for (int i = 0; i < axis.count; i++) {
        float first = size_at(fine, first_child(&axis, i));
        float last = size_at(fine, first_child(&axis, i + 1) - 1);
        axis.lean_back[i] = (sizes[i] - first) / (sizes[i] + sizes[i - 1]);
        axis.lean_on[i] = (sizes[i] - last) / (sizes[i] + sizes[i + 1]);
    }
    return axis;
}

static bool can_coarsen(const Grid *grid) {
    return grid->width > 1 || grid->height > 1;
}

static size_t floats_needed(Grid grid, int scratch_rows) {
    size_t floats = (size_t)(scratch_rows * grid.stride);
    while (can_coarsen(&grid)) {
        grid = coarser_grid(grid);
        floats += COARSE_PLANES * grid_plane_floats(&grid) +
                  AXIS_ROWS * (size_t)(grid.stride + line_of(grid.height).stride);
    }
    return floats;
}

static void add_level(Hierarchy *hierarchy, Workspace *workspace) {
    const Level *fine = hierarchy->coarsest;
    Level *level = ++hierarchy->coarsest;
    *level = *fine;
    level->rows_alike = false;
    level->grid = coarser_grid(fine->grid);
    const Grid *grid = &level->grid;
    level->across = coarser_axis(&fine->across, grid->wraps_across, workspace);
    level->down = coarser_axis(&fine->down, grid->wraps_down, workspace);
    level->left_weights = grid_take_plane(grid, workspace);
    level->top_weights = grid_take_plane(grid, workspace);
    level->source = grid_take_plane(grid, workspace);
    level->values = grid_take_plane(grid, workspace);
    level->spare = grid_take_plane(grid, workspace);
    grid_share(grid, grid->height + 1, hierarchy->kernels->coarsen, &(Transfer){.fine = fine});
}

/* ---- Cycles ---- */

static void border(const Level *level, float *plane) {
    grid_border(&level->grid, plane, AT_CELLS, 0, BORDER_ZERO);
}

static void sweep(const LevelKernels *kernels, Level *level, SweepKind kind, float weight) {
    grid_share(&level->grid, level->grid.height, kernels->sweep, &(Sweep){level, kind, weight, 0});
    trade_planes(&level->values, &level->spare);
    if (level->grid.wraps_across || level->grid.wraps_down) border(level, level->values);
}

/* Two sweeps in one pass read half the memory. */
static void smooth(const LevelKernels *kernels, Level *level, SweepKind kind, int first) {
    Sweep both = {level, kind, sweep_weights[first], sweep_weights[!first]};
    if (level->grid.wraps_across || level->grid.wraps_down) {
        sweep(kernels, level, kind, both.weight);
        sweep(kernels, level, SWEEP_WEIGHTED, both.second_weight);
        return;
    }
    grid_share(&level->grid, level->grid.height, kernels->sweep_twice, &both);
    trade_planes(&level->values, &level->spare);
}

static void transfer(RowWork *kernel, const Level *fine, bool from_zero) {
    grid_share(&fine->grid, fine[1].grid.height, kernel, &(Transfer){fine, from_zero});
}

static void take_correction(const Hierarchy *hierarchy, const Level *level, bool from_zero) {
    transfer(hierarchy->kernels->prolong, level, from_zero);
    if (level->grid.wraps_across || level->grid.wraps_down) border(level, level->values);
}

static void v_cycle(const Hierarchy *hierarchy, Level *level, bool from_zero) {
    const LevelKernels *kernels = hierarchy->kernels;
    if (level == hierarchy->coarsest) {
        sweep(kernels, level, SWEEP_FROM_ZERO, 1);
        return;
    }
    smooth(kernels, level, from_zero ? SWEEP_FROM_ZERO : SWEEP_WEIGHTED, 0);
    transfer(kernels->restrict_residual, level, false);
    v_cycle(hierarchy, level + 1, true);
    take_correction(hierarchy, level, false);
    smooth(kernels, level, SWEEP_WEIGHTED, 1);
}

static void full_cycle(const Hierarchy *hierarchy, Level *level) {
    border(level, level->values);
    border(level, level->spare);
    if (level < hierarchy->coarsest) {
        transfer(hierarchy->kernels->restrict_residual, level, true);
        full_cycle(hierarchy, level + 1);
        take_correction(hierarchy, level, true);
    }
    v_cycle(hierarchy, level, false);
}

/* ---- Conjugate directions ---- */

static int bands_of(const Descent *descent) {
    return (descent->level->grid.height + GRID_BAND - 1) / GRID_BAND;
}

static double total(const Descent *descent, int tally) {
    double sum = 0;
    for (int band = 0; band < bands_of(descent); band++) sum += descent->tallies[band][tally];
    return sum;
}

static void run(const Descent *descent, RowWork *kernel) {
    grid_share(&descent->level->grid, descent->level->grid.height, kernel, descent);
}

typedef struct Size {
    double sum, largest;
} Size;

static Size update_residual(const Hierarchy *hierarchy, const Descent *descent) {
    run(descent, hierarchy->kernels->update_residual);
    Size size = {total(descent, RESIDUAL_SUM), 0};
    for (int band = 0; band < bands_of(descent); band++)
        size.largest = fmax(size.largest, descent->tallies[band][RESIDUAL_LARGEST]);
    return size;
}

/* Goes along the part of the cycle's guess that is new. `energy` is that of the last direction, and
 * becomes this one's. False if the guess leads nowhere. */
static bool descend(const Hierarchy *hierarchy, Descent *descent, double *energy) {
    run(descent, hierarchy->kernels->weigh_guess);
    double overlap = total(descent, GUESS_BY_DIRECTION);
    double keep = descent->first ? 0 : -overlap / *energy;
    *energy = total(descent, GUESS_ENERGY) + keep * overlap;
    if (!(*energy > 0)) return false;
    descent->keep = (float)keep;
    descent->length = (float)(total(descent, GUESS_BY_RESIDUAL) / *energy);
    run(descent, hierarchy->kernels->advance);
    border(descent->level, descent->direction);
    descent->first = false;
    return true;
}

static bool will_do(const Tolerance *tolerance, Size source, Size residual, int cycles) {
    double share = cycles < tolerance->quick_cycles ? tolerance->share : tolerance->share_if_slow;
    return cycles >= tolerance->most_cycles || residual.largest <= tolerance->negligible ||
           (residual.sum <= share * source.sum && residual.largest <= share * source.largest);
}

bool multigrid_solve(const Poisson *problem, Tolerance tolerance, Workspace *workspace) {
    const Grid *grid = problem->grid;
    int scratch_rows = grid->host->world->threads * TALLIES;
    if (!stock_reserve(grid->host, workspace, floats_needed(*grid, scratch_rows))) return false;
    Hierarchy hierarchy = {.kernels = kernels_for(grid), .levels = {finest_level(problem)}};
    Level *finest = hierarchy.coarsest = hierarchy.levels;
    finest->rows = grid_take_rows(grid, workspace, scratch_rows);
    finest->row_apart = grid->stride;

    double tallies[MOST_BANDS][TALLIES], energy = 0;
    Descent descent = {finest, problem->solution, problem->scratch[2], .first = true,
                       .tallies = tallies};
    Size source = update_residual(&hierarchy, &descent), residual = source;
    for (int cycles = 0; !will_do(&tolerance, source, residual, cycles); cycles++) {
        while (can_coarsen(&hierarchy.coarsest->grid)) add_level(&hierarchy, workspace);
        if (descent.first) full_cycle(&hierarchy, finest);
        else v_cycle(&hierarchy, finest, true);
        if (!descend(&hierarchy, &descent, &energy)) break;
        residual = update_residual(&hierarchy, &descent);
    }
    if (descent.first) grid_clear(grid, problem->solution);
    border(finest, problem->solution);
    return true;
}

void jacobi_solve(const Poisson *problem, int sweeps) {
    const Grid *grid = problem->grid;
    Level level = finest_level(problem);
    level.values = problem->solution;
    border(&level, level.values);
    border(&level, level.spare);
    for (int i = 0; i < sweeps; i++)
        sweep(kernels_for(grid), &level, SWEEP_PLAIN, 1 / (4 + problem->screening));
    if (level.values == problem->solution) return;
    memcpy(problem->solution, level.values, (size_t)(grid->height * grid->stride) * sizeof(float));
    border(&level, problem->solution);
}
