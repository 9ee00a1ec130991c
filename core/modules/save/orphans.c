/* The parts of a save for which a world has no place. */
#include "modules/save/orphans.h"

#include "modules/save/sources.h"
#include "modules/save/state.h"

static bool lacks_field(const SiltWorld *world, const json_t *entry) {
    return json_object_get(entry, "values") && !state_field(world, entry);
}

static bool lacks_loader(const SiltWorld *world, const json_t *entry) {
    const Plugin *plugin = state_plugin(world, text_in(entry, "name"));
    return !plugin || !plugin->calls.load;
}

static bool lacks_system(const SiltWorld *world, const json_t *entry) {
    return json_is_string(entry) && !state_plugin(world, json_string_value(entry));
}

static bool lacks_pack(const SiltWorld *world, const json_t *entry) {
    return !sources_have(world, entry);
}

static const struct {
    const char *name;
    bool in_state;
    bool (*lacks)(const SiltWorld *, const json_t *);
} lists[] = {
    {"fields", true, lacks_field},    {"plugins", true, lacks_loader},
    {"systems", false, lacks_system}, {"packs", false, lacks_pack},
    {"steps", false, NULL},           {"files", false, NULL},
    {"sources", false, NULL},
};

enum { LISTS = sizeof lists / sizeof *lists };

static json_t *list_in(const Archive *save, size_t list) {
    return lists[list].in_state ? state_part(save, lists[list].name)
                                : json_object_get(save->manifest, lists[list].name);
}

static bool gather(const SiltWorld *world, const Archive *save, Archive *orphans) {
    bool good = true;
    for (size_t list = 0; list < LISTS; list++) {
        json_t *kept = json_array();
        const json_t *entries = list_in(save, list);
        if (json_object_set_new(orphans->manifest, lists[list].name, kept) != 0) return false;
        for (size_t i = 0; lists[list].lacks && i < json_array_size(entries); i++)
            if (lists[list].lacks(world, json_array_get(entries, i)))
                good &= archive_carry(json_array_get(entries, i), save, kept, orphans);
    }
    json_t *params = json_object(), *value;
    const char *name;
    if (json_object_set_new(orphans->manifest, "params", params) != 0) return false;
    json_object_foreach(state_part(save, "params"), name, value) {
        if (!silt_find_param(world, name)) good &= json_object_set(params, name, value) == 0;
    }
    json_t *keys = json_object();
    if (json_object_set_new(orphans->manifest, "keys", keys) != 0) return false;
    json_object_foreach(json_object_get(save->manifest, "keys"), name, value) {
        good &= json_object_set(keys, name, value) == 0;
    }
    return good;
}

Archive *orphans_gather(const SiltWorld *world, const Archive *save) {
    Archive *orphans = archive_new();
    if (!orphans || gather(world, save, orphans)) return orphans;
    archive_release(orphans);
    return NULL;
}

bool orphans_take_all(Archive *orphans, const Archive *save, const char *list) {
    return archive_carry_all(json_object_get(save->manifest, list), save,
                             orphans_list(orphans, list), orphans);
}

bool orphans_add(const Archive *orphans, Archive *save) {
    if (!orphans) return true;
    bool good = json_object_update_missing(state_part(save, "params"),
                                           orphans_list(orphans, "params")) == 0;
    good &= json_object_update_missing(json_object_get(save->manifest, "keys"),
                                       orphans_list(orphans, "keys")) == 0;
    for (size_t list = 0; list < LISTS; list++)
        good &= archive_carry_all(orphans_list(orphans, lists[list].name), orphans,
                                  list_in(save, list), save);
    return good;
}
