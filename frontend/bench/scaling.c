/* Benchmarks of how the side view's cost grows: with materials, threads, size and instruction set.
 */
#include <limits.h>
#include <math.h>
#include <stdlib.h>

#include "bench/bench.h"

static bool belongs_in_zoo(const SiltWorld *world, size_t id) {
    const SiltValue *tick = silt_member(silt_find_key(world, "hooks")->values[id], "tick");
    return id != SILT_EMPTY && !(tick && tick->given);
}

static bool fill_zoo(SiltWorld *world) {
    const SiltState *state = silt_state(world);
    size_t size = 0, count = 0;
    char *step = NULL;
    FILE *text = open_memstream(&step, &size);
    if (!text) return false;
    SiltWriter writer = stream_writer(text);
    for (size_t id = 0; id < state->material_count; id++) count += belongs_in_zoo(world, id);
    fputs("fill: {mix: {", text);
    for (size_t id = 0; id < state->material_count; id++) {
        if (!belongs_in_zoo(world, id)) continue;
        silt_quote(state->material_names[id], &writer);
        fprintf(text, ": 1/%zu, ", 2 * count);
    }
    fputs("}}", text);
    bool filled = fclose(text) == 0 && silt_command(world, step);
    free(step);
    return filled;
}

double seconds_in_zoo(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    SiltWorld *world = silt_open(desc);
    if (!world) return NAN;
    return close_with(world, fill_zoo(world)
                                 ? time_ticks(world, (uint64_t)benchmark->ticks) / benchmark->ticks
                                 : NAN);
}

double seconds_when_scalar(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    SiltWorldDesc plain = *desc;
    plain.simd = SILT_SIMD_SCALAR;
    return seconds_a_tick(benchmark, &plain);
}

double gain_from_two_threads(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    SiltWorldDesc one = *desc, two = *desc;
    one.threads = 1;
    two.threads = 2;
    double seconds[2];
    time_in_turn(benchmark, &one, &two, seconds);
    return seconds[0] / seconds[1];
}

static double seconds_an_awake_tile(const Benchmark *benchmark, SiltWorldDesc desc, int side) {
    desc.width = desc.height = side;
    SiltWorld *world = silt_open(&desc);
    if (!world) return NAN;
    double seconds = 0, tiles = 0;
    for (int tick = 0; tick < benchmark->ticks; tick++) {
        seconds += time_ticks(world, 1);
        tiles += (double)silt_awake_tiles(world);
    }
    return close_with(world, seconds / tiles);
}

double cost_of_being_large(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    enum { USUAL_SIDE = 1024, LARGE_SIDE = 4096 };
    return seconds_an_awake_tile(benchmark, *desc, LARGE_SIDE) /
           seconds_an_awake_tile(benchmark, *desc, USUAL_SIDE);
}

double cost_a_cell_when_doubled(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    SiltWorldDesc large = *desc;
    large.width = large.height = 2048;
    double seconds[2];
    time_in_turn(benchmark, &large, desc, seconds);
    return seconds[0] / (4 * seconds[1]);
}

static double bytes_a_cell_of(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    double cells, bytes = bytes_of_world(benchmark, desc, &cells);
    return bytes / cells;
}

double bytes_added_by_momentum(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    static const char *const off[] = {"momentum.enabled=false"};
    SiltWorldDesc cellular = *desc;
    cellular.settings = off;
    cellular.setting_count = 1;
    Benchmark weighing = *benchmark;
    weighing.measure = bytes_a_cell_of;
    return measure_in_subprocess(&weighing, desc) - measure_in_subprocess(&weighing, &cellular);
}

double cost_of_empty_space(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    char path[PATH_MAX];
    if (!bundled_path(path, "bench/%s_alone.yaml", benchmark->scene)) return NAN;
    SiltWorldDesc alone = *desc;
    alone.scene.path = path;
    double seconds[2];
    time_in_turn(benchmark, desc, &alone, seconds);
    return seconds[0] / seconds[1];
}

double seconds_to_copy(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    enum { MOST_TICKS = 64, COPIES = 8 };
    Benchmark brief = *benchmark;
    if (brief.ticks == 0 || brief.ticks > MOST_TICKS) brief.ticks = MOST_TICKS;
    double cells, bytes = bytes_of_world(&brief, desc, &cells), best = INFINITY;
    char *block = bytes > 0 ? calloc(2, (size_t)bytes) : NULL;
    if (!block) return NAN;
    for (size_t i = 0; i < COPIES; i++) {
        char *volatile to = block + i % 2 * (size_t)bytes;
        double start = now();
        memcpy(to, block + (i + 1) % 2 * (size_t)bytes, (size_t)bytes);
        if (i > 1) best = fmin(best, now() - start);
    }
    free(block);
    return best;
}
