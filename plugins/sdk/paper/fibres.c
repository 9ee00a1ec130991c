/* Makes paper: straight fibres dropped at random, over the flocs in which they gather. */
#include "silt/sdk/paper/fibres.h"

#include <math.h>

enum { FIBRE_SALT = 1, TOOTH_SALT, FIBRE_COUNT = 9000, LONGEST_FIBRE_CELLS = 16 };

static const double fibre_length_mm = 3;
static const float fibre_weight = 0.9F; /* of one fibre, against the flocs' deviation */
static const float mass_deviation = 0.15F, most_deviations = 3;

static float *value_at(Texture *texture, int x, int y) {
    return (float *)texture_row(texture, x, y);
}

static uint64_t key_of(const SiltHost *host, uint64_t salt) {
    return silt_mix(host->world->seed + silt_mix(salt));
}

static float signed_random(uint64_t key, int x, int y, unsigned serial) {
    return (float)(2 * silt_uniform(silt_random(key, x, y, serial)) - 1);
}

static float eased(float from, float to, float share) {
    return from + (to - from) * share * share * (3 - 2 * share);
}

/* Value noise on a lattice that fits the period. Each octave is shifted, to hide the lattice. */
static void add_octave(Texture *texture, uint64_t key, int knots, float weight) {
    int shift_x = (int)(key % TEXTURE_PERIOD), shift_y = (int)(key >> 32 & (TEXTURE_PERIOD - 1));
    float rows[2][TEXTURE_PERIOD + 1] = {{0}};
    for (int y = 0, loaded = -1; y < TEXTURE_PERIOD; y++) {
        int knot_y = y * knots / TEXTURE_PERIOD;
        for (int i = 0; knot_y != loaded && i <= knots; i++)
            for (int row = 0; row < 2; row++)
                rows[row][i] = signed_random(key, i % knots, (knot_y + row) % knots, 0);
        loaded = knot_y;
        float down = (float)(y * knots % TEXTURE_PERIOD) / TEXTURE_PERIOD;
        for (int x = 0; x < TEXTURE_PERIOD; x++) {
            int knot = x * knots / TEXTURE_PERIOD;
            float across = (float)(x * knots % TEXTURE_PERIOD) / TEXTURE_PERIOD;
            *value_at(texture, x + shift_x, y + shift_y) +=
                weight * eased(eased(rows[0][knot], rows[0][knot + 1], across),
                               eased(rows[1][knot], rows[1][knot + 1], across), down);
        }
    }
}

/* Gives the texture this mean and deviation, and repeats the start of each row at its end. */
static void normalise(Texture *texture, float mean, float deviation) {
    enum { COUNT = TEXTURE_PERIOD * TEXTURE_PERIOD };
    double sum = 0, squares = 0;
    for (int i = 0; i < COUNT; i++) {
        double value = *value_at(texture, i, i / TEXTURE_PERIOD);
        sum += value;
        squares += value * value;
    }
    double was = sum / COUNT, spread = sqrt(squares / COUNT - was * was);
    float scale = spread > 0 ? (float)(1 / spread) : 0;
    for (int y = 0; y < TEXTURE_PERIOD; y++) {
        float *row = value_at(texture, 0, y);
        for (int x = 0; x < TEXTURE_PERIOD; x++) {
            float score = (row[x] - (float)was) * scale;
            if (fabsf(score) > most_deviations) score = copysignf(most_deviations, score);
            row[x] = mean + deviation * score;
        }
        memcpy(row + TEXTURE_PERIOD, row, TEXTURE_RUN * sizeof *row);
    }
}

bool texture_make(const SiltHost *host, Texture *texture, uint64_t salt, const Octave *octaves) {
    if (host->world->view != SILT_TOP) return true;
    texture->values = host->allocate(host, sizeof(float) * TEXTURE_PERIOD * TEXTURE_STRIDE);
    if (!texture->values) return false;
    uint64_t key = key_of(host, salt);
    for (const Octave *octave = octaves; octave->weight != 0; octave++) {
        double knots = TEXTURE_PERIOD * host->world->cell_mm / octave->size_mm;
        key = silt_mix(key + 1);
        add_octave(texture, key, (int)fmin(TEXTURE_PERIOD, fmax(2, knots)), octave->weight);
    }
    normalise(texture, 0, 1);
    return true;
}

static void drop_fibre(Fibres *fibres, uint64_t key, int index, double length_cells) {
    float across, down, size;
    unsigned serial = 0;
    do { /* a point in a disc has no favoured direction */
        across = signed_random(key, index, 0, serial);
        down = signed_random(key, index, 1, serial++);
        size = sqrtf(across * across + down * down);
    } while (size > 1 || size == 0);
    float x = TEXTURE_PERIOD * signed_random(key, index, 2, 0);
    float y = TEXTURE_PERIOD * signed_random(key, index, 3, 0);
    int cells = 1 + (int)(length_cells * (1 + 0.6 * signed_random(key, index, 4, 0)));
    for (int i = 0; i < cells; i++)
        *value_at(fibres, (int)floorf(x + (float)i * across / size),
                  (int)floorf(y + (float)i * down / size)) += fibre_weight;
}

bool fibres_make(const SiltHost *host, Fibres *fibres) {
    static const Octave flocs[] = {{4.3, 0.7F}, {2.1, 1}, {1.1, 0.7F}, {0, 0}};
    if (!texture_make(host, fibres, FIBRE_SALT, flocs)) return false;
    if (!fibres->values) return true;
    double length_cells = fmin(LONGEST_FIBRE_CELLS, fibre_length_mm / host->world->cell_mm);
    for (int i = 0; i < FIBRE_COUNT; i++)
        drop_fibre(fibres, key_of(host, FIBRE_SALT), i, length_cells);
    normalise(fibres, 1, mass_deviation);
    return true;
}

bool tooth_make(const SiltHost *host, Texture *tooth) {
    static const Octave bumps[] = {{1.7, 0.6F}, {1.05, 1}, {0.65, 0.7F}, {0, 0}};
    return texture_make(host, tooth, TOOTH_SALT, bumps);
}
