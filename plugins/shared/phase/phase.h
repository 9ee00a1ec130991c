/* What the parts of the phase plugin share. */
#ifndef PHASE_H
#define PHASE_H

#include "amounts.h"
#include "silt/sdk/simd/cell_lists.h"
#include "silt/sdk/simd/tables.h"

typedef enum Way { ABOVE, BELOW } Way;
/* The members of `above` and `below`. */
enum { THRESHOLD, BECOMES, LATENT, OTHERWISE };
enum { ORIGIN = SILT_WORD };
enum { BOUND_BITS = 16 };

typedef struct Phase {
    Amounts amounts;
    const SiltKey *ways[2], *capacity;
    const SiltField *temperature, *latent, *origin, *extras;
    SiltSystem *change;
    double prices[2][SILT_MATERIAL_SLOTS];    /* the latent heat */
    float thresholds[2][SILT_MATERIAL_SLOTS]; /* infinite where there is none */
    /* The top halves of both, rounded inward, so that one lookup finds all that may be past either.
     */
    FloatTable bounds;
} Phase;

static inline bool names_product(const SiltValue *product, SiltMaterial material) {
    for (size_t i = 0; i < product->count; i++)
        if (product->items[i]->material == material) return true;
    return false;
}

/* Calls change_cells() with the cells that may be past a threshold or hold latent heat. */
WIDE_DECLARE(void, scan_rows, (const SiltHost *host, const Phase *phase, const SiltSpan *span));
void change_cells(const SiltHost *host, const Phase *phase, CellList cells);

#endif
