/* What the parts of the electric plugin share. */
#ifndef ELECTRIC_H
#define ELECTRIC_H

#include "network.h"
#include "silt/sdk/paper/layers.h"

enum {
    TILE_CELLS = SILT_TILE_WIDTH * SILT_TILE_HEIGHT,
    MOST_LIVE_CELLS = 1 << 19,
    MOST_TERMINALS = 64,
};

#define MOST_VOLTS 1e6
/* For a SiltKeyDesc. */
#define VOLTS_KEY .unit = "V", .min = -MOST_VOLTS, .max = MOST_VOLTS

/* The members of `supply`, `junction` and `lamp`. */
enum { SUPPLY_VOLTS, SUPPLY_OHMS, SUPPLY_FARADS, SUPPLY_FIELD, SUPPLY_FULL };
enum { JUNCTION_FORWARD, JUNCTION_REVERSE };
enum { LAMP_WATTS, LAMP_COLOR };

/* The fields that a solution is written to. */
typedef enum Output { VOLTAGE, CURRENT, POWER, LAMP, POLE, OUTPUTS } Output;
/* The values of the field `battery_pole`. */
typedef enum Pole { POLE_NONE, POLE_MINUS, POLE_JACKET, POLE_PLUS } Pole;

/* What one `battery` command holds. */
typedef struct Terminals {
    SiltRect minus, plus;
    double volts;
} Terminals;

/* What the circuit knows of a cell. */
typedef struct Conductor {
    float siemens;
    SiltMaterial part; /* its material, if that is a supply or a lamp, or is axial */
    uint8_t loose;     /* 1 if it may flow away */
    uint8_t front;     /* if it is axial, 1 more than the side that it faces */
} Conductor;

static inline bool same_lump(Conductor one, Conductor other) {
    return one.part == other.part && one.front == other.front;
}

/* The link at the front of a cell that has a `junction`. */
typedef struct Rectifier {
    int32_t ends[2];
    int side;  /* from the first end to the second */
    int state; /* 1 while it conducts that way, -1 the other, and 0 while it blocks */
    double siemens, injected[2]; /* as they would be with no junction */
    double forward, reverse;     /* volts */
} Rectifier;

/* A tile that the circuit runs through or beside. */
typedef struct Patch {
    Conductor cells[TILE_CELLS];
    int32_t nodes[TILE_CELLS]; /* or NO_NODE, or FRINGE for an insulator beside a node */
    bool used;                 /* by the trace that is going on */
} Patch;

enum { FRINGE = NO_NODE - 1 };

typedef struct Plot {
    Patch *patch;
    bool supplied; /* a supply may be in it */
    bool stale;    /* it has changed in a way that may matter */
} Plot;

/* What goes with each node. */
typedef struct Junction {
    Conductor conductor;
    int32_t terminals; /* which pair holds it, if it is held */
    int32_t part, circuit;
    int32_t rectifier; /* 1 more than the index of the one that starts here */
    bool fed;
    float outputs[OUTPUTS];
    double watts;
} Junction;

/* Joined cells of one supply or lamp. */
typedef struct Part {
    SiltMaterial material;
    int32_t first; /* one of its nodes; for a supply, one at its minus end */
    int cells, left, right, top, bottom;
    int forward; /* a supply's: the side toward its plus end */
    int seam;    /* and how many links join its halves */
    double volts;
    double amperes, watts;
} Part;

/* What saves and the hash hold, besides the terminals and the fields. */
typedef struct Solution {
    uint64_t signature;  /* of the circuit that was solved; 0 for none */
    uint64_t ready_tick; /* no solving until then */
    double amperes, watts;
} Solution;

/* An element that makes water conduct. */
typedef struct Ion {
    const SiltField *field;
    float siemens;
} Ion;

typedef struct Electric {
    Layers layers;
    Ion ions[MOST_RIDERS];
    int ion_count;
    const SiltKey *conductance, *supply, *lamp, *flips, *axial, *junction;
    const SiltField *outputs[OUTPUTS], *temperature, *facing, *charge;
    const SiltKey *capacity;
    const SiltParam *heating;
    SiltSystem *watch, *warm;
    Conductor conductors[SILT_MATERIAL_SLOTS];
    const SiltField *drives[SILT_MATERIAL_SLOTS]; /* what a supply's volts follow, if anything */
    bool supplies_present;

    Terminals terminals[MOST_TERMINALS];
    int terminal_count;
    Solution solution;

    Plot *plots; /* for each tile */
    int columns, bands;
    bool stale, refused;
    Network network;
    Buffer junctions, parts, rectifiers, queue;
} Electric;

static inline SiltPoint cell_beside(SiltPoint cell, int side) {
    return (SiltPoint){cell.x + (side == RIGHT) - (side == LEFT),
                       cell.y + (side == DOWN) - (side == UP)};
}

static inline int plot_index(const Electric *electric, int x, int y) {
    return y / SILT_TILE_HEIGHT * electric->columns + x / SILT_TILE_WIDTH;
}

static inline int patch_index(int x, int y) {
    return y % SILT_TILE_HEIGHT * SILT_TILE_WIDTH + x % SILT_TILE_WIDTH;
}

static inline bool is_supply(const Electric *electric, SiltMaterial material) {
    return electric->conductors[material].part && electric->supply->values[material]->given;
}

/* The watts at which a lamp is fully lit; 0 for any other material. */
static inline double rating_of(const Electric *electric, SiltMaterial material) {
    const SiltValue *lamp = electric->lamp->values[material];
    return material && lamp->given ? lamp->items[LAMP_WATTS]->number : 0;
}

/* watch.c: notices changes that matter, and has the circuit solved again. */
bool watch_declare(const SiltHost *host, Electric *electric);
bool watch_start(const SiltHost *host, Electric *electric);
void watch_configure(const SiltHost *host, Electric *electric);
/* Has the circuit traced again, once its wait is over. */
void watch_doubt(const SiltHost *host, Electric *electric);
/* The same on the next tick, however lately it was solved. */
void watch_hurry(const SiltHost *host, Electric *electric);
void watch_forget(Electric *electric);
SiltRect plot_rect(const SiltHost *host, const Electric *electric, int index);

/* conductors.c */
double usual_conductance(const SiltHost *host, void *state, SiltMaterial id);
bool conductors_start(const SiltHost *host, Electric *electric);
void conductors_read(const SiltHost *host, const Electric *electric, SiltRect tile,
                     Conductor cells[TILE_CELLS]);

/* trace.c: makes a node of each cell that is joined to a source. */
typedef enum Traced { TRACED, TOO_LARGE, NO_MEMORY } Traced;
Traced trace(const SiltHost *host, Electric *electric);

/* parts.c */
/* Finds the supplies and lamps among the nodes, and gives each supply its drive. */
bool parts_fit(const SiltHost *host, Electric *electric);
/* Whether a link crosses the seam of a supply: 1 toward plus, -1 toward minus, or 0. */
int parts_crossing(const Electric *electric, int32_t index, int side);
/* The volts that a supply adds along a node's link. */
double parts_drive(const Electric *electric, int32_t node, int side);
/* Lists in `queue` the nodes that links join to one, giving each the label. It keeps to the node's
 * part if `circuit` is false. The queue must have room for every node. */
size_t label_joined(Electric *electric, int32_t first, bool circuit, int32_t label);

/* The resistance that stands for a capacitor over one tick (backward Euler); 0 for a battery. */
double parts_tick_ohms(const Electric *electric, SiltMaterial material);
/* Gives each capacitor the charge that a tick of its current brings. */
void parts_charge(const SiltHost *host, const Electric *electric);

/* rectifiers.c */
bool rectifiers_find(const SiltHost *host, Electric *electric);
/* Solves the network. False if there is no memory. */
bool rectifiers_solve(const SiltHost *host, Electric *electric);
/* The volts that a junction takes along a node's link. */
double rectifiers_drop(const Electric *electric, int32_t node, int side);
/* Puts at 0 V what only leakage joins to a source, as a voltmeter would. */
void rectifiers_ground(Electric *electric);

/* measure.c: works out currents and powers from the voltages, and writes the fields. */
void measure(const SiltHost *host, Electric *electric);
void publish(const SiltHost *host, const Electric *electric);

/* saving.c */
void electric_save(const Electric *electric, const SiltWriter *writer);
bool electric_load(const SiltState *world, Electric *electric, const uint8_t *bytes, size_t size);

/* commands.c, rules.c, warm.c, draw.c */
bool commands_declare(const SiltHost *host);
bool rules_declare(const SiltHost *host);
bool warm_declare(const SiltHost *host, Electric *electric);
bool electric_draw_declare(const SiltHost *host);

#endif
