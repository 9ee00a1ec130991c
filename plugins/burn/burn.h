/* What the parts of the burn plugin share. */
#ifndef BURN_H
#define BURN_H

#include "common/tables.h"
#include "silt/dispatch.h"

/* The members of `burn`. */
enum { IGNITES, TICKS, HEAT, BECOMES, FLAME, SMOKE, QUENCHED_BY, CATCHES };

/* Bits of a material's entry in `roles`. */
enum { BIT_FUEL, BIT_FLAME, BIT_QUENCHER };

typedef struct Burn {
    const SiltKey *key, *initial_temperature;
    const SiltField *burning, *temperature;
    SiltSystem *kindle, *consume;
    ByteTable roles;
    FloatTable ignites; /* infinite for what heat does not light */
    FloatTable heat;
} Burn;

/* kindle.wide.c: lights cells and puts them out. It changes no material, so order cannot matter. */
WIDE_DECLARE(void, kindle_rows, (const SiltHost *host, const Burn *burn, const SiltSpan *span));
/* consume.wide.c: burning cells stay hot, give off flames and smoke, and burn out. */
WIDE_DECLARE(void, consume_rows, (const SiltHost *host, const Burn *burn, const SiltSpan *span));

#endif
