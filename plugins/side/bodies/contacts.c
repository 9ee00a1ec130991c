/* The contacts of an island: finding them, solving them, and remembering them for the next step. */
#include "solver.h"

static const double slop = 0.1;         /* cells of overlap that are left alone */
static const double correction = 0.25;  /* of the rest, undone in each substep */
static const double same_place = 1;     /* cells */
static const double same_way = 0.9;     /* the cosine between two normals */
static const double snag_depth = 0.3;   /* cells */
static const double slowest_bounce = 1; /* cells a tick */
static const double grain_friction = 0.7;

/* ---- Listing ---- */

static cpBB grown(cpBB box, double by) {
    return (cpBB){box.l - by, box.b - by, box.r + by, box.t + by};
}

static bool list_pieces(Solver *solver, SolverBody *actor, const cpPolyShape *others, size_t count,
                        const Body *other) {
    double reach = actor->body->around.reach + (other ? other->around.reach : 0);
    SiltRect box = actor->body->box;
    cpBB whole = grown(cpBBNew(box.x, box.y, box.x + box.width, box.y + box.height), 1);
    for (size_t j = 0; j < count; j++) {
        cpBB near = grown(others[j].shape.bb, reach);
        for (size_t i = 0; cpBBIntersects(near, whole) && i < actor->body->outline.pieces.count;
             i++)
            if (cpBBIntersects(near, actor->pieces[i].shape.bb) &&
                !array_push(&solver->encounters,
                            (ContactPair){.pieces = {&actor->pieces[i].shape, &others[j].shape},
                                          .actor = actor,
                                          .other = other ? other->number : GROUND}))
                return false;
    }
    return true;
}

static bool list_ground(Solver *solver, SolverBody *actor) {
    const Surroundings *around = &actor->body->around;
    for (size_t i = 0; i < around->footings.count; i++)
        if (!array_push(&solver->encounters, (ContactPair){.footing = &around->footings.items[i],
                                                           .actor = actor,
                                                           .other = GROUND}))
            return false;
    return list_pieces(solver, actor, actor->ground, around->ground.pieces.count, NULL);
}

bool contacts_list(Solver *solver, const Body *island) {
    SolverBody *actors = solver->actors.items;
    const Pair *pairs = solver->bodies->pairs.items;
    solver->encounters.count = solver->touches.count = 0;
    for (size_t i = island->first_pair; i; i = pairs[i - 1].next) {
        const Body *a = pairs[i - 1].a, *b = pairs[i - 1].b;
        if (!list_pieces(solver, &actors[a->seat], actors[b->seat].pieces, b->outline.pieces.count,
                         b))
            return false;
    }
    for (size_t i = 0; i < solver->actors.count; i++)
        if (!list_ground(solver, &actors[i])) return false;
    return true;
}

/* ---- Finding ---- */

static WarmStart memory_of(const Solver *solver, const Touch *touch, int index) {
    const struct cpContact *contact = &touch->contacts[index];
    return (WarmStart){touch->other, contact->r1, touch->arbiter.n, contact->jnAcc / solver->span,
                       contact->jtAcc / solver->span};
}

/* Starts a contact from the nearest of the old forces, which is then used up. */
static void recall(const Solver *solver, const Touch *touch, struct cpContact *contact,
                   WarmStart *memories, size_t count) {
    WarmStart *best = NULL;
    double nearest = same_place * same_place;
    for (size_t i = 0; i < count; i++) {
        double apart = cpvdistsq(memories[i].arm, contact->r1);
        if (apart >= nearest || memories[i].other != touch->other ||
            cpvdot(memories[i].normal, touch->arbiter.n) < same_way)
            continue;
        best = &memories[i];
        nearest = apart;
    }
    contact->jnAcc = best ? best->pressing * solver->span : 0;
    contact->jtAcc = best ? best->rubbing * solver->span : 0;
    if (best) best->other = -1;
}

/* The material of the ground at a point in a body's window, or SILT_EMPTY. */
static SiltMaterial ground_at(const Solver *solver, const Body *body, cpVect point) {
    int x = (int)floor(point.x), y = (int)floor(point.y);
    if (!rect_holds(body->around.window, x, y)) return SILT_EMPTY;
    int32_t cell = cell_index(solver->bodies, x, y);
    return is_ground(solver->bodies, cell) ? material_in(solver->bodies, cell) : SILT_EMPTY;
}

/* Gives the touch its friction. False for a seam between two pieces of ground, which is no face. */
static bool meet_ground(const Solver *solver, Touch *touch, const struct cpCollisionInfo *found) {
    const Body *body = touch->actor->body;
    const struct cpContact *first = found->arr, *last = found->arr + found->count - 1;
    cpVect middle = cpvlerp(first->r2, last->r2, 0.5), half = cpvmult(found->n, 0.5);
    if (cpvdot(cpvsub(first->r1, first->r2), found->n) < snag_depth &&
        ground_at(solver, body, cpvsub(middle, half)))
        return false;
    SiltMaterial under = ground_at(solver, body, cpvadd(middle, half));
    const SiltKey *friction = solver->bodies->friction;
    touch->arbiter.u =
        sqrt(body->friction * (under ? friction->numbers[under] : friction->desc->fallback));
    touch->arbiter.e = fmax(body->springiness, solver->bodies->springiness->numbers[under]);
    return true;
}

static int collide(const Solver *solver, Touch *touch) {
    cpArbiter *arbiter = &touch->arbiter;
    if (!cpBBIntersects(arbiter->a->bb, arbiter->b->bb)) return 0;
    struct cpCollisionInfo found = cpCollide(arbiter->a, arbiter->b, touch->hint, touch->contacts);
    touch->hint = found.id;
    if (!found.count || (touch->other == GROUND && !meet_ground(solver, touch, &found))) return 0;
    if (touch->other != GROUND) {
        const Body *own = touch->actor->body, *other = solver->bodies->slots[touch->other];
        arbiter->u = sqrt(own->friction * other->friction);
        arbiter->e = fmax(own->springiness, other->springiness);
    }
    arbiter->n = found.n;
    for (int i = 0; i < found.count; i++) {
        touch->contacts[i].r1 = cpvsub(touch->contacts[i].r1, arbiter->body_a->p);
        touch->contacts[i].r2 = cpvsub(touch->contacts[i].r2, arbiter->body_b->p);
    }
    return found.count;
}

/* Grains only ever stop a body. Were they to push it out, it would climb on those that ran in. */
static int stand(Touch *touch) {
    touch->arbiter.n = touch->footing->normal;
    touch->arbiter.u = grain_friction;
    touch->contacts[0].r1 = touch->footing->arm;
    touch->contacts[0].r2 = cpvadd(touch->actor->solid.p, touch->footing->arm);
    return 1;
}

static void update(const Solver *solver, Touch *touch, bool first) {
    cpArbiter *arbiter = &touch->arbiter;
    Body *body = touch->actor->body;
    WarmStart last[CP_MAX_CONTACTS_PER_ARBITER];
    int remembered = arbiter->count;
    for (int i = 0; i < remembered; i++) last[i] = memory_of(solver, touch, i);
    arbiter->contacts = touch->contacts;
    arbiter->count = touch->footing ? stand(touch) : collide(solver, touch);
    if (!arbiter->count) return;
    cpArbiterPreStep(arbiter, solver->span, slop, correction);
    for (struct cpContact *contact = touch->contacts; contact < touch->contacts + arbiter->count;
         contact++) {
        if (first) recall(solver, touch, contact, body->memories.items, body->memories.count);
        else recall(solver, touch, contact, last, (size_t)remembered);
        if (touch->footing) contact->bounce = touch->footing->gap;
        else if (contact->bounce > -slowest_bounce * arbiter->e) contact->bounce = 0;
    }
}

static bool add_touch(Solver *solver, ContactPair *encounter) {
    const cpShape *own = encounter->pieces[0], *other = encounter->pieces[1];
    if (encounter->touch || (own && !cpBBIntersects(own->bb, other->bb))) return true;
    Touch touch = {
        .actor = encounter->actor, .other = encounter->other, .footing = encounter->footing};
    touch.arbiter = (cpArbiter){.a = own,
                                .b = other,
                                .body_a = &encounter->actor->solid,
                                .body_b = other ? other->body : &solver->ground,
                                .state = CP_ARBITER_STATE_NORMAL};
    encounter->touch = (uint32_t)solver->touches.count + 1;
    return array_push(&solver->touches, touch);
}

bool contacts_find(Solver *solver, bool first) {
    ContactPair *encounters = solver->encounters.items;
    for (size_t i = 0; i < solver->encounters.count; i++)
        if (!add_touch(solver, &encounters[i])) return false;
    if (!array_reserve(&solver->active, solver->touches.count)) return false;
    solver->active.count = 0;
    for (size_t i = 0; i < solver->encounters.count; i++) {
        if (!encounters[i].touch) continue;
        Touch *touch = &solver->touches.items[encounters[i].touch - 1];
        update(solver, touch, first);
        if (touch->arbiter.count) solver->active.items[solver->active.count++] = touch;
    }
    return true;
}

/* ---- Solving ---- */

/* Takes back whatever the solver has asked of the grains beyond what they bear. */
static void give_way(const Solver *solver, Touch *touch) {
    struct cpContact *contact = touch->contacts;
    double most = touch->footing->bearing * solver->span, rub = most * grain_friction;
    if (contact->jnAcc <= most) return;
    cpVect allowed = cpv(most, cpfclamp(contact->jtAcc, -rub, rub));
    cpVect excess = cpvsub(cpv(contact->jnAcc, contact->jtAcc), allowed);
    apply_impulse(&touch->actor->solid, cpvrotate(touch->arbiter.n, excess), contact->r1);
    contact->jnAcc = allowed.x;
    contact->jtAcc = allowed.y;
}

void contacts_push(const Solver *solver) {
    for (size_t i = 0; i < solver->active.count; i++) {
        Touch *touch = solver->active.items[i];
        cpArbiterApplyImpulse(&touch->arbiter);
        if (touch->footing) give_way(solver, touch);
    }
}

bool contacts_remember(const Solver *solver) {
    for (size_t i = 0; i < solver->actors.count; i++)
        solver->actors.items[i].body->memories.count = 0;
    for (size_t i = 0; i < solver->active.count; i++) {
        const Touch *touch = solver->active.items[i];
        for (int k = 0; k < touch->arbiter.count; k++)
            if (touch->contacts[k].jnAcc > 0 &&
                !array_push(&touch->actor->body->memories, memory_of(solver, touch, k)))
                return false;
    }
    return true;
}
