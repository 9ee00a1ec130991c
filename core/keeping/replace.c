/* Replaces a file in one step: it is written beside the old one, flushed, and renamed over it. */
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "keeping/keeper.h"

enum { MAX_TRIES = 100, PERMISSIONS = 0777 };

typedef struct Draft {
    Arena arena;
    const char *target, *folder;
    const char *path; /* NULL when writing straight to a device or a pipe */
    FILE *file;
    int error; /* the first errno */
} Draft;

static bool check(Draft *draft, bool succeeded) {
    if (!succeeded && !draft->error) draft->error = errno ? errno : EIO;
    return succeeded;
}

static void write_draft(void *user, const char *bytes, size_t size) {
    Draft *draft = user;
    if (!draft->error) check(draft, fwrite(bytes, 1, size, draft->file) == size);
}

static bool create_beside(Draft *draft) {
    for (int attempt = 0; attempt < MAX_TRIES; attempt++) {
        const char *path =
            arena_format(&draft->arena, "%s/.silt-%ld-%d", draft->folder, (long)getpid(), attempt);
        draft->file = path ? fopen(path, "wbxe") : NULL;
        if (draft->file) draft->path = path;
        if (draft->file || errno != EEXIST) break;
    }
    return draft->file != NULL;
}

static bool open_draft(Draft *draft, const char *path) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    /* Renaming over /dev/null or a pipe would destroy it. */
    if (exists && !S_ISREG(old.st_mode)) return (draft->file = fopen(path, "wbe")) != NULL;
    if (exists && access(path, W_OK) != 0) return false;
    /* A link is followed, so that it is still a link afterwards. */
    char *real = exists ? realpath(path, NULL) : NULL;
    draft->target = arena_text(&draft->arena, real ? real : path);
    char *folder = arena_text(&draft->arena, real ? real : path);
    free(real);
    if (draft->arena.failed) return false;
    draft->folder = dirname(folder);
    if (!create_beside(draft)) return false;
    /* Some file systems have no permissions, and that is no reason to lose a save. */
    if (exists) (void)fchmod(fileno(draft->file), old.st_mode & PERMISSIONS);
    return true;
}

/* Makes the new name last through a power cut. The file is in place whether or not this works. */
static void flush_folder(const char *path) {
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) return;
    (void)fsync(folder);
    close(folder);
}

static void close_draft(Draft *draft, bool keep) {
    check(draft, fflush(draft->file) == 0);
    if (draft->path && keep && !draft->error) check(draft, fsync(fileno(draft->file)) == 0);
    check(draft, fclose(draft->file) == 0);
    if (!draft->path) return;
    if (keep && !draft->error && check(draft, rename(draft->path, draft->target) == 0))
        flush_folder(draft->folder);
    else unlink(draft->path);
}

int silt_replace_file(const char *path, bool (*produce)(void *user, const SiltWriter *),
                      void *user) {
    Draft draft = {0};
    bool produced = false;
    if (check(&draft, open_draft(&draft, path))) {
        produced = produce(user, &(SiltWriter){write_draft, &draft});
        close_draft(&draft, produced);
    }
    arena_free(&draft.arena);
    return draft.error || produced ? draft.error : ECANCELED;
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
