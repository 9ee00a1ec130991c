/* Makes the noise that gives flames their tongues, clouds their billows, and water its ripples. */
#include "shading.h"

/* Bumps across and down one period, and the share of the whole. */
typedef struct Octave {
    int across, down;
    float share;
} Octave;

enum { OCTAVES = 2, MOST_BUMPS = 32 };

static float eased(float from, float to, int part) {
    float share = (float)part / NOISE_SIZE;
    return from + (to - from) * share * share * (3 - 2 * share);
}

static float height_at(uint64_t key, Octave octave, int column, int row) {
    return (float)silt_uniform(silt_random(key, column % octave.across, row % octave.down, 0));
}

static void add_octave(Noise *noise, uint64_t key, Octave octave) {
    for (int y = 0; y < NOISE_SIZE; y++) {
        float heights[MOST_BUMPS + 1] = {0};
        int row = y * octave.down / NOISE_SIZE;
        for (int i = 0; i <= octave.across; i++)
            heights[i] = eased(height_at(key, octave, i, row), height_at(key, octave, i, row + 1),
                               y * octave.down % NOISE_SIZE);
        for (int x = 0; x < NOISE_SIZE + NOISE_SPARE; x++) {
            int place = x % NOISE_SIZE * octave.across, left = place / NOISE_SIZE;
            noise->rows[y][x] +=
                octave.share * eased(heights[left], heights[left + 1], place % NOISE_SIZE);
        }
    }
}

void textures_make(Textures *textures) {
    uint64_t seed = 0;
    static const Octave octaves[][OCTAVES] = {{{20, 6, 0.68F}, {32, 17, 0.32F}},
                                              {{11, 11, 0.65F}, {26, 26, 0.35F}},
                                              {{9, 19, 0.7F}, {19, 32, 0.3F}}};
    Noise *noises[] = {&textures->tongues, &textures->billows, &textures->ripples};
    for (size_t i = 0; i < sizeof octaves / sizeof *octaves; i++)
        for (int k = 0; k < OCTAVES; k++)
            add_octave(noises[i], seed = silt_mix(seed + 1), octaves[i][k]);
}
