/* Finds, checks and opens plugins. */
#ifndef SILT_LOADER_H
#define SILT_LOADER_H

#include "world/world.h"

/* Adds a plugin that is part of libsilt. It is always on. */
Plugin *plugins_add_built_in(SiltWorld *world, const SiltPlugin *calls);
/* Opens the bundled plugins, the user's, and those that the world's description names. */
bool plugins_load(SiltWorld *world);
/* Has every plugin declare itself. */
bool plugins_declare(SiltWorld *world);
void plugins_close(SiltWorld *world);

/* calls.c: fills in a plugin's table of host calls. */
void host_bind(SiltWorld *world, SiltHost *host);

/* library.c: a shared object, opened so that the code is what the file holds now. */
typedef struct Library Library;
/* With `copy`, the file may be overwritten while it is open. Reports, and returns NULL, if it is
 * not a whole shared object. */
Library *library_open(SiltWorld *world, const char *path, bool copy);
const void *library_symbol(const Library *library, const char *name);
void library_close(Library *library);

/* folders.c: each returns false if there is no such folder or its path does not fit. */
bool folder_of_bundled_plugins(char *path, size_t size);
bool folder_of_user_plugins(char *path, size_t size);

#endif
