/* Part of silt.h: saves, recordings, presets, history and reloading. */
#ifndef SILT_KEEPING_H
#define SILT_KEEPING_H

#include "types.h"

SILT_BEGIN_C

typedef struct SiltWorld SiltWorld;

/* ---- Saves; silt_open() reads them ---- */

/* Writes the whole state. The file is replaced in one step, or not at all. */
SILT_EXPORT bool silt_save(SiltWorld *world, const char *path);
SILT_EXPORT bool silt_save_to(SiltWorld *world, const SiltWriter *writer);
/* Replaces any file as safely as a save. Gives 0, an errno, or ECANCELED if `produce` gave false.
 */
SILT_EXPORT int silt_replace_file(const char *path, bool (*produce)(void *user, const SiltWriter *),
                                  void *user);

/* Visits each file on which the world depends, perhaps more than once: content, scripts, plugins,
 * and what steps have read or will read. The save that it was opened from is not among them. */
SILT_EXPORT void silt_each_input(const SiltWorld *world,
                                 void (*visit)(void *user, const char *path), void *user);

/* ---- Presets: every parameter, as JSON ---- */

SILT_EXPORT bool silt_export_preset(SiltWorld *world, const char *path);
SILT_EXPORT bool silt_import_preset(SiltWorld *world, const char *path);

/* ---- Recording ---- */

/* Writes a scene that repeats this world up to now, with each silt_command() at its tick. Earlier
 * parts go beside it, under names that no file has: take.1.yaml and so on, for take.yaml. */
SILT_EXPORT bool silt_write_recording(SiltWorld *world, const char *path);
/* From now on keeps, in memory, each part that a reload, a reset or the size limit ends. Unless
 * `before` is NULL, that world's recording up to now moves here, to come first. */
SILT_EXPORT bool silt_keep_recording(SiltWorld *world, SiltWorld *before);
/* How many scenes silt_write_recording() would write. */
SILT_EXPORT size_t silt_recording_parts(const SiltWorld *world);

/* ---- History ---- */

/* Starts keeping snapshots for undo and rewind, in at most this many bytes. */
SILT_EXPORT bool silt_keep_history(SiltWorld *world, size_t budget);
/* Marks the present state as one to which silt_undo() returns. Call it before an edit. */
SILT_EXPORT bool silt_mark_undo(SiltWorld *world);
/* False if there is nothing to undo or redo. */
SILT_EXPORT bool silt_undo(SiltWorld *world);
SILT_EXPORT bool silt_redo(SiltWorld *world);
/* The ticks that silt_seek() can reach. */
SILT_EXPORT void silt_history_span(const SiltWorld *world, uint64_t *first, uint64_t *last);
/* Goes to that tick. What came after it is kept until the next tick or command. */
SILT_EXPORT bool silt_seek(SiltWorld *world, uint64_t tick);
/* Puts back the scene as it opened. Undo can reverse it. */
SILT_EXPORT bool silt_reset(SiltWorld *world);

/* ---- Reloading ---- */

/* Whether a content file or plugin has changed on disk since it was last asked. */
SILT_EXPORT bool silt_files_changed(SiltWorld *world);
/* Loads plugins and content afresh, with one more pack unless that is NULL, and returns a new
 * world in the old one's state, with materials matched by name; close the old one then. On any
 * error it returns NULL, and the old world runs on. */
SILT_EXPORT SiltWorld *silt_reload(SiltWorld *world, const char *extra_pack);

SILT_END_C

#endif
