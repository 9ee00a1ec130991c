/* One tick of gas pressure, and the flags that say which tiles it covers. */
#include "gas.h"

/* New pockets are sought in every tick in a world up to this size, and less often in larger ones.
 */
enum { CELLS_SOUGHT_A_TICK = 1 << 17, LONGEST_WAIT = 12 /* ticks */ };

void gas_flag(Gas *gas, SiltRect cells, unsigned flags) {
    cells = rect_overlap(cells, whole_world(gas->host));
    for (int y = cells.y & -SILT_TILE_HEIGHT; y < cells.y + cells.height; y += SILT_TILE_HEIGHT) {
        gas->bands_in_use[y / SILT_TILE_HEIGHT] = true;
        for (int x = cells.x & -LANES; x < cells.x + cells.width; x += LANES)
            *flags_at(gas, x, y) |= (uint8_t)flags;
    }
}

void gas_unflag(Gas *gas, unsigned flags) {
    for (int band = 0; band < gas->bands; band++) {
        if (!gas->bands_in_use[band]) continue;
        uint8_t *row = flags_at(gas, 0, band * SILT_TILE_HEIGHT), left = 0;
        for (int column = 0; column < gas->columns; column++)
            left |= row[column] &= (uint8_t)~flags;
        gas->bands_in_use[band] = left;
    }
}

void gas_list_tiles(Gas *gas, unsigned flags) {
    gas->tiles.count = 0;
    for (int band = 0; band < gas->bands; band++)
        for (int column = 0; gas->bands_in_use[band] && column < gas->columns; column++)
            if (gas->flags[band * gas->columns + column] & flags)
                gas->out_of_memory |= !array_push(&gas->tiles, tile_rect(gas, column, band));
}

void gas_report_memory(Gas *gas) {
    if (gas->out_of_memory)
        gas->host->report(gas->host, SILT_ERROR, (SiltPlace){0}, "out of memory for gas pressure");
    gas->out_of_memory = false;
}

static bool is_time_to_seek(const SiltState *world) {
    uint64_t wait = 1 + (uint64_t)world->width * (uint64_t)world->height / CELLS_SOUGHT_A_TICK;
    return world->tick % (wait < LONGEST_WAIT ? wait : LONGEST_WAIT) == 0;
}

/* Wherever there is pressure it is worked out again, since what it pushes on may be far from any
 * change. */
void gas_step(const SiltHost *host, void *state) {
    Gas *gas = state;
    SiltSimd simd = host->world->simd;
    bool seeking = is_time_to_seek(host->world);
    gas->boilers.count = gas->breaches.count = 0;
    gas_update_pockets(gas, seeking);
    WIDE_PICK(simd, gas_run_waves)(gas);
    WIDE_PICK(simd, gas_carry_vapour)(gas);
    gas_flood_begin(gas, CLASS_AIRY);
    gas_list_tiles(gas, TILE_PRESSED);
    for (size_t i = 0; i < gas->tiles.count; i++)
        WIDE_PICK(simd, gas_press_faces)(gas, gas->tiles.items[i]);
    gas_burst_walls(gas);
    gas_unflag(gas, TILE_STIRRED | TILE_WAVY | (seeking ? TILE_UNSOUGHT : 0));
    gas_list_tiles(gas, TILE_UNSOUGHT);
    for (size_t i = 0; i < gas->tiles.count; i++)
        host->stay_awake(host, gas->press, gas->tiles.items[i]);
    gas_report_memory(gas);
}
