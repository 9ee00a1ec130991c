/* One rule acts in one cell: it uses a share of the scarcer reactant, and of the other to match.
 *
 * Where a side names an element, amounts are of that element, whether it is dissolved or still in
 * its carrier. A product comes to as many mm as were used, a gas's swelling aside. */
#include <math.h>

#include "clauses.h"
#include "react.h"

/* When no more than this is left of the scarcer reactant it all goes, so that a reaction ends. */
static const float dregs_mm = 1e-4F;

typedef struct Portion {
    const Reactant *reactant;
    const SiltValue *product;
    SiltPoint cell;
    float ratio, strength; /* `strength` is the amount in each mm */
    float amount;          /* that is there */
    float spent_share;     /* of what reacts: the rest is kept */
} Portion;

typedef struct Reaction {
    const Mixing *mixing;
    const Tabletop *table;
    SiltPair pair;
    SiltPoint cell; /* where products go */
    uint64_t luck;
} Reaction;

static float mm_of(const Reaction *reaction, const Reactant *reactant, SiltPoint cell) {
    const Tabletop *table = reaction->table;
    if (reactant->where == DISSOLVED)
        return *floats_at(reaction->mixing->solutes[reactant->element].field, cell.x, cell.y);
    SiltMaterial solid = material_at(table->layers.host, cell);
    if (reactant->where == AS_PAPER) return table->layers.blocks[solid] ? 0 : INFINITY;
    if (reactant->where >= AS_SOLID)
        return solid == reactant->material ? tabletop_solid_mm(table, cell) : 0;
    if (reactant->where >= IN_GAS)
        return tabletop_gas_amount(table, cell, reactant->material) / GAS_SWELL;
    Blend blend;
    layers_read(&table->layers, (LayerName)reactant->where, cell, &blend);
    for (int i = 0; i < blend.count; i++)
        if (blend.materials[i] == reactant->material) return blend.mm[i];
    return 0;
}

/* One item of a side's product; `keep` if that leaves it as it is. */
static SiltMaterial made_by(const Reaction *reaction, const Portion *portion, size_t index) {
    const SiltValue *item = portion->product->items[index];
    SiltMaterial made =
        item->named ? item->named[reaction->pair.material[item->named_side]] : item->material;
    bool same = portion->reactant->where != DISSOLVED && made == portion->reactant->material;
    return same ? SILT_KEEP : made;
}

static Portion portion_of(const Reaction *reaction, const ReactionCandidate *candidate, int side) {
    Portion portion = {&candidate->sides[side], candidate->rule->becomes[side],
                       reaction->pair.cell[side], .ratio = candidate->ratios[side],
                       .strength = candidate->strengths[side]};
    portion.amount = mm_of(reaction, portion.reactant, portion.cell) * portion.strength;
    double spent = 0;
    for (size_t i = 0; i < portion.product->count; i++)
        if (made_by(reaction, &portion, i) != SILT_KEEP) spent += portion.product->items[i]->number;
    portion.spent_share = (float)spent;
    return portion;
}

/* ---- Using up and making ---- */

/* An element has no volume. The liquids that brought it turn, in step, into the liquid products,
 * or into plain water. */
static void spend_carriers(const Reaction *reaction, const Portion *portion, float share) {
    const Layers *layers = &reaction->table->layers;
    const char *name = reaction->mixing->solutes[portion->reactant->element].name;
    Blend blend;
    layers_read(layers, LAYER_LIQUID, portion->cell, &blend);
    float turned = 0;
    for (int i = 0; i < blend.count; i++) {
        if (!silt_member(layers->carries->values[blend.materials[i]], name)) continue;
        float mm = blend.mm[i] * share;
        blend.mm[i] -= mm;
        turned += mm;
    }
    if (turned == 0) return;
    for (size_t i = 0; i < portion->product->count; i++) {
        SiltMaterial made = made_by(reaction, portion, i);
        if (made == SILT_KEEP) continue;
        blend_add(layers, &blend,
                  layers->layer_of[made] == LAYER_LIQUID ? made : layers->layer[LAYER_LIQUID].plain,
                  turned * (float)portion->product->items[i]->number / portion->spent_share);
    }
    layers_write(layers, LAYER_LIQUID, portion->cell, &blend);
}

static void take(const Reaction *reaction, const Portion *portion, float share) {
    const Tabletop *table = reaction->table;
    const Reactant *reactant = portion->reactant;
    SiltPoint cell = portion->cell;
    float there = mm_of(reaction, reactant, cell);
    float mm = share < 1 ? fminf(there, portion->amount * share / portion->strength) : there;
    if (reactant->where == AS_PAPER || mm == 0) return;
    if (reactant->where == DISSOLVED) {
        table->layers.host->set(table->layers.host,
                                reaction->mixing->solutes[reactant->element].field, cell.x, cell.y,
                                there - mm);
        spend_carriers(reaction, portion, mm / there);
    } else if (reactant->where >= AS_SOLID) tabletop_wear(table, cell, mm, SILT_REACTED);
    else if (reactant->where >= IN_GAS)
        tabletop_add_gas(table, cell, reactant->material, mm < there ? -mm * GAS_SWELL : -INFINITY);
    else tabletop_adjust(table, (LayerName)reactant->where, cell, reactant->material, -mm);
    if (reactant->where == IN_LIQUID) layers_release(&table->layers, cell, reactant->material, -mm);
}

/* A solid turns into another solid whole, as the last of it goes; so that part of its product is
 * not given bit by bit. */
static void give(Reaction *reaction, const Portion *portion, float amount) {
    const Tabletop *table = reaction->table;
    Where where = portion->reactant->where;
    bool was_solid = where >= AS_SOLID && where != AS_PAPER;
    for (size_t i = 0; i < portion->product->count; i++) {
        SiltMaterial made = made_by(reaction, portion, i);
        float mm = amount * (float)portion->product->items[i]->number;
        if (made == SILT_KEEP || (was_solid && tabletop_is_solid(table, made))) continue;
        if (where == DISSOLVED && table->layers.layer_of[made] == LAYER_LIQUID)
            layers_release(&table->layers, reaction->cell, made, mm);
        else tabletop_give(table, reaction->cell, made, mm);
    }
    if (!was_solid || material_at(table->layers.host, portion->cell) != SILT_EMPTY) return;
    double left = silt_uniform(next_luck(&reaction->luck)) * portion->spent_share;
    for (size_t i = 0; i < portion->product->count && left >= 0; i++) {
        SiltMaterial made = made_by(reaction, portion, i);
        if (made == SILT_KEEP || (left -= portion->product->items[i]->number) >= 0) continue;
        if (tabletop_is_solid(table, made))
            tabletop_replace(table, portion->cell, made, 0, SILT_REACTED);
    }
}

/* ---- The reaction ---- */

/* Fills in the two portions, and gives how much of each ratio there is enough for. */
static float measure_out(const Reaction *reaction, const ReactionCandidate *candidate,
                         Portion portions[2]) {
    for (int side = 0; side < 2; side++) portions[side] = portion_of(reaction, candidate, side);
    const Reactant *a = &candidate->sides[0], *b = &candidate->sides[1];
    if (a->where == b->where && a->material == b->material && a->element == b->element)
        return portions[0].amount / (portions[0].ratio + portions[1].ratio);
    return fminf(portions[0].amount / portions[0].ratio, portions[1].amount / portions[1].ratio);
}

static float extent_of(const Reaction *reaction, const Portion portions[2], float most) {
    const SiltRule *rule = reaction->pair.rule;
    const float *resistance = reaction->mixing->resistance[rule->index];
    for (const Portion *portion = portions; portion < portions + 2; portion++)
        if (portion->spent_share > 0 && portion->amount <= dregs_mm &&
            portion->amount / portion->ratio == most)
            return most;
    double resisted = resistance ? fmax(0, resistance[reaction->pair.material[1]]) : 0;
    return most * (float)(rule->chance * (1 - resisted));
}

void run_candidate(const Mixing *mixing, const ReactionCandidate *candidate, SiltPoint cell,
                   uint64_t key) {
    const SiltHost *host = mixing->table.layers.host;
    const SiltRule *rule = candidate->rule;
    Reaction reaction = {mixing, &mixing->table, candidate_pair(host->world, candidate, cell), cell,
                         silt_random(key, cell.x, cell.y, 0)};
    Portion portions[2];
    float most = measure_out(&reaction, candidate, portions);
    if (!(most > 0)) return;
    reaction.pair.amount = extent_of(&reaction, portions, most);
    if (rule->effect_count) {
        if (rule_is_vetoed(&reaction.pair)) return;
        /* A hook may have changed what there is. */
        most = measure_out(&reaction, candidate, portions);
        reaction.pair.amount = fmin(reaction.pair.amount, most);
    }
    float extent = (float)reaction.pair.amount;
    if (!(extent > 0)) return;
    for (const Portion *portion = portions; portion < portions + 2; portion++)
        if (portion->spent_share > 0)
            take(&reaction, portion,
                 extent / (portion->amount / portion->ratio) * portion->spent_share);
    SiltEvent event = {.rule = rule->place};
    for (int side = 0; side < 2; side++) {
        give(&reaction, &portions[side], extent * portions[side].ratio);
        event.x[side] = portions[side].cell.x;
        event.y[side] = portions[side].cell.y;
        event.before[side] = reaction.pair.material[side];
        SiltMaterial made = made_by(&reaction, &portions[side], 0);
        event.after[side] = made == SILT_KEEP ? event.before[side] : made;
    }
    rule_apply_effects(&reaction.pair);
    host->event(host, &event);
    ++*mixing->count;
}
