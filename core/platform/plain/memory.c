/* Memory from the C library, for a system that has no pages to map. */
#include "platform/memory.h"

#include <stdlib.h>
#include <string.h>

enum { PIECE_BYTES = 1024 };

/* A host makes a WebAssembly page resident when it is written, so zeros are only read. */
void pages_zero(void *start, size_t size) {
    static const char zeros[PIECE_BYTES];
    for (size_t at = 0; at < size; at += PIECE_BYTES) {
        size_t piece = size - at < PIECE_BYTES ? size - at : PIECE_BYTES;
        if (memcmp((char *)start + at, zeros, piece) != 0) memset((char *)start + at, 0, piece);
    }
}

/* Emscripten's calloc() writes every byte. */
void *pages_take(size_t size) {
    void *pages = malloc(size);
    if (pages) pages_zero(pages, size);
    return pages;
}

void *pages_reserve(size_t size) {
    return pages_take(size);
}

bool pages_reserve_is_free(void) {
    return false;
}

bool pages_commit(void *pages, size_t size) {
    (void)pages, (void)size;
    return true;
}

void pages_uncommit(void *pages, size_t size) {
    (void)pages, (void)size;
}

void pages_free(void *pages, size_t size) {
    (void)size;
    free(pages);
}

void memory_expect_writes(void *start, size_t size) {
    (void)start, (void)size;
}

void memory_expect_sweeps(void *start, size_t size) {
    (void)start, (void)size;
}

void memory_join_pages(void *start) {
    (void)start;
}

void memory_trim(void) {
}
