/* Bodies in saves and in the hash: their cells, their motion, their joints, and the forces at
 * their contacts. */
#include "bodies.h"

enum { MOST_MEMORIES = 1 << 20 };
/* Each format adds a part at the end. The oldest that can hold the state is written, so that a
 * world keeps the hash that it was saved with. */
enum { FORMAT_PLAIN = 1, FORMAT_JOINTS, FORMAT_CARGO };
static const double farthest = 2 * SILT_MAX_SIDE, largest = 1e60;

static void pack_vector(Packer *packer, cpVect vector) {
    pack_real(packer, vector.x);
    pack_real(packer, vector.y);
}

static void pack_body(Packer *packer, const Body *body) {
    pack_whole(packer, (uint64_t)body->number, 2);
    pack_whole(packer, body->count, 4);
    for (size_t i = 0; i < body->count; i++) {
        pack_whole(packer, (uint64_t)(body->frame[i].x + LONGEST_BODY / 2), 2);
        pack_whole(packer, (uint64_t)(body->frame[i].y + LONGEST_BODY / 2), 2);
        pack_whole(packer, (uint64_t)body->at[i].x, 2);
        pack_whole(packer, (uint64_t)body->at[i].y, 2);
    }
    const cpVect vectors[] = {body->pose.centre, body->shown.centre, body->velocity, body->balance};
    const double numbers[] = {body->pose.angle, body->shown.angle, body->spin,       body->mass,
                              body->moment,     body->friction,    body->springiness};
    for (size_t i = 0; i < sizeof vectors / sizeof *vectors; i++) pack_vector(packer, vectors[i]);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) pack_real(packer, numbers[i]);
    pack_whole(packer, body->make, 8);
    pack_whole(packer, body->scene, 8);
    pack_whole(packer, (uint64_t)body->still, 1);
    pack_whole(packer, (uint64_t)body->calm, 1);
    pack_whole(packer, body->asleep, 1);
    pack_whole(packer, body->memories.count, 4);
    for (size_t i = 0; i < body->memories.count; i++) {
        const WarmStart *memory = &body->memories.items[i];
        pack_whole(packer, (uint64_t)memory->other, 2);
        pack_vector(packer, memory->arm);
        pack_vector(packer, memory->normal);
        pack_real(packer, memory->pressing);
        pack_real(packer, memory->rubbing);
    }
}

void pack_joint(Packer *packer, const Joint *joint) {
    pack_whole(packer, joint->kind, 1);
    for (const JointEnd *end = joint->ends; end < joint->ends + 2; end++) {
        pack_whole(packer, (uint64_t)end->number, 2);
        pack_vector(packer, end->anchor);
        pack_vector(packer, cpv(end->cell.x, end->cell.y));
        pack_whole(packer, end->grounded, 1);
    }
    const cpVect vectors[] = {joint->shift, joint->axis, joint->force};
    const double numbers[] = {joint->angle,    joint->length, joint->stiffness,
                              joint->strength, joint->motor,  joint->driven_speed,
                              joint->torque,   joint->drive,  joint->load};
    for (size_t i = 0; i < sizeof vectors / sizeof *vectors; i++) pack_vector(packer, vectors[i]);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) pack_real(packer, numbers[i]);
    pack_whole(packer, joint->motorised, 1);
    pack_whole(packer, joint->driven_until, 8);
}

void bodies_save(const SiltHost *host, void *state, const SiltWriter *writer) {
    (void)host;
    const Bodies *bodies = state;
    const Hand *hand = &bodies->hand;
    if (!bodies->count) return;
    Packer packer = {.writer = writer};
    unsigned format = bodies->joints.count ? FORMAT_JOINTS : FORMAT_PLAIN;
    EACH_BODY(bodies, body) if (body->cargo >= 0 && body->hold.cells.count) format = FORMAT_CARGO;
    pack_whole(&packer, format, 1);
    pack_whole(&packer, (uint64_t)bodies->count, 2);
    EACH_BODY(bodies, body) pack_body(&packer, body);
    pack_whole(&packer, (uint64_t)hand->number, 2);
    pack_vector(&packer, hand->grip);
    pack_vector(&packer, cpv(hand->at.x, hand->at.y));
    pack_whole(&packer, hand->until, 8);
    if (format >= FORMAT_JOINTS) pack_whole(&packer, bodies->joints.count, 2);
    for (size_t i = 0; i < bodies->joints.count; i++) pack_joint(&packer, &bodies->joints.items[i]);
    EACH_BODY(bodies, body)
    if (format >= FORMAT_CARGO && body->hold.cells.count) pack_real(&packer, body->cargo);
    pack_flush(&packer);
}

static cpVect unpack_vector(Unpacker *unpacker, double most) {
    double x = unpack_real(unpacker, most);
    return cpv(x, unpack_real(unpacker, most));
}

/* No cell may come twice in the frame, nor be two bodies' in the world. */
static void unpack_cells(Unpacker *unpacker, Bodies *bodies, Body *body) {
    const SiltState *world = bodies->host->world;
    int last = -1, beyond = bodies->wraps ? 2 * LONGEST_BODY : 0;
    for (size_t i = 0; i < body->count && !unpacker->failed; i++) {
        int x = (int)unpack_whole(unpacker, 2, LONGEST_BODY);
        int y = (int)unpack_whole(unpacker, 2, LONGEST_BODY);
        body->frame[i] = (Site){(int16_t)(x - LONGEST_BODY / 2), (int16_t)(y - LONGEST_BODY / 2)};
        body->at[i].x = (int16_t)unpack_whole(unpacker, 2, (uint64_t)(world->width + beyond - 1));
        body->at[i].y = (int16_t)unpack_whole(unpacker, 2, (uint64_t)(world->height + beyond - 1));
        uint16_t *owner = &bodies->owners[cell_index(bodies, body->at[i].x, body->at[i].y)];
        unpacker->failed |= *owner || y * 2 * LONGEST_BODY + x <= last;
        last = y * 2 * LONGEST_BODY + x;
        if (!unpacker->failed) *owner = (uint16_t)body->number;
    }
}

static void unpack_motion(Unpacker *unpacker, Body *body) {
    static const double lightest = 1e-9;
    body->pose.centre = unpack_vector(unpacker, farthest);
    body->shown.centre = unpack_vector(unpacker, farthest);
    body->velocity = unpack_vector(unpacker, 2 * FASTEST_BODY);
    body->balance = unpack_vector(unpacker, LONGEST_BODY);
    body->pose.angle = unpack_real(unpacker, 2 * M_PI);
    body->shown.angle = unpack_real(unpacker, 2 * M_PI);
    body->spin = unpack_real(unpacker, 1);
    body->mass = unpack_real(unpacker, largest);
    body->moment = unpack_real(unpacker, largest);
    body->friction = unpack_real(unpacker, largest);
    body->springiness = unpack_real(unpacker, 2);
    body->make = unpack_whole(unpacker, 8, UINT64_MAX);
    body->scene = unpack_whole(unpacker, 8, UINT64_MAX);
    body->still = (int)unpack_whole(unpacker, 1, STILL_TICKS);
    body->calm = (int)unpack_whole(unpacker, 1, MOST_CALM);
    body->asleep = unpack_whole(unpacker, 1, 1);
    unpacker->failed |= body->mass < lightest || body->moment < lightest || body->friction < 0 ||
                        body->springiness < 0;
}

static void unpack_memories(Unpacker *unpacker, Body *body) {
    for (size_t left = (size_t)unpack_whole(unpacker, 4, MOST_MEMORIES); left && !unpacker->failed;
         left--) {
        WarmStart memory = {.other = (int)unpack_whole(unpacker, 2, MOST_BODIES)};
        memory.arm = unpack_vector(unpacker, farthest);
        memory.normal = unpack_vector(unpacker, 2);
        memory.pressing = unpack_real(unpacker, largest);
        memory.rubbing = unpack_real(unpacker, largest);
        unpacker->failed |= !array_push(&body->memories, memory);
    }
}

static bool is_plausible(const Body *body) {
    return body_lies_by_its_pose(body) && body_speed(body) < 3 * FASTEST_BODY;
}

static bool unpack_body(Unpacker *unpacker, Bodies *bodies) {
    const SiltHost *host = bodies->host;
    int number = (int)unpack_whole(unpacker, 2, MOST_BODIES);
    size_t count = (size_t)unpack_whole(unpacker, 4, MOST_BODY_CELLS);
    Body *body = number > bodies->highest && count ? body_new(bodies, number, count) : NULL;
    if (!body) return false;
    unpack_cells(unpacker, bodies, body);
    unpack_motion(unpacker, body);
    unpack_memories(unpacker, body);
    if (unpacker->failed) return false;
    body_claim_cells(bodies, body);
    bodies_prepare(bodies, rect_grown(body->box, LOOK_MARGIN));
    host->stay_awake(host, bodies->step, seam_bounds(bodies, body->box));
    return body_trace(bodies, body) && is_plausible(body);
}

static JointEnd unpack_end(Unpacker *unpacker) {
    JointEnd end = {.number = (int)unpack_whole(unpacker, 2, MOST_BODIES)};
    end.anchor = unpack_vector(unpacker, 4 * farthest);
    cpVect cell = unpack_vector(unpacker, SILT_MAX_SIDE);
    end.cell = (Site){(int16_t)cell.x, (int16_t)cell.y};
    end.grounded = unpack_whole(unpacker, 1, end.number == GROUND);
    return end;
}

Joint unpack_joint(Unpacker *unpacker) {
    Joint joint = {.kind = (SiltJointKind)unpack_whole(unpacker, 1, SILT_SLIDER)};
    for (int end = 0; end < 2; end++) joint.ends[end] = unpack_end(unpacker);
    joint.shift = unpack_vector(unpacker, 1e9);
    joint.axis = unpack_vector(unpacker, 2);
    joint.force = unpack_vector(unpacker, largest);
    joint.angle = unpack_real(unpacker, 2 * M_PI);
    joint.length = unpack_real(unpacker, 4 * farthest);
    joint.stiffness = unpack_real(unpacker, largest);
    joint.strength = unpack_real(unpacker, largest);
    joint.motor = unpack_real(unpacker, FASTEST_BODY);
    joint.driven_speed = unpack_real(unpacker, FASTEST_BODY);
    joint.torque = unpack_real(unpacker, largest);
    joint.drive = unpack_real(unpacker, largest);
    joint.load = unpack_real(unpacker, largest);
    joint.motorised = unpack_whole(unpacker, 1, joint_takes_motor(joint.kind));
    joint.driven_until = unpack_whole(unpacker, 8, joint_takes_motor(joint.kind) ? UINT64_MAX : 0);
    unpacker->failed |= !joint.ends[0].number || joint.ends[0].number == joint.ends[1].number ||
                        cpvlengthsq(joint.axis) < 0.5 || joint.length < 0 || joint.stiffness < 0 ||
                        joint.strength < 0;
    return joint;
}

static bool load_joint(Unpacker *unpacker, Bodies *bodies) {
    Joint joint = unpack_joint(unpacker);
    for (const JointEnd *end = joint.ends; end < joint.ends + 2; end++) {
        const Body *body = bodies->slots[end->number];
        if (end->number ? !body || body_cell_of(body, end->cell) < 0
                        : !rect_holds(whole_world(bodies->host), end->cell.x, end->cell.y))
            return false;
        if (end->grounded)
            bodies->host->prepare(bodies->host, (SiltRect){end->cell.x, end->cell.y, 1, 1});
    }
    if (unpacker->failed) return false;
    bodies->slots[joint.ends[0].number]->pinned |= joint_pins(&joint);
    return array_push(&bodies->joints, joint);
}

static bool unpack_all(Unpacker *unpacker, Bodies *bodies) {
    uint64_t format = unpack_whole(unpacker, 1, FORMAT_CARGO);
    if (format < FORMAT_PLAIN) return false;
    for (size_t left = (size_t)unpack_whole(unpacker, 2, MOST_BODIES); left; left--)
        if (!unpack_body(unpacker, bodies)) return false;
    Hand hand = {.number = (int)unpack_whole(unpacker, 2, MOST_BODIES)};
    hand.grip = unpack_vector(unpacker, LONGEST_BODY);
    cpVect at = unpack_vector(unpacker, INT32_MAX);
    hand.at = (SiltPoint){(int)at.x, (int)at.y};
    hand.until = unpack_whole(unpacker, 8, UINT64_MAX);
    bodies->hand = hand;
    for (uint64_t left = format >= FORMAT_JOINTS ? unpack_whole(unpacker, 2, MOST_JOINTS) : 0; left;
         left--)
        if (!load_joint(unpacker, bodies)) return false;
    EACH_BODY(bodies, body)
    if (body->hold.cells.count)
        body->cargo = format >= FORMAT_CARGO ? unpack_real(unpacker, largest) : -1;
    return !unpacker->failed && !unpacker->left && (!hand.number || bodies->slots[hand.number]);
}

bool bodies_load(const SiltHost *host, void *state, const void *bytes, size_t size) {
    if (unpack_all(&(Unpacker){.bytes = bytes, .left = size}, state)) return true;
    bodies_clear(host, state);
    return false;
}
