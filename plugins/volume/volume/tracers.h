/* Tracers, a batch at a time. */
#ifndef VOLUME_TRACERS_H
#define VOLUME_TRACERS_H

#include "volume.h"

enum { BATCH = 512, JOB_BATCHES = 8 };

typedef struct Batch {
    int first, count;
    _Alignas(64) float at[AXES][BATCH];
    /* Its velocity over the last move, in cells a frame; its age, from 0 at birth to 1; and 1 if it
     * came from a stirrer or a coal. */
    float motion[MOTION_ROWS][BATCH];
} Batch;

static inline int batches_in(int tracers) {
    return (tracers + BATCH - 1) / BATCH;
}

static inline int jobs_in(int batches) {
    return (batches + JOB_BATCHES - 1) / JOB_BATCHES;
}

WIDE_DECLARE(void, batch_read, (const Volume *volume, int index, Batch *batch));
WIDE_DECLARE(void, batch_write, (const Volume *volume, const Batch *batch));
/* Carries them through the flow's nodes for some frames, or back in time if that is below 0. */
WIDE_DECLARE(void, batch_move, (const Volume *volume, Batch *batch, float frames));

#endif
