/* Files and folders, from POSIX. */
#include "platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PIPE_PATIENCE_MILLISECONDS = 500, NANOSECONDS_A_SECOND = 1000000000 };

_Static_assert(PATH_MAX <= PATH_ROOM, "realpath() needs more room");

static FileFacts facts_from(const struct stat *status) {
    return (FileFacts){.kind = S_ISREG(status->st_mode)    ? FILE_REGULAR
                               : S_ISDIR(status->st_mode)  ? FILE_FOLDER
                               : S_ISFIFO(status->st_mode) ? FILE_PIPE
                                                           : FILE_DEVICE,
                       .identity = {status->st_dev, status->st_ino},
                       .size = (uint64_t)status->st_size,
                       .modified_ns = (uint64_t)status->st_mtim.tv_sec * NANOSECONDS_A_SECOND +
                                      (uint64_t)status->st_mtim.tv_nsec};
}

FileFacts file_facts(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? facts_from(&status) : (FileFacts){0};
}

bool file_real_path(const char *path, char real[PATH_ROOM]) {
    return realpath(path, real) != NULL;
}

bool file_create_new(const char *path) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file >= 0) close(file);
    return file >= 0;
}

void file_remove(const char *path) {
    unlink(path);
}

bool file_open(InputFile *file, const char *path) {
    file->handle = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    if (file->handle < 0) return false;
    struct stat status;
    if (fstat((int)file->handle, &status) != 0) return file_close(file), false;
    file->facts = facts_from(&status);
    return true;
}

void file_await_writer(const InputFile *file) {
    if (file->facts.kind != FILE_PIPE) return;
    poll(&(struct pollfd){.fd = (int)file->handle, .events = POLLIN}, 1,
         PIPE_PATIENCE_MILLISECONDS);
    fcntl((int)file->handle, F_SETFL, 0);
}

bool file_read(const InputFile *file, void *bytes, size_t room, size_t *size) {
    for (*size = 0; *size < room;) {
        ssize_t count = read((int)file->handle, (char *)bytes + *size, room - *size);
        if (count == 0) break;
        if (count > 0) *size += (size_t)count;
        else if (errno != EINTR) return false;
    }
    return true;
}

void file_close(const InputFile *file) {
    int cause = errno;
    close((int)file->handle);
    errno = cause;
}

bool folder_each(const char *path, void (*visit)(void *user, const char *name), void *user) {
    DIR *folder = opendir(path);
    if (!folder) return false;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (entry->d_name[0] != '.') visit(user, entry->d_name);
    closedir(folder);
    return true;
}

bool folder_of_user(const char *name, char path[PATH_ROOM]) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    int length = -1;
    if (data && data[0] == '/') length = snprintf(path, PATH_ROOM, "%s/silt/%s", data, name);
    else if (home && home[0])
        length = snprintf(path, PATH_ROOM, "%s/.local/share/silt/%s", home, name);
    return length >= 0 && length < PATH_ROOM;
}
