/* One step of fire in one cell of the top view. Whatever lies uppermost burns, and smothers what
 * is under it: a solid, or else grains, or else liquid, or else the sheet.
 *
 * Nothing here knows how fast a front moves. Burning only turns fuel into heat. */
#include <math.h>

#include "burn.h"
#include "paper.h"

/* The sheet: how long a spot of it burns, and how fast its flame heats it. That is 15% of the
 * 11,000 degrees' worth that paper holds; the rest goes up with the smoke. */
static const float sheet_seconds = 4.5F, sheet_degrees_a_second = 360;
static const float sheet_mm = 0.1F, scorching_degree_seconds = 150;
/* Other fuels: a mm lasts this many times its `ticks`, and leaves this heat in the cell. */
static const float ticks_stretch = 6, fuel_heat_a_mm = 1500;
/* A flame creeps over a fuel at this speed, times its `catches`. */
static const float creeping_mm_s = 30;
/* This much of anything, or of heavy gas, keeps the air off. */
static const float smothering_mm = 0.08F, smothering_gas_mm = 0.4F;
/* The smoke from a mm of fuel; and the least that lights anything, of a gas that is a flame. */
static const float smoke_a_mm = 250, lighting_gas_mm = 1;

typedef struct BurnContext {
    const PaperFire *fire;
    const SiltHost *host;
    SiltPoint cell;
    uint64_t dice;
    float degrees, slope, air; /* `air` is 1 in plain air, and 0 when smothered */
    bool alight, flamed;
} BurnContext;

static void put(const BurnContext *context, const SiltField *field, float value) {
    context->host->set(context->host, field, context->cell.x, context->cell.y, value);
}

static float got(const BurnContext *context, const SiltField *field) {
    return *floats_at(field, context->cell.x, context->cell.y);
}

static void give_smoke(const BurnContext *context, const SiltValue *burn, float mm) {
    const Tabletop *table = &context->fire->table;
    const SiltValue *smoke = burn->items[SMOKE];
    SiltMaterial gas = smoke->count ? silt_pick(smoke, context->dice)->material : SILT_EMPTY;
    /* Hot fumes rise, whatever they are, so a fire does not choke on its own. */
    if (gas < SILT_MAX_MATERIALS && table->gas_of[gas] == GAS_LIGHT)
        tabletop_add_gas(table, context->cell, gas, mm * smoke_a_mm);
}

/* What is left of a fuel that has burnt, but for its gases. */
static void leave(const BurnContext *context, const SiltValue *product, float mm) {
    const Tabletop *table = &context->fire->table;
    for (size_t i = 0; i < product->count; i++) {
        SiltMaterial left = product->items[i]->material;
        if (left < SILT_MAX_MATERIALS && table->gas_of[left] == GAS_NONE)
            tabletop_give(table, context->cell, left, mm * (float)product->items[i]->number);
    }
}

/* ---- The sheet ---- */

/* Its ash draws together into flakes, where this texture is high. */
static void burn_out(const BurnContext *context) {
    const PaperFire *fire = context->fire;
    float flake = *texture_row(&fire->patches, 3 * context->cell.x, 3 * context->cell.y);
    if (flake > 0.75F) leave(context, fire->sheet_burn->items[BECOMES], 1.6F * sheet_mm);
}

/* The share of the cell that is past ignition. With a front part way across it, counting all or
 * none would hold the fire back more the coarser the grid. */
static float share_alight(const BurnContext *context) {
    float excess = context->degrees - context->fire->sheet_ignites;
    return context->slope > 0 ? fminf(1, fmaxf(0, 0.5F + excess / context->slope)) : excess > 0;
}

static float burn_sheet(BurnContext *context, bool covered) {
    const PaperFire *fire = context->fire;
    float fuel = got(context, fire->fuel), browning = context->degrees - SCORCHING_DEGREES;
    if (fuel <= 0 || layers_soaked_mm(&fire->table.layers, context->cell) > 0) return 0;
    if (browning > 0)
        put(context, fire->scorch,
            fminf(1, got(context, fire->scorch) +
                         browning * FRAME_SECONDS / scorching_degree_seconds));
    float pace = covered ? 0 : context->air * share_alight(context);
    if (pace == 0) return 0;
    /* Where the paper is thick it burns longer, which frays the edge, and heats more slowly. */
    float thickness = (*fibres_row(&fire->fibres, context->cell.x, context->cell.y) - 1) / 2 +
                      0.3F * *texture_row(&fire->patches, context->cell.x, context->cell.y);
    float seconds = sheet_seconds * fmaxf(1 + thickness, 0.4F);
    float burnt = fminf(fuel, pace * FRAME_SECONDS / seconds);
    put(context, fire->fuel, fuel - burnt);
    put(context, fire->singe, 1);
    context->degrees += burnt * seconds * sheet_degrees_a_second * fmaxf(1 - thickness / 3, 0.4F) *
                        PAPER_HEAT_MM / layers_heat_capacity(&fire->table.layers, context->cell);
    give_smoke(context, fire->sheet_burn, burnt * sheet_mm);
    if (burnt == fuel) burn_out(context);
    return burnt * sheet_mm;
}

/* ---- What lies on it ---- */

static bool is_lit(const BurnContext *context, SiltMaterial fuel) {
    const PaperFire *fire = context->fire;
    if (context->alight || context->degrees > fire->ignites[fuel]) return true;
    if (!context->flamed) return false;
    double chance = fire->burn->values[fuel]->items[CATCHES]->number * creeping_mm_s *
                    FRAME_SECONDS / context->host->world->cell_mm;
    context->host->stay_awake(context->host, fire->system,
                              (SiltRect){context->cell.x, context->cell.y, 1, 1});
    return silt_uniform(silt_mix(context->dice)) < chance;
}

static bool is_quenched(const BurnContext *context, SiltMaterial fuel, const Blend *blend) {
    const SiltValue *quenchers = context->fire->burn->values[fuel]->items[QUENCHED_BY];
    float mm = 0;
    for (int i = 0; i < blend->count; i++)
        if (silt_selects(quenchers, blend->materials[i])) mm += blend->mm[i];
    return mm > smothering_mm;
}

/* Gives the mm that burn in this step, of those that there are. */
static float burn_fuel(BurnContext *context, SiltMaterial fuel, float there, const Blend *liquids) {
    const PaperFire *fire = context->fire;
    if (fire->burns[fuel] == 0) return 0;
    if (context->air == 0 || is_quenched(context, fuel, liquids)) {
        /* Well below its ignition point, or it would light again with the first breath of air. */
        if (context->alight && fire->ignites[fuel] > 0)
            context->degrees = fminf(context->degrees, fire->ignites[fuel] / 2);
        return 0;
    }
    if (!is_lit(context, fuel)) return 0;
    const SiltValue *burn = fire->burn->values[fuel], *ticks = burn->items[TICKS];
    double spread =
        silt_uniform(silt_random(context->host->world->seed, context->cell.x, context->cell.y, 0));
    float lasts = ticks_stretch * (float)(ticks->number + (ticks->upper - ticks->number) * spread);
    float burnt = fminf(there, context->air / lasts), hottest = (float)burn->items[HEAT]->number;
    float rise = burnt * fuel_heat_a_mm / layers_heat_capacity(&fire->table.layers, context->cell);
    context->degrees = fmaxf(context->degrees, fminf(hottest, context->degrees + rise));
    give_smoke(context, burn, burnt);
    return burnt;
}

static float burn_solid(BurnContext *context, SiltMaterial solid, const Blend *liquids) {
    const Tabletop *table = &context->fire->table;
    float burnt = burn_fuel(context, solid, tabletop_solid_mm(table, context->cell), liquids);
    if (burnt > 0 && tabletop_wear(table, context->cell, burnt, SILT_REACTED)) {
        const SiltValue *product = context->fire->burn->values[solid]->items[BECOMES];
        SiltMaterial left =
            product->count ? silt_pick(product, context->dice)->material : SILT_EMPTY;
        if (tabletop_is_solid(table, left))
            context->host->become(context->host, context->cell.x, context->cell.y, left,
                                  SILT_REACTED);
        else leave(context, product, tabletop_whole_mm(table, solid));
    }
    return burnt;
}

/* Grains choke a fuel among them if they outweigh it. Oil floats, so only grains can cover it. */
static float burn_layer(BurnContext *context, LayerName name, const Blend *blend,
                        const Blend *liquids) {
    const PaperFire *fire = context->fire;
    for (int i = 0; i < blend->count; i++) {
        SiltMaterial fuel = blend->materials[i];
        if (name == LAYER_GRAINS && blend->mm[0] - blend->mm[i] > 4 * smothering_mm) break;
        float burnt = burn_fuel(context, fuel, blend->mm[i], liquids);
        if (burnt == 0) continue;
        tabletop_adjust(&fire->table, name, context->cell, fuel, -burnt);
        leave(context, fire->burn->values[fuel]->items[BECOMES], burnt);
        return burnt;
    }
    return 0;
}

static float burn_uppermost(BurnContext *context) {
    const Layers *layers = &context->fire->table.layers;
    SiltMaterial solid = *materials_at(context->host->material, context->cell.x, context->cell.y);
    Blend liquids, grains;
    float depth = layers_read(layers, LAYER_LIQUID, context->cell, &liquids);
    float heap = layers_read(layers, LAYER_GRAINS, context->cell, &grains);
    float burnt = solid && heap < smothering_mm ? burn_solid(context, solid, &liquids) : 0;
    if (burnt == 0) burnt = burn_layer(context, LAYER_GRAINS, &grains, &liquids);
    if (burnt == 0 && heap < depth + smothering_mm)
        burnt = burn_layer(context, LAYER_LIQUID, &liquids, &liquids);
    return burnt + burn_sheet(context, layers->blocks[solid] || depth + heap >= smothering_mm);
}

void burn_cell(const PaperFire *fire, SiltPoint cell, bool beside, float slope, uint64_t key) {
    const Tabletop *table = &fire->table;
    BurnContext context = {fire,           table->layers.host,
                           cell,           silt_random(key, cell.x, cell.y, 0),
                           .slope = slope, .air = 1};
    float before = context.degrees = got(&context, table->layers.temperature);
    SiltMaterial gas;
    if (tabletop_gas(table, GAS_HEAVY, cell, &gas) > smothering_gas_mm && fire->burns[gas] == 0)
        context.air = fire->oxygen->numbers[gas];
    context.alight = got(&context, fire->rate) > 0;
    context.flamed = beside || (tabletop_gas(table, GAS_LIGHT, cell, &gas) > lighting_gas_mm &&
                                fire->flames[gas] && before > fire->ambient->value);
    put(&context, fire->rate, burn_uppermost(&context) / (sheet_mm * FRAME_SECONDS));
    if (context.degrees != before) put(&context, table->layers.temperature, context.degrees);
}
