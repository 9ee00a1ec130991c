/* What the volume keeps on a GPU, and the passes that the gpu_ files offer one another.
 *
 * A grid lies in an atlas of its slices, so that one draw covers it. The flow's has a cell more
 * than the box along each axis, for the far walls' faces. The solver's have four cells to a texel.
 */
#ifndef VOLUME_GPU_STATE_H
#define VOLUME_GPU_STATE_H

#include "passes.h"

/* clang-format off */
#define EACH_COVERING_SHADER(X) \
    X(push) X(predict) X(noise) X(force) X(diverge) X(first_sweep) X(sweep) X(transfer) \
    X(coarsest) X(project) X(nodes) X(gather) X(measure) X(tracers) \
    X(trails) X(patches) X(blur) X(glow) X(develop)
/* clang-format on */

typedef struct Programs {
/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define PROGRAM_MEMBER(name) Program name;
    EACH_COVERING_SHADER(PROGRAM_MEMBER)
#undef PROGRAM_MEMBER
    Program capsules;
} Programs;

/* The planes of a target of tracers: each one's place and age; and its velocity, and 1 if it came
 * from a stirrer or a coal. */
enum { PLACES, MOTIONS, TRACER_PLANES };

typedef struct GpuLevel {
    Target source, solution, spare;
} GpuLevel;

struct Gpu {
    const Volume *volume;
    SiltService service;
    SiltGl *context;
    Passes passes;
    Programs programs;

    bool holds_state, is_measured;
    GpuMeasures measures;
    float *staging; /* the state on its way up or down, as the textures have it */
    size_t staging_floats;
    Push pushes[PUSHES_A_PASS]; /* that have yet to be made */
    int push_count;

    Target flow, predicted, forced; /* a plane for each axis, and the dye */
    Target nodes;                   /* also where the flow is gathered, to be read back */
    Target waves, amplitudes, wave_sums[2];
    GpuLevel levels[BLOCK_MOST_LEVELS];
    int coarsest;
    Target responses, row_sums;
    Target tracers, moved, traced;
    Target exposure, light, patches[3], glow, pixels;
};

/* For a grid with this many texels along each axis. */
static inline void atlas_shape(Gpu *gpu, Target *target, GLenum format, int count, int across,
                               int down, int away) {
    target_shape(&gpu->passes, target, format, count, across * ATLAS_COLUMNS,
                 down * ((away + ATLAS_COLUMNS - 1) / ATLAS_COLUMNS));
}

/* Also tells the program the box's `size` and `side`. */
static inline Passes *gpu_pass(Gpu *gpu, const Program *program, const Target *target) {
    pass_begin(&gpu->passes, program, target);
    pass_set(&gpu->passes, "size", gpu->volume->flow->block.size);
    pass_float(&gpu->passes, "side", gpu->volume->side);
    return &gpu->passes;
}

/* ---- gpu_fields.c ---- */

void gpu_fields_upload(Gpu *gpu);
/* Reads the state into `staging`. Only once that is known to be good may it be put in the fields.
 */
void gpu_fields_read(Gpu *gpu);
void gpu_fields_put(const Gpu *gpu);

/* ---- gpu_flow.c ---- */

void gpu_flow_open(Gpu *gpu);
/* Makes the pushes that are waiting. */
void gpu_flow_push(Gpu *gpu);
/* `coals` is NULL if the mode has no bed. */
void gpu_flow_step(Gpu *gpu, const Coal *coals);
void gpu_flow_find_nodes(Gpu *gpu);
/* Puts the four planes into `nodes`, since only a texture of four channels is sure to be read. */
void gpu_flow_gather(Gpu *gpu);
void gpu_flow_measure(Gpu *gpu);

/* ---- gpu_solve.c ---- */

void gpu_solver_open(Gpu *gpu);
/* From levels[0].source to levels[0].solution. */
void gpu_solve(Gpu *gpu);

/* ---- gpu_tracers.c ---- */

void gpu_tracers_shape(Gpu *gpu, Target *target);
void gpu_tracers_step(Gpu *gpu, uint64_t key, const Coal *coals);
/* Follows them back through the nodes for some frames. */
void gpu_tracers_trace(Gpu *gpu, const Target *from, const Target *to, int frames);

/* ---- gpu_picture.c ---- */

void gpu_picture_open(Gpu *gpu);
void gpu_picture_render(Gpu *gpu, const Shot *shot, const SiltFrame *frame);

#endif
