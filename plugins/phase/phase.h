/* What the parts of the phase plugin share. */
#ifndef PHASE_H
#define PHASE_H

#include "common/spots.h"
#include "common/tables.h"
#include "phase/amounts.h"

typedef enum Way { ABOVE, BELOW } Way;
/* The members of `above` and `below`. */
enum { THRESHOLD, BECOMES, LATENT, OTHERWISE };
enum { ORIGIN = SILT_WORD };

typedef struct Phase {
    Amounts amounts;
    const SiltKey *ways[2], *capacity;
    const SiltField *temperature, *latent, *origin, *extras;
    SiltSystem *change;
    double prices[2][SILT_MATERIAL_SLOTS]; /* the latent heat */
    FloatTable thresholds[2];              /* infinite where there is none */
} Phase;

static inline bool names_product(const SiltValue *product, SiltMaterial material) {
    for (size_t i = 0; i < product->count; i++)
        if (product->items[i]->material == material) return true;
    return false;
}

/* Calls change_cells() with the cells that are past a threshold or hold latent heat. */
WIDE_DECLARE(void, scan_rows, (const SiltHost *host, const Phase *phase, const SiltSpan *span));
void change_cells(const SiltHost *host, const Phase *phase, Spots cells);

#endif
