/* The stamps in the user's folder: keeping one, and the dialog that offers them. */
#include "window/stamps_dialog.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/stamp.h"
#include "native/folders.h"
#include "window/cursor.h"

void keep_stamp(Clipboard *clipboard) {
    Clip clip;
    if (!read_selection(clipboard, &clip)) return;
    char path[PATH_MAX];
    Failure failure = {"cannot make the folder for stamps"};
    bool named = claim_dated_path(path, FOLDER_STAMPS, "stamp", ".json");
    if (named && write_json_file(path, stamp_to_json(&clip), &failure)) {
        announce(&clipboard->document->notices, "Kept the stamp. Press %s to place it.",
                 ACTIONS[DO_STAMPS].keys);
    } else {
        if (named) unlink(path);
        report_problem(&clipboard->document->notices, failure.text);
    }
    clip_free(&clip);
}

void stamps_free(Stamps *stamps) {
    for (size_t i = 0; i < stamps->count; i++) {
        Stamp *stamp = &stamps->items[i];
        free(stamp->path);
        clip_free(&stamp->clip);
        if (stamp->texture) SDL_DestroyTexture(stamp->texture);
    }
    free(stamps->items);
    stamps->items = NULL;
    stamps->count = 0;
}

void stamps_open(Stamps *stamps) {
    dialog_open(stamps->dialog, DIALOG_STAMPS);
    Listing files = list_user_files(FOLDER_STAMPS, ".json");
    stamps->items = calloc(files.count + 1, sizeof *stamps->items);
    for (size_t i = 0; stamps->items && i < files.count; i++) {
        Stamp *stamp = &stamps->items[stamps->count];
        if (!stamp_from_json(&stamp->clip, json_load_file(files.entries[i].path, 0, NULL))) {
            announce(&stamps->clipboard->document->notices, "%s is damaged, or is no stamp",
                     files.entries[i].path);
            continue;
        }
        stamp->path = files.entries[i].path;
        files.entries[i].path = NULL;
        stamps->count++;
    }
    listing_free(&files);
}

static void delete_stamp(void *stamps, const char *path) {
    unlink(path);
    stamps_open(stamps);
}

static void ask_to_delete(Stamps *stamps, const Stamp *stamp) {
    Question question = {.title = "Delete this stamp?",
                         .text = "That cannot be undone.",
                         .yes = "Delete",
                         .no = "Keep",
                         .risky = true,
                         .then = delete_stamp,
                         .user = stamps};
    snprintf(question.path, sizeof question.path, "%s", stamp->path);
    ask(stamps->dialog, &question);
}

static void take_stamp(Stamps *stamps, Stamp *stamp) {
    clipboard_take(stamps->clipboard, &stamp->clip);
    dialog_open(stamps->dialog, DIALOG_NONE);
    start_placing(stamps->clipboard);
}

static void stamp_tile(Stamps *stamps, Box box, Stamp *stamp) {
    Ui *ui = stamps->dialog->ui;
    Clip *clip = &stamp->clip;
    Box face = inset(box, 6, 6), caption = cut_bottom(&face, 22), bin = cut_right(&caption, 24);
    Id id = ui_id(ui, stamp->path);
    if (!ui->focus && stamp == stamps->items) ui->focus = id;
    Touch touch = ui_touch(ui, id, face, false);
    ui_ground(ui, face, touch, false, COLOR_BACKDROP);
    if (paint_shows(&ui->painter, face)) {
        if (!stamp->texture)
            stamp->texture = clip_texture(&ui->painter, clip, stamps->clipboard->document->world);
        paint_texture(&ui->painter, stamp->texture, NULL,
                      fitted(inset(face, 6, 6), clip->width, clip->height));
    }
    char size[32];
    snprintf(size, sizeof size, "%d × %d", clip->width, clip->height);
    paint_text(&ui->painter, caption, FONT_SMALL, ALIGN_LEFT, COLOR_DIM, size);
    Button remove = {.id = stamp->path + 1, .label = "Delete", .icon = "clear", .icon_only = true};
    if (ui_button(ui, bin, &remove)) ask_to_delete(stamps, stamp);
    else if (touch.clicked) take_stamp(stamps, stamp);
}

void stamps_dialog(Stamps *stamps) {
    Ui *ui = stamps->dialog->ui;
    Dialog *dialog = stamps->dialog;
    enum { TILE = 132 };
    Box inside = dialog_frame(dialog, 580, 400, "Stamps");
    ui_section(ui, "stamps", true);
    Box *column = ui_scroll_begin(ui, &dialog->scroll, inside, DIALOG_MARGIN);
    if (!stamps->count)
        ui_paragraph(
            ui, column, FONT_BODY, COLOR_DIM,
            "You have no stamps yet. Press S and drag round something that you have built, "
            "then press Ctrl+K to keep it for any world.");
    size_t columns = (size_t)fmax(1, column->width / TILE);
    for (size_t i = 0; i < stamps->count; i++)
        stamp_tile(stamps, ui_grid_place(column, i, columns, TILE), &stamps->items[i]);
    ui_scroll_end(ui, &dialog->scroll);
}
