/* What the parts of the decay plugin share. */
#ifndef DECAY_H
#define DECAY_H

#include "silt/dispatch.h"
#include "silt/sdk/matter/products.h"
#include "silt/sdk/simd/cell_lists.h"
#include "silt/sdk/simd/countdown.h"
#include "silt/sdk/simd/tables.h"

/* The members of `lifetime`. */
enum { TICKS, BECOMES };
enum { BIT_MORTAL = 7 /* the cheapest to test */ };

typedef struct Life {
    Product becomes;
    Countdown ticks;
} Life;

typedef struct Decay {
    const SiltKey *lifetime;
    const SiltField *left;
    SiltSystem *age;
    Life *lives; /* by material */
    ByteTable mortal;
} Decay;

enum {
    AGE_SCRATCH_PER_COLUMN =
        2 * (CELL_LIST_PER_COLUMN + ROW_MASKS_PER_COLUMN) + CHANGES_PER_COLUMN + 1
};

WIDE_DECLARE(void, age_rows, (const SiltHost *host, const Decay *decay, const SiltSpan *span));

#endif
