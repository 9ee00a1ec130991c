/* The layout and memory of a solver's planes in three dimensions. */
#include "silt/sdk/solvers/block.h"

enum { SLAB_SLICES = 4, CELLS_WORTH_SHARING = 40000 };

Block block_laid_out(Block block) {
    block.step[0] = 1;
    block.step[1] = (block.size[0] / BLOCK_LINE + 1) * BLOCK_LINE;
    block.step[2] = block.step[1] * (block.size[1] + 1);
    return block;
}

/* Room for the diagonal neighbours of the first and last cells. */
static ptrdiff_t margin(const Block *block) {
    return block->step[2] + block->step[1] + BLOCK_LINE;
}

size_t block_plane_floats(const Block *block) {
    return (size_t)(block->step[2] * block->size[2] + 2 * margin(block));
}

float *block_take_plane(const Block *block, Workspace *workspace) {
    float *plane = workspace->next + margin(block);
    workspace->next += block_plane_floats(block);
    return plane;
}

void block_clear(const Block *block, float *plane) {
    memset(plane, 0, (size_t)(block->step[2] * block->size[2]) * sizeof *plane);
}

typedef struct Slabs {
    int count;
    SliceWork *job;
    const void *work;
} Slabs;

static void run_slab(void *user, int slab, int worker) {
    (void)worker;
    const Slabs *slabs = user;
    for (int z = slab * SLAB_SLICES; z < (slab + 1) * SLAB_SLICES && z < slabs->count; z++)
        slabs->job(slabs->work, z);
}

void block_share(const Block *block, int count, SliceWork *job, const void *work) {
    Slabs slabs = {count, job, work};
    if (block->size[0] * block->size[1] * block->size[2] >= CELLS_WORTH_SHARING)
        block->host->parallel(block->host, (count + SLAB_SLICES - 1) / SLAB_SLICES, run_slab,
                              &slabs);
    else
        for (int z = 0; z < count; z++) job(work, z);
}
