/* Turns shortcuts into actions, and runs those that the window does in its own way. */
#include "window/dispatch.h"

#include "app/quest.h"
#include "window/events.h"
#include "window/file_actions.h"
#include "window/guide_panel.h"
#include "window/palette_panel.h"
#include "window/saving.h"
#include "window/tools_dialog.h"

static const double TEXT_SCALE_STEP = 0.25;

static void save(FileChooser *chooser) {
    Session *session = chooser->session;
    if (*session->save_path) save_world(session, session->save_path);
    else choose_save(chooser);
}

static void next_tab(Sidebar *sidebar) {
    if (!sidebar->hidden) sidebar->tab = (sidebar->tab + 1) % TABS;
    sidebar->hidden = false;
}

static void scale_text(Window *window, double change) {
    window->ui.text_scale = clamp(window->ui.text_scale + change, 0.75, 3);
    fit_to_window(window);
}

static void toggle_full_screen(Window *window) {
    bool full = SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window->handle, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

static void open_next_quest(Session *session) {
    const SiltSceneInfo *next = next_quest(session->document);
    char name[NAME_SIZE];
    copy_text(name, next ? next->name : "", sizeof name);
    if (next) open_scene(session, name);
    else announce(&session->document->notices, "There is no other quest left to finish");
}

static void toggle_editor(Window *window) {
    Sidebar *sidebar = &window->sidebar;
    bool shown = sidebar->edits_material && sidebar->tab == TAB_MATERIALS && !sidebar->hidden;
    sidebar->edits_material = !shown && edits_open(&window->editor.file, &window->session);
    sidebar_open(sidebar, TAB_MATERIALS);
}

void run_action(Window *window, ActionName name) {
    Ui *ui = &window->ui;
    Dialog *dialog = &window->dialog;
    Sidebar *sidebar = &window->sidebar;
    FileChooser *chooser = &window->chooser;
    switch (name) {
    case DO_STEP:
        window->app.document.pace.paused = true;
        session_tick(&window->session);
        break;
    case DO_SEARCH: focus_material_search(ui, sidebar); break;
    case DO_TOOLS: tools_open(dialog, &window->toolbar); break;
    case DO_PASTE:
        if (start_placing(&window->app.clipboard)) ui->focus = 0;
        break;
    case DO_KEEP_STAMP: keep_stamp(&window->app.clipboard); break;
    case DO_STAMPS: stamps_open(&window->stamps); break;
    case DO_SCENES: dialog_open(dialog, DIALOG_SCENES); break;
    case DO_NEW_WORLD: dialog_open(dialog, DIALOG_NEW_WORLD); break;
    case DO_NEXT_QUEST: open_next_quest(&window->session); break;
    case DO_EDIT_MATERIAL: toggle_editor(window); break;
    case DO_OPEN: choose_file_to_open(chooser); break;
    case DO_SAVE: save(chooser); break;
    case DO_SAVE_AS: choose_save(chooser); break;
    case DO_PICTURE: choose_picture(chooser); break;
    case DO_ANIMATION: toggle_animation(chooser); break;
    case DO_TABLE: toggle_table(chooser); break;
    case DO_RECORDING: choose_recording(chooser); break;
    case DO_PRESET: choose_preset(chooser); break;
    case DO_QUIT: request_quit(&window->session); break;
    case DO_SUMMARY: speak_summary(ui, sidebar, &window->app.palette); break;
    case DO_PANEL: sidebar->hidden = !sidebar->hidden; break;
    case DO_NEXT_TAB: next_tab(sidebar); break;
    case DO_LARGER_TEXT: scale_text(window, TEXT_SCALE_STEP); break;
    case DO_SMALLER_TEXT: scale_text(window, -TEXT_SCALE_STEP); break;
    case DO_FULL_SCREEN: toggle_full_screen(window); break;
    case DO_MENU: dialog_open(dialog, DIALOG_MENU); break;
    case DO_HELP: dialog_open(dialog, DIALOG_HELP); break;
    default: app_do(&window->app, name); break;
    }
}

void answer_shortcuts(Ui *ui, Gestures *gestures) {
    if (ui_key(ui, SDLK_ESCAPE)) {
        if (ui->focus) ui->focus = 0;
        else gestures_escape(gestures);
    }
    for (ActionName name = 0; name < ACTION_COUNT; name++) {
        if (!shortcut_pressed(ui, ACTIONS[name].keys)) continue;
        if (!ui->input.repeat || action_repeats(name)) ui->wanted = &ACTIONS[name];
        ui_take(ui);
    }
    Tool tool;
    for (size_t i = 0;
         ui->input.kind == INPUT_KEY && (tool = tool_at(gestures->document->world, i)).desc; i++) {
        if (!shortcut_pressed(ui, tool.keys)) continue;
        choose_tool(gestures->tools, tool.desc->name);
        ui_take(ui);
    }
    for (size_t slot = 0; slot < QUICK_SLOTS && !ui->editing && !ui->modifiers; slot++)
        if (ui_key(ui, SDLK_1 + (SDL_Keycode)slot)) choose_recent(gestures->palette, slot);
}
