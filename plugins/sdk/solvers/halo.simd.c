/* Copies a tile into a patch, with stores as wide as the loads that will follow. */
#include "silt/sdk/solvers/halo.h"

static inline uint32_t copy_row(float *restrict to, const float *restrict from, int width) {
    uint32_t any = 0;
    for (int x = 0; x < SILT_TILE_WIDTH; x++) {
        uint32_t bits;
        memcpy(&bits, &from[x], sizeof bits);
        bits &= -(uint32_t)(x < width);
        memcpy(&to[x], &bits, sizeof bits);
        any |= bits;
    }
    return any;
}

bool WIDE(patch_join)(Patch *patch, const SiltField *field, SiltRect rect, const Halo *halo) {
    uint32_t any = 0;
    for (int y = -1; y <= rect.height; y++) {
        bool inside = y >= 0 && y < rect.height;
        float *row = &patch->cells[patch_at(0, y)];
        any |= copy_row(
            row, inside ? cell_of(field, (SiltPoint){rect.x, rect.y + y}) : halo->rows[y > 0],
            rect.width);
        memset(row - PATCH_MARGIN, 0, PATCH_MARGIN * sizeof *row);
        memset(row + SILT_TILE_WIDTH, 0, PATCH_MARGIN * sizeof *row);
        if (!inside) continue;
        row[-1] = halo->columns[0][y];
        row[rect.width] = halo->columns[1][y];
        any |= (halo->columns[0][y] != 0) | (halo->columns[1][y] != 0);
    }
    return any;
}
