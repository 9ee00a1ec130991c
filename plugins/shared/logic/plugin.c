/* The logic plugin: what it declares, and what it tells users. */
#include "logic.h"

static double count_devices(const SiltHost *host, const Logic *logic, const SiltField *field) {
    double count = 0;
    for (int y = 0; y < host->world->height; y++) {
        if (!host->in_use(host, field, (SiltRect){0, y, host->world->width, 1})) continue;
        for (SiltPoint cell = {0, y}; cell.x < host->world->width; cell.x++)
            count += host->get(host, field, cell.x, y) != 0 &&
                     logic->census.marks[material_at(host, cell)] & MARK_DEVICE;
    }
    return count;
}

static double read_powered(const SiltHost *host, void *state) {
    return count_devices(host, state, ((const Logic *)state)->powered);
}

static double read_signals(const SiltHost *host, void *state) {
    return count_devices(host, state, ((const Logic *)state)->signal);
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltFieldDesc signal = {
        "signal", "1 in a gate or sensor that is on, and in the wires that it drives.",
        .type = SILT_U8, .max = 1};
    static const SiltFieldDesc powered = {"powered", "1 in a device that has power.",
                                          .type = SILT_U8, .max = 1};
    static const SiltFieldDesc timer = {"gate_timer", "How long a slow gate has been switching.",
                                        "ticks", .type = SILT_U16, .carried = true};
    static const SiltKeyDesc threshold = {.name = "threshold",
                                          .unit = "V",
                                          .min = 0.001,
                                          .max = 1000,
                                          .fallback = 1.5,
                                          .help = "The voltage at which a wire counts as on."};
    static const SiltProbeDesc probes[] = {
        {"powered", "Cells of devices that have power.", "cells", read_powered},
        {"signals", "Cells of gates and sensors that are on.", "cells", read_signals}};
    Logic *logic = state;
    logic->signal = host->field(host, &signal);
    logic->powered = host->field(host, &powered);
    logic->timer = host->field(host, &timer);
    logic->threshold = host->param(host, &threshold);
    return facing_declare(host, logic) && logic_keys_declare(host, logic) &&
           logic_systems_declare(host, logic) && host->probe(host, &probes[0]) &&
           host->probe(host, &probes[1]) && logic_draw_declare(host);
}

static bool start(const SiltHost *host, void *state) {
    Logic *logic = state;
    logic->current = host->find_field(host, "current");
    logic->voltage = host->find_field(host, "voltage");
    logic->pressure = host->find_field(host, "pressure");
    logic->atmosphere = host->find_param(host, "momentum.atmosphere");
    logic->anchored = host->find_key(host, "anchored");
    logic->sweep->only_where = logic->signal;
    logic->sweep->or_where = logic->powered;
    logic->census.detail = logic->facing;
    logic_keys_read(host, logic);
    return census_start(host, &logic->census);
}

static void clear(const SiltHost *host, void *state) {
    Logic *logic = state;
    census_forget(&logic->census);
    netlist_forget(host, &logic->netlist);
}

static void stop(const SiltHost *host, void *state) {
    (void)host;
    Logic *logic = state;
    void *blocks[] = {
        logic->netlist.elements.items, logic->netlist.cells.items, logic->netlist.inputs.items,
        logic->netlist.outputs.items,  logic->netlist.labels,      logic->intake.visits.items,
        logic->intake.ends.items,      logic->outlet.visits.items, logic->outlet.ends.items,
        logic->vent.visits.items,      logic->vent.ends.items};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) free(blocks[i]);
}

static void lint(const SiltHost *host, void *state) {
    const Logic *logic = state;
    for (size_t id = 0; id < host->world->material_count; id++) {
        const Model *model = &logic->models[id];
        const char *name = host->world->material_names[id];
        if (model->gate && model->senses)
            host->report(host, SILT_WARNING, model->gate->place,
                         "\"%s\" gives its signal by `senses`, so its `gate` does nothing", name);
        if (model->senses && model->senses->items[SENSES_FIELD]->given && !model->sensed)
            host->report(host, SILT_WARNING, model->senses->place,
                         "\"%s\" can sense only a field that has a value in each cell", name);
    }
}

static void explain(const SiltHost *host, void *state, SiltMaterial material,
                    const SiltWriter *writer) {
    static const char *const occasions[OCCASIONS] = {"while it has power", "while it has no power",
                                                     "as power comes", "as power goes"};
    const Logic *logic = state;
    const Model *model = &logic->models[material];
    if (model->senses)
        host->print(writer, "is a sensor (%s:%d)\n", model->senses->place.file,
                    model->senses->place.line);
    else if (model->gate)
        host->print(writer, "is a gate, on for `%s` (%s:%d)\n", model->gate->items[GATE_ON]->text,
                    model->gate->place.file, model->gate->place.line);
    for (Occasion occasion = 0; occasion < OCCASIONS; occasion++) {
        const SiltValue *action = logic->actions[occasion]->values[material];
        for (int i = 0; action->given && i <= ACTION_TURNS; i++)
            if (action->items[i]->given && i != ACTION_CHANCE)
                host->print(writer, "%s: %s (%s:%d)\n", occasions[occasion], action->items[i]->name,
                            action->place.file, action->place.line);
    }
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "logic",
    .about = "Gates, sensors and wires, and the devices that they or a current power.",
    .views = SILT_SIDE | SILT_TOP,
    .state_size = sizeof(Logic),
    .declare = declare,
    .start = start,
    .configure = logic_configure,
    .clear = clear,
    .stop = stop,
    .lint = lint,
    .explain = explain,
};
