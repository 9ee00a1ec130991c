/* What each material is to the air. */
#include <math.h>

#include "air.h"

/* A powder this dense, in kg/m³, is not blown unless it says so. */
static const float heavy_density = 1000;

static double usual_windage(const SiltHost *host, void *state, SiltMaterial id) {
    (void)state;
    const SiltKey *density = host->find_key(host, "density");
    Move move = matter_move(host, id);
    if (density && move == MOVE_POWDER) return fmaxf(0, 1 - density->numbers[id] / heavy_density);
    return move == MOVE_GAS;
}

void materials_declare(const SiltHost *host, Air *air) {
    static const SiltKeyDesc windage = {
        .name = "windage",
        .max = 1,
        .help =
            "How closely a gas or powder follows the wind. By default a gas has 1, and a powder "
            "1 - density / 1000, or 0 if it is heavier."};
    static const SiltKeyDesc speed = {.min = -FASTEST_BLOW, .max = FASTEST_BLOW};
    static const SiltKeyDesc blows = {
        .name = "blows",
        .type = SILT_LIST,
        .item = &speed,
        .min = 2,
        .max = 2,
        .unit = "cells a tick",
        .help = "Makes it a fan: the wind that it drives, as [rightward, downward]."};
    static const SiltKeyDesc porous = {.name = "porous",
                                       .type = SILT_FLAG,
                                       .help = "Wind passes through it, as it does through a fan."};
    air->windage = host->material_key(host, &windage);
    host->key_default(host, air->windage, usual_windage);
    air->blows = host->material_key(host, &blows);
    air->porous = host->material_key(host, &porous);
}

Velocity fan_velocity(const Air *air, SiltMaterial material) {
    const SiltValue *blows = air->blows->values[material];
    if (blows->count != 2) return (Velocity){0};
    return (Velocity){(float)blows->items[0]->number, (float)blows->items[1]->number};
}

void materials_start(const SiltHost *host, Air *air) {
    const SiltKey *flat = host->world->view == SILT_TOP ? host->find_key(host, "flat") : NULL;
    for (size_t id = 0; id < host->world->material_count; id++) {
        Move move = matter_move(host, id);
        bool gas = move == MOVE_GAS, powder = move == MOVE_POWDER;
        bool wall = move == MOVE_STATIC || move == MOVE_SUPPORTED;
        float follows = gas || powder ? air->windage->numbers[id] : 0;
        air->follows[id] = follows;

        Velocity blows = fan_velocity(air, (SiltMaterial)id);
        unsigned classes = gas ? CLASS(GAS) : wall ? CLASS(WALL) : CLASS(BULK);
        if (blows.x != 0 || blows.y != 0) classes = (classes & CLASS(GAS)) | CLASS(FAN);
        if (air->porous->numbers[id] > 0 || (flat && flat->numbers[id] > 0))
            classes &= ~(CLASS(WALL) | CLASS(BULK));
        if (id == SILT_EMPTY) classes |= CLASS(CLEAR);
        else if (follows > 0) classes |= gas && follows == 1 ? CLASS(BORNE) : CLASS(DRIFTS);
        air->classes.by_material[id] = (uint8_t)classes;
    }
    air->classes.by_material[SILT_EDGE_OPEN] = CLASS(GAS) | CLASS(CLEAR);
}

static void end_line(const SiltHost *host, const SiltWriter *writer, const SiltValue *value) {
    if (value->given && value->place.file)
        host->print(writer, " (%s:%d)", value->place.file, value->place.line);
    host->print(writer, "\n");
}

void materials_explain(const SiltHost *host, void *state, SiltMaterial material,
                       const SiltWriter *writer) {
    const Air *air = state;
    unsigned classes = air->classes.by_material[material];
    if (classes & (CLASS(BORNE) | CLASS(DRIFTS))) {
        host->print(writer, "It moves at %.0f%% of the wind's speed.",
                    100.0 * air->follows[material]);
        end_line(host, writer, air->windage->values[material]);
    }
    if (classes & CLASS(FAN)) {
        const SiltValue *blows = air->blows->values[material];
        host->print(writer, "It blows a wind of %s cells a tick rightward and %s downward.",
                    blows->items[0]->text, blows->items[1]->text);
        end_line(host, writer, blows);
    }
    if (air->porous->numbers[material] > 0) {
        host->print(writer, "Wind passes through it.");
        end_line(host, writer, air->porous->values[material]);
    }
}
