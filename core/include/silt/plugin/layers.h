/* Part of plugin.h: the layers of the picture. */
#ifndef SILT_PLUGIN_LAYERS_H
#define SILT_PLUGIN_LAYERS_H

#include "../types.h"

/* Part of the picture, a pixel for each cell. Pixel (x, y) is at [y * stride + x]. */
typedef struct SiltCanvas {
    SiltRect rect;    /* the pixels to draw in this call; these cells are prepared */
    uint32_t *pixels; /* 0x00RRGGBB, holding the layers below */
    uint32_t *light;  /* 0x00RRGGBB given off, which the core spreads as bloom; NULL if it is off */
    ptrdiff_t stride;
} SiltCanvas;

/* The whole picture of the volume view, which is not made of cells. */
typedef struct SiltFrame {
    SiltCamera camera;
    uint32_t *pixels; /* 0xFFRRGGBB, holding the layers below, or black */
    ptrdiff_t stride;
    bool afresh; /* it must depend on the world's state alone, and on no earlier frame */
} SiltFrame;

typedef struct SiltLayerDesc {
    const char *name;
    int depth;         /* lower is drawn first; the materials' inks are at 0 */
    const char *field; /* optional: it draws nothing where this field is at its fallback */
    void (*draw)(const SiltHost *host, void *state, const SiltCanvas *canvas); /* [any]; reads */
    /* Optional and [serial]: called once before each drawing, in order of depth, to work out what
     * the whole picture shares. It changes no cell. False leaves the layer out of this drawing. */
    bool (*begin)(const SiltHost *host, void *state);
    /* Optional, and may stand in for `draw`. [serial]: gets the whole picture once every layer and
     * the bloom are in it, and may call parallel(). Its pixels are 0xFFRRGGBB, and must stay so. */
    void (*retouch)(const SiltHost *host, void *state, const SiltCanvas *canvas);
    /* It has no `field`, yet changes only within a tile of where some field has: so the rest of it
     * need not be drawn again. */
    bool steady;
    /* Takes the place of draw() in the volume view. [serial]; changes nothing that is simulated. */
    void (*render)(const SiltHost *host, void *state, const SiltFrame *frame);
} SiltLayerDesc;

#endif
