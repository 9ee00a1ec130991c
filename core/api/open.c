/* Tells saves and recordings from scenes, and reads them for silt_open(). */
#include <errno.h>
#include <stdio.h>

#include "api/lifecycle.h"
#include "api/reopen.h"
#include "base/names.h"
#include "modules/device/device.h"
#include "modules/endless/endless.h"
#include "modules/history/history.h"
#include "modules/save/emit.h"
#include "modules/save/state.h"
#include "platform/files.h"

/* Copies the first bytes of a source, and gives how many there were. */
static size_t read_head(const SiltSource *source, char *head, size_t room) {
    if (source->bytes) {
        size_t size = source->size < room ? source->size : room;
        memcpy(head, source->bytes, size);
        return size;
    }
    /* A pipe can be read only once, so it is left for the YAML reader. */
    InputFile file;
    if (!source->path || file_facts(source->path).kind != FILE_REGULAR ||
        !file_open(&file, source->path))
        return 0;
    size_t size;
    file_read(&file, head, room, &size);
    file_close(&file);
    return size;
}

static bool looks_like_save(const SiltSource *source) {
    const char *ending = source->path ? strrchr(source->path, '.') : NULL;
    if (ending && names_match(ending, ".silt")) return true;
    char head[ARCHIVE_MAGIC_BYTES] = {0};
    return archive_has_magic(head, read_head(source, head, sizeof head));
}

/* A recording of version 1, which only its first line tells apart, times its steps in ticks. */
static void migrate_recording(SiltWorld *world, const SiltSource *source) {
    static const char first_line[] = "# A recording. `silt run` repeats it, and ends at the hash";
    char head[sizeof first_line] = {0};
    read_head(source, head, sizeof head - 1);
    for (size_t i = 0; strcmp(head, first_line) == 0 && i < world->scene->steps.count; i++)
        step_ticks_to_frames(world->scene->steps.items[i], world->frame,
                             (uint64_t)world->tick_rate->value);
}

static bool is_recording(const SiltSource *source) {
    char head[sizeof RECORDING_OPENING] = {0};
    read_head(source, head, sizeof head - 1);
    return strcmp(head, RECORDING_OPENING) == 0;
}

static Archive *read_save(const SiltSource *source, const char *name, Diagnostics *diagnostics) {
    if (source->bytes) return archive_read(source->bytes, source->size, name, diagnostics);
    Blob *blob = blob_read_file(source->path, SIZE_MAX);
    if (!blob) {
        diagnose(diagnostics, SILT_ERROR, (SiltPlace){.file = name}, NULL, "cannot read it: %s",
                 strerror(errno));
        return NULL;
    }
    Archive *archive = archive_read(blob->bytes, blob->size, name, diagnostics);
    blob_release(blob);
    return archive;
}

static SiltWorld *open_scene(const SiltWorldDesc *desc) {
    SiltWorld *world = world_open_empty(desc, NULL, NULL, NULL);
    if (!world) return NULL;
    if (world->scene->has_start)
        diagnose(&world->diagnostics, SILT_ERROR, world->scene->info.place, NULL,
                 "`start` works only in the `scene` of a file that is opened by its own path");
    else if (endless_begin(world) && history_begin(world, state_take(world), true)) return world;
    silt_close(world);
    return NULL;
}

/* Opens a scene, a save or a recording, and runs the steps that are due. */
static SiltWorld *open_any(const SiltWorldDesc *desc) {
    Reopening asked = {.desc = *desc, .name = desc->scene.path ? desc->scene.path : "memory"};
    Diagnostics diagnostics = {.reporter = desc->reporter};
    char start_file[PATH_ROOM] = "";
    if (looks_like_save(&desc->scene)) {
        asked.origin = read_save(&desc->scene, asked.name, &diagnostics);
        asked.desc.scene = (SiltSource){0};
    } else if (!desc->test) {
        Blob *start = recording_start(desc, &diagnostics, start_file);
        if (start) asked.origin = archive_read(start->bytes, start->size, asked.name, &diagnostics);
        blob_release(start);
    }
    SiltWorld *world = asked.origin ? reopen(&asked) : diagnostics.errors ? NULL : open_scene(desc);
    if (world && *start_file &&
        !(world->save->start_file = arena_text(&world->arena, start_file))) {
        world_no_memory_to(world, "open the recording");
        silt_close(world);
        world = NULL;
    }
    if (world) migrate_recording(world, &desc->scene);
    if (world && is_recording(&desc->scene)) device_keep_exact(world);
    if (world) work_begin(world);
    if (world && world->history->opening.steps_due) steps_run_due(world);
    archive_release(asked.origin);
    diagnostics_free(&diagnostics);
    return world;
}

SiltWorld *silt_open(const SiltWorldDesc *desc) {
    SiltWorldDesc whole = {0};
    memcpy(&whole, desc, desc->size && desc->size < sizeof whole ? desc->size : sizeof whole);
    whole.size = sizeof whole;
    SiltWorld *world = open_any(&whole);
    if (!world || world->diagnostics.errors == 0) return world;
    silt_close(world);
    return NULL;
}
