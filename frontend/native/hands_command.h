/* Gives landmarks to a world, as the command `hands`. */
#ifndef NATIVE_HANDS_COMMAND_H
#define NATIVE_HANDS_COMMAND_H

#include "native/landmarks.h"
#include "silt/silt.h"

/* Whether the command is there, and its plugin is on. */
bool world_takes_hands(const SiltWorld *world);
void landmarks_send(SiltWorld *world, const Landmarks *landmarks);

#endif
