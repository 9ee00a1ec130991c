/* Reads the tiles that have changed, and clears what is out of date in them. */
#include "kernel.h"

void WIDE(gas_mark_classes)(const Gas *gas, SiltRect tile, unsigned classes, Mask *rows) {
    bool blank = !gas->host->in_use(gas->host, gas->host->material, tile);
    Mask air = gas->classes.by_material[SILT_EMPTY] & classes ? MASK_ALL : 0;
    for (int row = 0; row < tile.height; row++)
        rows[row] = mask_first(tile.width) &
                    (blank ? air : cells_of_class(gas, tile.x, tile.y + row, classes));
}

void WIDE(gas_mark_field)(const Gas *gas, SiltRect tile, const SiltField *field, Mask *rows) {
    bool used = gas->host->in_use(gas->host, field, tile);
    for (int row = 0; row < tile.height; row++)
        rows[row] =
            used ? mask_first(tile.width) & cells_beyond(field, tile.x, tile.y + row, 0) : 0;
}

/* Clears a field outside the airy cells. Returns whether any of it is left. */
static bool confine(const Gas *gas, SiltRect tile, const SiltField *field) {
    if (!gas->host->in_use(gas->host, field, tile)) return false;
    Mask left = 0, cleared = 0;
    for (int y = tile.y; y < tile.y + tile.height; y++) {
        Mask held = mask_first(tile.width) & cells_beyond(field, tile.x, y, 0);
        if (!held) continue;
        Mask stray = held & ~cells_of_class(gas, tile.x, y, CLASS_AIRY);
        left |= held & ~stray;
        cleared |= stray;
        while (stray) *(float *)silt_cell(field, tile.x + mask_take(&stray), y) = 0;
    }
    if (cleared) gas->host->changed(gas->host, field, tile);
    return left;
}

static bool holds_any(const Gas *gas, SiltRect tile, const SiltField *field) {
    Mask rows[SILT_TILE_HEIGHT], any = 0;
    WIDE(gas_mark_field)(gas, tile, field, rows);
    for (int row = 0; row < tile.height; row++) any |= rows[row];
    return any;
}

/* Gas carries `pressure` along when matter pushes it aside. A speck of vapour under liquid is part
 * of that liquid's flow, and keeps its own. */
static void clear_carried(const Gas *gas, SiltRect tile, bool pressed) {
    Mask cleared = 0;
    for (int y = tile.y; y < tile.y + tile.height; y++) {
        Mask stale = mask_first(tile.width) & cells_of_class(gas, tile.x, y, CLASS_AIRY);
        if (stale) stale &= cells_beyond(gas->pressure, tile.x, y, 0);
        if (stale && pressed) stale &= ~cells_beyond(gas->overpressure, tile.x, y, 0);
        if (stale)
            stale &= ~(cells_of_class(gas, tile.x, y, CLASS_VAPOUR) &
                       cells_of_class(gas, tile.x, y - 1, MATTER_LIQUID));
        cleared |= stale;
        while (stale) *(float *)silt_cell(gas->pressure, tile.x + mask_take(&stale), y) = 0;
    }
    if (cleared) gas->host->changed(gas->host, gas->pressure, tile);
}

void WIDE(gas_survey)(Gas *gas, SiltRect tile) {
    uint8_t *flags = flags_at(gas, tile.x, tile.y);
    bool sealed = confine(gas, tile, gas->trapped_air);
    confine(gas, tile, gas->spare_air);
    bool pressed = confine(gas, tile, gas->overpressure) || holds_any(gas, tile, gas->flow_x) ||
                   holds_any(gas, tile, gas->flow_y);
    if (gas->host->in_use(gas->host, gas->pressure, tile)) clear_carried(gas, tile, pressed);
    *flags = (uint8_t)(TILE_STIRRED | TILE_UNSOUGHT | (sealed ? TILE_SEALED : 0) |
                       (pressed ? TILE_PRESSED : 0));
    __atomic_store_n(&gas->bands_in_use[tile.y / SILT_TILE_HEIGHT], true, __ATOMIC_RELAXED);
}

bool WIDE(gas_is_squeezed)(const Gas *gas, SiltRect tile) {
    if (!gas->host->in_use(gas->host, gas->trapped_air, tile)) return false;
    for (int y = tile.y; y < tile.y + tile.height; y++)
        if (mask_first(tile.width) & cells_beyond(gas->trapped_air, tile.x, y, 0) &
            ~cells_of_class(gas, tile.x, y, CLASS_AIRY))
            return true;
    return false;
}
