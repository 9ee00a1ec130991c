/* A binary heap of the scene's steps, by when each is next due. It is no part of the state: it is
 * made afresh whenever the world has not simply gone on by one frame. */
#include "world/step_queue.h"

#define NEVER UINT64_MAX

typedef struct Entry {
    uint64_t frame;
    size_t index;
} Entry;

typedef struct StepQueue {
    const Scene *scene;
    uint64_t frame;
    size_t step_count, steps_ended;
    size_t count;
    Entry heap[];
} StepQueue;

static uint64_t first_due(const Step *step, uint64_t from) {
    if (from <= step->at) return step->at;
    if (!step->every) return NEVER;
    uint64_t wait = (step->every - (from - step->at) % step->every) % step->every;
    return from < step->until && wait < step->until - from ? from + wait : NEVER;
}

static bool precedes(Entry first, Entry second) {
    return first.frame != second.frame ? first.frame < second.frame : first.index < second.index;
}

static void sift_down(StepQueue *queue, size_t at) {
    Entry *heap = queue->heap, entry = heap[at];
    for (size_t child; (child = 2 * at + 1) < queue->count; at = child) {
        child += child + 1 < queue->count && precedes(heap[child + 1], heap[child]);
        if (!precedes(heap[child], entry)) break;
        heap[at] = heap[child];
    }
    heap[at] = entry;
}

static void make_afresh(StepQueue *queue, const SiltWorld *world) {
    const List *steps = &world->scene->steps;
    queue->scene = world->scene;
    queue->count = 0;
    for (size_t i = world->steps_ended; i < steps->count; i++) {
        uint64_t frame = first_due(steps->items[i], world->frame);
        if (frame != NEVER) queue->heap[queue->count++] = (Entry){frame, i};
    }
    for (size_t i = queue->count / 2; i-- > 0;) sift_down(queue, i);
}

bool step_queue_advance(SiltWorld *world) {
    size_t step_count = world->scene->steps.count;
    StepQueue *queue = world->step_queue;
    if (!queue || queue->step_count != step_count) {
        queue = arena_take(&world->arena, sizeof *queue + step_count * sizeof(Entry));
        if (!queue) return world_out_of_memory(world);
        queue->step_count = step_count;
        world->step_queue = queue;
    }
    if (queue->scene != world->scene || queue->frame + 1 != world->frame ||
        queue->steps_ended > world->steps_ended)
        make_afresh(queue, world);
    queue->frame = world->frame;
    queue->steps_ended = world->steps_ended;
    return true;
}

bool step_queue_pop(SiltWorld *world, size_t *index) {
    StepQueue *queue = world->step_queue;
    Entry *next = queue->heap;
    while (queue->count && next->frame == queue->frame) {
        *index = next->index;
        bool ended = *index < queue->steps_ended;
        next->frame = ended ? NEVER : first_due(world->scene->steps.items[*index], next->frame + 1);
        if (next->frame == NEVER) *next = queue->heap[--queue->count];
        sift_down(queue, 0);
        if (!ended) return true;
    }
    return false;
}
