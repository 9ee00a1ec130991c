/* Walks a straight line through the cells of the top view, as far as a wall. */
#ifndef SILT_SDK_PAPER_RAYS_H
#define SILT_SDK_PAPER_RAYS_H

#include <math.h>

#include "silt/sdk/paper/layers.h"

typedef struct Ray {
    SiltPoint cell, start;
    double direction[2];
} Ray;

/* Steps across one edge, never a corner, so it cannot slip through a diagonal wall. False, and no
 * step, if the next cell is blocked. */
static inline bool ray_advance(const Layers *layers, Ray *ray) {
    double columns = fabs((double)ray->cell.x - ray->start.x) + 0.5;
    double rows = fabs((double)ray->cell.y - ray->start.y) + 0.5;
    SiltPoint next = ray->cell;
    if (columns * fabs(ray->direction[1]) < rows * fabs(ray->direction[0]))
        next.x += ray->direction[0] > 0 ? 1 : -1;
    else next.y += ray->direction[1] > 0 ? 1 : -1;
    if (layers_blocked(layers, next)) return false;
    ray->cell = next;
    return true;
}

/* The last cell that can be reached on the way from one to another. */
static inline SiltPoint ray_reach(const Layers *layers, SiltPoint from, SiltPoint to) {
    Ray ray = {from, from, {to.x - from.x, to.y - from.y}};
    for (int steps = __builtin_abs(to.x - from.x) + __builtin_abs(to.y - from.y); steps > 0;
         steps--)
        if (!ray_advance(layers, &ray)) break;
    return ray.cell;
}

#endif
