/* Hot reload: notices edited files, and carries a running world over to freshly loaded rules. */
#include <xxhash.h>

#include "api/lifecycle.h"
#include "api/reopen.h"
#include "content/carried.h"
#include "modules/endless/endless.h"
#include "modules/history/history.h"
#include "modules/save/state.h"
#include "platform/files.h"

/* ---- Watching ---- */

/* The inode shows an editor's rename even where the clock is too coarse to. */
static uint64_t stamp_file(const char *path) {
    FileFacts facts = path ? file_facts(path) : (FileFacts){0};
    uint64_t parts[] = {facts.kind, facts.identity[1], facts.size, facts.modified_ns};
    return XXH3_64bits(parts, sizeof parts);
}

/* Only the names of YAML files count, so that an editor's backups and the user's saves do not. */
static void stamp_name(void *stamp, const char *name) {
    if (content_is_yaml_name(name)) *(uint64_t *)stamp += XXH3_64bits(name, strlen(name));
}

static uint64_t stamp_folder(const char *path) {
    uint64_t stamp = 0;
    folder_each(path, stamp_name, &stamp);
    return stamp;
}

uint64_t reload_stamp(const SiltWorld *world) {
    uint64_t stamp = 0;
    for (size_t i = 0; silt_file_at(world, i); i++)
        stamp = silt_mix(stamp) + stamp_file(silt_file_at(world, i));
    for (size_t i = 0; silt_plugin_at(world, i); i++)
        stamp = silt_mix(stamp) + stamp_file(silt_plugin_at(world, i)->path);
    for (size_t i = 0; content_folder_at(world->content, i); i++)
        stamp = silt_mix(stamp) + stamp_folder(content_folder_at(world->content, i));
    return stamp;
}

bool silt_files_changed(SiltWorld *world) {
    uint64_t was = world->save->stamp;
    world->save->stamp = reload_stamp(world);
    return world->save->stamp != was;
}

/* ---- Reloading ---- */

/* A parameter keeps its value, unless the edit was to that very parameter. */
static bool carry_params(const SiltWorld *old, SiltWorld *fresh, Archive *present) {
    const json_t *was = state_part(old->history->opening.start, "params");
    json_t *params = state_part(present, "params"), *value;
    const char *name;
    int failed = 0;
    json_object_foreach(state_part(fresh->history->opening.start, "params"), name, value) {
        const json_t *before = json_object_get(was, name);
        if (before && !json_equal(before, value)) failed |= json_object_set(params, name, value);
    }
    return !failed;
}

/* Old commands name the files that they read by their bytes. */
static bool carry_files(const SiltWorld *old, SiltWorld *fresh) {
    for (const Attachment *file = old->save->files.newest; file; file = file->next)
        if (!files_add(&fresh->save->files, "", file->blob)) return false;
    return true;
}

static bool carry_on(SiltWorld *old, SiltWorld *fresh, Archive *present) {
    if (!carry_params(old, fresh, present) || !carry_files(old, fresh))
        return world_no_memory_to(fresh, "reload");
    if (!state_restore(fresh, present, RESTORE_ALL, NULL) || !endless_carry(old, fresh))
        return false;
    Archive *state = state_take(fresh);
    if (!state || !parts_move(old, fresh)) {
        archive_release(state);
        return false;
    }
    Timeline *timeline = &fresh->history->timeline;
    timeline_set(timeline, &old->history->timeline);
    timeline_restart(timeline, state, fresh->state.tick);
    archive_release(state);
    silt_keep_events(fresh, old->keep_events);
    undo_move(old, fresh);
    return true;
}

static bool add_pack(SiltWorldDesc *desc, const char *path, Arena *arena) {
    SiltSource *packs = arena_array(arena, desc->pack_count + 1, sizeof *packs);
    if (!packs) return false;
    for (size_t i = 0; i < desc->pack_count; i++) packs[i] = desc->packs[i];
    packs[desc->pack_count++] = (SiltSource){.path = path};
    desc->packs = packs;
    return true;
}

SiltWorld *silt_reload(SiltWorld *world, const char *extra_pack) {
    Archive *present = save_take(world);
    Reopening asked = {world->desc, world->save->origin_name, world->save->origin, world, present};
    Arena arena = {0};
    SiltWorld *fresh = NULL;
    if (extra_pack && !add_pack(&asked.desc, extra_pack, &arena))
        world_no_memory_to(world, "reload");
    else if (present) fresh = reopen(&asked);
    if (fresh && !carry_on(world, fresh, present)) {
        silt_close(fresh);
        fresh = NULL;
    }
    arena_free(&arena);
    archive_release(present);
    return fresh;
}
