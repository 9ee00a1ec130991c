/* Decodes PNG files. libpng's simplified reader will not do: it applies gamma, and garbles files
 * that are interlaced and 16 bits deep. */
#include "modules/render/png_file.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>

#include "silt/types.h"

static const char NO_MEMORY[] = "there is not enough memory";

typedef struct Input {
    const uint8_t *next;
    size_t left;
} Input;

static bool fail(Bitmap *bitmap, const char *reason) {
    snprintf(bitmap->fault, sizeof bitmap->fault, "%s", reason);
    return false;
}

static void on_error(png_structp png, const char *reason) {
    fail(png_get_error_ptr(png), reason);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, const char *reason) {
    (void)png;
    (void)reason;
}

static void read_input(png_structp png, png_bytep into, size_t size) {
    Input *input = png_get_io_ptr(png);
    if (size > input->left) png_error(png, "it is cut short");
    memcpy(into, input->next, size);
    input->next += size;
    input->left -= size;
}

static bool read_header(png_structp png, png_infop info, Bitmap *bitmap) {
    /* Of the optional chunks, this leaves only transparency. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    bitmap->width = png_get_image_width(png, info);
    bitmap->height = png_get_image_height(png, info);
    if (bitmap->width <= SILT_MAX_SIDE && bitmap->height <= SILT_MAX_SIDE &&
        bitmap->width * bitmap->height <= SILT_MAX_CELLS)
        return true;
    snprintf(bitmap->fault, sizeof bitmap->fault,
             "it is %u by %u pixels; the limit is %d a side and %d in all", bitmap->width,
             bitmap->height, SILT_MAX_SIDE, SILT_MAX_CELLS);
    return false;
}

static bool read_rows(png_structp png, png_infop info, Bitmap *bitmap) {
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    size_t row_bytes = (size_t)bitmap->width * BITMAP_CHANNELS;
    bitmap->pixels = calloc(bitmap->height, row_bytes);
    if (!bitmap->pixels) return fail(bitmap, NO_MEMORY);
    for (int pass = 0; pass < passes; pass++)
        for (size_t y = 0; y < bitmap->height; y++)
            png_read_row(png, bitmap->pixels + y * row_bytes, NULL);
    return true;
}

static bool decode(png_structp png, png_infop info, Input *input, Bitmap *bitmap) {
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_read_fn(png, input, read_input);
    return read_header(png, info, bitmap) && read_rows(png, info, bitmap);
}

bool bitmap_from_png(Bitmap *bitmap, const void *bytes, size_t size) {
    *bitmap = (Bitmap){0};
    if (!size) return fail(bitmap, "the file is empty");
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, bitmap, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    bool read = info ? decode(png, info, &(Input){bytes, size}, bitmap) : fail(bitmap, NO_MEMORY);
    png_destroy_read_struct(&png, &info, NULL);
    return read;
}
