/* The scaled picture of a world, and PNG files of it. */
#include <png.h>
#include <stdlib.h>

#include "app/field_view.h"
#include "native/output.h"

/* The side is the most that a GIF can hold. */
enum { MAX_FRAME_SIDE = 65535, MAX_FRAME_PIXELS = 1 << 28 };

bool frame_size(const SiltWorld *world, int scale, const char *path, SiltImage *frame,
                Failure *failure) {
    silt_picture_size(world, &frame->width, &frame->height);
    long long width = (long long)frame->width * (scale ? scale : 1);
    long long height = (long long)frame->height * (scale ? scale : 1);
    if (width > MAX_FRAME_SIDE || height > MAX_FRAME_SIDE || width * height > MAX_FRAME_PIXELS)
        return cannot_write(failure, path,
                            "%lldx%lld pixels is past the limit of 65,535 a side and 2^28 in all; "
                            "use a smaller scale",
                            width, height);
    *frame = (SiltImage){.width = (int)width, .height = (int)height, .stride = (int)width};
    return true;
}

static uint32_t *allocate_pixels(const SiltImage *image) {
    return malloc((size_t)image->width * (size_t)image->height * sizeof *image->pixels);
}

/* Through a camera, a frame that follows another builds on it, whatever image that was in. */
static bool draw(SiltWorld *world, const SiltImage *image, const char *show, bool following) {
    SiltLegend legend;
    if (show) return draw_view(world, show, image, &legend);
    size_t count;
    return following && silt_state(world)->view == SILT_VOLUME
               ? silt_redraw(world, image, &count) != NULL
               : silt_draw(world, image);
}

bool frame_draw(SiltWorld *world, const SiltImage *frame, const char *show, bool following) {
    SiltImage cells;
    silt_picture_size(world, &cells.width, &cells.height);
    if (cells.width == frame->width && cells.height == frame->height)
        return draw(world, frame, show, following);
    cells.stride = cells.width;
    cells.pixels = allocate_pixels(&cells);
    bool drawn = cells.pixels && draw(world, &cells, show, following);
    if (drawn) silt_scale(world, &cells, frame);
    free(cells.pixels);
    return drawn;
}

static bool write_png(FILE *file, const void *user) {
    const SiltImage *image = user;
    uint8_t *bytes = malloc((size_t)image->width * (size_t)image->height * 3);
    if (!bytes) return false;
    uint8_t *next = bytes;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *next++ = (uint8_t)(image->pixels[y * image->stride + x] >> shift);
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = PNG_FORMAT_RGB};
    bool written = png_image_write_to_stdio(&png, file, false, bytes, 0, NULL);
    free(bytes);
    return written;
}

bool export_image(const SiltImage *image, const char *path, Failure *failure) {
    return output_write(path, write_png, image, failure);
}

bool export_png(SiltWorld *world, const char *path, int scale, const char *show, Failure *failure) {
    SiltImage frame;
    if (!frame_size(world, scale, path, &frame, failure)) return false;
    frame.pixels = allocate_pixels(&frame);
    bool written = frame.pixels && frame_draw(world, &frame, show, false)
                       ? export_image(&frame, path, failure)
                       : cannot_write(failure, path, "no memory for the picture");
    free(frame.pixels);
    return written;
}
