/* Opens the window, and runs its loop until it is closed. */
#include "window/window.h"

#include <stdlib.h>
#include <string.h>

#include "native/console.h"
#include "window/events.h"
#include "window/layout.h"
#include "window/outputs.h"
#include "window/preferences.h"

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

static bool open_window(Window *window) {
    int width = window->session.options->window_width,
        height = window->session.options->window_height;
    window->density = screen_density();
    if (!width) {
        width = (int)(DEFAULT_WIDTH * window->density);
        height = (int)(DEFAULT_HEIGHT * window->density);
        SDL_Rect room;
        if (SDL_GetDisplayUsableBounds(0, &room) == 0) {
            width = SDL_min(width, room.w);
            height = SDL_min(height, room.h);
        }
    }
    window->handle =
        SDL_CreateWindow("Silt", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (!window->handle) return false;
    SDL_SetWindowMinimumSize(window->handle, LEAST_WIDTH, LEAST_HEIGHT);
    Painter *painter = &window->ui.painter;
    painter->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!painter->renderer)
        painter->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_SOFTWARE);
    /* Only now, since making a renderer may replace the window and lose the keys sent to it. */
    SDL_ShowWindow(window->handle);
    return painter->renderer && TTF_Init() == 0 && fit_to_window(window);
}

static void close_window(Window *window) {
    Ui *ui = &window->ui;
    gallery_free(&window->gallery);
    stamps_free(&window->stamps);
    edits_close(&window->editor.file);
    stage_free(&window->stage);
    listing_free(&window->chooser.listing);
    text_free(&window->sidebar.summary);
    free(ui->stops);
    fonts_close(&ui->painter);
    if (ui->painter.renderer) SDL_DestroyRenderer(ui->painter.renderer);
    if (window->handle) SDL_DestroyWindow(window->handle);
    if (TTF_WasInit()) TTF_Quit();
}

static void update_title(Window *window) {
    Document *document = &window->app.document;
    Text words = {0};
    SiltWriter writer = writer_into(&words);
    silt_show(document->name, strlen(document->name), &writer);
    text_add(&words, "%s%s - Silt", document->unsaved ? " *" : "",
             document->pace.paused ? " (paused)" : "");
    const char *title = text_string(&words);
    if (strcmp(title, SDL_GetWindowTitle(window->handle)) != 0)
        SDL_SetWindowTitle(window->handle, title);
    text_free(&words);
}

static double read_clock(Window *window) {
    return window->app.document.now = window->ui.now = now();
}

static bool needs_frame(const Window *window) {
    return window->ui.dirty || window->app.document.changed || window->app.document.notices.changed;
}

static void draw_frame(Window *window) {
    Ui *ui = &window->ui;
    Painter *painter = &ui->painter;
    window->app.document.changed = window->app.document.notices.changed = false;
    ui->dirty = ui->focus_moved; /* the next frame shows it scrolled into view */
    update_title(window);
    if (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED) return;
    interface_pass(window, (Input){0}, true);
    suit_text_input(window);
    SDL_RenderPresent(painter->renderer);
    painter->frame++;
    sprites_sweep(painter, false);
}

static double sooner(double first, double second) {
    return second > 0 ? fmin(first, second) : first;
}

/* Sleeps until there is an event, a frame to draw, or a timer to serve. */
static void await_events(Window *window, double next_frame) {
    double until = sooner(window->session.next_look, window->app.document.autosave.due);
    if (needs_frame(window) || is_running(&window->app.document.pace)) until = next_frame;
    else
        until =
            sooner(sooner(until, window->ui.tip_due), window->app.document.notices.message_until);
    SDL_Event event;
    bool pending = SDL_WaitEventTimeout(&event, (int)ceil(fmax(0, until - now()) * 1000));
    for (int handled = 1; pending; handled++) {
        read_clock(window);
        handle_event(window, &event);
        pending =
            !window->session.quitting && handled < MOST_EVENTS_A_FRAME && SDL_PollEvent(&event);
    }
    read_clock(window);
}

static void serve_timers(Ui *ui, Session *session) {
    if (ui->tip_due > 0 && ui->now >= ui->tip_due) {
        ui->tip_due = 0;
        ui->dirty = true;
    }
    reload_if_changed(session);
    autosave_if_due(&session->recovery);
    notices_expire(&session->document->notices, ui->now);
}

static void run_loop(Window *window) {
    Session *session = &window->session;
    Pace *pace = &session->document->pace;
    double next_frame = pace->last = read_clock(window);
    draw_frame(window);
    while (!session->quitting) {
        await_events(window, next_frame);
        if (session->quitting) break;
        serve_timers(&window->ui, session);
        if (window->ui.now < next_frame) continue;
        session_advance(session);
        if (needs_frame(window) || is_running(pace))
            next_frame = fmax(next_frame, window->ui.now - FRAME_SECONDS / 4) + FRAME_SECONDS;
        if (needs_frame(window)) draw_frame(window);
        if (has_run_its_ticks(pace) && !session->asked_to_quit) request_quit(session);
    }
}

static int play(Window *window) {
    Ui *ui = &window->ui;
    Session *session = &window->session;
    const Options *options = session->options;
    preferences_load(ui, &window->app.palette);
    if (options->text_scale > 0) ui->text_scale = options->text_scale;
    if (!session_start(session)) return STATUS_FAILED;
    int status = export_check_world(session->document->world, options);
    if (status != STATUS_DONE) return status;
    if (options->hands &&
        !(session->hands = hands_open(options->hands, session->document->world, true)))
        return STATUS_FAILED;
    if (!open_window(window)) return failed("cannot open the window: %s", SDL_GetError());
    if (!exports_start(session)) return STATUS_FAILED;
    offer_crashed_work(session);
    run_loop(window);
    bool written = exports_end(session);
    recovery_end(&session->recovery);
    preferences_store(ui, &window->app.palette);
    return written ? STATUS_DONE : STATUS_FAILED;
}

static void print_line(const char *text) {
    size_t length = strlen(text);
    print_shown(stderr, "%s%s", text, length && text[length - 1] == '\n' ? "" : "\n");
}

static void dialog_changed(void *user) {
    Window *window = user;
    gallery_free(&window->gallery);
    stamps_free(&window->stamps);
    window->app.tools.gesture.active = false;
    window->app.document.pace.held = window->dialog.kind != DIALOG_NONE;
}

static void wire_parts(Window *window, const Options *options) {
    App *app = &window->app;
    Document *document = &app->document;
    Dialog *dialog = &window->dialog;
    app_init(app);
    app->repeats_exactly = options->record != NULL;
    document->notices.echo = print_line;
    document->pace = (Pace){.paused = options->reduced_motion,
                            .has_limit = options->has_ticks,
                            .tick_limit = options->ticks};
    *dialog = (Dialog){.ui = &window->ui, .on_change = dialog_changed, .user = window};
    window->session = (Session){.options = options,
                                .app = app,
                                .document = document,
                                .dialog = dialog,
                                .sidebar = &window->sidebar,
                                .recovery = {.document = document, .lock = -1},
                                .capture = {.document = document}};
    window->chooser = (FileChooser){.dialog = dialog, .session = &window->session};
    window->stamps = (Stamps){.dialog = dialog, .clipboard = &app->clipboard};
    window->has_input_method = input_method_is_set();
    window->ui.pointer = (Point){-1, -1};
    read_clock(window);
}

int window_play(const Options *options) {
    if (!start_video()) {
        SDL_Quit();
        return STATUS_NO_DISPLAY;
    }
    Window *window = calloc(1, sizeof *window);
    if (!window) return out_of_memory();
    wire_parts(window, options);
    int status = play(window);
    close_window(window);
    session_end(&window->session);
    app_free(&window->app);
    free(window);
    SDL_Quit();
    return status;
}
