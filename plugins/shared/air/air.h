/* What the parts of the air plugin share.
 *
 * An air cell is solid if any cell of the world in it is a wall, so a wall of any thinness or slope
 * becomes an unbroken line of solid air cells. All that lasts from tick to tick is in the fields,
 * `ahead` and `checksum`.
 */
#ifndef AIR_H
#define AIR_H

#include "silt/sdk/matter/state.h"
#include "silt/sdk/matter/wind.h"
#include "silt/sdk/simd/masks.h"
#include "silt/sdk/simd/tables.h"

/* Bits of a material's entry in `classes`. */
enum {
    BIT_BULK, /* loose matter, which stops the air where it fills most of an air cell */
    BIT_WALL,
    BIT_GAS,
    BIT_FAN,
    BIT_BORNE,  /* a gas that goes wholly with the wind */
    BIT_DRIFTS, /* goes with it in part */
    BIT_CLEAR,  /* `empty` */
};

#define CLASS(name) (1U << BIT_##name)

enum { SOLVER_MULTIGRID, SOLVER_JACOBI };
enum { FASTEST_BLOW = 40, LONGEST_HOP = 8 /* world cells a tick */ };
enum { LARGEST_AIR_CELL = 32 };

/* In cells a tick. A grain that feels less than this lies still. */
static const float lifting_speed = 0.25F;

enum { LONGEST_STRIDE = 8 /* ticks in one step */ };
/* The share of a sideways wind that lifts a lying grain. */
static const float lift_share = 0.7F;

typedef struct Settings {
    const SiltParam *solver, *iterations, *advection, *dissipation, *viscosity, *lid, *vorticity,
        *screening, *projection, *buoyancy;
} Settings;

typedef struct Air {
    Wind wind;
    const SiltField *pressure, *temperature, *motion, *velocity_x, *velocity_y;
    const SiltField *heat; /* what drives it: `temperature`, or from above `burning_rate` */
    Settings settings;
    const SiltKey *windage, *blows, *porous;
    const SiltParam *ambient, *gravity;
    SiltSystem *flow, *carry, *drag;
    bool drags; /* grains have a velocity, which the wind changes; otherwise they hop with it */

    ByteTable classes;
    float follows[SILT_MATERIAL_SLOTS]; /* the share of the wind's speed that it takes on */
    unsigned present;                   /* the classes of what is in the world */
    float coldest_still, warmest_still; /* air between these neither sinks nor rises */

    int cell;          /* that the fields are shaped for */
    SiltRect busy;     /* air cells that hold all the wind and pressure left by the last tick */
    float fastest;     /* of that wind, in air cells a tick */
    int ahead;         /* ticks to come that the last step stood for too */
    uint32_t checksum; /* of the wind that it left, if there are any */
    bool refusing;     /* the last tick was refused, and has been reported */
    Workspace planes, levels;
} Air;

enum { SPARE_PLANES = 5 };

/* One tick's work, on the box of air cells in which something happens. */
typedef struct Flow {
    const SiltHost *host;
    Air *air;
    SiltRect box;
    Grid grid;
    float *u, *v;
    float *left_open, *top_open; /* 1 on the faces that air can cross, and 0 on the rest */
    float *spare[SPARE_PLANES];
    /* The spare planes, while they hold these. */
    float *open, *heat, *pressure;
    SiltRect fans; /* the world cells round those in the box */
    int ticks;     /* that this step stands for; with 0 it only projects */
    bool obstructed;
    float fastest; /* on any face at the start */
} Flow;

/* materials.c */
void materials_declare(const SiltHost *host, Air *air);
void materials_start(const SiltHost *host, Air *air);
void materials_explain(const SiltHost *host, void *state, SiltMaterial material,
                       const SiltWriter *writer);
Velocity fan_velocity(const Air *air, SiltMaterial material);

/* flow.c */
void flow_run(const SiltHost *host, void *state, const SiltSpan *span);
/* Shapes the fields for `air.cell`, if they are not, and resamples the wind. */
bool flow_fit(const SiltHost *host, Air *air);
void flow_release(Air *air);

/* survey.simd.c: whether a tile holds a fan, or air that would rise or sink; where the fans are;
 * and, for a Flow, what is open and how hot it is. */
WIDE_DECLARE(bool, tile_drives_air, (const SiltHost *host, const Air *air, SiltRect tile));
WIDE_DECLARE(SiltRect, find_fans, (const SiltHost *host, const Air *air, SiltRect cells));
WIDE_DECLARE(void, survey_rows, (const void *work, Rows rows));

/* fans.c: brings the wind in fans up to their speed. Seen from above, they also add air. */
void fans_blow(Flow *flow);

/* rooms.c: closes the faces of every walled-off room in which nothing stirs, so that it stays
 * exactly still whatever the error of the pressure. `source` is the pressure's. */
bool close_still_rooms(Flow *flow, const float *source);

/* carry.simd.c */
WIDE_DECLARE(void, carry_matter, (const SiltHost *host, const Air *air, bool heated));

/* drag.simd.c */
WIDE_DECLARE(void, drag_grains, (const SiltHost *host, const Air *air, SiltRect span));

/* blow.c and readings.c */
bool declare_blow(const SiltHost *host);

/* service.c */
bool provide_wind(const SiltHost *host);
/* region.c */
bool air_provide_regions(const SiltHost *host);

bool air_declare_probes(const SiltHost *host);
void summarise_wind(const SiltHost *host, void *state, const SiltWriter *writer);

/* Of the hottest air, in cells a tick each tick. */
static inline double greatest_lift(const Air *air) {
    return air->settings.buoyancy->value * gravity_scale(air->gravity);
}

static inline bool may_be_heated(const SiltHost *host, const Air *air, SiltRect cells) {
    return air->heat && greatest_lift(air) > 0 && host->in_use(host, air->heat, cells);
}

/* What is left after these ticks, where each keeps this share. */
static inline float kept_over(float share, int ticks) {
    float kept = share;
    while (--ticks > 0) kept *= share;
    return kept;
}

/* The first cell from (x, y) along a direction that is in another air cell, if only gas and porous
 * matter lie on the way there. It reads nothing in that air cell, which another thread may hold. */
static inline bool reach_next_air_cell(const SiltHost *host, const Air *air, SiltPoint *cell,
                                       SiltPoint step) {
    SiltPoint start = {cell->x / air->cell, cell->y / air->cell};
    for (int i = 0; i < air->cell; i++) {
        *cell = (SiltPoint){cell->x + step.x, cell->y + step.y};
        if (!silt_locate(host->world, cell)) return false;
        if (cell->x / air->cell != start.x || cell->y / air->cell != start.y) return true;
        SiltMaterial material = *cells_at(host, cell->x, cell->y).material;
        if (air->classes.by_material[material] & (CLASS(WALL) | CLASS(BULK))) return false;
    }
    return false;
}

/* An air cell on top of a wall or a heap has no wind, so what lies there feels the wind of the one
 * above, if it can see that. */
static inline Velocity wind_on(const SiltHost *host, const Air *air, SiltPoint cell) {
    bool felt = wind_stirs(&air->wind, cell.x / air->cell, cell.y / air->cell) ||
                reach_next_air_cell(host, air, &cell, (SiltPoint){0, -1});
    return felt ? wind_at(&air->wind, cell.x, cell.y) : (Velocity){0};
}

#endif
