/* A push on the fields of the flow, as every kind of stirring makes. */
#include "flow.h"
#include "silt/sdk/solvers/grid_simd.h"

/* Gives the weight at these places: 1 on the segment, falling smoothly to 0 at the radius. */
WIDE_INLINE Floats weigh(const Push *push, const Floats place[AXES], Floats offset[AXES]) {
    Vector line = vector_from(push->from, push->to);
    float squared = vector_dot(line, line);
    Floats along = {0}, squares = {0};
    for (int i = 0; i < AXES; i++) along += (place[i] - push->from.on[i]) * line.on[i];
    along *= squared > SHORTEST_SQUARED ? 1 / squared : 0;
    along = floats_clamp(along, (Floats){0}, floats_splat(1));
    for (int i = 0; i < AXES; i++) {
        offset[i] = place[i] - push->from.on[i] - along * line.on[i];
        squares += offset[i] * offset[i];
    }
    Floats nearness = floats_max(1 - squares * (1 / (push->radius * push->radius)), (Floats){0});
    return nearness * nearness;
}

WIDE_INLINE Floats pushed(const Push *push, int axis, Floats value, const Floats place[AXES]) {
    Floats offset[AXES], weight = weigh(push, place, offset);
    if (axis == AT_CENTRES) return floats_min(value + weight * push->dye, floats_splat(MOST_DYE));
    Floats wanted = floats_splat(push->velocity.on[axis]);
    for (int i = 0; i < AXES; i++) wanted += offset[i] * push->turning[axis].on[i];
    return value + (wanted - value) * (weight * push->grip);
}

static void push_field(const SiltField *field, int axis, Push push) {
    int first[AXES], end[AXES];
    float shift[AXES];
    for (int i = 0; i < AXES; i++) {
        /* The walls' own faces are left out. */
        float wall = (float)(i == axis), last = (float)field->shape[AXES - 1 - i] - wall;
        first[i] = (int)clamped(fminf(push.from.on[i], push.to.on[i]) - push.radius, wall, last);
        end[i] = (int)clamped(fmaxf(push.from.on[i], push.to.on[i]) + push.radius + 1, wall, last);
        shift[i] = i == axis ? 0 : 0.5F;
    }
    for (int z = first[2]; z < end[2]; z++)
        for (int y = first[1]; y < end[1]; y++)
            for (int x = first[0]; x < end[0]; x += FLOAT_LANES) {
                float *at = field_row(field, y, z) + x;
                Floats place[AXES] = {floats_counting() + ((float)x + shift[0]),
                                      floats_splat((float)y + shift[1]),
                                      floats_splat((float)z + shift[2])};
                floats_store_first(at, pushed(&push, axis, floats_load(at), place), end[0] - x);
            }
}

void WIDE(flow_push)(const Volume *volume, const Push *push) {
    for (int i = 0; i < AXES && push->grip > 0; i++) push_field(volume->faces[i], i, *push);
    if (has_dye(volume) && push->dye > 0) push_field(volume->dye, AT_CENTRES, *push);
}
