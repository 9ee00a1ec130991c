/* Takes a world's state into an archive. */
#include <stdlib.h>

#include "modules/save/emit.h"
#include "modules/save/planes.h"
#include "modules/save/save.h"
#include "modules/save/state.h"

const char *const scalar_names[] = {
    [SILT_U8] = "u8", [SILT_U16] = "u16", [SILT_F32] = "f32", [SILT_ID] = "material"};

/* Gives back what was being built if all went well, and otherwise lets go of it. */
static json_t *built(json_t *json, bool failed) {
    if (!failed) return json;
    json_decref(json);
    return NULL;
}

json_t *state_params(const SiltWorld *world) {
    json_t *params = json_object();
    int failed = 0;
    for (size_t i = 0; i < world->registry.params.count; i++) {
        const SiltParam *param = world->registry.params.items[i];
        char buffer[NUMBER_TEXT_BYTES];
        failed |= json_object_set_new(params, param->desc->name,
                                      json_string(param_as_text(param, buffer)));
    }
    return built(params, failed);
}

/* The colour lets a placeholder look like what it stands in for. */
json_t *state_name_materials(const SiltWorld *world, const bool *used) {
    const char *const *exact = content_exact_names(world->content);
    const char *const *true_names = world->save->true_names;
    json_t *names = json_array();
    int failed = 0;
    for (size_t id = 0; id < world->state.material_count; id++) {
        if (!used[id]) continue;
        const char *name = true_names && true_names[id] ? true_names[id] : exact[id];
        int color = (int)silt_material_at(world, id)->color;
        failed |= json_array_append_new(names, json_pack("[isi]", (int)id, name, color));
    }
    return built(names, failed);
}

static json_t *shape_of(const Field *field) {
    json_t *shape = json_array();
    int failed = 0;
    for (int axis = 0; field->shown.data && axis < field->shown.rank; axis++)
        failed |= json_array_append_new(shape, json_integer(field->shown.shape[axis]));
    return built(shape, failed);
}

static json_t *take_field(SiltWorld *world, const Field *field, Archive *archive, bool *used) {
    const SiltFieldDesc *desc = field->shown.desc;
    Planes planes;
    if (desc->type == SILT_ID) {
        memset(used, 0, world->state.material_count * sizeof *used);
        used[(SiltMaterial)field->fallback_bits] = true;
    }
    field_fetch(field, false);
    if (!planes_take(world, field, &planes, used)) return NULL;
    json_t *entry =
        json_pack("{s:s,s:s,s:s,s:I}", "name", desc->name, "owner", field->shown.owner, "type",
                  scalar_names[desc->type], "fallback", (json_int_t)field->fallback_bits);
    int failed = !entry;
    if (desc->shaped) failed |= json_object_set_new(entry, "shape", shape_of(field));
    if (desc->type == SILT_ID)
        failed |= json_object_set_new(entry, "materials", state_name_materials(world, used));
    if (planes.values->size && planes.tiles)
        failed |=
            json_object_set_new(entry, "tiles", archive_add(archive, blob_hold(planes.tiles)));
    if (planes.values->size)
        failed |=
            json_object_set_new(entry, "values", archive_add(archive, blob_hold(planes.values)));
    planes_release(&planes);
    return built(entry, failed);
}

/* Most fields belong to other views, and naming them all would outweigh a small world. In-use marks
 * may linger, so the cells decide: the same state must give the same bytes. */
static bool is_blank(SiltWorld *world, const Field *field) {
    const SiltFieldDesc *desc = field->shown.desc;
    return field != world->material && !desc->shaped && desc->fallback == 0 &&
           !field->fallback_bits && planes_are_plain(world, field);
}

static json_t *take_fields(SiltWorld *world, Archive *archive, bool packed) {
    json_t *fields = json_array();
    bool *used = calloc(ID_COUNT, sizeof *used);
    int failed = !used;
    for (size_t i = 0; !failed && i < world->registry.fields.count; i++) {
        const Field *field = world->registry.fields.items[i];
        if (!field->shown.desc->derived && !is_blank(world, field))
            failed = json_array_append_new(fields, take_field(world, field, archive, used)) ||
                     (packed && !archive_pack(archive, world->pool));
    }
    free(used);
    return built(fields, failed);
}

static json_t *take_plugins(SiltWorld *world, Archive *archive) {
    json_t *plugins = json_array();
    int failed = 0;
    for (size_t i = 0; !failed && i < world->registry.plugins.count; i++) {
        Plugin *plugin = world->registry.plugins.items[i];
        if (!plugin->calls.save) continue;
        ByteBuffer gather = {0};
        plugin->calls.save(&plugin->host, plugin->state, &(SiltWriter){byte_buffer_write, &gather});
        if (!gather.blob && !gather.failed) continue;
        json_t *number = archive_add(archive, byte_buffer_finish(&gather));
        failed = json_array_append_new(
            plugins, json_pack("{s:s,s:o}", "name", plugin->info.name, "values", number));
    }
    return built(plugins, failed);
}

static Archive *take(SiltWorld *world, bool packed) {
    Archive *archive = archive_new();
    if (archive) {
        archive->steps_ended = world->steps_ended;
        json_t *fields = take_fields(world, archive, packed),
               *plugins = take_plugins(world, archive);
        json_t *state =
            json_pack("{s:I,s:I,s:I,s:o,s:o,s:o}", "tick", (json_int_t)world->state.tick, "frame",
                      (json_int_t)world->frame, "commands", (json_int_t)world->command_serial,
                      "params", state_params(world), "fields", fields, "plugins", plugins);
        if (json_object_set_new(archive->manifest, "state", state) == 0 &&
            world->save->pages.lease(world->save->pages.state, archive))
            return archive;
    }
    archive_release(archive);
    world_no_memory_to(world, "copy the world's state");
    return NULL;
}

Archive *state_take(SiltWorld *world) {
    return take(world, false);
}

Archive *state_take_packed(SiltWorld *world) {
    return take(world, true);
}

bool state_borrow(Archive *archive, const Archive *from) {
    static const char *const lists[] = {"fields", "plugins"};
    archive->lease = blob_hold(from->lease);
    json_t *state = json_copy(json_object_get(from->manifest, "state"));
    bool good = json_object_set_new(archive->manifest, "state", state) == 0;
    for (size_t i = 0; good && i < sizeof lists / sizeof *lists; i++) {
        json_t *list = json_array();
        good = json_object_set_new(state, lists[i], list) == 0 &&
               archive_carry_all(state_part(from, lists[i]), from, list, archive);
    }
    return good;
}
