/* Reads and changes the loose matter in one cell of the top view. */
#include "silt/sdk/paper/layers.h"

#include <math.h>

static const float deepest_mm = 100;
static const float set_hard = 0.8F;
/* The film takes at most 128 steps in a frame, and a wave may cross half a cell in each. */
static const float fastest_wave_cells_a_frame = 64;

static float get(const Layers *layers, const SiltField *field, SiltPoint cell) {
    return field ? (float)layers->host->get(layers->host, field, cell.x, cell.y) : 0;
}

static void put(const Layers *layers, const SiltField *field, SiltPoint cell, float value) {
    if (field) layers->host->set(layers->host, field, cell.x, cell.y, value);
}

float layers_limit_mm(const Layers *layers, LayerName name) {
    float speed = fastest_wave_cells_a_frame * (float)layers->host->world->cell_mm / FRAME_SECONDS;
    return name == LAYER_LIQUID ? fminf(deepest_mm, speed * speed / GRAVITY_MM_S2)
                                : HIGHEST_HEAP_MM;
}

bool layers_blocked(const Layers *layers, SiltPoint cell) {
    return layers->blocks[(int)get(layers, layers->host->material, cell)];
}

float layers_soaked_mm(const Layers *layers, SiltPoint cell) {
    if (!layers->paper_holds) return 0;
    return fmaxf(0, get(layers, layers->wetness, cell)) * (float)layers->paper_holds->value;
}

float layers_water_mm(const Layers *layers, SiltPoint cell) {
    Blend blend;
    layers_read(layers, LAYER_LIQUID, cell, &blend);
    float water = layers_soaked_mm(layers, cell);
    for (int i = 0; i < blend.count; i++) water += blend.mm[i] * layers->watery[blend.materials[i]];
    return water;
}

float layers_heat_capacity(const Layers *layers, SiltPoint cell) {
    return PAPER_HEAT_MM + layers->solid_heat[(int)get(layers, layers->host->material, cell)] +
           layers_soaked_mm(layers, cell) +
           GRAIN_HEAT_PER_MM * get(layers, layers->layer[LAYER_GRAINS].total, cell) +
           get(layers, layers->layer[LAYER_LIQUID].total, cell);
}

float layers_set_share(const Layers *layers, SiltPoint cell) {
    float depth = get(layers, layers->layer[LAYER_LIQUID].total, cell);
    return depth > 0 ? fminf(1, fmaxf(0, get(layers, layers->set, cell)) / depth) : 0;
}

bool layers_is_set(const Layers *layers, SiltPoint cell) {
    return layers_set_share(layers, cell) > set_hard;
}

bool layers_allow(const Layers *layers, LayerName name, SiltPoint cell, const SiltValue *depth) {
    const SiltHost *host = layers->host;
    double total = get(layers, layers->layer[name].total, cell) + depth->number;
    if ((float)total <= layers_limit_mm(layers, name) || depth->number == 0) return true;
    host->report(host, SILT_ERROR, depth->place,
                 "this would make a depth of %.4g mm at (%d, %d), past the limit of %.4g mm for "
                 "cells of %g mm",
                 total, cell.x, cell.y, layers_limit_mm(layers, name), host->world->cell_mm);
    return false;
}

bool layers_check_depth(const SiltHost *host, void *state, const SiltValue *depth) {
    (void)state;
    if (depth->number <= HIGHEST_HEAP_MM) return true;
    host->report(host, SILT_ERROR, depth->place,
                 "a depth of %g mm is past the limit of %g mm for liquids, or %g mm for grains",
                 depth->number, deepest_mm, HIGHEST_HEAP_MM);
    return false;
}

double layers_volume(const Layers *layers, LayerName name) {
    const SiltHost *host = layers->host;
    const SiltState *world = host->world;
    double mm = 0;
    for (int y = 0; layers->open && y < world->height; y++)
        for (int left = 0; left < world->width; left += SILT_TILE_WIDTH) {
            if (!host->in_use(host, layers->layer[name].total, (SiltRect){left, y, 1, 1})) continue;
            const float *row = floats_at(layers->layer[name].total, 0, y);
            for (int x = left; x < left + SILT_TILE_WIDTH && x < world->width; x++) mm += row[x];
        }
    return mm * world->cell_mm * world->cell_mm;
}

/* ---- Blends ---- */

float blend_total(const Blend *blend) {
    float total = 0;
    for (int i = 0; i < blend->count; i++) total += blend->mm[i];
    return total;
}

/* Equal amounts go by name, since ids depend on the order in which content was loaded. */
static bool ranks_before(const Layers *layers, const Blend *blend, int one, int other) {
    const char *const *names = layers->host->world->material_names;
    if (blend->mm[one] != blend->mm[other]) return blend->mm[one] > blend->mm[other];
    return strcmp(names[blend->materials[one]], names[blend->materials[other]]) < 0;
}

static void blend_sort(const Layers *layers, Blend *blend) {
    for (int i = 1; i < blend->count; i++)
        for (int at = i; at > 0 && ranks_before(layers, blend, at, at - 1); at--) {
            SiltMaterial material = blend->materials[at];
            float mm = blend->mm[at];
            blend->materials[at] = blend->materials[at - 1];
            blend->mm[at] = blend->mm[at - 1];
            blend->materials[at - 1] = material;
            blend->mm[at - 1] = mm;
        }
    while (blend->count && !(blend->mm[blend->count - 1] > 0)) blend->count--;
}

static float contrast(float one, float other) {
    return one + other > 0 ? fabsf(one - other) / (one + other) : 0;
}

static uint32_t first_ink(const Layers *layers, SiltMaterial material) {
    const SiltValue *inks = layers->color->values[material];
    return inks->count ? (uint32_t)inks->items[0]->number : 0;
}

/* Kin mix with the same things, above all; and then flow alike and look alike. */
static float unlikeness(const Layers *layers, SiltMaterial one, SiltMaterial other) {
    static const float immiscible = 10;
    float sum = (layers->watery[one] > 0) != (layers->watery[other] > 0) ? immiscible : 0;
    sum += contrast(layers->viscosity->numbers[one], layers->viscosity->numbers[other]) +
           contrast(layers->density->numbers[one], layers->density->numbers[other]);
    uint32_t first = first_ink(layers, one), second = first_ink(layers, other);
    for (int shift = 0; shift < 24; shift += 8)
        sum += fabsf((float)(first >> shift & 0xFF) - (float)(second >> shift & 0xFF)) / 255;
    return sum;
}

/* Of a sorted blend of two or more. */
static void merge_scarcest(const Layers *layers, Blend *blend) {
    int last = --blend->count, kin = 0;
    for (int i = 1; i < last; i++)
        if (unlikeness(layers, blend->materials[last], blend->materials[i]) <
            unlikeness(layers, blend->materials[last], blend->materials[kin]))
            kin = i;
    blend->mm[kin] += blend->mm[last];
    blend_sort(layers, blend);
}

void blend_fit(const Layers *layers, Blend *blend, int slots) {
    blend_sort(layers, blend);
    float least = blend_total(blend) * LEAST_SHARE;
    while (blend->count > 1 && blend->mm[blend->count - 1] < least) merge_scarcest(layers, blend);
    if (blend->count > slots && !atomic_exchange(layers->overflowed, true))
        layers->host->report(layers->host, SILT_ERROR, (SiltPlace){0},
                             "a cell is past the limit of %d liquids, powders or gases, so its "
                             "scarcest have joined their nearest kin",
                             LAYER_SLOTS);
    while (blend->count > slots) merge_scarcest(layers, blend);
}

void blend_add(const Layers *layers, Blend *blend, SiltMaterial material, float mm) {
    for (int i = 0; i < blend->count; i++)
        if (blend->materials[i] == material) {
            blend->mm[i] = fmaxf(0, blend->mm[i] + mm);
            return;
        }
    if (!(mm > 0)) return;
    if (blend->count == BLEND_SLOTS) blend_fit(layers, blend, BLEND_SLOTS - 1);
    blend->materials[blend->count] = material;
    blend->mm[blend->count++] = mm;
}

/* ---- Layers ---- */

/* These fields fall back to 0, as untouched memory reads, so they need no preparing. */
float layer_read(const Layers *layers, const Layer *layer, SiltPoint cell, Blend *blend) {
    blend->count = 0;
    if (!silt_locate(layers->host->world, &cell)) return 0;
    float total = *floats_at(layer->total, cell.x, cell.y);
    if (!(total > 0)) return 0;
    SiltMaterial first = *materials_at(layer->materials[0], cell.x, cell.y);
    blend->materials[0] = first ? first : layer->plain;
    blend->mm[0] = total;
    for (blend->count = 1; blend->count < layer->slots; blend->count++) {
        int slot = blend->count;
        blend->materials[slot] = *materials_at(layer->materials[slot], cell.x, cell.y);
        if (!blend->materials[slot]) break;
        float mm = total * *floats_at(layer->shares[slot], cell.x, cell.y);
        blend->mm[slot] = mm < blend->mm[0] ? mm : blend->mm[0];
        blend->mm[0] -= blend->mm[slot];
    }
    return total;
}

void layer_write(const Layers *layers, const Layer *layer, SiltPoint cell, Blend *blend) {
    if (!silt_locate(layers->host->world, &cell)) return;
    blend_fit(layers, blend, layer->slots);
    float total = blend_total(blend);
    put(layers, layer->total, cell, total);
    for (int slot = 0; slot < layer->slots; slot++) {
        bool used = slot < blend->count;
        if (!used && slot && !*materials_at(layer->materials[slot], cell.x, cell.y)) break;
        /* Systems listen to the total alone. */
        if (slot == layer->usual_slots)
            layers->host->changed(layers->host, layer->total, (SiltRect){cell.x, cell.y, 1, 1});
        put(layers, layer->materials[slot], cell, used ? blend->materials[slot] : SILT_EMPTY);
        put(layers, layer->shares[slot], cell, used ? blend->mm[slot] / total : 0);
    }
}

float layer_amount(const Layers *layers, const Layer *layer, SiltPoint cell,
                   SiltMaterial material) {
    Blend blend;
    layer_read(layers, layer, cell, &blend);
    for (int i = 0; i < blend.count; i++)
        if (blend.materials[i] == material) return blend.mm[i];
    return 0;
}

bool layer_allow_material(const Layers *layers, const Layer *layer, SiltPoint cell,
                          SiltMaterial material, SiltPlace place) {
    Blend blend;
    layer_read(layers, layer, cell, &blend);
    if (blend.count < layer->slots || layer_amount(layers, layer, cell, material) > 0) return true;
    layers->host->report(layers->host, SILT_ERROR, place,
                         "the `%s` at (%d, %d) already has the limit of %d materials",
                         layer->total->desc->name, cell.x, cell.y, layer->slots);
    return false;
}

float layers_read(const Layers *layers, LayerName name, SiltPoint cell, Blend *blend) {
    return layer_read(layers, &layers->layer[name], cell, blend);
}

void layers_write(const Layers *layers, LayerName name, SiltPoint cell, Blend *blend) {
    layer_write(layers, &layers->layer[name], cell, blend);
}

float layers_amount(const Layers *layers, SiltPoint cell, SiltMaterial material) {
    LayerName name = layers->layer_of[material];
    return name == LAYER_NONE ? 0 : layer_amount(layers, &layers->layer[name], cell, material);
}

void layers_bring_heat(const Layers *layers, SiltPoint cell, float added, float degrees) {
    if (isnan(degrees) || !layers->temperature) return;
    float before = get(layers, layers->temperature, cell);
    if (degrees == before) return;
    put(layers, layers->temperature, cell,
        before + (degrees - before) * added / (added + layers_heat_capacity(layers, cell)));
}

/* Call it before the matter arrives. */
static void bring_heat(const Layers *layers, LayerName name, SiltPoint cell, float mm,
                       float degrees) {
    layers_bring_heat(layers, cell, name == LAYER_GRAINS ? mm * GRAIN_HEAT_PER_MM : mm, degrees);
}

static void add_to(const Layers *layers, const SiltField *field, SiltPoint cell, float amount) {
    put(layers, field, cell, fmaxf(0, get(layers, field, cell) + amount));
}

/* Its place among the riders, or -1. */
static int element_index(const Layers *layers, const char *name) {
    for (int rider = 0; rider < layers->rider_count; rider++)
        if (layers->soaks[rider] &&
            strcmp(strchr(layers->riders[rider]->desc->name, '.') + 1, name) == 0)
            return rider;
    return -1;
}

const SiltField *layers_element(const Layers *layers, const char *name) {
    int rider = element_index(layers, name);
    return rider < 0 ? NULL : layers->riders[rider];
}

void layers_release(const Layers *layers, SiltPoint cell, SiltMaterial material, float mm) {
    const SiltValue *carried = layers->carries->values[material];
    for (size_t i = 0; i < carried->count; i++)
        add_to(layers, layers_element(layers, carried->items[i]->name), cell,
               mm * (float)carried->items[i]->number);
}

float layers_fresh_degrees(const Layers *layers, SiltMaterial material) {
    const SiltKey *own = layers->initial_temperature;
    if (own && own->values[material]->given) return own->numbers[material];
    return layers->temperature ? (float)layers->temperature->fallback : NAN;
}

void layers_add(const Layers *layers, SiltPoint cell, SiltMaterial material, float mm,
                float degrees) {
    LayerName name = layers->layer_of[material];
    if (name == LAYER_NONE || !(mm > 0)) return;
    Blend blend;
    if (layers_read(layers, name, cell, &blend) == 0 && name == LAYER_LIQUID)
        put(layers, layers->set, cell, 0);
    bring_heat(layers, name, cell, mm, degrees);
    blend_add(layers, &blend, material, mm);
    layers_write(layers, name, cell, &blend);
    if (name == LAYER_LIQUID) layers_release(layers, cell, material, mm);
}

float layers_take(const Layers *layers, SiltPoint cell, SiltMaterial material, float mm) {
    float taken = fminf(mm, layers_amount(layers, cell, material));
    if (!(taken > 0)) return 0;
    Blend blend;
    layers_read(layers, layers->layer_of[material], cell, &blend);
    blend_add(layers, &blend, material, -taken);
    layers_write(layers, layers->layer_of[material], cell, &blend);
    return taken;
}

float layers_scoop(const Layers *layers, LayerName name, SiltPoint cell, float mm, Parcel *parcel) {
    Blend blend;
    float total = layers_read(layers, name, cell, &blend);
    float lifted = fmaxf(0, fminf(mm, total));
    parcel->layer = name;
    parcel->blend.count = 0;
    if (lifted == 0) return 0;
    parcel->degrees = layers->temperature ? get(layers, layers->temperature, cell) : NAN;
    parcel->blend = blend;
    for (int i = 0; i < blend.count; i++) parcel->blend.mm[i] *= lifted / total;
    if (lifted < total) put(layers, layers->layer[name].total, cell, total - lifted);
    else layers_write(layers, name, cell, &(Blend){0});
    if (name != LAYER_LIQUID) return lifted;
    float soaked = layers_soaked_mm(layers, cell);
    silt_locate(layers->host->world, &cell);
    for (int i = 0; i < layers->rider_count; i++) {
        float amount = *floats_at(layers->riders[i], cell.x, cell.y);
        parcel->riders[i] = amount * (lifted / (total + (layers->soaks[i] ? soaked : 0)));
        if (amount != 0) put(layers, layers->riders[i], cell, amount - parcel->riders[i]);
    }
    return lifted;
}

void layers_pour(const Layers *layers, SiltPoint cell, const Parcel *parcel, float share) {
    if (!parcel->blend.count || !(share > 0)) return;
    Blend blend;
    layers_read(layers, parcel->layer, cell, &blend);
    bring_heat(layers, parcel->layer, cell, blend_total(&parcel->blend) * share, parcel->degrees);
    for (int i = 0; i < parcel->blend.count; i++)
        blend_add(layers, &blend, parcel->blend.materials[i], parcel->blend.mm[i] * share);
    layers_write(layers, parcel->layer, cell, &blend);
    for (int i = 0; parcel->layer == LAYER_LIQUID && i < layers->rider_count; i++)
        if (parcel->riders[i] != 0)
            add_to(layers, layers->riders[i], cell, parcel->riders[i] * share);
}

float layers_move(const Layers *layers, LayerName name, SiltPoint from, SiltPoint to, float mm) {
    if (layers_blocked(layers, to)) return 0;
    Parcel parcel;
    float moved = layers_scoop(layers, name, from, mm, &parcel);
    layers_pour(layers, to, &parcel, 1);
    return moved;
}

void layers_erase(const Layers *layers, SiltPoint cell) {
    for (int name = 0; name < LAYER_COUNT; name++)
        layers_write(layers, (LayerName)name, cell, &(Blend){0});
    for (int i = 0; i < layers->rider_count; i++) put(layers, layers->riders[i], cell, 0);
    for (int axis = 0; axis < 2; axis++) put(layers, layers->flow[axis], cell, 0);
}

/* ---- Parcels ---- */

void parcel_make(const Layers *layers, SiltMaterial material, float mm, Parcel *parcel) {
    *parcel = (Parcel){.layer = layers->layer_of[material],
                       .degrees = layers_fresh_degrees(layers, material)};
    blend_add(layers, &parcel->blend, material, mm);
    const SiltValue *carried = layers->carries->values[material];
    for (size_t i = 0; parcel->layer == LAYER_LIQUID && i < carried->count; i++) {
        int rider = element_index(layers, carried->items[i]->name);
        if (rider >= 0) parcel->riders[rider] = mm * (float)carried->items[i]->number;
    }
}

void parcel_add(const Layers *layers, Parcel *parcel, const Parcel *more, float share) {
    float had = blend_total(&parcel->blend), added = blend_total(&more->blend) * share;
    if (!(added > 0)) return;
    parcel->layer = more->layer;
    parcel->degrees =
        had > 0 ? parcel->degrees + (more->degrees - parcel->degrees) * added / (had + added)
                : more->degrees;
    for (int i = 0; i < more->blend.count; i++)
        blend_add(layers, &parcel->blend, more->blend.materials[i], more->blend.mm[i] * share);
    for (int i = 0; more->layer == LAYER_LIQUID && i < layers->rider_count; i++)
        parcel->riders[i] += more->riders[i] * share;
}
