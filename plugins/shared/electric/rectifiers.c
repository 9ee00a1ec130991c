/* Diodes and spark gaps: links that conduct only past a voltage, and then drop that voltage.
 *
 * Each is a straight line in each of three states, so the network stays linear. It is solved with
 * all of them blocking, and again until each one's state agrees with the voltage across it. */
#include <math.h>

#include "electric.h"

/* Keeps the voltages beyond a blocking link defined. */
static const double leak_siemens = 1e-9;
static const double rounding = 1e-11;

/* Changing every wrong state at once is quick, but can go round in a circle. Changing only the
 * first cannot (Murty 1974). */
enum { BOLD_ROUNDS = 12, MOST_ROUNDS = 40 };

static const SiltValue *junction_at(const Electric *electric, int32_t node, int side) {
    Conductor conductor = ((const Junction *)electric->junctions.items)[node].conductor;
    const SiltValue *junction = electric->junction->values[conductor.part];
    return conductor.front == side + 1 && junction->given ? junction : NULL;
}

bool rectifiers_find(const SiltHost *host, Electric *electric) {
    const Node *nodes = electric->network.nodes.items;
    Junction *junctions = electric->junctions.items;
    electric->rectifiers.count = 0;
    for (int32_t i = 0; i < (int32_t)electric->junctions.count; i++) {
        int side = junctions[i].conductor.front - 1;
        const SiltValue *own = side < 0 ? NULL : junction_at(electric, i, side);
        int32_t other = own ? nodes[i].links[side] : NO_NODE;
        if (other == NO_NODE || same_lump(junctions[i].conductor, junctions[other].conductor))
            continue;
        const SiltValue *facing = junction_at(electric, other, side ^ 1);
        if (facing && other < i) continue;
        Rectifier *link = buffer_add(host, &electric->rectifiers, 1, sizeof *link);
        if (!link) return false;
        *link = (Rectifier){.ends = {i, other},
                            .side = side,
                            .siemens = nodes[i].siemens[side],
                            .injected = {nodes[i].injected, nodes[other].injected},
                            .forward = own->items[JUNCTION_FORWARD]->number,
                            .reverse = own->items[JUNCTION_REVERSE]->number};
        if (facing) {
            link->forward += facing->items[JUNCTION_REVERSE]->number;
            link->reverse += facing->items[JUNCTION_FORWARD]->number;
        }
        junctions[i].rectifier = (int32_t)electric->rectifiers.count;
    }
    return true;
}

static double drop_of(const Rectifier *link) {
    return link->state > 0 ? link->forward : link->state < 0 ? -link->reverse : 0;
}

static void stamp(Electric *electric) {
    Node *nodes = electric->network.nodes.items;
    const Rectifier *links = electric->rectifiers.items, *end = links + electric->rectifiers.count;
    for (const Rectifier *link = links; link < end; link++)
        for (int i = 0; i < 2; i++) nodes[link->ends[i]].injected = link->injected[i];
    for (const Rectifier *link = links; link < end; link++) {
        Node *from = &nodes[link->ends[0]], *to = &nodes[link->ends[1]];
        double siemens = link->state ? link->siemens : fmin(link->siemens, leak_siemens);
        from->siemens[link->side] = to->siemens[link->side ^ 1] = siemens;
        from->injected += siemens * drop_of(link);
        to->injected -= siemens * drop_of(link);
    }
}

static int proper_state(const Rectifier *link, const Node *nodes) {
    double from = nodes[link->ends[0]].volts, to = nodes[link->ends[1]].volts;
    double volts = from - to, slack = rounding * (1 + fabs(from) + fabs(to));
    if (link->state) return (volts - drop_of(link)) * link->state < -slack ? 0 : link->state;
    return (volts > link->forward + slack) - (volts < -link->reverse - slack);
}

bool rectifiers_solve(const SiltHost *host, Electric *electric) {
    Rectifier *links = electric->rectifiers.items;
    for (int round = 1;; round++) {
        stamp(electric);
        if (!network_solve(host, &electric->network)) return false;
        bool changed = false;
        for (size_t i = 0; i < electric->rectifiers.count && round < MOST_ROUNDS; i++) {
            int state = proper_state(&links[i], electric->network.nodes.items);
            changed |= state != links[i].state;
            links[i].state = state;
            if (changed && round > BOLD_ROUNDS) break;
        }
        if (!changed) return true;
    }
}

/* The rectifier on a node's link, if any, and whether the link runs its way (1) or back (-1). */
static const Rectifier *rectifier_on(const Electric *electric, int32_t node, int side, int *way) {
    const Junction *junctions = electric->junctions.items;
    const Rectifier *links = electric->rectifiers.items;
    int32_t other = ((const Node *)electric->network.nodes.items)[node].links[side];
    int32_t own = junctions[node].rectifier, far = junctions[other].rectifier;
    *way = own && links[own - 1].side == side ? 1 : -1;
    if (*way > 0) return &links[own - 1];
    return far && links[far - 1].side == (side ^ 1) ? &links[far - 1] : NULL;
}

double rectifiers_drop(const Electric *electric, int32_t node, int side) {
    int way;
    const Rectifier *link = rectifier_on(electric, node, side, &way);
    return link ? way * drop_of(link) : 0;
}

void rectifiers_ground(Electric *electric) {
    const Node *nodes = electric->network.nodes.items;
    Junction *junctions = electric->junctions.items;
    int32_t *queue = electric->queue.items, total = (int32_t)electric->junctions.count, count = 0;
    for (int32_t i = 0; i < total; i++) {
        junctions[i].fed = nodes[i].held || is_supply(electric, junctions[i].conductor.part);
        if (junctions[i].fed) queue[count++] = i;
    }
    for (int32_t i = 0; i < count; i++)
        for (int side = 0, way; side < SIDES; side++) {
            int32_t other = nodes[queue[i]].links[side];
            if (other == NO_NODE || junctions[other].fed) continue;
            const Rectifier *link = rectifier_on(electric, queue[i], side, &way);
            if (link && !link->state &&
                junctions[queue[i]].outputs[VOLTAGE] <= (way > 0 ? link->forward : link->reverse))
                continue;
            junctions[other].fed = true;
            queue[count++] = other;
        }
    for (int32_t i = 0; i < total; i++)
        if (!junctions[i].fed) junctions[i].outputs[VOLTAGE] = 0;
}
