/* Warns of rules that can never fire, are shadowed, or multiply matter without bound. */

#include "content/model.h"
#include "modules/authoring/rules.h"
#include "world/world.h"

/* Sums of shares carry rounding errors, which must not count as growth. */
#define LEAST_GAIN 1e-9

typedef struct Linter {
    Content *content;
    Arena scratch;
    Table warned; /* rules that multiply matter */
    const SiltKey *lifetime;
} Linter;

static void warn(const Linter *linter, const SiltRule *rule, const char *hint, const char *format,
                 ...) SILT_PRINTF(4, 5);

static void warn(const Linter *linter, const SiltRule *rule, const char *hint, const char *format,
                 ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnose_list(linter->content->diagnostics, SILT_WARNING, rule->place, hint, format, arguments);
    va_end(arguments);
}

static bool has_other_keys(const SiltRule *rule) {
    for (size_t i = RULE_KEYS; i < rule->record->count; i++)
        if (rule->record->items[i]->given) return true;
    return false;
}

/* Whether a key beside `chance`, such as a hook or a resistance, may stop it. */
static bool may_be_stopped(const Content *content, const SiltRule *rule) {
    const List *clauses = &content->keys.effects;
    for (size_t i = 0; i < clauses->count; i++) {
        const SiltClauseDesc *desc = &((const Clause *)clauses->items[i])->desc;
        if (rule->record->items[RULE_KEYS + i]->given && (desc->before || !desc->apply))
            return true;
    }
    return false;
}

/* ---- Rules that never fire ---- */

const char *rule_never_fires(const Content *content, const SiltRule *rule) {
    const Reaction *reaction = (const Reaction *)rule;
    if (rule->chance == 0) return "its chance is 0";
    if (!reaction->sides[0]->size) return "no material fits `a`";
    if (!reaction->sides[1]->size) return "no material fits `b`";
    const SiltValue *when = rule->record->items[RULE_WHEN];
    for (size_t i = 0; i < content->keys.conditions.count; i++) {
        const SiltClauseDesc *desc = &((const Clause *)content->keys.conditions.items[i])->desc;
        const char *reason = desc->never && when->items[i]->given ? desc->never(when) : NULL;
        if (reason) return reason;
    }
    return NULL;
}

static const char *spared_by(const Content *content, const SiltRule *rule, SiltMaterial a,
                             SiltMaterial b) {
    for (size_t i = 0; i < content->keys.effects.count; i++) {
        const Clause *clause = content->keys.effects.items[i];
        const SiltValue *value = rule->record->items[RULE_KEYS + i];
        if (value->given && clause->desc.spares &&
            clause->desc.spares(&clause->plugin->host, clause->plugin->state, value,
                                (const SiltMaterial[]){a, b}))
            return clause->desc.key.name;
    }
    return NULL;
}

const char *match_spared_by(const Content *content, const SiltMatch *match,
                            const SiltMaterial asked[2]) {
    SiltMaterial a = asked[match->flipped], b = asked[!match->flipped];
    if (match->either && !spared_by(content, match->rule, b, a)) return NULL;
    return spared_by(content, match->rule, a, b);
}

static void lint_alone(const Linter *linter, const SiltRule *rule) {
    /* A patch to a chance of 0 is one way to switch a rule off. */
    const Reaction *reaction = (const Reaction *)rule;
    if (rule->chance == 0 && reaction->slots[RULE_CHANCE].pack != reaction->named->pack) return;
    const char *reason = rule_never_fires(linter->content, rule);
    if (reason) warn(linter, rule, NULL, "this rule can never fire: %s", reason);
    else if (!rule->record->items[RULE_BECOMES]->given && !has_other_keys(rule))
        warn(linter, rule, "add `becomes`", "this rule changes nothing");
}

/* ---- Rules that are shadowed ---- */

bool match_shadows(Content *content, const SiltMatch *earlier, const SiltMatch *later) {
    if (earlier->rule->chance < 1 || may_be_stopped(content, earlier->rule)) return false;
    if (!earlier->rule->condition_count) return true;
    bool same_way = earlier->either || (earlier->flipped == later->flipped && !later->either);
    return same_way && strcmp(reaction_info(content, earlier->rule)->when,
                              reaction_info(content, later->rule)->when) == 0;
}

static const SiltRule *find_shadow(Content *content, const List *certain, const SiltMatch *match) {
    for (size_t i = 0; i < certain->count; i++) {
        const SiltMatch *earlier = certain->items[i];
        if (match_shadows(content, earlier, match)) return earlier->rule;
    }
    return NULL;
}

static void lint_shadows(Linter *linter) {
    Content *content = linter->content;
    const SiltRule **shadows = arena_array(&linter->scratch, content->rules.count, sizeof(void *));
    bool *reached = arena_array(&linter->scratch, content->rules.count, sizeof *reached);
    if (!shadows || !reached) return;
    List certain = {0};
    for (size_t i = 0; i < content->match_lists.count; i++) {
        certain.count = 0;
        for (const SiltMatch *match = content->match_lists.items[i]; match->rule; match++) {
            const SiltRule *shadow = find_shadow(content, &certain, match);
            /* To go before an earlier pack's rule is how a pack overrides it. */
            bool meant = shadow && ((const Reaction *)shadow)->named->pack->order >
                                       ((const Reaction *)match->rule)->named->pack->order;
            if (shadow && !meant) shadows[match->rule->index] = shadow;
            else reached[match->rule->index] = true;
            if (!shadow && match->rule->chance == 1)
                list_add(&linter->scratch, &certain, (void *)match);
        }
    }
    for (size_t i = 0; i < content->rules.count; i++)
        if (shadows[i] && !reached[i] && !rule_never_fires(content, content->rules.all[i]))
            warn(linter, content->rules.all[i], "give that rule a chance below 1, or a condition",
                 "this rule is shadowed, so it can never fire: the rule at %s:%d is tried first, "
                 "and always fires",
                 shadows[i]->place.file, shadows[i]->place.line);
}

/* ---- Rules that multiply matter ----
 *
 * Only a rule with `empty` on one side can add to the number of cells. Where nothing conditions
 * such rules, a material is a branching process, which grows without bound if a cell leaves more
 * than one successor on average. */

static bool is_free(const Content *content, const SiltRule *rule) {
    return rule->chance > 0 && !rule->condition_count && !may_be_stopped(content, rule);
}

/* The free rules between a material and `empty`, in turn: start with NULL. */
static const SiltMatch *next_growth(const Content *content, SiltMaterial material,
                                    const SiltMatch *match) {
    if (match && match->rule->chance == 1) return NULL;
    match = match ? match + 1 : silt_matches(&content->rules, material, SILT_EMPTY);
    while (match && match->rule && !is_free(content, match->rule)) match++;
    return match && match->rule ? match : NULL;
}

/* Adds to `shares`, by material, how many cells of each a firing leaves on average. */
static void add_successors(const SiltMatch *match, SiltMaterial material, Set *made,
                           double *shares) {
    SiltMaterial pair[2] = {SILT_EMPTY, SILT_EMPTY};
    pair[match->flipped] = material;
    for (size_t side = 0; side < 2; side++)
        for (size_t i = 0; i < match->rule->becomes[side]->count; i++) {
            const SiltValue *item = match->rule->becomes[side]->items[i];
            SiltMaterial product = product_material(item, pair, side);
            if (product == SILT_EMPTY || product >= SILT_MAX_MATERIALS) continue;
            set_add(made, product);
            if (shares) shares[product] += item->number;
        }
}

static bool leads_to(const Content *content, size_t from, size_t goal, Set *seen) {
    if (from == goal) return true;
    if (set_has(seen, from)) return false;
    set_add(seen, from);
    SiltMaterial material = (SiltMaterial)from;
    Set made = {0};
    for (const SiltMatch *match = NULL; (match = next_growth(content, material, match));)
        add_successors(match, material, &made, NULL);
    FOR_EACH_IN (next, &made)
        if (leads_to(content, next, goal, seen)) return true;
    return false;
}

/* The chance in each tick that a cell dies of age; 1 where only running it could tell. */
static double death_rate(const Linter *linter, size_t material) {
    static const char *const UNKNOWABLE[] = {"without", "hooks"};
    const Content *content = linter->content;
    for (size_t i = 0; i < sizeof UNKNOWABLE / sizeof *UNKNOWABLE; i++) {
        int index = member_index(&content->keys.material, UNKNOWABLE[i]);
        if (index >= 0 && content->by_id[material]->slots[index]) return 1;
    }
    if (!linter->lifetime || !linter->lifetime->values[material]->given) return 0;
    const SiltValue *ticks = silt_member(linter->lifetime->values[material], "ticks");
    return ticks && ticks->upper > 0 ? 2 / (ticks->number + ticks->upper) : 1;
}

/* What is made in open space piles up without end only if it lasts and moves out of the way. */
static bool piles_up(const Linter *linter, size_t material) {
    const SiltKey *move = linter->content->keys.move;
    return death_rate(linter, material) == 0 && move &&
           move->values[material]->number != move->desc->fallback;
}

static void warn_of_growth(Linter *linter, const SiltRule *rule, size_t material, size_t product) {
    if (table_get(&linter->warned, &rule->index, sizeof rule->index)) return;
    table_put(&linter->scratch, &linter->warned, &rule->index, sizeof rule->index, linter);
    const char *const *names = linter->content->names;
    warn(linter, rule, "use something up, or add a `when` or a `lifetime`; a source uses `emits`",
         "this rule multiplies matter without bound: %s makes %s%s out of empty space, and nothing "
         "is used up",
         names[material], product == material ? "more " : "", names[product]);
}

static void lint_growth(Linter *linter, SiltMaterial material, double *shares) {
    const Content *content = linter->content;
    const SiltRule *breeder = NULL;
    const SiltRule *source = NULL;
    size_t spilt = 0;
    double gain = -death_rate(linter, material);
    for (const SiltMatch *match = NULL; (match = next_growth(content, material, match));) {
        Set made = {0};
        double successors = 0;
        add_successors(match, material, &made, shares);
        FOR_EACH_IN (product, &made) {
            if (leads_to(content, product, material, &(Set){0})) {
                successors += shares[product];
            } else if (material == SILT_EMPTY || piles_up(linter, product)) {
                source = match->rule;
                spilt = product;
            }
            shares[product] = 0;
        }
        if (material != SILT_EMPTY) gain += match->rule->chance * (successors - 1);
        if (successors > 1 + LEAST_GAIN) breeder = match->rule;
    }
    if (breeder && gain > 0) warn_of_growth(linter, breeder, material, material);
    else if (source && gain >= 0) warn_of_growth(linter, source, material, spilt);
}

size_t silt_lint(SiltWorld *world) {
    Content *content = world->content;
    size_t before = world->diagnostics.warnings;
    Linter linter = {.content = content, .lifetime = silt_find_key(world, "lifetime")};
    for (size_t i = 0; i < content->rules.count; i++) lint_alone(&linter, content->rules.all[i]);
    lint_shadows(&linter);
    double *shares = arena_array(&linter.scratch, content->material_count, sizeof *shares);
    for (size_t id = 0; shares && id < content->material_count; id++)
        lint_growth(&linter, (SiltMaterial)id, shares);
    if (linter.scratch.failed) fault(content, (SiltPlace){0}, NULL, "out of memory");
    arena_free(&linter.scratch);
    for (size_t i = 0; i < world->registry.plugins.count; i++) {
        const Plugin *plugin = world->registry.plugins.items[i];
        if (plugin->calls.lint) plugin->calls.lint(&plugin->host, plugin->state);
    }
    return world->diagnostics.warnings - before;
}
