/* Sets up reactions on amounts, with the clauses that only they use, and runs each tile's work
 * list.
 */
#include "mixing.h"

#include <math.h>
#include <stdlib.h>

#include "clauses.h"
#include "nearby.h"
#include "silt/sdk/solvers/patch.h"

static void plan(const SiltHost *host, void *state, const SiltSpan *span) {
    const Mixing *mixing = state;
    SiltRect rect = span->rect;
    for (int x = rect.x; mixing->work_lists && x < rect.x + rect.width; x += SILT_TILE_WIDTH)
        plan_candidates(
            mixing, tile_from(host->world, x, rect.y),
            &mixing->work_lists[rect.y / SILT_TILE_HEIGHT * mixing->columns + x / SILT_TILE_WIDTH]);
}

static void run_work_list(const Mixing *mixing, const WorkList *work_list, SiltPoint corner,
                          uint64_t key) {
    for (const ReactionCandidate *candidate = work_list->candidates;
         candidate < work_list->candidates + work_list->count; candidate++)
        for (int row = 0; row < SILT_TILE_HEIGHT; row++)
            for (Mask cells = candidate->rows[row]; cells;)
                run_candidate(mixing, candidate,
                              (SiltPoint){corner.x + mask_take(&cells), corner.y + row}, key);
}

static void finish(const SiltHost *host, void *state) {
    const Mixing *mixing = state;
    uint64_t key = host->random_key(host, "react.mixing");
    for (int tile = 0; tile < mixing->tile_count; tile++) {
        WorkList *work_list = &mixing->work_lists[tile];
        if (work_list->failed)
            host->report(host, SILT_ERROR, (SiltPlace){0},
                         "there is not enough memory for the reactions");
        work_list->failed = false;
        if (!work_list->count) continue;
        SiltPoint corner = {tile % mixing->columns * SILT_TILE_WIDTH,
                            tile / mixing->columns * SILT_TILE_HEIGHT};
        run_work_list(mixing, work_list, corner, key);
        host->stay_awake(host, mixing->system, (SiltRect){corner.x, corner.y, 1, 1});
        work_list->count = 0;
    }
}

/* ---- Clauses ---- */

bool mixing_holds(const Mixing *mixing, const SiltValue *selector, const SiltPair *pair) {
    const Layers *layers = &mixing->table.layers;
    if (!layers->open) return false;
    for (const SiltPoint *cell = pair->cell; cell < pair->cell + 2; cell++) {
        Blend blends[LAYER_COUNT + GAS_COUNT];
        for (LayerName name = 0; name < LAYER_COUNT; name++)
            layers_read(layers, name, *cell, &blends[name]);
        for (GasName name = 0; name < GAS_COUNT; name++)
            tabletop_gases(&mixing->table, name, *cell, &blends[LAYER_COUNT + name]);
        for (const Blend *blend = blends; blend < blends + LAYER_COUNT + GAS_COUNT; blend++)
            for (const SiltMaterial *id = blend->materials; id < blend->materials + blend->count;
                 id++)
                if (*id && *id != pair->material[0] && *id != pair->material[1] &&
                    silt_selects(selector, *id))
                    return true;
        for (size_t i = 0; i < selector->element_count; i++)
            if (*floats_at(layers_element(layers, selector->elements[i]), cell->x, cell->y) >
                TRACE_MM)
                return true;
    }
    return false;
}

static bool is_in_view(const SiltHost *host, void *state, const SiltValue *value,
                       const SiltPair *pair) {
    (void)state, (void)pair;
    return (value->number != 0) == (host->world->view == SILT_TOP);
}

static bool is_stained(const SiltHost *host, void *state, const SiltValue *value,
                       const SiltPair *pair) {
    const SiltField *pigment = ((const Mixing *)state)->stain.planes[STAIN_TOTAL];
    bool stained = pigment && host->get(host, pigment, pair->cell[0].x, pair->cell[0].y) > 0;
    return stained == (value->number != 0);
}

static void fade(const SiltHost *host, void *state, const SiltValue *value, const SiltPair *pair) {
    double dose = value->number * pair->amount;
    stain_fade(host, &((const Mixing *)state)->stain, pair->cell[0].x, pair->cell[0].y,
               dose / (1 + dose));
}

bool mixing_declare(const SiltHost *host, Mixing *mixing) {
    static const char *const views[] = {"side", "top", NULL};
    static const SiltKeyDesc part = {.min = 1e-6, .max = 1e6};
    static const SiltClauseDesc clauses[] = {
        {.key = {"ratio", "Top view: the proportions in which a and b are used; by default [1, 1].",
                 .type = SILT_LIST, .min = 2, .max = 2, .item = &part}},
        {.key = {"view", "The rule holds only in this view.", .type = SILT_CHOICE,
                 .choices = views},
         .test = is_in_view},
        {.key = {"stained", "Top view: whether there is colour in the paper.", .type = SILT_FLAG},
         .reads = "pigment",
         .test = is_stained},
        {.key = {"fades",
                 "Top view: each mm that reacts leaves e to the minus this of the colour in the "
                 "paper.",
                 .max = 1e6},
         .apply = fade}};
    static const SiltSystemDesc system = {.name = "mix",
                                          .phase = SILT_PHASE_REACT,
                                          .order = SILT_ORDER_ROWS,
                                          .views = SILT_TOP,
                                          .reach = MAX_RADIUS + 1,
                                          .reads = {"gas", "haze"},
                                          .run = plan,
                                          .finish = finish};
    for (size_t i = 0; i < sizeof clauses / sizeof *clauses; i++)
        if (!host->clause(host, &clauses[i])) return false;
    mixing->system = host->system(host, &system);
    return tabletop_declare(host) && solutes_declare(host, mixing) && tints_declare(host);
}

/* ---- Tables ---- */

/* Counts the rules that name an element, and lists them too if there is room. */
static void list_uses(const Mixing *mixing, Solute *solute) {
    const SiltRules *rules = mixing->rules;
    solute->use_count = 0;
    for (size_t i = 0; i < rules->count; i++)
        for (int side = 0; side < 2; side++) {
            const SiltValue *selector = side_of(mixing, rules->all[i], side);
            bool named = false;
            for (size_t j = 0; j < selector->element_count; j++)
                named |= strcmp(selector->elements[j], solute->name) == 0;
            if (named && solute->uses) solute->uses[solute->use_count] = (Use){rules->all[i], side};
            solute->use_count += named;
        }
}

static bool list_solutes(const SiltHost *host, Mixing *mixing) {
    for (const SiltElement *element;
         (element = host->element_at(host, (size_t)mixing->solute_count));) {
        Solute *solute = &mixing->solutes[mixing->solute_count++];
        *solute = (Solute){element->name,
                           element->field,
                           silt_member(element->record, "color"),
                           silt_member(element->record, "dries_to"),
                           NULL,
                           0};
        list_uses(mixing, solute);
        if (!(solute->uses = host->allocate(host, (solute->use_count + 1) * sizeof(Use))))
            return false;
        list_uses(mixing, solute);
        host->listen(host, mixing->system, solute->field);
        host->listen(host, mixing->settling, solute->field);
    }
    return true;
}

bool mixing_start(const SiltHost *host, Mixing *mixing, const float *const *resistance,
                  uint64_t *count) {
    if (!tabletop_open(&mixing->table, host)) return false;
    if (!mixing->table.layers.open) return true;
    stain_find(host, &mixing->stain);
    mixing->rules = host->rules(host);
    mixing->resistance = resistance;
    mixing->count = count;
    tabletop_listen(&mixing->table, mixing->system);
    mixing->sides = host->allocate(host, (mixing->rules->count + 1) * sizeof *mixing->sides);
    if (!mixing->sides) return false;
    for (size_t i = 0; i < mixing->rules->count; i++) {
        const SiltRule *rule = mixing->rules->all[i];
        rule_listen(host, mixing->system, rule);
        mixing->sides[i][0] = silt_member(rule->record, "a");
        mixing->sides[i][1] = silt_member(rule->record, "b");
    }
    mixing->columns = (host->world->width + SILT_TILE_WIDTH - 1) / SILT_TILE_WIDTH;
    int tiles = mixing->columns * ((host->world->height + SILT_TILE_HEIGHT - 1) / SILT_TILE_HEIGHT);
    if (!(mixing->work_lists = host->allocate(host, (size_t)tiles * sizeof(WorkList))))
        return false;
    mixing->tile_count = tiles;
    return list_solutes(host, mixing);
}

void mixing_stop(Mixing *mixing) {
    for (int tile = 0; tile < mixing->tile_count; tile++) free(mixing->work_lists[tile].candidates);
}
