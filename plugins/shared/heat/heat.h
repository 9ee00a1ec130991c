/* What the parts of the heat plugin share. */
#ifndef HEAT_H
#define HEAT_H

#include "paper.h"
#include "silt/sdk/simd/tables.h"

typedef struct Heat {
    PaperHeat paper;
    const SiltField *temperature;
    const SiltKey *initial, *conductivity, *capacity;
    const SiltParam *ambient, *cooling, *glow;
    SiltSystem *conduct;

    FloatTable passes; /* the most heat that crosses one of its edges in a tick, for each degree */
    FloatTable warms;  /* degrees for each unit of heat */
    float created[SILT_MATERIAL_SLOTS], produced[SILT_MATERIAL_SLOTS];
    char unit[sizeof "°C-like"]; /* only on paper are the degrees true ones */
    float last_ambient, last_cooling;
    ByteTable solidity; /* how fully each material shows its glow, out of 256 */
} Heat;

enum { CONDUCT_SCRATCH_PER_COLUMN = 6 * sizeof(float) };
WIDE_DECLARE(void, conduct_rows, (const SiltHost *host, const Heat *heat, const SiltSpan *span));

/* rules.c: the clauses of reactions, the `warm` command and its tools. */
bool declare_rules(const SiltHost *host);

/* glow.c */
uint8_t glow_solidity(const SiltHost *host, size_t id);
bool declare_glow(const SiltHost *host, Heat *heat);
WIDE_DECLARE(void, glow_canvas, (const SiltHost *host, const Heat *heat, const SiltCanvas *canvas));

#endif
