/* A declared field, and the values that it can hold. */
#ifndef SILT_FIELD_H
#define SILT_FIELD_H

#include <stdatomic.h>

#include "base/arena.h"
#include "silt/plugin.h"

enum { CAUSE_COUNT = 3, FIELD_BITS = 64 };

typedef struct Field {
    SiltField shown; /* first, so that the public pointer is this one */
    struct Plugin *plugin;
    uint64_t bit; /* its mark in a tile, which it may share unless it is carried */
    size_t size;  /* bytes in one value */
    uint32_t fallback_bits;
    const float *initial[CAUSE_COUNT];
    char *halo;     /* two rows for each band, lent while a system needs them for beyond() */
    Arena memory;   /* holds a shaped field's `data` */
    void *reserved; /* and this a cell field's */
    size_t reserved_bytes;
    uint64_t joined; /* a bit for each of its first huge pages that has been made one */
    atomic_bool committed;
    bool borrowed;     /* `reserved` is zeros that it shares, until it is committed */
    List holders;      /* Plugin: those that have been given it */
    bool from_content; /* named under a material's `fields`, apart from the plugins' names */
    /* Of an alias, which has no memory: the field that it stands for in this material, or NULL. */
    const struct Field *(*locate)(const struct Field *alias, SiltMaterial material);
} Field;

/* It reads as zeros, and may not be written. */
static inline bool field_is_pending(const Field *field) {
    return !atomic_load_explicit(&field->committed, memory_order_acquire) && field->reserved;
}

static inline bool field_has_range(const SiltFieldDesc *desc) {
    return desc->min != 0 || desc->max != 0;
}

static inline double field_clamp(const SiltFieldDesc *desc, double value) {
    if (!field_has_range(desc)) return value;
    return value < desc->min ? desc->min : value > desc->max ? desc->max : value;
}

/* A number as the field holds it: within its range, and rounded if its type is whole. */
static inline uint32_t field_bits(const Field *field, double value) {
    SiltScalar type = field->shown.desc->type;
    value = field_clamp(field->shown.desc, value);
    if (type == SILT_F32) {
        float single = (float)value + 0.0F; /* the sum turns -0 into 0, so that it has one hash */
        uint32_t bits;
        memcpy(&bits, &single, sizeof bits);
        return bits;
    }
    double most = type == SILT_U8 ? UINT8_MAX : UINT16_MAX;
    return value > 0 ? (uint32_t)(value < most ? value + 0.5 : most) : 0;
}

/* Changes a cell field's fallback, in a world that is clear. */
static inline void field_set_fallback(Field *field, double value) {
    field->fallback_bits = field_bits(field, value);
    field->shown.fallback = field->shown.desc->type == SILT_F32
                                ? (float)field_clamp(field->shown.desc, value)
                                : (double)field->fallback_bits;
}

#endif
