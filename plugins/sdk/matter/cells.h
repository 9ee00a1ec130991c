/* Lists the cells of a material, in reading order:
 *
 *     for (CellScan scan = cells_of(host, material, span->rect); cells_next(&scan);)
 *         host->become(host, scan.cell.x, scan.cell.y, SILT_EMPTY, SILT_REACTED);
 *
 * Each cell is read when the scan reaches it, so the loop may change cells. Empty tiles are
 * skipped. The calls are [any]. */
#ifndef SILT_SDK_MATTER_CELLS_H
#define SILT_SDK_MATTER_CELLS_H

#include "silt/plugin.h"

typedef struct CellScan {
    SiltPoint cell; /* the last one found */
    const SiltHost *host;
    SiltMaterial material;
    int left, right, bottom; /* `right` and `bottom` are excluded */
} CellScan;

/* What lies outside the world is left out of the rectangle. */
static inline CellScan cells_of(const SiltHost *host, SiltMaterial material, SiltRect within) {
    int left = within.x > 0 ? within.x : 0, top = within.y > 0 ? within.y : 0;
    int right = within.x + within.width, bottom = within.y + within.height;
    CellScan scan = {{left - 1, top},
                     host,
                     material,
                     left,
                     right < host->world->width ? right : host->world->width,
                     bottom < host->world->height ? bottom : host->world->height};
    return scan;
}

/* Looks along the rest of the row within one tile. If it finds none, it stops on the last cell. */
static inline bool cells_next_in_tile(CellScan *scan) {
    const SiltHost *host = scan->host;
    int from = scan->cell.x + 1, to = (from / SILT_TILE_WIDTH + 1) * SILT_TILE_WIDTH;
    if (to > scan->right) to = scan->right;
    SiltRect run = {from, scan->cell.y, to - from, 1};
    if (!host->in_use(host, host->material, run)) {
        scan->cell.x = scan->material == SILT_EMPTY ? from : to - 1;
        return scan->material == SILT_EMPTY;
    }
    const SiltMaterial *row = (const SiltMaterial *)silt_cell(host->material, 0, run.y);
    while (scan->cell.x + 1 < to)
        if (row[++scan->cell.x] == scan->material) return true;
    return false;
}

/* Moves on to the next cell; false when there are no more. */
static inline bool cells_next(CellScan *scan) {
    for (; scan->cell.y < scan->bottom; scan->cell.y++, scan->cell.x = scan->left - 1)
        while (scan->cell.x + 1 < scan->right)
            if (cells_next_in_tile(scan)) return true;
    return false;
}

#endif
