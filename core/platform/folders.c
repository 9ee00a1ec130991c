/* Where plugins and content are: found from libsilt's own path, so any prefix works. */
#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "api/loader.h"

static bool fits(int length, size_t size) {
    return length >= 0 && (size_t)length < size;
}

/* A path under the folder that holds libsilt, or under the one `up` levels above that. */
static bool near_library(int up, const char *relative, char *path, size_t size) {
    static const char anchor = 0;
    Dl_info info;
    char library[PATH_MAX];
    if (!dladdr(&anchor, &info) || !realpath(info.dli_fname, library)) return false;
    for (int i = 0; i <= up; i++) {
        char *slash = strrchr(library, '/');
        if (slash) *slash = '\0';
    }
    return fits(snprintf(path, size, "%s/%s", library, relative), size);
}

bool silt_data_folder(char *path, size_t size) {
    return near_library(1, "share/silt", path, size);
}

bool folder_of_bundled_plugins(char *path, size_t size) {
    return near_library(0, "silt/plugins", path, size);
}

bool folder_of_user_plugins(char *path, size_t size) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && data[0] == '/') return fits(snprintf(path, size, "%s/silt/plugins", data), size);
    return home && home[0] &&
           fits(snprintf(path, size, "%s/.local/share/silt/plugins", home), size);
}
