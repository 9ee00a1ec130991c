/* Worlds of air and dye, and their fields as arrays. */
#ifndef TEST_AIR_H
#define TEST_AIR_H

#include "support/shell.h"

/* Wind that nothing but advection and pressure changes. */
#define IDEAL_AIR "air.dissipation: 1, air.vorticity: 0"

/* A world with an air cell in each cell. `params` go in a YAML map, and `more` after it. */
SiltWorld *open_air(int width, int height, const char *systems, const char *params,
                    const char *more);

/* A shaped field in place. */
typedef struct Array {
    const float *values;
    int columns, rows, channels;
} Array;

Array array_of(SiltWorld *world, const char *name);

static inline double array_at(Array array, int x, int y) {
    return array.values[((ptrdiff_t)y * array.columns + x) * array.channels];
}

typedef double Formula(int x, int y, const void *user);

/* Sets every channel of a field, through the command `load`. */
void load_formula(SiltWorld *world, const char *field, Formula *formula, const void *user);
/* Writes one element as only a faulty plugin could, since commands refuse such values. */
void spoil(SiltWorld *world, const char *field, int x, int y, float value);
/* From -1 to 1, for any seed. */
double noise_at(int x, int y, int seed);

typedef struct Norms {
    double largest, rms;
} Norms;

Norms norms_of(Array array);
/* In a rectangle of air cells and on its faces. */
double largest_wind(SiltWorld *world, SiltRect cells);
Norms divergence_of(SiltWorld *world);
/* The mean place of a material. */
void middle_of(SiltWorld *world, const char *material, double *x, double *y);

#endif
