/* The content that a save names, and the content that it carries. */
#ifndef SILT_SOURCES_H
#define SILT_SOURCES_H

#include "content/carried.h"
#include "modules/save/archive.h"
#include "world/world.h"

typedef enum Sources { SOURCES_OF_SCENE, SOURCES_ALL } Sources;

/* Puts the text of these packs under "sources", and the names of the others under "packs". */
bool sources_add(const SiltWorld *world, Archive *archive, Sources which);
/* Whether the world has no content but the bundled pack's. */
bool sources_are_bundled(const SiltWorld *world);
/* Unpacks "sources" into the arena. False if they are damaged. */
bool sources_read(const Archive *archive, Arena *arena, Carried *carried);
/* Whether the world has the pack that an entry of "packs" names. */
bool sources_have(const SiltWorld *world, const json_t *entry);
/* A name that came from a file, or `otherwise` if it is not UTF-8. NULL if memory ran out. */
json_t *sources_name(const char *name, size_t size, const char *otherwise);

#endif
