/* Solves Poisson's equation in a walled box of any size:
 *
 *   the sum over a cell's neighbours of (own value - neighbour's) = source
 *
 * The source must sum to 0. The result is the same for any threads and instruction set. */
#ifndef SILT_SDK_SOLVERS_BLOCK_SOLVE_H
#define SILT_SDK_SOLVERS_BLOCK_SOLVE_H

#include "silt/dispatch.h"
#include "silt/sdk/solvers/block.h"

enum { BLOCK_MOST_LEVELS = 7, BLOCK_TAPS = 3 };

/* How each cell along an axis is made from a run of another level's. */
typedef struct Taps {
    int count;
    int32_t first[BLOCK_MOST_ROW];
    float weight[BLOCK_TAPS][BLOCK_MOST_ROW];
} Taps;

/* Every level spans the whole box, so the cells of an odd side do not nest in the next level's. */
typedef struct BlockLevel {
    Block block;
    float weight[AXES]; /* 1 over the square of a cell's side */
    float *source, *solution, *spare;
    Taps from_finer[AXES], from_coarser[AXES];
} BlockLevel;

/* The caller fills levels[0].source, and reads levels[0].solution. */
typedef struct BlockSolver {
    int count;
    BlockLevel levels[BLOCK_MOST_LEVELS];
} BlockSolver;

/* What block_solver_lay_out() takes from its workspace. */
size_t block_solver_floats(const Block *block);
/* The finest level works in three planes of the caller's, which it may use between solves. */
void block_solver_lay_out(BlockSolver *solver, const Block *block, float *const planes[3],
                          Workspace *workspace);

/* Each starts from zero, and gives the residual's root mean square as a share of the source's. A
 * source whose own is no more than `negligible` counts as none, and gives 0. */
double block_multigrid(BlockSolver *solver, double share, double negligible);
double block_jacobi(BlockSolver *solver, int sweeps, double negligible);
/* One V-cycle, from this level down, which improves the level's `solution` for its `source`. */
void block_cycle(BlockSolver *solver, int index);

/* ---- The kernels ---- */

typedef enum SweepKind { SWEEP_RED, SWEEP_BLACK, SWEEP_JACOBI, SWEEP_RESIDUAL } SweepKind;

/* From `solution` into `spare`. */
typedef struct Sweep {
    const BlockLevel *level;
    SweepKind kind;
} Sweep;

typedef struct Measure {
    const Block *block;
    const float *plane;
    double *squares; /* a sum for each z */
} Measure;

typedef struct Transfer {
    const Block *from_block, *to_block;
    const float *from;
    float *to;
    const Taps *taps; /* for each axis */
    bool adding;
} Transfer;

WIDE_DECLARE(void, block_sweep, (const void *sweep, int z));
WIDE_DECLARE(void, block_measure, (const void *measure, int z));
WIDE_DECLARE(void, block_transfer, (const void *transfer, int z));

#endif
