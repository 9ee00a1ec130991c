/* Running a world until nothing in it is awake. */
#ifndef TEST_REST_H
#define TEST_REST_H

#include "silt/silt.h"

/* False if it is still awake at that tick. Some systems run only one tick in several, so a single
 * idle tick proves nothing. */
static inline bool run_until_asleep(SiltWorld *world, int last_tick) {
    enum { IDLE_TICKS = 12 };
    int idle = 0;
    while (idle < IDLE_TICKS && silt_state(world)->tick < (uint64_t)last_tick) {
        silt_tick(world);
        idle = silt_awake_tiles(world) ? 0 : idle + 1;
    }
    return idle == IDLE_TICKS;
}

#endif
