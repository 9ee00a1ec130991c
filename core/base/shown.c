/* Writes text so that a terminal shows all of it and obeys none of it. */
#include "base/text.h"

#include "silt/silt.h"

enum { DELETE = 0x7F, LAST_CONTROL = 0x9F, CONTROLS_LEAD = 0xC2, FIRST_TRIPLE_LEAD = 0xE0 };

/* The bytes in the character at `at`; 1 for a byte that begins none. */
static size_t character_bytes(const unsigned char *at, size_t left) {
    size_t count = *at < CONTROLS_LEAD ? 1 : *at < FIRST_TRIPLE_LEAD ? 2 : *at < 0xF0 ? 3 : 4;
    if (count > left) return 1;
    for (size_t i = 1; i < count; i++)
        if ((at[i] & 0xC0) != 0x80) return 1;
    /* An overlong form could hide a control code. */
    return (*at == FIRST_TRIPLE_LEAD && at[1] < 0xA0) || (*at == 0xF0 && at[1] < 0x90) ? 1 : count;
}

void silt_show(const char *text, size_t size, const SiltWriter *writer) {
    const unsigned char *bytes = (const unsigned char *)text;
    size_t written = 0;
    for (size_t at = 0, count; at < size; at += count) {
        count = character_bytes(bytes + at, size - at);
        unsigned code = bytes[at + count - 1];
        bool control = count == 1 ? (code < ' ' && code != '\n' && code != '\t') || code >= DELETE
                                  : bytes[at] == CONTROLS_LEAD && code <= LAST_CONTROL;
        if (!control) continue;
        if (at > written) writer->write(writer->user, text + written, at - written);
        text_print(writer, "\\u%04X", code);
        written = at + count;
    }
    if (size > written) writer->write(writer->user, text + written, size - written);
}
