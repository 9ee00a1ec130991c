/* Works out bodies from their cells: how they hang together, their mass and their outline. */
#include "bodies.h"

enum { SIDES = 4 };
static const Site sides[SIDES] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
static const double moment_of_a_cell = 1.0 / 6; /* about its middle, for a mass of 1 */

/* The cells in the frame, and one more all round. */
static SiltRect frame_box(const Body *body) {
    return rect_grown(sites_box(body->frame, body->count), 1);
}

static int index_in(SiltRect box, Site site) {
    return (site.y - box.y) * box.width + site.x - box.x;
}

static SiltMaterial material_of(const Bodies *bodies, const Body *body, size_t cell) {
    return material_in(bodies, cell_index(bodies, body->at[cell].x, body->at[cell].y));
}

static uint64_t make_of(const Bodies *bodies, const Body *body) {
    uint64_t make = 0;
    for (size_t i = 0; i < body->count; i++) make += bodies->makes[material_of(bodies, body, i)];
    return make;
}

bool body_is_intact(const Bodies *bodies, const Body *body) {
    return make_of(bodies, body) == body->make;
}

bool body_trace(Bodies *bodies, Body *body) {
    Tracer *tracer = &bodies->scratches[0].tracer;
    SiltRect box = frame_box(body);
    if (!tracer_clear(tracer, box.width, box.height)) return false;
    for (size_t i = 0; i < body->count; i++) tracer->cells.items[index_in(box, body->frame[i])] = 1;
    for (size_t i = 0; i < body->count; i++) {
        const uint8_t *own = &tracer->cells.items[index_in(box, body->frame[i])];
        for (const Site *side = sides; side < sides + SIDES; side++)
            if (!own[side->y * box.width + side->x] &&
                !array_push(&body->faces,
                            (Face){(uint16_t)i, (int8_t)side->x, (int8_t)side->y, HOLD_NONE}))
                return false;
    }
    if (!outline_trace(&body->outline, tracer,
                       cpvsub(cpv(box.x - 0.5, box.y - 0.5), body->balance)))
        return false;
    for (size_t i = 0; i < body->outline.corners.count; i++)
        body->radius = fmax(body->radius, cpvlength(body->outline.corners.items[i]));
    body->shear = shear_of(body, body->shown);
    return hold_find(body, tracer, box) && tidy_prepare(body, tracer, box);
}

static void weigh(const Bodies *bodies, Body *body) {
    const float *densities = bodies->density->numbers;
    cpVect sum = cpvzero;
    for (size_t i = 0; i < body->count; i++) {
        SiltMaterial material = material_of(bodies, body, i);
        body->mass += densities[material];
        sum = cpvadd(sum, cpvmult(cpv(body->frame[i].x, body->frame[i].y), densities[material]));
        body->friction += bodies->friction->numbers[material] / (double)body->count;
        body->springiness += bodies->springiness->numbers[material] / (double)body->count;
    }
    body->balance = cpv(sum.x / body->mass, sum.y / body->mass);
    for (size_t i = 0; i < body->count; i++)
        body->moment += densities[material_of(bodies, body, i)] *
                        (moment_of_a_cell + cpvlengthsq(arm_of(body, cpv(1, 0), i)));
    body->make = make_of(bodies, body);
}

/* ---- Splitting ---- */

/* The patches that the solid cells of a body make. */
typedef struct Patches {
    SiltRect box;
    int32_t *grid; /* UNSORTED for a solid cell, and then its patch's number from 1 */
    int32_t *queue;
    size_t *sizes;
    Body **bodies;
    int count;
} Patches;

enum { UNSORTED = -1 };

static void sort_patch(Patches *patches, int32_t seed) {
    size_t found = 0;
    patches->queue[found++] = seed;
    patches->grid[seed] = ++patches->count;
    for (size_t i = 0; i < found; i++)
        for (const Site *side = sides; side < sides + SIDES; side++) {
            int32_t next = patches->queue[i] + side->y * patches->box.width + side->x;
            if (patches->grid[next] != UNSORTED) continue;
            patches->grid[next] = patches->count;
            patches->queue[found++] = next;
        }
    patches->sizes[patches->count] = found;
}

static bool find_patches(const Bodies *bodies, const Body *whole, Patches *patches) {
    SiltRect box = patches->box = frame_box(whole);
    patches->grid = calloc((size_t)box.width * (size_t)box.height, sizeof *patches->grid);
    patches->queue = calloc(whole->count + 1, sizeof *patches->queue);
    patches->sizes = calloc(whole->count + 1, sizeof *patches->sizes);
    patches->bodies = calloc(whole->count + 1, sizeof *patches->bodies);
    if (!patches->grid || !patches->queue || !patches->sizes || !patches->bodies) return false;
    for (size_t i = 0; i < whole->count; i++)
        if (bodies->matter.by_material[material_of(bodies, whole, i)] & MATTER_SOLID)
            patches->grid[index_in(box, whole->frame[i])] = UNSORTED;
    for (size_t i = 0; i < whole->count; i++)
        if (patches->grid[index_in(box, whole->frame[i])] == UNSORTED)
            sort_patch(patches, index_in(box, whole->frame[i]));
    return true;
}

static Pose pose_of_part(Pose whole, cpVect offset) {
    return (Pose){cpvadd(whole.centre, cpvrotate(turn_of(whole.angle), offset)), whole.angle};
}

/* A part goes on moving as it did within the whole. */
static bool finish_part(Bodies *bodies, const Body *whole, Body *part) {
    weigh(bodies, part);
    cpVect offset = cpvsub(part->balance, whole->balance);
    part->pose = pose_of_part(whole->pose, offset);
    part->shown = pose_of_part(whole->shown, offset);
    cpVect shift = cpvsub(part->pose.centre, whole->pose.centre);
    part->velocity = cpvadd(whole->velocity, cpvmult(cpvperp(shift), whole->spin));
    part->spin = whole->spin;
    part->calm = whole->calm;
    body_claim_cells(bodies, part);
    if (!body_trace(bodies, part)) return false;
    body_follow_cells(part);
    part->cargo = part->hold.cells.count && whole->cargo != 0 ? -1 : 0;
    body_limit(part, &part->velocity, &part->spin);
    body_wake(bodies, part);
    for (size_t i = 0; part->number == whole->number && i < whole->memories.count; i++) {
        WarmStart memory = whole->memories.items[i];
        memory.arm = cpvsub(memory.arm, shift);
        if (!array_push(&part->memories, memory)) return false;
    }
    return true;
}

static int largest_patch(const Patches *patches) {
    int largest = 1;
    for (int i = 2; i <= patches->count; i++)
        if (patches->sizes[i] > patches->sizes[largest]) largest = i;
    return largest;
}

/* The largest patch keeps the number of the whole, which must be free. Those for which there is no
 * number left stay where they are, as static matter. */
static bool make_parts(Bodies *bodies, const Body *whole, Patches *patches) {
    bool good = true;
    int largest = largest_patch(patches);
    for (int turn = 0; turn < patches->count && good; turn++) {
        int patch = (largest - 1 + turn) % patches->count + 1;
        if (turn && !bodies_have_room(bodies)) break;
        int number = turn ? bodies_free_number(bodies) : whole->number;
        Body *part = patches->bodies[patch] = body_new(bodies, number, patches->sizes[patch]);
        if (part) part->count = 0;
        good = part;
    }
    for (size_t i = 0; i < whole->count; i++) {
        Body *part = patches->bodies[patches->grid[index_in(patches->box, whole->frame[i])]];
        if (!part) continue;
        part->frame[part->count] = whole->frame[i];
        part->at[part->count++] = whole->at[i];
    }
    for (int patch = 1; patch <= patches->count; patch++) {
        Body *part = patches->bodies[patch];
        if (!part || finish_part(bodies, whole, part)) continue;
        body_withdraw(bodies, part);
        body_free(part);
        good = false;
    }
    return good;
}

static void hand_over(Bodies *bodies, const Patches *patches, Hand hand) {
    Site grip = {(int16_t)hand.grip.x, (int16_t)hand.grip.y};
    if (!rect_holds(patches->box, grip.x, grip.y)) return;
    const Body *part = patches->bodies[patches->grid[index_in(patches->box, grip)]];
    if (!part) return;
    hand.number = part->number;
    bodies->hand = hand;
}

bool body_mend(Bodies *bodies, Body *body) {
    Patches patches = {0};
    Hand hand = bodies->hand;
    body_withdraw(bodies, body);
    bool good = find_patches(bodies, body, &patches) && make_parts(bodies, body, &patches);
    if (good && hand.number == body->number) hand_over(bodies, &patches, hand);
    joints_hand_over(bodies, body);
    for (int i = 1; good && i <= patches.count; i++)
        if (patches.bodies[i]) body_rewind_laps(bodies, patches.bodies[i]);
    body_free(body);
    free(patches.grid);
    free(patches.queue);
    free(patches.sizes);
    free(patches.bodies);
    return good;
}

bool bodies_form(Bodies *bodies, const SiltPoint *cells, size_t count, cpVect velocity,
                 double spin) {
    Body *body = body_new(bodies, bodies_free_number(bodies), count);
    if (!body) return false;
    for (size_t i = 0; i < count; i++)
        body->at[i] = (Site){(int16_t)cells[i].x, (int16_t)cells[i].y};
    qsort(body->at, count, sizeof *body->at, sites_by_rows);
    body_claim_cells(bodies, body);
    SiltPoint middle = {body->box.x + body->box.width / 2, body->box.y + body->box.height / 2};
    for (size_t i = 0; i < count; i++)
        body->frame[i] =
            (Site){(int16_t)(body->at[i].x - middle.x), (int16_t)(body->at[i].y - middle.y)};
    weigh(bodies, body);
    body->pose.centre = cpvadd(cpv(middle.x + 0.5, middle.y + 0.5), body->balance);
    body->shown = body->pose;
    body->velocity = velocity;
    body->spin = spin;
    joints_take_up(bodies, body);
    return body_mend(bodies, body);
}
