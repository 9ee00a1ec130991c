/* The benchmarks: what each measures, and on what. */
#ifndef CLI_BENCH_H
#define CLI_BENCH_H

#include "cli/commands.h"

typedef struct Benchmark Benchmark;

/* How a measurement is turned into the figure that is shown. */
typedef enum BenchUnit {
    BENCH_SPEED_UP,     /* from seconds a tick: times faster than the yardstick on that scene */
    BENCH_Y,            /* from seconds: yardstick ticks of churn at 1024x1024 */
    BENCH_CELL_UPDATES, /* from seconds: the yardstick's time for one cell of that tick */
    BENCH_TIMES,        /* this and the rest are shown as they were measured */
    BENCH_PERCENT,
    BENCH_BYTES,
    BENCH_MIB,
} BenchUnit;

struct Benchmark {
    const char *name;
    const char *scene; /* in the bench folder, without ".yaml"; NULL for none */
    /* Gives NAN if it fails. The desc names the scene, and has the speed flags. */
    double (*measure)(const Benchmark *benchmark, const SiltWorldDesc *desc);
    int warm_ticks, ticks; /* run before the timing, and timed; 0 ticks means the scene's */
    BenchUnit unit;
    double goal; /* the least speed-up, or the most of anything else; 0 for none */
    const char *about;
};

/* Ends with an entry that has no name. */
extern const Benchmark benchmarks[];

double seconds_a_tick(const Benchmark *benchmark, const SiltWorldDesc *desc);
/* Measures in a process of its own, so that no benchmark inherits another's memory. */
double measure_apart(const Benchmark *benchmark, const SiltWorldDesc *desc);
/* Runs the yardstick program on a scene, and gives its seconds for a tick at 1024x1024, or NAN. */
double yardstick_seconds(const char *scene, bool quick);
/* YAML, to free(), for this many materials and rules. */
char *crowd_content(size_t materials, size_t rules, size_t *size);

#endif
