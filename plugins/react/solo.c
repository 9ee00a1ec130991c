/* One-cell rules: `emits` makes a neighbour, and `without` changes a cell that lacks one. */
#include <math.h>

#include "react/scan.h"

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

static bool suits_temperature(const SiltHost *host, const Solos *solos, const Solo *solo,
                              SiltPoint cell) {
    if (!solo->above && !solo->below) return true;
    if (!solos->temperature) return false;
    double temperature = host->get(host, solos->temperature, cell.x, cell.y);
    return (!solo->above || temperature > solo->above->number) &&
           (!solo->below || temperature < solo->below->number);
}

static bool conditions_hold(const SiltHost *host, const Solos *solos, const Solo *solo,
                            SiltPoint cell) {
    const SiltPoint cells[2] = {cell, cell};
    if (!suits_temperature(host, solos, solo, cell)) return false;
    if (solo->near && !lies_near(host, solo->near, cells, solo->radius)) return false;
    if (!solo->without) return true;
    if (!solo->emits && solo->directions)
        return !lies_toward(host, solo->without, cell, solo->directions, solo->radius);
    return !lies_near(host, solo->without, cells, solo->radius);
}

/* Finds the neighbour in one direction; false if it may not be replaced. */
static bool find_target(const SiltHost *host, const Solo *solo, SiltPoint cell, int direction,
                        SiltPoint *target) {
    *target = (SiltPoint){cell.x + compass[direction].x, cell.y + compass[direction].y};
    if (!silt_locate(host->world, target) || same_cell(*target, cell)) return false;
    SiltMaterial there = material_at(host, *target);
    if (solo->replaces ? !silt_selects(solo->replaces, there) : there != SILT_EMPTY) return false;
    if (!compass[direction].x || !compass[direction].y) return true;
    /* A diagonal wall must hold, so one of the two ways round the corner has to be open. */
    SiltMaterial own = material_at(host, cell);
    const SiltPoint corners[2] = {{target->x, cell.y}, {cell.x, target->y}};
    for (int i = 0; i < 2; i++) {
        SiltMaterial corner = material_at(host, corners[i]);
        if (corner == SILT_EMPTY || corner == own ||
            (solo->replaces && silt_selects(solo->replaces, corner)))
            return true;
    }
    return false;
}

static bool has_room(const SiltHost *host, const Solo *solo, SiltPoint cell) {
    SiltPoint target;
    for (Mask left = solo->directions; left;)
        if (find_target(host, solo, cell, mask_take(&left), &target)) return true;
    return false;
}

static int pick_direction(Mask directions, uint64_t bits) {
    int skipped = (int)(silt_uniform(bits) * __builtin_popcountll(directions));
    while (skipped--) mask_take(&directions);
    return mask_take(&directions);
}

/* An emitter that stays as it is claims only its target, so it may feed several at once. */
static void enter(const SiltHost *host, Solos *solos, const Solo *solo, SiltPoint cell,
                  uint64_t luck) {
    SiltPoint target = cell;
    if (solo->emits &&
        !find_target(host, solo, cell, pick_direction(solo->directions, next_luck(&luck)), &target))
        return;
    if (!conditions_hold(host, solos, solo, cell)) return;
    Entry *entry = contest_enter(host, &solos->contest, cell.y, 0);
    if (!entry) return;
    *entry = (Entry){.cell = {solo->becomes ? cell : target, target},
                     .material = {material_at(host, cell), material_at(host, target)},
                     .rule = solo,
                     .luck = luck};
}

bool solos_possible(const SiltHost *host, const Solos *solos, SiltPoint first, Mask cells) {
    while (cells) {
        SiltPoint cell = {first.x + mask_take(&cells), first.y};
        const SoloList *list = &solos->lists[material_at(host, cell)];
        for (const Solo *solo = list->items; solo < list->items + list->count; solo++)
            if (solo->chance > 0 && (!solo->emits || has_room(host, solo, cell)) &&
                conditions_hold(host, solos, solo, cell))
                return true;
    }
    return false;
}

/* `unspent` is the chance that the cell beat its odds, given what its rules have drawn so far.
 * Dividing by it leaves each rule with its own chance, whatever the others do. */
static void draw_cell(const SiltHost *host, Solos *solos, uint64_t key, SiltPoint cell) {
    SiltMaterial material = material_at(host, cell);
    const SoloList *list = &solos->lists[material];
    double unspent = (solos->odds.by_material[material] + 1.0) / ODDS_CERTAIN;
    for (unsigned i = 0; i < list->count; i++) {
        double chance = list->items[i].chance;
        double draw =
            silt_uniform(silt_random(key, cell.x, cell.y, i * DRAWS_PER_RULE + DRAW_CHANCE));
        if (draw * unspent >= chance) {
            unspent = (unspent - chance) / (1 - chance);
            continue;
        }
        unspent = 1;
        enter(host, solos, &list->items[i], cell,
              silt_random(key, cell.x, cell.y, i * DRAWS_PER_RULE + DRAW_LUCK));
    }
}

void solos_draw(const SiltHost *host, Solos *solos, Spots cells) {
    uint64_t key = host->random_key(host, "react.solo");
    for (size_t i = 0; i < cells.count; i++)
        draw_cell(host, solos, key, (SiltPoint){spot_x(cells.items[i]), spot_y(cells.items[i])});
}

static bool begin(Entry *entry) {
    const Solo *solo = entry->rule;
    uint64_t luck = entry->luck;
    entry->products[1] = product_pick(solo->product, entry->material, next_luck(&luck));
    entry->products[0] = !solo->emits && !solo->becomes
                             ? SILT_EMPTY
                             : product_pick(solo->becomes, entry->material, next_luck(&luck));
    return true;
}

static void run(const SiltHost *host, void *state, const SiltSpan *span) {
    WIDE_PICK(host->world->simd, scan_solos)(host, &((React *)state)->solos, span);
}

static void finish(const SiltHost *host, void *state) {
    contest_finish(host, &((React *)state)->solos.contest,
                   &(Outcomes){.begin = begin, .causes = {SILT_REACTED, SILT_CREATED}});
}

bool solos_declare(const SiltHost *host, Solos *solos) {
    static const SiltSystemDesc system = {.name = "solo",
                                          .phase = SILT_PHASE_REACT,
                                          .order = SILT_ORDER_ROWS,
                                          .views = SILT_SIDE,
                                          .reach = MAX_RADIUS,
                                          .reads = {"material", "kind"},
                                          .scratch_per_column = SCAN_SCRATCH_PER_COLUMN,
                                          .run = run,
                                          .finish = finish};
    solos->emits = host->material_key(host, &emits_key);
    solos->without = host->material_key(host, &without_key);
    solos->system = host->system(host, &system);
    return solos->emits && solos->without && solos->system;
}

static const SiltValue *given(const SiltValue *record, const char *name) {
    const SiltValue *member = silt_member(record, name);
    return member && member->given ? member : NULL;
}

static Solo compile(const SiltValue *record, bool emits) {
    return (Solo){.emits = emits,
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

static bool compile_material(const SiltHost *host, Solos *solos, size_t material) {
    const SiltValue *emits = solos->emits->values[material];
    const SiltValue *without = solos->without->values[material];
    SoloList *list = &solos->lists[material];
    if (!emits->count && !without->count) return true;
    list->items = host->allocate(host, (emits->count + without->count) * sizeof *list->items);
    if (!list->items) return false;
    for (size_t i = 0; i < emits->count; i++)
        list->items[list->count++] = compile(emits->items[i], true);
    for (size_t i = 0; i < without->count; i++)
        list->items[list->count++] = compile(without->items[i], false);
    double any = 0;
    for (size_t i = 0; i < list->count; i++) any += list->items[i].chance;
    solos->odds.by_material[material] = odds_covering(any);
    solos->has_any.by_material[material] = 1;
    for (size_t i = 0; i < list->count && solos->temperature; i++)
        if (list->items[i].above || list->items[i].below)
            host->listen(host, solos->system, solos->temperature);
    return true;
}

bool solos_start(const SiltHost *host, Solos *solos) {
    solos->temperature = host->find_field(host, "temperature");
    solos->lists = host->allocate(host, host->world->material_count * sizeof *solos->lists);
    if (!solos->lists) return false;
    for (size_t material = 0; material < host->world->material_count; material++)
        if (!compile_material(host, solos, material)) return false;
    solos->system->always = solos->lists[SILT_EMPTY].count > 0;
    return contest_start(host, &solos->contest);
}

void solos_configure(const SiltHost *host, Solos *solos) {
    byte_table_refresh(&solos->has_any, host->kinds);
    byte_table_refresh(&solos->odds, host->kinds);
    solos->system->idle = true;
    for (size_t kind = 0; kind < host->kinds->count; kind++)
        if (solos->has_any.by_material[host->kinds->materials[kind]]) solos->system->idle = false;
}
