/* How the soap plugin's vector kernels walk a Surface. */
#ifndef SOAP_ROWS_H
#define SOAP_ROWS_H

#include "silt/sdk/paper/layers_simd.h"
#include "silt/sdk/solvers/patch_simd.h"
#include "soap.h"

/* FLOAT_LANES cells of the box. */
typedef struct Spot {
    int x, y;        /* in the world */
    int count;       /* how many of the box's cells are left in the row */
    ptrdiff_t at;    /* in a working plane */
    ptrdiff_t field; /* in a cell field */
} Spot;

WIDE_INLINE Spot spot_at(const Surface *surface, int column, int row) {
    int x = surface->box.x + column, y = surface->box.y + row;
    return (Spot){x, y, surface->box.width - column, row * surface->grid.stride + column,
                  y * surface->soap->fields[COVER]->stride + x};
}

WIDE_INLINE Spot spot_after(const Surface *surface, Spot spot) {
    int row = spot.y - surface->box.y;
    if (spot.count <= FLOAT_LANES) return spot_at(surface, 0, row + 1);
    return spot_at(surface, spot.x - surface->box.x + FLOAT_LANES, row);
}

#define EACH_SPOT(surface, rows)                                                                   \
    for (Spot spot = spot_at(surface, 0, (rows).from); spot.y < (surface)->box.y + (rows).to;      \
         spot = spot_after(surface, spot))

/* Past the box it stores 0, so that what lies there stays finite. */
WIDE_INLINE void spot_put(Spot spot, float *plane, Floats floats) {
    floats_store(plane + spot.at, floats_where(lanes_below(spot.count), floats));
}

WIDE_INLINE SiltRect spot_cells(Spot spot) {
    return (SiltRect){spot.x, spot.y, spot.count < FLOAT_LANES ? spot.count : FLOAT_LANES, 1};
}

WIDE_INLINE Floats spot_field(Spot spot, const SiltField *field) {
    return floats_load((const float *)field->data + spot.field);
}

#endif
