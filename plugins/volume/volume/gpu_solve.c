/* The pressure on a GPU, by the cycles of the SDK's block solver and on its levels.
 *
 * It takes a fixed number of cycles, since to ask what is left would stall the GPU. The small
 * levels would cost dozens of passes and do almost no work. But their part of a cycle is a linear
 * map, so the CPU finds its matrix once, and one pass applies it. */
#include <stdlib.h>

#include "gpu_state.h"

enum { CYCLES = 2, SMOOTHING_SWEEPS = 2, MOST_COARSEST_CELLS = 512 };

static const BlockLevel *plan_of(const Gpu *gpu, int level) {
    return &gpu->volume->flow->solver.levels[level];
}

static int texels_across(const Block *block) {
    return (block->size[0] + TEXEL_FLOATS - 1) / TEXEL_FLOATS;
}

/* A row for each cell: the solution that a cycle gives for a source of 1 there. */
static void write_responses(Gpu *gpu) {
    BlockSolver *solver = &gpu->volume->flow->solver;
    const BlockLevel *level = &solver->levels[gpu->coarsest];
    const Block *block = &level->block;
    int width = texels_across(block) * TEXEL_FLOATS, rows = block->size[1] * block->size[2];
    int cells = width * rows;
    float *responses = calloc((size_t)cells * (size_t)cells, sizeof *responses);
    if (!responses) {
        passes_fail(&gpu->passes, "there is not enough memory");
        return;
    }
    for (int cell = 0; cell < cells; cell++) {
        int x = cell % width, row = cell / width;
        if (x >= block->size[0]) continue;
        block_clear(block, level->source);
        block_clear(block, level->solution);
        level->source[block_row(block, row % block->size[1], row / block->size[1]) + x] = 1;
        block_cycle(solver, gpu->coarsest);
        for (int i = 0; i < rows; i++)
            memcpy(responses + cell * cells + i * width,
                   level->solution + block_row(block, i % block->size[1], i / block->size[1]),
                   (size_t)block->size[0] * sizeof *responses);
    }
    target_shape(&gpu->passes, &gpu->responses, GL_RGBA32F, 1, cells / TEXEL_FLOATS, cells);
    target_write(&gpu->passes, &gpu->responses, 0, responses);
    free(responses);
}

void gpu_solver_open(Gpu *gpu) {
    for (gpu->coarsest = 0;; gpu->coarsest++) {
        const Block *block = &plan_of(gpu, gpu->coarsest)->block;
        GpuLevel *level = &gpu->levels[gpu->coarsest];
        Target *targets[] = {&level->source, &level->solution, &level->spare};
        for (size_t i = 0; i < sizeof targets / sizeof *targets; i++)
            atlas_shape(gpu, targets[i], GL_RGBA32F, 1, texels_across(block), block->size[1],
                        block->size[2]);
        if (block->size[0] * block->size[1] * block->size[2] <= MOST_COARSEST_CELLS) break;
    }
    write_responses(gpu);
}

/* A pass that writes a level's `spare`. */
static Passes *pass_on(Gpu *gpu, const Program *program, int index) {
    const GpuLevel *level = &gpu->levels[index];
    Passes *passes = gpu_pass(gpu, program, &level->spare);
    pass_set(passes, "cells", plan_of(gpu, index)->block.size);
    pass_set(passes, "weights", plan_of(gpu, index)->weight);
    pass_set(passes, "source", level->source.planes);
    pass_set(passes, "solution", level->solution.planes);
    return passes;
}

static void cover_and_keep(Gpu *gpu, int index) {
    pass_cover(&gpu->passes);
    targets_trade(&gpu->levels[index].solution, &gpu->levels[index].spare);
}

static void sweep(Gpu *gpu, int index, SweepKind kind) {
    pass_int(pass_on(gpu, &gpu->programs.sweep, index), "kind", (int)kind);
    if (kind == SWEEP_RESIDUAL) pass_cover(&gpu->passes);
    else cover_and_keep(gpu, index);
}

static void smooth(Gpu *gpu, int index, bool from_zero) {
    if (from_zero) {
        pass_on(gpu, &gpu->programs.first_sweep, index);
        cover_and_keep(gpu, index);
    }
    for (int i = from_zero; i < SMOOTHING_SWEEPS; i++) {
        sweep(gpu, index, SWEEP_RED);
        sweep(gpu, index, SWEEP_BLACK);
    }
}

/* Going down, the residual becomes the source. Going up, the solution is added to the solution. */
static void transfer(Gpu *gpu, int from, int to) {
    GpuLevel *given = &gpu->levels[from], *level = &gpu->levels[to];
    bool refines = to < from;
    Passes *passes = pass_on(gpu, &gpu->programs.transfer, to);
    pass_set(passes, "given", refines ? given->solution.planes : given->spare.planes);
    pass_set(passes, "given_cells", plan_of(gpu, from)->block.size);
    pass_int(passes, "refines", refines);
    pass_cover(passes);
    targets_trade(refines ? &level->solution : &level->source, &level->spare);
}

static void cycle(Gpu *gpu, int index, bool from_zero) {
    if (index == gpu->coarsest) {
        pass_set(pass_on(gpu, &gpu->programs.coarsest, index), "responses", gpu->responses.planes);
        cover_and_keep(gpu, index);
        return;
    }
    smooth(gpu, index, from_zero);
    sweep(gpu, index, SWEEP_RESIDUAL);
    transfer(gpu, index, index + 1);
    cycle(gpu, index + 1, true);
    transfer(gpu, index + 1, index);
    smooth(gpu, index, false);
}

void gpu_solve(Gpu *gpu) {
    if (gpu->volume->solver == SOLVER_MULTIGRID) {
        for (int i = 0; i < CYCLES; i++) cycle(gpu, 0, i == 0);
        return;
    }
    target_clear(&gpu->passes, &gpu->levels[0].solution);
    for (int i = 0; i < JACOBI_SWEEPS; i++) sweep(gpu, 0, SWEEP_JACOBI);
}
