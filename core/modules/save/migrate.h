/* Brings what an earlier release saved up to date. */
#ifndef SILT_MIGRATE_H
#define SILT_MIGRATE_H

#include "base/arena.h"
#include "silt/silt.h"

/* Turns a YAML file or script that a save carries into UTF-8. False if there is no memory. */
bool migrate_carried_file(Arena *arena, SiltSource *file);

#endif
