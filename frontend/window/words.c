/* Text that grows as it is written. */
#include "window/words.h"

#include <stdarg.h>
#include <stdlib.h>

static bool ready(Words *words) {
    if (!words->stream && !words->failed)
        words->stream = open_memstream(&words->text, &words->length);
    return words->stream != NULL;
}

void words_add(Words *words, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!ready(words) || vfprintf(words->stream, format, arguments) < 0) words->failed = true;
    va_end(arguments);
}

static void write_words(void *user, const char *text, size_t size) {
    words_add(user, "%.*s", (int)size, text);
}

SiltWriter words_writer(Words *words) {
    return (SiltWriter){write_words, words};
}

void words_quote(Words *words, const char *name) {
    SiltWriter writer = words_writer(words);
    silt_quote(name, &writer);
}

void words_value(Words *words, const SiltKeyDesc *key, double value) {
    switch (key->type) {
    case SILT_FLAG: words_add(words, "%s", value != 0 ? "true" : "false"); break;
    case SILT_CHOICE: words_quote(words, key->choices[(size_t)value]); break;
    case SILT_COLOR: words_add(words, "\"#%06x\"", (unsigned)value); break;
    default: words_add(words, "%.12g", value); break;
    }
}

const char *words_text(Words *words) {
    return words->stream && !words->failed && fflush(words->stream) == 0 ? words->text : "";
}

void words_free(Words *words) {
    if (words->stream) fclose(words->stream);
    free(words->text);
    *words = (Words){0};
}
