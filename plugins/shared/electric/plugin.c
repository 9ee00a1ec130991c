/* The electric plugin: what it declares, and what it tells users. */
#include <math.h>

#include "electric.h"

static double read_current(const SiltHost *host, void *state) {
    (void)host;
    return ((const Electric *)state)->solution.amperes;
}

static double read_power(const SiltHost *host, void *state) {
    (void)host;
    return ((const Electric *)state)->solution.watts;
}

static void declare_keys(const SiltHost *host, Electric *electric) {
    static const SiltKeyDesc conductance = {
        .name = "conductance",
        .unit = "S a square",
        .max = 1e12,
        .help = "How well it carries current. On paper, a loose material's is for each mm of it."};
    static const SiltKeyDesc supply_members[] = {
        {.name = "volts",
         VOLTS_KEY,
         .required = true,
         .help = "How far its right end, or its top if it is tall, stands above the other."},
        {.name = "ohms",
         .unit = "Ω",
         .min = 1e-6,
         .max = 1e12,
         .fallback = 1,
         .help = "Its internal resistance."},
        {.name = "farads",
         .unit = "F",
         .max = 1e9,
         .help = "Makes it a capacitor, which starts at `volts`. 0 is a battery."},
        {.name = "field",
         .type = SILT_FIELD,
         .help = "Its volts are in proportion to this field, summed over the lump."},
        {.name = "full",
         .min = 1e-9,
         .max = 1e12,
         .fallback = 1,
         .help = "The sum at which it gives all of `volts`."},
        {0}};
    static const SiltKeyDesc supply = {.name = "supply",
                                       .type = SILT_RECORD,
                                       .members = supply_members,
                                       .help = "Each lump of it is a battery, whatever its size."};
    static const SiltKeyDesc lamp_members[] = {
        {.name = "watts",
         .unit = "W",
         .min = 1e-9,
         .max = 1e9,
         .required = true,
         .help = "What lights it fully; any more is heat."},
        {.name = "color", .type = SILT_COLOR, .fallback = 0xFFD23C, .help = "Its light."},
        {0}};
    static const SiltKeyDesc lamp = {.name = "lamp",
                                     .type = SILT_RECORD,
                                     .members = lamp_members,
                                     .help = "Each lump of it glows with the power that it draws."};
    static const SiltKeyDesc flips = {
        .name = "flips", .type = SILT_MATERIAL, .help = "What the `flip` command turns it into."};
    static const SiltKeyDesc axial = {
        .name = "axial",
        .type = SILT_FLAG,
        .help = "Current enters and leaves a lump only at its front and back."};
    static const SiltKeyDesc junction_members[] = {
        {.name = "forward",
         .unit = "V",
         .max = MOST_VOLTS,
         .required = true,
         .help = "What it takes to pass current the way that it faces."},
        {.name = "reverse",
         .unit = "V",
         .max = MOST_VOLTS,
         .fallback = MOST_VOLTS,
         .help = "The same, the other way."},
        {0}};
    static const SiltKeyDesc junction = {
        .name = "junction",
        .type = SILT_RECORD,
        .members = junction_members,
        .help =
            "Each lump of it is an axial diode, which blocks up to a voltage and then drops it."};
    static const SiltKeyDesc dissolved = {
        .name = "conductance",
        .unit = "S a square",
        .max = 1e12,
        .help =
            "Top view: how well each unit of it carries current, dissolved in plenty of water."};
    host->element_key(host, &dissolved);
    electric->conductance = host->material_key(host, &conductance);
    host->key_default(host, electric->conductance, usual_conductance);
    electric->supply = host->material_key(host, &supply);
    electric->lamp = host->material_key(host, &lamp);
    electric->flips = host->material_key(host, &flips);
    electric->axial = host->material_key(host, &axial);
    electric->junction = host->material_key(host, &junction);
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltFieldDesc outputs[OUTPUTS] = {
        {"voltage", "Of each cell that is joined to a battery.", "V", .type = SILT_F32},
        {"current", "What flows through each cell.", "A", .type = SILT_F32, .max = INFINITY},
        {"joule_heat", "The heat that current gives each cell.", "W", .type = SILT_F32,
         .max = INFINITY},
        {"lamp_power", "The power that a lamp draws, over its rating.", .type = SILT_F32,
         .max = INFINITY},
        {"battery_pole", "In a battery: 1 at its minus end, 2 in its jacket, 3 at its plus end.",
         .type = SILT_F32, .max = 3}};
    static const SiltProbeDesc current = {
        "current",
        "The sum over `battery` commands, and over other circuits of each one's strongest supply.",
        "A", read_current};
    static const SiltProbeDesc power = {"power", "All that is turned into heat and light.", "W",
                                        read_power};
    static const SiltFieldDesc charge = {"capacitor_volts",
                                         "What a capacitor has been charged by.",
                                         "V",
                                         .type = SILT_F32,
                                         .carried = true,
                                         .min = -MOST_VOLTS,
                                         .max = MOST_VOLTS};
    Electric *electric = state;
    declare_keys(host, electric);
    electric->charge = host->field(host, &charge);
    for (Output output = 0; output < OUTPUTS; output++)
        electric->outputs[output] = host->field(host, &outputs[output]);
    return host->probe(host, &current) && host->probe(host, &power) &&
           watch_declare(host, electric) && warm_declare(host, electric) &&
           commands_declare(host) && rules_declare(host) && electric_draw_declare(host);
}

static bool start(const SiltHost *host, void *state) {
    Electric *electric = state;
    electric->capacity = host->find_key(host, "heat_capacity");
    electric->temperature = electric->capacity ? host->find_field(host, "temperature") : NULL;
    electric->warm->only_where = electric->outputs[POWER];
    return conductors_start(host, electric) && watch_start(host, electric);
}

static void configure(const SiltHost *host, void *state) {
    watch_configure(host, state);
}

static void clear(const SiltHost *host, void *state) {
    (void)host;
    Electric *electric = state;
    watch_forget(electric);
    electric->solution = (Solution){0};
    electric->terminal_count = 0;
    electric->stale = electric->refused = false;
}

static void stop(const SiltHost *host, void *state) {
    (void)host;
    Electric *electric = state;
    watch_forget(electric);
    network_free(&electric->network);
    buffer_free(&electric->junctions);
    buffer_free(&electric->parts);
    buffer_free(&electric->rectifiers);
    buffer_free(&electric->queue);
}

static void save(const SiltHost *host, void *state, const SiltWriter *writer) {
    (void)host;
    electric_save(state, writer);
}

static bool load(const SiltHost *host, void *state, const void *bytes, size_t size) {
    if (!electric_load(host->world, state, bytes, size)) return false;
    if (size) watch_doubt(host, state);
    return true;
}

static void lint(const SiltHost *host, void *state) {
    const Electric *electric = state;
    for (size_t id = 0; id < host->world->material_count; id++) {
        const SiltValue *lamp = electric->lamp->values[id];
        const SiltValue *part = lamp->given ? lamp : electric->supply->values[id];
        if (part->given && electric->conductors[id].siemens == 0)
            host->report(host, SILT_WARNING, part->place,
                         "no current can pass through \"%s\", since its `conductance` is 0",
                         host->world->material_names[id]);
    }
}

static void explain(const SiltHost *host, void *state, SiltMaterial material,
                    const SiltWriter *writer) {
    const Electric *electric = state;
    const SiltValue *supply = electric->supply->values[material];
    const SiltValue *lamp = electric->lamp->values[material];
    const SiltValue *flips = electric->flips->values[material];
    if (supply->given && supply->items[SUPPLY_FARADS]->number > 0)
        host->print(writer, "is a capacitor of %g F (%s:%d)\n",
                    supply->items[SUPPLY_FARADS]->number, supply->place.file, supply->place.line);
    else if (supply->given)
        host->print(writer, "is a battery of %g V with %g Ω inside (%s:%d)\n",
                    supply->items[SUPPLY_VOLTS]->number, supply->items[SUPPLY_OHMS]->number,
                    supply->place.file, supply->place.line);
    if (lamp->given)
        host->print(writer, "is fully lit by %g W (%s:%d)\n", lamp->items[LAMP_WATTS]->number,
                    lamp->place.file, lamp->place.line);
    if (flips->given)
        host->print(writer, "flips to %s (%s:%d)\n", host->world->material_names[flips->material],
                    flips->place.file, flips->place.line);
}

static void summarise(const SiltHost *host, void *state, const SiltWriter *writer) {
    const Solution *solution = &((const Electric *)state)->solution;
    if (solution->signature && solution->amperes == 0)
        host->print(writer, "There is a battery, but its circuit is open.\n");
    else if (solution->signature)
        host->print(writer, "A current of %.3g A flows, and gives off %.3g W.\n", solution->amperes,
                    solution->watts);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "electric",
    .about = "Batteries drive current through what conducts, which lights lamps and gives heat.",
    .views = SILT_SIDE | SILT_TOP,
    .state_size = sizeof(Electric),
    .declare = declare,
    .start = start,
    .configure = configure,
    .clear = clear,
    .stop = stop,
    .save = save,
    .load = load,
    .lint = lint,
    .explain = explain,
    .summarise = summarise,
};
