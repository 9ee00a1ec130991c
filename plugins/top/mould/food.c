/* What a cell offers mould: its food, and anything that stops growth. */
#include <math.h>

#include "mould.h"

static const float least_food_mm = 0.02F, solid_mm = 1;
static const float coldest_degrees = 2, hottest_degrees = 45;

static float loose_food(const Mould *mould, LayerName name, int x, int y) {
    Blend blend;
    float best = 0;
    layers_read(&mould->layers, name, (SiltPoint){x, y}, &blend);
    for (int i = 0; i < blend.count; i++)
        if (blend.mm[i] >= least_food_mm && mould->foods[blend.materials[i]] > best)
            best = mould->foods[blend.materials[i]];
    return best;
}

/* Liquid food counts through `mould.food`, which outlasts it. */
float food_at(const Mould *mould, int x, int y) {
    float food = mould->foods[*materials_at(mould->layers.host->material, x, y)];
    float soaked = *(const uint8_t *)silt_cell(mould->soaked_food, x, y) / (float)UINT8_MAX;
    food = soaked > food ? soaked : food;
    if (food == 1 || !(*floats_at(mould->layers.layer[LAYER_GRAINS].total, x, y) > 0)) return food;
    return fmaxf(food, loose_food(mould, LAYER_GRAINS, x, y));
}

/* A liquid food's `nourishes` already allows for what it carries itself. */
static float dose_in_foods(const Mould *mould, int x, int y) {
    Blend liquids;
    layers_read(&mould->layers, LAYER_LIQUID, (SiltPoint){x, y}, &liquids);
    float dose = 0;
    for (int i = 0; i < liquids.count; i++)
        if (mould->foods[liquids.materials[i]] > 0)
            dose += liquids.mm[i] * mould->preserves[liquids.materials[i]];
    return dose;
}

bool is_hostile(const Mould *mould, int x, int y) {
    const Layers *layers = &mould->layers;
    if (layers->temperature) {
        float degrees = *floats_at(layers->temperature, x, y);
        if (degrees < coldest_degrees || degrees > hottest_degrees) return true;
    }
    float dose = solid_mm * mould->preserves[*materials_at(layers->host->material, x, y)];
    for (int i = 0; i < mould->preserver_count; i++)
        dose += mould->preservers[i].strength * *floats_at(mould->preservers[i].field, x, y);
    if (*floats_at(layers->layer[LAYER_GRAINS].total, x, y) > 0) {
        Blend grains;
        layers_read(layers, LAYER_GRAINS, (SiltPoint){x, y}, &grains);
        for (int i = 0; i < grains.count; i++)
            dose += grains.mm[i] * mould->preserves[grains.materials[i]];
    }
    return dose >= 1 && dose - dose_in_foods(mould, x, y) >= 1;
}

static void note_liquids(const Mould *mould, SiltRect tile) {
    const Layer *liquid = &mould->layers.layer[LAYER_LIQUID];
    bool changed = false;
    for (int y = tile.y; y < tile.y + tile.height; y++) {
        const SiltMaterial *first = materials_at(liquid->materials[0], 0, y);
        const SiltMaterial *second = materials_at(liquid->materials[1], 0, y);
        uint8_t *soaked = silt_cell(mould->soaked_food, 0, y);
        for (int x = tile.x; x < tile.x + tile.width; x++) {
            if ((!second[x] && mould->foods[first[x]] == 0) || soaked[x] == UINT8_MAX) continue;
            uint8_t level = (uint8_t)(loose_food(mould, LAYER_LIQUID, x, y) * UINT8_MAX + 0.5F);
            if (level <= soaked[x]) continue;
            soaked[x] = level;
            changed = true;
        }
    }
    if (changed) mould->layers.host->changed(mould->layers.host, mould->soaked_food, tile);
}

void food_survey(const Mould *mould, SiltRect tile) {
    const SiltHost *host = mould->layers.host;
    if (host->in_use(host, mould->layers.layer[LAYER_LIQUID].total, tile))
        note_liquids(mould, tile);
    if (!host->in_use(host, mould->cover, tile)) return;
    for (int y = tile.y; y < tile.y + tile.height; y++)
        for (int x = tile.x; x < tile.x + tile.width; x++) {
            if (*floats_at(mould->cover, x, y) == 0 || food_at(mould, x, y) > 0) continue;
            host->set(host, mould->cover, x, y, 0);
            host->set(host, mould->species, x, y, 0);
        }
}
