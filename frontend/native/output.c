/* Files that appear whole or not at all. */
#include "native/output.h"

#include <errno.h>
#include <stdarg.h>
#include <sys/stat.h>
#include <unistd.h>

#include "native/file_guard.h"

typedef struct Filler {
    bool (*fill)(FILE *, const void *);
    const void *user;
    int error;
} Filler;

bool cannot_write(Failure *failure, const char *path, const char *format, ...) {
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    snprintf(failure->text, sizeof failure->text, "cannot write %.700s: %s", path, cause);
    return false;
}

static bool produce_nothing(void *user, const SiltWriter *writer) {
    (void)user;
    (void)writer;
    return false;
}

static int try_path(const char *path) {
    struct stat facts;
    bool exists = stat(path, &facts) == 0;
    if (!exists && errno != ENOENT) return errno;
    if (exists && S_ISDIR(facts.st_mode)) return EISDIR;
    /* To open and close a pipe would tell its reader that the file had ended. */
    if (exists && !S_ISREG(facts.st_mode)) return access(path, W_OK) == 0 ? 0 : errno;
    int error = silt_replace_file(path, produce_nothing, NULL);
    return error == ECANCELED ? 0 : error;
}

/* /dev/stdout may stand for a plain file, which the shell holds open and so must not be replaced.
 */
static bool is_stdout(const char *path) {
    struct stat named, out;
    return stat(path, &named) == 0 && fstat(STDOUT_FILENO, &out) == 0 &&
           named.st_dev == out.st_dev && named.st_ino == out.st_ino;
}

static bool verdict(int error, const char *path, Failure *failure) {
    return !error || cannot_write(failure, path, "%s",
                                  error == ENOENT ? "its folder does not exist" : strerror(error));
}

bool output_possible(const char *path, Failure *failure) {
    return is_stdout(path) || verdict(try_path(path), path, failure);
}

static bool fill_stream(Filler *filler, FILE *stream) {
    errno = 0;
    if (stream && filler->fill(stream, filler->user) && fflush(stream) == 0) return true;
    filler->error = errno ? errno : EIO;
    return false;
}

static ssize_t pass_on(void *cookie, const char *bytes, size_t size) {
    const SiltWriter *writer = cookie;
    writer->write(writer->user, bytes, size);
    return (ssize_t)size;
}

static bool produce_filled(void *filler, const SiltWriter *writer) {
    FILE *stream = fopencookie((void *)writer, "w", (cookie_io_functions_t){.write = pass_on});
    bool filled = fill_stream(filler, stream);
    if (stream) fclose(stream);
    return filled;
}

bool output_write(const char *path, bool (*fill)(FILE *, const void *), const void *user,
                  Failure *failure) {
    if (is_input(path)) return cannot_write(failure, path, "this run has read it");
    Filler filler = {fill, user, 0};
    int error = 0;
    if (is_stdout(path)) fill_stream(&filler, stdout);
    else error = silt_replace_file(path, produce_filled, &filler);
    return verdict(filler.error ? filler.error : error, path, failure);
}
