/* A save laid open for editing: its manifest and its parts, uncompressed, with PART_BREAK between.
 */
#ifndef TEST_UNPACKED_H
#define TEST_UNPACKED_H

#include <stddef.h>
#include <stdint.h>

#define PART_BREAK "\n--part--\n"

/* Each gives bytes to free(). Any bytes can be packed; only a sound save can be unpacked. */
uint8_t *save_packed(const uint8_t *unpacked, size_t size, size_t *packed_size);
uint8_t *save_unpacked(const uint8_t *save, size_t size, size_t *unpacked_size);

/* Makes the last eight bytes the checksum of the rest. */
void save_mend_checksum(uint8_t *save, size_t size);

#endif
