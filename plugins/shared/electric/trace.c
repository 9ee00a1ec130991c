/* Spreads out from the sources through all that conducts, making a node of each cell. */
#include <stdlib.h>

#include "electric.h"

typedef struct Tracer {
    const SiltHost *host;
    Electric *electric;
    Traced outcome;
} Tracer;

static Patch *patch_at(Tracer *tracer, SiltPoint cell) {
    Electric *electric = tracer->electric;
    int index = plot_index(electric, cell.x, cell.y);
    Patch *patch = electric->plots[index].patch;
    if (patch && patch->used) return patch;
    if (!patch) {
        if (!(patch = electric->plots[index].patch = malloc(sizeof *patch))) {
            tracer->outcome = NO_MEMORY;
            return NULL;
        }
        SiltRect tile = plot_rect(tracer->host, electric, index);
        tracer->host->prepare(tracer->host, tile);
        conductors_read(tracer->host, electric, tile, patch->cells);
    }
    for (int i = 0; i < TILE_CELLS; i++) patch->nodes[i] = NO_NODE;
    patch->used = true;
    return patch;
}

static int32_t add_node(Tracer *tracer, SiltPoint cell, Conductor conductor) {
    Electric *electric = tracer->electric;
    if (electric->junctions.count == MOST_LIVE_CELLS) {
        tracer->outcome = TOO_LARGE;
        return NO_NODE;
    }
    Node *node = buffer_add(tracer->host, &electric->network.nodes, 1, sizeof *node);
    Junction *junction = buffer_add(tracer->host, &electric->junctions, 1, sizeof *junction);
    if (!node || !junction) {
        tracer->outcome = NO_MEMORY;
        return NO_NODE;
    }
    *node = (Node){
        .x = (int16_t)cell.x, .y = (int16_t)cell.y, .links = {NO_NODE, NO_NODE, NO_NODE, NO_NODE}};
    *junction = (Junction){.conductor = conductor, .part = NO_NODE, .circuit = NO_NODE};
    return (int32_t)electric->junctions.count - 1;
}

/* The cell's node, made now if need be; NO_NODE for an insulator, unless it is `held`. */
static int32_t node_at(Tracer *tracer, SiltPoint cell, bool held) {
    Patch *patch = tracer->outcome == TRACED ? patch_at(tracer, cell) : NULL;
    if (!patch) return NO_NODE;
    int at = patch_index(cell.x, cell.y);
    if (patch->nodes[at] < 0)
        patch->nodes[at] = held || patch->cells[at].siemens > 0
                               ? add_node(tracer, cell, patch->cells[at])
                               : FRINGE;
    return patch->nodes[at] < 0 ? NO_NODE : patch->nodes[at];
}

static void hold(Tracer *tracer, int terminals, Pole pole) {
    Electric *electric = tracer->electric;
    const Terminals *pair = &electric->terminals[terminals];
    SiltRect rect = pole == POLE_PLUS ? pair->plus : pair->minus;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            int32_t index = node_at(tracer, (SiltPoint){x, y}, true);
            if (index == NO_NODE) return;
            Node *node = (Node *)electric->network.nodes.items + index;
            Junction *junction = (Junction *)electric->junctions.items + index;
            node->held = true;
            node->volts = pole == POLE_PLUS ? pair->volts : 0;
            junction->terminals = terminals;
            junction->conductor.part = 0;
            junction->conductor.front = 0;
            junction->outputs[POLE] = (float)pole;
        }
}

static void seed_supplies(Tracer *tracer, int plot) {
    SiltRect tile = plot_rect(tracer->host, tracer->electric, plot);
    const Patch *patch = patch_at(tracer, (SiltPoint){tile.x, tile.y});
    for (int i = 0; patch && i < TILE_CELLS; i++)
        if (is_supply(tracer->electric, patch->cells[i].part))
            node_at(tracer, (SiltPoint){tile.x + i % SILT_TILE_WIDTH, tile.y + i / SILT_TILE_WIDTH},
                    false);
}

/* Half of each cell, in series. A held cell that does not conduct is a perfect contact. */
static double link_siemens(double one, double other) {
    return one > 0 && other > 0 ? 2 * one * other / (one + other) : 2 * (one + other);
}

/* An axial cell joins only its own lump at its sides. */
static bool passes(Conductor own, Conductor other, int side) {
    return !own.front || (own.front - 1) / 2 == side / 2 || same_lump(own, other);
}

static void link_node(Tracer *tracer, int32_t index) {
    Electric *electric = tracer->electric;
    for (int side = 0; side < SIDES; side++) {
        Node *nodes = electric->network.nodes.items;
        if (nodes[index].links[side] != NO_NODE) continue;
        SiltPoint beside = cell_beside((SiltPoint){nodes[index].x, nodes[index].y}, side);
        SiltPoint cell = beside;
        if (!silt_locate(tracer->host->world, &cell)) continue;
        int32_t other = node_at(tracer, cell, false);
        if (other == NO_NODE || other == index) continue;
        nodes = electric->network.nodes.items;
        const Junction *junctions = electric->junctions.items;
        Conductor near = junctions[index].conductor, far = junctions[other].conductor;
        double siemens = link_siemens(near.siemens, far.siemens);
        if (siemens == 0 || !passes(near, far, side) || !passes(far, near, side)) continue;
        nodes[index].links[side] = other;
        nodes[other].links[side ^ 1] = index;
        nodes[index].siemens[side] = nodes[other].siemens[side ^ 1] = siemens;
        nodes[index].wraps |= cell.x != beside.x || cell.y != beside.y;
    }
}

Traced trace(const SiltHost *host, Electric *electric) {
    Tracer tracer = {host, electric, TRACED};
    int plots = electric->columns * electric->bands;
    electric->network.nodes.count = electric->junctions.count = 0;
    for (int i = 0; i < electric->terminal_count; i++) {
        hold(&tracer, i, POLE_MINUS);
        hold(&tracer, i, POLE_PLUS);
    }
    for (int i = 0; i < plots; i++)
        if (electric->plots[i].supplied) seed_supplies(&tracer, i);
    for (size_t i = 0; i < electric->junctions.count && tracer.outcome == TRACED; i++)
        link_node(&tracer, (int32_t)i);
    for (Plot *plot = electric->plots; plot < electric->plots + plots; plot++) {
        if (!plot->patch) continue;
        if (plot->patch->used) plot->patch->used = false;
        else {
            free(plot->patch);
            plot->patch = NULL;
        }
    }
    return tracer.outcome;
}
