/* A file with no name in the temporary folder, which is gone when the program is. */
#include "platform/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "platform/files.h"

/* Not /tmp, which is often kept in memory. */
const char *scratch_folder(void) {
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : "/var/tmp";
}

static bool create(ScratchFile *file) {
    char path[PATH_ROOM];
    snprintf(path, sizeof path, "%s/silt-XXXXXX", scratch_folder());
    file->handle = mkostemp(path, O_CLOEXEC);
    file->open = file->handle >= 0;
    if (file->open) file_remove(path);
    return file->open;
}

bool scratch_write(ScratchFile *file, uint64_t at, const void *bytes, size_t size) {
    if (!file->open && !create(file)) return false;
    for (size_t done = 0; done < size;) {
        ssize_t count =
            pwrite(file->handle, (const char *)bytes + done, size - done, (off_t)(at + done));
        if (count <= 0) return false;
        done += (size_t)count;
    }
    if (at + size > file->size) file->size = at + size;
    return true;
}

void scratch_shorten(ScratchFile *file, uint64_t size) {
    if (file->open && ftruncate(file->handle, (off_t)size) == 0) file->size = size;
}

bool scratch_read(const ScratchFile *file, uint64_t at, void *bytes, size_t size) {
    errno = EIO;
    return pread(file->handle, bytes, size, (off_t)at) == (ssize_t)size;
}

void scratch_close(ScratchFile *file) {
    if (file->open) close(file->handle);
    *file = (ScratchFile){0};
}
