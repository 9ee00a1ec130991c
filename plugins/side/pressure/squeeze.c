/* After matter has moved: the air of the cells that it covered goes to the rest of their pocket.
 *
 * Matter that appears at any other time, by a brush or a reaction, takes the air's place instead.
 */
#include "gas.h"

static void squeeze_pocket(Gas *gas) {
    const SiltHost *host = gas->host;
    const Flood *flood = &gas->flood;
    int left = 0;
    for (size_t i = 0; i < flood->runs.count; i++) {
        Run run = flood->runs.items[i];
        const SiltMaterial *materials = silt_cell(host->material, 0, run.y);
        for (int x = run.from; x < run.to; x++)
            left += (gas->classes.by_material[materials[x]] & CLASS_AIRY) != 0;
    }
    if (left == flood->cells) return;
    float ratio = left ? (float)flood->cells / (float)left : 0;
    for (size_t i = 0; i < flood->runs.count; i++) {
        Run run = flood->runs.items[i];
        const SiltMaterial *materials = silt_cell(host->material, 0, run.y);
        float *air = silt_cell(gas->trapped_air, 0, run.y);
        for (int x = run.from; x < run.to; x++) {
            float denser = air[x] * ratio < HIGHEST_PRESSURE ? air[x] * ratio : HIGHEST_PRESSURE;
            air[x] = gas->classes.by_material[materials[x]] & CLASS_AIRY ? denser : 0;
        }
    }
    host->changed(host, gas->trapped_air, flood->bounds);
}

void gas_squeeze(const SiltHost *host, void *state) {
    (void)host;
    Gas *gas = state;
    gas_flood_begin(gas, 0);
    gas_list_tiles(gas, TILE_SQUEEZED);
    for (size_t i = 0; i < gas->tiles.count; i++) {
        SiltRect tile = gas->tiles.items[i];
        for (int y = tile.y; y < tile.y + tile.height; y++)
            for (Mask seeds = MASK_ALL; (seeds &= gas_flood_unseen(gas, tile.x, y));)
                if (gas_flood_from(gas, (SiltPoint){tile.x + mask_take(&seeds), y}))
                    squeeze_pocket(gas);
    }
    gas_unflag(gas, TILE_SQUEEZED);
    gas_report_memory(gas);
}
