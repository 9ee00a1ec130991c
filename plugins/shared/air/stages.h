/* The vector passes of a tick of air. Each is given a Stage, and rows of the flow's top faces. */
#ifndef AIR_STAGES_H
#define AIR_STAGES_H

#include "air.h"

/* In air cells a tick. Confinement starts at the first, and is in full at twice that. */
static const float confined_from_speed = 0.2F;

/* Sums over the open faces, in whole units so that their order cannot matter. */
typedef struct Energies {
    int64_t before, after; /* the wind squared, either side of advection */
    int64_t work, force;   /* the wind times confinement, and confinement squared */
    int64_t projected;     /* the last pressure's gradient squared */
} Energies;

typedef struct Stage {
    const Flow *flow;
    float amount;
    float *first, *second;
    float *largest;       /* for each part */
    uint32_t *sums;       /* for each part */
    Energies *energies;   /* for each part */
    float kept, confined; /* the shares of the wind and of confinement that a push starts from */
} Stage;

typedef struct Stages {
    /* From the fields and the open cells: the open faces and the wind on them. */
    RowWork *gather;
    /* Vorticity confinement of that `amount`, as a force on each cell in `first` and `second`. */
    RowWork *confine;
    /* Of the wind, that in the first two spare planes, and those forces, if any. */
    RowWork *weigh;
    /* Adds those forces, if any, and lift, and multiplies by `amount`. */
    RowWork *push;
    /* One step of viscosity of that `amount`, from the wind into `first` and `second`. */
    RowWork *diffuse;
    /* The air that each cell lacks, into `first`; plus `second`, if any. */
    RowWork *converge;
    /* Takes away `amount` of the pressure's gradient. */
    RowWork *project;
    /* The square of the fastest speed; infinite if the wind or the pressure is not finite. */
    RowWork *measure;
    /* Writes the fields, with the wind multiplied by `amount`. */
    RowWork *deliver;
    /* Adds up the bits of the fields' wind in the box. */
    RowWork *check;
} Stages;

WIDE_DECLARE(const Stages *, air_stages, (void));

#endif
