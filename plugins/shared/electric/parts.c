/* Supplies and lamps: joined cells of one material that act as one thing, whatever their shape.
 *
 * A supply's plus end is its right, or its top if it is taller than wide. Its volts and its
 * resistance both lie in the seam across its middle, and a jacket insulates the middle third. */
#include <math.h>

#include "electric.h"

static const double tick_seconds = 1.0 / 60;
/* A capacitor whose voltage would change by less in a tick is at rest. */
static const double least_rise_volts = 1e-7;

size_t label_joined(Electric *electric, int32_t first, bool circuit, int32_t label) {
    const Node *nodes = electric->network.nodes.items;
    Junction *junctions = electric->junctions.items;
    int32_t *queue = electric->queue.items;
    size_t count = 1;
    queue[0] = first;
    *(circuit ? &junctions[first].circuit : &junctions[first].part) = label;
    for (size_t i = 0; i < count; i++)
        for (int side = 0; side < SIDES; side++) {
            int32_t other = nodes[queue[i]].links[side];
            if (other == NO_NODE) continue;
            int32_t *own = circuit ? &junctions[other].circuit : &junctions[other].part;
            if (*own == label ||
                (!circuit && junctions[other].conductor.part != junctions[first].conductor.part))
                continue;
            *own = label;
            queue[count++] = other;
        }
    return count;
}

static int length_of(const Part *part) {
    return 1 + (part->forward == RIGHT ? part->right - part->left : part->bottom - part->top);
}

/* How many cells a node is from the minus end. */
static int place_along(const Part *part, const Node *node) {
    return part->forward == RIGHT ? node->x - part->left : part->bottom - node->y;
}

static bool is_before_seam(const Part *part, const Node *node) {
    return place_along(part, node) == length_of(part) / 2 - 1;
}

int parts_crossing(const Electric *electric, int32_t index, int side) {
    const Node *nodes = electric->network.nodes.items;
    const Junction *junctions = electric->junctions.items;
    int32_t label = junctions[index].part, other = nodes[index].links[side];
    if (label == NO_NODE || other == NO_NODE || junctions[other].part != label) return 0;
    const Part *part = (const Part *)electric->parts.items + label;
    if (!is_supply(electric, part->material)) return 0;
    if (side == part->forward) return is_before_seam(part, &nodes[index]);
    return side == (part->forward ^ 1) && is_before_seam(part, &nodes[other]) ? -1 : 0;
}

static double supply_number(const Electric *electric, SiltMaterial material, int member) {
    return electric->supply->values[material]->items[member]->number;
}

double parts_drive(const Electric *electric, int32_t node, int side) {
    int way = parts_crossing(electric, node, side);
    int32_t label = ((const Junction *)electric->junctions.items)[node].part;
    return way ? way * ((const Part *)electric->parts.items)[label].volts : 0;
}

double parts_tick_ohms(const Electric *electric, SiltMaterial material) {
    double farads = supply_number(electric, material, SUPPLY_FARADS);
    return farads > 0 ? tick_seconds / farads : 0;
}

/* The queue holds the supply's nodes. */
static double supply_volts(const SiltHost *host, const Electric *electric, const Part *part) {
    const SiltField *drive = electric->drives[part->material];
    const Node *nodes = electric->network.nodes.items;
    const int32_t *queue = electric->queue.items;
    double volts = supply_number(electric, part->material, SUPPLY_VOLTS), sum = 0;
    if (!drive) return volts;
    for (int i = 0; i < part->cells; i++)
        sum += host->get(host, drive, nodes[queue[i]].x, nodes[queue[i]].y);
    if (parts_tick_ohms(electric, part->material) > 0) return volts + sum / part->cells;
    return volts * fmin(fmax(sum / supply_number(electric, part->material, SUPPLY_FULL), 0), 1);
}

void parts_charge(const SiltHost *host, const Electric *electric) {
    const Node *nodes = electric->network.nodes.items;
    const Junction *junctions = electric->junctions.items;
    for (size_t i = 0; i < electric->junctions.count; i++) {
        SiltMaterial material = junctions[i].conductor.part;
        if (!electric->drives[material]) continue;
        const Part *part = (const Part *)electric->parts.items + junctions[i].part;
        double rise = -part->amperes * parts_tick_ohms(electric, material);
        if (fabs(rise) < least_rise_volts) continue;
        host->set(host, electric->charge, nodes[i].x, nodes[i].y,
                  part->volts - supply_number(electric, material, SUPPLY_VOLTS) + rise);
    }
}

static void insulate(Electric *electric, int32_t index) {
    Node *nodes = electric->network.nodes.items, *node = &nodes[index];
    const Junction *junctions = electric->junctions.items;
    for (int side = 0; side < SIDES; side++) {
        int32_t other = node->links[side];
        if (other == NO_NODE || junctions[other].part == junctions[index].part) continue;
        node->links[side] = nodes[other].links[side ^ 1] = NO_NODE;
        node->siemens[side] = nodes[other].siemens[side ^ 1] = 0;
    }
}

/* The queue holds the supply's nodes. */
static void fit_supply(Electric *electric, Part *part) {
    Node *nodes = electric->network.nodes.items;
    Junction *junctions = electric->junctions.items;
    const int32_t *queue = electric->queue.items;
    double ohms = supply_number(electric, part->material, SUPPLY_OHMS) +
                  parts_tick_ohms(electric, part->material);
    int length = length_of(part), end = (length + 2) / 3;
    for (const int32_t *index = queue; index < queue + part->cells; index++) {
        int place = place_along(part, &nodes[*index]);
        Pole pole = place < end ? POLE_MINUS : place < length - end ? POLE_JACKET : POLE_PLUS;
        junctions[*index].outputs[POLE] = (float)pole;
        if (pole == POLE_JACKET) insulate(electric, *index);
        if (place == 0) part->first = *index;
        part->seam += parts_crossing(electric, *index, part->forward);
    }
    for (const int32_t *index = queue; index < queue + part->cells; index++) {
        if (!parts_crossing(electric, *index, part->forward)) continue;
        double siemens = 1 / (ohms * part->seam), amperes = siemens * part->volts;
        Node *minus = &nodes[*index], *plus = &nodes[minus->links[part->forward]];
        minus->siemens[part->forward] = plus->siemens[part->forward ^ 1] = siemens;
        minus->injected -= amperes;
        plus->injected += amperes;
    }
}

static void fit_part(const SiltHost *host, Electric *electric, Part *part, int32_t first) {
    const Node *nodes = electric->network.nodes.items;
    const int32_t *queue = electric->queue.items;
    *part = (Part){
        .material = ((const Junction *)electric->junctions.items)[first].conductor.part,
        .first = first,
        .cells = (int)label_joined(electric, first, false, (int32_t)electric->parts.count - 1),
        .left = SILT_MAX_SIDE,
        .top = SILT_MAX_SIDE};
    for (int i = 0; i < part->cells; i++) {
        const Node *node = &nodes[queue[i]];
        if (node->x < part->left) part->left = node->x;
        if (node->x > part->right) part->right = node->x;
        if (node->y < part->top) part->top = node->y;
        if (node->y > part->bottom) part->bottom = node->y;
    }
    part->forward = part->bottom - part->top > part->right - part->left ? UP : RIGHT;
    if (!is_supply(electric, part->material)) return;
    part->volts = supply_volts(host, electric, part);
    fit_supply(electric, part);
}

bool parts_fit(const SiltHost *host, Electric *electric) {
    const Junction *junctions = electric->junctions.items;
    electric->parts.count = electric->queue.count = 0;
    if (!buffer_add(host, &electric->queue, electric->junctions.count, sizeof(int32_t)))
        return false;
    for (size_t i = 0; i < electric->junctions.count; i++) {
        if (!junctions[i].conductor.part || junctions[i].part != NO_NODE) continue;
        Part *part = buffer_add(host, &electric->parts, 1, sizeof *part);
        if (!part) return false;
        fit_part(host, electric, part, (int32_t)i);
    }
    return true;
}
