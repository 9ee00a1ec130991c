/* Finds the cells of the top view that hold something too hot or too cold to stay as it is. */
#include "amounts.h"
#include "silt/sdk/paper/layers_simd.h"
#include "silt/sdk/solvers/patch.h"

typedef struct Tile {
    const Amounts *amounts;
    SiltRect rect;
    bool warmed; /* false if it is all at the temperature's fallback */
    Mask past[SILT_TILE_HEIGHT];
} Tile;

/* Marks the cells where a plane of ids names something past a threshold, and `total`, if there is
 * one, is above 0. Returns whether it names anything. */
static bool search(Tile *tile, const SiltField *plane, const SiltField *total, SiltMaterial plain) {
    const SiltField *temperature = tile->amounts->table.layers.temperature;
    const float *const *thresholds = tile->amounts->thresholds;
    Ints named = {0}, last = {0};
    Floats above = {0}, below = {0};
    EACH_VECTOR (tile->rect, plane->stride, x, y, at) {
        Ints ids = ids_load((const SiltMaterial *)plane->data + at);
        ids |= (ids == 0) & plain;
        if (total) ids &= floats_load((const float *)total->data + at) > 0;
        if (!any_lane(ids != 0)) continue;
        named |= ids;
        if (any_lane(ids != last)) {
            above = floats_by_id(thresholds[0], last = ids);
            below = floats_by_id(thresholds[1], ids);
        }
        Floats degrees = tile->warmed ? floats_load((const float *)temperature->data + at)
                                      : floats_splat((float)temperature->fallback);
        tile->past[y - tile->rect.y] |=
            (Mask)floats_signs((ids != 0) & ((degrees > above) | (degrees < below)))
            << (x - tile->rect.x);
    }
    return any_lane(named != 0);
}

static void visit(const Amounts *amounts, SiltRect rect, uint64_t key) {
    const Layers *layers = &amounts->table.layers;
    const SiltHost *host = layers->host;
    Tile tile = {amounts, rect, .warmed = host->in_use(host, layers->temperature, rect)};
    if (host->in_use(host, host->material, rect)) search(&tile, host->material, NULL, SILT_EMPTY);
    for (const Layer *layer = layers->layer; layer < layers->layer + LAYER_COUNT; layer++) {
        bool more = host->in_use(host, layer->total, rect);
        for (int slot = 0; more && slot < layer->slots; slot++)
            more = search(&tile, layer->materials[slot], layer->total,
                          slot ? SILT_EMPTY : layer->plain);
    }
    for (int row = 0; row < rect.height; row++)
        for (Mask cells = tile.past[row] & mask_first(rect.width); cells;)
            amounts_change(amounts, (SiltPoint){rect.x + mask_take(&cells), rect.y + row}, key);
}

void WIDE(find_past)(const Amounts *amounts, SiltRect rect) {
    const SiltHost *host = amounts->table.layers.host;
    uint64_t key = host->random_key(host, "phase.amounts");
    for (int x = rect.x; x < rect.x + rect.width; x += SILT_TILE_WIDTH)
        visit(amounts, tile_from(host->world, x, rect.y), key);
}
