/* What the parts of the pressure plugin share. docs/pressure.md explains the method.
 *
 * Gas that is sealed in is a *pocket*, with one pressure throughout (flood, pockets, lining,
 * squeeze). In all other gas a difference of pressure travels as a wave (waves, outflow). Either
 * presses on what it touches (faces, thrust, walls). Only the fields outlast a tick. */
#ifndef PRESSURE_GAS_H
#define PRESSURE_GAS_H

#include "silt/dispatch.h"
#include "silt/sdk/array.h"
#include "silt/sdk/geometry/rects.h"
#include "silt/sdk/matter/pressure.h"
#include "silt/sdk/matter/state.h"
#include "silt/sdk/services.h"
#include "silt/sdk/simd/masks.h"

#define HIGHEST_PRESSURE 1e4F /* atmospheres */

enum { LONGEST_POCKET = 256 /* cells */, SIDES = 4 };
static const SiltPoint side_steps[SIDES] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

/* Bits of a material's entry in `classes`, after those of its state. */
enum {
    CLASS_AIRY = 1 << MATTER_BITS,  /* gas, or a mesh that lets it through */
    CLASS_VAPOUR = CLASS_AIRY << 1, /* a gas other than `empty` */
    CLASS_SWELLS = CLASS_AIRY << 2, /* its `swells` is not 1 */
    CLASS_FAN = CLASS_AIRY << 3,
    CLASS_LOOSE = MATTER_LIQUID | MATTER_GRAIN,
};

/* Bits of a tile's flags. */
enum {
    TILE_SEALED = 1,    /* it holds part of a pocket */
    TILE_PRESSED = 2,   /* it holds pressure or flow */
    TILE_STIRRED = 4,   /* it has changed since the last tick */
    TILE_UNSOUGHT = 8,  /* or since the last search for new pockets */
    TILE_SQUEEZED = 16, /* matter has moved into a pocket there */
    TILE_WAVY = 32,     /* this tick's waves may reach it */
};

typedef struct Run {
    int y, from, to;
} Run;

/* A side of a gas cell that touches something else. */
typedef struct Face {
    SiltPoint cell, step;
} Face;

/* What a flood knows of one tile. */
typedef struct FloodTile {
    Mask unseen[SILT_TILE_HEIGHT], open[SILT_TILE_HEIGHT], latest[SILT_TILE_HEIGHT];
    uint64_t round;
} FloodTile;

typedef struct Flood {
    FloodTile *tiles;
    uint64_t round;
    unsigned classes;   /* that it passes through; with none, it follows `trapped_air` */
    ARRAY_OF(Run) runs; /* of the latest patch */
    ARRAY_OF(SiltPoint) stack;
    ARRAY_OF(Face) faces;
    SiltRect bounds;
    int cells;
} Flood;

/* What encloses a pocket. */
typedef struct Lining {
    int faces, wet, loose;
    bool roofed;        /* by liquid or grains that lead elsewhere, so that air can bubble out */
    bool stirred;       /* some of the loose matter is moving */
    bool curtained;     /* by a jet or a fall, which is no seal */
    float fan_pressure; /* that a fan holds it at */
} Lining;

/* A pocket whose pressure reaches the walls through the liquid that it lies on. */
typedef struct Boiler {
    SiltPoint cell;
    float pressure;
} Boiler;

/* A place where a wall cannot hold. */
typedef struct Breach {
    SiltPoint inside;
    float pressure, overload; /* the latter as a multiple of what the wall holds */
    float toughest;           /* the highest durability in the wall there */
    int thickness;
    uint64_t luck;
} Breach;

typedef struct Gas {
    const SiltHost *host;
    const SiltField *pressure, *overpressure, *trapped_air, *spare_air, *flow_x, *flow_y,
        *temperature;
    const SiltKey *swells, *density, *durability, *blows;
    const SiltParam *gravity, *atmosphere, *blast;
    SiltSystem *press, *squeeze;
    ByteTable classes;

    int columns, bands; /* of tiles */
    uint8_t *flags;
    bool *bands_in_use; /* whether any tile in the band has flags */
    bool out_of_memory;

    Flood flood;
    float *pushing; /* the waves' absolute pressure; 0 outside open gas, and between ticks */
    ARRAY_OF(SiltRect) tiles;
    ARRAY_OF(Boiler) boilers;
    ARRAY_OF(Breach) breaches;
} Gas;

static inline SiltMaterial material_at(const Gas *gas, SiltPoint cell) {
    return (SiltMaterial)gas->host->get(gas->host, gas->host->material, cell.x, cell.y);
}

static inline unsigned class_at(const Gas *gas, SiltPoint cell) {
    return gas->classes.by_material[material_at(gas, cell)];
}

static inline float value_at(const Gas *gas, const SiltField *field, SiltPoint cell) {
    return (float)gas->host->get(gas->host, field, cell.x, cell.y);
}

static inline SiltPoint cell_after(SiltPoint cell, SiltPoint step) {
    return (SiltPoint){cell.x + step.x, cell.y + step.y};
}

static inline SiltRect tile_rect(const Gas *gas, int column, int band) {
    return rect_overlap(whole_world(gas->host), (SiltRect){column * LANES, band * SILT_TILE_HEIGHT,
                                                           LANES, SILT_TILE_HEIGHT});
}

static inline uint8_t *flags_at(const Gas *gas, int x, int y) {
    return &gas->flags[y / SILT_TILE_HEIGHT * gas->columns + x / LANES];
}

/* The depth of water that weighs an atmosphere at gravity 1, in cells. */
static inline float atmosphere_depth(const Gas *gas) {
    return gas->atmosphere ? (float)gas->atmosphere->value : 200;
}

/* As a multiple of water's. */
static inline float density_of(const Gas *gas, SiltMaterial material) {
    return gas->density->numbers[material] / 1000;
}

/* step.c */
void gas_step(const SiltHost *host, void *state);
void gas_flag(Gas *gas, SiltRect cells, unsigned flags);
void gas_unflag(Gas *gas, unsigned flags);
/* Lists in `tiles`, row by row, those with any of these flags. */
void gas_list_tiles(Gas *gas, unsigned flags);
void gas_report_memory(Gas *gas);

/* flood.c: finds patches of cells, joined by their sides, that are cut off from the open air. */
void gas_flood_begin(Gas *gas, unsigned classes);
/* Of the 64 cells from (x, y) on, those that no flood has reached. */
Mask gas_flood_unseen(Gas *gas, int x, int y);
Mask gas_flood_open(Gas *gas, int x, int y);
/* Of those, all whose eight neighbours are unseen too, and perhaps a few more at the ends. */
Mask gas_flood_roomy(Gas *gas, int x, int y);
/* Marks as open, a mask at a time, most of what the open air above a tile and on its left leads to
 * in it. That spares the floods from following every crack of a heap. */
void gas_flood_let_in(Gas *gas, SiltRect tile);
/* From an unseen cell. If its patch is sealed, it is now the latest. */
bool gas_flood_from(Gas *gas, SiltPoint seed);
bool gas_flood_holds(Gas *gas, SiltPoint cell);
/* Whether the latest patch has a cell whose eight neighbours are all in it. */
bool gas_flood_is_roomy(Gas *gas);
int gas_flood_count_faces(Gas *gas);
void gas_flood_list_faces(Gas *gas);

/* pockets.c, lining.c, squeeze.c */
void gas_update_pockets(Gas *gas, bool seeking);
Lining gas_read_lining(Gas *gas);
/* The pressure that the latest patch would have as a bubble at rest. */
float gas_weigh_overburden(Gas *gas);
/* The same for a diving bell, whose floor is liquid that rises outside it; otherwise 0. */
float gas_weigh_outside(Gas *gas);
void gas_squeeze(const SiltHost *host, void *state);

/* thrust.c, walls.c */
void gas_thrust(const Gas *gas, SiltService velocity, Face face);
void gas_load_wall(Gas *gas, Face face, float pressure);
void gas_burst_walls(Gas *gas);

/* draw.c */
void gas_draw_shock(const SiltHost *host, void *state, const SiltCanvas *canvas);

WIDE_DECLARE(void, gas_survey, (Gas * gas, SiltRect tile));
WIDE_DECLARE(bool, gas_is_squeezed, (const Gas *gas, SiltRect tile));
/* For each row of a tile: the cells of some classes; and those where a field is not 0. */
WIDE_DECLARE(void, gas_mark_classes, (const Gas *gas, SiltRect tile, unsigned classes, Mask *rows));
WIDE_DECLARE(void, gas_mark_field,
             (const Gas *gas, SiltRect tile, const SiltField *field, Mask *rows));
WIDE_DECLARE(void, gas_run_waves, (Gas * gas));
WIDE_DECLARE(void, gas_carry_vapour, (const Gas *gas));
WIDE_DECLARE(void, gas_press_faces, (Gas * gas, SiltRect tile));

#endif
