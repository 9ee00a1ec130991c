/* What the parts of the decay plugin share. */
#ifndef DECAY_H
#define DECAY_H

#include "common/countdown.h"
#include "common/products.h"
#include "common/spots.h"
#include "common/tables.h"
#include "silt/dispatch.h"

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
    AGE_SCRATCH_PER_COLUMN = 2 * (SPOTS_PER_COLUMN + BUNCHES_PER_COLUMN) + CHANGES_PER_COLUMN + 1
};

WIDE_DECLARE(void, age_rows, (const SiltHost *host, const Decay *decay, const SiltSpan *span));

#endif
