/* Moves the bodies of one island on by a step, with Chipmunk2D. */
#include <stdlib.h>

#include "solver.h"

enum { FEWEST_SUBSTEPS = 4, MOST_SUBSTEPS = 24, ITERATIONS = 5 };
enum { MOST_KEPT = 4096 /* shapes and touches that a solver has room for between islands */ };
static const double longest_stride = 0.7; /* cells in a substep: less than the thinnest wall */
static const double skin = 0.05; /* cells round each piece, so that neighbours at rest touch */
static const double hand_strength = 5;   /* cells a tick each tick */
static const double hand_lag = 0.7;      /* of the way to the pointer that is left after a tick */
static const double hand_damping = 0.15; /* of a held body's spin, lost in a tick */

/* ---- Setting up ---- */

/* Given more than a few corners, the library would allocate for them. */
static void shape_piece(Solver *solver, cpBody *solid, const cpVect *corners, int count) {
    cpPolyShape *polygon = &solver->shapes.items[solver->shapes.count++];
    cpPolyShapeInitRaw(polygon, solid, 3, corners, skin);
    polygon->count = count;
    polygon->planes = solver->planes.items + solver->planes.count;
    solver->planes.count += 2 * (size_t)count;
    for (int i = 0; i < count; i++) {
        cpVect edge = cpvsub(corners[i], corners[(i + count - 1) % count]);
        polygon->planes[count + i] =
            (struct cpSplittingPlane){corners[i], cpvnormalize(cpvrperp(edge))};
    }
    cpShapeCacheBB(&polygon->shape);
}

static cpPolyShape *shape_outline(Solver *solver, cpBody *solid, const Outline *outline) {
    cpPolyShape *first = solver->shapes.items + solver->shapes.count;
    for (size_t i = 0; i < outline->pieces.count; i++) {
        Piece piece = outline->pieces.items[i];
        shape_piece(solver, solid, outline->corners.items + piece.first, piece.count);
    }
    return first;
}

static void cast(Solver *solver, Body *body) {
    body->seat = solver->actors.count++;
    SolverBody *actor = &solver->actors.items[body->seat];
    *actor = (SolverBody){.body = body};
    double heavier = 1 + body->around.added_mass / body->mass;
    cpBodyInit(&actor->solid, body->mass * heavier, body->moment * heavier);
    cpBodySetPosition(&actor->solid, body->pose.centre);
    cpBodySetAngle(&actor->solid, body->pose.angle);
    actor->solid.v = body->velocity;
    actor->solid.w = body->spin;
    actor->pieces = shape_outline(solver, &actor->solid, &body->outline);
    actor->ground = shape_outline(solver, &solver->ground, &body->around.ground);
}

static bool set_up(Solver *solver, Body *island) {
    size_t count = 0, pieces = 0, corners = 0;
    for (const Body *body = island; body; body = body->next, count++) {
        pieces += body->outline.pieces.count + body->around.ground.pieces.count;
        corners += body->outline.corners.count + body->around.ground.corners.count;
    }
    if (!array_reserve(&solver->actors, count) || !array_reserve(&solver->shapes, pieces) ||
        !array_reserve(&solver->planes, 2 * corners))
        return false;
    solver->actors.count = solver->shapes.count = solver->planes.count = 0;
    solver->ground = (cpBody){.m = INFINITY, .i = INFINITY, .transform = cpTransformIdentity};
    for (Body *body = island; body; body = body->next) cast(solver, body);
    return contacts_list(solver, island);
}

/* Joins the held body to the pointer, if it is in this island. */
static cpConstraint *hold(Solver *solver, const Body *island, cpPivotJoint *joint) {
    const Hand *hand = &solver->bodies->hand;
    const Body *body = solver->bodies->slots[hand->number];
    if (!body || body->island != island) return NULL;
    cpBody *solid = &solver->actors.items[body->seat].solid;
    cpPivotJointInit(joint, &solver->ground, solid, cpv(hand->at.x + 0.5, hand->at.y + 0.5),
                     cpvsub(hand->grip, body->balance));
    joint->constraint.maxForce = hand_strength * solid->m;
    joint->constraint.maxBias = FASTEST_BODY;
    joint->constraint.errorBias = hand_lag;
    solid->w *= 1 - hand_damping;
    return &joint->constraint;
}

static int count_substeps(const Solver *solver, bool held) {
    double fastest = held ? FASTEST_BODY : 0;

    for (size_t i = 0; i < solver->actors.count; i++)
        fastest = fmax(fastest, body_speed(solver->actors.items[i].body));
    return (int)cpfclamp(ceil((fastest + bodies_gravity(solver->bodies)) / longest_stride),
                         FEWEST_SUBSTEPS, MOST_SUBSTEPS);
}

/* ---- A substep ---- */

static void accelerate(SolverBody *actor, double span) {
    cpBody *solid = &actor->solid;
    const Surroundings *around = &actor->body->around;
    double speed = cpvlength(solid->v) + fabs(solid->w) * actor->body->radius / 2;
    double drag = (around->drag + around->drag_by_speed * speed) * solid->m_inv;
    double kept = 1 / (1 + drag * span);
    solid->f = cpvmult(around->force, kept);
    solid->t = around->torque * kept;
    cpBodyUpdateVelocity(solid, cpvzero, kept, span);
}

/* A body knows the ground only so far. One that has been knocked harder waits there till the next
 * step, keeping its speed. */
static void advance(SolverBody *actor, double span) {
    cpBody *solid = &actor->solid;
    const Body *body = actor->body;
    body_limit(body, &solid->v, &solid->w);
    body_limit(body, &solid->v_bias, &solid->w_bias);
    double stride = span * (cpvlength(cpvadd(solid->v, solid->v_bias)) +
                            fabs(solid->w + solid->w_bias) * body->radius);
    double left = fmax(0, body->around.reach - actor->travelled);
    cpBodyUpdatePosition(solid, stride > left ? span * left / stride : span);
    actor->travelled += stride;
    for (size_t i = 0; i < body->outline.pieces.count; i++) cpShapeCacheBB(&actor->pieces[i].shape);
}

static void substep(Solver *solver, cpConstraint *joint) {
    double span = solver->span;
    if (joint) joint->klass->preStep(joint, span);
    for (size_t i = 0; i < solver->actors.count; i++) accelerate(&solver->actors.items[i], span);
    for (size_t i = 0; i < solver->active.count; i++)
        cpArbiterApplyCachedImpulse(&solver->active.items[i]->arbiter, 1);
    if (joint) joint->klass->applyCachedImpulse(joint, 1);
    for (int i = 0; i < ITERATIONS; i++) {
        if (joint) joint->klass->applyImpulse(joint, span);
        contacts_push(solver);
    }
    for (size_t i = 0; i < solver->actors.count; i++) advance(&solver->actors.items[i], span);
}

/* With nothing to touch, one leap is exact for a parabola. */
static void fly_free(SolverBody *actor) {
    advance(actor, 0.5);
    accelerate(actor, 1);
    advance(actor, 0.5);
}

/* A pile-up would otherwise hold its memory for as long as the world lasts. */
static void shed_memory(const SiltHost *host, ThreadScratch *scratch) {
    if (scratch->solver->shapes.room + scratch->solver->touches.room <= MOST_KEPT) return;
    solver_free(scratch->solver);
    scratch->solver = NULL;
    host->advise(NULL, 0, SILT_FREED_MUCH);
}

bool island_solve(const Bodies *bodies, Body *island, ThreadScratch *scratch) {
    if (!scratch->solver && !(scratch->solver = calloc(1, sizeof(Solver)))) return false;
    Solver *solver = scratch->solver;
    solver->bodies = bodies;
    if (!set_up(solver, island)) return false;
    cpPivotJoint pivot = {0};
    cpConstraint *joint = hold(solver, island, &pivot);
    int substeps = count_substeps(solver, joint);
    solver->span = 1.0 / substeps;
    bool alone = !solver->encounters.count && !joint;
    solver->active.count = 0;
    for (size_t i = 0; alone && i < solver->actors.count; i++) fly_free(&solver->actors.items[i]);
    for (int i = 0; !alone && i < substeps; i++) {
        if (!contacts_find(solver, i == 0)) return false;
        substep(solver, joint);
    }
    for (size_t i = 0; i < solver->actors.count; i++) {
        const cpBody *solid = &solver->actors.items[i].solid;
        Body *body = solver->actors.items[i].body;
        body->pose = (Pose){solid->p, remainder(solid->a, 2 * M_PI)};
        body->velocity = solid->v;
        body->spin = solid->w;
    }
    bool remembered = contacts_remember(solver);
    shed_memory(bodies->host, scratch);
    return remembered;
}

void solver_free(Solver *solver) {
    if (!solver) return;
    free(solver->actors.items);
    free(solver->shapes.items);
    free(solver->planes.items);
    free(solver->encounters.items);
    free(solver->touches.items);
    free(solver->active.items);
    free(solver);
}
