/* Planes of floats for solvers: their layout, their borders, and sharing their rows among threads.
 *
 * A plane holds a value for each cell, or for each face between cells, with a margin all round that
 * may be read freely. The margin holds finite leftovers until grid_border() fills it. */
#ifndef SILT_SDK_SOLVERS_GRID_H
#define SILT_SDK_SOLVERS_GRID_H

#include "silt/plugin.h"

enum { GRID_MARGIN = 16, GRID_BAND = 16 /* rows that always stay on one thread */ };
enum { GRID_MOST_PARTS = 256 /* the most threads that a world can have */ };

typedef struct Grid {
    const SiltHost *host;
    int width, height; /* in cells */
    bool wraps_across, wraps_down;
    ptrdiff_t stride;
} Grid;

/* Where a plane's values lie. Face (x, y) is on the left of, or above, cell (x, y). */
typedef enum Lattice { AT_CELLS, AT_LEFT_FACES, AT_TOP_FACES } Lattice;

static inline int lattice_columns(const Grid *grid, Lattice lattice) {
    return grid->width + (lattice == AT_LEFT_FACES);
}

static inline int lattice_rows(const Grid *grid, Lattice lattice) {
    return grid->height + (lattice == AT_TOP_FACES);
}

/* Memory that is handed out afresh for each use, and grows as it must. Zero is an empty one. */
typedef struct Workspace {
    void *memory;
    float *next;
    size_t room; /* in floats */
} Workspace;

/* Takes back all that was handed out, and makes room for this many floats. Reports a failure. */
bool stock_reserve(const SiltHost *host, Workspace *workspace, size_t floats);
void stock_free(Workspace *workspace);

/* Sets the stride, and returns the grid. */
Grid grid_laid_out(Grid grid);
size_t grid_plane_floats(const Grid *grid);
float *grid_take_plane(const Grid *grid, Workspace *workspace);
/* The same for rows of `stride` floats, each with its margins. */
float *grid_take_rows(const Grid *grid, Workspace *workspace, int count);

typedef enum Border { BORDER_ZERO, BORDER_REPEAT } Border;

/* Fills `depth` of the margin from the far side where the grid wraps, and elsewhere a rim of 1. */
void grid_border(const Grid *grid, float *plane, Lattice lattice, int depth, Border rim);
void grid_clear(const Grid *grid, float *plane);

static inline void trade_planes(float **first, float **second) {
    float *held = *first;
    *first = *second;
    *second = held;
}

/* Rows `from` up to `to`. `part` is below the number of threads, and no two calls share one. */
typedef struct Rows {
    int from, to, part;
} Rows;

typedef void RowWork(const void *work, Rows rows);

/* Runs `job` over rows 0 up to `count`, in whole bands, on as many threads as that is worth. */
void grid_share(const Grid *grid, int count, RowWork *job, const void *work);

#endif
