/* The seeded texture of a sheet of paper: the same for every plugin that asks for it. */
#ifndef SILT_SDK_PAPER_FIBRES_H
#define SILT_SDK_PAPER_FIBRES_H

#include "silt/plugin.h"

/* A texture repeats after this many cells each way, so it costs no memory for each cell. */
enum { TEXTURE_PERIOD = 256, TEXTURE_RUN = 80, TEXTURE_STRIDE = TEXTURE_PERIOD + TEXTURE_RUN };

typedef struct Texture {
    float *values; /* NULL outside the top view */
} Texture;

typedef Texture Fibres;

/* TEXTURE_RUN values in a row, from any cell on. */
static inline const float *texture_row(const Texture *texture, int x, int y) {
    return texture->values + (y & (TEXTURE_PERIOD - 1)) * TEXTURE_STRIDE +
           (x & (TEXTURE_PERIOD - 1));
}

/* The paper's mass for each unit of area: 1 on average, and from 0.55 to 1.45. */
static inline const float *fibres_row(const Fibres *fibres, int x, int y) {
    return texture_row(fibres, x, y);
}

/* These are for start(), do nothing outside the top view, and fail only for want of memory. */
bool fibres_make(const SiltHost *host, Fibres *fibres);
/* The height of the paper's surface, with a mean of 0 and a deviation of 1. */
bool tooth_make(const SiltHost *host, Texture *tooth);

typedef struct Octave {
    double size_mm; /* between one bump and the next */
    float weight;
} Octave;

/* Smooth noise with a mean of 0 and a deviation of 1. The octaves end with a weight of 0. */
bool texture_make(const SiltHost *host, Texture *texture, uint64_t salt, const Octave *octaves);

#endif
