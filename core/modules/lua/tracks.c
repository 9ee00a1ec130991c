/* Follows matter as hooks swap it about, so that what was meant for it reaches no bystander. */
#include "modules/lua/engine.h"

static uint32_t *mark_of(const Engine *engine, SiltPoint cell) {
    return &engine->tracks.marks[cell.y * engine->host->world->width + cell.x];
}

static SiltPoint *place_of(const Engine *engine, uint32_t track) {
    return (SiltPoint *)engine->tracks.places.items + track - 1;
}

bool tracks_start(Engine *engine) {
    const SiltHost *host = engine->host;
    size_t cells = (size_t)host->world->width * (size_t)host->world->height;
    engine->tracks.marks = host->allocate(host, cells * sizeof *engine->tracks.marks);
    return engine->tracks.marks;
}

uint32_t tracks_begin(Engine *engine, SiltPoint cell, SiltMaterial material) {
    if (!engine->tracks.marks) return 0;
    /* In the top view a swap moves the solid, and leaves the paper and what lies loose on it. */
    if (engine->host->world->view == SILT_TOP &&
        (material == SILT_EMPTY || material != material_in(engine, cell)))
        return 0;
    uint32_t *mark = mark_of(engine, cell);
    if (*mark) return *mark;
    SiltPoint *place = array_add(&engine->tracks.places, sizeof *place);
    engine->queue_failed |= !place;
    if (!place) return 0;
    *place = cell;
    return *mark = (uint32_t)engine->tracks.places.count;
}

void tracks_follow(const Engine *engine, uint32_t track, SiltPoint *cell) {
    if (track) *cell = *place_of(engine, track);
}

void tracks_note_swap(Engine *engine, SiltPoint first, SiltPoint second) {
    if (!engine->tracks.places.count) return;
    uint32_t from_first = *mark_of(engine, first), from_second = *mark_of(engine, second);
    *mark_of(engine, first) = from_second;
    *mark_of(engine, second) = from_first;
    if (from_first) *place_of(engine, from_first) = second;
    if (from_second) *place_of(engine, from_second) = first;
}

void tracks_forget(Engine *engine) {
    for (uint32_t track = 1; track <= engine->tracks.places.count; track++)
        *mark_of(engine, *place_of(engine, track)) = 0;
    engine->tracks.places.count = 0;
}
