/* Steps: the one way in which anything outside a system changes the world. A command is read and
 * checked once, and from then on travels as a Step. */
#ifndef SILT_STEPS_H
#define SILT_STEPS_H

#include "world/world.h"

/* Checks a step's shape, and calls its command's check(). */
bool step_check(SiltWorld *world, const Step *step);
/* The file that the step reads and that saves carry for it, or NULL. */
const SiltValue *step_file(const Step *step);
/* Reads and checks a command that is to run at once. The step lasts while `arena` and `text` do. */
bool step_read(SiltWorld *world, Arena *arena, const char *text, Step *step);

/* Runs a checked step now. */
bool step_run(SiltWorld *world, const Step *step);
/* The same as the player's doing, after all of the scene's steps and with a fresh limit on work. */
bool step_play(SiltWorld *world, Step *step);
/* Runs the scene's steps that are due in this frame. */
void steps_run_due(SiltWorld *world);

#endif
