/* Curl noise that drifts, and that crosses no wall.
 *
 * The potential is a sum of standing waves with random amplitudes. With a, b and c whole numbers of
 * half turns across the box, one wave is (P cos ax sin by sin cz, Q sin ax cos by sin cz,
 * R sin ax sin by cos cz). Its curl is (A sin ax cos by cos cz, B cos ax sin by cos cz,
 * C cos ax cos by sin cz), where (A, B, C) = (a, b, c) x (P, Q, R). Each face takes the exact mean
 * of that over its area, so that no cell has any divergence either. */
#ifndef VOLUME_NOISE_H
#define VOLUME_NOISE_H

#include "silt/sdk/solvers/block.h"
#include "tuning.h"

typedef struct Noise {
    /* By axis, wave and cell: the sine at the low face, and the mean cosine over the cell. */
    float sines[AXES][WAVES][BLOCK_MOST_ROW], cosines[AXES][WAVES][BLOCK_MOST_ROW];
    /* By component, and then the wave along z, y and x. */
    float amplitudes[AXES][WAVES][WAVES][BLOCK_LINE];
} Noise;

void noise_lay_out(Noise *noise, const Block *block);
/* Sets the amplitudes, for a speed whose root mean square is about 1. */
void noise_drift(Noise *noise, const Block *block, uint64_t seed, double seconds);

#endif
