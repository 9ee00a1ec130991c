/* Messages on the terminal, the clock, and the place of bundled files. */
#ifndef NATIVE_CONSOLE_H
#define NATIVE_CONSOLE_H

#include <stdio.h>

#include "native/options.h"

/* Each prints "silt: error: ..." and gives its exit status. */
int wrong_usage(const char *format, ...) SILT_PRINTF(1, 2);
int failed(const char *format, ...) SILT_PRINTF(1, 2);
int out_of_memory(void);
/* Prints "did you mean ...?" if one of the names, which lie `stride` bytes apart and end with NULL,
 * is near the word. */
void suggest(const char *word, const char *prefix, const char *const *names, size_t stride);
SiltWriter stream_writer(FILE *stream);
/* These two are for whatever may hold content's text, and write it as silt_show() does. */
SiltWriter shown_writer(FILE *stream);
void print_shown(FILE *stream, const char *format, ...) SILT_PRINTF(2, 3);
/* Fills PATH_MAX bytes with a path under the folder of bundled content; or says why it cannot. */
bool bundled_path(char *path, const char *format, ...) SILT_PRINTF(2, 3);
/* "s", unless the count is 1. */
const char *plural(uint64_t count);
/* Seconds on a steady clock. */
double now(void);

#endif
