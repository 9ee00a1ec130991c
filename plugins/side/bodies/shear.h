/* Turns a lattice of cells by quarter turns and three shears (Paeth 1986). Each of those only
 * slides whole rows or columns along, so no two cells ever share a place, and none is left out. */
#ifndef BODIES_SHEAR_H
#define BODIES_SHEAR_H

#include <stdint.h>

enum { FRACTION_BITS = 16 };

typedef struct Site {
    int16_t x, y;
} Site;

typedef struct Shear {
    int cosine, sine; /* of the quarter turns */
    int left, top;
    int32_t across, down, offsets[3]; /* in fixed point */
} Shear;

static inline Site shear_site(const Shear *shear, Site place) {
    int x = shear->cosine * place.x - shear->sine * place.y;
    int y = shear->sine * place.x + shear->cosine * place.y;
    x += (shear->across * y + shear->offsets[0]) >> FRACTION_BITS;
    y += (shear->down * x + shear->offsets[1]) >> FRACTION_BITS;
    x += (shear->across * y + shear->offsets[2]) >> FRACTION_BITS;
    return (Site){(int16_t)(x + shear->left), (int16_t)(y + shear->top)};
}

static inline Site shear_undo(const Shear *shear, int x, int y) {
    x -= shear->left;
    y -= shear->top;
    x -= (shear->across * y + shear->offsets[2]) >> FRACTION_BITS;
    y -= (shear->down * x + shear->offsets[1]) >> FRACTION_BITS;
    x -= (shear->across * y + shear->offsets[0]) >> FRACTION_BITS;
    return (Site){(int16_t)(shear->cosine * x + shear->sine * y),
                  (int16_t)(shear->cosine * y - shear->sine * x)};
}

#endif
