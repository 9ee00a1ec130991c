/* Tests that compare a measurement with an expected curve, and can plot the two for the docs.
 *
 * Any file in this folder may define them; none needs listing. `test_laws` runs them all,
 * `test_laws NAME` those that match a pattern, and `test_laws --plots FOLDER [NAME]` also writes
 * FOLDER/NAME.svg for each. */
#ifndef TEST_LAW_H
#define TEST_LAW_H

#include "support/world.h"

enum { MOST_POINTS = 256, SERIES_NAME_BYTES = 64 };

typedef struct Point {
    char series[SERIES_NAME_BYTES];
    double x, measured, expected;
} Point;

/* Where the expected values come from. Only a law is evidence that the model is true to physics. */
typedef enum Basis {
    BY_LAW,         /* theory or a published table, with nothing fitted to it */
    BY_TUNING,      /* a target that the model's constants were chosen to meet */
    BY_RULE,        /* a formula that the model applies directly */
    FOR_COMPARISON, /* a curve drawn for comparison, which the model is not held to */
} Basis;

typedef struct Plot {
    Basis basis;
    const char *title, *x_label, *y_label;
    bool log_x, log_y;
    char series[SERIES_NAME_BYTES];
    int count;
    Point points[MOST_POINTS];
} Plot;

/* LAW(ripples, .title = "...", .x_label = "...", .y_label = "...") { ... uses `plot` ... } */
#define LAW(name, ...)                                                                             \
    static void law_##name(Plot *plot);                                                            \
    __attribute__((constructor)) static void enrol_##name(void) {                                  \
        static Plot plot = {__VA_ARGS__};                                                          \
        law_enrol(#name, law_##name, &plot);                                                       \
    }                                                                                              \
    static void law_##name(Plot *plot)

#define TUNED(name, ...) LAW(name, .basis = BY_TUNING, __VA_ARGS__)
#define RULE(name, ...) LAW(name, .basis = BY_RULE, __VA_ARGS__)
#define COMPARISON(name, ...) LAW(name, .basis = FOR_COMPARISON, __VA_ARGS__)

/* What the expected values are, in a word or two. */
const char *plot_basis(const Plot *plot);

void law_enrol(const char *name, void (*measure)(Plot *), Plot *plot);

/* Names the points that follow. Within a series, give them in order of x. */
void plot_series(Plot *plot, const char *format, ...) SILT_PRINTF(2, 3);
/* The test fails if the two differ by more than `margin`. Only a comparison's may be INFINITY. */
void plot_point(Plot *plot, double x, double measured, double expected, double margin);

/* svg.c: expected values as lines, and measured ones as dots. */
void plot_write(const Plot *plot, FILE *file);

#endif
