/* The service by which one plugin draws matter from the cells round it, as a layer cannot. */
#ifndef SILT_PLUGIN_SHADING_H
#define SILT_PLUGIN_SHADING_H

#include "layers.h"

#define SILT_SHADING_SERVICE "silt.shading"

enum {
    SILT_SHADING_VERSION = 1,
    /* The widest canvas. Each lies in one band, starts on a tile, and has room for whole tiles. */
    SILT_SHADING_TILES = 4,
    SILT_SHADING_BEAT = 6, /* sixtieths of a second between redrawings of what changes slowly */
};

typedef struct SiltShadingCalls {
    /* A pixel may depend on the tiles next to its own, and on this many bands above those. */
    int bands_above;
    /* [serial] Called before each drawing. False leaves the inks as they are. */
    bool (*begin)(const SiltHost *host, void *state);
    /* [serial] Whether it draws this material itself, so that the inks are left out. */
    bool (*replaces)(const SiltHost *host, void *state, SiltMaterial material);
    /* [any] For each part of the picture that is near matter, one thread calls `shade` after the
     * inks, and then `veil` after the last layer. `worker` is below the state's `threads`. Each
     * returns a bit for each tile, from the left, in which what it drew changes with the tick;
     * or, SILT_SHADING_TILES bits higher, only with the state's `step` / SILT_SHADING_BEAT.
     * As many bits higher again, either may say that neither looked at `bands_above` there. */
    unsigned (*shade)(const SiltHost *host, void *state, const SiltCanvas *canvas, int worker);
    unsigned (*veil)(const SiltHost *host, void *state, const SiltCanvas *canvas, int worker);
} SiltShadingCalls;

#endif
