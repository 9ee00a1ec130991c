/* What the parts of the motion plugin share.
 *
 * Every move is along one axis, so nothing can slip through a diagonal wall. A step is `fall`,
 * in which columns are independent, and then `spread`, in which rows are; neither has a seam. */
#ifndef MOTION_H
#define MOTION_H

#include "silt/dispatch.h"
#include "silt/sdk/matter/motion_state.h"
#include "silt/sdk/simd/masks.h"
#include "silt/sdk/simd/tables.h"

/* Bits of a material's entry in `classes`. */
enum {
    BIT_BOUNCE,
    BIT_SUPPORTED,
    BIT_VISCOUS, /* a liquid that moves less than a cell a tick */
    BIT_VAPOUR,  /* a gas other than `empty` */
    BIT_FALLS,
    BIT_POWDER,
    BIT_GAS,
    BIT_LIQUID,
};

#define CLASS(name) (1U << BIT_##name)

enum {
    SPEED_GAIN = 2,     /* units a tick at gravity 1: 0.4 cells a tick */
    USUAL_FALL = 8,     /* cells a tick, at most */
    FASTEST_FALL = 12,  /* beside a plugin that drives cells, so as to keep up with them */
    FARTHEST_FLOW = 16, /* cells a tick */
    SIGHT = 4,          /* cells over which a liquid at rest notices a drop */
};

/* What a column of tiles hands from one call of `fall` to the next. */
typedef struct Carry {
    Mask risen, bounced;
    uint64_t key;
    int y;          /* the last row done */
    char apart[36]; /* from the next thread's */
} Carry;

typedef struct Motion {
    const SiltKey *move, *density, *viscosity;
    const SiltParam *gravity, *dispersion, *gas_diffusion;
    const SiltField *state;
    const SiltField *overpressure; /* of gas; NULL while that has none */
    const SiltHook *blocked;
    SiltSystem *hold, *fall, *spread, *level;

    ByteTable classes;
    ByteTable ranks;                     /* the order of density among what is present, signed */
    ByteTable odds;                      /* a liquid moves on this many steps in 256, plus one */
    uint8_t reach[SILT_MATERIAL_SLOTS];  /* cells that a liquid flows in one move */
    float fluidity[SILT_MATERIAL_SLOTS]; /* 1 for water, and less for what is thicker */
    float densities[SILT_MATERIAL_SLOTS];
    bool driving;           /* another plugin moves the cells that are DRIVEN */
    bool too_many_ranks;    /* for a byte: compare `densities` instead */
    bool any_floats_on_gas; /* some gas is as dense as something that falls */
    unsigned present;       /* the classes of what is in the world */
    unsigned sink_odds, drift_odds, mix_odds;

    Carry *carries;
    Mask *waiting;        /* a mask for each row, for each thread, where the world wraps */
    struct Sweep *sweeps; /* for each thread */
    struct Leveller *leveller;
} Motion;

/* paste.c */
bool motion_provide_regions(const SiltHost *host);

/* tables.c */
void tables_start(const SiltHost *host, Motion *motion);
void tables_configure(const SiltHost *host, Motion *motion);

WIDE_DECLARE(void, hold_rows, (const SiltHost *host, const Motion *motion, const SiltSpan *span));

WIDE_DECLARE(void, fall_columns,
             (const SiltHost *host, const Motion *motion, const SiltSpan *span));

WIDE_DECLARE(void, spread_rows, (const SiltHost *host, const Motion *motion, const SiltSpan *span));

#endif
