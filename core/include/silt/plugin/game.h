/* How plugins speak to a game: the events that they emit, and the services behind game.h.
 *
 *     SiltService events = silt_events_service(host, SILT_EVENT_BLAST);
 *     silt_emit(events, SILT_EVENT_BLAST, cell, material, SILT_EMPTY, radius);
 *
 * Find the service once in each call of a system or command. While nobody listens for those kinds,
 * its `calls` is NULL and emitting does nothing. Let no result depend on that. */
#ifndef SILT_PLUGIN_GAME_H
#define SILT_PLUGIN_GAME_H

#include "../game_types.h"
#include "../plugin.h"

#define SILT_EVENTS_SERVICE "silt.events"
#define SILT_ACTORS_SERVICE "silt.actors"
#define SILT_HANDLES_SERVICE "silt.body_handles"
#define SILT_FOCUS_SERVICE "silt.focus"
enum { SILT_GAME_VERSION = 1 };

typedef struct SiltEventCalls {
    unsigned wanted; /* SiltEventKind bits */
    void (*emit)(const SiltHost *host, void *state, const SiltGameEvent *event);
} SiltEventCalls;

/* [any] */
static inline SiltService silt_events_service(const SiltHost *host, unsigned kinds) {
    SiltService events = host->find_service(host, SILT_EVENTS_SERVICE, SILT_GAME_VERSION);
    if (events.calls && !(((const SiltEventCalls *)events.calls)->wanted & kinds))
        events.calls = NULL;
    return events;
}

/* [any] */
static inline void silt_emit(SiltService events, SiltEventKind kind, SiltPoint cell,
                             SiltMaterial material, SiltMaterial other, double strength) {
    if (!events.calls) return;
    SiltGameEvent event = {kind, cell.x, cell.y, material, other, 1, strength};
    ((const SiltEventCalls *)events.calls)->emit(events.host, events.state, &event);
}

/* Any plugin with layers may provide this, so that a viewport costs less than the whole picture. */
typedef struct SiltFocusCalls {
    /* [serial] Comes before begin(), with the whole tiles that will be drawn. True says that its
     * retouch() can do with a canvas of only those cells. */
    bool (*focus)(const SiltHost *host, void *state, SiltRect cells);
} SiltFocusCalls;

/* From `actors`. With a name, the index is ignored. */
typedef struct SiltActorCalls {
    bool (*read)(const SiltHost *host, void *state, const char *name, size_t index, SiltActor *out);
} SiltActorCalls;

/* From `bodies`; game.h says what each does. */
typedef struct SiltHandleCalls {
    uint32_t (*at)(const SiltHost *host, void *state, SiltPoint cell);
    uint32_t (*next)(const SiltHost *host, void *state, uint32_t handle);
    bool (*read)(const SiltHost *host, void *state, uint32_t handle, SiltBody *out);
} SiltHandleCalls;

#endif
