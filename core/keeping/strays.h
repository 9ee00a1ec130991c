/* The parts of a save for which a world has no place, because a pack or plugin is missing. They are
 * kept as they came, and go back into the next save. */
#ifndef SILT_STRAYS_H
#define SILT_STRAYS_H

#include "keeping/archive.h"
#include "world/world.h"

/* Gathers the fields, plugin states, parameters, systems and packs that the world lacks. The
 * manifest has a list under each of those names but "params", which is an object, as is "keys";
 * and also the empty lists "steps", "files" and "sources". NULL if there is no memory. */
Archive *strays_gather(const SiltWorld *world, const Archive *save);
/* Adds the whole of one of a save's lists. */
bool strays_take_all(Archive *strays, const Archive *save, const char *list);
/* Adds them, unless they are NULL, to a save that is otherwise complete. */
bool strays_add(const Archive *strays, Archive *save);

static inline json_t *strays_list(const Archive *strays, const char *name) {
    return json_object_get(strays->manifest, name);
}

#endif
