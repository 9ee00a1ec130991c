/* Reads the picture of a top view as linear light. */
#ifndef TEST_PIXELS_H
#define TEST_PIXELS_H

#include "support/world.h"

typedef struct Light {
    double red, green, blue; /* from 0 to 1 */
} Light;

/* Makes the paper pure white, with no texture, so that colours can be worked out by hand. */
void smooth_the_paper(SiltWorld *world);
/* The whole picture, rows first, to free(). */
uint32_t *pixels_of(SiltWorld *world);
Light light_of(uint32_t pixel);
Light light_at(SiltWorld *world, int x, int y);

#endif
