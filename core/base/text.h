/* Reads and writes numbers and text in the same way in every locale. */
#ifndef SILT_TEXT_H
#define SILT_TEXT_H

#include <stdarg.h>

#include "base/arena.h"
#include "silt/types.h"

/* Reads a finite decimal number, and any spaces after it. Gives what follows, or NULL. */
const char *text_number(const char *text, double *number);

enum { USUAL_TEXT_BYTES = 1024 };

/* printf into the buffer; or, if that is too small, into memory that the caller frees. With no such
 * memory, it gives the buffer with as much as fits. */
char *text_format(char *buffer, size_t size, const char *format, va_list arguments)
    SILT_PRINTF(3, 0);
/* Up to USUAL_TEXT_BYTES it needs no memory. Give longer text that must be whole to the writer. */
void text_print(const SiltWriter *writer, const char *format, ...) SILT_PRINTF(2, 3);

/* Gathers what is written to text_writer(). Zero is empty. */
typedef struct Text {
    char *bytes; /* ends with a zero byte, once there are any; the owner frees it */
    size_t size, room;
    bool failed;
} Text;

SiltWriter text_writer(Text *text);
/* Moves the text into an arena. "" if memory ran out. */
const char *text_keep(Text *text, Arena *arena);

#endif
