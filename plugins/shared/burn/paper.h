/* Fire in the top view: the sheet itself, and the fuels that lie on it. */
#ifndef BURN_PAPER_H
#define BURN_PAPER_H

#include "silt/dispatch.h"
#include "silt/sdk/paper/fibres.h"
#include "silt/sdk/paper/tabletop.h"

/* Paper browns above this, and sooner the hotter it is. */
#define SCORCHING_DEGREES 195.0F

typedef struct PaperFire {
    Tabletop table;
    Fibres fibres;
    Texture patches;
    const SiltField *fuel, *scorch, *singe, *rate;
    const SiltKey *burn, *sheet, *oxygen;
    const SiltParam *ambient;
    SiltSystem *system;
    const SiltValue *sheet_burn; /* the `burn` of the material that the sheet is made of, or NULL */
    float sheet_ignites;
    float lowest; /* below this temperature nothing lights or browns by itself */
    float ignites[SILT_MATERIAL_SLOTS]; /* infinite for what heat does not light */
    float burns[SILT_MATERIAL_SLOTS];   /* 1 for a fuel */
    bool flames[SILT_MATERIAL_SLOTS];   /* a gas that some fuel gives off as its flame */
} PaperFire;

/* paper.c. `fire` must be the first member of the plugin's state. */
bool paper_fire_declare(const SiltHost *host, PaperFire *fire);
bool paper_fire_start(const SiltHost *host, PaperFire *fire);
void paper_fire_configure(PaperFire *fire);

enum { FIRE_ROWS = 9 /* of floats, in scratch */ };
/* front.simd.c: spreads the singed margin, and calls burn_cell() wherever anything may burn. */
WIDE_DECLARE(void, find_fire, (const PaperFire *fire, const SiltSpan *span));

/* fuels.c: one step of one cell. `beside` is whether a neighbour was alight, and `slope` is then
 * how much the temperature changes across the cell. */
void burn_cell(const PaperFire *fire, SiltPoint cell, bool beside, float slope, uint64_t key);

/* flames.c: the picture. */
bool flames_declare(const SiltHost *host);

#endif
