/* Finds where gas under pressure touches walls and loose matter. */
#include "kernel.h"

/* In atmospheres. */
static const float least_thrust = 0.01F, least_load = 0.1F;

void WIDE(gas_press_faces)(Gas *gas, SiltRect tile) {
    SiltService velocity = silt_velocity_service(gas->host);
    for (int y = tile.y; y < tile.y + tile.height; y++) {
        Mask pressed =
            mask_first(tile.width) & cells_beyond(gas->pressure, tile.x, y, least_thrust);
        if (pressed) pressed &= cells_of_class(gas, tile.x, y, MATTER_GAS);
        if (pressed) pressed &= cells_beyond(gas->overpressure, tile.x, y, 0);
        if (!pressed) continue;
        Mask loaded = pressed & cells_beyond(gas->pressure, tile.x, y, least_load);
        const float *pressures = silt_cell(gas->pressure, tile.x, y);
        for (const SiltPoint *step = side_steps; step < side_steps + SIDES; step++) {
            Mask loose = pressed & cells_of_class(gas, tile.x + step->x, y + step->y, CLASS_LOOSE);
            Mask walls = loaded & cells_of_class(gas, tile.x + step->x, y + step->y, MATTER_SOLID);
            while (loose && velocity.calls)
                gas_thrust(gas, velocity, (Face){{tile.x + mask_take(&loose), y}, *step});
            while (walls) {
                int lane = mask_take(&walls);
                gas_load_wall(gas, (Face){{tile.x + lane, y}, *step}, pressures[lane]);
            }
        }
    }
}
