/* What the vector kernels of solvers share. */
#ifndef SILT_SDK_SOLVERS_GRID_SIMD_H
#define SILT_SDK_SOLVERS_GRID_SIMD_H

#include "silt/sdk/simd/simd.h"
#include "silt/sdk/solvers/grid.h"

/* 0, 1, 2 and so on. */
WIDE_INLINE Floats floats_counting(void) {
    static const float counting[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return floats_load(counting);
}

/* The first `count` lanes, for any count. */
WIDE_INLINE Ints lanes_below(int count) {
    return floats_counting() < (float)count;
}

/* Stores the first `count` lanes. It also rewrites the rest, so they must be this thread's own. */
WIDE_INLINE void floats_store_first(float *to, Floats floats, int count) {
    if (count < FLOAT_LANES) floats = floats_select(lanes_below(count), floats, floats_load(to));
    floats_store(to, floats);
}

WIDE_INLINE Floats floats_clamp(Floats floats, Floats low, Floats high) {
    return floats_min(floats_max(floats, low), high);
}

WIDE_INLINE Floats floats_within(Floats floats, float limit) {
    return floats_clamp(floats, floats_splat(-limit), floats_splat(limit));
}

/* The mean of two values that lie `apart` in a plane. */
WIDE_INLINE Floats floats_between(const float *first, ptrdiff_t apart) {
    return (floats_load(first) + floats_load(first + apart)) * 0.5F;
}

WIDE_INLINE Floats floats_sqrt(Floats floats) {
    float each[FLOAT_LANES];
    floats_store(each, floats);
    for (int i = 0; i < FLOAT_LANES; i++) each[i] = __builtin_sqrtf(each[i]);
    return floats_load(each);
}

WIDE_INLINE Floats floats_gather(const float *from, Ints places) {
#if defined(WIDE_AVX512)
/* Without optimisation this is a macro of gcc's, which makes the conversion itself. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-conversion"
    return _mm512_i32gather_ps((__m512i)places, from, sizeof *from);
#pragma GCC diagnostic pop
#elif defined(WIDE_AVX2)
    return _mm256_i32gather_ps(from, (__m256i)places, sizeof *from);
#else
    return (Floats){from[places[0]], from[places[1]], from[places[2]], from[places[3]]};
#endif
}

WIDE_INLINE float floats_largest(Floats floats) {
    float largest = floats[0];
    for (int i = 1; i < FLOAT_LANES; i++) largest = floats[i] > largest ? floats[i] : largest;
    return largest;
}

#endif
