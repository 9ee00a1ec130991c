/* Wires the parts of a front end together, and does what needs several of them. */
#include "app/app.h"

#include <silt/device.h>
#include <stdlib.h>

#include "app/guide.h"
#include "app/preferences.h"
#include "app/quest.h"

enum { HISTORY_BUDGET_BYTES = 256 << 20 };
static const double ZOOM_STEP = 1.5;

void app_init(App *app) {
    Document *document = &app->document;
    *app = (App){.tools = {.document = document},
                 .palette = {.document = document, .tools = &app->tools},
                 .clipboard = {.document = document, .tools = &app->tools},
                 .viewport = {.document = document, .density = 1},
                 .gestures = {.document = document,
                              .tools = &app->tools,
                              .palette = &app->palette,
                              .clipboard = &app->clipboard,
                              .viewport = &app->viewport}};
    preferences_from_json(&app->palette, NULL);
}

void app_free(App *app) {
    if (app->document.world) silt_close(app->document.world);
    free(app->document.picture.image.pixels);
    free(app->palette.sorted);
    clip_free(&app->clipboard.clip);
    plot_clear(&app->plot);
}

static void replace_world(App *app, SiltWorld *replacement) {
    if (app->document.world) silt_close(app->document.world);
    app->document.world = replacement;
    silt_allow_gpu(replacement, !app->repeats_exactly);
    silt_keep_history(replacement, HISTORY_BUDGET_BYTES);
    app->document.picture.is_current = app->document.picture.is_plain = false;
    app->tools.gesture.active = app->document.pace.seeking = false;
    app->document.changed = true;
    palette_fill(&app->palette);
    plot_clear(&app->plot);
    plot_sample(&app->plot, &app->document);
}

void app_begin_world(App *app, SiltWorld *opened) {
    Viewport *viewport = &app->viewport;
    replace_world(app, opened);
    const SiltState *state = silt_state(opened);
    app->tools.gesture.at = (Cell){state->width / 2, state->height / 2};
    app->tools.gesture.pressed = false;
    app->gestures.orbit = (Orbit){0};
    viewport->zoom = 1;
    viewport->focus = (Point){0.5, 0.5};
    viewport->turn = (Point){0, 0};
    viewport->closer = 0;
    *app->document.picture.field = '\0';
    app->tools.selection.cells = (SiltRect){0};
    follow_guide(&app->palette);
    quest_begin(&app->tools);
}

bool app_reload(App *app, const char *extra_pack) {
    Document *document = &app->document;
    *document->notices.problem = '\0';
    document->changed = true;
    SiltWorld *world = silt_reload(document->world, extra_pack);
    if (world) replace_world(app, world);
    else title_problem(&document->notices, "Not loaded: the world runs on under the old rules");
    return world != NULL;
}

void app_begin_frame(App *app) {
    Document *document = &app->document;
    if (finish_seek(document)) plot_sample(&app->plot, document);
    gestures_settle(&app->gestures);
    pace_begin_frame(&document->pace, document->now);
}

void app_tick(App *app) {
    Document *document = &app->document;
    finish_seek(document);
    silt_tick(document->world);
    document->pace.ticks_run++;
    document->picture.is_current = false;
    document->changed = true;
    gestures_tick(&app->gestures);
    plot_sample(&app->plot, document);
    if (document->unsaved) autosave_after_tick(&document->autosave, document->now);
}

static void step_back(Document *document) {
    uint64_t tick = shown_tick(document);
    seek_to(document, tick ? tick - 1 : 0);
}

static void history_moved(Tools *tools, bool moved, const char *done, const char *refused) {
    tools->gesture.active = tools->document->pace.seeking = false;
    if (moved) world_edited(tools->document);
    announce(&tools->document->notices, "%s", moved ? done : refused);
}

static void undo(Tools *tools) {
    history_moved(tools, silt_undo(tools->document->world), "Undone", "Nothing to undo");
}

static void redo(Tools *tools) {
    history_moved(tools, silt_redo(tools->document->world), "Redone", "Nothing to redo");
}

/* Starting a scene again is no work that needs keeping. */
static void reset(Tools *tools) {
    Document *document = tools->document;
    bool unsaved = document->unsaved;
    history_moved(tools, reset_scene(document), "Reset. Ctrl+Z brings it back.", "Could not reset");
    document->unsaved = unsaved;
}

static void clear(Document *document) {
    Text command = {0};
    text_add(&command, "clear: {steps: true}");
    begin_edit(document);
    if (run_step(document, &command))
        announce(&document->notices, "Cleared. Ctrl+Z brings it back.");
}

static void copy(Clipboard *clipboard) {
    const Clip *clip = &clipboard->clip;
    if (copy_selection(clipboard))
        announce(&clipboard->document->notices, "Copied %d × %d cells", clip->width, clip->height);
}

static void cut(Clipboard *clipboard) {
    if (copy_selection(clipboard)) delete_selection(clipboard);
}

static Point zoom_centre(const App *app) {
    const Gesture *gesture = &app->tools.gesture;
    return middle(gesture->crosshair
                      ? box_of_cells(&app->viewport, (SiltRect){gesture->at.x, gesture->at.y, 1, 1})
                      : app->viewport.area);
}

bool app_do(App *app, ActionName name) {
    Clipboard *clipboard = &app->clipboard;
    Tools *tools = &app->tools;
    Viewport *viewport = &app->viewport;
    Document *document = &app->document;
    Pace *pace = &document->pace;
    switch (name) {
    case DO_PAUSE: pace->paused = !pace->paused; break;
    case DO_STEP:
        pace->paused = true;
        app_tick(app);
        break;
    case DO_STEP_BACK: step_back(document); break;
    case DO_SLOWER: pace_change_speed(pace, -1); break;
    case DO_FASTER: pace_change_speed(pace, 1); break;
    case DO_UNDO: undo(tools); break;
    case DO_REDO: redo(tools); break;
    case DO_CLEAR: clear(document); break;
    case DO_RESET: reset(tools); break;
    case DO_SMALLER_BRUSH: resize_brush(tools, -1); break;
    case DO_LARGER_BRUSH: resize_brush(tools, 1); break;
    case DO_SELECT_ALL: select_all(tools); break;
    case DO_COPY: copy(clipboard); break;
    case DO_CUT: cut(clipboard); break;
    case DO_PASTE: start_placing(clipboard); break;
    case DO_DELETE: delete_selection(clipboard); break;
    case DO_FLIP: turn_matter(clipboard, TURN_FLIP); break;
    case DO_UPEND: turn_matter(clipboard, TURN_UPEND); break;
    case DO_ROTATE: turn_matter(clipboard, TURN_CLOCKWISE); break;
    case DO_ZOOM_IN: viewport_zoom(viewport, ZOOM_STEP, zoom_centre(app)); break;
    case DO_ZOOM_OUT: viewport_zoom(viewport, 1 / ZOOM_STEP, zoom_centre(app)); break;
    case DO_FIT: viewport_fit(viewport); break;
    case DO_NEXT_FIELD: show_next_field(document); break;
    default: return false;
    }
    return true;
}
