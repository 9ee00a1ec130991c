/* Moves the bodies of one island on by a step. */
#include <stdlib.h>

#include "solver.h"

enum { FEWEST_SUBSTEPS = 4, JOINTED_SUBSTEPS = 12, MOST_SUBSTEPS = 24, ITERATIONS = 5 };
enum { MOST_KEPT = 4096 /* shapes and touches that a solver keeps room for at rest */ };
static const double longest_stride = 0.7; /* cells in a substep: less than the thinnest wall */

/* ---- Setting up ---- */

static Polygon *shape_outline(Solver *solver, const SolverBody *owner, const Outline *outline) {
    Polygon *first = solver->shapes.items + solver->shapes.count;
    for (size_t i = 0; i < outline->pieces.count; i++) {
        Piece piece = outline->pieces.items[i];
        first[i] = polygon_of(outline->corners.items + piece.first, piece.count,
                              solver->edges.items + solver->edges.count);
        polygon_place(&first[i], owner->pose.centre, owner->turn);
        solver->edges.count += 2 * (size_t)piece.count;
        solver->shapes.count++;
    }
    return first;
}

static void cast(Solver *solver, Body *body) {
    body->seat = solver->actors.count++;
    SolverBody *actor = &solver->actors.items[body->seat];
    double heavier = 1 + body->around.added_mass / body->mass;
    *actor = (SolverBody){.body = body,
                          .pose = body->pose,
                          .turn = turn_of(body->pose.angle),
                          .motion = {body->velocity, body->spin},
                          .per_mass = 1 / (body->mass * heavier),
                          .per_moment = 1 / (body->moment * heavier)};
    actor->pieces = shape_outline(solver, actor, &body->outline);
    actor->ground = shape_outline(solver, &solver->ground, &body->around.ground);
}

static bool set_up(Solver *solver, Body *island) {
    size_t count = 0, pieces = 0, corners = 0;
    for (const Body *body = island; body; body = body->next, count++) {
        pieces += body->outline.pieces.count + body->around.ground.pieces.count;
        corners += body->outline.corners.count + body->around.ground.corners.count;
    }
    if (!array_reserve(&solver->actors, count) || !array_reserve(&solver->shapes, pieces) ||
        !array_reserve(&solver->edges, 2 * corners))
        return false;
    solver->actors.count = solver->shapes.count = solver->edges.count = 0;
    solver->ground = (SolverBody){.turn = {1, 0}};
    for (Body *body = island; body; body = body->next) cast(solver, body);
    return links_list(solver, island) && contacts_list(solver, island);
}

static int count_substeps(const Solver *solver) {
    double fastest = 0;
    for (size_t i = 0; i < solver->actors.count; i++) {
        const SolverBody *actor = &solver->actors.items[i];
        double gain = cpvlength(actor->body->around.force) * actor->per_mass;
        fastest = cpfmax(fastest, body_speed(actor->body) + gain);
    }
    return (int)cpfclamp(ceil(fastest / longest_stride),
                         solver->links.count ? JOINTED_SUBSTEPS : FEWEST_SUBSTEPS, MOST_SUBSTEPS);
}

/* ---- A substep ---- */

static void accelerate(SolverBody *actor, double span) {
    Motion *motion = &actor->motion;
    const Surroundings *around = &actor->body->around;
    cpVect slip = cpvsub(motion->velocity, around->current);
    double speed = cpvlength(slip) + fabs(motion->spin) * actor->body->radius / 2;
    double loss = (around->drag + around->drag_by_speed * speed) * actor->per_mass * span;
    double kept = 1 / (1 + loss + around->bobbing_drag * actor->per_mass * span);
    slip = cpvadd(slip, cpvmult(around->force, actor->per_mass * span));
    motion->velocity = cpvadd(around->current, cpv(slip.x / (1 + loss), slip.y * kept));
    motion->spin = (motion->spin + around->torque * actor->per_moment * span) * kept;
}

/* A body knows the ground only so far. One that has been knocked harder waits there till the next
 * step, keeping its speed. */
static void advance(SolverBody *actor, double span) {
    const Body *body = actor->body;
    body_limit(body, &actor->motion.velocity, &actor->motion.spin);
    body_limit(body, &actor->nudge.velocity, &actor->nudge.spin);
    cpVect velocity = cpvadd(actor->motion.velocity, actor->nudge.velocity);
    double spin = actor->motion.spin + actor->nudge.spin;
    double stride = span * (cpvlength(velocity) + fabs(spin) * body->radius);
    double left = cpfmax(0, body->around.reach - actor->travelled);
    if (stride > left) span *= left / stride;
    actor->pose.centre = cpvadd(actor->pose.centre, cpvmult(velocity, span));
    actor->pose.angle += spin * span;
    actor->nudge = (Motion){0};
    actor->travelled += stride;
}

static void place_pieces(SolverBody *actor) {
    actor->turn = turn_of(actor->pose.angle);
    for (size_t i = 0; i < actor->body->outline.pieces.count; i++)
        polygon_place(&actor->pieces[i], actor->pose.centre, actor->turn);
}

static bool substep(Solver *solver, bool first) {
    SolverBody *actors = solver->actors.items;
    for (size_t i = 0; !first && i < solver->actors.count; i++) place_pieces(&actors[i]);
    if (!contacts_find(solver, first)) return false;
    for (size_t i = 0; i < solver->actors.count; i++) accelerate(&actors[i], solver->span);
    links_start(solver);
    contacts_start(solver);
    for (int i = 0; i < ITERATIONS; i++) {
        links_push(solver);
        contacts_push(solver);
    }
    links_remember(solver);
    for (size_t i = 0; i < solver->actors.count; i++) advance(&actors[i], solver->span);
    return true;
}

/* With nothing to touch, one leap is exact for a parabola. */
static void fly_free(SolverBody *actor) {
    advance(actor, 0.5);
    accelerate(actor, 1);
    advance(actor, 0.5);
}

void solvers_shed_memory(const Bodies *bodies) {
    for (int i = 0; i < bodies->host->world->threads; i++) {
        Solver **solver = &bodies->scratches[i].solver;
        if (!*solver || (*solver)->shapes.room + (*solver)->touches.room <= MOST_KEPT) continue;
        solver_free(*solver);
        *solver = NULL;
        bodies->host->advise(NULL, 0, SILT_FREED_MUCH);
    }
}

bool island_solve(const Bodies *bodies, Body *island, ThreadScratch *scratch) {
    if (!scratch->solver && !(scratch->solver = calloc(1, sizeof(Solver)))) return false;
    Solver *solver = scratch->solver;
    solver->bodies = bodies;
    if (!set_up(solver, island)) return false;
    int substeps = count_substeps(solver);
    solver->span = 1.0 / substeps;
    bool alone = !solver->encounters.count && !solver->links.count;
    solver->active.count = 0;
    for (size_t i = 0; alone && i < solver->actors.count; i++) fly_free(&solver->actors.items[i]);
    for (int i = 0; !alone && i < substeps; i++)
        if (!substep(solver, i == 0)) return false;
    for (size_t i = 0; i < solver->actors.count; i++) {
        const SolverBody *actor = &solver->actors.items[i];
        actor->body->pose = (Pose){actor->pose.centre, remainder(actor->pose.angle, 2 * M_PI)};
        actor->body->velocity = actor->motion.velocity;
        actor->body->spin = actor->motion.spin;
    }
    links_weigh(solver);
    return contacts_remember(solver);
}

void solver_free(Solver *solver) {
    if (!solver) return;
    void *lists[] = {solver->actors.items,  solver->shapes.items,     solver->edges.items,
                     solver->touches.items, solver->encounters.items, solver->active.items,
                     solver->links.items};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) free(lists[i]);
    free(solver);
}
