/* The light that tracers leave, and the kernels that add it up and develop it.
 *
 * Light lies in patches of 4 by 4 pixels, a channel at a time, so that a vector covers a patch. */
#ifndef VOLUME_PICTURE_H
#define VOLUME_PICTURE_H

#include "tracers.h"

enum {
    PATCH_PIXELS = PATCH * PATCH,
    PATCH_FLOATS = CHANNELS * PATCH_PIXELS,
    BAND_PATCHES = 8, /* rows of patches that one thread draws; no capsule is taller */
    MOST_BANDS = 3840 / (BAND_PATCHES * PATCH),
    GLOW_MARGIN = 32, /* dark patches round the glow, past the reach of any blur */
};

/* From (x, y) to (x + dx, y + dy), in pixels. It lies within the patches from `left` and `top` to
 * `right` and `bottom`, inclusive. */
typedef struct Capsule {
    float x, y, dx, dy;
    float per_length_squared, per_radius_squared;
    float light[CHANNELS];
    uint16_t left, right, top, bottom;
} Capsule;

/* The capsules of one batch, by band. One that crosses into a second band is in both. */
typedef struct Sorted {
    uint16_t starts[MOST_BANDS + 2];
    Capsule capsules[2 * BATCH];
} Sorted;

/* One exposure of tracers on the light. */
typedef struct Exposure {
    const Volume *volume;
    const SiltCamera *camera;
    float frames; /* that it lasts */
    float weight;
} Exposure;

/* What a frame adds to the light: exposures that each last some frames, each one further back. The
 * light that was there fades for that long, or is dropped if there are several. */
typedef struct Shot {
    int exposures, frames;
    float kept; /* of the light, over that many frames */
    float glow; /* how much of it spreads */
} Shot;

typedef struct Film {
    Workspace workspace, sorted, traced;
    int columns, rows, bands; /* of patches */
    float *light;
    /* A value for each patch, with margins: what it holds, and that spread near and far. */
    float *sums[CHANNELS], *near[CHANNELS], *far[CHANNELS], *spare[CHANNELS];
    ptrdiff_t glow_stride;

    bool exposed, restyled;
    uint32_t frame;    /* of the last exposure */
    int width, height; /* of its picture */
} Film;

static inline float *patch_at(const Film *film, int column, int row) {
    return film->light + ((ptrdiff_t)row * film->columns + column) * PATCH_FLOATS;
}

static inline int band_end(const Film *film, int band) {
    return band + 1 < film->bands ? (band + 1) * BAND_PATCHES : film->rows;
}

/* The patches between the taps of each blur, in a picture of so many rows of them. Each has its
 * taps farther apart than the last, which has filled the gaps between them. */
static inline int blur_step(int rows, int blur) {
    enum { ROWS_A_STEP = 135, LONGEST_STEP = GLOW_MARGIN / 2 - 1 };
    int unit = (rows + ROWS_A_STEP / 2) / ROWS_A_STEP;
    int step = blur == 0 ? 1 : (blur == 1 ? 2 : 5) * (unit < 1 ? 1 : unit);
    return step < LONGEST_STEP ? step : LONGEST_STEP;
}

WIDE_DECLARE(void, capsules_make, (const Exposure *exposure, const Batch *batch, Sorted *sorted));
WIDE_DECLARE(void, capsules_draw, (const Film *film, const Sorted *sorted, int count, int band));

WIDE_DECLARE(void, light_fade, (const Film *film, int band, float kept));
WIDE_DECLARE(void, light_sum, (const Film *film, int band));
WIDE_DECLARE(void, light_spread, (const Film *film, int channel));
WIDE_DECLARE(void, light_develop,
             (const Film *film, const Mode *mode, float glow, const SiltFrame *frame, int band));

#endif
