/* Reads and writes numbers and text in the same way in every locale. */
#ifndef SILT_TEXT_H
#define SILT_TEXT_H

#include <stdarg.h>

#include "host/arena.h"
#include "silt/types.h"

/* Reads a finite decimal number, and any spaces after it. Gives what follows, or NULL. */
const char *text_number(const char *text, double *number);
/* printf into memory that the caller frees. NULL if there is none. */
char *text_format(const char *format, va_list arguments) SILT_PRINTF(1, 0);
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
