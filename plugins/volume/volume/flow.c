/* One frame of the flow: it carries itself, is pushed, and is made free of divergence. */
#include "flow.h"

enum { PLANES = 2 * AXES + 2 + BLOCK_SCRATCH_PLANES };
static const double DIVERGENCE_LEFT = 0.01;

#define SHARE(volume, pass, count)                                                                 \
    block_share(&(volume)->flow->block, count, WIDE_PICK((volume)->host->world->simd, pass), volume)

bool flow_open(Volume *volume) {
    const SiltHost *host = volume->host;
    const SiltState *world = host->world;
    Block block = block_laid_out((Block){host, {world->width, world->height, world->depth}, {0}});
    size_t nodes = (size_t)((world->width + 1) * (world->height + 1) * (world->depth + 1));
    size_t floats = PLANES * block_plane_floats(&block) + block_solver_floats(&block);
    Flow *flow = host->allocate(host, sizeof *flow);
    if (!flow || !stock_reserve(host, &flow->workspace, floats + nodes * NODE_FLOATS)) return false;
    flow->block = block;
    for (int i = 0; i < AXES; i++) {
        flow->now[i] = block_take_plane(&block, &flow->workspace);
        flow->next[i] = block_take_plane(&block, &flow->workspace);
    }
    flow->dye = block_take_plane(&block, &flow->workspace);
    flow->next_dye = block_take_plane(&block, &flow->workspace);
    for (int i = 0; i < BLOCK_SCRATCH_PLANES; i++)
        flow->scratch[i] = block_take_plane(&block, &flow->workspace);
    block_solver_lay_out(&flow->solver, &block, flow->scratch, &flow->workspace);
    flow->nodes = flow->workspace.next;
    noise_lay_out(&flow->noise, &block);
    volume->flow = flow;
    return true;
}

bool flow_shape_fields(const Volume *volume) {
    const int *size = volume->flow->block.size;
    for (int axis = 0; axis <= AT_CENTRES; axis++) {
        const SiltField *field = axis == AT_CENTRES ? volume->dye : volume->faces[axis];
        int shape[AXES] = {size[2] + (axis == 2), size[1] + (axis == 1), size[0] + (axis == 0)};
        if ((field->rank != AXES || memcmp(field->shape, shape, sizeof shape) != 0) &&
            !volume->host->shape_field(volume->host, field, AXES, shape))
            return false;
    }
    return true;
}

static void carry(const Volume *volume) {
    const Flow *flow = volume->flow;
    BlockAdvection advection = {&flow->block, volume->advection, flow->now,
                                .scratch = flow->scratch};
    for (advection.faces = 0; advection.faces < AXES; advection.faces++) {
        advection.from = flow->now[advection.faces];
        advection.to = flow->next[advection.faces];
        block_advect(&advection);
    }
    if (has_dye(volume))
        block_advect(&(BlockAdvection){&flow->block, ADVECT_SEMI_LAGRANGIAN, flow->now, AT_CENTRES,
                                       flow->dye, flow->next_dye, flow->scratch});
}

/* Gives the share of the divergence that is left. */
static double project(const Volume *volume) {
    BlockSolver *solver = &volume->flow->solver;
    int depth = volume->flow->block.size[2];
    if (volume->solver == SOLVER_NONE) return 1;
    SHARE(volume, flow_diverge, depth);
    double left = volume->solver == SOLVER_JACOBI
                      ? block_jacobi(solver, JACOBI_SWEEPS, NO_DIVERGENCE)
                      : block_multigrid(solver, DIVERGENCE_LEFT, NO_DIVERGENCE);
    SHARE(volume, flow_project, depth);
    return left;
}

void flow_drift(const Volume *volume) {
    noise_drift(&volume->flow->noise, &volume->flow->block, silt_mix(volume->host->world->seed + 1),
                (double)volume->frame / FRAMES_A_SECOND);
}

void volume_flow_step(Volume *volume) {
    Flow *flow = volume->flow;
    int depth = flow->block.size[2];
    flow_drift(volume);
    SHARE(volume, flow_take, depth);
    carry(volume);
    SHARE(volume, flow_force, depth);
    volume->stirring.divergence = (float)project(volume);
    for (int i = 0; i < AXES; i++) trade_planes(&flow->now[i], &flow->next[i]);
    SHARE(volume, flow_give, depth + 1);
    SHARE(volume, flow_nodes, depth + 1);
}

void flow_find_nodes(const Volume *volume) {
    SHARE(volume, flow_take, volume->flow->block.size[2]);
    SHARE(volume, flow_nodes, volume->flow->block.size[2] + 1);
}

double flow_mean_speed(const Volume *volume) {
    const int *size = volume->flow->block.size;
    double sum = 0;
    for (int z = 0; z < size[2]; z++)
        for (int y = 0; y < size[1]; y++) {
            const float *u = field_row(volume->faces[0], y, z);
            const float *above = field_row(volume->faces[1], y, z), *below = above + size[0];
            const float *near = field_row(volume->faces[2], y, z), *far = near + size[0] * size[1];
            float speeds[BLOCK_MOST_SIDE];
            for (int x = 0; x < size[0]; x++)
                speeds[x] = vector_length(
                    (Vector){{u[x] + u[x + 1], above[x] + below[x], near[x] + far[x]}});
            for (int x = 0; x < size[0]; x++) sum += speeds[x] / 2;
        }
    return sum / (size[0] * size[1] * size[2]);
}
