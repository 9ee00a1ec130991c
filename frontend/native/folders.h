/* The user's own folders, and the paths and files in them. Every path is PATH_MAX long. */
#ifndef NATIVE_FOLDERS_H
#define NATIVE_FOLDERS_H

#include "native/export.h"

#include <jansson.h>
#include <limits.h>
#include <time.h>

typedef enum Folder {
    FOLDER_SETTINGS,
    FOLDER_AUTOSAVE,
    FOLDER_SAVES,
    FOLDER_KEPT, /* worlds that were left without being saved */
    FOLDER_STAMPS,
    FOLDER_PACKS,
    FOLDER_THUMBNAILS,
} Folder;

typedef struct Entry {
    char *path;
    const char *name; /* within the path */
    bool is_folder;
    double modified; /* seconds since 1970 */
} Entry;

typedef struct Listing {
    Entry *entries;
    size_t count;
} Listing;

/* Makes the folder if it is not there. On failure, errno says why. */
bool user_folder(Folder folder, char *path);
bool join_path(char *path, const char *folder, const char *name);
/* Whether the path, however it is spelt, names a file in that folder. */
bool is_in_user_folder(const char *path, Folder folder);
/* Makes an empty file, for the caller to fill or delete, under a name that no other window can
 * then take: "STEM 2030-01-31 14.05.09.EXTENSION". */
bool claim_dated_path(char *path, Folder folder, const char *stem, const char *extension);
/* Takes that date off a stem again. */
void drop_date(char *stem);
bool has_extension(const char *path, const char *extension);
bool is_folder(const char *path);
/* The file's name with no folder or extension. */
void file_stem(char *stem, size_t size, const char *path);
/* Folders first, then by name; hidden files are left out. */
Listing list_folder(const char *folder);
/* The files in one of the user's folders that have this extension, newest first. */
Listing list_user_files(Folder folder, const char *extension);
void listing_free(Listing *listing);
/* Replaces the file in one step, and frees the value. */
bool write_json_file(const char *path, json_t *value, Failure *failure);

#endif
