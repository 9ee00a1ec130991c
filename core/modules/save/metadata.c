/* What a save says of its world besides the state: the size, the scene and its remaining steps. */
#include <errno.h>
#include <stdlib.h>

#include "modules/save/emit.h"
#include "modules/save/metadata.h"
#include "modules/save/orphans.h"
#include "modules/save/save.h"
#include "modules/save/state.h"

static int index_of(const char *const *names, const char *name) {
    for (int i = 0; names[i]; i++)
        if (strcmp(names[i], name) == 0) return i;
    return -1;
}

static bool read_scene(const json_t *manifest, Arena *arena, Scene *scene) {
    json_t *facts = json_object_get(manifest, "world");
    json_int_t sides[3], ticks;
    if (json_unpack(facts, "{s:[III],s:F,s:I}", "size", &sides[0], &sides[1], &sides[2], "cell",
                    &scene->cell_mm, "ticks", &ticks) != 0)
        return false;
    for (int i = 0; i < 3; i++)
        if (sides[i] < 1 || sides[i] > INT32_MAX) return false;
    int view = index_of(view_names, text_in(facts, "view"));
    int boundary = index_of(boundary_names, text_in(facts, "boundary"));
    char *end;
    errno = 0;
    scene->seed = strtoull(text_in(facts, "seed"), &end, 10);
    if (view < 0 || boundary < 0 || *end || errno || ticks < 0 || scene->cell_mm < LEAST_CELL_MM ||
        scene->cell_mm > MOST_CELL_MM)
        return false;
    scene->boundary = (SiltBoundary)boundary;
    scene->info = (SiltSceneInfo){.name = arena_text(arena, text_in(facts, "name")),
                                  .about = arena_text(arena, text_in(facts, "about")),
                                  .guide = arena_text(arena, text_in(facts, "guide")),
                                  .view = (SiltView)(1 << view),
                                  .width = (int)sides[0],
                                  .height = (int)sides[1],
                                  .depth = (int)sides[2],
                                  .ticks = (uint64_t)ticks};
    return true;
}

static bool check_sides(SiltWorld *world, const SiltSceneInfo *info, const char *name) {
    const SiltWorldDesc *desc = &world->desc;
    if (info->width > SILT_MAX_SIDE || info->height > SILT_MAX_SIDE ||
        info->depth > SILT_MAX_SIDE ||
        (int64_t)info->width * info->height * info->depth > SILT_MAX_CELLS)
        return diagnose(&world->diagnostics, SILT_ERROR, (SiltPlace){.file = name}, NULL,
                        "this save claims a world of %d by %d by %d cells, which is past the limit "
                        "of 16,384 a side and 2^26 in all",
                        info->width, info->height, info->depth);
    if ((desc->width && desc->width != info->width) ||
        (desc->height && desc->height != info->height) ||
        (desc->depth && desc->depth != info->depth))
        return diagnose(&world->diagnostics, SILT_ERROR, (SiltPlace){.file = name},
                        "leave out --size", "a saved world keeps its size, which is %dx%d",
                        info->width, info->height);
    return true;
}

/* Whether a save's step (with no `key`) or scene key gives a plugin a path that it may not read.
 * Such a part is held back for the next save, with a warning. */
static bool is_held_back(SiltWorld *world, const char *name, const SiltKeyDesc *key,
                         const char *text) {
    Arena arena = {0};
    Step step;
    MutedDiagnostics muted = diagnostics_mute(&world->diagnostics);
    content_distrust(world->content, true);
    if (key) content_read_text(world->content, &arena, name, key, text);
    else content_read_step(world->content, &arena, name, text, &step);
    bool refused = content_refused_path(world->content);
    content_distrust(world->content, false);
    diagnostics_unmute(&world->diagnostics, muted);
    arena_free(&arena);
    if (refused)
        diagnose(&world->diagnostics, SILT_WARNING, (SiltPlace){.file = name},
                 "to use it, pass --allow-read with the file's folder",
                 "the %s %s is held back, and kept for the next save: it gives a plugin a file",
                 key ? key->name : "step", text);
    return refused;
}

/* A key that names what is missing is left unset, where placeholders were asked for. */
static bool read_keys(SiltWorld *world, const Archive *save, const char *name, Scene *scene) {
    const json_t *texts = json_object_get(save->manifest, "keys");
    bool lenient = world->desc.placeholders;
    for (size_t i = 0; i < world->registry.scene_keys.count; i++) {
        const SiltSceneKey *key = world->registry.scene_keys.items[i];
        const char *text = json_string_value(json_object_get(texts, key->desc->name));
        if (text && is_held_back(world, name, key->desc, text)) text = NULL;
        MutedDiagnostics muted =
            lenient ? diagnostics_mute(&world->diagnostics) : (MutedDiagnostics){0};
        content_distrust(world->content, true);
        const SiltValue *value =
            content_read_text(world->content, &world->arena, name, key->desc, text);
        content_distrust(world->content, false);
        if (lenient) diagnostics_unmute(&world->diagnostics, muted);
        if (!value && !lenient) return false;
        if (!list_add(&world->arena, &scene->keys, (void *)value))
            return world_no_memory_to(world, "open the save");
    }
    return true;
}

bool metadata_apply(SiltWorld *world, const Archive *save, const char *name) {
    Scene *scene = arena_take(&world->arena, sizeof *scene);
    if (scene && !read_scene(save->manifest, &world->arena, scene))
        return state_damaged(&world->diagnostics, name, "the world");
    if (scene) scene->info.place.file = arena_text(&world->arena, name);
    if (!scene || world->arena.failed) return world_no_memory_to(world, "open the save");
    if (!check_sides(world, &scene->info, name) || !read_keys(world, save, name, scene))
        return false;
    SiltState *state = &world->state;
    world->scene = scene;
    state->width = scene->info.width;
    state->height = scene->info.height;
    state->depth = scene->info.depth;
    state->view = scene->info.view;
    state->boundary = scene->boundary;
    state->cell_mm = scene->cell_mm;
    if (!world->desc.has_seed) state->seed = scene->seed;
    /* A plugin that the save has never heard of stays off. */
    for (size_t i = 0; i < world->registry.plugins.count; i++) {
        const Plugin *plugin = world->registry.plugins.items[i];
        if (plugin->enabled) ((SiltParam *)plugin->enabled)->value = 0;
    }
    if (!(world->save_name = arena_text(&world->arena, name)))
        return world_no_memory_to(world, "open the save");
    return state_set_params(world, state_part(save, "params"), RESTORE_ALL, name) &&
           work_fit_pace(world, scene->info.place);
}

bool metadata_take_files(SiltWorld *world, const Archive *save, const char *name) {
    const json_t *entries = json_object_get(save->manifest, "files");
    size_t room = FILE_LIMIT_BYTES;
    for (size_t i = 0; i < json_array_size(entries); i++) {
        Blob *packed = archive_blob(save, json_object_get(json_array_get(entries, i), "values"));
        Blob *blob = packed && packed->size <= room ? blob_open(packed, world->pool) : NULL;
        if (!blob) return state_damaged(&world->diagnostics, name, "the files");
        room -= blob->size;
        bool added = files_add(&world->save->files, "", blob) != NULL;
        blob_release(blob);
        if (!added) return world_no_memory_to(world, "open the save");
    }
    return true;
}

static bool read_step(SiltWorld *world, const char *name, const char *text, Step *step) {
    content_distrust(world->content, true);
    bool read = content_read_step(world->content, &world->arena, name, text, step);
    content_distrust(world->content, false);
    return read && step_check(world, step);
}

/* Version 1 saved steps whose files were missing or of the wrong kind. They could only fail. */
static bool has_its_file(SiltWorld *world, const Step *step, const char *name) {
    const SiltValue *path = step_file(step);
    const Attachment *file = path ? files_get(&world->save->files, path) : NULL;
    return !path || (file && files_suit(file, step)) ||
           diagnose(&world->diagnostics, SILT_WARNING, (SiltPlace){.file = name}, NULL,
                    "a `%s` step is left out: a save may read only the files that it carries, and "
                    "it has none that will serve as \"%s\"",
                    step->command->info.name, path->text);
}

/* A save with no `frame` is from 0.1.0, which timed steps in ticks at the save's own rate. */
static void migrate_step(const SiltWorld *world, const Archive *save, Step *step) {
    uint64_t rate = strtoull(text_in(state_part(save, "params"), "tick_rate"), NULL, 10);
    if (rate && !state_part(save, "frame")) step_ticks_to_frames(step, world->frame, rate);
}

bool metadata_take_steps(SiltWorld *world, const Archive *save, const char *name,
                         Archive *orphans) {
    const json_t *texts = json_object_get(save->manifest, "steps");
    Scene *scene = (Scene *)world->scene;
    bool lenient = world->desc.placeholders, good = true, any_unread = false;
    for (size_t i = 0; good && i < json_array_size(texts); i++) {
        json_t *entry = json_array_get(texts, i);
        const char *text = json_string_value(entry);
        if (!text) return state_damaged(&world->diagnostics, name, "the steps");
        Step *step = arena_take(&world->arena, sizeof *step);
        if (!step) return world_no_memory_to(world, "open the save");
        MutedDiagnostics muted = diagnostics_mute(&world->diagnostics);
        bool read = read_step(world, name, text, step);
        diagnostics_unmute(&world->diagnostics, muted);
        if (read) {
            migrate_step(world, save, step);
            if (has_its_file(world, step, name))
                good = list_add(&world->arena, &scene->steps, step);
            continue;
        }
        if (!is_held_back(world, name, NULL, text)) {
            if (!lenient) return read_step(world, name, text, step); /* again, to report why not */
            any_unread = true;
        }
        good = json_array_append(orphans_list(orphans, "steps"), entry) == 0;
    }
    if (good && any_unread) good = orphans_take_all(orphans, save, "files");
    return good ? work_check_scene(world) : world_no_memory_to(world, "open the save");
}
