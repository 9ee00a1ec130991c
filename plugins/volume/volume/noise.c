/* The tables and amplitudes of the curl noise. */
#include "noise.h"

#include "silt/sdk/geometry/trig.h"
#include "vector.h"

/* Waves with more half turns than this across the box grow weak. */
static const float STRONGEST_WAVE = 7;
static const double SLOWEST_TURNS_A_SECOND = 0.02, FASTEST_TURNS_A_SECOND = 0.08;

void noise_lay_out(Noise *noise, const Block *block) {
    for (int axis = 0; axis < AXES; axis++)
        for (int wave = 0; wave < WAVES; wave++) {
            double turns = wave / (2.0 * block->size[axis]);
            for (int i = 0; i < block->size[axis]; i++) {
                double low = sine_of_turns(turns * i), high = sine_of_turns(turns * (i + 1));
                noise->sines[axis][wave][i] = (float)low;
                noise->cosines[axis][wave][i] =
                    wave ? (float)((high - low) / (turns * RADIANS_A_TURN)) : 1;
            }
        }
}

/* Each part swings between -1 and 1 at a pace of its own. */
static Vector potential_of(uint64_t seed, int wave, double seconds) {
    Vector potential;
    for (int i = 0; i < AXES; i++) {
        uint64_t bits = silt_random(seed, wave, i, 0);
        double pace = SLOWEST_TURNS_A_SECOND +
                      (FASTEST_TURNS_A_SECOND - SLOWEST_TURNS_A_SECOND) * silt_uniform(bits);
        potential.on[i] = (float)sine_of_turns(silt_uniform(bits << 32) + pace * seconds);
    }
    return potential;
}

void noise_drift(Noise *noise, const Block *block, uint64_t seed, double seconds) {
    float side = (float)(block->size[0] + block->size[1] + block->size[2]) / AXES, squares = 0;
    for (int wave = 1; wave < WAVES * WAVES * WAVES; wave++) {
        int x = wave % WAVES, y = wave / WAVES % WAVES, z = wave / (WAVES * WAVES);
        Vector number =
            vector_times(vector_of((double)x / block->size[0], (double)y / block->size[1],
                                   (double)z / block->size[2]),
                         side / STRONGEST_WAVE);
        float spread = 1 + vector_dot(number, number), weight = 1 / (spread * spread);
        Vector curl = vector_times(vector_cross(number, potential_of(seed, wave, seconds)), weight);
        for (int i = 0; i < AXES; i++) noise->amplitudes[i][z][y][x] = curl.on[i];
        /* The mean square of three sines or cosines is 1/8, and that of the potential's parts 1/2.
         */
        squares += vector_dot(number, number) * weight * weight / 8;
    }
    float *all = &noise->amplitudes[0][0][0][0], scale = 1 / sqrtf(squares);
    for (size_t i = 0; i < sizeof noise->amplitudes / sizeof *all; i++) all[i] *= scale;
}
