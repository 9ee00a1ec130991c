/* What the sideways moves know of the row in hand.
 *
 * All the cells of a row decide together, from the world as it was before any row moved. A move
 * is a swap across an *edge*; edge x lies between cells x and x + 1. */
#ifndef MOTION_SWEEP_H
#define MOTION_SWEEP_H

#include "motion.h"

enum { DRAW_DRIFT, DRAW_VISCOUS, DRAW_HEADING, DRAW_STACK, DRAW_ROW, DRAW_PAUSE };

enum { DEEPEST_SQUEEZE = 32, THICKEST_CURTAIN = 16 }; /* cells */

/* Arrays cover a span's chunks of 64 cells and one more at either end. The span's first is at
 * FIRST; what lies past those ends is left over from before, and must not reach a result. */
enum { FIRST = 8, ARRAY_CHUNKS = SILT_MAX_SIDE / LANES + 3 * FIRST };
typedef Mask Chunks[ARRAY_CHUNKS];

typedef struct Row {
    _Alignas(64) Chunks gas, liquid, powder;
    Chunks presses_left, presses_right; /* denser than the cell below and to that side */
    Chunks vapour, viscous, bouncing, supported;
    uint8_t ranks[ARRAY_CHUNKS * LANES];
    Cells cells; /* placed so that the span starts at FIRST * LANES */
} Row;

/* Each thread has one. */
typedef struct Sweep {
    Row rows[3];
    Chunks in_span, in_world;
    uint8_t classes[ARRAY_CHUNKS * LANES];
    Chunks over_right, over_below; /* denser than the cell on that side */
    Chunks under_right, under_below;
    Chunks alike; /* the same material as the next */
    Chunks moving, grounded, rightward;
    Chunks curtain;                 /* has not long begun to fall */
    Chunks spill_left, spill_right; /* cells that wish to pass through that */
    Chunks hole;                    /* a fluid into which anything that can enter it would sink */
    Chunks link;                    /* this cell and the next are the same fluid, or both gas */
    Chunks left, right;             /* cells that wish to step */
    Chunks edges, chosen;           /* wanted, and granted */
    Chunks claimed;                 /* cells in a granted move */
    Chunks open, laden_liquid, laden_powder; /* the rest: gas, and what has weight on it */
    Chunks restless, changed;                /* not 0 if that is true of the tile */

    const SiltHost *host;
    const Motion *motion;
    Row *above, *own, *below;
    int origin; /* the x of the arrays' chunk 0 */
    int end;    /* the chunk after the span's last */
    int width, y, widest_step;
    bool pauses;            /* whether liquid under liquid sits this step out */
    bool curtained, spills; /* whether the row has any curtain, and any wish to pass it */
    uint64_t key;
} Sweep;

/* grant.simd.c: grants the wishes in `edges` that do not clash, and makes those moves. */
WIDE_DECLARE(void, move_row, (Sweep * sweep));

#endif
