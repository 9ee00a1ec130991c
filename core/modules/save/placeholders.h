/* Inert materials that stand in for those of a missing pack, and are saved under the true names. */
#ifndef SILT_PLACEHOLDERS_H
#define SILT_PLACEHOLDERS_H

#include <jansson.h>

#include "content/carried.h"
#include "world/world.h"

#define PLACEHOLDER_PACK "placeholders"

/* Adds a pack with a material for each name in `missing`, whose values are their colours. */
bool placeholders_make(json_t *missing, Arena *arena, Carried *carried);
/* The material with this exact name, or else its placeholder, or else -1. */
int placeholders_find(const SiltWorld *world, const char *name);
/* If the material is a placeholder, remembers that it stands in for this name. */
bool placeholders_note(SiltWorld *world, SiltMaterial material, const char *name);

#endif
