/* Loading code: a shared object, opened so that the code is what the file holds now. */
#ifndef SILT_PLATFORM_LIBRARY_H
#define SILT_PLATFORM_LIBRARY_H

#include <stdbool.h>

enum { LIBRARY_FAULT_BYTES = 1024 };

typedef struct Library Library;

/* With `copy`, the file may be overwritten while it is open. NULL, with the reason in `fault`, if
 * it is not a whole shared object or this system loads none. */
Library *library_open(const char *path, bool copy, char fault[LIBRARY_FAULT_BYTES]);
const void *library_symbol(const Library *library, const char *name);
/* It may be NULL. */
void library_close(Library *library);
/* Whether a file's name ends as a shared object's does. */
bool library_is_named(const char *name);

#endif
