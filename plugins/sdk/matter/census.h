/* Keeps track of which tiles hold some materials, for a plugin whose work spans the world.
 *
 * Give a system of SILT_ORDER_ROWS that reads `material`, and have it call census_take(). What the
 * census says is true from then until matter next changes. It is a cache: forget it in clear(). */
#ifndef SILT_SDK_MATTER_CENSUS_H
#define SILT_SDK_MATTER_CENSUS_H

#include "silt/plugin.h"

typedef struct CensusTile {
    uint64_t signature; /* of the places and materials of the cells that have marks */
    uint8_t marks;      /* all those of its cells */
    bool changed;
} CensusTile;

typedef struct Census {
    uint8_t marks[SILT_MATERIAL_SLOTS]; /* by material: bits of the plugin's choosing */
    const SiltField *detail;            /* optional: a SILT_U16 field that is signed as well */
    CensusTile *tiles;                  /* in reading order */
    int columns, count;
} Census;

/* For start(). False if there is no memory. */
bool census_start(const SiltHost *host, Census *census);
void census_forget(Census *census);
/* [any] */
void census_take(const SiltHost *host, Census *census, SiltRect span);
/* Whether any marked cell has come, gone or changed since this was last asked. */
bool census_changed(Census *census);
/* Whether a material with one of these marks may be in the world. For configure(). */
bool census_expects(const SiltHost *host, const Census *census, uint8_t marks);
/* Lets the system that takes the census idle, or has it catch up. For configure(). */
void census_need(const SiltHost *host, const Census *census, SiltSystem *system, bool needed);
SiltRect census_rect(const SiltHost *host, const Census *census, int tile);

#endif
