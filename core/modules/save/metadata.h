/* What a save says of its world besides the state: the size, the scene and its remaining steps. */
#ifndef SILT_METADATA_H
#define SILT_METADATA_H

#include "modules/save/save.h"

/* Gives a world that has not started the size, scene and parameters that a save describes. */
bool metadata_apply(SiltWorld *world, const Archive *save, const char *name);
/* Takes in the files that a save carries. */
bool metadata_take_files(SiltWorld *world, const Archive *save, const char *name);
/* Adds the save's steps to its scene. Those that are held back go to `orphans` instead. */
bool metadata_take_steps(SiltWorld *world, const Archive *save, const char *name, Archive *orphans);

#endif
