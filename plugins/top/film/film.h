/* What the parts of the film plugin share. */
#ifndef FILM_H
#define FILM_H

#include <stdatomic.h>

#include "silt/sdk/paper/flow.h"

/* The flow's resistance is the viscosity in mm²/s, and these are its own planes. */
enum { HEAD_PLANE, YIELD_PLANE, DRAG_PLANES = FIRST_LENT };

/* A fingertip's pull on the liquid round it, in cells. */
typedef struct Eddy {
    float x, y, radius;
    float step[2];
} Eddy;

typedef struct Film {
    Layers layers;
    const SiltKey *yield_stress, *sets;
    const SiltParam *thinnest, *edge;
    SiltSystem *flowing, *setting, *floating;
    Flow flow;
    Eddy eddy;
    atomic_bool pasty; /* some cell that was assessed in this frame has a yield stress */
    float step_seconds;
    float stable_mm; /* the deepest water that the step is short enough for */

    /* By material. Roots, because those are what mix in proportion. */
    float viscosity_root[SILT_MATERIAL_SLOTS]; /* the eighth root of mm²/s */
    float yield_root[SILT_MATERIAL_SLOTS];     /* the square root of stress / (density g), in mm */
    char depth_limits[96];
} Film;

/* filling.c: what `fill` does in the top view. */
bool declare_filling(const SiltHost *host);
/* frame.c */
/* Begins the flow, with the fluxes of its own momentum. */
bool film_begin(Film *film, SiltRect awake);
void run_frame(const SiltHost *host, void *state, const SiltSpan *span);
/* setting.c */
bool declare_setting(const SiltHost *host, Film *film);
/* floating.c */
bool declare_floating(const SiltHost *host, Film *film);
/* finger.c */
bool declare_finger(const SiltHost *host);

/* ready.simd.c */
WIDE_DECLARE(uint8_t, block_mark, (const Flow *flow, SiltRect block));
WIDE_DECLARE(void, assess_liquid, (const Flow *flow, SiltRect run, bool afresh));
WIDE_DECLARE(void, sound_run, (const Flow *flow, SiltRect run));
/* pipes.simd.c */
WIDE_DECLARE(void, probe_run, (const Flow *flow, SiltRect run));
WIDE_DECLARE(void, drive_run, (const Flow *flow, SiltRect run));
/* eddy.simd.c */
WIDE_DECLARE(void, eddy_run, (const Flow *flow, SiltRect run));

#endif
