/* The world's clock: ticks at a fixed rate whatever the frame rate, and the bar that steers it. */
#include "window/app.h"

#include "native/console.h"

enum { FRAMES_A_SECOND = 60 };
static const double FRAME_SECONDS = 1.0 / FRAMES_A_SECOND;
/* A frame this near to a sixtieth counts as one, or jitter would give it no tick and the next two.
 */
static const double JITTER_SECONDS = 0.003;
/* Past these the world slows down, rather than chase a debt that grows with every frame. */
static const double LONGEST_GAP_SECONDS = 0.1, TICKING_BUDGET_SECONDS = 0.02;
static const double AUTOSAVE_WHILE_RUNNING_SECONDS = 20;

bool has_run_its_ticks(const App *app) {
    return app->options->has_ticks && app->pace.ticks_run >= app->options->ticks;
}

bool is_running(const App *app) {
    return !app->pace.paused && app->dialog == DIALOG_NONE && !has_run_its_ticks(app);
}

static double tick_seconds(const App *app) {
    return 1 / silt_find_param(app->world, "tick_rate")->value;
}

void pace_tick(App *app) {
    pace_settle(app);
    hands_feed(app->hands, app->world);
    silt_tick(app->world);
    app->pace.ticks_run++;
    app->stage.picture_is_current = false;
    app->dirty = true;
    gestures_repeat(app);
    plot_sample(app);
    if (app->gif) gif_sample(app->gif, app->world);
    if (app->csv) csv_sample(app->csv, app->world);
    if (app->session.unsaved) autosave_soon(app, AUTOSAVE_WHILE_RUNNING_SECONDS);
}

void pace_seek(App *app, uint64_t tick) {
    uint64_t first, last;
    silt_history_span(app->world, &first, &last);
    app->pace.wanted_tick = SDL_clamp(tick, first, last);
    app->pace.seeking = app->pace.paused = app->dirty = true;
}

void pace_settle(App *app) {
    if (!app->pace.seeking) return;
    app->pace.seeking = false;
    if (app->pace.wanted_tick == silt_state(app->world)->tick) return;
    silt_seek(app->world, app->pace.wanted_tick);
    app->stage.picture_is_current = false;
    plot_sample(app);
}

void pace_advance(App *app) {
    Pace *pace = &app->pace;
    pace_settle(app);
    orbit_settle(app);
    if (!is_running(app)) hands_drain(app->hands);
    double gap = app->ui.now - pace->last, speed = exp2(pace->speed), done = 0;
    pace->last = app->ui.now;
    bool resumed = !pace->was_running;
    pace->was_running = is_running(app);
    if (resumed || !pace->was_running) {
        pace->owed = 0;
        pace->rate = 1;
        return;
    }
    bool on_time = fabs(gap - FRAME_SECONDS) < JITTER_SECONDS;
    pace->owed += speed * (on_time ? FRAME_SECONDS : fmin(gap, LONGEST_GAP_SECONDS));
    while (pace->owed > tick_seconds(app) * 0.999 && is_running(app)) {
        if (done > 0 && now() - app->ui.now > TICKING_BUDGET_SECONDS) {
            pace->owed = 0;
            break;
        }
        pace->owed -= tick_seconds(app);
        done += tick_seconds(app);
        pace_tick(app);
    }
    if (gap > 0) pace->rate += (done / (gap * speed) - pace->rate) * fmin(1, gap / 2);
}

static void format_time(const App *app, char *text, size_t size, uint64_t tick) {
    double seconds = floor((double)tick * tick_seconds(app) * 10 + 1e-6) / 10;
    snprintf(text, size, "%.0f:%04.1f", floor(seconds / 60), fmod(seconds, 60));
}

static void rewind_bar(App *app, Box bar) {
    Ui *ui = &app->ui;
    uint64_t first, last;
    silt_history_span(app->world, &first, &last);
    uint64_t tick = app->pace.seeking ? app->pace.wanted_tick : silt_state(app->world)->tick;
    char text[32];
    format_time(app, text, sizeof text, tick);
    paint_text(&ui->painter, cut_right(&bar, 54), FONT_SMALL, ALIGN_RIGHT, COLOR_TEXT, text);
    Id id = ui_id(ui, "rewind");
    Touch touch = ui_touch(ui, id, bar, false);
    if (ui_wants_tip(ui, touch))
        ui_tip(ui, id, bar, "Rewind", ", and .", "Drag back in time, then play on from there.");
    double span = (double)(last - first), share = span > 0 ? (double)(tick - first) / span : 1;
    int steps = ui_nudge(ui, touch);
    if (ui_drag(ui, touch, bar, &share)) pace_seek(app, first + (uint64_t)round(share * span));
    else if (steps)
        pace_seek(app, (uint64_t)fmax(0, (double)tick + steps * 0.5 / tick_seconds(app)));
    ui_focus_ring(ui, touch, inset(bar, -3, 2));
    ui_track(ui, touch, bar, clamp(share, 0, 1));
}

static void speed_control(App *app, Box *bar, double button) {
    char text[16];
    int speed = app->pace.speed;
    snprintf(text, sizeof text, speed < 0 ? "1/%d×" : "%d×", 1 << abs(speed));
    action_button(app, cut_left(bar, button - 6), DO_SLOWER, (Button){.icon_only = true});
    paint_text(&app->ui.painter, cut_left(bar, 34), FONT_SMALL, ALIGN_CENTRE, COLOR_TEXT, text);
    action_button(app, cut_left(bar, button - 6), DO_FASTER, (Button){.icon_only = true});
}

void time_bar(App *app, Box bar) {
    Ui *ui = &app->ui;
    bool paused = app->pace.paused;
    paint_box(&ui->painter, bar, COLOR_PANEL);
    paint_box(&ui->painter, cut_top(&bar, 1), COLOR_LINE);
    cut_top(&bar, app->compact ? 4 : 8);
    cut_bottom(&bar, app->compact ? 1 : 3);
    bar = inset(bar, app->compact ? 6 : 10, 0);
    ui_section(ui, "time", false);
    double button = app->compact ? 28 : 34;
    action_button(app, cut_left(&bar, app->compact ? 36 : 84), DO_PAUSE,
                  (Button){.label = paused ? "Play" : "Pause",
                           .icon = paused ? "play" : "pause",
                           .look = paused ? LOOK_PRIMARY : LOOK_RAISED,
                           .icon_only = app->compact});
    cut_left(&bar, 4);
    action_button(app, cut_left(&bar, button), DO_STEP, (Button){.icon_only = true});
    cut_left(&bar, app->compact ? 0 : 8);
    speed_control(app, &bar, button);
    cut_left(&bar, app->compact ? 6 : 14);
    rewind_bar(app, bar);
}
