/* Reads and writes numbers and text in the same way in every locale. */
#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "platform/locale.h"
#include "silt/silt.h"

enum { MAX_NUMBER_BYTES = 96 };

static const char MINUS_SIGN[] = "\xE2\x88\x92";

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

const char *text_number(const char *text, double *number) {
    char digits[MAX_NUMBER_BYTES + 1];
    size_t size = 0;
    while (*text == ' ') text++;
    if (strncmp(text, MINUS_SIGN, strlen(MINUS_SIGN)) == 0) {
        text += strlen(MINUS_SIGN);
        digits[size++] = '-';
    }
    for (; *text && size < MAX_NUMBER_BYTES; text++) {
        if (*text == '_' && size && is_digit(digits[size - 1]) && is_digit(text[1])) continue;
        if (!is_digit(*text) && !strchr("+-.eE", *text)) break;
        digits[size++] = *text;
    }
    digits[size] = '\0';
    Locale *plain = locale_open_plain();
    if (!plain) return NULL;
    Locale *before = locale_use(plain);
    char *end = NULL;
    *number = strtod(digits, &end) + 0.0; /* the sum turns -0 into 0 */
    locale_use(before);
    locale_close(plain);
    while (*text == ' ') text++;
    return size && !*end && isfinite(*number) ? text : NULL;
}

char *text_format(char *buffer, size_t size, const char *format, va_list arguments) {
    Locale *plain = locale_open_plain();
    Locale *before = locale_use(plain);
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(buffer, size, format, arguments);
    char *text = length >= 0 && (size_t)length >= size ? malloc((size_t)length + 1) : NULL;
    if (text) vsnprintf(text, (size_t)length + 1, format, again);
    va_end(again);
    if (length < 0) buffer[0] = '\0';
    locale_use(before);
    locale_close(plain);
    return text ? text : buffer;
}

void text_print(const SiltWriter *writer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char buffer[USUAL_TEXT_BYTES];
    char *text = text_format(buffer, sizeof buffer, format, arguments);
    va_end(arguments);
    writer->write(writer->user, text, strlen(text));
    if (text != buffer) free(text);
}

static void gather(void *user, const char *bytes, size_t size) {
    Text *text = user;
    if (text->size + size >= text->room) {
        size_t room = 2 * (text->size + size + 1);
        char *grown = realloc(text->bytes, room);
        if (!grown) {
            text->failed = true;
            return;
        }
        text->bytes = grown;
        text->room = room;
    }
    memcpy(text->bytes + text->size, bytes, size);
    text->size += size;
    text->bytes[text->size] = '\0';
}

SiltWriter text_writer(Text *text) {
    return (SiltWriter){gather, text};
}

const char *text_keep(Text *text, Arena *arena) {
    const char *kept = text->bytes && !text->failed ? arena_text(arena, text->bytes) : NULL;
    free(text->bytes);
    *text = (Text){0};
    return kept ? kept : "";
}

/* The bytes in a character that YAML would refuse or take for a line's end, or else 0. */
static size_t needs_escape(const unsigned char *at, unsigned *letter) {
    *letter = at[0];
    if (at[0] < ' ' || at[0] == 0x7F) return 1;
    if (at[0] == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0) {
        *letter = at[1];
        return 2;
    }
    if ((at[0] & 0xF0) != 0xE0 || !at[1] || !at[2]) return 0;
    *letter = (at[0] & 0xFU) << 12 | (at[1] & 0x3FU) << 6 | (at[2] & 0x3FU);
    return *letter == 0x2028 || *letter == 0x2029 || *letter == 0xFEFF || *letter >= 0xFFFE ? 3 : 0;
}

void silt_quote(const char *text, const SiltWriter *writer) {
    writer->write(writer->user, "\"", 1);
    while (*text) {
        unsigned letter = 0;
        size_t escaped = needs_escape((const unsigned char *)text, &letter);
        if (*text == '"' || *text == '\\') writer->write(writer->user, "\\", 1);
        if (escaped) text_print(writer, "\\u%04X", letter);
        else writer->write(writer->user, text, 1);
        text += escaped ? escaped : 1;
    }
    writer->write(writer->user, "\"", 1);
}
