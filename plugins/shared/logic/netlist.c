/* Traces the devices, the nets of wire that touch them, and what each one listens to. */
#include "logic.h"
#include "silt/sdk/geometry/rects.h"

typedef struct Tracer {
    const SiltHost *host;
    Logic *logic;
    Netlist *netlist;
    bool failed;
} Tracer;

static uint32_t *label_of(const SiltHost *host, const Netlist *netlist, SiltPoint cell) {
    return &netlist->labels[cell.y * host->world->width + cell.x];
}

void netlist_forget(const SiltHost *host, Netlist *netlist) {
    for (size_t i = 0; i < netlist->cells.count; i++)
        *label_of(host, netlist, netlist->cells.items[i]) = 0;
    netlist->elements.count = netlist->devices = 0;
    netlist->cells.count = netlist->inputs.count = netlist->outputs.count = 0;
}

/* These are cells beside matter, whose memory is ready. */
static SiltMaterial material_in(const Tracer *tracer, SiltPoint cell) {
    return *(const SiltMaterial *)silt_cell(tracer->host->material, cell.x, cell.y);
}

static uint8_t marks_in(const Tracer *tracer, SiltPoint cell) {
    return tracer->logic->census.marks[material_in(tracer, cell)];
}

static uint8_t way_in(const Tracer *tracer, SiltPoint cell) {
    if (!(marks_in(tracer, cell) & MARK_FACES)) return WAY_UP;
    return (uint8_t)facing_way(*(const uint16_t *)silt_cell(tracer->logic->facing, cell.x, cell.y));
}

/* Steps one cell, and on over any crossing if `across`. False at an edge. */
static bool advance(const Tracer *tracer, SiltPoint *cell, int way, bool across) {
    do {
        *cell = cell_toward(*cell, way, 1);
        if (!silt_locate(tracer->host->world, cell)) return false;
    } while (across && marks_in(tracer, *cell) & MARK_CROSSING);
    return true;
}

static void claim(Tracer *tracer, Element *element, SiltPoint cell) {
    Netlist *netlist = tracer->netlist;
    if (!array_push(&netlist->cells, cell)) {
        tracer->failed = true;
        return;
    }
    *label_of(tracer->host, netlist, cell) = (uint32_t)netlist->elements.count;
    element->cells++;
    element->box = rect_union(element->box, (SiltRect){cell.x, cell.y, 1, 1});
}

static void flood(Tracer *tracer, SiltPoint seed) {
    Netlist *netlist = tracer->netlist;
    if (!array_push(&netlist->elements, (Element){.material = material_in(tracer, seed),
                                                  .way = way_in(tracer, seed),
                                                  .first_cell = (uint32_t)netlist->cells.count})) {
        tracer->failed = true;
        return;
    }
    Element *element = &netlist->elements.items[netlist->elements.count - 1];
    bool net = marks_in(tracer, seed) & MARK_WIRE;
    claim(tracer, element, seed);
    for (size_t i = element->first_cell; i < netlist->cells.count; i++)
        for (int way = 0; way < WAYS; way++) {
            SiltPoint cell = netlist->cells.items[i];
            if (!advance(tracer, &cell, way, net)) continue;
            bool joins = net ? marks_in(tracer, cell) & MARK_WIRE
                             : material_in(tracer, cell) == element->material &&
                                   way_in(tracer, cell) == element->way;
            if (joins && !*label_of(tracer->host, netlist, cell)) claim(tracer, element, cell);
        }
}

static void find_devices(Tracer *tracer, SiltRect tile) {
    tracer->host->prepare(tracer->host, tile);
    for (SiltPoint cell = {0, tile.y}; cell.y < tile.y + tile.height; cell.y++)
        for (cell.x = tile.x; cell.x < tile.x + tile.width && !tracer->failed; cell.x++)
            if (marks_in(tracer, cell) & MARK_DEVICE &&
                !*label_of(tracer->host, tracer->netlist, cell))
                flood(tracer, cell);
}

static uint8_t face_toward(const Element *element, int way) {
    return (uint8_t)(1 << (way - element->way + WAYS) % WAYS);
}

static int by_element(const void *one, const void *other) {
    const Input *a = one, *b = other;
    if (a->element != b->element) return a->element < b->element ? -1 : 1;
    return a->contact.y != b->contact.y ? a->contact.y - b->contact.y : a->contact.x - b->contact.x;
}

/* However often two elements touch, they make one input. */
static void merge_inputs(Netlist *netlist, Element *device) {
    size_t count = netlist->inputs.count - device->first_input;
    if (!count) return;
    Input *inputs = netlist->inputs.items + device->first_input;
    qsort(inputs, count, sizeof *inputs, by_element);
    for (size_t i = 0; i < count; i++)
        if (device->inputs && inputs[device->inputs - 1].element == inputs[i].element)
            inputs[device->inputs - 1].faces |= inputs[i].faces;
        else inputs[device->inputs++] = inputs[i];
    netlist->inputs.count = device->first_input + device->inputs;
}

static void join(Tracer *tracer, uint32_t index, SiltPoint cell, int way) {
    Netlist *netlist = tracer->netlist;
    const Model *models = tracer->logic->models;
    if (!advance(tracer, &cell, way, true)) return;
    bool net = marks_in(tracer, cell) & MARK_WIRE;
    if (net && !*label_of(tracer->host, netlist, cell)) flood(tracer, cell);
    uint32_t label = *label_of(tracer->host, netlist, cell);
    if (!label || label == index + 1) return;
    Element *device = &netlist->elements.items[index], *other = &netlist->elements.items[label - 1];
    const Model *model = &models[device->material];
    uint8_t face = face_toward(device, way);
    if (net && face & model->outputs)
        tracer->failed |= !array_push(&netlist->outputs, (Output){index, label - 1});
    if (!(face & (model->gate_inputs | model->power_inputs))) return;
    if (!net && !(face_toward(other, way_opposite(way)) & models[other->material].outputs)) return;
    device->wired |=
        face & model->power_inputs && (!net || models[material_in(tracer, cell)].wiring);
    tracer->failed |= !array_push(&netlist->inputs, (Input){label - 1, cell, face});
}

static void wire_up(Tracer *tracer, uint32_t index) {
    Netlist *netlist = tracer->netlist;
    Element device = netlist->elements.items[index];
    netlist->elements.items[index].first_input = (uint32_t)netlist->inputs.count;
    for (uint32_t i = 0; i < device.cells && !tracer->failed; i++)
        for (int way = 0; way < WAYS; way++)
            join(tracer, index, netlist->cells.items[device.first_cell + i], way);
    merge_inputs(netlist, &netlist->elements.items[index]);
}

bool netlist_trace(const SiltHost *host, Logic *logic) {
    Netlist *netlist = &logic->netlist;
    Tracer tracer = {host, logic, netlist, false};
    size_t area = (size_t)host->world->width * (size_t)host->world->height;
    netlist_forget(host, netlist);
    for (int i = 0; i < logic->census.count && !tracer.failed; i++) {
        if (!(logic->census.tiles[i].marks & MARK_DEVICE)) continue;
        if (!netlist->labels && !(netlist->labels = calloc(area, sizeof *netlist->labels)))
            return false;
        find_devices(&tracer, census_rect(host, &logic->census, i));
    }
    netlist->devices = netlist->elements.count;
    for (uint32_t i = 0; i < netlist->devices && !tracer.failed; i++) wire_up(&tracer, i);
    if (tracer.failed) netlist_forget(host, netlist);
    return !tracer.failed;
}
