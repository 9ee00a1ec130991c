/* Undo, redo, rewind and reset. */
#include <inttypes.h>
#include <stdlib.h>

#include "modules/history/snapshots.h"
#include "modules/save/keeper.h"
#include "modules/save/state.h"

enum { LEAST_INTERVAL_TICKS = 60 };

/* The line now ends at the present: whatever lay ahead after a rewind is given up. */
static void end_line_here(SiltWorld *world) {
    History *history = world->keeping->history;
    history->tip = history->base;
    history->end_tick = world->state.tick;
    timeline_set(&history->end, &world->keeping->timeline);
}

static Snapshot *take_snapshot(SiltWorld *world, Role role) {
    History *history = world->keeping->history;
    Archive *state = state_take(world);
    if (!state) return NULL;
    end_line_here(world);
    Snapshot *snapshot =
        snapshots_add(history, state, &world->keeping->timeline, world->state.tick);
    if (!snapshot) {
        world_no_memory_to(world, "keep a snapshot");
        return NULL;
    }
    snapshot->role = role;
    snapshot->rank = ++history->ranks;
    return snapshot;
}

static void drop_redo(History *history) {
    for (Snapshot *snapshot = history->newest; snapshot; snapshot = snapshot->older)
        if (snapshot->role == ROLE_REDO) snapshot->role = ROLE_REWIND;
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
    if (snapshots_settle(history, overdue) && due) take_snapshot(world, ROLE_REWIND);
}

bool silt_keep_history(SiltWorld *world, size_t budget) {
    Keeping *keeping = world->keeping;
    if (!budget) {
        history_free(world);
        return true;
    }
    if (keeping->history) {
        keeping->history->budget = budget;
        return snapshots_settle(keeping->history, true);
    }
    keeping->history = calloc(1, sizeof *keeping->history);
    if (!keeping->history) return world_no_memory_to(world, "keep a history");
    keeping->history->budget = budget;
    if (take_snapshot(world, ROLE_REWIND)) return true;
    history_free(world);
    return false;
}

void history_free(SiltWorld *world) {
    History *history = world->keeping->history;
    if (!history) return;
    snapshots_settle(history, true);
    while (history->newest) snapshots_forget(history, history->newest);
    timeline_release(&history->end);
    free(history);
    world->keeping->history = NULL;
}

bool silt_mark_undo(SiltWorld *world) {
    if (!world->keeping->history)
        return diagnose(&world->diagnostics, SILT_ERROR, (SiltPlace){0},
                        "call silt_keep_history() first", "this world keeps no history");
    if (!take_snapshot(world, ROLE_UNDO)) return false;
    drop_redo(world->keeping->history);
    return true;
}

static bool go_to(SiltWorld *world, Snapshot *snapshot) {
    if (!state_restore(world, snapshot->state, RESTORE_BUT_LOOKS, NULL)) return false;
    timeline_set(&world->keeping->timeline, &snapshot->timeline);
    world->keeping->history->base = snapshot;
    return true;
}

/* Goes to the top of one stack, and leaves the present on the other. */
static bool step_through(SiltWorld *world, Role from, Role onto) {
    History *history = world->keeping->history;
    if (!history || !snapshots_settle(history, true) || !snapshots_top(history, from)) return false;
    Snapshot *present = take_snapshot(world, onto);
    Snapshot *target = snapshots_top(history, from);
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
    for (const Snapshot *snapshot = history->tip; snapshot; snapshot = snapshot->parent)
        *first = snapshot->tick;
}

/* Runs on to a tick, with the line's entries up to and including those at that tick. */
static bool replay(SiltWorld *world, uint64_t tick) {
    Keeping *keeping = world->keeping;
    size_t count, next = 0;
    JournalEntry **entries =
        journal_between(keeping->timeline.last, keeping->history->end.last, &count);
    if (!entries) return world_no_memory_to(world, "rewind");
    json_t *looks = state_params(world);
    MutedDiagnostics muted = diagnostics_mute(world);
    bool faithful = true;
    for (;; world_tick(world)) {
        for (; next < count && entries[next]->tick == world->state.tick; next++) {
            faithful &= step_play_text(world, entries[next]->step);
            timeline_advance(&keeping->timeline, entries[next]);
        }
        if (world->state.tick >= tick) break;
    }
    diagnostics_unmute(world, muted);
    state_set_params(world, looks, RESTORE_LOOKS, NULL);
    json_decref(looks);
    free(entries);
    /* After a reload an old command may fail, and then no recording could pass through it. */
    Archive *state = faithful ? NULL : state_take(world);
    if (state) timeline_restart(&keeping->timeline, state, tick);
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
    Snapshot *snapshot = history->tip;
    while (snapshot->tick > tick) snapshot = snapshot->parent;
    bool ahead = snapshot == history->base && tick > world->state.tick;
    return (ahead || go_to(world, snapshot)) && replay(world, tick);
}

bool silt_reset(SiltWorld *world) {
    Keeping *keeping = world->keeping;
    if (keeping->history && !silt_mark_undo(world)) return false;
    if (keeping->timeline.last != keeping->timeline.base && !parts_end_one(world)) return false;
    if (!state_restore(world, keeping->opening.start, RESTORE_BUT_LOOKS, NULL)) return false;
    timeline_set(&keeping->timeline, &keeping->opening);
    work_begin(world);
    if (keeping->opening.steps_due) steps_run_due(world);
    if (!keeping->history) return true;
    keeping->history->base = NULL;
    end_line_here(world);
    return take_snapshot(world, ROLE_REWIND) != NULL;
}

void history_keep_only(SiltWorld *world, const Archive *start) {
    History *history = world->keeping->history;
    for (Snapshot *snapshot = history ? history->newest : NULL, *older; snapshot;
         snapshot = older) {
        older = snapshot->older;
        if (snapshot->timeline.start != start) snapshots_forget(history, snapshot);
    }
}

void history_move(SiltWorld *from, SiltWorld *to) {
    History *history = to->keeping->history = from->keeping->history;
    from->keeping->history = NULL;
    if (!history) return;
    snapshots_settle(history, true);
    for (Snapshot *snapshot = history->newest, *older; snapshot; snapshot = older) {
        older = snapshot->older;
        json_t *missing = json_object();
        /* What led to it happened under the old rules, so a recording can only start from it. */
        if (state_find_missing(to, snapshot->state, missing) && !json_object_size(missing))
            timeline_restart(&snapshot->timeline, snapshot->state, snapshot->tick);
        else snapshots_forget(history, snapshot);
        json_decref(missing);
    }
    take_snapshot(to, ROLE_REWIND);
}
