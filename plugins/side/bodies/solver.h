/* An island as Chipmunk2D sees it, for the length of one step.
 *
 * There is no cpSpace. One would keep contacts, an index and sleep where no save could reach them,
 * would not survive a failed allocation, and in Debian's build prints on standard output. So the
 * library's bodies, polygons, collisions, contact solver and joint are set up here afresh in each
 * step, in memory of our own, from nothing but what a save holds. */
#ifndef BODIES_SOLVER_H
#define BODIES_SOLVER_H

#include <chipmunk/chipmunk_private.h>

#include "bodies.h"

typedef struct SolverBody {
    cpBody solid;
    Body *body;
    cpPolyShape *pieces, *ground;
    double travelled;
} SolverBody;

/* Two pieces that may meet within the step; or a footing, which has no pieces. */
typedef struct ContactPair {
    const cpShape *pieces[2];
    const Footing *footing;
    SolverBody *actor; /* the first piece's */
    int other;         /* the number of the second piece's body */
    uint32_t touch;    /* counted from 1, or 0 until it has one */
} ContactPair;

/* An encounter whose boxes have overlapped. It is ten times the size, and few get this far. */
typedef struct Touch {
    cpArbiter arbiter;
    struct cpContact contacts[CP_MAX_CONTACTS_PER_ARBITER];
    SolverBody *actor;
    int other;
    cpCollisionID hint;
    const Footing *footing;
} Touch;

typedef struct Solver {
    const Bodies *bodies;
    double span; /* of a substep, in ticks */
    cpBody ground;
    ARRAY_OF(SolverBody) actors;
    ARRAY_OF(cpPolyShape) shapes;
    ARRAY_OF(struct cpSplittingPlane) planes;
    ARRAY_OF(ContactPair) encounters;
    ARRAY_OF(Touch) touches;
    ARRAY_OF(Touch *) active;
} Solver;

/* contacts.c */
bool contacts_list(Solver *solver, const Body *island);
/* Finds those that are active, and gets them ready. In the first substep they start from memory. */
bool contacts_find(Solver *solver, bool first);
void contacts_push(const Solver *solver);
bool contacts_remember(const Solver *solver);

#endif
