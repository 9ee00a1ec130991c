/* The primitives of simd.h that a compiler makes good code of for any 128-bit vectors. NEON's own
 * minimum and maximum would not do, since they order zeros and NaNs unlike the other sets'. */
#ifndef SILT_SDK_SIMD_PORTABLE_H
#define SILT_SDK_SIMD_PORTABLE_H

WIDE_INLINE Floats floats_min(Floats a, Floats b) {
    return floats_select(a < b, a, b);
}

WIDE_INLINE Floats floats_max(Floats a, Floats b) {
    return floats_select(a > b, a, b);
}

WIDE_INLINE Floats floats_choose(Mask mask, int first, Floats chosen, Floats other) {
    return floats_select(ints_from_bits((unsigned)(mask >> first)), chosen, other);
}

WIDE_INLINE void words_minus(uint16_t *words, uint16_t step) {
    for (int i = 0; i < LANES; i++)
        words[i] = (uint16_t)(words[i] - (words[i] < step ? words[i] : step));
}

WIDE_INLINE bool lookups_are_quick(TableWays ways) {
    (void)ways;
    return false;
}

WIDE_INLINE unsigned masks_any(Masks masks) {
    return (unsigned)(masks[0] != 0) | (unsigned)(masks[1] != 0) << 1;
}

WIDE_INLINE unsigned floats_signs(Ints test) {
    Ints bits = test & (Ints){1, 2, 4, 8};
    return (unsigned)(bits[0] | bits[1] | bits[2] | bits[3]);
}

#endif
