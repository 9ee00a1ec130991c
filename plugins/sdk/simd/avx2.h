/* The primitives of simd.h for AVX2. */
#ifndef SILT_SDK_SIMD_AVX2_H
#define SILT_SDK_SIMD_AVX2_H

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

/* By the top bit of each flag. GCC would add a comparison to the intrinsic. */
WIDE_INLINE __m256i half_blend(__m256i flags, __m256i chosen, __m256i other) {
    __m256i blended;
    __asm__("vpblendvb %3, %2, %1, %0" : "=x"(blended) : "x"(other), "xm"(chosen), "x"(flags));
    return blended;
}

WIDE_INLINE Bytes bytes_select(Mask mask, Bytes chosen, Bytes other) {
    __m256i copies = _mm256_set1_epi64x((long long)mask);
    return (Bytes){_mm256_blendv_epi8(other.low, chosen.low, half_flags(copies, 0)),
                   _mm256_blendv_epi8(other.high, chosen.high, half_flags(copies, 4))};
}

/* ---- Lookups, by the `steps` of tables.h ---- */

enum { BLOCK_GROUPS = TABLE_PERMUTE / TABLE_GROUP, MOST_WOVEN_GROUPS = 6 };

WIDE_INLINE __m256i group_load(const uint8_t *steps, ptrdiff_t group) {
    return _mm256_broadcastsi128_si256(
        _mm_loadu_si128((const void *)(steps + group * TABLE_GROUP)));
}

WIDE_INLINE __m256i half_onward(__m256i index) {
    return _mm256_sub_epi8(index, _mm256_set1_epi8(TABLE_GROUP));
}

/* Adds the entries in up to BLOCK_GROUPS groups. An index of -1 adds nothing. */
WIDE_INLINE Bytes block_lookup(Bytes found, const uint8_t *steps, int groups, Bytes index) {
#pragma GCC unroll 8
    for (int group = 0; group < BLOCK_GROUPS; group++) {
        __m256i entries = group_load(steps, group);
        found = (Bytes){found.low ^ _mm256_shuffle_epi8(entries, index.low),
                        found.high ^ _mm256_shuffle_epi8(entries, index.high)};
        if (group + 1 >= groups) break;
        index = (Bytes){half_onward(index.low), half_onward(index.high)};
        /* Or GCC puts off every XOR to the end, and runs out of registers. */
        if (group)
            __asm__("" : "+x"(found.low), "+x"(found.high), "+x"(index.low), "+x"(index.high));
    }
    return found;
}

/* `within` and `block` are the low seven bits of each index, and the rest. */
WIDE_INLINE Bytes blocks_lookup(Bytes found, const uint8_t *steps, int groups, Bytes within,
                                Bytes block) {
    for (; groups > 0; groups -= BLOCK_GROUPS, steps += TABLE_PERMUTE) {
        Bytes here = BOTH_HALVES(_mm256_cmpeq_epi8, block, bytes_splat(0));
        Bytes index = {within.low | ~here.low, within.high | ~here.high};
        found = groups >= BLOCK_GROUPS ? block_lookup(found, steps, BLOCK_GROUPS, index)
                                       : block_lookup(found, steps, groups, index);
        block = bytes_add(block, bytes_splat(UINT8_MAX));
    }
    return found;
}

WIDE_INLINE Bytes lookup_by_kind(const ByteTable *table, const uint8_t *kinds) {
    Bytes kind = bytes_load(kinds), none = bytes_splat(0);
    if (table->ways.groups <= BLOCK_GROUPS)
        return block_lookup(none, table->steps, table->ways.groups, kind);
    Bytes late = BOTH_HALVES(_mm256_cmpgt_epi8, none, kind);
    return blocks_lookup(none, table->steps, table->ways.groups,
                         bytes_and(kind, bytes_splat(TABLE_PERMUTE - 1)),
                         bytes_and(late, bytes_splat(1)));
}

/* Packing leaves quarters out of order, which is put right at the end. */
WIDE_INLINE Bytes lookup_by_id(const ByteTable *table, const SiltMaterial *materials) {
    __m256i ids[4], seven = _mm256_set1_epi16(TABLE_PERMUTE - 1);
    for (ptrdiff_t i = 0; i < 4; i++) ids[i] = half_load(materials + 16 * i);
    Bytes within = {_mm256_packus_epi16(ids[0] & seven, ids[1] & seven),
                    _mm256_packus_epi16(ids[2] & seven, ids[3] & seven)};
    for (int i = 0; i < 4; i++) ids[i] = _mm256_srli_epi16(ids[i], 7);
    Bytes block = {_mm256_packus_epi16(ids[0], ids[1]), _mm256_packus_epi16(ids[2], ids[3])};
    Bytes edges = bytes_and(
        BOTH_HALVES(_mm256_cmpeq_epi8, block, bytes_splat(SILT_MAX_MATERIALS / TABLE_PERMUTE)),
        block_lookup(bytes_splat(0), table->by_material + SILT_MAX_MATERIALS, 1, within));
    Bytes found = blocks_lookup(edges, table->steps, table->ways.id_groups, within, block);
    return (Bytes){_mm256_permute4x64_epi64(found.low, 0xD8),
                   _mm256_permute4x64_epi64(found.high, 0xD8)};
}

static __attribute__((noinline, unused)) void long_lookups(const ByteTable *table, Cells cells,
                                                           ptrdiff_t count, uint8_t *restrict out) {
    if (table->ways.groups)
        for (ptrdiff_t at = 0; at < count * LANES; at += LANES)
            bytes_store(out + at, lookup_by_kind(table, cells.kind + at));
    else if (table->ways.id_groups)
        for (ptrdiff_t at = 0; at < count * LANES; at += LANES)
            bytes_store(out + at, lookup_by_id(table, cells.material + at));
    else
        for (ptrdiff_t at = 0; at < count * LANES; at += LANES)
            bytes_lookup_each(table, cells_plus(cells, at), out + at);
}

WIDE_INLINE Bytes bytes_lookup(const ByteTable *table, Cells cells) {
    if (table->ways.groups == 1)
        return block_lookup(bytes_splat(0), table->steps, 1, bytes_load(cells.kind));
    if (__builtin_expect(table->ways.groups == 2, 1))
        return block_lookup(bytes_splat(0), table->steps, 2, bytes_load(cells.kind));
    _Alignas(32) uint8_t out[LANES];
    long_lookups(table, cells, 1, out);
    return bytes_load(out);
}

WIDE_INLINE void short_lookups(const ByteTable *table, int groups, const uint8_t *kinds,
                               ptrdiff_t count, uint8_t *restrict out) {
    uint8_t steps[2 * TABLE_GROUP];
    memcpy(steps, table->steps, TABLE_GROUP);
    memcpy(steps + TABLE_GROUP, table->steps + TABLE_GROUP, TABLE_GROUP);
    for (ptrdiff_t at = 0; at < count * LANES; at += LANES)
        bytes_store(out + at, block_lookup(bytes_splat(0), steps, groups, bytes_load(kinds + at)));
}

WIDE_INLINE void bytes_lookup_row(const ByteTable *table, Cells cells, ptrdiff_t count,
                                  uint8_t *restrict out) {
    if (table->ways.groups == 1) short_lookups(table, 1, cells.kind, count, out);
    else if (table->ways.groups == 2) short_lookups(table, 2, cells.kind, count, out);
    else long_lookups(table, cells, count, out);
}

/* Looks up each byte of the floats and weaves them together, which beats a gather. The indices
 * are first dealt out so that weaving within 128-bit lanes leaves the floats in order. */
WIDE_INLINE void half_floats(const FloatTable *table, int groups, const uint8_t *kind, float *out) {
    __m256i index =
        _mm256_permutevar8x32_epi32(half_load(kind), _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7));
    __m256i plane[4];
    for (int i = 0; i < 4; i++)
        plane[i] = _mm256_shuffle_epi8(group_load(table->steps[i], 0), index);
    for (int group = 1; group < groups; group++) {
        index = half_onward(index);
        for (int i = 0; i < 4; i++)
            plane[i] ^= _mm256_shuffle_epi8(group_load(table->steps[i], group), index);
    }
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
    int groups = table->ways.groups;
    if (groups == 1) {
        for (int i = 0; i < LANES; i += 32) half_floats(table, 1, cells.kind + i, out + i);
    } else if (groups == 2) {
        for (int i = 0; i < LANES; i += 32) half_floats(table, 2, cells.kind + i, out + i);
    } else if (groups && groups <= MOST_WOVEN_GROUPS) {
        for (int i = 0; i < LANES; i += 32) half_floats(table, groups, cells.kind + i, out + i);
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

WIDE_INLINE void words_minus(uint16_t *words, uint16_t step) {
    for (int i = 0; i < LANES; i += 16)
        _mm256_storeu_si256((void *)(words + i), _mm256_subs_epu16(half_load(words + i),
                                                                   _mm256_set1_epi16((short)step)));
}

WIDE_INLINE Floats floats_choose(Mask mask, int first, Floats chosen, Floats other) {
    Ints bits = (Ints){0} + (int32_t)(uint32_t)(mask >> first / 32 * 32);
    Ints to_sign = 31 - first % 32 - (Ints){0, 1, 2, 3, 4, 5, 6, 7};
    return _mm256_blendv_ps(other, chosen,
                            (Floats)_mm256_sllv_epi32((__m256i)bits, (__m256i)to_sign));
}

WIDE_INLINE bool lookups_are_quick(TableWays ways) {
    return ways.groups && ways.groups <= MOST_WOVEN_GROUPS;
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
