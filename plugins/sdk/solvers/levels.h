/* The levels of the multigrid, and the kernels that work on them. */
#ifndef SILT_SDK_SOLVERS_LEVELS_H
#define SILT_SDK_SOLVERS_LEVELS_H

#include "silt/dispatch.h"
#include "silt/sdk/solvers/grid.h"

/* One axis of a level. Cells pair up from both ends, so that neither end is favoured; of an odd
 * number, one or three are left for the middle. */
typedef struct Axis {
    int count, finer_count;
    float *sizes; /* in cells of the finest level, from [-1] to [count] */
    /* How far the first and last child lie toward the cell before and after, as shares. */
    float *lean_back, *lean_on;
} Axis;

static inline int first_child(const Axis *axis, int index) {
    return 2 * index + (index > axis->count / 2 ? axis->finer_count - 2 * axis->count : 0);
}

/* Adds in an order that is the same from either end. */
static inline float sum_of_children(const float *first, ptrdiff_t step, int count) {
    float ends = count > 1 ? first[0] + first[(count - 1) * step] : first[0];
    return count > 2 ? ends + first[step] : ends;
}

enum { TALLIES = 3 };

typedef struct Level {
    Grid grid;
    Axis across, down;
    const float *left_weights, *top_weights;
    bool rows_alike;
    float screening;
    float *source, *values, *spare;
    float *rows;         /* TALLIES rows of scratch for each thread */
    ptrdiff_t row_apart; /* from one to the next */
} Level;

typedef enum SweepKind { SWEEP_FROM_ZERO, SWEEP_WEIGHTED, SWEEP_PLAIN } SweepKind;

/* From `values` into `spare`. */
typedef struct Sweep {
    const Level *level;
    SweepKind kind;
    float weight;
    float second_weight; /* of the weighted sweep that follows, in `sweep_twice` */
} Sweep;

/* Between a level and the next in memory, which is coarser. */
typedef struct Transfer {
    const Level *fine;
    bool from_zero; /* the fine values count as 0 */
} Transfer;

/* A step of conjugate directions. The level's source is the residual, and its values the guess at
 * the error. */
typedef struct Descent {
    const Level *level;
    float *solution, *direction;
    float keep, length; /* the share of the last direction in the next; how far to go along it */
    bool first;
    double (*tallies)[TALLIES]; /* for each band */
} Descent;

enum { GUESS_BY_RESIDUAL, GUESS_ENERGY, GUESS_BY_DIRECTION };
enum { RESIDUAL_SUM, RESIDUAL_LARGEST };

typedef struct LevelKernels {
    RowWork *sweep, *sweep_twice;         /* of a Sweep; the second not where it wraps */
    RowWork *coarsen, *restrict_residual; /* of a Transfer, by coarse rows */
    RowWork *prolong;                     /* of a Transfer, by coarse rows */
    RowWork *weigh_guess, *advance;       /* of a Descent */
    RowWork *update_residual;             /* of a Descent; with no length, it only measures */
} LevelKernels;

WIDE_DECLARE(const LevelKernels *, level_kernels, (void));

#endif
