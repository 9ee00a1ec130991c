/* Text that grows as it is written. */
#ifndef WINDOW_WORDS_H
#define WINDOW_WORDS_H

#include "silt/silt.h"

#include <stdio.h>

/* Zero is empty. Once memory has run out, the text reads as empty for good. */
typedef struct Words {
    FILE *stream;
    char *text;
    size_t length;
    bool failed;
} Words;

void words_add(Words *words, const char *format, ...) SILT_PRINTF(2, 3);
/* Adds a name as a quoted YAML scalar. */
void words_quote(Words *words, const char *name);
/* Adds the value of a parameter or an option, as YAML. */
void words_value(Words *words, const SiltKeyDesc *key, double value);
SiltWriter words_writer(Words *words);
const char *words_text(Words *words);
void words_free(Words *words);

#endif
