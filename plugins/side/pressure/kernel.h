/* Vector helpers for the pressure plugin's kernels, which work on 64 cells of a row at a time. */
#ifndef PRESSURE_KERNEL_H
#define PRESSURE_KERNEL_H

#include "gas.h"
#include "silt/sdk/solvers/grid_simd.h"

WIDE_INLINE Mask cells_of_class(const Gas *gas, int x, int y, unsigned classes) {
    return bytes_overlap(bytes_lookup(&gas->classes, cells_at(gas->host, x, y)),
                         bytes_splat((uint8_t)classes));
}

/* The cells whose value is further from 0 than `least`. */
WIDE_INLINE Mask cells_beyond(const SiltField *field, int x, int y, float least) {
    const float *values = silt_cell(field, x, y);
    Mask cells = 0;
    for (int lane = 0; lane < LANES; lane += FLOAT_LANES)
        cells |= (Mask)floats_signs(floats_abs(floats_load(values + lane)) > least) << lane;
    return cells;
}

WIDE_INLINE Ints lanes_of(Mask mask, int lane) {
    return ints_from_bits((unsigned)(mask >> lane));
}

#endif
