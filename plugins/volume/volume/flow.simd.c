/* The passes over the grid that make a frame of the flow. */
#include "flow.h"

#include "silt/sdk/solvers/grid_simd.h"

/* The lanes that are neither beyond the row's end nor faces of a wall. */
WIDE_INLINE Ints open_lanes(const Block *block, int axis, int x, int y, int z) {
    if ((axis == 1 && y == 0) || (axis == 2 && z == 0)) return (Ints){0};
    return lanes_below(block->size[0] - x) & ~lanes_below(axis == 0 ? 1 - x : 0);
}

/* Users and saves can put anything in a field. */
static void take_slice(const Block *block, const SiltField *field, int axis, int z, float *plane) {
    for (int y = 0; y < block->size[1]; y++) {
        const float *row = field_row(field, y, z);
        for (int x = 0; x < block->size[0]; x += FLOAT_LANES) {
            Floats value = floats_load(row + x);
            Ints kept = open_lanes(block, axis, x, y, z) & (floats_abs(value) > FAINTEST);
            floats_store(plane + block_row(block, y, z) + x,
                         floats_where(kept, floats_within(value, WILDEST)));
        }
    }
}

void WIDE(flow_take)(const void *work, int z) {
    const Volume *volume = work;
    const Flow *flow = volume->flow;
    const Block block = flow->block;
    for (int i = 0; i < AXES; i++) take_slice(&block, volume->faces[i], i, z, flow->now[i]);
    if (has_dye(volume)) take_slice(&block, volume->dye, AT_CENTRES, z, flow->dye);
}

/* ---- Forces ---- */

WIDE_INLINE const float *wave_along(const Noise *noise, int component, int axis, int wave) {
    return axis == component ? noise->sines[axis][wave] : noise->cosines[axis][wave];
}

/* Sums waves along one axis at one place, and leaves an amplitude for each wave along x. */
WIDE_INLINE void sum_waves(const Noise *noise, int component, int axis, int place,
                           const float *amplitudes, ptrdiff_t apart, float *sums) {
    for (int x = 0; x < WAVES; x += FLOAT_LANES) {
        Floats sum = {0};
        for (int wave = 0; wave < WAVES; wave++)
            sum += floats_load(amplitudes + wave * apart + x) *
                   wave_along(noise, component, axis, wave)[place];
        floats_store(sums + x, sum);
    }
}

WIDE_INLINE Floats noise_at(const Noise *noise, int component, const float *amplitudes, int x) {
    Floats sum = {0};
    for (int wave = 0; wave < WAVES; wave++)
        sum += floats_load(wave_along(noise, component, 0, wave) + x) * amplitudes[wave];
    return sum;
}

/* A push round the upright axis, which is 1 at the edge of its core. */
WIDE_INLINE void add_swirl(const Volume *volume, int x, int y, int z, Floats *velocity) {
    Vector middle = box_middle(volume);
    float scale = 1 / (SWIRL_CORE * volume->side);
    Floats across = (floats_counting() + ((float)x + 0.5F - middle.on[0])) * scale;
    float below = ((float)y + 0.5F - middle.on[1]) * scale;
    float away = ((float)z + 0.5F - middle.on[2]) * scale;
    Floats push = 2 * volume->mode.swirl / (across * across + (1 + away * away + below * below));
    velocity[0] -= push * away;
    velocity[2] += push * across;
}

void WIDE(flow_force)(const void *work, int z) {
    const Volume *volume = work;
    const Flow *flow = volume->flow;
    const Block block = flow->block;
    const Mode mode = volume->mode;
    float slice[AXES][WAVES][BLOCK_LINE], row[AXES][BLOCK_LINE];
    for (int i = 0; i < AXES; i++)
        for (int wave = 0; wave < WAVES; wave++)
            sum_waves(&flow->noise, i, 2, z, flow->noise.amplitudes[i][0][wave], WAVES * BLOCK_LINE,
                      slice[i][wave]);
    for (int y = 0; y < block.size[1]; y++) {
        for (int i = 0; i < AXES; i++)
            sum_waves(&flow->noise, i, 1, y, slice[i][0], BLOCK_LINE, row[i]);
        for (int x = 0; x < block.size[0]; x += FLOAT_LANES) {
            ptrdiff_t at = block_row(&block, y, z) + x;
            Floats velocity[AXES], squares = {0};
            for (int i = 0; i < AXES; i++)
                velocity[i] = floats_load(flow->next[i] + at) * (1 - mode.drag) +
                              noise_at(&flow->noise, i, row[i], x) * mode.noise;
            if (mode.swirl != 0) add_swirl(volume, x, y, z, velocity);
            if (mode.buoyancy != 0)
                velocity[1] -= floats_between(flow->next_dye + at, -block.step[1]) * mode.buoyancy;
            for (int i = 0; i < AXES; i++) squares += velocity[i] * velocity[i];
            Floats speed = floats_max(floats_sqrt(squares), floats_splat(mode.speed_limit));
            for (int i = 0; i < AXES; i++)
                floats_store(flow->next[i] + at,
                             floats_where(open_lanes(&block, i, x, y, z),
                                          velocity[i] * (mode.speed_limit / speed)));
        }
    }
}

/* ---- Projection ---- */

void WIDE(flow_diverge)(const void *work, int z) {
    const Flow *flow = ((const Volume *)work)->flow;
    const Block block = flow->block;
    float *source = flow->solver.levels[0].source;
    for (int y = 0; y < block.size[1]; y++)
        for (int x = 0; x < block.size[0]; x += FLOAT_LANES) {
            ptrdiff_t at = block_row(&block, y, z) + x;
            Floats inflow = {0};
            for (int i = 0; i < AXES; i++)
                inflow += floats_load(flow->next[i] + at) -
                          floats_load(flow->next[i] + at + block.step[i]);
            floats_store(source + at, floats_where(lanes_below(block.size[0] - x), inflow));
        }
}

void WIDE(flow_project)(const void *work, int z) {
    const Flow *flow = ((const Volume *)work)->flow;
    const Block block = flow->block;
    const float *pressure = flow->solver.levels[0].solution;
    for (int y = 0; y < block.size[1]; y++)
        for (int x = 0; x < block.size[0]; x += FLOAT_LANES) {
            ptrdiff_t at = block_row(&block, y, z) + x;
            for (int i = 0; i < AXES; i++) {
                Floats rise =
                    floats_load(pressure + at) - floats_load(pressure + at - block.step[i]);
                floats_store(flow->next[i] + at,
                             floats_where(open_lanes(&block, i, x, y, z),
                                          floats_load(flow->next[i] + at) - rise));
            }
        }
}

/* ---- What others read ---- */

/* The zeros round a plane become the far walls' faces. */
void WIDE(flow_give)(const void *work, int z) {
    const Volume *volume = work;
    const Flow *flow = volume->flow;
    for (int i = 0; i < AXES; i++) {
        const SiltField *field = volume->faces[i];
        for (int y = 0; z < field->shape[0] && y < field->shape[1]; y++)
            memcpy(field_row(field, y, z), flow->now[i] + block_row(&flow->block, y, z),
                   (size_t)field->shape[2] * sizeof(float));
    }
    const int width = flow->block.size[0];
    for (int y = 0; has_dye(volume) && z < flow->block.size[2] && y < flow->block.size[1]; y++) {
        const float *from = flow->next_dye + block_row(&flow->block, y, z);
        float *to = field_row(volume->dye, y, z);
        for (int x = 0; x < width; x++) to[x] = from[x] * DYE_KEPT_A_FRAME;
    }
}

WIDE_INLINE Floats sum_round_corner(const float *face, ptrdiff_t first, ptrdiff_t second) {
    return floats_load(face) + floats_load(face - first) +
           (floats_load(face - second) + floats_load(face - second - first));
}

/* A corner takes the mean of the four faces that touch it. By a wall, those beyond it are zero and
 * do not count, so the flow slides along the wall. Each component is also smoothed along its own
 * axis: all three have then been through the same filter, so what tracers read between the corners
 * has no net divergence in any cell either, and they do not bunch. */
void WIDE(flow_nodes)(const void *work, int z) {
    const Flow *flow = ((const Volume *)work)->flow;
    const Block block = flow->block;
    for (int y = 0; y <= block.size[1]; y++) {
        float means[AXES][BLOCK_MOST_ROW];
        const bool on_wall[AXES] = {false, y % block.size[1] == 0, z % block.size[2] == 0};
        for (int x = 0; x <= block.size[0]; x += FLOAT_LANES) {
            Ints at_end = lanes_below(1 - x) | ~lanes_below(block.size[0] - x);
            Floats share[AXES] = {floats_select(at_end, floats_splat(1), floats_splat(0.5F)),
                                  floats_splat(on_wall[1] ? 1 : 0.5F),
                                  floats_splat(on_wall[2] ? 1 : 0.5F)};
            for (int i = 0; i < AXES; i++) {
                int first = (i + 1) % AXES, second = (i + 2) % AXES;
                const float *face = flow->now[i] + block_row(&block, y, z) + x;
                Floats sum = {0};
                for (int k = -1; k <= 1 && !on_wall[i]; k++)
                    sum += sum_round_corner(face + k * block.step[i], block.step[first],
                                            block.step[second]) *
                           (k ? 0.25F : 0.5F);
                floats_store(means[i] + x,
                             floats_where(share[i] < 1, sum * share[first] * share[second]));
            }
        }
        float *row =
            flow->nodes + (z * (block.size[1] + 1) + y) * (block.size[0] + 1) * NODE_FLOATS;
        for (int x = 0; x <= block.size[0]; x++)
            for (int i = 0; i < NODE_FLOATS; i++)
                row[x * NODE_FLOATS + i] = i < AXES ? means[i][x] : 0;
    }
}
