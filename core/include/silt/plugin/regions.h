/* How a plugin takes part in copy and paste. Include it after plugin.h.
 *
 * The core copies every cell field, and turns each pair of float fields named NAME_x and NAME_y as
 * a vector. A plugin that keeps anything else about a place, or packs a direction into a field,
 * provides this service. Unlike other services, every provider is called. */
#ifndef SILT_PLUGIN_REGIONS_H
#define SILT_PLUGIN_REGIONS_H

#include "../types.h"

#define SILT_REGION_SERVICE "silt.region"
enum { SILT_REGION_VERSION = 1 };

/* Where a region goes. Its own cells count from (0, 0) at its top left. */
typedef struct SiltPlacement {
    int width, height;   /* of the region, before turning */
    SiltRect to;         /* after turning; it may stick out of the world */
    SiltRect inside;     /* the part of that in the world */
    bool mirror;         /* left for right, before turning */
    int turns;           /* quarter turns clockwise, from 0 to 3 */
    int xx, xy, yx, yy;  /* the two as a matrix: (x, y) turns to (xx x + xy y, yx x + yy y) */
    const uint8_t *skip; /* for each cell of the region, 1 if it is left out; or NULL */
} SiltPlacement;

/* All are optional and [serial]. */
typedef struct SiltRegionCalls {
    /* Writes what it keeps of these cells, as save() would but with places counted from the
     * rectangle's corner; or nothing. */
    void (*copy)(const SiltHost *host, void *state, SiltRect rect, const SiltWriter *writer);
    /* Asked before anything changes: whether bytes from anywhere are sound. */
    bool (*check)(const SiltHost *host, void *state, const SiltPlacement *placement,
                  const void *bytes, size_t size);
    /* Lets go of the cells that are about to be replaced. */
    void (*vacate)(const SiltHost *host, void *state, const SiltPlacement *placement);
    /* The cells are in place. `size` is 0 if copy() wrote nothing. False if memory ran out. */
    bool (*paste)(const SiltHost *host, void *state, const SiltPlacement *placement,
                  const void *bytes, size_t size);
} SiltRegionCalls;

static inline void silt_turn_vector(const SiltPlacement *placement, double *x, double *y) {
    double across = placement->xx * *x + placement->xy * *y;
    *y = placement->yx * *x + placement->yy * *y;
    *x = across;
}

/* Takes a point of the region, such as the middle of a cell, into the world. */
static inline void silt_place_point(const SiltPlacement *placement, double *x, double *y) {
    SiltRect to = placement->to;
    silt_turn_vector(placement, x, y);
    *x += to.x + (placement->xx + placement->xy < 0 ? to.width : 0);
    *y += to.y + (placement->yx + placement->yy < 0 ? to.height : 0);
}

static inline SiltPoint silt_place_cell(const SiltPlacement *placement, SiltPoint cell) {
    double x = cell.x + 0.5, y = cell.y + 0.5;
    silt_place_point(placement, &x, &y);
    SiltPoint placed = {(int)(x - 0.5), (int)(y - 0.5)};
    return placed;
}

/* The cell of the region that goes to a cell of the world. */
static inline SiltPoint silt_source_cell(const SiltPlacement *placement, SiltPoint cell) {
    SiltRect to = placement->to;
    int x = cell.x - to.x - (placement->xx + placement->xy < 0 ? to.width - 1 : 0);
    int y = cell.y - to.y - (placement->yx + placement->yy < 0 ? to.height - 1 : 0);
    SiltPoint source = {placement->xx * x + placement->yx * y,
                        placement->xy * x + placement->yy * y};
    return source;
}

/* Whether the paste replaces this cell of the world. */
static inline bool silt_replaces(const SiltPlacement *placement, SiltPoint cell) {
    SiltRect in = placement->inside;
    if (cell.x < in.x || cell.y < in.y || cell.x >= in.x + in.width || cell.y >= in.y + in.height)
        return false;
    SiltPoint source = silt_source_cell(placement, cell);
    return !placement->skip || !placement->skip[source.y * placement->width + source.x];
}

#endif
