/* Saves, history and recording, as the rest of the core sees them. */
#ifndef SILT_KEEPING_INSIDE_H
#define SILT_KEEPING_INSIDE_H

#include "silt/silt.h"

/* The bytes of the file that a command's SILT_PATH argument names, or NULL with a report. They last
 * as long as the world, which carries them into its saves and recordings. */
const void *keeping_read_file(SiltWorld *world, const SiltValue *file, size_t *size);
void keeping_free(SiltWorld *world);

#endif
