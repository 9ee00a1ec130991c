/* Gathers events from any thread, within a bound, and to one result in whatever order they come.
 *
 * Events of one kind and pair of materials in one square patch are merged. When a kind has too
 * many, its patches double in size, so the counts stay whole. */
#include <math.h>
#include <stdlib.h>

#include "modules/game/game.h"

enum {
    KINDS = 6,
    SLOTS = 4 * SILT_MAX_EVENTS,
    FINEST_PATCH_BITS = 3,
    WIDEST_PATCH_BITS = 14, /* the largest world */
    WATCHED_FOR_EVENTS = 2, /* a bit in the world's `watched` */
};

typedef struct Tally {
    int coarseness; /* doublings of the patch */
    size_t count;
    SiltGameEvent events[SILT_MAX_EVENTS + 1];
    uint8_t slots[SLOTS]; /* a hash table: each is a place in `events` from 1, or 0 */
} Tally;

typedef struct Events {
    SiltEventCalls calls;
    unsigned listening;
    bool pasting; /* the cells that a paste clears away are not dug */
    Tally *tallies;
    SiltGameEvent *taken;
} Events;

static uint64_t key_of(const Tally *tally, const SiltGameEvent *event) {
    int bits = FINEST_PATCH_BITS + tally->coarseness;
    return (uint64_t)(event->y >> bits) << 48 | (uint64_t)(event->x >> bits) << 32 |
           (uint64_t)event->material << 16 | event->other;
}

static int by_place(const void *first, const void *second) {
    const SiltGameEvent *a = first, *b = second;
    return a->y != b->y                 ? a->y - b->y
           : a->x != b->x               ? a->x - b->x
           : a->material != b->material ? a->material - b->material
                                        : a->other - b->other;
}

static void merge(Tally *tally, SiltGameEvent event) {
    uint64_t key = key_of(tally, &event);
    size_t slot = (size_t)(silt_mix(key) % SLOTS);
    for (; tally->slots[slot]; slot = (slot + 1) % SLOTS) {
        SiltGameEvent *twin = &tally->events[tally->slots[slot] - 1];
        if (key_of(tally, twin) != key) continue;
        uint32_t count;
        if (__builtin_add_overflow(twin->count, event.count, &count)) count = UINT32_MAX;
        if (event.strength > twin->strength ||
            (event.strength == twin->strength && by_place(&event, twin) < 0))
            *twin = event;
        twin->count = count;
        return;
    }
    tally->events[tally->count++] = event;
    tally->slots[slot] = (uint8_t)tally->count;
}

static void drop_last_pair(Tally *tally) {
    size_t last = 0;
    for (size_t i = 1; i < tally->count; i++)
        if (key_of(tally, &tally->events[i]) > key_of(tally, &tally->events[last])) last = i;
    tally->events[last] = tally->events[--tally->count];
}

static void make_room(Tally *tally) {
    if (FINEST_PATCH_BITS + tally->coarseness < WIDEST_PATCH_BITS) tally->coarseness++;
    else drop_last_pair(tally);
    size_t count = tally->count;
    tally->count = 0;
    memset(tally->slots, 0, sizeof tally->slots);
    for (size_t i = 0; i < count; i++) merge(tally, tally->events[i]);
}

static void emit(const SiltHost *host, void *state, const SiltGameEvent *given) {
    (void)state;
    SiltWorld *world = world_of(host);
    SiltGameEvent event = *given;
    unsigned kind = event.kind & world->game->calls.wanted;
    if (!kind || !isfinite(event.strength)) return;
    event.x = (int)fmin(world->state.width - 1, fmax(0, event.x));
    event.y = (int)fmin(world->state.height - 1, fmax(0, event.y));
    if (event.material >= world->state.material_count) event.material = SILT_EMPTY;
    if (event.other >= world->state.material_count) event.other = SILT_EMPTY;
    Tally *tally = &world->game->tallies[__builtin_ctz(kind)];
    lock_acquire(&world->lock);
    merge(tally, event);
    while (tally->count > SILT_MAX_EVENTS) make_room(tally);
    lock_release(&world->lock);
}

static bool note_command(SiltWorld *world, const Step *step) {
    if (world->game->listening)
        world->game->pasting =
            step->command->yields && strcmp(step->command->desc.name, "paste") == 0;
    return true;
}

static void note_change(SiltWorld *world, SiltPoint cell, SiltMaterial was, SiltMaterial now,
                        SiltCause cause) {
    bool dug =
        cause == SILT_CREATED && now == SILT_EMPTY && world->in_command && !world->game->pasting;
    if (was != now && (dug || cause == SILT_MELTED))
        emit(&world->core->host, NULL,
             &(SiltGameEvent){dug ? SILT_EVENT_DIG : SILT_EVENT_PHASE, cell.x, cell.y, was, now, 1,
                              0});
}

const Observer events_observer = {.before_command = note_command, .on_become = note_change};

bool events_declare(const SiltHost *core) {
    Events *events = world_of(core)->game = core->allocate(core, sizeof *events);
    if (!events) return false;
    events->calls.emit = emit;
    return core->provide(core, SILT_EVENTS_SERVICE, SILT_GAME_VERSION, 0, &events->calls);
}

void events_set_deaf(SiltWorld *world, bool deaf) {
    world->game->calls.wanted = deaf ? 0 : world->game->listening;
}

bool silt_listen(SiltWorld *world, unsigned kinds) {
    const SiltHost *core = &world->core->host;
    Events *events = world->game;
    if (!events->tallies) events->tallies = core->allocate(core, KINDS * sizeof(Tally));
    if (!events->taken)
        events->taken = core->allocate(core, sizeof(SiltGameEvent[KINDS][SILT_MAX_EVENTS]));
    if (!events->tallies || !events->taken) return false;
    events->calls.wanted = events->listening = kinds & SILT_ALL_EVENTS;
    for (size_t id = 1; id < world->state.material_count; id++)
        if (kinds & (SILT_EVENT_DIG | SILT_EVENT_PHASE)) world->watched[id] |= WATCHED_FOR_EVENTS;
        else world->watched[id] &= (uint8_t)~WATCHED_FOR_EVENTS;
    return true;
}

const SiltGameEvent *silt_take_events(SiltWorld *world, size_t *count) {
    Events *events = world->game;
    *count = 0;
    for (int kind = 0; events->taken && events->tallies && kind < KINDS; kind++) {
        Tally *tally = &events->tallies[kind];
        if (!tally->count) continue;
        qsort(tally->events, tally->count, sizeof *tally->events, by_place);
        memcpy(events->taken + *count, tally->events, tally->count * sizeof *tally->events);
        *count += tally->count;
        memset(tally, 0, sizeof *tally);
    }
    return events->taken;
}
