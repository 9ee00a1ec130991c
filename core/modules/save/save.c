/* Writes a save: the state, and what is needed to carry on from it. */
#include <inttypes.h>

#include "modules/save/emit.h"
#include "modules/save/orphans.h"
#include "modules/save/save.h"
#include "modules/save/sources.h"
#include "modules/save/state.h"

const char *const view_names[] = {"side", "top", "volume", NULL};
const char *const boundary_names[] = {"walls", "open_top", "open", "wrap", NULL};

bool save_open(SiltWorld *world) {
    world->save = arena_take(&world->arena, sizeof *world->save);
    return world->save;
}

void save_close(SiltWorld *world) {
    if (!world->save) return;
    archive_release(world->save->origin);
    archive_release(world->save->orphans);
    files_free(&world->save->files);
}

static bool name_systems(const SiltWorld *world, Archive *archive) {
    json_t *systems = json_array();
    int failed = 0;
    for (size_t i = 0; i < world->registry.plugins.count; i++) {
        const Plugin *plugin = world->registry.plugins.items[i];
        if (plugin->enabled && plugin_enabled(plugin))
            failed |= json_array_append_new(systems, json_string(plugin->info.name));
    }
    return !(json_object_set_new(archive->manifest, "systems", systems) | failed);
}

bool save_describe(const SiltWorld *world, Archive *archive) {
    const SiltState *state = &world->state;
    const SiltSceneInfo *info = &world->scene->info;
    json_t *name = sources_name(info->name, strlen(info->name), "");
    json_t *facts = json_pack(
        "{s:[iii],s:s,s:s,s:f,s:o,s:I,s:o,s:s,s:s}", "size", state->width, state->height,
        state->depth, "view", view_name(state->view), "boundary", boundary_names[state->boundary],
        "cell", state->cell_mm, "seed", json_sprintf("%" PRIu64, state->seed), "ticks",
        (json_int_t)info->ticks, "name", name, "about", info->about, "guide", info->guide);
    return json_object_set_new(archive->manifest, "world", facts) == 0 &&
           json_object_set_new(archive->manifest, "silt", json_string(silt_version())) == 0 &&
           name_systems(world, archive);
}

bool save_attach(const SiltWorld *world, Archive *archive) {
    json_t *entries = json_array();
    int failed = 0;
    for (Attachment *file = world->save->files.newest; file; file = file->next)
        if (file->marked)
            failed |= json_array_append_new(
                entries, json_pack("{s:o}", "values", archive_add(archive, blob_hold(file->blob))));
    return !(json_object_set_new(archive->manifest, "files", entries) | failed) &&
           world->save->pages.attach(world->save->pages.state, archive);
}

static bool list_steps_left(SiltWorld *world, Archive *archive) {
    json_t *steps = json_array();
    int failed = 0;
    files_unmark(&world->save->files);
    for (size_t i = world->steps_ended; i < world->scene->steps.count; i++) {
        Step step = *(const Step *)world->scene->steps.items[i];
        if (!step_advance(&step, world->frame + 1)) continue;
        ByteBuffer gather = {0};
        emit_step(world, &step, &(SiltWriter){byte_buffer_write, &gather});
        Blob *text = byte_buffer_finish(&gather);
        failed |= json_array_append_new(steps, text ? json_string((char *)text->bytes) : NULL);
        blob_release(text);
    }
    return !(json_object_set_new(archive->manifest, "steps", steps) | failed);
}

static bool list_scene_keys(SiltWorld *world, Archive *archive) {
    json_t *keys = json_object();
    int failed = 0;
    for (size_t i = 0; i < world->registry.scene_keys.count; i++) {
        const SiltSceneKey *key = world->registry.scene_keys.items[i];
        if (!key->value->given) continue;
        ByteBuffer gather = {0};
        emit_scene_key(world, key, &(SiltWriter){byte_buffer_write, &gather});
        Blob *text = byte_buffer_finish(&gather);
        failed |= json_object_set_new(keys, key->desc->name,
                                      text ? json_string((char *)text->bytes) : NULL);
        blob_release(text);
    }
    return !(json_object_set_new(archive->manifest, "keys", keys) | failed);
}

/* Takes over the state. */
static Archive *complete(SiltWorld *world, Archive *archive) {
    if (!archive || (save_describe(world, archive) && list_scene_keys(world, archive) &&
                     list_steps_left(world, archive) && save_attach(world, archive) &&
                     sources_add(world, archive, SOURCES_OF_SCENE) &&
                     orphans_add(world->save->orphans, archive)))
        return archive;
    archive_release(archive);
    world_no_memory_to(world, "save the world");
    return NULL;
}

Archive *save_take(SiltWorld *world) {
    return complete(world, state_take(world));
}

bool silt_save_to(SiltWorld *world, const SiltWriter *writer) {
    Archive *archive = complete(world, state_take_packed(world));
    bool written = archive && (archive_write(archive, world->pool, writer) ||
                               world_no_memory_to(world, "compress the save"));
    archive_release(archive);
    return written;
}

static bool produce_save(SiltWorld *world, void *user, const SiltWriter *writer) {
    (void)user;
    return silt_save_to(world, writer);
}

bool silt_save(SiltWorld *world, const char *path) {
    return replace_file(world, path, produce_save, NULL);
}
