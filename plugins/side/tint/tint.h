/* What the parts of the tint plugin share. */
#ifndef TINT_H
#define TINT_H

#include "silt/plugin.h"

typedef struct Tint {
    const SiltField *field; /* 0xRRGGBB, or 0 for none */
    const SiltParam *diffusion;
    SiltSystem *spread;
    uint32_t colors[SILT_MATERIAL_SLOTS]; /* each material's own: the mean of its inks */
    /* Liquids that mix have the same number here, and all else has 0. */
    SiltMaterial solvents[SILT_MATERIAL_SLOTS];
} Tint;

/* As the field holds a colour: 0 is taken, so black is the next one up. */
static inline uint32_t tint_held(uint32_t color) {
    return color ? color : 1;
}

static inline int tint_channel(uint32_t color, int shift) {
    return (int)(color >> shift & UINT8_MAX);
}

/* spread.c */
void tint_spread(const SiltHost *host, void *state, const SiltSpan *span);

#endif
