/* The masked swap of 64 cells, in every carried field at once. */
#include "world/matter.h"

static inline void swap_each(const Movers *movers, uint64_t fields, ptrdiff_t at, ptrdiff_t offset,
                             uint64_t mask) {
    for (; mask; mask &= mask - 1) {
        ptrdiff_t first = at + __builtin_ctzll(mask);
        swap_pair(movers, fields, first, first + offset);
    }
}

#if defined(WIDE_AVX2) || defined(WIDE_AVX512)
#include <immintrin.h>

#define KERNEL static inline __attribute__((always_inline))

#if defined(WIDE_AVX512)
typedef __m512i Vector;
typedef uint64_t Flags;

/* The part of a mask that covers one vector of values of this size. */
KERNEL Flags flags_for(uint64_t mask, int size, int index) {
    return mask >> (index * 64 / size);
}

KERNEL Vector choose(Flags flags, int size, Vector chosen, Vector other) {
    if (size == 1) return _mm512_mask_blend_epi8(flags, other, chosen);
    if (size == 2) return _mm512_mask_blend_epi16((uint32_t)flags, other, chosen);
    return _mm512_mask_blend_epi32((uint16_t)flags, other, chosen);
}
#else
typedef __m256i Vector;
typedef __m256i Flags;

KERNEL Flags flags_for(uint64_t mask, int size, int index) {
    const long long each = 0x0101010101010101, first = index * 4 / size * each;
    Vector source, bits;
    if (size == 1) {
        source = _mm256_setr_epi64x(first, first + each, first + 2 * each, first + 3 * each);
        bits = _mm256_set1_epi64x((long long)0x8040201008040201U);
    } else if (size == 2) {
        source = _mm256_setr_epi64x(first, first, first + each, first + each);
        bits = _mm256_broadcastsi128_si256(
            _mm_set_epi64x((long long)0x8080404020201010U, 0x0808040402020101));
    } else {
        source = _mm256_set1_epi64x(first);
        bits = _mm256_setr_epi64x(0x0202020201010101, 0x0808080804040404, 0x2020202010101010,
                                  (long long)0x8080808040404040U);
    }
    Vector spread = _mm256_shuffle_epi8(_mm256_set1_epi64x((long long)mask), source);
    return _mm256_cmpeq_epi8(_mm256_and_si256(spread, bits), bits);
}

KERNEL Vector choose(Flags flags, int size, Vector chosen, Vector other) {
    (void)size;
    return _mm256_blendv_epi8(other, chosen, flags);
}
#endif

enum { VECTOR_BYTES = sizeof(Vector), MOST_VECTORS = 64 * 4 / VECTOR_BYTES, FEW_CELLS = 1 };

KERNEL Vector load(const char *from, int index) {
    Vector vector;
    memcpy(&vector, from + (ptrdiff_t)index * VECTOR_BYTES, sizeof vector);
    return vector;
}

KERNEL void store(char *to, int index, Vector vector) {
    memcpy(to + (ptrdiff_t)index * VECTOR_BYTES, &vector, sizeof vector);
}

KERNEL void fetch_ahead(const Movers *movers, const char *run, int size) {
#pragma GCC unroll 4
    for (ptrdiff_t line = 0; line < size; line++)
        __builtin_prefetch(run + movers->ahead * size + line * 64, 1);
}

/* The two runs of cells do not overlap. */
KERNEL void swap_apart(const Movers *movers, uint64_t fields, int size, ptrdiff_t at,
                       ptrdiff_t offset, uint64_t mask) {
    if (!fields) return;
    int count = 64 * size / VECTOR_BYTES;
    Flags flags[MOST_VECTORS];
#pragma GCC unroll 8
    for (int i = 0; i < count; i++) flags[i] = flags_for(mask, size, i);
    for (; fields; fields &= fields - 1) {
        char *first = movers->data[__builtin_ctzll(fields)] + at * size,
             *second = first + offset * size;
        fetch_ahead(movers, first, size);
#pragma GCC unroll 8
        for (int i = 0; i < count; i++) {
            Vector one = load(first, i), other = load(second, i);
            store(first, i, choose(flags[i], size, other, one));
            store(second, i, choose(flags[i], size, one, other));
        }
    }
}

/* Both cells of every pair are in the same run: those in `near` take the value `offset` on, and
 * those in `far` the value `offset` back. */
KERNEL void swap_within(const Movers *movers, uint64_t fields, int size, ptrdiff_t at,
                        ptrdiff_t offset, uint64_t near, uint64_t far) {
    int count = 64 * size / VECTOR_BYTES;
    for (; fields; fields &= fields - 1) {
        char *run = movers->data[__builtin_ctzll(fields)] + at * size;
        Vector after[MOST_VECTORS];
        fetch_ahead(movers, run, size);
#pragma GCC unroll 8
        for (int i = 0; i < count; i++)
            after[i] = choose(
                flags_for(near, size, i), size, load(run + offset * size, i),
                choose(flags_for(far, size, i), size, load(run - offset * size, i), load(run, i)));
#pragma GCC unroll 8
        for (int i = 0; i < count; i++) store(run, i, after[i]);
    }
}

void WIDE(swap_masked)(const Movers *movers, uint64_t fields, ptrdiff_t at, ptrdiff_t offset,
                       uint64_t mask) {
    if (__builtin_popcountll(mask) <= FEW_CELLS) {
        swap_each(movers, fields, at, offset, mask);
    } else if (offset <= -64 || offset >= 64) {
        swap_apart(movers, fields & movers->bytes, 1, at, offset, mask);
        swap_apart(movers, fields & movers->words, 2, at, offset, mask);
        swap_apart(movers, fields & movers->floats, 4, at, offset, mask);
    } else {
        uint64_t far = offset > 0 ? mask << offset : mask >> -offset;
        uint64_t near = offset > 0 ? far >> offset : far << -offset;
        swap_within(movers, fields & movers->bytes, 1, at, offset, near, far);
        swap_within(movers, fields & movers->words, 2, at, offset, near, far);
        swap_within(movers, fields & movers->floats, 4, at, offset, near, far);
        swap_each(movers, fields, at, offset, mask & ~near);
    }
}

#else

void WIDE(swap_masked)(const Movers *movers, uint64_t fields, ptrdiff_t at, ptrdiff_t offset,
                       uint64_t mask) {
    swap_each(movers, fields, at, offset, mask);
}

#endif
