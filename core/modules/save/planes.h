/* A field's values as bytes. Only tiles that differ from the fallback are stored, and each as byte
 * planes, least significant first: that compresses well, and is the same on every processor. */
#ifndef SILT_PLANES_H
#define SILT_PLANES_H

#include "modules/save/blob.h"
#include "world/world.h"

typedef struct Planes {
    Blob *tiles;  /* a byte for each tile, 1 if it is stored; NULL for a shaped field */
    Blob *values; /* empty if all is at the fallback */
} Planes;

enum { ID_COUNT = 1 << 16 };

/* Spreads `count` values over planes that are `plane` bytes apart. */
void planes_split(const void *restrict values, size_t size, size_t count, uint8_t *restrict out,
                  size_t plane);
/* The reverse, for planes that lie end to end. */
void planes_join(const uint8_t *restrict in, size_t size, size_t count, void *restrict values);

/* For a field of materials, also sets `used[id]` for each id that is stored. */
bool planes_take(SiltWorld *world, const Field *field, Planes *planes, bool *used);
/* How many bytes of values these tiles of a cell field need; SIZE_MAX if they are no such map. */
size_t planes_size(const SiltWorld *world, const Blob *tiles, size_t value_size);
/* Whether every stored id has an entry in `ids`, where SILT_KEEP marks those that have none. */
bool planes_ids_known(const SiltWorld *world, const Planes *planes, const SiltMaterial *ids);
/* Writes checked planes into a clear field, through `ids` unless that is NULL. */
void planes_put(SiltWorld *world, Field *field, const Planes *planes, const SiltMaterial *ids);
/* Whether a cell field is at its fallback everywhere. */
bool planes_are_plain(const SiltWorld *world, const Field *field);
/* Optional, before planes_put(): takes the memory that it will need. */
void planes_reserve(SiltWorld *world, Field *field, const Planes *planes);
void planes_release(Planes *planes);

#endif
