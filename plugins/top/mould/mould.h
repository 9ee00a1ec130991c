/* What the parts of the mould plugin share.
 *
 * The seed scatters one spore in each square of a lattice, and gives each its nature. All that is
 * kept of a colony is its age, in `mould.age` at its spore's cell; its size follows from that. */
#ifndef MOULD_H
#define MOULD_H

#include "silt/sdk/paper/fibres.h"
#include "silt/sdk/paper/layers.h"

enum {
    SPECIES = 10,
    MOST_PRESERVERS = 32,
    MOULD_FRAMES = 16 /* between one growth and the next */
};

/* `mould` is d / (d + this), at d mm inside a colony's edge. */
#define HALF_GROWN_MM 1.5F

typedef struct Preserver {
    const SiltField *field;
    float strength;
} Preserver;

typedef struct Mould {
    Layers layers;
    const SiltField *cover, *species, *age, *soaked_food;
    const SiltKey *nourishes;
    const SiltParam *rate;
    SiltSystem *system;
    double last_rate;
    float foods[SILT_MATERIAL_SLOTS], preserves[SILT_MATERIAL_SLOTS]; /* the second for each mm */
    Preserver preservers[MOST_PRESERVERS];
    int preserver_count;
    Texture lobes, fuzz;
    struct Colony *grown; /* those that grew in this step */
} Mould;

/* food.c. These are for prepared cells. */
/* How good a cell's food is, from 0 for none to 1. */
float food_at(const Mould *mould, int x, int y);
/* Whether salt, acid, heat or cold stops growth in a cell. */
bool is_hostile(const Mould *mould, int x, int y);
/* Notes where edible liquid lies, and clears mould off cells whose food has gone. */
void food_survey(const Mould *mould, SiltRect tile);

/* colonies.c: ages each colony whose spore is in the box by whole seconds, and spreads it. */
bool colonies_grow(Mould *mould, SiltRect box, double seconds);

/* draw.c */
bool declare_drawing(const SiltHost *host);

#endif
