/* Small helpers for cell fields that hold a share or an amount. */
#ifndef COMMON_SHARES_H
#define COMMON_SHARES_H

#include <math.h>

#include "silt/plugin.h"

/* For a field's `limits`. */
/* For a SiltFieldDesc. */
#define SHARE_RANGE .max = 1
#define AMOUNT_RANGE .max = INFINITY

/* The share of the world's cells in which a field is above 0. */
static inline double share_in_use(const SiltHost *host, const SiltField *field) {
    const SiltState *world = host->world;
    double cells = 0;
    for (int y = 0; y < world->height; y++)
        for (int left = 0; left < world->width; left += SILT_TILE_WIDTH) {
            if (!host->in_use(host, field, (SiltRect){left, y, 1, 1})) continue;
            for (int x = left; x < left + SILT_TILE_WIDTH && x < world->width; x++)
                cells += host->get(host, field, x, y) > 0;
        }
    return cells / world->width / world->height;
}

#endif
