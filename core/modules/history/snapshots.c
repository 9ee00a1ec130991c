/* The snapshots behind undo and rewind, and the memory that they may take. */
#include "modules/history/snapshots.h"

#include <stdlib.h>

static void *pack_blobs(void *user) {
    Packing *packing = user;
    for (size_t i = 0; i < packing->archive->count; i++)
        packing->packed[i] = blob_pack(packing->archive->blobs[i], NULL);
    packing->done = true;
    return NULL;
}

static void start_packing(Packing *packing, Archive *archive) {
    packing->packed = calloc(archive->count + 1, sizeof *packing->packed);
    packing->archive = archive_hold(archive);
    packing->done = false;
    if (packing->packed && thread_start(&packing->thread, pack_blobs, packing)) return;
    free(packing->packed);
    packing->archive = NULL;
    archive_pack(archive, NULL);
    archive_release(archive);
}

/* A blob that could not be compressed stays as it is, and counts at its full size. */
static void finish_packing(Packing *packing) {
    Archive *archive = packing->archive;
    thread_join(&packing->thread);
    for (size_t i = 0; i < archive->count; i++) {
        if (!packing->packed[i]) continue;
        blob_release(archive->blobs[i]);
        archive->blobs[i] = packing->packed[i];
    }
    free(packing->packed);
    archive_release(archive);
    packing->archive = NULL;
}

Snapshot *snapshots_add(SnapshotTree *tree, Archive *state, const Timeline *timeline,
                        uint64_t tick) {
    snapshots_settle(tree, true);
    Snapshot *snapshot = calloc(1, sizeof *snapshot);
    if (!snapshot) {
        archive_release(state);
        return NULL;
    }
    *snapshot =
        (Snapshot){.older = tree->newest, .parent = tree->base, .state = state, .tick = tick};
    timeline_set(&snapshot->timeline, timeline);
    tree->newest = tree->base = tree->tip = snapshot;
    tree->last_taken = tick;
    start_packing(&tree->packing, state);
    return snapshot;
}

void snapshots_forget(SnapshotTree *tree, Snapshot *snapshot) {
    for (Snapshot **link = &tree->newest; *link;) {
        if ((*link)->parent == snapshot) (*link)->parent = snapshot->parent;
        if (*link == snapshot) *link = snapshot->older;
        else link = &(*link)->older;
    }
    if (tree->base == snapshot) tree->base = snapshot->parent;
    if (tree->tip == snapshot) tree->tip = snapshot->parent;
    archive_release(snapshot->state);
    timeline_release(&snapshot->timeline);
    free(snapshot);
}

Snapshot *snapshots_top(const SnapshotTree *tree, Role role) {
    Snapshot *top = NULL;
    for (Snapshot *snapshot = tree->newest; snapshot; snapshot = snapshot->older)
        if (snapshot->role == role && (!top || snapshot->rank > top->rank)) top = snapshot;
    return top;
}

/* Of the snapshots that serve only rewind, one that the last minute does not need. */
static Snapshot *unneeded(const SnapshotTree *tree) {
    for (Snapshot *snapshot = tree->newest; snapshot; snapshot = snapshot->older)
        snapshot->on_line = false;
    for (Snapshot *snapshot = tree->tip; snapshot; snapshot = snapshot->parent) {
        snapshot->on_line = true;
        if (snapshot->tick + REWIND_TICKS <= tree->end_tick) break;
    }
    Snapshot *oldest = NULL;
    for (Snapshot *snapshot = tree->newest; snapshot; snapshot = snapshot->older)
        if (snapshot->role == ROLE_REWIND && !snapshot->on_line) oldest = snapshot;
    return oldest;
}

/* The one between two others whose loss leaves the shortest stretch to run through again. */
static Snapshot *most_crowded(const SnapshotTree *tree) {
    Snapshot *best = NULL;
    uint64_t shortest = UINT64_MAX, next_tick = tree->end_tick;
    for (Snapshot *snapshot = tree->tip; snapshot && snapshot->parent && snapshot->parent->on_line;
         next_tick = snapshot->tick, snapshot = snapshot->parent) {
        if (snapshot->role != ROLE_REWIND || next_tick - snapshot->parent->tick > shortest)
            continue;
        shortest = next_tick - snapshot->parent->tick;
        best = snapshot;
    }
    return best;
}

/* Takes the bottom of the undo stack, or else of the redo stack, out of its stack. */
static bool unstack_oldest(const SnapshotTree *tree) {
    Snapshot *bottom = NULL;
    for (Snapshot *snapshot = tree->newest; snapshot; snapshot = snapshot->older)
        if (snapshot->role != ROLE_REWIND &&
            (!bottom || snapshot->role < bottom->role ||
             (snapshot->role == bottom->role && snapshot->rank < bottom->rank)))
            bottom = snapshot;
    if (bottom) bottom->role = ROLE_REWIND;
    return bottom != NULL;
}

/* When both want more, undo and rewind each get half. */
static void fit_budget(SnapshotTree *tree) {
    for (;;) {
        size_t total = 0, stacked = 0;
        for (Snapshot *snapshot = tree->newest; snapshot; snapshot = snapshot->older) {
            if (!snapshot->bytes)
                tree->last_size = snapshot->bytes =
                    sizeof *snapshot + archive_bytes(snapshot->state);
            total += snapshot->bytes;
            if (snapshot->role != ROLE_REWIND) stacked += snapshot->bytes;
        }
        if (total <= tree->budget) return;
        Snapshot *snapshot = unneeded(tree);
        if (!snapshot && stacked > tree->budget / 2 && stacked > tree->last_size * 2 &&
            unstack_oldest(tree))
            continue;
        if (!snapshot) snapshot = most_crowded(tree);
        if (!snapshot && unstack_oldest(tree)) continue;
        snapshots_forget(tree, snapshot ? snapshot : tree->newest);
    }
}

bool snapshots_settle(SnapshotTree *tree, bool wait) {
    if (tree->packing.archive) {
        if (!wait && !tree->packing.done) return false;
        finish_packing(&tree->packing);
    } else if (!wait) {
        return true;
    }
    fit_budget(tree);
    return true;
}
