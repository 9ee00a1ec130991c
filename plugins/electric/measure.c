/* From the voltages: the current and the heat in each cell, the light of lamps, and the totals. */
#include <math.h>

#include "electric/electric.h"

/* A difference of less than this share of a voltage is only rounding. */
static const double rounding = 1e-13;
/* Of what a lamp draws up to its rating. All that it draws beyond that is heat. */
static const double lamp_heat_share = 0.02;

typedef struct Meter {
    Electric *electric;
    Node *nodes;
    Junction *junctions;
    Part *parts;
    double least_volts; /* lost to rounding even near 0 V, as only the drive of a supply can be */
    double taken[MOST_TERMINALS][2]; /* amperes into each minus and plus rect */
} Meter;

/* Of the heat in a link, a cell gets as much as it has of the resistance. */
static double share_of_link(const Junction *own, const Junction *other) {
    double near = own->conductor.siemens, far = other->conductor.siemens;
    return near == 0 ? 0 : far == 0 ? 1 : far / (near + far);
}

static void measure_node(Meter *meter, int32_t index) {
    const Node *node = &meter->nodes[index];
    Junction *junction = &meter->junctions[index];
    Part *part = junction->part == NO_NODE ? NULL : &meter->parts[junction->part];
    double out = 0, in = 0, watts = 0;
    for (int side = 0; side < SIDES; side++) {
        int32_t other = node->links[side];
        if (other == NO_NODE) continue;
        double drive = part ? parts_drive(meter->electric, index, side) : 0;
        double volts = node->volts - meter->nodes[other].volts + drive;
        if (fabs(volts) <= meter->least_volts + rounding * fabs(node->volts)) continue;
        double amperes = volts * node->siemens[side];
        *(amperes > 0 ? &out : &in) += fabs(amperes);
        watts += amperes * volts * share_of_link(junction, &meter->junctions[other]);
        if (drive != 0 && side == part->forward) part->amperes += amperes;
    }
    junction->outputs[CURRENT] = (float)(out > in ? out : in);
    junction->outputs[POWER] = (float)watts;
    meter->electric->solution.watts += watts;
    if (part) part->watts += watts;
    if (node->held)
        meter->taken[junction->terminals][junction->outputs[POLE] == POLE_PLUS] += in - out;
}

static void spread_over_part(const Meter *meter, Junction *junction) {
    const Part *part = &meter->parts[junction->part];
    double rating = rating_of(meter->electric, part->material);
    double light = fmin(part->watts, rating) * (1 - lamp_heat_share);
    junction->outputs[POWER] = (float)((part->watts - light) / part->cells);
    junction->outputs[LAMP] = rating > 0 ? (float)(part->watts / rating) : 0;
}

/* Gives the current of the circuit's strongest supply. Unless something holds it, that supply's
 * minus end is put at 0 V. Supplies in series carry one current, so a sum would mislead. */
static double measure_circuit(const Meter *meter, int32_t first) {
    size_t count = label_joined(meter->electric, first, true, first);
    const int32_t *queue = meter->electric->queue.items;
    const Part *strongest = NULL;
    bool held = false;
    for (size_t i = 0; i < count; i++) {
        int32_t label = meter->junctions[queue[i]].part;
        const Part *part = label == NO_NODE ? NULL : &meter->parts[label];
        held |= meter->nodes[queue[i]].held;
        if (part && part->seam && (!strongest || fabs(part->amperes) > fabs(strongest->amperes)))
            strongest = part;
    }
    double zero = held || !strongest ? 0 : meter->nodes[strongest->first].volts;
    for (size_t i = 0; i < count; i++) {
        double volts = meter->nodes[queue[i]].volts - zero;
        meter->junctions[queue[i]].outputs[VOLTAGE] =
            fabs(volts) > meter->least_volts ? (float)volts : 0;
    }
    return strongest && !held ? fabs(strongest->amperes) : 0;
}

void measure(Electric *electric) {
    Meter meter = {electric,
                   electric->network.nodes.items,
                   electric->junctions.items,
                   electric->parts.items,
                   0,
                   {{0}}};
    int32_t count = (int32_t)electric->junctions.count;
    for (size_t i = 0; i < electric->parts.count; i++)
        if (meter.parts[i].seam)
            meter.least_volts +=
                rounding *
                fabs(
                    electric->supply->values[meter.parts[i].material]->items[SUPPLY_VOLTS]->number);
    for (int32_t i = 0; i < count; i++) measure_node(&meter, i);
    for (int32_t i = 0; i < count; i++) {
        if (meter.junctions[i].part != NO_NODE) spread_over_part(&meter, &meter.junctions[i]);
        if (meter.junctions[i].circuit == NO_NODE)
            electric->solution.amperes += measure_circuit(&meter, i);
    }
    /* Current is counted where it comes back, since voltages near 0 have the most figures. */
    for (int i = 0; i < electric->terminal_count; i++) {
        const double *taken = meter.taken[i];
        bool charged = taken[1] * electric->terminals[i].volts > 0 && taken[0] * taken[1] >= 0;
        electric->solution.amperes += fabs(taken[0]) + (charged ? fabs(taken[1]) : 0);
    }
}

/* ---- The fields ---- */

static bool write_output(const Electric *electric, const Patch *patch, SiltRect tile,
                         Output output) {
    const Junction *junctions = electric->junctions.items;
    bool changed = false;
    for (int y = 0; y < tile.height; y++) {
        float *row = silt_cell(electric->outputs[output], tile.x, tile.y + y);
        for (int x = 0; x < tile.width; x++) {
            int32_t node = patch ? patch->nodes[y * SILT_TILE_WIDTH + x] : NO_NODE;
            float value = node < 0 ? 0 : junctions[node].outputs[output];
            if (row[x] == value) continue;
            row[x] = value;
            changed = true;
        }
    }
    return changed;
}

void publish(const SiltHost *host, const Electric *electric) {
    for (int i = 0; i < electric->columns * electric->bands; i++) {
        const Patch *patch = electric->network.nodes.count ? electric->plots[i].patch : NULL;
        SiltRect tile = plot_rect(host, electric, i);
        for (Output output = 0; output < OUTPUTS; output++)
            if ((patch || host->in_use(host, electric->outputs[output], tile)) &&
                write_output(electric, patch, tile, output))
                host->changed(host, electric->outputs[output], tile);
    }
}
