/* Where two convex polygons touch. */
#ifndef BODIES_COLLIDE_H
#define BODIES_COLLIDE_H

#include <chipmunk/chipmunk.h>

enum { MOST_CONTACTS = 2 };

/* From a corner to the next. */
typedef struct Edge {
    cpVect from, normal;
} Edge;

typedef struct Polygon {
    Edge *edges;     /* in the world */
    const Edge *own; /* about its body's centre */
    int count;
    cpBB box;
} Polygon;

typedef struct Manifold {
    cpVect normal; /* from the first to the second */
    int count;
    cpVect points[MOST_CONTACTS];
    double depths[MOST_CONTACTS];
} Manifold;

/* `room` holds twice `count` edges. */
Polygon polygon_of(const cpVect *corners, int count, Edge *room);
void polygon_place(Polygon *polygon, cpVect centre, cpVect turn);
/* With the second moved by `shift`. */
Manifold polygons_collide(const Polygon *first, const Polygon *second, cpVect shift);

#endif
