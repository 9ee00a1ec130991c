/* PNG, GIF, CSV and NumPy files from a world, for `silt run` and the window alike.
 *
 * A file appears whole or not at all: a failure leaves the old one as it was. */
#ifndef NATIVE_EXPORT_H
#define NATIVE_EXPORT_H

#include "native/options.h"

/* Why a call failed: "cannot write out.png: No space left on device". */
typedef struct Failure {
    char text[1024];
} Failure;

/* A `scale` is pixels for each cell; 0 means 1. `show` names a view of a field, or is NULL. */
bool export_png(SiltWorld *world, const char *path, int scale, const char *show, Failure *failure);
bool export_image(const SiltImage *image, const char *path, Failure *failure);
bool export_field(SiltWorld *world, const SiltField *field, const char *path, Failure *failure);
/* Returns `written`; if that is false, tells stderr why. */
bool export_told(bool written, const Failure *failure);

/* These find, before a run, what would stop its files from being written, and tell stderr. Each
 * gives an exit status, and the first needs no world. */
int export_check_paths(const Options *options);
int export_check_world(const SiltWorld *world, const Options *options);
/* Whether the command line names this file for an output. */
bool export_names(const Options *options, const char *path);
/* Writes --save or --record with silt_save() or silt_write_recording(). If the file has meanwhile
 * been read, or changed by something else, it writes beside it, tells stderr, and gives false. */
bool export_work(SiltWorld *world, const char *path, bool (*write)(SiltWorld *, const char *));
/* Writes those of --png, --dump and --save that were given, and tells stderr of any failure. */
bool export_last_state(SiltWorld *world, const Options *options);

/* An animation or a table over time. Call sample() at the start and after every tick: it takes one
 * tick in `every` (0: a default). The world may be swapped for a reloaded one between calls.
 * finish() adds the last state, puts the file in place, and frees, whether it fails or not. */
typedef struct Gif Gif;
Gif *gif_start(SiltWorld *world, const char *path, int scale, const char *show, int every,
               Failure *failure);
void gif_sample(Gif *gif, SiltWorld *world);
bool gif_finish(Gif *gif, SiltWorld *world, Failure *failure);

typedef struct Csv Csv;
Csv *csv_start(const char *path, int every, Failure *failure);
void csv_sample(Csv *csv, SiltWorld *world);
bool csv_finish(Csv *csv, SiltWorld *world, Failure *failure);

#endif
