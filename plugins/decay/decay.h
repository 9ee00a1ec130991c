/* What the parts of the decay plugin share. */
#ifndef DECAY_H
#define DECAY_H

#include "common/tables.h"
#include "silt/dispatch.h"

/* The members of `lifetime`. */
enum { TICKS, BECOMES };

typedef struct Decay {
    const SiltKey *lifetime;
    const SiltField *left;
    SiltSystem *age;
    ByteTable mortal;
} Decay;

WIDE_DECLARE(void, age_rows, (const SiltHost *host, const Decay *decay, const SiltSpan *span));

#endif
