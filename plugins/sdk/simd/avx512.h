/* The primitives of simd.h for AVX-512 (F, BW, DQ and VL). */
#ifndef SILT_SDK_SIMD_AVX512_H
#define SILT_SDK_SIMD_AVX512_H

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

/* VBMI, which only some processors with AVX-512 have; so the compiler is not told of it. */
WIDE_INLINE Bytes permute_128(const uint8_t *entries, Bytes index) {
    Bytes found = bytes_load(entries);
#if defined(__AVX512VBMI__)
    return _mm512_permutex2var_epi8(found, index, bytes_load(entries + LANES));
#else
    __asm__ volatile("vpermt2b %2, %1, %0"
                     : "+v"(found)
                     : "v"(index), "v"(bytes_load(entries + LANES)));
    return found;
#endif
}

WIDE_INLINE Bytes permute_256(const uint8_t *entries, Bytes index) {
    return bytes_select(_mm512_movepi8_mask(index), permute_128(entries + 2 * LANES, index),
                        permute_128(entries, index));
}

/* The two bytes of 64 materials' ids. */
typedef struct IdBytes {
    Bytes low, high;
} IdBytes;

WIDE_INLINE IdBytes id_bytes_load(const SiltMaterial *from) {
    const long long step = 0x1010101010101010, first = 0x0E0C0A0806040200;
    Bytes even =
        _mm512_setr_epi64(first, first + step, first + 2 * step, first + 3 * step, first + 4 * step,
                          first + 5 * step, first + 6 * step, first + 7 * step);
    return (IdBytes){permute_128((const uint8_t *)from, even),
                     permute_128((const uint8_t *)from, bytes_or(even, bytes_splat(1)))};
}

/* What is on none of the pages is an edge. */
WIDE_INLINE Bytes permute_pages(const uint8_t *entries, int pages, IdBytes ids) {
    Bytes found = permute_128(entries + SILT_MAX_MATERIALS, ids.low);
    for (ptrdiff_t page = 0; page < pages; page++)
        found = bytes_select(bytes_equal(ids.high, bytes_splat((uint8_t)page)),
                             permute_256(entries + page * TABLE_PAGE, ids.low), found);
    return found;
}

WIDE_INLINE Bytes bytes_lookup(const ByteTable *table, Cells cells) {
    Bytes kind = bytes_load(cells.kind);
    if (__builtin_expect(table->ways.permutes == 1, 1)) return permute_128(table->by_kind, kind);
    if (table->ways.permutes) return permute_256(table->by_kind, kind);
    if (table->ways.pages)
        return permute_pages(table->by_material, table->ways.pages, id_bytes_load(cells.material));
    if (!table->ways.groups) {
        uint8_t out[LANES];
        bytes_lookup_each(table, cells, out);
        return bytes_load(out);
    }
    Bytes within = bytes_and(kind, bytes_splat(TABLE_GROUP - 1)),
          found = group_lookup(table->by_kind, within);
    for (int first = TABLE_GROUP; first < table->ways.groups * TABLE_GROUP; first += TABLE_GROUP)
        found = bytes_select(bytes_greater(kind, bytes_splat((uint8_t)(first - 1))),
                             group_lookup(table->by_kind + first, within), found);
    return found;
}

/* Looks up each byte of the floats and weaves them together. The indices are first dealt out so
 * that weaving within 128-bit lanes leaves the floats in order. */
WIDE_INLINE void floats_weave(const FloatTable *table, Cells cells, float *out) {
    Bytes order = _mm512_setr_epi32(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15), plane[4];
    if (table->ways.pages) {
        IdBytes ids = id_bytes_load(cells.material);
        ids = (IdBytes){_mm512_permutexvar_epi32(order, ids.low),
                        _mm512_permutexvar_epi32(order, ids.high)};
        for (int i = 0; i < 4; i++)
            plane[i] = permute_pages(table->bytes[i], table->ways.pages, ids);
    } else {
        Bytes index = _mm512_permutexvar_epi32(order, bytes_load(cells.kind));
        for (int i = 0; i < 4; i++) plane[i] = permute_256(table->bytes[i], index);
    }
    Bytes low[2] = {_mm512_unpacklo_epi8(plane[0], plane[1]),
                    _mm512_unpacklo_epi8(plane[2], plane[3])};
    Bytes high[2] = {_mm512_unpackhi_epi8(plane[0], plane[1]),
                     _mm512_unpackhi_epi8(plane[2], plane[3])};
    floats_store(out, (Floats)_mm512_unpacklo_epi16(low[0], low[1]));
    floats_store(out + 16, (Floats)_mm512_unpackhi_epi16(low[0], low[1]));
    floats_store(out + 32, (Floats)_mm512_unpacklo_epi16(high[0], high[1]));
    floats_store(out + 48, (Floats)_mm512_unpackhi_epi16(high[0], high[1]));
}

WIDE_INLINE void floats_lookup(const FloatTable *table, Cells cells, float *out) {
    if (table->ways.groups == 1 || table->ways.groups == 2) {
        Floats low = floats_load(table->by_kind), high = floats_load(table->by_kind + FLOAT_LANES);
        for (int i = 0; i < LANES; i += FLOAT_LANES) {
            __m512i index = _mm512_cvtepu8_epi32(_mm_loadu_si128((const void *)(cells.kind + i)));
            floats_store(out + i, _mm512_permutex2var_ps(low, index, high));
        }
    } else if (table->ways.permutes || table->ways.pages) {
        floats_weave(table, cells, out);
    } else {
        floats_lookup_each(table, cells, out);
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

WIDE_INLINE void words_minus(uint16_t *words, uint16_t step) {
    for (int i = 0; i < LANES; i += 32)
        _mm512_storeu_si512(words + i, _mm512_subs_epu16(_mm512_loadu_si512(words + i),
                                                         _mm512_set1_epi16((short)step)));
}

WIDE_INLINE Floats floats_min(Floats a, Floats b) {
    return _mm512_min_ps(a, b);
}

WIDE_INLINE Floats floats_max(Floats a, Floats b) {
    return _mm512_max_ps(a, b);
}

WIDE_INLINE Floats floats_choose(Mask mask, int first, Floats chosen, Floats other) {
    return _mm512_mask_blend_ps((__mmask16)(mask >> first), other, chosen);
}

WIDE_INLINE bool lookups_are_quick(TableWays ways) {
    return ways.permutes || ways.pages || ways.groups == 1 || ways.groups == 2;
}

WIDE_INLINE unsigned masks_any(Masks masks) {
    return _mm512_test_epi64_mask((__m512i)masks, (__m512i)masks);
}

WIDE_INLINE unsigned floats_signs(Ints test) {
    return _mm512_movepi32_mask((__m512i)test);
}

#endif
