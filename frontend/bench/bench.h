/* The benchmarks: what each measures, and on what. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "app/basics.h"
#include "native/console.h"

typedef struct Benchmark Benchmark;

/* How a measurement is turned into the figure that is shown. */
typedef enum BenchUnit {
    BENCH_SPEED_UP,     /* from seconds a tick: times faster than the yardstick on that scene */
    BENCH_OVER_BLAZE,   /* the same, against the yardstick on blaze */
    BENCH_OVER_CHURN,   /* and on churn */
    BENCH_Y,            /* from seconds: yardstick ticks of churn at 1024x1024 */
    BENCH_CELL_UPDATES, /* from seconds: the yardstick's time for one cell of that tick */
    BENCH_TIMES,        /* this and the rest are shown as they were measured */
    BENCH_GAIN,
    BENCH_PERCENT,
    BENCH_BYTES,
    BENCH_MIB,
    BENCH_MS, /* for a GPU, whose speed the yardstick says nothing of */
} BenchUnit;

/* What a measurement gives to be skipped. */
enum { BENCH_NO_GPU = -1000000 };

struct Benchmark {
    const char *name;
    const char *scene; /* in the bench folder, without ".yaml"; NULL for none */
    /* Gives NAN if it fails. The desc names the scene, and has the speed flags. */
    double (*measure)(const Benchmark *benchmark, const SiltWorldDesc *desc);
    int warm_ticks, ticks; /* run before the timing, and timed; 0 ticks means the scene's */
    BenchUnit unit;
    double goal; /* the least speed-up or gain, or the most of anything else; 0 for none */
    const char *about;
};

/* Ends with an entry that has no name. */
extern const Benchmark benchmarks[];

/* `silt bench`. Gives the exit status. */
int command_bench(const Options *options);

/* benchmarks.c */
double peak_bytes(void);
double time_ticks(SiltWorld *world, uint64_t ticks);
/* Gives the figure back, or NAN if the world reported an error. */
double close_with(SiltWorld *world, double figure);
void time_in_turn(const Benchmark *benchmark, const SiltWorldDesc *first,
                  const SiltWorldDesc *second, double seconds[2]);
double bytes_of_world(const Benchmark *benchmark, const SiltWorldDesc *desc, double *cells);
double cost_of_more_bodies(const Benchmark *benchmark, const SiltWorldDesc *desc);
/* Its row in the table stands for one for each bundled side scene. */
double seconds_on_a_screen(const Benchmark *benchmark, const SiltWorldDesc *desc);
double seconds_a_tick(const Benchmark *benchmark, const SiltWorldDesc *desc);

/* gpu.c */
double ms_a_frame_on_gpu(const Benchmark *benchmark, const SiltWorldDesc *desc);

/* scaling.c */
double seconds_in_zoo(const Benchmark *benchmark, const SiltWorldDesc *desc);
double seconds_when_scalar(const Benchmark *benchmark, const SiltWorldDesc *desc);
double gain_from_two_threads(const Benchmark *benchmark, const SiltWorldDesc *desc);
double cost_of_being_large(const Benchmark *benchmark, const SiltWorldDesc *desc);
double cost_a_cell_when_doubled(const Benchmark *benchmark, const SiltWorldDesc *desc);
double bytes_added_by_momentum(const Benchmark *benchmark, const SiltWorldDesc *desc);
double cost_of_empty_space(const Benchmark *benchmark, const SiltWorldDesc *desc);
/* The floor: one thread's time to copy as many bytes as the scene's world takes. */
double seconds_to_copy(const Benchmark *benchmark, const SiltWorldDesc *desc);

/* scrolling.c */
double seconds_to_scroll(const Benchmark *benchmark, const SiltWorldDesc *desc);
double growth_on_a_walk(const Benchmark *benchmark, const SiltWorldDesc *desc);

/* viewport.c */
double viewport_cost_of_size(const Benchmark *benchmark, const SiltWorldDesc *desc);

/* Measures in a process of its own, so that no benchmark inherits another's memory. */
double measure_in_subprocess(const Benchmark *benchmark, const SiltWorldDesc *desc);
/* Runs the yardstick program on a scene, and gives its seconds for a tick at 1024x1024, or NAN. */
double yardstick_seconds(const char *scene, bool quick);
/* YAML, to free(), for this many materials and rules. */
char *synthetic_pack(size_t materials, size_t rules, size_t *size);

#endif
