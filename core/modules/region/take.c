/* Takes a rectangle of a world into an archive. */
#include <stdlib.h>

#include "modules/region/unpack.h"
#include "modules/save/planes.h"
#include "modules/save/save.h"
#include "modules/save/state.h"
#include "registry/services.h"

const SiltRegionCalls *region_calls(const Plugin *plugin) {
    return service_of(plugin, SILT_REGION_SERVICE);
}

bool region_check_rect(SiltWorld *world, SiltRect rect) {
    const SiltState *state = &world->state;
    if (state->view == SILT_VOLUME)
        return world_fail(world, (SiltPlace){0}, "the volume view has no rectangles of cells");
    return (rect.x >= 0 && rect.y >= 0 && rect.width > 0 && rect.height > 0 &&
            rect.width <= state->width - rect.x && rect.height <= state->height - rect.y) ||
           world_fail(world, (SiltPlace){0},
                      "the rectangle [%d, %d, %d, %d] is not within the world of %d by %d cells",
                      rect.x, rect.y, rect.width, rect.height, state->width, state->height);
}

static Archive *begin(const SiltWorld *world, SiltRect rect, bool partial) {
    Archive *archive = archive_new();
    if (archive && json_object_set_new(archive->manifest, "region",
                                       json_pack("{s:i,s:[ii],s:s,s:b,s:[],s:[]}", "version",
                                                 REGION_VERSION, "size", rect.width, rect.height,
                                                 "view", view_name(world->state.view), "partial",
                                                 partial, "fields", "plugins")) == 0)
        return archive;
    archive_release(archive);
    return NULL;
}

static bool add_entry(Archive *archive, const char *list, json_t *entry) {
    json_t *region = json_object_get(archive->manifest, "region");
    return json_array_append_new(json_object_get(region, list), entry) == 0;
}

static Blob *as_planes(const void *values, size_t size, size_t count) {
    Blob *blob = blob_new(size * count);
    if (blob) planes_split(values, size, count, blob->bytes, count);
    return blob;
}

static json_t *name_ids(const SiltWorld *world, const Field *field, const SiltMaterial *ids,
                        size_t count) {
    bool used[SILT_MATERIAL_SLOTS] = {0};
    used[field->fallback_bits] = true;
    for (size_t i = 0; i < count; i++) used[ids[i]] = true;
    return state_name_materials(world, used);
}

/* With a count of 0, the entry says that every cell is at the fallback. */
static bool add_field(const SiltWorld *world, Archive *archive, const Field *field,
                      const char *name, const void *values, size_t count) {
    SiltScalar type = field->shown.desc->type;
    json_t *entry =
        json_pack("{s:s,s:s,s:s,s:I}", "name", name, "owner", field->shown.owner, "type",
                  scalar_names[type], "fallback", (json_int_t)field->fallback_bits);
    return add_entry(archive, "fields", entry) &&
           (type != SILT_ID ||
            !json_object_set_new(entry, "materials", name_ids(world, field, values, count))) &&
           (!count ||
            !json_object_set_new(entry, "values",
                                 archive_add(archive, as_planes(values, field->size, count))));
}

/* They are all the same as the first if they are the same as themselves, one value on. */
static bool is_plain(const Field *field, const char *values, size_t count) {
    return bits_load(values, field->size, 0) == field->fallback_bits &&
           memcmp(values, values + field->size, (count - 1) * field->size) == 0;
}

static bool take_fields(SiltWorld *world, SiltRect rect, Archive *archive) {
    const SiltHost *host = &world->core->host;
    size_t count = (size_t)rect.width * (size_t)rect.height;
    void *values = malloc(count * sizeof(float));
    bool good = values;
    for (size_t i = 0; good && i < world->registry.fields.count; i++) {
        const Field *field = world->registry.fields.items[i];
        const SiltFieldDesc *desc = field->shown.desc;
        if (desc->derived || desc->shaped || field->locate) continue;
        bool held = host->in_use(host, &field->shown, rect) &&
                    silt_read(world, &field->shown, &rect, values) &&
                    !is_plain(field, values, count);
        if (held || field->fallback_bits)
            good = add_field(world, archive, field, desc->name, values, held ? count : 0);
    }
    free(values);
    return good;
}

static bool take_plugins(SiltWorld *world, SiltRect rect, Archive *archive) {
    for (size_t i = 0; i < world->registry.plugins.count; i++) {
        const Plugin *plugin = world->registry.plugins.items[i];
        const SiltRegionCalls *calls = region_calls(plugin);
        if (!calls || !calls->copy) continue;
        ByteBuffer gather = {0};
        calls->copy(&plugin->host, plugin->state, rect, &(SiltWriter){byte_buffer_write, &gather});
        if (!gather.blob && !gather.failed) continue;
        json_t *number = archive_add(archive, byte_buffer_finish(&gather));
        if (!add_entry(archive, "plugins",
                       json_pack("{s:s,s:o}", "name", plugin->info.name, "values", number)))
            return false;
    }
    return true;
}

static Archive *finish(SiltWorld *world, Archive *archive, bool good) {
    if (good) return archive;
    archive_release(archive);
    world_no_memory_to(world, "copy the region");
    return NULL;
}

Archive *region_take(SiltWorld *world, SiltRect rect) {
    if (!region_check_rect(world, rect)) return NULL;
    Archive *archive = begin(world, rect, false);
    return finish(world, archive,
                  archive && take_fields(world, rect, archive) &&
                      take_plugins(world, rect, archive));
}

Archive *region_of_values(SiltWorld *world, const Field *field, SiltRect rect, const void *values) {
    Archive *archive = begin(world, rect, true);
    return finish(world, archive,
                  archive && add_field(world, archive, field, field->shown.desc->name, values,
                                       (size_t)rect.width * (size_t)rect.height));
}
