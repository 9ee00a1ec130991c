/* Part of silt.h: the picture of a world, the same with a window or without.
 *
 * Its look is set by the drawing parameters named `picture.*`. */
#ifndef SILT_PICTURE_H
#define SILT_PICTURE_H

#include "types.h"

SILT_BEGIN_C

typedef struct SiltWorld SiltWorld;

/* The caller's pixels, 0xFFRRGGBB. */
typedef struct SiltImage {
    uint32_t *pixels;
    int width, height;
    ptrdiff_t stride; /* pixels from one row to the next */
} SiltImage;

/* What a view of one field shows, for drawing its legend. */
typedef struct SiltLegend {
    const SiltField *field;
    double low, high;
    uint32_t ramp[256]; /* from low to high */
} SiltLegend;

/* The size of the picture before any scaling. */
SILT_EXPORT void silt_picture_size(const SiltWorld *world, int *width, int *height);
/* False outside the volume view, which alone has one. */
SILT_EXPORT bool silt_camera(const SiltWorld *world, SiltCamera *camera);
/* Draws the whole picture into an image of that size. */
SILT_EXPORT bool silt_draw(SiltWorld *world, const SiltImage *image);
/* Brings up to date an image that holds this world's last drawing. Returns the rectangles that
 * changed, which last until the next drawing, or NULL if it failed. Through a camera every pixel is
 * drawn, so any image will do, but the frame builds on the last and is far quicker for it. */
SILT_EXPORT const SiltRect *silt_redraw(SiltWorld *world, const SiltImage *image, size_t *count);
/* Draws one field in false colour instead. */
SILT_EXPORT bool silt_draw_field(SiltWorld *world, const SiltField *field, const SiltImage *image,
                                 SiltLegend *legend);
/* Scales a drawing to the size of `to`, in the world's `picture.style`. */
SILT_EXPORT void silt_scale(const SiltWorld *world, const SiltImage *from, const SiltImage *to);
/* The world in a few lines of words. */
SILT_EXPORT void silt_summarise(SiltWorld *world, const SiltWriter *writer);

SILT_END_C

#endif
