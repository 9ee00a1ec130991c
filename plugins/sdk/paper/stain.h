/* The colour that lies in the paper, as `wash` keeps it and any plugin may read or bleach it. */
#ifndef SILT_SDK_PAPER_STAIN_H
#define SILT_SDK_PAPER_STAIN_H

#include "silt/sdk/paper/layers.h"
#include "silt/sdk/paper/optics.h"

/* Marker ink is a mixture of three dyes, each of which absorbs one primary. */
enum { DYE_CYAN, DYE_MAGENTA, DYE_YELLOW, DYES };

/* The cell fields, in order. Those before STAIN_DRY move with the water in the paper. */
enum {
    STAIN_ABSORBS = 0,                      /* loose pigment's absorption, for each band */
    STAIN_SCATTERS = STAIN_ABSORBS + BANDS, /* and its scattering */
    STAIN_DYE = STAIN_SCATTERS + BANDS,     /* each dye's absorption */
    STAIN_DRY = STAIN_DYE + DYES,           /* 1 less the reflectance of all that has dried */
    STAIN_TOTAL = STAIN_DRY + BANDS,        /* `pigment`: the amount, wet or dry */
    STAIN_PLANES,
};

typedef struct Stain {
    const SiltField *planes[STAIN_PLANES];
} Stain;

/* What a unit in a moving plane adds to `pigment`, which is so the mean optical thickness. */
static inline float stain_weight(int plane) {
    return plane < STAIN_DYE ? 1.0F / BANDS : 1.0F / DYES;
}

/* [declare] */
bool stain_declare(const SiltHost *host, Stain *stain);
/* In start(). False if no plugin keeps stains; stain_fade() then does nothing. */
bool stain_find(const SiltHost *host, Stain *stain);
/* In start(): what a mm of a liquid with these optics adds to each plane that moves. */
void stain_of_liquid(const Layers *layers, const Optics *optics, SiltMaterial id,
                     float brings[STAIN_DRY]);
/* [any] Adds so many mm of that to a cell. */
void stain_add(const SiltHost *host, const Stain *stain, SiltPoint cell,
               const float brings[STAIN_DRY], float mm);
/* [any] Takes this share, from 0 to 1, of the colour out of a cell. */
void stain_fade(const SiltHost *host, const Stain *stain, int x, int y, double share);

#endif
