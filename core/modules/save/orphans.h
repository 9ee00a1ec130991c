/* The parts of a save for which a world has no place, because a pack or plugin is missing. They are
 * kept as they came, and go back into the next save. */
#ifndef SILT_ORPHANS_H
#define SILT_ORPHANS_H

#include "modules/save/archive.h"
#include "world/world.h"

/* Gathers the fields, plugin states, parameters, systems and packs that the world lacks. The
 * manifest has a list under each of those names but "params", which is an object, as is "keys";
 * and also the empty lists "steps", "files" and "sources". NULL if there is no memory. */
Archive *orphans_gather(const SiltWorld *world, const Archive *save);
/* Adds the whole of one of a save's lists. */
bool orphans_take_all(Archive *orphans, const Archive *save, const char *list);
/* Adds them, unless they are NULL, to a save that is otherwise complete. */
bool orphans_add(const Archive *orphans, Archive *save);

static inline json_t *orphans_list(const Archive *orphans, const char *name) {
    return json_object_get(orphans->manifest, name);
}

#endif
