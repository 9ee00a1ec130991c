/* Saves, history and recording, as the rest of the core sees them. */
#ifndef SILT_KEEPING_INSIDE_H
#define SILT_KEEPING_INSIDE_H

#include "content/content.h"

/* Opens a scene, a save or a recording, and runs the steps that are due. `desc` is whole. */
SiltWorld *keeping_open(const SiltWorldDesc *desc);
void keeping_free(SiltWorld *world);

void keeping_after_tick(SiltWorld *world);
/* Runs a step written in YAML, and records it. */
bool keeping_run_command(SiltWorld *world, const char *step);

/* The bytes of the file that a command's SILT_PATH argument names, or NULL with a report. They last
 * as long as the world, which carries them into its saves and recordings. */
const void *keeping_read_file(SiltWorld *world, const SiltValue *file, size_t *size);
/* The file that a step reads in that way, or NULL. */
const SiltValue *keeping_step_file(const Step *step);
/* Reads that file ahead of its step, and reports if it is missing or of the wrong kind. */
bool keeping_check_step(SiltWorld *world, const Step *step);
/* How many pixels the step must decode. */
int64_t keeping_step_pixels(SiltWorld *world, const Step *step);

#endif
