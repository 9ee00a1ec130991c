/* The dense numbering of the materials that are present in a world. */
#ifndef SILT_KINDS_H
#define SILT_KINDS_H

#include <stdatomic.h>

#include "silt/plugin.h"
#include "silt/silt.h"

typedef struct Kinds {
    SiltKinds shown; /* as the plugins last heard of it */
    size_t count;
    bool stale;
    SiltMaterial materials[SILT_MATERIAL_SLOTS];
    _Atomic uint16_t numbers[SILT_MATERIAL_SLOTS]; /* by material: its kind + 1, or 0 if absent */
} Kinds;

enum { KIND_EMPTY, KIND_EDGE_WALL, KIND_EDGE_OPEN };

void kinds_reset(Kinds *kinds);
/* Gives a material a kind, if it has none. Safe on any thread. */
void kinds_admit(SiltWorld *world, SiltMaterial material);
/* Tells the plugins, if the kinds have changed. */
void kinds_announce(SiltWorld *world);
/* Forgets materials that have gone, if that makes lookups shorter. */
void kinds_compact(SiltWorld *world);

#endif
