/* Brings a file to UTF-8 from whatever an editor saved it in. */
#include <iconv.h>

#include "content/reader.h"

enum { MAX_GROWTH = 3 }; /* UTF-8 bytes for one byte in another encoding */

/* Without a byte order mark, the zero bytes round the first ASCII character tell (YAML 1.2, 5.2).
 */
static const char *wide_encoding(const unsigned char *bytes, size_t size) {
    if (size < 2) return NULL;
    bool little = (bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] && !bytes[1]);
    if (size >= 4 && little && !bytes[2] && !bytes[3]) return "UTF-32LE";
    if (size >= 4 && !bytes[0] && !bytes[1]) return "UTF-32BE";
    if (little) return "UTF-16LE";
    return (bytes[0] == 0xFE && bytes[1] == 0xFF) || !bytes[0] ? "UTF-16BE" : NULL;
}

/* The offset of the first byte that is not UTF-8, or the size. */
static size_t valid_length(const unsigned char *bytes, size_t size) {
    for (size_t at = 0; at < size; at++) {
        if (bytes[at] < 0x80) continue;
        if (bytes[at] < 0xC2 || bytes[at] > 0xF4) return at;
        size_t following = 1U + (bytes[at] >= 0xE0) + (bytes[at] >= 0xF0);
        for (size_t i = 1; i <= following; i++)
            if (at + i >= size || (bytes[at + i] & 0xC0) != 0x80) return at;
        at += following;
    }
    return size;
}

static char *convert(Arena *arena, const SiltSource *source, const char *encoding, size_t *size) {
    size_t room = source->size * MAX_GROWTH;
    char *text = arena_take(arena, room + 1);
    if (!text) return NULL;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) return NULL;
    char *in = (char *)source->bytes;
    char *out = text;
    size_t left = source->size;
    iconv(converter, &in, &left, &out, &room);
    iconv_close(converter);
    *size = (size_t)(out - text);
    return left ? NULL : text;
}

/* The byte at this offset is at the end of ASCII or UTF-8 text. */
static SiltPlace place_of(const char *file, const char *text, size_t offset) {
    SiltPlace place = {file, 1, 1};
    for (size_t i = 0; i < offset; i++) {
        if (text[i] == '\n') place = (SiltPlace){file, place.line + 1, 1};
        else place.column += (text[i] & 0xC0) != 0x80;
    }
    return place;
}

static bool is_control(char letter) {
    return letter == 0x7F ||
           ((unsigned char)letter < ' ' && letter != '\t' && letter != '\n' && letter != '\r');
}

const char *reader_decode(Arena *arena, Diagnostics *diagnostics, const SiltSource *source) {
    static const char MARK[] = "\xEF\xBB\xBF";
    const char *encoding = wide_encoding(source->bytes, source->size);
    size_t size = source->size;
    size_t valid = encoding ? size : valid_length(source->bytes, size);
    if (valid < size) encoding = "WINDOWS-1252";
    char *text = encoding ? convert(arena, source, encoding, &size) : arena_take(arena, size + 1);
    if (text && !encoding) memcpy(text, source->bytes, size);

    size_t clean = 0;
    while (text && clean < size && !is_control(text[clean])) clean++;
    if (!text || clean < size) {
        if (arena->failed) return NULL;
        diagnose(diagnostics, SILT_ERROR,
                 text ? place_of(source->path, text, clean) : (SiltPlace){source->path, 0, 0},
                 "content is YAML, saved as UTF-8", "this is not text: it holds %s",
                 text ? "a control character" : "bytes that are in no known encoding");
        return NULL;
    }
    if (strncmp(text, MARK, strlen(MARK)) == 0) text += strlen(MARK);
    if (!diagnostics_add_source(diagnostics, source->path, text)) return NULL;
    if (valid < source->size)
        diagnose(diagnostics, SILT_WARNING, place_of(source->path, source->bytes, valid),
                 "save the file as UTF-8", "this is not UTF-8, so it is read as Windows-1252");
    return text;
}
