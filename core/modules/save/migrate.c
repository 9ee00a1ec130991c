/* Brings what an earlier release saved up to date. */
#include "modules/save/migrate.h"

#include "content/reader.h"
#include "platform/encoding.h"

/* 0.1.0 told a wide encoding by its mark, or by the zero bytes round the first letter, and took
 * whatever else was not UTF-8 for Windows-1252. */
static const char *encoding_in_first_release(const unsigned char *bytes, size_t size) {
    bool little = size >= 2 && ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] && !bytes[1]));
    if (size >= 4 && little && !bytes[2] && !bytes[3]) return "UTF-32LE";
    if (size >= 4 && !bytes[0] && !bytes[1]) return "UTF-32BE";
    if (little) return "UTF-16LE";
    if (size >= 2 && ((bytes[0] == 0xFE && bytes[1] == 0xFF) || !bytes[0])) return "UTF-16BE";
    return "WINDOWS-1252";
}

bool migrate_carried_file(Arena *arena, SiltSource *file) {
    if (reader_text_length(file->bytes, file->size) == file->size) return true;
    char *text = arena_take(arena, file->size * MOST_UTF8_A_BYTE + 1);
    size_t size;
    if (text && encoding_to_utf8(encoding_in_first_release(file->bytes, file->size), file->bytes,
                                 file->size, text, &size))
        *file = (SiltSource){file->path, text, size};
    return text != NULL;
}
