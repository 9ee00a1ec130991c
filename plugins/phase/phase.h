/* What the parts of the phase plugin share. */
#ifndef PHASE_H
#define PHASE_H

#include "common/tables.h"
#include "phase/amounts.h"

typedef enum Way { ABOVE, BELOW } Way;
/* The members of `above` and `below`. */
enum { THRESHOLD, BECOMES, LATENT, OTHERWISE };
enum { ORIGIN = SILT_WORD };

typedef struct Phase {
    Amounts amounts;
    const SiltKey *ways[2], *capacity;
    const SiltField *temperature, *latent, *origin;
    SiltSystem *change;
    FloatTable thresholds[2]; /* infinite where there is none */
} Phase;

static inline bool names_product(const SiltValue *product, SiltMaterial material) {
    for (size_t i = 0; i < product->count; i++)
        if (product->items[i]->material == material) return true;
    return false;
}

/* Calls change_cell() for each cell that is past a threshold or holds latent heat. */
WIDE_DECLARE(void, scan_rows, (const SiltHost *host, const Phase *phase, const SiltSpan *span));
void change_cell(const SiltHost *host, const Phase *phase, uint64_t key, int x, int y);

#endif
