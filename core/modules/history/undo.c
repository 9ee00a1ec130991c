/* Undo, redo, rewind and reset. */
#include <inttypes.h>
#include <stdlib.h>

#include "modules/game/game.h"
#include "modules/history/history.h"
#include "modules/history/snapshots.h"
#include "modules/save/state.h"
#include "schedule/scheduler.h"

enum { LEAST_INTERVAL_TICKS = 60 };

/* The line now ends at the present: whatever lay ahead after a rewind is given up. */
static void end_line_here(SiltWorld *world) {
    SnapshotTree *tree = world->history->tree;
    tree->tip = tree->base;
    tree->end_tick = world->state.tick;
    timeline_set(&tree->end, &world->history->timeline);
}

static Snapshot *take_snapshot(SiltWorld *world, Role role) {
    SnapshotTree *tree = world->history->tree;
    Archive *state = state_take(world);
    if (!state) return NULL;
    end_line_here(world);
    Snapshot *snapshot = snapshots_add(tree, state, &world->history->timeline, world->state.tick);
    if (!snapshot) {
        world_no_memory_to(world, "keep a snapshot");
        return NULL;
    }
    snapshot->role = role;
    snapshot->rank = ++tree->ranks;
    return snapshot;
}

static void drop_redo(SnapshotTree *tree) {
    for (Snapshot *snapshot = tree->newest; snapshot; snapshot = snapshot->older)
        if (snapshot->role == ROLE_REDO) snapshot->role = ROLE_REWIND;
}

/* As often as lets a minute of snapshots fit in half of the budget. */
static uint64_t interval(const SnapshotTree *tree) {
    uint64_t ticks = (uint64_t)tree->last_size * REWIND_TICKS / (tree->budget / 2 + 1);
    return ticks < LEAST_INTERVAL_TICKS ? LEAST_INTERVAL_TICKS
           : ticks > REWIND_TICKS       ? REWIND_TICKS
                                        : ticks;
}

void undo_after_change(SiltWorld *world, bool ticked) {
    SnapshotTree *tree = world->history->tree;
    if (!tree) return;
    end_line_here(world);
    if (!ticked) return;
    uint64_t since = tree->base ? tree->base->tick : tree->last_taken;
    if (since > world->state.tick) since = 0;
    bool due = world->state.tick - since >= interval(tree);
    /* Should ticks outrun compression, snapshots wait for it rather than the other way round. */
    bool overdue = world->state.tick - since >= REWIND_TICKS;
    if (snapshots_settle(tree, overdue) && due) take_snapshot(world, ROLE_REWIND);
}

bool silt_keep_history(SiltWorld *world, size_t budget) {
    History *history = world->history;
    if (!budget) {
        undo_free(world);
        return true;
    }
    if (history->tree) {
        history->tree->budget = budget;
        return snapshots_settle(history->tree, true);
    }
    history->tree = calloc(1, sizeof *history->tree);
    if (!history->tree) return world_no_memory_to(world, "keep a history");
    history->tree->budget = budget;
    if (take_snapshot(world, ROLE_REWIND)) return true;
    undo_free(world);
    return false;
}

void undo_free(SiltWorld *world) {
    SnapshotTree *tree = world->history->tree;
    if (!tree) return;
    snapshots_settle(tree, true);
    while (tree->newest) snapshots_forget(tree, tree->newest);
    timeline_release(&tree->end);
    free(tree);
    world->history->tree = NULL;
}

bool silt_mark_undo(SiltWorld *world) {
    if (!world->history->tree)
        return diagnose(&world->diagnostics, SILT_ERROR, (SiltPlace){0},
                        "call silt_keep_history() first", "this world keeps no history");
    if (!take_snapshot(world, ROLE_UNDO)) return false;
    drop_redo(world->history->tree);
    return true;
}

static bool go_to(SiltWorld *world, Snapshot *snapshot) {
    if (!state_restore(world, snapshot->state, RESTORE_BUT_LOOKS, NULL)) return false;
    timeline_set(&world->history->timeline, &snapshot->timeline);
    world->history->tree->base = snapshot;
    return true;
}

/* Goes to the top of one stack, and leaves the present on the other. */
static bool step_through(SiltWorld *world, Role from, Role onto) {
    SnapshotTree *tree = world->history->tree;
    if (!tree || !snapshots_settle(tree, true) || !snapshots_top(tree, from)) return false;
    Snapshot *present = take_snapshot(world, onto);
    Snapshot *target = snapshots_top(tree, from);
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
    const SnapshotTree *tree = world->history->tree;
    *first = *last = world->state.tick;
    if (!tree || !tree->tip) return;
    *last = tree->end_tick;
    for (const Snapshot *snapshot = tree->tip; snapshot; snapshot = snapshot->parent)
        *first = snapshot->tick;
}

static bool play_entry(SiltWorld *world, const JournalEntry *entry) {
    Arena arena = {0};
    Step step;
    bool done = step_read(world, &arena, entry->step, &step) && step_play(world, &step);
    arena_free(&arena);
    return done;
}

/* Runs on to a tick, with the line's entries up to and including those at that tick. */
static bool replay(SiltWorld *world, uint64_t tick) {
    History *history = world->history;
    size_t count, next = 0;
    JournalEntry **entries =
        journal_between(history->timeline.last, history->tree->end.last, &count);
    if (!entries) return world_no_memory_to(world, "rewind");
    json_t *looks = state_params(world);
    MutedDiagnostics muted = diagnostics_mute(&world->diagnostics);
    bool faithful = true;
    events_set_deaf(world, true);
    for (;; world_tick(world)) {
        for (; next < count && entries[next]->tick == world->state.tick; next++) {
            faithful &= play_entry(world, entries[next]);
            timeline_advance(&history->timeline, entries[next]);
        }
        if (world->state.tick >= tick) break;
    }
    events_set_deaf(world, false);
    diagnostics_unmute(&world->diagnostics, muted);
    state_set_params(world, looks, RESTORE_LOOKS, NULL);
    json_decref(looks);
    free(entries);
    /* After a reload an old command may fail, and then no recording could pass through it. */
    Archive *state = faithful ? NULL : state_take(world);
    if (state) timeline_restart(&history->timeline, state, tick);
    archive_release(state);
    return true;
}

bool silt_seek(SiltWorld *world, uint64_t tick) {
    SnapshotTree *tree = world->history->tree;
    uint64_t first, last;
    silt_history_span(world, &first, &last);
    if (tick < first || tick > last)
        return diagnose(&world->diagnostics, SILT_ERROR, (SiltPlace){0}, NULL,
                        "tick %" PRIu64 " is outside the history, which runs from %" PRIu64
                        " to %" PRIu64,
                        tick, first, last);
    if (tick == world->state.tick) return true;
    Snapshot *snapshot = tree->tip;
    while (snapshot->tick > tick) snapshot = snapshot->parent;
    bool ahead = snapshot == tree->base && tick > world->state.tick;
    return (ahead || go_to(world, snapshot)) && replay(world, tick);
}

bool silt_reset(SiltWorld *world) {
    History *history = world->history;
    if (history->tree && !silt_mark_undo(world)) return false;
    if (history->timeline.last != history->timeline.base && !parts_end_one(world)) return false;
    if (!state_restore(world, history->opening.start, RESTORE_BUT_LOOKS, NULL)) return false;
    timeline_set(&history->timeline, &history->opening);
    work_begin(world);
    if (history->opening.steps_due) steps_run_due(world);
    if (!history->tree) return true;
    history->tree->base = NULL;
    end_line_here(world);
    return take_snapshot(world, ROLE_REWIND) != NULL;
}

void undo_keep_only(SiltWorld *world, const Archive *start) {
    SnapshotTree *tree = world->history->tree;
    for (Snapshot *snapshot = tree ? tree->newest : NULL, *older; snapshot; snapshot = older) {
        older = snapshot->older;
        if (snapshot->timeline.start != start) snapshots_forget(tree, snapshot);
    }
}

void undo_move(SiltWorld *from, SiltWorld *to) {
    SnapshotTree *tree = to->history->tree = from->history->tree;
    from->history->tree = NULL;
    if (!tree) return;
    snapshots_settle(tree, true);
    for (Snapshot *snapshot = tree->newest, *older; snapshot; snapshot = older) {
        older = snapshot->older;
        json_t *missing = json_object();
        /* What led to it happened under the old rules, so a recording can only start from it. */
        if (state_find_missing(to, snapshot->state, missing) && !json_object_size(missing))
            timeline_restart(&snapshot->timeline, snapshot->state, snapshot->tick);
        else snapshots_forget(tree, snapshot);
        json_decref(missing);
    }
    take_snapshot(to, ROLE_REWIND);
}
