/* A binary heap of the scene's steps, by when each is next due. It is no part of the state: it is
 * made afresh whenever the world has not simply gone on by one frame. */
#include "world/agenda.h"

#define NEVER UINT64_MAX

typedef struct Entry {
    uint64_t frame;
    size_t index;
} Entry;

typedef struct Agenda {
    const Scene *scene;
    uint64_t frame;
    size_t step_count, steps_ended;
    size_t count;
    Entry heap[];
} Agenda;

static uint64_t first_due(const Step *step, uint64_t from) {
    if (from <= step->at) return step->at;
    if (!step->every) return NEVER;
    uint64_t wait = (step->every - (from - step->at) % step->every) % step->every;
    return from < step->until && wait < step->until - from ? from + wait : NEVER;
}

static bool precedes(Entry first, Entry second) {
    return first.frame != second.frame ? first.frame < second.frame : first.index < second.index;
}

static void sift_down(Agenda *agenda, size_t at) {
    Entry *heap = agenda->heap, entry = heap[at];
    for (size_t child; (child = 2 * at + 1) < agenda->count; at = child) {
        child += child + 1 < agenda->count && precedes(heap[child + 1], heap[child]);
        if (!precedes(heap[child], entry)) break;
        heap[at] = heap[child];
    }
    heap[at] = entry;
}

static void make_afresh(Agenda *agenda, const SiltWorld *world) {
    const List *steps = &world->scene->steps;
    agenda->scene = world->scene;
    agenda->count = 0;
    for (size_t i = world->steps_ended; i < steps->count; i++) {
        uint64_t frame = first_due(steps->items[i], world->frame);
        if (frame != NEVER) agenda->heap[agenda->count++] = (Entry){frame, i};
    }
    for (size_t i = agenda->count / 2; i-- > 0;) sift_down(agenda, i);
}

bool agenda_turn(SiltWorld *world) {
    size_t step_count = world->scene->steps.count;
    Agenda *agenda = world->agenda;
    if (!agenda || agenda->step_count != step_count) {
        agenda = arena_take(&world->arena, sizeof *agenda + step_count * sizeof(Entry));
        if (!agenda) return world_out_of_memory(world);
        agenda->step_count = step_count;
        world->agenda = agenda;
    }
    if (agenda->scene != world->scene || agenda->frame + 1 != world->frame ||
        agenda->steps_ended > world->steps_ended)
        make_afresh(agenda, world);
    agenda->frame = world->frame;
    agenda->steps_ended = world->steps_ended;
    return true;
}

bool agenda_take(SiltWorld *world, size_t *index) {
    Agenda *agenda = world->agenda;
    Entry *next = agenda->heap;
    while (agenda->count && next->frame == agenda->frame) {
        *index = next->index;
        bool ended = *index < agenda->steps_ended;
        next->frame = ended ? NEVER : first_due(world->scene->steps.items[*index], next->frame + 1);
        if (next->frame == NEVER) *next = agenda->heap[--agenda->count];
        sift_down(agenda, 0);
        if (!ended) return true;
    }
    return false;
}
