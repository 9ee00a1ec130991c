/* What the parts of the burn plugin share. */
#ifndef BURN_H
#define BURN_H

#include "paper.h"
#include "silt/dispatch.h"
#include "silt/sdk/matter/products.h"
#include "silt/sdk/simd/cell_lists.h"
#include "silt/sdk/simd/countdown.h"
#include "silt/sdk/simd/tables.h"

/* The members of `burn`. */
enum { IGNITES, TICKS, HEAT, BECOMES, FLAME, SMOKE, QUENCHED_BY, CATCHES };

/* Bits of a material's entry in `roles`. A quencher puts out some fuel that is present. */
enum { BIT_QUENCHER = 3, BIT_EMPTY, BIT_AIR, BIT_FLAME, BIT_FUEL };

typedef struct Fuel {
    Product becomes, given_off[2]; /* flame, and smoke */
    Countdown ticks;
    double catches; /* in one tick */
} Fuel;

typedef struct Burn {
    PaperFire paper;
    const SiltKey *key, *initial_temperature;
    const SiltField *burning, *temperature;
    const SiltParam *gravity;
    SiltSystem *system;
    Fuel *fuels; /* by material */
    ByteTable roles;
    ByteTable odds;     /* no less than the chance of catching, in 256ths, minus one */
    FloatTable ignites; /* infinite for what heat does not light */
    FloatTable heat;
} Burn;

/* The sides from which an empty cell may take a flame. */
typedef enum Side { BELOW, LEFT, RIGHT, ABOVE, SIDES } Side;

/* The cells of a span that need a closer look. */
typedef struct Findings {
    CellList flames; /* empty cells that take a flame */
    /* Where each takes it from: the two bits of a Side, as masks for each row of the span. */
    Mask *sources;
    ptrdiff_t source_stride;
    CellList hot;     /* fuel above its ignition point */
    CellList touched; /* fuel that a flame touches, and that has beaten `odds` */
    CellList reached; /* the same, where fire has come along the surface */
    CellList doused;  /* burning, and perhaps beside a quencher */
    CellList spent;
    SiltChange *changes;
} Findings;

static inline Mask *sources_of(const Findings *found, int bit, int y) {
    return found->sources + ((y & (SILT_TILE_HEIGHT - 1)) * 2 + bit) * found->source_stride;
}

enum {
    FINDINGS = 6,          /* lists */
    MASKS_PER_COLUMN = 32, /* bytes, for some sixty arrays with room at their ends */
    BURN_SCRATCH_PER_COLUMN = FINDINGS * (CELL_LIST_PER_COLUMN + ROW_MASKS_PER_COLUMN) +
                              CHANGES_PER_COLUMN + MASKS_PER_COLUMN
};

/* scan.simd.c: counts burning cells down, keeps them hot, and hands the rest to burn_findings(). */
WIDE_DECLARE(void, burn_rows, (const SiltHost *host, const Burn *burn, const SiltSpan *span));
/* cells.c: lights cells, puts them out, and makes flames, smoke and ash. */
void burn_findings(const SiltHost *host, const Burn *burn, const SiltSpan *span, Findings *found);
/* embers.simd.c */
WIDE_DECLARE(void, ember_canvas, (const Burn *burn, const SiltCanvas *canvas));

#endif
