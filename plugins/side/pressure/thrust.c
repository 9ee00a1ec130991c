/* Pushes grains and drops that have more pressure on one side than on the other.
 *
 * Liquid, and grains that already flow as a mass, feel the gas through `momentum`'s own solve. */
#include "gas.h"

enum { THICKEST_PLUG = 64 /* cells */, LONGEST_SPECK = 5 };

static const float least_speed = 0.35F; /* cells a tick: a slower start is lost to friction */
static const float hardest_push = 4;    /* cells a tick each tick */
static const float least_push = 0.02F;
static const float thinnest_plug = 6; /* cells of water; gas goes round anything less */
static const float atmospheres_a_durability = 0.1F; /* that a wave needs to shift what is at rest */

/* A speck of air among the grains or in the liquid is none. */
static bool is_way_out(const Gas *gas, SiltPoint cell, SiltPoint step) {
    for (int i = 0; i <= LONGEST_SPECK; i++, cell = cell_after(cell, step)) {
        if (!(class_at(gas, cell) & MATTER_GAS)) return false;
        if (value_at(gas, gas->overpressure, cell) != 0) break;
    }
    return true;
}

void gas_thrust(const Gas *gas, SiltService velocity, Face face) {
    SiltPoint first = cell_after(face.cell, face.step), cell = first;
    if (value_at(gas, gas->pressure, first) != 0) return;
    float mass = 0;
    int length = 0;
    for (; class_at(gas, cell) & CLASS_LOOSE; cell = cell_after(cell, face.step)) {
        if (++length > THICKEST_PLUG) return;
        mass += density_of(gas, material_at(gas, cell));
    }
    if (!is_way_out(gas, cell, face.step)) return;
    float drop = value_at(gas, gas->pressure, face.cell) - value_at(gas, gas->pressure, cell);
    float push = fminf(hardest_push, drop * (float)GRAVITY_CELLS_TICK2 * atmosphere_depth(gas) /
                                         fmaxf(mass, thinnest_plug));
    if (!(push > least_push)) return;
    SiltVelocity now = silt_velocity_at(velocity, first);
    if (now.x == 0 && now.y == 0) {
        float weight = face.step.y < 0 ? (float)gravity_acceleration(gas->gravity) : 0;
        bool sealed = value_at(gas, gas->trapped_air, face.cell) != 0;
        if (push < weight + least_speed ||
            (!sealed && gas->durability &&
             drop <= atmospheres_a_durability * gas->durability->numbers[material_at(gas, first)]))
            return;
    }
    for (cell = first; length--; cell = cell_after(cell, face.step))
        silt_push(velocity, cell,
                  (SiltVelocity){push * (float)face.step.x, push * (float)face.step.y});
}
