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
/* Turns a file's list of [id, name] for one field into a table, of `count` entries, from its ids to
 * the world's, with SILT_KEEP for the rest. `noun` is what the file is. False with a report. */
bool placeholders_match(SiltWorld *world, const Field *field, const json_t *names, const char *file,
                        const char *noun, SiltMaterial *ids, size_t count);

#endif
