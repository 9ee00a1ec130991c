/* A region, checked and uncompressed for one world. */
#ifndef SILT_REGION_UNPACK_H
#define SILT_REGION_UNPACK_H

#include "modules/region/region.h"

typedef struct RegionField {
    Field *field;
    uint32_t fallback; /* the bits of every cell, if there are no values */
    void *values;      /* rows first, in the field's type, with this world's material ids */
} RegionField;

typedef struct Unpacked {
    Arena arena;
    int width, height;
    bool partial; /* it stands only for the fields that it lists */
    RegionField *fields;
    size_t field_count;
    Blob **states; /* by plugin */
    size_t state_count;
} Unpacked;

/* False if the archive is no region. */
bool region_measure(const Archive *archive, int *width, int *height);
/* False with a report. Free the result either way. */
bool region_unpack(SiltWorld *world, const Archive *archive, const char *name, Unpacked *region);
void unpacked_free(Unpacked *region);
/* NULL if the region does not list it. */
RegionField *unpacked_field(const Unpacked *region, const Field *field);
/* Reports that the file makes no sense in this respect, and returns false. */
bool region_damaged(SiltWorld *world, const char *name, const char *what);

static inline uint32_t bits_load(const void *values, size_t size, ptrdiff_t at) {
    if (size == 1) return ((const uint8_t *)values)[at];
    if (size == 2) return ((const uint16_t *)values)[at];
    uint32_t bits;
    memcpy(&bits, (const float *)values + at, sizeof bits);
    return bits;
}

static inline void bits_store(void *values, size_t size, ptrdiff_t at, uint32_t bits) {
    if (size == 1) ((uint8_t *)values)[at] = (uint8_t)bits;
    else if (size == 2) ((uint16_t *)values)[at] = (uint16_t)bits;
    else memcpy((float *)values + at, &bits, sizeof bits);
}

#endif
