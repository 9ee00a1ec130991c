/* Opens a shared object safely.
 *
 * dlopen faults on a half-written file, and hands back the old code for a path that is already
 * open. So the file is checked first, and opened as a copy in memory under a fresh name. */
#include "platform/library.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <fenv.h>
#include <link.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

struct Library {
    void *handle;
    int copy; /* held open so that its name is not used again; -1 if there is none */
    char name[32];
};

static bool read_at(int file, void *to, size_t size, uint64_t offset) {
    return offset <= INT64_MAX && pread(file, to, size, (off_t)offset) == (ssize_t)size;
}

static const char *fault_in(int file) {
    static const char cut_short[] = "the file is cut short; is it still being written?";
    ElfW(Ehdr) header;
    struct stat status;
    if (fstat(file, &status) != 0 || !read_at(file, &header, sizeof header, 0) ||
        memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 || header.e_type != ET_DYN)
        return "it is not a shared object";
    if (header.e_phentsize != sizeof(ElfW(Phdr))) return "it was built for another kind of machine";
    uint64_t size = (uint64_t)status.st_size;
    if (header.e_shoff > size ||
        (uint64_t)header.e_shnum * header.e_shentsize > size - header.e_shoff)
        return cut_short;
    for (size_t i = 0; i < header.e_phnum; i++) {
        ElfW(Phdr) segment;
        if (!read_at(file, &segment, sizeof segment, header.e_phoff + i * sizeof segment) ||
            segment.p_offset > size || segment.p_filesz > size - segment.p_offset)
            return cut_short;
    }
    return NULL;
}

static int copy_of(int file) {
    enum { PIECE_BYTES = 1 << 24 };
    int copy = memfd_create("silt-plugin", MFD_CLOEXEC);
    ssize_t sent = 1;
    while (copy >= 0 && sent > 0) sent = sendfile(copy, file, NULL, PIECE_BYTES);
    if (copy < 0 || sent == 0) return copy;
    close(copy);
    return -1;
}

static bool is_open(const char *path) {
    void *handle = dlopen(path, RTLD_NOW | RTLD_NOLOAD);
    if (handle) dlclose(handle);
    return handle;
}

/* Code built with -ffast-math changes the floating-point mode as it loads. */
static const char *load(Library *library, const char *path) {
    fenv_t mode;
    fegetenv(&mode);
    library->handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    fesetenv(&mode);
    if (library->handle) return NULL;
    const char *message = dlerror();
    size_t length = strlen(path);
    return strncmp(message, path, length) == 0 && message[length] == ':' ? message + length + 2
                                                                         : message;
}

static const char *open_checked(Library *library, int file, const char *path, bool copy) {
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode)) return "it is not a file";
    const char *fault = fault_in(file);
    if (fault) return fault;
    if (!copy && !is_open(path)) return load(library, path);
    library->copy = copy_of(file);
    if (library->copy < 0) return strerror(errno);
    snprintf(library->name, sizeof library->name, "/proc/self/fd/%d", library->copy);
    fault = fault_in(library->copy);
    return fault ? fault : load(library, library->name);
}

Library *library_open(const char *path, bool copy, char fault[LIBRARY_FAULT_BYTES]) {
    Library *library = malloc(sizeof *library);
    if (library) *library = (Library){.copy = -1};
    int file = library ? open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK) : -1;
    const char *reason = file < 0 ? strerror(errno) : open_checked(library, file, path, copy);
    if (reason) snprintf(fault, LIBRARY_FAULT_BYTES, "%s", reason);
    if (file >= 0) close(file);
    if (!reason) return library;
    library_close(library);
    return NULL;
}

const void *library_symbol(const Library *library, const char *name) {
    return dlsym(library->handle, name);
}

void library_close(Library *library) {
    if (!library) return;
    if (library->handle) dlclose(library->handle);
    /* Some libraries can never be unloaded, and then their name must stay taken. */
    if (library->copy >= 0 && !(library->handle && is_open(library->name))) close(library->copy);
    free(library);
}

bool library_is_named(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && strcmp(dot, ".so") == 0;
}
