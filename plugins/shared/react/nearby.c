/* The conditions on where a reaction's cells lie, and on what lies round them. */
#include "nearby.h"

#include <stdlib.h>

#include "mixing.h"

const SiltPoint compass[COMPASS_POINTS] = {{0, -1},  {0, 1},  {-1, 0}, {1, 0},
                                           {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

/* Cells that react share an edge, so theirs are the first of the words. */
#define SIDE_WORDS "up", "down", "left", "right", "sideways", "vertical", "any"
static const char *const side_words[] = {SIDE_WORDS, NULL};
static const char *const compass_words[] = {SIDE_WORDS,   "up_left", "up_right", "down_left",
                                            "down_right", "around",  NULL};
static const unsigned meanings[] = {
    TO_UP,  TO_DOWN, TO_LEFT, TO_RIGHT, TO_LEFT | TO_RIGHT, TO_UP | TO_DOWN, TO_SIDES,
    1 << 4, 1 << 5,  1 << 6,  1 << 7,   TO_AROUND};

static const SiltKeyDesc side_key = {
    .name = "direction", .type = SILT_CHOICE, .choices = side_words};
const SiltKeyDesc compass_key = {
    .name = "direction", .type = SILT_CHOICE, .choices = compass_words};

unsigned directions_of(const SiltValue *list, unsigned otherwise) {
    unsigned directions = 0;
    for (size_t i = 0; i < list->count; i++) directions |= meanings[(int)list->items[i]->number];
    return directions ? directions : otherwise;
}

/* The step from one cell to the next, which may lie across a wrapping edge. */
static SiltPoint step_between(const SiltPoint *cells) {
    int dx = cells[1].x - cells[0].x, dy = cells[1].y - cells[0].y;
    return (SiltPoint){abs(dx) > 1 ? -dx / abs(dx) : dx, abs(dy) > 1 ? -dy / abs(dy) : dy};
}

bool lies_near(const SiltHost *host, const SiltValue *selector, const SiltPoint *cells,
               int radius) {
    SiltPoint step = step_between(cells);
    int left = cells[0].x - radius - (step.x < 0), right = cells[0].x + radius + (step.x > 0);
    int top = cells[0].y - radius - (step.y < 0), bottom = cells[0].y + radius + (step.y > 0);
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++) {
            SiltPoint cell = {x, y};
            if (silt_locate(host->world, &cell) &&
                silt_selects(selector, material_at(host, cell)) && !same_cell(cell, cells[0]) &&
                !same_cell(cell, cells[1]))
                return true;
        }
    return false;
}

bool lies_toward(const SiltHost *host, const SiltValue *selector, SiltPoint cell,
                 unsigned directions, int radius) {
    for (int i = 0; i < COMPASS_POINTS; i++)
        for (int steps = 1; steps <= radius && directions >> i & 1; steps++) {
            SiltPoint other = {cell.x + compass[i].x * steps, cell.y + compass[i].y * steps};
            if (silt_locate(host->world, &other) && !same_cell(other, cell) &&
                silt_selects(selector, material_at(host, other)))
                return true;
        }
    return false;
}

static bool test_near(const SiltHost *host, void *state, const SiltValue *value,
                      const SiltPair *pair) {
    const SiltValue *radius = silt_member(silt_member(pair->rule->record, "when"), "radius");
    int reach = (int)radius->number + 1;
    SiltRect around = {pair->cell[0].x - reach, pair->cell[0].y - reach, 2 * reach + 1,
                       2 * reach + 1};
    bool bare = host->world->view == SILT_TOP && !silt_selects(value, SILT_EMPTY) &&
                !host->in_use(host, host->material, around);
    return (!bare && lies_near(host, value, pair->cell, (int)radius->number)) ||
           (host->world->view == SILT_TOP && mixing_holds(state, value, pair));
}

static bool test_without(const SiltHost *host, void *state, const SiltValue *value,
                         const SiltPair *pair) {
    return !test_near(host, state, value, pair);
}

static bool test_direction(const SiltHost *host, void *state, const SiltValue *value,
                           const SiltPair *pair) {
    (void)host, (void)state;
    SiltPoint step = step_between(pair->cell);
    unsigned toward = step.y < 0 ? TO_UP : step.y > 0 ? TO_DOWN : step.x < 0 ? TO_LEFT : TO_RIGHT;
    return directions_of(value, TO_SIDES) & toward && (step.x || step.y);
}

static const char *never_near(const SiltValue *when) {
    const SiltValue *near = silt_member(when, "near"), *without = silt_member(when, "without");
    if (!near->given) return NULL;
    for (int material = 0; material < SILT_MAX_MATERIALS; material++)
        if (silt_selects(near, (SiltMaterial)material) &&
            !silt_selects(without, (SiltMaterial)material))
            return NULL;
    return without->given ? "`without` forbids all that `near` asks for"
                          : "no material fits `near`";
}

static const SiltClauseDesc clauses[] = {
    {.key = {.name = "near",
             .type = SILT_SELECTOR,
             .help = "A third cell within `radius` of a or b must be one of these."},
     .test = test_near,
     .never = never_near},
    {.key = {.name = "without",
             .type = SILT_SELECTOR,
             .help = "No third cell within `radius` of a or b may be one of these."},
     .test = test_without},
    {.key = {.name = "direction",
             .type = SILT_LIST,
             .item = &side_key,
             .help = "Where b must lie, as seen from a."},
     .test = test_direction},
    {.key = {.name = "when.radius",
             .type = SILT_INTEGER,
             .unit = "cells",
             .min = 1,
             .max = MAX_RADIUS,
             .fallback = 1,
             .help = "How far `near` and `without` look."}},
};

bool nearby_declare(const SiltHost *host) {
    for (size_t i = 0; i < sizeof clauses / sizeof *clauses; i++)
        if (!host->clause(host, &clauses[i])) return false;
    return true;
}
