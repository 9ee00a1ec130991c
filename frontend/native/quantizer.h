/* Reduces a picture to the colours that a GIF frame can have. */
#ifndef NATIVE_QUANTIZER_H
#define NATIVE_QUANTIZER_H

#include "silt/silt.h"

/* The 256th index is for pixels that have not changed. */
enum { PALETTE_COLORS = 255, PALETTE_BITS = 7, PALETTE_BINS = 1 << 3 * PALETTE_BITS };

/* The pixels whose channels agree in their top PALETTE_BITS bits. */
typedef struct Bin {
    uint64_t sums[3];
    uint32_t count;
    uint32_t slot; /* its place in the quantizer's `found` */
    uint8_t mean[3];
} Bin;

/* Zero is ready for use. It is large but little of it is touched, so take it from calloc(). */
typedef struct Quantizer {
    uint8_t colors[PALETTE_COLORS + 1][3];
    int count;
    Bin bins[PALETTE_BINS];
    uint32_t found[PALETTE_BINS]; /* for each colour bin: 1 + its place in `bins`, or 0 */
} Quantizer;

/* Chooses colours for the pixels that differ from those `before`, and gives each one's index. The
 * rest get the index `count`, which is at least 1. */
void quantize(Quantizer *quantizer, const uint32_t *pixels, const uint32_t *before, size_t count,
              uint8_t *indices);

#endif
