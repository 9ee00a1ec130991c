/* The status line: the cell under the pointer, and the clock. */
#include "window/status_bar.h"

#include <inttypes.h>

#include "app/inspect.h"
#include "window/material_chip.h"

static void describe_clock(const Ui *ui, const Viewport *viewport, Text *words) {
    const Pace *pace = &viewport->document->pace;
    static const double NOTICEABLY_SLOW = 0.85;
    const SiltState *state = silt_state(viewport->document->world);
    if (is_running(pace) && pace->rate < NOTICEABLY_SLOW)
        text_add(words, "Slowed to %.0f%%  ·  ", round(pace->rate * 20) * 5);
    if (viewport->zoom > 1) text_add(words, "Zoom %.1f×  ·  ", viewport->zoom);
    if (!ui->compact && has_camera(viewport->document->world))
        text_add(words, "%d × %d × %d  ·  ", state->width, state->height, state->depth);
    else if (!ui->compact) text_add(words, "%d × %d  ·  ", state->width, state->height);
    text_add(words, "%s %" PRIu64, pace->paused ? "Paused at tick" : "Tick", state->tick);
}

void status_bar(Ui *ui, Tools *tools, Viewport *viewport, Box bar) {
    Painter *painter = &ui->painter;
    if (!painter->drawing) return;
    paint_box(painter, bar, COLOR_PANEL);
    bar = inset(bar, ui->compact ? 8 : 12, 0);
    cut_bottom(&bar, 3);
    Font font = ui->compact ? FONT_TINY : FONT_SMALL;
    Text cell = {0}, clock = {0};
    describe_clock(ui, viewport, &clock);
    if (tools->gesture.aimed) describe_cell(tools, &cell);
    paint_text(painter, cut_right(&bar, text_width(painter, font, text_string(&clock)) + 12), font,
               ALIGN_RIGHT, COLOR_DIM, text_string(&clock));
    if (*text_string(&cell)) {
        paint_swatch(ui, tools->document->world, centred(cut_left(&bar, 12), 12, 12),
                     material_aimed_at(tools));
        cut_left(&bar, 7);
        paint_text(painter, bar, font, ALIGN_LEFT, COLOR_TEXT, text_string(&cell));
    } else {
        paint_text(painter, bar, font, ALIGN_LEFT, COLOR_DIM,
                   ui->compact ? "F1 for help"
                   : has_camera(tools->document->world)
                       ? "Drag to orbit  ·  wheel zooms  ·  arrows move the tool  ·  Shift and "
                         "arrows orbit"
                       : "Drag to draw  ·  right button erases  ·  wheel sizes the brush");
    }
    text_free(&cell);
    text_free(&clock);
}
