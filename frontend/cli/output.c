/* Files that appear whole or not at all. */
#include "cli/output.h"

#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct Target {
    char path[PATH_MAX];      /* with links followed, so that they stay links */
    char temporary[PATH_MAX]; /* beside it */
    bool in_place;            /* a device or pipe, which cannot be replaced */
    mode_t mode;
} Target;

bool cannot_write(Failure *failure, const char *path, const char *format, ...) {
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    snprintf(failure->text, sizeof failure->text, "cannot write %.700s: %s", path, cause);
    return false;
}

static bool fail_with(int error) {
    errno = error;
    return false;
}

static mode_t new_file_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static bool find_target(const char *path, Target *target) {
    struct stat facts;
    bool exists = stat(path, &facts) == 0;
    if (!exists && errno != ENOENT) return false;
    if (exists && S_ISDIR(facts.st_mode)) return fail_with(EISDIR);
    if (exists && access(path, W_OK) != 0) return false;
    /* /dev/stdout may stand for a plain file that the shell holds open. */
    target->in_place = exists && (!S_ISREG(facts.st_mode) || strncmp(path, "/dev/std", 8) == 0 ||
                                  strncmp(path, "/dev/fd/", 8) == 0);
    if (target->in_place) return true;
    target->mode = exists ? facts.st_mode & 0777 : new_file_mode();
    if (exists && !realpath(path, target->path)) return false;
    if (!exists) snprintf(target->path, PATH_MAX, "%s", path);
    const char *slash = strrchr(target->path, '/');
    int folder = slash ? (int)(slash - target->path) + 1 : 0;
    int length = snprintf(target->temporary, PATH_MAX, "%.*s.silt-XXXXXX", folder, target->path);
    return length < PATH_MAX || fail_with(ENAMETOOLONG);
}

bool output_possible(const char *path, Failure *failure) {
    Target target;
    if (!find_target(path, &target)) return cannot_write(failure, path, "%s", strerror(errno));
    if (target.in_place) return true;
    int trial = mkstemp(target.temporary);
    if (trial < 0)
        return cannot_write(failure, path, "%s",
                            errno == ENOENT ? "its folder does not exist" : strerror(errno));
    close(trial);
    unlink(target.temporary);
    return true;
}

/* Closes the file. Gives 0, or the first error. */
static int fill_and_close(FILE *file, bool (*fill)(FILE *, const void *), const void *user,
                          bool durable) {
    errno = 0;
    bool whole = fill(file, user) && fflush(file) == 0 && !ferror(file) &&
                 (!durable || fsync(fileno(file)) == 0);
    int error = whole ? 0 : errno ? errno : EIO;
    if (fclose(file) != 0 && !error) error = errno;
    return error;
}

static int replace(Target *target, bool (*fill)(FILE *, const void *), const void *user) {
    int descriptor = mkstemp(target->temporary);
    if (descriptor < 0) return errno;
    /* Some file systems have no modes, and the file is no worse for that. */
    fchmod(descriptor, target->mode);
    FILE *file = fdopen(descriptor, "wb");
    int error = file ? fill_and_close(file, fill, user, true) : errno;
    if (!file) close(descriptor);
    if (!error && rename(target->temporary, target->path) != 0) error = errno;
    if (error) unlink(target->temporary);
    return error;
}

bool output_write(const char *path, bool (*fill)(FILE *, const void *), const void *user,
                  Failure *failure) {
    Target target;
    int error = find_target(path, &target) ? 0 : errno;
    if (!error && target.in_place) {
        FILE *file = fopen(path, "ab");
        error = file ? fill_and_close(file, fill, user, false) : errno;
    } else if (!error) {
        error = replace(&target, fill, user);
    }
    return !error || cannot_write(failure, path, "%s", strerror(error));
}
