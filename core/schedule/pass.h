/* One run of one system over its due tiles. */
#ifndef SILT_PASS_H
#define SILT_PASS_H

#include "schedule/scheduler.h"

typedef struct Pass {
    SiltWorld *world;
    const System *system;
    bool shared; /* among the threads */
} Pass;

/* spans.c. Rectangles here are of tiles. */
void pass_call(const Pass *pass, SiltRect tiles, int worker);
void pass_share(const Pass *pass, int count, PoolJob *job, void *user);
/* The smallest that holds all the due tiles. */
SiltRect pass_bounds(const Pass *pass);

/* columns.c */
void columns_run(const Pass *pass);

#endif
