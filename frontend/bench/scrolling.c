/* What it costs to move the window of an endless world. */
#include <math.h>

#include "bench/bench.h"

/* To and fro, so that each scroll freezes a strip that has changed, and thaws another. */
double seconds_to_scroll(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    SiltWorld *world = silt_open(desc);
    if (!world) return NAN;
    double seconds = 0;
    for (int i = -benchmark->warm_ticks; i < benchmark->ticks; i++) {
        silt_tick(world);
        double start = now();
        silt_command(world, i % 2 ? "scroll: {by: [-64, 0]}" : "scroll: {by: [64, 0]}");
        if (i >= 0) seconds += now() - start;
    }
    return close_with(world, seconds / benchmark->ticks);
}

/* The new ground is random, so that no two pages are alike. */
double growth_on_a_walk(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    SiltWorld *world = silt_open(desc);
    if (!world) return NAN;
    double early = NAN;
    for (int i = 0; i < benchmark->ticks; i++) {
        silt_command(world, "scroll: {by: [64, 0]}");
        silt_command(world, "fill: {mix: {stone: 0.7, granite: 0.2}, rect: [960, 0, 64, 1024]}");
        if (i == benchmark->ticks / 10) early = peak_bytes();
    }
    return close_with(world, peak_bytes() / early);
}
