/* Shared, unchanging bytes, held as they are or compressed. */
#ifndef SILT_BLOB_H
#define SILT_BLOB_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "platform/pool.h"

enum { BLOB_CHUNK_BYTES = 1 << 20 };

typedef struct Blob {
    size_t holders;
    size_t size; /* before compression */
    bool packed; /* `bytes` is one zstd frame for each BLOB_CHUNK_BYTES of the original */
    size_t stored;
    uint8_t bytes[];
} Blob;

/* These give a blob with one holder, or NULL. A NULL pool means the calling thread alone. */
Blob *blob_new(size_t size);
Blob *blob_copy(const void *bytes, size_t size);
/* Leaves the given blob untouched, so another thread may go on using it. It must not be packed. */
Blob *blob_pack(const Blob *blob, Pool *pool);
/* The same bytes uncompressed. NULL also if they are damaged. */
Blob *blob_open(Blob *blob, Pool *pool);
/* Reads a regular file. On failure errno says why, with EFBIG past the limit. */
Blob *blob_read_file(const char *path, size_t limit);

Blob *blob_hold(Blob *blob);
void blob_release(Blob *blob);

/* Bytes gathered piece by piece. Zero is empty. */
typedef struct ByteBuffer {
    Blob *blob;
    size_t room;
    bool failed;
} ByteBuffer;

/* Fits a SiltWriter whose `user` is a ByteBuffer. */
void byte_buffer_write(void *user, const char *bytes, size_t size);
/* Hands over what was written, followed by a zero that is not counted; NULL if memory ran out. */
Blob *byte_buffer_finish(ByteBuffer *gather);

#endif
