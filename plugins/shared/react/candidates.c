/* Works out which rules can act in which cells of a tile, and in what order. */
#include <stdlib.h>

#include "clauses.h"
#include "mixing.h"
#include "nearby.h"

enum { ELEMENTS_TURN = 1 << 20 /* as with any selector, after the rules that name a material */ };

typedef struct Planner {
    const Mixing *mixing;
    SiltRect tile;
    WorkList *work_list;
} Planner;

SiltPoint reactant_cell(const SiltState *world, const Reactant *reactant, SiltPoint cell) {
    if (reactant->where < AS_BESIDE) return cell;
    cell.x += compass[reactant->where - AS_BESIDE].x;
    cell.y += compass[reactant->where - AS_BESIDE].y;
    silt_locate(world, &cell);
    return cell;
}

/* How much of the elements that a rule's side names is in a mm of a material; 0 if it names none
 * that the material carries. */
static float carried_for(const Mixing *mixing, const SiltRule *rule, int side,
                         SiltMaterial material) {
    const SiltValue *carried = mixing->table.layers.carries->values[material];
    const SiltValue *selector = carried->count ? side_of(mixing, rule, side) : NULL;
    double amount = 0;
    for (size_t i = 0; selector && i < selector->element_count; i++) {
        const SiltValue *element = silt_member(carried, selector->elements[i]);
        if (element) amount += element->number;
    }
    return (float)amount;
}

/* A liquid has given its elements up to the cell, so it does not stand for them as well. */
static bool stands_for_itself(const Mixing *mixing, const SiltRule *rule, int side,
                              const Reactant *reactant) {
    return reactant->where != IN_LIQUID || carried_for(mixing, rule, side, reactant->material) == 0;
}

static bool can_act(const Planner *planner, const ReactionCandidate *candidate, SiltPoint cell) {
    const Layers *layers = &planner->mixing->table.layers;
    SiltPair pair = candidate_pair(layers->host->world, candidate, cell);
    if (!rule_is_met(&pair)) return false;
    /* What has dried into the paper cannot get at grains or a solid. */
    for (int side = 0; side < 2; side++) {
        Where other = candidate->sides[!side].where;
        if (candidate->sides[side].where == DISSOLVED &&
            (other == IN_GRAINS || other == AS_SOLID || other >= AS_BESIDE))
            return layers_water_mm(layers, cell) > 0;
    }
    return true;
}

static void add_candidate(WorkList *work_list, const ReactionCandidate *candidate) {
    if (work_list->count == work_list->capacity) {
        size_t capacity = 2 * work_list->capacity + 4;
        ReactionCandidate *candidates =
            realloc(work_list->candidates, capacity * sizeof *candidates);
        work_list->failed |= !candidates;
        if (!candidates) return;
        work_list->candidates = candidates;
        work_list->capacity = capacity;
    }
    work_list->candidates[work_list->count++] = *candidate;
}

static bool is_for_side_only(const SiltRule *rule) {
    const SiltValue *view = silt_member(silt_member(rule->record, "when"), "view");
    return view->given && view->number == 0;
}

static void propose(const Planner *planner, const SiltRule *rule, const Present *a,
                    const Present *b, int turn) {
    const float *resistance = planner->mixing->resistance[rule->index];
    if (rule->chance == 0 || (resistance && resistance[b->reactant.material] >= 1) ||
        (rule->condition_count && is_for_side_only(rule)))
        return;
    ReactionCandidate candidate = {rule, {a->reactant, b->reactant}, .turn = turn};
    Mask any = 0;
    for (int row = 0; row < planner->tile.height; row++) {
        for (Mask both = a->rows[row] & b->rows[row]; both;) {
            int lane = mask_take(&both);
            SiltPoint cell = {planner->tile.x + lane, planner->tile.y + row};
            candidate.rows[row] |= (Mask)can_act(planner, &candidate, cell) << lane;
        }
        any |= candidate.rows[row];
    }
    if (!any) return;
    const SiltValue *ratio = silt_member(rule->record, "ratio");
    for (int side = 0; side < 2; side++) {
        float carried = carried_for(planner->mixing, rule, side, candidate.sides[side].material);
        candidate.ratios[side] = ratio->given ? (float)ratio->items[side]->number : 1;
        candidate.strengths[side] = carried > 0 ? carried : 1;
    }
    add_candidate(planner->work_list, &candidate);
}

/* An order that owes nothing to ids, which depend on how content was loaded. */
static int compare_reactants(const Mixing *mixing, const Reactant *one, const Reactant *other) {
    const char *const *names = mixing->table.layers.host->world->material_names;
    if (one->where != other->where) return (int)one->where - (int)other->where;
    if (one->where == DISSOLVED)
        return strcmp(mixing->solutes[one->element].name, mixing->solutes[other->element].name);
    return strcmp(names[one->material], names[other->material]);
}

static void pair_materials(const Planner *planner, const Present *one, const Present *other) {
    const Mixing *mixing = planner->mixing;
    const SiltMatch *first =
        silt_matches(mixing->rules, one->reactant.material, other->reactant.material);
    for (const SiltMatch *match = first; match && match->rule; match++) {
        bool flipped = match->either
                           ? compare_reactants(mixing, &one->reactant, &other->reactant) > 0
                           : match->flipped;
        const Present *a = flipped ? other : one, *b = flipped ? one : other;
        if (stands_for_itself(mixing, match->rule, 0, &a->reactant) &&
            stands_for_itself(mixing, match->rule, 1, &b->reactant))
            propose(planner, match->rule, a, b, (int)(match - first));
    }
}

static bool fits(const Mixing *mixing, const SiltRule *rule, int side, const Reactant *reactant) {
    if (reactant->where != DISSOLVED)
        return silt_selects(side_of(mixing, rule, side), reactant->material) &&
               stands_for_itself(mixing, rule, side, reactant);
    const Solute *solute = &mixing->solutes[reactant->element];
    for (size_t i = 0; i < solute->use_count; i++)
        if (solute->uses[i].rule == rule && solute->uses[i].side == side) return true;
    return false;
}

static void pair_element(const Planner *planner, const Present *element, const Present *other) {
    const Mixing *mixing = planner->mixing;
    const Solute *solute = &mixing->solutes[element->reactant.element];
    for (const Use *use = solute->uses; use < solute->uses + solute->use_count; use++) {
        if (!fits(mixing, use->rule, !use->side, &other->reactant)) continue;
        /* A rule that fits both ways round acts once. */
        if (use->side && fits(mixing, use->rule, 0, &element->reactant) &&
            fits(mixing, use->rule, 1, &other->reactant))
            continue;
        propose(planner, use->rule, use->side ? other : element, use->side ? element : other,
                ELEMENTS_TURN);
    }
}

static bool share_a_cell(const Present *one, const Present *other) {
    Mask both = 0;
    for (int row = 0; row < SILT_TILE_HEIGHT; row++) both |= one->rows[row] & other->rows[row];
    return both;
}

static bool goes_before(const Mixing *mixing, const ReactionCandidate *one,
                        const ReactionCandidate *other) {
    if (one->turn != other->turn) return one->turn < other->turn;
    if (one->rule != other->rule) return one->rule->index < other->rule->index;
    int order = compare_reactants(mixing, &one->sides[0], &other->sides[0]);
    return (order ? order : compare_reactants(mixing, &one->sides[1], &other->sides[1])) < 0;
}

static void sort_work_list(const Mixing *mixing, WorkList *work_list) {
    for (size_t i = 1; i < work_list->count; i++) {
        ReactionCandidate candidate = work_list->candidates[i];
        size_t at = i;
        for (; at > 0 && goes_before(mixing, &candidate, &work_list->candidates[at - 1]); at--)
            work_list->candidates[at] = work_list->candidates[at - 1];
        work_list->candidates[at] = candidate;
    }
}

void plan_candidates(const Mixing *mixing, SiltRect tile, WorkList *work_list) {
    Present present[MOST_PRESENT];
    int count =
        WIDE_PICK(mixing->table.layers.host->world->simd, find_present)(mixing, tile, present);
    Planner planner = {mixing, tile, work_list};
    /* Solids come last, and one of each pair must be something else. */
    for (const Present *one = present; one < present + count && one->reactant.where < AS_SOLID;
         one++)
        for (const Present *other = one; other < present + count; other++) {
            if (!share_a_cell(one, other)) continue;
            if (one->reactant.where == DISSOLVED) pair_element(&planner, one, other);
            else if (other->reactant.where == DISSOLVED) pair_element(&planner, other, one);
            else pair_materials(&planner, one, other);
        }
    sort_work_list(mixing, work_list);
}
