/* What the kernels that move and draw tracers share. */
#ifndef VOLUME_TRACERS_SIMD_H
#define VOLUME_TRACERS_SIMD_H

#include "silt/sdk/solvers/grid_simd.h"
#include "tracers.h"

typedef uint32_t Traits __attribute__((vector_size(sizeof(Floats))));

/* Each tracer has four bytes of its own that never change. */
enum { TRAIT_LIFE, TRAIT_PHASE, TRAIT_PACE, TRAIT_SPARKLE };

WIDE_INLINE Traits traits_of(int first) {
    Traits bits = (Traits) __builtin_convertvector(floats_counting(), Ints) + (uint32_t)first;
    bits *= 0x9E3779B1U;
    bits = (bits ^ bits >> 15) * 0x85EBCA77U;
    return bits ^ bits >> 16;
}

/* From 0 to 1. */
WIDE_INLINE Floats trait(Traits traits, int which) {
    return __builtin_convertvector((Ints)(traits >> 8 * which & 0xFF), Floats) * (1.0F / 0xFF);
}

WIDE_INLINE Floats floats_share(Floats floats) {
    return floats_clamp(floats, (Floats){0}, floats_splat(1));
}

/* Toward zero. */
WIDE_INLINE Floats floats_whole(Floats floats) {
    return __builtin_convertvector(__builtin_convertvector(floats, Ints), Floats);
}

#endif
