/* The cells round a tile, kept for patch.c. */
#ifndef SILT_SDK_SOLVERS_HALO_H
#define SILT_SDK_SOLVERS_HALO_H

#include "silt/dispatch.h"
#include "silt/sdk/solvers/patch.h"

typedef struct Halo {
    float rows[2][SILT_TILE_WIDTH], columns[2][SILT_TILE_HEIGHT];
} Halo;

static inline const float *cell_of(const SiltField *field, SiltPoint cell) {
    return (const float *)field->data + cell.y * field->stride + cell.x;
}

/* Copies a tile and its halo into a patch, and says whether they hold anything. */
WIDE_DECLARE(bool, patch_join,
             (Patch * patch, const SiltField *field, SiltRect rect, const Halo *halo));

#endif
