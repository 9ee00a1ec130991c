/* The progress line. */
#include "native/progress.h"

#include <stdarg.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "native/console.h"

enum { BAR_COLUMNS = 20, USUAL_COLUMNS = 80 };
static const double REFRESH_SECONDS = 0.1;

Progress progress_start(void) {
    const char *terminal = getenv("TERM");
    bool capable = isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
    return (Progress){.on_terminal = capable, .start = now(), .next = now() + REFRESH_SECONDS};
}

static int terminal_columns(void) {
    struct winsize size;
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col
                                                                       : USUAL_COLUMNS;
}

void progress_show(Progress *progress, double share, const char *format, ...) {
    if (!progress->on_terminal || now() < progress->next) return;
    progress->next = now() + REFRESH_SECONDS;
    progress->shown = true;

    char bar[BAR_COLUMNS + 1] = "", words[128], left[32] = "", line[256];
    for (int i = 0; i < BAR_COLUMNS; i++) bar[i] = i + 0.5 < share * BAR_COLUMNS ? '#' : '-';
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    if (share > 0)
        snprintf(left, sizeof left, ", %.0f s left", (now() - progress->start) * (1 / share - 1));
    snprintf(line, sizeof line, "[%s] %s%s", bar, words, left);
    /* A line that wraps could not be rewritten. */
    fprintf(stderr, "\r%.*s\033[K", terminal_columns() - 1, line);
}

void progress_clear(Progress *progress) {
    if (progress->shown) fputs("\r\033[K", stderr);
    progress->shown = false;
}

static void print_diagnostic(void *progress, const SiltDiagnostic *diagnostic) {
    progress_clear(progress);
    fprintf(stderr, "%s\n", diagnostic->text);
}

SiltReporter progress_reporter(Progress *progress) {
    return (SiltReporter){print_diagnostic, progress};
}
