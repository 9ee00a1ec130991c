/* Writing fields, and copying and pasting rectangles of a world with all their state.
 *
 * Each change is a command like any other, so undo, rewind, saves and recordings hold it. */
#ifndef SILT_REGION_H
#define SILT_REGION_H

#include "silt.h"

SILT_BEGIN_C

/* The mirror of silt_read(): values in the field's own type, rows first, for a rectangle that lies
 * in the world, or with NULL for the whole of any field. A cell whose `material` changes starts
 * afresh, as with `fill`. One value that the field cannot hold refuses them all. */
SILT_EXPORT bool silt_write(SiltWorld *world, const SiltField *field, const SiltRect *rect,
                            const void *values);

/* It knows materials and fields by name, so it belongs to no world and outlasts them all. */
typedef struct SiltRegion SiltRegion;

/* Zero pastes all of it, as it was, in the top left corner. */
typedef struct SiltPaste {
    SiltPoint at;    /* the top left cell, after turning; what falls outside the world is cut off */
    bool mirror;     /* left for right, before turning */
    int turns;       /* quarter turns clockwise */
    bool skip_empty; /* where the region holds nothing, the world stays as it is */
} SiltPaste;

/* The rectangle must lie in the world. Of a body that crosses its edge, the part inside is taken.
 */
SILT_EXPORT SiltRegion *silt_copy(SiltWorld *world, SiltRect rect);
/* The world must have the same view, and every material that the region holds. */
SILT_EXPORT bool silt_paste(SiltWorld *world, const SiltRegion *region, const SiltPaste *how);
SILT_EXPORT void silt_region_free(SiltRegion *region);

SILT_EXPORT void silt_region_size(const SiltRegion *region, int *width, int *height);
/* Each cell's material, rows first, by this world's ids: for a preview. */
SILT_EXPORT bool silt_region_materials(SiltWorld *world, const SiltRegion *region,
                                       SiltMaterial *out);
/* Its compressed bytes, which last as long as it does. In a file, the command `paste` reads them.
 */
SILT_EXPORT const void *silt_region_bytes(const SiltRegion *region, size_t *size);
/* Reads such bytes, or such a file. The world only reports what is wrong. */
SILT_EXPORT SiltRegion *silt_region_open(SiltWorld *world, SiltSource source);

SILT_END_C

#endif
