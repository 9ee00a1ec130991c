/* A libEGL.so.1 that passes every call on to the real one, but fails or lies when a test says so.
 */
#ifndef TEST_STAND_IN_H
#define TEST_STAND_IN_H

#include <stdbool.h>
#include <stddef.h>

typedef struct StandIn {
    const char *renderer; /* in place of the driver's own name */
    bool has_no_driver, refuses_shaders, is_out_of_memory, is_lost;
    int lost_at_read;   /* counts reads down; the last gives rubbish, and loses the context */
    size_t floats_read; /* so far */
} StandIn;

__attribute__((visibility("default"))) extern StandIn stand_in;

#endif
