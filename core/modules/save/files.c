/* The files that commands have read. */
#include "modules/save/files.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <xxhash.h>

#include "content/reach.h"
#include "modules/save/save.h"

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
    *file = (Attachment){.next = files->newest,
                         .blob = blob_hold(twin ? twin->blob : blob),
                         .by_scene = !files->live};
    memcpy(file->name, name, sizeof name);
    memcpy(file->path, path, path_size);
    return files->newest = file;
}

static void sweep(Files *files) {
    for (Attachment **link = &files->newest, *file; (file = *link);) {
        if (!file->transient || file->blob->holders > 1) {
            link = &file->next;
            continue;
        }
        *link = file->next;
        blob_release(file->blob);
        free(file);
    }
    files->lent_bytes = 0;
}

const Attachment *files_lend(Files *files, Blob *blob) {
    enum { SWEEP_BYTES = 1 << 16 };
    if (files->lent_bytes > SWEEP_BYTES) sweep(files);
    files->lent_bytes += blob->size;
    const Attachment *newest = files->newest;
    Attachment *file = files_add(files, "", blob);
    if (files->newest != newest) files->newest->transient = true;
    return file;
}

Attachment *files_get(Files *files, const SiltValue *given) {
    const char *path = given->text, *slash = strrchr(path, '/');
    Attachment *file = named(files, slash ? slash + 1 : path);
    errno = EPERM;
    if (file || !reach_has_disk(given)) return file;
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

const void *files_read(SiltWorld *world, const SiltValue *file, size_t *size) {
    const Attachment *found = files_get(&world->save->files, file);
    if (!found) {
        diagnose(&world->diagnostics, SILT_ERROR, file->place, NULL, "cannot read \"%s\": %s",
                 file->text,
                 !reach_has_disk(file) ? "a save may read only the files that it carries"
                 : errno == EINVAL     ? "it is not a regular file"
                 : errno == EFBIG      ? "it is over the limit of 1 GiB"
                                       : strerror(errno));
        return NULL;
    }
    world->save->files.lately = found;
    *size = found->blob->size;
    return found->blob->bytes;
}

/* ---- The files of steps ---- */

static bool is_format(const FileFormat *format, const void *bytes, size_t size) {
    return format && size >= strlen(format->magic) &&
           memcmp(bytes, format->magic, strlen(format->magic)) == 0;
}

bool files_suit(const Attachment *file, const Step *step) {
    return is_format(step->command->file_format, file->blob->bytes, file->blob->size);
}

bool files_check_step(SiltWorld *world, const Step *step) {
    const FileFormat *format = step->command->file_format;
    if (!format) return true;
    const SiltValue *file = step_file(step);
    size_t size = 0;
    const void *bytes = files_read(world, file, &size);
    return bytes &&
           (is_format(format, bytes, size) ||
            world_fail(world, file->place, "cannot read \"%s\" as %s: %s", file->text, format->noun,
                       size ? "it is another kind of file" : "the file is empty"));
}
