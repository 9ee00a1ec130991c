/* Bytes as text (RFC 4648), so that a recording can hold the save that it starts from. */
#ifndef SILT_BASE64_H
#define SILT_BASE64_H

#include "modules/save/blob.h"
#include "silt/types.h"

/* Writes whole lines, each after the indent. */
void base64_write(const Blob *blob, const char *indent, const SiltWriter *writer);
/* Skips all that is not a digit; the save's checksum is what finds damage. */
Blob *base64_read(const char *text);

#endif
