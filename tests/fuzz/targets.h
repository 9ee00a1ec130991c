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
/* An array for a world of 4 by 3 cells, loaded into each field that has its number of elements. */
bool fuzz_npy(const uint8_t *bytes, size_t size);
bool fuzz_preset(const uint8_t *bytes, size_t size);
bool fuzz_landmarks(const uint8_t *bytes, size_t size);

#endif
