/* Laws: tests that compare a measurement with physics, and can plot the two for docs/physics.md.
 *
 * Any file in this folder may define laws; none needs listing. `test_laws` runs them all,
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

typedef struct Plot {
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

void law_enrol(const char *name, void (*measure)(Plot *), Plot *plot);

/* Names the points that follow. Within a series, give them in order of x. */
void plot_series(Plot *plot, const char *format, ...) SILT_PRINTF(2, 3);
/* The law fails if the two differ by more than `margin`, which may be INFINITY. */
void plot_point(Plot *plot, double x, double measured, double expected, double margin);

/* svg.c: expected values as lines, and measured ones as dots. */
void plot_write(const Plot *plot, FILE *file);

#endif
