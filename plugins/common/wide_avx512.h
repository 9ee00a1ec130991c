/* The primitives of wide.h for AVX-512 (F, BW, DQ and VL). */
#ifndef COMMON_WIDE_AVX512_H
#define COMMON_WIDE_AVX512_H

#include <immintrin.h>

typedef __m512i Bytes;

WIDE_INLINE Bytes bytes_load(const uint8_t *from) {
    return _mm512_loadu_si512(from);
}

WIDE_INLINE void bytes_store(uint8_t *to, Bytes bytes) {
    _mm512_storeu_si512(to, bytes);
}

WIDE_INLINE Bytes bytes_splat(uint8_t value) {
    return _mm512_set1_epi8((char)value);
}

WIDE_INLINE Bytes bytes_and(Bytes a, Bytes b) {
    return _mm512_and_si512(a, b);
}

WIDE_INLINE Bytes bytes_or(Bytes a, Bytes b) {
    return _mm512_or_si512(a, b);
}

WIDE_INLINE Bytes bytes_min(Bytes a, Bytes b) {
    return _mm512_min_epu8(a, b);
}

WIDE_INLINE Bytes bytes_add(Bytes a, Bytes b) {
    return _mm512_add_epi8(a, b);
}

WIDE_INLINE Bytes bytes_minus(Bytes a, Bytes b) {
    return _mm512_subs_epu8(a, b);
}

WIDE_INLINE Mask bytes_equal(Bytes a, Bytes b) {
    return _mm512_cmpeq_epi8_mask(a, b);
}

WIDE_INLINE Mask bytes_greater(Bytes a, Bytes b) {
    return _mm512_cmpgt_epu8_mask(a, b);
}

WIDE_INLINE Mask bytes_overlap(Bytes a, Bytes b) {
    return _mm512_test_epi8_mask(a, b);
}

WIDE_INLINE Mask bytes_bit(Bytes a, int bit) {
    return bytes_overlap(a, bytes_splat((uint8_t)(1 << bit)));
}

WIDE_INLINE Bytes bytes_select(Mask mask, Bytes chosen, Bytes other) {
    return _mm512_mask_blend_epi8(mask, other, chosen);
}

WIDE_INLINE Bytes group_lookup(const uint8_t *entries, Bytes index) {
    Bytes table = _mm512_broadcast_i32x4(_mm_loadu_si128((const void *)entries));
    return _mm512_shuffle_epi8(table, index);
}

WIDE_INLINE Bytes bytes_lookup(const ByteTable *table, Cells cells) {
    if (!table->groups) {
        uint8_t out[LANES];
        bytes_lookup_each(table, cells, out);
        return bytes_load(out);
    }
    Bytes kind = bytes_load(cells.kind), within = bytes_and(kind, bytes_splat(TABLE_GROUP - 1));
    Bytes found = group_lookup(table->by_kind, within);
    for (int first = TABLE_GROUP; first < table->groups * TABLE_GROUP; first += TABLE_GROUP)
        found = bytes_select(bytes_greater(kind, bytes_splat((uint8_t)(first - 1))),
                             group_lookup(table->by_kind + first, within), found);
    return found;
}

WIDE_INLINE void floats_lookup(const FloatTable *table, Cells cells, float *out) {
    if (!table->groups) {
        floats_lookup_each(table, cells, out);
        return;
    }
    Floats low = floats_load(table->by_kind), high = floats_load(table->by_kind + FLOAT_LANES);
    for (int i = 0; i < LANES; i += FLOAT_LANES) {
        __m512i index = _mm512_cvtepu8_epi32(_mm_loadu_si128((const void *)(cells.kind + i)));
        floats_store(out + i, _mm512_permutex2var_ps(low, index, high));
    }
}

WIDE_INLINE Mask words_equal(const uint16_t *a, const uint16_t *b) {
    return _mm512_cmpeq_epi16_mask(_mm512_loadu_si512(a), _mm512_loadu_si512(b)) |
           (Mask)_mm512_cmpeq_epi16_mask(_mm512_loadu_si512(a + 32), _mm512_loadu_si512(b + 32))
               << 32;
}

WIDE_INLINE Mask words_zero(const uint16_t *a) {
    static const uint16_t zeros[LANES];
    return words_equal(a, zeros);
}

WIDE_INLINE Mask words_above(const uint16_t *a, uint16_t limit) {
    __m512i limits = _mm512_set1_epi16((short)limit);
    return _mm512_cmpgt_epu16_mask(_mm512_loadu_si512(a), limits) |
           (Mask)_mm512_cmpgt_epu16_mask(_mm512_loadu_si512(a + 32), limits) << 32;
}

WIDE_INLINE Floats floats_min(Floats a, Floats b) {
    return _mm512_min_ps(a, b);
}

WIDE_INLINE Floats floats_max(Floats a, Floats b) {
    return _mm512_max_ps(a, b);
}

WIDE_INLINE Floats floats_choose(unsigned bits, Floats chosen, Floats other) {
    return _mm512_mask_blend_ps((__mmask16)bits, other, chosen);
}

WIDE_INLINE unsigned floats_signs(Ints test) {
    return _mm512_movepi32_mask((__m512i)test);
}

#endif
