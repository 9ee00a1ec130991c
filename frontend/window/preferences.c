/* What the window remembers from one run to the next. A damaged file counts as none. */
#include "window/app.h"

#include "app/json.h"

static bool preferences_path(char *path) {
    return user_folder(FOLDER_SETTINGS, path) && join_path(path, path, "window.json");
}

static double number_in(const json_t *object, const char *name, double fallback) {
    const json_t *value = json_object_get(object, name);
    return json_is_number(value) ? json_number_value(value) : fallback;
}

static void copy_name(char *name, const json_t *value) {
    if (json_is_string(value)) SDL_utf8strlcpy(name, json_string_value(value), NAME_SIZE);
}

static void load_picks(Picks *picks, const json_t *stored) {
    copy_name(picks->chosen, json_object_get(stored, "material"));
    for (size_t i = 0; i < QUICK_SLOTS; i++)
        copy_name(picks->recent[i], json_array_get(json_object_get(stored, "recent"), i));
}

static void store_picks(const Picks *picks, json_t **stored) {
    json_t *recent = json_array();
    for (size_t i = 0; i < QUICK_SLOTS; i++) json_push(&recent, json_text(picks->recent[i]));
    json_put(stored, "material", json_text(picks->chosen));
    json_put(stored, "recent", recent);
}

void preferences_load(App *app) {
    enum { FIRST_BRUSH_CELLS = 9, FIRST_COLOR = 0x26A3FF };
    char path[PATH_MAX];
    json_t *stored = preferences_path(path) ? json_load_file(path, 0, NULL) : NULL;
    app->text_scale = clamp(number_in(stored, "text_scale", 1), 0.75, 3);
    app->tools.size =
        round(clamp(number_in(stored, "brush", FIRST_BRUSH_CELLS), 1, LARGEST_BRUSH_CELLS));
    app->tools.color = round(clamp(number_in(stored, "color", FIRST_COLOR), 0, 0xFFFFFF));
    load_picks(&app->shelf.side_picks, stored);
    load_picks(&app->shelf.top_picks, json_object_get(stored, "top"));
    json_decref(stored);
}

void preferences_store(const App *app) {
    char path[PATH_MAX];
    if (!preferences_path(path)) return;
    json_t *stored = json_object(), *top = json_object();
    json_put(&stored, "text_scale", json_figure(app->text_scale));
    json_put(&stored, "brush", json_figure(app->tools.size));
    json_put(&stored, "color", json_figure(app->tools.color));
    store_picks(&app->shelf.side_picks, &stored);
    store_picks(&app->shelf.top_picks, &top);
    json_put(&stored, "top", top);
    Failure failure;
    export_told(write_json_file(path, stored, &failure), &failure);
}
