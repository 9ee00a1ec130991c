/* What encloses a pocket: how much of it is liquid, whether air can bubble out, and its fans. */
#include "gas.h"

enum { THICKEST_SPRAY = 24 /* cells */, THICKEST_FAN = 16, THICKEST_BELL = 16, WIDEST_SPECK = 3 };
enum { THICKEST_CURTAIN = 8 };

/* In atmospheres: what a fan of 1 cell a tick holds. It grows as the square of the speed. */
static const float stall_pressure = 0.02F;
static const double calm_speed = 1.5; /* cells a tick */

/* Spray has more of the pocket above it, and what clings to a ceiling has that. */
static bool leads_elsewhere(Gas *gas, SiltPoint cell) {
    for (int left = THICKEST_SPRAY; left > 0; left--, cell.y--) {
        unsigned class = class_at(gas, cell);
        if (!(class & CLASS_LOOSE)) return class & CLASS_AIRY && !gas_flood_holds(gas, cell);
    }
    return true;
}

/* Whether there is only a thin sheet of loose matter between this face and the open air. */
static bool is_curtain(Gas *gas, Face face) {
    SiltPoint cell = cell_after(face.cell, face.step);
    for (int i = 0; i < THICKEST_CURTAIN && class_at(gas, cell) & CLASS_LOOSE; i++)
        cell = cell_after(cell, face.step);
    for (int i = 0; i < WIDEST_SPECK; i++, cell = cell_after(cell, face.step))
        if (material_at(gas, cell) != SILT_EMPTY || gas_flood_holds(gas, cell) ||
            value_at(gas, gas->trapped_air, cell) != 0)
            return false;
    return true;
}

/* A fan counts if it blows into the pocket, from other gas. */
static float pressure_of_fan(Gas *gas, Face face) {
    SiltPoint cell = cell_after(face.cell, face.step);
    const SiltValue *blows = gas->blows->values[material_at(gas, cell)];
    float speed =
        -(float)(blows->items[0]->number * face.step.x + blows->items[1]->number * face.step.y);
    for (int i = 0; i < THICKEST_FAN && class_at(gas, cell) & CLASS_FAN; i++)
        cell = cell_after(cell, face.step);
    bool fed = class_at(gas, cell) & CLASS_AIRY && !gas_flood_holds(gas, cell);
    return speed > 0 && fed ? stall_pressure * speed * speed : 0;
}

Lining gas_read_lining(Gas *gas) {
    gas_flood_list_faces(gas);
    SiltService velocity = silt_velocity_service(gas->host);
    Lining lining = {.faces = (int)gas->flood.faces.count};
    for (int i = 0; i < lining.faces; i++) {
        Face face = gas->flood.faces.items[i];
        SiltPoint beside = cell_after(face.cell, face.step);
        unsigned class = gas->classes.by_material[*(const SiltMaterial *)silt_cell(
            gas->host->material, beside.x, beside.y)];
        lining.wet += (class & MATTER_LIQUID) != 0;
        lining.loose += (class & CLASS_LOOSE) != 0;
        if (class & CLASS_LOOSE && face.step.y < 0 && !lining.roofed)
            lining.roofed = leads_elsewhere(gas, beside);
        if (class & CLASS_LOOSE && !lining.curtained) {
            SiltVelocity speed = silt_velocity_at(velocity, beside);
            double along = fabs(face.step.x ? speed.y : speed.x);
            lining.stirred |= fabs(speed.x) + fabs(speed.y) > calm_speed;
            double across = fabs(face.step.x ? speed.x : speed.y); /* as a slug in a pipe goes */
            lining.curtained = along > calm_speed && along > across && is_curtain(gas, face);
        }
        if (class & CLASS_FAN)
            lining.fan_pressure = fmaxf(lining.fan_pressure, pressure_of_fan(gas, face));
    }
    return lining;
}

/* In cells of water: the loose matter from a cell up. */
static float weigh_column(const Gas *gas, SiltPoint cell) {
    float head = 0;
    for (int gap = 0; cell.y >= 0 && gap < WIDEST_SPECK; cell.y--) {
        SiltMaterial material = material_at(gas, cell);
        unsigned class = gas->classes.by_material[material];
        if (class & MATTER_SOLID) break;
        gap = class & CLASS_LOOSE ? 0 : gap + 1;
        if (class & CLASS_LOOSE) head += density_of(gas, material);
    }
    return head;
}

static float pressure_of_head(const Gas *gas, float head) {
    return head * (float)gravity_scale(gas->gravity) / atmosphere_depth(gas);
}

static bool is_liquid(const Gas *gas, int x, int y) {
    return rect_holds(whole_world(gas->host), x, y) &&
           class_at(gas, (SiltPoint){x, y}) & MATTER_LIQUID;
}

/* Goes down to the rim, out under it, and up. */
float gas_weigh_outside(Gas *gas) {
    SiltRect bell = gas->flood.bounds;
    int middle = bell.x + bell.width / 2, floor = bell.y + bell.height;
    float inner = 0, outer = 0;
    for (int y = floor; y < floor + LONGEST_POCKET && is_liquid(gas, middle, y) && outer == 0;
         y++) {
        inner += density_of(gas, material_at(gas, (SiltPoint){middle, y}));
        for (int side = -1; side <= 1; side += 2)
            for (int by = 0; by <= bell.width / 2 + THICKEST_BELL + 1; by++) {
                SiltPoint cell = {middle + side * by, y};
                if (!is_liquid(gas, cell.x, y)) break;
                if (rect_holds(bell, cell.x, bell.y)) continue;
                outer = fmaxf(outer, weigh_column(gas, cell) - inner);
            }
    }
    return pressure_of_head(gas, outer);
}

float gas_weigh_overburden(Gas *gas) {
    const Flood *flood = &gas->flood;
    Run top = flood->runs.items[0];
    int64_t rows = 0;
    for (size_t i = 0; i < flood->runs.count; i++) {
        Run run = flood->runs.items[i];
        rows += (int64_t)run.y * (run.to - run.from);
        if (run.y < top.y || (run.y == top.y && run.from < top.from)) top = run;
    }
    SiltPoint cell = {(top.from + top.to - 1) / 2, top.y - 1};
    float below_top = (float)rows / (float)flood->cells - (float)top.y + 0.5F;
    float head = class_at(gas, cell) & MATTER_LIQUID
                     ? below_top * density_of(gas, material_at(gas, cell))
                     : 0;
    return pressure_of_head(gas, head + weigh_column(gas, cell));
}
