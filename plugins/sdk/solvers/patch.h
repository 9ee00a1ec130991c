/* Moving amounts between neighbouring cells, many tiles at once, and many times in one tick.
 *
 * Each tile works on copies of itself and of the halo of cells round it, as they were before the
 * step. Both sides of an edge then work out the same flux, so nothing is lost and no seam shows.
 * It is for F32 cell fields that fall back to 0, in a system of SILT_ORDER_WORLD. */
#ifndef SILT_SDK_SOLVERS_PATCH_H
#define SILT_SDK_SOLVERS_PATCH_H

#include "silt/sdk/solvers/coarse_field.h"
#include "silt/sdk/solvers/grid.h"

enum {
    PATCH_MARGIN = 16, /* floats on each side of a row, of which the nearest is the halo's */
    PATCH_STRIDE = SILT_TILE_WIDTH + 2 * PATCH_MARGIN,
    PATCH_MOST_PLANES = 320,
    PATCH_MOST_STEPS = SILT_TILE_HEIGHT, /* in more, a change could outrun the waking of tiles */
};

typedef struct Patch {
    _Alignas(64) float cells[(SILT_TILE_HEIGHT + 2) * PATCH_STRIDE];
} Patch;

/* Where cell (x, y) of the tile is in a patch. The halo is at -1, and at the width and height. */
static inline int patch_at(int x, int y) {
    return (y + 1) * PATCH_STRIDE + PATCH_MARGIN + x;
}

typedef struct Patchwork Patchwork;

typedef struct PatchTile {
    const Patchwork *work;
    SiltRect rect;
    int index; /* of its kept halos, or -1 if its neighbours have yet to change */
} PatchTile;

struct Patchwork {
    const SiltHost *host;
    const SiltField *planes[PATCH_MOST_PLANES]; /* the fields that a step changes */
    int plane_count;
    void (*step)(void *user, const PatchTile *tile); /* [any] */
    void *user;

    /* The rest is its own. Zero is a fresh one; free it with patchwork_free(). */
    SiltRect *tiles[2]; /* those that lead, no two with a side in common, and those that follow */
    int tile_counts[2];
    Workspace halos;
};

/* Adds a field to `planes` if there may be any of it in or near the box. Gives its index, or -1. */
int patchwork_enlist(Patchwork *work, const SiltField *field, SiltRect box);
/* Calls `step` for each tile of the box that has, or is beside, some of the first plane. */
void patchwork_step(Patchwork *work, SiltRect box);
void patchwork_free(Patchwork *work);

/* These give false, and may leave the patch unset, if it would be 0 all over. Beyond the world's
 * edge it is 0. patch_load() is for one of `planes`, and patch_read() for any other field. */
bool patch_load(Patch *patch, const PatchTile *tile, int plane);
bool patch_read(Patch *patch, const SiltHost *host, const SiltField *field, SiltRect rect);
/* Sets each cell of the halo to `value` of the cell that it stands for, or to 0 beyond an edge. */
void patch_fill_halo(Patch *patch, const SiltState *world, SiltRect rect,
                     float (*value)(const void *user, int x, int y), const void *user);

/* The cells of the tile whose corner this is. */
static inline SiltRect tile_from(const SiltState *world, int x, int y) {
    int width = world->width - x, height = world->height - y;
    return (SiltRect){x, y, width < SILT_TILE_WIDTH ? width : SILT_TILE_WIDTH,
                      height < SILT_TILE_HEIGHT ? height : SILT_TILE_HEIGHT};
}

#endif
