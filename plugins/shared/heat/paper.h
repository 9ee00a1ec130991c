/* Heat in the top view, in true degrees, mm and seconds. Heat is counted in the mm of water that it
 * would warm by a degree. */
#ifndef HEAT_PAPER_H
#define HEAT_PAPER_H

#include "silt/dispatch.h"
#include "silt/sdk/matter/wind.h"
#include "silt/sdk/paper/fibres.h"
#include "silt/sdk/paper/stain.h"
#include "silt/sdk/paper/tabletop.h"

#define BOILING_DEGREES 100.0F
#define WATER_JOULES_A_MM3_DEGREE 4.18e-3F

typedef struct PaperHeat {
    Tabletop table;
    Fibres fibres;
    Wind wind;
    const SiltField *fuel, *joule_heat; /* may be NULL */
    const SiltParam *ambient, *cooling, *diffusivity, *electric_on;
    SiltSystem *spread, *boil;
    float solid_passes[SILT_MATERIAL_SLOTS]; /* diffusivity times heat capacity */
    float solid_hides[SILT_MATERIAL_SLOTS];  /* 1 if the paper under it does not count */
    bool boils[SILT_MATERIAL_SLOTS];         /* a liquid that is mostly water */
    SiltMaterial vapour;
    Stain stain;
    float (*leaves)[STAIN_DRY]; /* by material: the colour that a mm leaves as it boils */
} PaperHeat;

/* paper.c. `paper` must be the first member of the plugin's state. */
bool paper_heat_declare(const SiltHost *host, PaperHeat *paper);
bool paper_heat_start(const SiltHost *host, PaperHeat *paper);

enum { SPREAD_ROWS = 8 /* of floats, in scratch */ };
/* spread.simd.c */
WIDE_DECLARE(void, spread_heat_rows, (const PaperHeat *paper, const SiltSpan *span));

#endif
