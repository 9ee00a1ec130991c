/* The service by which layers that cover the picture say where they have changed, so that the rest
 * need not be drawn again. */
#ifndef SILT_PLUGIN_DIGEST_H
#define SILT_PLUGIN_DIGEST_H

#include "layers.h"

#define SILT_DIGEST_SERVICE "silt.digest"

enum { SILT_DIGEST_VERSION = 1 };

/* Any plugin with layers may provide this. */
typedef struct SiltDigestCalls {
    /* [serial] Comes after begin(), for each layer with a draw() and no `field`. A tile is drawn
     * again when its number changes, and, as ever, when a parameter does or a field near it. */
    uint64_t (*digest)(const SiltHost *host, void *state, const SiltLayerDesc *layer,
                       SiltRect tile);
} SiltDigestCalls;

#endif
