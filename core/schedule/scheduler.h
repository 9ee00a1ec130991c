/* Runs the systems in order, each on the tiles that are awake for it. */
#ifndef SILT_SCHEDULER_H
#define SILT_SCHEDULER_H

#include "world/wake.h"

typedef struct Schedule {
    const System *running;
    TileWord *due;     /* the running system's tiles */
    TileWord *stirred; /* those of them where something has changed */
    bool any_ran;      /* in the last frame */

    int *jobs;       /* the bands, or strips, that have work */
    uint64_t passes; /* by rows, so far */
    /* For the top of each band: twice `passes` once its rows are copied, and one less meanwhile. */
    _Atomic uint64_t *borders;
    char *scratch;
    size_t scratch_bytes; /* for each thread */
    char *halos;          /* the rows for beyond(), which each system has in turn */
    size_t halo_bytes;
} Schedule;

/* Once the fields have memory. */
bool schedule_open(SiltWorld *world);
void schedule_bind(SiltHost *host);
/* spans.c: calls a system for the due tiles, in the order that it needs. */
void spans_run(SiltWorld *world, System *system, int tile_count);
size_t spans_halo_bytes(const SiltWorld *world, const Field *field);
const void *spans_beyond(const SiltHost *host, const SiltSpan *span, const SiltField *field,
                         int side);

/* Runs one tick, with the steps that come due. Unlike silt_tick(), it calls no after_tick(). */
void world_tick(SiltWorld *world);

#endif
