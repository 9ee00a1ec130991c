/* The masked swap along a row, in every carried field. */
#include "world/matter.h"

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

/* Where either of two runs of 64 bytes is not 0. */
KERNEL uint64_t either_set(const uint8_t *one, const uint8_t *other) {
    Vector vector = _mm512_loadu_si512(one) | _mm512_loadu_si512(other);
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
    if (size == 4) {
        /* Only the top bit of each value counts. */
        int top = 31 - index % 4 * 8;
        return _mm256_sllv_epi32(
            _mm256_set1_epi32((int)(uint32_t)(mask >> index / 4 * 32)),
            _mm256_setr_epi32(top, top - 1, top - 2, top - 3, top - 4, top - 5, top - 6, top - 7));
    }
    Vector source, bits;
    if (size == 1) {
        source = _mm256_setr_epi64x(first, first + each, first + 2 * each, first + 3 * each);
        bits = _mm256_set1_epi64x((long long)0x8040201008040201U);
    } else {
        source = _mm256_setr_epi64x(first, first, first + each, first + each);
        bits = _mm256_broadcastsi128_si256(
            _mm_set_epi64x((long long)0x8080404020201010U, 0x0808040402020101));
    }
    Vector spread = _mm256_shuffle_epi8(_mm256_set1_epi64x((long long)mask), source);
    return _mm256_cmpeq_epi8(_mm256_and_si256(spread, bits), bits);
}

KERNEL uint64_t either_set(const uint8_t *one, const uint8_t *other) {
    uint64_t zero = 0;
    for (int i = 0; i < 64; i += 32) {
        Vector half = _mm256_loadu_si256((const void *)(one + i)) |
                      _mm256_loadu_si256((const void *)(other + i));
        zero |= (uint64_t)(uint32_t)_mm256_movemask_epi8(
                    _mm256_cmpeq_epi8(half, _mm256_setzero_si256()))
                << i;
    }
    return ~zero;
}

KERNEL Vector choose(Flags flags, int size, Vector chosen, Vector other) {
    if (size == 4) return (Vector)_mm256_blendv_ps((__m256)other, (__m256)chosen, (__m256)flags);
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
KERNEL uint64_t either_set(const uint8_t *one, const uint8_t *other) {
    const uint64_t low = 0x7F7F7F7F7F7F7F7F;
    uint64_t mask = 0, eight, more;
    for (int i = 0; i < 64; i += 8) {
        memcpy(&eight, one + i, sizeof eight);
        memcpy(&more, other + i, sizeof more);
        eight |= more;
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
enum { VECTOR_BYTES = sizeof(Vector), FEW_CELLS = 96 / VECTOR_BYTES };

KERNEL Vector load(const char *from, int index) {
    Vector vector;
    memcpy(&vector, from + (ptrdiff_t)index * VECTOR_BYTES, sizeof vector);
    return vector;
}

KERNEL void store(char *to, int index, Vector vector) {
    memcpy(to + (ptrdiff_t)index * VECTOR_BYTES, &vector, sizeof vector);
}

/* How a row is swapped. Each way is compiled apart. */
typedef struct Way {
    bool beside;
    /* It carries floats. Such rows would overflow the first cache, and the second can wait for
     * more lines at once. A lighter row is asked for as the owner, since another core may hold it.
     */
    bool heavy;
} Way;

KERNEL void fetch_ahead(const char *run, ptrdiff_t ahead, int size, Way way) {
#pragma GCC unroll 4
    for (ptrdiff_t line = 0; line < size; line++)
        if (way.heavy) __builtin_prefetch(run + ahead * size + line * 64, 0, 2);
        else __builtin_prefetch(run + ahead * size + line * 64, 1);
}

/* The two cells of each pair are at least a mask apart. */
KERNEL void swap_apart(char *first, ptrdiff_t offset, uint64_t mask, int size) {
    char *second = first + offset * size;
#pragma GCC unroll 16
    for (int i = 0; i < 64 * size / VECTOR_BYTES; i++) {
        Flags flags = flags_for(mask, size, i);
        Vector one = load(first, i), other = load(second, i);
        store(first, i, choose(flags, size, other, one));
        store(second, i, choose(flags, size, one, other));
    }
}

/* They are neighbours within the mask. Each vector is stored once the next has read its last. */
KERNEL void swap_beside(char *run, uint64_t mask, int size) {
    Vector waiting = {0};
#pragma GCC unroll 16
    for (int i = 0; i < 64 * size / VECTOR_BYTES; i++) {
        Vector next =
            choose(flags_for(mask, size, i), size, load(run + size, i),
                   choose(flags_for(mask << 1, size, i), size, load(run - size, i), load(run, i)));
        if (i) store(run, i - 1, waiting);
        waiting = next;
    }
    store(run, 64 * size / VECTOR_BYTES - 1, waiting);
}

KERNEL void swap_run(char *plane, const Swaps *swaps, ptrdiff_t chunk, uint64_t mask,
                     ptrdiff_t ahead, int size, Way way) {
    char *run = plane + (swaps->at + chunk * 64) * size;
    fetch_ahead(run, ahead, size, way);
    if (way.beside) swap_beside(run, mask & UINT64_MAX >> 1, size);
    else swap_apart(run, swaps->offset, mask, size);
}

/* The flags made from a mask serve every plane of bytes or words. Those for floats would not fit in
 * the registers, and are cheap. */
KERNEL void swap_runs_by(const Movers *movers, const Swaps *swaps, uint64_t chunks, Way way) {
    const uint64_t bytes = swaps->fields & movers->bytes, words = swaps->fields & movers->words;
    const ptrdiff_t ahead = movers->ahead;
    for (uint64_t rest = chunks; rest; rest &= rest - 1) {
        ptrdiff_t chunk = __builtin_ctzll(rest);
        uint64_t mask = swaps->masks[chunk];
        for (uint64_t each = bytes; each; each &= each - 1)
            swap_run(movers->data[__builtin_ctzll(each)], swaps, chunk, mask, ahead, 1, way);
        for (uint64_t each = words; each; each &= each - 1)
            swap_run(movers->data[__builtin_ctzll(each)], swaps, chunk, mask, ahead, 2, way);
    }
    for (uint64_t each = swaps->fields & movers->floats; each; each &= each - 1) {
        char *plane = movers->data[__builtin_ctzll(each)];
        for (uint64_t rest = chunks; rest; rest &= rest - 1)
            swap_run(plane, swaps, __builtin_ctzll(rest), swaps->masks[__builtin_ctzll(rest)],
                     ahead, 4, way);
    }
}

KERNEL void swap_runs(const Movers *movers, const Swaps *swaps, uint64_t chunks, bool beside) {
    if (swaps->fields & movers->floats) swap_runs_by(movers, swaps, chunks, (Way){beside, true});
    else swap_runs_by(movers, swaps, chunks, (Way){beside, false});
}

/* Cells to visit one by one. A single loop takes them all, since the end of each costs a wrong
 * guess. */
typedef struct Singles {
    uint64_t busy, masks[MOST_CHUNKS];
} Singles;

KERNEL void singles_put(Singles *singles, int chunk, uint64_t mask) {
    singles->masks[chunk] = mask;
    singles->busy |= (uint64_t)(mask != 0) << chunk;
}

KERNEL void swap_singly(const Movers *movers, const Swaps *swaps, Singles *singles, bool sparse) {
    const uint64_t bytes = swaps->fields & movers->bytes, words = swaps->fields & movers->words,
                   floats = swaps->fields & movers->floats;
    for (uint64_t busy = singles->busy; busy;) {
        ptrdiff_t chunk = __builtin_ctzll(busy);
        uint64_t mask = singles->masks[chunk];
        ptrdiff_t at = swaps->at + chunk * 64 + __builtin_ctzll(mask);
        singles->masks[chunk] = mask &= mask - 1;
        busy &= busy - (mask == 0);
        if (sparse) {
            swap_sparse(movers, swaps->fields, at, swaps->offset);
            continue;
        }
        swap_values(movers, bytes, at, swaps->offset, 1);
        swap_values(movers, words, at, swaps->offset, 2);
        swap_values(movers, floats, at, swaps->offset, 4);
    }
}

KERNEL void find_extras(const Movers *movers, const Swaps *swaps, Singles *found) {
    for (uint64_t rest = swaps->busy; rest; rest &= rest - 1) {
        int chunk = __builtin_ctzll(rest);
        const uint8_t *extras = movers->extras + swaps->at + (ptrdiff_t)chunk * 64;
        singles_put(found, chunk, swaps->masks[chunk] & either_set(extras, extras + swaps->offset));
    }
}

void WIDE(swap_masked)(const Movers *movers, const Swaps *given) {
    const Swaps swaps = *given;
    const uint64_t even = 0x5555555555555555;
    Singles singles, extras;
    singles.busy = extras.busy = 0;
    if (swaps.fields & movers->sparse) find_extras(movers, &swaps, &extras);
    int cells = 0;
    for (uint64_t rest = swaps.busy; rest; rest &= rest - 1) {
        singles.masks[__builtin_ctzll(rest)] = swaps.masks[__builtin_ctzll(rest)];
        cells += __builtin_popcountll(swaps.masks[__builtin_ctzll(rest)]);
    }
    if (cells <= FEW_CELLS * __builtin_popcountll(swaps.busy) ||
        (swaps.offset != 1 && swaps.offset > -64 && swaps.offset < 64)) {
        singles.busy = swaps.busy;
    } else if (swaps.offset != 1) {
        swap_runs(movers, &swaps, swaps.busy, false);
    } else {
        /* A load that overlaps a recent store has to wait for it, so every other run goes first. */
        for (int odd = 0; odd < 2; odd++) swap_runs(movers, &swaps, swaps.busy & even << odd, true);
        for (uint64_t rest = swaps.busy; rest; rest &= rest - 1)
            singles_put(&singles, __builtin_ctzll(rest),
                        swaps.masks[__builtin_ctzll(rest)] & ~(UINT64_MAX >> 1));
    }
    swap_singly(movers, &swaps, &singles, false);
    swap_singly(movers, &swaps, &extras, true);
}
