/* The pressure in each sealed pocket, by the ideal gas law.
 *
 * A cell of a gas that `swells` is a fixed amount of it. All the rest is air, which is elastic: the
 * field `trapped_air` says how much each cell of the pocket holds. */
#include "gas.h"
#include "silt/sdk/matter/temperature.h"

enum {
    SMALLEST_POCKET = 9,  /* cells */
    SMALLEST_BUBBLE = 40, /* and of one under loose matter */
    SUM_UNITS = 1 << 16,  /* sums are of whole numbers, which add up the same in any order */
    STEPS_AN_ATMOSPHERE = 1024,
};

static const double least_air = 1e-4;       /* so that a pocket of pure steam is still marked */
static const double least_pressure = 0.008; /* atmospheres */
static const double seepage = 0.03;         /* of a cell's air a tick, through a loose roof */
static const double easing = 0.004;         /* of its air a tick, that a new bell lets out */
static const double fan_rate = 0.1;         /* of the way to a fan's pressure, a tick */
static const double pool_wetness = 0.1;     /* a smaller share of a lining is only drops */
static const double piston_lead = 0.8;      /* ticks: over the half by which a body lags */
static const double bubble_wetness = 0.7;   /* the share of a bubble's lining that is liquid */
/* See pressure_of_bubble() and anticipate(). */
static const double stiffest_bubble = 0.4, shortest_lead = 0.8, longest_lead = 8,
                    lead_a_softness = 0.4;
static const double ripple_cells = 3; /* that a pocket gains and loses by rounding alone */
static const double raggedest_pocket = 0.75, raggedest_cavity = 1.15; /* faces to a cell */
static const float boiler_pressure = 0.25F; /* atmospheres: less breaks nothing */

/* Sums over a pocket's cells. */
typedef struct Contents {
    double cells;
    double warmth;   /* absolute temperature over ambient, times any `swells` below 1 */
    double vapour;   /* that ratio times `swells`, where it is above 1 */
    double swelling; /* the number of those cells */
    double air, trapped_cells;
    double waves, wave_cells; /* absolute pressure, in cells that are not yet trapped */
    float most_air;
    bool even; /* all cells hold the same air */
} Contents;

static int64_t whole(double value) {
    return (int64_t)(value * SUM_UNITS + 0.5);
}

static void add_matter(const Gas *gas, Run run, Contents *sum) {
    const SiltHost *host = gas->host;
    const SiltMaterial *materials = silt_cell(host->material, 0, run.y);
    SiltRect row = {run.from, run.y, run.to - run.from, 1};
    const float *degrees = gas->temperature && host->in_use(host, gas->temperature, row)
                               ? silt_cell(gas->temperature, 0, run.y)
                               : NULL;
    double ambient = gas->temperature ? gas->temperature->fallback : 0;
    double per_degree = 1 / fmax(1, ambient - COLDEST_DEGREES);
    for (int x = run.from; x < run.to; x++) {
        double warmth = degrees ? fmax(0, 1 + (degrees[x] - ambient) * per_degree) : 1;
        if (gas->classes.by_material[materials[x]] & CLASS_SWELLS) {
            double swells = gas->swells->numbers[materials[x]];
            if (swells > 1) sum->vapour += (double)whole(warmth * swells), sum->swelling++;
            else warmth *= swells;
        }
        sum->warmth += (double)whole(warmth);
    }
}

static void add_air(const Gas *gas, Run run, Contents *sum) {
    const float *air = silt_cell(gas->trapped_air, 0, run.y),
                *over = silt_cell(gas->overpressure, 0, run.y);
    for (int x = run.from; x < run.to; x++) {
        if (sum->most_air == 0) sum->most_air = air[x];
        sum->even &= air[x] == sum->most_air;
        sum->most_air = air[x] > sum->most_air ? air[x] : sum->most_air;
        if (air[x] != 0) sum->air += (double)whole(air[x] * 256.0), sum->trapped_cells++;
        else if (over[x] != 0) sum->waves += (double)whole(1.0 + over[x]), sum->wave_cells++;
    }
}

static Contents weigh(const Gas *gas) {
    Contents sum = {.cells = gas->flood.cells, .even = true};
    for (size_t i = 0; i < gas->flood.runs.count; i++) {
        add_matter(gas, gas->flood.runs.items[i], &sum);
        add_air(gas, gas->flood.runs.items[i], &sum);
    }
    sum.warmth = fmax(least_air, sum.warmth / SUM_UNITS / sum.cells);
    sum.vapour /= SUM_UNITS * sum.cells;
    sum.air /= SUM_UNITS * 256.0;
    sum.waves /= SUM_UNITS;
    sum.even &= sum.trapped_cells == sum.cells;
    return sum;
}

/* The air in each cell that gives an absolute pressure. */
static double air_for(const Contents *contents, double absolute) {
    return (absolute - contents->vapour) / contents->warmth;
}

static double air_at_sealing(const Gas *gas, const Contents *contents, const Lining *lining) {
    double calm_cells = contents->cells - contents->wave_cells;
    if (contents->wave_cells > 0)
        return air_for(contents, (contents->waves + calm_cells) / contents->cells);
    double unheated = 1 - contents->swelling / contents->cells;
    /* Hot air that matter has just fallen shut on has already expanded. */
    return lining->roofed && gas->host->world->tick > 0 ? fmin(unheated, air_for(contents, 1))
                                                        : unheated;
}

static bool is_bubble(const Lining *lining) {
    return lining->roofed && lining->wet >= bubble_wetness * lining->faces;
}

static double air_of(const Gas *gas, const Contents *contents, const Lining *lining) {
    double air = contents->even ? contents->most_air
                 : contents->trapped_cells > 0
                     ? (contents->air + contents->waves / contents->warmth) / contents->cells
                     : air_at_sealing(gas, contents, lining);
    double least = fmin(1, air_for(contents, 1));
    if (lining->roofed && !is_bubble(lining) && air > 1) air = fmax(1, air - seepage);
    double shortfall = air_for(contents, 1 + lining->fan_pressure) - air;
    if (lining->fan_pressure > 0 && shortfall > least_air) air += shortfall * fan_rate;
    /* Air seeps in rather than leave a vacuum, so a tank with a hole in it drains. */
    return fmin(HIGHEST_PRESSURE, fmax(fmax(air, least), least_air));
}

/* In ticks²: about 1/ω² for the quickest that water can bounce on the pocket. */
static double softness(const Gas *gas, double pressure) {
    return gas->flood.cells / (GRAVITY_CELLS_TICK2 * atmosphere_depth(gas) * (1 + pressure));
}

/* A small bubble would ring faster than a tick can follow. So it departs less from the pressure at
 * which it would rest, which leaves its size at rest as it should be. */
static double pressure_of_bubble(Gas *gas, double pressure) {
    double resting = gas_weigh_overburden(gas);
    return resting + (pressure - resting) * fmin(1, stiffest_bubble * softness(gas, pressure));
}

static float rounded(double pressure) {
    if (pressure < least_pressure) return 0;
    return (float)(round(fmin(pressure, HIGHEST_PRESSURE) * STEPS_AN_ATMOSPHERE) /
                   STEPS_AN_ATMOSPHERE);
}

/* Most cells still carry the last tick's pressure, so Boyer and Moore's vote finds it. */
static float last_pressure(const Gas *gas) {
    float leader = 0;
    int lead = 0;
    for (size_t i = 0; i < gas->flood.runs.count; i++) {
        Run run = gas->flood.runs.items[i];
        const float *pressures = silt_cell(gas->pressure, 0, run.y);
        for (int x = run.from; x < run.to; x++) {
            if (!lead) leader = pressures[x];
            lead += pressures[x] == leader ? 1 : -1;
        }
    }
    return 2 * lead > gas->flood.cells ? leader : NAN;
}

/* Liquid and bodies feel the pressure that is about to be, which damps their bouncing on the gas.
 */
static float anticipate(const Gas *gas, const Lining *lining, float pressure, float last) {
    double ticks =
        fmax(shortest_lead, fmin(longest_lead, lead_a_softness * softness(gas, pressure)));
    double most = (1 + pressure) / 2, change = pressure - last;
    double ripple = (1 + pressure) * ripple_cells / gas->flood.cells;
    double slight = fmax(-ripple, fmin(ripple, change));
    double lead = shortest_lead * slight + ticks * (change - slight);
    if (lining->wet < pool_wetness * lining->faces) lead = piston_lead * change;
    return rounded(pressure + fmax(-most, fmin(most, lead)));
}

static void fill(Gas *gas, const SiltField *field, float value) {
    for (size_t i = 0; i < gas->flood.runs.count; i++) {
        Run run = gas->flood.runs.items[i];
        float *values = silt_cell(field, 0, run.y);
        int first = run.from, end = run.to;
        while (first < end && values[first] == value) first++;
        while (first < end && values[end - 1] == value) end--;
        for (int x = first; x < end; x++) values[x] = value;
        if (first < end)
            gas->host->changed(gas->host, field, (SiltRect){first, run.y, end - first, 1});
    }
}

/* Air that is drawn under water would be slammed by it. So a bubble starts at the pressure round
 * it. A bell only borrows the air for that, and gives it up slowly enough to keep its water level.
 */
static float cushion(Gas *gas, const Contents *contents, const Lining *lining, float air) {
    if (contents->trapped_cells == 0) {
        if (lining->stirred) return air;
        if (is_bubble(lining))
            return fmaxf(air, (float)air_for(contents, 1 + gas_weigh_overburden(gas)));
        if (lining->roofed || !lining->wet) return air;
        double needed = air_for(contents, 1 + gas_weigh_outside(gas));
        if (needed <= air + easing) return air;
        fill(gas, gas->spare_air, (float)fmin(gas->spare_air->desc->max, 1 - air / needed));
        return (float)needed;
    }
    if (!gas->host->in_use(gas->host, gas->spare_air, gas->flood.bounds)) return air;
    float spare = 0;
    for (size_t i = 0; i < gas->flood.runs.count; i++) {
        Run run = gas->flood.runs.items[i];
        const float *shares = silt_cell(gas->spare_air, 0, run.y);
        for (int x = run.from; x < run.to; x++) spare = shares[x] > spare ? shares[x] : spare;
    }
    if (spare == 0) return air;
    double left = fmax(0, (spare - easing) / (1 - easing));
    fill(gas, gas->spare_air, (float)left);
    return (float)(air * (1 - spare) / (1 - left));
}

static void set_pocket(Gas *gas, float air, float pressure, float felt) {
    fill(gas, gas->trapped_air, air);
    if (air == 0) fill(gas, gas->spare_air, 0);
    fill(gas, gas->overpressure, felt);
    fill(gas, gas->pressure, pressure);
    if (air > 0) gas_flag(gas, gas->flood.bounds, TILE_SEALED | (felt > 0 ? TILE_PRESSED : 0));
}

/* The small or ragged gaps among loose matter, or in a heap of sticks, leak and hold no pressure.
 */
static bool is_foam(const Gas *gas, const Lining *lining, bool roomy) {
    int cells = gas->flood.cells;
    if (!lining->loose)
        return cells > SMALLEST_POCKET * 2 && lining->faces > cells * raggedest_cavity;
    return !roomy || (lining->roofed && cells < SMALLEST_BUBBLE) ||
           lining->faces > cells * raggedest_pocket;
}

/* Most foam shows at the ends of its runs, which spares reading all its lining. */
static bool is_plainly_foam(Gas *gas) {
    const Flood *flood = &gas->flood;
    bool loose = false;
    for (size_t i = 0; i < flood->runs.count && !loose; i++) {
        Run run = flood->runs.items[i];
        loose = (class_at(gas, (SiltPoint){run.from - 1, run.y}) |
                 class_at(gas, (SiltPoint){run.to, run.y})) &
                CLASS_LOOSE;
    }
    return loose && gas_flood_count_faces(gas) > flood->cells * raggedest_pocket;
}

/* `marked` says that it was reached from a cell with trapped air or pressure. */
static void update_pocket(Gas *gas, bool marked) {
    const Flood *flood = &gas->flood;
    bool roomy = flood->cells >= SMALLEST_POCKET && gas_flood_is_roomy(gas);
    if (!marked && (!roomy || is_plainly_foam(gas))) return;
    gas->host->prepare(gas->host, flood->bounds);
    Lining lining = gas_read_lining(gas);
    Run first = flood->runs.items[0];
    bool leaks = lining.curtained &&
                 value_at(gas, gas->pressure, (SiltPoint){first.from, first.y}) < boiler_pressure;
    if (leaks || is_foam(gas, &lining, roomy)) {
        if (marked) set_pocket(gas, 0, 0, 0);
        return;
    }
    Contents contents = weigh(gas);
    float air = cushion(gas, &contents, &lining, (float)air_of(gas, &contents, &lining));
    double exact = air * contents.warmth + contents.vapour - 1;
    float pressure = rounded(is_bubble(&lining) ? pressure_of_bubble(gas, exact) : exact);
    float last =
        (lining.wet || !contents.even) && contents.trapped_cells > 0 ? last_pressure(gas) : NAN;
    set_pocket(gas, air, pressure,
               isnan(last) ? pressure : anticipate(gas, &lining, pressure, last));
    if (lining.loose && pressure >= boiler_pressure)
        gas->out_of_memory |= !array_push(&gas->boilers, (Boiler){{first.from, first.y}, pressure});
}

static void flood_row(Gas *gas, int x, int y, Mask seeds, bool marked) {
    while ((seeds &= gas_flood_unseen(gas, x, y)))
        if (gas_flood_from(gas, (SiltPoint){x + mask_take(&seeds), y})) update_pocket(gas, marked);
}

/* Returns whether any pocket in the tile has been opened. Its pressure is then left to the waves.
 */
static bool revisit(Gas *gas, SiltRect tile) {
    Mask trapped[SILT_TILE_HEIGHT], pressed[SILT_TILE_HEIGHT], any = 0;
    WIDE_PICK(gas->host->world->simd, gas_mark_field)(gas, tile, gas->trapped_air, trapped);
    WIDE_PICK(gas->host->world->simd, gas_mark_field)(gas, tile, gas->overpressure, pressed);
    for (int row = 0, y = tile.y; row < tile.height; row++, y++) {
        flood_row(gas, tile.x, y, trapped[row] | pressed[row], true);
        Mask opened = trapped[row] & gas_flood_open(gas, tile.x, y);
        any |= opened;
        while (opened) {
            int x = tile.x + mask_take(&opened);
            *(float *)silt_cell(gas->trapped_air, x, y) = 0;
            gas->host->set(gas->host, gas->spare_air, x, y, 0);
        }
    }
    if (any) gas->host->changed(gas->host, gas->trapped_air, tile);
    return any;
}

static bool is_sought(const Gas *gas, int x, int y) {
    return !rect_holds(whole_world(gas->host), x, y) || *flags_at(gas, x, y) & TILE_UNSOUGHT;
}

void gas_update_pockets(Gas *gas, bool seeking) {
    bool opened = false;
    gas_flood_begin(gas, CLASS_AIRY);
    gas_list_tiles(gas, TILE_SEALED | TILE_PRESSED);
    for (size_t i = 0; i < gas->tiles.count; i++) {
        SiltRect tile = gas->tiles.items[i];
        if (*flags_at(gas, tile.x, tile.y) & (TILE_STIRRED | TILE_PRESSED))
            opened |= revisit(gas, tile);
    }
    /* The rest of an opened pocket may be asleep. */
    for (size_t i = 0; opened && i < gas->tiles.count; i++) revisit(gas, gas->tiles.items[i]);
    if (!seeking) return;
    gas_list_tiles(gas, TILE_UNSOUGHT);
    for (size_t i = 0; i < gas->tiles.count; i++) gas_flood_let_in(gas, gas->tiles.items[i]);
    for (size_t i = 0; i < gas->tiles.count; i++) {
        SiltRect tile = gas->tiles.items[i];
        /* A pocket may be new by a change in this tile, and have its room in the next. */
        Mask sides = (Mask)!is_sought(gas, tile.x - LANES, tile.y) |
                     (Mask)!is_sought(gas, tile.x + LANES, tile.y) << (LANES - 1);
        for (int y = tile.y, last = tile.y + tile.height - 1; y <= last; y++) {
            Mask seeds = gas_flood_roomy(gas, tile.x, y) | sides;
            if ((y == tile.y && !is_sought(gas, tile.x, y - 1)) ||
                (y == last && !is_sought(gas, tile.x, y + 1)))
                seeds = MASK_ALL;
            flood_row(gas, tile.x, y, seeds, false);
        }
    }
}
