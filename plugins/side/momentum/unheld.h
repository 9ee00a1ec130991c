/* Finds the thick liquid that nothing solid holds, or only from afar. Drag acts against the world,
 * so it would hold such a blob up in the air or on top of water, and stand a pour up as a spire. */
#ifndef MOMENTUM_UNHELD_H
#define MOMENTUM_UNHELD_H

#include "kernel.h"

static const float thick_drag = 0.05F;      /* a tick: a liquid with more is thick */
static const float splashless_drag = 0.45F; /* the least to which it is weakened */

enum { TALLEST_BLOB = 48 /* cells */, ROWS_A_LOOK = 4, CELLS_A_HALVING = 4 };

WIDE_INLINE Mask thick_among(Mask cells, const float *drags) {
    Mask thick = 0;
    EACH_VECTOR_IN (lane, cells) thick |= mask_of(floats_load(drags + lane) > thick_drag, lane);
    return cells & thick;
}

/* Those under which the thick liquid gives way to a thin one. */
WIDE_INLINE Mask afloat_among(const Momentum *momentum, Chunk chunk, Mask cells) {
    _Alignas(64) float drags[LANES];
    const int height = momentum->host->world->height;
    Mask afloat = 0;
    for (int by = 1; by <= TALLEST_BLOB && chunk.y + by < height && cells; by++) {
        cells &= having(momentum->planes.roles + chunk.at + by * momentum->stride, CELL_LIQUID);
        if (by % ROWS_A_LOOK != 1 || !cells) continue;
        floats_lookup(&momentum->drags, cells_at(momentum->host, chunk.x, chunk.y + by), drags);
        Mask thick = thick_among(cells, drags);
        afloat |= cells & ~thick;
        cells = thick;
    }
    return afloat;
}

/* Those that the liquid beside them joins to a wall, or, if they are flying, to a floor. */
WIDE_INLINE Mask anchored_among(const uint8_t *roles, Mask cells, Mask afloat) {
    Mask anchored = 0;
    for (int way = -1; way <= 1; way += 2) {
        Mask joined = cells;
        for (ptrdiff_t by = 1; by <= HALO && joined; by++) {
            const uint8_t *beside = roles + way * by;
            Mask standing = having(beside, CELL_MOVER) & ~having(beside, CELL_HANGS);
            anchored |= joined & (~having(beside, CELL_OPEN) | (standing & ~afloat));
            joined &= having(beside, CELL_LIQUID) & ~anchored;
        }
    }
    return anchored;
}

/* A wall's drag reaches a cell through the liquid between, and so weakens with the distance. */
WIDE_INLINE void weaken_drags(const Momentum *momentum, const uint8_t *roles, Mask far,
                              float *drags) {
    const ptrdiff_t down = momentum->stride;
    for (ptrdiff_t by = 1; by <= HALO && far; by++) {
        far &= having(roles + by * down, CELL_OPEN) & having(roles - by * down, CELL_OPEN) &
               having(roles - by, CELL_OPEN) & having(roles + by, CELL_OPEN);
        if (by % CELLS_A_HALVING) continue;
        EACH_VECTOR_IN (lane, far) {
            Floats drag = floats_load(drags + lane);
            floats_store(drags + lane,
                         floats_select(lanes_of(far, lane),
                                       floats_max(drag * 0.5F,
                                                  floats_min(drag, floats_splat(splashless_drag))),
                                       drag));
        }
    }
}

/* Also weakens the drags of the rest. */
WIDE_INLINE Mask find_unheld(const Momentum *momentum, Chunk chunk, Mask dense, float *drags) {
    const uint8_t *roles = momentum->planes.roles + chunk.at;
    Mask thick = thick_among(dense, drags);
    if (!thick) return 0;
    weaken_drags(momentum, roles, thick, drags);
    Mask flying = thick & having(roles, CELL_HANGS);
    Mask afloat = afloat_among(momentum, chunk, thick & ~flying);
    return (flying | afloat) & ~anchored_among(roles, flying | afloat, afloat);
}

#endif
