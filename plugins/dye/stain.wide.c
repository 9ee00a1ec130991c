/* Materials that dye the air. */
#include "common/wide.h"
#include "dye/dye.h"

/* Dye is only ever raised, so the order of the cells is of no account. Returns whether it was. */
static bool stain_cell(const Dye *dye, int x, int y, SiltMaterial material) {
    float *inks = sheet_at(dye->field, x / dye->cell, y / dye->cell);
    bool raised = false;
    for (int i = 0; i < CHANNELS; i++) {
        float level = channel_of(dye->dyes->values[material]->number, i);
        raised |= level > inks[i];
        if (level > inks[i]) inks[i] = level;
    }
    return raised;
}

static void stain_tile(const SiltHost *host, const Dye *dye, SiltRect tile) {
    bool raised = false;
    for (int y = tile.y; y < tile.y + tile.height; y++) {
        Cells cells = cells_at(host, tile.x, y);
        Mask stains = bytes_bit(bytes_lookup(&dye->stains, cells), 0) & mask_first(tile.width);
        while (stains) {
            int lane = mask_take(&stains);
            raised |= stain_cell(dye, tile.x + lane, y, cells.material[lane]);
        }
    }
    if (raised) dye_changed(host, dye, rect_coarser(tile, dye->cell));
}

void WIDE(stain_air)(const SiltHost *host, const Dye *dye, SiltRect cells) {
    for (int y = cells.y; y < cells.y + cells.height; y += SILT_TILE_HEIGHT)
        for (int x = cells.x; x < cells.x + cells.width; x += SILT_TILE_WIDTH) {
            SiltRect tile =
                rect_overlap((SiltRect){x, y, SILT_TILE_WIDTH, SILT_TILE_HEIGHT}, cells);
            if (host->in_use(host, host->material, tile)) stain_tile(host, dye, tile);
        }
}
