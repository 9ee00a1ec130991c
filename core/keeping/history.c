/* Undo, redo, rewind and reset. */
#include <inttypes.h>
#include <stdlib.h>

#include "keeping/keeper.h"
#include "keeping/moments.h"
#include "keeping/state.h"

enum { LEAST_INTERVAL_TICKS = 60 };

/* The line now ends at the present: whatever lay ahead after a rewind is given up. */
static void end_line_here(SiltWorld *world) {
    History *history = world->keeping->history;
    history->tip = history->base;
    history->end_tick = world->state.tick;
    trail_set(&history->end, &world->keeping->trail);
}

static Moment *take_moment(SiltWorld *world, Role role) {
    History *history = world->keeping->history;
    Archive *state = state_take(world);
    if (!state) return NULL;
    end_line_here(world);
    Moment *moment = moments_add(history, state, &world->keeping->trail, world->state.tick);
    if (!moment) {
        keeping_no_memory(world, "keep a snapshot");
        return NULL;
    }
    moment->role = role;
    moment->rank = ++history->ranks;
    return moment;
}

static void drop_redo(History *history) {
    for (Moment *moment = history->newest; moment; moment = moment->older)
        if (moment->role == ROLE_REDO) moment->role = ROLE_REWIND;
}

/* As often as lets a minute of snapshots fit in half of the budget. */
static uint64_t interval(const History *history) {
    uint64_t ticks = (uint64_t)history->last_size * REWIND_TICKS / (history->budget / 2 + 1);
    return ticks < LEAST_INTERVAL_TICKS ? LEAST_INTERVAL_TICKS
           : ticks > REWIND_TICKS       ? REWIND_TICKS
                                        : ticks;
}

void history_after_change(SiltWorld *world, bool ticked) {
    History *history = world->keeping->history;
    if (!history) return;
    end_line_here(world);
    if (!ticked) return;
    uint64_t since = history->base ? history->base->tick : history->last_taken;
    if (since > world->state.tick) since = 0;
    bool due = world->state.tick - since >= interval(history);
    /* Should ticks outrun compression, snapshots wait for it rather than the other way round. */
    bool overdue = world->state.tick - since >= REWIND_TICKS;
    if (moments_settle(history, overdue) && due) take_moment(world, ROLE_REWIND);
}

bool silt_keep_history(SiltWorld *world, size_t budget) {
    Keeping *keeping = world->keeping;
    if (!budget) {
        history_free(world);
        return true;
    }
    if (keeping->history) {
        keeping->history->budget = budget;
        return moments_settle(keeping->history, true);
    }
    keeping->history = calloc(1, sizeof *keeping->history);
    if (!keeping->history) return keeping_no_memory(world, "keep a history");
    keeping->history->budget = budget;
    if (take_moment(world, ROLE_REWIND)) return true;
    history_free(world);
    return false;
}

void history_free(SiltWorld *world) {
    History *history = world->keeping->history;
    if (!history) return;
    moments_settle(history, true);
    while (history->newest) moments_forget(history, history->newest);
    trail_release(&history->end);
    free(history);
    world->keeping->history = NULL;
}

bool silt_mark_undo(SiltWorld *world) {
    if (!world->keeping->history)
        return diagnose(&world->diagnostics, SILT_ERROR, (SiltPlace){0},
                        "call silt_keep_history() first", "this world keeps no history");
    if (!take_moment(world, ROLE_UNDO)) return false;
    drop_redo(world->keeping->history);
    return true;
}

static bool go_to(SiltWorld *world, Moment *moment) {
    if (!state_restore(world, moment->state, RESTORE_BUT_LOOKS, NULL)) return false;
    trail_set(&world->keeping->trail, &moment->trail);
    world->keeping->history->base = moment;
    return true;
}

/* Goes to the top of one stack, and leaves the present on the other. */
static bool step_through(SiltWorld *world, Role from, Role onto) {
    History *history = world->keeping->history;
    if (!history || !moments_settle(history, true) || !moments_top(history, from)) return false;
    Moment *present = take_moment(world, onto);
    Moment *target = moments_top(history, from);
    if (!present) return false;
    if (!target || !go_to(world, target)) {
        present->role = ROLE_REWIND;
        return false;
    }
    target->role = ROLE_REWIND;
    end_line_here(world);
    return true;
}

bool silt_undo(SiltWorld *world) {
    return step_through(world, ROLE_UNDO, ROLE_REDO);
}

bool silt_redo(SiltWorld *world) {
    return step_through(world, ROLE_REDO, ROLE_UNDO);
}

void silt_history_span(const SiltWorld *world, uint64_t *first, uint64_t *last) {
    const History *history = world->keeping->history;
    *first = *last = world->state.tick;
    if (!history || !history->tip) return;
    *last = history->end_tick;
    for (const Moment *moment = history->tip; moment; moment = moment->parent)
        *first = moment->tick;
}

/* Runs on to a tick, with the line's deeds up to and including those at that tick. */
static bool replay(SiltWorld *world, uint64_t tick) {
    Keeping *keeping = world->keeping;
    size_t count, next = 0;
    Deed **deeds = deeds_between(keeping->trail.last, keeping->history->end.last, &count);
    if (!deeds) return keeping_no_memory(world, "rewind");
    json_t *looks = state_params(world);
    Hush hush = hush_begin(world);
    bool faithful = true;
    for (;; world_tick(world)) {
        for (; next < count && deeds[next]->tick == world->state.tick; next++) {
            faithful &= step_play_text(world, deeds[next]->step);
            trail_advance(&keeping->trail, deeds[next]);
        }
        if (world->state.tick >= tick) break;
    }
    hush_end(world, hush);
    state_set_params(world, looks, RESTORE_LOOKS, NULL);
    json_decref(looks);
    free(deeds);
    /* After a reload an old command may fail, and then no recording could pass through it. */
    Archive *state = faithful ? NULL : state_take(world);
    if (state) trail_restart(&keeping->trail, state, tick);
    archive_release(state);
    return true;
}

bool silt_seek(SiltWorld *world, uint64_t tick) {
    History *history = world->keeping->history;
    uint64_t first, last;
    silt_history_span(world, &first, &last);
    if (tick < first || tick > last)
        return diagnose(&world->diagnostics, SILT_ERROR, (SiltPlace){0}, NULL,
                        "tick %" PRIu64 " is outside the history, which runs from %" PRIu64
                        " to %" PRIu64,
                        tick, first, last);
    if (tick == world->state.tick) return true;
    Moment *moment = history->tip;
    while (moment->tick > tick) moment = moment->parent;
    bool ahead = moment == history->base && tick > world->state.tick;
    return (ahead || go_to(world, moment)) && replay(world, tick);
}

bool silt_reset(SiltWorld *world) {
    Keeping *keeping = world->keeping;
    if (keeping->history && !silt_mark_undo(world)) return false;
    if (keeping->trail.last != keeping->trail.base && !parts_end_one(world)) return false;
    if (!state_restore(world, keeping->opening.start, RESTORE_BUT_LOOKS, NULL)) return false;
    trail_set(&keeping->trail, &keeping->opening);
    work_begin(world);
    if (keeping->opening.steps_due) steps_run_due(world);
    if (!keeping->history) return true;
    keeping->history->base = NULL;
    end_line_here(world);
    return take_moment(world, ROLE_REWIND) != NULL;
}

void history_keep_only(SiltWorld *world, const Archive *start) {
    History *history = world->keeping->history;
    for (Moment *moment = history ? history->newest : NULL, *older; moment; moment = older) {
        older = moment->older;
        if (moment->trail.start != start) moments_forget(history, moment);
    }
}

void history_move(SiltWorld *from, SiltWorld *to) {
    History *history = to->keeping->history = from->keeping->history;
    from->keeping->history = NULL;
    if (!history) return;
    moments_settle(history, true);
    for (Moment *moment = history->newest, *older; moment; moment = older) {
        older = moment->older;
        json_t *missing = json_object();
        /* What led to it happened under the old rules, so a recording can only start from it. */
        if (state_find_missing(to, moment->state, missing) && !json_object_size(missing))
            trail_restart(&moment->trail, moment->state, moment->tick);
        else moments_forget(history, moment);
        json_decref(missing);
    }
    take_moment(to, ROLE_REWIND);
}
