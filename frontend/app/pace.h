/* The world's clock: ticks at a fixed rate whatever the frame rate. */
#ifndef APP_PACE_H
#define APP_PACE_H

#include "app/basics.h"

/* Times are seconds on the caller's steady clock. Zero is running at normal speed. */
typedef struct Pace {
    bool paused;
    bool held; /* by the front end, as under a dialog */
    bool has_limit;
    uint64_t ticks_run, tick_limit;
    int speed;   /* a power of two */
    double rate; /* the share of that speed being reached */

    bool seeking; /* the rewind bar asks for `wanted_tick` */
    uint64_t wanted_tick;

    bool was_running, in_frame;
    double last, gap;  /* when this frame began, and how long after the one before */
    double owed, done; /* the world's time that has yet to be run, and that this frame has run */
} Pace;

bool is_running(const Pace *pace);
/* Whether there is a limit, and it is reached. */
bool has_run_its_ticks(const Pace *pace);
void pace_change_speed(Pace *pace, int doublings);
/* Begin each frame, then run a tick for as long as pace_take_tick() gives true. */
void pace_begin_frame(Pace *pace, double now);
bool pace_take_tick(Pace *pace, double tick_seconds, double now);

#endif
