/* What a device does with power, without it, and as it comes and goes. */
#include "logic.h"
#include "silt/sdk/matter/rigid.h"

static void emit(const SiltHost *host, SiltPoint cell, const SiltValue *product, uint64_t bits) {
    for (int way = 0; way < WAYS; way++) {
        SiltPoint place = cell_toward(cell, way, 1);
        if (silt_locate(host->world, &place) && material_at(host, place) == SILT_EMPTY)
            host->become(host, place.x, place.y,
                         silt_pick(product, silt_mix(bits + (uint64_t)way))->material,
                         SILT_CREATED);
    }
}

static bool act_on_cells(const SiltHost *host, const Logic *logic, const Element *device,
                         Occasion occasion) {
    enum { DRAWS = 3 };
    const SiltValue *const *action = logic->actions[occasion]->values[device->material]->items;
    double heat = action[ACTION_HEAT]->number;
    if (!action[ACTION_BECOMES]->given && !action[ACTION_EMITS]->given && heat == 0) return false;
    SiltService heating = silt_heat_service(host);
    uint64_t key = host->random_key(host, "powered");
    const SiltPoint *cells = cells_of_element(logic, device);
    for (const SiltPoint *cell = cells; cell < cells + device->cells; cell++) {
        uint64_t bits[DRAWS];
        for (unsigned i = 0; i < DRAWS; i++)
            bits[i] = silt_random(key, cell->x, cell->y, occasion * DRAWS + i);
        if (material_at(host, *cell) != device->material ||
            silt_uniform(bits[0]) >= action[ACTION_CHANCE]->number)
            continue;
        if (heat != 0) silt_add_heat(heating, *cell, heat);
        if (action[ACTION_EMITS]->given) emit(host, *cell, action[ACTION_EMITS], bits[1]);
        if (action[ACTION_BECOMES]->given)
            host->become(host, cell->x, cell->y,
                         silt_pick(action[ACTION_BECOMES], bits[2])->material, SILT_REACTED);
    }
    return true;
}

static bool turn_hinges(const SiltHost *host, const Element *motor, const SiltValue *how) {
    enum { HOLD_TICKS = 2 };
    SiltService bodies = silt_bodies_service(host);
    const SiltBodiesCalls *calls = bodies.calls;
    int reach = (int)how->items[MOTOR_REACH]->number;
    SiltRect area = {motor->box.x - reach, motor->box.y - reach, motor->box.width + 2 * reach,
                     motor->box.height + 2 * reach};
    double speed = how->items[MOTOR_SPEED]->number * (motor->way < WAY_DOWN ? 1 : -1);
    if (calls) calls->drive(bodies.host, bodies.state, area, speed, HOLD_TICKS);
    /* A hinge can be made with no change to any cell, so a running motor never sleeps. */
    return true;
}

static bool act(const SiltHost *host, Logic *logic, const Element *device, Occasion occasion) {
    const SiltValue *record = logic->actions[occasion]->values[device->material];
    if (!record->given) return false;
    const SiltValue *const *action = record->items;
    bool busy = false;
    /* A piston may have pushed it away since it was traced. */
    if (host->world->view == SILT_SIDE &&
        material_at(host, *cells_of_element(logic, device)) == device->material) {
        if (action[ACTION_PUSHES]->given)
            busy |= piston_push(host, logic, device, action[ACTION_PUSHES]);
        if (action[ACTION_PULLS]->given)
            busy |= piston_pull(host, logic, device, action[ACTION_PULLS]);
        if (action[ACTION_PUMPS]->given)
            busy |= pump_run(host, logic, device, action[ACTION_PUMPS]);
        if (action[ACTION_TURNS]->given) busy |= turn_hinges(host, device, action[ACTION_TURNS]);
        if (action[ACTION_PASSES]->number != 0) busy |= valve_pass(host, logic, device);
    }
    return act_on_cells(host, logic, device, occasion) || busy;
}

bool device_act(const SiltHost *host, Logic *logic, const Element *device) {
    if (device->powered != device->was_powered) {
        const SiltHook *hook = device->powered ? logic->rises : logic->falls;
        const SiltPoint *cells = cells_of_element(logic, device);
        for (uint32_t i = 0; hook->ids[device->material] && i < device->cells; i++)
            host->queue_hook(host, hook,
                             &(SiltHookCall){.cell = cells[i], .material = device->material});
        act(host, logic, device, device->powered ? POWER_RISES : POWER_FALLS);
    }
    return act(host, logic, device, device->powered ? POWERED : UNPOWERED);
}
