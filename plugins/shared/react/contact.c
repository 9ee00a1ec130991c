/* Reactions between two cells that share an edge: which rule fires, and what it does. */
#include "clauses.h"
#include "scan.h"

/* The draws for one edge. The rest of its luck is mixed from the second. */
enum { DRAW_CHANCE, DRAW_LUCK, DRAWS_PER_EDGE };

/* The rule that fires, and which way round. */
typedef struct Choice {
    const SiltMatch *match;
    bool flipped;
} Choice;

static SiltPair pair_of(const Edge *edge, const SiltRule *rule, bool flipped) {
    return (SiltPair){{edge->cell[flipped], edge->cell[!flipped]},
                      {edge->material[flipped], edge->material[!flipped]},
                      rule,
                      0};
}

/* A rule's chance in a sixtieth of a second, with the cells this way round. */
static inline double chance_of(const Contact *contact, const Edge *edge, const SiltRule *rule,
                               bool flipped) {
    double chance = rule->chance;
    const float *resistance = contact->resistance[rule->index];
    if (resistance) {
        double resisted = resistance[edge->material[!flipped]];
        chance *= resisted >= 1 ? 0 : resisted > 0 ? 1 - resisted : 1;
    }
    if (chance == 0 || !rule->condition_count) return chance;
    SiltPair pair = pair_of(edge, rule, flipped);
    return rule_is_met(&pair) ? chance : 0;
}

/* Tries the rules in turn. One draw serves for all: each takes its share of what is left. */
static inline Choice choose(const Contact *contact, const Edge *edge, const SiltMatch *match,
                            double draw, bool coin) {
    for (double taken = 0; match->rule; match++) {
        bool flipped = match->either ? coin : match->flipped;
        double chance = chance_of(contact, edge, match->rule, flipped);
        if (chance == 0 && match->either) {
            flipped = !flipped;
            chance = chance_of(contact, edge, match->rule, flipped);
        }
        taken += (1 - taken) * chance;
        if (draw < taken) return (Choice){match, flipped};
    }
    return (Choice){0};
}

/* Reads an edge, and gives its rules or NULL. The margins repeat the far side of a world that
 * wraps, and hold no material with rules otherwise. */
static inline const SiltMatch *read_edge(const SiltHost *host, const Contact *contact,
                                         SiltPoint cell, Side side, Edge *edge) {
    SiltPoint other = {cell.x + (side == SIDE_RIGHT), cell.y + (side == SIDE_BELOW)};
    edge->material[0] = material_at(host, cell);
    edge->material[1] = material_at(host, other);
    if (other.x == host->world->width) other.x = 0;
    if (other.y == host->world->height) other.y = 0;
    edge->cell[0] = cell;
    edge->cell[1] = other;
    if (same_cell(cell, other)) return NULL;
    return silt_matches(contact->rules, edge->material[0], edge->material[1]);
}

bool contact_possible(const SiltHost *host, const Contact *contact, SiltPoint first, Side side,
                      Mask edges) {
    while (edges) {
        Edge edge;
        SiltPoint cell = {first.x + mask_take(&edges), first.y};
        const SiltMatch *matches = read_edge(host, contact, cell, side, &edge);
        if (matches && choose(contact, &edge, matches, 0, false).match) return true;
    }
    return false;
}

static inline uint64_t draw_for(uint64_t key, PackedCell cell, Side side, unsigned draw) {
    return silt_random(key, packed_x(cell), packed_y(cell), side * DRAWS_PER_EDGE + draw);
}

static inline bool is_lucky(const SiltSpan *span, const Mask *lucky, PackedCell cell) {
    int row = packed_y(cell) - span->rect.y;
    return lucky[row * LOTTERY_STRIDE(span) + (packed_x(cell) - span->rect.x) / LANES] >>
               cell % LANES &
           1;
}

/* The prefilter lets through more edges with no rule, the more kinds there are. */
static size_t drop_inert(const SiltHost *host, const SiltRules *rules, Side side, CellList cells) {
    const SiltMaterial *materials = host->material->data;
    const uint8_t *pairs = rules->pairs;
    ptrdiff_t stride = host->material->stride, other = side == SIDE_RIGHT ? 1 : stride;
    size_t kept = 0, count = rules->material_count;
    for (size_t i = 0; i < cells.count; i++) {
        PackedCell cell = cells.items[i];
        const SiltMaterial *first = materials + packed_index(cell, stride);
        cells.items[kept] = cell;
        kept += *first < count && first[other] < count && pairs[*first * count + first[other]];
    }
    return kept;
}

/* Drops most of the edges that will not fire, in a loop with no branch. */
static size_t sift(const SiltHost *host, const Contact *contact, uint64_t key, const SiltSpan *span,
                   Side side, CellList cells, const Mask *lucky) {
    const SiltMaterial *materials = host->material->data;
    ptrdiff_t stride = host->material->stride, other = side == SIDE_RIGHT ? 1 : stride;
    size_t kept = 0;
    for (size_t i = 0; i < cells.count; i++) {
        PackedCell cell = cells.items[i];
        const SiltMaterial *first = materials + packed_index(cell, stride);
        PairOdds pair_odds =
            pair_odds_of(&contact->prefilter, contact->rules, *first, first[other]);
        cells.items[kept] = cell;
        bool quick = pair_odds.speed + is_lucky(span, lucky, cell) >= SPEED_QUICK;
        bool drawn = draw_for(key, cell, side, DRAW_CHANCE) >> 56 <= pair_odds.odds;
        kept += quick & drawn;
    }
    return kept;
}

void contact_draw(const SiltHost *host, Contact *contact, const SiltSpan *span, Side side,
                  CellList cells, const Mask *lucky) {
    uint64_t key = host->random_key(host, "react");
    cells.count = drop_inert(host, contact->rules, side, cells);
    cells.count = sift(host, contact, key, span, side, cells, lucky);
    /* Most conditions are on temperature, which would come slowly one cell at a time. */
    for (size_t i = 0; contact->temperature && i < cells.count; i++) {
        const float *first =
            silt_cell(contact->temperature, packed_x(cells.items[i]), packed_y(cells.items[i]));
        __builtin_prefetch(first);
        if (side == SIDE_BELOW) __builtin_prefetch(first + contact->temperature->stride);
    }
    for (size_t i = 0; i < cells.count; i++) {
        Edge edge;
        PackedCell cell = cells.items[i];
        const SiltMatch *matches =
            read_edge(host, contact, (SiltPoint){packed_x(cell), packed_y(cell)}, side, &edge);
        if (!matches) continue;
        uint64_t bits = draw_for(key, cell, side, DRAW_CHANCE);
        double draw = silt_uniform(bits), bound = chance_bound(matches);
        if (bound * SLOW_ODDS <= 1) draw = is_lucky(span, lucky, cell) ? draw / SLOW_ODDS : 1;
        if (draw >= bound) continue;
        Choice choice = choose(contact, &edge, matches, draw, bits & 1);
        if (!choice.match) continue;
        Entry *entry = contest_enter(host, &contact->contest, packed_y(cell), side);
        if (!entry) return;
        *entry = (Entry){.cell = {edge.cell[0], edge.cell[1]},
                         .material = {edge.material[0], edge.material[1]},
                         .flipped = choice.flipped,
                         .rule = choice.match,
                         .luck = draw_for(key, cell, side, DRAW_LUCK)};
    }
}

static inline void pick_products(const SiltPair *pair, uint64_t luck, SiltMaterial products[2]) {
    for (int i = 0; i < 2; i++)
        products[i] = product_pick(pair->rule->becomes[i], pair->material, next_luck(&luck));
}

static Edge edge_of(const Entry *entry) {
    return (Edge){{entry->cell[0], entry->cell[1]}, {entry->material[0], entry->material[1]}};
}

static bool begin(Entry *entry) {
    const SiltRule *rule = ((const SiltMatch *)entry->rule)->rule;
    for (size_t i = 0; i < rule->effect_count; i++)
        if (rule->effects[i]->desc->before) return false;
    Edge edge = edge_of(entry);
    SiltPair pair = pair_of(&edge, rule, entry->flipped);
    SiltMaterial picked[2];
    pick_products(&pair, entry->luck, picked);
    for (int i = 0; i < 2; i++) entry->products[i] = picked[i ^ entry->flipped];
    return true;
}

static void react(const SiltHost *host, Contact *contact, const SiltPair *pair, uint64_t luck,
                  const Entry *entry) {
    const bool begun = entry->begun;
    const SiltRule *rule = pair->rule;
    SiltEvent event = {.rule = rule->place};
    if (!begun) pick_products(pair, luck, event.after);
    for (int i = 0; i < 2; i++) {
        if (begun) event.after[i] = entry->products[i ^ entry->flipped];
        SiltPoint cell = pair->cell[i];
        /* What a hook has made of a reactant stands. */
        if (!begun && material_at(host, cell) != pair->material[i]) event.after[i] = SILT_KEEP;
        if (!begun && event.after[i] != SILT_KEEP && event.after[i] != pair->material[i])
            host->become(host, cell.x, cell.y, event.after[i], SILT_REACTED);
        if (event.after[i] == SILT_KEEP)
            event.after[i] = begun ? pair->material[i] : material_at(host, cell);
        event.x[i] = cell.x;
        event.y[i] = cell.y;
        event.before[i] = pair->material[i];
    }
    rule_apply_effects(pair);
    host->event(host, &event);
    contact->count++;
}

/* A hook may have changed any cell since the scan. */
static bool is_intact(const SiltHost *host, const Edge *edge) {
    return material_at(host, edge->cell[0]) == edge->material[0] &&
           material_at(host, edge->cell[1]) == edge->material[1];
}

/* A rule that is vetoed has not fired, so the rules after it get their turn. */
static bool apply(const SiltHost *host, void *state, const Entry *entry) {
    Contact *contact = state;
    Edge edge = edge_of(entry);
    uint64_t luck = entry->luck;
    for (Choice choice = {entry->rule, entry->flipped};
         choice.match && (entry->begun || is_intact(host, &edge));) {
        SiltPair pair = pair_of(&edge, choice.match->rule, choice.flipped);
        if (entry->begun || !rule_is_vetoed(&pair)) {
            react(host, contact, &pair, luck, entry);
            return true;
        }
        uint64_t bits = next_luck(&luck);
        choice = choose(contact, &edge, choice.match + 1, silt_uniform(bits), bits & 1);
    }
    return false;
}

static void run(const SiltHost *host, void *state, const SiltSpan *span) {
    WIDE_PICK(host->world->simd, scan_contacts)(host, &((React *)state)->contact, span);
}

static void finish(const SiltHost *host, void *state) {
    Contact *contact = &((React *)state)->contact;
    contest_finish(host, &contact->contest,
                   &(Outcomes){begin, {SILT_REACTED, SILT_REACTED}, apply, contact});
}

static bool is_immune(const SiltHost *host, void *state, const SiltValue *value,
                      const SiltMaterial pair[2]) {
    (void)state;
    const SiltKey *key = host->find_key(host, value->text);
    return key && key->desc->type <= SILT_FLAG && key->numbers[pair[1]] >= 1;
}

bool contact_declare(const SiltHost *host, Contact *contact) {
    static const SiltSystemDesc system = {.name = "contact",
                                          .phase = SILT_PHASE_REACT,
                                          .order = SILT_ORDER_ROWS,
                                          .views = SILT_SIDE,
                                          .reach = MAX_RADIUS + 1,
                                          .reads = {"material", "kind"},
                                          .scratch_per_column = SCAN_SCRATCH_PER_COLUMN,
                                          .run = run,
                                          .finish = finish};
    static const SiltClauseDesc resisted_by = {
        .key = {.name = "resisted_by",
                .type = SILT_TEXT,
                .help = "A material key from 0 to 1; the chance is multiplied by 1 minus b's."},
        .spares = is_immune};
    contact->system = host->system(host, &system);
    return contact->system && host->clause(host, &resisted_by);
}

static bool find_resistance(const SiltHost *host, Contact *contact, const SiltRule *rule) {
    const SiltValue *name = silt_member(rule->record, "resisted_by");
    if (!name || !name->given) return true;
    const SiltKey *key = host->find_key(host, name->text);
    if (key && key->desc->type <= SILT_FLAG) {
        contact->resistance[rule->index] = key->numbers;
        return true;
    }
    host->report(host, SILT_ERROR, name->place,
                 "resisted_by needs a material key that is a number, such as \"hardness\"; "
                 "\"%s\" is not one",
                 name->text);
    return false;
}

bool contact_start(const SiltHost *host, Contact *contact) {
    const SiltRules *rules = contact->rules = host->rules(host);
    contact->temperature = host->find_field(host, "temperature");
    contact->resistance = host->allocate(host, (rules->count + 1) * sizeof *contact->resistance);
    contact->prefilter.odds_table =
        host->allocate(host, rules->material_count * sizeof *contact->prefilter.odds_table);
    if (!contact->resistance || !contact->prefilter.odds_table) return false;
    bool sound = true;
    for (size_t i = 0; i < rules->count; i++) {
        sound &= find_resistance(host, contact, rules->all[i]);
        rule_listen(host, contact->system, rules->all[i]);
    }
    /* Nothing ever wakes a region that is wholly empty. */
    contact->system->always = silt_matches(rules, SILT_EMPTY, SILT_EMPTY) != NULL;
    return sound && contest_start(host, &contact->contest);
}

void contact_configure(const SiltHost *host, Contact *contact) {
    contact->system->idle = !gate_build(&contact->prefilter, host, contact->rules);
}
