/* Carries a plane along a staggered velocity in a walled box, for one tick.
 *
 * Neither method makes a new maximum or minimum. The result is the same for any threads and
 * instruction set. */
#ifndef SILT_SDK_SOLVERS_BLOCK_ADVECT_H
#define SILT_SDK_SOLVERS_BLOCK_ADVECT_H

#include "silt/sdk/solvers/advect.h"
#include "silt/sdk/solvers/block.h"

enum { AT_CENTRES = AXES, BLOCK_SCRATCH_PLANES = 3 };

typedef struct BlockAdvection {
    const Block *block;
    AdvectMethod method;
    float *const *velocity; /* a plane of faces for each axis, in cells a tick */
    int faces;              /* the axis on whose faces the values lie, or AT_CENTRES */
    const float *from;
    float *to;
    float *const *scratch;
} BlockAdvection;

/* The two passes, each given the BlockAdvection. */
WIDE_DECLARE(void, block_predict, (const void *work, int z));
WIDE_DECLARE(void, block_correct, (const void *work, int z));

static inline void block_advect(const BlockAdvection *advection) {
    const Block *block = advection->block;
    SiltSimd simd = block->host->world->simd;
    block_share(block, block->size[2], WIDE_PICK(simd, block_predict), advection);
    if (advection->method == ADVECT_MACCORMACK)
        block_share(block, block->size[2], WIDE_PICK(simd, block_correct), advection);
}

#endif
