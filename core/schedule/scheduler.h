/* Runs the systems in order, each on the tiles that are awake for it. */
#ifndef SILT_SCHEDULER_H
#define SILT_SCHEDULER_H

#include "world/world.h"

enum { MAX_SYSTEMS = 64, MAX_TILE_REACH = SILT_TILE_HEIGHT / 2, FIELD_BITS = 64 };

typedef struct System {
    SiltSystem promises; /* first, so that the public pointer is this one */
    SiltSystemDesc desc;
    SiltSystemInfo info;
    Plugin *plugin;
    List reads;        /* Field */
    List snapshots;    /* Field: what it both reads and writes, for beyond() */
    uint64_t heard;    /* the bits of `reads` */
    TileWord *stirred; /* something that it reads has changed there */
    TileWord *kept;    /* it asked to stay awake there */
    atomic_bool pending;
} System;

typedef struct Schedule {
    uint64_t listeners[FIELD_BITS]; /* by field bit: a bit for each system that reads it */
    const System *running;
    TileWord *due;     /* the running system's tiles */
    TileWord *stirred; /* those of them where something has changed */
    TileWord *ran;     /* where any system ran in the last tick */
    bool any_ran;

    int *jobs;       /* the bands, or strips, that have work */
    uint64_t passes; /* by rows, so far */
    /* For the top of each band: twice `passes` once its rows are copied, and one less meanwhile. */
    _Atomic uint64_t *borders;
    char *scratch;
    size_t scratch_bytes; /* for each thread */
} Schedule;

/* Once the fields have memory. */
bool schedule_open(SiltWorld *world);
void schedule_bind(SiltHost *host);
/* A bit for each system that reads any of these fields. */
uint64_t schedule_listeners(const SiltWorld *world, uint64_t fields);
/* Wakes such systems round the tiles in one word of a map. */
void schedule_stir(SiltWorld *world, size_t word, uint64_t tiles, uint64_t systems);
/* Puts every tile to sleep, or wakes every tile that holds anything. */
void schedule_reset(SiltWorld *world);
void schedule_wake_all(SiltWorld *world);

/* spans.c: calls a system for the due tiles, in the order that it needs. */
void spans_run(SiltWorld *world, System *system, int tile_count);
const void *spans_beyond(const SiltHost *host, const SiltSpan *span, const SiltField *field,
                         int side);

/* The frames that this many ticks make, at the present `tick_rate`. */
uint64_t frames_in_ticks(const SiltWorld *world, uint64_t ticks);

#endif
