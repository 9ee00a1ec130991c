/* What the parts of the soap plugin share. */
#ifndef SOAP_H
#define SOAP_H

#include "silt/dispatch.h"
#include "silt/sdk/paper/fibres.h"
#include "silt/sdk/paper/layers.h"
#include "silt/sdk/solvers/grid.h"

/* Shallower liquid has no surface that can flow. */
#define SHALLOWEST_MM 0.1F
/* The surface moves no faster, and nothing crosses more of a cell in one step. */
#define TOP_SPEED_MM_S 45.0F
#define MOST_COURANT 0.25F

enum { MOST_STEPS = 12, MOST_SOURCES = 16 };

/* The surface's state, in the order of the fields. */
enum { COVER, SKIM_X, SKIM_Y, EDDIES, SURFACE_PLANES };

/* An element that rises to the surface as soap. */
typedef struct Source {
    const SiltField *field;
    float covers; /* soap for each unit of it */
} Source;

typedef struct Soap {
    Layers layers;
    const SiltField *fields[SURFACE_PLANES];
    const SiltKey *fat;
    const SiltParam *binding, *curl;
    SiltSystem *system;
    Source sources[MOST_SOURCES];
    int source_count;
    Texture stream, fingers; /* which way eddies turn; where colours run ahead */
    /* By material. The entry for `empty` stands for the plain liquid. */
    float fats[SILT_MATERIAL_SLOTS], eases[SILT_MATERIAL_SLOTS];
    SiltMaterial floaters[SILT_MAX_MATERIALS]; /* those that ride the surface, by name */
    int floater_count;
    Workspace workspace;
} Soap;

/* One frame's work on the box of cells in which the surface is astir. Speeds are in mm/s, across
 * each cell's left and top edges. */
typedef struct Surface {
    const Soap *soap;
    SiltRect box;
    Grid grid;
    float seconds; /* in one step */
    float *ease;   /* how freely a cell's surface moves; 0 where there is none */
    float *planes[SURFACE_PLANES];
    float *pressure; /* the fall in tension, as a share of the most */
    float *next[2], *spare;
    float *travel[2]; /* cells that the surface has moved in this frame */
    float *swirl;     /* the eddies' stream function, at each cell's top left corner */

    /* What advect_rows() carries: from `amount` into next[0], by `courant` times `courant_scale`.
     */
    float *amount, *courant[2], courant_scale, least_flux;
    float *laid, *drift[2]; /* a floater as it lay before the frame, and the cells that it moves */
    SiltMaterial floater;
    LayerName layer;
    float *fastest; /* for each thread's part */
} Surface;

#define SWEEP(surface, pass)                                                                       \
    grid_share(&(surface)->grid, (surface)->grid.height,                                           \
               WIDE_PICK((surface)->grid.host->world->simd, pass), surface)

static inline void surface_border(const Surface *surface, float *plane) {
    grid_border(&surface->grid, plane, AT_CELLS, 2, BORDER_ZERO);
}

/* surface.c */
void surface_run(const SiltHost *host, void *state, const SiltSpan *span);
/* Carries `amount` one step. It ends in another plane, to which it then points. */
void surface_advect(Surface *surface, float **amount);
/* floaters.c */
void floaters_carry(Surface *surface);

/* surface.simd.c. Each takes a Surface. */
WIDE_DECLARE(void, load_rows, (const void *work, Rows rows));
WIDE_DECLARE(void, press_rows, (const void *work, Rows rows));
WIDE_DECLARE(void, drive_rows, (const void *work, Rows rows));
WIDE_DECLARE(void, advect_rows, (const void *work, Rows rows));
WIDE_DECLARE(void, stir_rows, (const void *work, Rows rows));
WIDE_DECLARE(void, swirl_rows, (const void *work, Rows rows));
WIDE_DECLARE(void, store_rows, (const void *work, Rows rows));

/* floaters.simd.c */
WIDE_DECLARE(void, drift_rows, (const void *work, Rows rows));
WIDE_DECLARE(void, unpack_rows, (const void *work, Rows rows));

#endif
