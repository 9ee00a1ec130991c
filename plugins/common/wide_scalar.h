/* The primitives of wide.h in portable C. */
#ifndef COMMON_WIDE_SCALAR_H
#define COMMON_WIDE_SCALAR_H

typedef struct Bytes {
    uint8_t lane[LANES];
} Bytes;

#define EACH_LANE(expression)                                                                      \
    Bytes out;                                                                                     \
    for (int i = 0; i < LANES; i++) out.lane[i] = (uint8_t)(expression)

/* Gathers lanes that are each 0 or 1; the product lines eight of them up in its top byte. */
WIDE_INLINE Mask pack_lanes(const Bytes *flags) {
    Mask mask = 0;
    for (int i = 0; i < LANES; i += 8) {
        uint64_t eight;
        memcpy(&eight, flags->lane + i, sizeof eight);
        mask |= (eight * 0x0102040810204080U >> 56) << i;
    }
    return mask;
}

WIDE_INLINE Bytes bytes_load(const uint8_t *from) {
    Bytes out;
    memcpy(out.lane, from, LANES);
    return out;
}

WIDE_INLINE void bytes_store(uint8_t *to, Bytes bytes) {
    memcpy(to, bytes.lane, LANES);
}

WIDE_INLINE Bytes bytes_splat(uint8_t value) {
    EACH_LANE(value);
    return out;
}

WIDE_INLINE Bytes bytes_and(Bytes a, Bytes b) {
    EACH_LANE(a.lane[i] & b.lane[i]);
    return out;
}

WIDE_INLINE Bytes bytes_or(Bytes a, Bytes b) {
    EACH_LANE(a.lane[i] | b.lane[i]);
    return out;
}

WIDE_INLINE Bytes bytes_min(Bytes a, Bytes b) {
    EACH_LANE(a.lane[i] < b.lane[i] ? a.lane[i] : b.lane[i]);
    return out;
}

WIDE_INLINE Bytes bytes_add(Bytes a, Bytes b) {
    EACH_LANE(a.lane[i] + b.lane[i]);
    return out;
}

WIDE_INLINE Bytes bytes_minus(Bytes a, Bytes b) {
    Bytes least = bytes_min(a, b);
    EACH_LANE(a.lane[i] - least.lane[i]);
    return out;
}

WIDE_INLINE Mask bytes_equal(Bytes a, Bytes b) {
    EACH_LANE(a.lane[i] == b.lane[i]);
    return pack_lanes(&out);
}

WIDE_INLINE Mask bytes_greater(Bytes a, Bytes b) {
    EACH_LANE(a.lane[i] > b.lane[i]);
    return pack_lanes(&out);
}

WIDE_INLINE Mask bytes_overlap(Bytes a, Bytes b) {
    EACH_LANE((a.lane[i] & b.lane[i]) != 0);
    return pack_lanes(&out);
}

WIDE_INLINE Mask bytes_bit(Bytes a, int bit) {
    return bytes_overlap(a, bytes_splat((uint8_t)(1 << bit)));
}

WIDE_INLINE Bytes bytes_select(Mask mask, Bytes chosen, Bytes other) {
    Bytes flags;
    for (int i = 0; i < LANES; i += 8) {
        uint64_t eight = (mask >> i & 0xFF) * 0x0101010101010101U & 0x8040201008040201U;
        memcpy(flags.lane + i, &eight, sizeof eight);
    }
    EACH_LANE(other.lane[i] ^ ((other.lane[i] ^ chosen.lane[i]) & (flags.lane[i] ? 0xFF : 0)));
    return out;
}

WIDE_INLINE Bytes bytes_lookup(const ByteTable *table, Cells cells) {
    Bytes out;
    bytes_lookup_each(table, cells, out.lane);
    return out;
}

WIDE_INLINE void floats_lookup(const FloatTable *table, Cells cells, float *out) {
    floats_lookup_each(table, cells, out);
}

WIDE_INLINE Mask words_equal(const uint16_t *a, const uint16_t *b) {
    EACH_LANE(a[i] == b[i]);
    return pack_lanes(&out);
}

WIDE_INLINE Mask words_zero(const uint16_t *a) {
    EACH_LANE(a[i] == 0);
    return pack_lanes(&out);
}

WIDE_INLINE Mask words_above(const uint16_t *a, uint16_t limit) {
    EACH_LANE(a[i] > limit);
    return pack_lanes(&out);
}

#include "common/wide_portable.h"

#endif
