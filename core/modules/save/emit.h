/* Checked steps and parameters, put back into YAML that means the same wherever it is read. */
#ifndef SILT_EMIT_H
#define SILT_EMIT_H

#include "modules/save/blob.h"
#include "world/world.h"

enum { NUMBER_TEXT_BYTES = 32 };

/* A parameter's value as a user would type it. It may use the buffer. */
const char *param_as_text(const SiltParam *param, char *buffer);
const char *number_as_text(double number, char *buffer);
/* Writes text bare where YAML allows, and otherwise quoted. */
void emit_text(const char *text, const SiltWriter *writer);

/* Moves a step's `at` to its first turn at or after a tick. False if it has none left. */
bool step_advance(Step *step, uint64_t tick);
/* Converts the times after `now` of a step from 0.1.0, which counted `rate` ticks a second. */
void step_ticks_to_frames(Step *step, uint64_t now, uint64_t rate);
/* Writes "{at: 3, fill: {...}}", with exact names, and marks the files that it names. */
void emit_step(SiltWorld *world, const Step *step, const SiltWriter *writer);
/* Writes the value of a scene's key, on one line. */
void emit_scene_key(SiltWorld *world, const SiltSceneKey *key, const SiltWriter *writer);

#endif
