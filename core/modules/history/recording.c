/* Recordings: the world's timeline, written as a scene. What YAML steps cannot say (content of its
 * own, files that commands read, cells that were there at the outset) goes in a save under `start`.
 */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "content/reach.h"
#include "content/reader.h"
#include "modules/device/device.h"
#include "modules/history/base64.h"
#include "modules/history/history.h"
#include "modules/save/emit.h"
#include "modules/save/sources.h"
#include "modules/save/state.h"
#include "platform/files.h"

/* ---- Writing ---- */

static void write_step(SiltWorld *world, const Step *step, const SiltWriter *writer) {
    text_print(writer, "    - ");
    emit_step(world, step, writer);
    text_print(writer, "\n");
}

/* A tool that is held still gives the same command on every tick, which becomes one step. */
static size_t run_length(JournalEntry *const *entries, size_t count) {
    size_t length = 1;
    while (length < count && entries[length]->frame == entries[0]->frame + length &&
           strcmp(entries[length]->step, entries[0]->step) == 0)
        length++;
    return length;
}

/* Only there does it matter which steps are the player's. */
static bool scene_has_quest(const SiltWorld *world) {
    for (size_t i = 0; i < world->registry.scene_keys.count; i++) {
        const SiltSceneKey *key = world->registry.scene_keys.items[i];
        if (strcmp(key->desc->name, "quest") == 0) return key->value->given;
    }
    return false;
}

static bool write_entries(SiltWorld *world, const Timeline *timeline, const SiltWriter *writer) {
    size_t count;
    JournalEntry **entries = journal_between(timeline->base, timeline->last, &count);
    bool good = entries || world_no_memory_to(world, "write the recording");
    for (size_t i = 0, length; entries && good && i < count; i += length) {
        Arena arena = {0};
        Step step;
        length = run_length(entries + i, count - i);
        good = content_read_step(world->content, &arena, "command", entries[i]->step, &step);
        step.at = entries[i]->frame;
        step.player = scene_has_quest(world);
        step.every = length > 1;
        step.until = step.at + length;
        if (good) write_step(world, &step, writer);
        arena_free(&arena);
    }
    free(entries);
    return good;
}

/* Steps that are due together run in file order, and the scene's own come before any command. */
static Blob *emit_steps(SiltWorld *world, const Timeline *timeline) {
    ByteBuffer gather = {0};
    SiltWriter writer = {byte_buffer_write, &gather};
    files_unmark(&world->save->files);
    for (size_t i = timeline->start->steps_ended; i < world->scene->steps.count; i++) {
        Step step = *(const Step *)world->scene->steps.items[i];
        if (step_advance(&step, state_frame(timeline->start) + !timeline->steps_due))
            write_step(world, &step, &writer);
    }
    bool good = write_entries(world, timeline, &writer);
    Blob *steps = byte_buffer_finish(&gather);
    if (!steps) world_no_memory_to(world, "write the recording");
    if (good) return steps;
    blob_release(steps);
    return NULL;
}

static bool needs_start(const SiltWorld *world) {
    const History *history = world->history;
    for (const Attachment *file = world->save->files.newest; file; file = file->next)
        if (file->marked) return true;
    return world->save->origin || history->timeline.start != history->opening.start ||
           !sources_are_bundled(world);
}

static Blob *make_start(SiltWorld *world) {
    ByteBuffer gather = {0};
    Archive *archive = archive_new();
    gather.failed = !(archive && state_borrow(archive, world->history->timeline.start) &&
                      save_describe(world, archive) && save_attach(world, archive) &&
                      sources_add(world, archive, SOURCES_ALL));
    if (!gather.failed &&
        !archive_write(archive, world->pool, &(SiltWriter){byte_buffer_write, &gather}))
        gather.failed = true;
    archive_release(archive);
    Blob *start = byte_buffer_finish(&gather);
    if (!start) world_no_memory_to(world, "write the recording");
    return start;
}

static bool is_switch(const SiltWorld *world, const SiltParam *param) {
    const Plugin *plugin = state_plugin(world, param->owner);
    return plugin && plugin->enabled == param;
}

/* The systems and parameters as they were at the timeline's start, and the look as it is now. */
static void write_settings(const SiltWorld *world, const SiltWriter *writer) {
    const json_t *params = state_part(world->history->timeline.start, "params");
    text_print(writer, "  systems: [");
    for (size_t i = 0, count = 0; i < world->registry.plugins.count; i++) {
        const Plugin *plugin = world->registry.plugins.items[i];
        if (!plugin->enabled) continue;
        const char *was = text_in(params, plugin->enabled->desc->name);
        if (was[0] ? strcmp(was, "true") != 0 : !plugin_enabled(plugin)) continue;
        text_print(writer, "%s", count++ ? ", " : "");
        emit_text(plugin->info.name, writer);
    }
    text_print(writer, "]\n");
    for (size_t i = 0, count = 0; i < world->registry.params.count; i++) {
        const SiltParam *param = world->registry.params.items[i];
        SiltParam untouched = {param->desc, param->owner, param->desc->fallback};
        char buffers[2][NUMBER_TEXT_BYTES];
        const char *was = text_in(params, param->desc->name);
        if (!was[0] || param->desc->drawing) was = param_as_text(param, buffers[0]);
        if (is_switch(world, param) || strcmp(was, param_as_text(&untouched, buffers[1])) == 0)
            continue;
        text_print(writer, "%s    ", count++ ? "" : "  params:\n");
        emit_text(param->desc->name, writer);
        text_print(writer, ": ");
        emit_text(was, writer);
        text_print(writer, "\n");
    }
}

static void write_scene_keys(SiltWorld *world, const SiltWriter *writer) {
    for (size_t i = 0; i < world->registry.scene_keys.count; i++) {
        const SiltSceneKey *key = world->registry.scene_keys.items[i];
        if (!key->value->given) continue;
        text_print(writer, "  %s: ", key->desc->name);
        emit_scene_key(world, key, writer);
        text_print(writer, "\n");
    }
}

static void write_scene(SiltWorld *world, const Blob *steps, const SiltWriter *writer) {
    const SiltState *state = &world->state;
    char cell[NUMBER_TEXT_BYTES];
    text_print(writer, "scene:\n  view: %s\n  size: [%d, %d", view_name(state->view), state->width,
               state->height);
    if (state->view == SILT_VOLUME) text_print(writer, ", %d", state->depth);
    text_print(writer, "]\n  cell: %s\n  boundary: %s\n  seed: %" PRIu64 "\n  ticks: %" PRIu64 "\n",
               number_as_text(state->cell_mm, cell), boundary_names[state->boundary], state->seed,
               state->tick - world->history->timeline.tick);
    write_settings(world, writer);
    write_scene_keys(world, writer);
    text_print(writer, "  steps:%s\n", steps->size ? "" : " []");
    writer->write(writer->user, (const char *)steps->bytes, steps->size);
}

Part *recording_part(SiltWorld *world) {
    Blob *steps = emit_steps(world, &world->history->timeline);
    if (!steps) return NULL;
    ByteBuffer gather = {0};
    write_scene(world, steps, &(SiltWriter){byte_buffer_write, &gather});
    blob_release(steps);
    Blob *scene = byte_buffer_finish(&gather);
    Part *part = scene ? malloc(sizeof *part) : NULL;
    if (!part) {
        blob_release(scene);
        world_no_memory_to(world, "write the recording");
        return NULL;
    }
    *part = (Part){.hash = silt_hash(world), .from_gpu = device_was_gpu(world), .scene = scene};
    if (!needs_start(world) || (part->start = make_start(world))) return part;
    parts_free(part);
    return NULL;
}

/* ---- Reading ---- */

static Blob *read_start(const Node *start, const SiltWorldDesc *desc, Arena *arena,
                        Diagnostics *diagnostics, char file[PATH_ROOM]) {
    const char *recording = desc->scene.path;
    const char *path = strchr(start->text, '.') ? start->text : NULL;
    const char *slash = path && path[0] != '/' && recording ? strrchr(recording, '/') : NULL;
    const char *joined =
        slash ? arena_format(arena, "%.*s/%s", (int)(slash - recording), recording, path) : path;
    const char *refusal = joined ? reach_refusal(desc, recording ? recording : "", joined) : NULL;
    if (refusal) {
        diagnose(diagnostics, SILT_ERROR, start->place, REACH_HINT,
                 "content may not read \"%s\": %s", joined, refusal);
        return NULL;
    }
    Blob *blob = !path    ? base64_read(start->text)
                 : joined ? blob_read_file(joined, SIZE_MAX)
                          : NULL;
    if (joined) snprintf(file, PATH_ROOM, "%s", joined);
    if (!blob)
        diagnose(diagnostics, SILT_ERROR, start->place, NULL,
                 "cannot read the save that this scene starts from%s%s: %s", joined ? ", " : "",
                 joined ? joined : "", strerror(errno));
    return blob;
}

/* Most scenes do not hold the word, and need not be parsed twice. UTF-16 would hide it. */
static bool may_have_start(const SiltSource *source) {
    return memmem(source->bytes, source->size, "start", strlen("start")) ||
           memchr(source->bytes, 0, source->size);
}

Blob *recording_start(const SiltWorldDesc *desc, Diagnostics *diagnostics, char file[PATH_ROOM]) {
    const SiltSource *given = &desc->scene;
    Blob *text = NULL, *start = NULL;
    SiltSource source = {given->path ? given->path : "memory", given->bytes, given->size};
    if (!source.bytes && given->path && file_facts(given->path).kind == FILE_REGULAR)
        text = blob_read_file(given->path, FILE_MAX_BYTES);
    if (text) source = (SiltSource){source.path, text->bytes, text->size};
    /* Mistakes in the YAML are left for the content loader to report. */
    Diagnostics quiet = {.reporter = silent_reporter()};
    Arena arena = {0};
    List documents = {0};
    if (source.bytes && may_have_start(&source)) reader_parse(&arena, &quiet, &source, &documents);
    for (size_t i = 0; !start && i < documents.count; i++) {
        const Node *scene = node_find(documents.items[i], "scene");
        const Node *node = scene ? node_find_given(scene, "start") : NULL;
        if (node) start = read_start(node, desc, &arena, diagnostics, file);
    }
    diagnostics_free(&quiet);
    arena_free(&arena);
    blob_release(text);
    return start;
}
