/* What the parts of the heap plugin share. */
#ifndef HEAP_H
#define HEAP_H

#include "silt/sdk/matter/wind.h"
#include "silt/sdk/paper/flow.h"

/* The flow's resistance is the steepest fall from one cell to the next, in mm. Its own planes hold
 * the fluxes, and what each cell sends off with the wind or the water. */
enum { FLUX_PLANES = 0, DRIFT_PLANES = FIRST_LENT };

enum { DRIFT_STEPS = 4, SLUMP_STEPS = 16 /* in a frame */ };

typedef struct Heap {
    Layers layers;
    const SiltKey *repose, *lifted_by, *dissolves;
    SiltSystem *moving, *dissolving;
    Wind wind;
    bool windy; /* the wind may be read in this frame */
    Flow flow;

    /* By material. */
    float steepest_mm[SILT_MATERIAL_SLOTS];
    float wind_needed[SILT_MATERIAL_SLOTS], current_needed[SILT_MATERIAL_SLOTS]; /* mm/s */
} Heap;

/* dissolving.c */
bool declare_dissolving(const SiltHost *host, Heap *heap);
/* dryer.c */
bool declare_dryer(const SiltHost *host);

/* slump.simd.c */
WIDE_DECLARE(void, assess_grains, (const Flow *flow, SiltRect run, bool afresh));
WIDE_DECLARE(void, slump_run, (const Flow *flow, SiltRect run));
/* drift.simd.c */
WIDE_DECLARE(void, lift_run, (const Flow *flow, SiltRect run));
WIDE_DECLARE(void, drift_run, (const Flow *flow, SiltRect run));

#endif
