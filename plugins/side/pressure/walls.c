/* What a wall holds, and its bursting at the weakest place. */
#include <stdio.h>

#include "gas.h"

enum {
    THICKEST_WALL = 16, /* cells; a thicker one holds anything */
    UNBREAKABLE = 1000, /* durability */
    BURSTS_A_TICK = 12,
    SMALLEST_BURST = 5, /* cells of radius */
    LONGEST_STEP = 128, /* bytes */
};

static const float atmospheres_a_durability = 0.25F; /* that one cell of wall holds */
/* Heat takes a wall's strength between these temperatures, down to a share of it. */
static const float sound_degrees = 300, soft_degrees = 800, soft_share = 0.15F;

static float strength_left(const Gas *gas, SiltPoint cell) {
    if (!gas->temperature) return 1;
    float softness =
        (value_at(gas, gas->temperature, cell) - sound_degrees) / (soft_degrees - sound_degrees);
    return 1 - (1 - soft_share) * fminf(1, fmaxf(0, softness));
}

/* Goes straight through the wall. If that leads into no other space, the wall holds anything. */
void gas_load_wall(Gas *gas, Face face, float pressure) {
    if (!gas->durability) return;
    Breach breach = {.inside = face.cell, .pressure = pressure};
    float holds = 0;
    SiltPoint cell = cell_after(face.cell, face.step);
    for (;; cell = cell_after(cell, face.step), breach.thickness++) {
        if (!rect_holds(whole_world(gas->host), cell.x, cell.y)) return;
        SiltMaterial material = material_at(gas, cell);
        if (!(gas->classes.by_material[material] & MATTER_SOLID)) break;
        float durability = gas->durability->numbers[material];
        holds += durability * atmospheres_a_durability * strength_left(gas, cell);
        breach.toughest = fmaxf(breach.toughest, durability);
        if (holds >= pressure || durability >= UNBREAKABLE || breach.thickness == THICKEST_WALL)
            return;
    }
    /* A shelf or a grate has the same gas on both sides, or the liquid that it presses on. */
    float load = pressure - fmaxf(0, value_at(gas, gas->pressure, cell));
    if (load <= holds || gas_flood_holds(gas, cell)) return;
    breach.overload = load / fmaxf(holds, 1e-3F);
    breach.luck = silt_random(gas->host->random_key(gas->host, "pressure.burst"), face.cell.x,
                              face.cell.y, (unsigned)(face.step.x + 3 * face.step.y + 4));
    gas->out_of_memory |= !array_push(&gas->breaches, breach);
}

static int by_pressure(const void *first, const void *second) {
    float a = ((const Boiler *)first)->pressure, b = ((const Boiler *)second)->pressure;
    return (a < b) - (a > b);
}

/* Where liquid and grains are sealed in too, they pass the highest pressure to every wall. */
static void load_boilers(Gas *gas) {
    if (!gas->boilers.count) return;
    qsort(gas->boilers.items, gas->boilers.count, sizeof(Boiler), by_pressure);
    gas_flood_begin(gas, CLASS_AIRY | CLASS_LOOSE);
    for (size_t i = 0; i < gas->boilers.count; i++) {
        Boiler boiler = gas->boilers.items[i];
        if (!(gas_flood_unseen(gas, boiler.cell.x, boiler.cell.y) >> boiler.cell.x % LANES & 1) ||
            !gas_flood_from(gas, boiler.cell))
            continue;
        gas_flood_list_faces(gas);
        for (size_t j = 0; j < gas->flood.faces.count; j++)
            gas_load_wall(gas, gas->flood.faces.items[j], boiler.pressure);
    }
}

/* Of places that are equally weak, any may go. */
static int weakest_first(const void *first, const void *second) {
    const Breach *a = first, *b = second;
    if (a->overload != b->overload) return a->overload < b->overload ? 1 : -1;
    return (a->luck < b->luck) - (a->luck > b->luck);
}

static int radius_of(Breach breach) {
    return SMALLEST_BURST + 2 * breach.thickness;
}

/* The same pressure means the same pocket. */
static bool relieves(Breach burst, Breach other) {
    int dx = burst.inside.x - other.inside.x, dy = burst.inside.y - other.inside.y;
    return burst.pressure == other.pressure ||
           dx * dx + dy * dy < 4 * radius_of(burst) * radius_of(burst);
}

static void burst(const Gas *gas, Breach breach) {
    const SiltHost *host = gas->host;
    char step[LONGEST_STEP];
    snprintf(step, sizeof step, "blast: {center: [%d, %d], radius: %d, strength: %d, heat: 0}",
             breach.inside.x, breach.inside.y, radius_of(breach), (int)breach.toughest + 1);
    host->stay_awake(host, gas->press, (SiltRect){breach.inside.x, breach.inside.y, 1, 1});
    host->run_command(host, step);
}

void gas_burst_walls(Gas *gas) {
    load_boilers(gas);
    Breach *breaches = gas->breaches.items;
    size_t bursts = 0;
    if (!gas->breaches.count || !gas->blast || gas->blast->value == 0) return;
    qsort(breaches, gas->breaches.count, sizeof *breaches, weakest_first);
    for (size_t i = 0; i < gas->breaches.count && bursts < BURSTS_A_TICK; i++) {
        bool relieved = false;
        for (size_t j = 0; j < bursts; j++) relieved |= relieves(breaches[j], breaches[i]);
        if (!relieved) breaches[bursts++] = breaches[i];
    }
    for (size_t i = 0; i < bursts; i++) burst(gas, breaches[i]);
}
