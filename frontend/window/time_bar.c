/* The bar that steers the world's clock: pause, step, speed and rewind. */
#include "window/time_bar.h"

#include <stdio.h>
#include <stdlib.h>

static void rewind_bar(Ui *ui, Document *document, Box bar) {
    uint64_t first, last;
    silt_history_span(document->world, &first, &last);
    uint64_t tick = shown_tick(document);
    char text[32];
    format_time(document->world, text, sizeof text, tick);
    paint_text(&ui->painter, cut_right(&bar, 54), FONT_SMALL, ALIGN_RIGHT, COLOR_TEXT, text);
    Id id = ui_id(ui, "rewind");
    Touch touch = ui_touch(ui, id, bar, false);
    if (ui_wants_tip(ui, touch))
        ui_tip(ui, id, bar, "Rewind", ", and .", "Drag back in time, then play on from there.");
    double span = (double)(last - first), share = span > 0 ? (double)(tick - first) / span : 1;
    int steps = ui_nudge(ui, touch);
    if (ui_drag(ui, touch, bar, &share)) seek_to(document, first + (uint64_t)round(share * span));
    else if (steps)
        seek_to(document,
                (uint64_t)fmax(0, (double)tick + steps * 0.5 / tick_seconds(document->world)));
    ui_focus_ring(ui, touch, inset(bar, -3, 2));
    ui_track(ui, touch, bar, clamp(share, 0, 1));
}

static void speed_control(Ui *ui, Pace *pace, Box *bar, double button) {
    char text[16];
    int speed = pace->speed;
    snprintf(text, sizeof text, speed < 0 ? "1/%d×" : "%d×", 1 << abs(speed));
    action_button(ui, cut_left(bar, button - 6), DO_SLOWER, (Button){.icon_only = true});
    paint_text(&ui->painter, cut_left(bar, 34), FONT_SMALL, ALIGN_CENTRE, COLOR_TEXT, text);
    action_button(ui, cut_left(bar, button - 6), DO_FASTER, (Button){.icon_only = true});
}

void time_bar(Ui *ui, Document *document, Box bar) {
    bool paused = document->pace.paused;
    paint_box(&ui->painter, bar, COLOR_PANEL);
    paint_box(&ui->painter, cut_top(&bar, 1), COLOR_LINE);
    cut_top(&bar, ui->compact ? 4 : 8);
    cut_bottom(&bar, ui->compact ? 1 : 3);
    bar = inset(bar, ui->compact ? 6 : 10, 0);
    ui_section(ui, "time", false);
    double button = ui->compact ? 28 : 34;
    action_button(ui, cut_left(&bar, ui->compact ? 36 : 84), DO_PAUSE,
                  (Button){.label = paused ? "Play" : "Pause",
                           .icon = paused ? "play" : "pause",
                           .look = paused ? LOOK_PRIMARY : LOOK_RAISED,
                           .icon_only = ui->compact});
    cut_left(&bar, 4);
    action_button(ui, cut_left(&bar, button), DO_STEP, (Button){.icon_only = true});
    cut_left(&bar, ui->compact ? 0 : 8);
    speed_control(ui, &document->pace, &bar, button);
    cut_left(&bar, ui->compact ? 6 : 14);
    rewind_bar(ui, document, bar);
}
