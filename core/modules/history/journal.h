/* The commands that a world has been given. Undo makes them a tree, so each names the one before.
 */
#ifndef SILT_JOURNAL_H
#define SILT_JOURNAL_H

#include "modules/save/archive.h"

typedef struct JournalEntry {
    size_t holders;
    struct JournalEntry *previous;
    uint64_t tick, frame;
    uint64_t weight; /* about the bytes that it and all before it take in a recording */
    Blob *file;      /* the transient file that the step reads, held; or NULL */
    char step[];     /* as YAML, since it outlives the content that a reload replaces */
} JournalEntry;

/* A way to reach some state: restore `start`, then run the scene's steps and, each at its tick,
 * the entries after `base` up to `last`. It holds `start` and `last`. */
typedef struct Timeline {
    Archive *start;
    uint64_t tick;  /* of `start` */
    bool steps_due; /* the scene's steps for that tick have yet to run */
    JournalEntry *base, *last;
} Timeline;

void timeline_set(Timeline *timeline, const Timeline *to);
/* Makes it start from a state that was reached just after its last entry. */
void timeline_restart(Timeline *timeline, Archive *state, uint64_t tick);
/* Makes an entry that follows its last one the last. */
void timeline_advance(Timeline *timeline, JournalEntry *entry);
void timeline_release(Timeline *timeline);

/* The entries after `after` up to `last`, oldest first, for the caller to free; or NULL. */
JournalEntry **journal_between(const JournalEntry *after, JournalEntry *last, size_t *count);

#endif
