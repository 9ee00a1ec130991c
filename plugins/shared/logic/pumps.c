/* Pumps and valves. Liquid cannot be squeezed, so a cell that goes through one moves all the liquid
 * between two surfaces: the one that feeds its intake falls, and the one beyond its outlet rises.
 * The flow goes by the difference between their levels. */
#include <limits.h>
#include <math.h>

#include "logic.h"
#include "silt/sdk/matter/state.h"
#include "silt/sdk/services.h"

enum { MOST_VISITS = 1 << 15, MOST_PORTS = 256, NO_VISIT = -1 };

/* The drop in level at which an open valve passes a cell a tick for each of its width. */
static const double full_flow_cells = 16;
static const double gas_chance = 0.5;

typedef struct Searcher {
    const SiltHost *host;
    Logic *logic;
    Search *search;
} Searcher;

static uint8_t state_at(const SiltHost *host, const Logic *logic, SiltPoint cell) {
    return logic->states[material_at(host, cell)];
}

/* The row in which a surface that has this gas over it would stand in the open air. */
static double open_level(const SiltHost *host, const Logic *logic, SiltPoint gas) {
    if (!logic->pressure || !logic->atmosphere) return gas.y;
    return gas.y - host->get(host, logic->pressure, gas.x, gas.y) * logic->atmosphere->value;
}

static void mark(const Searcher *searcher, SiltPoint cell) {
    int at = cell.y * searcher->host->world->width + cell.x;
    searcher->logic->visited[at / CHAR_BIT] ^= (uint8_t)(1 << at % CHAR_BIT);
}

static void visit(const Searcher *searcher, SiltPoint cell, int32_t from, uint8_t states) {
    Logic *logic = searcher->logic;
    if (!silt_locate(searcher->host->world, &cell)) return;
    int at = cell.y * searcher->host->world->width + cell.x;
    if (logic->visited[at / CHAR_BIT] >> at % CHAR_BIT & 1 ||
        !(state_at(searcher->host, logic, cell) & states))
        return;
    if (array_push(&searcher->search->visits, (Visit){cell, from})) mark(searcher, cell);
}

/* An intake looks for liquid under gas, an outlet for gas whose open level is below `level`, and a
 * vent for plain air. */
static bool is_sought(const Searcher *searcher, SiltPoint cell, double level) {
    const SiltHost *host = searcher->host;
    const Logic *logic = searcher->logic;
    if (searcher->search == &logic->vent) return material_at(host, cell) == SILT_EMPTY;
    if (searcher->search == &logic->intake)
        return state_at(host, logic, cell_toward(cell, WAY_UP, 1)) == MATTER_GAS;
    return state_at(host, logic, cell) == MATTER_GAS && open_level(host, logic, cell) > level;
}

/* Spreads from `starts` through liquid, or for a vent through any fluid, and lists in `ends` the
 * nearest `count` places that are sought. */
static void explore(const Searcher *searcher, const SiltPoint *starts, size_t count, double level) {
    const SiltHost *host = searcher->host;
    Logic *logic = searcher->logic;
    Search *search = searcher->search;
    uint8_t states = search == &logic->intake ? MATTER_LIQUID : MATTER_FLUID;
    size_t area = (size_t)host->world->width * (size_t)host->world->height;
    search->visits.count = search->ends.count = 0;
    if (!logic->visited && !(logic->visited = host->allocate(host, area / CHAR_BIT + 1))) return;
    for (size_t i = 0; i < count; i++) visit(searcher, starts[i], NO_VISIT, states);
    for (int32_t i = 0; i < (int32_t)search->visits.count && i < MOST_VISITS &&
                        search->ends.count < count && logic->visits_left;
         i++) {
        logic->visits_left--;
        SiltPoint cell = search->visits.items[i].cell;
        bool ends = search == &logic->outlet && state_at(host, logic, cell) == MATTER_GAS;
        bool suits = is_sought(searcher, cell, level);
        if (suits && !array_push(&search->ends, i)) break;
        /* Mirror images take turns, so that no side is favoured. */
        for (int turn = 0; turn < WAYS && !ends && !suits; turn++) {
            int way = (cell.y + (int)(host->world->tick / 2 % 2)) % 2 ? turn : (WAYS - turn) % WAYS;
            visit(searcher, cell_toward(cell, way, 1), i, states);
        }
    }
    for (size_t i = 0; i < search->visits.count; i++) mark(searcher, search->visits.items[i].cell);
}

/* Carries what is at the end of a path back to its start, and gives that cell. */
static SiltPoint draw_back(const SiltHost *host, const Search *search, int32_t end) {
    const Visit *visits = search->visits.items, *at = &visits[end];
    for (; at->from != NO_VISIT; at = &visits[at->from])
        host->swap_cells(host, at->cell, visits[at->from].cell);
    return at->cell;
}

/* Carries what is at `start` out to the end of a path: that cell rises along it. */
static void send_out(const SiltHost *host, const Search *search, int32_t end, SiltPoint start) {
    const Visit *visits = search->visits.items, *at = &visits[end];
    for (; at->from != NO_VISIT; at = &visits[at->from]) host->swap_cells(host, at->cell, start);
}

static SiltPoint start_of(const Search *search, int32_t end) {
    while (search->visits.items[end].from != NO_VISIT) end = search->visits.items[end].from;
    return search->visits.items[end].cell;
}

bool liquid_displace(const SiltHost *host, Logic *logic, SiltPoint cell) {
    explore(&(Searcher){host, logic, &logic->outlet}, &cell, 1, -INFINITY);
    if (logic->outlet.ends.count) draw_back(host, &logic->outlet, logic->outlet.ends.items[0]);
    return logic->outlet.ends.count;
}

/* The two ends of each line of cells through a lump. */
typedef struct Ports {
    SiltPoint in[MOST_PORTS], out[MOST_PORTS];
    size_t count;
} Ports;

static void find_ports(const SiltHost *host, const Logic *logic, const Element *device, int way,
                       uint8_t in_states, Ports *ports) {
    const SiltPoint *cells = cells_of_element(logic, device);
    uint32_t first = (uint32_t)(host->world->tick * MOST_PORTS % device->cells);
    ports->count = 0;
    for (uint32_t i = 0; i < device->cells && ports->count < MOST_PORTS; i++) {
        SiltPoint cell = cells[(first + i) % device->cells], in = cell_toward(cell, way, -1);
        if (!(state_at(host, logic, in) & in_states) ||
            !is_face(host, logic, cell, way_opposite(way)))
            continue;
        while (!is_face(host, logic, cell, way)) cell = cell_toward(cell, way, 1);
        SiltPoint out = cell_toward(cell, way, 1);
        if (!(state_at(host, logic, out) & MATTER_FLUID)) continue;
        silt_locate(host->world, &in);
        silt_locate(host->world, &out);
        ports->in[ports->count] = in;
        ports->out[ports->count++] = out;
    }
}

/* Has the cell that has just come to an outlet's end go on the way that it came, at this speed. */
static void spurt(const SiltHost *host, const Search *search, int32_t end, int way, double speed) {
    SiltService velocity = silt_velocity_service(host);
    Visit last = search->visits.items[end];
    SiltPoint from = last.from == NO_VISIT ? cell_toward(last.cell, way, -1)
                                           : search->visits.items[last.from].cell;
    int dx = last.cell.x - from.x, dy = last.cell.y - from.y;
    SiltVelocity now = silt_velocity_at(velocity, last.cell);
    double more = speed - now.x * dx - now.y * dy;
    if (more > 0 && abs(dx) + abs(dy) == 1)
        silt_push(velocity, last.cell, (SiltVelocity){more * dx, more * dy});
}

/* What gives way to the liquid ends up at the intake. So that it is not steam or smoke, this finds
 * the nearest air with which that can change places. */
static void find_vents(const SiltHost *host, Logic *logic) {
    SiltPoint spots[MOST_PORTS];
    size_t count = 0;
    for (size_t i = 0; i < logic->outlet.ends.count; i++) {
        spots[count] = logic->outlet.visits.items[logic->outlet.ends.items[i]].cell;
        count += material_at(host, spots[count]) != SILT_EMPTY;
    }
    explore(&(Searcher){host, logic, &logic->vent}, spots, count, 0);
}

static void vent(const SiltHost *host, Search *vents, SiltPoint spot) {
    if (material_at(host, spot) != SILT_EMPTY && vents->ends.count)
        host->swap_cells(host, spot,
                         vents->visits.items[vents->ends.items[--vents->ends.count]].cell);
}

/* `head` is 0 for a valve. */
static bool drive_liquid(const SiltHost *host, Logic *logic, const Element *device, int way,
                         double head, double rate) {
    Ports ports;
    find_ports(host, logic, device, way, MATTER_LIQUID, &ports);
    if (!ports.count) return false;
    const Search *intake = &logic->intake, *outlet = &logic->outlet;
    explore(&(Searcher){host, logic, &logic->intake}, ports.in, ports.count, 0);
    /* With no surface to draw on, it takes what is at the intake, and lets gas in. */
    double level =
        intake->ends.count
            ? 1 + open_level(
                      host, logic,
                      cell_toward(intake->visits.items[intake->ends.items[0]].cell, WAY_UP, 1))
            : ports.in[0].y - 1;
    explore(&(Searcher){host, logic, &logic->outlet}, ports.out, ports.count, level - head);
    find_vents(host, logic);
    uint64_t key = host->random_key(host, "pump");
    for (size_t i = 0; i < outlet->ends.count; i++) {
        SiltPoint spot = outlet->visits.items[outlet->ends.items[i]].cell;
        double spare = open_level(host, logic, spot) - level + head;
        double chance =
            head > 0 ? rate * fmin(spare / head, 1) : sqrt(fmax(spare, 0) / full_flow_cells);
        /* A narrow mouth takes the same flow faster. */
        chance *= (double)ports.count / (double)outlet->ends.count;
        bool fed = i < intake->ends.count;
        SiltPoint in = fed ? start_of(intake, intake->ends.items[i]) : ports.in[i];
        if (silt_uniform(silt_random(key, spot.x, spot.y, (unsigned)way)) >= chance ||
            (!fed && intake->ends.count) || state_at(host, logic, in) != MATTER_LIQUID)
            continue;
        vent(host, &logic->vent, spot);
        SiltPoint out = draw_back(host, outlet, outlet->ends.items[i]);
        host->swap_cells(host, in, out);
        spurt(host, outlet, outlet->ends.items[i], way, chance);
        if (fed) send_out(host, intake, intake->ends.items[i], in);
    }
    return true;
}

bool pump_run(const SiltHost *host, Logic *logic, const Element *pump, const SiltValue *how) {
    return drive_liquid(host, logic, pump, pump->way, how->items[PUMP_HEAD]->number,
                        how->items[PUMP_RATE]->number);
}

static bool mix_gases(const SiltHost *host, const Logic *logic, const Element *valve, int way) {
    Ports ports;
    find_ports(host, logic, valve, way, MATTER_GAS, &ports);
    uint64_t key = host->random_key(host, "valve");
    bool unlike = false;
    for (size_t i = 0; i < ports.count; i++) {
        SiltMaterial far = material_at(host, ports.out[i]);
        if (logic->states[far] != MATTER_GAS || far == material_at(host, ports.in[i])) continue;
        unlike = true;
        if (silt_uniform(silt_random(key, ports.in[i].x, ports.in[i].y, (unsigned)way)) <
            gas_chance)
            host->swap_cells(host, ports.in[i], ports.out[i]);
    }
    return unlike;
}

bool valve_pass(const SiltHost *host, Logic *logic, const Element *valve) {
    bool busy = mix_gases(host, logic, valve, WAY_UP);
    busy |= mix_gases(host, logic, valve, WAY_RIGHT);
    for (int way = 0; way < WAYS; way++) busy |= drive_liquid(host, logic, valve, way, 0, 1);
    return busy;
}
