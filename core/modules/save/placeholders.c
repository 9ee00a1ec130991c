/* Inert materials that stand in for those of a missing pack. */
#include "modules/save/placeholders.h"

#include <stdio.h>
#include <xxhash.h>

#include "base/names.h"
#include "base/text.h"
#include "modules/save/save.h"

enum { READABLE_BYTES = 80 };

/* "kitchen:jam" becomes "missing_kitchen.jam". A name that is too long is known by its hash. */
static const char *stand_in_name(const char *name, char buffer[NAME_ROOM]) {
    if (strlen(name) > READABLE_BYTES)
        snprintf(buffer, NAME_ROOM, PLACEHOLDER_PACK ":missing_%llx",
                 (unsigned long long)XXH3_64bits(name, strlen(name)));
    else snprintf(buffer, NAME_ROOM, PLACEHOLDER_PACK ":missing_%s", name);
    char *own = buffer + sizeof PLACEHOLDER_PACK;
    for (char *colon = strchr(own, ':'); colon; colon = strchr(colon, ':')) *colon = '.';
    return own;
}

bool placeholders_make(json_t *missing, Arena *arena, Carried *carried) {
    Text text = {0};
    SiltWriter writer = text_writer(&text);
    text_print(&writer, "pack: {id: " PLACEHOLDER_PACK "}\nmaterials:\n");
    const char *name;
    json_t *color;
    json_object_foreach(missing, name, color) {
        char buffer[NAME_ROOM];
        text_print(&writer, "  ");
        silt_quote(stand_in_name(name, buffer), &writer);
        text_print(&writer,
                   ": {color: \"#%06x\", grain: 1, category: missing,\n"
                   "    about: Stands in for a material that is not loaded. It does nothing.}\n",
                   (unsigned)json_integer_value(color) & 0xFFFFFF);
    }
    const char *yaml = text_keep(&text, arena);
    PackText *pack = arena_take(arena, sizeof *pack);
    SiltSource *file = arena_take(arena, sizeof *file);
    if (!pack || !file || !yaml[0]) return false;
    *file = (SiltSource){PLACEHOLDER_PACK, yaml, strlen(yaml)};
    *pack = (PackText){.id = PLACEHOLDER_PACK, .path = PLACEHOLDER_PACK};
    return list_add(arena, &pack->files, file) && list_add(arena, &carried->packs, pack);
}

int placeholders_find(const SiltWorld *world, const char *name) {
    char qualified[NAME_ROOM];
    int id = content_find_material(world->content, name);
    if (id >= 0) return id;
    stand_in_name(name, qualified);
    return content_find_material(world->content, qualified);
}

bool placeholders_note(SiltWorld *world, SiltMaterial material, const char *name) {
    Save *save = world->save;
    if (content_find_material(world->content, name) >= 0) return true;
    if (!save->true_names)
        save->true_names =
            arena_array(&world->arena, world->state.material_count, sizeof *save->true_names);
    if (save->true_names && !save->true_names[material])
        save->true_names[material] = arena_text(&world->arena, name);
    return (save->true_names && save->true_names[material]) ||
           world_no_memory_to(world, "name a placeholder");
}

bool placeholders_match(SiltWorld *world, const Field *field, const json_t *names, const char *file,
                        const char *noun, SiltMaterial *ids, size_t count) {
    SiltPlace place = {.file = file};
    memset(ids, 0xFF, count * sizeof *ids); /* SILT_KEEP */
    if (field != world->material) {
        ids[SILT_EDGE_WALL] = SILT_EDGE_WALL;
        ids[SILT_EDGE_OPEN] = SILT_EDGE_OPEN;
    }
    for (size_t i = 0; i < json_array_size(names); i++) {
        json_int_t saved;
        const char *name;
        if (json_unpack(json_array_get(names, i), "[Is*]", &saved, &name) != 0 || saved < 0 ||
            saved >= SILT_MAX_MATERIALS)
            return world_fail(world, place,
                              "this %s is damaged: its record of the materials makes no sense",
                              noun);
        int id = placeholders_find(world, name);
        if (id < 0)
            return world_fail(world, place, "the %s holds the material \"%s\", which is not loaded",
                              noun, name);
        if (!placeholders_note(world, (SiltMaterial)id, name)) return false;
        ids[saved] = (SiltMaterial)id;
    }
    return true;
}
