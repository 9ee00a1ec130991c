/* Finds the scene's steps that are due, at a cost that does not grow with those that are not. */
#ifndef SILT_AGENDA_H
#define SILT_AGENDA_H

#include "world/world.h"

/* Call it before taking a frame's steps. False, with a report, if there is no memory. */
bool agenda_turn(SiltWorld *world);
/* Gives the index of each step that is due now, in file order, and then false. */
bool agenda_take(SiltWorld *world, size_t *index);

#endif
