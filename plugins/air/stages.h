/* The vector passes of a tick of air. Each is given a Stage, and rows of the flow's top faces. */
#ifndef AIR_STAGES_H
#define AIR_STAGES_H

#include "air/air.h"

/* In air cells a tick. Confinement starts at the first, and is in full at twice that. */
static const float confined_from_speed = 0.2F;

typedef struct Stage {
    const Flow *flow;
    float amount;
    float *first, *second;
    float *largest; /* for each part */
} Stage;

typedef struct Stages {
    /* From the fields and the open cells: the open faces and the wind on them. */
    RowWork *gather;
    /* Vorticity confinement of that `amount`, as a force on each cell in `first` and `second`. */
    RowWork *confine;
    /* Adds those forces, if any, and multiplies by `amount`. */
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
} Stages;

WIDE_DECLARE(const Stages *, air_stages, (void));

#endif
