/* Everything that has a shortcut, in one table that keys, buttons, the menu and help all read. */
#include "window/app.h"

enum { SLOWEST_SPEED = -3, FASTEST_SPEED = 4 };
static const double ZOOM_STEP = 1.5, TEXT_SCALE_STEP = 0.25;

static void toggle_pause(App *app) {
    app->pace.paused = !app->pace.paused;
}

static void step(App *app) {
    app->pace.paused = true;
    pace_tick(app);
}

static void step_back(App *app) {
    uint64_t tick = app->pace.seeking ? app->pace.wanted_tick : silt_state(app->world)->tick;
    pace_seek(app, tick ? tick - 1 : 0);
}

static void slower(App *app) {
    app->pace.speed = SDL_max(app->pace.speed - 1, SLOWEST_SPEED);
}

static void faster(App *app) {
    app->pace.speed = SDL_min(app->pace.speed + 1, FASTEST_SPEED);
}

static void travelled(App *app, bool moved, const char *done, const char *refused) {
    app->tools.active = app->pace.seeking = false;
    if (moved) world_edited(app);
    announce(app, "%s", moved ? done : refused);
}

static void undo(App *app) {
    travelled(app, silt_undo(app->world), "Undone", "Nothing to undo");
}

static void redo(App *app) {
    travelled(app, silt_redo(app->world), "Redone", "Nothing to redo");
}

/* Starting a scene again is no work that needs keeping. */
static void reset(App *app) {
    bool unsaved = app->session.unsaved;
    travelled(app, reset_scene(app), "Reset. Ctrl+Z brings it back.", "Could not reset");
    app->session.unsaved = unsaved;
}

static void clear(App *app) {
    Words command = {0};
    words_add(&command, "clear: {steps: true}");
    begin_edit(app);
    if (run_step(app, &command)) announce(app, "Cleared. Ctrl+Z brings it back.");
}

static void smaller_brush(App *app) {
    resize_brush(app, -1);
}

static void larger_brush(App *app) {
    resize_brush(app, 1);
}

static void copy(App *app) {
    const Clip *clip = &app->clipboard.clip;
    if (copy_selection(app)) announce(app, "Copied %d × %d cells", clip->width, clip->height);
}

static void cut(App *app) {
    if (copy_selection(app)) delete_selection(app);
}

static void flip(App *app) {
    turn_matter(app, TURN_FLIP);
}

static void upend(App *app) {
    turn_matter(app, TURN_UPEND);
}

static void rotate(App *app) {
    turn_matter(app, TURN_CLOCKWISE);
}

static void scenes(App *app) {
    dialog_open(app, DIALOG_SCENES);
}

static void save(App *app) {
    if (*app->session.save_path) save_world(app, app->session.save_path);
    else choose_save(app);
}

static Point zoom_centre(const App *app) {
    const Tools *tools = &app->tools;
    return middle(tools->crosshair ? box_of_cells(app, (SiltRect){tools->at.x, tools->at.y, 1, 1})
                                   : app->stage.area);
}

static void zoom_in(App *app) {
    stage_zoom(app, ZOOM_STEP, zoom_centre(app));
}

static void zoom_out(App *app) {
    stage_zoom(app, 1 / ZOOM_STEP, zoom_centre(app));
}

static void fit(App *app) {
    app->stage.zoom = 1;
    if (has_camera(app)) orbit_zoom(app, 1 / orbit_value(app, "camera.zoom"));
}

static void toggle_panel(App *app) {
    app->panel_hidden = !app->panel_hidden;
}

static void next_tab(App *app) {
    if (!app->panel_hidden) app->tab = (app->tab + 1) % TABS;
    app->panel_hidden = false;
}

static void scale_text(App *app, double change) {
    app->text_scale = clamp(app->text_scale + change, 0.75, 3);
    fit_to_window(app);
}

static void larger_text(App *app) {
    scale_text(app, TEXT_SCALE_STEP);
}

static void smaller_text(App *app) {
    scale_text(app, -TEXT_SCALE_STEP);
}

static void toggle_full_screen(App *app) {
    bool full = SDL_GetWindowFlags(app->window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(app->window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

static void menu(App *app) {
    dialog_open(app, DIALOG_MENU);
}

static void help(App *app) {
    dialog_open(app, DIALOG_HELP);
}

const Action ACTIONS[ACTION_COUNT] = {
    [DO_PAUSE] = {"Pause or play", "pause", "P or Space", NULL, toggle_pause},
    [DO_STEP] = {"Step", "step", ". or N", "Run one tick.", step},
    [DO_STEP_BACK] = {"Step back", "left", ", or Shift+N", "Go back one tick.", step_back},
    [DO_SLOWER] = {"Slower", "minus", "<", NULL, slower},
    [DO_FASTER] = {"Faster", "plus", ">", NULL, faster},
    [DO_UNDO] = {"Undo", "undo", "Ctrl+Z", "Go back to just before the last edit.", undo},
    [DO_REDO] = {"Redo", "redo", "Ctrl+Y or Ctrl+Shift+Z", "Take back an undo.", redo},
    [DO_CLEAR] = {"Clear", "clear", "Ctrl+N", "Empty the whole world, and stop the scene.", clear},
    [DO_RESET] = {"Reset", "reset", "Ctrl+R",
                  "Put the scene back as it opened. An experiment keeps the parameters that its "
                  "guide names.",
                  reset},

    [DO_SMALLER_BRUSH] = {"Smaller brush", NULL, "[", NULL, smaller_brush},
    [DO_LARGER_BRUSH] = {"Larger brush", NULL, "]", NULL, larger_brush},
    [DO_SEARCH] = {"Find a material", "search", "/ or Ctrl+F", NULL, shelf_search},
    [DO_TOOLS] = {"All tools", "tools", "A", "Every tool, with what it does.", tools_open},
    [DO_SELECT_ALL] = {"Select all", "select", "Ctrl+A", NULL, select_all},
    [DO_COPY] = {"Copy", "copy", "Ctrl+C", "Copy the selected matter.", copy},
    [DO_CUT] = {"Cut", "cut", "Ctrl+X", "Copy the selected matter, and erase it.", cut},
    [DO_PASTE] = {"Paste", "paste", "Ctrl+V", "Take the copy in hand; click to put it down.",
                  start_placing},
    [DO_DELETE] = {"Delete", "erase", "Delete", "Erase the selected matter.", delete_selection},
    [DO_FLIP] = {"Flip", "flip", "X", "Swap left and right.", flip},
    [DO_UPEND] = {"Upend", "upend", "Y", "Swap top and bottom.", upend},
    [DO_ROTATE] = {"Rotate", "rotate", "Z", "Turn a quarter clockwise.", rotate},
    [DO_KEEP_STAMP] = {"Keep as stamp", "plus", "Ctrl+K", "Keep the selection for any world.",
                       keep_stamp},
    [DO_STAMPS] = {"Stamps", "stamp", "K", "Place something that you have kept.", stamps_open},

    [DO_SCENES] = {"Scenes", "scenes", "O", "Scenes, experiments and your own worlds.", scenes},
    [DO_OPEN] = {"Open a file…", "folder", "Ctrl+O", NULL, choose_file_to_open},
    [DO_SAVE] = {"Save", "save", "Ctrl+S", "Write the whole world to a file.", save},
    [DO_SAVE_AS] = {"Save as…", "save", "Ctrl+Shift+S", NULL, choose_save},
    [DO_PICTURE] = {"Picture (PNG)…", "picture", "Ctrl+P", NULL, choose_picture},
    [DO_ANIMATION] = {"Animation (GIF)…", "film", "Ctrl+G", NULL, toggle_animation},
    [DO_TABLE] = {"Counts (CSV)…", "table", "Ctrl+T", NULL, toggle_table},
    [DO_RECORDING] = {"Recording (YAML)…", "record", "Ctrl+L", NULL, choose_recording},
    [DO_PRESET] = {"Preset (JSON)…", "rules", "Ctrl+E", NULL, choose_preset},
    [DO_QUIT] = {"Quit", "close", "Ctrl+Q", NULL, request_quit},

    [DO_ZOOM_IN] = {"Zoom in", "plus", "+ or =", NULL, zoom_in},
    [DO_ZOOM_OUT] = {"Zoom out", "minus", "-", NULL, zoom_out},
    [DO_FIT] = {"Show the whole world", "fit", "Home", NULL, fit},
    [DO_NEXT_FIELD] = {"View the next field", "view", "V", NULL, show_next_field},
    [DO_SUMMARY] = {"The world in words", "guide", "T", NULL, speak_summary},
    [DO_PANEL] = {"Side panel", "panel", "F9", "Hide it to give the world more room.",
                  toggle_panel},
    [DO_NEXT_TAB] = {"Next panel", NULL, "F6", NULL, next_tab},
    [DO_LARGER_TEXT] = {"Larger text", "plus", "Ctrl+Up", NULL, larger_text},
    [DO_SMALLER_TEXT] = {"Smaller text", "minus", "Ctrl+Down", NULL, smaller_text},
    [DO_FULL_SCREEN] = {"Full screen", "fit", "F11", NULL, toggle_full_screen},
    [DO_MENU] = {"File", "folder", "F10", "Open, save and export.", menu},
    [DO_HELP] = {"Help", "help", "F1 or ?", "Every key and gesture.", help},
};

static bool take_prefix(const char **text, const char *prefix) {
    bool found = strncmp(*text, prefix, strlen(prefix)) == 0;
    if (found) *text += strlen(prefix);
    return found;
}

/* A sign is matched as typed text, so it works wherever a keyboard has it. */
static bool chord_pressed(const Ui *ui, const char *chord) {
    if (!chord[1] && !SDL_isalnum(*chord))
        return ui->input.kind == INPUT_TEXT && strcmp(ui->input.text, chord) == 0;
    unsigned modifiers = take_prefix(&chord, "Ctrl+") ? WITH_CTRL : 0;
    if (take_prefix(&chord, "Shift+")) modifiers |= WITH_SHIFT;
    SDL_Keycode key = SDL_GetKeyFromName(chord);
    bool types = !(modifiers & WITH_CTRL) && key >= ' ' && key <= 'z';
    return ui->input.kind == INPUT_KEY && ui->input.key == key && ui->modifiers == modifiers &&
           !(types && ui->editing);
}

bool shortcut_pressed(const Ui *ui, const char *keys) {
    if (ui->input.kind != INPUT_KEY && ui->input.kind != INPUT_TEXT) return false;
    while (*keys) {
        char chord[32];
        int length = (int)strcspn(keys, " ");
        snprintf(chord, sizeof chord, "%.*s", length, keys);
        if (chord_pressed(ui, chord)) return true;
        keys += length;
        take_prefix(&keys, " or ");
    }
    return false;
}

static bool repeats(int name) {
    return (name >= DO_STEP && name <= DO_REDO) || name == DO_SMALLER_BRUSH ||
           name == DO_LARGER_BRUSH || name == DO_ZOOM_IN || name == DO_ZOOM_OUT;
}

static void escape(App *app) {
    if (app->ui.focus) app->ui.focus = 0;
    else if (app->tools.active) gestures_cancel(app);
    else if (app->clipboard.placing) app->clipboard.placing = false;
    else if (*app->notices.problem) *app->notices.problem = '\0';
    else if (app->clipboard.selection.width) app->clipboard.selection = (SiltRect){0};
    else app->tools.crosshair = false;
}

void answer_shortcuts(App *app) {
    Ui *ui = &app->ui;
    if (ui_key(ui, SDLK_ESCAPE)) escape(app);
    for (int name = 0; name < ACTION_COUNT; name++) {
        if (!shortcut_pressed(ui, ACTIONS[name].keys)) continue;
        if (!ui->input.repeat || repeats(name)) app->wanted = &ACTIONS[name];
        ui_take(ui);
    }
    Tool tool;
    for (size_t i = 0; ui->input.kind == INPUT_KEY && (tool = tool_at(app, i)).desc; i++) {
        if (!shortcut_pressed(ui, tool.keys)) continue;
        choose_tool(app, tool.desc->name);
        ui_take(ui);
    }
    for (size_t slot = 0; slot < QUICK_SLOTS && !ui->editing && !ui->modifiers; slot++)
        if (ui_key(ui, SDLK_1 + (SDL_Keycode)slot)) choose_recent(app, slot);
}

bool action_button(App *app, Box box, ActionName name, Button button) {
    const Action *action = &ACTIONS[name];
    button.id = action->label;
    button.keys = action->keys;
    button.help = action->help;
    if (!button.label) button.label = action->label;
    if (!button.icon) button.icon = action->icon;
    bool clicked = ui_button(&app->ui, box, &button);
    if (clicked) app->wanted = action;
    return clicked;
}
