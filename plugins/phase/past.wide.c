/* Finds the cells of the top view that hold something too hot or too cold to stay as it is. */
#include "common/layers_wide.h"
#include "phase/amounts.h"

WIDE_INLINE Ints is_past(const Amounts *amounts, Ints ids, Floats degrees) {
    return (ids != 0) & ((degrees > floats_by_id(amounts->thresholds[0], ids)) |
                         (degrees < floats_by_id(amounts->thresholds[1], ids)));
}

void WIDE(find_past)(const Amounts *amounts, SiltRect rect) {
    const Layers *layers = &amounts->table.layers;
    const SiltHost *host = layers->host;
    uint64_t key = host->random_key(host, "phase.amounts");
    EACH_VECTOR (rect, host->material->stride, x, y, at) {
        Floats degrees = floats_load((const float *)layers->temperature->data + at);
        Ints past = {0}, solids = ids_load((const SiltMaterial *)host->material->data + at);
        if (any_lane(solids != 0)) past = is_past(amounts, solids, degrees);
        for (const Layer *layer = layers->layer; layer < layers->layer + LAYER_COUNT; layer++) {
            Ints some = floats_load((const float *)layer->total->data + at) > 0;
            for (int slot = 0; slot < layer->slots && any_lane(some); slot++) {
                Ints ids = ids_load((const SiltMaterial *)layer->materials[slot]->data + at);
                if (!slot) ids |= (ids == 0) & layer->plain;
                some &= ids != 0;
                past |= some & is_past(amounts, ids, degrees);
            }
        }
        for (Mask lanes = floats_signs(past & lanes_within(rect, x)); lanes;)
            amounts_change(amounts, (SiltPoint){(int)x + mask_take(&lanes), y}, key);
    }
}
