/* Gases and solids as amounts in the top view, and putting down a product of any kind. */
#include "silt/sdk/paper/tabletop.h"

#include <math.h>

/* As mm of water: air takes about a three-thousandth of the heat that water does. */
static const float gas_heat_per_mm = 0.0003F;
static const float most_gas_mm = 1e4F;

static const char *wear_limits(const SiltHost *host, void *state, double value) {
    (void)host, (void)state;
    return value >= 0 && value < 1 ? NULL : "shares from 0 to less than 1";
}

bool tabletop_declare(const SiltHost *host) {
    static const SiltFieldDesc used_up = {
        .name = "used_up",
        .type = SILT_F32,
        .high = 1,
        .carried = true,
        .max = 1,
        .limits = wear_limits,
        .help = "Top view: the share of a solid that has burnt, melted or reacted."};
    return host->field(host, &used_up);
}

bool tabletop_open(Tabletop *table, const SiltHost *host) {
    static const char *const names[GAS_COUNT] = {"gas", "haze"};
    if (!layers_open(&table->layers, host)) return false;
    if (!table->layers.open) return true;
    table->fizz = host->find_field(host, "fizzing");
    table->used_up = host->find_field(host, "used_up");
    for (int name = 0; name < GAS_COUNT; name++) {
        if (!layer_find(host, names[name], &table->gas[name])) continue;
        table->gas_material[name] = table->gas[name].materials[0];
        table->gas_mm[name] = table->gas[name].total;
    }
    const float *density = table->layers.density->numbers;
    memset(table->gas_of, GAS_NONE, sizeof table->gas_of);
    for (size_t id = 1; id < host->world->material_count; id++)
        if (matter_move(host, id) == MOVE_GAS)
            table->gas_of[id] = density[id] > density[SILT_EMPTY] ? GAS_HEAVY : GAS_LIGHT;
    return true;
}

void tabletop_listen(const Tabletop *table, SiltSystem *system) {
    const SiltHost *host = table->layers.host;
    host->listen(host, system, host->material);
    host->listen(host, system, table->layers.wetness);
    for (int name = 0; name < LAYER_COUNT; name++)
        host->listen(host, system, table->layers.layer[name].total);
}

/* ---- Gases ---- */

float tabletop_gas(const Tabletop *table, GasName name, SiltPoint cell, SiltMaterial *material) {
    *material = SILT_EMPTY;
    if (!table->gas_mm[name]) return 0;
    float mm = *floats_at(table->gas_mm[name], cell.x, cell.y);
    if (mm > 0) *material = *materials_at(table->gas_material[name], cell.x, cell.y);
    return *material ? mm : 0;
}

float tabletop_gases(const Tabletop *table, GasName name, SiltPoint cell, Blend *blend) {
    float mm = table->gas_mm[name] ? layer_read(&table->layers, &table->gas[name], cell, blend) : 0;
    if (mm > 0 && blend->materials[0]) return mm;
    blend->count = 0;
    return 0;
}

float tabletop_gas_amount(const Tabletop *table, SiltPoint cell, SiltMaterial material) {
    GasName name = table->gas_of[material];
    if (name == GAS_NONE || !table->gas_mm[name]) return 0;
    return layer_amount(&table->layers, &table->gas[name], cell, material);
}

void tabletop_set_gas(const Tabletop *table, SiltPoint cell, SiltMaterial material, float mm) {
    GasName name = table->gas_of[material];
    if (name == GAS_NONE) return;
    Blend blend;
    tabletop_gases(table, name, cell, &blend);
    blend_add(&table->layers, &blend, material, -INFINITY);
    blend_add(&table->layers, &blend, material, mm);
    layer_write(&table->layers, &table->gas[name], cell, &blend);
}

void tabletop_add_gas(const Tabletop *table, SiltPoint cell, SiltMaterial material, float mm) {
    const SiltHost *host = table->layers.host;
    GasName name = table->gas_of[material];
    if (name == GAS_NONE || !table->gas_mm[name]) return;
    float before = tabletop_gas_amount(table, cell, material),
          after = fminf(most_gas_mm, fmaxf(0, before + mm));
    tabletop_set_gas(table, cell, material, after);
    if (table->fizz && after > before &&
        *floats_at(table->layers.layer[LAYER_LIQUID].total, cell.x, cell.y) > 0)
        host->set(host, table->fizz, cell.x, cell.y,
                  *floats_at(table->fizz, cell.x, cell.y) + after - before);
}

/* A gas that is made at a temperature of its own, as a flame is, shares its heat. */
static void give_gas(const Tabletop *table, SiltPoint cell, SiltMaterial material, float mm) {
    const Layers *layers = &table->layers;
    const SiltKey *initial = layers->initial_temperature;
    tabletop_add_gas(table, cell, material, mm);
    if (layers->temperature && initial && initial->values[material]->given)
        layers_bring_heat(layers, cell, mm * gas_heat_per_mm, initial->numbers[material]);
}

/* ---- Anything ---- */

void tabletop_adjust(const Tabletop *table, LayerName name, SiltPoint cell, SiltMaterial material,
                     float mm) {
    Blend blend;
    layers_read(&table->layers, name, cell, &blend);
    blend_add(&table->layers, &blend, material, mm);
    layers_write(&table->layers, name, cell, &blend);
}

void tabletop_give(const Tabletop *table, SiltPoint cell, SiltMaterial material, float mm) {
    if (material == SILT_EMPTY || material >= SILT_MAX_MATERIALS || !(mm > 0)) return;
    if (table->gas_of[material] != GAS_NONE) {
        give_gas(table, cell, material, mm * GAS_SWELL);
        return;
    }
    const Layers *layers = &table->layers;
    LayerName name = layers->layer_of[material] == LAYER_LIQUID ? LAYER_LIQUID : LAYER_GRAINS;
    mm = fminf(mm, layers_limit_mm(layers, name) -
                       *floats_at(layers->layer[name].total, cell.x, cell.y));
    if (!(mm > 0)) return;
    tabletop_adjust(table, name, cell, material, mm);
    if (name == LAYER_LIQUID) layers_release(layers, cell, material, mm);
}

void tabletop_yield(const Tabletop *table, SiltPoint cell, const SiltValue *product, float mm) {
    for (size_t i = 0; i < product->count; i++)
        tabletop_give(table, cell, product->items[i]->material,
                      mm * (float)product->items[i]->number);
}

/* ---- Solids ---- */

float tabletop_whole_mm(const Tabletop *table, SiltMaterial solid) {
    return solid == SILT_EMPTY ? 0 : table->layers.blocks[solid] ? SOLID_MM : FLAT_SOLID_MM;
}

float tabletop_solid_mm(const Tabletop *table, SiltPoint cell) {
    SiltMaterial solid = *materials_at(table->layers.host->material, cell.x, cell.y);
    return tabletop_whole_mm(table, solid) * (1 - *floats_at(table->used_up, cell.x, cell.y));
}

bool tabletop_wear(const Tabletop *table, SiltPoint cell, float mm, SiltCause cause) {
    const SiltHost *host = table->layers.host;
    float whole = tabletop_whole_mm(table, *materials_at(host->material, cell.x, cell.y));
    float share = *floats_at(table->used_up, cell.x, cell.y) + mm / whole;
    bool gone = share >= 1 || mm >= tabletop_solid_mm(table, cell);
    if (gone) host->become(host, cell.x, cell.y, SILT_EMPTY, cause);
    else host->set(host, table->used_up, cell.x, cell.y, share);
    return gone;
}

void tabletop_replace(const Tabletop *table, SiltPoint cell, SiltMaterial product, float mm,
                      SiltCause cause) {
    const SiltHost *host = table->layers.host;
    if (tabletop_is_solid(table, product)) host->become(host, cell.x, cell.y, product, cause);
    else tabletop_give(table, cell, product, mm);
}
