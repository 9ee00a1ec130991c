/* Measurements of amounts in the top view. */
#ifndef TEST_PAPER_H
#define TEST_PAPER_H

#include "support/world.h"

/* Opens a top view with only these systems. `rest` is more YAML, such as materials. */
SiltWorld *open_paper(int width, int height, double cell_mm, const char *systems, const char *rest);

/* The sum of a field over all cells. */
double total_of(SiltWorld *world, const char *name);
/* The mm of one loose material in a cell, and its sum over all cells. */
double amount_at(SiltWorld *world, const char *material, int x, int y);
double amount_of(SiltWorld *world, const char *material);

/* Where a field is above a level. Lengths are in cells, and moments are of area. */
typedef struct Footprint {
    double area, x, y;
    double radius;        /* of a circle with that area */
    double length, width; /* of an ellipse with those second moments */
    double heading;       /* of its length, in degrees from -90 to 90 */
    double least, most;   /* of the field, anywhere */
} Footprint;

Footprint footprint_of(SiltWorld *world, const char *name, double above);
/* The same for just the cells that are joined to this one, corners included. */
Footprint patch_at(SiltWorld *world, const char *name, double above, int x, int y);
/* A field between cells. */
double value_between(SiltWorld *world, const char *name, double x, double y);
/* Runs until nothing is awake. The test fails if that takes longer. */
void run_to_rest(SiltWorld *world, int most_ticks);

#endif
