/* Byte logic on as many cells as one register holds.
 *
 * Only AVX-512 compares straight into a mask and selects by one. Elsewhere each trip between bytes
 * and a Mask costs several instructions, so a kernel that both tests and selects does better to
 * keep its answers as Flags. Those take &, | and ~; a Slice takes the ordinary operators. */
#ifndef SILT_SDK_SIMD_SLICES_H
#define SILT_SDK_SIMD_SLICES_H

#include "silt/sdk/simd/simd.h"

enum { SLICE_LANES = sizeof(Floats), SLICES = LANES / SLICE_LANES };

typedef uint8_t Slice __attribute__((vector_size(SLICE_LANES)));
typedef int8_t SignedSlice __attribute__((vector_size(SLICE_LANES)));

WIDE_INLINE Slice slice_load(const uint8_t *from) {
    Slice slice;
    memcpy(&slice, from, sizeof slice);
    return slice;
}

WIDE_INLINE void slice_store(uint8_t *to, Slice slice) {
    memcpy(to, &slice, sizeof slice);
}

WIDE_INLINE Slice slice_splat(uint8_t value) {
    return (Slice){0} + value;
}

/* Each set defines:
 *   slice_equal, slice_bit, slice_above (as signed bytes)   give Flags
 *   slice_select(flags, chosen, other), slice_min
 *   flags_bits(flags)       a bit for each lane
 *   flags_from(bits)        the reverse */
#if defined(WIDE_AVX512)
typedef Mask Flags, SliceBits;

WIDE_INLINE Flags slice_equal(Slice a, Slice b) {
    return bytes_equal((Bytes)a, (Bytes)b);
}

WIDE_INLINE Flags slice_above(Slice a, Slice b) {
    return _mm512_cmpgt_epi8_mask((Bytes)a, (Bytes)b);
}

WIDE_INLINE Flags slice_bit(Slice a, int bit) {
    return bytes_bit((Bytes)a, bit);
}

WIDE_INLINE Slice slice_select(Flags flags, Slice chosen, Slice other) {
    return (Slice)bytes_select(flags, (Bytes)chosen, (Bytes)other);
}

WIDE_INLINE Slice slice_min(Slice a, Slice b) {
    return (Slice)bytes_min((Bytes)a, (Bytes)b);
}

WIDE_INLINE SliceBits flags_bits(Flags flags) {
    return flags;
}

WIDE_INLINE Flags flags_from(SliceBits bits) {
    return bits;
}
#else
typedef SignedSlice Flags;

WIDE_INLINE Flags slice_equal(Slice a, Slice b) {
    return (Flags)(a == b);
}

WIDE_INLINE Flags slice_above(Slice a, Slice b) {
    return (Flags)((SignedSlice)a > (SignedSlice)b);
}
#endif

#if defined(WIDE_AVX2)
typedef uint32_t SliceBits;

/* Only the top bit of each flag counts. */
WIDE_INLINE Flags slice_bit(Slice a, int bit) {
    return (Flags)(bit == 7 ? a : bit == 6 ? a + a : (Slice)_mm256_slli_epi16((__m256i)a, 7 - bit));
}

WIDE_INLINE Slice slice_select(Flags flags, Slice chosen, Slice other) {
    return (Slice)half_blend((__m256i)flags, (__m256i)chosen, (__m256i)other);
}

WIDE_INLINE Slice slice_min(Slice a, Slice b) {
    return (Slice)_mm256_min_epu8((__m256i)a, (__m256i)b);
}

WIDE_INLINE SliceBits flags_bits(Flags flags) {
    return (SliceBits)_mm256_movemask_epi8((__m256i)flags);
}

WIDE_INLINE Flags flags_from(SliceBits bits) {
    return (Flags)half_flags(_mm256_set1_epi32((int)bits), 0);
}
#elif !defined(WIDE_AVX512)
typedef uint16_t SliceBits;

WIDE_INLINE Flags slice_bit(Slice a, int bit) {
    return slice_equal(a & (uint8_t)(1 << bit), slice_splat((uint8_t)(1 << bit)));
}

WIDE_INLINE Slice slice_select(Flags flags, Slice chosen, Slice other) {
    return other ^ ((other ^ chosen) & (Slice)flags);
}

WIDE_INLINE Slice slice_min(Slice a, Slice b) {
#if defined(__wasm_simd128__)
    return (Slice)wasm_u8x16_min((v128_t)a, (v128_t)b);
#else
    return slice_select((Flags)(a < b), a, b);
#endif
}

WIDE_INLINE SliceBits flags_bits(Flags flags) {
#if defined(__SSE2__)
    typedef char Chars __attribute__((vector_size(SLICE_LANES)));
    return (SliceBits)__builtin_ia32_pmovmskb128((Chars)flags);
#elif defined(__wasm_simd128__)
    return (SliceBits)wasm_i8x16_bitmask((v128_t)flags);
#else
    Masks tops = (Masks)flags & 0x8080808080808080U;
    return (SliceBits)(tops[0] * 0x0002040810204081U >> 56 |
                       tops[1] * 0x0002040810204081U >> 56 << 8);
#endif
}

WIDE_INLINE Flags flags_from(SliceBits bits) {
#if defined(__wasm_simd128__)
    return (Flags)part_flags(bits);
#else
    const uint64_t each = 0x0101010101010101U, places = 0x8040201008040201U;
    Masks spread = {(bits & 0xFFU) * each, (Mask)(bits >> 8) * each};
    return slice_equal((Slice)(spread & places), (Slice)((Masks){0} + places));
#endif
}
#endif

/* The flags for the cells from `at` on, a multiple of SLICE_LANES, in masks laid end to end. */
WIDE_INLINE Flags flags_load(const Mask *masks, size_t at) {
    SliceBits bits;
    memcpy(&bits, (const char *)masks + at / 8, sizeof bits);
    return flags_from(bits);
}

WIDE_INLINE void flags_store(Mask *masks, size_t at, Flags flags) {
    SliceBits bits = flags_bits(flags);
    memcpy((char *)masks + at / 8, &bits, sizeof bits);
}

#endif
