/* What the picture's own files share. */
#ifndef SILT_PAINTER_H
#define SILT_PAINTER_H

#include "modules/render/kernels.h"
#include "silt/plugin/digest.h"
#include "silt/plugin/shading.h"
#include "world/world.h"

typedef enum Style { STYLE_PIXEL, STYLE_SMOOTH } Style;

/* What is known of a tile, as bits. */
enum {
    TILE_DUE = 1,           /* it is to be drawn in this drawing */
    TILE_DRAWN = 2,         /* its inks and layers have been */
    TILE_LIGHT_CHANGED = 4, /* in this drawing */
    TILE_LIT = 8,           /* it gives off light */
    TILE_FLICKERS = 16,     /* its inks change with the tick */
    TILE_DRIFTS = 32,       /* its shading changes with the beat */
    TILE_LOOKS_NEAR = 64,   /* its shading depends only on the tiles next to it */
    TILE_LASTING = TILE_LIT | TILE_FLICKERS | TILE_DRIFTS | TILE_LOOKS_NEAR,
};

/* A layer whose plugin is switched on. */
typedef struct ActiveLayer {
    const Layer *layer;
    const Field *field;             /* NULL: it is drawn everywhere */
    const SiltDigestCalls *digests; /* if it is drawn everywhere, and can tell where it changes */
} ActiveLayer;

/* Memory of the picture's own for the pixels of some tiles. */
typedef struct Pixels {
    uint32_t *data;
    size_t room;
} Pixels;

typedef struct CameraParams {
    const SiltParam *width, *height, *yaw, *pitch, *zoom, *drift;
} CameraParams;

typedef struct Picture {
    const SiltKey *color, *glow, *grain, *opacity, *flicker;
    const SiltParam *style, *bloom, *grain_scale, *relief;
    CameraParams camera;
    SiltRect whole; /* what a frame through the camera changes */

    /* The rest is made by the first drawing, so that a world that nobody looks at pays nothing. */
    Arena memory;
    bool ready;
    bool current;       /* the caller's image holds the last drawing */
    uint64_t settings;  /* a digest of the parameters at that drawing */
    uint64_t tick;      /* and its tick */
    uint64_t beat;      /* and its SILT_SHADING_BEAT */
    uint32_t *inks;     /* [material * SHADES + shade]; see INK_SOLID */
    bool *mixed;        /* by material: its inks are ready */
    uint8_t *clearness; /* by material: how much of what is behind shows, out of 255 */
    bool *flickers;     /* by material */
    bool any_flicker, any_glow;
    uint32_t background;
    const SiltHost *core;
    uint8_t *tiles;      /* TILE_ bits */
    uint8_t *near_light; /* by tile: the TILE_ bits of all from which bloom can reach it */
    BlockLight *light;   /* block (0, 0), with LIGHT_MARGIN blocks to spare on every side */
    ptrdiff_t light_stride;
    ActiveLayer *layers;
    size_t layer_count, layers_under; /* the first `layers_under` lie under the inks */
    DrawScratch *thread_scratch;      /* one for each thread */
    SiltRect *changed;
    uint64_t *digests;   /* by tile: of its layers at the last drawing */
    SiltService shading; /* with no calls, there is none in this drawing */
    SiltRect window;     /* the tiles that the last drawing covered */
    bool cached;         /* it went into `cache`, and not the caller's image */
    bool retouched;      /* a layer retouched it */
    bool digested;       /* `digests` may not be all 0 */
    bool backed_up;      /* `backup` holds it as it was before that */
    Pixels backup;

    /* For viewports. */
    Pixels cache;    /* of `window` */
    double shown[4]; /* the last viewport */
    SiltImage shown_in;
} Picture;

const Kernels *picture_kernels(const SiltWorld *world);
/* Reports why an image cannot take this world's picture, if it cannot. */
bool picture_fits(SiltWorld *world, const SiltImage *image);

/* ---- draw.c ---- */

/* Draws at least these cells, a pixel for each, into memory of the picture's own. `image` gets
 * pixels and a stride that go by the world's coordinates. */
bool draw_cached(SiltWorld *world, SiltRect cells, SiltImage *image, size_t *changes);
/* Brings the inks up to date, and draws nothing. */
bool draw_inks_only(SiltWorld *world);

/* ---- retouch.c ---- */

/* Gives an image pixels for these cells that go by the world's coordinates. Clears `kept` if they
 * are new. False if there is no memory. */
bool pixels_fit(Pixels *pixels, SiltRect cells, SiltImage *image, bool *kept);
/* Has the layers retouch the window, after copying it into `image` if it was painted elsewhere. */
void retouch_window(const SiltWorld *world, SiltRect cells, const SiltImage *painted,
                    const SiltImage *image);

/* ---- inks.c ---- */

/* Brings up to date the inks of the materials that are present. */
void inks_mix(SiltWorld *world, bool afresh);
/* The average of a material's inks, as it looks against the background. */
uint32_t inks_average(const SiltWorld *world, SiltMaterial material);

/* ---- camera.c ---- */

bool camera_declare(const SiltHost *core, CameraParams *camera);
/* Has the layers render the volume view into an image that fits. */
const SiltRect *camera_render(SiltWorld *world, const SiltImage *image, size_t *count);

/* ---- import.c ---- */

bool import_declare(const SiltHost *core);

/* ---- Colours ---- */

static inline int channel_of(uint32_t color, int channel) {
    return (int)(color >> 8 * channel & 0xFF);
}

/* The colour `share` of the way from one to another. */
static inline uint32_t color_between(uint32_t from, uint32_t to, double share) {
    uint32_t color = 0;
    for (int c = 0; c < 3; c++) {
        double level = channel_of(from, c) + (channel_of(to, c) - channel_of(from, c)) * share;
        color |= (uint32_t)(level + 0.5) << 8 * c;
    }
    return color;
}

#endif
