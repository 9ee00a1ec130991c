/* From the voltages: the current and the heat in each cell, the light of lamps, and the totals. */
#include <math.h>

#include "electric.h"

/* A difference of less than this share of a voltage is only rounding. */
static const double rounding = 1e-13;
/* Of what a lamp draws up to its rating. All that it draws beyond that is heat. */
static const double lamp_heat_share = 0.02;

enum { NODES_A_JOB = 4096 };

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

typedef struct Reading {
    double out, in, watts;
} Reading;

/* Only a node of a supply writes to anything. */
static inline Reading read_node(const Meter *meter, int32_t index, Part *part) {
    const Node *node = &meter->nodes[index];
    Reading reading = {0};
    for (int side = 0; side < SIDES; side++) {
        int32_t other = node->links[side];
        if (other == NO_NODE) continue;
        double drive = part ? parts_drive(meter->electric, index, side) : 0;
        double drop =
            meter->electric->rectifiers.count ? rectifiers_drop(meter->electric, index, side) : 0;
        double volts = node->volts - meter->nodes[other].volts + drive - drop;
        if (fabs(volts) <= meter->least_volts + rounding * fabs(node->volts)) continue;
        double amperes = volts * node->siemens[side];
        reading.out += (fabs(amperes) + amperes) / 2;
        reading.in += (fabs(amperes) - amperes) / 2;
        reading.watts +=
            amperes * volts * share_of_link(&meter->junctions[index], &meter->junctions[other]);
        if (meter->junctions[index].rectifier &&
            meter->junctions[index].conductor.front == side + 1)
            reading.watts += amperes * drop;
        if (part && side == part->forward && parts_crossing(meter->electric, index, side))
            part->amperes += amperes;
    }
    return reading;
}

static void note_reading(Junction *junction, Reading reading) {
    junction->outputs[CURRENT] = (float)(reading.out > reading.in ? reading.out : reading.in);
    junction->outputs[POWER] = (float)reading.watts;
}

/* Most nodes add to no sum but the watts. So threads can share them, and the sum still be made in
 * order. */
static void measure_plain_nodes(void *user, int job, int worker) {
    (void)worker;
    const Meter *meter = user;
    int32_t count = (int32_t)meter->electric->junctions.count;
    for (int32_t i = job * NODES_A_JOB; i < (job + 1) * NODES_A_JOB && i < count; i++) {
        if (meter->nodes[i].held || meter->junctions[i].part != NO_NODE) continue;
        Reading reading = read_node(meter, i, NULL);
        note_reading(&meter->junctions[i], reading);
        meter->junctions[i].watts = reading.watts;
    }
}

static void measure_node(Meter *meter, int32_t index) {
    Junction *junction = &meter->junctions[index];
    Part *part = junction->part == NO_NODE ? NULL : &meter->parts[junction->part];
    bool held = junction->outputs[POLE] != POLE_NONE && meter->nodes[index].held;
    if (!part && !held) {
        meter->electric->solution.watts += junction->watts;
        return;
    }
    Reading reading = read_node(meter, index, part);
    note_reading(junction, reading);
    meter->electric->solution.watts += reading.watts;
    if (part) part->watts += reading.watts;
    if (held)
        meter->taken[junction->terminals][junction->outputs[POLE] == POLE_PLUS] +=
            reading.in - reading.out;
}

/* What a capacitor's stand-in resistance seems to waste is not heat. */
static void discount_capacitor(Electric *electric, Part *part) {
    double ohms = part->seam ? parts_tick_ohms(electric, part->material) : 0;
    double watts = fmin(part->amperes * part->amperes * ohms, part->watts);
    part->watts -= watts;
    electric->solution.watts -= watts;
}

/* A battery comes before a capacitor, and then the greater current. */
static bool is_stronger(const Electric *electric, const Part *part, const Part *other) {
    bool stores = parts_tick_ohms(electric, part->material) > 0;
    if (stores != (parts_tick_ohms(electric, other->material) > 0)) return !stores;
    return fabs(part->amperes) > fabs(other->amperes);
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
        if (part && part->seam && (!strongest || is_stronger(meter->electric, part, strongest)))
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

void measure(const SiltHost *host, Electric *electric) {
    Meter meter = {electric,
                   electric->network.nodes.items,
                   electric->junctions.items,
                   electric->parts.items,
                   0,
                   {{0}}};
    int32_t count = (int32_t)electric->junctions.count;
    for (size_t i = 0; i < electric->parts.count; i++)
        if (meter.parts[i].seam) meter.least_volts += rounding * fabs(meter.parts[i].volts);
    host->parallel(host, (count + NODES_A_JOB - 1) / NODES_A_JOB, measure_plain_nodes, &meter);
    for (int32_t i = 0; i < count; i++) measure_node(&meter, i);
    for (size_t i = 0; i < electric->parts.count; i++)
        discount_capacitor(electric, &meter.parts[i]);
    for (int32_t i = 0; i < count; i++) {
        if (meter.junctions[i].part != NO_NODE) spread_over_part(&meter, &meter.junctions[i]);
        if (meter.junctions[i].circuit == NO_NODE)
            electric->solution.amperes += measure_circuit(&meter, i);
    }
    if (electric->rectifiers.count) rectifiers_ground(electric);
    /* Current is counted where it comes back, since voltages near 0 have the most figures. */
    for (int i = 0; i < electric->terminal_count; i++) {
        const double *taken = meter.taken[i];
        bool charged = taken[1] * electric->terminals[i].volts > 0 && taken[0] * taken[1] >= 0;
        electric->solution.amperes += fabs(taken[0]) + (charged ? fabs(taken[1]) : 0);
    }
}

/* ---- The fields ---- */

static bool write_output(const SiltHost *host, const Electric *electric, const Patch *patch,
                         SiltRect tile, Output output) {
    const Junction *junctions = electric->junctions.items;
    bool changed = false, fresh = !host->in_use(host, electric->outputs[output], tile);
    for (int y = 0; y < tile.height; y++) {
        float *row = silt_cell(electric->outputs[output], tile.x, tile.y + y);
        for (int x = 0; x < tile.width; x++) {
            int32_t node = patch ? patch->nodes[y * SILT_TILE_WIDTH + x] : NO_NODE;
            float value = node < 0 ? 0 : junctions[node].outputs[output];
            /* Reading fresh memory would cost a fault of its own. */
            if ((fresh ? 0 : row[x]) == value) continue;
            row[x] = value;
            changed = true;
        }
    }
    return changed;
}

typedef struct Publishing {
    const SiltHost *host;
    const Electric *electric;
} Publishing;

static void publish_band(void *user, int band, int worker) {
    (void)worker;
    const SiltHost *host = ((const Publishing *)user)->host;
    const Electric *electric = ((const Publishing *)user)->electric;
    for (int i = band * electric->columns; i < (band + 1) * electric->columns; i++) {
        const Patch *patch = electric->network.nodes.count ? electric->plots[i].patch : NULL;
        SiltRect tile = plot_rect(host, electric, i);
        for (Output output = 0; output < OUTPUTS; output++)
            if ((patch || host->in_use(host, electric->outputs[output], tile)) &&
                write_output(host, electric, patch, tile, output))
                host->changed(host, electric->outputs[output], tile);
    }
}

void publish(const SiltHost *host, const Electric *electric) {
    host->parallel(host, electric->bands, publish_band, &(Publishing){host, electric});
}
