/* The fuzz targets. Each takes any bytes, may write files in the working folder, and aborts if the
 * engine breaks a promise. The result says whether the engine accepted the input. */
#ifndef FUZZ_TARGETS_H
#define FUZZ_TARGETS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* YAML. What follows a PART_BREAK is the file side.lua. */
bool fuzz_content(const uint8_t *bytes, size_t size);
/* An unpacked save; or a packed one, whose checksum is then made right. */
bool fuzz_save(const uint8_t *bytes, size_t size);
/* YAML that opens at its own size, as a recording with a `start` must. */
bool fuzz_recording(const uint8_t *bytes, size_t size);
/* A region, packed or not, that takes the place of an endless world's page and is scrolled to. */
bool fuzz_page(const uint8_t *bytes, size_t size);
/* An array for a world of 4 by 3 cells, loaded into each field that has its number of elements. */
bool fuzz_npy(const uint8_t *bytes, size_t size);
bool fuzz_preset(const uint8_t *bytes, size_t size);
bool fuzz_landmarks(const uint8_t *bytes, size_t size);

/* These go into the scene `works` as it runs. */

/* A step on each line, with a tick after each. */
bool fuzz_commands(const uint8_t *bytes, size_t size);
/* Packed or not. Its size decides where it is pasted, and how it is turned. */
bool fuzz_region(const uint8_t *bytes, size_t size);
bool fuzz_stamp(const uint8_t *bytes, size_t size);
/* A PNG, whose checksums are made right. */
bool fuzz_picture(const uint8_t *bytes, size_t size);

/* The unpacked save, to free(), in which fuzz_page() replaces the one page; and that page. */
uint8_t *save_with_a_page(size_t *size);
const uint8_t *page_in(const uint8_t *save, size_t size, size_t *page_size);

#endif
