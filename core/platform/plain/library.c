/* A system that loads no code: every plugin is linked in. */
#include "platform/library.h"

#include <stdio.h>

Library *library_open(const char *path, bool copy, char fault[LIBRARY_FAULT_BYTES]) {
    (void)path, (void)copy;
    snprintf(fault, LIBRARY_FAULT_BYTES, "this build of Silt has only the plugins linked into it");
    return NULL;
}

const void *library_symbol(const Library *library, const char *name) {
    (void)library, (void)name;
    return NULL;
}

void library_close(Library *library) {
    (void)library;
}

bool library_is_named(const char *name) {
    (void)name;
    return false;
}
