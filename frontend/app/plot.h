/* Counts and probes over time, and the time that each system takes. */
#ifndef APP_PLOT_H
#define APP_PLOT_H

#include "app/document.h"

enum { PLOT_SAMPLES = 200 };

typedef struct Timing {
    double seconds_before, milliseconds;
} Timing;

/* A series for each material, then one for each probe; the newest sample is the last. */
typedef struct Plot {
    bool is_shown; /* which the front end sets */
    size_t materials, probes, systems, length;
    uint64_t ticks[PLOT_SAMPLES], *counts, timed_at;
    double (*series)[PLOT_SAMPLES];
    Timing *timings;
} Plot;

/* Frees the series. */
void plot_clear(Plot *plot);
/* Switching a plugin changes the probes, and then the plot starts again. False if memory ran out.
 */
bool plot_prepare(Plot *plot, const Document *document);
/* Call after each tick. It takes a sample if one is due. */
void plot_sample(Plot *plot, Document *document);
/* Takes one now, in a plot that is prepared. */
void plot_take_sample(Plot *plot, Document *document);

#endif
