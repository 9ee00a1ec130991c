/* Changes that compete for cells. Threads enter them; each cell then goes to at most one. */
#ifndef REACT_CONTEST_H
#define REACT_CONTEST_H

#include "arbitration.h"
#include "silt/plugin.h"

enum { LISTS_A_ROW = 2 };

typedef struct Entry {
    SiltPoint cell[2]; /* what it claims; a change to one cell gives that cell twice */
    SiltMaterial material[2];
    SiltMaterial products[2]; /* once it is `begun` */
    bool won, begun, vetoed;
    bool flipped; /* this and `rule` are the entrant's own */
    const void *rule;
    uint64_t luck; /* random bits: the lowest go first, and products are drawn from them */
} Entry;

typedef struct EntryRow {
    Entry *entries;
    size_t count, room;
} EntryRow;

typedef struct Contest {
    int width, height;
    EntryRow *rows;
    struct Partition *partitions;
    Arbiter *arbiters; /* for each thread */
    int arbiter_count;
    Claim *claims;
    size_t claim_room;
    bool *taken; /* for each cell; all clear between ticks, and used only after a veto */
} Contest;

/* Makes a change. False if it did not happen, which frees its cells for those that lost to it. */
typedef bool EntryApply(const SiltHost *host, void *state, const Entry *entry);

/* Called first for each winner, on any thread. If nothing could stop the change, fills in its
 * `products` and returns true; its cells then become those, and it is `begun`. */
typedef bool EntryBegin(Entry *entry);

typedef struct Outcomes {
    EntryBegin *begin;
    SiltCause causes[2]; /* by which each of the two cells changes */
    EntryApply *apply;   /* optional, if every entry begins */
    void *state;
} Outcomes;

bool contest_start(const SiltHost *host, Contest *contest);
void contest_stop(Contest *contest);
bool contest_grow(const SiltHost *host, EntryRow *list);

/* Gives an entry to fill in, or NULL if there is no memory. Each row of cells has LISTS_A_ROW
 * lists. Only one thread may enter in one, from left to right. */
static inline Entry *contest_enter(const SiltHost *host, Contest *contest, int row,
                                   unsigned which) {
    EntryRow *list = &contest->rows[row * LISTS_A_ROW + (int)which];
    return list->count < list->room || contest_grow(host, list) ? &list->entries[list->count++]
                                                                : NULL;
}

/* Chooses the winners, applies them by cell with the begun ones first, and empties the contest. */
void contest_finish(const SiltHost *host, Contest *contest, const Outcomes *outcomes);

#endif
