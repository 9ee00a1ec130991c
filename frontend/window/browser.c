/* The dialog that chooses a file, by a list or by a typed name or path. */
#include "window/app.h"

#include "native/file_guard.h"

#include <unistd.h>

static Id name_id(void) {
    return id_of(0, "file name");
}

static void enter_folder(App *app, const char *folder) {
    Browser *browser = &app->browser;
    char resolved[PATH_MAX];
    if (!realpath(folder, resolved)) return;
    memcpy(browser->folder, resolved, strlen(resolved) + 1);
    listing_free(&browser->listing);
    browser->listing = list_folder(browser->folder);
    app->dialog_scroll.offset = 0;
}

/* The world's name, with a number if that is taken. */
static void suggest_name(App *app) {
    Browser *browser = &app->browser;
    const char *extension = browser->errand->extension;
    char path[PATH_MAX];
    snprintf(browser->name, PATH_MAX, "%s%s", app->session.name, extension);
    for (int number = 2; join_path(path, browser->folder, browser->name) && access(path, F_OK) == 0;
         number++)
        snprintf(browser->name, PATH_MAX, "%s %d%s", app->session.name, number, extension);
}

void browse(App *app, const Errand *errand, const char *folder) {
    Browser *browser = &app->browser;
    dialog_open(app, DIALOG_FILE);
    browser->errand = errand;
    browser->remembers = !folder;
    enter_folder(app, folder ? folder : *browser->last_folder ? browser->last_folder : ".");
    *browser->name = '\0';
    if (errand->extension) suggest_name(app);
    app->ui.focus = name_id();
}

static bool typed_path(const Browser *browser, char *path) {
    const char *name = browser->name, *home = getenv("HOME");
    if (home && name[0] == '~' && (name[1] == '/' || !name[1]))
        return join_path(path, home, name + 1);
    return *name == '/' ? join_path(path, "", name + 1) : join_path(path, browser->folder, name);
}

static void ask_to_replace(App *app, const char *path) {
    Question question = {.title = "Replace that file?",
                         .yes = "Replace",
                         .no = "Cancel",
                         .risky = true,
                         .then = app->browser.errand->then};
    snprintf(question.path, sizeof question.path, "%s", path);
    snprintf(question.text, sizeof question.text, "%.900s is already there.", path);
    ask(app, &question);
}

static void accept(App *app) {
    Browser *browser = &app->browser;
    const char *extension = browser->errand->extension;
    char path[PATH_MAX];
    if (!*browser->name || !typed_path(browser, path)) return;
    if (is_folder(path)) {
        enter_folder(app, path);
        *browser->name = '\0';
        return;
    }
    if (extension && !has_extension(path, extension)) SDL_strlcat(path, extension, sizeof path);
    if (browser->remembers) memcpy(browser->last_folder, browser->folder, PATH_MAX);
    dialog_open(app, DIALOG_NONE);
    bool is_save = browser->errand->then == save_world;
    if (extension && !may_write(app, path, is_save)) return;
    /* A save has a question of its own for a file that has changed. */
    if (extension && access(path, F_OK) == 0 && !(is_save && has_changed(path)))
        ask_to_replace(app, path);
    else browser->errand->then(app, path);
}

static bool is_offered(const Browser *browser, const Entry *entry) {
    static const char *const OPENED[] = {".silt", ".yaml", ".yml", ".png", ".json"};
    if (entry->is_folder) return true;
    if (browser->errand->extension) return has_extension(entry->name, browser->errand->extension);
    for (size_t i = 0; i < SDL_arraysize(OPENED); i++)
        if (has_extension(entry->name, OPENED[i])) return true;
    return false;
}

/* Returns the one that was clicked, or NULL. */
static const Entry *entry_rows(App *app, Box list) {
    Ui *ui = &app->ui;
    const Browser *browser = &app->browser;
    const Entry *clicked = NULL;
    paint_round(&ui->painter, list, 6, COLOR_BACKDROP);
    ui_section(ui, "entries", true);
    Box *column = ui_scroll_begin(ui, &app->dialog_scroll, inset(list, 0, 4), 5);
    for (size_t i = 0; i < browser->listing.count; i++) {
        const Entry *entry = &browser->listing.entries[i];
        Button row = {.label = entry->name,
                      .icon = entry->is_folder ? "folder" : "file",
                      .look = LOOK_ROW,
                      .chosen = strcmp(entry->name, browser->name) == 0};
        if (is_offered(browser, entry) && ui_button(ui, cut_top(column, 27), &row)) clicked = entry;
    }
    if (column->y <= list.y + 4 - app->dialog_scroll.offset)
        paint_text(&ui->painter, list, FONT_SMALL, ALIGN_CENTRE, COLOR_DIM, "Nothing here yet");
    ui_scroll_end(ui, &app->dialog_scroll);
    return clicked;
}

static void folder_row(App *app, Box row) {
    Ui *ui = &app->ui;
    Browser *browser = &app->browser;
    char parent[PATH_MAX];
    Button up = {.label = "Up one folder", .icon = "up", .look = LOOK_RAISED, .icon_only = true};
    if (ui_button(ui, cut_left(&row, row.height), &up) && join_path(parent, browser->folder, ".."))
        enter_folder(app, parent);
    cut_left(&row, 8);
    Button pack = {
        .label = "Load as a pack", .help = "Load this whole folder.", .look = LOOK_RAISED};
    if (!browser->errand->extension &&
        ui_button(ui, cut_right(&row, ui_button_width(ui, &pack)), &pack)) {
        dialog_open(app, DIALOG_NONE);
        open_anything(app, browser->folder);
    }
    const char *shown = browser->folder;
    while (text_width(&ui->painter, FONT_SMALL, shown) > row.width && strchr(shown + 1, '/'))
        shown = strchr(shown + 1, '/');
    paint_text(&ui->painter, row, FONT_SMALL, ALIGN_LEFT, COLOR_DIM, shown);
}

void browser_dialog(App *app) {
    Ui *ui = &app->ui;
    Browser *browser = &app->browser;
    Box inside = inset(dialog_frame(app, 580, 460, browser->errand->title), DIALOG_MARGIN, 0);
    folder_row(app, cut_top(&inside, 28));
    cut_bottom(&inside, 6);
    Box bottom = cut_bottom(&inside, 32), buttons = cut_right(&bottom, 226);
    const Entry *clicked = entry_rows(app, inset(inside, 0, 8));
    ui_section(ui, "name", false);
    bool agreed = ui_text_field(ui, name_id(), bottom, NULL, "A name or a path", browser->name,
                                sizeof browser->name) == EDIT_ENTERED;
    dialog_buttons(app, buttons, "Cancel", browser->errand->verb, false, &agreed);
    if (clicked && clicked->is_folder) {
        enter_folder(app, clicked->path);
    } else if (clicked) {
        snprintf(browser->name, sizeof browser->name, "%s", clicked->name);
        agreed = !browser->errand->extension;
    }
    if (agreed) accept(app);
}
