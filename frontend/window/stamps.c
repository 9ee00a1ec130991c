/* Stamps: pieces of matter that are kept as files, for use in any world.
 *
 * A file is JSON: `size`, `materials` by name, and `runs`, which pair a length with a material,
 * counted from 1, or with 0 for empty. */
#include "window/app.h"

#include "app/json.h"

#include <unistd.h>

static json_t *clip_as_json(const Clip *clip) {
    json_t *stamp = json_object(), *names = json_array(), *runs = json_array();
    for (size_t i = 1; i < clip->name_count; i++) json_push(&names, json_text(clip->names[i]));
    int count = clip->width * clip->height;
    for (int start = 0, end = 0; start < count; start = end) {
        while (end < count && clip->cells[end] == clip->cells[start]) end++;
        json_push(&runs, json_integer(end - start));
        json_push(&runs, json_integer(clip->cells[start]));
    }
    json_put(&stamp, "size", json_pack("[ii]", clip->width, clip->height));
    json_put(&stamp, "materials", names);
    json_put(&stamp, "runs", runs);
    return stamp;
}

static bool read_cells(Clip *clip, const json_t *names, const json_t *runs) {
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        if (!name || !(clip->names[clip->name_count++] = strdup(name))) return false;
    }
    json_int_t filled = 0, count = (json_int_t)clip->width * clip->height;
    for (size_t i = 0; i < json_array_size(runs); i += 2) {
        json_int_t length = json_integer_value(json_array_get(runs, i));
        json_int_t index = json_integer_value(json_array_get(runs, i + 1));
        if (length < 1 || length > count - filled || index < 0 || (size_t)index >= clip->name_count)
            return false;
        while (length--) clip->cells[filled++] = (uint16_t)index;
    }
    return filled == count;
}

static bool load_clip(Clip *clip, const char *path) {
    json_t *stamp = json_load_file(path, 0, NULL), *names, *runs;
    int width, height;
    *clip = (Clip){0};
    bool loaded = stamp &&
                  json_unpack(stamp, "{s[ii]soso}", "size", &width, &height, "materials", &names,
                              "runs", &runs) == 0 &&
                  width > 0 && height > 0 && width <= SILT_MAX_SIDE && height <= SILT_MAX_SIDE &&
                  width * height <= SILT_MAX_CELLS && json_array_size(names) < SILT_MAX_MATERIALS &&
                  clip_allocate(clip, width, height, json_array_size(names)) &&
                  read_cells(clip, names, runs);
    json_decref(stamp);
    if (!loaded) clip_free(clip);
    return loaded;
}

void keep_stamp(App *app) {
    Clip clip;
    if (!read_selection(app, &clip)) return;
    char path[PATH_MAX];
    Failure failure = {"cannot make the folder for stamps"};
    bool named = claim_dated_path(path, FOLDER_STAMPS, "stamp", ".json");
    if (named && write_json_file(path, clip_as_json(&clip), &failure)) {
        announce(app, "Kept the stamp. Press %s to place it.", ACTIONS[DO_STAMPS].keys);
    } else {
        if (named) unlink(path);
        report_problem(app, failure.text);
    }
    clip_free(&clip);
}

void stamps_free(Clipboard *clipboard) {
    for (size_t i = 0; i < clipboard->stamp_count; i++) {
        free(clipboard->stamps[i].path);
        clip_free(&clipboard->stamps[i].clip);
    }
    free(clipboard->stamps);
    clipboard->stamps = NULL;
    clipboard->stamp_count = 0;
}

void stamps_open(App *app) {
    Clipboard *clipboard = &app->clipboard;
    dialog_open(app, DIALOG_STAMPS);
    Listing files = list_user_files(FOLDER_STAMPS, ".json");
    clipboard->stamps = calloc(files.count + 1, sizeof *clipboard->stamps);
    for (size_t i = 0; clipboard->stamps && i < files.count; i++) {
        Stamp *stamp = &clipboard->stamps[clipboard->stamp_count];
        if (!load_clip(&stamp->clip, files.entries[i].path)) {
            announce(app, "%s is damaged, or is no stamp", files.entries[i].path);
            continue;
        }
        stamp->path = files.entries[i].path;
        files.entries[i].path = NULL;
        clipboard->stamp_count++;
    }
    listing_free(&files);
}

static void delete_stamp(App *app, const char *path) {
    unlink(path);
    stamps_open(app);
}

static void ask_to_delete(App *app, const Stamp *stamp) {
    Question question = {.title = "Delete this stamp?",
                         .text = "That cannot be undone.",
                         .yes = "Delete",
                         .no = "Keep",
                         .risky = true,
                         .then = delete_stamp};
    snprintf(question.path, sizeof question.path, "%s", stamp->path);
    ask(app, &question);
}

static void take_stamp(App *app, Stamp *stamp) {
    clip_free(&app->clipboard.clip);
    app->clipboard.clip = stamp->clip;
    stamp->clip = (Clip){0};
    dialog_open(app, DIALOG_NONE);
    start_placing(app);
}

static void stamp_tile(App *app, Box box, Stamp *stamp) {
    Ui *ui = &app->ui;
    Clip *clip = &stamp->clip;
    Box face = inset(box, 6, 6), caption = cut_bottom(&face, 22), bin = cut_right(&caption, 24);
    Id id = ui_id(ui, stamp->path);
    if (!ui->focus && stamp == app->clipboard.stamps) ui->focus = id;
    Touch touch = ui_touch(ui, id, face, false);
    ui_ground(ui, face, touch, false, COLOR_BACKDROP);
    if (paint_shows(&ui->painter, face))
        paint_texture(&ui->painter, clip_texture(app, clip), NULL,
                      fitted(inset(face, 6, 6), clip->width, clip->height));
    char size[32];
    snprintf(size, sizeof size, "%d × %d", clip->width, clip->height);
    paint_text(&ui->painter, caption, FONT_SMALL, ALIGN_LEFT, COLOR_DIM, size);
    Button remove = {.id = stamp->path + 1, .label = "Delete", .icon = "clear", .icon_only = true};
    if (ui_button(ui, bin, &remove)) ask_to_delete(app, stamp);
    else if (touch.clicked) take_stamp(app, stamp);
}

void stamps_dialog(App *app) {
    enum { TILE = 132 };
    Ui *ui = &app->ui;
    Clipboard *clipboard = &app->clipboard;
    Box inside = dialog_frame(app, 580, 400, "Stamps");
    ui_section(ui, "stamps", true);
    Box *column = ui_scroll_begin(ui, &app->dialog_scroll, inside, DIALOG_MARGIN);
    if (!clipboard->stamp_count)
        ui_paragraph(
            ui, column, FONT_BODY, COLOR_DIM,
            "You have no stamps yet. Press S and drag round something that you have built, "
            "then press Ctrl+K to keep it for any world.");
    size_t columns = (size_t)fmax(1, column->width / TILE);
    for (size_t i = 0; i < clipboard->stamp_count; i++)
        stamp_tile(app, ui_grid_place(column, i, columns, TILE), &clipboard->stamps[i]);
    ui_scroll_end(ui, &app->dialog_scroll);
}
