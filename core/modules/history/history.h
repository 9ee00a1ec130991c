/* How a world came to be as it is, for undo, rewind, reset and recordings. */
#ifndef SILT_HISTORY_H
#define SILT_HISTORY_H

#include <limits.h>

#include "modules/history/journal.h"
#include "modules/history/parts.h"
#include "modules/save/save.h"
#include "platform/files.h"

typedef struct History {
    Timeline opening;          /* where silt_reset() goes; it has no entries */
    Timeline timeline;         /* from there, or from a later state, to the present */
    Parts parts;               /* of the recording, before that timeline */
    struct SnapshotTree *tree; /* NULL until silt_keep_history() */
} History;

/* Journals the program's commands, and takes snapshots as ticks pass. */
extern const Observer history_observer;

/* Gives a world its History. False if there is no memory. */
bool history_open(SiltWorld *world);
/* Takes over the state at which the world opens. With `steps_due`, its first steps have yet to run.
 * False if the state is NULL. */
bool history_begin(SiltWorld *world, Archive *state, bool steps_due);
void history_close(SiltWorld *world);

/* ---- journal.c ---- */

void journal_before_input(SiltWorld *world);
void journal_after_input(SiltWorld *world, const Step *step, bool done);

/* ---- undo.c ---- */

void undo_after_change(SiltWorld *world, bool ticked);
/* Forgets every snapshot whose timeline does not start from this state. */
void undo_keep_only(SiltWorld *world, const Archive *start);
/* Moves the snapshots to the world that a reload made, keeping those that it can restore. */
void undo_move(SiltWorld *from, SiltWorld *to);
void undo_free(SiltWorld *world);

/* ---- recording.c ---- */

/* The save that a recording starts from, or NULL if the source is no such recording. It reports
 * an error if it is one but the save cannot be had. If that is a file, `file` gets its path. */
Blob *recording_start(const SiltWorldDesc *desc, Diagnostics *diagnostics, char file[PATH_ROOM]);

#endif
