/* Puts an archive's state into a world. The archive may come from anywhere, so nothing is trusted.
 */
#include <stdlib.h>

#include "modules/lua/script.h"
#include "modules/save/emit.h"
#include "modules/save/placeholders.h"
#include "modules/save/planes.h"
#include "modules/save/save.h"
#include "modules/save/state.h"
#include "world/matter.h"

enum { MAX_RANK = 4, MAX_SHAPED_BYTES = 1 << 30, MAX_PLUGIN_BYTES = 1 << 28 };

/* One field, checked. */
typedef struct Arrival {
    Field *field;
    double fallback;
    int rank, shape[MAX_RANK];
    Blob *stored; /* the archive's; `planes` has it uncompressed */
    Planes planes;
    SiltMaterial *ids; /* for a field of materials: the world's id for each of the archive's */
} Arrival;

typedef struct Restoring {
    SiltWorld *world;
    const Archive *archive;
    const char *name;
    Restore how;
    Arena arena;
    Arrival *arrivals;
    size_t arrival_count;
    Blob **states; /* by plugin */
} Restoring;

bool state_damaged(Diagnostics *diagnostics, const char *name, const char *what) {
    return diagnose(diagnostics, SILT_ERROR, (SiltPlace){.file = name}, NULL,
                    "this save is damaged: its record of %s makes no sense", what);
}

static bool damaged(const Restoring *restoring, const char *what) {
    return state_damaged(&restoring->world->diagnostics, restoring->name, what);
}

Field *state_field(const SiltWorld *world, const json_t *entry) {
    const char *name = text_in(entry, "name");
    Field *field = (Field *)(strcmp(text_in(entry, "owner"), script_plugin.name) == 0
                                 ? script_saved_field(world->lua, name)
                                 : registry_field_among(&world->registry, name, false));
    const SiltFieldDesc *desc = field ? field->shown.desc : NULL;
    bool fits = desc && !desc->derived &&
                strcmp(scalar_names[desc->type], text_in(entry, "type")) == 0 &&
                desc->shaped == (json_object_get(entry, "shape") != NULL);
    return fits ? field : NULL;
}

Plugin *state_plugin(const SiltWorld *world, const char *name) {
    for (size_t i = 0; i < world->registry.plugins.count; i++) {
        Plugin *plugin = world->registry.plugins.items[i];
        if (strcmp(plugin->info.name, name) == 0) return plugin;
    }
    return NULL;
}

bool state_set_params(SiltWorld *world, json_t *params, Restore how, const char *name) {
    const List *all = &world->registry.params;
    if (how == RESTORE_OPENING) return true;
    Setting *settings = calloc(all->count, sizeof *settings);
    if (!settings) return world_no_memory_to(world, "set the parameters");
    bool good = true;
    for (size_t i = 0; i < all->count; i++) {
        const SiltParam *param = all->items[i];
        char buffer[NUMBER_TEXT_BYTES];
        const char *text = json_string_value(json_object_get(params, param->desc->name));
        if (text && strcmp(text, param_as_text(param, buffer)) != 0 &&
            how != (param->desc->drawing ? RESTORE_BUT_LOOKS : RESTORE_LOOKS))
            good &= content_read_setting(world->content, (SiltPlace){.file = name},
                                         param->desc->name, text, &settings[i]);
    }
    for (size_t i = 0; good && i < all->count; i++)
        if (settings[i].param) settings[i].param->value = settings[i].value;
    free(settings);
    return good;
}

bool state_find_missing(const SiltWorld *world, const Archive *archive, json_t *missing) {
    const json_t *fields = state_part(archive, "fields");
    int failed = !missing;
    for (size_t f = 0; f < json_array_size(fields); f++) {
        const json_t *entry = json_array_get(fields, f);
        const json_t *names =
            state_field(world, entry) ? json_object_get(entry, "materials") : NULL;
        for (size_t i = 0; i < json_array_size(names); i++) {
            const json_t *triple = json_array_get(names, i);
            const char *name = json_string_value(json_array_get(triple, 1));
            if (name && placeholders_find(world, name) < 0)
                failed |= json_object_set_new(
                    missing, name, json_integer(json_integer_value(json_array_get(triple, 2))));
        }
    }
    const char *name;
    json_t *color;
    json_object_foreach(json_object_get(archive->manifest, "paged_materials"), name, color) {
        if (placeholders_find(world, name) < 0)
            failed |= json_object_set_new(missing, name, json_integer(json_integer_value(color)));
    }
    return !failed;
}

static bool match_materials(Restoring *restoring, const json_t *names, Arrival *arrival) {
    SiltWorld *world = restoring->world;
    SiltMaterial *ids = arrival->ids = arena_array(&restoring->arena, ID_COUNT, sizeof *ids);
    if (!ids) return world_no_memory_to(world, "match the materials");
    return placeholders_match(world, arrival->field, names, restoring->name, "save", ids, ID_COUNT);
}

static bool read_fallback(const SiltWorld *world, const json_t *entry, Arrival *arrival) {
    const json_t *given = json_object_get(entry, "fallback");
    uint64_t bits = (uint64_t)json_integer_value(given);
    if (!json_is_integer(given) || bits >> 8 * arrival->field->size) return false;
    if (arrival->field->shown.desc->type == SILT_F32) {
        uint32_t word = (uint32_t)bits;
        float number;
        memcpy(&number, &word, sizeof number);
        arrival->fallback = number;
        return true;
    }
    if (arrival->ids && ((bits = arrival->ids[bits]) == SILT_KEEP)) return false;
    arrival->fallback = (double)bits;
    return arrival->field != world->material || bits == SILT_EMPTY;
}

/* Returns the bytes that the shape holds, or SIZE_MAX. */
static size_t read_shape(const json_t *shape, Arrival *arrival) {
    if (json_array_size(shape) > MAX_RANK) return SIZE_MAX;
    arrival->rank = (int)json_array_size(shape);
    uint64_t bytes = arrival->rank ? arrival->field->size : 0;
    for (int axis = 0; axis < arrival->rank; axis++) {
        json_int_t length = json_integer_value(json_array_get(shape, (size_t)axis));
        if (length < 0 || length > MAX_SHAPED_BYTES) return SIZE_MAX;
        arrival->shape[axis] = (int)length;
        bytes *= (uint64_t)length;
        if (bytes > MAX_SHAPED_BYTES) return SIZE_MAX;
    }
    return (size_t)bytes;
}

/* A blob is uncompressed only once its size is known to be the right one. */
static Blob *open_sized(const Restoring *restoring, const json_t *number, size_t size) {
    Blob *blob = archive_blob(restoring->archive, number);
    return blob && blob->size == size ? blob_open(blob, restoring->world->pool) : NULL;
}

static bool open_values(const Restoring *restoring, Arrival *arrival) {
    Planes *planes = &arrival->planes;
    if (!arrival->stored || planes->values) return true;
    planes->values = blob_open(arrival->stored, restoring->world->pool);
    return planes->values &&
           (!arrival->ids || planes_ids_known(restoring->world, planes, arrival->ids));
}

static bool read_planes(const Restoring *restoring, const json_t *entry, Arrival *arrival) {
    const SiltWorld *world = restoring->world;
    const json_t *values = json_object_get(entry, "values");
    Planes *planes = &arrival->planes;
    size_t size = read_shape(json_object_get(entry, "shape"), arrival);
    if (size == SIZE_MAX || !values) return size != SIZE_MAX;
    if (!arrival->field->shown.desc->shaped) {
        planes->tiles = open_sized(restoring, json_object_get(entry, "tiles"),
                                   (size_t)world->tiles.columns * (size_t)world->tiles.bands);
        if (!planes->tiles) return false;
        size = planes_size(world, planes->tiles, arrival->field->size);
    }
    arrival->stored = archive_blob(restoring->archive, values);
    return arrival->stored && arrival->stored->size == size &&
           (restoring->how == RESTORE_OPENING || open_values(restoring, arrival));
}

static bool read_fields(Restoring *restoring) {
    const json_t *fields = state_part(restoring->archive, "fields");
    for (size_t i = 0; i < json_array_size(fields); i++) {
        const json_t *entry = json_array_get(fields, i);
        Field *field = state_field(restoring->world, entry);
        if (!field) continue;
        for (size_t earlier = 0; earlier < restoring->arrival_count; earlier++)
            if (restoring->arrivals[earlier].field == field)
                return damaged(restoring, "the fields");
        Arrival *arrival = &restoring->arrivals[restoring->arrival_count++];
        arrival->field = field;
        if (field->shown.desc->type == SILT_ID &&
            !match_materials(restoring, json_object_get(entry, "materials"), arrival))
            return false;
        if (!read_fallback(restoring->world, entry, arrival) ||
            !read_planes(restoring, entry, arrival))
            return damaged(restoring, field->shown.desc->name);
    }
    return true;
}

static bool read_plugins(Restoring *restoring) {
    const List *plugins = &restoring->world->registry.plugins;
    const json_t *entries = state_part(restoring->archive, "plugins");
    for (size_t e = 0; e < json_array_size(entries); e++) {
        const json_t *entry = json_array_get(entries, e);
        for (size_t i = 0; i < plugins->count; i++) {
            const Plugin *plugin = plugins->items[i];
            if (!plugin->calls.load || strcmp(plugin->info.name, text_in(entry, "name")) != 0)
                continue;
            Blob *blob = archive_blob(restoring->archive, json_object_get(entry, "values"));
            if (!blob || blob->size > MAX_PLUGIN_BYTES || restoring->states[i] ||
                !(restoring->states[i] = blob_open(blob, restoring->world->pool)))
                return damaged(restoring, plugin->info.name);
        }
    }
    return true;
}

static bool put_field(const Restoring *restoring, Arrival *arrival) {
    SiltWorld *world = restoring->world;
    Field *field = arrival->field;
    if (!open_values(restoring, arrival)) return damaged(restoring, field->shown.desc->name);
    const SiltHost *host = &field->plugin->host;
    if (arrival->rank && !host->shape_field(host, &field->shown, arrival->rank, arrival->shape))
        return false;
    if (arrival->planes.values) planes_put(world, field, &arrival->planes, arrival->ids);
    planes_release(&arrival->planes);
    return true;
}

static bool put_all(const Restoring *restoring) {
    SiltWorld *world = restoring->world;
    world_clear(world);
    /* A field that is 0 everywhere, as it was declared, is left out of an archive. */
    for (size_t i = 0; i < world->registry.fields.count; i++) {
        Field *field = world->registry.fields.items[i];
        const SiltFieldDesc *desc = field->shown.desc;
        if (field->fallback_bits && desc->fallback == 0 && !desc->derived)
            field_set_fallback(field, 0);
    }
    for (size_t i = 0; i < restoring->arrival_count; i++) {
        const Arrival *arrival = &restoring->arrivals[i];
        if (arrival->fallback != arrival->field->shown.fallback)
            field_set_fallback(arrival->field, arrival->fallback);
    }
    matter_refresh(world);
    /* A plugin may give its fields a new shape when it hears of the parameters. */
    world_configure(world);
    for (size_t i = 0; i < restoring->arrival_count; i++)
        planes_reserve(world, restoring->arrivals[i].field, &restoring->arrivals[i].planes);
    bool good = true;
    for (size_t i = 0; good && i < restoring->arrival_count; i++)
        good = put_field(restoring, &restoring->arrivals[i]);
    for (size_t i = 0; good && i < world->registry.plugins.count; i++) {
        Plugin *plugin = world->registry.plugins.items[i];
        const Blob *blob = restoring->states[i];
        if (blob && !plugin->calls.load(&plugin->host, plugin->state, blob->bytes, blob->size))
            good = diagnose(&world->diagnostics, SILT_ERROR, (SiltPlace){.file = restoring->name},
                            NULL, "the plugin \"%s\" cannot read the state that was saved for it",
                            plugin->info.name);
    }
    tiles_settle(world);
    return good;
}

uint64_t state_frame(const Archive *archive) {
    const json_t *frame = state_part(archive, "frame");
    json_int_t count = json_integer_value(frame ? frame : state_part(archive, "tick"));
    return count < 0 ? 0 : (uint64_t)count;
}

/* Before anything changes, so that a lack of memory leaves the world as it was. */
static bool commit_fields(const Restoring *restoring) {
    bool good = fields_ready(restoring->world);
    for (size_t i = 0; good && i < restoring->arrival_count; i++)
        good = field_commit(restoring->world, restoring->arrivals[i].field);
    return good;
}

static bool restore(Restoring *restoring) {
    SiltWorld *world = restoring->world;
    json_int_t tick, serial;
    json_t *params, *fields;
    if (json_unpack(restoring->archive->manifest, "{s:{s:I,s:I,s:o,s:o}}", "state", "tick", &tick,
                    "commands", &serial, "params", &params, "fields", &fields) != 0 ||
        tick < 0 || serial < 0 || serial > UINT32_MAX || !json_is_array(fields))
        return damaged(restoring, "the state");
    if (!read_fields(restoring) || !read_plugins(restoring) || !commit_fields(restoring) ||
        !world->save->pages.admit(world->save->pages.state, restoring->archive) ||
        !state_set_params(world, params, restoring->how, restoring->name))
        return false;
    world->state.tick = (uint64_t)tick;
    world->state.step = world->frame = state_frame(restoring->archive);
    world->steps_ended = restoring->archive->steps_ended;
    world->event_count = 0;
    bool good = put_all(restoring);
    world->command_serial = (uint32_t)serial;
    return good;
}

bool state_restore(SiltWorld *world, const Archive *archive, Restore how, const char *name) {
    const Registry *registry = &world->registry;
    Restoring restoring = {.world = world, .archive = archive, .name = name, .how = how};
    restoring.arrivals = arena_array(&restoring.arena, registry->fields.count, sizeof(Arrival));
    restoring.states = arena_array(&restoring.arena, registry->plugins.count, sizeof(Blob *));
    bool good = restoring.arena.failed ? world_no_memory_to(world, "restore the world")
                                       : restore(&restoring);
    for (size_t i = 0; i < restoring.arrival_count; i++)
        planes_release(&restoring.arrivals[i].planes);
    for (size_t i = 0; restoring.states && i < registry->plugins.count; i++)
        blob_release(restoring.states[i]);
    arena_free(&restoring.arena);
    return good;
}
