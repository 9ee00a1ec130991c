/* How far what floats is moved in a frame, and how much of it each cell holds. */
#include "rows.h"

/* Colour is partly below the surface, so it lags, and more in some places than in others. */
static const float colour_lag = 0.42F, finger_deviation = 0.3F;
/* Turns the stream function, a speed times a texture's deviations, into mm²/s. */
static const float eddy_size_mm = 4;

void WIDE(drift_rows)(const void *work, Rows rows) {
    const Surface *surface = work;
    const Soap *soap = surface->soap;
    float cell_mm = (float)surface->grid.host->world->cell_mm;
    float curl = (float)soap->curl->value * eddy_size_mm * FRAME_SECONDS / (cell_mm * cell_mm);
    Floats fastest = {0};
    EACH_SPOT (surface, rows) {
        const float *swirl = surface->swirl + spot.at;
        Floats share = floats_splat(1);
        if (surface->layer == LAYER_LIQUID)
            share = colour_lag * (1 + finger_deviation *
                                          floats_load(texture_row(&soap->fingers, spot.x, spot.y)));
        Floats turns[2] = {floats_load(swirl + surface->grid.stride) - floats_load(swirl),
                           floats_load(swirl) - floats_load(swirl + 1)};
        for (int axis = 0; axis < 2; axis++) {
            Floats drift =
                share * floats_load(surface->travel[axis] + spot.at) + curl * turns[axis];
            spot_put(spot, surface->drift[axis], drift);
            fastest = floats_max(fastest, floats_where(lanes_below(spot.count), floats_abs(drift)));
        }
    }
    surface->fastest[rows.part] = floats_largest(fastest);
}

void WIDE(unpack_rows)(const void *work, Rows rows) {
    const Surface *surface = work;
    const Layer *layer = &surface->soap->layers.layer[surface->layer];
    EACH_SPOT (surface, rows) {
        Floats rest = floats_splat(1), share = {0};
        Ints listed = lanes_below(spot.count);
        for (int slot = 1; slot < layer->slots && any_lane(listed); slot++) {
            Ints ids = ids_load((const SiltMaterial *)layer->materials[slot]->data + spot.field);
            listed &= ids != 0;
            Floats own = floats_where(listed, spot_field(spot, layer->shares[slot]));
            share += floats_where(ids == surface->floater, own);
            rest -= own;
        }
        Ints first = ids_load((const SiltMaterial *)layer->materials[0]->data + spot.field);
        share = floats_select(first == surface->floater, floats_max(rest, floats_splat(0)), share);
        Floats mm = share * spot_field(spot, layer->total);
        spot_put(spot, surface->laid, mm);
        spot_put(spot, surface->spare, mm);
    }
}
