/* Paints a run of tiles: the layers under the inks, the inks, and the layers over them. */
#ifndef SILT_PAINT_H
#define SILT_PAINT_H

#include "modules/render/painter.h"

/* Up to RUN_TILES tiles side by side, all prepared or none. */
typedef struct Run {
    int column, band, count;
    SiltRect rect;
} Run;

/* Also notes in `tiles` and `light` what the run gives off. Runs may be painted side by side. */
void paint_run(SiltWorld *world, const Run *run, DrawScratch *scratch, const SiltImage *image);

#endif
