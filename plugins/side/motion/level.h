/* Pressure: liquid passes through its own body from its highest surface to its lowest. */
#ifndef MOTION_LEVEL_H
#define MOTION_LEVEL_H

#include "motion.h"

enum { LEVEL_PERIOD = 4 /* steps */ };

typedef struct Points {
    SiltPoint *items;
    size_t count, room;
} Points;

typedef struct Leveller {
    int columns;         /* of tiles */
    Mask *surfaces;      /* [y * columns + column]: liquid from which an outline is followed */
    uint16_t *tile_rows; /* for each tile, a bit for each row that has any of those */
    bool *bands;         /* whether any tile in the band has */
    Mask *visited;       /* like `surfaces`; clear between steps */
    Points sources, sinks, sorted, marks, moves, again;
    uint32_t *row_starts; /* for sorting points by row */
    bool out_of_memory;
} Leveller;

bool level_start(const SiltHost *host, Motion *motion);
void level_clear(const SiltHost *host, const Motion *motion);
void level_stop(const Motion *motion);
/* Brings `surfaces` up to date in a span. */
WIDE_DECLARE(void, find_surfaces,
             (const SiltHost *host, const Motion *motion, const SiltSpan *span));
/* Then follows each outline in the world, and moves liquid along it. */
void level_bodies(const SiltHost *host, void *state);

#endif
