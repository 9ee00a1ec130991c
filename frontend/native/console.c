/* Messages on the terminal, the clock, and the place of bundled files. */
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <time.h>

#include "native/console.h"

static void write_to_stream(void *stream, const char *text, size_t size) {
    fwrite(text, 1, size, stream);
}

SiltWriter stream_writer(FILE *stream) {
    return (SiltWriter){write_to_stream, stream};
}

static void write_shown(void *stream, const char *text, size_t size) {
    silt_show(text, size, &(SiltWriter){write_to_stream, stream});
}

SiltWriter shown_writer(FILE *stream) {
    return (SiltWriter){write_shown, stream};
}

SILT_PRINTF(2, 0) static void print_list(FILE *stream, const char *format, va_list arguments) {
    char *text;
    int size = vasprintf(&text, format, arguments);
    if (size < 0) {
        fputs("out of memory", stream);
        return;
    }
    write_shown(stream, text, (size_t)size);
    free(text);
}

void print_shown(FILE *stream, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_list(stream, format, arguments);
    va_end(arguments);
}

SILT_PRINTF(1, 0) static void print_error(const char *format, va_list arguments) {
    fputs("silt: error: ", stderr);
    print_list(stderr, format, arguments);
    fputc('\n', stderr);
}

int wrong_usage(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_error(format, arguments);
    va_end(arguments);
    return STATUS_USAGE;
}

int failed(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_error(format, arguments);
    va_end(arguments);
    return STATUS_FAILED;
}

int out_of_memory(void) {
    return failed("out of memory");
}

double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

bool bundled_path(char *path, const char *format, ...) {
    if (silt_data_folder(path, PATH_MAX - 1)) {
        size_t used = strlen(path);
        path[used++] = '/';
        va_list arguments;
        va_start(arguments, format);
        int length = vsnprintf(path + used, PATH_MAX - used, format, arguments);
        va_end(arguments);
        if (used + (size_t)length < PATH_MAX) return true;
    }
    failed("cannot find the bundled content");
    return false;
}

static const char *name_at(const char *const *names, size_t offset) {
    return *(const char *const *)((const char *)names + offset);
}

void suggest(const char *word, const char *prefix, const char *const *names, size_t stride) {
    size_t count = 0;
    while (name_at(names, count * stride)) count++;
    const char **list = calloc(count + 1, sizeof *list);
    if (!list) return;
    for (size_t i = 0; i < count; i++) list[i] = name_at(names, i * stride);
    const char *nearest = silt_nearest(word, list);
    if (nearest) print_shown(stderr, "  did you mean \"%s%s\"?\n", prefix, nearest);
    free((void *)list);
}
