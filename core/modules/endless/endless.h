/* Worlds with no edge, as the API sees them. */
#ifndef SILT_ENDLESS_H
#define SILT_ENDLESS_H

#include "world/world.h"

/* A built-in plugin. It declares the scene's keys and the command `scroll`. */
extern const SiltPlugin endless_plugin;

/* Generates the first window of a scene that is endless. */
bool endless_begin(SiltWorld *world);
/* Copies every page to a reloaded world, since the snapshots that it takes over name them. */
bool endless_carry(const SiltWorld *old, SiltWorld *fresh);

#endif
