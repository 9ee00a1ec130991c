/* The file in which the window remembers its settings. A damaged file counts as none. */
#include "window/preferences.h"

#include <limits.h>

#include "app/preferences.h"
#include "native/folders.h"

static bool preferences_path(char *path) {
    return user_folder(FOLDER_SETTINGS, path) && join_path(path, path, "window.json");
}

void preferences_load(Ui *ui, Palette *palette) {
    char path[PATH_MAX];
    json_t *stored = preferences_path(path) ? json_load_file(path, 0, NULL) : NULL;
    ui->text_scale = clamp(number_in(stored, "text_scale", 1), 0.75, 3);
    preferences_from_json(palette, stored);
    json_decref(stored);
}

void preferences_store(const Ui *ui, const Palette *palette) {
    char path[PATH_MAX];
    if (!preferences_path(path)) return;
    json_t *earlier = json_load_file(path, 0, NULL); /* another window may have finished some */
    recall_finished_quests(palette->document, earlier);
    json_decref(earlier);
    json_t *stored = preferences_to_json(palette);
    json_put(&stored, "text_scale", json_figure(ui->text_scale));
    Failure failure;
    export_told(write_json_file(path, stored, &failure), &failure);
}
