/* What the parts of the radiation plugin share. It is stylised: docs/radiation.md says how. */
#ifndef RADIATION_H
#define RADIATION_H

#include "silt/sdk/array.h"
#include "silt/sdk/matter/census.h"
#include "silt/sdk/services.h"

enum { MARK_UNSTABLE = 1, MOST_NEUTRONS = 1 << 15, NEUTRON_LIFE_TICKS = 90 };

/* Places and headings are in fixed point, so that they save exactly. */
enum { NEUTRON_UNIT = 1 << 12 };

/* The members that `decays` and `fissile` share, and then their own. */
enum {
    YIELD_BECOMES,
    YIELD_NEUTRONS,
    YIELD_HEAT,
    DECAYS_HALF_LIFE,
    FISSILE_FAST = DECAYS_HALF_LIFE,
    FISSILE_SLOW,
    FISSILE_DOPPLER
};

typedef struct Neutron {
    int32_t x, y;
    int16_t dx, dy; /* one cell long */
    uint8_t age;    /* ticks */
    bool slow;
} Neutron;

/* The chances of what befalls a neutron in one cell of a material, in the order tried. */
typedef struct CrossSections {
    float splits[2]; /* fast, slow */
    float captures, moderates, scatters;
    bool clear; /* nothing can befall it */
} CrossSections;

typedef struct Radiation {
    const SiltKey *decays, *fissile, *captures, *moderates, *scatters;
    const SiltField *temperature;
    SiltSystem *survey, *step;
    CrossSections sections[SILT_MATERIAL_SLOTS];
    double decay_chances[SILT_MATERIAL_SLOTS];
    Census census;
    ARRAY_OF(Neutron) neutrons;
    uint64_t fission_count, decay_count;
} Radiation;

/* neutrons.c */
bool radiation_systems_declare(const SiltHost *host, Radiation *radiation);
void radiation_configure(const SiltHost *host, void *state);

/* saving.c */
void radiation_save(const SiltHost *host, void *state, const SiltWriter *writer);
bool radiation_load(const SiltHost *host, void *state, const void *bytes, size_t size);

/* draw.c */
bool radiation_draw_declare(const SiltHost *host);

#endif
