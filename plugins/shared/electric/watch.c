/* Notices the changes that may matter to the circuit, and has it solved again.
 *
 * What is noticed only saves work. Whether to solve is settled by the circuit's signature and the
 * clock, which are saved; so sleep and loading change nothing. */
#include <stdlib.h>

#include "electric.h"

/* A circuit with anything loose in it may change on every tick. After each solution it waits a tick
 * for this many of its cells. */
enum { CELLS_A_TICK = 1024, LONGEST_WAIT_TICKS = 60 };

SiltRect plot_rect(const SiltHost *host, const Electric *electric, int index) {
    int x = index % electric->columns * SILT_TILE_WIDTH;
    int y = index / electric->columns * SILT_TILE_HEIGHT;
    int width = host->world->width - x, height = host->world->height - y;
    return (SiltRect){x, y, width < SILT_TILE_WIDTH ? width : SILT_TILE_WIDTH,
                      height < SILT_TILE_HEIGHT ? height : SILT_TILE_HEIGHT};
}

static bool holds_supply(const SiltHost *host, const Electric *electric, SiltRect tile) {
    if (!electric->supplies_present) return false;
    for (int y = tile.y; y < tile.y + tile.height; y++) {
        const SiltMaterial *materials = silt_cell(host->material, tile.x, y);
        for (int x = 0; x < tile.width; x++)
            if (is_supply(electric, materials[x])) return true;
    }
    return false;
}

/* Brings a patch up to date, and says whether a node, a cell beside one or a part has changed. */
static bool refresh(const SiltHost *host, const Electric *electric, SiltRect tile, Patch *patch) {
    Conductor cells[TILE_CELLS];
    conductors_read(host, electric, tile, cells);
    bool matters = false;
    for (int i = 0; i < TILE_CELLS; i++) {
        const Conductor *old = &patch->cells[i];
        matters |= ((cells[i].siemens != old->siemens) & (patch->nodes[i] != NO_NODE)) |
                   !same_lump(cells[i], *old) | (electric->drives[cells[i].part] != NULL);
    }
    memcpy(patch->cells, cells, sizeof cells);
    return matters;
}

static void look(const SiltHost *host, void *state, const SiltSpan *span) {
    Electric *electric = state;
    for (int x = span->rect.x; x < span->rect.x + span->rect.width; x += SILT_TILE_WIDTH) {
        int index = plot_index(electric, x, span->rect.y);
        Plot *plot = &electric->plots[index];
        SiltRect tile = plot_rect(host, electric, index);
        if (plot->patch && host->world->tick < electric->solution.ready_tick) {
            host->stay_awake(host, electric->watch, tile);
            continue;
        }
        plot->supplied = holds_supply(host, electric, tile);
        plot->stale |= plot->patch ? refresh(host, electric, tile, plot->patch) : plot->supplied;
    }
}

/* It holds all that the solution depends on, and no material's id. */
static uint64_t signature_of(const Electric *electric, bool *loose) {
    const Node *nodes = electric->network.nodes.items;
    const Junction *junctions = electric->junctions.items;
    uint64_t signature = 0;
    for (size_t i = 0; i < electric->network.nodes.count; i++) {
        const Node *node = &nodes[i];
        const Junction *junction = &junctions[i];
        double numbers[] = {node->siemens[RIGHT],    node->siemens[DOWN],
                            node->injected,          node->volts,
                            junction->outputs[POLE], rating_of(electric, junction->conductor.part)};
        uint64_t bits[sizeof numbers / sizeof *numbers], sum = 0;
        memcpy(bits, numbers, sizeof bits);
        for (size_t j = 0; j < sizeof bits / sizeof *bits; j++) sum = silt_mix(sum + bits[j]);
        signature += silt_random(sum, node->x, node->y, 0);
        *loose |= junction->conductor.loose;
    }
    const Rectifier *links = electric->rectifiers.items;
    for (size_t i = 0; i < electric->rectifiers.count; i++) {
        uint64_t bits[2];
        memcpy(bits, (double[]){links[i].forward, links[i].reverse}, sizeof bits);
        const Node *node = &nodes[links[i].ends[0]];
        signature +=
            silt_random(silt_mix(bits[0]) + bits[1], node->x, node->y, 1 + (unsigned)links[i].side);
    }
    return electric->network.nodes.count ? signature | 1 : 0;
}

static void drop_circuit(const SiltHost *host, Electric *electric, Traced why) {
    if (why == NO_MEMORY)
        host->report(host, SILT_ERROR, (SiltPlace){0},
                     "there is not enough memory to solve the circuit");
    else if (!electric->refused)
        host->report(host, SILT_ERROR, (SiltPlace){0},
                     "more than the limit of %d cells conduct from a battery, so no current flows",
                     MOST_LIVE_CELLS);
    /* Whether it tries again must not depend on what was noticed. */
    electric->refused = electric->stale = true;
    electric->network.nodes.count = 0;
    electric->solution = (Solution){.ready_tick = host->world->tick + LONGEST_WAIT_TICKS};
    publish(host, electric);
}

static void update(const SiltHost *host, Electric *electric) {
    Traced traced = trace(host, electric);
    if (traced == TRACED && !(parts_fit(host, electric) && rectifiers_find(host, electric)))
        traced = NO_MEMORY;
    if (traced != TRACED) {
        drop_circuit(host, electric, traced);
        return;
    }
    bool loose = false;
    uint64_t signature = signature_of(electric, &loose);
    electric->refused = false;
    if (signature == electric->solution.signature) return;
    uint64_t wait = loose ? electric->network.nodes.count / CELLS_A_TICK : 0;
    if (wait > LONGEST_WAIT_TICKS) wait = LONGEST_WAIT_TICKS;
    electric->solution = (Solution){signature, wait ? host->world->tick + 1 + wait : 0, 0, 0};
    if (!rectifiers_solve(host, electric)) {
        drop_circuit(host, electric, NO_MEMORY);
        return;
    }
    measure(host, electric);
    parts_charge(host, electric);
    publish(host, electric);
}

static void come_back(const SiltHost *host, const Electric *electric) {
    host->stay_awake(host, electric->watch, (SiltRect){0, 0, 1, 1});
}

static void finish(const SiltHost *host, void *state) {
    Electric *electric = state;
    for (int i = 0; i < electric->columns * electric->bands; i++) {
        if (!electric->plots[i].stale) continue;
        electric->stale = true;
        electric->plots[i].stale = false;
    }
    if (electric->stale && host->world->tick >= electric->solution.ready_tick) {
        electric->stale = false;
        update(host, electric);
        watch_configure(host, electric);
    }
    if (electric->stale) come_back(host, electric);
}

bool watch_declare(const SiltHost *host, Electric *electric) {
    static const SiltSystemDesc system = {.name = "circuit",
                                          .phase = SILT_PHASE_HEAT - 20,
                                          .order = SILT_ORDER_ROWS,
                                          .reads = {"material"},
                                          .run = look,
                                          .finish = finish};
    return (electric->watch = host->system(host, &system));
}

bool watch_start(const SiltHost *host, Electric *electric) {
    electric->columns = (host->world->width + SILT_TILE_WIDTH - 1) / SILT_TILE_WIDTH;
    electric->bands = (host->world->height + SILT_TILE_HEIGHT - 1) / SILT_TILE_HEIGHT;
    electric->plots =
        host->allocate(host, (size_t)electric->columns * (size_t)electric->bands * sizeof(Plot));
    return electric->plots;
}

void watch_configure(const SiltHost *host, Electric *electric) {
    electric->supplies_present = false;
    for (size_t i = 0; i < host->kinds->count; i++)
        electric->supplies_present |= is_supply(electric, host->kinds->materials[i]);
    electric->watch->idle = !electric->supplies_present && !electric->terminal_count &&
                            !electric->solution.signature && !electric->stale;
}

void watch_doubt(const SiltHost *host, Electric *electric) {
    electric->stale = true;
    watch_configure(host, electric);
    come_back(host, electric);
}

void watch_hurry(const SiltHost *host, Electric *electric) {
    electric->solution.ready_tick = 0;
    watch_doubt(host, electric);
}

void watch_forget(Electric *electric) {
    for (int i = 0; electric->plots && i < electric->columns * electric->bands; i++) {
        Plot *plot = &electric->plots[i];
        if (!plot->patch && !plot->supplied) continue;
        free(plot->patch);
        *plot = (Plot){0};
    }
}
