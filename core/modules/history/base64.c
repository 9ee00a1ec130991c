/* Bytes as text (RFC 4648). */
#include "modules/history/base64.h"

enum { LINE_BYTES = 72, LINE_DIGITS = LINE_BYTES / 3 * 4 };

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void base64_write(const Blob *blob, const char *indent, const SiltWriter *writer) {
    for (size_t at = 0; at < blob->size;) {
        char line[LINE_DIGITS + 1];
        size_t length = 0;
        for (; length < LINE_DIGITS && at < blob->size; at += 3) {
            size_t left = blob->size - at;
            uint32_t group = 0;
            for (size_t i = 0; i < 3; i++)
                group = group << 8 | (i < left ? blob->bytes[at + i] : 0);
            for (size_t i = 0; i < 4; i++)
                line[length++] = (char)(i <= left ? digits[group >> (18 - 6 * i) & 63] : '=');
        }
        line[length++] = '\n';
        writer->write(writer->user, indent, strlen(indent));
        writer->write(writer->user, line, length);
    }
}

Blob *base64_read(const char *text) {
    uint8_t values[UINT8_MAX + 1] = {0}; /* each digit's value, plus one */
    for (uint8_t i = 0; digits[i]; i++) values[(uint8_t)digits[i]] = i + 1;
    Blob *blob = blob_new(strlen(text));
    if (!blob) return NULL;
    size_t size = 0;
    for (uint32_t bits = 0, held = 0; *text; text++) {
        if (!values[(uint8_t)*text]) continue;
        bits = bits << 6 | (values[(uint8_t)*text] - 1U);
        held += 6;
        if (held < 8) continue;
        held -= 8;
        blob->bytes[size++] = (uint8_t)(bits >> held);
    }
    blob->size = blob->stored = size;
    return blob;
}
