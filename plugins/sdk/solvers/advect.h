/* Carries values along a staggered velocity for one tick, never through an obstacle.
 *
 * Neither method makes a new maximum or minimum. The result is the same for any threads and
 * instruction set, and a problem mirrored left to right gives a result mirrored to the bit. */
#ifndef SILT_SDK_SOLVERS_ADVECT_H
#define SILT_SDK_SOLVERS_ADVECT_H

#include "silt/dispatch.h"
#include "silt/sdk/solvers/grid.h"

enum { ADVECT_FARTHEST = 10 /* cells along each axis; anything faster goes only this far */ };
enum { ADVECT_MOST_PLANES = 3 };

/* MacCormack's method as limited by Selle and others (2008), or Stam's (1999). */
typedef enum AdvectMethod { ADVECT_MACCORMACK, ADVECT_SEMI_LAGRANGIAN } AdvectMethod;

typedef struct Advection {
    const Grid *grid;
    AdvectMethod method;
    float *u, *v; /* on the left and top faces, in cells a tick */
    Lattice lattice;
    float *open; /* 0 at each point of the lattice that is an obstacle; NULL if there is none */
    int count;
    float *from[ADVECT_MOST_PLANES], *to[ADVECT_MOST_PLANES], *scratch[ADVECT_MOST_PLANES];
    int more_ticks; /* to carry them for, after the first */
} Advection;

/* It fills in the margins of the planes that it reads. An obstacle keeps its value. */
void advect(const Advection *advection);

/* The two passes, each given the Advection. */
WIDE_DECLARE(void, advect_predict, (const void *work, Rows rows));
WIDE_DECLARE(void, advect_correct, (const void *work, Rows rows));

#endif
