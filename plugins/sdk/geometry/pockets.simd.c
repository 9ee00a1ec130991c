/* Turns the cells of a tile into masks, for finding pockets. */
#include "silt/sdk/geometry/pockets.h"
#include "silt/sdk/simd/simd.h"

void WIDE(pockets_mark_tile)(const SiltHost *host, SiltRect tile, const ByteTable *table,
                             uint8_t bits, Mask *out, int words) {
    for (int y = tile.y; y < tile.y + tile.height; y++, out += words)
        *out = mask_first(tile.width) &
               bytes_overlap(bytes_lookup(table, cells_at(host, tile.x, y)), bytes_splat(bits));
}
