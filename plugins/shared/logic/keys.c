/* The material keys of devices, and what they come to for each material. */
#include <math.h>

#include "logic.h"
#include "silt/sdk/matter/state.h"

/* What conducts this well carries signals too. */
static const float least_wire_siemens = 1;

enum { LONGEST_STROKE = 256, MOST_TICKS = 65535 };

/* clang-format off */
#define ROD_KEY {.name = "rod", .type = SILT_MATERIAL, .required = true, .help = "What its rod is made of."}
#define LOAD_KEY {.name = "load", .type = SILT_INTEGER, .unit = "cells", .max = LONGEST_STROKE, \
    .help = "The longest row of matter that it moves."}

static const SiltKeyDesc pushes[] = {
    ROD_KEY, LOAD_KEY,
    {.name = "reach", .type = SILT_INTEGER, .unit = "cells", .min = 1, .max = LONGEST_STROKE,
     .fallback = 12, .help = "The length of its rod when it is right out."},
    {0}};
static const SiltKeyDesc pulls[] = {ROD_KEY, LOAD_KEY, {0}};
static const SiltKeyDesc pumps[] = {
    {.name = "head", .unit = "cells", .min = 1, .max = SILT_MAX_SIDE, .required = true,
     .help = "The lift at which it stalls."},
    {.name = "rate", .type = SILT_CHANCE, .fallback = 0.5,
     .help = "Cells a tick for each cell of its width, with no lift."},
    {0}};
static const SiltKeyDesc turns[] = {
    {.name = "speed", .unit = "degrees a tick", .min = -30, .max = 30, .required = true,
     .help = "Clockwise; the other way if it faces down or left."},
    {.name = "reach", .type = SILT_INTEGER, .unit = "cells", .max = LONGEST_STROKE, .fallback = 24,
     .help = "How far from the lump a hinge may be."},
    {0}};

#define ACTION_KEYS \
    {.name = "becomes", .type = SILT_PRODUCT, .help = "What each cell turns into."}, \
    {.name = "emits", .type = SILT_PRODUCT, .help = "What each cell makes in empty cells beside it."}, \
    {.name = "heat", .min = -1e6, .max = 1e6, .help = "Given to each cell."}, \
    {.name = "chance", .type = SILT_CHANCE, .fallback = 1, .help = "Of those three, for each cell."}, \
    {.name = "pushes", .type = SILT_RECORD, .members = pushes, .help = "Side view: it puts a rod out of its front."}, \
    {.name = "pulls", .type = SILT_RECORD, .members = pulls, .help = "Side view: it draws that rod in."}, \
    {.name = "pumps", .type = SILT_RECORD, .members = pumps, .help = "Side view: it drives liquid from its back to its front."}, \
    {.name = "passes", .type = SILT_FLAG, .help = "Side view: liquid and gas go through it."}, \
    {.name = "turns", .type = SILT_RECORD, .members = turns, .help = "Side view: it drives the hinges near it."}

static const char *const power_faces[] = {"anywhere", "sides", "behind", NULL};
static const SiltKeyDesc action_members[] = {ACTION_KEYS, {0}};
static const SiltKeyDesc powered_members[] = {
    ACTION_KEYS,
    {.name = "glows", .type = SILT_COLOR, .help = "The light that it gives."},
    {.name = "amperes", .unit = "A", .min = 1e-8, .max = 1e12, .fallback = 0.001,
     .help = "The current through one cell that powers the lump."},
    {.name = "from", .type = SILT_CHOICE, .choices = power_faces,
     .help = "Where a signal must touch it. At `sides` or `behind` a voltage counts, and its own current does not."},
    {.name = "unwired", .type = SILT_FLAG, .help = "It also has power while no `wire` or gate touches it."},
    {0}};

static const SiltKeyDesc action_keys[OCCASIONS] = {
    {.name = "powered", .type = SILT_RECORD, .members = powered_members,
     .help = "What it does in each tick while current flows through its lump, or a signal reaches it."},
    {.name = "unpowered", .type = SILT_RECORD, .members = action_members, .help = "What it does in every other tick."},
    {.name = "power_rises", .type = SILT_RECORD, .members = action_members, .help = "What it does once, as power comes."},
    {.name = "power_falls", .type = SILT_RECORD, .members = action_members, .help = "What it does once, as power goes."}};

static const char *const rules[] = {"any", "all", "odd", "none", "not_all", "even", "always", "behind", NULL};
static const SiltKeyDesc gate_members[] = {
    {.name = "on", .type = SILT_CHOICE, .choices = rules, .required = true,
     .help = "Which of its inputs must be on. `behind` passes on a signal at its back, and ignores voltage."},
    {.name = "ticks", .type = SILT_INTEGER, .min = 1, .max = MOST_TICKS, .fallback = 1, .help = "How long it takes to switch."},
    {.name = "ticks_a_cell", .type = SILT_INTEGER, .max = MOST_TICKS, .help = "More, for each cell of its length past the first."},
    {0}};

static const SiltKeyDesc senses_members[] = {
    {.name = "field", .type = SILT_FIELD, .help = "It fires while this is within bounds in or beside one of its cells."},
    {.name = "min", .fallback = -1e30, .help = "The lower bound."},
    {.name = "max", .fallback = 1e30, .help = "The upper bound."},
    {.name = "material", .type = SILT_SELECTOR, .help = "It fires while it sees one of these."},
    {.name = "sample", .type = SILT_FLAG, .help = "It fires while it sees the material that touches its back."},
    {.name = "range", .type = SILT_INTEGER, .unit = "cells", .min = 1, .max = LONGEST_STROKE, .fallback = 1,
     .help = "How far it sees through empty cells: ahead if it `faces`, or else all four ways."},
    {0}};
/* clang-format on */

bool logic_keys_declare(const SiltHost *host, Logic *logic) {
    static const char *const wires[] = {"none", "plain", "crossing", NULL};
    static const SiltKeyDesc wire = {.name = "wire",
                                     .type = SILT_CHOICE,
                                     .choices = wires,
                                     .help = "It carries signals; a `crossing` only straight "
                                             "across. Solid metals do unless told not to."};
    static const SiltKeyDesc gate = {
        .name = "gate",
        .type = SILT_RECORD,
        .members = gate_members,
        .help = "Each lump gives a signal at its front, by the wires at its other faces."};
    static const SiltKeyDesc senses = {.name = "senses",
                                       .type = SILT_RECORD,
                                       .members = senses_members,
                                       .help =
                                           "Each lump gives a signal while it senses something."};
    logic->wire = host->material_key(host, &wire);
    logic->gate = host->material_key(host, &gate);
    logic->senses = host->material_key(host, &senses);
    for (Occasion occasion = 0; occasion < OCCASIONS; occasion++)
        logic->actions[occasion] = host->material_key(host, &action_keys[occasion]);
    logic->rises = host->hook_kind(host, "power_rises", "Called with each cell as power comes.");
    logic->falls = host->hook_kind(host, "power_falls", "Called with each cell as power goes.");
    return logic->rises && logic->falls;
}

static const SiltValue *given(const SiltKey *key, size_t id) {
    return key && key->values[id]->given ? key->values[id] : NULL;
}

static void read_source(const SiltHost *host, Model *model, bool faces) {
    if (model->senses) {
        const SiltValue *name = model->senses->items[SENSES_FIELD];
        const SiltField *field = name->given ? host->find_field(host, name->text) : NULL;
        model->sensed = field && !field->desc->shaped ? field : NULL;
        bool sample = model->senses->items[SENSES_SAMPLE]->number != 0;
        model->outputs = !faces ? FACE_ALL : sample ? FACE_SIDES : FACE_SIDES | FACE_BACK;
    } else if (model->gate) {
        model->rule = (Rule)model->gate->items[GATE_ON]->number;
        model->outputs = faces || model->rule != ALWAYS ? FACE_FRONT : FACE_ALL;
        if (model->rule != ALWAYS)
            model->gate_inputs = model->rule == BEHIND ? FACE_BACK : FACE_BACK | FACE_SIDES;
    }
}

static void read_load(const Logic *logic, Model *model, size_t id) {
    static const uint8_t faces[] = {FACE_ALL, FACE_SIDES, FACE_BACK};
    bool load = logic->rises->ids[id] || logic->falls->ids[id];
    for (Occasion occasion = 0; occasion < OCCASIONS; occasion++)
        load |= logic->actions[occasion]->values[id]->given;
    if (!load) return;
    const SiltValue *powered = given(logic->actions[POWERED], id);
    model->power_inputs = powered ? faces[(int)powered->items[POWER_FROM]->number] : FACE_ALL;
    model->unwired = powered && powered->items[POWER_UNWIRED]->number != 0;
    model->amperes = (float)(powered ? powered->items[POWER_AMPERES]->number
                                     : powered_members[POWER_AMPERES].fallback);
}

static WireKind wire_kind(const SiltHost *host, const Logic *logic, size_t id) {
    if (given(logic->wire, id)) return (WireKind)logic->wire->numbers[id];
    const SiltKey *conductance = host->find_key(host, "conductance");
    return conductance && conductance->numbers[id] >= least_wire_siemens &&
                   logic->states[id] == MATTER_SOLID && !given(host->find_key(host, "supply"), id)
               ? WIRE_PLAIN
               : WIRE_NONE;
}

void logic_keys_read(const SiltHost *host, Logic *logic) {
    static const uint8_t wire_marks[] = {0, MARK_WIRE, MARK_CROSSING};
    logic->states[SILT_EMPTY] = MATTER_GAS;
    logic->states[SILT_EDGE_WALL] = logic->states[SILT_EDGE_OPEN] = MATTER_SOLID;
    for (size_t id = 1; id < host->world->material_count; id++) {
        Model *model = &logic->models[id];
        bool faces = logic->faces->numbers[id] != 0;
        logic->states[id] = matter_state(host, id);
        *model = (Model){.gate = given(logic->gate, id), .senses = given(logic->senses, id)};
        read_source(host, model, faces);
        read_load(logic, model, id);
        uint8_t marks = (model->outputs ? MARK_SOURCE : 0) | (model->power_inputs ? MARK_LOAD : 0);
        if (!marks) marks = wire_marks[wire_kind(host, logic, id)];
        model->wiring = marks & (MARK_WIRE | MARK_CROSSING) && given(logic->wire, id);
        logic->census.marks[id] = marks | (faces ? MARK_FACES : 0);
        if (model->sensed) host->listen(host, logic->step, model->sensed);
    }
}
