/* What the writers in export.h share: files that appear whole, and the scaled picture. */
#ifndef NATIVE_OUTPUT_H
#define NATIVE_OUTPUT_H

#include <stdio.h>

#include "native/export.h"

/* Fills in "cannot write PATH: ..." and returns false. */
bool cannot_write(Failure *failure, const char *path, const char *format, ...) SILT_PRINTF(3, 4);
/* Finds out now, leaving nothing behind, what would stop the file from being written later. */
bool output_possible(const char *path, Failure *failure);
/* Makes the file from what `fill` writes. That returns false, with errno set, if it fails. */
bool output_write(const char *path, bool (*fill)(FILE *, const void *), const void *user,
                  Failure *failure);

/* The size of a world's scaled picture; false if it is too large for a file. */
bool frame_size(const SiltWorld *world, int scale, const char *path, SiltImage *frame,
                Failure *failure);
/* Draws the world, scaled to fill the frame. */
bool frame_draw(SiltWorld *world, const SiltImage *frame, const char *show, bool following);

#endif
