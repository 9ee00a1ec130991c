/* What the parts of the film plugin share. */
#ifndef FILM_H
#define FILM_H

#include "common/layers.h"
#include "silt/dispatch.h"

typedef struct Film {
    Layers layers;
    const SiltKey *yield_stress, *sets;
    char depth_limits[96];
} Film;

/* filling.c: what `fill` does in the top view. */
bool declare_filling(const SiltHost *host);

#endif
