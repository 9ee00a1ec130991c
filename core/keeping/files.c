/* The files that commands have read. */
#include "keeping/files.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <xxhash.h>

#include "keeping/keeper.h"

static Attachment *named(const Files *files, const char *name) {
    Attachment *file = files->newest;
    while (file && strcmp(file->name, name) != 0) file = file->next;
    return file;
}

Attachment *files_add(Files *files, const char *path, Blob *blob) {
    char name[FILE_NAME_BYTES];
    snprintf(name, sizeof name, "attached-%016" PRIx64, XXH3_64bits(blob->bytes, blob->size));
    Attachment *twin = named(files, name);
    if (twin && (files->live || !path[0])) return twin;
    size_t path_size = strlen(path) + 1;
    Attachment *file = malloc(sizeof *file + path_size);
    if (!file) return NULL;
    *file =
        (Attachment){files->newest, blob_hold(twin ? twin->blob : blob), "", !files->live, false};
    memcpy(file->name, name, sizeof name);
    memcpy(file->path, path, path_size);
    return files->newest = file;
}

Attachment *files_get(Files *files, const char *path) {
    const char *slash = strrchr(path, '/');
    Attachment *file = named(files, slash ? slash + 1 : path);
    if (file) return file;
    for (file = files->newest; file && !files->live; file = file->next)
        if (file->by_scene && strcmp(file->path, path) == 0) return file;
    Blob *blob = blob_read_file(path, FILE_LIMIT_BYTES);
    file = blob ? files_add(files, path, blob) : NULL;
    blob_release(blob);
    files->read_lately = true;
    return file;
}

void files_unmark(Files *files) {
    for (Attachment *file = files->newest; file; file = file->next) file->marked = false;
}

void files_free(Files *files) {
    while (files->newest) {
        Attachment *file = files->newest;
        files->newest = file->next;
        blob_release(file->blob);
        free(file);
    }
}

const void *keeping_read_file(SiltWorld *world, const SiltValue *file, size_t *size) {
    Keeping *keeping = keeping_of(world);
    if (!keeping) return NULL;
    const Attachment *found = files_get(&keeping->files, file->text);
    if (!found) {
        diagnose(&world->diagnostics, SILT_ERROR, file->place, NULL, "cannot read \"%s\": %s",
                 file->text, errno == EFBIG ? "it is over the limit of 1 GiB" : strerror(errno));
        return NULL;
    }
    *size = found->blob->size;
    return found->blob->bytes;
}
