/* What the scenery's files share. Nothing here is simulated state: all of it is worked out again
 * from the cells, the seed, the tick and the parameters. */
#ifndef SCENERY_H
#define SCENERY_H

#include "pattern.h"
#include "silt/dispatch.h"
#include "silt/plugin.h"
#include "silt/sdk/simd/tables.h"

/* ---- Settings ---- */

/* clang-format off */
typedef enum Setting {
    SKY, SUN_X, SUN_Y, HORIZON, HILLS, CLOUDS, WIND, LIGHTNING, FIRE,
    DARKNESS, FIRELIGHT, SHADE, SHADOWS, SHAFTS, FOG, FOG_HEIGHT, FOG_STYLE, HAZE,
    REFLECTION, RIPPLE, GLINTS, FOAM, FALLS,
    RAIN, SNOW, MOTES, FIREFLIES, LEAVES,
    PALETTE, DITHER,
    SETTINGS
} Setting;
/* clang-format on */

enum { SKY_STOPS = 4 };

/* The colours of one time of day. */
typedef struct Look {
    uint32_t sky[SKY_STOPS]; /* from overhead down to the horizon */
    uint32_t sun, daylight, cloud_lit, cloud_shaded, hills, fog;
    float sun_size; /* its radius as a share of the world's height */
    float stars;
} Look;

/* ---- The survey of the cells ---- */

/* A cell's traits: one of the first three, and any of the rest. */
enum { AIR = 1, WATER = 2, GROUND = 4, VACANT = 8, GLOWS = 16, WARM = 32, RED_HOT = 64 };

enum { BLOCK = 8 /* cells a side in the coarse maps */, LIGHT_CHANNELS = 4, OPEN_SKY = 3 };

typedef struct Block {
    float light[LIGHT_CHANNELS]; /* blue, green, red, and OPEN_SKY: given off, and then received */
    float ground, water, warm;   /* shares of its cells */
    float passes;                /* the share of light that crosses it */
    bool glows;
} Block;

/* Water side by side in one row. */
typedef struct Reach {
    uint16_t from, to;
    uint16_t shore; /* the top row of the pool that it belongs to */
    bool falling;
} Reach;

/* Four bytes for each block, blended across to a value for each cell. */
typedef struct Map {
    uint32_t *blocks;
    uint32_t *rows; /* [row of blocks * stride + x] */
} Map;

/* ---- The sky ---- */

enum { CLOUD_WIDTH = 1024, CLOUD_HEIGHT = 128, CLOUD_STRIP = 256, RIDGES = 3, BOLT_FORKS = 4 };

typedef struct Clouds {
    uint8_t (*sheet)[CLOUD_WIDTH + CLOUD_STRIP]; /* noise that wraps, with its start repeated */
    int drift[2];                                /* cells, for two samplings of the sheet */
    int bottom;                                  /* the first row with none */
} Clouds;

/* Where one row of the sky samples the sheet. */
typedef struct CloudRow {
    const uint8_t *broad, *fine;
    int floor; /* the density at which cloud begins */
} CloudRow;

typedef struct Bolt {
    float flash;
    bool seen;
    int top[BOLT_FORKS], bottom[BOLT_FORKS];
    int16_t *columns; /* [fork * height + y] */
} Bolt;

enum { FLAME_LEVELS = 37, FLAME_ROWS = 96, FLAME_MARGIN = 2 };

typedef struct Flames {
    uint8_t *levels; /* [row * stride + column]; row 0 is the source */
    uint32_t *inks;  /* [row * the scenery's stride + x], with the cover in the top byte */
    int rows, columns, stride, zoom;
    uint64_t step;
    int tall; /* with `wind`, what `levels` was made for; 0 if it never was */
    float wind;
} Flames;

enum { MOST_INKS = 256, INK_BITS = 5 };

typedef struct Palette {
    const SiltSceneKey *key;
    uint32_t *nearest; /* by colour, at INK_BITS a channel */
    int made_for;      /* 1 + the setting for which that was made */
    int gap;           /* between neighbouring inks, in levels of a channel */
} Palette;

enum { COPY_MARGIN = 16 };

/* The right and bottom are left out. */
typedef struct Bounds {
    int left, top, right, bottom;
} Bounds;

static inline bool bounds_hold(Bounds bounds, int x, int y) {
    return x >= bounds.left && x < bounds.right && y >= bounds.top && y < bounds.bottom;
}

typedef struct Scenery {
    const SiltHost *host;
    const SiltParam *params[SETTINGS];
    const SiltField *temperature;
    ByteTable material_traits;
    uint32_t material_light[SILT_MATERIAL_SLOTS];

    bool has_memory, lacks_memory;
    int width, height, stride; /* the stride is the width rounded up to whole tiles */
    int columns, rows;         /* of blocks */
    uint32_t key;              /* from the seed */

    /* This frame. */
    Bounds drawn;     /* the cells of the canvas */
    Bounds cells;     /* those that are surveyed, which are more */
    Bounds in_blocks; /* the same, in blocks */
    float set[SETTINGS];
    bool shown, has_sky, has_light, has_veil, has_water;
    double time; /* sixtieths of a second */
    Look look;
    int horizon, sun_x, sun_y;
    uint8_t *traits; /* [y * stride + x] */
    uint16_t *roofs; /* by column: the first row that is not air */
    Block *blocks;   /* with a border of one; see block_at() */
    Reach *reaches;  /* see reaches_of() */
    uint16_t *reach_counts;
    Map light, veil;
    float *overcast; /* by column of blocks */
    float *clear;    /* two rows of blocks: how much of the sun gets there */
    uint32_t *copy;  /* rows of the picture before it is retouched; see copy_row() */
    bool *hazy;      /* by row of blocks: some of it shimmers */
    bool *mirrored;  /* by row: water may reflect it */

    Clouds clouds;
    int16_t *ridges; /* [ridge * stride + x]: its top row, the farthest first */
    int ridge_tops[RIDGES];
    float ridges_for[2]; /* the hills and the horizon for which they were made */
    Bolt bolt;
    Flames flames;
    Palette palette;
} Scenery;

/* Each use of noise has a key of its own. */
/* clang-format off */
typedef enum Purpose {
    FOR_STARS, FOR_CLOUDS, FOR_RIDGES, FOR_TREES, FOR_BOLTS, FOR_FLAMES, FOR_FOG, FOR_SHAFTS,
    FOR_GLINTS, FOR_FOAM, FOR_RAIN, FOR_SPLASHES, FOR_SNOW, FOR_MOTES, FOR_FIREFLIES, FOR_LEAVES
} Purpose;
/* clang-format on */

static inline uint32_t key_for(const Scenery *scenery, Purpose purpose) {
    return scatter(scenery->key, (int)purpose, 0);
}

static inline uint8_t *traits_row(const Scenery *scenery, int y) {
    return scenery->traits + (ptrdiff_t)y * scenery->stride;
}

/* None outside the survey. */
static inline unsigned traits_at(const Scenery *scenery, int x, int y) {
    return bounds_hold(scenery->cells, x, y) ? traits_row(scenery, y)[x] : 0;
}

static inline Block *block_at(const Scenery *scenery, int column, int row) {
    return scenery->blocks + (ptrdiff_t)(row + 1) * (scenery->columns + 2) + column + 1;
}

static inline Reach *reaches_of(const Scenery *scenery, int y) {
    return scenery->reaches + (ptrdiff_t)y * (scenery->stride / 2);
}

static inline uint32_t *copy_row(const Scenery *scenery, int y) {
    return scenery->copy + (ptrdiff_t)y * (scenery->stride + 2 * COPY_MARGIN) + COPY_MARGIN;
}

/* The row that a reach in row y reflects. */
static inline int mirrored_row(const Scenery *scenery, const Reach *reach, int y) {
    return most(2 * reach->shore - 1 - y, scenery->drawn.top);
}

static inline uint32_t *canvas_row(const SiltCanvas *canvas, int y) {
    return canvas->pixels + y * canvas->stride;
}

/* Lays a colour over one pixel of the finished picture, if the cell has one of these traits. */
static inline void dab(const Scenery *scenery, const SiltCanvas *canvas, SiltPoint at,
                       unsigned traits, uint32_t color, uint32_t share) {
    if (!bounds_hold(scenery->drawn, at.x, at.y) || !(traits_row(scenery, at.y)[at.x] & traits))
        return;
    uint32_t *pixel = canvas_row(canvas, at.y) + at.x;
    *pixel = color_mix(*pixel, color, share) | OPAQUE;
}

/* The two rows of a map between which a row of cells lies. */
typedef struct MapRow {
    const uint32_t *upper, *lower;
    uint32_t share;
} MapRow;

static inline MapRow map_row(const Scenery *scenery, const Map *map, int y) {
    int from_centre = y + BLOCK / 2, lower = from_centre / BLOCK;
    return (MapRow){map->rows + (ptrdiff_t)most(lower - 1, 0) * scenery->stride,
                    map->rows + (ptrdiff_t)least(lower, scenery->rows - 1) * scenery->stride,
                    (uint32_t)(from_centre % BLOCK * 2 + 1) * WHOLE / (2 * BLOCK)};
}

static inline int cloud_density(CloudRow row, int x) {
    return ((row.broad[x] * 11 + row.fine[x] * 5) >> 4) - row.floor;
}

/* The bits of a colour of firelight of which air shows any. */
enum { SEEN_IN_AIR = 0xE0E0E0 };

/* From 0 overhead to 1 at the horizon. */
static inline float down_the_sky(const Scenery *scenery, int y) {
    return unit((float)y / (float)most(scenery->horizon, 1));
}

static inline float star_brightness(const Scenery *scenery, int y) {
    float down = down_the_sky(scenery, y);
    return scenery->look.stars - 0.9F * down * down - 0.05F;
}

/* Stars twinkle in steps, which the bands take in turn, so that few are drawn in any frame. */
static inline uint32_t star_time(const Scenery *scenery, int y) {
    enum { TIME_A_STEP = 8 };
    return ((uint32_t)scenery->time + (uint32_t)y / SILT_TILE_HEIGHT) / TIME_A_STEP * TIME_A_STEP;
}

/* digest.c */
uint64_t sky_digest(const Scenery *scenery, SiltRect tile);
uint64_t light_digest(const Scenery *scenery, SiltRect tile);

/* settings.c */
bool settings_declare(const SiltHost *host, Scenery *scenery);
/* Takes this frame's settings and look. False if they ask for nothing. */
bool settings_read(Scenery *scenery);

/* frame.c: works out all that the layers share. False if there is no memory for it. */
bool frame_prepare(Scenery *scenery);
/* Takes the cells that will be drawn. False if it needs the whole picture. */
bool frame_focus(const SiltHost *host, void *state, SiltRect cells);
/* Memory that is taken on first use. After one failure, nothing is drawn. */
void *frame_memory(Scenery *scenery, size_t count, size_t size);

/* survey.simd.c */
WIDE_DECLARE(void, survey_band, (const Scenery *scenery, int row));
WIDE_DECLARE(void, survey_roofs, (const Scenery *scenery));

/* pools.c */
void pools_find_row(const Scenery *scenery, int y);
void pools_find_mirrored(const Scenery *scenery);
void pools_join(const Scenery *scenery);

/* heavens.c */
void heavens_place(Scenery *scenery);
/* A strip of at most CLOUD_STRIP cells from column x. */
CloudRow clouds_row(const Scenery *scenery, int x, int y);

/* flames.simd.c */
WIDE_DECLARE(void, flames_advance, (Scenery * scenery));

/* lighting.c and mist.c fill in the blocks of the two maps. */
void lighting_spread(const Scenery *scenery);
void mist_gather(const Scenery *scenery);

/* The layers: sky.simd.c and tint.simd.c */
WIDE_DECLARE(void, sky_draw, (const Scenery *scenery, const SiltCanvas *canvas));
WIDE_DECLARE(void, map_widen, (const Scenery *scenery, const Map *map));
WIDE_DECLARE(void, tint_light, (const Scenery *scenery, const SiltCanvas *canvas));

/* The retouching of one row: tint.simd.c, water.simd.c and mist.c */
WIDE_DECLARE(void, tint_veil, (const Scenery *scenery, uint32_t *pixels, int y));
WIDE_DECLARE(void, tint_palette, (const Scenery *scenery, uint32_t *pixels, int y));
WIDE_DECLARE(void, water_draw, (const Scenery *scenery, uint32_t *pixels, int y));
void haze_rise(const Scenery *scenery);
bool haze_reaches(const Scenery *scenery, int y);
void haze_draw(const Scenery *scenery, uint32_t *pixels, int y);

/* What is scattered over the whole picture: spray.c and weather.c */
void spray_draw(const Scenery *scenery, const SiltCanvas *canvas);
void weather_draw(const Scenery *scenery, const SiltCanvas *canvas);

/* palette.c */
extern const char *const palette_names[];
bool palette_declare(const SiltHost *host, Scenery *scenery);
bool palette_wanted(const Scenery *scenery);
void palette_prepare(Scenery *scenery);

#endif
