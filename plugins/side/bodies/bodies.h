/* What the parts of the bodies plugin share.
 *
 * A body's cells stay in the world as ordinary static matter, and the body remembers where each of
 * them is. In a step it checks that they are all still there, feels what is round it, is moved by
 * the solver, and then has its cells carried to where they now belong.
 *
 * Lengths are in cells, times in ticks, and a cell's mass is its density. */
#ifndef BODIES_H
#define BODIES_H

#include <stdatomic.h>

#include "outline.h"
#include "shear.h"
#include "silt/sdk/geometry/pockets.h"
#include "silt/sdk/geometry/rects.h"
#include "silt/sdk/geometry/trig.h"
#include "silt/sdk/matter/rigid.h"
#include "silt/sdk/matter/state.h"
#include "silt/sdk/packing.h"

enum {
    MOST_BODIES = 4095,
    MOST_BODY_CELLS = 65536,
    LONGEST_BODY = 1024, /* cells */
    FASTEST_BODY = 8,    /* cells a tick, as for falling sand; and as much again from its spin */
    FASTEST_HINGE = 28,  /* degrees a tick */
    MOST_JOINTS = 8192,
    STILL_TICKS = 40, /* after which a body may sleep */
    LOOK_MARGIN = 32, /* cells round its window that are ready for a body to look at */
    CALM_TICKS = 120,
    MOST_CALM = 240,
    GROUND = 0, /* in place of a body's number */
    MATTER_ANCHORED = 1 << MATTER_BITS,
};

/* The plane `owners` holds the number of the body in each cell. These flags are there only while
 * cells are being placed. */
enum {
    OWNER_NUMBER = MOST_BODIES,
    OWNER_LIFTED = 1 << 12,        /* its body has left, and nothing has come yet */
    OWNER_COVERS = 1 << 13,        /* a body has come, and what was here has nowhere to go yet */
    OWNER_EVICTED = 1 << 14,       /* what was here is to go to any cell that was lifted */
    OWNER_REFILLED = OWNER_COVERS, /* with no number: it was lifted, and something is coming */
    OWNER_VISITED = 1 << 15,       /* by the search that is going on */
};

typedef struct Pose {
    cpVect centre; /* of mass */
    double angle;  /* radians, clockwise on the screen */
} Pose;

/* A side of a cell with no cell of the same body beyond it. */
typedef struct Face {
    uint16_t cell;
    int8_t x, y;  /* outward, in the body's frame */
    uint8_t hold; /* that it looks into */
} Face;

/* The force at a contact, from which the solver starts next time. */
typedef struct WarmStart {
    int other;
    cpVect arm, normal;
    double pressing, rubbing;
} WarmStart;

/* A face that meets packed grains, which bear only so much. */
typedef struct Footing {
    cpVect arm, normal;
    double gap, bearing;
} Footing;

/* The parts of a hold. Its mouth is the top of an open one. */
enum { HOLD_NONE, HOLD_MOUTH, HOLD_OPEN, HOLD_SEALED };

typedef struct HoldCell {
    Site place; /* in the frame */
    uint8_t kind;
} HoldCell;

typedef struct Cargo {
    Site from, to;
    bool placed;
} Cargo;

typedef struct Hold {
    SiltRect box; /* in the frame */
    ARRAY_OF(uint8_t) grid;
    ARRAY_OF(HoldCell) cells;
    ARRAY_OF(Cargo) cargo; /* while cells are being placed */
    ARRAY_OF(Site) spare;  /* likewise: its places to which no cargo is bound */
} Hold;

/* The body's shape, blurred, by which its outline is tidied. */
typedef struct Cover {
    SiltRect box; /* in the frame */
    ARRAY_OF(uint8_t) shares;
    ARRAY_OF(uint16_t) skin; /* the cells that may be moved */
} Cover;

typedef struct Load {
    cpVect force;
    double torque;
} Load;

/* A load that many threads add to. */
typedef struct Tally {
    _Atomic int64_t sums[3];
} Tally;

enum { BY_LIQUID, BY_BLOWS, BY_CARGO, TALLIES };

/* The hardest hit that a body has taken in a step. */
typedef struct Impact {
    double speed, mass;   /* with which the two closed; 0 for none */
    cpVect point, normal; /* in the world */
    cpVect place;         /* in the frame */
    cpVect velocity;      /* before it, as is the next */
    double spin;
    bool on_ground;
} Impact;

/* What a body has felt in this step. */
typedef struct Surroundings {
    int reach;       /* the farthest that it may go */
    SiltRect window; /* the cells that it may come to */
    Outline ground;
    bool walled;   /* there are static cells in the window that are no body's */
    bool littered; /* there are liquids or grains */
    bool mixed;    /* the loose matter in the window is not all one material */
    cpVect force;
    double torque, added_mass, drag, drag_by_speed;
    double bobbing_drag;          /* on all but its motion sideways */
    cpVect current;               /* the velocity toward which drag pulls it */
    double liquid, liquid_moment; /* in its hold: mass, and mass times arm */
    Impact impact;
    ARRAY_OF(Footing) footings;
} Surroundings;

typedef struct Body {
    int number;
    size_t count;
    Site *frame;      /* each cell in the body's own frame, rows first */
    Site *at;         /* and in the world */
    Pose pose, shown; /* where it is, and where it was when its cells were last placed */
    cpVect velocity;
    double spin;
    cpVect balance; /* the centre of mass, in the frame */
    double mass, moment, friction, springiness;
    uint64_t make; /* sums up the materials that those were worked out for */
    int still;     /* ticks since its cells were placed */
    int calm;      /* ticks for which it has been slow, up to CALM_TICKS; then more for each bob */
    bool asleep;
    uint64_t scene; /* sums up what was round it when it fell asleep */
    double cargo;   /* the mass of loose matter in its hold; negative until it is first weighed */
    ARRAY_OF(WarmStart) memories;

    /* The rest follows from the above. */
    SiltRect box;
    double radius;
    Outline outline; /* about the centre of mass */
    ARRAY_OF(Face) faces;
    Hold hold;
    Cover cover;
    Shear shear; /* from the frame to the world, as it is shown */

    /* And this lasts for a step. */
    Surroundings around;
    cpVect entered; /* its velocity as the step began */
    Tally tallies[TALLIES];
    Pose aimed;
    Site *to;
    bool *barred; /* for each cell: the ground keeps it from its place */
    bool changed, moving, jointed;
    bool pinned;                /* hinged to the world */
    int hops;                   /* of an island */
    struct Body *island, *next; /* the first of its island, and the one after it there */
    size_t first_pair, first_joint, seat;
    struct Body *partner;    /* leads to the first of those that have taken each other's cells */
    ptrdiff_t first_vacancy; /* in the list for those partners */
} Body;

/* Two bodies that may touch in this step. */
typedef struct Pair {
    Body *a, *b;
    size_t next;  /* of its island, from 1 */
    cpVect shift; /* of the second, where it lies across the seam */
} Pair;

typedef struct JointEnd {
    int number;    /* GROUND for the world, which only the second end can be */
    cpVect anchor; /* in the body's frame, or in the world */
    Site cell;     /* likewise: the one that it is fastened to */
    bool grounded; /* in the world, that cell is static, and the joint lasts as long as it does */
} JointEnd;

typedef struct Joint {
    SiltJointKind kind;
    JointEnd ends[2];
    cpVect shift; /* of the second end, where it lies across the seam */
    cpVect axis;  /* in the second end's frame */
    double angle; /* of the second end against the first */
    double length, stiffness, strength;
    bool motorised;
    double motor, driven_speed; /* its own, and what another plugin asks for: radians or cells */
    uint64_t driven_until;
    cpVect force; /* on the second end: with the next two, what the solver starts from */
    double torque, drive;
    double load;

    /* These last for a step. */
    bool broken;
    size_t next; /* of its island, from 1 */
} Joint;

/* The pointer's hold on a body. */
typedef struct Hand {
    int number;     /* GROUND when it holds nothing */
    cpVect grip;    /* in the body's frame */
    SiltPoint at;   /* where it pulls to */
    uint64_t until; /* the tick at which it lets go */
} Hand;

/* Room for one thread to work in. */
typedef struct ThreadScratch {
    Tracer tracer;
    struct Solver *solver;
} ThreadScratch;

typedef ARRAY_OF(Body *) BodyList;

typedef struct Bodies {
    const SiltHost *host;
    const SiltKey *density, *viscosity, *friction, *springiness, *anchored, *pushed_aside;
    const SiltKey *brittle;
    /* Other plugins', which may be NULL. */
    const SiltKey *durability, *breaks_into;
    const SiltField *pressure, *overpressure, *velocity_x, *velocity_y, *temperature, *wind_u,
        *wind_v;
    const SiltParam *atmosphere;
    SiltService velocities, winds; /* found in each step */

    const SiltParam *loose, *gravity;
    const SiltField *motion;
    SiltSystem *step, *loosen;
    ByteTable matter;
    uint64_t makes[SILT_MATERIAL_SLOTS]; /* alike for materials that make a body behave alike */
    float breaking_speeds[SILT_MATERIAL_SLOTS]; /* cells a tick */
    bool wraps, was_loose;
    double last_gravity;

    Body **slots; /* by number */
    int count, highest;
    uint32_t generations[MOST_BODIES + 1]; /* how often each number has been given out */
    uint16_t *owners;                      /* laid out as a cell field */
    Hand hand;
    ARRAY_OF(Joint) joints;
    cpBB joints_drawn; /* all that they may cover in this drawing */
    uint64_t drawings; /* of joints, so far */

    BodyList listed, islands;
    ARRAY_OF(Pair) pairs;
    ThreadScratch *scratches;
    struct Mover *mover;
    Pockets pockets;
    atomic_bool short_of_memory;
    bool limit_reported, size_reported;
} Bodies;

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its argument */
#define EACH_BODY(bodies, body)                                                                    \
    for (Body *body = body_after(bodies, GROUND); (body);                                          \
         (body) = body_after(bodies, (body)->number))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline Body *body_after(const Bodies *bodies, int number) {
    while (++number <= bodies->highest)
        if (bodies->slots[number]) return bodies->slots[number];
    return NULL;
}

/* Where the world wraps, a body's places run on past the seam, and only this brings them back. */
static inline int32_t cell_index(const Bodies *bodies, int x, int y) {
    SiltPoint cell = {x, y};
    if (bodies->wraps) silt_locate(bodies->host->world, &cell);
    return cell.y * (int32_t)bodies->host->material->stride + cell.x;
}

static inline SiltPoint point_of(const Bodies *bodies, int32_t cell) {
    int32_t stride = (int32_t)bodies->host->material->stride;
    return (SiltPoint){cell % stride, cell / stride};
}

/* The part of a rectangle that is in the world. */
static inline SiltRect clipped(const Bodies *bodies, SiltRect rect) {
    return bodies->wraps ? rect : rect_overlap(rect, whole_world(bodies->host));
}

static inline SiltMaterial material_in(const Bodies *bodies, int32_t cell) {
    return ((const SiltMaterial *)bodies->host->material->data)[cell];
}

static inline unsigned matter_in(const Bodies *bodies, int32_t cell) {
    return bodies->matter.by_material[material_in(bodies, cell)];
}

static inline cpVect flow_in(const Bodies *bodies, int32_t cell) {
    if (!bodies->velocity_x || !bodies->velocity_y) return cpvzero;
    return cpv(((const float *)bodies->velocity_x->data)[cell],
               ((const float *)bodies->velocity_y->data)[cell]);
}

/* Static, and no body's. */
static inline bool is_ground(const Bodies *bodies, int32_t cell) {
    return matter_in(bodies, cell) & MATTER_SOLID && !(bodies->owners[cell] & OWNER_NUMBER);
}

static inline bool in_world(const Bodies *bodies, int x, int y) {
    return bodies->wraps || rect_holds(whole_world(bodies->host), x, y);
}

static inline double bodies_gravity(const Bodies *bodies) {
    return gravity_acceleration(bodies->gravity);
}

/* What to add to a vector between two places of a world that wraps, to make it the shortest. */
static inline cpVect seam_shift(const Bodies *bodies, cpVect apart) {
    const SiltState *world = bodies->host->world;
    if (world->boundary != SILT_WRAP) return cpvzero;
    return cpv(0.0 - round(apart.x / world->width) * world->width,
               0.0 - round(apart.y / world->height) * world->height);
}

static inline int bodies_number_at(const Bodies *bodies, SiltPoint cell) {
    if (!bodies->count || !silt_locate(bodies->host->world, &cell)) return GROUND;
    return bodies->owners[cell_index(bodies, cell.x, cell.y)] & OWNER_NUMBER;
}

/* An angle's cosine and sine, the same on every platform, and exact at right angles. */
static inline cpVect turn_of(double angle) {
    double quarters = floor(angle / M_PI_2 + 0.5);
    double sine = sine_of_turns((angle - quarters * M_PI_2) / RADIANS_A_TURN);
    cpVect turn = cpv(sqrt(1 - sine * sine), sine);
    if ((int)quarters & 1) turn = cpvperp(turn);
    return (int)quarters & 2 ? cpvneg(turn) : turn;
}

static inline bool joint_pins(const Joint *joint) {
    return joint->kind == SILT_HINGE && joint->ends[1].number == GROUND;
}

static inline bool joint_takes_motor(SiltJointKind kind) {
    return kind == SILT_HINGE || kind == SILT_SLIDER;
}

/* From the centre of mass to the middle of a cell, for a body turned by `turn`. */
static inline cpVect arm_of(const Body *body, cpVect turn, size_t cell) {
    return cpvrotate(turn, cpvsub(cpv(body->frame[cell].x, body->frame[cell].y), body->balance));
}

/* Exact for a long strip, and half the side of a square. */
static inline double body_thickness(const Body *body) {
    return 2 * (double)body->count / (double)body->faces.count;
}

static inline cpVect body_velocity_at(const Body *body, cpVect arm) {
    return cpvadd(body->velocity, cpvmult(cpvperp(arm), body->spin));
}

static inline double body_calmness(const Body *body) {
    return cpfmin(1, (double)body->calm / CALM_TICKS);
}

/* Of its fastest cell, at most. */
static inline double body_speed(const Body *body) {
    return cpvlength(body->velocity) + fabs(body->spin) * body->radius;
}

/* Functions that give a bool and are not questions are false if there is no memory. */

/* list.c */
SiltRect sites_box(const Site *sites, size_t count);
int sites_by_rows(const void *first, const void *second);
Body *body_new(Bodies *bodies, int number, size_t count);
/* Whether there can be one more. The first time that there cannot, it is reported. */
bool bodies_have_room(Bodies *bodies);
/* The lowest number that is free. There must be room. */
int bodies_free_number(Bodies *bodies);
/* Takes it off the list. Its cells stay, as static matter. */
void body_withdraw(Bodies *bodies, Body *body);
void body_free(Body *body);
void body_claim_cells(Bodies *bodies, Body *body);
void body_wake(Bodies *bodies, Body *body);
/* Brings a motion within the limits of speed. */
void body_limit(const Body *body, cpVect *velocity, double *spin);
/* Adds momentum, and angular momentum about its centre. */
void body_strike(Body *body, cpVect impulse, double twist);
/* The body with the cell that is nearest to a place, if one is within three cells. */
Body *body_near(const Bodies *bodies, SiltPoint place, size_t *cell);
/* The index of the cell that has this place in the frame, or -1. */
ptrdiff_t body_cell_of(const Body *body, Site place);
/* Reports it, and gives false. */
bool bodies_lack_memory(Bodies *bodies);
void bodies_clear(const SiltHost *host, void *state);

/* shape.c */
/* Makes bodies of static cells that are no body's, one for each patch. A number must be free. */
bool bodies_form(Bodies *bodies, const SiltPoint *cells, size_t count, cpVect velocity,
                 double spin);
bool body_is_intact(const Bodies *bodies, const Body *body);
/* Lets go of cells that are no longer solid; this may split the body, or be the end of it. */
bool body_mend(Bodies *bodies, Body *body);
bool body_trace(Bodies *bodies, Body *body);

/* contact_forces.c, buoyancy.c */
bool body_feel(const Bodies *bodies, Body *body, Tracer *tracer);
/* Gives the lift of calm liquid, and adds its drag and inertia. */
Load body_float(const Bodies *bodies, Body *body);
/* Its first and last cells in a row of its box. */
void body_row_ends(const Bodies *bodies, const Body *body, int y, int *from, int *to);
uint64_t body_scene(const Bodies *bodies, const Body *body);

/* fluids.c */
void body_feel_fluids(const Bodies *bodies, Body *body, bool wet);
uint64_t body_fluid_scene(const Bodies *bodies, const Body *body);
void bodies_bear(const SiltHost *host, void *state, SiltPoint wall, SiltPoint mover,
                 SiltVelocity impulse, bool by_liquid);

/* hold.c. The tracer has the body's cells, which lie in `box` of its frame. */
bool hold_find(Body *body, const Tracer *tracer, SiltRect box);
/* Which part of the hold a cell of the world is in, and whether such a part takes its cargo along.
 */
unsigned hold_at(const Body *body, int x, int y);
unsigned hold_kind(const Hold *hold, Site place); /* in the frame */
bool hold_carries(const Body *body, unsigned kind);
void hold_weigh(const Bodies *bodies, Body *body);
/* Liquid aboard sloshes when the body's speed changes. */
void hold_jolt(const Bodies *bodies, const Body *body);
/* How many of the hold's cells would be in the ground. */
size_t hold_grounded(const Bodies *bodies, const Body *body, Pose pose);
bool hold_seal(Body *body, Tracer *tracer);
/* Lists the cargo, and marks its cells as lifted. */
void hold_load(const Bodies *bodies, Body *body);
void hold_free(Hold *hold);

/* tidy.c. The tracer is as for hold_find(). */
bool tidy_prepare(Body *body, const Tracer *tracer, SiltRect box);
/* Mends the places in `to`, which that shear gave. */
bool tidy_outline(Body *body, Shear shear, Tracer *tracer);

/* shatter.c */
bool bodies_shatter(Bodies *bodies);

/* seam.c: rectangles that may run past the seam of a world that wraps. */
bool body_meets(const Bodies *bodies, const Body *body, SiltRect rect);
void bodies_prepare(const Bodies *bodies, SiltRect rect);
/* The least rectangle of the world that holds the same cells. */
SiltRect seam_bounds(const Bodies *bodies, SiltRect rect);
/* Moves a body's places by whole laps of the world, so that its box starts within it. */
void body_rewind_laps(Bodies *bodies, Body *body);

/* islands.c: lists the islands that are awake, and all the bodies in them. */
bool islands_find(Bodies *bodies);

/* solve.c */
bool island_solve(const Bodies *bodies, Body *island, ThreadScratch *scratch);
/* A pile-up would otherwise hold its memory for as long as the world lasts. */
void solvers_shed_memory(const Bodies *bodies);
void solver_free(struct Solver *solver);

/* rasterise.c */
/* In how many hops the island's cells must get to where its bodies now are. */
int island_hops(const Body *island);
/* A save is refused unless it does. In a jam, cells can be left far behind, and the pose follows.
 */
bool body_lies_by_its_pose(const Body *body);
void body_follow_cells(Body *body);
/* Works out where the cells belong after the next hop, if the body has gone far enough to show. */
bool body_aim(const Bodies *bodies, Body *body, int hops, Tracer *tracer);
Shear shear_of(const Body *body, Pose pose);

/* place.c: carries the cells there, and what they displace out of the way. */
bool island_place(Bodies *bodies, Body *island);
void mover_free(struct Mover *mover);

/* step.c, loose.c */
void bodies_step(const SiltHost *host, void *state, const SiltSpan *span);
bool bodies_any_awake(const Bodies *bodies);
void bodies_loosen(const SiltHost *host, void *state, const SiltSpan *span);
/* Mends every body that has a cell in the rectangle. */
bool bodies_review(Bodies *bodies, SiltRect rect);

/* events.c, handles.c, region.c */
void bodies_tell_impacts(const Bodies *bodies);
void bodies_tell_splashes(const Bodies *bodies);
bool bodies_provide_handles(const SiltHost *host);
bool bodies_provide_regions(const SiltHost *host);

/* joints.c */
extern const char *const joint_kinds[];
/* Reports at `place` why it cannot. */
bool joints_add(Bodies *bodies, const SiltJoint *plan, SiltPlace place);
/* Gives the durability of the cell, or infinity if it is not ground. */
double joint_fasten_to_world(const Bodies *bodies, JointEnd *end, SiltPoint cell, cpVect anchor);
SiltJoint joint_describe(const Bodies *bodies, const Joint *joint);
/* In the world, as it is drawn. */
cpVect joint_anchor(const Bodies *bodies, const Joint *joint, int end);
bool joint_is_in(const Bodies *bodies, const Joint *joint, SiltRect area);
/* Whether it is driven, and how fast. */
bool joint_motor(const Bodies *bodies, const Joint *joint, double *speed);
int joints_drive(Bodies *bodies, SiltRect area, double speed, int ticks);
/* Passes the joints of a body that has been mended to its parts. */
void joints_hand_over(Bodies *bodies, const Body *whole);
/* Passes the joints that were fastened to a new body's cells from the world to it. */
void joints_take_up(Bodies *bodies, const Body *body);
/* Breaks those that are overloaded or have lost their ground, and keeps motors running. */
void joints_check(Bodies *bodies);
/* Removes those that are marked as broken. */
void joints_sweep(Bodies *bodies);

/* commands.c, joint_commands.c, joint_drawing.c, service.c, saving.c */
/* As bodies_form(), for any cells at all. Reports what is past a limit. */
bool bodies_form_from(Bodies *bodies, const SiltPoint *cells, size_t count, cpVect velocity,
                      double spin);
bool bodies_declare_each(const SiltHost *host, const SiltCommandDesc *commands,
                         const SiltToolDesc *tools);
bool joints_declare_commands(const SiltHost *host);
bool joints_declare_layer(const SiltHost *host);
bool bodies_provide(const SiltHost *host);
bool bodies_declare_commands(const SiltHost *host);
void pack_joint(Packer *packer, const Joint *joint);
/* Checks all but that its ends are there. */
Joint unpack_joint(Unpacker *unpacker);
void bodies_save(const SiltHost *host, void *state, const SiltWriter *writer);
bool bodies_load(const SiltHost *host, void *state, const void *bytes, size_t size);

#endif
