/* Changes of phase in the top view, where a cell's spare heat changes only so much of its matter.
 */
#ifndef PHASE_AMOUNTS_H
#define PHASE_AMOUNTS_H

#include "silt/dispatch.h"
#include "silt/sdk/paper/tabletop.h"

typedef struct Amounts {
    Tabletop table;
    const SiltKey *ways[2];
    const float *thresholds[2]; /* by material */
    SiltSystem *system;
} Amounts;

/* amounts.c. `amounts` must be the first member of the plugin's state. */
bool amounts_declare(const SiltHost *host, Amounts *amounts);
bool amounts_start(const SiltHost *host, Amounts *amounts);
void amounts_change(const Amounts *amounts, SiltPoint cell, uint64_t key);

/* past.simd.c: calls amounts_change() for each cell with something past a threshold. */
WIDE_DECLARE(void, find_past, (const Amounts *amounts, SiltRect rect));

#endif
