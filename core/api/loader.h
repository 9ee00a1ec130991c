/* Finds, checks and opens plugins. */
#ifndef SILT_LOADER_H
#define SILT_LOADER_H

#include "world/world.h"

/* Adds a plugin that is part of libsilt. It is always on. */
Plugin *plugins_add_built_in(SiltWorld *world, const SiltPlugin *calls);
/* Opens the bundled plugins, the user's, and those that the world's description names. */
bool plugins_load(SiltWorld *world);
/* Has every plugin declare itself. */
bool plugins_declare(SiltWorld *world);
void plugins_close(SiltWorld *world);

/* calls.c: fills in a plugin's table of host calls. */
void host_bind(SiltWorld *world, SiltHost *host);

#endif
