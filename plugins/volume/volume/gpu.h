/* The volume on a GPU. It takes the state from the fields when it first needs it.
 *
 * A call that gives false has failed for good, and has changed no field. */
#ifndef VOLUME_GPU_H
#define VOLUME_GPU_H

#include "picture.h"
#include "silt/plugin/device.h"

enum { GPU_FAULT_BYTES = 256 };

typedef struct Gpu Gpu;

typedef struct GpuMeasures {
    double mean_speed;
    double divergence; /* the share that the last frame left */
} GpuMeasures;

/* NULL, with the reason in `fault`, if there is none that can run it. */
Gpu *gpu_open(const Volume *volume, SiltService gl, bool software_too, char fault[GPU_FAULT_BYTES]);
/* It may be NULL. */
void gpu_close(Gpu *gpu);
const char *gpu_fault(const Gpu *gpu);

bool gpu_push(Gpu *gpu, const Push *push);
bool gpu_step(Gpu *gpu, uint64_t key);
bool gpu_render(Gpu *gpu, const Shot *shot, const SiltFrame *frame);
bool gpu_measure(Gpu *gpu, GpuMeasures *measures);
/* Copies the state into the fields. */
bool gpu_download(Gpu *gpu);
/* The fields are about to change, and will hold the state. */
void gpu_forget(Gpu *gpu);

#endif
