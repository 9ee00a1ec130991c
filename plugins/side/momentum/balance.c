/* Passes movers between neighbouring segments, so that none holds more than it has cells, and
 * rounding leaves no gap in a full pipe. There is always a way, since all had a cell before. */
#include "momentum.h"

enum { FARTHEST_FETCH = 64 /* segments searched for a mover to fill a gap */ };

typedef struct Search {
    Momentum *momentum;
    int number;
} Search;

Segment *segment_at(const Momentum *momentum, SiltPoint cell) {
    if (!silt_locate(momentum->host->world, &cell)) return NULL;
    ptrdiff_t at = cell.y * momentum->stride + cell.x;
    if (!(momentum->planes.roles[at] & BIT(CELL_OPEN))) return NULL;
    return &momentum->strips[cell.x / SILT_TILE_WIDTH]
                .segments.items[momentum->planes.segment_ids[at]];
}

static bool visit(Search *search, Segment *from, Segment *next) {
    if (!next || next->visited == search->number) return true;
    next->visited = search->number;
    next->reached_from = from;
    return array_push(&search->momentum->queue, next);
}

/* Queues the segments that share a face with one, taking the sides in an order drawn by chance. */
static bool visit_neighbours(Search *search, Segment *from) {
    const Momentum *momentum = search->momentum;
    int side = silt_random(momentum->key, from->x, from->top, (unsigned)search->number & 0xFFFF) & 1
                   ? 1
                   : -1;
    int end = from->top + from->length;
    for (int turn = 0; turn < 2; turn++, side = -side)
        for (int y = from->top; y < end; y++) {
            Segment *next = segment_at(momentum, (SiltPoint){from->x + side, y});
            if (!visit(search, from, next)) return false;
            if (next) y = next->top + next->length;
        }
    return !momentum->wraps ||
           (visit(search, from, segment_at(momentum, (SiltPoint){from->x, from->top - 1})) &&
            visit(search, from, segment_at(momentum, (SiltPoint){from->x, end})));
}

static bool begin_search(Search *search, Segment *start) {
    search->number++;
    search->momentum->queue.count = 0;
    return visit(search, NULL, start) && visit_neighbours(search, start);
}

bool balance_plan(Momentum *momentum, Transfer transfer) {
    Segment *to = transfer.to;
    transfer.from->count -= transfer.count;
    to->count += transfer.count;
    if (to->count > to->room) to->room = to->count;
    return array_push(&momentum->transfers, transfer);
}

static bool plan(Momentum *momentum, Segment *from, Segment *to, int count) {
    return balance_plan(momentum, (Transfer){from, to, count, from->top});
}

static int least(int a, int b) {
    return a < b ? a : b;
}

/* Each segment on the way gives before it gets, and so never holds more than it did. */
static bool push_along(Momentum *momentum, Segment *goal, int count) {
    while (count) {
        int batch = count;
        for (const Segment *from = goal->reached_from; from; from = from->reached_from)
            batch = least(batch, from->count);
        for (Segment *to = goal; to->reached_from; to = to->reached_from)
            if (!plan(momentum, to->reached_from, to, batch)) return false;
        count -= batch;
    }
    return true;
}

static bool has_gap(const Segment *segment) {
    return !segment->gas && segment->count < segment->length;
}

static bool spill(Search *search, Segment *full) {
    Momentum *momentum = search->momentum;
    if (!begin_search(search, full)) return false;
    for (size_t i = 1; i < momentum->queue.count && full->count > full->length; i++) {
        Segment *next = momentum->queue.items[i];
        int count = least(full->count - full->length, next->length - next->count);
        if (count > 0 && !push_along(momentum, next, count)) return false;
        if (full->count > full->length && !visit_neighbours(search, next)) return false;
    }
    return true;
}

/* A gap is real, and stays, if air lies beside the segment or most of it has drained. */
static bool fetch(Search *search, Segment *gapped) {
    Momentum *momentum = search->momentum;
    /* Nor is it one of rounding if the liquid neither presses nor pulls on the roof. */
    if (fabsf(*(const float *)silt_cell(momentum->pressure, gapped->x, gapped->top)) <
        momentum->weight)
        return true;
    if (!begin_search(search, gapped)) return false;
    for (size_t i = 1; i < momentum->queue.count; i++) {
        const Segment *next = momentum->queue.items[i];
        /* A column's air lies at its top, which may be well above a segment under a hull. */
        if ((next->gas && next->top + next->gas >= gapped->top) || !next->count) return true;
    }
    for (size_t i = 1; i < momentum->queue.count && i < FARTHEST_FETCH; i++) {
        Segment *next = momentum->queue.items[i];
        if (!next->count) continue;
        if (next->gas) {
            for (; next->reached_from; next = next->reached_from)
                if (!plan(momentum, next, next->reached_from, 1)) return false;
            return true;
        }
        if (!visit_neighbours(search, next)) return false;
    }
    return true;
}

static bool plan_transfers(Momentum *momentum) {
    Search search = {momentum, 0};
    size_t strips = momentum->strips_in_use.count;
    bool backward = momentum->key >> 32 & 1;
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = 0; i < strips; i++) {
            const Strip *strip =
                &momentum->strips[momentum->strips_in_use.items[backward ? strips - 1 - i : i]];
            for (size_t j = 0, count = strip->segments.count; j < count; j++) {
                Segment *segment = &strip->segments.items[backward ? count - 1 - j : j];
                if (!pass && segment->count > segment->length && !spill(&search, segment))
                    return false;
                if (pass && has_gap(segment) && 2 * segment->count >= segment->length &&
                    !fetch(&search, segment))
                    return false;
            }
        }
    return true;
}

/* ---- Making the transfers ---- */

static int first_below(const Segment *segment, float y) {
    int low = 0, high = segment->filled;
    while (low < high) {
        int middle = (low + high) / 2;
        if (segment->particles[middle].y < y) low = middle + 1;
        else high = middle;
    }
    return low;
}

static void insert(Segment *to, Particle particle) {
    int place = first_below(to, particle.y);
    memmove(to->particles + place + 1, to->particles + place,
            (size_t)(to->filled++ - place) * sizeof particle);
    to->particles[place] = particle;
}

static void transfer(Transfer planned, uint64_t dice) {
    Segment *from = planned.from, *to = planned.to;
    int top = planned.top > to->top ? planned.top : to->top;
    int rows = least(from->top + from->length, to->top + to->length) - top;
    /* The two meet at the world's edge if they share no row. */
    float y = rows > 0 ? (float)top + (float)(silt_uniform(dice) * (rows - 1))
                       : (float)(from->top ? from->top + from->length : 0);
    int place = least(first_below(from, y), from->filled - 1);
    Particle particle = from->particles[place];
    memmove(from->particles + place, from->particles + place + 1,
            (size_t)(--from->filled - place) * sizeof particle);
    particle.y = rows > 0 ? y : (float)(to->top ? to->top + to->length : 0);
    insert(to, particle);
}

/* First counts the movers that come round the world, and later puts them in. */
static void admit_crossings(const Momentum *momentum, bool inserting) {
    for (size_t i = 0; i < momentum->strips_in_use.count; i++) {
        const Strip *strip = &momentum->strips[momentum->strips_in_use.items[i]];
        for (size_t j = 0; j < strip->crossings.count; j++) {
            Crossing crossing = strip->crossings.items[j];
            Segment *to = &strip->segments.items[momentum->planes.segment_ids[crossing.at]];
            if (inserting) insert(to, crossing.particle);
            else to->room = ++to->count;
        }
    }
}

/* Moves the lists that will grow to where they have room. */
static bool make_room(Momentum *momentum) {
    for (int pass = 0; pass < 2; pass++) {
        size_t used = 0;
        for (size_t i = 0; i < momentum->strips_in_use.count; i++) {
            const Strip *strip = &momentum->strips[momentum->strips_in_use.items[i]];
            for (size_t j = 0; j < strip->segments.count; j++) {
                Segment *segment = &strip->segments.items[j];
                if (segment->room == segment->filled) continue;
                if (pass)
                    segment->particles =
                        memcpy(momentum->particles.items + used, segment->particles,
                               (size_t)segment->filled * sizeof(Particle));
                used += (size_t)segment->room;
            }
        }
        if (!used) break;
        if (!array_resize(&momentum->particles, used)) return false;
    }
    return true;
}

bool balance_segments(Momentum *momentum) {
    momentum->transfers.count = 0;
    admit_crossings(momentum, false);
    if (!plan_transfers(momentum) || !levelling_plan(momentum) || !make_room(momentum))
        return false;
    admit_crossings(momentum, true);
    uint64_t dice = momentum->key;
    for (size_t i = 0; i < momentum->transfers.count; i++) {
        Transfer planned = momentum->transfers.items[i];
        for (int j = 0; j < planned.count; j++) transfer(planned, dice = silt_mix(dice + 1));
    }
    return true;
}
