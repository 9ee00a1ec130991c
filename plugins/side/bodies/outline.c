/* Covers a patch of cells with a few convex pieces.
 *
 * Runs of cells are chained downward for as long as the chain's hull hugs them. A box, a disc or a
 * slanting plank is one piece, and holes need no special care. */
#include "outline.h"

enum {
    LONGEST_RAMP = 6, /* cells: a longer tread is a true step, and not part of a slope */
    MOST_CORNERS = 32,
};
static const double deepest_hollow = 0.8; /* cells between a hull and what it stands for */
static const double first_tolerance = 0.05;

bool tracer_clear(Tracer *tracer, int width, int height) {
    size_t count = (size_t)width * (size_t)height;
    if (!array_resize(&tracer->cells, count)) return false;
    memset(tracer->cells.items, 0, count);
    tracer->width = width;
    tracer->height = height;
    return true;
}

/* Whether one side of the chain that ends at `last` stays near its hull with one more run. */
static bool side_fits(const Run *runs, int last, const Run *next, int side) {
    int reach = next->reach[side], tangent = last;
    if (abs(reach - runs[last].reach[side]) > LONGEST_RAMP) return false;
    if (reach == runs[last].reach[side] && !runs[last].narrowed) return true;
    for (int i = runs[last].above; i >= 0; i = runs[i].above)
        if ((runs[i].reach[side] - reach) * (next->y - runs[tangent].y) >
            (runs[tangent].reach[side] - reach) * (next->y - runs[i].y))
            tangent = i;
    cpVect edge = cpvnormalize(cpv(runs[tangent].reach[side] - reach, next->y - runs[tangent].y));
    for (int i = last; i != tangent; i = runs[i].above)
        if (cpvcross(edge, cpv(runs[i].reach[side] - reach, next->y - runs[i].y)) > deepest_hollow)
            return false;
    return true;
}

/* Joins a run to a chain that ends among those from `*first` to `end`, if any will have it. */
static void chain(Run *runs, int *first, int end, Run *run) {
    while (*first < end && runs[*first].reach[1] + run->reach[0] <= 0) ++*first;
    for (int i = *first; i < end && runs[i].reach[0] + run->reach[1] > 0; i++) {
        if (runs[i].taken || !side_fits(runs, i, run, 0) || !side_fits(runs, i, run, 1)) continue;
        runs[i].taken = true;
        run->above = i;
        run->narrowed = runs[i].narrowed || run->reach[0] < runs[i].reach[0] ||
                        run->reach[1] < runs[i].reach[1];
        return;
    }
}

static bool find_runs(Tracer *tracer) {
    tracer->runs.count = 0;
    for (int y = 0, first = 0; y < tracer->height; y++) {
        const uint8_t *row = tracer->cells.items + y * tracer->width;
        int end = (int)tracer->runs.count;
        for (int x = 0; x < tracer->width; x++) {
            if (!row[x]) continue;
            Run run = {.y = y, .reach = {-x}, .above = -1};
            while (x < tracer->width && row[x]) x++;
            run.reach[1] = x;
            chain(tracer->runs.items, &first, end, &run);
            if (!array_push(&tracer->runs, run)) return false;
        }
        first = end;
    }
    return true;
}

/* Makes a piece of the corners from `first` on. */
static bool close_piece(Outline *outline, size_t first) {
    cpVect *corners = outline->corners.items + first;
    int count = cpConvexHull((int)(outline->corners.count - first), corners, corners, NULL, 0);
    for (int tries = 1; count > MOST_CORNERS; tries++)
        count = cpConvexHull(count, corners, corners, NULL, first_tolerance / MOST_CORNERS * tries);
    outline->corners.count = first + (size_t)count;
    return array_push(&outline->pieces, (Piece){first, count});
}

static bool add_corners(Outline *outline, cpBB box) {
    return array_push(&outline->corners, cpv(box.l, box.b)) &&
           array_push(&outline->corners, cpv(box.r, box.b)) &&
           array_push(&outline->corners, cpv(box.r, box.t)) &&
           array_push(&outline->corners, cpv(box.l, box.t));
}

static bool add_chain(Outline *outline, const Run *runs, int last, cpVect origin) {
    size_t first = outline->corners.count;
    for (int i = last; i >= 0; i = runs[i].above) {
        const Run *low = &runs[i];
        while (runs[i].above >= 0 &&
               memcmp(runs[runs[i].above].reach, low->reach, sizeof low->reach) == 0)
            i = runs[i].above;
        if (!add_corners(outline, cpBBNew(-low->reach[0], runs[i].y, low->reach[1], low->y + 1)))
            return false;
    }
    /* The hull is found in whole numbers, which is exact. */
    if (!close_piece(outline, first)) return false;
    for (size_t i = first; i < outline->corners.count; i++)
        outline->corners.items[i] = cpvadd(outline->corners.items[i], origin);
    return true;
}

bool outline_trace(Outline *outline, Tracer *tracer, cpVect origin) {
    if (!find_runs(tracer)) return false;
    for (size_t i = 0; i < tracer->runs.count; i++)
        if (!tracer->runs.items[i].taken && !add_chain(outline, tracer->runs.items, (int)i, origin))
            return false;
    return true;
}

bool outline_add_box(Outline *outline, cpBB box) {
    size_t first = outline->corners.count;
    return add_corners(outline, box) && close_piece(outline, first);
}

void outline_clear(Outline *outline) {
    outline->corners.count = outline->pieces.count = 0;
}

void outline_free(Outline *outline) {
    free(outline->corners.items);
    free(outline->pieces.items);
}
