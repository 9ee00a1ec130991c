/* Running commands and handling files, as a user would. */
#include "support/shell.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ANY_STATUS = -1, SIGNAL_STATUS = 128, OPEN_FOLDERS = 16 };

/* Reads all of a file and closes it. */
static char *drain(FILE *file, size_t *size) {
    assert_int_equal(fseek(file, 0, SEEK_END), 0);
    size_t length = ftell(file);
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    char *bytes = calloc(length + 1, 1);
    assert_non_null(bytes);
    assert_int_equal(fread(bytes, 1, length, file), length);
    fclose(file);
    if (size) *size = length;
    return bytes;
}

static int wait_for(char *line, FILE *out, FILE *err) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, fileno(out), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(err), STDERR_FILENO);
    pid_t child;
    char *words[] = {"sh", "-c", line, NULL};
    assert_int_equal(posix_spawn(&child, "/bin/sh", &actions, NULL, words, environ), 0);
    posix_spawn_file_actions_destroy(&actions);
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_STATUS + WTERMSIG(status);
}

static Outcome run_line(int expected, const char *format, va_list arguments) {
    static char *out_text, *err_text;
    allowance_check();
    char *line = NULL;
    assert_true(vasprintf(&line, format, arguments) >= 0);
    FILE *out = tmpfile(), *err = tmpfile();
    assert_true(out && err);
    int status = wait_for(line, out, err);
    free(out_text);
    free(err_text);
    out_text = drain(out, NULL);
    err_text = drain(err, NULL);
    if (expected != ANY_STATUS && status != expected) {
        fprintf(stderr, "$ %s\n%s%s", line, out_text, err_text);
        fail_msg("the status is %d, not %d", status, expected);
    }
    free(line);
    return (Outcome){status, out_text, err_text};
}

Outcome shell(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Outcome outcome = run_line(ANY_STATUS, format, arguments);
    va_end(arguments);
    return outcome;
}

Outcome shell_expect(int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Outcome outcome = run_line(status, format, arguments);
    va_end(arguments);
    return outcome;
}

static void make_parents(const char *path) {
    char *copy = strdup(path);
    assert_non_null(copy);
    for (char *slash = strchr(copy + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        assert_true(mkdir(copy, 0777) == 0 || errno == EEXIST);
        *slash = '/';
    }
    free(copy);
}

void write_bytes(const char *path, const void *bytes, size_t size) {
    make_parents(path);
    FILE *file = fopen(path, "wb");
    if (!file) fail_msg("cannot write %s: %s", path, strerror(errno));
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_file(const char *path, const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    assert_true(length >= 0);
    write_bytes(path, text, length);
    free(text);
}

void write_array(const char *path, const char *type, const char *shape, const void *values,
                 size_t size) {
    enum { HEADER_BYTES = 118 };
    char header[HEADER_BYTES];
    snprintf(header, sizeof header, "{'descr': '%s', 'fortran_order': False, 'shape': %s}", type,
             shape);
    write_file(path, "\x93NUMPY%c%c%c%c%-*s\n", 1, 0, HEADER_BYTES, 0, HEADER_BYTES - 1, header);
    FILE *file = fopen(path, "ab");
    assert_non_null(file);
    assert_int_equal(fwrite(values, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

char *read_file(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    if (!file) fail_msg("cannot read %s: %s", path, strerror(errno));
    return drain(file, size);
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *walk) {
    return remove(path);
}

void remove_tree(const char *path) {
    assert_true(nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0 ||
                errno == ENOENT);
}
