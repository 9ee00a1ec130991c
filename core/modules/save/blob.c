/* Shared, unchanging bytes, held as they are or compressed. */
#include "modules/save/blob.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

#include "base/arena.h"
#include "platform/files.h"
#include "platform/memory.h"

enum { COMPRESSION_LEVEL = 1 };

/* Work on the chunks of one blob. Chunk i of the packed side starts at `starts[i]`. */
typedef struct Chunks {
    const Blob *from;
    Blob *to;
    size_t *starts, *sizes;
    atomic_bool failed;
} Chunks;

Blob *blob_new(size_t size) {
    Blob *blob = size < SIZE_MAX / 2 ? malloc(sizeof *blob + size + 1) : NULL;
    if (!blob) return NULL;
    *blob = (Blob){.holders = 1, .size = size, .stored = size};
    blob->bytes[size] = 0;
    return blob;
}

Blob *blob_copy(const void *bytes, size_t size) {
    Blob *blob = blob_new(size);
    if (!blob || !size) return blob;
    memory_expect_writes(blob->bytes, size);
    memcpy(blob->bytes, bytes, size);
    return blob;
}

Blob *blob_hold(Blob *blob) {
    if (blob) blob->holders++;
    return blob;
}

void blob_release(Blob *blob) {
    if (blob && --blob->holders == 0) free(blob);
}

static size_t chunk_count(size_t size) {
    return size / BLOB_CHUNK_BYTES + (size % BLOB_CHUNK_BYTES != 0);
}

static size_t chunk_size(size_t size, size_t index) {
    size_t left = size - index * BLOB_CHUNK_BYTES;
    return left < BLOB_CHUNK_BYTES ? left : BLOB_CHUNK_BYTES;
}

static bool chunks_begin(Chunks *chunks, size_t count) {
    chunks->starts = calloc(2 * count + 1, sizeof *chunks->starts);
    chunks->sizes = chunks->starts ? chunks->starts + count : NULL;
    return chunks->starts != NULL;
}

/* Runs the job on every chunk, and lets go of the result if any failed. */
static void chunks_run(Chunks *chunks, size_t count, PoolJob *job, Pool *pool) {
    if (!chunks->to) return;
    if (pool) pool_run(pool, (int)count, job, chunks);
    else
        for (size_t i = 0; i < count; i++) job(chunks, (int)i, 0);
    if (!chunks->failed) return;
    blob_release(chunks->to);
    chunks->to = NULL;
}

static void pack_chunk(void *user, int index, int worker) {
    (void)worker;
    Chunks *chunks = user;
    size_t size = chunk_size(chunks->from->size, (size_t)index);
    chunks->sizes[index] = ZSTD_compress(
        chunks->to->bytes + chunks->starts[index], ZSTD_compressBound(size),
        chunks->from->bytes + (size_t)index * BLOB_CHUNK_BYTES, size, COMPRESSION_LEVEL);
    if (ZSTD_isError(chunks->sizes[index])) chunks->failed = true;
}

Blob *blob_pack(const Blob *blob, Pool *pool) {
    size_t count = chunk_count(blob->size), room = 0, stored = 0;
    Chunks chunks = {.from = blob};
    if (!chunks_begin(&chunks, count)) return NULL;
    for (size_t i = 0; i < count; i++) {
        chunks.starts[i] = room;
        room += ZSTD_compressBound(chunk_size(blob->size, i));
    }
    chunks.to = blob_new(room);
    chunks_run(&chunks, count, pack_chunk, pool);
    for (size_t i = 0; chunks.to && i < count; stored += chunks.sizes[i++])
        memmove(chunks.to->bytes + stored, chunks.to->bytes + chunks.starts[i], chunks.sizes[i]);
    free(chunks.starts);
    if (!chunks.to) return NULL;
    *chunks.to = (Blob){.holders = 1, .size = blob->size, .packed = true, .stored = stored};
    Blob *smaller = realloc(chunks.to, sizeof *smaller + stored);
    return smaller ? smaller : chunks.to;
}

static void open_chunk(void *user, int index, int worker) {
    (void)worker;
    Chunks *chunks = user;
    if (chunks->failed) return;
    size_t size = chunk_size(chunks->from->size, (size_t)index);
    uint8_t *out = chunks->to->bytes + (size_t)index * BLOB_CHUNK_BYTES;
    memory_expect_writes(out, size);
    if (ZSTD_decompress(out, size, chunks->from->bytes + chunks->starts[index],
                        chunks->sizes[index]) != size)
        chunks->failed = true;
}

/* Checks that the frames are all there, before any memory is taken on their word. */
static bool find_frames(Chunks *chunks, size_t count) {
    const Blob *blob = chunks->from;
    size_t at = 0;
    for (size_t i = 0; i < count; at += chunks->sizes[i++]) {
        chunks->starts[i] = at;
        chunks->sizes[i] = ZSTD_findFrameCompressedSize(blob->bytes + at, blob->stored - at);
        if (ZSTD_isError(chunks->sizes[i]) ||
            ZSTD_getFrameContentSize(blob->bytes + at, chunks->sizes[i]) !=
                chunk_size(blob->size, i))
            return false;
    }
    return at == blob->stored;
}

Blob *blob_open(Blob *blob, Pool *pool) {
    if (!blob || !blob->packed) return blob_hold(blob);
    size_t count = chunk_count(blob->size);
    Chunks chunks = {.from = blob};
    if (count > blob->stored || !chunks_begin(&chunks, count)) return NULL;
    if (find_frames(&chunks, count)) chunks.to = blob_new(blob->size);
    chunks_run(&chunks, count, open_chunk, pool);
    free(chunks.starts);
    return chunks.to;
}

static Blob *read_open_file(const InputFile *file, size_t limit) {
    FileKind kind = file->facts.kind;
    if (kind != FILE_REGULAR || file->facts.size > limit) {
        errno = kind == FILE_FOLDER ? EISDIR : kind == FILE_REGULAR ? EFBIG : EINVAL;
        return NULL;
    }
    Blob *blob = blob_new((size_t)file->facts.size);
    if (!blob) return NULL;
    memory_expect_writes(blob->bytes, blob->size);
    if (!file_read(file, blob->bytes, blob->size, &blob->stored)) return blob_release(blob), NULL;
    blob->size = blob->stored;
    blob->bytes[blob->size] = 0;
    return blob;
}

Blob *blob_read_file(const char *path, size_t limit) {
    InputFile file;
    if (!file_open(&file, path)) return NULL;
    Blob *blob = read_open_file(&file, limit);
    file_close(&file);
    return blob;
}

void byte_buffer_write(void *user, const char *bytes, size_t size) {
    ByteBuffer *gather = user;
    size_t used = gather->blob ? gather->blob->size : 0;
    if (gather->failed || !size) return;
    if (size > gather->room - used) {
        size_t room = 2 * (used + size);
        Blob *larger = realloc(gather->blob, sizeof *larger + room + 1);
        if (!larger) {
            gather->failed = true;
            return;
        }
        gather->blob = larger;
        gather->room = room;
    }
    *gather->blob = (Blob){.holders = 1, .size = used + size, .stored = used + size};
    memcpy(gather->blob->bytes + used, bytes, size);
    gather->blob->bytes[used + size] = 0;
}

Blob *byte_buffer_finish(ByteBuffer *gather) {
    ByteBuffer was = *gather;
    *gather = (ByteBuffer){0};
    if (!was.failed) return was.blob ? was.blob : blob_new(0);
    blob_release(was.blob);
    return NULL;
}
