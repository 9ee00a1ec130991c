/* The primitives of simd.h for AArch64. */
#ifndef SILT_SDK_SIMD_NEON_H
#define SILT_SDK_SIMD_NEON_H

#include <arm_neon.h>

typedef uint8x16x4_t Bytes;

#define EACH_QUARTER(operation, a, b)                                                              \
    ((Bytes){{operation((a).val[0], (b).val[0]), operation((a).val[1], (b).val[1]),                \
              operation((a).val[2], (b).val[2]), operation((a).val[3], (b).val[3])}})

WIDE_INLINE uint8x16_t lane_bits(void) {
    return vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201U));
}

/* Of bytes that are each 0 or 0xFF. Adding neighbours three times packs eight into one. */
WIDE_INLINE Mask pack_lanes(Bytes flags) {
    uint8x16_t bits = lane_bits();
    uint8x16_t sums = vpaddq_u8(vpaddq_u8(flags.val[0] & bits, flags.val[1] & bits),
                                vpaddq_u8(flags.val[2] & bits, flags.val[3] & bits));
    return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(sums, sums)), 0);
}

WIDE_INLINE Bytes bytes_load(const uint8_t *from) {
    return vld1q_u8_x4(from);
}

WIDE_INLINE void bytes_store(uint8_t *to, Bytes bytes) {
    vst1q_u8_x4(to, bytes);
}

WIDE_INLINE Bytes bytes_splat(uint8_t value) {
    uint8x16_t quarter = vdupq_n_u8(value);
    return (Bytes){{quarter, quarter, quarter, quarter}};
}

WIDE_INLINE Bytes bytes_and(Bytes a, Bytes b) {
    return EACH_QUARTER(vandq_u8, a, b);
}

WIDE_INLINE Bytes bytes_or(Bytes a, Bytes b) {
    return EACH_QUARTER(vorrq_u8, a, b);
}

WIDE_INLINE Bytes bytes_min(Bytes a, Bytes b) {
    return EACH_QUARTER(vminq_u8, a, b);
}

WIDE_INLINE Bytes bytes_add(Bytes a, Bytes b) {
    return EACH_QUARTER(vaddq_u8, a, b);
}

WIDE_INLINE Bytes bytes_minus(Bytes a, Bytes b) {
    return EACH_QUARTER(vqsubq_u8, a, b);
}

WIDE_INLINE Mask bytes_equal(Bytes a, Bytes b) {
    return pack_lanes(EACH_QUARTER(vceqq_u8, a, b));
}

WIDE_INLINE Mask bytes_greater(Bytes a, Bytes b) {
    return pack_lanes(EACH_QUARTER(vcgtq_u8, a, b));
}

WIDE_INLINE Mask bytes_overlap(Bytes a, Bytes b) {
    return pack_lanes(EACH_QUARTER(vtstq_u8, a, b));
}

WIDE_INLINE Mask bytes_bit(Bytes a, int bit) {
    return bytes_overlap(a, bytes_splat((uint8_t)(1 << bit)));
}

WIDE_INLINE Bytes bytes_select(Mask mask, Bytes chosen, Bytes other) {
    for (int i = 0; i < 4; i++, mask >>= 16) {
        uint8x16_t spread = vcombine_u8(vdup_n_u8((uint8_t)mask), vdup_n_u8((uint8_t)(mask >> 8)));
        other.val[i] = vbslq_u8(vtstq_u8(spread, lane_bits()), chosen.val[i], other.val[i]);
    }
    return other;
}

/* One instruction looks in 64 entries, and leaves alone the lanes whose index is past them. */
WIDE_INLINE Bytes bytes_lookup(const ByteTable *table, Cells cells) {
    if (!table->ways.groups) {
        uint8_t out[LANES];
        bytes_lookup_each(table, cells, out);
        return bytes_load(out);
    }
    Bytes index = bytes_load(cells.kind), found = bytes_splat(0);
    for (int first = 0; first < table->ways.groups * TABLE_GROUP; first += LANES) {
        Bytes entries = bytes_load(table->by_kind + first);
        for (int i = 0; i < 4; i++)
            found.val[i] = vqtbx4q_u8(found.val[i], entries, index.val[i] - (uint8_t)first);
    }
    return found;
}

WIDE_INLINE void floats_lookup(const FloatTable *table, Cells cells, float *out) {
    floats_lookup_each(table, cells, out);
}

#define EACH_EIGHT_WORDS(test)                                                                     \
    Bytes flags;                                                                                   \
    for (int quarter = 0; quarter < 4; quarter++) {                                                \
        uint8x8_t halves[2];                                                                       \
        for (int half = 0, i = quarter * 16; half < 2; half++, i += 8)                             \
            halves[half] = vmovn_u16(test);                                                        \
        flags.val[quarter] = vcombine_u8(halves[0], halves[1]);                                    \
    }

WIDE_INLINE Mask words_equal(const uint16_t *a, const uint16_t *b) {
    EACH_EIGHT_WORDS(vceqq_u16(vld1q_u16(a + i), vld1q_u16(b + i)))
    return pack_lanes(flags);
}

WIDE_INLINE Mask words_above(const uint16_t *a, uint16_t limit) {
    EACH_EIGHT_WORDS(vcgtq_u16(vld1q_u16(a + i), vdupq_n_u16(limit)))
    return pack_lanes(flags);
}

WIDE_INLINE Mask words_zero(const uint16_t *a) {
    return ~words_above(a, 0);
}

#include "silt/sdk/simd/portable.h"

#endif
