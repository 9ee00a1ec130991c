/* A command's argument that names a place, in cells or as shares of the world: [50%, 10%].
 * Declare it as {.name = "at", POINT_KEY}, and read it, once given, with point_cell(). */
#ifndef SILT_SDK_GEOMETRY_POINTS_H
#define SILT_SDK_GEOMETRY_POINTS_H

#include "silt/plugin.h"

static const SiltKeyDesc point_coordinate = {
    .type = SILT_LENGTH, .min = -2 * SILT_MAX_SIDE, .max = 2 * SILT_MAX_SIDE};

/* For a SiltKeyDesc. */
#define POINT_KEY .type = SILT_LIST, .item = &point_coordinate, .min = 2, .max = 2

static inline void point_read(const SiltHost *host, const SiltValue *point, double out[2]) {
    const int sides[2] = {host->world->width, host->world->height};
    for (int axis = 0; axis < 2; axis++) {
        const SiltValue *value = point->items[axis];
        out[axis] =
            value->percent ? __builtin_floor(value->number * sides[axis] / 100) : value->number;
        if (__builtin_fabs(out[axis]) > point_coordinate.max)
            out[axis] = __builtin_copysign(point_coordinate.max, out[axis]);
    }
}

/* The cell that it lies in. */
static inline SiltPoint point_cell(const SiltHost *host, const SiltValue *point) {
    double place[2];
    point_read(host, point, place);
    return (SiltPoint){(int)__builtin_floor(place[0]), (int)__builtin_floor(place[1])};
}

#endif
