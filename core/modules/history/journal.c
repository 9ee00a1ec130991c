/* The commands that a world has been given. */
#include <stdlib.h>

#include "modules/save/emit.h"
#include "modules/save/keeper.h"
#include "modules/save/state.h"

/* Past this weight a timeline starts afresh, so that its recording stays within a YAML file's
 * limit.
 */
enum { TIMELINE_LIMIT_BYTES = 6 << 20, ENTRY_OVERHEAD_BYTES = 64 };

static JournalEntry *entry_hold(JournalEntry *entry) {
    if (entry) entry->holders++;
    return entry;
}

static void entry_release(JournalEntry *entry) {
    while (entry && --entry->holders == 0) {
        JournalEntry *previous = entry->previous;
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
    Timeline *timeline = &world->keeping->timeline;
    Archive *state = state_take(world);
    if (!state || !parts_end_one(world)) {
        archive_release(state);
        return;
    }
    history_keep_only(world, timeline->start);
    if (timeline->base) {
        entry_release(timeline->base->previous);
        timeline->base->previous = NULL;
    }
    timeline_restart(timeline, state, world->state.tick);
    archive_release(state);
}

/* Written out, a selector names each of its materials, and may be many times as long. To measure
 * that costs as much as the command's own reading, so only a world that is being recorded does. */
static size_t recorded_size(SiltWorld *world, const char *step, size_t size) {
    if (!world->keeping->parts.wanted) return size;
    MutedDiagnostics muted = diagnostics_mute(world);
    Blob *yaml = emit_step_text(world, step);
    diagnostics_unmute(world, muted);
    if (yaml && yaml->size > size) size = yaml->size;
    blob_release(yaml);
    return size;
}

static void note(SiltWorld *world, const char *step) {
    Timeline *timeline = &world->keeping->timeline;
    size_t size = step ? strlen(step) + 1 : 0;
    JournalEntry *entry = step ? malloc(sizeof *entry + size) : NULL;
    if (!entry) {
        world_no_memory_to(world, "record the command");
        return;
    }
    *entry = (JournalEntry){0, entry_hold(timeline->last), world->state.tick, world->frame,
                            weight_of(timeline->last) + recorded_size(world, step, size) +
                                ENTRY_OVERHEAD_BYTES};
    memcpy(entry->step, step, size);
    timeline_advance(timeline, entry);
    history_after_change(world, false);
}

/* Changing the look is no entry: it must not cost the future that a rewind has left ahead. */
static bool changes_only_the_look(SiltWorld *world, const char *text) {
    Arena arena = {0};
    Step step;
    bool look = strstr(text, "param") &&
                content_read_step(world->content, &arena, "command", text, &step) &&
                strcmp(step.command->info.name, "param") == 0;
    const SiltParam *param =
        look ? silt_find_param(world, silt_member(step.arguments, "name")->text) : NULL;
    arena_free(&arena);
    return param && param->desc->drawing;
}

bool keeping_run_command(SiltWorld *world, const char *step) {
    Files *files = &world->keeping->files;
    files->live = true;
    files->read_lately = false;
    bool done = step_play_text(world, step);
    if (done && files->read_lately) {
        /* The file may change on disk, so the entry names the bytes instead. */
        Blob *yaml = emit_step_text(world, step);
        note(world, yaml ? (const char *)yaml->bytes : NULL);
        blob_release(yaml);
    } else if (done && !changes_only_the_look(world, step)) {
        note(world, step);
    }
    files->live = false;
    const Timeline *timeline = &world->keeping->timeline;
    if (weight_of(timeline->last) - weight_of(timeline->base) > TIMELINE_LIMIT_BYTES)
        shorten(world);
    return done;
}
