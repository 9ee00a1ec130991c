/* One-cell rules: `emits` makes a neighbour, and `without` changes a cell that lacks one. */
#include <math.h>

#include "scan.h"

enum { DRAW_CHANCE, DRAW_LUCK, DRAWS_PER_RULE, MAX_RULES = 64 /* in each key */ };

/* clang-format off */
#define SHARED_MEMBERS                                                                             \
    {.name = "chance", .type = SILT_CHANCE, .fallback = 1, .help = "In each tick."},               \
    {.name = "radius", .type = SILT_INTEGER, .unit = "cells", .min = 1, .max = MAX_RADIUS,         \
     .fallback = 1, .help = "How far to look for materials."},                                     \
    {.name = "above", .fallback = -INFINITY, .help = "Only while the cell is hotter than this."},                         \
    {.name = "below", .fallback = INFINITY, .help = "Only while the cell is colder than this."},                         \
    {.name = "near", .type = SILT_SELECTOR, .help = "Only with one of these within `radius`."}
/* clang-format on */

static const SiltKeyDesc emits_members[] = {
    {.name = "material", .type = SILT_PRODUCT, .required = true, .help = "What it makes."},
    {.name = "direction",
     .type = SILT_LIST,
     .item = &compass_key,
     .help = "Where; one is picked each time. The four sides by default."},
    {.name = "replaces", .type = SILT_SELECTOR, .help = "What may be there; empty by default."},
    {.name = "becomes", .type = SILT_PRODUCT, .help = "What the cell itself then turns into."},
    SHARED_MEMBERS,
    {.name = "without", .type = SILT_SELECTOR, .help = "Only with none of these within `radius`."},
    {0}};

static const SiltKeyDesc without_members[] = {
    {.name = "material", .type = SILT_SELECTOR, .required = true, .help = "What it needs."},
    {.name = "direction",
     .type = SILT_LIST,
     .item = &compass_key,
     .help = "Look only along these lines, rather than all round."},
    {.name = "becomes", .type = SILT_PRODUCT, .help = "What it turns into; empty by default."},
    SHARED_MEMBERS,
    {0}};

static const SiltKeyDesc emits_key = {
    .name = "emits",
    .type = SILT_LIST,
    .max = MAX_RULES,
    .item = &(const SiltKeyDesc){.name = "emits", .type = SILT_RECORD, .members = emits_members},
    .help = "Makes a material in a neighbouring cell."};

static const SiltKeyDesc without_key = {
    .name = "without",
    .type = SILT_LIST,
    .max = MAX_RULES,
    .item =
        &(const SiltKeyDesc){.name = "without", .type = SILT_RECORD, .members = without_members},
    .help = "Changes when a material is missing from the cells round it."};

static bool suits_temperature(const SiltHost *host, const UnaryRules *unaries,
                              const UnaryRule *unary, SiltPoint cell) {
    if (!unary->above && !unary->below) return true;
    if (!unaries->temperature) return false;
    double temperature = host->get(host, unaries->temperature, cell.x, cell.y);
    return (!unary->above || temperature > unary->above->number) &&
           (!unary->below || temperature < unary->below->number);
}

static bool conditions_hold(const SiltHost *host, const UnaryRules *unaries, const UnaryRule *unary,
                            SiltPoint cell) {
    const SiltPoint cells[2] = {cell, cell};
    if (!suits_temperature(host, unaries, unary, cell)) return false;
    if (unary->near && !lies_near(host, unary->near, cells, unary->radius)) return false;
    if (!unary->without) return true;
    if (!unary->emits && unary->directions)
        return !lies_toward(host, unary->without, cell, unary->directions, unary->radius);
    return !lies_near(host, unary->without, cells, unary->radius);
}

/* Finds the neighbour in one direction; false if it may not be replaced. */
static bool find_target(const SiltHost *host, const UnaryRule *unary, SiltPoint cell, int direction,
                        SiltPoint *target) {
    *target = (SiltPoint){cell.x + compass[direction].x, cell.y + compass[direction].y};
    if (!silt_locate(host->world, target) || same_cell(*target, cell)) return false;
    SiltMaterial there = material_at(host, *target);
    if (unary->replaces ? !silt_selects(unary->replaces, there) : there != SILT_EMPTY) return false;
    if (!compass[direction].x || !compass[direction].y) return true;
    /* A diagonal wall must hold, so one of the two ways round the corner has to be open. */
    SiltMaterial own = material_at(host, cell);
    const SiltPoint corners[2] = {{target->x, cell.y}, {cell.x, target->y}};
    for (int i = 0; i < 2; i++) {
        SiltMaterial corner = material_at(host, corners[i]);
        if (corner == SILT_EMPTY || corner == own ||
            (unary->replaces && silt_selects(unary->replaces, corner)))
            return true;
    }
    return false;
}

static bool has_room(const SiltHost *host, const UnaryRule *unary, SiltPoint cell) {
    SiltPoint target;
    for (Mask left = unary->directions; left;)
        if (find_target(host, unary, cell, mask_take(&left), &target)) return true;
    return false;
}

static int pick_direction(Mask directions, uint64_t bits) {
    int skipped = (int)(silt_uniform(bits) * __builtin_popcountll(directions));
    while (skipped--) mask_take(&directions);
    return mask_take(&directions);
}

/* An emitter that stays as it is claims only its target, so it may feed several at once. */
static void enter(const SiltHost *host, UnaryRules *unaries, const UnaryRule *unary, SiltPoint cell,
                  uint64_t luck) {
    SiltPoint target = cell;
    if (unary->emits && !find_target(host, unary, cell,
                                     pick_direction(unary->directions, next_luck(&luck)), &target))
        return;
    if (!conditions_hold(host, unaries, unary, cell)) return;
    Entry *entry = contest_enter(host, &unaries->contest, cell.y, 0);
    if (!entry) return;
    *entry = (Entry){.cell = {unary->becomes ? cell : target, target},
                     .material = {material_at(host, cell), material_at(host, target)},
                     .rule = unary,
                     .luck = luck};
}

bool unary_possible(const SiltHost *host, const UnaryRules *unaries, SiltPoint first, Mask cells) {
    while (cells) {
        SiltPoint cell = {first.x + mask_take(&cells), first.y};
        const UnaryList *list = &unaries->lists[material_at(host, cell)];
        for (const UnaryRule *unary = list->items; unary < list->items + list->count; unary++)
            if (unary->chance > 0 && (!unary->emits || has_room(host, unary, cell)) &&
                conditions_hold(host, unaries, unary, cell))
                return true;
    }
    return false;
}

/* `unspent` is the chance that the cell beat its odds, given what its rules have drawn so far.
 * Dividing by it leaves each rule with its own chance, whatever the others do. */
static void draw_cell(const SiltHost *host, UnaryRules *unaries, uint64_t key, SiltPoint cell) {
    SiltMaterial material = material_at(host, cell);
    const UnaryList *list = &unaries->lists[material];
    double unspent = (unaries->odds.by_material[material] + 1.0) / ODDS_CERTAIN;
    for (unsigned i = 0; i < list->count; i++) {
        double chance = list->items[i].chance;
        double draw =
            silt_uniform(silt_random(key, cell.x, cell.y, i * DRAWS_PER_RULE + DRAW_CHANCE));
        if (draw * unspent >= chance) {
            unspent = (unspent - chance) / (1 - chance);
            continue;
        }
        unspent = 1;
        enter(host, unaries, &list->items[i], cell,
              silt_random(key, cell.x, cell.y, i * DRAWS_PER_RULE + DRAW_LUCK));
    }
}

void unary_draw(const SiltHost *host, UnaryRules *unaries, CellList cells) {
    uint64_t key = host->random_key(host, "react.solo");
    for (size_t i = 0; i < cells.count; i++)
        draw_cell(host, unaries, key,
                  (SiltPoint){packed_x(cells.items[i]), packed_y(cells.items[i])});
}

static bool begin(Entry *entry) {
    const UnaryRule *unary = entry->rule;
    uint64_t luck = entry->luck;
    entry->products[1] = product_pick(unary->product, entry->material, next_luck(&luck));
    entry->products[0] = !unary->emits && !unary->becomes
                             ? SILT_EMPTY
                             : product_pick(unary->becomes, entry->material, next_luck(&luck));
    return true;
}

static void run(const SiltHost *host, void *state, const SiltSpan *span) {
    WIDE_PICK(host->world->simd, scan_unary)(host, &((React *)state)->unaries, span);
}

static void finish(const SiltHost *host, void *state) {
    contest_finish(host, &((React *)state)->unaries.contest,
                   &(Outcomes){.begin = begin, .causes = {SILT_REACTED, SILT_CREATED}});
}

bool unary_declare(const SiltHost *host, UnaryRules *unaries) {
    static const SiltSystemDesc system = {.name = "solo",
                                          .phase = SILT_PHASE_REACT,
                                          .order = SILT_ORDER_ROWS,
                                          .views = SILT_SIDE,
                                          .reach = MAX_RADIUS,
                                          .reads = {"material", "kind"},
                                          .scratch_per_column = SCAN_SCRATCH_PER_COLUMN,
                                          .run = run,
                                          .finish = finish};
    unaries->emits = host->material_key(host, &emits_key);
    unaries->without = host->material_key(host, &without_key);
    unaries->system = host->system(host, &system);
    return unaries->emits && unaries->without && unaries->system;
}

static const SiltValue *given(const SiltValue *record, const char *name) {
    const SiltValue *member = silt_member(record, name);
    return member && member->given ? member : NULL;
}

static UnaryRule compile(const SiltValue *record, bool emits) {
    return (UnaryRule){.emits = emits,
                       .chance = silt_member(record, "chance")->number,
                       .directions =
                           directions_of(silt_member(record, "direction"), emits ? TO_SIDES : 0),
                       .radius = (int)silt_member(record, "radius")->number,
                       .product = emits ? given(record, "material") : NULL,
                       .replaces = given(record, "replaces"),
                       .becomes = given(record, "becomes"),
                       .near = given(record, "near"),
                       .without = given(record, emits ? "without" : "material"),
                       .above = given(record, "above"),
                       .below = given(record, "below"),
                       .place = record->place};
}

static bool compile_material(const SiltHost *host, UnaryRules *unaries, size_t material) {
    const SiltValue *emits = unaries->emits->values[material];
    const SiltValue *without = unaries->without->values[material];
    UnaryList *list = &unaries->lists[material];
    if (!emits->count && !without->count) return true;
    list->items = host->allocate(host, (emits->count + without->count) * sizeof *list->items);
    if (!list->items) return false;
    for (size_t i = 0; i < emits->count; i++)
        list->items[list->count++] = compile(emits->items[i], true);
    for (size_t i = 0; i < without->count; i++)
        list->items[list->count++] = compile(without->items[i], false);
    double any = 0;
    for (size_t i = 0; i < list->count; i++) any += list->items[i].chance;
    unaries->odds.by_material[material] = odds_covering(any);
    unaries->has_any.by_material[material] = 1;
    for (size_t i = 0; i < list->count && unaries->temperature; i++)
        if (list->items[i].above || list->items[i].below)
            host->listen(host, unaries->system, unaries->temperature);
    return true;
}

bool unary_start(const SiltHost *host, UnaryRules *unaries) {
    unaries->temperature = host->find_field(host, "temperature");
    unaries->lists = host->allocate(host, host->world->material_count * sizeof *unaries->lists);
    if (!unaries->lists) return false;
    for (size_t material = 0; material < host->world->material_count; material++)
        if (!compile_material(host, unaries, material)) return false;
    unaries->system->always = unaries->lists[SILT_EMPTY].count > 0;
    return contest_start(host, &unaries->contest);
}

void unary_configure(const SiltHost *host, UnaryRules *unaries) {
    byte_table_refresh(&unaries->has_any, host->kinds);
    byte_table_refresh(&unaries->odds, host->kinds);
    unaries->system->idle = true;
    for (size_t kind = 0; kind < host->kinds->count; kind++)
        if (unaries->has_any.by_material[host->kinds->materials[kind]])
            unaries->system->idle = false;
}
