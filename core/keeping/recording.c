/* Recordings: the world's trail, written as a scene. What YAML steps cannot say (content of its
 * own, files that commands read, cells that were there at the outset) goes in a save under `start`.
 */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "content/reach.h"
#include "content/reader.h"
#include "content/text.h"
#include "keeping/base64.h"
#include "keeping/keeper.h"
#include "keeping/phrase.h"
#include "keeping/reopen.h"
#include "keeping/sources.h"
#include "keeping/state.h"

/* ---- Writing ---- */

static void write_step(SiltWorld *world, const Step *step, const SiltWriter *writer) {
    text_print(writer, "    - ");
    phrase_step(world, step, writer);
    text_print(writer, "\n");
}

/* A tool that is held still gives the same command on every tick, which becomes one step. */
static size_t run_length(Deed *const *deeds, size_t count) {
    size_t length = 1;
    while (length < count && deeds[length]->frame == deeds[0]->frame + length &&
           strcmp(deeds[length]->step, deeds[0]->step) == 0)
        length++;
    return length;
}

static bool write_deeds(SiltWorld *world, const Trail *trail, const SiltWriter *writer) {
    size_t count;
    Deed **deeds = deeds_between(trail->base, trail->last, &count);
    bool good = deeds || keeping_no_memory(world, "write the recording");
    for (size_t i = 0, length; deeds && good && i < count; i += length) {
        Arena arena = {0};
        Step step;
        length = run_length(deeds + i, count - i);
        good = content_read_step(world->content, &arena, "command", deeds[i]->step, &step);
        step.at = deeds[i]->frame;
        step.player = silt_quest(world) != NULL;
        step.every = length > 1;
        step.until = step.at + length;
        if (good) write_step(world, &step, writer);
        arena_free(&arena);
    }
    free(deeds);
    return good;
}

/* Steps that are due together run in file order, and the scene's own come before any command. */
static Blob *phrase_steps(SiltWorld *world, const Trail *trail) {
    Gather gather = {0};
    SiltWriter writer = {gather_write, &gather};
    files_unmark(&world->keeping->files);
    for (size_t i = trail->start->steps_ended; i < world->scene->steps.count; i++) {
        Step step = *(const Step *)world->scene->steps.items[i];
        if (step_advance(&step, state_frame(trail->start) + !trail->steps_due))
            write_step(world, &step, &writer);
    }
    bool good = write_deeds(world, trail, &writer);
    Blob *steps = gather_finish(&gather);
    if (!steps) keeping_no_memory(world, "write the recording");
    if (good) return steps;
    blob_release(steps);
    return NULL;
}

static bool needs_start(const SiltWorld *world) {
    const Keeping *keeping = world->keeping;
    for (const Attachment *file = keeping->files.newest; file; file = file->next)
        if (file->marked) return true;
    return keeping->origin || keeping->trail.start != keeping->opening.start ||
           !sources_are_bundled(world);
}

static Blob *make_start(SiltWorld *world) {
    Gather gather = {0};
    Archive *archive = archive_new();
    gather.failed = !(archive && state_borrow(archive, world->keeping->trail.start) &&
                      save_describe(world, archive) && save_attach(world, archive) &&
                      sources_add(world, archive, SOURCES_ALL));
    if (!gather.failed &&
        !archive_write(archive, world->pool, &(SiltWriter){gather_write, &gather}))
        gather.failed = true;
    archive_release(archive);
    Blob *start = gather_finish(&gather);
    if (!start) keeping_no_memory(world, "write the recording");
    return start;
}

static bool is_switch(const SiltWorld *world, const SiltParam *param) {
    const Plugin *plugin = state_plugin(world, param->owner);
    return plugin && plugin->enabled == param;
}

/* The systems and parameters as they were at the trail's start, and the look as it is now. */
static void write_settings(const SiltWorld *world, const SiltWriter *writer) {
    const json_t *params = state_part(world->keeping->trail.start, "params");
    text_print(writer, "  systems: [");
    for (size_t i = 0, count = 0; i < world->registry.plugins.count; i++) {
        const Plugin *plugin = world->registry.plugins.items[i];
        if (!plugin->enabled) continue;
        const char *was = text_in(params, plugin->enabled->desc->name);
        if (was[0] ? strcmp(was, "true") != 0 : !plugin_enabled(plugin)) continue;
        text_print(writer, "%s", count++ ? ", " : "");
        phrase_text(plugin->info.name, writer);
    }
    text_print(writer, "]\n");
    for (size_t i = 0, count = 0; i < world->registry.params.count; i++) {
        const SiltParam *param = world->registry.params.items[i];
        SiltParam untouched = {param->desc, param->owner, param->desc->fallback};
        char buffers[2][PHRASE_NUMBER_BYTES];
        const char *was = text_in(params, param->desc->name);
        if (!was[0] || param->desc->drawing) was = phrase_param(param, buffers[0]);
        if (is_switch(world, param) || strcmp(was, phrase_param(&untouched, buffers[1])) == 0)
            continue;
        text_print(writer, "%s    ", count++ ? "" : "  params:\n");
        phrase_text(param->desc->name, writer);
        text_print(writer, ": ");
        phrase_text(was, writer);
        text_print(writer, "\n");
    }
}

static void write_scene_keys(SiltWorld *world, const SiltWriter *writer) {
    for (size_t i = 0; i < world->registry.scene_keys.count; i++) {
        const SiltSceneKey *key = world->registry.scene_keys.items[i];
        if (!key->value->given) continue;
        text_print(writer, "  %s: ", key->desc->name);
        phrase_scene_key(world, key, writer);
        text_print(writer, "\n");
    }
}

static void write_scene(SiltWorld *world, const Blob *steps, const SiltWriter *writer) {
    const SiltState *state = &world->state;
    char cell[PHRASE_NUMBER_BYTES];
    text_print(writer, "scene:\n  view: %s\n  size: [%d, %d", view_name(state->view), state->width,
               state->height);
    if (state->view == SILT_VOLUME) text_print(writer, ", %d", state->depth);
    text_print(writer, "]\n  cell: %s\n  boundary: %s\n  seed: %" PRIu64 "\n  ticks: %" PRIu64 "\n",
               phrase_number(state->cell_mm, cell), boundary_names[state->boundary], state->seed,
               state->tick - world->keeping->trail.tick);
    write_settings(world, writer);
    write_scene_keys(world, writer);
    text_print(writer, "  steps:%s\n", steps->size ? "" : " []");
    writer->write(writer->user, (const char *)steps->bytes, steps->size);
}

Part *recording_part(SiltWorld *world) {
    Blob *steps = phrase_steps(world, &world->keeping->trail);
    if (!steps) return NULL;
    Gather gather = {0};
    write_scene(world, steps, &(SiltWriter){gather_write, &gather});
    blob_release(steps);
    Blob *scene = gather_finish(&gather);
    Part *part = scene ? malloc(sizeof *part) : NULL;
    if (!part) {
        blob_release(scene);
        keeping_no_memory(world, "write the recording");
        return NULL;
    }
    *part = (Part){.hash = silt_hash(world), .scene = scene};
    if (!needs_start(world) || (part->start = make_start(world))) return part;
    parts_free(part);
    return NULL;
}

/* ---- Reading ---- */

static Blob *read_start(const Node *start, const SiltWorldDesc *desc, Arena *arena,
                        Diagnostics *diagnostics, char file[PATH_MAX]) {
    const char *recording = desc->scene.path;
    const char *path = strchr(start->text, '.') ? start->text : NULL;
    const char *slash = path && path[0] != '/' && recording ? strrchr(recording, '/') : NULL;
    const char *joined =
        slash ? arena_format(arena, "%.*s/%s", (int)(slash - recording), recording, path) : path;
    const char *refusal = joined ? reach_refusal(desc, recording ? recording : "", joined) : NULL;
    if (refusal) {
        diagnose(diagnostics, SILT_ERROR, start->place, REACH_MEND,
                 "content may not read \"%s\": %s", joined, refusal);
        return NULL;
    }
    Blob *blob = !path    ? base64_read(start->text)
                 : joined ? blob_read_file(joined, SIZE_MAX)
                          : NULL;
    if (joined) snprintf(file, PATH_MAX, "%s", joined);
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

Blob *recording_start(const SiltWorldDesc *desc, Diagnostics *diagnostics, char file[PATH_MAX]) {
    const SiltSource *given = &desc->scene;
    struct stat facts;
    Blob *text = NULL, *start = NULL;
    SiltSource source = {given->path ? given->path : "memory", given->bytes, given->size};
    if (!source.bytes && given->path && stat(given->path, &facts) == 0 && S_ISREG(facts.st_mode))
        text = blob_read_file(given->path, FILE_MAX_BYTES);
    if (text) source = (SiltSource){source.path, text->bytes, text->size};
    /* Mistakes in the YAML are left for the content loader to report. */
    Diagnostics quiet = {.reporter = hush_reporter()};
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
