/* Directions, and looking for materials round a cell. */
#ifndef REACT_NEARBY_H
#define REACT_NEARBY_H

#include "silt/plugin.h"

enum { MAX_RADIUS = 8 /* cells */, COMPASS_POINTS = 8 };

/* Sets of directions; bit i stands for compass[i]. */
enum { TO_UP = 1, TO_DOWN = 2, TO_LEFT = 4, TO_RIGHT = 8, TO_SIDES = 0x0F, TO_AROUND = 0xFF };

extern const SiltPoint compass[COMPASS_POINTS];
/* The item of a list of directions, diagonals included. */
extern const SiltKeyDesc compass_key;

/* The union of a list of directions; `otherwise` if it was left out. */
unsigned directions_of(const SiltValue *list, unsigned otherwise);

static inline bool same_cell(SiltPoint first, SiltPoint second) {
    return first.x == second.x && first.y == second.y;
}

static inline SiltMaterial material_at(const SiltHost *host, SiltPoint cell) {
    return ((const SiltMaterial *)host->material->data)[cell.y * host->material->stride + cell.x];
}

/* Whether a selected material lies within `radius` of either cell, the two themselves aside. */
bool lies_near(const SiltHost *host, const SiltValue *selector, const SiltPoint *cells, int radius);
/* The same, along straight lines from one cell. */
bool lies_toward(const SiltHost *host, const SiltValue *selector, SiltPoint cell,
                 unsigned directions, int radius);

/* Declares the conditions `near`, `without`, `direction` and `radius`. */
bool nearby_declare(const SiltHost *host);

#endif
