/* The commands that a world has been given. Undo makes them a tree, so each names the one before.
 */
#ifndef SILT_JOURNAL_H
#define SILT_JOURNAL_H

#include "keeping/archive.h"

typedef struct Deed {
    size_t holders;
    struct Deed *previous;
    uint64_t tick, frame;
    uint64_t weight; /* about the bytes that it and all before it take in a recording */
    char step[];
} Deed;

/* A way to reach some moment: restore `start`, then run the scene's steps and, each at its tick,
 * the deeds after `base` up to `last`. It holds `start` and `last`. */
typedef struct Trail {
    Archive *start;
    uint64_t tick;  /* of `start` */
    bool steps_due; /* the scene's steps for that tick have yet to run */
    Deed *base, *last;
} Trail;

void trail_set(Trail *trail, const Trail *to);
/* Makes it start from a state that was reached just after its last deed. */
void trail_restart(Trail *trail, Archive *state, uint64_t tick);
/* Makes a deed that follows its last one the last. */
void trail_advance(Trail *trail, Deed *deed);
void trail_release(Trail *trail);

/* The deeds after `after` up to `last`, oldest first, for the caller to free; or NULL. */
Deed **deeds_between(const Deed *after, Deed *last, size_t *count);

#endif
