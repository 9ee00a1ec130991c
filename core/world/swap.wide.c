/* The masked swap along a row, in every carried field. */
#include "world/matter.h"

static void swap_each(const Movers *movers, const Swaps *given) {
    const Swaps swaps = *given;
    for (int i = 0; i < swaps.count; i++) {
        ptrdiff_t at = swaps.at + swaps.busy[i] * SILT_TILE_WIDTH;
        for (uint64_t mask = swaps.masks[swaps.busy[i]]; mask; mask &= mask - 1)
            swap_pair(movers, swaps.fields, at + __builtin_ctzll(mask), swaps.offset);
    }
}

#if defined(WIDE_AVX2) || defined(WIDE_AVX512)
#include <immintrin.h>
#endif

#define KERNEL static inline __attribute__((always_inline))

#if defined(WIDE_AVX512)
typedef __m512i Vector;
typedef uint64_t Flags;

/* The part of a mask that covers one vector of values of this size. */
KERNEL Flags flags_for(uint64_t mask, int size, int index) {
    return mask >> (index * 64 / size);
}

KERNEL uint64_t not_zero(const uint8_t *bytes) {
    Vector vector = _mm512_loadu_si512(bytes);
    return _mm512_test_epi8_mask(vector, vector);
}

KERNEL Vector choose(Flags flags, int size, Vector chosen, Vector other) {
    if (size == 1) return _mm512_mask_blend_epi8(flags, other, chosen);
    if (size == 2) return _mm512_mask_blend_epi16((uint32_t)flags, other, chosen);
    return _mm512_mask_blend_epi32((uint16_t)flags, other, chosen);
}
#elif defined(WIDE_AVX2)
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

KERNEL uint64_t not_zero(const uint8_t *bytes) {
    uint64_t zero = 0;
    for (int i = 0; i < 64; i += 32) {
        Vector half = _mm256_loadu_si256((const void *)(bytes + i));
        zero |= (uint64_t)(uint32_t)_mm256_movemask_epi8(
                    _mm256_cmpeq_epi8(half, _mm256_setzero_si256()))
                << i;
    }
    return ~zero;
}

KERNEL Vector choose(Flags flags, int size, Vector chosen, Vector other) {
    (void)size;
    return _mm256_blendv_epi8(other, chosen, flags);
}
#else
typedef uint8_t Vector __attribute__((vector_size(16)));
typedef uint64_t Halves __attribute__((vector_size(16)));
typedef Vector Flags;

KERNEL Flags flags_for(uint64_t mask, int size, int index) {
    const uint64_t each = 0x0101010101010101;
    mask >>= index * 16 / size;
    Halves spread = {(mask & 0xFF) * each, (mask >> (size == 1 ? 8 : 0) & 0xFF) * each};
    Halves bits = size == 1   ? (Halves){0x8040201008040201U, 0x8040201008040201U}
                  : size == 2 ? (Halves){0x0808040402020101, 0x8080404020201010U}
                              : (Halves){0x0202020201010101, 0x0808080804040404};
    return (Flags)((Vector)(spread & bits) == (Vector)bits);
}

/* Adding carries into each byte's top bit, and the product lines eight of those up. */
KERNEL uint64_t not_zero(const uint8_t *bytes) {
    const uint64_t low = 0x7F7F7F7F7F7F7F7F;
    uint64_t mask = 0, eight;
    for (int i = 0; i < 64; i += 8) {
        memcpy(&eight, bytes + i, sizeof eight);
        mask |= ((((eight & low) + low) | eight) & ~low) * 0x0002040810204081U >> 56 << i;
    }
    return mask;
}

KERNEL Vector choose(Flags flags, int size, Vector chosen, Vector other) {
    (void)size;
    return other ^ ((other ^ chosen) & flags);
}
#endif

/* With no more cells than this to a mask, it is quicker to take them one by one. */
enum { VECTOR_BYTES = sizeof(Vector), FEW_CELLS = 64 / VECTOR_BYTES };

KERNEL Vector load(const char *from, int index) {
    Vector vector;
    memcpy(&vector, from + (ptrdiff_t)index * VECTOR_BYTES, sizeof vector);
    return vector;
}

KERNEL void store(char *to, int index, Vector vector) {
    memcpy(to + (ptrdiff_t)index * VECTOR_BYTES, &vector, sizeof vector);
}

KERNEL void fetch_ahead(const char *run, ptrdiff_t ahead, int size) {
#pragma GCC unroll 4
    for (ptrdiff_t line = 0; line < size; line++)
        __builtin_prefetch(run + ahead * size + line * 64, 1);
}

/* The two cells of a pair are at least a mask apart. */
KERNEL void swap_apart(char *row, const Swaps *swaps, ptrdiff_t ahead, int size) {
    for (int chunk = 0; chunk < swaps->count; chunk++) {
        uint64_t mask = swaps->masks[swaps->busy[chunk]];
        char *first = row + swaps->busy[chunk] * 64 * size, *second = first + swaps->offset * size;
        fetch_ahead(first, ahead, size);
#pragma GCC unroll 16
        for (int i = 0; i < 64 * size / VECTOR_BYTES; i++) {
            Flags flags = flags_for(mask, size, i);
            Vector one = load(first, i), other = load(second, i);
            store(first, i, choose(flags, size, other, one));
            store(second, i, choose(flags, size, one, other));
        }
    }
}

/* They are neighbours. Each vector is stored only once the next has read its last cell. */
KERNEL void swap_beside(char *row, const Swaps *swaps, ptrdiff_t ahead, int size) {
    char *waiting = row + swaps->busy[0] * 64 * size;
    Vector after = load(waiting, 0);
    bool any = false;
    for (int chunk = 0; chunk < swaps->count; chunk++) {
        const uint64_t *mask = swaps->masks + swaps->busy[chunk];
        uint64_t left = mask[0], right = mask[0] << 1 | mask[-1] >> 63;
        char *run = row + swaps->busy[chunk] * 64 * size;
        fetch_ahead(run, ahead, size);
#pragma GCC unroll 16
        for (int i = 0; i < 64 * size / VECTOR_BYTES; i++) {
            Vector next =
                choose(flags_for(left, size, i), size, load(run + size, i),
                       choose(flags_for(right, size, i), size, load(run - size, i), load(run, i)));
            if (any) store(waiting, 0, after);
            any = true;
            after = next;
            waiting = run + (ptrdiff_t)i * VECTOR_BYTES;
        }
    }
    store(waiting, 0, after);
}

KERNEL void swap_fields(const Movers *movers, const Swaps *swaps, uint64_t fields, int size) {
    for (fields &= swaps->fields; fields; fields &= fields - 1) {
        char *row = movers->data[__builtin_ctzll(fields)] + swaps->at * size;
        if (swaps->offset == 1) swap_beside(row, swaps, movers->ahead, size);
        else swap_apart(row, swaps, movers->ahead, size);
    }
}

/* The pairs in one mask that have sparse values, whose memory it asks for. */
KERNEL uint64_t find_extras(const Movers *movers, const Swaps *swaps, int chunk) {
    ptrdiff_t at = swaps->at + swaps->busy[chunk] * 64;
    uint64_t found = swaps->masks[swaps->busy[chunk]];
    if (found)
        found &= not_zero(movers->extras + at) | not_zero(movers->extras + at + swaps->offset);
    if (!found) return 0;
    at += __builtin_ctzll(found);
    for (uint64_t rest =
             movers->by_extras[movers->extras[at] | movers->extras[at + swaps->offset]] &
             swaps->fields;
         rest; rest &= rest - 1) {
        ptrdiff_t size = (ptrdiff_t)movers->fields[__builtin_ctzll(rest)]->size;
        const char *first = movers->data[__builtin_ctzll(rest)] + at * size;
        __builtin_prefetch(first, 1);
        __builtin_prefetch(first + swaps->offset * size, 1);
        __builtin_prefetch(first + movers->ahead * size, 1);
    }
    return found;
}

void WIDE(swap_masked)(const Movers *movers, const Swaps *given) {
    const Swaps swaps = *given;
    int cells = 0;
    for (int i = 0; i < swaps.count; i++) cells += __builtin_popcountll(swaps.masks[swaps.busy[i]]);
    if (cells <= FEW_CELLS * swaps.count ||
        (swaps.offset != 1 && swaps.offset > -64 && swaps.offset < 64)) {
        swap_each(movers, given);
        return;
    }
    uint64_t extras[MOST_CHUNKS + 1];
    int sparse_chunks = swaps.fields & movers->sparse ? swaps.count : 0;
    for (int i = 0; i < sparse_chunks; i++) extras[i] = find_extras(movers, &swaps, i);
    swap_fields(movers, &swaps, movers->bytes, 1);
    swap_fields(movers, &swaps, movers->words, 2);
    swap_fields(movers, &swaps, movers->floats, 4);
    for (int i = 0; i < sparse_chunks; i++)
        for (uint64_t rest = extras[i]; rest; rest &= rest - 1)
            swap_sparse(movers, swaps.fields, swaps.at + swaps.busy[i] * 64 + __builtin_ctzll(rest),
                        swaps.offset);
}
