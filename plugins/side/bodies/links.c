/* The joints of an island, and the pointer's hold, as rows for the solver. */
#include "solver.h"

static const double correction = 0.5;      /* of a joint's error, undone in each substep */
static const double spring_damping = 0.04; /* of critical damping */
static const double motor_share = 0.25;    /* of its joint's strength that a motor exerts */
static const double load_ticks = 4;        /* over which a joint's load is averaged */
static const double hand_strength = 5;     /* cells a tick each tick */
static const double hand_rate = 0.34;      /* of the way to the pointer, each tick */
static const double hand_damping = 0.15;   /* of a held body's spin, lost in a tick */

static SolverBody *side_of(Solver *solver, int number) {
    return number ? &solver->actors.items[solver->bodies->slots[number]->seat] : &solver->ground;
}

bool links_list(Solver *solver, const Body *island) {
    const Bodies *bodies = solver->bodies;
    const Body *held = bodies->slots[bodies->hand.number];
    solver->links.count = 0;
    if (held && held->island == island) {
        SolverBody *actor = side_of(solver, held->number);
        actor->motion.spin *= 1 - hand_damping;
        if (!array_push(&solver->links, (Link){.sides = {actor, &solver->ground}})) return false;
    }
    for (size_t i = island->first_joint; i; i = bodies->joints.items[i - 1].next) {
        Joint *joint = &bodies->joints.items[i - 1];
        Link link = {.joint = joint,
                     .sides = {side_of(solver, joint->ends[0].number),
                               side_of(solver, joint->ends[1].number)}};
        link.anchor = joint_anchor(bodies, joint, 0);
        if (!array_push(&solver->links, link)) return false;
    }
    return true;
}

/* ---- Rows ---- */

/* Where a joint's ends are in this substep. */
typedef struct Span {
    cpVect arms[2], gap; /* from the first anchor to the second */
    double twist;        /* by which the second is turned from its place against the first */
} Span;

static cpVect arm_to(const SolverBody *side, cpVect anchor) {
    return side->body ? cpvrotate(side->turn, cpvsub(anchor, side->body->balance)) : anchor;
}

static Span span_of(Link *link, cpVect first, cpVect second, cpVect shift) {
    Span span = {.arms = {arm_to(link->sides[0], first), arm_to(link->sides[1], second)}};
    link->anchor = cpvadd(link->sides[0]->pose.centre, span.arms[0]);
    span.gap =
        cpvsub(cpvadd(cpvadd(link->sides[1]->pose.centre, shift), span.arms[1]), link->anchor);
    return span;
}

static Row turning_row(const Link *link) {
    return (Row){.levers = {1, 1},
                 .mass = 1 / (link->sides[0]->per_moment + link->sides[1]->per_moment)};
}

/* Each row is made independent of those before it (Gram and Schmidt), so that one pass solves the
 * whole joint. */
static void add_row(const Solver *solver, Link *link, Row row, double error) {
    row.nudge_speed = -correction * error / solver->span;
    for (const Row *other = link->rows; other < link->rows + link->count; other++) {
        double share = row_coupling(link->sides, &row, other) * other->mass;
        row.along = cpvsub(row.along, cpvmult(other->along, share));
        for (int i = 0; i < 2; i++) row.levers[i] -= other->levers[i] * share;
        row.nudge_speed -= other->nudge_speed * share;
    }
    row.mass = 1 / row_coupling(link->sides, &row, &row);
    link->rows[link->count++] = row;
}

static void pin(const Solver *solver, Link *link, const Span *span) {
    add_row(solver, link, row_at(link->sides, span->arms, cpv(1, 0)), span->gap.x);
    add_row(solver, link, row_at(link->sides, span->arms, cpv(0, 1)), span->gap.y);
}

static Row line_row(const Link *link, const Span *span) {
    bool apart = cpvlengthsq(span->gap) > 1e-12;
    return row_at(link->sides, span->arms, apart ? cpvnormalize(span->gap) : cpv(0, 1));
}

static void tie(const Solver *solver, Link *link, const Span *span) {
    double slack = link->joint->length - cpvlength(span->gap);
    add_row(solver, link, line_row(link, span), cpfmax(0, -slack));
    link->rows[0].speed = cpfmax(0, slack) / solver->span;
    link->high = 0;
}

/* No stiffer than a substep can follow. */
static void stretch(const Solver *solver, Link *link, const Span *span) {
    Row row = line_row(link, span);
    double stiffness = cpfmin(link->joint->stiffness, row.mass / (solver->span * solver->span));
    double speed = row_speed(&row, &link->sides[0]->motion, &link->sides[1]->motion);
    double force = stiffness * (link->joint->length - cpvlength(span->gap)) -
                   2 * spring_damping * sqrt(stiffness * row.mass) * speed;
    link->rows[link->count++] = row;
    link->low = link->high = force * solver->span;
}

/* The rail is the second body's, and bears on the first at its anchor. */
static void guide(const Solver *solver, Link *link, Span *span) {
    cpVect axis = cpvrotate(link->sides[1]->turn, link->joint->axis);
    span->arms[1] = cpvsub(span->arms[1], span->gap);
    add_row(solver, link, turning_row(link), span->twist);
    add_row(solver, link, row_at(link->sides, span->arms, cpvperp(axis)),
            cpvcross(axis, span->gap));
    link->motor = row_at(link->sides, span->arms, axis);
}

/* Takes the part of the last force that the rows can now bear. */
static void recall(const Solver *solver, Link *link, const Span *span) {
    const Joint *joint = link->joint;
    Row last = {.along = joint->force};
    for (int i = 0; i < 2; i++)
        last.levers[i] = cpvcross(span->arms[i], joint->force) + joint->torque;
    for (Row *row = link->rows; row < link->rows + link->count; row++)
        row->impulse = cpfclamp(row_coupling(link->sides, row, &last) * row->mass * solver->span,
                                link->low, link->high);
}

static void start_motor(const Solver *solver, Link *link) {
    const Joint *joint = link->joint;
    double speed;
    if (!joint_motor(solver->bodies, joint, &speed)) return;
    link->most_drive = motor_share * joint->strength * solver->span *
                       (joint->kind == SILT_HINGE ? link->sides[0]->body->radius : 1);
    link->motor.speed = -speed;
    link->motor.impulse =
        cpfclamp(joint->drive * solver->span, -link->most_drive, link->most_drive);
}

static void start_joint(const Solver *solver, Link *link) {
    const Joint *joint = link->joint;
    Span span = span_of(link, joint->ends[0].anchor, joint->ends[1].anchor, joint->shift);
    span.twist =
        remainder(link->sides[1]->pose.angle - link->sides[0]->pose.angle - joint->angle, 2 * M_PI);
    link->low = -INFINITY;
    link->high = INFINITY;
    link->motor = turning_row(link);
    switch (joint->kind) {
    case SILT_WELD: add_row(solver, link, turning_row(link), span.twist); /* fall through */
    case SILT_HINGE: pin(solver, link, &span); break;
    case SILT_ROPE: tie(solver, link, &span); break;
    case SILT_SPRING: stretch(solver, link, &span); break;
    case SILT_SLIDER: guide(solver, link, &span); break;
    }
    recall(solver, link, &span);
    start_motor(solver, link);
}

static void start_hand(const Solver *solver, Link *link) {
    const Hand *hand = &solver->bodies->hand;
    Span span = span_of(link, hand->grip, cpv(hand->at.x + 0.5, hand->at.y + 0.5), cpvzero);
    span.gap = cpvadd(span.gap, seam_shift(solver->bodies, span.gap));
    cpVect speed = cpvclamp(cpvmult(span.gap, -hand_rate), FASTEST_BODY);
    cpVect along = cpvlengthsq(span.arms[0]) > 1e-12 ? cpvnormalize(span.arms[0]) : cpv(1, 0);
    for (; link->count < 2; along = cpvperp(along)) {
        Row *row = &link->rows[link->count++];
        *row = row_at(link->sides, span.arms, along);
        row->speed = cpvdot(speed, along);
    }
    link->high = hand_strength * solver->span / link->sides[0]->per_mass;
    link->low = -link->high;
}

/* ---- Solving ---- */

void links_start(const Solver *solver) {
    for (size_t i = 0; i < solver->links.count; i++) {
        Link *link = &solver->links.items[i];
        link->count = 0;
        if (link->joint) start_joint(solver, link);
        else start_hand(solver, link);
    }
    for (size_t i = 0; i < solver->links.count; i++) {
        const Link *link = &solver->links.items[i];
        row_push(link->sides, &link->motor, link->motor.impulse, false);
        for (const Row *row = link->rows; row < link->rows + link->count; row++)
            row_push(link->sides, row, row->impulse, false);
    }
}

void links_push(const Solver *solver) {
    for (size_t i = 0; i < solver->links.count; i++) {
        Link *link = &solver->links.items[i];
        if (link->most_drive > 0)
            row_solve(link->sides, &link->motor, -link->most_drive, link->most_drive);
        for (Row *row = link->rows; row < link->rows + link->count; row++) {
            row_solve(link->sides, row, link->low, link->high);
            if (link->low == -INFINITY) row_nudge(link->sides, row, link->low, link->high);
        }
    }
}

void links_remember(const Solver *solver) {
    for (size_t i = 0; i < solver->links.count; i++) {
        Link *link = &solver->links.items[i];
        if (!link->joint) continue;
        cpVect impulse = cpvzero;
        double twist = 0;
        for (const Row *row = link->rows; row < link->rows + link->count; row++) {
            impulse = cpvadd(impulse, cpvmult(row->along, row->impulse));
            twist += row->levers[0] * row->impulse;
        }
        twist -= cpvcross(cpvsub(link->anchor, link->sides[0]->pose.centre), impulse);
        link->impulse = cpvadd(link->impulse, impulse);
        link->twist += twist;
        link->joint->force = cpvmult(impulse, 1 / solver->span);
        link->joint->torque = twist / solver->span;
        link->joint->drive = link->motor.impulse / solver->span;
    }
}

/* A torque counts as the force that makes it at the rim of the first body. */
void links_weigh(const Solver *solver) {
    for (size_t i = 0; i < solver->links.count; i++) {
        const Link *link = &solver->links.items[i];
        if (!link->joint) continue;
        double load = cpvlength(link->impulse) + fabs(link->twist) / link->sides[0]->body->radius;
        link->joint->load += (load - link->joint->load) / load_ticks;
    }
}
