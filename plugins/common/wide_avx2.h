/* The primitives of wide.h for AVX2. */
#ifndef COMMON_WIDE_AVX2_H
#define COMMON_WIDE_AVX2_H

#include <immintrin.h>

typedef struct Bytes {
    __m256i low, high;
} Bytes;

#define BOTH_HALVES(operation, a, b)                                                               \
    ((Bytes){operation((a).low, (b).low), operation((a).high, (b).high)})

WIDE_INLINE __m256i half_load(const void *from) {
    return _mm256_loadu_si256(from);
}

WIDE_INLINE Mask top_bits(Bytes a) {
    return (uint32_t)_mm256_movemask_epi8(a.low) | (Mask)_mm256_movemask_epi8(a.high) << 32;
}

WIDE_INLINE Bytes bytes_load(const uint8_t *from) {
    return (Bytes){half_load(from), half_load(from + 32)};
}

WIDE_INLINE void bytes_store(uint8_t *to, Bytes bytes) {
    _mm256_storeu_si256((void *)to, bytes.low);
    _mm256_storeu_si256((void *)(to + 32), bytes.high);
}

WIDE_INLINE Bytes bytes_splat(uint8_t value) {
    __m256i half = _mm256_set1_epi8((char)value);
    return (Bytes){half, half};
}

WIDE_INLINE Bytes bytes_and(Bytes a, Bytes b) {
    return BOTH_HALVES(_mm256_and_si256, a, b);
}

WIDE_INLINE Bytes bytes_or(Bytes a, Bytes b) {
    return BOTH_HALVES(_mm256_or_si256, a, b);
}

WIDE_INLINE Bytes bytes_min(Bytes a, Bytes b) {
    return BOTH_HALVES(_mm256_min_epu8, a, b);
}

WIDE_INLINE Bytes bytes_add(Bytes a, Bytes b) {
    return BOTH_HALVES(_mm256_add_epi8, a, b);
}

WIDE_INLINE Bytes bytes_minus(Bytes a, Bytes b) {
    return BOTH_HALVES(_mm256_subs_epu8, a, b);
}

WIDE_INLINE Mask bytes_equal(Bytes a, Bytes b) {
    return top_bits(BOTH_HALVES(_mm256_cmpeq_epi8, a, b));
}

WIDE_INLINE Mask bytes_greater(Bytes a, Bytes b) {
    return ~bytes_equal(bytes_min(a, b), a);
}

WIDE_INLINE Mask bytes_overlap(Bytes a, Bytes b) {
    return ~bytes_equal(bytes_and(a, b), bytes_splat(0));
}

WIDE_INLINE Mask bytes_bit(Bytes a, int bit) {
    return top_bits((Bytes){_mm256_slli_epi16(a.low, 7 - bit), _mm256_slli_epi16(a.high, 7 - bit)});
}

/* 0xFF in each byte whose bit is set, for the four bytes of `mask` from `first` on. */
WIDE_INLINE __m256i half_flags(__m256i mask, long long first) {
    const long long each = 0x0101010101010101;
    __m256i bits = _mm256_set1_epi64x((long long)0x8040201008040201U);
    __m256i source = _mm256_setr_epi64x(first * each, (first + 1) * each, (first + 2) * each,
                                        (first + 3) * each);
    return _mm256_cmpeq_epi8(_mm256_and_si256(_mm256_shuffle_epi8(mask, source), bits), bits);
}

WIDE_INLINE Bytes bytes_select(Mask mask, Bytes chosen, Bytes other) {
    __m256i copies = _mm256_set1_epi64x((long long)mask);
    return (Bytes){_mm256_blendv_epi8(other.low, chosen.low, half_flags(copies, 0)),
                   _mm256_blendv_epi8(other.high, chosen.high, half_flags(copies, 4))};
}

/* A shuffle gives 0 where the index has its top bit set, which adding 0x70 does past 15. */
WIDE_INLINE __m256i half_lookup(const uint8_t *entries, int groups, __m256i index) {
    __m256i found = _mm256_setzero_si256();
    for (int group = 0; group < groups; group++, entries += TABLE_GROUP) {
        __m256i table = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)entries));
        __m256i within = groups == 1 ? index : _mm256_adds_epu8(index, _mm256_set1_epi8(0x70));
        found = _mm256_or_si256(found, _mm256_shuffle_epi8(table, within));
        index = _mm256_sub_epi8(index, _mm256_set1_epi8(TABLE_GROUP));
    }
    return found;
}

WIDE_INLINE Bytes both_lookup(const ByteTable *table, int groups, Bytes kind) {
    return (Bytes){half_lookup(table->by_kind, groups, kind.low),
                   half_lookup(table->by_kind, groups, kind.high)};
}

WIDE_INLINE Bytes bytes_lookup(const ByteTable *table, Cells cells) {
    Bytes kind = bytes_load(cells.kind);
    if (table->ways.groups == 1) return both_lookup(table, 1, kind);
    if (table->ways.groups == 2) return both_lookup(table, 2, kind);
    if (table->ways.groups) return both_lookup(table, table->ways.groups, kind);
    uint8_t out[LANES];
    bytes_lookup_each(table, cells, out);
    return bytes_load(out);
}

/* Looks up each byte of the floats and weaves them together, which beats a gather. The indices
 * are first dealt out so that weaving within 128-bit lanes leaves the floats in order. */
WIDE_INLINE void half_floats(const FloatTable *table, int groups, const uint8_t *kind, float *out) {
    __m256i index =
        _mm256_permutevar8x32_epi32(half_load(kind), _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7));
    __m256i plane[4];
    for (int i = 0; i < 4; i++) plane[i] = half_lookup(table->bytes[i], groups, index);
    Bytes first = {_mm256_unpacklo_epi8(plane[0], plane[1]),
                   _mm256_unpacklo_epi8(plane[2], plane[3])};
    Bytes second = {_mm256_unpackhi_epi8(plane[0], plane[1]),
                    _mm256_unpackhi_epi8(plane[2], plane[3])};
    floats_store(out, (Floats)_mm256_unpacklo_epi16(first.low, first.high));
    floats_store(out + 8, (Floats)_mm256_unpackhi_epi16(first.low, first.high));
    floats_store(out + 16, (Floats)_mm256_unpacklo_epi16(second.low, second.high));
    floats_store(out + 24, (Floats)_mm256_unpackhi_epi16(second.low, second.high));
}

WIDE_INLINE void floats_lookup(const FloatTable *table, Cells cells, float *out) {
    if (table->ways.groups == 1) {
        for (int i = 0; i < LANES; i += 32) half_floats(table, 1, cells.kind + i, out + i);
    } else if (table->ways.groups == 2) {
        for (int i = 0; i < LANES; i += 32) half_floats(table, 2, cells.kind + i, out + i);
    } else {
        for (int i = 0; i < LANES; i += FLOAT_LANES) {
            const SiltMaterial *ids = cells.material + i;
            const float *by = table->by_material;
            floats_store(out + i, (Floats){by[ids[0]], by[ids[1]], by[ids[2]], by[ids[3]],
                                           by[ids[4]], by[ids[5]], by[ids[6]], by[ids[7]]});
        }
    }
}

WIDE_INLINE __m256i half_words_equal(const uint16_t *a, __m256i first, __m256i second) {
    __m256i packed = _mm256_packs_epi16(_mm256_cmpeq_epi16(half_load(a), first),
                                        _mm256_cmpeq_epi16(half_load(a + 16), second));
    return _mm256_permute4x64_epi64(packed, 0xD8);
}

WIDE_INLINE Mask words_equal(const uint16_t *a, const uint16_t *b) {
    return top_bits((Bytes){half_words_equal(a, half_load(b), half_load(b + 16)),
                            half_words_equal(a + 32, half_load(b + 32), half_load(b + 48))});
}

WIDE_INLINE Mask words_zero(const uint16_t *a) {
    __m256i zero = _mm256_setzero_si256();
    return top_bits((Bytes){half_words_equal(a, zero, zero), half_words_equal(a + 32, zero, zero)});
}

WIDE_INLINE Mask words_above(const uint16_t *a, uint16_t limit) {
    uint16_t excess[LANES];
    for (int i = 0; i < LANES; i += 16)
        _mm256_storeu_si256((void *)(excess + i),
                            _mm256_subs_epu16(half_load(a + i), _mm256_set1_epi16((short)limit)));
    return ~words_zero(excess);
}

WIDE_INLINE Floats floats_min(Floats a, Floats b) {
    return _mm256_min_ps(a, b);
}

WIDE_INLINE Floats floats_max(Floats a, Floats b) {
    return _mm256_max_ps(a, b);
}

WIDE_INLINE unsigned masks_any(Masks masks) {
    return (unsigned)_mm256_movemask_pd((__m256d)(masks != 0));
}

WIDE_INLINE unsigned floats_signs(Ints test) {
    return (unsigned)_mm256_movemask_ps((Floats)test);
}

#endif
