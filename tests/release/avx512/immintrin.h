/* Stands in for the compiler's header, so that the AVX-512 kernels run, slowly, on any x86-64. */
#ifndef TESTS_AVX512_IMMINTRIN_H
#define TESTS_AVX512_IMMINTRIN_H

#define SIMDE_NO_NATIVE
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-macro-parentheses) */
typedef simde__mmask16 __mmask16;
typedef simde__mmask8 __mmask8;
typedef uint16_t EmulatedWords __attribute__((vector_size(64)));

/* What SIMDe 0.7.4 lacks. */
#define _mm512_cmpeq_epi16_mask(a, b)                                                              \
    _mm512_movepi16_mask((__m512i)((EmulatedWords)(a) == (EmulatedWords)(b)))
#define _mm512_cmpgt_epu16_mask(a, b)                                                              \
    _mm512_movepi16_mask((__m512i)((EmulatedWords)(a) > (EmulatedWords)(b)))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline __m512i _mm512_cvtepu16_epi32(__m256i words) {
    uint16_t from[16];
    int32_t to[16];
    memcpy(from, &words, sizeof from);
    for (int i = 0; i < 16; i++) to[i] = from[i];
    return _mm512_loadu_si512(to);
}

static inline __m512i _mm512_cvtepu8_epi32(__m128i bytes) {
    uint8_t from[16];
    int32_t to[16];
    memcpy(from, &bytes, sizeof from);
    for (int i = 0; i < 16; i++) to[i] = from[i];
    return _mm512_loadu_si512(to);
}

static inline __m512 _mm512_i32gather_ps(__m512i places, const void *base, int scale) {
    int32_t from[16];
    float to[16];
    memcpy(from, &places, sizeof from);
    for (int i = 0; i < 16; i++)
        memcpy(&to[i], (const char *)base + (ptrdiff_t)from[i] * scale, sizeof *to);
    return _mm512_loadu_ps(to);
}

#define __AVX512VBMI__ 1

#endif
