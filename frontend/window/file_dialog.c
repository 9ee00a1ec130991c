/* The dialog that chooses a file, by a list or by a typed name or path. */
#include "window/file_dialog.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "native/file_guard.h"
#include "window/saving.h"

static Id name_id(void) {
    return id_of(0, "file name");
}

static void enter_folder(FileChooser *chooser, const char *folder) {
    char resolved[PATH_MAX];
    if (!realpath(folder, resolved)) return;
    memcpy(chooser->folder, resolved, strlen(resolved) + 1);
    listing_free(&chooser->listing);
    chooser->listing = list_folder(chooser->folder);
    chooser->dialog->scroll.offset = 0;
}

/* The world's name, with a number if that is taken. */
static void suggest_name(FileChooser *chooser) {
    const char *extension = chooser->request->extension;
    char path[PATH_MAX];
    snprintf(chooser->name, PATH_MAX, "%s%s", chooser->session->document->name, extension);
    for (int number = 2; join_path(path, chooser->folder, chooser->name) && access(path, F_OK) == 0;
         number++)
        snprintf(chooser->name, PATH_MAX, "%s %d%s", chooser->session->document->name, number,
                 extension);
}

void choose_file(FileChooser *chooser, const FileRequest *request, const char *folder) {
    dialog_open(chooser->dialog, DIALOG_FILE);
    chooser->request = request;
    chooser->remembers = !folder;
    enter_folder(chooser, folder ? folder : *chooser->last_folder ? chooser->last_folder : ".");
    *chooser->name = '\0';
    if (request->extension) suggest_name(chooser);
    chooser->dialog->ui->focus = name_id();
}

static bool typed_path(const FileChooser *chooser, char *path) {
    const char *name = chooser->name, *home = getenv("HOME");
    if (home && name[0] == '~' && (name[1] == '/' || !name[1]))
        return join_path(path, home, name + 1);
    return *name == '/' ? join_path(path, "", name + 1) : join_path(path, chooser->folder, name);
}

static void carry_out(void *user, const char *path) {
    const FileChooser *chooser = user;
    chooser->request->then(chooser->session, path);
}

static void ask_to_replace(FileChooser *chooser, const char *path) {
    Question question = {.title = "Replace that file?",
                         .yes = "Replace",
                         .no = "Cancel",
                         .risky = true,
                         .then = carry_out,
                         .user = chooser};
    snprintf(question.path, sizeof question.path, "%s", path);
    snprintf(question.text, sizeof question.text, "%.900s is already there.", path);
    ask(chooser->dialog, &question);
}

static void accept(FileChooser *chooser) {
    const char *extension = chooser->request->extension;
    char path[PATH_MAX];
    if (!*chooser->name || !typed_path(chooser, path)) return;
    if (is_folder(path)) {
        enter_folder(chooser, path);
        *chooser->name = '\0';
        return;
    }
    if (extension && !has_extension(path, extension)) SDL_strlcat(path, extension, sizeof path);
    if (chooser->remembers) memcpy(chooser->last_folder, chooser->folder, PATH_MAX);
    dialog_open(chooser->dialog, DIALOG_NONE);
    bool is_save = chooser->request->then == save_world;
    if (extension && !may_write(chooser->session, path, is_save)) return;
    /* A save has a question of its own for a file that has changed. */
    if (extension && access(path, F_OK) == 0 && !(is_save && has_changed(path)))
        ask_to_replace(chooser, path);
    else carry_out(chooser, path);
}

static bool is_offered(const FileChooser *chooser, const Entry *entry) {
    static const char *const OPENED[] = {".silt", ".yaml", ".yml", ".png", ".json"};
    if (entry->is_folder) return true;
    if (chooser->request->extension) return has_extension(entry->name, chooser->request->extension);
    for (size_t i = 0; i < COUNT_OF(OPENED); i++)
        if (has_extension(entry->name, OPENED[i])) return true;
    return false;
}

/* Returns the one that was clicked, or NULL. */
static const Entry *entry_rows(FileChooser *chooser, Box list) {
    Ui *ui = chooser->dialog->ui;
    Dialog *dialog = chooser->dialog;
    const Entry *clicked = NULL;
    paint_round(&ui->painter, list, 6, COLOR_BACKDROP);
    ui_section(ui, "entries", true);
    Box *column = ui_scroll_begin(ui, &dialog->scroll, inset(list, 0, 4), 5);
    for (size_t i = 0; i < chooser->listing.count; i++) {
        const Entry *entry = &chooser->listing.entries[i];
        Button row = {.label = entry->name,
                      .icon = entry->is_folder ? "folder" : "file",
                      .look = LOOK_ROW,
                      .chosen = strcmp(entry->name, chooser->name) == 0};
        if (is_offered(chooser, entry) && ui_button(ui, cut_top(column, 27), &row)) clicked = entry;
    }
    if (column->y <= list.y + 4 - dialog->scroll.offset)
        paint_text(&ui->painter, list, FONT_SMALL, ALIGN_CENTRE, COLOR_DIM, "Nothing here yet");
    ui_scroll_end(ui, &dialog->scroll);
    return clicked;
}

static void folder_row(FileChooser *chooser, Box row) {
    Ui *ui = chooser->dialog->ui;
    char parent[PATH_MAX];
    Button up = {.label = "Up one folder", .icon = "up", .look = LOOK_RAISED, .icon_only = true};
    if (ui_button(ui, cut_left(&row, row.height), &up) && join_path(parent, chooser->folder, ".."))
        enter_folder(chooser, parent);
    cut_left(&row, 8);
    Button pack = {
        .label = "Load as a pack", .help = "Load this whole folder.", .look = LOOK_RAISED};
    if (!chooser->request->extension &&
        ui_button(ui, cut_right(&row, ui_button_width(ui, &pack)), &pack)) {
        dialog_open(chooser->dialog, DIALOG_NONE);
        open_anything(chooser->session, chooser->folder);
    }
    const char *shown = chooser->folder;
    while (text_width(&ui->painter, FONT_SMALL, shown) > row.width && strchr(shown + 1, '/'))
        shown = strchr(shown + 1, '/');
    paint_text(&ui->painter, row, FONT_SMALL, ALIGN_LEFT, COLOR_DIM, shown);
}

void file_dialog(FileChooser *chooser) {
    Box inside =
        inset(dialog_frame(chooser->dialog, 580, 460, chooser->request->title), DIALOG_MARGIN, 0);
    folder_row(chooser, cut_top(&inside, 28));
    cut_bottom(&inside, 6);
    Box bottom = cut_bottom(&inside, 32), buttons = cut_right(&bottom, 226);
    const Entry *clicked = entry_rows(chooser, inset(inside, 0, 8));
    ui_section(chooser->dialog->ui, "name", false);
    bool agreed = ui_text_field(chooser->dialog->ui, name_id(), bottom, NULL, "A name or a path",
                                chooser->name, sizeof chooser->name) == EDIT_ENTERED;
    dialog_buttons(chooser->dialog, buttons, "Cancel", chooser->request->verb, false, &agreed);
    if (clicked && clicked->is_folder) {
        enter_folder(chooser, clicked->path);
    } else if (clicked) {
        snprintf(chooser->name, sizeof chooser->name, "%s", clicked->name);
        agreed = !chooser->request->extension;
    }
    if (agreed) accept(chooser);
}
