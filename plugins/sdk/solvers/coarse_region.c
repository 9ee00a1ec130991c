/* Copies and pastes the points of a coarse field. */
#include "silt/sdk/solvers/coarse_region.h"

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
    for (int y = box.y; y < box.y + box.height; y++)
        for (int i = 0; i < box.width * coarse_channels(field); i++) {
            uint32_t bits;
            memcpy(&bits, coarse_at(field, box.x, y) + i, sizeof bits);
            pack_whole(packer, bits, sizeof bits);
        }
}

static float unpack_float(Unpacker *unpacker) {
    uint32_t bits = (uint32_t)unpack_whole(unpacker, sizeof bits, UINT32_MAX);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

CoarsePatch coarse_unpack(Unpacker *unpacker, Lattice lattice, int channels, float most) {
    CoarsePatch patch = {.lattice = lattice, .channels = channels};
    int *heading[] = {&patch.columns, &patch.rows, &patch.cell, &patch.inset.x, &patch.inset.y};
    for (size_t i = 0; i < sizeof heading / sizeof *heading; i++)
        *heading[i] = (int)unpack_whole(unpacker, 2, SILT_MAX_SIDE + 1);
    unpacker->failed |= !patch.cell || !patch.columns != !patch.rows;
    patch.values = unpacker->bytes;
    for (int left = patch.columns * patch.rows * channels; left && !unpacker->failed; left--)
        unpacker->failed |= !(fabsf(unpack_float(unpacker)) <= most);
    return unpacker->failed ? (CoarsePatch){0} : patch;
}

/* From a coarse cell's corner to its point, in coarse cells. */
static double offset_of(Lattice lattice, Lattice on_the_edge) {
    return lattice == on_the_edge ? 0 : 0.5;
}

static float nearest(const CoarsePatch *patch, double x, double y, int channel) {
    if (!patch->columns) return 0;
    double column = (x + patch->inset.x) / patch->cell - offset_of(patch->lattice, AT_LEFT_FACES);
    double row = (y + patch->inset.y) / patch->cell - offset_of(patch->lattice, AT_TOP_FACES);
    size_t at = (size_t)fmin(patch->rows - 1, fmax(0, row + 0.5)) * (size_t)patch->columns +
                (size_t)fmin(patch->columns - 1, fmax(0, column + 0.5));
    at = at * (size_t)patch->channels + (size_t)channel;
    return unpack_float(&(Unpacker){patch->values + at * sizeof(float), sizeof(float), false});
}

void coarse_paste(const SiltHost *host, const SiltField *field, Lattice lattice, int cell,
                  const SiltPlacement *placement, const CoarsePatch *patch, float scale) {
    if (!patch->columns && !coarse_holds(host, field, cell, placement->inside)) return;
    SiltRect box = points_over(field, cell, placement->inside);
    double corner_x = 0, corner_y = 0;
    silt_place_point(placement, &corner_x, &corner_y);
    for (int row = box.y; row < box.y + box.height; row++)
        for (int column = box.x; column < box.x + box.width; column++) {
            double x = (column + offset_of(lattice, AT_LEFT_FACES)) * cell;
            double y = (row + offset_of(lattice, AT_TOP_FACES)) * cell;
            if (!silt_replaces(placement, (SiltPoint){(int)fmin(x, host->world->width - 1),
                                                      (int)fmin(y, host->world->height - 1)}))
                continue;
            x -= corner_x;
            y -= corner_y;
            for (int channel = 0; channel < coarse_channels(field); channel++)
                coarse_at(field, column, row)[channel] =
                    nearest(patch, placement->xx * x + placement->yx * y,
                            placement->xy * x + placement->yy * y, channel) *
                        scale +
                    0.0F;
        }
    host->changed(host, field, rect_finer(host, rect_grown(box, 1), cell));
}
