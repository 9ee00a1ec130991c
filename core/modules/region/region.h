/* A rectangle of a world with all its state, as an archive; docs/saves.md gives the manifest. */
#ifndef SILT_MODULE_REGION_H
#define SILT_MODULE_REGION_H

#include "modules/save/archive.h"
#include "silt/plugin/regions.h"
#include "silt/region.h"
#include "world/world.h"

enum { REGION_VERSION = 1 };

/* ---- take.c ---- */

/* Reports a rectangle that is empty or not in the world. */
bool region_check_rect(SiltWorld *world, SiltRect rect);
/* Not compressed. NULL with a report. */
Archive *region_take(SiltWorld *world, SiltRect rect);
/* One that holds only these values of one cell field, and leaves the others alone. */
Archive *region_of_values(SiltWorld *world, const Field *field, SiltRect rect, const void *values);
/* A plugin's table, or NULL. */
const SiltRegionCalls *region_calls(const Plugin *plugin);

/* ---- put.c ---- */

/* Checks all of it before it changes anything, and journals nothing: call it within a command.
 * Messages blame the file called `name`, which may be NULL. */
bool region_put(SiltWorld *world, const Archive *region, const SiltPaste *how, const char *name);
/* The same, but only into these cells of the world. */
bool region_put_within(SiltWorld *world, const Archive *region, const SiltPaste *how, SiltRect only,
                       const char *name);
/* All zero if they do not meet. */
SiltRect region_overlap(SiltRect a, SiltRect b);

/* A region that goes to these cells of the world as it is. */
static inline SiltPlacement region_upright(SiltRect to) {
    return (SiltPlacement){to.width, to.height, to, to, .xx = 1, .yy = 1};
}

/* ---- paste.c ---- */

bool region_declare(const SiltHost *core);

#endif
