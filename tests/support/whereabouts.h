/* Where a material's cells lie, for tests of things that move as a whole. */
#ifndef TEST_WHEREABOUTS_H
#define TEST_WHEREABOUTS_H

#include "support/world.h"

typedef struct Whereabouts {
    long count;
    double x, y;                  /* the mean of the cells' coordinates */
    int left, top, right, bottom; /* the outermost cells */
} Whereabouts;

Whereabouts whereabouts(SiltWorld *world, const char *material);

#endif
