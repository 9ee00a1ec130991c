/* Finding what a coarse field holds, and changing its grain. */
#include "silt/sdk/solvers/coarse_field.h"

#include <math.h>
#include <stdlib.h>

#include "silt/sdk/geometry/integers.h"

SiltRect rect_coarser(SiltRect cells, int cell) {
    if (!cells.width) return cells;
    return rect_between(cells.x / cell, cells.y / cell, (cells.x + cells.width + cell - 1) / cell,
                        (cells.y + cells.height + cell - 1) / cell);
}

SiltRect rect_finer(const SiltHost *host, SiltRect coarse, int cell) {
    return rect_overlap(
        (SiltRect){coarse.x * cell, coarse.y * cell, coarse.width * cell, coarse.height * cell},
        whole_world(host));
}

Grid grid_round(const SiltHost *host, SiltRect *box, int margin, int cell) {
    SiltRect whole = rect_coarser(whole_world(host), cell), grown = rect_grown(*box, margin);
    bool wraps = host->world->boundary == SILT_WRAP;
    Grid grid = {.host = host,
                 .wraps_across = wraps && (grown.x <= 0 || grown.x + grown.width >= whole.width),
                 .wraps_down = wraps && (grown.y <= 0 || grown.y + grown.height >= whole.height)};
    if (grid.wraps_across) grown = (SiltRect){0, grown.y, whole.width, grown.height};
    if (grid.wraps_down) grown = (SiltRect){grown.x, 0, grown.width, whole.height};
    *box = rect_overlap(grown, whole);
    grid.width = box->width;
    grid.height = box->height;
    return grid_laid_out(grid);
}

/* ---- Contents ---- */

static SiltRect all_points(const SiltField *field) {
    return (SiltRect){0, 0, field->shape[1], field->shape[0]};
}

typedef struct Scan {
    const SiltHost *host;
    const SiltField *field;
    SiltRect within;
    int32_t *largest; /* for each part */
} Scan;

/* Of the points of a row from one column up to another. */
static int32_t largest_in_run(const Scan *scan, int y, int from, int to) {
    return WIDE_PICK(scan->host->world->simd, largest_bits)(
        coarse_at(scan->field, from, y), (to - from) * coarse_channels(scan->field));
}

/* It looks only outside the box so far, so a coarse field that is full costs next to nothing. */
SiltRect coarse_box(const SiltHost *host, const SiltField *field, SiltRect within,
                    float threshold) {
    within = rect_overlap(within, all_points(field));
    const Scan scan = {host, field, within, NULL};
    int first = within.x, end = first + within.width, left = end, right = first;
    int top = within.y, bottom = top + within.height;
    int32_t limit;
    memcpy(&limit, &threshold, sizeof limit);
    while (top < bottom && largest_in_run(&scan, top, first, end) <= limit) top++;
    while (top < bottom && largest_in_run(&scan, bottom - 1, first, end) <= limit) bottom--;
    for (int y = top; y < bottom && (left > first || right < end); y++) {
        if (largest_in_run(&scan, y, first, left) > limit)
            for (left = first; largest_in_run(&scan, y, left, left + 1) <= limit;) left++;
        if (largest_in_run(&scan, y, right, end) > limit)
            for (right = end; largest_in_run(&scan, y, right - 1, right) <= limit;) right--;
    }
    return rect_between(left, top, right, bottom);
}

static void scan_rows(const void *work, Rows rows) {
    const Scan *scan = work;
    SiltRect within = scan->within;
    int32_t largest = 0;
    for (int y = within.y + rows.from; y < within.y + rows.to; y++)
        largest = most(largest, largest_in_run(scan, y, within.x, within.x + within.width));
    scan->largest[rows.part] = largest;
}

float coarse_largest(const SiltHost *host, const SiltField *field, SiltRect within) {
    int32_t each[GRID_MOST_PARTS] = {0}, bits = 0;
    Scan scan = {host, field, rect_overlap(within, all_points(field)), each};
    grid_share(&(Grid){host, .width = scan.within.width}, scan.within.height, scan_rows, &scan);
    for (int part = 0; part < host->world->threads; part++) bits = most(bits, each[part]);
    float largest;
    memcpy(&largest, &bits, sizeof largest);
    return largest;
}

static void clear_run(const SiltField *field, int from, int to, int y) {
    for (float *at = coarse_at(field, from, y), *end = coarse_at(field, to, y); at < end; at++)
        if (*at != 0) *at = 0;
}

void coarse_clear(const SiltField *field, SiltRect within, SiltRect kept) {
    within = rect_overlap(within, all_points(field));
    kept = rect_overlap(kept, within);
    for (int y = within.y; y < within.y + within.height; y++) {
        bool split = y >= kept.y && y < kept.y + kept.height;
        if (split) clear_run(field, within.x, kept.x, y);
        clear_run(field, split ? kept.x + kept.width : within.x, within.x + within.width, y);
    }
}

/* ---- Resampling ---- */

static int shape_for(const SiltHost *host, Lattice lattice, int channels, int cell, int *shape) {
    SiltRect whole = rect_coarser(whole_world(host), cell);
    shape[0] = whole.height + (lattice == AT_TOP_FACES);
    shape[1] = whole.width + (lattice == AT_LEFT_FACES);
    shape[2] = channels;
    return channels > 1 ? 3 : 2;
}

bool coarse_fits(const SiltHost *host, const SiltField *field, Lattice lattice, int channels,
                 int cell) {
    int shape[3], rank = shape_for(host, lattice, channels, cell, shape);
    return field->rank == rank && memcmp(field->shape, shape, (size_t)rank * sizeof *shape) == 0;
}

/* The old points that a new one draws on along one axis. */
typedef struct Reach {
    double middle, radius;
    int first, last;
} Reach;

static Reach reach_of(int index, bool on_faces, double ratio, int old_count) {
    double offset = on_faces ? 0 : 0.5;
    double middle = fmin(fmax((index + offset) * ratio - offset, 0), old_count - 1);
    double radius = fmax(1, ratio);
    return (Reach){middle, radius, most(0, (int)floor(middle - radius) + 1),
                   least(old_count - 1, (int)ceil(middle + radius) - 1)};
}

/* A tent as wide as the coarser of the two grains: it interpolates up, and averages down. */
static double tent_mean(const SiltField *old, SiltRect held, Reach across, Reach down,
                        int channel) {
    double sum = 0, weights = 0;
    for (int y = down.first; y <= down.last; y++)
        for (int x = across.first; x <= across.last; x++) {
            double weight =
                (down.radius - fabs(y - down.middle)) * (across.radius - fabs(x - across.middle));
            weights += weight;
            if (x >= held.x && x < held.x + held.width && y >= held.y && y < held.y + held.height)
                sum += weight * coarse_at(old, x - held.x, y - held.y)[channel];
        }
    return sum / weights;
}

/* Makes `copy` hold only the points of `box`, in memory to free(). */
static bool copy_part(const SiltHost *host, const SiltField *field, SiltRect box, SiltField *copy) {
    *copy = *field;
    copy->stride = (ptrdiff_t)box.width * coarse_channels(field);
    size_t row_bytes = (size_t)copy->stride * sizeof(float);
    copy->data = malloc(row_bytes * (size_t)box.height + 1);
    if (!copy->data) host->report(host, SILT_ERROR, (SiltPlace){0}, "out of memory");
    for (int y = 0; copy->data && y < box.height; y++)
        memcpy(coarse_at(copy, 0, y), coarse_at(field, box.x, box.y + y), row_bytes);
    return copy->data;
}

bool coarse_refit(const SiltHost *host, const SiltField *field, Lattice lattice, int channels,
                  int cell, int old_cell, float scale) {
    if (coarse_fits(host, field, lattice, channels, cell)) return true;
    int shape[3], rank = shape_for(host, lattice, channels, cell, shape);
    if (!old_cell || !coarse_fits(host, field, lattice, channels, old_cell))
        return host->shape_field(host, field, rank, shape);
    SiltRect held = coarse_box(host, field, all_points(field), 0);
    SiltField old;
    if (!copy_part(host, field, held, &old)) return false;
    bool shaped = host->shape_field(host, field, rank, shape);
    SiltRect cells = rect_finer(host, rect_grown(held, 1), old_cell);
    SiltRect box = rect_overlap(rect_grown(rect_coarser(cells, cell), 1), all_points(field));
    double ratio = (double)cell / old_cell;
    for (int y = box.y; shaped && y < box.y + box.height; y++) {
        Reach down = reach_of(y, lattice == AT_TOP_FACES, ratio, old.shape[0]);
        for (int x = box.x; x < box.x + box.width; x++) {
            Reach across = reach_of(x, lattice == AT_LEFT_FACES, ratio, old.shape[1]);
            for (int channel = 0; channel < channels; channel++)
                coarse_at(field, x, y)[channel] =
                    (float)(tent_mean(&old, held, across, down, channel) * scale);
        }
    }
    free(old.data);
    if (held.width) host->changed(host, field, rect_finer(host, box, cell));
    return shaped;
}
