/* Text that grows as it is written. */
#ifndef APP_TEXT_H
#define APP_TEXT_H

#include <stdio.h>

#include "app/basics.h"

/* Zero is empty. Once memory has run out, the text reads as empty for good. */
typedef struct Text {
    FILE *stream;
    char *bytes;
    size_t length;
    bool failed;
} Text;

void text_add(Text *text, const char *format, ...) SILT_PRINTF(2, 3);
/* Adds a name as a quoted YAML scalar. */
void text_quote(Text *text, const char *name);
/* Adds the value of a parameter or an option, as YAML. */
void text_value(Text *text, const SiltKeyDesc *key, double value);
SiltWriter writer_into(Text *text);
const char *text_string(Text *text);
void text_free(Text *text);

#endif
