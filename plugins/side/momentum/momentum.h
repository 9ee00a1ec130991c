/* What the parts of the momentum plugin share. docs/momentum.md explains the method.
 *
 * A loose cell that is in motion is a *mover*: a particle with a velocity and an offset from its
 * cell's centre. Everything else but gas is an obstacle to it. A step chooses the movers
 * (classify_movers), applies forces and pressure (forces, projection, poisson), shifts them along
 * rows (rows), packs them into columns (columns, balance, levelling, pack, places, tension), and
 * has the core move their cells (permute_cells). */
#ifndef MOMENTUM_H
#define MOMENTUM_H

#include "poisson.h"
#include "silt/sdk/array.h"
#include "silt/sdk/geometry/rects.h"
#include "silt/sdk/matter/motion_state.h"
#include "silt/sdk/matter/state.h"
#include "silt/sdk/simd/tables.h"

#define TOP_SPEED 12.0F     /* cells a tick, along each axis */
#define WATER_DENSITY 1000  /* kg/m³; densities here are multiples of it */
#define OFFSET_UNITS 100.0F /* in a cell */

enum {
    HALO = 16,         /* cells round the world that the work planes hold */
    GAS_REACH = 6,     /* cells from a surface within which the pressure of its gas is sought */
    NORMAL_REACH = 3,  /* cells round a contact from which the slope is judged */
    LANDING_ROWS = 12, /* that the cellular rules can drop a cell in one step */
    ROUSED_TICKS = 60, /* for which a tile stays roused after its last lively moment */
};

/* Bits of a material's entry in `classes`, and of a cell's in the plane `sorts`. */
enum {
    SORT_GAS,
    SORT_VAPOUR, /* a gas other than `empty` */
    SORT_LIQUID,
    SORT_POWDER,
    SORT_STURDY, /* falls, but does not flow */
    SORT_FAST,   /* from here on, of a cell: too fast to come to rest */
    SORT_RISING,
    SORT_BUBBLE, /* vapour with no `empty` between it and what lies above and below */
};

/* Bits of a cell in the planes `states` and `roles`. An obstacle, or a cell outside the active
 * tiles, has none. */
enum {
    CELL_OPEN, /* gas or a mover */
    CELL_MOVER,
    CELL_LIQUID,
    CELL_POWDER,
    CELL_HANGS,    /* nothing but movers and then gas lies below it */
    CELL_DENSE,    /* from here on in `roles` only: a mover that takes part in the pressure solve */
    CELL_ENCLOSED, /* a mover with no open air beside it, or a gap too small to count as that */
    CELL_TAKEN,    /* a mover ends this step here */
};

/* Also the bits of a cell in the plane `vents`: obstacles that it may part from without suction. */
enum { SIDE_LEFT, SIDE_RIGHT, SIDE_UP, SIDE_DOWN, SIDES };

#define BIT(place) (1U << (place))

/* Bits of a tile's flags. */
enum {
    /* What the survey finds. */
    TILE_BUSY = BIT(0),      /* something in it moves, or is about to */
    TILE_LIVELY = BIT(1),    /* enough so that its calm matter must join in */
    TILE_DROPPING = BIT(2),  /* something in it has just lost its support */
    TILE_PUSHED = BIT(3),    /* a cell in it has a velocity, but is not driven */
    TILE_CREEPING = BIT(4),  /* it has a current, but one so slow that it may be damped */
    TILE_STILL = BIT(5),     /* its movers hardly move */
    TILE_STRAINED = BIT(6),  /* its calm liquid holds back the pressure of liquid that moves */
    TILE_UNSOLVED = BIT(7),  /* it has liquid that has yet to be given a pressure */
    TILE_SCATTERED = BIT(8), /* a cloud or a thicket, in which things fall by the cellular rules */
    TILE_ALOFT = BIT(9),     /* its matter is far from any ground, and may be a cloud's edge */
    TILE_MISTY = BIT(10),    /* most of its loose matter is in specks */
    TILE_SORTING = BIT(11),  /* the cellular rules are sorting its liquid by density */
    TILE_SLURRY = BIT(12),   /* and it is thick with grains or drops */
    /* What follows from that. */
    TILE_ROUSED = BIT(13), /* it, a neighbour or the liquid below was lively of late */
    TILE_ACTIVE = BIT(14), /* it or a neighbour is busy or roused: the step covers it */
};

typedef struct Tile {
    uint16_t flags;
    uint8_t timer;   /* ticks until it is calm; the only part that outlasts a tick */
    uint8_t vigour;  /* the highest timer among it and its neighbours */
    uint8_t fastest; /* of its liquid and grains, in cells a tick, rounded up */
    uint16_t movers;
    uint16_t moving_rows, taken_rows; /* a bit for each row with a mover; before and after a step */
} Tile;

/* A mover on its way to a place in a column. */
typedef struct Particle {
    float y;
    uint32_t tag; /* its cell's index, and above that its grip on its neighbours in the column */
} Particle;

enum { INDEX_BITS = 28, INDEX_MASK = (1 << INDEX_BITS) - 1 };

/* A pressed mover is enclosed, and under pressure or suction. No tag is 0. */
enum { GRIP_LONE = 1, GRIP_GRAIN, GRIP_LIQUID, GRIP_ENCLOSED, GRIP_PRESSED, GRIPS };

/* The open cells of one column between two obstacles. */
typedef struct Segment {
    int x, top, length;
    int gas;     /* cells of it at the start of the step, small gaps aside */
    int pool;    /* cells under the lowest of those */
    int count;   /* particles bound for it */
    int room;    /* that its list needs */
    int filled;  /* of that list */
    int visited; /* by which search */
    bool roofed; /* whether movers touched its top then */
    bool deep;   /* whether it has the next two: see levelling.c */
    int level;
    float excess;
    struct Segment *reached_from;
    Particle *particles;
} Segment;

/* A mover that comes round the top or bottom edge, into the segment that has this cell. */
typedef struct Crossing {
    Particle particle;
    ptrdiff_t at;
} Crossing;

/* One column of tiles. */
typedef struct Strip {
    ARRAY_OF(Segment) segments;
    ARRAY_OF(Particle) particles; /* the same room for each column */
    ARRAY_OF(Crossing) crossings;
    ARRAY_OF(SiltPoint) lost; /* movers that cross an open edge */
    bool out_of_memory;
    char apart[64]; /* from the next thread's */
} Strip;

typedef struct Transfer {
    Segment *from, *to;
    int count;
    int top; /* the highest row from which to take them */
} Transfer;

/* Two deep segments side by side. */
typedef struct Neighbours {
    Segment *left, *right;
    int top;          /* of the rows in which both have liquid */
    float step, flow; /* movers to the right: in one sweep, and in all */
} Neighbours;

/* Active tiles side by side in one band. */
typedef struct Run {
    SiltRect rect;
    size_t first_move, moves;
} Run;

/* Room to work in, laid out like the world's fields. Nothing in it outlasts a step, and planes
 * that are never needed at once share memory. */
typedef struct Planes {
    uint8_t *states, *roles;
    union {
        uint8_t *sorts, *vents;
        uint8_t *streams; /* 1 in a thin stream of liquid */
        int8_t *shifts;   /* columns that each mover goes to the right */
    };
    float *inertia;                /* density, and more where there is drag */
    float *next_x, *next_y;        /* velocities */
    float *left_flow, *right_flow; /* across each mover's faces, in this step */
    float *travel_x, *travel_y;    /* from the centre of the cell, in this step */
    int32_t *segment_ids;          /* within the strip */
    uint32_t *sources;             /* the tag of the mover that comes here, or 0 */
    float *old_pressures;
    int32_t *from, *to; /* lists, for the core */
    uint32_t *carried;
} Planes;

typedef struct Momentum {
    const SiltHost *host;
    const SiltField *velocity_x, *velocity_y, *offset, *pressure, *motion, *temperature;
    const SiltField *overpressure, *trapped_air; /* of gas; NULL without the plugin `pressure` */
    const SiltKey *expansion;
    const SiltParam *atmosphere, *gravity;
    const SiltHook *blocked;
    SiltSystem *system;
    SiltService walls; /* no `calls` unless some obstacle is listening in this tick */

    ByteTable classes;
    FloatTable densities, expansions, temperatures;
    FloatTable drags; /* the share of its speed that a liquid under pressure loses in a tick */

    int16_t moments[NORMAL_REACH + 1][1 << (2 * NORMAL_REACH + 1)][2]; /* see contact.c */

    int columns, bands; /* of tiles */
    ptrdiff_t stride;
    bool wraps;
    bool has_vapour; /* anywhere in the world */
    bool presses;    /* gas has a pressure of its own */
    Tile *tiles;
    bool *bands_in_use; /* whether any tile in the band has flags or a timer */

    ARRAY_OF(Run) runs; /* from the top down */
    ARRAY_OF(int) strips_in_use;
    SiltRect bounds; /* of the runs */
    size_t active_tiles, scattered_tiles;
    float dt;     /* of this step, in ticks */
    float fall;   /* gravity, in cells a tick each tick */
    float weight; /* the pressure of one cell of water at gravity 1, in atmospheres */
    float dither; /* from -0.5 to 0.5, evenly over the steps */
    uint64_t key;
    SiltService events; /* for this step; with no calls unless a game listens */

    Planes planes;
    Poisson poisson;
    Strip *strips;
    struct Pool *pools;           /* a column's worth for each thread */
    ARRAY_OF(Particle) particles; /* of the segments that outgrow their place in a strip */
    ARRAY_OF(Segment *) queue;
    ARRAY_OF(Transfer) transfers;
    ARRAY_OF(Neighbours) neighbours;
} Momentum;

static inline Tile *tile_of(const Momentum *momentum, int x, int y) {
    return &momentum->tiles[(size_t)y / SILT_TILE_HEIGHT * (size_t)momentum->columns +
                            (size_t)x / SILT_TILE_WIDTH];
}

/* A cell's offset from its centre is two signed bytes: rightward, and then downward. */
static inline int8_t *offset_at(const Momentum *momentum, ptrdiff_t at) {
    return (int8_t *)momentum->offset->data + 2 * at;
}

/* Whether the gas in or near some cells may press on them. */
static inline bool near_pressed_gas(const Momentum *momentum, SiltRect cells) {
    const SiltHost *host = momentum->host;
    return momentum->presses &&
           host->in_use(host, momentum->overpressure, rect_grown(cells, GAS_REACH));
}

/* tables.c */
void momentum_compile(Momentum *momentum);
void momentum_refresh(Momentum *momentum);

/* region.c: which tiles a tick covers. */
bool region_open(Momentum *momentum);
void region_close(Momentum *momentum);
/* The tiles in a row or column of `count` that are within a step of one. */
enum { MOST_NEIGHBOURS = 5 };
int region_neighbours(const Momentum *momentum, int index, int count, int *near);
typedef void RunWork(Momentum *momentum, Run *run);
typedef void StripWork(Momentum *momentum, int column, int worker);
void region_each_run(Momentum *momentum, RunWork *work);
void region_each_strip(Momentum *momentum, StripWork *work);
/* Where the world wraps, repeats the far sides of a plane in its halo. */
void region_wrap(const Momentum *momentum, void *plane, size_t size, int reach);

/* step.c */
void momentum_tick(const SiltHost *host, void *state);
/* contact.c: a mover with air round it meets an obstacle. */
void contact_resolve(const Momentum *momentum, int x, int y);
void contact_slide(const Momentum *momentum, ptrdiff_t at, float x, float y);
void contact_tabulate(Momentum *momentum);
void contact_report(const Momentum *momentum, int x, int y);
bool contact_is_in_duct(const Momentum *momentum, ptrdiff_t at);
/* walls.c */
void walls_open(Momentum *momentum);
void walls_press(const Momentum *momentum, int x, int y);
/* As contact_resolve(), and the obstacle takes what the mover loses. */
void walls_collide(const Momentum *momentum, int x, int y);
/* balance.c: passes movers between segments, so that none is over full. */
bool balance_segments(Momentum *momentum);
bool balance_plan(Momentum *momentum, Transfer transfer);
/* NULL at an obstacle. */
Segment *segment_at(const Momentum *momentum, SiltPoint cell);
/* levelling.c */
bool levelling_plan(Momentum *momentum);
/* pack.c */
bool pack_start(Momentum *momentum);
void pack_segments(const Momentum *momentum, int column, int worker);
/* commands.c */
bool momentum_declare_commands(const SiltHost *host);

/* events.c, paste.c */
void events_tell_hit(const Momentum *momentum, int x, int y);
bool momentum_provide_regions(const SiltHost *host);

WIDE_DECLARE(void, momentum_survey, (const Momentum *momentum, SiltRect span));
WIDE_DECLARE(void, weigh_mixtures, (Momentum * momentum));
WIDE_DECLARE(void, classify_movers, (Momentum * momentum));
WIDE_DECLARE(void, apply_forces, (Momentum * momentum));
WIDE_DECLARE(bool, apply_pressure, (Momentum * momentum));
/* For 64 cells from a multiple of 64 on. */
WIDE_DECLARE(void, even_out_streams, (const Momentum *momentum, int x, int y));
WIDE_DECLARE(void, shift_rows, (Momentum * momentum));
WIDE_DECLARE(bool, sort_into_columns, (Momentum * momentum));
WIDE_DECLARE(void, place_movers, (Momentum * momentum));
WIDE_DECLARE(void, smooth_surfaces, (Momentum * momentum));
WIDE_DECLARE(void, permute_cells, (Momentum * momentum));

#endif
