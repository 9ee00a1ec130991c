/* Moves one layer of the top view by fluxes across the edges of its cells, keeping every amount.
 *
 * A plugin gives the fluxes, for as many steps in a frame as it needs. Steps move only the layer's
 * total. What it is made of, and what rides it, catch up in one go by the sum of those moves: at
 * the end of the frame, or sooner if some cell has passed on half of what it had.
 *
 * Work is confined to blocks round those in which something moves. That set depends on the world's
 * state alone, never on what was awake, so whatever is decided from it is the same asleep or not.
 */
#ifndef SILT_SDK_PAPER_FLOW_H
#define SILT_SDK_PAPER_FLOW_H

#include "silt/dispatch.h"
#include "silt/sdk/paper/layers.h"

enum { BLOCK = 16 /* cells a side */, PIECE = 64 /* the widest run that is carried at once */ };
/* Carrying overwrites a plugin's own planes from FIRST_LENT on, in the active blocks. */
enum { OWN_PLANES = 4, FIRST_LENT = 2 };

/* What a block is in this frame. Those round a moving one are active, and those round an active
 * one are ready, which is to say that the working planes hold their values. */
enum { READY = 1, ACTIVE = 2, MOVING = 4, SPREAD = 8 /* its neighbours have been made active */ };

/* What a piece has staged, kept at its first block. */
typedef struct Staged {
    int slots;         /* how many materials it staged for each cell */
    SiltMaterial sole; /* or else the one material in and round it, if any */
    bool unstaged;     /* there were too few planes for that */
    bool stirred;      /* anything crossed an edge in it */
    bool recast;       /* a cell's materials changed */
    bool rider;        /* it filled `spare` */
} Staged;

typedef struct Findings {
    float deepest; /* the plugin's own */
    bool overdue;  /* some cell is mostly what came since the last carrying */
    int slots;     /* the most that a piece has had to stage */
} Findings;

typedef struct Flow Flow;

/* Works on a run of blocks in one band, clipped to the world. */
typedef void Pass(const Flow *flow, SiltRect run);

/* Every plane has the stride and margins of a cell field. */
struct Flow {
    /* The plugin sets these. */
    const Layers *layers;
    LayerName name;
    const void *owner;
    /* Fills `resistance`, and any planes of its own, from what the cells hold. */
    void (*assess)(const Flow *flow, SiltRect run, bool afresh);
    float *flux[2];   /* across the right and lower edges */
    float flux_to_mm; /* in one step */
    float *head;      /* optional: gets the total as it will be a moment after each step */
    float thinnest;   /* no cell with less gives any */
    float residue;    /* what a cell always keeps */

    const SiltHost *host;
    ptrdiff_t stride;
    int columns, bands;
    uint8_t *marks;
    Staged *staged;
    Findings *findings; /* for each band */
    SiltRect box;       /* the blocks that may have marks */
    int active_blocks;

    float *total;
    float *resistance; /* the plugin's own measure, but 0 in a wall */
    float *own[OWN_PLANES];
    float *before;   /* the total at the last carrying */
    float *left;     /* how much of that is still here */
    float *moved[2]; /* mm that have crossed the right and lower edges since */
    float *spare;    /* mm that a cell can afford for each unit of flux; or a rider's new value */
    float *staged_pairs[LAYER_SLOTS / 2]; /* two materials' ids, the first in the low bits */
    float *staged_shares[LAYER_SLOTS];
    int staging_slots; /* how many slots those two have planes for */

    const SiltField *rider; /* the one being carried */
    bool rider_soaks;
};

static inline int block_at(const Flow *flow, int x, int y) {
    return y / BLOCK * flow->columns + x / BLOCK;
}

/* ---- flow.c: a frame, in order ---- */

/* In declare(). */
bool flow_declare(const SiltHost *host);
/* Finds the planes. False if the layer is not there, or memory is not. */
bool flow_begin(Flow *flow, SiltRect awake);
/* Activates round each block for which `mark` is not 0: READY if it might move, or MOVING. */
bool flow_gather(Flow *flow, SiltRect awake, uint8_t (*mark)(const Flow *, SiltRect));
/* After passes that mark what really is MOVING, leaves active just those and their neighbours. */
bool flow_narrow(Flow *flow);
/* Carries, if that is overdue. Every step begins with it. */
void flow_catch_up(Flow *flow);
/* `drive` sets the fluxes, and marks blocks where any is not 0 as MOVING. False if none is. */
bool flow_step(Flow *flow, Pass *drive);
void flow_carry(Flow *flow);
void flow_end(Flow *flow);

/* ---- flow_blocks.c ---- */

/* Makes a block and those round it active. */
void blocks_activate_round(Flow *flow, int column, int band);
/* The same for each moving block. False if there is none. */
bool blocks_spread(Flow *flow);
/* Keeps only these bits of every mark. */
void blocks_keep(Flow *flow, uint8_t kept);
/* Calls the pass for the active blocks, in runs of at most `widest` cells. */
void blocks_sweep(const Flow *flow, Pass *pass, int widest);
/* Where the world wraps, repeats a plane's far sides in its margins. */
void plane_wrap(const Flow *flow, void *plane, size_t size);

#define SWEEP(flow, pass, widest)                                                                  \
    blocks_sweep(flow, WIDE_PICK((flow)->host->world->simd, pass), widest)

/* flow_pour.simd.c */
WIDE_DECLARE(uint8_t, block_has_any, (const Flow *flow, SiltRect block));
WIDE_DECLARE(void, restart_run, (const Flow *flow, SiltRect run));
WIDE_DECLARE(void, ration_run, (const Flow *flow, SiltRect run));
WIDE_DECLARE(void, pour_run, (const Flow *flow, SiltRect run));

/* flow_materials.simd.c */
WIDE_DECLARE(void, stage_materials, (const Flow *flow, SiltRect piece));
WIDE_DECLARE(void, stage_the_rest, (const Flow *flow, SiltRect piece));
WIDE_DECLARE(void, commit_materials, (const Flow *flow, SiltRect piece));

/* flow_riders.simd.c */
WIDE_DECLARE(void, stage_rider, (const Flow *flow, SiltRect piece));
WIDE_DECLARE(void, commit_rider, (const Flow *flow, SiltRect piece));

#endif
