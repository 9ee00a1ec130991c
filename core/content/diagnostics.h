/* Errors and warnings, with the source line and the likely mend. */
#ifndef SILT_DIAGNOSTICS_H
#define SILT_DIAGNOSTICS_H

#include <stdarg.h>

#include "host/arena.h"
#include "silt/silt.h"

/* Zero, with a reporter, is ready for use. Not for several threads at once. */
typedef struct Diagnostics {
    SiltReporter reporter;
    size_t errors, warnings;
    Arena arena;
    List sources; /* the text of each file, for quoting its lines */
} Diagnostics;

/* Both return false, so that a caller can report and fail in one line. `mend` may be NULL. */
bool diagnose(Diagnostics *diagnostics, SiltSeverity severity, SiltPlace place, const char *mend,
              const char *format, ...) SILT_PRINTF(5, 6);
bool diagnose_list(Diagnostics *diagnostics, SiltSeverity severity, SiltPlace place,
                   const char *mend, const char *format, va_list arguments) SILT_PRINTF(5, 0);
void diagnostics_free(Diagnostics *diagnostics);

#endif
