/* What the parts of the film plugin share. */
#ifndef FILM_H
#define FILM_H

#include "common/layers.h"
#include "silt/dispatch.h"

typedef struct Film {
    Layers layers;
    const SiltKey *yield_stress, *sets;
    const SiltParam *thinnest, *edge;
    SiltSystem *flowing, *setting, *floating;
    struct Flow *flow; /* made when liquid first moves */

    /* By material. Roots, because those are what mix in proportion. */
    float viscosity_root[SILT_MATERIAL_SLOTS]; /* the eighth root of mm²/s */
    float yield_root[SILT_MATERIAL_SLOTS];     /* the square root of stress / (density g), in mm */
    char depth_limits[96];
} Film;

/* filling.c: what `fill` does in the top view. */
bool declare_filling(const SiltHost *host);
/* flow.c */
void flow_run(const SiltHost *host, void *state, const SiltSpan *span);
/* setting.c */
bool declare_setting(const SiltHost *host, Film *film);
/* floating.c */
bool declare_floating(const SiltHost *host, Film *film);
/* finger.c */
bool declare_finger(const SiltHost *host);

#endif
