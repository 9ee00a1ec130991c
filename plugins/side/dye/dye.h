/* What the parts of the dye plugin share. The dye lies on the air's grid. */
#ifndef DYE_H
#define DYE_H

#include "silt/sdk/matter/wind.h"
#include "silt/sdk/simd/tables.h"

enum { CHANNELS = 3 /* red, green and blue */ };

typedef struct Dye {
    Wind wind;
    const SiltField *field;
    const SiltParam *dissipation, *advection;
    const SiltKey *dyes;
    SiltSystem *drift, *stain;
    ByteTable stains;          /* 1 for a material that has `dyes` */
    ByteTable lacks[CHANNELS]; /* 255 less each channel of that colour */

    int cell;          /* that the field is shaped for */
    SiltRect busy;     /* air cells that hold all the dye left by the last tick */
    bool refusing;     /* the last tick was refused, and has been reported */
    uint64_t splashes; /* made with no seed of their own */
    uint64_t rested;   /* 1 more than the step that was last left to a later one */
    Workspace planes;
} Dye;

static inline SiltRect all_dye(const Dye *dye) {
    return (SiltRect){0, 0, dye->field->shape[1], dye->field->shape[0]};
}

/* One channel of a colour held as 0xRRGGBB, from 0 to 1. */
static inline float channel_of(double color, int channel) {
    return (float)((uint32_t)color >> 8 * (CHANNELS - 1 - channel) & UINT8_MAX) / UINT8_MAX;
}

/* What is far too faint to see counts as none, so that the dye comes to an end. */
static inline float faded(float dye, float kept) {
    return __builtin_fabsf(dye * kept) >= 1e-6F ? dye * kept : 0;
}

/* Must follow a write to these air cells. The picture of each spreads into the next. */
static inline void dye_changed(const SiltHost *host, const Dye *dye, SiltRect box) {
    host->changed(host, dye->field, rect_finer(host, rect_grown(box, 1), dye->cell));
}

/* region.c */
bool dye_provide_regions(const SiltHost *host);

/* drift.c */
void drift_run(const SiltHost *host, void *state, const SiltSpan *span);
/* Shapes the field for `air.cell`, if it is not, and resamples the dye. */
bool dye_fit(const SiltHost *host, Dye *dye);

/* One tick's copy of the box that holds dye, with a plane for each channel. */
typedef struct Drift {
    const Dye *dye;
    SiltRect box;
    float kept; /* the share that does not fade */
    Grid grid;
    float *u, *v, *open, *from[CHANNELS], *to[CHANNELS];
    struct Finding *findings; /* for each part */
} Drift;

typedef struct Finding {
    bool obstructed, unsound;
} Finding;

/* planes.simd.c: of a Drift. From the fields into the planes; and back, faded. */
WIDE_DECLARE(void, gather_dye, (const void *work, Rows rows));
WIDE_DECLARE(void, deliver_dye, (const void *work, Rows rows));

typedef struct Staining {
    const SiltHost *host;
    const Dye *dye;
    SiltRect box; /* air cells */
} Staining;

/* stain.simd.c: of a Staining. */
WIDE_DECLARE(void, stain_rows, (const void *work, Rows rows));

/* draw.simd.c */
WIDE_DECLARE(void, draw_dye, (const Dye *dye, const SiltCanvas *canvas));

/* brush.c and readings.c */
bool declare_brushes(const SiltHost *host);
bool dye_declare_probes(const SiltHost *host);
void summarise_dye(const SiltHost *host, void *state, const SiltWriter *writer);

#endif
