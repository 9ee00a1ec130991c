/* Text in another encoding. */
#ifndef SILT_PLATFORM_ENCODING_H
#define SILT_PLATFORM_ENCODING_H

#include <stdbool.h>
#include <stddef.h>

enum { MOST_UTF8_A_BYTE = 3 };

/* Writes it as UTF-8 to `out`, which has room for MOST_UTF8_A_BYTE * size bytes. False if it is not
 * all in that encoding; `written` then covers the part that is. */
bool encoding_to_utf8(const char *encoding, const void *bytes, size_t size, char *out,
                      size_t *written);

#endif
