/* Where content is, for a program that cannot ask for its own path: the build says. */
#include <stdio.h>

#include "platform/files.h"
#include "silt/silt.h"

bool silt_data_folder(char *path, size_t size) {
    return (size_t)snprintf(path, size, "%s", SILT_DATA_FOLDER) < size;
}

bool folder_of_bundled_plugins(char path[PATH_ROOM]) {
    path[0] = '\0';
    return false;
}
