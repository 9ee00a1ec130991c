/* The passes that make a frame of the picture on a GPU, as picture.c does on the CPU.
 *
 * Light is in half floats, which every GPU can blend. A tracer's would be lost in the rounding of a
 * bright trail, so each exposure is added up by itself, and then joins the trails. */
#include <stdlib.h>

#include "gpu_state.h"

enum { CAPSULE_CORNERS = 4, CAPSULE_INDICES = 6 };

/* Capsules have no attributes: a vertex finds its tracer by its own number. */
void gpu_picture_open(Gpu *gpu) {
    static const int corners[CAPSULE_INDICES] = {0, 1, 2, 2, 1, 3};
    const GlFunctions *gl = &gpu->passes.gl;
    GLushort *indices = malloc(sizeof *indices * CAPSULE_RUN * CAPSULE_INDICES);
    if (!indices) {
        passes_fail(&gpu->passes, "there is not enough memory");
        return;
    }
    for (int i = 0; i < CAPSULE_RUN * CAPSULE_INDICES; i++)
        indices[i] =
            (GLushort)(i / CAPSULE_INDICES * CAPSULE_CORNERS + corners[i % CAPSULE_INDICES]);
    GLuint buffer;
    gl->GenBuffers(1, &buffer);
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
    gl->BufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof *indices * CAPSULE_RUN * CAPSULE_INDICES,
                   indices, GL_STATIC_DRAW);
    free(indices);
    /* What is there is kept by the share that a fragment's alpha gives. */
    gl->BlendFunc(GL_ONE, GL_SRC_ALPHA);
}

static void lay_out(Gpu *gpu, int width, int height) {
    Passes *passes = &gpu->passes;
    int columns = (width + PATCH - 1) / PATCH, rows = (height + PATCH - 1) / PATCH;
    target_shape(passes, &gpu->exposure, GL_RGBA16F, 1, width, height);
    target_shape(passes, &gpu->light, GL_RGBA16F, 1, width, height);
    for (size_t i = 0; i < sizeof gpu->patches / sizeof *gpu->patches; i++)
        target_shape(passes, &gpu->patches[i], GL_RGBA32F, 1, columns, rows);
    target_shape(passes, &gpu->glow, GL_RGBA32F, 1, columns + 1, rows + 1);
    target_shape(passes, &gpu->pixels, GL_RGBA8, 1, width, height);
}

static void pass_vector(Passes *passes, const char *name, const double parts[AXES]) {
    Vector vector = vector_of(parts[0], parts[1], parts[2]);
    pass_set(passes, name, vector.on);
}

static void draw_capsules(Gpu *gpu, const Target *tracers, const SiltCamera *camera, int frames) {
    const Volume *volume = gpu->volume;
    const Mode *mode = &volume->mode;
    Passes *passes = gpu_pass(gpu, &gpu->programs.capsules, &gpu->exposure);
    pass_set(passes, "places", &tracers->planes[PLACES]);
    pass_set(passes, "motions", &tracers->planes[MOTIONS]);
    pass_int(passes, "count", volume->born);
    pass_vector(passes, "eye", camera->eye);
    pass_vector(passes, "right", camera->right);
    pass_vector(passes, "down", camera->down);
    pass_vector(passes, "forward", camera->forward);
    pass_float(passes, "focal_length", (float)camera->focal_length);
    pass_float(passes, "focus", (float)camera->distance);
    pass_set(passes, "picture", (float[]){(float)camera->width, (float)camera->height});
    pass_float(passes, "frames", (float)frames);
    pass_set(passes, "stops", mode->stops);
    pass_float(passes, "full_speed", mode->full_speed);
    pass_float(passes, "brightness", mode->brightness);
    pass_float(passes, "haze", mode->haze);
    pass_float(passes, "sparkle", mode->sparkle);
    pass_float(passes, "rounding", mode->rounding);
    passes->gl.DrawElementsInstanced(GL_TRIANGLES, CAPSULE_RUN * CAPSULE_INDICES, GL_UNSIGNED_SHORT,
                                     NULL, (volume->born + CAPSULE_RUN - 1) / CAPSULE_RUN);
}

static void expose(Gpu *gpu, const Target *tracers, const SiltCamera *camera, int frames,
                   float weight, float kept) {
    Passes *passes = &gpu->passes;
    target_clear(passes, &gpu->exposure);
    passes->gl.Enable(GL_BLEND);
    draw_capsules(gpu, tracers, camera, frames);
    gpu_pass(gpu, &gpu->programs.trails, &gpu->light);
    pass_set(passes, "exposure", gpu->exposure.planes);
    pass_float(passes, "weight", weight);
    pass_float(passes, "kept", kept);
    pass_cover(passes);
    passes->gl.Disable(GL_BLEND);
}

static void expose_afresh(Gpu *gpu, const Shot *shot, const SiltCamera *camera) {
    gpu_flow_find_nodes(gpu);
    gpu_tracers_shape(gpu, &gpu->traced);
    target_clear(&gpu->passes, &gpu->light);
    const Target *tracers = &gpu->tracers;
    float weight = 1 - shot->kept;
    for (int i = 0; i < shot->exposures; i++) {
        const Target *earlier = i % 2 ? &gpu->moved : &gpu->traced;
        if (i > 0) {
            gpu_tracers_trace(gpu, tracers, earlier, shot->frames);
            tracers = earlier;
        }
        expose(gpu, tracers, camera, shot->frames, weight, 1);
        weight *= shot->kept;
    }
}

static void blur(Gpu *gpu, const Target *from, const Target *to, int which) {
    Passes *passes = gpu_pass(gpu, &gpu->programs.blur, to);
    pass_set(passes, "patches", from->planes);
    pass_int(passes, "apart", blur_step(to->height, which));
    pass_cover(passes);
}

static void develop(Gpu *gpu, float glow) {
    const Target *near = &gpu->patches[0], *far = &gpu->patches[1], *spare = &gpu->patches[2];
    Passes *passes = gpu_pass(gpu, &gpu->programs.patches, spare);
    pass_set(passes, "light", gpu->light.planes);
    pass_cover(passes);
    blur(gpu, spare, near, 0);
    blur(gpu, near, spare, 1);
    blur(gpu, spare, far, 2);

    gpu_pass(gpu, &gpu->programs.glow, &gpu->glow);
    pass_set(passes, "near_glow", near->planes);
    pass_set(passes, "far_glow", far->planes);
    pass_float(passes, "strength", glow);
    pass_set(passes, "background", gpu->volume->mode.background);
    pass_cover(passes);

    gpu_pass(gpu, &gpu->programs.develop, &gpu->pixels);
    pass_set(passes, "light", gpu->light.planes);
    pass_set(passes, "glow", gpu->glow.planes);
    pass_cover(passes);
}

void gpu_picture_render(Gpu *gpu, const Shot *shot, const SiltFrame *frame) {
    const SiltCamera *camera = &frame->camera;
    lay_out(gpu, camera->width, camera->height);
    if (*gpu->passes.fault) return;
    if (shot->exposures > 1) expose_afresh(gpu, shot, camera);
    else if (shot->exposures)
        expose(gpu, &gpu->tracers, camera, shot->frames, 1 - shot->kept, shot->kept);
    develop(gpu, shot->glow);
    target_read(&gpu->passes, &gpu->pixels, 0, frame->pixels, frame->stride);
}
