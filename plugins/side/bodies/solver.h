/* An island as the solver sees it, for the length of one step.
 *
 * Contacts and joints are rows of one system, which sequential impulses solve (Catto 2005). It is
 * set up afresh in each step from nothing but what a save holds. Chipmunk2D's own solver is not
 * used: it calls libm, and rounds as its packager's compiler chose. */
#ifndef BODIES_SOLVER_H
#define BODIES_SOLVER_H

#include "bodies.h"
#include "collide.h"

typedef struct Motion {
    cpVect velocity;
    double spin;
} Motion;

typedef struct SolverBody {
    Body *body; /* NULL for the ground */
    Pose pose;
    cpVect turn;
    Motion motion;
    Motion nudge; /* undoes overlap, and lasts for one substep, so that it adds no energy */
    double per_mass, per_moment;
    Polygon *pieces, *ground;
    double travelled;
} SolverBody;

/* One way in which a second body's motion against a first is constrained. */
typedef struct Row {
    cpVect along;
    double levers[2];
    double mass;
    double speed, impulse; /* that it should have, and that it has taken so far */
    double nudge_speed, nudge;
} Row;

/* Two pieces that may meet within the step; or a footing, which has no pieces. */
typedef struct ContactPair {
    const Polygon *pieces[2];
    const Footing *footing;
    SolverBody *sides[2];
    cpVect shift;   /* of the second, where it lies across the seam */
    uint32_t touch; /* counted from 1, or 0 until it has one */
} ContactPair;

typedef struct Contact {
    cpVect arm;
    Row press, rub;
} Contact;

/* A pair whose boxes have overlapped. It is ten times the size, and few get this far. */
typedef struct Touch {
    const ContactPair *pair;
    double friction;
    int count;
    Contact contacts[MOST_CONTACTS];
} Touch;

enum { MOST_JOINT_ROWS = 3 };

/* A joint, or with no joint the pointer's hold. */
typedef struct Link {
    Joint *joint;
    SolverBody *sides[2];
    cpVect anchor; /* the first, in the world */
    int count;
    Row rows[MOST_JOINT_ROWS], motor;
    double low, high, most_drive; /* limits on the impulses */
    cpVect impulse;               /* over the step so far */
    double twist;
} Link;

typedef struct Solver {
    const Bodies *bodies;
    double span; /* of a substep, in ticks */
    SolverBody ground;
    ARRAY_OF(SolverBody) actors;
    ARRAY_OF(Polygon) shapes;
    ARRAY_OF(Edge) edges;
    ARRAY_OF(ContactPair) encounters;
    ARRAY_OF(Touch) touches;
    ARRAY_OF(Touch *) active;
    ARRAY_OF(Link) links;
} Solver;

/* The change in one row's speed that a unit impulse on another makes. */
static inline double row_coupling(SolverBody *const sides[2], const Row *one, const Row *other) {
    return (sides[0]->per_mass + sides[1]->per_mass) * cpvdot(one->along, other->along) +
           sides[0]->per_moment * one->levers[0] * other->levers[0] +
           sides[1]->per_moment * one->levers[1] * other->levers[1];
}

/* For a point at the end of an arm from each body's centre. */
static inline Row row_at(SolverBody *const sides[2], const cpVect arms[2], cpVect along) {
    Row row = {.along = along, .levers = {cpvcross(arms[0], along), cpvcross(arms[1], along)}};
    row.mass = 1 / row_coupling(sides, &row, &row);
    return row;
}

static inline double row_speed(const Row *row, const Motion *first, const Motion *second) {
    return cpvdot(cpvsub(second->velocity, first->velocity), row->along) +
           second->spin * row->levers[1] - first->spin * row->levers[0];
}

static inline void row_push(SolverBody *const sides[2], const Row *row, double impulse,
                            bool nudging) {
    for (int i = 0; i < 2; i++) {
        Motion *motion = nudging ? &sides[i]->nudge : &sides[i]->motion;
        double own = i ? impulse : -impulse;
        motion->velocity = cpvadd(motion->velocity, cpvmult(row->along, own * sides[i]->per_mass));
        motion->spin += row->levers[i] * own * sides[i]->per_moment;
    }
}

static inline void row_solve(SolverBody *const sides[2], Row *row, double low, double high) {
    double lack = row->speed - row_speed(row, &sides[0]->motion, &sides[1]->motion);
    double impulse = cpfclamp(row->impulse + lack * row->mass, low, high);
    row_push(sides, row, impulse - row->impulse, false);
    row->impulse = impulse;
}

static inline void row_nudge(SolverBody *const sides[2], Row *row, double low, double high) {
    double lack = row->nudge_speed - row_speed(row, &sides[0]->nudge, &sides[1]->nudge);
    double nudge = cpfclamp(row->nudge + lack * row->mass, low, high);
    if (nudge != row->nudge) row_push(sides, row, nudge - row->nudge, true);
    row->nudge = nudge;
}

static inline int number_of(const SolverBody *side) {
    return side->body ? side->body->number : GROUND;
}

/* contacts.c */
bool contacts_list(Solver *solver, const Body *island);
/* Finds those that are active, and gets them ready. In the first substep they start from memory. */
bool contacts_find(Solver *solver, bool first);
void contacts_start(const Solver *solver);
void contacts_push(const Solver *solver);
bool contacts_remember(const Solver *solver);

/* links.c: the same for joints. */
bool links_list(Solver *solver, const Body *island);
void links_start(const Solver *solver);
void links_push(const Solver *solver);
/* After each substep, and then after the last. */
void links_remember(const Solver *solver);
void links_weigh(const Solver *solver);

#endif
