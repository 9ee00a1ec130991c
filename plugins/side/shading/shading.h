/* What the shading's files share. A pixel follows from the cells near it and the tick. */
#ifndef SHADING_H
#define SHADING_H

#include "silt/dispatch.h"
#include "silt/plugin/shading.h"
#include "silt/sdk/geometry/integers.h"
#include "silt/sdk/geometry/rects.h"
#include "silt/sdk/simd/masks.h"
#include "silt/sdk/simd/tables.h"

/* A cell's traits: one of the first three, and any of the rest. */
enum {
    AIR = 1, /* empty, cloud or flame */
    LIQUID = 2,
    GROUND = 4,
    CLOUD = 8,
    FLAME = 16,
    MOLTEN = 32, /* a liquid that glows */
    POROUS = 64,
    ALIGHT = 128,
};

enum { RED, GREEN, BLUE, COLORS };

/* The patch is a canvas with a margin. Fields are blurred over it in blocks of 2 by 2 cells. */
enum {
    CANVAS_WIDTH = SILT_SHADING_TILES * SILT_TILE_WIDTH,
    MARGIN_X = SILT_TILE_WIDTH / 2,
    MARGIN_Y = SILT_TILE_HEIGHT,
    PATCH_WIDTH = CANVAS_WIDTH + 2 * MARGIN_X,
    PATCH_HEIGHT = SILT_TILE_HEIGHT + 2 * MARGIN_Y,
    PATCH_BLOCKS = PATCH_WIDTH * PATCH_HEIGHT / 4,
    FIELD_ROWS = SILT_TILE_HEIGHT / 2 + 2,
    DEPTH_BANDS = 6, /* how far up a liquid's depth is measured */
};

/* A blurred field from 0 to 1, with a value for each column of the canvas and each row of blocks.
 */
typedef struct Blurred {
    _Alignas(64) float rows[FIELD_ROWS][CANVAS_WIDTH];
} Blurred;

/* How far a field spreads: blocks every way, and then more upward. Together at most 7. */
typedef struct Spread {
    int around, upward;
    float least_weight; /* a block with less has no room for the field */
} Spread;

/* One thread's working space. */
typedef struct Patch {
    _Alignas(64) uint8_t traits[PATCH_HEIGHT][PATCH_WIDTH];
    uint8_t source[PATCH_HEIGHT][PATCH_WIDTH];
    uint16_t open[PATCH_BLOCKS];  /* all ones where a field may spread */
    uint16_t roomy[PATCH_BLOCKS]; /* and where it shows */
    uint16_t blocks[PATCH_BLOCKS + LANES], across[PATCH_BLOCKS + LANES];
    Blurred weight, amount, colors[COLORS];
    uint8_t inks[SILT_TILE_HEIGHT][COLORS][CANVAS_WIDTH];
    /* Along the canvas's top and bottom: the depth in cells, and the share of light that is lost.
     */
    float depths[2][CANVAS_WIDTH], darkness[2][CANVAS_WIDTH];
    SiltRect rect;    /* of the canvas */
    int width;        /* of the patch */
    unsigned present; /* every trait in it */
    unsigned dry;     /* a bit for each tile of the canvas that holds no liquid */
    bool pressed;     /* it may hold a shock */
    Spread spread;
} Patch;

enum { NOISE_SIZE = 128, NOISE_SPARE = 16 };

/* Smooth noise from 0 to 1 that wraps. Each row ends with its start again. */
typedef struct Noise {
    float rows[NOISE_SIZE][NOISE_SIZE + NOISE_SPARE];
} Noise;

typedef struct Textures {
    Noise tongues, billows, ripples;
} Textures;

typedef struct Shading {
    ByteTable traits;
    /* For a flame or a fuel, the flame's hue; or 0 where that is the usual one, which needs no
     * blurring. */
    ByteTable hue[COLORS];
    ByteTable ink[COLORS];
    ByteTable has_hue;
    int32_t usual_hue;
    ByteTable haze[COLORS + 1]; /* a cloud's ink times its opacity, and then the opacity */
    ByteTable froth;            /* how readily a liquid foams */
    const SiltHost *host;
    const SiltKey *drawn_as;
    const SiltParam *style;
    const SiltField *shade, *temperature, *burning, *velocity_x, *velocity_y, *pressure;
    Patch *patches; /* one for each thread */
    Textures *textures;
    int time, beat; /* in sixtieths of a second, and in SILT_SHADING_BEAT */
} Shading;

static inline const float *noise_at(const Noise *noise, int x, int y) {
    return &noise->rows[y & (NOISE_SIZE - 1)][x & (NOISE_SIZE - 1)];
}

/* The cell at a place in the patch. */
static inline SiltPoint patch_cell(const Patch *patch, int column, int row) {
    return (SiltPoint){patch->rect.x - MARGIN_X + column, patch->rect.y - MARGIN_Y + row};
}

static inline SiltRect patch_within_world(const SiltHost *host, SiltRect canvas) {
    return rect_overlap((SiltRect){canvas.x - MARGIN_X, canvas.y - MARGIN_Y,
                                   canvas.width + 2 * MARGIN_X, PATCH_HEIGHT},
                        (SiltRect){0, 0, host->world->width, host->world->height});
}

/* The rows of the patch from which the present spread can reach the canvas. */
static inline int first_source_row(const Patch *patch) {
    return MARGIN_Y - 2 * (1 + patch->spread.around);
}

static inline int end_source_row(const Patch *patch) {
    return MARGIN_Y + SILT_TILE_HEIGHT + 2 * (1 + patch->spread.around + patch->spread.upward);
}

/* textures.c */
void textures_make(Textures *textures);

/* patch.simd.c */
WIDE_DECLARE(void, patch_survey, (const Shading *shading, Patch *patch, SiltRect rect));
WIDE_DECLARE(void, patch_find_inks,
             (const Shading *shading, Patch *patch, const ByteTable *tables));
/* Lets the next fields spread through blocks whose cells each have one of these traits. A field
 * over `weight`, unless that is NULL, is then its mean over the open cells near by.
 * Returns false, with `weight` unset, if there is no room for any. */
WIDE_DECLARE(bool, patch_open, (Patch * patch, Spread spread, unsigned traits, Blurred *weight));
/* Blurs the patch's source. */
WIDE_DECLARE(void, patch_blur, (Patch * patch, Blurred *out));
/* Blurs a table's entries, or with none 255, in the cells that have one of these traits. */
WIDE_DECLARE(void, patch_blur_table,
             (const Shading *shading, Patch *patch, const ByteTable *table, unsigned traits,
              Blurred *out));

/* Each returns the bits that SiltShadingCalls asks for. */
WIDE_DECLARE(unsigned, draw_liquids,
             (const Shading *shading, Patch *patch, const SiltCanvas *canvas));
WIDE_DECLARE(unsigned, draw_melts,
             (const Shading *shading, Patch *patch, const SiltCanvas *canvas));
WIDE_DECLARE(unsigned, draw_clouds,
             (const Shading *shading, Patch *patch, const SiltCanvas *canvas));
WIDE_DECLARE(unsigned, draw_flames,
             (const Shading *shading, Patch *patch, const SiltCanvas *canvas));
WIDE_DECLARE(void, draw_shocks, (const Shading *shading, Patch *patch, const SiltCanvas *canvas));

#endif
