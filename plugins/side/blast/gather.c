/* Lists the cells that a field marks, in an order that does not depend on which tiles are awake. */
#include "blast.h"

static bool gather_tile(Blast *blast, const SiltField *field, SiltRect tile) {
    static const uint16_t blank[LANES];
    bool bytes = field->desc->type == SILT_U8;
    if (!tile.width || !blast->host->in_use(blast->host, field, tile)) return true;
    for (int y = tile.y; y < tile.y + tile.height; y++) {
        const void *row = silt_cell(field, tile.x, y);
        if (memcmp(row, blank, (size_t)tile.width * silt_scalar_size(field->desc->type)) == 0)
            continue;
        for (int x = 0; x < tile.width; x++)
            if ((bytes ? ((const uint8_t *)row)[x] : ((const uint16_t *)row)[x]) &&
                !array_push(&blast->found, (SiltPoint){tile.x + x, y}))
                return false;
    }
    return true;
}

bool blast_gather(Blast *blast, const SiltField *field, SiltRect span, int first_band,
                  size_t most) {
    int bands = (blast->host->world->height + SILT_TILE_HEIGHT - 1) / SILT_TILE_HEIGHT;
    blast->found.count = 0;
    for (int i = 0; i < bands && blast->found.count < most; i++)
        for (int x = span.x; x < span.x + span.width; x += LANES) {
            SiltRect tile = {x, (first_band + i) % bands * SILT_TILE_HEIGHT, LANES,
                             SILT_TILE_HEIGHT};
            if (!gather_tile(blast, field, rect_overlap(tile, span)))
                return blast_lacks_memory(blast);
        }
    return true;
}

void blast_shuffle_found(Blast *blast, uint64_t key) {
    SiltPoint *cells = blast->found.items;
    for (size_t i = blast->found.count; i > 1; i--) {
        size_t other = (size_t)(silt_mix(key + i) % i);
        SiltPoint held = cells[i - 1];
        cells[i - 1] = cells[other];
        cells[other] = held;
    }
}
