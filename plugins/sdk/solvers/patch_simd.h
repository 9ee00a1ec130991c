/* Vector work on patches, for *.simd.c files. */
#ifndef SILT_SDK_SOLVERS_PATCH_SIMD_H
#define SILT_SDK_SOLVERS_PATCH_SIMD_H

#include "silt/sdk/solvers/grid_simd.h"
#include "silt/sdk/solvers/patch.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): `at` is a name to declare. */
/* All of a patch, with its halo and margins. */
#define EACH_PATCH_VECTOR(at, height)                                                              \
    for (int at = 0; (at) < ((height) + 2) * PATCH_STRIDE; (at) += FLOAT_LANES)

#define EACH_PATCH_PART(at, width, height)                                                         \
    for (int at##_row = 0; at##_row < (height); at##_row++)                                        \
        for (int at = patch_at(0, at##_row); (at) < patch_at(width, at##_row); (at) += FLOAT_LANES)

/* The tile's own cells. */
#define EACH_PATCH_CELL(at, height) EACH_PATCH_PART(at, SILT_TILE_WIDTH, height)
/* The edges to the left of cells (axis 0), or above them, out to the halo. */
#define EACH_PATCH_EDGE(at, axis, height)                                                          \
    EACH_PATCH_PART(at, SILT_TILE_WIDTH + !(axis), (height) + (axis))
/* NOLINTEND(bugprone-macro-parentheses) */

/* From a cell to the next along an axis. */
WIDE_INLINE int patch_step(int axis) {
    return axis ? PATCH_STRIDE : 1;
}

WIDE_INLINE Floats patch_floats(const Patch *patch, int at) {
    return floats_load(&patch->cells[at]);
}

WIDE_INLINE void patch_put(Patch *patch, int at, Floats floats) {
    floats_store(&patch->cells[at], floats);
}

/* What each cell gains from the fluxes across its edges. */
static inline void patch_gather(const Patch flux[2], int height, Patch *gain) {
    EACH_PATCH_CELL (at, height)
        patch_put(gain, at,
                  (patch_floats(&flux[0], at) - patch_floats(&flux[0], at + 1)) +
                      (patch_floats(&flux[1], at) - patch_floats(&flux[1], at + PATCH_STRIDE)));
}

/* Stores the first `count` lanes if any would change, so that unused memory stays untouched. */
WIDE_INLINE bool floats_update(float *to, Floats floats, int count) {
    Floats before = floats_load(to);
    Ints differs = (floats != before) & lanes_below(count);
    if (!floats_signs(differs)) return false;
    floats_store(to, floats_select(differs, floats, before));
    return true;
}

/* Writes a patch into a tile of a field, or adds it, stopping at 0. Reports any change. */
static inline void patch_store(const SiltHost *host, const SiltField *field, SiltRect rect,
                               const Patch *patch, bool adds) {
    bool changed = false;
    for (int y = 0; y < rect.height; y++) {
        float *row = silt_cell(field, rect.x, rect.y + y);
        for (int x = 0; x < rect.width; x += FLOAT_LANES) {
            Floats value = patch_floats(patch, patch_at(x, y));
            if (adds) value = floats_max(value + floats_load(row + x), floats_splat(0));
            changed |= floats_update(row + x, value, rect.width - x);
        }
    }
    if (changed) host->changed(host, field, rect);
}

static inline void patch_add(const SiltHost *host, const SiltField *field, SiltRect rect,
                             const Patch *gain) {
    patch_store(host, field, rect, gain, true);
}

#endif
