/* Counts and probes over time, and the time that each system takes. */
#include "window/app.h"

enum { SAMPLES = 200, TICKS_A_SAMPLE = 10, TICKS_A_TIMING = 30, MOST_COUNTS_SHOWN = 8 };
/* Counting a larger world is costly, so it is done only while the plot is on show. */
enum { ALWAYS_COUNTED_CELLS = 1 << 18 };

typedef struct Timing {
    double seconds_before, milliseconds;
} Timing;

/* A series for each material, then one for each probe; the newest sample is the last. */
typedef struct Plot {
    size_t materials, probes, systems, length;
    uint64_t ticks[SAMPLES], *counts, timed_at;
    double (*series)[SAMPLES];
    Timing *timings;
} Plot;

void plot_free(App *app) {
    if (!app->plot) return;
    free(app->plot->counts);
    free(app->plot->series);
    free(app->plot->timings);
    free(app->plot);
    app->plot = NULL;
}

/* Switching a plugin changes the probes, and then the plot starts again. */
static Plot *current_plot(App *app) {
    size_t probes = 0, systems = 0;
    while (silt_probe_at(app->world, probes)) probes++;
    while (silt_system_at(app->world, systems)) systems++;
    if (app->plot && app->plot->probes == probes && app->plot->systems == systems) return app->plot;
    plot_free(app);
    Plot *plot = app->plot = calloc(1, sizeof *plot);
    if (!plot) return NULL;
    plot->materials = silt_state(app->world)->material_count;
    plot->probes = probes;
    plot->systems = systems;
    plot->counts = calloc(plot->materials, sizeof *plot->counts);
    plot->series = calloc(plot->materials + probes, sizeof *plot->series);
    plot->timings = calloc(systems + 1, sizeof *plot->timings);
    if (!plot->counts || !plot->series || !plot->timings) plot_free(app);
    else plot->timed_at = app->pace.ticks_run;
    for (size_t i = 0; app->plot && i < systems; i++)
        plot->timings[i].seconds_before = silt_system_at(app->world, i)->seconds;
    return app->plot;
}

/* A sample replaces any at or after its tick, which a rewind or an edit has made untrue. */
static void take_sample(App *app, Plot *plot) {
    uint64_t tick = silt_state(app->world)->tick;
    while (plot->length && plot->ticks[plot->length - 1] >= tick) plot->length--;
    size_t count = plot->materials + plot->probes;
    if (plot->length == SAMPLES) {
        plot->length--;
        memmove(plot->ticks, plot->ticks + 1, plot->length * sizeof *plot->ticks);
        for (size_t i = 0; i < count; i++)
            memmove(plot->series[i], plot->series[i] + 1, plot->length * sizeof(double));
    }
    silt_counts(app->world, plot->counts);
    for (size_t i = 0; i < count; i++)
        plot->series[i][plot->length] = i < plot->materials
                                            ? (double)plot->counts[i]
                                            : silt_probe_value(app->world, i - plot->materials);
    plot->ticks[plot->length++] = tick;
}

static void take_timings(App *app, Plot *plot) {
    uint64_t ticks = app->pace.ticks_run - plot->timed_at;
    if (ticks < TICKS_A_TIMING) return;
    for (size_t i = 0; i < plot->systems; i++) {
        double seconds = silt_system_at(app->world, i)->seconds;
        plot->timings[i] = (Timing){seconds, fmax(0, seconds - plot->timings[i].seconds_before) *
                                                 1000 / (double)ticks};
    }
    plot->timed_at = app->pace.ticks_run;
}

void plot_sample(App *app) {
    const SiltState *state = silt_state(app->world);
    bool on_show = app->tab == TAB_PLOT && !app->panel_hidden;
    Plot *plot = current_plot(app);
    if (!plot) return;
    take_timings(app, plot);
    if (state->tick % TICKS_A_SAMPLE == 0 &&
        (on_show || state->width * state->height <= ALWAYS_COUNTED_CELLS))
        take_sample(app, plot);
}

static void draw_series(Painter *painter, Box box, const double *values, size_t length, Color color,
                        bool from_zero) {
    enum { FEWEST_STEPS = 30 };
    double low = from_zero ? 0 : INFINITY, high = -INFINITY;
    for (size_t i = 0; i < length; i++) {
        low = fmin(low, values[i]);
        high = fmax(high, values[i]);
    }
    paint_round(painter, box, 3, COLOR_BACKDROP);
    box = inset(box, 2, 3);
    double step = box.width / (double)SDL_max(length, FEWEST_STEPS), bottom = box.y + box.height,
           before = 0;
    for (size_t i = 0; i < length && isfinite(high - low); i++) {
        double share = high > low  ? clamp((values[i] - low) / (high - low), 0, 1)
                       : from_zero ? 0
                                   : 0.5;
        double x = box.x + step * (double)i, y = bottom - share * box.height;
        if (!i) before = y;
        paint_box(painter, (Box){x, y, step, bottom - y + 1}, faded(color, 0.28));
        paint_box(painter, (Box){x, fmin(y, before) - 0.75, step, fabs(y - before) + 1.5}, color);
        before = y;
    }
}

/* Lifts a dark ink until it shows against the panel. */
static Color legible(Color color) {
    enum { LEAST_BRIGHTNESS = 330 };
    for (int i = 0;
         i < 3 && (color >> 16 & 255) + (color >> 8 & 255) + (color & 255) < LEAST_BRIGHTNESS; i++)
        color += ((0xFFFFFF - (color & 0xFFFFFF)) >> 2) & 0x3F3F3F;
    return color | COLOR_OPAQUE;
}

static void labelled_row(Painter *painter, Box row, const char *name, const char *value) {
    char label[NAME_SIZE];
    format_label(label, sizeof label, name);
    paint_text(painter, cut_right(&row, text_width(painter, FONT_SMALL, value) + 6), FONT_SMALL,
               ALIGN_RIGHT, COLOR_DIM, value);
    paint_text(painter, row, FONT_SMALL, ALIGN_LEFT, COLOR_TEXT, label);
}

static void series_row(App *app, Box *column, size_t index, const char *name, const char *unit) {
    const Plot *plot = app->plot;
    bool is_count = index < plot->materials;
    char number[32], value[NAME_SIZE];
    format_number(number, sizeof number, plot->series[index][plot->length - 1]);
    snprintf(value, sizeof value, "%s%s%s", number, unit ? " " : "", unit ? unit : "");
    labelled_row(&app->ui.painter, cut_top(column, 19), name, value);
    Box box = cut_top(column, 24);
    if (paint_shows(&app->ui.painter, box))
        draw_series(&app->ui.painter, box, plot->series[index], plot->length,
                    is_count ? legible(silt_material_at(app->world, index)->color) : COLOR_ACCENT,
                    is_count);
    cut_top(column, 4);
}

/* The chosen material, then those that have been the most plentiful. */
static void count_rows(App *app, Box *column) {
    const Plot *plot = app->plot;
    float peaks[SILT_MAX_MATERIALS] = {0};
    for (size_t id = 1; id < plot->materials; id++)
        for (size_t i = 0; i < plot->length; i++)
            if (plot->series[id][i] > peaks[id]) peaks[id] = (float)plot->series[id][i];
    size_t next = app->shelf.material;
    for (int shown = 0; shown < MOST_COUNTS_SHOWN && next != SILT_EMPTY; shown++) {
        series_row(app, column, next, silt_state(app->world)->material_names[next], NULL);
        peaks[next] = 0;
        next = SILT_EMPTY;
        for (size_t id = 1; id < plot->materials; id++)
            if (peaks[id] > peaks[next]) next = id;
    }
}

static void timing_rows(App *app, Box *column) {
    const Plot *plot = app->plot;
    Painter *painter = &app->ui.painter;
    double total = 0;
    for (size_t i = 0; i < plot->systems; i++) total += plot->timings[i].milliseconds;
    char name[NAME_SIZE], value[32];
    for (size_t i = 0; i < plot->systems; i++) {
        const SiltSystemInfo *system = silt_system_at(app->world, i);
        snprintf(name, sizeof name, "%s: %s", system->owner, system->name);
        snprintf(value, sizeof value, "%.3f ms", plot->timings[i].milliseconds);
        labelled_row(painter, cut_top(column, 19), name, value);
        Box bar = cut_top(column, 3);
        paint_round(painter, bar, 1, COLOR_RAISED);
        bar.width *= total > 0 ? plot->timings[i].milliseconds / total : 0;
        paint_round(painter, bar, 1, COLOR_ACCENT);
        cut_top(column, 3);
    }
    snprintf(value, sizeof value, "%.3f ms", total);
    labelled_row(painter, cut_top(column, 22), "in all", value);
    snprintf(value, sizeof value, "%zu", silt_awake_tiles(app->world));
    labelled_row(painter, cut_top(column, 22), "awake tiles", value);
}

void plot_panel(App *app, Box *column) {
    Ui *ui = &app->ui;
    Plot *plot = current_plot(app);
    if (!plot) return;
    if (!plot->length || (ui->painter.drawing && !is_running(app))) take_sample(app, plot);
    ui_heading(ui, column, "Cells");
    count_rows(app, column);
    if (plot->probes) ui_heading(ui, column, "Probes");
    for (size_t i = 0; i < plot->probes; i++) {
        const SiltProbeInfo *probe = silt_probe_at(app->world, i);
        char name[NAME_SIZE];
        SDL_utf8strlcpy(name, probe->name, sizeof name);
        char *dot = strchr(name, '.');
        if (dot) *dot = ' ';
        bool stands_alone = dot && strchr(dot, '_'); /* "count" would say too little */
        series_row(app, column, plot->materials + i, stands_alone ? dot + 1 : name, probe->unit);
    }
    ui_heading(ui, column, "Time for each tick");
    timing_rows(app, column);
}
