/* Copies and pastes the points of a coarse field. */
#include "silt/sdk/solvers/coarse_region.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "points are packed as they lie");

static SiltRect points_over(const SiltField *field, int cell, SiltRect rect) {
    SiltRect box = rect_coarser(rect, cell);
    return rect_overlap((SiltRect){box.x, box.y, box.width + 1, box.height + 1},
                        (SiltRect){0, 0, field->shape[1], field->shape[0]});
}

bool coarse_holds(const SiltHost *host, const SiltField *field, int cell, SiltRect rect) {
    return field->data && cell > 0 &&
           coarse_box(host, field, points_over(field, cell, rect), 0).width;
}

void coarse_pack(Packer *packer, const SiltHost *host, const SiltField *field, int cell,
                 SiltRect rect) {
    SiltRect box =
        coarse_holds(host, field, cell, rect) ? points_over(field, cell, rect) : (SiltRect){0};
    const int heading[] = {box.width, box.height, cell, rect.x % cell, rect.y % cell};
    for (size_t i = 0; i < sizeof heading / sizeof *heading; i++)
        pack_whole(packer, (uint64_t)heading[i], 2);
    pack_flush(packer);
    for (int y = box.y; y < box.y + box.height; y++)
        packer->writer->write(packer->writer->user, (const char *)coarse_at(field, box.x, y),
                              (size_t)(box.width * coarse_channels(field)) * sizeof(float));
}

static float point_at(const uint8_t *values, size_t index) {
    float value;
    memcpy(&value, values + index * sizeof value, sizeof value);
    return value;
}

CoarsePatch coarse_unpack(Unpacker *unpacker, Lattice lattice, int channels, float most) {
    CoarsePatch patch = {.lattice = lattice, .channels = channels};
    int *heading[] = {&patch.columns, &patch.rows, &patch.cell, &patch.inset.x, &patch.inset.y};
    for (size_t i = 0; i < sizeof heading / sizeof *heading; i++)
        *heading[i] = (int)unpack_whole(unpacker, 2, SILT_MAX_SIDE + 1);
    unpacker->failed |= !patch.cell || !patch.columns != !patch.rows;
    patch.values = unpacker->bytes;
    uint64_t count = (uint64_t)patch.columns * (uint64_t)patch.rows * (uint64_t)channels;
    unpacker->failed |= count > unpacker->left / sizeof(float);
    if (unpacker->failed) return (CoarsePatch){0};
    int wild = 0;
    for (size_t i = 0; i < count; i++) wild |= !(fabsf(point_at(patch.values, i)) <= most);
    unpacker->bytes += count * sizeof(float);
    unpacker->left -= (size_t)count * sizeof(float);
    unpacker->failed = wild;
    return wild ? (CoarsePatch){0} : patch;
}

/* From a coarse cell's corner to its point, in coarse cells. */
static double offset_of(Lattice lattice, Lattice on_the_edge) {
    return lattice == on_the_edge ? 0 : 0.5;
}

static int nearest_along(double place, int count) {
    return place < 0.5 ? 0 : place > count - 1 ? count - 1 : (int)(place + 0.5);
}

/* The index of the point's first channel. */
static size_t nearest(const CoarsePatch *patch, double x, double y) {
    double column = (x + patch->inset.x) / patch->cell - offset_of(patch->lattice, AT_LEFT_FACES);
    double row = (y + patch->inset.y) / patch->cell - offset_of(patch->lattice, AT_TOP_FACES);
    return ((size_t)nearest_along(row, patch->rows) * (size_t)patch->columns +
            (size_t)nearest_along(column, patch->columns)) *
           (size_t)patch->channels;
}

typedef struct Pasting {
    const SiltState *world;
    const SiltField *field;
    Lattice lattice;
    int cell;
    const SiltPlacement *placement;
    const CoarsePatch *patch;
    float scale;
    double corner_x, corner_y;
} Pasting;

/* Whether this point is replaced, and by which of the patch's. */
static bool find_source(const Pasting *pasting, int column, int row, size_t *source) {
    const SiltPlacement *placement = pasting->placement;
    const SiltState *world = pasting->world;
    double x = (column + offset_of(pasting->lattice, AT_LEFT_FACES)) * pasting->cell;
    double y = (row + offset_of(pasting->lattice, AT_TOP_FACES)) * pasting->cell;
    if (!silt_replaces(placement, (SiltPoint){x < world->width ? (int)x : world->width - 1,
                                              y < world->height ? (int)y : world->height - 1}))
        return false;
    x -= pasting->corner_x;
    y -= pasting->corner_y;
    *source = pasting->patch->columns
                  ? nearest(pasting->patch, placement->xx * x + placement->yx * y,
                            placement->xy * x + placement->yy * y)
                  : 0;
    return true;
}

static void paste_points(const Pasting *pasting, int column, int row, int count, size_t source) {
    const CoarsePatch *patch = pasting->patch;
    float *to = coarse_at(pasting->field, column, row), scale = pasting->scale;
    size_t values = (size_t)count * (size_t)coarse_channels(pasting->field);
    if (!patch->columns) memset(to, 0, values * sizeof *to);
    else
        for (size_t i = 0; i < values; i++)
            to[i] = point_at(patch->values, source + i) * scale + 0.0F;
}

/* Where the patch is upright and as fine as the field, all but the ends of a row is one run. */
static void paste_row(const Pasting *pasting, int from, int to, int row) {
    const CoarsePatch *patch = pasting->patch;
    size_t first, last;
    int count = to - from - 2;
    bool in_step = count > 1 && !pasting->placement->skip && pasting->placement->xx == 1 &&
                   (!patch->columns || patch->cell == pasting->cell) &&
                   find_source(pasting, from + 1, row, &first) &&
                   find_source(pasting, to - 2, row, &last) &&
                   last - first == (patch->columns ? (size_t)((count - 1) * patch->channels) : 0);
    if (in_step) paste_points(pasting, from + 1, row, count, first);
    for (int column = from; column < to; column += in_step ? count + 1 : 1)
        if (find_source(pasting, column, row, &first)) paste_points(pasting, column, row, 1, first);
}

void coarse_paste(const SiltHost *host, const SiltField *field, Lattice lattice, int cell,
                  const SiltPlacement *placement, const CoarsePatch *patch, float scale) {
    if (!patch->columns && !coarse_holds(host, field, cell, placement->inside)) return;
    SiltRect box = points_over(field, cell, placement->inside);
    Pasting pasting = {host->world, field, lattice, cell, placement, patch, scale, 0, 0};
    silt_place_point(placement, &pasting.corner_x, &pasting.corner_y);
    for (int row = box.y; row < box.y + box.height; row++)
        paste_row(&pasting, box.x, box.x + box.width, row);
    host->changed(host, field, rect_finer(host, rect_grown(box, 1), cell));
}
