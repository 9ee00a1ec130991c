/* The table of benchmarks, and how each is measured. A new one is a scene in tests/bench and a row
 * at the end of this file. */
#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "bench/bench.h"

enum { LARGE_PACK_MATERIALS = 4000, LARGE_PACK_RULES = 20000, FRAMES = 20, MIB = 1 << 20 };

double time_ticks(SiltWorld *world, uint64_t ticks) {
    double start = now();
    for (uint64_t i = 0; i < ticks; i++) silt_tick(world);
    return now() - start;
}

static SiltWorld *open_warm(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    SiltWorld *world = silt_open(desc);
    if (world) time_ticks(world, (uint64_t)benchmark->warm_ticks);
    return world;
}

/* A figure from a world that reported an error would mean nothing. */
double close_with(SiltWorld *world, double figure) {
    if (silt_error_count(world) > 0) figure = NAN;
    silt_close(world);
    return figure;
}

double seconds_a_tick(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    SiltWorld *world = open_warm(benchmark, desc);
    if (!world) return NAN;
    uint64_t ticks = benchmark->ticks ? (uint64_t)benchmark->ticks : silt_scene(world)->ticks;
    return close_with(world, time_ticks(world, ticks) / (double)ticks);
}

/* ---- Memory ---- */

double peak_bytes(void) {
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? (double)usage.ru_maxrss * 1024 : NAN;
}

/* What the peak grows by, over that of the same scene in a single cell. */
double bytes_of_world(const Benchmark *benchmark, const SiltWorldDesc *desc, double *cells) {
    SiltWorldDesc tiny = *desc;
    tiny.width = tiny.height = 1;
    *cells = NAN;
    if (isnan(seconds_a_tick(benchmark, &tiny))) return NAN;
    double before = peak_bytes();
    SiltWorld *world = silt_open(desc);
    if (!world) return NAN;
    time_ticks(world, (uint64_t)benchmark->ticks);
    *cells = (double)silt_state(world)->width * silt_state(world)->height;
    return close_with(world, peak_bytes() - before);
}

static double bytes_a_cell(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    double cells, bytes = bytes_of_world(benchmark, desc, &cells);
    return bytes / cells;
}

/* ---- A large pack of materials and rules ---- */

/* A pack that brings the materials, with the bundled ones, up to that share of the full size. */
static bool make_large_pack(const SiltWorldDesc *desc, size_t share, SiltSource *pack) {
    SiltWorldDesc bare = *desc;
    bare.scene = (SiltSource){0};
    SiltWorld *world = silt_open(&bare);
    if (!world) return false;
    size_t bundled = silt_state(world)->material_count;
    silt_close(world);
    pack->path = "crowd.yaml";
    pack->bytes = synthetic_pack(LARGE_PACK_MATERIALS / share - bundled, LARGE_PACK_RULES / share,
                                 &pack->size);
    return pack->bytes;
}

static double with_large_pack(const Benchmark *benchmark, const SiltWorldDesc *desc, size_t share,
                              double (*measure)(const Benchmark *, const SiltWorldDesc *)) {
    SiltSource pack;
    if (!make_large_pack(desc, share, &pack)) return NAN;
    SiltWorldDesc loaded = *desc;
    loaded.packs = &pack;
    loaded.pack_count = 1;
    double figure = measure(benchmark, &loaded);
    free((void *)pack.bytes);
    return figure;
}

static double seconds_to_open(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    (void)benchmark;
    double start = now();
    SiltWorld *world = silt_open(desc);
    return world ? close_with(world, now() - start) : NAN;
}

static double large_pack_seconds(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    return with_large_pack(benchmark, desc, 1, seconds_to_open);
}

static double large_pack_growth(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    double half = with_large_pack(benchmark, desc, 2, seconds_to_open);
    return large_pack_seconds(benchmark, desc) / half;
}

static double large_pack_mib(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    return isnan(large_pack_seconds(benchmark, desc)) ? NAN : peak_bytes() / MIB;
}

/* Times two worlds, which take turns so that noise falls on both alike. Gives their seconds a tick,
 * or NAN. */
void time_in_turn(const Benchmark *benchmark, const SiltWorldDesc *first,
                  const SiltWorldDesc *second, double seconds[2]) {
    enum { TURN_TICKS = 16 };
    SiltWorld *worlds[] = {open_warm(benchmark, first), open_warm(benchmark, second)};
    seconds[0] = seconds[1] = worlds[0] && worlds[1] ? 0 : NAN;
    for (int done = 0; done < benchmark->ticks && !isnan(seconds[0]); done += TURN_TICKS)
        for (int i = 0; i < 2; i++)
            seconds[i] += time_ticks(worlds[i], TURN_TICKS) / benchmark->ticks;
    for (int i = 0; i < 2; i++)
        if (worlds[i]) seconds[i] = close_with(worlds[i], seconds[i]);
}

static double slowdown_by_pack(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    SiltWorldDesc plain = *desc;
    plain.pack_count = 0;
    double seconds[2];
    time_in_turn(benchmark, desc, &plain, seconds);
    return 100 * (seconds[0] / seconds[1] - 1);
}

static double large_pack_slowdown(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    return with_large_pack(benchmark, desc, 1, slowdown_by_pack);
}

/* ---- Air ---- */

static double cost_a_cell_when_large(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    enum { SMALL_SIDE = 256, GROWTH = 4 };
    SiltWorldDesc small = *desc, large = *desc;
    small.width = small.height = SMALL_SIDE;
    large.width = large.height = SMALL_SIDE * GROWTH;
    double seconds[2];
    time_in_turn(benchmark, &large, &small, seconds);
    return seconds[0] / seconds[1] / (GROWTH * GROWTH);
}

static double seconds_added_by_air(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    static const char *const setting = "air.enabled=true";
    SiltWorldDesc windy = *desc;
    windy.settings = &setting;
    windy.setting_count = 1;
    double seconds[2];
    time_in_turn(benchmark, &windy, desc, seconds);
    return seconds[0] - seconds[1];
}

/* ---- Hooks ---- */

/* All of the ticks' time is laid on the calls, which the hook counts in the field `touches`. */
static double seconds_a_hook(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    SiltWorld *world = silt_open(desc);
    if (!world) return NAN;
    double seconds = time_ticks(world, (uint64_t)benchmark->ticks), calls = 0;
    const SiltField *touches = silt_find_field(world, "touches");
    for (int y = 0; touches && y < silt_state(world)->height; y++)
        for (int x = 0; x < silt_state(world)->width; x++) calls += silt_get(world, touches, x, y);
    return close_with(world, calls > 0 ? seconds / calls : NAN);
}

/* ---- Pictures and saves ---- */

static SiltImage image_for(const SiltWorld *world) {
    SiltImage image;
    silt_picture_size(world, &image.width, &image.height);
    image.stride = image.width;
    image.pixels = calloc((size_t)image.width * (size_t)image.height, sizeof *image.pixels);
    return image;
}

/* The world ticks between frames, so no frame can reuse the last. */
static double seconds_a_frame(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    SiltWorld *world = open_warm(benchmark, desc);
    if (!world) return NAN;
    SiltImage image = image_for(world);
    double seconds = image.pixels && silt_draw(world, &image) ? 0 : NAN;
    for (int i = 0; i < FRAMES && !isnan(seconds); i++) {
        silt_tick(world);
        double start = now();
        seconds += silt_draw(world, &image) ? now() - start : NAN;
    }
    free(image.pixels);
    return close_with(world, seconds / FRAMES);
}

/* As a window goes: each tick is followed by a frame that builds on the last. */
static double seconds_a_tick_and_frame(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    SiltWorld *world = open_warm(benchmark, desc);
    if (!world) return NAN;
    SiltImage image = image_for(world);
    bool drawn = image.pixels && silt_draw(world, &image);
    double start = now();
    for (int i = 0; drawn && i < benchmark->ticks; i++) {
        size_t changes;
        silt_tick(world);
        drawn = silt_redraw(world, &image, &changes) != NULL;
    }
    double seconds = (now() - start) / benchmark->ticks;
    free(image.pixels);
    return close_with(world, drawn ? seconds : NAN);
}

double seconds_on_a_screen(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    SiltWorldDesc large = *desc;
    large.width = 1920;
    large.height = 1080;
    return seconds_a_tick_and_frame(benchmark, &large);
}

static double mib_while_playing(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    return isnan(seconds_a_tick_and_frame(benchmark, desc)) ? NAN : peak_bytes() / MIB;
}

/* Saves go to memory, since the disk's speed is not the engine's. */
static double time_save(const Benchmark *benchmark, const SiltWorldDesc *desc, SiltSource *save) {
    *save = (SiltSource){.path = "bench.silt"};
    SiltWorld *world = open_warm(benchmark, desc);
    if (!world) return NAN;
    char *bytes = NULL;
    FILE *memory = open_memstream(&bytes, &save->size);
    if (!memory) return close_with(world, NAN);
    SiltWriter writer = stream_writer(memory);
    double start = now();
    bool saved = silt_save_to(world, &writer);
    saved &= fclose(memory) == 0;
    save->bytes = bytes;
    return close_with(world, saved ? now() - start : NAN);
}

static double seconds_to_save(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    SiltSource save;
    double seconds = time_save(benchmark, desc, &save);
    free((void *)save.bytes);
    return seconds;
}

/* All that opening a save takes, plugins and content included. */
static double seconds_to_load(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    SiltWorldDesc saved = *desc;
    double seconds = time_save(benchmark, desc, &saved.scene);
    if (!isnan(seconds)) seconds = seconds_to_open(benchmark, &saved);
    free((void *)saved.scene.bytes);
    return seconds;
}

static double seconds_to_skip(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    SiltWorld *world = open_warm(benchmark, desc);
    if (!world) return NAN;
    double start = now();
    bool skipped = silt_command(world, "skip: {hours: 72}");
    return close_with(world, skipped ? now() - start : NAN);
}

static double seconds_at_the_table(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    SiltWorldDesc bundled = *desc;
    bundled.scene = (SiltSource){.path = benchmark->name};
    return seconds_a_tick(benchmark, &bundled);
}

const Benchmark benchmarks[] = {
    {"churn", "churn", seconds_a_tick, 0, 256, BENCH_SPEED_UP, 25, "everything moves and sorts"},
    {"drop", "drop", seconds_a_tick, 0, 1024, BENCH_SPEED_UP, 50, "a cloud falls and settles"},
    {"blaze", "blaze", seconds_a_tick, 0, 256, BENCH_SPEED_UP, 6, "heat, reactions and motion"},
    {"rest", "rest", seconds_a_tick, 120, 300, BENCH_SPEED_UP, 2000, "nothing moves"},
    {"blaze_full", "blaze_full", seconds_a_tick, 0, 256, BENCH_OVER_BLAZE, 3,
     "blaze with every default system"},
    {"churn_full", "churn_full", seconds_a_tick, 0, 256, BENCH_OVER_CHURN, 1.5,
     "churn with every default system"},
    {"flood", "flood", seconds_a_tick, 0, 256, BENCH_Y, 1, "a dam of 250,000 cells breaks"},
    {"hd", NULL, seconds_on_a_screen, 0, 180, BENCH_Y, 1,
     "a tick and a frame of each side scene at 1920x1080; hd_NAME is one"},
    {"flood_large", "flood", cost_a_cell_when_doubled, 0, 64, BENCH_TIMES, 1.5,
     "its cost for each cell at 2048x2048, over that at 1024x1024"},
    {"moving_memory", "stirred", bytes_added_by_momentum, 0, 8, BENCH_BYTES, 48,
     "what momentum adds for each cell of a stirred tank"},
    {"drip", "drip", cost_of_empty_space, 200, 1024, BENCH_TIMES, 2,
     "a drip into a calm lake, over the same drip onto a floor"},
    {"zoo", "zoo", seconds_in_zoo, 0, 256, BENCH_OVER_BLAZE, 4,
     "every material at once, against the yardstick's blaze"},
    {"scalar_churn", "churn", seconds_when_scalar, 0, 256, BENCH_SPEED_UP, 1,
     "churn with no vector instructions of ours"},
    {"scalar_blaze", "blaze", seconds_when_scalar, 0, 256, BENCH_SPEED_UP, 1, "and blaze"},
    {"threads_churn", "churn", gain_from_two_threads, 0, 256, BENCH_GAIN, 1.6,
     "two threads against one"},
    {"threads_blaze", "blaze", gain_from_two_threads, 0, 256, BENCH_GAIN, 1.6,
     "the same for blaze"},
    {"large", "churn", cost_of_being_large, 0, 128, BENCH_TIMES, 1.5,
     "cost for each awake cell at 4096x4096, over that at 1024x1024"},
    {"corner_time", "corner", cost_of_empty_space, 0, 128, BENCH_TIMES, 2,
     "a busy corner of 8192x8192, over that corner alone"},
    {"memory", "blaze", bytes_a_cell, 0, 64, BENCH_BYTES, 24, "for each cell of blaze"},
    {"viewport", "viewport", viewport_cost_of_size, 8, 60, BENCH_TIMES, 1.2,
     "a moving 640x360 viewport in 8192x8192, over the same in 1024x1024"},
    {"scroll", "scroll", seconds_to_scroll, 4, 32, BENCH_Y, 0.3,
     "scroll a full 1024x1024 window by 64 cells, beside the generator"},
    {"walk", "scroll", growth_on_a_walk, 0, 1563, BENCH_TIMES, 1.1,
     "peak memory after a walk of 100,000 cells, over that after a tenth of it"},
    {"corner", "corner", bytes_a_cell, 0, 64, BENCH_BYTES, 1,
     "for each cell of 8192x8192 with one busy corner"},
    {"content", NULL, large_pack_seconds, 0, 0, BENCH_Y, 40,
     "load 4,000 materials and 20,000 rules"},
    {"content_memory", NULL, large_pack_mib, 0, 0, BENCH_MIB, 150,
     "the whole process, at its peak"},
    {"content_growth", NULL, large_pack_growth, 0, 0, BENCH_TIMES, 2.5,
     "that load over one half its size; 2 is in step"},
    {"content_churn", "churn", large_pack_slowdown, 0, 256, BENCH_PERCENT, 10,
     "how much slower churn is with them loaded"},
    {"hook", "hook", seconds_a_hook, 0, 30, BENCH_CELL_UPDATES, 25,
     "a reaction hook that reads and writes one field"},
    {"frame", "blaze", seconds_a_frame, 30, 0, BENCH_Y, 0.3, "compose blaze, with glow"},
    {"save", "blaze", seconds_to_save, 30, 0, BENCH_Y, 4, "save blaze to memory"},
    {"load", "blaze", seconds_to_load, 30, 0, BENCH_Y, 4, "open that save, content and all"},
    {"air", "air", seconds_a_tick, 16, 128, BENCH_Y, 0.15, "a tick of wind and dye at 256x256"},
    {"air_large", "air", cost_a_cell_when_large, 16, 32, BENCH_TIMES, 1.5,
     "its cost for each cell at 1024x1024, over that at 256x256"},
    {"air_blaze", "blaze", seconds_added_by_air, 0, 256, BENCH_Y, 0.2,
     "what air adds to a tick of blaze"},
    {"sheet_flooded", "sheet_flooded", seconds_a_tick, 60, 0, BENCH_Y, 0.5,
     "A4 under 1 mm of moving water"},
    {"sheet_puddle", "sheet_puddle", seconds_a_tick, 0, 0, BENCH_Y, 0.03, "A4 with a small puddle"},
    {"sheet_still", "sheet_still", seconds_a_tick, 120, 0, BENCH_Y, 0.001, "A4, dry and still"},
    {"sheet_memory", "sheet_flooded", bytes_a_cell, 0, 40, BENCH_BYTES, 200,
     "for each cell of the flooded sheet"},
    {"sheet_laden", "sheet_laden", bytes_a_cell, 0, 8, BENCH_BYTES, 200,
     "the same with four liquids, two powders, salt and heat"},
    {"scenery", "scenery", seconds_a_frame, 90, 0, BENCH_Y, 0.15,
     "compose 640x360 with all scenery"},
    {"volume", "volume", seconds_a_tick_and_frame, 240, 60, BENCH_Y, 1.3,
     "a tick and a 960x540 frame of stirred ink"},
    {"volume_million", "volume_million", seconds_a_tick_and_frame, 120, 20, BENCH_Y, 4,
     "the same with a million tracers"},
    {"volume_memory", "volume_million", mib_while_playing, 0, 4, BENCH_MIB, 200,
     "the whole process, at its peak"},
    {"volume_gpu", "volume_gpu", ms_a_frame_on_gpu, 120, 360, BENCH_MS, 4,
     "a tick and a 1920x1080 frame on a GPU: 128^3 cells, a million tracers"},
    {"bodies", "bodies", seconds_a_tick, 57, 240, BENCH_Y, 1,
     "200 bodies of 400 cells tumble into water"},
    {"bodies_many", NULL, cost_of_more_bodies, 0, 64, BENCH_TIMES, 12,
     "2,000 bodies fall into a heap, over 200"},
    {"skip", "leftovers", seconds_to_skip, 32, 0, BENCH_Y, 2,
     "three days on an A4 sheet covered in damp bread and milk"},
    {"gunpowder", "gunpowder", seconds_a_tick, 0, 120, BENCH_Y, 0,
     "a world full of gunpowder goes off"},
    {"table_top", NULL, seconds_at_the_table, 120, 360, BENCH_Y, 0.6,
     "that scene: A4 with every system busy"},
    {"gates", "gates", seconds_a_tick, 20, 300, BENCH_Y, 0.3,
     "2,000 gates, a tenth of them switching in each tick"},
    {"beams", "beams", seconds_a_tick, 5, 300, BENCH_Y, 0.1,
     "200 beams across 1024x1024, by glass and a mirror, traced in each tick"},
    {"uranium", "uranium", seconds_a_tick, 100, 100, BENCH_Y, 0,
     "a world full of uranium, running away"},
    {"circuit", "circuit", seconds_a_tick, 0, 1, BENCH_Y, 10,
     "copper, pencil and brine over a third of A4, solved from nothing"},
    {"circuit_sheet", "circuit_sheet", seconds_a_tick, 0, 1, BENCH_Y, 10,
     "the same where every cell is copper or pencil, at random"},
    {"circuit_still", "circuit_sheet", seconds_a_tick, 3, 300, BENCH_Y, 0.001,
     "a tick of that, unchanged"},
    {0},
};
