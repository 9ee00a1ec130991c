/* Text that grows as it is written. */
#include "app/text.h"

#include <stdarg.h>
#include <stdlib.h>

static bool ready(Text *text) {
    if (!text->stream && !text->failed) text->stream = open_memstream(&text->bytes, &text->length);
    return text->stream != NULL;
}

void text_add(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!ready(text) || vfprintf(text->stream, format, arguments) < 0) text->failed = true;
    va_end(arguments);
}

static void append(void *user, const char *bytes, size_t size) {
    text_add(user, "%.*s", (int)size, bytes);
}

SiltWriter writer_into(Text *text) {
    return (SiltWriter){append, text};
}

void text_quote(Text *text, const char *name) {
    SiltWriter writer = writer_into(text);
    silt_quote(name, &writer);
}

void text_value(Text *text, const SiltKeyDesc *key, double value) {
    switch (key->type) {
    case SILT_FLAG: text_add(text, "%s", value != 0 ? "true" : "false"); break;
    case SILT_CHOICE: text_quote(text, key->choices[(size_t)value]); break;
    case SILT_COLOR: text_add(text, "\"#%06x\"", (unsigned)value); break;
    default: text_add(text, "%.12g", value); break;
    }
}

const char *text_string(Text *text) {
    return text->stream && !text->failed && fflush(text->stream) == 0 ? text->bytes : "";
}

void text_free(Text *text) {
    if (text->stream) fclose(text->stream);
    free(text->bytes);
    *text = (Text){0};
}
