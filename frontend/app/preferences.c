/* What a front end remembers of the brush, the palette and quests, as JSON. */
#include "app/preferences.h"

#include "app/quest.h"
#include "app/slider.h"

double number_in(const json_t *object, const char *name, double fallback) {
    const json_t *value = json_object_get(object, name);
    return json_is_number(value) ? json_number_value(value) : fallback;
}

static void copy_name(char *name, const json_t *value) {
    if (json_is_string(value)) copy_text(name, json_string_value(value), NAME_SIZE);
}

static void load_recent(RecentMaterials *materials, const json_t *stored) {
    copy_name(materials->chosen, json_object_get(stored, "material"));
    for (size_t i = 0; i < QUICK_SLOTS; i++)
        copy_name(materials->names[i], json_array_get(json_object_get(stored, "recent"), i));
}

static void store_recent(const RecentMaterials *materials, json_t **stored) {
    json_t *recent = json_array();
    for (size_t i = 0; i < QUICK_SLOTS; i++) json_push(&recent, json_text(materials->names[i]));
    json_put(stored, "material", json_text(materials->chosen));
    json_put(stored, "recent", recent);
}

void recall_finished_quests(Document *document, const json_t *stored) {
    const json_t *names = json_object_get(stored, "finished_quests");
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        if (name) mark_finished(document, name);
    }
}

void preferences_from_json(Palette *palette, const json_t *stored) {
    enum { FIRST_BRUSH_CELLS = 9, FIRST_COLOR = 0x26A3FF };
    palette->tools->size =
        round(clamp(number_in(stored, "brush", FIRST_BRUSH_CELLS), 1, LARGEST_BRUSH_CELLS));
    palette->tools->color = round(clamp(number_in(stored, "color", FIRST_COLOR), 0, LARGEST_COLOR));
    recall_finished_quests(palette->document, stored);
    load_recent(&palette->side_recent, stored);
    load_recent(&palette->top_recent, json_object_get(stored, "top"));
}

json_t *preferences_to_json(const Palette *palette) {
    json_t *stored = json_object(), *top = json_object();
    json_put(&stored, "brush", json_figure(palette->tools->size));
    json_put(&stored, "color", json_figure(palette->tools->color));
    store_recent(&palette->side_recent, &stored);
    store_recent(&palette->top_recent, &top);
    json_put(&stored, "top", top);
    json_t *finished = json_array();
    for (size_t i = 0; i < palette->document->finished_count; i++)
        json_push(&finished, json_text(palette->document->finished_quests[i]));
    json_put(&stored, "finished_quests", finished);
    return stored;
}
