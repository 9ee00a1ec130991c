/* Puts a world together from the kernel, the modules and the plugins. */
#ifndef SILT_LIFECYCLE_H
#define SILT_LIFECYCLE_H

#include "world/world.h"

/* Opens a world up to the point where its cells have memory and are all empty, with no step run.
 * `adjust`, unless NULL, may first change the state (size, view, boundary, seed, tick), the
 * parameters and `scene`; it is called before any plugin starts. `carried` may be NULL. */
SiltWorld *world_open_empty(const SiltWorldDesc *desc, const struct Carried *carried,
                            bool (*adjust)(SiltWorld *, void *), void *user);

/* reload.c: a digest of when the content files and plugins last changed. */
uint64_t reload_stamp(const SiltWorld *world);

#endif
