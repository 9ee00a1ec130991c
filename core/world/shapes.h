/* The shapes that commands act on. */
#ifndef SILT_SHAPES_H
#define SILT_SHAPES_H

#include "registry/shape_keys.h"
#include "world/world.h"

typedef void RowVisitor(void *user, int y, int from, int to);

/* A circle or a line: the cells within `radius` of a segment. */
typedef struct Capsule {
    double x, y, dx, dy, radius;
} Capsule;

/* Reports arguments that give two shapes, or half of one. */
bool shape_check(SiltWorld *world, const SiltValue *arguments);
void shape_cover(const SiltHost *host, const SiltValue *arguments, RowVisitor *row, void *user);
/* False if the shape is neither a circle nor a line. */
bool shape_capsule(const SiltState *state, const SiltValue *arguments, Capsule *capsule);
double capsule_distance_squared(const Capsule *capsule, int x, int y);
/* A length in cells; a percentage is of `whole`. */
double length_in_cells(const SiltValue *value, int whole);

#endif
