/* The primitives of simd.h in portable C. */
#ifndef SILT_SDK_SIMD_SCALAR_H
#define SILT_SDK_SIMD_SCALAR_H

enum { BYTES_PARTS = 4, PART_LANES = LANES / BYTES_PARTS };

/* A compiler makes the best of these that the processor's base instructions allow. */
typedef uint8_t Part __attribute__((vector_size(PART_LANES)));
typedef uint64_t Halves __attribute__((vector_size(PART_LANES)));

typedef struct Bytes {
    Part part[BYTES_PARTS];
} Bytes;

#define EACH_PART(expression)                                                                      \
    Bytes out;                                                                                     \
    _Pragma("GCC unroll 4") for (int i = 0; i < BYTES_PARTS; i++) out.part[i] = (Part)(expression)

#define EACH_LANE(expression)                                                                      \
    uint8_t lanes[LANES];                                                                          \
    for (int i = 0; i < LANES; i++) lanes[i] = (expression) ? UINT8_MAX : 0

/* The top bit of each byte. Every x86-64 has an instruction for it; elsewhere, a product lines
 * eight of them up in its top byte. */
WIDE_INLINE Mask top_bits(Bytes bytes) {
    Mask mask = 0;
#pragma GCC unroll 4
    for (int i = 0; i < BYTES_PARTS; i++) {
#if defined(__SSE2__)
        typedef char Chars __attribute__((vector_size(PART_LANES)));
        mask |= (Mask)__builtin_ia32_pmovmskb128((Chars)bytes.part[i]) << i * PART_LANES;
#else
        Halves tops = (Halves)bytes.part[i] & 0x8080808080808080U;
        mask |= (tops[0] * 0x0002040810204081U >> 56 | tops[1] * 0x0002040810204081U >> 56 << 8)
                << i * PART_LANES;
#endif
    }
    return mask;
}

WIDE_INLINE Part part_load(const uint8_t *from) {
    Part part;
    memcpy(&part, from, sizeof part);
    return part;
}

WIDE_INLINE Bytes bytes_load(const uint8_t *from) {
    EACH_PART(part_load(from + (ptrdiff_t)i * PART_LANES));
    return out;
}

WIDE_INLINE void bytes_store(uint8_t *to, Bytes bytes) {
    memcpy(to, &bytes, LANES);
}

WIDE_INLINE Bytes bytes_splat(uint8_t value) {
    EACH_PART((Part){0} + value);
    return out;
}

WIDE_INLINE Bytes bytes_and(Bytes a, Bytes b) {
    EACH_PART(a.part[i] & b.part[i]);
    return out;
}

WIDE_INLINE Bytes bytes_or(Bytes a, Bytes b) {
    EACH_PART(a.part[i] | b.part[i]);
    return out;
}

WIDE_INLINE Bytes bytes_add(Bytes a, Bytes b) {
    EACH_PART(a.part[i] + b.part[i]);
    return out;
}

WIDE_INLINE Bytes bytes_minus(Bytes a, Bytes b) {
    EACH_PART((a.part[i] - b.part[i]) & (Part)(a.part[i] >= b.part[i]));
    return out;
}

WIDE_INLINE Bytes bytes_min(Bytes a, Bytes b) {
    EACH_PART(a.part[i] - bytes_minus(a, b).part[i]);
    return out;
}

WIDE_INLINE Mask bytes_equal(Bytes a, Bytes b) {
    EACH_PART(a.part[i] == b.part[i]);
    return top_bits(out);
}

WIDE_INLINE Mask bytes_greater(Bytes a, Bytes b) {
    EACH_PART(a.part[i] <= b.part[i]);
    return ~top_bits(out);
}

WIDE_INLINE Mask bytes_overlap(Bytes a, Bytes b) {
    return ~bytes_equal(bytes_and(a, b), bytes_splat(0));
}

WIDE_INLINE Mask bytes_bit(Bytes a, int bit) {
    EACH_PART((Halves)a.part[i] << (7 - bit));
    return top_bits(out);
}

/* 0xFF in each byte whose bit is set. */
WIDE_INLINE Part part_flags(Mask mask) {
    const uint64_t each = 0x0101010101010101U, bits = 0x8040201008040201U;
    Halves spread = {(mask & 0xFF) * each, (mask >> 8 & 0xFF) * each};
    return (Part)((Part)(spread & bits) != 0);
}

WIDE_INLINE Bytes bytes_select(Mask mask, Bytes chosen, Bytes other) {
    EACH_PART(other.part[i] ^
              ((other.part[i] ^ chosen.part[i]) & part_flags(mask >> i * PART_LANES)));
    return out;
}

/* Put together in registers, since a wide load of bytes just stored one by one has to wait. */
WIDE_INLINE uint64_t eight_entries(const uint8_t *entries, const SiltMaterial *ids) {
    uint64_t eight = 0;
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) eight |= (uint64_t)entries[ids[i]] << 8 * i;
    return eight;
}

WIDE_INLINE Bytes bytes_lookup(const ByteTable *table, Cells cells) {
    Bytes out;
    for (ptrdiff_t i = 0; i < BYTES_PARTS; i++) {
        const SiltMaterial *ids = cells.material + i * PART_LANES;
        out.part[i] = (Part)(Halves){eight_entries(table->by_material, ids),
                                     eight_entries(table->by_material, ids + 8)};
    }
    return out;
}

WIDE_INLINE void floats_lookup(const FloatTable *table, Cells cells, float *out) {
    floats_lookup_each(table, cells, out);
}

WIDE_INLINE Mask words_equal(const uint16_t *a, const uint16_t *b) {
    EACH_LANE(a[i] == b[i]);
    return top_bits(bytes_load(lanes));
}

WIDE_INLINE Mask words_zero(const uint16_t *a) {
    EACH_LANE(a[i] == 0);
    return top_bits(bytes_load(lanes));
}

WIDE_INLINE Mask words_above(const uint16_t *a, uint16_t limit) {
    EACH_LANE(a[i] > limit);
    return top_bits(bytes_load(lanes));
}

#include "silt/sdk/simd/portable.h"

#endif
