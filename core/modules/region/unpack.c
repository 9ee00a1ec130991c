/* Checks a region and uncompresses it. It may come from anywhere, so nothing is trusted. */
#include "modules/region/unpack.h"

#include <math.h>

#include "modules/save/placeholders.h"
#include "modules/save/planes.h"
#include "modules/save/save.h"
#include "modules/save/state.h"

enum { MAX_PLUGIN_BYTES = 1 << 28 };

typedef struct Unpacking {
    SiltWorld *world;
    const Archive *archive;
    const char *name;
    Unpacked *region;
    size_t cells;
} Unpacking;

bool region_damaged(SiltWorld *world, const char *name, const char *what) {
    return world_fail(world, (SiltPlace){.file = name},
                      "this region is damaged: its record of %s makes no sense", what);
}

bool region_measure(const Archive *archive, int *width, int *height) {
    json_int_t across, down;
    if (json_unpack(archive->manifest, "{s:{s:[II]}}", "region", "size", &across, &down) != 0 ||
        across < 1 || down < 1 || across > SILT_MAX_SIDE || down > SILT_MAX_SIDE ||
        across * down > SILT_MAX_CELLS)
        return false;
    *width = (int)across;
    *height = (int)down;
    return true;
}

RegionField *unpacked_field(const Unpacked *region, const Field *field) {
    for (size_t i = 0; i < region->field_count; i++)
        if (region->fields[i].field == field) return &region->fields[i];
    return NULL;
}

static bool read_values(const Unpacking *unpacking, const json_t *number, RegionField *arrival) {
    SiltWorld *world = unpacking->world;
    const Field *field = arrival->field;
    Blob *blob = archive_blob(unpacking->archive, number);
    blob =
        blob && blob->size == unpacking->cells * field->size ? blob_open(blob, world->pool) : NULL;
    if (!blob) return region_damaged(world, unpacking->name, field->shown.desc->name);
    arrival->values = arena_array(&unpacking->region->arena, unpacking->cells, field->size);
    if (arrival->values) planes_join(blob->bytes, field->size, unpacking->cells, arrival->values);
    blob_release(blob);
    return arrival->values || world_no_memory_to(world, "read the region");
}

static bool translate(const SiltMaterial *ids, SiltMaterial *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (values[i] >= SILT_MATERIAL_SLOTS || (values[i] = ids[values[i]]) == SILT_KEEP)
            return false;
    return true;
}

static bool match_materials(const Unpacking *unpacking, const json_t *names, RegionField *arrival) {
    SiltWorld *world = unpacking->world;
    SiltMaterial ids[SILT_MATERIAL_SLOTS], fallback = (SiltMaterial)arrival->fallback;
    if (!placeholders_match(world, arrival->field, names, unpacking->name, "region", ids,
                            SILT_MATERIAL_SLOTS))
        return false;
    bool known = translate(ids, &fallback, 1) &&
                 translate(ids, arrival->values, arrival->values ? unpacking->cells : 0);
    arrival->fallback = fallback;
    return known || region_damaged(world, unpacking->name, "the materials");
}

static bool are_finite(const Field *field, const void *values, size_t count) {
    bool finite = true;
    for (size_t i = 0; field->size == sizeof(float) && i < count; i++)
        finite &= isfinite(((const float *)values)[i]) != 0;
    return finite;
}

static bool check_numbers(const Unpacking *unpacking, RegionField *arrival) {
    const Field *field = arrival->field;
    union {
        float number;
        uint16_t half;
    } fallback = {0};
    size_t count = arrival->values ? unpacking->cells : 0;
    bits_store(&fallback, field->size, 0, arrival->fallback);
    if (!are_finite(field, &fallback, 1) || !are_finite(field, arrival->values, count))
        return region_damaged(unpacking->world, unpacking->name, field->shown.desc->name);
    field_clamp_all(field, &fallback, 1);
    field_clamp_all(field, arrival->values, count);
    arrival->fallback = bits_load(&fallback, field->size, 0);
    return true;
}

static bool read_field(const Unpacking *unpacking, const json_t *entry) {
    Unpacked *region = unpacking->region;
    Field *field = state_field(unpacking->world, entry);
    if (!field || field->shown.desc->shaped) return true;
    if (unpacked_field(region, field))
        return region_damaged(unpacking->world, unpacking->name, "the fields");
    RegionField *arrival = &region->fields[region->field_count++];
    *arrival = (RegionField){
        field, (uint32_t)json_integer_value(json_object_get(entry, "fallback")), NULL};
    const json_t *values = json_object_get(entry, "values");
    if (values && !read_values(unpacking, values, arrival)) return false;
    return field->shown.desc->type == SILT_ID
               ? match_materials(unpacking, json_object_get(entry, "materials"), arrival)
               : check_numbers(unpacking, arrival);
}

static bool read_plugin(const Unpacking *unpacking, const json_t *entry) {
    SiltWorld *world = unpacking->world;
    Blob **states = unpacking->region->states;
    for (size_t i = 0; i < world->registry.plugins.count; i++) {
        const Plugin *plugin = world->registry.plugins.items[i];
        if (strcmp(plugin->info.name, text_in(entry, "name")) != 0) continue;
        Blob *blob = archive_blob(unpacking->archive, json_object_get(entry, "values"));
        if (!blob || blob->size > MAX_PLUGIN_BYTES || states[i] ||
            !(states[i] = blob_open(blob, world->pool)))
            return region_damaged(world, unpacking->name, plugin->info.name);
    }
    return true;
}

static bool read_heading(SiltWorld *world, const Archive *archive, const char *name,
                         Unpacked *region) {
    const json_t *facts = json_object_get(archive->manifest, "region");
    SiltPlace place = {.file = name};
    if (!facts) return world_fail(world, place, "this is a saved world, and not a region");
    if (json_integer_value(json_object_get(facts, "version")) > REGION_VERSION)
        return world_fail(world, place, "this region is from a newer Silt");
    if (!region_measure(archive, &region->width, &region->height))
        return region_damaged(world, name, "the size");
    region->partial = json_is_true(json_object_get(facts, "partial"));
    return strcmp(text_in(facts, "view"), view_name(world->state.view)) == 0 ||
           world_fail(world, place,
                      "the region is from the %s view, and this world has the %s view",
                      text_in(facts, "view"), view_name(world->state.view));
}

bool region_unpack(SiltWorld *world, const Archive *archive, const char *name, Unpacked *region) {
    *region = (Unpacked){0};
    if (!read_heading(world, archive, name, region)) return false;
    const json_t *facts = json_object_get(archive->manifest, "region");
    const json_t *fields = json_object_get(facts, "fields");
    const json_t *plugins = json_object_get(facts, "plugins");
    Unpacking unpacking = {world, archive, name, region,
                           (size_t)region->width * (size_t)region->height};
    region->fields = arena_array(&region->arena, json_array_size(fields) + 1, sizeof(RegionField));
    region->states = arena_array(&region->arena, world->registry.plugins.count, sizeof(Blob *));
    if (region->arena.failed) return world_no_memory_to(world, "read the region");
    region->state_count = world->registry.plugins.count;
    bool good = true;
    for (size_t i = 0; good && i < json_array_size(fields); i++)
        good = read_field(&unpacking, json_array_get(fields, i));
    for (size_t i = 0; good && i < json_array_size(plugins); i++)
        good = read_plugin(&unpacking, json_array_get(plugins, i));
    return good;
}

void unpacked_free(Unpacked *region) {
    for (size_t i = 0; i < region->state_count; i++) blob_release(region->states[i]);
    arena_free(&region->arena);
}
