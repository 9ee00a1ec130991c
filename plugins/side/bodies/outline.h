/* Covers a patch of cells with a few convex pieces. */
#ifndef BODIES_OUTLINE_H
#define BODIES_OUTLINE_H

#include <chipmunk/chipmunk.h>

#include "silt/sdk/array.h"

typedef struct Piece {
    size_t first; /* in the outline's corners */
    int count;
} Piece;

typedef struct Outline {
    ARRAY_OF(cpVect) corners;
    ARRAY_OF(Piece) pieces;
} Outline;

/* Cells side by side in a row, as a link in a chain of rows that makes one piece. */
typedef struct Run {
    int y;
    int reach[2];  /* how far it goes leftward and rightward: -from, and to */
    int above;     /* the run before it in its chain, or -1 */
    bool taken;    /* a run below goes on with the chain */
    bool narrowed; /* somewhere in the chain so far, on either side */
} Run;

/* A patch to be traced, and room to work in. */
typedef struct Tracer {
    int width, height;
    ARRAY_OF(uint8_t) cells; /* rows first; 1 is in the patch */
    ARRAY_OF(Run) runs;
} Tracer;

/* These are false if there is no memory. */
bool tracer_clear(Tracer *tracer, int width, int height);
/* Adds the patch's pieces, with the top left corner of its first cell at `origin`. */
bool outline_trace(Outline *outline, Tracer *tracer, cpVect origin);
bool outline_add_box(Outline *outline, cpBB box);

void outline_clear(Outline *outline);
void outline_free(Outline *outline);

#endif
