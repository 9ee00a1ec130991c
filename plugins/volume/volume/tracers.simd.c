/* Moves tracers with the flow. */
#include "tracers_simd.h"

typedef float Node __attribute__((vector_size(NODE_FLOATS * sizeof(float))));
typedef float NodePair __attribute__((vector_size(2 * sizeof(Node)), aligned(sizeof(float))));

/* Where each tracer reads the nodes, and what it finds. */
typedef struct Samples {
    _Alignas(64) float share[AXES][BATCH];
    int32_t node[BATCH];
    Node found[BATCH];
    float velocity[AXES][BATCH];
} Samples;

static float *motion_row(const Volume *volume, int row, int first) {
    return (float *)volume->motion->data + (ptrdiff_t)row * volume->born + first;
}

void WIDE(batch_read)(const Volume *volume, int index, Batch *batch) {
    int first = index * BATCH, count = volume->born - first;
    if (count < BATCH) memset(batch, 0, sizeof *batch);
    else count = BATCH;
    batch->first = first;
    batch->count = count;
    const float *restrict places = (const float *)volume->places->data + first * AXES;
    for (int i = 0; i < count; i++)
        for (int axis = 0; axis < AXES; axis++) batch->at[axis][i] = places[i * AXES + axis];
    for (int row = 0; row < MOTION_ROWS; row++)
        memcpy(batch->motion[row], motion_row(volume, row, first), (size_t)count * sizeof(float));
}

void WIDE(batch_write)(const Volume *volume, const Batch *batch) {
    float *restrict places = (float *)volume->places->data + batch->first * AXES;
    for (int i = 0; i < batch->count; i++)
        for (int axis = 0; axis < AXES; axis++) places[i * AXES + axis] = batch->at[axis][i];
    for (int row = 0; row < MOTION_ROWS; row++)
        memcpy(motion_row(volume, row, batch->first), batch->motion[row],
               (size_t)batch->count * sizeof(float));
}

/* The flow is read half way along the move, as the last velocity foretells it. That is of second
 * order for the price of one reading, so tracers do not spiral out of eddies. */
static void locate(const Volume *volume, const Batch *batch, float frames, Samples *samples) {
    Vector size = box_size(volume);
    for (int i = 0; i < BATCH; i += FLOAT_LANES) {
        Floats node = {0};
        for (int axis = AXES - 1; axis >= 0; axis--) {
            Floats place = floats_load(batch->at[axis] + i) +
                           floats_load(batch->motion[axis] + i) * (frames / 2);
            place = floats_clamp(place, (Floats){0}, floats_splat(size.on[axis]));
            Floats cell = floats_min(floats_whole(place), floats_splat(size.on[axis] - 1));
            floats_store(samples->share[axis] + i, place - cell);
            node = node * (size.on[axis] + 1) + cell;
        }
        Ints offsets = __builtin_convertvector(node, Ints) * NODE_FLOATS;
        memcpy(samples->node + i, &offsets, sizeof offsets);
    }
}

static void interpolate(const Flow *flow, Samples *samples) {
    enum { AHEAD = 16 };
    const float *nodes = flow->nodes;
    ptrdiff_t row = (flow->block.size[0] + 1) * NODE_FLOATS,
              slice = row * (flow->block.size[1] + 1);
    const ptrdiff_t edges[4] = {0, row, slice, slice + row};
    for (int i = 0; i < BATCH; i++) {
        NodePair edge[4];
        for (int e = 0; e < 4; e++) {
            __builtin_prefetch(nodes + samples->node[(i + AHEAD) % BATCH] + edges[e]);
            edge[e] = *(const NodePair *)(nodes + samples->node[i] + edges[e]);
        }
        NodePair upper = edge[0] + (edge[2] - edge[0]) * samples->share[2][i];
        NodePair lower = edge[1] + (edge[3] - edge[1]) * samples->share[2][i];
        NodePair ends = upper + (lower - upper) * samples->share[1][i];
        Node left = {ends[0], ends[1], ends[2], ends[3]},
             right = {ends[4], ends[5], ends[6], ends[7]};
        samples->found[i] = left + (right - left) * samples->share[0][i];
    }
    const float *found = (const float *)samples->found;
    for (int i = 0; i < BATCH; i++)
        for (int axis = 0; axis < AXES; axis++)
            samples->velocity[axis][i] = found[i * NODE_FLOATS + axis];
}

/* A sine's likeness in two parabolas, for turns that are not below 0. */
WIDE_INLINE Floats sway(Floats turns) {
    Floats part = turns - floats_whole(turns) - 0.5F;
    return part * (0.5F - floats_abs(part)) * 16;
}

WIDE_INLINE void add_whirl(const Whirl *whirl, const Floats at[AXES], Floats velocity[AXES]) {
    Floats offset[AXES], squares = {0};
    for (int axis = 0; axis < AXES; axis++) {
        offset[axis] = at[axis] - whirl->centre.on[axis];
        squares += offset[axis] * offset[axis];
    }
    Floats nearness = floats_share(1 - squares / (whirl->radius * whirl->radius));
    for (int axis = 0; axis < AXES; axis++)
        velocity[axis] -= offset[axis] * (nearness * nearness * whirl->pull);
}

void WIDE(batch_move)(const Volume *volume, Batch *batch, float frames) {
    const Mode mode = volume->mode;
    const Vector size = box_size(volume);
    Samples samples;
    locate(volume, batch, frames, &samples);
    interpolate(volume->flow, &samples);
    for (int i = 0; i < BATCH; i += FLOAT_LANES) {
        Traits traits = traits_of(batch->first + i);
        Floats life = mode.shortest_life +
                      (mode.longest_life - mode.shortest_life) * trait(traits, TRAIT_LIFE);
        Floats age = floats_share(floats_load(batch->motion[MOTION_AGE] + i));
        Floats swung = age * life * (SLOWEST_SWAY + SWAY_SPREAD * trait(traits, TRAIT_PACE));
        Floats at[AXES], velocity[AXES], squares = {0};
        for (int axis = 0; axis < AXES; axis++) {
            Floats phase = trait(traits, TRAIT_PHASE) * (float)(1 + 2 * axis);
            at[axis] = floats_clamp(floats_load(batch->at[axis] + i), (Floats){0},
                                    floats_splat(size.on[axis]));
            velocity[axis] = floats_load(samples.velocity[axis] + i) +
                             sway(swung + phase) * mode.wobble -
                             (at[axis] - size.on[axis] / 2) * mode.pull[axis];
        }
        velocity[1] -= mode.rise;
        for (const Whirl *whirl = volume->stirring.whirls; whirl < volume->stirring.whirls + WHIRLS;
             whirl++)
            if (whirl->pull > 0) add_whirl(whirl, at, velocity);
        for (int axis = 0; axis < AXES; axis++) squares += velocity[axis] * velocity[axis];
        Floats kept =
            mode.speed_limit / floats_max(floats_sqrt(squares), floats_splat(mode.speed_limit));
        for (int axis = 0; axis < AXES; axis++) {
            floats_store(batch->motion[axis] + i, velocity[axis] * kept);
            floats_store(batch->at[axis] + i,
                         floats_clamp(at[axis] + velocity[axis] * kept * frames, (Floats){0},
                                      floats_splat(size.on[axis])));
        }
        floats_store(batch->motion[MOTION_AGE] + i, age + frames / life);
    }
}
