/* A file's bytes as text: UTF-8, or UTF-16 that says so with a byte order mark. */
#include <utf8proc.h>

#include "content/reader.h"
#include "platform/encoding.h"

enum { DELETE = 0x7F };

static const char UTF8_MARK[] = "\xEF\xBB\xBF";

static bool has_utf16_mark(const SiltSource *source) {
    return source->size >= 2 &&
           (memcmp(source->bytes, "\xFF\xFE", 2) == 0 || memcmp(source->bytes, "\xFE\xFF", 2) == 0);
}

static SiltPlace place_of(const char *file, const char *text, size_t offset) {
    SiltPlace place = {file, 1, 1};
    for (size_t i = 0; i < offset; i++) {
        if (text[i] == '\n') place = (SiltPlace){file, place.line + 1, 1};
        else place.column += (text[i] & 0xC0) != 0x80;
    }
    return place;
}

static bool is_control(unsigned char byte) {
    return byte == DELETE || (byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r');
}

size_t reader_text_length(const void *bytes, size_t size) {
    const unsigned char *text = bytes;
    size_t at = 0;
    while (at < size && !is_control(text[at])) {
        int32_t letter;
        ptrdiff_t length =
            text[at] < DELETE ? 1 : utf8proc_iterate(text + at, (ptrdiff_t)(size - at), &letter);
        if (length < 0) break;
        at += (size_t)length;
    }
    return at;
}

const char *reader_decode(Arena *arena, Diagnostics *diagnostics, const SiltSource *source) {
    bool wide = has_utf16_mark(source), whole = true;
    size_t size = source->size;
    char *text = arena_take(arena, (wide ? size * MOST_UTF8_A_BYTE : size) + 1);
    if (!text) return NULL;
    if (wide) whole = encoding_to_utf8("UTF-16", source->bytes, source->size, text, &size);
    else memcpy(text, source->bytes, size);
    if (strncmp(text, UTF8_MARK, strlen(UTF8_MARK)) == 0) {
        text += strlen(UTF8_MARK);
        size -= strlen(UTF8_MARK);
    }
    size_t sound = reader_text_length(text, size);
    if (whole && sound == size)
        return diagnostics_add_source(diagnostics, source->path, text) ? text : NULL;
    diagnose(diagnostics, SILT_ERROR, place_of(source->path, text, sound), "save the file as UTF-8",
             "this is not text in UTF-8: it holds %s",
             sound < size && is_control((unsigned char)text[sound]) ? "a control character"
                                                                    : "bytes of another encoding");
    return NULL;
}
