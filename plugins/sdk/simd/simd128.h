/* The primitives of simd.h for WebAssembly, which cannot choose at run time: this is its base set.
 */
#ifndef SILT_SDK_SIMD_SIMD128_H
#define SILT_SDK_SIMD_SIMD128_H

#include <wasm_simd128.h>

enum { BYTES_PARTS = 4, PART_LANES = LANES / BYTES_PARTS };

typedef struct Bytes {
    v128_t part[BYTES_PARTS];
} Bytes;

#define EACH_PART(expression)                                                                      \
    Bytes out;                                                                                     \
    _Pragma("unroll") for (int i = 0; i < BYTES_PARTS; i++) out.part[i] = (expression)

WIDE_INLINE Mask top_bits(Bytes bytes) {
    uint32_t low = wasm_i8x16_bitmask(bytes.part[0]) | wasm_i8x16_bitmask(bytes.part[1]) << 16;
    uint32_t high = wasm_i8x16_bitmask(bytes.part[2]) | wasm_i8x16_bitmask(bytes.part[3]) << 16;
    return (Mask)high << 32 | low;
}

WIDE_INLINE Bytes bytes_load(const uint8_t *from) {
    EACH_PART(wasm_v128_load(from + i * PART_LANES));
    return out;
}

WIDE_INLINE void bytes_store(uint8_t *to, Bytes bytes) {
#pragma unroll
    for (int i = 0; i < BYTES_PARTS; i++) wasm_v128_store(to + i * PART_LANES, bytes.part[i]);
}

WIDE_INLINE Bytes bytes_splat(uint8_t value) {
    EACH_PART(wasm_u8x16_splat(value));
    return out;
}

#define BYTES_OPERATION(name, operation)                                                           \
    WIDE_INLINE Bytes name(Bytes a, Bytes b) {                                                     \
        EACH_PART(operation(a.part[i], b.part[i]));                                                \
        return out;                                                                                \
    }

BYTES_OPERATION(bytes_and, wasm_v128_and)
BYTES_OPERATION(bytes_or, wasm_v128_or)
BYTES_OPERATION(bytes_min, wasm_u8x16_min)
BYTES_OPERATION(bytes_add, wasm_i8x16_add)
BYTES_OPERATION(bytes_minus, wasm_u8x16_sub_sat)

WIDE_INLINE Mask bytes_equal(Bytes a, Bytes b) {
    EACH_PART(wasm_i8x16_eq(a.part[i], b.part[i]));
    return top_bits(out);
}

WIDE_INLINE Mask bytes_greater(Bytes a, Bytes b) {
    EACH_PART(wasm_u8x16_le(a.part[i], b.part[i]));
    return ~top_bits(out);
}

WIDE_INLINE Mask bytes_overlap(Bytes a, Bytes b) {
    return ~bytes_equal(bytes_and(a, b), bytes_splat(0));
}

WIDE_INLINE Mask bytes_bit(Bytes a, int bit) {
    EACH_PART(wasm_i16x8_shl(a.part[i], (uint32_t)(7 - bit)));
    return top_bits(out);
}

/* 0xFF in each byte whose bit is set, of the lowest 16. */
WIDE_INLINE v128_t part_flags(Mask mask) {
    v128_t both = wasm_i32x4_splat((int32_t)mask), bits = wasm_u64x2_splat(0x8040201008040201U);
    v128_t spread = wasm_i8x16_swizzle(both, wasm_u64x2_const(0, 0x0101010101010101U));
    return wasm_i8x16_eq(spread & bits, bits);
}

WIDE_INLINE Bytes bytes_select(Mask mask, Bytes chosen, Bytes other) {
    EACH_PART(wasm_v128_bitselect(chosen.part[i], other.part[i], part_flags(mask >> i * 16)));
    return out;
}

/* A swizzle looks in 16 entries, and gives 0 for an index past them. */
WIDE_INLINE Bytes bytes_lookup(const ByteTable *table, Cells cells) {
    if (!table->ways.groups) {
        uint8_t each[LANES];
        bytes_lookup_each(table, cells, each);
        return bytes_load(each);
    }
    Bytes index = bytes_load(cells.kind), found = bytes_splat(0);
    for (int group = 0;;) {
        v128_t entries = wasm_v128_load(table->by_kind + group * TABLE_GROUP);
        EACH_PART(found.part[i] | wasm_i8x16_swizzle(entries, index.part[i]));
        if (++group == table->ways.groups) return out;
        found = out;
        index = bytes_add(index, bytes_splat((uint8_t)-TABLE_GROUP));
    }
}

/* Most runs of cells are of one material. */
WIDE_INLINE void floats_lookup(const FloatTable *table, Cells cells, float *out) {
    const float *entries = table->by_material;
#pragma unroll
    for (int at = 0; at < LANES; at += PART_LANES) {
        const SiltMaterial *ids = cells.material + at;
        v128_t first = wasm_v128_load16_splat(ids);
        if (wasm_v128_any_true((wasm_v128_load(ids) ^ first) | (wasm_v128_load(ids + 8) ^ first)))
            for (int i = 0; i < PART_LANES; i++) out[at + i] = entries[ids[i]];
        else
            for (int i = 0; i < PART_LANES; i += FLOAT_LANES)
                floats_store(out + at + i, floats_splat(entries[*ids]));
    }
}

WIDE_INLINE v128_t words_part(const uint16_t *words, int eighth) {
    return wasm_v128_load(words + eighth * 8);
}

WIDE_INLINE Mask words_equal(const uint16_t *a, const uint16_t *b) {
    EACH_PART(
        wasm_i8x16_narrow_i16x8(wasm_i16x8_eq(words_part(a, 2 * i), words_part(b, 2 * i)),
                                wasm_i16x8_eq(words_part(a, 2 * i + 1), words_part(b, 2 * i + 1))));
    return top_bits(out);
}

WIDE_INLINE Mask words_above(const uint16_t *a, uint16_t limit) {
    v128_t limits = wasm_u16x8_splat(limit);
    EACH_PART(wasm_i8x16_narrow_i16x8(wasm_u16x8_le(words_part(a, 2 * i), limits),
                                      wasm_u16x8_le(words_part(a, 2 * i + 1), limits)));
    return ~top_bits(out);
}

WIDE_INLINE Mask words_zero(const uint16_t *a) {
    return ~words_above(a, 0);
}

WIDE_INLINE void words_minus(uint16_t *words, uint16_t step) {
    for (int i = 0; i < LANES / 8; i++)
        wasm_v128_store(words + i * 8,
                        wasm_u16x8_sub_sat(words_part(words, i), wasm_u16x8_splat(step)));
}

/* pmin(x, y) is y < x ? y : x. */
WIDE_INLINE Floats floats_min(Floats a, Floats b) {
    return (Floats)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
}

WIDE_INLINE Floats floats_max(Floats a, Floats b) {
    return (Floats)wasm_f32x4_pmax((v128_t)b, (v128_t)a);
}

WIDE_INLINE Floats floats_choose(Mask mask, int first, Floats chosen, Floats other) {
    return floats_select(ints_from_bits((unsigned)(mask >> first)), chosen, other);
}

WIDE_INLINE bool lookups_are_quick(TableWays ways) {
    (void)ways;
    return false;
}

WIDE_INLINE unsigned masks_any(Masks masks) {
    return wasm_i64x2_bitmask(wasm_i64x2_eq((v128_t)masks, wasm_i64x2_const(0, 0))) ^ 3U;
}

WIDE_INLINE unsigned floats_signs(Ints test) {
    return wasm_i32x4_bitmask((v128_t)test);
}

#endif
