/* What a viewport costs in a vast world, over what it costs in a small one. */
#include <math.h>
#include <silt/game.h>
#include <stdlib.h>

#include "bench/bench.h"

enum { WIDTH = 640, HEIGHT = 360, SMALL_SIDE = 1024 };

/* The worlds take turns, so that noise falls on both alike. The viewport pans as they tick. */
double viewport_cost_of_size(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    SiltWorldDesc small = *desc;
    small.width = small.height = SMALL_SIDE;
    SiltWorld *worlds[] = {silt_open(desc), silt_open(&small)};
    SiltImage image = {calloc((size_t)WIDTH * HEIGHT, sizeof(uint32_t)), WIDTH, HEIGHT, WIDTH};
    double seconds[] = {0, 0};
    bool drawn = worlds[0] && worlds[1] && image.pixels;
    for (int frame = -benchmark->warm_ticks; drawn && frame < benchmark->ticks; frame++)
        for (int i = 0; i < 2; i++) {
            silt_tick(worlds[i]);
            SiltViewport viewport = {100 + frame * 2.5, 300, WIDTH, HEIGHT};
            double start = now();
            drawn &= silt_draw_viewport(worlds[i], viewport, &image);
            if (frame >= 0) seconds[i] += now() - start;
        }
    free(image.pixels);
    for (int i = 0; i < 2; i++)
        if (worlds[i]) seconds[i] = close_with(worlds[i], seconds[i]);
    return drawn ? seconds[0] / seconds[1] : NAN;
}
