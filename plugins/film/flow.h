/* The film's solver: its working planes, and the passes that it makes over blocks of cells.
 *
 * A frame is cut into steps short enough for the fastest wave. Steps move only the depth. What the
 * liquid is made of, and what rides it, catch up in one go by the sum of those moves: at the end of
 * the frame, or sooner if some cell has passed on half of what it had. */
#ifndef FILM_FLOW_H
#define FILM_FLOW_H

#include "film/film.h"

enum { BLOCK = 16 /* cells a side */, PIECE = 64 /* the widest run that is carried at once */ };

/* What a block is in this frame. Those round a moving one are active, and those round an active
 * one are ready, which is to say that the working planes hold their values. */
enum { READY = 1, ACTIVE = 2, MOVING = 4, SPREAD = 8 /* its neighbours have been made active */ };

/* What a piece has staged, kept at its first block. */
typedef struct Staged {
    int slots;         /* planes of `staged_materials` that it filled */
    SiltMaterial sole; /* or else the one material in and round it, if any */
    bool rider;        /* it filled `spare` */
} Staged;

/* What the passes over one band found. */
typedef struct Findings {
    float deepest;
    bool overdue; /* some cell is mostly liquid that came since the last carrying */
} Findings;

/* Every plane has the stride and margins of a cell field. */
typedef struct Flow {
    const SiltHost *host;
    const Film *film;
    ptrdiff_t stride;
    int columns, bands;
    uint8_t *marks;
    Staged *staged;
    Findings *findings;
    SiltRect box; /* the blocks that may have marks */
    int active_blocks;

    float *depth, *flux[2];
    float *viscosity; /* mm²/s; 0 in a wall */
    float *yield;     /* mm */
    float *head;      /* the depth a moment ahead, which damps ripples as short as a cell */
    float *before;    /* the depth at the last carrying */
    float *left;      /* how much of that is still here */
    float *moved[2];  /* mm that have crossed the right and lower edges since */
    float *spare;     /* the share of its outflow that a cell can afford; or a rider's new value */
    SiltMaterial *staged_materials[LIQUID_SLOTS];
    float *staged_shares[LIQUID_SLOTS];

    float seconds;   /* in this step */
    float stable_mm; /* the deepest water that it is short enough for */
    float thinnest, edge;
    const SiltField *rider; /* the one being carried */
    bool rider_soaks;
} Flow;

/* Works on a run of blocks in one band, clipped to the world. */
typedef void Pass(const Flow *flow, SiltRect run);

static inline int block_at(const Flow *flow, int x, int y) {
    return y / BLOCK * flow->columns + x / BLOCK;
}

/* blocks.c */
Flow *flow_make(const SiltHost *host, const Film *film);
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

/* ready.wide.c */
WIDE_DECLARE(uint8_t, block_mark, (const Flow *flow, SiltRect block));
WIDE_DECLARE(void, ready_run, (const Flow *flow, SiltRect run));
WIDE_DECLARE(void, renew_run, (const Flow *flow, SiltRect run));
WIDE_DECLARE(void, sound_run, (const Flow *flow, SiltRect run));

/* pipes.wide.c */
WIDE_DECLARE(void, probe_run, (const Flow *flow, SiltRect run));
WIDE_DECLARE(void, drive_run, (const Flow *flow, SiltRect run));
WIDE_DECLARE(void, ration_run, (const Flow *flow, SiltRect run));
WIDE_DECLARE(void, pour_run, (const Flow *flow, SiltRect run));

/* materials.wide.c */
WIDE_DECLARE(void, stage_materials, (const Flow *flow, SiltRect piece));
WIDE_DECLARE(void, commit_materials, (const Flow *flow, SiltRect piece));

/* riders.wide.c */
WIDE_DECLARE(void, stage_rider, (const Flow *flow, SiltRect piece));
WIDE_DECLARE(void, commit_rider, (const Flow *flow, SiltRect piece));

#endif
