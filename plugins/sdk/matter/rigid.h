/* The service through which a plugin reads, pushes, makes and joins rigid bodies. `bodies`
 * provides it; services.h says how services are found. Every call is [serial] unless marked.
 *
 * Lengths are in cells, times in ticks and angles in degrees clockwise. A cell's mass is its
 * density. The middle of cell (3, 4) is the place (3.5, 4.5). */
#ifndef SILT_SDK_MATTER_RIGID_H
#define SILT_SDK_MATTER_RIGID_H

#include "../services.h"

#define SILT_BODIES_SERVICE "silt.bodies"
enum { SILT_BODIES_VERSION = 1 };

typedef struct SiltBodyState {
    SiltRect box;
    size_t cells;
    double x, y; /* its centre of mass */
    double angle, spin, mass;
    SiltVelocity velocity;
    bool asleep;
} SiltBodyState;

typedef enum SiltJointKind {
    SILT_HINGE,
    SILT_WELD,
    SILT_ROPE,
    SILT_SPRING,
    SILT_SLIDER,
} SiltJointKind;

/* To copy a joint, move or turn its points and its axis as the cells are, and join() it. */
typedef struct SiltJoint {
    SiltJointKind kind;
    SiltPoint cells[2];   /* to which it is fastened: a body's, and another's or the world's */
    SiltPoint anchors[2]; /* where it acts on each; a hinge and a weld use only the first */
    bool to_world;        /* even if a body now lies on the second cell */
    SiltVelocity axis;    /* along which a slider slides */
    double length;        /* of a rope or a spring; 0 for as far as the anchors are apart */
    double stiffness;     /* of a spring, in cells of water that stretch it by a cell; 0 to suit */
    double strength;      /* the cells of water that it can hold up; 0 to go by `durability` */
    bool driven;
    double motor; /* degrees a tick for a hinge, cells a tick for a slider */
} SiltJoint;

typedef struct SiltBodiesCalls {
    /* [any] The number of the body that has this cell, or 0. A body keeps its number while it
     * lasts, also in saves; when it splits, the largest part does. Numbers are used again. */
    int (*number_at)(const SiltHost *host, void *state, SiltPoint cell);
    /* [any] False if there is no such body. */
    bool (*read)(const SiltHost *host, void *state, int number, SiltBodyState *out);
    /* Adds momentum, mass times velocity, to a body at a cell. */
    void (*push)(const SiltHost *host, void *state, int number, SiltPoint at, SiltVelocity impulse);
    /* Makes a body of each patch of these cells, passing over any that is not static or is a body's
     * already. False, with a report, past a limit. */
    bool (*form)(const SiltHost *host, void *state, const SiltPoint *cells, size_t count,
                 SiltVelocity velocity, double spin);
    /* Each joint in turn, and false past the last. */
    bool (*joint_at)(const SiltHost *host, void *state, size_t index, SiltJoint *out);
    /* False, with a report, if it cannot be made. */
    bool (*join)(const SiltHost *host, void *state, const SiltJoint *joint);
    /* Drives every hinge and slider that has an anchor in `area`, for so many ticks, in place of
     * its own motor: in degrees or cells a tick. Returns how many there are. */
    int (*drive)(const SiltHost *host, void *state, SiltRect area, double speed, int ticks);
} SiltBodiesCalls;

static inline SiltService silt_bodies_service(const SiltHost *host) {
    return host->find_service(host, SILT_BODIES_SERVICE, SILT_BODIES_VERSION);
}

/* ---- Static cells that feel what hits them: `momentum` calls this, and `bodies` provides it ----
 */

#define SILT_WALL_SERVICE "silt.wall"
enum { SILT_WALL_VERSION = 1 };

typedef struct SiltWallCalls {
    /* Whether bear() is worth calling in this tick. */
    bool (*listening)(const SiltHost *host, void *state);
    /* [any] The loose cell `mover` has given this momentum to the obstacle `wall` beside it: by the
     * pressure of a body of liquid, or else by a blow. */
    void (*bear)(const SiltHost *host, void *state, SiltPoint wall, SiltPoint mover,
                 SiltVelocity impulse, bool by_liquid);
} SiltWallCalls;

#endif
