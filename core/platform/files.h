/* Files and folders. Paths are UTF-8, with / between their parts. A failure sets errno. */
#ifndef SILT_PLATFORM_FILES_H
#define SILT_PLATFORM_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PATH_ROOM = 4096 };

typedef enum FileKind { FILE_ABSENT, FILE_REGULAR, FILE_FOLDER, FILE_PIPE, FILE_DEVICE } FileKind;

typedef struct FileFacts {
    FileKind kind;
    uint64_t identity[2]; /* the same by whatever path or link it is reached */
    uint64_t size;
    uint64_t modified_ns;
} FileFacts;

/* Follows links. What cannot be reached is FILE_ABSENT, with all else 0. */
FileFacts file_facts(const char *path);
/* From the root, through no link. The file must exist. */
bool file_real_path(const char *path, char real[PATH_ROOM]);
/* Makes an empty file, unless the name is taken (EEXIST). */
bool file_create_new(const char *path);
void file_remove(const char *path);

typedef struct InputFile {
    FileFacts facts;
    intptr_t handle;
} InputFile;

/* It never waits, not even for a pipe. */
bool file_open(InputFile *file, const char *path);
/* Gives a pipe a moment to get a writer. If it does, reads will wait for what that writes. */
void file_await_writer(const InputFile *file);
/* Reads until there is no more, or no more room. `size` is how much that was. */
bool file_read(const InputFile *file, void *bytes, size_t room, size_t *size);
/* Leaves errno as it is. */
void file_close(const InputFile *file);

/* Calls visit() for each name in a folder but those that start with a dot, in no set order. */
bool folder_each(const char *path, void (*visit)(void *user, const char *name), void *user);

/* The user's own folder of this name for Silt, which may not exist. False if there is no home. */
bool folder_of_user(const char *name, char path[PATH_ROOM]);
/* False if there can be none, because they are linked in. */
bool folder_of_bundled_plugins(char path[PATH_ROOM]);

#endif
