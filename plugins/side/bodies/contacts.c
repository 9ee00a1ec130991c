/* The contacts of an island: finding them, solving them, and remembering them for the next step. */
#include "solver.h"

static const double slop = 0.1;         /* cells of overlap that are left alone */
static const double correction = 0.25;  /* of the rest, undone in each substep */
static const double same_place = 1;     /* cells */
static const double same_way = 0.9;     /* the cosine between two normals */
static const double snag_depth = 0.3;   /* cells */
static const double slowest_bounce = 1; /* cells a tick */
static const double grain_friction = 0.7;
static const double hinge_clearance = 5; /* cells round a hinge in which its two sides never meet */

/* ---- Listing ---- */

static cpBB grown(cpBB box, double by) {
    return (cpBB){box.l - by, box.b - by, box.r + by, box.t + by};
}

static bool list_pieces(Solver *solver, ContactPair pair, const Polygon *others, size_t count) {
    const Body *body = pair.sides[0]->body, *other = pair.sides[1]->body;
    double reach = body->around.reach + (other ? other->around.reach : 0);
    SiltRect box = body->box;
    cpBB whole = grown(cpBBNew(box.x, box.y, box.x + box.width, box.y + box.height), 1);
    for (size_t j = 0; j < count; j++) {
        cpBB near = grown(cpBBOffset(others[j].box, pair.shift), reach);
        pair.pieces[1] = &others[j];
        for (size_t i = 0; cpBBIntersects(near, whole) && i < body->outline.pieces.count; i++) {
            pair.pieces[0] = &pair.sides[0]->pieces[i];
            if (cpBBIntersects(near, pair.pieces[0]->box) && !array_push(&solver->encounters, pair))
                return false;
        }
    }
    return true;
}

static bool list_ground(Solver *solver, SolverBody *actor) {
    const Surroundings *around = &actor->body->around;
    for (size_t i = 0; i < around->footings.count; i++)
        if (!array_push(&solver->encounters, (ContactPair){.footing = &around->footings.items[i],
                                                           .sides = {actor, &solver->ground}}))
            return false;
    return list_pieces(solver, (ContactPair){.sides = {actor, &solver->ground}}, actor->ground,
                       around->ground.pieces.count);
}

bool contacts_list(Solver *solver, const Body *island) {
    SolverBody *actors = solver->actors.items;
    const Pair *pairs = solver->bodies->pairs.items;
    solver->encounters.count = solver->touches.count = 0;
    for (size_t i = island->first_pair; i; i = pairs[i - 1].next) {
        const Body *a = pairs[i - 1].a, *b = pairs[i - 1].b;
        ContactPair pair = {.sides = {&actors[a->seat], &actors[b->seat]},
                            .shift = pairs[i - 1].shift};
        if (!list_pieces(solver, pair, actors[b->seat].pieces, b->outline.pieces.count))
            return false;
    }
    for (size_t i = 0; i < solver->actors.count; i++)
        if (!list_ground(solver, &actors[i])) return false;
    return true;
}

/* ---- Finding ---- */

static WarmStart memory_of(const Solver *solver, const Touch *touch, int index) {
    const Contact *contact = &touch->contacts[index];
    return (WarmStart){number_of(touch->pair->sides[1]), contact->arm, contact->press.along,
                       contact->press.impulse / solver->span, contact->rub.impulse / solver->span};
}

/* Starts a contact from the nearest of the old forces, which is then used up. */
static void recall(const Solver *solver, const Touch *touch, Contact *contact, WarmStart *memories,
                   size_t count) {
    WarmStart *best = NULL;
    double nearest = same_place * same_place;
    for (size_t i = 0; i < count; i++) {
        double apart = cpvdistsq(memories[i].arm, contact->arm);
        if (apart >= nearest || memories[i].other != number_of(touch->pair->sides[1]) ||
            cpvdot(memories[i].normal, contact->press.along) < same_way)
            continue;
        best = &memories[i];
        nearest = apart;
    }
    if (!best) return;
    contact->press.impulse = best->pressing * solver->span;
    contact->rub.impulse = best->rubbing * solver->span;
    best->other = -1;
}

/* The material of the ground at a point in a body's window, or SILT_EMPTY. */
static SiltMaterial ground_at(const Solver *solver, const Body *body, cpVect point) {
    int x = (int)floor(point.x), y = (int)floor(point.y);
    if (!rect_holds(body->around.window, x, y)) return SILT_EMPTY;
    int32_t cell = cell_index(solver->bodies, x, y);
    return is_ground(solver->bodies, cell) ? material_in(solver->bodies, cell) : SILT_EMPTY;
}

/* Of two things that touch. */
typedef struct Surface {
    double friction, springiness;
} Surface;

/* False for a seam between two pieces of ground, which is no face. */
static bool meet_ground(const Solver *solver, const Body *body, const Manifold *found,
                        Surface *surface) {
    int last = found->count - 1;
    cpVect middle = cpvsub(cpvlerp(found->points[0], found->points[last], 0.5),
                           cpvmult(found->normal, (found->depths[0] + found->depths[last]) / 4));
    cpVect half = cpvmult(found->normal, 0.5);
    if (found->depths[0] < snag_depth && ground_at(solver, body, cpvsub(middle, half)))
        return false;
    SiltMaterial under = ground_at(solver, body, cpvadd(middle, half));
    const SiltKey *friction = solver->bodies->friction;
    *surface = (Surface){under ? friction->numbers[under] : friction->desc->fallback,
                         solver->bodies->springiness->numbers[under]};
    return true;
}

/* A joint is its own bearing: what it joins slides freely, and has room to turn. */
static bool allow_for_joints(const Solver *solver, const ContactPair *pair, const Manifold *found,
                             Surface *surface) {
    for (size_t i = 0; pair->sides[0]->body->jointed && i < solver->links.count; i++) {
        const Link *link = &solver->links.items[i];
        bool turned = link->sides[0] != pair->sides[0];
        if (!link->joint || link->sides[turned] != pair->sides[0] ||
            link->sides[!turned] != pair->sides[1])
            continue;
        SiltJointKind kind = link->joint->kind;
        if (kind == SILT_WELD ||
            (kind == SILT_HINGE && cpvnear(found->points[0], link->anchor, hinge_clearance)))
            return false;
        if (kind == SILT_SLIDER || (kind == SILT_HINGE && pair->sides[1]->body))
            surface->friction = 0;
    }
    return true;
}

static Contact contact_at(const ContactPair *pair, cpVect point, cpVect normal) {
    cpVect arms[] = {cpvsub(point, pair->sides[0]->pose.centre),
                     cpvsub(point, cpvadd(pair->sides[1]->pose.centre, pair->shift))};
    return (Contact){arms[0], row_at(pair->sides, arms, normal),
                     row_at(pair->sides, arms, cpvperp(normal))};
}

static void note_impact(const ContactPair *pair, const Manifold *found, const Row *press,
                        double speed) {
    cpVect point = cpvlerp(found->points[0], found->points[found->count - 1], 0.5);
    double mass = contact_at(pair, point, press->along).press.mass;
    for (int i = 0; i < 2; i++) {
        const SolverBody *side = pair->sides[i];
        Impact *impact = side->body ? &side->body->around.impact : NULL;
        if (!impact || mass * speed * speed <= impact->mass * impact->speed * impact->speed)
            continue;
        cpVect arm = cpvsub(point, cpvadd(side->pose.centre, i ? pair->shift : cpvzero));
        *impact = (Impact){.speed = speed,
                           .mass = mass,
                           .point = point,
                           .normal = press->along,
                           .place = cpvadd(side->body->balance, cpvunrotate(arm, side->turn)),
                           .velocity = side->motion.velocity,
                           .spin = side->motion.spin,
                           .on_ground = !pair->sides[1]->body};
    }
}

static int collide(const Solver *solver, Touch *touch) {
    const ContactPair *pair = touch->pair;
    const Body *own = pair->sides[0]->body, *other = pair->sides[1]->body;
    if (!cpBBIntersects(pair->pieces[0]->box, cpBBOffset(pair->pieces[1]->box, pair->shift)))
        return 0;
    Manifold found = polygons_collide(pair->pieces[0], pair->pieces[1], pair->shift);
    Surface surface = other ? (Surface){other->friction, other->springiness} : (Surface){0};
    if (!found.count || (!other && !meet_ground(solver, own, &found, &surface)) ||
        !allow_for_joints(solver, pair, &found, &surface))
        return 0;
    touch->friction = sqrt(own->friction * surface.friction);
    for (int i = 0; i < found.count; i++) {
        touch->contacts[i] = contact_at(pair, found.points[i], found.normal);
        Row *press = &touch->contacts[i].press;
        double approach = -row_speed(press, &pair->sides[0]->motion, &pair->sides[1]->motion);
        press->nudge_speed = correction * cpfmax(0, found.depths[i] - slop) / solver->span;
        if (approach >= slowest_bounce) note_impact(pair, &found, press, approach);
        if (approach >= slowest_bounce)
            press->speed = approach * cpfmax(own->springiness, surface.springiness);
    }
    return found.count;
}

/* Grains only ever stop a body. Were they to push it out, it would climb on those that ran in. */
static int stand(Touch *touch) {
    const ContactPair *pair = touch->pair;
    touch->friction = grain_friction;
    touch->contacts[0] = contact_at(pair, cpvadd(pair->sides[0]->pose.centre, pair->footing->arm),
                                    pair->footing->normal);
    touch->contacts[0].press.speed = -pair->footing->gap;
    return 1;
}

static void update(const Solver *solver, Touch *touch, bool first) {
    Body *body = touch->pair->sides[0]->body;
    WarmStart last[MOST_CONTACTS];
    int remembered = touch->count;
    for (int i = 0; i < remembered; i++) last[i] = memory_of(solver, touch, i);
    touch->count = touch->pair->footing ? stand(touch) : collide(solver, touch);
    for (Contact *contact = touch->contacts; contact < touch->contacts + touch->count; contact++)
        if (first) recall(solver, touch, contact, body->memories.items, body->memories.count);
        else recall(solver, touch, contact, last, (size_t)remembered);
}

static bool add_touch(Solver *solver, ContactPair *pair) {
    const Polygon *own = pair->pieces[0], *other = pair->pieces[1];
    if (pair->touch || (own && !cpBBIntersects(own->box, cpBBOffset(other->box, pair->shift))))
        return true;
    pair->touch = (uint32_t)solver->touches.count + 1;
    return array_push(&solver->touches, (Touch){.pair = pair});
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
        if (touch->count) solver->active.items[solver->active.count++] = touch;
    }
    return true;
}

/* ---- Solving ---- */

void contacts_start(const Solver *solver) {
    for (size_t i = 0; i < solver->active.count; i++) {
        const Touch *touch = solver->active.items[i];
        for (const Contact *own = touch->contacts; own < touch->contacts + touch->count; own++) {
            row_push(touch->pair->sides, &own->press, own->press.impulse, false);
            row_push(touch->pair->sides, &own->rub, own->rub.impulse, false);
        }
    }
}

void contacts_push(const Solver *solver) {
    for (size_t i = 0; i < solver->active.count; i++) {
        Touch *touch = solver->active.items[i];
        const ContactPair *pair = touch->pair;
        double most = pair->footing ? pair->footing->bearing * solver->span : INFINITY;
        for (Contact *own = touch->contacts; own < touch->contacts + touch->count; own++) {
            if (!pair->footing) row_nudge(pair->sides, &own->press, 0, INFINITY);
            row_solve(pair->sides, &own->press, 0, most);
            double grip = touch->friction * own->press.impulse;
            row_solve(pair->sides, &own->rub, -grip, grip);
        }
    }
}

bool contacts_remember(const Solver *solver) {
    for (size_t i = 0; i < solver->actors.count; i++)
        solver->actors.items[i].body->memories.count = 0;
    for (size_t i = 0; i < solver->active.count; i++) {
        const Touch *touch = solver->active.items[i];
        for (int k = 0; k < touch->count; k++)
            if (touch->contacts[k].press.impulse > 0 &&
                !array_push(&touch->pair->sides[0]->body->memories, memory_of(solver, touch, k)))
                return false;
    }
    return true;
}
