/* A GPU's context, and the jobs that the volume runs on it. */
#include <stdio.h>
#include <stdlib.h>

#include "gpu_state.h"
#include "shaders.h"

typedef struct Job {
    Gpu *gpu;
    void (*work)(Gpu *gpu, const struct Job *job);
    uint64_t key;
    const Shot *shot;
    const SiltFrame *frame;
} Job;

static bool run_bare(Gpu *gpu, void (*job)(void *), void *user) {
    const SiltService *service = &gpu->service;
    const SiltGlCalls *calls = service->calls;
    if (!calls->run(service->host, service->state, gpu->context, job, user)) {
        *gpu->passes.fault = '\0'; /* any other came of this */
        passes_fail(&gpu->passes, "its context was lost");
    }
    return !*gpu->passes.fault;
}

static void do_job(void *user) {
    const Job *job = user;
    Gpu *gpu = job->gpu;
    if (!gpu->holds_state) gpu_fields_upload(gpu);
    gpu->holds_state = true;
    if (*gpu->passes.fault) return;
    gpu_flow_push(gpu);
    if (job->work) job->work(gpu, job);
}

/* The work finds the state on the GPU, with every push made. */
static bool run(Job job) {
    return run_bare(job.gpu, do_job, &job);
}

/* ---- Its life ---- */

static void set_up(void *user) {
    Gpu *gpu = user;
    Passes *passes = &gpu->passes;
    passes->gl.Disable(GL_DITHER);
#define LINK(name) program_link(passes, &gpu->programs.name, cover_vert, name##_frag);
    EACH_COVERING_SHADER(LINK)
#undef LINK
    program_link(passes, &gpu->programs.capsules, capsules_vert, capsules_frag);
    if (!passes_check(passes)) return;
    gpu_flow_open(gpu);
    gpu_solver_open(gpu);
    gpu_picture_open(gpu);
    passes_check(passes);
}

Gpu *gpu_open(const Volume *volume, SiltService gl, bool software_too,
              char fault[GPU_FAULT_BYTES]) {
    const SiltGlCalls *calls = gl.calls;
    const char *reason = "there is not enough memory";
    Gpu *gpu = calloc(1, sizeof *gpu);
    if (gpu) {
        gpu->volume = volume;
        gpu->service = gl;
        gpu->context = calls->open(gl.host, gl.state, software_too, &reason);
    }
    if (gpu && gpu->context) {
        if (passes_find_functions(&gpu->passes, gl, gpu->context) && run_bare(gpu, set_up, gpu))
            return gpu;
        reason = gpu_fault(gpu);
    }
    snprintf(fault, GPU_FAULT_BYTES, "%s", reason);
    gpu_close(gpu);
    return NULL;
}

void gpu_close(Gpu *gpu) {
    if (!gpu) return;
    const SiltGlCalls *calls = gpu->service.calls;
    if (gpu->context) calls->close(gpu->service.host, gpu->service.state, gpu->context);
    free(gpu->staging);
    free(gpu);
}

const char *gpu_fault(const Gpu *gpu) {
    return gpu->passes.fault;
}

void gpu_forget(Gpu *gpu) {
    gpu->holds_state = gpu->is_measured = false;
    gpu->push_count = 0;
}

/* ---- Its work ---- */

bool gpu_push(Gpu *gpu, const Push *push) {
    gpu->is_measured = false;
    gpu->pushes[gpu->push_count++] = *push;
    return gpu->push_count < PUSHES_A_PASS || run((Job){.gpu = gpu});
}

static void step(Gpu *gpu, const Job *job) {
    Coal found[COALS];
    const Coal *coals = gpu->volume->mode.at_bed > 0 ? found : NULL;
    if (coals) coals_find(gpu->volume, found);
    gpu_flow_step(gpu, coals);
    gpu_tracers_step(gpu, job->key, coals);
    gpu->passes.gl.Flush();
}

bool gpu_step(Gpu *gpu, uint64_t key) {
    gpu->is_measured = false;
    return run((Job){gpu, step, .key = key});
}

static void render(Gpu *gpu, const Job *job) {
    gpu_picture_render(gpu, job->shot, job->frame);
}

bool gpu_render(Gpu *gpu, const Shot *shot, const SiltFrame *frame) {
    return run((Job){gpu, render, .shot = shot, .frame = frame});
}

static void measure(Gpu *gpu, const Job *job) {
    (void)job;
    gpu_flow_measure(gpu);
}

bool gpu_measure(Gpu *gpu, GpuMeasures *measures) {
    if (!gpu->is_measured) gpu->is_measured = run((Job){.gpu = gpu, .work = measure});
    *measures = gpu->measures;
    return gpu->is_measured;
}

static void read_state(Gpu *gpu, const Job *job) {
    (void)job;
    gpu_fields_read(gpu);
}

bool gpu_download(Gpu *gpu) {
    if (!run((Job){.gpu = gpu, .work = read_state})) return false;
    gpu_fields_put(gpu);
    return true;
}
