/* The air's wind, as other plugins see it: the fields `wind_u` and `wind_v`, and `air.cell`. */
#ifndef SILT_SDK_MATTER_WIND_H
#define SILT_SDK_MATTER_WIND_H

#include "silt/sdk/solvers/coarse_field.h"

enum { FASTEST_WIND = 10 /* air cells a tick */ };

typedef struct Wind {
    const SiltField *u, *v;
    const SiltParam *cell;
} Wind;

typedef struct Velocity {
    float x, y;
} Velocity;

/* From start() on. Its members are NULL if there is no air plugin. */
static inline Wind wind_find(const SiltHost *host) {
    return (Wind){host->find_field(host, "wind_u"), host->find_field(host, "wind_v"),
                  host->find_param(host, "air.cell")};
}

/* World cells across an air cell. */
static inline int wind_cell(const Wind *wind) {
    return (int)wind->cell->value;
}

/* Whether the calls below are safe. Ask again in each tick or command. */
static inline bool wind_is_ready(const SiltHost *host, const Wind *wind) {
    return wind->u && wind->v && wind->cell &&
           coarse_fits(host, wind->u, AT_LEFT_FACES, 1, wind_cell(wind)) &&
           coarse_fits(host, wind->v, AT_TOP_FACES, 1, wind_cell(wind));
}

/* Whether an air cell has wind on any face. One that holds a wall never has. */
static inline bool wind_stirs(const Wind *wind, int column, int row) {
    const float *u = coarse_at(wind->u, column, row), *v = coarse_at(wind->v, column, row);
    return u[0] != 0 || u[1] != 0 || v[0] != 0 || v[wind->v->stride] != 0;
}

/* In the middle of an air cell, in air cells a tick. */
static inline Velocity wind_in(const Wind *wind, int column, int row) {
    const float *u = coarse_at(wind->u, column, row), *v = coarse_at(wind->v, column, row);
    return (Velocity){(u[0] + u[1]) / 2, (v[0] + v[wind->v->stride]) / 2};
}

/* At a cell of the world, in world cells a tick. It draws only on the faces of the air cell that
 * this lies in, so it knows nothing of the wind behind a wall. */
static inline Velocity wind_at(const Wind *wind, int x, int y) {
    int cell = wind_cell(wind), column = x / cell, row = y / cell;
    const float *u = coarse_at(wind->u, column, row), *v = coarse_at(wind->v, column, row);
    float across = (float)(x - column * cell) + 0.5F, down = (float)(y - row * cell) + 0.5F;
    return (Velocity){u[0] * ((float)cell - across) + u[1] * across,
                      v[0] * ((float)cell - down) + v[wind->v->stride] * down};
}

/* In the top view: the same in mm a second. The air steps sixty times a second. */
static inline Velocity wind_mm_a_second(const SiltHost *host, const Wind *wind, int x, int y) {
    Velocity cells = wind_at(wind, x, y);
    float scale = (float)host->world->cell_mm * 60;
    return (Velocity){cells.x * scale, cells.y * scale};
}

/* The air cells of `within` that have a face faster than the threshold. */
static inline SiltRect wind_box(const SiltHost *host, const Wind *wind, SiltRect within,
                                float threshold) {
    SiltRect u = coarse_box(host, wind->u, rect_grown(within, 1), threshold);
    SiltRect v = coarse_box(host, wind->v, rect_grown(within, 1), threshold);
    if (u.width) u = (SiltRect){u.x - 1, u.y, u.width + 1, u.height};
    if (v.width) v = (SiltRect){v.x, v.y - 1, v.width, v.height + 1};
    return rect_overlap(rect_union(u, v), rect_coarser(whole_world(host), wind_cell(wind)));
}

/* Must follow a write to the faces of these air cells. */
static inline void wind_changed(const SiltHost *host, const Wind *wind, SiltRect box) {
    SiltRect cells = rect_finer(host, box, wind_cell(wind));
    host->changed(host, wind->u, cells);
    host->changed(host, wind->v, cells);
}

#endif
