/* What the parts of the logic plugin share.
 *
 * All state is in fields. The netlist is only a cache of the cells' layout, traced again whenever a
 * device or a wire changes. */
#ifndef LOGIC_H
#define LOGIC_H

#include "silt/sdk/array.h"
#include "silt/sdk/matter/census.h"
#include "silt/sdk/matter/facing.h"

/* The census's marks. */
enum {
    MARK_WIRE = 1,
    MARK_CROSSING = 2,
    MARK_SOURCE = 4, /* a gate or a sensor */
    MARK_LOAD = 8,   /* it does something with power */
    MARK_FACES = 16,
    MARK_DEVICE = MARK_SOURCE | MARK_LOAD,
};

typedef enum WireKind { WIRE_NONE, WIRE_PLAIN, WIRE_CROSSING } WireKind;

/* The faces of a lump, as bits by quarter turns from its front. */
enum { FACE_FRONT = 1, FACE_SIDES = 2 | 8, FACE_BACK = 4, FACE_ALL = 15 };

enum { GATE_ON, GATE_TICKS, GATE_TICKS_A_CELL };
typedef enum Rule { ANY, ALL, ODD, NONE, NOT_ALL, EVEN, ALWAYS, BEHIND } Rule;

enum { SENSES_FIELD, SENSES_MIN, SENSES_MAX, SENSES_MATERIAL, SENSES_SAMPLE, SENSES_RANGE };

/* The keys that hold actions. */
typedef enum Occasion { POWERED, UNPOWERED, POWER_RISES, POWER_FALLS, OCCASIONS } Occasion;

/* Their members. Those from ACTION_GLOWS on are of `powered` alone. */
enum {
    ACTION_BECOMES,
    ACTION_EMITS,
    ACTION_HEAT,
    ACTION_CHANCE,
    ACTION_PUSHES,
    ACTION_PULLS,
    ACTION_PUMPS,
    ACTION_PASSES,
    ACTION_TURNS,
    ACTION_GLOWS,
    POWER_AMPERES,
    POWER_FROM,
    POWER_UNWIRED,
};
enum { PISTON_ROD, PISTON_LOAD, PISTON_REACH };
enum { PUMP_HEAD, PUMP_RATE };
enum { MOTOR_SPEED, MOTOR_REACH };

/* What the keys say of one material. */
typedef struct Model {
    const SiltValue *gate, *senses; /* NULL if not given */
    const SiltField *sensed;
    Rule rule;
    uint8_t outputs, gate_inputs, power_inputs; /* faces */
    bool wiring;                                /* it is a wire by name, and not just a metal */
    bool unwired;                               /* it has power while nothing is wired to it */
    float amperes;
} Model;

/* A lump of one device that faces one way, or a net of joined wires. */
typedef struct Element {
    SiltMaterial material;
    uint8_t way;
    bool wired;
    bool signal, next_signal, powered, was_powered;
    uint32_t first_cell, cells, first_input, inputs;
    SiltRect box;
} Element;

/* Another element that a device listens to. */
typedef struct Input {
    uint32_t element;
    SiltPoint contact; /* one of that element's cells */
    uint8_t faces;     /* of the device, at which they touch */
} Input;

typedef struct Output {
    uint32_t device, net;
} Output;

typedef struct Netlist {
    ARRAY_OF(Element) elements; /* devices, and then nets */
    size_t devices;
    ARRAY_OF(SiltPoint) cells;
    ARRAY_OF(Input) inputs;
    ARRAY_OF(Output) outputs;
    uint32_t *labels; /* for each cell of the world: 1 more than its element's index, or 0 */
} Netlist;

/* A cell that a search through liquid has reached. */
typedef struct Visit {
    SiltPoint cell;
    int32_t from; /* the visit before it, or -1 */
} Visit;

typedef struct Search {
    ARRAY_OF(Visit) visits;
    ARRAY_OF(int32_t) ends;
} Search;

typedef struct Logic {
    const SiltKey *faces, *wire, *gate, *senses, *actions[OCCASIONS], *anchored;
    const SiltField *facing, *signal, *powered, *timer, *current, *voltage, *pressure;
    const SiltParam *threshold, *atmosphere;
    const SiltHook *rises, *falls;
    SiltSystem *survey, *step, *sweep;
    Model models[SILT_MATERIAL_SLOTS];
    uint8_t states[SILT_MATERIAL_SLOTS]; /* MATTER_* */
    Census census;
    Netlist netlist;
    bool stale;
    Search intake, outlet, vent;
    uint8_t *visited;   /* a bit for each cell of the world; all clear between searches */
    size_t visits_left; /* in this tick */
} Logic;

/* Beyond an edge, the edge's own material. */
static inline SiltMaterial material_at(const SiltHost *host, SiltPoint cell) {
    silt_locate(host->world, &cell);
    return (SiltMaterial)host->get(host, host->material, cell.x, cell.y);
}

static inline uint32_t label_at(const SiltHost *host, const Netlist *netlist, SiltPoint cell) {
    if (!netlist->labels || !silt_locate(host->world, &cell)) return 0;
    return netlist->labels[cell.y * host->world->width + cell.x];
}

static inline const SiltPoint *cells_of_element(const Logic *logic, const Element *element) {
    return logic->netlist.cells.items + element->first_cell;
}

/* Whether the next cell that way is not the element's own. */
static inline bool is_face(const SiltHost *host, const Logic *logic, SiltPoint cell, int way) {
    return label_at(host, &logic->netlist, cell_toward(cell, way, 1)) !=
           label_at(host, &logic->netlist, cell);
}

/* keys.c */
bool logic_keys_declare(const SiltHost *host, Logic *logic);
void logic_keys_read(const SiltHost *host, Logic *logic);

/* netlist.c. Tracing is false, and leaves it empty, if there is no memory. */
bool netlist_trace(const SiltHost *host, Logic *logic);
void netlist_forget(const SiltHost *host, Netlist *netlist);

/* step.c */
bool logic_systems_declare(const SiltHost *host, Logic *logic);
void logic_configure(const SiltHost *host, void *state);

/* sensors.c */
bool sensor_fires(const SiltHost *host, const Logic *logic, const Element *sensor);

/* actions.c, pistons.c, pumps.c. Each says whether it may act again with nothing changed. */
bool device_act(const SiltHost *host, Logic *logic, const Element *device);
bool piston_push(const SiltHost *host, Logic *logic, const Element *piston, const SiltValue *how);
bool piston_pull(const SiltHost *host, Logic *logic, const Element *piston, const SiltValue *how);
bool pump_run(const SiltHost *host, Logic *logic, const Element *pump, const SiltValue *how);
bool valve_pass(const SiltHost *host, Logic *logic, const Element *valve);
/* Moves the liquid on toward its nearest surface, which leaves gas here. False if it is sealed. */
bool liquid_displace(const SiltHost *host, Logic *logic, SiltPoint cell);

/* facing.c, draw.c */
bool facing_declare(const SiltHost *host, Logic *logic);
bool logic_draw_declare(const SiltHost *host);

#endif
