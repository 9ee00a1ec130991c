/* Replaces a file in one step: it is written beside the old one, flushed, and renamed over it. */
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/files.h"
#include "silt/keeping.h"

enum { MAX_TRIES = 100, PERMISSIONS = 0777, DRAFT_NAME_BYTES = 64 };

typedef struct Draft {
    char target[PATH_ROOM], folder[PATH_ROOM];
    char path[PATH_ROOM + DRAFT_NAME_BYTES]; /* empty when writing straight to a device or a pipe */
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
    char *copy = memcpy(draft->path, draft->target, sizeof draft->target);
    snprintf(draft->folder, sizeof draft->folder, "%s", dirname(copy));
    for (int attempt = 0; attempt < MAX_TRIES; attempt++) {
        snprintf(draft->path, sizeof draft->path, "%s/.silt-%ld-%d", draft->folder, (long)getpid(),
                 attempt);
        draft->file = fopen(draft->path, "wbxe");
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
    if (!(exists && file_real_path(path, draft->target)) &&
        snprintf(draft->target, sizeof draft->target, "%s", path) >= PATH_ROOM) {
        errno = ENAMETOOLONG;
        return false;
    }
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
    if (*draft->path && keep && !draft->error) check(draft, fsync(fileno(draft->file)) == 0);
    check(draft, fclose(draft->file) == 0);
    if (!*draft->path) return;
    if (keep && !draft->error && check(draft, rename(draft->path, draft->target) == 0))
        flush_folder(draft->folder);
    else file_remove(draft->path);
}

int silt_replace_file(const char *path, bool (*produce)(void *user, const SiltWriter *),
                      void *user) {
    Draft draft = {0};
    bool produced = false;
    if (check(&draft, open_draft(&draft, path))) {
        produced = produce(user, &(SiltWriter){write_draft, &draft});
        close_draft(&draft, produced);
    }
    return draft.error || produced ? draft.error : ECANCELED;
}
