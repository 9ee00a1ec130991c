/* Planes of floats for solvers in three dimensions: their layout, and sharing them among threads.
 *
 * A plane holds a value for each cell, or for each face on the low side of a cell along one axis.
 * Round the cells lie zeros, one deep, which stand for the far walls' faces too. Every kernel keeps
 * them so, and may read them freely. Axes are numbered x, y, z. */
#ifndef SILT_SDK_SOLVERS_BLOCK_H
#define SILT_SDK_SOLVERS_BLOCK_H

#include "silt/sdk/solvers/grid.h"

enum { AXES = 3, BLOCK_MOST_SIDE = 128, BLOCK_LINE = 16 /* floats in the widest vector */ };
enum { BLOCK_MOST_ROW = BLOCK_MOST_SIDE + BLOCK_LINE };

typedef struct Block {
    const SiltHost *host;
    int size[AXES];       /* in cells */
    ptrdiff_t step[AXES]; /* floats to the next cell */
} Block;

/* Sets the steps, and returns the block. */
Block block_laid_out(Block block);
size_t block_plane_floats(const Block *block);
/* The workspace must be fresh, and so all zero. */
float *block_take_plane(const Block *block, Workspace *workspace);
void block_clear(const Block *block, float *plane);

static inline ptrdiff_t block_row(const Block *block, int y, int z) {
    return y * block->step[1] + z * block->step[2];
}

typedef void SliceWork(const void *work, int z);

/* Runs `job` for each z below `count`, on as many threads as that is worth. */
void block_share(const Block *block, int count, SliceWork *job, const void *work);

#endif
