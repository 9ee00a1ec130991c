/* Changes that compete for cells. Threads enter them; each cell then goes to at most one. */
#ifndef REACT_CONTEST_H
#define REACT_CONTEST_H

#include "silt/plugin.h"

enum { LISTS_A_ROW = 2 };

typedef struct Entry {
    SiltPoint cell[2]; /* what it claims; a change to one cell gives that cell twice */
    SiltMaterial material[2];
    bool won, begun;
    bool flipped; /* this and `rule` are the entrant's own */
    const void *rule;
    uint64_t luck; /* random bits: the lowest go first, and products are drawn from them */
} Entry;

typedef struct EntryRow {
    Entry *entries;
    size_t count, room;
} EntryRow;

/* An entry that shares a cell with another, with what sorting and claiming need close at hand. */
typedef struct Rival {
    uint64_t luck;
    int cell[2]; /* as y * width + x */
    Entry *entry;
} Rival;

typedef struct Contest {
    int width, row_count;
    EntryRow *rows;
    uint8_t *marks; /* for each cell; all clear between ticks */
    Rival *rivals, *sorted;
    uint32_t *bucket_ends;
    size_t rival_count, rival_room;
} Contest;

/* Makes a change. False if it did not happen, which frees its cells for those that lost to it. */
typedef bool EntryApply(const SiltHost *host, void *state, const Entry *entry);

/* Optional, and called first for each winner, on any thread. If nothing could stop the change,
 * gives what its two cells become, as by a reaction, and returns true; the entry is then `begun`.
 */
typedef bool EntryBegin(const Entry *entry, SiltMaterial products[2]);

bool contest_start(const SiltHost *host, Contest *contest);
void contest_stop(Contest *contest);
/* Each row of cells has LISTS_A_ROW lists. Only one thread may enter in one, from left to right. */
void contest_enter(const SiltHost *host, Contest *contest, int row, unsigned which,
                   const Entry *entry);
/* Chooses the winners, applies them in the order of their cells, and empties the contest. */
void contest_finish(const SiltHost *host, Contest *contest, EntryBegin *begin, EntryApply *apply,
                    void *state);

#endif
