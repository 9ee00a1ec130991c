/* The way that a cell faces: the field `facing`, in whole degrees clockwise from up. */
#ifndef SILT_SDK_MATTER_FACING_H
#define SILT_SDK_MATTER_FACING_H

#include "silt/plugin.h"

enum { FACING_DEGREES = 360, FACING_QUARTER = 90 };

/* Quarter turns clockwise from up. */
enum { WAY_UP, WAY_RIGHT, WAY_DOWN, WAY_LEFT, WAYS };

/* The nearest of the four ways. */
static inline int facing_way(int degrees) {
    return (degrees + FACING_QUARTER / 2) / FACING_QUARTER % WAYS;
}

static inline int way_opposite(int way) {
    return (way + 2) % WAYS;
}

static inline SiltPoint cell_toward(SiltPoint cell, int way, int cells) {
    return (SiltPoint){cell.x + cells * ((way == WAY_RIGHT) - (way == WAY_LEFT)),
                       cell.y + cells * ((way == WAY_DOWN) - (way == WAY_UP))};
}

#endif
