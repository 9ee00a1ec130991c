/* The commands that a world has been given. */
#include <stdlib.h>

#include "keeping/keeper.h"
#include "keeping/phrase.h"
#include "keeping/state.h"

/* Past this weight a trail starts afresh, so that its recording stays within a YAML file's limit.
 */
enum { TRAIL_LIMIT_BYTES = 6 << 20, DEED_OVERHEAD_BYTES = 64 };

static Deed *deed_hold(Deed *deed) {
    if (deed) deed->holders++;
    return deed;
}

static void deed_release(Deed *deed) {
    while (deed && --deed->holders == 0) {
        Deed *previous = deed->previous;
        free(deed);
        deed = previous;
    }
}

static uint64_t weight_of(const Deed *deed) {
    return deed ? deed->weight : 0;
}

void trail_set(Trail *trail, const Trail *to) {
    Trail was = *trail;
    *trail = *to;
    archive_hold(trail->start);
    deed_hold(trail->last);
    trail_release(&was);
}

void trail_restart(Trail *trail, Archive *state, uint64_t tick) {
    trail_set(trail, &(Trail){state, tick, false, trail->last, trail->last});
}

void trail_advance(Trail *trail, Deed *deed) {
    Deed *was = trail->last;
    trail->last = deed_hold(deed);
    deed_release(was);
}

void trail_release(Trail *trail) {
    archive_release(trail->start);
    deed_release(trail->last);
    *trail = (Trail){0};
}

Deed **deeds_between(const Deed *after, Deed *last, size_t *count) {
    *count = 0;
    for (const Deed *deed = last; deed != after; deed = deed->previous) ++*count;
    Deed **deeds = calloc(*count + 1, sizeof *deeds);
    for (size_t i = *count; deeds && i > 0; last = last->previous) deeds[--i] = last;
    return deeds;
}

/* Lets go of all that came before the trail's start, and starts it again from now. */
static void shorten(SiltWorld *world) {
    Trail *trail = &world->keeping->trail;
    Archive *state = state_take(world);
    if (!state || !parts_end_one(world)) {
        archive_release(state);
        return;
    }
    history_keep_only(world, trail->start);
    if (trail->base) {
        deed_release(trail->base->previous);
        trail->base->previous = NULL;
    }
    trail_restart(trail, state, world->state.tick);
    archive_release(state);
}

/* Written out, a selector names each of its materials, and may be many times as long. To measure
 * that costs as much as the command's own reading, so only a world that is being recorded does. */
static size_t recorded_size(SiltWorld *world, const char *step, size_t size) {
    if (!world->keeping->parts.wanted) return size;
    Hush hush = hush_begin(world);
    Blob *phrase = phrase_again(world, step);
    hush_end(world, hush);
    if (phrase && phrase->size > size) size = phrase->size;
    blob_release(phrase);
    return size;
}

static void note(SiltWorld *world, const char *step) {
    Trail *trail = &world->keeping->trail;
    size_t size = step ? strlen(step) + 1 : 0;
    Deed *deed = step ? malloc(sizeof *deed + size) : NULL;
    if (!deed) {
        keeping_no_memory(world, "record the command");
        return;
    }
    *deed = (Deed){0, deed_hold(trail->last), world->state.tick, world->frame,
                   weight_of(trail->last) + recorded_size(world, step, size) + DEED_OVERHEAD_BYTES};
    memcpy(deed->step, step, size);
    trail_advance(trail, deed);
    history_after_change(world, false);
}

/* Changing the look is no deed: it must not cost the future that a rewind has left ahead. */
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
        /* The file may change on disk, so the deed names the bytes instead. */
        Blob *phrase = phrase_again(world, step);
        note(world, phrase ? (const char *)phrase->bytes : NULL);
        blob_release(phrase);
    } else if (done && !changes_only_the_look(world, step)) {
        note(world, step);
    }
    files->live = false;
    const Trail *trail = &world->keeping->trail;
    if (weight_of(trail->last) - weight_of(trail->base) > TRAIL_LIMIT_BYTES) shorten(world);
    return done;
}
