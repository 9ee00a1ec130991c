/* The slope within a cell that makes no new extreme, for *.simd.c files. */
#ifndef SILT_SDK_SOLVERS_SLOPES_H
#define SILT_SDK_SOLVERS_SLOPES_H

#include "silt/sdk/solvers/grid_simd.h"

/* The monotonised central limiter. */
WIDE_INLINE Floats limited_slope(Floats behind, Floats ahead) {
    Floats central = (behind + ahead) * 0.5F;
    Floats most = floats_min(floats_abs(behind), floats_abs(ahead)) * 2;
    return floats_where(behind * ahead > 0, floats_clamp(central, -most, most));
}

#endif
