/* The pressure of hot gas in sealed vessels, and their bursting.
 *
 * It keeps no record of vessels: every few ticks it looks for them afresh, and only round what is
 * warm. An open fire is joined to the sky, which one sweep of bit masks shows. */
#include "blast.h"
#include "silt/sdk/matter/temperature.h"

enum {
    LONGEST_VESSEL = 256, /* cells, inside */
    THICKEST_WALL = 16,   /* cells; a thicker one holds anything */
    STEPS_AN_ATMOSPHERE = 16,
    SIDES = 4,
    SMALLEST_BREACH = 3,
};
static const double least_warming = 10;              /* degrees above ambient */
static const double atmospheres_a_durability = 0.25; /* that one cell of wall holds */
static const double overshoot = 1.25;                /* of a burst's strength over the wall's */

typedef struct Gauge {
    Blast *blast;
    double ambient;
} Gauge;

static Mask inside_word(const Pockets *pockets, int x, int y) {
    const Mask *word = pockets_word(pockets, pockets->inside, x, y);
    return *word & mask_left(word, 1) & mask_right(word, 1);
}

static bool is_warm_gas(const Gauge *gauge, int x, int y) {
    const Blast *blast = gauge->blast;
    return blast->host->get(blast->host, blast->temperature, x, y) >
               gauge->ambient + least_warming &&
           matter_at(blast, (SiltPoint){x, y}) & MATTER_GAS;
}

/* Warm gas with no wall among its eight neighbours: a mere crack is no vessel. */
static Mask find_seeds(void *user, int x, int y, Mask cells) {
    const Gauge *gauge = user;
    const SiltHost *host = gauge->blast->host;
    const Pockets *pockets = &gauge->blast->pockets;
    cells &= inside_word(pockets, x, y - 1) & inside_word(pockets, x, y) &
             inside_word(pockets, x, y + 1);
    if (cells && !host->in_use(host, gauge->blast->temperature, (SiltRect){x, y, 1, 1})) return 0;
    for (Mask rest = cells; rest;) {
        int lane = mask_take(&rest);
        if (!is_warm_gas(gauge, x + lane, y)) cells &= ~pockets_bit(lane);
    }
    return cells;
}

/* Above that outside, by the ideal gas law at a fixed volume. */
static double pressure_of(const Gauge *gauge, const SiltPoint *cells, size_t count) {
    const Blast *blast = gauge->blast;
    double sum = 0, gas = 0;
    for (const SiltPoint *cell = cells; cell < cells + count; cell++) {
        SiltMaterial material = material_at(blast, *cell);
        if (!(blast->matter.by_material[material] & MATTER_GAS)) continue;
        sum +=
            blast->swells->numbers[material] *
            (blast->host->get(blast->host, blast->temperature, cell->x, cell->y) - COLDEST_DEGREES);
        gas++;
    }
    double atmospheres = sum / gas / fmax(1, gauge->ambient - COLDEST_DEGREES) - 1;
    return fmax(0, round(atmospheres * STEPS_AN_ATMOSPHERE) / STEPS_AN_ATMOSPHERE);
}

/* Goes straight through a wall. If that leads into no other space, or back into the vessel, the
 * wall holds anything. */
static Breach try_wall(const Blast *blast, SiltPoint inside, SiltPoint step) {
    const Pockets *pockets = &blast->pockets;
    Breach breach = {.inside = inside};
    for (SiltPoint cell = {inside.x + step.x, inside.y + step.y};
         breach.thickness <= THICKEST_WALL && rect_holds(whole_world(blast->host), cell.x, cell.y);
         cell.x += step.x, cell.y += step.y, breach.thickness++) {
        SiltMaterial material = material_at(blast, cell);
        if (!(blast->matter.by_material[material] & MATTER_SOLID)) {
            if (rect_holds(pockets->area, cell.x, cell.y) &&
                *pockets_word(pockets, pockets->latest, cell.x, cell.y) & pockets_bit(cell.x))
                break;
            return breach;
        }
        breach.holds += blast->durabilities[material] * atmospheres_a_durability;
        breach.toughest = fmax(breach.toughest, blast->durabilities[material]);
    }
    return (Breach){.holds = INFINITY};
}

/* Of places that are equally weak, any may go. */
static Breach weakest_place(const Blast *blast, const SiltPoint *cells, size_t count) {
    static const SiltPoint sides[SIDES] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const Pockets *pockets = &blast->pockets;
    uint64_t key = blast->host->random_key(blast->host, "blast.burst"), best_luck = 0;
    Breach weakest = {.holds = INFINITY};
    for (const SiltPoint *cell = cells; cell < cells + count; cell++)
        for (unsigned side = 0; side < SIDES; side++) {
            int x = cell->x + sides[side].x, y = cell->y + sides[side].y;
            if (*pockets_word(pockets, pockets->inside, x, y) & pockets_bit(x)) continue;
            Breach breach = try_wall(blast, *cell, sides[side]);
            uint64_t luck = silt_random(key, cell->x, cell->y, side);
            if (breach.toughest >= STRONGEST_BLAST || breach.holds > weakest.holds ||
                (breach.holds == weakest.holds && luck < best_luck))
                continue;
            weakest = breach;
            best_luck = luck;
        }
    return weakest;
}

static bool measure_vessel(void *user, const SiltPoint *cells, size_t count) {
    const Gauge *gauge = user;
    Blast *blast = gauge->blast;
    double pressure = pressure_of(gauge, cells, count);
    for (const SiltPoint *cell = cells; cell < cells + count; cell++)
        blast->host->set(blast->host, blast->pressure, cell->x, cell->y, pressure);
    if (pressure == 0) return true;
    Breach breach = weakest_place(blast, cells, count);
    breach.radius = SMALLEST_BREACH + breach.thickness + sqrt((double)count) / 2;
    return pressure <= breach.holds || array_push(&blast->breaches, breach);
}

/* ---- The whole world ---- */

#define EACH_TILE(host, tile)                                                                      \
    for (int top = 0; top < (host)->world->height; top += SILT_TILE_HEIGHT)                        \
        for (SiltRect tile =                                                                       \
                 rect_overlap(whole_world(host), (SiltRect){0, top, LANES, SILT_TILE_HEIGHT});     \
             (tile).width;                                                                         \
             (tile) = rect_overlap(whole_world(host),                                              \
                                   (SiltRect){(tile).x + LANES, top, LANES, SILT_TILE_HEIGHT}))

/* Any vessel with warm gas in it lies well within this. */
static SiltRect warm_area(const Blast *blast) {
    const SiltHost *host = blast->host;
    SiltRect area = {0};
    EACH_TILE(host, tile)
    if (host->in_use(host, blast->temperature, tile)) area = rect_union(area, tile);
    return area.width ? rect_overlap(rect_grown(area, LONGEST_VESSEL + LANES), whole_world(host))
                      : area;
}

/* The top is the sky. The floor and the sides of the world seal, if they are closed. */
static void open_borders(Pockets *pockets, const SiltState *world) {
    SiltRect area = pockets->area;
    int right = area.x + area.width, bottom = area.y + area.height;
    bool open = world->boundary == SILT_OPEN || world->boundary == SILT_WRAP;
    pockets_open(pockets, (SiltRect){area.x, area.y, area.width, 1});
    if (open || area.x > 0) pockets_open(pockets, (SiltRect){area.x, area.y, 1, area.height});
    if (open || right < world->width)
        pockets_open(pockets, (SiltRect){right - 1, area.y, 1, area.height});
    if (open || bottom < world->height)
        pockets_open(pockets, (SiltRect){area.x, bottom - 1, area.width, 1});
}

static bool find_vessels(Blast *blast, SiltRect area) {
    Pockets *pockets = &blast->pockets;
    if (!pockets_begin(pockets, area)) return false;
    if (!area.width) return true;
    pockets_mark(blast->host, pockets, pockets->inside, &blast->matter,
                 MATTER_FLUID | MATTER_GRAIN);
    open_borders(pockets, blast->host->world);
    return pockets_search(pockets,
                          &(PocketSearch){.most_cells = SIZE_MAX,
                                          .longest = LONGEST_VESSEL,
                                          .seeds = find_seeds,
                                          .found = measure_vessel,
                                          .user = &(Gauge){blast, blast->temperature->fallback}});
}

static void vent_the_rest(const Blast *blast, SiltRect tile) {
    const Pockets *pockets = &blast->pockets;
    for (int y = tile.y; y < tile.y + tile.height; y++) {
        const float *row = silt_cell(blast->pressure, tile.x, y);
        Mask sealed = rect_holds(pockets->area, tile.x, y)
                          ? *pockets_word(pockets, pockets->seen, tile.x, y)
                          : 0;
        for (int x = 0; x < tile.width; x++)
            if (row[x] != 0 && !(sealed >> x & 1) &&
                matter_at(blast, (SiltPoint){tile.x + x, y}) & MATTER_GAS)
                blast->host->set(blast->host, blast->pressure, tile.x + x, y, 0);
    }
}

void blast_press(const SiltHost *host, void *state, const SiltSpan *span) {
    (void)span;
    Blast *blast = state;
    blast->breaches.count = 0;
    if (!blast->temperature) return;
    if (!find_vessels(blast, warm_area(blast))) {
        blast_lacks_memory(blast);
        return;
    }
    EACH_TILE(host, tile)
    if (host->in_use(host, blast->pressure, tile)) vent_the_rest(blast, tile);
    for (size_t i = 0; i < blast->breaches.count; i++) {
        Breach breach = blast->breaches.items[i];
        host->stay_awake(host, blast->press, (SiltRect){breach.inside.x, breach.inside.y, 1, 1});
        blast_go_off(blast, &(Explosion){.centre = breach.inside,
                                         .radius = breach.radius,
                                         .strength = breach.toughest * overshoot + 1});
    }
}
