/* What the files of keeping/ share. */
#ifndef SILT_KEEPER_H
#define SILT_KEEPER_H

#include "modules/history/journal.h"
#include "modules/history/parts.h"
#include "modules/save/archive.h"
#include "modules/save/files.h"
#include "modules/save/keeping.h"

typedef struct Keeping {
    Files files;
    Timeline opening;  /* where silt_reset() goes; it has no entries */
    Timeline timeline; /* how the world came to be as it is */
    Parts parts;       /* of the recording, before that timeline */
    struct History *history;
    uint64_t stamp; /* of the content files and plugins, when they were last looked at */

    /* For a world that was opened from a save or a recording's start: */
    Archive *origin;
    const char *origin_name;
    const char *start_file;  /* if the start is a file beside the recording */
    Archive *orphans;        /* what the world has no place for, kept for the next save */
    const char **true_names; /* by id: what a placeholder stands in for. NULL if there are none */
} Keeping;

/* ---- keeping.c ---- */

/* The world's own, made when first asked for. NULL, with a report, if there is no memory. */
Keeping *keeping_of(SiltWorld *world);
/* For a world that starts from its scene: notes the opening, before the first step. */
bool keeping_begin(SiltWorld *world);
/* Reports that there is no memory for this ("save the world"), and returns false. */
bool world_no_memory_to(SiltWorld *world, const char *purpose);

/* Between these two, nothing is reported or counted as an error. */
typedef struct MutedDiagnostics {
    SiltReporter reporter;
    size_t errors, warnings;
} MutedDiagnostics;

SiltReporter silent_reporter(void);
MutedDiagnostics diagnostics_mute(SiltWorld *world);
void diagnostics_unmute(SiltWorld *world, MutedDiagnostics muted);

/* ---- replace.c ---- */

/* Replaces a file with what `produce` writes: in one step or, with a report, not at all. */
bool replace_file(SiltWorld *world, const char *path,
                  bool (*produce)(SiltWorld *, void *user, const SiltWriter *), void *user);

/* ---- save.c ---- */

/* The present state with all that a save adds to it, or NULL with a report. */
Archive *save_take(SiltWorld *world);
/* Adds the world's size, systems and so on. */
bool save_describe(const SiltWorld *world, Archive *archive);
/* Adds the files that the texts made since files_unmark() name. */
bool save_attach(const SiltWorld *world, Archive *archive);

/* ---- reload.c ---- */

uint64_t reload_stamp(const SiltWorld *world);

/* ---- history.c ---- */

void history_after_change(SiltWorld *world, bool ticked);
/* Forgets every snapshot whose timeline does not start from this state. */
void history_keep_only(SiltWorld *world, const Archive *start);
/* Moves a history to the world that a reload made, keeping the snapshots that it can restore. */
void history_move(SiltWorld *from, SiltWorld *to);
void history_free(SiltWorld *world);

extern const char *const view_names[];     /* by the number of the view's bit; ends with NULL */
extern const char *const boundary_names[]; /* ends with NULL */

static inline const char *view_name(SiltView view) {
    return view_names[__builtin_ctz(view)];
}

#endif
