/* `silt bench`: alternates the yardstick and the engine, and prints each median as it is known. */
#include "bench/bench.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "native/print_json.h"
#include "native/progress.h"

enum { ROUNDS = 3, THREADS = 2, Y_CELLS = 1024 * 1024, YARDSTICK_SCENES = 4 };
static const char Y_SCENE[] = "churn";
/* The yardstick takes longer than most rows, so rows that follow within this share its times. */
static const double fresh_seconds = 60;

static const char *const UNITS[] = {
    [BENCH_SPEED_UP] = "x faster",
    [BENCH_Y] = "Y",
    [BENCH_CELL_UPDATES] = "cell updates",
    [BENCH_TIMES] = "x",
    [BENCH_PERCENT] = "%",
    [BENCH_BYTES] = "bytes",
    [BENCH_MIB] = "MiB",
    [BENCH_MS] = "ms",
    [BENCH_OVER_BLAZE] = "x faster",
    [BENCH_OVER_CHURN] = "x faster",
    [BENCH_GAIN] = "x",
};

typedef struct Result {
    Benchmark benchmark;
    char scene[PATH_MAX], name[NAME_SIZE];
    double figures[ROUNDS], measured[ROUNDS], yardstick[ROUNDS];
    double floor_seconds; /* 0 if it has none */
    bool failed, skipped;
} Result;

typedef struct Ruler {
    const char *scene;
    double seconds[ROUNDS], stale_at[ROUNDS];
} Ruler;

typedef struct Bench {
    const Options *options;
    SiltWorldDesc desc;
    Progress progress;
    SiltWorld *catalogue; /* of scenes, while the rows are chosen */
    Result *results;
    size_t count;
    Ruler rulers[YARDSTICK_SCENES];
} Bench;

static bool is_timed(const Benchmark *benchmark) {
    return benchmark->unit <= BENCH_CELL_UPDATES;
}

static bool is_speed_up(const Benchmark *benchmark) {
    return benchmark->unit <= BENCH_OVER_CHURN;
}

/* Adds a row for each bundled side scene, or only for the one of this name. */
static void add_screens(Bench *bench, const Benchmark *benchmark, const char *only) {
    const SiltSceneInfo *scene;
    for (size_t i = 0; (scene = silt_scene_at(bench->catalogue, i)); i++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "%s_%s", benchmark->name, scene->name);
        if (scene->view != SILT_SIDE || (only && strcmp(only, name) != 0)) continue;
        Result *result = &bench->results[bench->count++];
        memcpy(result->name, name, sizeof name);
        snprintf(result->scene, sizeof result->scene, "%s", scene->name);
        result->benchmark = *benchmark;
        result->benchmark.name = result->name;
        result->benchmark.about = "a tick and a frame at 1920x1080";
    }
}

static int add_listed(Bench *bench, const Benchmark *benchmark) {
    if (benchmark->measure == seconds_on_a_screen) {
        add_screens(bench, benchmark, NULL);
        return STATUS_DONE;
    }
    Result *result = &bench->results[bench->count++];
    result->benchmark = *benchmark;
    bool found =
        !benchmark->scene || bundled_path(result->scene, "bench/%s.yaml", benchmark->scene);
    return found ? STATUS_DONE : STATUS_FAILED;
}

static int add_named(Bench *bench, const char *name) {
    size_t before = bench->count;
    for (const Benchmark *benchmark = benchmarks; benchmark->name; benchmark++) {
        if (strcmp(benchmark->name, name) == 0) return add_listed(bench, benchmark);
        if (benchmark->measure == seconds_on_a_screen) add_screens(bench, benchmark, name);
    }
    if (bench->count > before) return STATUS_DONE;
    if (access(name, F_OK) != 0) {
        wrong_usage("there is no benchmark or file \"%s\"; see `silt bench --help`", name);
        suggest(name, "", &benchmarks->name, sizeof *benchmarks);
        return STATUS_USAGE;
    }
    Result *result = &bench->results[bench->count++];
    result->benchmark =
        (Benchmark){.name = name, .measure = seconds_a_tick, .unit = BENCH_Y, .about = "a tick"};
    snprintf(result->scene, sizeof result->scene, "%s", name);
    return STATUS_DONE;
}

static int choose(Bench *bench) {
    const Options *options = bench->options;
    SiltWorldDesc bare = {.size = sizeof bare, .no_user_folders = true, .threads = 1};
    bench->catalogue = silt_open(&bare);
    if (!bench->catalogue) return STATUS_FAILED;
    size_t listed = 0, scenes = 0;
    while (benchmarks[listed].name) listed++;
    while (silt_scene_at(bench->catalogue, scenes)) scenes++;
    size_t count = options->operand_count ? options->operand_count : listed;
    size_t room = options->operand_count ? count * (scenes + 1) : count + scenes;
    bench->results = calloc(room + 1, sizeof *bench->results);
    int status = bench->results ? STATUS_DONE : out_of_memory();
    for (size_t i = 0; i < count && status == STATUS_DONE; i++)
        status = options->operand_count ? add_named(bench, options->operands[i])
                                        : add_listed(bench, &benchmarks[i]);
    silt_close(bench->catalogue);
    bench->catalogue = NULL;
    return status;
}

static double ruler_seconds(Bench *bench, const char *scene, int round) {
    Ruler *ruler = bench->rulers, *last = ruler + YARDSTICK_SCENES - 1;
    while (ruler < last && ruler->scene && strcmp(ruler->scene, scene) != 0) ruler++;
    ruler->scene = scene;
    if (now() >= ruler->stale_at[round]) {
        ruler->seconds[round] = yardstick_seconds(scene, bench->options->quick);
        ruler->stale_at[round] = now() + fresh_seconds;
    }
    return ruler->seconds[round];
}

static double yardstick_for(Bench *bench, const Benchmark *benchmark, int round) {
    if (!is_timed(benchmark)) return 1;
    const char *scene = benchmark->unit == BENCH_SPEED_UP     ? benchmark->scene
                        : benchmark->unit == BENCH_OVER_BLAZE ? "blaze"
                                                              : Y_SCENE;
    return ruler_seconds(bench, scene, round) /
           (benchmark->unit == BENCH_CELL_UPDATES ? Y_CELLS : 1);
}

static void measure(Bench *bench, Result *result, int round) {
    const Benchmark *benchmark = &result->benchmark;
    if (round > 0 && (benchmark->unit == BENCH_BYTES || benchmark->unit == BENCH_MIB)) {
        /* Memory has no noise to take out. */
        result->figures[round] = result->figures[0];
        return;
    }
    double yardstick = yardstick_for(bench, benchmark, round);
    bench->desc.scene.path = *result->scene ? result->scene : NULL;
    double measured = isnan(yardstick) ? NAN : measure_in_subprocess(benchmark, &bench->desc);
    result->yardstick[round] = yardstick;
    result->measured[round] = measured;
    result->figures[round] = is_speed_up(benchmark) ? yardstick / measured : measured / yardstick;
    result->failed = isnan(measured);
    result->skipped = measured == BENCH_NO_GPU;
    if (round > 0 || result->failed || benchmark->measure != seconds_a_tick) return;
    Benchmark copying = *benchmark;
    copying.measure = seconds_to_copy;
    result->floor_seconds = measure_in_subprocess(&copying, &bench->desc);
}

static int ascending(const void *first, const void *second) {
    double one = *(const double *)first, other = *(const double *)second;
    return (one > other) - (one < other);
}

/* Sorts them. */
static double median(double values[ROUNDS]) {
    qsort(values, ROUNDS, sizeof *values, ascending);
    return values[ROUNDS / 2];
}

/* To three digits, which is more than the noise leaves. */
static double rounded(double figure) {
    char text[32];
    snprintf(text, sizeof text, "%.3g", figure);
    return strtod(text, NULL);
}

static void put_figures(json_t **row, Result *result) {
    const Benchmark *benchmark = &result->benchmark;
    double figure = median(result->figures);
    double least = rounded(result->figures[0]), most = rounded(result->figures[ROUNDS - 1]);
    json_put(row, "value", json_figure(rounded(figure)));
    json_put(row, "range", json_sprintf("%g to %g", least, most));
    if (is_timed(benchmark)) {
        json_put(row, "ms", json_figure(rounded(median(result->measured) * 1e3)));
        json_put(row, "yardstick_ms", json_figure(rounded(median(result->yardstick) * 1e3)));
    }
    if (result->floor_seconds > 0)
        json_put(row, "copy_ms", json_figure(rounded(result->floor_seconds * 1e3)));
    if (benchmark->goal == 0) return;
    json_put(row, "goal", json_figure(benchmark->goal));
    json_put(row, "met",
             json_boolean(is_speed_up(benchmark) || benchmark->unit == BENCH_GAIN
                              ? figure >= benchmark->goal
                              : figure <= benchmark->goal));
}

static json_t *row_of(Result *result) {
    json_t *row = json_object();
    json_put(&row, "name", json_text(result->benchmark.name));
    json_put(&row, "unit", json_text(UNITS[result->benchmark.unit]));
    if (result->skipped) json_put(&row, "range", json_text("skipped: no GPU"));
    else if (!result->failed) put_figures(&row, result);
    json_put(&row, "about", json_text(result->benchmark.about));
    return row;
}

/* With no row, it prints the headings. */
static void print_line(const Bench *bench, const json_t *row) {
    static const char *const COLUMNS[] = {"name", "value",        "unit",    "range", "goal", "met",
                                          "ms",   "yardstick_ms", "copy_ms", "about", NULL};
    int widths[] = {(int)strlen("name"), 8, 12, 20, 5, 3, 8, 12, 7, 0};
    for (size_t i = 0; i < bench->count; i++) {
        int width = (int)strlen(bench->results[i].benchmark.name);
        if (width > widths[0]) widths[0] = width;
    }
    print_table_row(row, COLUMNS, widths);
    fflush(stdout);
}

static void run_rounds(Bench *bench, size_t index) {
    Result *result = &bench->results[index];
    for (int round = 0; round < ROUNDS && !result->failed && !result->skipped; round++) {
        double share = ((double)index + (double)round / ROUNDS) / (double)bench->count;
        bench->progress.next = 0;
        progress_show(&bench->progress, share, "%s, round %d of %d", result->benchmark.name,
                      round + 1, ROUNDS);
        measure(bench, result, round);
    }
    progress_clear(&bench->progress);
}

static int run_rows(Bench *bench) {
    bool json = bench->options->json;
    json_t *rows = json_array();
    int status = STATUS_DONE;
    if (!json) print_line(bench, NULL);
    for (size_t i = 0; i < bench->count; i++) {
        Result *result = &bench->results[i];
        run_rounds(bench, i);
        if (result->failed) status = failed("%s could not be measured", result->benchmark.name);
        json_t *row = row_of(result);
        if (row && !json) print_line(bench, row);
        json_push(&rows, row);
    }
    if (json) return print_json(rows) | status;
    if (!rows) return out_of_memory();
    json_decref(rows);
    printf("\nMedians of %d rounds on %d thread%s%s.\n", ROUNDS, bench->desc.threads,
           plural((uint64_t)bench->desc.threads),
           bench->options->quick ? ", estimated from a smaller yardstick" : "");
    return status;
}

int command_bench(const Options *options) {
    Bench bench = {.options = options, .desc = options->world, .progress = progress_start()};
    bench.desc.no_user_folders = true;
    bench.desc.reporter = progress_reporter(&bench.progress);
    if (bench.desc.threads == 0) bench.desc.threads = THREADS;
    int status = choose(&bench);
    if (status == STATUS_DONE) status = run_rows(&bench);
    free(bench.results);
    return status;
}
