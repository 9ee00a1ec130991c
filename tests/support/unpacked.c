/* Packs and unpacks saves by the layout in docs/saves.md. */
#include "support/unpacked.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>
#include <zstd.h>

enum { COUNT_AT = 12, HEADER = 16, NUMBER = 8, FRAME_BYTES = 1 << 20 };

static void put_number(uint8_t *at, uint64_t number, int size) {
    for (int i = 0; i < size; i++) at[i] = (uint8_t)(number >> 8 * i);
}

static uint64_t number_at(const uint8_t *at) {
    uint64_t number = 0;
    for (int i = 0; i < NUMBER; i++) number |= (uint64_t)at[i] << 8 * i;
    return number;
}

void save_mend_checksum(uint8_t *save, size_t size) {
    if (size >= NUMBER) put_number(save + size - NUMBER, XXH3_64bits(save, size - NUMBER), NUMBER);
}

static void pack_part(FILE *stream, const uint8_t *bytes, size_t size) {
    size_t room = (size / FRAME_BYTES + 1) * ZSTD_compressBound(0) + ZSTD_compressBound(size);
    size_t stored = 0;
    uint8_t *part = malloc(HEADER + room);
    for (size_t at = 0; at < size; at += FRAME_BYTES)
        stored += ZSTD_compress(part + HEADER + stored, room - stored, bytes + at,
                                size - at < FRAME_BYTES ? size - at : FRAME_BYTES, 1);
    put_number(part, size, NUMBER);
    put_number(part + NUMBER, stored, NUMBER);
    fwrite(part, 1, HEADER + stored, stream);
    free(part);
}

uint8_t *save_packed(const uint8_t *unpacked, size_t size, size_t *packed_size) {
    char *save = NULL;
    FILE *stream = open_memstream(&save, packed_size);
    fwrite("\x89SILT\r\n\x1A\1\0\0\0\0\0\0", 1, HEADER, stream);
    const uint8_t *end = unpacked + size;
    uint32_t count = 0;
    for (const uint8_t *next;
         (next = memmem(unpacked, end - unpacked, PART_BREAK, strlen(PART_BREAK)));
         unpacked = next + strlen(PART_BREAK), count++)
        pack_part(stream, unpacked, next - unpacked);
    pack_part(stream, unpacked, end - unpacked);
    fwrite("checksum", 1, NUMBER, stream);
    fclose(stream);
    put_number((uint8_t *)save + COUNT_AT, count, sizeof count);
    save_mend_checksum((uint8_t *)save, *packed_size);
    return (uint8_t *)save;
}

uint8_t *save_unpacked(const uint8_t *save, size_t size, size_t *unpacked_size) {
    char *unpacked = NULL;
    FILE *stream = open_memstream(&unpacked, unpacked_size);
    for (size_t at = HEADER; at < size - NUMBER; at += HEADER + number_at(save + at + NUMBER)) {
        size_t plain = number_at(save + at);
        uint8_t *part = malloc(plain + 1);
        ZSTD_decompress(part, plain, save + at + HEADER, number_at(save + at + NUMBER));
        if (at > HEADER) fputs(PART_BREAK, stream);
        fwrite(part, 1, plain, stream);
        free(part);
    }
    fclose(stream);
    return (uint8_t *)unpacked;
}
