/* Replaces a file in one step: it is written beside the old one, flushed, and renamed over it. */
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "modules/save/save.h"

enum { MAX_TRIES = 100, PERMISSIONS = 0777 };

typedef struct TempFile {
    Arena arena;
    const char *target, *folder;
    const char *path; /* NULL when writing straight to a device or a pipe */
    FILE *file;
    int error; /* the first errno */
} TempFile;

static bool check(TempFile *temp, bool succeeded) {
    if (!succeeded && !temp->error) temp->error = errno ? errno : EIO;
    return succeeded;
}

static void write_temp(void *user, const char *bytes, size_t size) {
    TempFile *temp = user;
    if (!temp->error) check(temp, fwrite(bytes, 1, size, temp->file) == size);
}

static bool create_beside(TempFile *temp) {
    for (int attempt = 0; attempt < MAX_TRIES; attempt++) {
        const char *path =
            arena_format(&temp->arena, "%s/.silt-%ld-%d", temp->folder, (long)getpid(), attempt);
        temp->file = path ? fopen(path, "wbxe") : NULL;
        if (temp->file) temp->path = path;
        if (temp->file || errno != EEXIST) break;
    }
    return temp->file != NULL;
}

static bool open_temp(TempFile *temp, const char *path) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    /* Renaming over /dev/null or a pipe would destroy it. */
    if (exists && !S_ISREG(old.st_mode)) return (temp->file = fopen(path, "wbe")) != NULL;
    if (exists && access(path, W_OK) != 0) return false;
    /* A link is followed, so that it is still a link afterwards. */
    char *real = exists ? realpath(path, NULL) : NULL;
    temp->target = arena_text(&temp->arena, real ? real : path);
    char *folder = arena_text(&temp->arena, real ? real : path);
    free(real);
    if (temp->arena.failed) return false;
    temp->folder = dirname(folder);
    if (!create_beside(temp)) return false;
    /* Some file systems have no permissions, and that is no reason to lose a save. */
    if (exists) (void)fchmod(fileno(temp->file), old.st_mode & PERMISSIONS);
    return true;
}

/* Makes the new name last through a power cut. The file is in place whether or not this works. */
static void flush_folder(const char *path) {
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) return;
    (void)fsync(folder);
    close(folder);
}

static void close_temp(TempFile *temp, bool keep) {
    check(temp, fflush(temp->file) == 0);
    if (temp->path && keep && !temp->error) check(temp, fsync(fileno(temp->file)) == 0);
    check(temp, fclose(temp->file) == 0);
    if (!temp->path) return;
    if (keep && !temp->error && check(temp, rename(temp->path, temp->target) == 0))
        flush_folder(temp->folder);
    else unlink(temp->path);
}

int silt_replace_file(const char *path, bool (*produce)(void *user, const SiltWriter *),
                      void *user) {
    TempFile temp = {0};
    bool produced = false;
    if (check(&temp, open_temp(&temp, path))) {
        produced = produce(user, &(SiltWriter){write_temp, &temp});
        close_temp(&temp, produced);
    }
    arena_free(&temp.arena);
    return temp.error || produced ? temp.error : ECANCELED;
}

typedef struct Producer {
    SiltWorld *world;
    bool (*produce)(SiltWorld *, void *user, const SiltWriter *);
    void *user;
} Producer;

static bool produce_from_world(void *user, const SiltWriter *writer) {
    const Producer *producer = user;
    return producer->produce(producer->world, producer->user, writer);
}

bool replace_file(SiltWorld *world, const char *path,
                  bool (*produce)(SiltWorld *, void *user, const SiltWriter *), void *user) {
    int error = silt_replace_file(path, produce_from_world, &(Producer){world, produce, user});
    if (!error || error == ECANCELED) return !error;
    bool full = error == ENOSPC || error == EDQUOT;
    return diagnose(&world->diagnostics, SILT_ERROR, (SiltPlace){.file = path},
                    full ? "the disk is full: make room, or choose another place" : NULL,
                    "cannot write this file: %s", strerror(error));
}
