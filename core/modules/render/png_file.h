/* Decodes a PNG file to the colours that it stores, with no gamma or profile applied. */
#ifndef SILT_PNG_FILE_H
#define SILT_PNG_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { BITMAP_CHANNELS = 4, BITMAP_FAULT_BYTES = 128 };

typedef struct Bitmap {
    uint32_t width, height;
    uint8_t *pixels; /* red, green, blue and alpha, row by row; free() it, even after a failure */
    char fault[BITMAP_FAULT_BYTES];
} Bitmap;

/* The bytes may be anything. If it fails, `fault` says why. */
bool bitmap_from_png(Bitmap *bitmap, const void *bytes, size_t size);

#endif
