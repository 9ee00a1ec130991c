/* The list of joints: making them, driving them, and breaking them. */
#include "bodies.h"

/* The weight of one cell of water, in which strengths and stiffnesses are given. */
static const double water_weight = 1000 * GRAVITY_CELLS_TICK2;
static const double strength_a_durability = 1000; /* cells of water */
static const double usual_durability = 10;
static const double spring_rate = 0.25; /* radians a tick, of a spring that suits its load */

const char *const joint_kinds[] = {"hinge", "weld", "rope", "spring", "slider", NULL};

static cpVect middle_of(SiltPoint cell) {
    return cpv(cell.x + 0.5, cell.y + 0.5);
}

static cpVect anchor_at(const Body *body, Pose pose, cpVect anchor) {
    return cpvadd(pose.centre, cpvrotate(turn_of(pose.angle), cpvsub(anchor, body->balance)));
}

cpVect joint_anchor(const Bodies *bodies, const Joint *joint, int end) {
    const Body *body = bodies->slots[joint->ends[end].number];
    cpVect anchor = joint->ends[end].anchor;
    return cpvadd(body ? anchor_at(body, body->shown, anchor) : anchor,
                  end ? joint->shift : cpvzero);
}

bool joint_motor(const Bodies *bodies, const Joint *joint, double *speed) {
    bool overridden = bodies->host->world->tick < joint->driven_until;
    *speed = overridden ? joint->driven_speed : joint->motor;
    return overridden || joint->motorised;
}

static void wake_ends(Bodies *bodies, const Joint *joint) {
    for (int end = 0; end < 2; end++)
        if (bodies->slots[joint->ends[end].number])
            body_wake(bodies, bodies->slots[joint->ends[end].number]);
}

/* ---- Making ---- */

static double solver_speed(SiltJointKind kind, double speed) {
    return kind == SILT_HINGE ? cpfclamp(speed, -FASTEST_HINGE, FASTEST_HINGE) * M_PI / 180
                              : cpfclamp(speed, -FASTEST_BODY, FASTEST_BODY);
}

static double durability_at(const Bodies *bodies, Site site) {
    SiltMaterial material = material_in(bodies, cell_index(bodies, site.x, site.y));
    return bodies->durability ? fmax(1, bodies->durability->numbers[material]) : usual_durability;
}

/* Gives the durability of the cell that it is fastened to. */
static double fasten(const Bodies *bodies, JointEnd *end, const Body *body, size_t cell,
                     cpVect anchor) {
    cpVect arm = cpvsub(anchor, body->shown.centre);
    cpVect own = cpvsub(cpv(body->at[cell].x, body->at[cell].y), anchor);
    arm = cpvsub(arm, seam_shift(bodies, own));
    *end =
        (JointEnd){.number = body->number,
                   .cell = body->frame[cell],
                   .anchor = cpvadd(body->balance, cpvunrotate(arm, turn_of(body->shown.angle)))};
    return durability_at(bodies, body->at[cell]);
}

double joint_fasten_to_world(const Bodies *bodies, JointEnd *end, SiltPoint cell, cpVect anchor) {
    *end = (JointEnd){.anchor = anchor};
    if (!silt_locate(bodies->host->world, &cell)) return INFINITY;
    bodies->host->prepare(bodies->host, (SiltRect){cell.x, cell.y, 1, 1});
    end->cell = (Site){(int16_t)cell.x, (int16_t)cell.y};
    end->grounded = is_ground(bodies, cell_index(bodies, cell.x, cell.y));
    return end->grounded ? durability_at(bodies, end->cell) : INFINITY;
}

static bool refuse(const Bodies *bodies, SiltPlace place, const char *what, SiltPoint cell) {
    bodies->host->report(bodies->host, SILT_ERROR, place, "%s at (%d, %d)", what, cell.x, cell.y);
    return false;
}

static void set_figures(Joint *joint, const SiltJoint *plan, Body *const ends[2], cpVect gap,
                        double durability) {
    double mass = 1 / (1 / ends[0]->mass + (ends[1] ? 1 / ends[1]->mass : 0));
    double angle = ends[1] ? ends[1]->shown.angle : 0;
    cpVect axis = cpv(plan->axis.x, plan->axis.y);
    joint->angle = remainder(angle - ends[0]->shown.angle, 2 * M_PI);
    joint->axis =
        cpvunrotate(cpvlengthsq(axis) > 1e-12 ? cpvnormalize(axis) : cpv(1, 0), turn_of(angle));
    joint->length = plan->length > 0 ? plan->length : cpvlength(gap);
    if (plan->kind == SILT_ROPE) joint->length = fmax(1, joint->length);
    joint->stiffness =
        plan->stiffness > 0 ? plan->stiffness * water_weight : mass * spring_rate * spring_rate;
    joint->strength =
        water_weight * (plan->strength > 0 ? plan->strength : strength_a_durability * durability);
    joint->motorised = plan->driven && joint_takes_motor(plan->kind);
    joint->motor = joint->motorised ? solver_speed(plan->kind, plan->motor) : 0;
}

bool joints_add(Bodies *bodies, const SiltJoint *plan, SiltPlace place) {
    const SiltHost *host = bodies->host;
    size_t cells[2] = {0};
    if (!bodies_review(bodies, whole_world(host))) return bodies_lack_memory(bodies);
    Body *ends[] = {body_near(bodies, plan->cells[0], &cells[0]), NULL};
    if (!ends[0])
        return refuse(bodies, place, "a joint needs a body, and there is none", plan->cells[0]);
    if (!plan->to_world && bodies_number_at(bodies, plan->cells[1]))
        ends[1] = body_near(bodies, plan->cells[1], &cells[1]);
    if (ends[0] == ends[1])
        return refuse(bodies, place, "a joint cannot join a body to itself, and the same one is",
                      plan->cells[1]);
    if (bodies->joints.count == MOST_JOINTS) {
        host->report(host, SILT_ERROR, place, "the world already has the limit of %d joints",
                     MOST_JOINTS);
        return false;
    }
    Joint joint = {.kind = plan->kind};
    bool one_anchor = plan->kind == SILT_HINGE || plan->kind == SILT_WELD;
    cpVect first = middle_of(plan->anchors[0]), second = middle_of(plan->anchors[!one_anchor]);
    double durability =
        fmin(fasten(bodies, &joint.ends[0], ends[0], cells[0], first),
             ends[1] ? fasten(bodies, &joint.ends[1], ends[1], cells[1], second)
                     : joint_fasten_to_world(bodies, &joint.ends[1], plan->cells[1], second));
    cpVect gap = cpvsub(second, first);
    cpVect laps =
        cpvsub(cpvsub(joint_anchor(bodies, &joint, 1), joint_anchor(bodies, &joint, 0)), gap);
    joint.shift = seam_shift(bodies, laps);
    set_figures(&joint, plan, ends, gap, durability);
    if (!array_push(&bodies->joints, joint)) return bodies_lack_memory(bodies);
    wake_ends(bodies, &joint);
    return true;
}

static SiltPoint cell_of(const Bodies *bodies, cpVect place) {
    SiltPoint cell = {(int)floor(place.x), (int)floor(place.y)};
    silt_locate(bodies->host->world, &cell);
    return cell;
}

SiltJoint joint_describe(const Bodies *bodies, const Joint *joint) {
    const Body *second = bodies->slots[joint->ends[1].number];
    cpVect axis = cpvrotate(joint->axis, turn_of(second ? second->shown.angle : 0));
    SiltJoint plan = {.kind = joint->kind,
                      .to_world = !second,
                      .axis = {axis.x, axis.y},
                      .length = joint->length,
                      .stiffness = joint->stiffness / water_weight,
                      .strength = joint->strength / water_weight,
                      .driven = joint->motorised,
                      .motor = joint->motor * (joint->kind == SILT_HINGE ? 180 / M_PI : 1)};
    for (int end = 0; end < 2; end++) {
        const Body *body = bodies->slots[joint->ends[end].number];
        Site site = joint->ends[end].cell;
        if (body) site = body->at[body_cell_of(body, site)];
        plan.cells[end] = cell_of(bodies, cpv(site.x, site.y));
        plan.anchors[end] = cell_of(bodies, joint_anchor(bodies, joint, end));
    }
    return plan;
}

/* ---- Driving ---- */

bool joint_is_in(const Bodies *bodies, const Joint *joint, SiltRect area) {
    for (int end = 0; end < 2; end++) {
        SiltPoint cell = cell_of(bodies, joint_anchor(bodies, joint, end));
        if (rect_holds(area, cell.x, cell.y)) return true;
    }
    return false;
}

int joints_drive(Bodies *bodies, SiltRect area, double speed, int ticks) {
    int count = 0;
    for (size_t i = 0; i < bodies->joints.count; i++) {
        Joint *joint = &bodies->joints.items[i];
        if (!joint_takes_motor(joint->kind) || !joint_is_in(bodies, joint, area)) continue;
        joint->driven_speed = solver_speed(joint->kind, speed);
        joint->driven_until = bodies->host->world->tick + (uint64_t)(ticks > 0 ? ticks : 0);
        wake_ends(bodies, joint);
        count++;
    }
    return count;
}

/* ---- Breaking ---- */

void joints_hand_over(Bodies *bodies, const Body *whole) {
    for (size_t i = 0; i < bodies->joints.count; i++)
        for (int end = 0; end < 2; end++) {
            Joint *joint = &bodies->joints.items[i];
            JointEnd *own = &joint->ends[end];
            if (own->number != whole->number) continue;
            ptrdiff_t cell = body_cell_of(whole, own->cell);
            SiltPoint site = {cell < 0 ? 0 : whole->at[cell].x, cell < 0 ? 0 : whole->at[cell].y};
            own->number = cell < 0 ? GROUND : bodies_number_at(bodies, site);
            joint->broken |= own->number == GROUND;
        }
    joints_sweep(bodies);
}

void joints_take_up(Bodies *bodies, const Body *body) {
    for (size_t i = 0; i < bodies->joints.count; i++) {
        Joint *joint = &bodies->joints.items[i];
        JointEnd *end = &joint->ends[1];
        if (!end->grounded ||
            bodies_number_at(bodies, (SiltPoint){end->cell.x, end->cell.y}) != body->number)
            continue;
        size_t cell = 0;
        while (body->at[cell].x != end->cell.x || body->at[cell].y != end->cell.y) cell++;
        fasten(bodies, end, body, cell, end->anchor);
    }
}

void joints_check(Bodies *bodies) {
    for (size_t i = 0; i < bodies->joints.count; i++) {
        Joint *joint = &bodies->joints.items[i];
        const JointEnd *end = &joint->ends[1];
        joint->broken |=
            joint->load > joint->strength ||
            (end->grounded && !is_ground(bodies, cell_index(bodies, end->cell.x, end->cell.y)));
        double speed;
        if (joint_motor(bodies, joint, &speed) &&
            (speed != 0 || bodies->host->world->tick < joint->driven_until))
            wake_ends(bodies, joint);
    }
    joints_sweep(bodies);
}

void joints_sweep(Bodies *bodies) {
    size_t kept = 0;
    for (size_t i = 0; i < bodies->joints.count; i++) {
        const Joint *joint = &bodies->joints.items[i];
        if (joint->broken) wake_ends(bodies, joint);
        else bodies->joints.items[kept++] = *joint;
    }
    bodies->joints.count = kept;
}
