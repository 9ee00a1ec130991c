/* Lays out a diagnostic with its source line, and hands it to the reporter. */
#include "base/diagnostics.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"

enum { QUOTED_BEFORE = 80, QUOTED_LETTERS = 140, MAX_MESSAGE_BYTES = 8192 };

bool diagnostics_add_source(Diagnostics *diagnostics, const char *file, const char *text) {
    size_t count = diagnostics->sources.count;
    if (list_add(&diagnostics->arena, &diagnostics->sources, (void *)file) &&
        list_add(&diagnostics->arena, &diagnostics->sources, (void *)text))
        return true;
    diagnostics->sources.count = count;
    return false;
}

void diagnostics_drop_sources(Diagnostics *diagnostics, size_t count) {
    if (count < diagnostics->sources.count) diagnostics->sources.count = count;
    diagnostics->bookmark.text = NULL;
}

static bool ends_line(char letter) {
    return !letter || letter == '\n' || letter == '\r';
}

static const char *skip_letters(const char *at, int count) {
    for (; count > 0 && !ends_line(*at); count--)
        for (at++; (*at & 0xC0) == 0x80;) at++;
    return at;
}

static const char *find_line(const char *text, int line) {
    for (; line > 1; line--) {
        text += strcspn(text, "\r\n");
        if (!*text) return NULL;
        text += text[0] == '\r' && text[1] == '\n' ? 2 : 1;
    }
    return text;
}

const char *diagnostics_source_at(Diagnostics *diagnostics, SiltPlace place) {
    if (!place.file || place.line < 1) return NULL;
    const char *text = NULL;
    /* Two files in memory may have one name, so the very same string is the better match. */
    for (size_t i = 0; i < diagnostics->sources.count; i += 2) {
        const char *file = diagnostics->sources.items[i];
        if (strcmp(file, place.file) == 0) text = diagnostics->sources.items[i + 1];
        if (file == place.file) break;
    }
    if (!text) return NULL;
    struct Bookmark *mark = &diagnostics->bookmark;
    if (mark->text != text || mark->line > place.line) *mark = (struct Bookmark){text, text, 1};
    const char *line = find_line(mark->start, place.line - mark->line + 1);
    if (line) *mark = (struct Bookmark){text, line, place.line};
    return line ? skip_letters(line, place.column - 1) : NULL;
}

/* A tab becomes one space, so that the caret stays under its column. */
static void write_shown(const SiltWriter *writer, const char *text, size_t size) {
    for (const char *tab; (tab = memchr(text, '\t', size)); text = tab + 1) {
        silt_show(text, (size_t)(tab - text), writer);
        writer->write(writer->user, " ", 1);
        size -= (size_t)(tab - text) + 1;
    }
    silt_show(text, size, writer);
}

static void write_source(Diagnostics *diagnostics, SiltPlace place, const SiltWriter *writer) {
    int skipped = place.column > QUOTED_BEFORE ? place.column - QUOTED_BEFORE : 0;
    const char *from =
        diagnostics_source_at(diagnostics, (SiltPlace){place.file, place.line, skipped + 1});
    if (!from || ends_line(*from)) return;
    const char *to = skip_letters(from, QUOTED_LETTERS);
    const char *lead = skipped ? "..." : "";
    text_print(writer, "\n    %s", lead);
    write_shown(writer, from, (size_t)(to - from));
    if (!ends_line(*to)) text_print(writer, "...");
    if (place.column)
        text_print(writer, "\n    %*s", place.column - skipped + (int)strlen(lead), "^");
}

static void cut_short(char *message) {
    if (strlen(message) <= MAX_MESSAGE_BYTES) return;
    size_t end = MAX_MESSAGE_BYTES - sizeof "...";
    while (end && (message[end] & 0xC0) == 0x80) end--;
    memcpy(message + end, "...", sizeof "...");
}

bool diagnose_list(Diagnostics *diagnostics, SiltSeverity severity, SiltPlace place,
                   const char *hint, const char *format, va_list arguments) {
    if (severity == SILT_ERROR) diagnostics->errors++;
    else diagnostics->warnings++;
    char buffer[USUAL_TEXT_BYTES];
    char *message = text_format(buffer, sizeof buffer, format, arguments);
    cut_short(message);

    Text text = {0};
    SiltWriter writer = text_writer(&text);
    if (place.file) write_shown(&writer, place.file, strlen(place.file));
    if (place.file) text_print(&writer, ":");
    if (place.file && place.line) text_print(&writer, "%d:", place.line);
    if (place.file && place.line && place.column) text_print(&writer, "%d:", place.column);
    text_print(&writer, "%s%s: ", place.file ? " " : "",
               severity == SILT_ERROR ? "error" : "warning");
    write_shown(&writer, message, strlen(message));
    write_source(diagnostics, place, &writer);
    if (hint) {
        text_print(&writer, "\n    ");
        write_shown(&writer, hint, strlen(hint));
    }

    SiltDiagnostic diagnostic = {severity, place, message,
                                 text.bytes && !text.failed ? text.bytes : message};
    const SiltReporter *reporter = &diagnostics->reporter;
    if (reporter->report) reporter->report(reporter->user, &diagnostic);
    else fprintf(stderr, "%s\n", diagnostic.text);
    free(text.bytes);
    if (message != buffer) free(message);
    return false;
}

bool diagnose(Diagnostics *diagnostics, SiltSeverity severity, SiltPlace place, const char *hint,
              const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnose_list(diagnostics, severity, place, hint, format, arguments);
    va_end(arguments);
    return false;
}

void diagnostics_free(Diagnostics *diagnostics) {
    arena_free(&diagnostics->arena);
    diagnostics->sources = (List){0};
    diagnostics->bookmark.text = NULL;
}

static void ignore(void *user, const SiltDiagnostic *diagnostic) {
    (void)user;
    (void)diagnostic;
}

SiltReporter silent_reporter(void) {
    return (SiltReporter){ignore, NULL};
}

MutedDiagnostics diagnostics_mute(Diagnostics *diagnostics) {
    MutedDiagnostics muted = {diagnostics->reporter, diagnostics->errors, diagnostics->warnings};
    diagnostics->reporter = silent_reporter();
    return muted;
}

void diagnostics_unmute(Diagnostics *diagnostics, MutedDiagnostics muted) {
    diagnostics->reporter = muted.reporter;
    diagnostics->errors = muted.errors;
    diagnostics->warnings = muted.warnings;
}
