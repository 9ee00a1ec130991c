/* One line on stderr that is rewritten in place, and only if that is a terminal. */
#ifndef NATIVE_PROGRESS_H
#define NATIVE_PROGRESS_H

#include "silt/silt.h"

typedef struct Progress {
    bool on_terminal, shown;
    double start, next; /* by now() */
} Progress;

Progress progress_start(void);
/* Shows a bar for a share from 0 to 1, the words, and the time left. It skips calls that come too
 * quickly for anyone to read. */
void progress_show(Progress *progress, double share, const char *format, ...) SILT_PRINTF(3, 4);
void progress_clear(Progress *progress);
/* Prints diagnostics clear of the line. */
SiltReporter progress_reporter(Progress *progress);

#endif
