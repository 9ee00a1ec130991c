/* Opens a world that does not start from its scene's beginning: a save, a recording or a reload. */
#ifndef SILT_REOPEN_H
#define SILT_REOPEN_H

#include "modules/save/archive.h"
#include "world/world.h"

typedef struct Reopening {
    SiltWorldDesc desc; /* with no scene, if `origin` is a save */
    const char *name;   /* of the origin's file, for messages */
    Archive *origin;    /* a save, a recording's start, or NULL for a plain scene */
    /* For a reload: the running world, and a save of it, whose state the new world is to take. */
    const SiltWorld *running;
    const Archive *present;
} Reopening;

/* Gives the world as it opens, before any step that is due; a reload then restores `present`. */
SiltWorld *reopen(const Reopening *asked);

#endif
