/* The services silt.bodies and silt.wall. */
#include "bodies.h"

static Body *numbered(const Bodies *bodies, int number) {
    return number > GROUND && number <= bodies->highest ? bodies->slots[number] : NULL;
}

static int number_at(const SiltHost *host, void *state, SiltPoint cell) {
    (void)host;
    return bodies_number_at(state, cell);
}

static bool read_body(const SiltHost *host, void *state, int number, SiltBodyState *out) {
    (void)host;
    const Body *body = numbered(state, number);
    if (!body) return false;
    *out = (SiltBodyState){.box = body->box,
                           .cells = body->count,
                           .x = body->pose.centre.x,
                           .y = body->pose.centre.y,
                           .angle = body->pose.angle * 180 / M_PI,
                           .spin = body->spin * 180 / M_PI,
                           .mass = body->mass,
                           .velocity = {body->velocity.x, body->velocity.y},
                           .asleep = body->asleep};
    return true;
}

static bool is_sane(double number) {
    return fabs(number) < 1e30;
}

static void push(const SiltHost *host, void *state, int number, SiltPoint at,
                 SiltVelocity impulse) {
    (void)host;
    Body *body = numbered(state, number);
    if (!body || !is_sane(impulse.x) || !is_sane(impulse.y)) return;
    cpVect arm = cpvsub(cpv(at.x + 0.5, at.y + 0.5), body->pose.centre);
    cpVect blow = cpv(impulse.x, impulse.y);
    body_strike(body, blow, cpvcross(cpvadd(arm, seam_shift(state, arm)), blow));
    body_wake(state, body);
}

static bool form(const SiltHost *host, void *state, const SiltPoint *cells, size_t count,
                 SiltVelocity velocity, double spin) {
    (void)host;
    bool sane = is_sane(velocity.x) && is_sane(velocity.y) && is_sane(spin);
    return bodies_form_from(state, cells, count, sane ? cpv(velocity.x, velocity.y) : cpvzero,
                            sane ? spin * M_PI / 180 : 0);
}

static bool joint_at(const SiltHost *host, void *state, size_t index, SiltJoint *out) {
    (void)host;
    const Bodies *bodies = state;
    if (index >= bodies->joints.count) return false;
    *out = joint_describe(bodies, &bodies->joints.items[index]);
    return true;
}

static bool join(const SiltHost *host, void *state, const SiltJoint *joint) {
    SiltRect near = rect_grown(whole_world(host), SILT_MAX_SIDE);
    bool sane = (unsigned)joint->kind <= SILT_SLIDER && is_sane(joint->axis.x) &&
                is_sane(joint->axis.y) && joint->length <= 4 * SILT_MAX_SIDE &&
                is_sane(joint->stiffness) && is_sane(joint->strength) && is_sane(joint->motor);
    for (int end = 0; end < 2; end++)
        sane &= rect_holds(near, joint->anchors[end].x, joint->anchors[end].y) &&
                rect_holds(near, joint->cells[end].x, joint->cells[end].y);
    if (!sane) host->report(host, SILT_ERROR, (SiltPlace){0}, "a joint's figures are out of range");
    return sane && joints_add(state, joint, (SiltPlace){0});
}

static int drive(const SiltHost *host, void *state, SiltRect area, double speed, int ticks) {
    (void)host;
    return is_sane(speed) ? joints_drive(state, area, speed, ticks) : 0;
}

static bool any_awake(const SiltHost *host, void *state) {
    (void)host;
    return bodies_any_awake(state);
}

bool bodies_provide(const SiltHost *host) {
    static const SiltBodiesCalls calls = {number_at, read_body, push, form, joint_at, join, drive};
    static const SiltWallCalls walls = {any_awake, bodies_bear};
    return host->provide(host, SILT_BODIES_SERVICE, SILT_BODIES_VERSION, 0, &calls) &&
           host->provide(host, SILT_WALL_SERVICE, SILT_WALL_VERSION, 0, &walls);
}
