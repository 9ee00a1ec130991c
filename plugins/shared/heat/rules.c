/* How others change temperature: reactions' clauses, `fill`, `warm`, and the heat service. */
#include <math.h>

#include "heat.h"
#include "silt/sdk/matter/temperature.h"
#include "silt/sdk/services.h"

static double degrees_at(const SiltHost *host, const Heat *heat, SiltPoint cell) {
    return host->get(host, heat->temperature, cell.x, cell.y);
}

static void raise_by(const SiltHost *host, const Heat *heat, SiltPoint cell, double degrees) {
    host->set(host, heat->temperature, cell.x, cell.y, degrees_at(host, heat, cell) + degrees);
}

static bool is_above(const SiltHost *host, void *state, const SiltValue *value,
                     const SiltPair *pair) {
    return fmax(degrees_at(host, state, pair->cell[0]), degrees_at(host, state, pair->cell[1])) >
           value->number;
}

static bool is_below(const SiltHost *host, void *state, const SiltValue *value,
                     const SiltPair *pair) {
    return fmin(degrees_at(host, state, pair->cell[0]), degrees_at(host, state, pair->cell[1])) <
           value->number;
}

static const char *never_above(const SiltValue *when) {
    const SiltValue *above = silt_member(when, "above"), *below = silt_member(when, "below");
    bool crossed = above && below && above->given && below->given && above->number >= below->number;
    return crossed ? "no temperature is both above its `above` and below its `below`" : NULL;
}

static void heat_whole_cell(const SiltHost *host, const Heat *heat, SiltPoint cell, double amount) {
    int material = (int)host->get(host, host->material, cell.x, cell.y);
    raise_by(host, heat, cell, amount * heat->warms.by_material[material]);
}

/* On paper, a mm of matter stands for a cell of the side view. */
static void add_heat(const SiltHost *host, void *state, SiltPoint cell, double amount) {
    const Heat *heat = state;
    const Layers *layers = &heat->paper.table.layers;
    if (isnan(amount) || !silt_locate(host->world, &cell)) return;
    if (layers->open)
        raise_by(host, heat, cell, amount * GRAIN_HEAT_PER_MM / layers_heat_capacity(layers, cell));
    else heat_whole_cell(host, heat, cell, amount);
}

static void give_heat(const SiltHost *host, void *state, const SiltValue *value,
                      const SiltPair *pair) {
    if (pair->amount > 0) {
        add_heat(host, state, pair->cell[0], 2 * value->number * pair->amount);
        return;
    }
    for (int side = 0; side < 2; side++)
        heat_whole_cell(host, state, pair->cell[side], value->number);
}

static void set_degrees(const SiltHost *host, void *state, const SiltValue *value, SiltPoint cell) {
    host->set(host, ((const Heat *)state)->temperature, cell.x, cell.y, value->number);
}

typedef struct Warming {
    const SiltHost *host;
    const Heat *heat;
    double degrees, limit;
} Warming;

static void warm_row(void *user, int y, int from, int to) {
    const Warming *warming = user;
    for (SiltPoint cell = {from, y}; cell.x < to; cell.x++) {
        double room = fmax(0, warming->limit - degrees_at(warming->host, warming->heat, cell));
        raise_by(warming->host, warming->heat, cell, fmin(warming->degrees, room));
    }
}

static bool warm(const SiltHost *host, void *state, const SiltValue *arguments) {
    host->cover(host, arguments, warm_row,
                &(Warming){host, state, arguments->items[0]->number, arguments->items[1]->number});
    return true;
}

bool declare_rules(const SiltHost *host) {
    static const SiltClauseDesc above = {
        .key = {.name = "above",
                TEMPERATURE_KEY,
                .help = "The warmer of the two cells is above this."},
        .reads = "temperature",
        .test = is_above,
        .never = never_above};
    static const SiltClauseDesc below = {
        .key = {.name = "below",
                TEMPERATURE_KEY,
                .help = "The colder of the two cells is below this."},
        .reads = "temperature",
        .test = is_below};
    static const SiltClauseDesc given = {
        .key = {.name = "heat",
                .min = -HOTTEST_DEGREES,
                .max = HOTTEST_DEGREES,
                .help = "Heat given to each of the two cells, or taken if it is negative."},
        .apply = give_heat};
    static const SiltFillDesc filled = {
        .key = {.name = "temperature", TEMPERATURE_KEY, .help = "In place of the material's own."},
        .finish = set_degrees};
    static const SiltKeyDesc arguments[] = {{.name = "by",
                                             .min = -HOTTEST_DEGREES,
                                             .max = HOTTEST_DEGREES,
                                             .required = true,
                                             .help = "Degrees to add; a negative number cools."},
                                            {.name = "up_to",
                                             TEMPERATURE_KEY,
                                             .fallback = HOTTEST_DEGREES,
                                             .help = "It warms nothing past this."},
                                            {0}};
    static const SiltCommandDesc command = {.name = "warm",
                                            .help = "Warms or cools a shape.",
                                            .arguments = arguments,
                                            .shaped = true,
                                            .run = warm};
    static const SiltKeyDesc options[] = {{.name = "strength",
                                           .type = SILT_INTEGER,
                                           .unit = "degrees a tick",
                                           .min = 1,
                                           .max = 100,
                                           .fallback = 15,
                                           .help = "How fast it works."},
                                          {0}};
    static const SiltToolDesc heater = {
        .name = "heat",
        .icon = "M11 3 15.5 7.5 A12 14.5 6.5 -25 200 8 8.5 10 11 11.3 7.5 Z",
        .rank = 90,
        .help = "Warms what it passes over.",
        .options = options,
        .command = "warm: {by: ${strength}, line: [$x0, $y0, $x, $y], width: $width}"};
    static const SiltToolDesc cooler = {
        .name = "cool",
        .icon = "M12 3 12 21 M4.2 7.5 19.8 16.5 M4.2 16.5 19.8 7.5 M9.5 4 12 6.5 14.5 4 "
                "M9.5 20 12 17.5 14.5 20 M3.8 10.2 7.2 9.2 6.3 5.8 "
                "M20.2 13.8 16.8 14.8 17.7 18.2 M3.8 13.8 7.2 14.8 6.3 18.2 "
                "M20.2 10.2 16.8 9.2 17.7 5.8",
        .rank = 89,
        .help = "Cools what it passes over.",
        .options = options,
        .command = "warm: {by: -${strength}, line: [$x0, $y0, $x, $y], width: $width}"};
    static const SiltToolDesc iron = {
        .name = "iron",
        .icon = "M3 18 A11 18 8 180 270 19.5 10 21 18 Z M9 6 18.5 6 19.5 10 "
                "M3 21.5 21 21.5 D15 14 1.2",
        .rank = 20,
        .help = "Dries paper, and brings out secret writing without burning it.",
        .views = SILT_TOP,
        .command = "warm: {by: 170, up_to: 190, line: [$x0, $y0, $x, $y], width: $width}"};
    static const SiltHeatCalls calls = {add_heat};
    return host->provide(host, SILT_HEAT_SERVICE, SILT_HEAT_VERSION, 0, &calls) &&
           host->tool(host, &iron) && host->clause(host, &above) && host->clause(host, &below) &&
           host->clause(host, &given) && host->fill_argument(host, &filled) &&
           host->command(host, &command) && host->tool(host, &heater) && host->tool(host, &cooler);
}
