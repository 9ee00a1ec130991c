/* Errors and warnings, with the source line and the likely hint. */
#ifndef SILT_DIAGNOSTICS_H
#define SILT_DIAGNOSTICS_H

#include <stdarg.h>

#include "base/arena.h"
#include "silt/silt.h"

/* Zero, with a reporter, is ready for use. Not for several threads at once. */
typedef struct Diagnostics {
    SiltReporter reporter;
    size_t errors, warnings;
    Arena arena;
    List sources; /* each file's name and then its text, for quoting its lines */
    /* The line last quoted. Searches go on from it, or a fault in each of a scene's steps would
     * take quadratic time to report. */
    struct Bookmark {
        const char *text, *start;
        int line;
    } bookmark;
} Diagnostics;

/* Both return false, so that a caller can report and fail in one line. `hint` may be NULL. */
bool diagnose(Diagnostics *diagnostics, SiltSeverity severity, SiltPlace place, const char *hint,
              const char *format, ...) SILT_PRINTF(5, 6);
bool diagnose_list(Diagnostics *diagnostics, SiltSeverity severity, SiltPlace place,
                   const char *hint, const char *format, va_list arguments) SILT_PRINTF(5, 0);
/* Lets messages quote a file. Both texts, UTF-8 and ending in zero, must last until it is dropped.
 */
bool diagnostics_add_source(Diagnostics *diagnostics, const char *file, const char *text);
/* Drops all but the first `count` sources. */
void diagnostics_drop_sources(Diagnostics *diagnostics, size_t count);
/* The source text from a place onward, or NULL if it is not known. */
const char *diagnostics_source_at(Diagnostics *diagnostics, SiltPlace place);
void diagnostics_free(Diagnostics *diagnostics);

/* While diagnostics are muted, nothing is reported or counted as an error. */
typedef struct MutedDiagnostics {
    SiltReporter reporter;
    size_t errors, warnings;
} MutedDiagnostics;

SiltReporter silent_reporter(void);
MutedDiagnostics diagnostics_mute(Diagnostics *diagnostics);
void diagnostics_unmute(Diagnostics *diagnostics, MutedDiagnostics muted);

#endif
