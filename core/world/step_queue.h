/* Finds the scene's steps that are due, at a cost that does not grow with those that are not. */
#ifndef SILT_STEP_QUEUE_H
#define SILT_STEP_QUEUE_H

#include "world/world.h"

/* Call it before taking a frame's steps. False, with a report, if there is no memory. */
bool step_queue_advance(SiltWorld *world);
/* Gives the index of each step that is due now, in file order, and then false. */
bool step_queue_pop(SiltWorld *world, size_t *index);

#endif
