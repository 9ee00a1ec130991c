/* A JSON manifest and the numbered blobs that it refers to: a save, in memory or as bytes. */
#ifndef SILT_ARCHIVE_H
#define SILT_ARCHIVE_H

#include <jansson.h>

#include "base/diagnostics.h"
#include "modules/save/blob.h"

enum { ARCHIVE_VERSION = 1, ARCHIVE_MAGIC_BYTES = 8 };

typedef struct Archive {
    size_t holders;
    json_t *manifest;
    Blob **blobs;
    size_t count, room;
    size_t steps_ended; /* the world's; never written, since files leave those steps out */
    Blob *lease; /* while it is held, an endless world keeps the pages that this state needs */
} Archive;

Archive *archive_new(void);
Archive *archive_hold(Archive *archive);
void archive_release(Archive *archive);

/* Takes over the blob, and gives its number. NULL if the blob is, or if there is no memory. */
json_t *archive_add(Archive *archive, Blob *blob);
/* The blob with this number, or NULL. */
Blob *archive_blob(const Archive *archive, const json_t *number);
/* Adds a copy of an entry of one archive's manifest to a list in another's, with the blobs that it
 * names as "tiles" or "values", and those of its "files" and "scripts". */
bool archive_carry(const json_t *entry, const Archive *from, json_t *list, Archive *to);
bool archive_carry_all(const json_t *entries, const Archive *from, json_t *list, Archive *to);
/* Compresses every blob that is not yet. */
bool archive_pack(Archive *archive, Pool *pool);
/* Roughly the memory that it takes. */
size_t archive_bytes(const Archive *archive);

bool archive_has_magic(const void *bytes, size_t size);
/* Writes nothing unless it can write it all. */
bool archive_write(Archive *archive, Pool *pool, const SiltWriter *writer);
/* Reports what is wrong with the file called `name`. Only the manifest is uncompressed. */
Archive *archive_read(const uint8_t *bytes, size_t size, const char *name,
                      Diagnostics *diagnostics);

#endif
