/* The snapshots behind undo and rewind, and the memory that they may take.
 *
 * Moments form a tree: each names the one from which the world ran on to reach it. The line from
 * the tip back to a root is what rewind covers. */
#ifndef SILT_MOMENTS_H
#define SILT_MOMENTS_H

#include <pthread.h>
#include <stdatomic.h>

#include "keeping/journal.h"

enum { REWIND_TICKS = 3600 };

typedef enum Role { ROLE_REWIND, ROLE_UNDO, ROLE_REDO } Role;

typedef struct Moment {
    struct Moment *older;  /* in the order taken */
    struct Moment *parent; /* NULL for a root */
    Archive *state;
    Trail trail;
    uint64_t tick;
    size_t bytes; /* 0 until it has been compressed and weighed */
    Role role;
    uint64_t rank; /* in the undo or redo stack, the highest is on top */
    bool on_line;  /* scratch, for choosing what to forget */
} Moment;

/* Compression of the newest snapshot, on a thread of its own so that the window does not wait. */
typedef struct Packing {
    Archive *archive; /* NULL when there is none under way */
    Blob **packed;
    pthread_t thread;
    atomic_bool done;
} Packing;

typedef struct History {
    size_t budget;
    Moment *newest;
    Moment *base; /* the latest moment on the way to the present; NULL if none is left */
    Moment *tip;  /* the same for the end of the line, which after a rewind lies ahead */
    Trail end;    /* of the line */
    uint64_t end_tick;
    uint64_t last_taken; /* the tick of the latest snapshot, even if it was too large to keep */
    size_t last_size;    /* its bytes, compressed */
    uint64_t ranks;
    Packing packing;
} History;

/* Adds the state as a child of `base`, and makes it the base and the tip. It takes over the state.
 */
Moment *moments_add(History *history, Archive *state, const Trail *trail, uint64_t tick);
/* Finishes any compression, and then forgets moments until they fit the budget. Without `wait` it
 * does nothing, and returns false, while compression is still going on. */
bool moments_settle(History *history, bool wait);
void moments_forget(History *history, Moment *moment);
/* The moment on top of a stack, or NULL. */
Moment *moments_top(const History *history, Role role);

#endif
