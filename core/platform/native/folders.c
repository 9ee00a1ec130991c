/* Where plugins and content are: found from libsilt's own path, so any prefix works. */
#include <dlfcn.h>
#include <stdio.h>

#include "platform/files.h"
#include "silt/silt.h"

static bool fits(int length, size_t size) {
    return length >= 0 && (size_t)length < size;
}

/* A path under the folder that holds libsilt, or under the one `up` levels above that. */
static bool near_library(int up, const char *relative, char *path, size_t size) {
    static const char anchor = 0;
    Dl_info info;
    char library[PATH_ROOM];
    if (!dladdr(&anchor, &info) || !file_real_path(info.dli_fname, library)) return false;
    for (int i = 0; i <= up; i++) {
        char *slash = strrchr(library, '/');
        if (slash) *slash = '\0';
    }
    return fits(snprintf(path, size, "%s/%s", library, relative), size);
}

bool silt_data_folder(char *path, size_t size) {
    return near_library(1, "share/silt", path, size);
}

bool folder_of_bundled_plugins(char path[PATH_ROOM]) {
    return near_library(0, "silt/plugins", path, PATH_ROOM);
}
