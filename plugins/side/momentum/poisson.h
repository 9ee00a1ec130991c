/* Solves for the pressure, on any scatter of cells:
 *
 *   ground × own value + the sum over a cell's faces of weight × (own − neighbour's) = residual
 *
 * It is conjugate gradients with a multigrid V-cycle as preconditioner (McAdams, Sifakis and Teran
 * 2010). Only blocks that hold an unknown are visited, and sums have one order for any threads and
 * instruction set. */
#ifndef MOMENTUM_POISSON_H
#define MOMENTUM_POISSON_H

#include "silt/dispatch.h"
#include "silt/sdk/array.h"
#include "silt/sdk/simd/masks.h"

enum { BLOCK_WIDTH = 16, BLOCK_HEIGHT = 8, MOST_LEVELS = 14 };

/* Bits of a block. A stale one has weights left over from the last problem. */
enum { BLOCK_USED = 1, BLOCK_STALE = 2 };

typedef struct Extent {
    int width, height;
    ptrdiff_t stride;
} Extent;

/* Blocks in use, side by side. */
typedef struct Slab {
    int x, y, width, height;
    double sum; /* its part of a dot product */
} Slab;

/* Outside the blocks in use the weights are 0, and the other planes hold any finite value. */
typedef struct Level {
    Extent extent;
    float *left, *top, *ground; /* weights */
    float *residual, *smoothed, *result;
    int columns, rows; /* of blocks */
    uint8_t *blocks;
    bool *rows_in_use; /* or stale */
    ARRAY_OF(Slab) slabs;
    size_t cells; /* in the slabs */
} Level;

typedef struct Poisson {
    const SiltHost *host;
    bool wraps;
    int level_count;
    Level levels[MOST_LEVELS];
    float *direction;
    size_t planes; /* allocated so far */
} Poisson;

/* A plane of this extent, with the margins of a field, and the index of cell (0, 0) at its start.
 */
void *plane_allocate(Poisson *poisson, Extent extent, size_t size);
/* Repeat the far sides in the margins, `reach` cells out. */
void row_repeat(void *row, size_t size, int width, int reach);
void plane_repeat(void *plane, size_t size, Extent extent, int reach);

/* The finest level has the layout of the world's fields. False, with a report, on failure. */
bool poisson_open(Poisson *poisson, const SiltHost *host);
void poisson_close(Poisson *poisson);
/* Forgets the last problem. Then claim the unknowns, and fill in the weights and the residual of
 * the finest level wherever poisson_claimed() says, with 0 for a cell that is no unknown. */
void poisson_begin(Poisson *poisson);
bool poisson_list_slabs(Poisson *poisson);

/* Of 64 cells from a multiple of 64 on. Threads must keep to their own tiles. */
static inline void poisson_claim(const Poisson *poisson, int x, int y, Mask unknowns) {
    const Level *level = &poisson->levels[0];
    uint8_t *blocks = level->blocks + y / BLOCK_HEIGHT * level->columns + x / BLOCK_WIDTH;
    for (; unknowns; unknowns >>= BLOCK_WIDTH) *blocks++ |= (uint16_t)unknowns != 0;
    if (blocks) __atomic_store_n(&level->rows_in_use[y / BLOCK_HEIGHT], true, __ATOMIC_RELAXED);
}

static inline Mask poisson_claimed(const Poisson *poisson, int x, int y) {
    const Level *level = &poisson->levels[0];
    const uint8_t *blocks = level->blocks + y / BLOCK_HEIGHT * level->columns + x / BLOCK_WIDTH;
    Mask cells = 0;
    for (int i = 0; i < LANES / BLOCK_WIDTH; i++)
        cells |= (Mask)(blocks[i] & BLOCK_USED ? 0xFFFF : 0) << i * BLOCK_WIDTH;
    return cells;
}

/* One piece of work on every slab of a level. */
typedef struct Pass {
    Poisson *poisson;
    Level *level;
    void (*work)(const struct Pass *, Slab *);
    float *from, *to;
    float factor;
} Pass;

void poisson_run(Pass pass);
/* The second pass reads, in `second.from`, what the first wrote in each cell and those beside it.
 * It follows close behind, while the slabs are still in the cache. */
void poisson_run_both(Pass first, Pass second);
void poisson_wrap(const Poisson *poisson, const Level *level, float *plane);

/* Adds the solution to `values`. It stops once the error's energy, for each cell, is under
 * `tolerance`. False if there is no memory. */
WIDE_DECLARE(bool, poisson_solve, (Poisson * poisson, float *values, float tolerance));

#endif
