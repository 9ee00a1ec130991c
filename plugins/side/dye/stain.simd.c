/* Materials that dye the air. */
#include "dye.h"
#include "silt/sdk/simd/simd.h"

/* Dye is only ever raised, so the order of the cells is of no account. Returns whether it was. */
static bool stain_cell(const Dye *dye, int column, int row, SiltMaterial material) {
    float *inks = coarse_at(dye->field, column, row);
    bool raised = false;
    for (int i = 0; i < CHANNELS; i++) {
        float level = channel_of(dye->dyes->numbers[material], i);
        raised |= level > inks[i];
        if (level > inks[i]) inks[i] = level;
    }
    return raised;
}

/* Takes all the cells of one material out of some rows' masks, and gives their columns. */
static Mask take_material(const SiltHost *host, SiltRect block, Mask *rows, SiltMaterial material) {
    SiltMaterial wanted[LANES];
    for (int i = 0; i < LANES; i++) wanted[i] = material;
    Mask columns = 0;
    for (int i = 0; i < block.height; i++) {
        Mask found = rows[i] & words_equal(cells_at(host, block.x, block.y + i).material, wanted);
        rows[i] &= ~found;
        columns |= found;
    }
    return columns;
}

/* The part of a tile in one row of air cells. Each material stains each of those just once. */
static bool stain_block(const SiltHost *host, const Dye *dye, SiltRect block) {
    Mask rows[SILT_TILE_HEIGHT];
    bool raised = false;
    for (int i = 0; i < block.height; i++)
        rows[i] = bytes_bit(bytes_lookup(&dye->stains, cells_at(host, block.x, block.y + i)), 0) &
                  mask_first(block.width);
    for (int i = 0; i < block.height; i++)
        while (rows[i]) {
            SiltMaterial material =
                *cells_at(host, block.x + __builtin_ctzll(rows[i]), block.y + i).material;
            for (Mask columns = take_material(host, block, rows, material); columns;) {
                int column = (block.x + __builtin_ctzll(columns)) / dye->cell;
                raised |= stain_cell(dye, column, block.y / dye->cell, material);
                columns &= ~mask_first((column + 1) * dye->cell - block.x);
            }
        }
    return raised;
}

static void stain_tile(const SiltHost *host, const Dye *dye, SiltRect tile) {
    SiltRect under = rect_coarser(tile, dye->cell);
    bool raised = false;
    for (int row = under.y; row < under.y + under.height; row++)
        raised |= stain_block(
            host, dye, rect_overlap((SiltRect){tile.x, row * dye->cell, LANES, dye->cell}, tile));
    if (raised) dye_changed(host, dye, under);
}

void WIDE(stain_air)(const SiltHost *host, const Dye *dye, SiltRect cells) {
    for (int y = cells.y; y < cells.y + cells.height; y += SILT_TILE_HEIGHT)
        for (int x = cells.x; x < cells.x + cells.width; x += SILT_TILE_WIDTH) {
            SiltRect tile =
                rect_overlap((SiltRect){x, y, SILT_TILE_WIDTH, SILT_TILE_HEIGHT}, cells);
            if (host->in_use(host, host->material, tile)) stain_tile(host, dye, tile);
        }
}
