/* The layout, memory and borders of a solver's planes. */
#include "silt/sdk/solvers/grid.h"

#include <stdlib.h>

#include "silt/sdk/geometry/integers.h"

enum {
    LINE_FLOATS = 16,
    /* Planes that all start alike would share too few cache sets. */
    PAGE_FLOATS = 1024,
    STAGGER_FLOATS = 5 * LINE_FLOATS,
    CELLS_WORTH_A_THREAD = 4096,
};

static size_t rounded_up(size_t count, size_t unit) {
    return (count + unit - 1) / unit * unit;
}

bool stock_reserve(const SiltHost *host, Workspace *workspace, size_t floats) {
    if (floats > workspace->room) {
        size_t room = floats + floats / 4;
        stock_free(workspace);
        workspace->memory = calloc(room + LINE_FLOATS, sizeof(float));
        if (!workspace->memory) {
            host->report(host, SILT_ERROR, (SiltPlace){0}, "out of memory");
            return false;
        }
        workspace->room = room;
        host->advise(workspace->memory, floats * sizeof(float), SILT_WILL_SWEEP);
    }
    size_t past_a_line = (uintptr_t)workspace->memory / sizeof(float) % LINE_FLOATS;
    workspace->next = (float *)workspace->memory + (LINE_FLOATS - past_a_line);
    return true;
}

void stock_free(Workspace *workspace) {
    free(workspace->memory);
    *workspace = (Workspace){0};
}

Grid grid_laid_out(Grid grid) {
    grid.stride = (ptrdiff_t)rounded_up((size_t)grid.width + 1, LINE_FLOATS) + 2 * GRID_MARGIN;
    return grid;
}

size_t grid_plane_floats(const Grid *grid) {
    size_t floats = (size_t)grid->stride * (size_t)(grid->height + 1 + 2 * GRID_MARGIN);
    return rounded_up(floats, PAGE_FLOATS) + STAGGER_FLOATS;
}

float *grid_take_plane(const Grid *grid, Workspace *workspace) {
    float *plane = workspace->next + GRID_MARGIN * grid->stride + GRID_MARGIN;
    workspace->next += grid_plane_floats(grid);
    return plane;
}

float *grid_take_rows(const Grid *grid, Workspace *workspace, int count) {
    float *rows = workspace->next + GRID_MARGIN;
    workspace->next += count * grid->stride;
    return rows;
}

static void border_across(const Grid *grid, float *plane, Lattice lattice, int depth, Border rim) {
    int width = grid->width, columns = lattice_columns(grid, lattice);
    float *end = plane + lattice_rows(grid, lattice) * grid->stride;
    for (int out = 1; grid->wraps_across && out <= depth + 1; out++) {
        int left = wrapped(-out, width), right = (out - 1) % width;
        for (float *row = plane; row < end; row += grid->stride) {
            row[-out] = row[left];
            row[width - 1 + out] = row[right];
        }
    }
    for (float *row = plane; !grid->wraps_across && row < end; row += grid->stride) {
        row[-1] = rim == BORDER_REPEAT ? row[0] : 0;
        row[columns] = rim == BORDER_REPEAT ? row[columns - 1] : 0;
    }
}

static void fill_row(const Grid *grid, float *plane, int to, int from, Border rim) {
    float *first = plane - GRID_MARGIN;
    size_t bytes = (size_t)grid->stride * sizeof *plane;
    if (rim == BORDER_ZERO) memset(first + to * grid->stride, 0, bytes);
    else memcpy(first + to * grid->stride, first + from * grid->stride, bytes);
}

void grid_border(const Grid *grid, float *plane, Lattice lattice, int depth, Border rim) {
    int height = grid->height, rows = lattice_rows(grid, lattice);
    border_across(grid, plane, lattice, depth, rim);
    if (!grid->wraps_down) {
        fill_row(grid, plane, -1, 0, rim);
        fill_row(grid, plane, rows, rows - 1, rim);
        return;
    }
    for (int out = 1; out <= depth + 1; out++) {
        fill_row(grid, plane, -out, wrapped(-out, height), BORDER_REPEAT);
        fill_row(grid, plane, height - 1 + out, (out - 1) % height, BORDER_REPEAT);
    }
}

void grid_clear(const Grid *grid, float *plane) {
    memset(plane - grid->stride - GRID_MARGIN, 0,
           (size_t)(grid->stride * (grid->height + 3)) * sizeof *plane);
}

typedef struct Share {
    RowWork *job;
    const void *work;
    int rows, parts;
} Share;

static void run_part(void *user, int part, int worker) {
    (void)worker;
    const Share *share = user;
    int bands = (share->rows + GRID_BAND - 1) / GRID_BAND;
    int from = bands * part / share->parts * GRID_BAND;
    int to = part + 1 < share->parts ? bands * (part + 1) / share->parts * GRID_BAND : share->rows;
    if (from < to) share->job(share->work, (Rows){from, to, part});
}

/* One part for each thread, so that a thread mostly finds its rows still in its own cache. */
void grid_share(const Grid *grid, int count, RowWork *job, const void *work) {
    int worth = grid->width * count / CELLS_WORTH_A_THREAD, threads = grid->host->world->threads;
    Share share = {job, work, count, worth < 1 ? 1 : worth < threads ? worth : threads};
    grid->host->parallel(grid->host, share.parts, run_part, &share);
}
