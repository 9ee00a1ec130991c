/* Small volumes for tests, and ways to measure their flow. */
#ifndef TEST_VOLUME_H
#define TEST_VOLUME_H

#include "support/world.h"

enum { SIDE = 32, TRACERS = 50000 };

/* The mode `still`, in which nothing happens unless a test makes it. */
#define STILL_MODE                                                                                 \
    "modes:\n"                                                                                     \
    "  still: {drag: 0, noise: 0, wobble: 0, speed_limit: 4, lifetime: 600, at_stirrer: 0}\n"

/* `keys` change the mode `still`, and `params` may be empty. The idle stirrer is off. */
SiltWorld *open_volume(const char *size, const char *keys, const char *params);
SiltWorld *open_still(const char *keys);
/* A bundled scene, at its smallest. */
SiltWorld *open_small(const char *scene, int threads, SiltSimd simd);

/* The face on the low side of a cell along an axis; with an axis of 3, the cell's dye. */
float *face_at(SiltWorld *world, int axis, int x, int y, int z);
double divergence_at(SiltWorld *world, int x, int y, int z);
/* The root mean square of the divergence, once averaged over cubes of this many cells a side. */
double divergence_over(SiltWorld *world, int cube);
double flow_energy(SiltWorld *world);
float *floats_of(SiltWorld *world, const char *field);

#define EACH_CELL(world, x, y, z)                                                                  \
    for (int(z) = 0; (z) < silt_state(world)->depth; (z)++)                                        \
        for (int(y) = 0; (y) < silt_state(world)->height; (y)++)                                   \
            for (int(x) = 0; (x) < silt_state(world)->width; (x)++)

#endif
