/* Reduces a picture to the 256 colours that a GIF frame can have. */
#ifndef CLI_PALETTE_H
#define CLI_PALETTE_H

#include "silt/silt.h"

enum { PALETTE_COLORS = 256, PALETTE_BITS = 6, PALETTE_BINS = 1 << 3 * PALETTE_BITS };

/* The pixels whose channels agree in their top PALETTE_BITS bits. */
typedef struct Bin {
    uint64_t sums[3];
    uint32_t count;
    uint32_t slot; /* its place in the palette's `found` */
    uint8_t mean[3];
} Bin;

/* Zero is ready for use. It is large, so allocate it. */
typedef struct Palette {
    uint8_t colors[PALETTE_COLORS][3];
    int count;
    Bin bins[PALETTE_BINS];
    uint32_t found[PALETTE_BINS]; /* for each colour bin: 1 + its place in `bins`, or 0 */
} Palette;

/* Chooses the colours for an image with no gaps between its rows, and gives each pixel one. */
void palette_fit(Palette *palette, const SiltImage *image, uint8_t *indices);

#endif
