/* Little-endian numbers, for a plugin's save() and load(). */
#ifndef SILT_SDK_PACKING_H
#define SILT_SDK_PACKING_H

#include <math.h>

#include "silt/plugin.h"

typedef struct Packer {
    const SiltWriter *writer;
    size_t used;
    char waiting[1024];
} Packer;

/* Must follow the last number. */
static inline void pack_flush(Packer *packer) {
    if (packer->used) packer->writer->write(packer->writer->user, packer->waiting, packer->used);
    packer->used = 0;
}

static inline void pack_whole(Packer *packer, uint64_t value, size_t bytes) {
    if (packer->used + bytes > sizeof packer->waiting) pack_flush(packer);
    for (size_t i = 0; i < bytes; i++) packer->waiting[packer->used++] = (char)(value >> 8 * i);
}

static inline void pack_real(Packer *packer, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    pack_whole(packer, bits, sizeof bits);
}

/* Once it has failed, every number reads as 0. */
typedef struct Unpacker {
    const uint8_t *bytes;
    size_t left;
    bool failed;
} Unpacker;

/* Fails if the bytes have run out, or the number is above `most`. */
static inline uint64_t unpack_whole(Unpacker *unpacker, size_t bytes, uint64_t most) {
    unpacker->failed |= unpacker->left < bytes;
    if (unpacker->failed) return 0;
    uint64_t value = 0;
    for (size_t i = 0; i < bytes; i++) value |= (uint64_t)*unpacker->bytes++ << 8 * i;
    unpacker->left -= bytes;
    unpacker->failed = value > most;
    return unpacker->failed ? 0 : value;
}

/* Fails unless the number is within `most` of 0. */
static inline double unpack_real(Unpacker *unpacker, double most) {
    uint64_t bits = unpack_whole(unpacker, sizeof bits, UINT64_MAX);
    double value;
    memcpy(&value, &bits, sizeof value);
    unpacker->failed |= !(fabs(value) <= most);
    return unpacker->failed ? 0 : value;
}

#endif
