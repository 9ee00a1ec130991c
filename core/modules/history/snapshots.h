/* The snapshots behind undo and rewind, and the memory that they may take.
 *
 * Snapshots form a tree: each names the one from which the world ran on to reach it. The line from
 * the tip back to a root is what rewind covers. */
#ifndef SILT_SNAPSHOTS_H
#define SILT_SNAPSHOTS_H

#include <stdatomic.h>

#include "modules/history/journal.h"
#include "platform/threads.h"

enum { REWIND_TICKS = 3600 };

typedef enum Role { ROLE_REWIND, ROLE_UNDO, ROLE_REDO } Role;

typedef struct Snapshot {
    struct Snapshot *older;  /* in the order taken */
    struct Snapshot *parent; /* NULL for a root */
    Archive *state;
    Timeline timeline;
    uint64_t tick;
    size_t bytes; /* 0 until it has been compressed and weighed */
    Role role;
    uint64_t rank; /* in the undo or redo stack, the highest is on top */
    bool on_line;  /* scratch, for choosing what to forget */
} Snapshot;

/* Compression of the newest snapshot, on a thread of its own so that the window does not wait. */
typedef struct Packing {
    Archive *archive; /* NULL when there is none under way */
    Blob **packed;
    Thread thread;
    atomic_bool done;
} Packing;

typedef struct SnapshotTree {
    size_t budget;
    Snapshot *newest;
    Snapshot *base; /* the latest snapshot on the way to the present; NULL if none is left */
    Snapshot *tip;  /* the same for the end of the line, which after a rewind lies ahead */
    Timeline end;   /* of the line */
    uint64_t end_tick;
    uint64_t last_taken; /* the tick of the latest snapshot, even if it was too large to keep */
    size_t last_size;    /* its bytes, compressed */
    uint64_t ranks;
    Packing packing;
} SnapshotTree;

/* Adds the state as a child of `base`, and makes it the base and the tip. It takes over the state.
 */
Snapshot *snapshots_add(SnapshotTree *tree, Archive *state, const Timeline *timeline,
                        uint64_t tick);
/* Finishes any compression, and then forgets snapshots until they fit the budget. Without `wait` it
 * does nothing, and returns false, while compression is still going on. */
bool snapshots_settle(SnapshotTree *tree, bool wait);
void snapshots_forget(SnapshotTree *tree, Snapshot *snapshot);
/* The snapshot on top of a stack, or NULL. */
Snapshot *snapshots_top(const SnapshotTree *tree, Role role);

#endif
