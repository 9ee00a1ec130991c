/* The commands that a world has been given. */
#include <stdlib.h>

#include "modules/history/history.h"
#include "modules/save/emit.h"
#include "modules/save/state.h"

/* Past this weight a timeline starts afresh, so that its recording stays within a YAML file's
 * limit.
 */
enum { TIMELINE_LIMIT_BYTES = 6 << 20, ENTRY_OVERHEAD_BYTES = 64, FILE_OVERHEAD_BYTES = 512 };

static JournalEntry *entry_hold(JournalEntry *entry) {
    if (entry) entry->holders++;
    return entry;
}

static void entry_release(JournalEntry *entry) {
    while (entry && --entry->holders == 0) {
        JournalEntry *previous = entry->previous;
        blob_release(entry->file);
        free(entry);
        entry = previous;
    }
}

static uint64_t weight_of(const JournalEntry *entry) {
    return entry ? entry->weight : 0;
}

void timeline_set(Timeline *timeline, const Timeline *to) {
    Timeline was = *timeline;
    *timeline = *to;
    archive_hold(timeline->start);
    entry_hold(timeline->last);
    timeline_release(&was);
}

void timeline_restart(Timeline *timeline, Archive *state, uint64_t tick) {
    timeline_set(timeline, &(Timeline){state, tick, false, timeline->last, timeline->last});
}

void timeline_advance(Timeline *timeline, JournalEntry *entry) {
    JournalEntry *was = timeline->last;
    timeline->last = entry_hold(entry);
    entry_release(was);
}

void timeline_release(Timeline *timeline) {
    archive_release(timeline->start);
    entry_release(timeline->last);
    *timeline = (Timeline){0};
}

JournalEntry **journal_between(const JournalEntry *after, JournalEntry *last, size_t *count) {
    *count = 0;
    for (const JournalEntry *entry = last; entry != after; entry = entry->previous) ++*count;
    JournalEntry **entries = calloc(*count + 1, sizeof *entries);
    for (size_t i = *count; entries && i > 0; last = last->previous) entries[--i] = last;
    return entries;
}

/* Lets go of all that came before the timeline's start, and starts it again from now. */
static void shorten(SiltWorld *world) {
    Timeline *timeline = &world->history->timeline;
    Archive *state = state_take(world);
    if (!state || !parts_end_one(world)) {
        archive_release(state);
        return;
    }
    undo_keep_only(world, timeline->start);
    if (timeline->base) {
        entry_release(timeline->base->previous);
        timeline->base->previous = NULL;
    }
    timeline_restart(timeline, state, world->state.tick);
    archive_release(state);
}

static Blob *emit(SiltWorld *world, Step step) {
    ByteBuffer buffer = {0};
    step.player = false;
    emit_step(world, &step, &(SiltWriter){byte_buffer_write, &buffer});
    return byte_buffer_finish(&buffer);
}

/* `recorded` is how many bytes it will take in a recording. */
static void add_entry(SiltWorld *world, const char *text, size_t recorded) {
    Timeline *timeline = &world->history->timeline;
    const Attachment *read = world->save->files.lately;
    Blob *file = read && read->transient ? read->blob : NULL;
    size_t size = text ? strlen(text) + 1 : 0;
    JournalEntry *entry = text ? malloc(sizeof *entry + size) : NULL;
    if (!entry) {
        world_no_memory_to(world, "record the command");
        return;
    }
    *entry =
        (JournalEntry){0,
                       entry_hold(timeline->last),
                       world->state.tick,
                       world->frame,
                       weight_of(timeline->last) + (recorded > size ? recorded : size) +
                           ENTRY_OVERHEAD_BYTES + (file ? file->size + FILE_OVERHEAD_BYTES : 0),
                       file ? blob_hold(file) : NULL};
    memcpy(entry->step, text, size);
    timeline_advance(timeline, entry);
    undo_after_change(world, false);
}

/* A file may change on disk, so the entry of a step that read one names the bytes instead. And a
 * selector, written out, may be many times as long, which matters only to a recording. */
static void note(SiltWorld *world, const Step *step) {
    bool read_a_file = world->save->files.read_lately;
    Blob *yaml = read_a_file || world->history->parts.wanted ? emit(world, *step) : NULL;
    const char *emitted = yaml ? (const char *)yaml->bytes : NULL;
    add_entry(world, read_a_file ? emitted : step->text, yaml ? yaml->size : 0);
    blob_release(yaml);
}

/* Render-only changes are not journalled, so what a rewind has left ahead survives them. */
static bool is_render_only(const SiltWorld *world, const Step *step) {
    if (strcmp(step->command->info.name, "param") != 0) return false;
    const SiltParam *param = silt_find_param(world, silt_member(step->arguments, "name")->text);
    return param && param->desc->drawing;
}

void journal_before_input(SiltWorld *world) {
    world->save->files.live = true;
    world->save->files.read_lately = false;
    world->save->files.lately = NULL;
}

void journal_after_input(SiltWorld *world, const Step *step, bool done) {
    if (done && !is_render_only(world, step)) note(world, step);
    world->save->files.live = false;
    const Timeline *timeline = &world->history->timeline;
    if (weight_of(timeline->last) - weight_of(timeline->base) > TIMELINE_LIMIT_BYTES)
        shorten(world);
}
