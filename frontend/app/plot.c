/* Counts and probes over time, and the time that each system takes. */
#include "app/plot.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS_A_SAMPLE = 10, TICKS_A_TIMING = 30 };
/* Counting a larger world is costly, so it is done only while the plot is on show. */
enum { ALWAYS_COUNTED_CELLS = 1 << 18 };

void plot_clear(Plot *plot) {
    free(plot->counts);
    free(plot->series);
    free(plot->timings);
    *plot = (Plot){.is_shown = plot->is_shown};
}

bool plot_prepare(Plot *plot, const Document *document) {
    const SiltWorld *world = document->world;
    size_t probes = 0, systems = 0;
    while (silt_probe_at(world, probes)) probes++;
    while (silt_system_at(world, systems)) systems++;
    if (plot->series && plot->probes == probes && plot->systems == systems) return true;
    plot_clear(plot);
    plot->materials = silt_state(world)->material_count;
    plot->probes = probes;
    plot->systems = systems;
    plot->counts = calloc(plot->materials, sizeof *plot->counts);
    plot->series = calloc(plot->materials + probes, sizeof *plot->series);
    plot->timings = calloc(systems + 1, sizeof *plot->timings);
    if (!plot->counts || !plot->series || !plot->timings) {
        plot_clear(plot);
        return false;
    }
    plot->timed_at = document->pace.ticks_run;
    for (size_t i = 0; i < systems; i++)
        plot->timings[i].seconds_before = silt_system_at(world, i)->seconds;
    return true;
}

/* A sample replaces any at or after its tick, which a rewind or an edit has made untrue. */
void plot_take_sample(Plot *plot, Document *document) {
    uint64_t tick = silt_state(document->world)->tick;
    while (plot->length && plot->ticks[plot->length - 1] >= tick) plot->length--;
    size_t count = plot->materials + plot->probes;
    if (plot->length == PLOT_SAMPLES) {
        plot->length--;
        memmove(plot->ticks, plot->ticks + 1, plot->length * sizeof *plot->ticks);
        for (size_t i = 0; i < count; i++)
            memmove(plot->series[i], plot->series[i] + 1, plot->length * sizeof(double));
    }
    silt_counts(document->world, plot->counts);
    for (size_t i = 0; i < count; i++)
        plot->series[i][plot->length] =
            i < plot->materials ? (double)plot->counts[i]
                                : silt_probe_value(document->world, i - plot->materials);
    plot->ticks[plot->length++] = tick;
}

static void take_timings(Plot *plot, Document *document) {
    uint64_t ticks = document->pace.ticks_run - plot->timed_at;
    if (ticks < TICKS_A_TIMING) return;
    for (size_t i = 0; i < plot->systems; i++) {
        double seconds = silt_system_at(document->world, i)->seconds;
        plot->timings[i] = (Timing){seconds, fmax(0, seconds - plot->timings[i].seconds_before) *
                                                 1000 / (double)ticks};
    }
    plot->timed_at = document->pace.ticks_run;
}

void plot_sample(Plot *plot, Document *document) {
    const SiltState *state = silt_state(document->world);
    if (!plot_prepare(plot, document)) return;
    take_timings(plot, document);
    if (state->tick % TICKS_A_SAMPLE == 0 &&
        (plot->is_shown || state->width * state->height <= ALWAYS_COUNTED_CELLS))
        plot_take_sample(plot, document);
}
