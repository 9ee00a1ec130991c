/* The reflectance of a layer of colour, for *.simd.c files. */
#ifndef SILT_SDK_PAPER_KUBELKA_H
#define SILT_SDK_PAPER_KUBELKA_H

#include "silt/sdk/paper/stain.h"
#include "silt/sdk/solvers/grid_simd.h"

WIDE_INLINE Floats floats_unit(Floats floats) {
    return floats_clamp(floats, floats_splat(0), floats_splat(1));
}

/* (e^x - 1) / x for x from 0 up, by a series for x / 8 and three doublings. It stops growing where
 * e^-x no longer matters. */
WIDE_INLINE Floats floats_growth(Floats x) {
    Floats eighth = floats_min(x * 0.125F, floats_splat(4));
    Floats growth = 1 + eighth * (0.5F + eighth * (1.0F / 6 + eighth * (1.0F / 24)));
    Floats half = 0.5F * eighth * growth;
    for (int i = 0; i < 3; i++) {
        growth *= 1 + half;
        half *= 2 + 2 * half;
    }
    return growth;
}

/* e^-x, for x from 0 up. */
WIDE_INLINE Floats floats_decay(Floats x) {
    return 1 / (1 + x * floats_growth(x));
}

/* Kubelka's hyperbolic solution for a layer with this absorption and scattering (each times its
 * thickness) on a ground. With no scattering it is Beer and Lambert's: ground × e^(-2 absorbs). */
WIDE_INLINE Floats kubelka_munk(Floats absorbs, Floats scatters, Floats ground) {
    Floats both = absorbs + scatters, depth = floats_sqrt(absorbs * (both + scatters));
    Floats cotangent = depth + 1 / floats_growth(2 * depth); /* depth × coth(depth) */
    Floats shown =
        (scatters - ground * (both - cotangent)) / (both - ground * scatters + cotangent);
    return floats_unit(shown);
}

/* Dims each band by the marker dyes that lie over it. */
WIDE_INLINE void dye_over(const Floats dyes[DYES], Floats shown[BANDS]) {
    Floats green = floats_decay(2 * dyes[DYE_MAGENTA]), blue = floats_decay(2 * dyes[DYE_YELLOW]);
    shown[BAND_RED] *= floats_decay(2 * dyes[DYE_CYAN]);
    shown[BAND_GREEN] *= green;
    shown[BAND_CYAN] *= 0.5F * (green + blue);
    shown[BAND_BLUE] *= blue;
}

#endif
