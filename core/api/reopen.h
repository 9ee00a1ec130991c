/* Opens a world that does not start from its scene's beginning: a save, a recording or a reload. */
#ifndef SILT_REOPEN_H
#define SILT_REOPEN_H

#include <limits.h>

#include "modules/save/archive.h"
#include "world/world.h"

typedef struct Reopening {
    SiltWorldDesc desc; /* with no scene, if `origin` is a save */
    const char *name;   /* of the origin's file, for messages */
    Archive *origin;    /* a save, a recording's start, or NULL for a plain scene */
    /* For a reload: the running world, and a save of it, whose state the new world is to take. */
    const SiltWorld *running;
    const Archive *present;
} Reopening;

/* Gives the world as it opens, before any step that is due; a reload then restores `present`. */
SiltWorld *reopen(const Reopening *asked);

/* ---- metadata.c ---- */

/* Gives a world that has not started the size, scene and parameters that a save describes. */
bool metadata_apply(SiltWorld *world, const Archive *save, const char *name);
/* Takes in the files that a save carries. */
bool metadata_take_files(SiltWorld *world, const Archive *save, const char *name);
/* Adds the save's steps to its scene. Those that are held back go to `orphans` instead. */
bool metadata_take_steps(SiltWorld *world, const Archive *save, const char *name, Archive *orphans);

/* ---- recording.c ---- */

/* The save that a recording starts from, or NULL if the source is no such recording. It reports
 * an error if it is one but the save cannot be had. If that is a file, `file` gets its path. */
Blob *recording_start(const SiltWorldDesc *desc, Diagnostics *diagnostics, char file[PATH_MAX]);

#endif
