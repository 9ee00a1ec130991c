/* What the parts of the wash plugin share. Water is counted in wetness: 1 fills the paper. */
#ifndef WASH_H
#define WASH_H

#include "silt/dispatch.h"
#include "silt/sdk/paper/fibres.h"
#include "silt/sdk/paper/layers.h"
#include "silt/sdk/paper/stain.h"
#include "silt/sdk/solvers/patch.h"

/* Below this the paper is only damp: its water lies in separate pockets, and cannot flow. */
#define DAMP_WETNESS 0.2F
/* Smaller differences of wetness move no water, so that a sheet comes to rest. */
#define DEAD_BAND_WETNESS (1.0F / 2048)
/* How far inside a wet patch the drier air outside it is felt. */
#define EDGE_MM 0.75
/* A liquid more viscous than this many times water stays on top of the paper. */
#define THICKEST_DRAG 200.0F

/* What a millimetre of a liquid does in paper. */
typedef struct Paint {
    float brings[STAIN_DRY]; /* to each moving plane */
    float amount;            /* to `pigment` */
    float drag;              /* its viscosity over water's; 0 if it does not mix with water */
} Paint;

typedef struct Wash {
    Layers layers;
    Stain stain;
    const SiltField *wetness, *exposure, *fuel;
    const SiltKey *sets;
    const SiltParam *drying, *capacity, *wicking, *bleeding, *rim;
    SiltSystem *soaking, *spreading;
    Fibres fibres;
    Texture tooth, wobble[2];
    Paint *paints; /* by material */
    Patchwork work;
    uint64_t configured; /* a digest of the parameters; 0 before the first */
} Wash;

/* False if there is sure to be bare paper all over the rectangle. */
static inline bool is_obstructed(const SiltHost *host, const Wash *wash, SiltRect rect) {
    return host->in_use(host, host->material, rect) ||
           (wash->fuel && host->in_use(host, wash->fuel, rect));
}

/* Of a prepared cell: it has neither a wall on it nor a hole burnt in it. */
static inline bool has_paper(const Wash *wash, SiltPoint cell) {
    return !wash->layers.blocks[*materials_at(wash->layers.host->material, cell.x, cell.y)] &&
           !(wash->fuel && *floats_at(wash->fuel, cell.x, cell.y) <= 0);
}

/* ---- spread.c and spread.simd.c: water and what it carries move through the paper ---- */

/* One of the patchwork's planes that the water carries. */
typedef struct Transported {
    int plane;
    float drift, bleeds; /* against the water's speed, and against pigment's bleeding */
    float weight;        /* in `pigment`; 0 for an element */
} Transported;

typedef struct Spreading {
    const SiltHost *host;
    const Wash *wash;
    float wicks, bleeds; /* diffusivities, in cells² a step */
    float screening;     /* (EDGE_MM in cells)²; 0 leaves `exposure` as it is in this step */
    int exposure_plane, cargo_count;
    Transported transported[PATCH_MOST_PLANES];
} Spreading;

void spread(const SiltHost *host, void *state, const SiltSpan *span);
/* The mass of fibre in each cell of a tile and its ring, or 0 where water cannot go. */
void read_fibres(const SiltHost *host, const Wash *wash, SiltRect rect, Patch *fibres);
WIDE_DECLARE(void, spread_tile, (void *user, const PatchTile *tile));

/* ---- soak.c and dry.simd.c: water enters the paper, and leaves it ---- */

enum { SOAK_FRAMES = 4 /* between one soaking and drying and the next */ };

/* A stretch of time. */
typedef struct Interval {
    const SiltHost *host;
    const Wash *wash;
    float dries;                  /* the wetness that the middle of a wash loses at 20 °C */
    float edge;                   /* how much more is lost for each unit of `exposure` */
    float soaks;                  /* the most wetness that standing water adds */
    const SiltField *temperature; /* NULL: all is at 20 °C */
} Interval;

void soak_and_dry(const SiltHost *host, void *state, const SiltSpan *span);
bool declare_dry_command(const SiltHost *host);
/* Soaks standing liquid into a row of a tile, leaving room for what each cell is about to lose. */
void soak_row(const Interval *interval, SiltRect row, const float *losses);
WIDE_DECLARE(void, dry_tile, (const Interval *interval, SiltRect tile));

/* ---- stroke.c: where a soft tool touches ---- */

typedef void Touch(void *user, SiltPoint cell, float contact);

enum { POINT_NUMBERS = 3, MOST_POINTS = 256 };

extern const SiltKeyDesc path_number;

#define PATH_KEY                                                                                   \
    {                                                                                              \
        .name = "path", .type = SILT_LIST, .item = &path_number, .min = 2 * POINT_NUMBERS,         \
        .max = MOST_POINTS * POINT_NUMBERS,                                                        \
        .help = "In place of a shape: [x, y, radius, ...], joined by a smooth curve."              \
    }

bool stroke_check(const SiltHost *host, const SiltValue *arguments, const SiltValue *path);
/* Calls `touch` for each cell under the path, or else the command's shape, with how much of the
 * cell is touched. False, with a report and no call, if memory runs out. */
bool stroke_cover(const SiltHost *host, const Wash *wash, const SiltValue *arguments,
                  const SiltValue *path, Touch *touch, void *user);

/* ---- hues.c ---- */

/* A line on the colours that are in the paper, the commonest first; nothing if there are none. */
void name_colours(const SiltHost *host, const Stain *stain, const SiltWriter *writer);

/* ---- tools.c ---- */

bool declare_tools(const SiltHost *host);

#endif
