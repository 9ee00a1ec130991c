/* The open world: editing it, moving through its time, and whether it holds unsaved work. */
#include "app/document.h"
#include "app/field_view.h"

#include <stdio.h>
#include <string.h>

bool has_camera(const SiltWorld *world) {
    return silt_state(world)->view == SILT_VOLUME;
}

double tick_seconds(const SiltWorld *world) {
    return 1 / silt_find_param(world, "tick_rate")->value;
}

void format_time(const SiltWorld *world, char *text, size_t size, uint64_t tick) {
    double seconds = floor((double)tick * tick_seconds(world) * 10 + 1e-6) / 10;
    snprintf(text, size, "%.0f:%04.1f", floor(seconds / 60), fmod(seconds, 60));
}

void seek_to(Document *document, uint64_t tick) {
    Pace *pace = &document->pace;
    uint64_t first, last;
    silt_history_span(document->world, &first, &last);
    pace->wanted_tick = tick < first ? first : tick > last ? last : tick;
    pace->seeking = pace->paused = document->changed = true;
}

bool finish_seek(Document *document) {
    Pace *pace = &document->pace;
    if (!pace->seeking) return false;
    pace->seeking = false;
    if (pace->wanted_tick == silt_state(document->world)->tick) return false;
    silt_seek(document->world, pace->wanted_tick);
    document->picture.is_current = false;
    return true;
}

uint64_t shown_tick(const Document *document) {
    return document->pace.seeking ? document->pace.wanted_tick : silt_state(document->world)->tick;
}

void begin_edit(Document *document) {
    finish_seek(document);
    silt_mark_undo(document->world);
}

void world_edited(Document *document) {
    document->unsaved = document->changed = true;
    document->picture.is_current = false;
    autosave_after_edit(&document->autosave, document->now);
}

bool run_step(Document *document, Text *step) {
    const char *text = text_string(step);
    if (!*text) report_problem(&document->notices, "out of memory");
    bool done = *text && silt_command(document->world, text);
    text_free(step);
    if (done) world_edited(document);
    return done;
}

void show_next_field(Document *document) {
    Picture *picture = &document->picture;
    bool passed = !*picture->field;
    char name[NAME_SIZE];
    const SiltField *field;
    for (size_t i = 0; (field = silt_field_at(document->world, i)); i++) {
        bool offered = view_name(document->world, field, name);
        if (passed && offered && is_worth_viewing(document->world, field)) break;
        passed |=
            strcmp(name, picture->field) == 0 || strcmp(field->desc->name, picture->field) == 0;
    }
    view_field(picture, field ? name : "");
    announce(&document->notices, "Viewing %s", field ? name : "matter");
}
