/* The passes that make a frame of the flow on a GPU, as flow.c does on the CPU. */
#include "flow.h"
#include "gpu_state.h"

static const char *const FLOW_PLANES[] = {"flow_u", "flow_v", "flow_w", "flow_dye"};

static Passes *pass_over(Gpu *gpu, const Program *program, const Target *from, const Target *to) {
    Passes *passes = gpu_pass(gpu, program, to);
    for (int i = 0; i <= AT_CENTRES; i++) pass_set(passes, FLOW_PLANES[i], &from->planes[i]);
    return passes;
}

/* ---- Curl noise ---- */

/* A row for each cell along each axis in turn: its sines, and then its cosines. */
static void write_waves(Gpu *gpu) {
    const Noise *noise = &gpu->volume->flow->noise;
    float rows[AXES][BLOCK_MOST_SIDE][2][WAVES];
    for (int axis = 0; axis < AXES; axis++)
        for (int cell = 0; cell < BLOCK_MOST_SIDE; cell++)
            for (int wave = 0; wave < WAVES; wave++) {
                rows[axis][cell][0][wave] = noise->sines[axis][wave][cell];
                rows[axis][cell][1][wave] = noise->cosines[axis][wave][cell];
            }
    target_shape(&gpu->passes, &gpu->waves, GL_RGBA32F, 1, 2 * WAVES / TEXEL_FLOATS,
                 AXES * BLOCK_MOST_SIDE);
    target_write(&gpu->passes, &gpu->waves, 0, rows[0][0][0]);
}

/* Sums the waves along z and then y, which leaves each row of cells an amplitude for each along x.
 */
static void sum_waves(Gpu *gpu) {
    const Noise *noise = &gpu->volume->flow->noise;
    float amplitudes[WAVES][WAVES][AXES][WAVES];
    flow_drift(gpu->volume);
    for (int z = 0; z < WAVES; z++)
        for (int y = 0; y < WAVES; y++)
            for (int i = 0; i < AXES; i++)
                memcpy(amplitudes[z][y][i], noise->amplitudes[i][z][y], sizeof amplitudes[z][y][i]);
    target_write(&gpu->passes, &gpu->amplitudes, 0, amplitudes[0][0][0]);
    for (int i = 0; i < 2; i++) {
        Passes *passes = gpu_pass(gpu, &gpu->programs.noise, &gpu->wave_sums[i]);
        pass_set(passes, "amplitudes", i ? gpu->wave_sums[0].planes : gpu->amplitudes.planes);
        pass_set(passes, "waves", gpu->waves.planes);
        pass_int(passes, "axis", 2 - i);
        pass_cover(passes);
    }
}

void gpu_flow_open(Gpu *gpu) {
    Passes *passes = &gpu->passes;
    const int *size = gpu->volume->flow->block.size;
    Target *flows[] = {&gpu->flow, &gpu->predicted, &gpu->forced};
    for (size_t i = 0; i < sizeof flows / sizeof *flows; i++)
        atlas_shape(gpu, flows[i], GL_R32F, AXES + 1, size[0] + 1, size[1] + 1, size[2] + 1);
    atlas_shape(gpu, &gpu->nodes, GL_RGBA32F, 1, size[0] + 1, size[1] + 1, size[2] + 1);
    target_shape(passes, &gpu->amplitudes, GL_RGBA32F, 1, WAVE_TEXELS * WAVES, WAVES);
    target_shape(passes, &gpu->wave_sums[0], GL_RGBA32F, 1, WAVE_TEXELS * WAVES, size[2]);
    target_shape(passes, &gpu->wave_sums[1], GL_RGBA32F, 1, WAVE_TEXELS * size[1], size[2]);
    target_shape(passes, &gpu->row_sums, GL_RGBA32F, 1, size[1], size[2]);
    write_waves(gpu);
}

/* ---- Pushes ---- */

void gpu_flow_push(Gpu *gpu) {
    if (!gpu->push_count) return;
    Vector vectors[PUSHES_A_PASS][3 + AXES] = {0}, amounts[PUSHES_A_PASS] = {0};
    for (int i = 0; i < gpu->push_count; i++) {
        const Push *push = &gpu->pushes[i];
        const Vector own[] = {push->from,       push->to,         push->velocity,
                              push->turning[0], push->turning[1], push->turning[2]};
        memcpy(vectors[i], own, sizeof own);
        amounts[i] = (Vector){{push->radius, push->grip, has_dye(gpu->volume) ? push->dye : 0}};
    }
    Passes *passes = pass_over(gpu, &gpu->programs.push, &gpu->flow, &gpu->forced);
    pass_int(passes, "count", gpu->push_count);
    pass_set(passes, "vectors", vectors);
    pass_set(passes, "amounts", amounts);
    pass_cover(passes);
    targets_trade(&gpu->flow, &gpu->forced);
    gpu->push_count = 0;
}

/* ---- A frame ---- */

static void carry_and_force(Gpu *gpu) {
    static const char *const PREDICTED[] = {"predicted_u", "predicted_v", "predicted_w",
                                            "predicted_dye"};
    const Volume *volume = gpu->volume;
    const Mode *mode = &volume->mode;
    Passes *passes = pass_over(gpu, &gpu->programs.predict, &gpu->flow, &gpu->predicted);
    pass_int(passes, "has_dye", has_dye(volume));
    pass_cover(passes);

    pass_over(gpu, &gpu->programs.force, &gpu->flow, &gpu->forced);
    for (int i = 0; i <= AT_CENTRES; i++) pass_set(passes, PREDICTED[i], &gpu->predicted.planes[i]);
    pass_set(passes, "waves", gpu->waves.planes);
    pass_set(passes, "amplitudes", gpu->wave_sums[1].planes);
    pass_int(passes, "corrects", volume->advection == ADVECT_MACCORMACK);
    pass_float(passes, "drag", mode->drag);
    pass_float(passes, "noise", mode->noise);
    pass_float(passes, "swirl", mode->swirl);
    pass_float(passes, "buoyancy", mode->buoyancy);
    pass_float(passes, "speed_limit", mode->speed_limit);
    pass_cover(passes);
}

static void project(Gpu *gpu, const Coal *coals) {
    const Volume *volume = gpu->volume;
    if (volume->solver != SOLVER_NONE) {
        pass_cover(pass_over(gpu, &gpu->programs.diverge, &gpu->forced, &gpu->levels[0].source));
        gpu_solve(gpu);
    }
    float bed[] = {BLOCK_MOST_SIDE, 0}, reach = COAL_WARMTH_RADIUS * volume->side;
    for (int i = 0; coals && i < COALS; i++) {
        bed[0] = fminf(bed[0], coals[i].at.on[1] - reach);
        bed[1] = fmaxf(bed[1], coals[i].at.on[1] + reach);
    }
    Passes *passes = pass_over(gpu, &gpu->programs.project, &gpu->forced, &gpu->flow);
    pass_set(passes, "pressure", gpu->levels[0].solution.planes);
    pass_int(passes, "projects", volume->solver != SOLVER_NONE);
    pass_int(passes, "has_dye", has_dye(volume));
    pass_set(passes, "bed", bed);
    if (coals) pass_set(passes, "coals", coals);
    pass_cover(passes);
}

void gpu_flow_step(Gpu *gpu, const Coal *coals) {
    sum_waves(gpu);
    carry_and_force(gpu);
    project(gpu, coals);
    gpu_flow_find_nodes(gpu);
}

/* ---- What others read ---- */

void gpu_flow_find_nodes(Gpu *gpu) {
    pass_cover(pass_over(gpu, &gpu->programs.nodes, &gpu->flow, &gpu->nodes));
}

void gpu_flow_gather(Gpu *gpu) {
    pass_cover(pass_over(gpu, &gpu->programs.gather, &gpu->flow, &gpu->nodes));
}

void gpu_flow_measure(Gpu *gpu) {
    enum { SPEEDS, GIVEN_SQUARES, LEFT_SQUARES };
    const int *size = gpu->volume->flow->block.size;
    Passes *passes = pass_over(gpu, &gpu->programs.measure, &gpu->flow, &gpu->row_sums);
    pass_set(passes, "source", gpu->levels[0].source.planes);
    pass_set(passes, "solution", gpu->levels[0].solution.planes);
    pass_set(passes, "cells", size);
    pass_cover(passes);
    target_read(passes, &gpu->row_sums, 0, gpu->staging, 0);
    double sums[TEXEL_FLOATS] = {0}, cells = size[0] * size[1] * size[2];
    for (size_t i = 0; i < TEXEL_FLOATS * target_texels(&gpu->row_sums); i++)
        sums[i % TEXEL_FLOATS] += gpu->staging[i];
    bool negligible = sqrt(sums[GIVEN_SQUARES] / cells) <= NO_DIVERGENCE;
    gpu->measures.mean_speed = sums[SPEEDS] / cells;
    gpu->measures.divergence = gpu->volume->solver == SOLVER_NONE ? 1
                               : negligible                       ? 0
                                            : sqrt(sums[LEFT_SQUARES] / sums[GIVEN_SQUARES]);
}
