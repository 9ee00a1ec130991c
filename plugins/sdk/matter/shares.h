/* Small helpers for cell fields that hold a share or an amount. */
#ifndef SILT_SDK_MATTER_SHARES_H
#define SILT_SDK_MATTER_SHARES_H

#include <math.h>

#include "silt/plugin.h"

static inline const char *share_limits(const SiltHost *host, void *state, double value) {
    (void)host, (void)state;
    return value >= 0 && value <= 1 ? NULL : "shares from 0 to 1";
}

static inline const char *amount_limits(const SiltHost *host, void *state, double value) {
    (void)host, (void)state;
    return value >= 0 ? NULL : "amounts from 0 up";
}

/* For a SiltFieldDesc: a range outside which `set` and `load` refuse. */
#define SHARE_RANGE .max = 1, .limits = share_limits
#define AMOUNT_RANGE .max = INFINITY, .limits = amount_limits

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
