/* The Plot tab: counts and probes over time, and the time that each system takes. */
#include "window/plot_panel.h"

#include <stdio.h>
#include <string.h>

enum { MOST_COUNTS_SHOWN = 8 };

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

static void series_row(Ui *ui, Plot *plot, SiltWorld *world, Box *column, size_t index,
                       const char *name, const char *unit) {
    bool is_count = index < plot->materials;
    char number[32], value[NAME_SIZE];
    format_number(number, sizeof number, plot->series[index][plot->length - 1]);
    snprintf(value, sizeof value, "%s%s%s", number, unit ? " " : "", unit ? unit : "");
    labelled_row(&ui->painter, cut_top(column, 19), name, value);
    Box box = cut_top(column, 24);
    if (paint_shows(&ui->painter, box))
        draw_series(&ui->painter, box, plot->series[index], plot->length,
                    is_count ? legible(silt_material_at(world, index)->color) : COLOR_ACCENT,
                    is_count);
    cut_top(column, 4);
}

/* The chosen material, then those that have been the most plentiful. */
static void count_rows(Ui *ui, Palette *palette, Plot *plot, Box *column) {
    float peaks[SILT_MAX_MATERIALS] = {0};
    for (size_t id = 1; id < plot->materials; id++)
        for (size_t i = 0; i < plot->length; i++)
            if (plot->series[id][i] > peaks[id]) peaks[id] = (float)plot->series[id][i];
    size_t next = palette->material;
    for (int shown = 0; shown < MOST_COUNTS_SHOWN && next != SILT_EMPTY; shown++) {
        series_row(ui, plot, palette->document->world, column, next,
                   silt_state(palette->document->world)->material_names[next], NULL);
        peaks[next] = 0;
        next = SILT_EMPTY;
        for (size_t id = 1; id < plot->materials; id++)
            if (peaks[id] > peaks[next]) next = id;
    }
}

static void timing_rows(Ui *ui, Plot *plot, SiltWorld *world, Box *column) {
    Painter *painter = &ui->painter;
    double total = 0;
    for (size_t i = 0; i < plot->systems; i++) total += plot->timings[i].milliseconds;
    char name[NAME_SIZE], value[32];
    for (size_t i = 0; i < plot->systems; i++) {
        const SiltSystemInfo *system = silt_system_at(world, i);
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
    snprintf(value, sizeof value, "%zu", silt_awake_tiles(world));
    labelled_row(painter, cut_top(column, 22), "awake tiles", value);
}

void plot_panel(Ui *ui, Palette *palette, Plot *plot, Box *column) {
    if (!plot_prepare(plot, palette->document)) return;
    if (!plot->length || (ui->painter.drawing && !is_running(&palette->document->pace)))
        plot_take_sample(plot, palette->document);
    ui_heading(ui, column, "Cells");
    count_rows(ui, palette, plot, column);
    if (plot->probes) ui_heading(ui, column, "Probes");
    for (size_t i = 0; i < plot->probes; i++) {
        const SiltProbeInfo *probe = silt_probe_at(palette->document->world, i);
        char name[NAME_SIZE];
        copy_text(name, probe->name, sizeof name);
        char *dot = strchr(name, '.');
        if (dot) *dot = ' ';
        bool stands_alone = dot && strchr(dot, '_'); /* "count" would say too little */
        series_row(ui, plot, palette->document->world, column, plot->materials + i,
                   stands_alone ? dot + 1 : name, probe->unit);
    }
    ui_heading(ui, column, "Time for each tick");
    timing_rows(ui, plot, palette->document->world, column);
}
