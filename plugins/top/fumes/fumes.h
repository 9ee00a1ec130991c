/* What the parts of the fumes plugin share. */
#ifndef FUMES_H
#define FUMES_H

#include "silt/sdk/matter/wind.h"
#include "silt/sdk/paper/fibres.h"
#include "silt/sdk/paper/tabletop.h"

/* Gas moves so much faster than anything else that it goes by blocks of cells. */
enum { BLOCK = 4, DRIFT_FRAMES = 2 };

typedef struct Fumes {
    Tabletop table;
    Wind wind;
    SiltSystem *drift;
    const SiltKey *opacity;
    bool walls[SILT_MATERIAL_SLOTS];  /* as a cell's solid, it holds heavy gas back */
    float lasts[SILT_MATERIAL_SLOTS]; /* the share that is left after one step */
    int columns, rows;                /* of blocks */
    float *puffs;                     /* mm of one gas in each block's cells; 0 between steps */
    uint8_t *walled;                  /* for each block */
    uint8_t *tiles;                   /* for each tile */
    Texture billows;
} Fumes;

/* drift.c */
bool drift_start(const SiltHost *host, Fumes *fumes);
void drift(const SiltHost *host, void *state, const SiltSpan *span);

/* draw.c */
bool fumes_draw_declare(const SiltHost *host);

#endif
