/* The cells round a tile, kept for patch.c. */
#ifndef COMMON_RING_H
#define COMMON_RING_H

#include "common/patch.h"
#include "silt/dispatch.h"

typedef struct Ring {
    float rows[2][SILT_TILE_WIDTH], columns[2][SILT_TILE_HEIGHT];
} Ring;

static inline const float *cell_of(const SiltField *field, SiltPoint cell) {
    return (const float *)field->data + cell.y * field->stride + cell.x;
}

/* Copies a tile and its ring into a patch, and says whether they hold anything. */
WIDE_DECLARE(bool, patch_join,
             (Patch * patch, const SiltField *field, SiltRect rect, const Ring *ring));

#endif
