/* Turns the bytes of a YAML file into nodes. */
#ifndef SILT_READER_H
#define SILT_READER_H

#include "base/diagnostics.h"
#include "content/node.h"

enum { FILE_MAX_MIB = 16, FILE_MAX_BYTES = FILE_MAX_MIB << 20, FILE_MAX_LEVELS = 32 };

enum { MAX_REPORTED = 1000 };
#define TOO_MANY_ERRORS "there may be more errors than these %d"

/* Adds a Node to `documents` for each one in the file, and the text to the diagnostics' sources.
 * Returns false if it could not read to the end; lesser mistakes are only reported. */
bool reader_parse(Arena *arena, Diagnostics *diagnostics, const SiltSource *source,
                  List *documents);

/* ---- decode.c ---- */

/* How many bytes, from the first, are UTF-8 with no control character. */
size_t reader_text_length(const void *bytes, size_t size);

/* The file as UTF-8 with no byte order mark, or NULL with a report. */
const char *reader_decode(Arena *arena, Diagnostics *diagnostics, const SiltSource *source);

/* ---- syntax.c ---- */

/* Says what is wrong in plainer words than libyaml's. `from` is where the construct began. */
void reader_report_syntax(Diagnostics *diagnostics, SiltPlace from, SiltPlace at,
                          const char *context, const char *problem);
/* Whether the text starts as #rgb or #rrggbb does. */
bool reader_is_color_comment(const char *text);

#define NO_BREAK_TEXT "\xC2\xA0"

extern const char UNQUOTED_COLOR_PROBLEM[], UNQUOTED_COLOR_HINT[];

#endif
