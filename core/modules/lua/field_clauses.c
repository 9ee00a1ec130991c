/* The keys with which a reaction tests, sets, adds to and passes on its cells' fields. */
#include <math.h>

#include "modules/lua/engine.h"

enum { LIMIT_MIN, LIMIT_MAX, LIMIT_IS, LIMIT_NOT };

/* One name in a clause, with what it is compared with or given. */
typedef struct Term {
    Operand subject;
    Operand *values;
    struct Term *next;
    size_t count;
    int limit;   /* of a condition: how they are compared */
    double held; /* of an effect: the value, read before the cells changed */
} Term;

/* field_clauses_start() leaves a term's place in `upper`, which these values do not use. */
static Term *terms_of(const Engine *engine, const SiltValue *clause) {
    return engine->fields.terms.items[(size_t)clause->upper];
}

/* ---- Conditions ---- */

static bool is_met(const Engine *engine, const Term *term, const SiltPair *pair) {
    float value = (float)operand_read(engine, &term->subject, pair);
    for (size_t i = 0; i < term->count; i++) {
        float other = (float)operand_read(engine, &term->values[i], pair);
        if (term->limit == LIMIT_MIN) return value >= other;
        if (term->limit == LIMIT_MAX) return value <= other;
        if (value == other) return term->limit == LIMIT_IS;
    }
    return term->limit == LIMIT_NOT;
}

static bool test(const SiltHost *host, void *state, const SiltValue *value, const SiltPair *pair) {
    (void)host;
    for (const Term *term = terms_of(state, value); term; term = term->next)
        if (!is_met(state, term, pair)) return false;
    return true;
}

static void listen_to(const Engine *engine, const Operand *operand, SiltSystem *system) {
    const SiltHost *host = engine->host;
    const Field *field = (const Field *)operand->field;
    if (!field) return;
    const FieldName *name = field->locate ? ((const FieldAlias *)field)->name : NULL;
    if (!name || name->initial) host->listen(host, system, name ? name->field : &field->shown);
    for (int slot = 0; name && !name->initial && slot < FIELDS_A_MATERIAL; slot++)
        host->listen(host, system, engine->fields.slots[slot].field);
}

static void listen(const SiltHost *host, void *state, const SiltValue *value, SiltSystem *system) {
    (void)host;
    const Engine *engine = state;
    if (!engine->fields.resolved) return;
    for (const Term *term = terms_of(engine, value); term; term = term->next) {
        listen_to(engine, &term->subject, system);
        for (size_t i = 0; i < term->count; i++) listen_to(engine, &term->values[i], system);
    }
}

static const char *never(const SiltValue *when) {
    for (int side = 0; side < 2; side++) {
        const SiltValue *limits = silt_member(when, side ? "b" : "a");
        for (size_t i = 0; i < limits->count; i++) {
            const SiltValue *const *ends = limits->items[i]->items;
            if (ends[LIMIT_MIN]->given && ends[LIMIT_MAX]->given &&
                ends[LIMIT_MIN]->number > ends[LIMIT_MAX]->number)
                return "a field's `min` is above its `max`";
        }
    }
    return NULL;
}

/* ---- Effects ---- */

static bool remember(const SiltHost *host, void *state, const SiltValue *value,
                     const SiltPair *pair) {
    for (Term *term = terms_of(state, value); term; term = term->next) {
        SiltPoint cell = pair->cell[term->subject.side];
        uint64_t lot = term->count > 1
                           ? silt_random(host->random_key(host, term->subject.field->desc->name),
                                         cell.x, cell.y, 0)
                           : 0;
        term->held = operand_read(state, &term->values[lot % term->count], pair);
    }
    return true;
}

static void write_terms(const Engine *engine, const Term *term, const SiltPair *pair, bool adding) {
    const SiltHost *host = engine->host;
    for (; term; term = term->next) {
        const SiltField *field = term->subject.field;
        SiltPoint cell = pair->cell[term->subject.side];
        double before = silt_get(engine->world, field, cell.x, cell.y);
        double value = adding ? before + term->held : term->held;
        if (field != host->material)
            host->set(host, field, cell.x, cell.y,
                      field_nearest((const Field *)field, before, value));
        else if (value != before && host->world->view != SILT_TOP)
            host->become(host, cell.x, cell.y, (SiltMaterial)value, SILT_REACTED);
    }
}

static void set(const SiltHost *host, void *state, const SiltValue *value, const SiltPair *pair) {
    (void)host;
    write_terms(state, terms_of(state, value), pair, false);
}

static void add(const SiltHost *host, void *state, const SiltValue *value, const SiltPair *pair) {
    (void)host;
    write_terms(state, terms_of(state, value), pair, true);
}

static void swap(const SiltHost *host, void *state, const SiltValue *value, const SiltPair *pair) {
    (void)state;
    if (value->number != 0 && host->world->view != SILT_TOP)
        host->swap_cells(host, pair->cell[0], pair->cell[1]);
}

/* ---- Declaring. A value is read as text, since its type is that of the field. ---- */

static const SiltKeyDesc text_key = {.name = "field", .type = SILT_TEXT};
static const SiltKeyDesc limit_members[] = {
    {.name = "min",
     .type = SILT_TEXT,
     .help = "The least that it may be: a number, or such as $b.age."},
    {.name = "max", .type = SILT_TEXT, .help = "The most that it may be, likewise."},
    {.name = "is", .type = SILT_LIST, .item = &text_key, .help = "It is one of these."},
    {.name = "not", .type = SILT_LIST, .item = &text_key, .help = "It is none of these."},
    {0}};
static const SiltKeyDesc limits_key = {
    .name = "field", .type = SILT_RECORD, .members = limit_members};

static const SiltKeyDesc draw_key = {
    .name = "field", .type = SILT_LIST, .item = &text_key, .min = 1, .max = 256};
static const SiltKeyDesc value_sides[] = {
    {.name = "a", .type = SILT_MAP, .item = &draw_key, .help = "Fields of what a becomes."},
    {.name = "b", .type = SILT_MAP, .item = &draw_key, .help = "Fields of what b becomes."},
    {0}};
static const SiltKeyDesc name_sides[] = {{.name = "a",
                                          .type = SILT_LIST,
                                          .max = FIELDS_A_MATERIAL,
                                          .item = &text_key,
                                          .help = "Fields that a's product takes from b."},
                                         {.name = "b",
                                          .type = SILT_LIST,
                                          .max = FIELDS_A_MATERIAL,
                                          .item = &text_key,
                                          .help = "Fields that b's product takes from a."},
                                         {0}};

static const SiltClauseDesc clauses[] = {
    {.key = {.name = "a",
             .type = SILT_MAP,
             .item = &limits_key,
             .help = "Limits on a's fields and keys."},
     .test = test,
     .never = never,
     .listen = listen},
    {.key = {.name = "b",
             .type = SILT_MAP,
             .item = &limits_key,
             .help = "Limits on b's fields and keys."},
     .test = test,
     .never = never,
     .listen = listen},
    {.key = {.name = "inherit",
             .type = SILT_RECORD,
             .members = name_sides,
             .help = "Gives a product the values that the other cell had; before `set`."},
     .before = remember,
     .apply = set},
    {.key = {.name = "set",
             .type = SILT_RECORD,
             .members = value_sides,
             .help =
                 "Sets fields, once the cells have changed, to a value or to one such as $b.age."},
     .before = remember,
     .apply = set},
    {.key = {.name = "add",
             .type = SILT_RECORD,
             .members = value_sides,
             .help = "Adds to fields; after `set`."},
     .before = remember,
     .apply = add},
    {.key = {.name = "swap",
             .type = SILT_FLAG,
             .help = "Side view: the two cells trade places, with all their fields; after `add`."},
     .apply = swap},
};

bool field_clauses_declare(const SiltHost *host) {
    for (size_t i = 0; i < sizeof clauses / sizeof *clauses; i++)
        if (!host->clause(host, &clauses[i])) return false;
    return true;
}

/* ---- Finding what the names mean ---- */

typedef struct Resolver {
    Engine *engine;
    const Pack *pack;
    Term *first, **end;
} Resolver;

/* A change of material goes first, since it starts the other fields afresh. */
static Term *add_term(Resolver *resolver, Operand subject, size_t count) {
    SiltWorld *world = resolver->engine->world;
    Term *term = arena_take(&world->arena, sizeof *term);
    Operand *values = arena_array(&world->arena, count + 1, sizeof *values);
    if (!term || !values) return world_out_of_memory(world), NULL;
    *term = (Term){.subject = subject, .values = values, .count = count};
    Term **place =
        subject.field == resolver->engine->host->material ? &resolver->first : resolver->end;
    term->next = *place;
    *place = term;
    if (!term->next) resolver->end = &term->next;
    return term;
}

static SiltPlace place_of(const SiltValue *item) {
    return item->key ? item->key->place : item->place;
}

static bool resolve_limit(Resolver *resolver, Operand subject, int limit, SiltValue *given) {
    bool is_list = limit >= LIMIT_IS;
    if (!is_list && subject.holds != HOLDS_NUMBER)
        return world_fail(resolver->engine->world, given->place,
                          "only a number has `min` and `max`; test this with `is` or `not`");
    Term *term = add_term(resolver, subject, is_list ? given->count : 1);
    bool sound = term != NULL;
    for (size_t i = 0; sound && i < term->count; i++)
        sound = operand_value(resolver->engine, resolver->pack, &subject,
                              is_list ? given->items[i] : given, &term->values[i]);
    if (!sound) return false;
    term->limit = limit;
    given->number = operand_is_constant(term->values) ? term->values->constant : NAN;
    return true;
}

static bool resolve_condition(Resolver *resolver, const SiltValue *item, int side) {
    Operand subject = {.side = side};
    bool sound =
        operand_name(resolver->engine, resolver->pack, item->name, place_of(item), &subject);
    for (int limit = LIMIT_MIN; sound && limit <= LIMIT_NOT; limit++)
        if (item->items[limit]->given)
            sound = resolve_limit(resolver, subject, limit, (SiltValue *)item->items[limit]);
    return sound;
}

static bool resolve_effect(Resolver *resolver, const SiltClause *effect, const SiltValue *item,
                           int side) {
    Engine *engine = resolver->engine;
    bool inherits = strcmp(effect->desc->key.name, "inherit") == 0;
    const char *name = inherits ? item->text : item->name;
    Operand subject = {.side = side};
    if (!operand_name(engine, resolver->pack, name, place_of(item), &subject)) return false;
    bool becomes = subject.field == engine->host->material;
    if (!subject.field || !(becomes || field_is_settable(subject.field)))
        return world_fail(engine->world, place_of(item),
                          "a rule needs a number that each cell keeps, and \"%s\" is not one",
                          name);
    if (effect->desc->apply == add && subject.holds != HOLDS_NUMBER)
        return world_fail(engine->world, place_of(item),
                          "`add` needs a number, and \"%s\" is not one", name);
    Term *term = add_term(resolver, subject, inherits ? 1 : item->count);
    bool sound = term != NULL;
    for (size_t i = 0; sound && !inherits && i < item->count; i++)
        sound = operand_value(engine, resolver->pack, &subject, item->items[i], &term->values[i]);
    subject.side = !side;
    if (sound && inherits) *term->values = subject;
    return sound;
}

/* An effect that reads nothing can do without `before`, which would hold its rule to one thread. */
static bool spare_reading(Engine *engine, SiltClause *clause, Term *terms) {
    for (Term *term = terms; term; term = term->next) {
        if (term->count > 1 || !operand_is_constant(term->values)) return true;
        term->held = term->values->constant;
    }
    SiltClauseDesc *plain = arena_take(&engine->world->arena, sizeof *plain);
    if (!plain) return world_out_of_memory(engine->world);
    *plain = *clause->desc;
    plain->before = NULL;
    clause->desc = plain;
    return true;
}

static bool resolve_clause(Engine *engine, const SiltRule *rule, const SiltClause *clause) {
    bool is_condition = clause->desc->test == test, sound = true;
    if (!is_condition && clause->desc->before != remember) return true;
    const char *key = clause->desc->key.name;
    Resolver resolver = {.engine = engine,
                         .pack =
                             content_rule_pack(engine->content, rule, is_condition ? "when" : key)};
    resolver.end = &resolver.first;
    const SiltValue *value = clause->value;
    for (size_t i = 0; is_condition && i < value->count; i++)
        sound &= resolve_condition(&resolver, value->items[i], key[0] == 'b');
    for (int side = 0; !is_condition && side < 2; side++)
        for (size_t i = 0; i < value->items[side]->count; i++)
            sound &= resolve_effect(&resolver, clause, value->items[side]->items[i], side);
    if (sound && !is_condition) sound = spare_reading(engine, (SiltClause *)clause, resolver.first);
    ((SiltValue *)value)->upper = (double)engine->fields.terms.count;
    return (list_add(&engine->world->arena, &engine->fields.terms, resolver.first) ||
            world_out_of_memory(engine->world)) &&
           sound;
}

bool field_clauses_start(Engine *engine) {
    const SiltRules *rules = engine->host->rules(engine->host);
    bool sound = true;
    for (size_t i = 0; i < rules->count; i++) {
        const SiltRule *rule = rules->all[i];
        for (size_t k = 0; k < rule->condition_count; k++)
            sound &= resolve_clause(engine, rule, rule->conditions[k]);
        for (size_t k = 0; k < rule->effect_count; k++)
            sound &= resolve_clause(engine, rule, rule->effects[k]);
    }
    engine->fields.resolved = sound;
    return sound;
}
