/* The volume plugin's state, and what its files offer one another. */
#ifndef VOLUME_VOLUME_H
#define VOLUME_VOLUME_H

#include "mode.h"
#include "noise.h"
#include "silt/sdk/solvers/block_advect.h"
#include "silt/sdk/solvers/block_solve.h"
#include "tuning.h"
#include "vector.h"

enum { MOST_HANDS = 2, WHIRLS = MOST_HANDS + 1 };
enum { JACOBI_SWEEPS = 10 };
enum { NODE_FLOATS = 4 };
/* The rows of `tracer_motion`, after those of the velocity. */
enum { MOTION_AGE = AXES, MOTION_SOURCED, MOTION_ROWS };

typedef enum Solver { SOLVER_MULTIGRID, SOLVER_JACOBI, SOLVER_NONE } Solver;
typedef enum DeviceChoice { DEVICE_AUTO, DEVICE_CPU, DEVICE_GPU } DeviceChoice;
typedef enum Landmark { WRIST, KNUCKLE, THUMB, INDEX, LITTLE, LANDMARKS } Landmark;

/* In widths of the camera's picture along every axis, with its middle at x = y = 0.5. */
typedef struct Hand {
    Vector seen[LANDMARKS], smooth[LANDMARKS];
    float frames_left; /* until it is given up; 0 if there is no hand */
} Hand;

/* Draws tracers to a point, for one frame. */
typedef struct Whirl {
    Vector centre;
    float radius, pull;
} Whirl;

/* Brings the fluid round a segment toward a velocity, and leaves dye there. */
typedef struct Push {
    Vector from, to;
    float radius;
    float grip; /* the share of the way that it is brought, on the segment itself */
    Vector velocity;
    /* Each component gains its dot product with the offset from the segment. */
    Vector turning[AXES];
    float dye;
} Push;

typedef struct Coal {
    Vector at;
    float glow; /* from 0 to 1 */
} Coal;

/* Where tracers are reborn. */
typedef struct Stirrer {
    Vector was, at; /* a frame ago, and now */
} Stirrer;

/* What is simulated and is no field. It is saved as it is, so it holds only floats. */
typedef struct Stirring {
    Stirrer stirrers[MOST_HANDS]; /* the first is also the pointer's, and the idle one */
    float untouched;              /* frames */
    Whirl whirls[WHIRLS];
    Hand hands[MOST_HANDS];
    /* The ways in which the hands' picture lies in the box. The length of `down` is its aspect. */
    Vector right, down;
    float divergence;
} Stirring;

/* The planes in which a frame is worked out. Nothing in them is needed by the next. */
typedef struct Flow {
    Block block;
    Workspace workspace;
    float *now[AXES], *next[AXES], *dye, *next_dye, *scratch[BLOCK_SCRATCH_PLANES];
    float *nodes; /* the velocity at each corner of a cell, NODE_FLOATS to a corner */
    BlockSolver solver;
    Noise noise;
} Flow;

/* Where the frames are worked out. */
typedef struct Device {
    const SiltParam *wanted;
    DeviceChoice chosen;
    struct Gpu *gpu; /* NULL on the CPU */
    struct Log *log; /* what the GPU has done that the fields do not show yet */
    bool refused;    /* the GPU has failed, and is not tried until the choice changes */
    bool was_gpu;
} Device;

typedef struct Volume {
    const SiltHost *host;
    const SiltParam *count, *chosen, *trails, *solvers, *methods, *idle_stirrer, *bloom;
    const SiltSection *modes;
    const SiltField *faces[AXES], *dye, *places, *motion;
    SiltSystem *system;

    Flow *flow; /* NULL until the plugin is first switched on in the volume view */
    float side; /* the mean of the box's, in cells */
    Mode mode;
    Solver solver;
    AdvectMethod advection;
    int born; /* tracers that have a place */
    uint32_t frame;
    Stirring stirring;
    Device device;
    struct Film *film;
} Volume;

static inline Vector box_size(const Volume *volume) {
    const SiltState *world = volume->host->world;
    return vector_of(world->width, world->height, world->depth);
}

static inline Vector box_middle(const Volume *volume) {
    return vector_times(box_size(volume), 0.5F);
}

static inline Vector inside_box(const Volume *volume, Vector place) {
    for (int i = 0; i < AXES; i++) place.on[i] = clamped(place.on[i], 0, box_size(volume).on[i]);
    return place;
}

/* ---- plugin.c ---- */

/* Gives every field its shape, whatever a save did to it. False, with a report, if it cannot. */
bool volume_ready(Volume *volume);
/* The same before a command, which it refuses outside the volume view. */
bool volume_takes(Volume *volume, const SiltValue *arguments);

/* ---- device.c ---- */

bool device_offer(const SiltHost *host);
/* Moves the world to the device that is wanted, if it can be had. */
void device_choose(Volume *volume);
void device_push(Volume *volume, const Push *push);
/* A frame of the flow and the tracers. */
void device_step(Volume *volume);
/* Brings the fields and `stirring.divergence` up to date. With `to_change`, the GPU will read the
 * fields again. */
void device_fetch(Volume *volume, bool to_change);
/* The fields have been cleared, so what the GPU holds is of no more use. */
void device_forget(Volume *volume);
/* The GPU has failed: the CPU catches up, and takes over. */
void device_fall_back(Volume *volume);
double device_mean_speed(Volume *volume);
double device_divergence(Volume *volume);
void device_close(Volume *volume);

/* ---- flow.c ---- */

bool flow_open(Volume *volume);
bool flow_shape_fields(const Volume *volume);
/* Sets the noise's amplitudes for this frame. */
void flow_drift(const Volume *volume);
void volume_flow_step(Volume *volume);
/* Works out `nodes` from the fields as they are. */
void flow_find_nodes(const Volume *volume);
/* In cells a frame, over the middles of the cells. */
double flow_mean_speed(const Volume *volume);

/* ---- stirring.c ---- */

bool stirring_declare(const SiltHost *host);
void stirring_clear(Volume *volume);
/* Before the flow's step, and after the tracers'. */
void stirring_begin_frame(Volume *volume);
void stirring_end_frame(Volume *volume);
/* Drags the fluid along. Nothing that is at rest stirs, however strong. */
void stir(Volume *volume, Vector from, Vector to, float radius, float strength);
/* Spins the fluid about an axis, and draws it and the tracers inward. */
Whirl whirl(Volume *volume, Vector centre, Vector axis, float radius, float strength);
/* A list of three lengths, in cells, or of three plain numbers. */
Vector vector_read(const Volume *volume, const SiltValue *list);

/* ---- hands.c ---- */

bool hands_declare(const SiltHost *host);
void hands_step(Volume *volume);
/* The tighter of the two; 0 with no hand. */
double hands_pinch(const Volume *volume);

/* ---- tracers.c ---- */

/* Keeps those that there are, up to the parameter's count, and places any more. */
bool tracers_resize(Volume *volume);
/* `key` is for the random numbers of this frame's births. */
void tracers_step(Volume *volume, uint64_t key);
void coals_find(const Volume *volume, Coal coals[COALS]);
/* How far round the stirrer the first thread has gone, in turns. */
double threads_turned(const Volume *volume);

/* ---- picture.c ---- */

void picture_render(const SiltHost *host, void *state, const SiltFrame *frame);
/* The trails no longer belong to the world; or only the look has changed. */
void picture_forget(const Volume *volume);
void picture_restyle(const Volume *volume);
void volume_picture_free(Volume *volume);

#endif
