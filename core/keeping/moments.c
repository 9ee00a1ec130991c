/* The snapshots behind undo and rewind, and the memory that they may take. */
#include "keeping/moments.h"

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
    if (packing->packed && pthread_create(&packing->thread, NULL, pack_blobs, packing) == 0) return;
    free(packing->packed);
    packing->archive = NULL;
    archive_pack(archive, NULL);
    archive_release(archive);
}

/* A blob that could not be compressed stays as it is, and counts at its full size. */
static void finish_packing(Packing *packing) {
    Archive *archive = packing->archive;
    pthread_join(packing->thread, NULL);
    for (size_t i = 0; i < archive->count; i++) {
        if (!packing->packed[i]) continue;
        blob_release(archive->blobs[i]);
        archive->blobs[i] = packing->packed[i];
    }
    free(packing->packed);
    archive_release(archive);
    packing->archive = NULL;
}

Moment *moments_add(History *history, Archive *state, const Trail *trail, uint64_t tick) {
    moments_settle(history, true);
    Moment *moment = calloc(1, sizeof *moment);
    if (!moment) {
        archive_release(state);
        return NULL;
    }
    *moment =
        (Moment){.older = history->newest, .parent = history->base, .state = state, .tick = tick};
    trail_set(&moment->trail, trail);
    history->newest = history->base = history->tip = moment;
    history->last_taken = tick;
    start_packing(&history->packing, state);
    return moment;
}

void moments_forget(History *history, Moment *moment) {
    for (Moment **link = &history->newest; *link;) {
        if ((*link)->parent == moment) (*link)->parent = moment->parent;
        if (*link == moment) *link = moment->older;
        else link = &(*link)->older;
    }
    if (history->base == moment) history->base = moment->parent;
    if (history->tip == moment) history->tip = moment->parent;
    archive_release(moment->state);
    trail_release(&moment->trail);
    free(moment);
}

Moment *moments_top(const History *history, Role role) {
    Moment *top = NULL;
    for (Moment *moment = history->newest; moment; moment = moment->older)
        if (moment->role == role && (!top || moment->rank > top->rank)) top = moment;
    return top;
}

/* Of the moments that serve only rewind, one that the last minute does not need. */
static Moment *unneeded(const History *history) {
    for (Moment *moment = history->newest; moment; moment = moment->older) moment->on_line = false;
    for (Moment *moment = history->tip; moment; moment = moment->parent) {
        moment->on_line = true;
        if (moment->tick + REWIND_TICKS <= history->end_tick) break;
    }
    Moment *oldest = NULL;
    for (Moment *moment = history->newest; moment; moment = moment->older)
        if (moment->role == ROLE_REWIND && !moment->on_line) oldest = moment;
    return oldest;
}

/* The one between two others whose loss leaves the shortest stretch to run through again. */
static Moment *most_crowded(const History *history) {
    Moment *best = NULL;
    uint64_t shortest = UINT64_MAX, next_tick = history->end_tick;
    for (Moment *moment = history->tip; moment && moment->parent && moment->parent->on_line;
         next_tick = moment->tick, moment = moment->parent) {
        if (moment->role != ROLE_REWIND || next_tick - moment->parent->tick > shortest) continue;
        shortest = next_tick - moment->parent->tick;
        best = moment;
    }
    return best;
}

/* Takes the bottom of the undo stack, or else of the redo stack, out of its stack. */
static bool unstack_oldest(const History *history) {
    Moment *bottom = NULL;
    for (Moment *moment = history->newest; moment; moment = moment->older)
        if (moment->role != ROLE_REWIND &&
            (!bottom || moment->role < bottom->role ||
             (moment->role == bottom->role && moment->rank < bottom->rank)))
            bottom = moment;
    if (bottom) bottom->role = ROLE_REWIND;
    return bottom != NULL;
}

/* When both want more, undo and rewind each get half. */
static void fit_budget(History *history) {
    for (;;) {
        size_t total = 0, stacked = 0;
        for (Moment *moment = history->newest; moment; moment = moment->older) {
            if (!moment->bytes)
                history->last_size = moment->bytes = sizeof *moment + archive_bytes(moment->state);
            total += moment->bytes;
            if (moment->role != ROLE_REWIND) stacked += moment->bytes;
        }
        if (total <= history->budget) return;
        Moment *moment = unneeded(history);
        if (!moment && stacked > history->budget / 2 && stacked > history->last_size * 2 &&
            unstack_oldest(history))
            continue;
        if (!moment) moment = most_crowded(history);
        if (!moment && unstack_oldest(history)) continue;
        moments_forget(history, moment ? moment : history->newest);
    }
}

bool moments_settle(History *history, bool wait) {
    if (history->packing.archive) {
        if (!wait && !history->packing.done) return false;
        finish_packing(&history->packing);
    } else if (!wait) {
        return true;
    }
    fit_budget(history);
    return true;
}
