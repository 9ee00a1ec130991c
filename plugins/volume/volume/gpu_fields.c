/* Copies the state between the fields and a GPU's textures. */
#include <stdlib.h>

#include "flow.h"
#include "gpu_state.h"

/* `staging` holds the flow, and then each plane of the tracers. */
static float *staged_tracers(const Gpu *gpu, int plane) {
    return gpu->staging + TEXEL_FLOATS * (target_texels(&gpu->flow) +
                                          (size_t)plane * target_texels(&gpu->tracers));
}

static bool reserve_staging(Gpu *gpu) {
    size_t floats =
        TEXEL_FLOATS * (target_texels(&gpu->flow) + TRACER_PLANES * target_texels(&gpu->tracers));
    if (floats != gpu->staging_floats) {
        free(gpu->staging);
        gpu->staging = calloc(floats, sizeof(float));
        gpu->staging_floats = floats;
    }
    if (!gpu->staging) passes_fail(&gpu->passes, "there is not enough memory");
    return gpu->staging;
}

static const SiltField *field_of(const Volume *volume, int plane) {
    return plane == AT_CENTRES ? volume->dye : volume->faces[plane];
}

/* The texel at which a row of the box starts. */
static ptrdiff_t atlas_row(const Gpu *gpu, int y, int z) {
    const int *size = gpu->volume->flow->block.size;
    return (ptrdiff_t)(z / ATLAS_COLUMNS * (size[1] + 1) + y) * gpu->flow.width +
           z % ATLAS_COLUMNS * (size[0] + 1);
}

/* ---- Up ----
 *
 * Users and saves can put anything in a field, and a shader need not know what is not a number. */

static float tamed(float value, float least, float most) {
    return fabsf(value) > least ? clamped(value, -most, most) : 0;
}

static void upload_plane(Gpu *gpu, int plane) {
    const int *size = gpu->volume->flow->block.size;
    memset(gpu->staging, 0, target_texels(&gpu->flow) * sizeof(float));
    for (int z = plane == 2; z < size[2]; z++)
        for (int y = plane == 1; y < size[1]; y++) {
            const float *from = field_row(field_of(gpu->volume, plane), y, z);
            float *to = gpu->staging + atlas_row(gpu, y, z);
            for (int x = plane == 0; x < size[0]; x++) to[x] = tamed(from[x], FAINTEST, WILDEST);
        }
    target_write(&gpu->passes, &gpu->flow, plane, gpu->staging);
}

static void upload_tracers(Gpu *gpu) {
    const Volume *volume = gpu->volume;
    const float *places = volume->places->data, *motion = volume->motion->data;
    float *to[] = {staged_tracers(gpu, PLACES), staged_tracers(gpu, MOTIONS)};
    const ptrdiff_t count = volume->born;
    for (ptrdiff_t i = 0; i < count; i++) {
        float *place = to[PLACES] + i * TEXEL_FLOATS, *moving = to[MOTIONS] + i * TEXEL_FLOATS;
        for (int axis = 0; axis < AXES; axis++) {
            place[axis] = clamped(places[i * AXES + axis], 0, BLOCK_MOST_SIDE);
            moving[axis] = tamed(motion[axis * count + i], 0, BLOCK_MOST_SIDE);
        }
        place[AXES] = clamped(motion[MOTION_AGE * count + i], 0, 1);
        moving[AXES] = clamped(motion[MOTION_SOURCED * count + i], 0, 1);
    }
    for (int plane = 0; plane < TRACER_PLANES; plane++)
        target_write(&gpu->passes, &gpu->tracers, plane, to[plane]);
}

void gpu_fields_upload(Gpu *gpu) {
    gpu_tracers_shape(gpu, &gpu->tracers);
    gpu_tracers_shape(gpu, &gpu->moved);
    if (!reserve_staging(gpu)) return;
    for (int plane = 0; plane <= AT_CENTRES; plane++) upload_plane(gpu, plane);
    upload_tracers(gpu);
    passes_check(&gpu->passes);
}

/* ---- Down ---- */

void gpu_fields_read(Gpu *gpu) {
    gpu_flow_gather(gpu);
    target_read(&gpu->passes, &gpu->nodes, 0, gpu->staging, 0);
    for (int plane = 0; plane < TRACER_PLANES; plane++)
        target_read(&gpu->passes, &gpu->tracers, plane, staged_tracers(gpu, plane), 0);
}

static void put_slice(const void *work, int z) {
    const Gpu *gpu = work;
    for (int plane = 0; plane < AXES + has_dye(gpu->volume); plane++) {
        const SiltField *field = field_of(gpu->volume, plane);
        for (int y = 0; z < field->shape[0] && y < field->shape[1]; y++) {
            const float *from = gpu->staging + atlas_row(gpu, y, z) * TEXEL_FLOATS + plane;
            float *to = field_row(field, y, z);
            for (int x = 0; x < field->shape[2]; x++) to[x] = from[x * TEXEL_FLOATS];
        }
    }
}

static void put_tracers(void *user, int run, int worker) {
    (void)worker;
    const Gpu *gpu = user;
    float *places = gpu->volume->places->data, *motion = gpu->volume->motion->data;
    const float *from[] = {staged_tracers(gpu, PLACES), staged_tracers(gpu, MOTIONS)};
    const ptrdiff_t count = gpu->volume->born;
    for (ptrdiff_t i = run * CAPSULE_RUN; i < (run + 1) * CAPSULE_RUN && i < count; i++) {
        const float *place = from[PLACES] + i * TEXEL_FLOATS;
        const float *moving = from[MOTIONS] + i * TEXEL_FLOATS;
        for (int axis = 0; axis < AXES; axis++) {
            places[i * AXES + axis] = place[axis];
            motion[axis * count + i] = moving[axis];
        }
        motion[MOTION_AGE * count + i] = place[AXES];
        motion[MOTION_SOURCED * count + i] = moving[AXES];
    }
}

void gpu_fields_put(const Gpu *gpu) {
    const Volume *volume = gpu->volume;
    const Block *block = &volume->flow->block;
    block_share(block, block->size[2] + 1, put_slice, gpu);
    volume->host->parallel(volume->host, (volume->born + CAPSULE_RUN - 1) / CAPSULE_RUN,
                           put_tracers, (void *)gpu);
}
