/* Changes to bundled materials, and the pack that holds them. Each entry of the pack is one line
 * in YAML's flow style, which is also JSON, so that it can be read back here. */
#include "app/edits.h"

#include <stdlib.h>

#include "app/names.h"

#define HEADING                                                                                    \
    "# Written by Silt's material editor, which leaves it alone once you change it. %08x\n"

bool is_editable(const SiltWorld *world, int material) {
    return material >= 0 && strcmp(silt_material_at(world, (size_t)material)->pack, "base") == 0;
}

static bool in_same_folder(const char *first, const char *second) {
    const char *slash = first ? strrchr(first, '/') : NULL;
    return !slash || !second || strncmp(first, second, (size_t)(slash - first) + 1) == 0;
}

/* Bundled plugins load first. */
bool is_editable_key(const SiltWorld *world, const SiltKey *key) {
    const SiltPluginInfo *plugin;
    if (strcmp(key->owner, "core") == 0 || strcmp(key->owner, "base") == 0) return true;
    for (size_t i = 0; (plugin = silt_plugin_at(world, i)); i++)
        if (strcmp(plugin->name, key->owner) == 0)
            return (!plugin->views || plugin->views & silt_state(world)->view) &&
                   in_same_folder(silt_plugin_at(world, 0)->path, plugin->path);
    return false;
}

bool setting_of(Setting *setting, const SiltKeyDesc *desc, const SiltValue *value) {
    SiltKeyDesc *control = &setting->control;
    *control = *desc;
    setting->loaded = value->number;
    if (desc->type == SILT_LIST && desc->item->type == SILT_COLOR && value->count) {
        *control = (SiltKeyDesc){.name = desc->name, .help = desc->help, .type = SILT_COLOR};
        setting->loaded = value->items[0]->number;
    }
    if (control->type == SILT_RANGE) control->type = SILT_INTEGER;
    bool slides = control->type == SILT_NUMBER || control->type == SILT_INTEGER;
    /* A slider leaves most room round the fallback. */
    if (slides) control->fallback = setting->loaded != 0 ? setting->loaded : 1;
    return isfinite(setting->loaded) &&
           (control->type <= SILT_CHOICE || control->type == SILT_COLOR);
}

double edited_value(const Edits *edits, const Setting *setting) {
    const SiltKeyDesc *control = &setting->control;
    const json_t *keys = json_object_get(edits->patch, setting->material);
    const json_t *value = json_object_get(
        setting->record ? json_object_get(keys, setting->record) : keys, control->name);
    const char *text = json_string_value(value);
    if (json_is_boolean(value)) return json_is_true(value);
    if (json_is_number(value)) return json_number_value(value);
    if (text && control->type == SILT_COLOR) return (double)strtoul(text + 1, NULL, 16);
    for (int i = 0; text && control->type == SILT_CHOICE && control->choices[i]; i++)
        if (strcmp(control->choices[i], text) == 0) return i;
    return setting->loaded;
}

static json_t *object_in(json_t *object, const char *name) {
    if (!json_object_get(object, name)) json_object_set_new(object, name, json_object());
    return json_object_get(object, name);
}

void edit_value(Edits *edits, const Setting *setting, double value) {
    if (!edits->patch) edits->patch = json_object();
    json_t *keys = object_in(edits->patch, setting->material);
    Text text = {0};
    text_value(&text, &setting->control, value);
    json_object_set_new(setting->record ? object_in(keys, setting->record) : keys,
                        setting->control.name,
                        json_loads(text_string(&text), JSON_DECODE_ANY, NULL));
    text_free(&text);
    edits->changed = true;
}

const char *add_reaction(Edits *edits, const SiltWorld *world, const char *material,
                         const char *const typed[3], double chance) {
    const char *names[3] = {NULL, "keep", "keep"};
    for (int i = 0; i < 3; i++) {
        if (i && !*typed[i]) continue;
        int id = silt_find_material(world, typed[i]);
        if (!is_editable(world, id)) return typed[i];
        names[i] = silt_material_at(world, (size_t)id)->name;
    }
    if (!edits->reactions) edits->reactions = json_array();
    json_array_append_new(edits->reactions,
                          json_pack("{sssss[ss]sf}", "a", material, "b", names[0], "becomes",
                                    names[1], names[2], "chance", chance));
    edits->changed = true;
    return NULL;
}

bool describe_reaction(const Edits *edits, size_t index, const char *material, Text *words) {
    const char *a, *b, *first, *second;
    if (json_unpack(json_array_get(edits->reactions, index), "{sssss[ss]}", "a", &a, "b", &b,
                    "becomes", &first, &second) != 0 ||
        strcmp(a, material) != 0)
        return false;
    if (words)
        text_add(words, "With %s: %s and %s", b, strcmp(first, "keep") != 0 ? first : a,
                 strcmp(second, "keep") != 0 ? second : b);
    return true;
}

void remove_reaction(Edits *edits, size_t index) {
    edits->changed |= json_array_remove(edits->reactions, index) == 0;
}

void revert_material(Edits *edits, const char *material) {
    edits->changed |= json_object_del(edits->patch, material) == 0;
    for (size_t i = json_array_size(edits->reactions); i-- > 0;)
        if (describe_reaction(edits, i, material, NULL)) remove_reaction(edits, i);
}

static void add_line(Text *yaml, const json_t *value) {
    char *line = json_dumps(value, JSON_REAL_PRECISION(12));
    if (line) text_add(yaml, "%s\n", line);
    else yaml->failed = true;
    free(line);
}

void edits_write(const Edits *edits, const char *pack_id, Text *yaml) {
    Text body = {0};
    const char *name;
    json_t *keys;
    text_add(&body, "pack: {id: %s}\n", pack_id);
    if (json_object_size(edits->patch)) text_add(&body, "patch:\n");
    json_object_foreach(edits->patch, name, keys) {
        text_add(&body, "  ");
        text_quote(&body, name);
        text_add(&body, ": ");
        add_line(&body, keys);
    }
    for (size_t i = 0; i < json_array_size(edits->reactions); i++) {
        text_add(&body, "%s  - ", i ? "" : "reactions:\n");
        add_line(&body, json_array_get(edits->reactions, i));
    }
    const char *text = text_string(&body);
    if (*text) text_add(yaml, HEADING "%s", id_of(0, text), text);
    text_free(&body);
}

static bool read_line(Edits *edits, const char *line, size_t length) {
    const char *value = memchr(line, '{', length);
    if (*line != ' ' || !value) return true;
    json_t *entry = json_loadb(value, length - (size_t)(value - line), 0, NULL);
    if (line[2] == '-') return json_array_append_new(edits->reactions, entry) == 0;
    json_t *name = json_loadb(line, length, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, NULL);
    bool read = json_object_set_new(edits->patch, json_string_value(name), entry) == 0;
    json_decref(name);
    return read;
}

bool edits_read(Edits *edits, const char *yaml) {
    *edits = (Edits){.patch = json_object(), .reactions = json_array()};
    const char *line = strchr(yaml, '\n');
    char heading[NAME_SIZE];
    snprintf(heading, sizeof heading, HEADING, id_of(0, line ? line + 1 : ""));
    bool ours = line && strncmp(yaml, heading, strlen(heading)) == 0;
    for (; ours && line && line[1]; line = strchr(line + 1, '\n'))
        ours = read_line(edits, line + 1, strcspn(line + 1, "\n"));
    if (!ours) edits_free(edits);
    return ours;
}

void edits_free(Edits *edits) {
    json_decref(edits->patch);
    json_decref(edits->reactions);
    *edits = (Edits){0};
}
