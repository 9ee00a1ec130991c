/* Melts, sets and cooks amounts. The cell is held at the threshold while there is any to change. */
#include "amounts.h"

#include <math.h>

#include "phase.h"

typedef struct Change {
    const SiltValue *product;
    float mm, degrees; /* how much changes, and the temperature that this leaves */
} Change;

/* A mm takes its `latent` as a cell does in the side view, in units of a mm of grains. */
static Change change_of(const Amounts *amounts, SiltPoint cell, SiltMaterial material,
                        float there) {
    const Layers *layers = &amounts->table.layers;
    float degrees = *floats_at(layers->temperature, cell.x, cell.y);
    Way way = degrees > amounts->thresholds[ABOVE][material] ? ABOVE : BELOW;
    float threshold = amounts->thresholds[way][material];
    if (!material || (way == BELOW && degrees >= threshold)) return (Change){0};
    const SiltValue *rule = amounts->ways[way]->values[material];
    const SiltValue *product =
        rule->items[names_product(rule->items[BECOMES], ORIGIN) ? OTHERWISE : BECOMES];
    if (!product->given || names_product(product, SILT_KEEP)) return (Change){0};
    float spare = fabsf(degrees - threshold) * layers_heat_capacity(layers, cell);
    float price = there * GRAIN_HEAT_PER_MM * (float)rule->items[LATENT]->number;
    if (price > spare) return (Change){product, there * spare / price, threshold};
    return (Change){product, there, degrees + (threshold - degrees) * price / spare};
}

/* A liquid's elements go into a product that carries any. Otherwise they stay, as salt does when
 * brine freezes. */
static bool takes_elements(const Layers *layers, const SiltValue *product) {
    for (size_t i = 0; i < product->count; i++)
        if (layers->carries->values[product->items[i]->material]->count) return true;
    return false;
}

static void change_solid(const Amounts *amounts, SiltPoint cell, uint64_t dice) {
    const Tabletop *table = &amounts->table;
    const SiltHost *host = table->layers.host;
    SiltMaterial solid = *materials_at(host->material, cell.x, cell.y);
    Change change = change_of(amounts, cell, solid, tabletop_solid_mm(table, cell));
    if (!change.product) return;
    if (tabletop_wear(table, cell, change.mm, SILT_MELTED))
        tabletop_replace(table, cell, silt_pick(change.product, dice)->material,
                         tabletop_whole_mm(table, solid), SILT_MELTED);
    host->set(host, table->layers.temperature, cell.x, cell.y, change.degrees);
}

void amounts_change(const Amounts *amounts, SiltPoint cell, uint64_t key) {
    const Tabletop *table = &amounts->table;
    const Layers *layers = &table->layers;
    Blend blends[LAYER_COUNT];
    for (LayerName name = 0; name < LAYER_COUNT; name++)
        layers_read(layers, name, cell, &blends[name]);
    change_solid(amounts, cell, silt_random(key, cell.x, cell.y, 0));
    for (LayerName name = 0; name < LAYER_COUNT; name++)
        for (int i = 0; i < blends[name].count; i++) {
            SiltMaterial material = blends[name].materials[i];
            Change change = change_of(amounts, cell, material, blends[name].mm[i]);
            if (!change.product) continue;
            tabletop_adjust(table, name, cell, material, -change.mm);
            if (name == LAYER_LIQUID && takes_elements(layers, change.product))
                layers_release(layers, cell, material, -change.mm);
            tabletop_yield(table, cell, change.product, change.mm);
            layers->host->set(layers->host, layers->temperature, cell.x, cell.y, change.degrees);
        }
}

static void run(const SiltHost *host, void *state, const SiltSpan *span) {
    const Amounts *amounts = state;
    if (amounts->table.layers.open) WIDE_PICK(host->world->simd, find_past)(amounts, span->rect);
}

bool amounts_declare(const SiltHost *host, Amounts *amounts) {
    static const SiltSystemDesc system = {.name = "change_amounts",
                                          .phase = SILT_PHASE_CHANGE,
                                          .order = SILT_ORDER_ROWS,
                                          .views = SILT_TOP,
                                          .reads = {"temperature", "material", "depth", "heap"},
                                          .writes = {"temperature", "material", "depth", "heap"},
                                          .run = run};
    amounts->system = host->system(host, &system);
    return amounts->system && tabletop_declare(host);
}

bool amounts_start(const SiltHost *host, Amounts *amounts) {
    const Phase *phase = (const Phase *)amounts;
    for (Way way = ABOVE; way <= BELOW; way++) {
        amounts->ways[way] = phase->ways[way];
        amounts->thresholds[way] = phase->thresholds[way];
    }
    return tabletop_open(&amounts->table, host);
}
