/* Bodies in copy, paste and scrolling. The core moves their cells; this keeps which go together,
 * and their joints. */
#include "bodies.h"
#include "silt/plugin/endless.h"
#include "silt/plugin/regions.h"

enum { FORMAT = 1 };
static const double farthest = 2 * SILT_MAX_SIDE;

typedef struct CopiedCell {
    Site frame, at;
} CopiedCell;

typedef struct CopiedBody {
    int number; /* that it had */
    Pose pose, shown;
    cpVect velocity, balance;
    double spin;
    int calm;
    ARRAY_OF(CopiedCell) cells;
} CopiedBody;

/* ---- Copying ---- */

/* With no `leaders` every body; or else those that are joined to one. */
typedef struct Assembly {
    const uint16_t *leaders; /* by number: the lowest that it is joined to, however indirectly */
    int leader;
} Assembly;

static bool is_part(Assembly assembly, int number) {
    return !assembly.leaders || assembly.leaders[number] == assembly.leader;
}

static size_t cells_within(const Body *body, Assembly assembly, SiltRect rect) {
    size_t count = 0;
    if (!is_part(assembly, body->number)) return 0;
    for (size_t i = 0; rect_overlap(body->box, rect).width && i < body->count; i++)
        count += rect_holds(rect, body->at[i].x, body->at[i].y);
    return count;
}

static void pack_body(Packer *packer, const Body *body, SiltRect rect, size_t count) {
    const double numbers[] = {body->pose.centre.x - rect.x,
                              body->pose.centre.y - rect.y,
                              body->pose.angle,
                              body->shown.centre.x - rect.x,
                              body->shown.centre.y - rect.y,
                              body->shown.angle,
                              body->velocity.x,
                              body->velocity.y,
                              body->balance.x,
                              body->balance.y,
                              body->spin};
    pack_whole(packer, (uint64_t)body->number, 2);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) pack_real(packer, numbers[i]);
    pack_whole(packer, (uint64_t)body->calm, 1);
    pack_whole(packer, count, 4);
    for (size_t i = 0; i < body->count; i++) {
        if (!rect_holds(rect, body->at[i].x, body->at[i].y)) continue;
        pack_whole(packer, (uint64_t)(body->frame[i].x + LONGEST_BODY / 2), 2);
        pack_whole(packer, (uint64_t)(body->frame[i].y + LONGEST_BODY / 2), 2);
        pack_whole(packer, (uint64_t)(body->at[i].x - rect.x), 2);
        pack_whole(packer, (uint64_t)(body->at[i].y - rect.y), 2);
    }
}

/* One that leads to a body outside the copy is left out. */
static bool joint_is_within(const Bodies *bodies, const Joint *joint, Assembly assembly,
                            SiltRect rect) {
    if (!is_part(assembly, joint->ends[0].number)) return false;
    SiltJoint plan = joint_describe(bodies, joint);
    return rect_holds(rect, plan.cells[0].x, plan.cells[0].y) &&
           (plan.to_world || rect_holds(rect, plan.cells[1].x, plan.cells[1].y));
}

static void pack_joints(Packer *packer, const Bodies *bodies, Assembly assembly, SiltRect rect) {
    size_t count = 0;
    for (size_t i = 0; i < bodies->joints.count; i++)
        count += joint_is_within(bodies, &bodies->joints.items[i], assembly, rect);
    pack_whole(packer, count, 2);
    for (size_t i = 0; i < bodies->joints.count; i++) {
        Joint joint = bodies->joints.items[i];
        if (!joint_is_within(bodies, &joint, assembly, rect)) continue;
        SiltJoint plan = joint_describe(bodies, &joint);
        if (plan.to_world)
            joint.ends[1].anchor =
                cpvsub(cpvadd(joint.ends[1].anchor, joint.shift), cpv(rect.x, rect.y));
        pack_joint(packer, &joint);
        for (int end = 0; end < 2; end++) {
            pack_real(packer, plan.cells[end].x - rect.x);
            pack_real(packer, plan.cells[end].y - rect.y);
        }
    }
}

static void pack_assembly(const Bodies *bodies, Assembly assembly, SiltRect rect,
                          const SiltWriter *writer) {
    size_t count = 0;
    EACH_BODY(bodies, body) count += cells_within(body, assembly, rect) > 0;
    if (!count) return;
    Packer packer = {.writer = writer};
    pack_whole(&packer, FORMAT, 1);
    pack_whole(&packer, count, 2);
    EACH_BODY(bodies, body) {
        size_t cells = cells_within(body, assembly, rect);
        if (cells) pack_body(&packer, body, rect, cells);
    }
    pack_joints(&packer, bodies, assembly, rect);
    pack_flush(&packer);
}

static void copy(const SiltHost *host, void *state, SiltRect rect, const SiltWriter *writer) {
    (void)host;
    pack_assembly(state, (Assembly){0}, rect, writer);
}

/* ---- Scrolling: bodies that are joined leave and come back together ---- */

static uint16_t leader_of(const uint16_t *leaders, int number) {
    while (leaders[number] != number) number = leaders[number];
    return (uint16_t)number;
}

static void find_leaders(const Bodies *bodies, uint16_t *leaders) {
    for (int number = 0; number <= MOST_BODIES; number++) leaders[number] = (uint16_t)number;
    for (size_t i = 0; i < bodies->joints.count; i++) {
        const JointEnd *ends = bodies->joints.items[i].ends;
        if (ends[1].number == GROUND) continue;
        uint16_t a = leader_of(leaders, ends[0].number), b = leader_of(leaders, ends[1].number);
        leaders[a] = leaders[b] = a < b ? a : b;
    }
    for (int number = 0; number <= MOST_BODIES; number++)
        leaders[number] = leader_of(leaders, number);
}

/* It takes in the cells of the world that the bodies hang from. */
static SiltRect assembly_box(const Bodies *bodies, Assembly assembly) {
    SiltRect box = bodies->slots[assembly.leader]->box;
    EACH_BODY(bodies, body)
    if (is_part(assembly, body->number)) box = rect_union(box, body->box);
    for (size_t i = 0; i < bodies->joints.count; i++) {
        const JointEnd *ends = bodies->joints.items[i].ends;
        if (is_part(assembly, ends[0].number) && ends[1].number == GROUND)
            box = rect_union(box, (SiltRect){ends[1].cell.x, ends[1].cell.y, 1, 1});
    }
    return clipped(bodies, box);
}

static void list(const SiltHost *host, void *state, const SiltKeeper *keeper) {
    (void)host;
    const Bodies *bodies = state;
    uint16_t leaders[MOST_BODIES + 1];
    find_leaders(bodies, leaders);
    EACH_BODY(bodies, body) {
        if (leaders[body->number] != body->number) continue;
        Assembly assembly = {leaders, body->number};
        SiltRect box = assembly_box(bodies, assembly);
        pack_assembly(bodies, assembly, box, &keeper->writer);
        keeper->keep(keeper->writer.user, box);
    }
}

/* ---- Reading ---- */

static cpVect unpack_vector(Unpacker *unpacker, double most) {
    double x = unpack_real(unpacker, most);
    return cpv(x, unpack_real(unpacker, most));
}

static Pose unpack_pose(Unpacker *unpacker) {
    cpVect centre = unpack_vector(unpacker, farthest);
    return (Pose){centre, unpack_real(unpacker, 2 * M_PI)};
}

/* Each cell must lie about where the pose puts it, and come once in the frame. */
static bool unpack_body(Unpacker *unpacker, const SiltPlacement *placement, CopiedBody *body) {
    body->number = (int)unpack_whole(unpacker, 2, MOST_BODIES);
    body->pose = unpack_pose(unpacker);
    body->shown = unpack_pose(unpacker);
    body->velocity = unpack_vector(unpacker, 2 * FASTEST_BODY);
    body->balance = unpack_vector(unpacker, LONGEST_BODY);
    body->spin = unpack_real(unpacker, 1);
    body->calm = (int)unpack_whole(unpacker, 1, MOST_CALM);
    body->cells.count = 0;
    cpVect turn = turn_of(body->shown.angle);
    unpacker->failed |= !cpvnear(body->pose.centre, body->shown.centre, LOOK_MARGIN);
    int last = -1;
    for (uint64_t left = unpack_whole(unpacker, 4, MOST_BODY_CELLS); left && !unpacker->failed;
         left--) {
        int x = (int)unpack_whole(unpacker, 2, LONGEST_BODY);
        int y = (int)unpack_whole(unpacker, 2, LONGEST_BODY);
        CopiedCell cell = {
            .frame = {(int16_t)(x - LONGEST_BODY / 2), (int16_t)(y - LONGEST_BODY / 2)}};
        cell.at.x = (int16_t)unpack_whole(unpacker, 2, (uint64_t)placement->width - 1);
        cell.at.y = (int16_t)unpack_whole(unpacker, 2, (uint64_t)placement->height - 1);
        cpVect arm = cpvrotate(turn, cpvsub(cpv(cell.frame.x, cell.frame.y), body->balance));
        unpacker->failed |=
            y * 2 * LONGEST_BODY + x <= last ||
            !cpvnear(cpvadd(body->shown.centre, arm), cpv(cell.at.x, cell.at.y), LONGEST_BODY) ||
            !array_push(&body->cells, cell);
        last = y * 2 * LONGEST_BODY + x;
    }
    return !unpacker->failed;
}

/* ---- Pasting ---- */

static Pose placed_pose(const SiltPlacement *placement, Pose pose) {
    silt_place_point(placement, &pose.centre.x, &pose.centre.y);
    pose.angle = (placement->mirror ? -pose.angle : pose.angle) + placement->turns * M_PI_2;
    pose.angle = remainder(pose.angle, 2 * M_PI);
    return pose;
}

static int by_frame_rows(const void *first, const void *second) {
    const Site *a = &((const CopiedCell *)first)->frame, *b = &((const CopiedCell *)second)->frame;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

/* Takes the cells into the world, keeps those that were pasted, and claims them for `number`. */
static size_t place_cells(Bodies *bodies, const SiltPlacement *placement, CopiedBody *copied,
                          int number) {
    size_t count = 0;
    for (size_t i = 0; i < copied->cells.count; i++) {
        CopiedCell cell = copied->cells.items[i];
        SiltPoint at = silt_place_cell(placement, (SiltPoint){cell.at.x, cell.at.y});
        if (!silt_replaces(placement, at) || bodies->owners[cell_index(bodies, at.x, at.y)])
            continue;
        bodies->owners[cell_index(bodies, at.x, at.y)] = (uint16_t)number;
        cell.at = (Site){(int16_t)at.x, (int16_t)at.y};
        if (placement->mirror) cell.frame.x = (int16_t)-cell.frame.x;
        copied->cells.items[count++] = cell;
    }
    for (size_t i = 0; i < count; i++) {
        Site at = copied->cells.items[i].at;
        bodies->owners[cell_index(bodies, at.x, at.y)] = GROUND;
    }
    if (count) qsort(copied->cells.items, count, sizeof(CopiedCell), by_frame_rows);
    return count;
}

static bool place_body(Bodies *bodies, const SiltPlacement *placement, CopiedBody *copied) {
    if (!bodies_have_room(bodies)) return true;
    int number = bodies_free_number(bodies);
    size_t count = place_cells(bodies, placement, copied, number);
    if (!count) return true;
    Body *body = body_new(bodies, number, count);
    if (!body) return false;
    for (size_t i = 0; i < count; i++) {
        body->frame[i] = copied->cells.items[i].frame;
        body->at[i] = copied->cells.items[i].at;
    }
    double handedness = placement->mirror ? -1 : 1;
    body->pose = placed_pose(placement, copied->pose);
    body->shown = placed_pose(placement, copied->shown);
    body->velocity = copied->velocity;
    silt_turn_vector(placement, &body->velocity.x, &body->velocity.y);
    body->balance = cpv(copied->balance.x * handedness, copied->balance.y);
    body->spin = copied->spin * handedness;
    body->calm = copied->calm;
    body->cargo = -1;
    body_claim_cells(bodies, body);
    bodies->host->prepare(bodies->host, body->box);
    return body_mend(bodies, body);
}

/* False if its cell was not pasted. */
static bool place_end(Bodies *bodies, const SiltPlacement *placement, JointEnd *end, cpVect from) {
    SiltPoint cell = silt_place_cell(placement, (SiltPoint){(int)from.x, (int)from.y});
    if (end->number == GROUND) {
        silt_place_point(placement, &end->anchor.x, &end->anchor.y);
        bool grounded = end->grounded;
        joint_fasten_to_world(bodies, end, cell, end->anchor);
        end->grounded &= grounded;
        return true;
    }
    if (placement->mirror) {
        end->anchor.x = -end->anchor.x;
        end->cell.x = (int16_t)-end->cell.x;
    }
    end->number = silt_replaces(placement, cell) ? bodies_number_at(bodies, cell) : GROUND;
    return end->number && body_cell_of(bodies->slots[end->number], end->cell) >= 0;
}

static bool place_joint(Bodies *bodies, const SiltPlacement *placement, Joint joint,
                        const cpVect cells[2]) {
    if (bodies->joints.count == MOST_JOINTS ||
        !place_end(bodies, placement, &joint.ends[0], cells[0]) ||
        !place_end(bodies, placement, &joint.ends[1], cells[1]) ||
        joint.ends[0].number == joint.ends[1].number)
        return true;
    if (placement->mirror) joint.angle = -joint.angle;
    if (placement->mirror && joint.kind == SILT_HINGE) joint.motor = -joint.motor;
    if (joint.ends[1].number == GROUND) {
        joint.angle = remainder(joint.angle - placement->turns * M_PI_2, 2 * M_PI);
        silt_turn_vector(placement, &joint.axis.x, &joint.axis.y);
    } else if (placement->mirror) {
        joint.axis.x = -joint.axis.x;
    }
    joint.force = joint.shift = cpvzero;
    joint.torque = joint.drive = 0;
    joint.driven_until = 0;
    return array_push(&bodies->joints, joint);
}

/* With no `bodies`, it only checks. */
static bool unpack_all(Bodies *bodies, const SiltPlacement *placement, const void *bytes,
                       size_t size) {
    Unpacker unpacker = {.bytes = bytes, .left = size};
    CopiedBody copied = {0};
    bool good = unpack_whole(&unpacker, 1, FORMAT) == FORMAT;
    for (uint64_t left = unpack_whole(&unpacker, 2, MOST_BODIES); good && left; left--)
        good = unpack_body(&unpacker, placement, &copied) &&
               (!bodies || place_body(bodies, placement, &copied));
    for (uint64_t left = unpack_whole(&unpacker, 2, MOST_JOINTS); good && left; left--) {
        Joint joint = unpack_joint(&unpacker);
        cpVect cells[2];
        for (int end = 0; end < 2; end++) cells[end] = unpack_vector(&unpacker, farthest);
        good = !unpacker.failed && (!bodies || place_joint(bodies, placement, joint, cells));
    }
    free(copied.cells.items);
    return good && !unpacker.failed && !unpacker.left;
}

static bool check(const SiltHost *host, void *state, const SiltPlacement *placement,
                  const void *bytes, size_t size) {
    (void)host, (void)state;
    return unpack_all(NULL, placement, bytes, size);
}

static void vacate(const SiltHost *host, void *state, const SiltPlacement *placement) {
    Bodies *bodies = state;
    EACH_BODY(bodies, body) {
        if (!body_meets(bodies, body, placement->inside)) continue;
        for (const Site *at = body->at; at < body->at + body->count; at++) {
            SiltPoint cell = point_of(bodies, cell_index(bodies, at->x, at->y));
            if (silt_replaces(placement, cell))
                host->become(host, cell.x, cell.y, SILT_EMPTY, SILT_CREATED);
        }
    }
    if (!bodies_review(bodies, placement->inside)) bodies_lack_memory(bodies);
}

static bool paste(const SiltHost *host, void *state, const SiltPlacement *placement,
                  const void *bytes, size_t size) {
    (void)host;
    return !size || unpack_all(state, placement, bytes, size);
}

bool bodies_provide_regions(const SiltHost *host) {
    static const SiltRegionCalls calls = {copy, check, vacate, paste};
    static const SiltScrollCalls scrolling = {list, bodies_clear};
    return host->provide(host, SILT_REGION_SERVICE, SILT_REGION_VERSION, 0, &calls) &&
           host->provide(host, SILT_SCROLL_SERVICE, SILT_SCROLL_VERSION, 0, &scrolling);
}
