/* Small volumes for tests, and ways to measure their flow. */
#include "support/volume.h"

static const char *const FIELDS[] = {"flow_u", "flow_v", "flow_w", "flow_dye"};

SiltWorld *open_volume(const char *size, const char *keys, const char *params) {
    return open_yaml(STILL_MODE "  tried: {extends: still, %s}\n"
                                "scene:\n  view: volume\n  size: [%s]\n  params: {volume.mode: "
                                "tried, volume.tracers: %d, volume.idle_stirrer: false, %s}\n",
                     keys, size, TRACERS, params);
}

SiltWorld *open_still(const char *keys) {
    return open_volume("32, 32, 32", keys, "");
}

SiltWorld *open_small(const char *scene, int threads, SiltSimd simd) {
    /* Large enough to be shared among threads, and no multiple of any vector or batch. */
    static const char *const settings[] = {"volume.tracers=50001", "camera.width=203",
                                           "camera.height=117"};
    SiltWorld *world = try_open((SiltWorldDesc){.scene.path = scene,
                                                .width = 37,
                                                .height = 33,
                                                .depth = 35,
                                                .settings = settings,
                                                .setting_count = 3,
                                                .threads = threads,
                                                .simd = simd});
    assert_non_null(world);
    return world;
}

float *floats_of(SiltWorld *world, const char *field) {
    return silt_find_field(world, field)->data;
}

static float *element(const SiltField *field, int x, int y, int z) {
    return (float *)field->data + (z * field->shape[1] + y) * field->shape[2] + x;
}

float *face_at(SiltWorld *world, int axis, int x, int y, int z) {
    /* Finding a field by name for each face would take most of a test's time. */
    static size_t indices[4];
    const SiltField *field = silt_field_at(world, indices[axis]);
    for (size_t i = 0; !field || strcmp(field->desc->name, FIELDS[axis]) != 0; i++)
        field = silt_field_at(world, indices[axis] = i);
    return element(field, x, y, z);
}

double divergence_at(SiltWorld *world, int x, int y, int z) {
    double sum = 0;
    for (int axis = 0; axis < 3; axis++)
        sum += (double)*face_at(world, axis, x + (axis == 0), y + (axis == 1), z + (axis == 2)) -
               *face_at(world, axis, x, y, z);
    return sum;
}

double divergence_over(SiltWorld *world, int cube) {
    const SiltState *state = silt_state(world);
    int across = state->width / cube + 1, down = state->height / cube + 1;
    size_t count = across * down * (state->depth / cube + 1);
    double *sums = calloc(count, sizeof *sums), squares = 0;
    assert_non_null(sums);
    EACH_CELL (world, x, y, z)
        sums[(z / cube * down + y / cube) * across + x / cube] += divergence_at(world, x, y, z);
    for (size_t i = 0; i < count; i++) squares += sums[i] * sums[i];
    free(sums);
    return sqrt(squares / (state->width * state->height * state->depth) / pow(cube, 3));
}

double flow_energy(SiltWorld *world) {
    double sum = 0;
    for (int axis = 0; axis < 3; axis++) {
        const SiltField *field = silt_find_field(world, FIELDS[axis]);
        const float *faces = field->data;
        for (ptrdiff_t i = 0; i < field->stride * field->shape[0]; i++)
            sum += (double)faces[i] * faces[i] / 2;
    }
    return sum;
}
