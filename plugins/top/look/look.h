/* What the parts of the look plugin share. */
#ifndef LOOK_H
#define LOOK_H

#include "silt/dispatch.h"
#include "silt/sdk/paper/fibres.h"
#include "silt/sdk/paper/layers.h"
#include "silt/sdk/paper/stain.h"
#include "silt/sdk/solvers/patch.h"

enum { LEVELS = 256, ROOT_STEPS = 1024 };

typedef struct Look {
    Layers layers;
    Stain stain; /* all NULL if no plugin keeps stains */
    const SiltKey *grain, *yield_stress;
    const SiltParam *paper, *roughness, *granulation, *gloss;
    const Optics *optics; /* by material */

    /* Made by the first drawing, so that a world that nobody looks at pays nothing. */
    bool ready;
    Fibres fibres;
    Texture tooth, mottle, speckle, lumps;
    float light_of_level[LEVELS];    /* sRGB to linear light */
    float level_of_root[ROOT_STEPS]; /* and back, by the square root of the light */
} Look;

WIDE_DECLARE(void, draw_paper, (const Look *look, const SiltCanvas *canvas, SiltRect tile));
WIDE_DECLARE(void, draw_loose, (const Look *look, const SiltCanvas *canvas, SiltRect tile));

#endif
