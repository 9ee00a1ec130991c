/* One tick of logic. Every gate reads the signals of the tick before, and then all switch together:
 * so the order of cells decides nothing, and a loop costs no more than a line. */
#include "logic.h"

enum { LONGEST_DELAY_TICKS = 65535, MOST_VISITS_A_TICK = 1 << 18 };

static void survey(const SiltHost *host, void *state, const SiltSpan *span) {
    census_take(host, &((Logic *)state)->census, span->rect);
}

static bool any_set(const SiltField *field, const SiltPoint *cells, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (*(const uint8_t *)silt_cell(field, cells[i].x, cells[i].y)) return true;
    return false;
}

static void set_all(const SiltHost *host, const SiltField *field, const SiltPoint *cells,
                    uint32_t count, bool on) {
    for (uint32_t i = 0; i < count; i++)
        if (*(const uint8_t *)silt_cell(field, cells[i].x, cells[i].y) != on)
            host->set(host, field, cells[i].x, cells[i].y, on);
}

static void read_signals(Logic *logic) {
    Netlist *netlist = &logic->netlist;
    Element *elements = netlist->elements.items;
    for (size_t i = 0; i < netlist->elements.count; i++)
        elements[i].signal =
            i < netlist->devices && logic->models[elements[i].material].outputs &&
            any_set(logic->signal, cells_of_element(logic, &elements[i]), elements[i].cells);
    for (size_t i = 0; i < netlist->outputs.count; i++)
        elements[netlist->outputs.items[i].net].signal |=
            elements[netlist->outputs.items[i].device].signal;
}

/* How many inputs touch these faces, and how many of them are on. */
typedef struct Tally {
    uint32_t all, on;
} Tally;

static Tally count_inputs(const Logic *logic, const Element *device, uint8_t faces, bool by_volts) {
    Tally tally = {0};
    for (uint32_t i = 0; i < device->inputs; i++) {
        const Input *input = &logic->netlist.inputs.items[device->first_input + i];
        if (!(input->faces & faces)) continue;
        tally.all++;
        tally.on += logic->netlist.elements.items[input->element].signal ||
                    (by_volts && logic->voltage &&
                     *(const float *)silt_cell(logic->voltage, input->contact.x,
                                               input->contact.y) >= logic->threshold->value);
    }
    return tally;
}

static bool gate_wants(const Logic *logic, const Element *gate) {
    const Model *model = &logic->models[gate->material];
    Tally tally = count_inputs(logic, gate, model->gate_inputs, model->rule != BEHIND);
    switch (model->rule) {
    case ALL: return tally.on && tally.on == tally.all;
    case ODD: return tally.on % 2;
    case NONE: return !tally.on;
    case NOT_ALL: return !tally.on || tally.on != tally.all;
    case EVEN: return tally.on % 2 == 0;
    case ALWAYS: return true;
    default: return tally.on;
    }
}

/* Once its timer has started a gate is sure to switch, so a delay stretches a short pulse rather
 * than losing it. */
static bool after_delay(const SiltHost *host, const Logic *logic, const Element *gate, bool wants) {
    const SiltValue *const *keys = logic->models[gate->material].gate->items;
    int length = gate->way % 2 ? gate->box.width : gate->box.height;
    double ticks = keys[GATE_TICKS]->number + keys[GATE_TICKS_A_CELL]->number * (length - 1);
    if (ticks <= 1) return wants;
    const SiltPoint *cells = cells_of_element(logic, gate);
    double timer = 0;
    for (uint32_t i = 0; i < gate->cells; i++) {
        double own = host->get(host, logic->timer, cells[i].x, cells[i].y);
        if (own > timer) timer = own;
    }
    if (timer == 0 && wants == gate->signal) return wants;
    bool due = timer + 1 >= ticks || timer + 1 >= LONGEST_DELAY_TICKS;
    for (uint32_t i = 0; i < gate->cells; i++)
        host->set(host, logic->timer, cells[i].x, cells[i].y, due ? 0 : timer + 1);
    return gate->signal != due;
}

static bool has_power(const Logic *logic, const Element *device) {
    const Model *model = &logic->models[device->material];
    bool controlled = model->power_inputs != FACE_ALL;
    if (model->unwired && !device->wired) return true;
    if (count_inputs(logic, device, model->power_inputs, controlled).on) return true;
    const SiltPoint *cells = cells_of_element(logic, device);
    for (uint32_t i = 0; !controlled && logic->current && i < device->cells; i++)
        if (*(const float *)silt_cell(logic->current, cells[i].x, cells[i].y) >= model->amperes)
            return true;
    return false;
}

static void decide(const SiltHost *host, const Logic *logic, Element *device) {
    const Model *model = &logic->models[device->material];
    if (model->senses) device->next_signal = sensor_fires(host, logic, device);
    else if (model->gate)
        device->next_signal = after_delay(host, logic, device, gate_wants(logic, device));
    if (!model->power_inputs) return;
    device->was_powered = any_set(logic->powered, cells_of_element(logic, device), device->cells);
    device->powered = has_power(logic, device);
}

static void write_signals(const SiltHost *host, const Logic *logic) {
    for (size_t i = 0; i < logic->netlist.elements.count; i++) {
        const Element *element = &logic->netlist.elements.items[i];
        const SiltPoint *cells = cells_of_element(logic, element);
        bool device = i < logic->netlist.devices;
        if (!device || logic->models[element->material].outputs)
            set_all(host, logic->signal, cells, element->cells,
                    device ? element->next_signal : element->signal);
        if (device && logic->models[element->material].power_inputs)
            set_all(host, logic->powered, cells, element->cells, element->powered);
    }
}

static void retrace(const SiltHost *host, Logic *logic) {
    /* A cut anywhere may leave these cells joined to nothing. */
    for (size_t i = logic->netlist.devices; i < logic->netlist.elements.count; i++)
        if (logic->netlist.elements.items[i].signal)
            host->stay_awake(host, logic->sweep, logic->netlist.elements.items[i].box);
    logic->stale = !netlist_trace(host, logic);
    if (logic->stale)
        host->report(host, SILT_ERROR, (SiltPlace){0},
                     "there is not enough memory to trace the devices");
    logic_configure(host, logic);
}

static void step(const SiltHost *host, void *state, const SiltSpan *span) {
    (void)span;
    Logic *logic = state;
    if (census_changed(&logic->census) || logic->stale) retrace(host, logic);
    Element *devices = logic->netlist.elements.items;
    read_signals(logic);
    for (size_t i = 0; i < logic->netlist.devices; i++) decide(host, logic, &devices[i]);
    write_signals(host, logic);
    bool busy = false;
    logic->visits_left = MOST_VISITS_A_TICK;
    for (size_t i = 0; i < logic->netlist.devices; i++)
        if (logic->models[devices[i].material].power_inputs)
            busy |= device_act(host, logic, &devices[i]);
    if (busy) host->stay_awake(host, logic->step, (SiltRect){0, 0, 1, 1});
}

/* Clears both fields in cells that are no longer what they were set for. */
static void sweep(const SiltHost *host, void *state, const SiltSpan *span) {
    const Logic *logic = state;
    SiltRect rect = span->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const SiltMaterial *materials = silt_cell(host->material, 0, y);
        const uint8_t *signal = silt_cell(logic->signal, 0, y),
                      *powered = silt_cell(logic->powered, 0, y);
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            if (!(signal[x] | powered[x])) continue;
            uint8_t marks = logic->census.marks[materials[x]];
            bool in_net = marks & MARK_WIRE && label_at(host, &logic->netlist, (SiltPoint){x, y}) >
                                                   logic->netlist.devices;
            if (signal[x] && !in_net && !(marks & MARK_SOURCE))
                host->set(host, logic->signal, x, y, 0);
            if (powered[x] && !(marks & MARK_LOAD)) host->set(host, logic->powered, x, y, 0);
        }
    }
}

void logic_configure(const SiltHost *host, void *state) {
    Logic *logic = state;
    logic->step->idle =
        !logic->netlist.devices && !census_expects(host, &logic->census, MARK_DEVICE);
    census_need(host, &logic->census, logic->survey, !logic->step->idle);
}

bool logic_systems_declare(const SiltHost *host, Logic *logic) {
    static const SiltSystemDesc systems[] = {
        {.name = "devices",
         .phase = SILT_PHASE_HEAT - 17,
         .order = SILT_ORDER_ROWS,
         .reads = {"material", "facing"},
         .run = survey},
        {.name = "logic",
         .phase = SILT_PHASE_HEAT - 16,
         .order = SILT_ORDER_WORLD,
         .reads = {"material", "facing", "signal", "powered", "gate_timer", "current", "voltage"},
         .writes = {"material", "signal", "powered", "gate_timer", "temperature"},
         .run = step},
        {.name = "dead_wires",
         .phase = SILT_PHASE_HEAT - 15,
         .order = SILT_ORDER_TILES,
         .reads = {"material", "signal", "powered"},
         .writes = {"signal", "powered"},
         .run = sweep}};
    logic->survey = host->system(host, &systems[0]);
    logic->step = host->system(host, &systems[1]);
    logic->sweep = host->system(host, &systems[2]);
    return logic->survey && logic->step && logic->sweep;
}
