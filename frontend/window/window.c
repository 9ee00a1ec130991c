/* Opens the window, and runs its loop until it is closed. */
#include "window/window.h"

#include "native/console.h"
#include "window/app.h"

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720, LEAST_WIDTH = 480, LEAST_HEIGHT = 320 };
enum { DENSE_SCREEN_HEIGHT_PIXELS = 2000, MOST_EVENTS_A_FRAME = 256 };
static const double FRAME_SECONDS = 1.0 / 60;

/* With no display SDL falls back, without a word, to a driver that shows nothing. */
static bool start_video(void) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
#ifdef __linux__
    /* Without this folder there is no Wayland, and trying it prints an error. */
    if (!getenv("XDG_RUNTIME_DIR") && !getenv("WAYLAND_DISPLAY"))
        SDL_SetHint("SDL_VIDEODRIVER", "x11,kmsdrm");
#endif
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
    const char *driver = SDL_GetCurrentVideoDriver(), *asked = getenv("SDL_VIDEODRIVER");
    bool unseen = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    return !unseen || (asked && *asked);
}

/* X11 has no scale of its own, so go by the desktop's setting, or else by the screen's size. */
static double screen_density(void) {
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0) return 1;
    const char *setting = getenv("GDK_SCALE");
    if (setting && *setting) return clamp(strtod(setting, NULL), 1, 4);
    SDL_Rect screen;
    return SDL_GetDisplayBounds(0, &screen) == 0 && screen.h >= DENSE_SCREEN_HEIGHT_PIXELS ? 2 : 1;
}

static bool open_window(App *app) {
    int width = app->options->window_width, height = app->options->window_height;
    app->density = screen_density();
    if (!width) {
        width = (int)(DEFAULT_WIDTH * app->density);
        height = (int)(DEFAULT_HEIGHT * app->density);
        SDL_Rect room;
        if (SDL_GetDisplayUsableBounds(0, &room) == 0) {
            width = SDL_min(width, room.w);
            height = SDL_min(height, room.h);
        }
    }
    app->window =
        SDL_CreateWindow("Silt", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (!app->window) return false;
    SDL_SetWindowMinimumSize(app->window, LEAST_WIDTH, LEAST_HEIGHT);
    Painter *painter = &app->ui.painter;
    painter->renderer = SDL_CreateRenderer(app->window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!painter->renderer)
        painter->renderer = SDL_CreateRenderer(app->window, -1, SDL_RENDERER_SOFTWARE);
    /* Only now, since making a renderer may replace the window and lose the keys sent to it. */
    SDL_ShowWindow(app->window);
    return painter->renderer && TTF_Init() == 0 && fit_to_window(app);
}

static void close_window(App *app) {
    gallery_free(app);
    plot_free(app);
    stamps_free(&app->clipboard);
    clip_free(&app->clipboard.clip);
    stage_free(&app->stage);
    listing_free(&app->browser.listing);
    free(app->shelf.sorted);
    words_free(&app->summary);
    free(app->ui.stops);
    fonts_close(&app->ui.painter);
    if (app->ui.painter.renderer) SDL_DestroyRenderer(app->ui.painter.renderer);
    if (app->window) SDL_DestroyWindow(app->window);
    if (TTF_WasInit()) TTF_Quit();
}

static void add_to_title(void *title, const char *text, size_t size) {
    words_add(title, "%.*s", (int)size, text);
}

static void update_title(App *app) {
    Words words = {0};
    silt_show(app->session.name, strlen(app->session.name), &(SiltWriter){add_to_title, &words});
    words_add(&words, "%s%s - Silt", app->session.unsaved ? " *" : "",
              app->pace.paused ? " (paused)" : "");
    const char *title = words_text(&words);
    if (strcmp(title, SDL_GetWindowTitle(app->window)) != 0) SDL_SetWindowTitle(app->window, title);
    words_free(&words);
}

static void draw_frame(App *app) {
    Painter *painter = &app->ui.painter;
    app->dirty = app->ui.focus_moved; /* the next frame shows it scrolled into view */
    update_title(app);
    if (SDL_GetWindowFlags(app->window) & SDL_WINDOW_MINIMIZED) return;
    interface_pass(app, (Input){0}, true);
    SDL_RenderPresent(painter->renderer);
    painter->frame++;
    sprites_sweep(painter, false);
}

static double sooner(double first, double second) {
    return second > 0 ? fmin(first, second) : first;
}

/* Sleeps until there is an event, a frame to draw, or a timer to serve. */
static void await_events(App *app, double next_frame) {
    double until = sooner(app->session.next_look, app->autosave.due);
    if (app->dirty || is_running(app)) until = next_frame;
    else until = sooner(sooner(until, app->ui.tip_due), app->notices.message_until);
    SDL_Event event;
    bool pending = SDL_WaitEventTimeout(&event, (int)ceil(fmax(0, until - now()) * 1000));
    for (int handled = 1; pending; handled++) {
        app->ui.now = now();
        handle_event(app, &event);
        pending = !app->quitting && handled < MOST_EVENTS_A_FRAME && SDL_PollEvent(&event);
    }
    app->ui.now = now();
}

static void serve_timers(App *app) {
    if (app->ui.tip_due > 0 && app->ui.now >= app->ui.tip_due) {
        app->ui.tip_due = 0;
        app->dirty = true;
    }
    if (app->notices.message_until > 0 && app->ui.now >= app->notices.message_until) {
        app->notices.message_until = 0;
        app->dirty = true;
    }
    reload_if_changed(app);
    autosave_if_due(app);
}

static void run_loop(App *app) {
    double next_frame = app->pace.last = app->ui.now = now();
    draw_frame(app);
    while (!app->quitting) {
        await_events(app, next_frame);
        if (app->quitting) break;
        serve_timers(app);
        if (app->ui.now < next_frame) continue;
        pace_advance(app);
        if (app->dirty || is_running(app))
            next_frame = fmax(next_frame, app->ui.now - FRAME_SECONDS / 4) + FRAME_SECONDS;
        if (app->dirty) draw_frame(app);
        if (has_run_its_ticks(app) && !app->asked_to_quit) request_quit(app);
    }
}

static int play(App *app) {
    preferences_load(app);
    if (app->options->text_scale > 0) app->text_scale = app->options->text_scale;
    if (!session_start(app)) return STATUS_FAILED;
    int status = export_check_world(app->world, app->options);
    if (status != STATUS_DONE) return status;
    if (app->options->hands && !(app->hands = hands_open(app->options->hands, app->world, true)))
        return STATUS_FAILED;
    if (!open_window(app)) return failed("cannot open the window: %s", SDL_GetError());
    if (!exports_start(app)) return STATUS_FAILED;
    autosave_start(app);
    run_loop(app);
    bool written = exports_end(app);
    autosave_end(app);
    preferences_store(app);
    return written ? STATUS_DONE : STATUS_FAILED;
}

int window_play(const Options *options) {
    if (!start_video()) {
        SDL_Quit();
        return STATUS_NO_DISPLAY;
    }
    App *app = calloc(1, sizeof *app);
    if (!app) return out_of_memory();
    app->options = options;
    app->pace.paused = options->reduced_motion;
    app->ui.now = now();
    app->ui.pointer = (Point){-1, -1};
    int status = play(app);
    close_window(app);
    hands_close(app->hands);
    session_end(app);
    free(app);
    SDL_Quit();
    return status;
}
