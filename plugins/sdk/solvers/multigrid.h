/* Solves a screened Poisson equation with a weight on each face, on a grid of any size:
 *
 *   the sum over a cell's faces of weight x (own value - neighbour's) + screening x own = source
 *
 * A weight of 0 is a wall. Beyond an edge that does not wrap the value is 0, so a weight there
 * grounds the edge. The result is the same for any threads and instruction set, and a problem
 * mirrored left to right gives a result mirrored to the bit. */
#ifndef SILT_SDK_SOLVERS_MULTIGRID_H
#define SILT_SDK_SOLVERS_MULTIGRID_H

#include "silt/sdk/solvers/grid.h"

enum { POISSON_SCRATCH_PLANES = 3 };

typedef struct Poisson {
    const Grid *grid;
    const float *left_weights, *top_weights; /* where it wraps, the last face equals the first */
    float screening;
    float *source; /* in a part that is walled off and unscreened, it must sum to 0 */
    float *solution;
    float *scratch[POISSON_SCRATCH_PLANES];
    bool rows_alike; /* a promise that saves time: only the first and last rows' weights differ */
} Poisson;

/* When to stop. Shares compare the residual with the source, by both largest and mean size. */
typedef struct Tolerance {
    double share;
    double share_if_slow; /* will do once `quick_cycles` are spent */
    double negligible;    /* a residual nowhere larger than this will always do */
    int quick_cycles, most_cycles;
} Tolerance;

/* Full multigrid from nothing, then V-cycles as conjugate directions. `source` is left holding the
 * residual. Coarse levels come from `workspace`. False, with a report, if there is no memory. */
bool multigrid_solve(const Poisson *problem, Tolerance tolerance, Workspace *workspace);

/* Plain Jacobi sweeps from what `solution` holds, for weights of at most 1. The divisor is always
 * 4 + screening, which is to say that values are mirrored at walls. */
void jacobi_solve(const Poisson *problem, int sweeps);

#endif
