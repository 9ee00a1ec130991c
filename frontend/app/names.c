/* Copying, hashing and showing names, and showing numbers. */
#include "app/names.h"

#include <stdio.h>
#include <string.h>

void copy_text(char *to, const char *from, size_t size) {
    size_t length = strnlen(from, size - 1);
    while (length && (from[length] & 0xC0) == 0x80) length--;
    memmove(to, from, length);
    to[length] = '\0';
}

char capital(char letter) {
    return letter >= 'a' && letter <= 'z' ? (char)(letter - 'a' + 'A') : letter;
}

/* FNV-1a. */
Id id_of(Id seed, const char *text) {
    Id id = seed ^ 2166136261u;
    while (*text) id = (id ^ (unsigned char)*text++) * 16777619u;
    return id ? id : 1;
}

void format_number(char *text, size_t size, double value) {
    snprintf(text, size, fabs(value) >= 1e3 && fabs(value) < 1e9 ? "%.0f" : "%.4g", value + 0.0);
}

void format_label(char *text, size_t size, const char *name) {
    copy_text(text, name, size);
    for (char *at = text; *at; at++)
        if (*at == '_') *at = ' ';
    *text = capital(*text);
}
