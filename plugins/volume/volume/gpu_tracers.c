/* The pass that moves tracers on a GPU, and gives them new lives. */
#include "gpu_state.h"

void gpu_tracers_shape(Gpu *gpu, Target *target) {
    target_shape(&gpu->passes, target, GL_RGBA32F, TRACER_PLANES, TRACER_COLUMNS,
                 (gpu->volume->born + TRACER_COLUMNS - 1) / TRACER_COLUMNS);
}

static Passes *begin_move(Gpu *gpu, const Target *from, const Target *to, int frames) {
    const Mode *mode = &gpu->volume->mode;
    float whirls[WHIRLS][TEXEL_FLOATS], pulls[WHIRLS];
    for (int i = 0; i < WHIRLS; i++) {
        const Whirl *whirl = &gpu->volume->stirring.whirls[i];
        memcpy(whirls[i], whirl->centre.on, sizeof whirl->centre.on);
        whirls[i][AXES] = whirl->radius;
        pulls[i] = whirl->pull;
    }
    Passes *passes = gpu_pass(gpu, &gpu->programs.tracers, to);
    pass_set(passes, "places", &from->planes[PLACES]);
    pass_set(passes, "motions", &from->planes[MOTIONS]);
    pass_set(passes, "nodes", gpu->nodes.planes);
    pass_float(passes, "frames", (float)frames);
    pass_set(passes, "lives", (float[]){mode->shortest_life, mode->longest_life});
    pass_set(passes, "pull", mode->pull);
    pass_float(passes, "rise", mode->rise);
    pass_float(passes, "wobble", mode->wobble);
    pass_float(passes, "speed_limit", mode->speed_limit);
    pass_set(passes, "whirls", whirls);
    pass_set(passes, "whirl_pulls", pulls);
    return passes;
}

void gpu_tracers_step(Gpu *gpu, uint64_t key, const Coal *coals) {
    const Volume *volume = gpu->volume;
    const Mode *mode = &volume->mode;
    const Hand *hands = volume->stirring.hands;
    Passes *passes = begin_move(gpu, &gpu->tracers, &gpu->moved, 1);
    pass_set(passes, "key", (GLuint[]){(GLuint)key, (GLuint)(key >> 32)});
    pass_float(passes, "at_stirrer", mode->at_stirrer);
    pass_float(passes, "at_bed", mode->at_bed);
    pass_float(passes, "reach", mode->reach);
    pass_float(passes, "scatter", mode->scatter);
    pass_int(passes, "threads", mode->threads);
    pass_float(passes, "threads_turned", (float)fmod(threads_turned(volume), 1));
    pass_set(passes, "stirrers", volume->stirring.stirrers);
    pass_set(passes, "hands_seen", (int[]){hands[0].frames_left > 0, hands[1].frames_left > 0});
    if (coals) pass_set(passes, "coals", coals);
    pass_cover(passes);
    targets_trade(&gpu->tracers, &gpu->moved);
}

void gpu_tracers_trace(Gpu *gpu, const Target *from, const Target *to, int frames) {
    pass_cover(begin_move(gpu, from, to, -frames));
}
