/* The levels and cycles of the solver in three dimensions. */
#include "silt/sdk/solvers/block_solve.h"

#include <math.h>

enum { SMOOTHING_SWEEPS = 2, COARSEST_SWEEPS = 6, COARSEST_SIDE = 2, MOST_CYCLES = 8 };

/* False if it is coarse enough already. */
static bool coarsen(Block *block) {
    bool large = false;
    for (int axis = 0; axis < AXES; axis++) {
        large |= block->size[axis] > COARSEST_SIDE;
        block->size[axis] = (block->size[axis] + 1) / 2;
    }
    *block = block_laid_out(*block);
    return large;
}

size_t block_solver_floats(const Block *block) {
    size_t floats = 0;
    for (Block level = *block; coarsen(&level);) floats += 3 * block_plane_floats(&level);
    return floats;
}

/* A coarse cell takes the mean of what it covers. */
static void taps_to_coarse(Taps *taps, int fine, int coarse) {
    *taps = (Taps){.count = fine == 2 * coarse ? 2 : BLOCK_TAPS};
    for (int i = 0; i < coarse; i++) {
        /* In units that make a fine cell `coarse` long, and a coarse one `fine`. */
        int first = taps->first[i] = i * fine / coarse;
        for (int t = 0; t < taps->count; t++) {
            double covered = fmin((first + t + 1) * coarse, (i + 1) * fine) -
                             fmax((first + t) * coarse, i * fine);
            taps->weight[t][i] = (float)(fmax(covered, 0) / fine);
        }
    }
}

/* A fine cell lies between two coarse ones, or is level with the one by the wall. */
static void taps_to_fine(Taps *taps, int fine, int coarse) {
    *taps = (Taps){.count = 2};
    for (int i = 0; i < fine; i++) {
        double place = fmin(fmax((i + 0.5) * coarse / fine - 0.5, 0), coarse - 1);
        taps->first[i] = (int)place;
        taps->weight[1][i] = (float)(place - floor(place));
        taps->weight[0][i] = 1 - taps->weight[1][i];
    }
}

void block_solver_lay_out(BlockSolver *solver, const Block *block, float *const planes[3],
                          Workspace *workspace) {
    solver->levels[0] = (BlockLevel){*block, {1, 1, 1}, planes[0], planes[1], .spare = planes[2]};
    solver->count = 1;
    for (Block coarse = *block; coarsen(&coarse); solver->count++) {
        BlockLevel *level = &solver->levels[solver->count], *finer = level - 1;
        level->block = coarse;
        level->source = block_take_plane(&coarse, workspace);
        level->solution = block_take_plane(&coarse, workspace);
        level->spare = block_take_plane(&coarse, workspace);
        for (int axis = 0; axis < AXES; axis++) {
            float share = (float)coarse.size[axis] / (float)block->size[axis];
            level->weight[axis] = share * share;
            taps_to_coarse(&level->from_finer[axis], finer->block.size[axis], coarse.size[axis]);
            taps_to_fine(&finer->from_coarser[axis], finer->block.size[axis], coarse.size[axis]);
        }
    }
}

static SiltSimd simd_of(const Block *block) {
    return block->host->world->simd;
}

static void sweep(BlockLevel *level, SweepKind kind) {
    const Block *block = &level->block;
    block_share(block, block->size[2], WIDE_PICK(simd_of(block), block_sweep),
                &(Sweep){level, kind});
    if (kind != SWEEP_RESIDUAL) trade_planes(&level->solution, &level->spare);
}

static void smooth(BlockLevel *level, int sweeps) {
    for (int i = 0; i < sweeps; i++) {
        sweep(level, SWEEP_RED);
        sweep(level, SWEEP_BLACK);
    }
}

static void transfer(const BlockLevel *finer, const Transfer *work) {
    block_share(&finer->block, work->to_block->size[2],
                WIDE_PICK(simd_of(&finer->block), block_transfer), work);
}

void block_cycle(BlockSolver *solver, int index) {
    BlockLevel *level = &solver->levels[index], *coarse = level + 1;
    if (index == solver->count - 1) {
        smooth(level, COARSEST_SWEEPS);
        return;
    }
    smooth(level, SMOOTHING_SWEEPS);
    sweep(level, SWEEP_RESIDUAL);
    transfer(level, &(Transfer){&level->block, &coarse->block, level->spare, coarse->source,
                                coarse->from_finer, false});
    block_clear(&coarse->block, coarse->solution);
    block_cycle(solver, index + 1);
    transfer(level, &(Transfer){&coarse->block, &level->block, coarse->solution, level->solution,
                                level->from_coarser, true});
    smooth(level, SMOOTHING_SWEEPS);
}

static double root_mean_square(const Block *block, const float *plane) {
    double squares[BLOCK_MOST_SIDE], sum = 0;
    block_share(block, block->size[2], WIDE_PICK(simd_of(block), block_measure),
                &(Measure){block, plane, squares});
    for (int z = 0; z < block->size[2]; z++) sum += squares[z];
    return sqrt(sum / (block->size[0] * block->size[1] * block->size[2]));
}

static double residual_size(BlockLevel *level) {
    sweep(level, SWEEP_RESIDUAL);
    return root_mean_square(&level->block, level->spare);
}

/* Gives the size of the source. */
static double begin(BlockLevel *level) {
    block_clear(&level->block, level->solution);
    return root_mean_square(&level->block, level->source);
}

double block_multigrid(BlockSolver *solver, double share, double negligible) {
    double given = begin(solver->levels), left = 1;
    if (given <= negligible) return 0;
    /* One cycle can meet the share by clearing fine detail alone, and leave the large scales. */
    block_cycle(solver, 0);
    for (int cycles = 1; left > share && cycles < MOST_CYCLES; cycles++) {
        block_cycle(solver, 0);
        left = residual_size(solver->levels) / given;
    }
    return left;
}

double block_jacobi(BlockSolver *solver, int sweeps, double negligible) {
    double given = begin(solver->levels);
    if (given <= negligible) return 0;
    for (int i = 0; i < sweeps; i++) sweep(solver->levels, SWEEP_JACOBI);
    return residual_size(solver->levels) / given;
}
