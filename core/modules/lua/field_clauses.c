/* The keys with which a reaction tests, sets, adds to and passes on its cells' fields. */
#include <float.h>
#include <math.h>

#include "base/names.h"
#include "modules/lua/engine.h"

enum { LIMIT_MIN, LIMIT_MAX };

/* field_clauses_start() leaves the place of each name in `upper`, which these values do not use. */
static const SiltField *field_of(const Engine *engine, const SiltValue *item) {
    return engine->fields.used.items[(size_t)item->upper];
}

static double read_field(const Engine *engine, const SiltValue *item, SiltPoint cell) {
    return silt_get(engine->world, field_of(engine, item), cell.x, cell.y);
}

static void write_field(const Engine *engine, const SiltValue *item, SiltPoint cell, double value) {
    const SiltField *field = field_of(engine, item);
    value = field_nearest((const Field *)field, read_field(engine, item, cell), value);
    engine->host->set(engine->host, field, cell.x, cell.y, value);
}

/* ---- Conditions ---- */

static bool is_within(const Engine *engine, const SiltValue *limits, SiltPoint cell) {
    for (size_t i = 0; i < limits->count; i++) {
        const SiltValue *item = limits->items[i];
        const SiltValue *least = item->items[LIMIT_MIN], *most = item->items[LIMIT_MAX];
        double value = read_field(engine, item, cell);
        if ((least->given && value < (float)least->number) ||
            (most->given && value > (float)most->number))
            return false;
    }
    return true;
}

static bool test_a(const SiltHost *host, void *state, const SiltValue *value,
                   const SiltPair *pair) {
    (void)host;
    return is_within(state, value, pair->cell[0]);
}

static bool test_b(const SiltHost *host, void *state, const SiltValue *value,
                   const SiltPair *pair) {
    (void)host;
    return is_within(state, value, pair->cell[1]);
}

static void listen(const SiltHost *host, void *state, const SiltValue *value, SiltSystem *system) {
    const Engine *engine = state;
    for (size_t i = 0; i < value->count && engine->fields.resolved; i++) {
        const Field *field = (const Field *)field_of(engine, value->items[i]);
        const FieldName *name = field->locate ? ((const FieldAlias *)field)->name : NULL;
        if (!name || name->initial) host->listen(host, system, name ? name->field : &field->shown);
        for (int slot = 0; name && !name->initial && slot < FIELDS_A_MATERIAL; slot++)
            host->listen(host, system, engine->fields.slots[slot].field);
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

/* ---- Effects. Each value is a record of what is done to a and to b. ---- */

#define FOR_EACH_FIELD(value, side, i)                                                             \
    for (int(side) = 0; (side) < 2; (side)++)                                                      \
        for (size_t(i) = 0; (i) < (value)->items[side]->count; (i)++)

static bool remember(const SiltHost *host, void *state, const SiltValue *value,
                     const SiltPair *pair) {
    (void)host;
    Engine *engine = state;
    FOR_EACH_FIELD(value, side, i) {
        engine->fields.inherited[side][i] =
            read_field(engine, value->items[side]->items[i], pair->cell[!side]);
    }
    return true;
}

static void inherit(const SiltHost *host, void *state, const SiltValue *value,
                    const SiltPair *pair) {
    (void)host;
    const Engine *engine = state;
    FOR_EACH_FIELD(value, side, i) {
        write_field(engine, value->items[side]->items[i], pair->cell[side],
                    engine->fields.inherited[side][i]);
    }
}

static void set(const SiltHost *host, void *state, const SiltValue *value, const SiltPair *pair) {
    (void)host;
    FOR_EACH_FIELD(value, side, i) {
        const SiltValue *item = value->items[side]->items[i];
        write_field(state, item, pair->cell[side], item->number);
    }
}

static void add(const SiltHost *host, void *state, const SiltValue *value, const SiltPair *pair) {
    (void)host;
    FOR_EACH_FIELD(value, side, i) {
        const SiltValue *item = value->items[side]->items[i];
        write_field(state, item, pair->cell[side],
                    read_field(state, item, pair->cell[side]) + item->number);
    }
}

/* ---- Declaring ---- */

static const SiltKeyDesc limit_members[] = {{.name = "min", .help = "The least that it may be."},
                                            {.name = "max", .help = "The most that it may be."},
                                            {0}};
static const SiltKeyDesc limits_key = {
    .name = "field", .type = SILT_RECORD, .members = limit_members};
static const SiltKeyDesc number_key = {.name = "field", .min = -FLT_MAX, .max = FLT_MAX};
static const SiltKeyDesc name_key = {.name = "field", .type = SILT_TEXT};

static const SiltKeyDesc number_sides[] = {
    {.name = "a", .type = SILT_MAP, .item = &number_key, .help = "Fields of what a becomes."},
    {.name = "b", .type = SILT_MAP, .item = &number_key, .help = "Fields of what b becomes."},
    {0}};
static const SiltKeyDesc name_sides[] = {{.name = "a",
                                          .type = SILT_LIST,
                                          .max = FIELDS_A_MATERIAL,
                                          .item = &name_key,
                                          .help = "Fields that a's product takes from b."},
                                         {.name = "b",
                                          .type = SILT_LIST,
                                          .max = FIELDS_A_MATERIAL,
                                          .item = &name_key,
                                          .help = "Fields that b's product takes from a."},
                                         {0}};

static const SiltClauseDesc clauses[] = {
    {.key = {.name = "a", .type = SILT_MAP, .item = &limits_key, .help = "Limits on a's fields."},
     .test = test_a,
     .never = never,
     .listen = listen},
    {.key = {.name = "b", .type = SILT_MAP, .item = &limits_key, .help = "Limits on b's fields."},
     .test = test_b,
     .never = never,
     .listen = listen},
    {.key = {.name = "inherit",
             .type = SILT_RECORD,
             .members = name_sides,
             .help = "Gives a product the values that the other cell had; before `set`."},
     .before = remember,
     .apply = inherit},
    {.key = {.name = "set",
             .type = SILT_RECORD,
             .members = number_sides,
             .help = "Sets fields, once the cells have changed."},
     .apply = set},
    {.key = {.name = "add",
             .type = SILT_RECORD,
             .members = number_sides,
             .help = "Adds to fields; after `set`."},
     .apply = add},
};

bool field_clauses_declare(const SiltHost *host) {
    for (size_t i = 0; i < sizeof clauses / sizeof *clauses; i++)
        if (!host->clause(host, &clauses[i])) return false;
    return true;
}

static bool resolve_name(Engine *engine, const Pack *pack, SiltValue *item, const char *text) {
    SiltPlace place = item->key ? item->key->place : item->place;
    const SiltField *field = field_scope_find(engine, pack, text, false);
    Guess guess = {.written = text};
    if (!field)
        return diagnose(&engine->world->diagnostics, SILT_ERROR, place,
                        field_scope_hint(engine, pack, &guess),
                        "no material has a field named \"%s\"", text);
    if (field->desc->shaped || field->desc->derived || field->desc->type == SILT_ID)
        return world_fail(engine->world, place,
                          "a rule needs a number that each cell keeps, and \"%s\" is not one",
                          text);
    item->upper = (double)cell_fields_use(engine, field);
    return item->upper >= 0;
}

/* The names are the keys of a map, or the items of a list. `key` is the rule's that holds them. */
static bool resolve(Engine *engine, const SiltRule *rule, const char *key, const SiltValue *names,
                    bool is_list) {
    const Pack *pack = content_rule_pack(engine->content, rule, key);
    bool sound = true;
    for (size_t i = 0; i < names->count; i++) {
        SiltValue *item = (SiltValue *)names->items[i];
        sound &= resolve_name(engine, pack, item, is_list ? item->text : item->name);
    }
    return sound;
}

static bool resolve_rule(Engine *engine, const SiltRule *rule) {
    bool sound = true;
    for (size_t i = 0; i < rule->condition_count; i++)
        if (rule->conditions[i]->desc->listen == listen)
            sound &= resolve(engine, rule, "when", rule->conditions[i]->value, false);
    for (size_t i = 0; i < rule->effect_count; i++) {
        const SiltClause *effect = rule->effects[i];
        bool is_list = effect->desc->apply == inherit;
        if (!is_list && effect->desc->apply != set && effect->desc->apply != add) continue;
        for (int side = 0; side < 2; side++)
            sound &=
                resolve(engine, rule, effect->desc->key.name, effect->value->items[side], is_list);
    }
    return sound;
}

bool field_clauses_start(Engine *engine) {
    const SiltRules *rules = engine->host->rules(engine->host);
    bool sound = true;
    for (size_t i = 0; i < rules->count; i++) sound &= resolve_rule(engine, rules->all[i]);
    engine->fields.resolved = sound;
    return sound;
}
