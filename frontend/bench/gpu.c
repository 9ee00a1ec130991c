/* A tick and a frame on a real GPU, as the window would have them. */
#include <math.h>
#include <silt/device.h>
#include <stdlib.h>

#include "bench/bench.h"

/* Each frame waits for its picture, so the clock holds all of the GPU's work. */
double ms_a_frame_on_gpu(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    if (!silt_has_gpu()) return BENCH_NO_GPU;
    SiltWorld *world = silt_open(desc);
    if (!world) return NAN;
    silt_allow_gpu(world, true);
    SiltImage image = {0};
    silt_picture_size(world, &image.width, &image.height);
    image.stride = image.width;
    image.pixels = calloc((size_t)image.width * (size_t)image.height, sizeof *image.pixels);
    bool good = image.pixels;
    double start = 0;
    for (int frame = -benchmark->warm_ticks; good && frame < benchmark->ticks; frame++) {
        size_t changes;
        if (frame == 0) start = now();
        silt_tick(world);
        good = silt_redraw(world, &image, &changes) && strcmp(silt_device(world), "gpu") == 0;
    }
    double ms = (now() - start) * 1e3 / benchmark->ticks;
    free(image.pixels);
    return close_with(world, good ? ms : NAN);
}
