/* Cuts the active tiles' columns into segments, and lists the movers that are bound for each. */
#include "kernel.h"

WIDE_INLINE bool is_active(const Momentum *momentum, int x, int y) {
    return tile_of(momentum, x, y)->flags & TILE_ACTIVE;
}

/* A segment is wanted only where a mover can get to it. */
static void find_segments(Momentum *momentum, Strip *strip, int x) {
    _Alignas(64) int32_t current[LANES] = {0};
    _Alignas(64) uint16_t gas[LANES] = {0};
    const unsigned filled = BIT(CELL_MOVER) | BIT(CELL_ENCLOSED);
    Mask was_open = 0;
    const int end = momentum->bounds.y + momentum->bounds.height;
    for (int y = momentum->bounds.y; y <= end; y++) {
        Chunk chunk = chunk_at(momentum, x, y);
        const uint8_t *roles = momentum->planes.roles + chunk.at;
        Mask open =
            y < end && is_active(momentum, x, y) ? chunk.lanes & having(roles, CELL_OPEN) : 0;
        for (Mask ended = was_open & ~open; ended;) {
            int lane = mask_take(&ended);
            Segment *segment = &strip->segments.items[current[lane]];
            segment->length = y - segment->top;
            segment->gas = gas[lane];
            segment->floored = roles[lane - momentum->stride] & filled;
        }
        Mask begun = open & ~was_open;
        strip->out_of_memory |= !array_reserve(&strip->segments, strip->segments.count + LANES);
        if (strip->out_of_memory) return;
        for (was_open = open; begun;) {
            int lane = mask_take(&begun);
            current[lane] = (int32_t)strip->segments.count;
            gas[lane] = 0;
            strip->segments.items[strip->segments.count++] =
                (Segment){.x = x + lane, .top = y, .roofed = roles[lane] & filled};
        }
        if (!open) continue;
        for (int lane = 0; lane < LANES; lane++)
            gas[lane] = (uint16_t)(gas[lane] + !(roles[lane] & filled));
        memcpy(momentum->planes.segment_ids + chunk.at, current, sizeof current);
    }
}

/* Where a mover crosses the top or bottom edge, gives the segment that it comes to, if any. */
static Segment *cross_edge(const Momentum *momentum, const Strip *strip, Segment *segment,
                           float *y) {
    const SiltState *world = momentum->host->world;
    bool upward = *y < 0;
    if (upward ? segment->top > 0 : segment->top + segment->length < world->height) return segment;
    ptrdiff_t beyond = (upward ? -1 : world->height) * momentum->stride + segment->x;
    if (!(momentum->planes.roles[beyond] & BIT(CELL_OPEN))) return segment;
    if (!momentum->wraps) return NULL;
    *y += (float)(upward ? world->height : -world->height);
    ptrdiff_t far = (upward ? world->height - 1 : 0) * momentum->stride + segment->x;
    return &strip->segments.items[momentum->planes.segment_ids[far]];
}

WIDE_INLINE unsigned grip_of(unsigned role, bool pressed) {
    unsigned dense = role >> CELL_DENSE & 1;
    return role & BIT(CELL_ENCLOSED) ? GRIP_ENCLOSED + (unsigned)pressed
                                     : dense + (dense & role >> CELL_LIQUID);
}

WIDE_INLINE void note_lost(Strip *strip, int x, int y, bool listing) {
    if (listing) strip->out_of_memory |= !array_push(&strip->lost, (SiltPoint){x, y});
}

/* Counts or lists those of a chunk's movers that end in the strip. */
WIDE_INLINE void admit(const Momentum *momentum, Strip *strip, int strip_x, Chunk chunk,
                       Mask movers, bool listing) {
    const Planes planes = momentum->planes;
    const int width = momentum->host->world->width;
    const float bottom = (float)momentum->host->world->height - 0.5F;
    const int32_t *ids = planes.segment_ids + chunk.at - chunk.x;
    const float *pressures = momentum->pressure->data, least_pressure = momentum->weight;
    Segment *segments = strip->segments.items;
    while (movers) {
        int lane = mask_take(&movers);
        ptrdiff_t at = chunk.at + lane;
        int x = chunk.x + lane + planes.shifts[at];
        if (__builtin_expect((unsigned)x >= (unsigned)width, 0)) {
            if (!momentum->wraps) {
                if (chunk.x == strip_x) note_lost(strip, chunk.x + lane, chunk.y, listing);
                continue;
            }
            x = (x % width + width) % width;
        }
        if ((unsigned)(x - strip_x) >= LANES) continue;
        Segment *segment = &segments[ids[x]];
        float y = (float)chunk.y + planes.travel_y[at];
        if (__builtin_expect(y < -0.5F || y > bottom, 0) &&
            !(segment = cross_edge(momentum, strip, segment, &y))) {
            note_lost(strip, chunk.x + lane, chunk.y, listing);
            continue;
        }
        if (!listing) segment->count++;
        else
            segment->particles[segment->filled++] =
                (Particle){y, (uint32_t)at & 0xFFFFFFF,
                           grip_of(planes.roles[at], fabsf(pressures[at]) > least_pressure) & 15};
    }
}

WIDE_INLINE void gather(Momentum *momentum, int column, bool listing) {
    int near[MOST_NEIGHBOURS], count = region_neighbours(momentum, column, momentum->columns, near);
    Strip *strip = &momentum->strips[column];
    for (int y = momentum->bounds.y; y < momentum->bounds.y + momentum->bounds.height; y++)
        for (int i = 0; i < count && is_active(momentum, column * LANES, y); i++) {
            Chunk chunk = chunk_at(momentum, near[i] * LANES, y);
            if (!is_active(momentum, chunk.x, y)) continue;
            Mask movers = chunk.lanes & having(momentum->planes.roles + chunk.at, CELL_MOVER);
            if (movers && near[i] != column && !momentum->wraps) {
                Bytes shifts = bytes_load((const uint8_t *)momentum->planes.shifts + chunk.at);
                Mask leftward = bytes_bit(shifts, 7);
                movers &= near[i] > column ? leftward & mask_first(HALO)
                                           : ~leftward & bytes_overlap(shifts, shifts) &
                                                 ~mask_first(LANES - HALO);
            }
            admit(momentum, strip, column * LANES, chunk, movers, listing);
        }
}

static void count_strip(Momentum *momentum, int column, int worker) {
    (void)worker;
    Strip *strip = &momentum->strips[column];
    strip->segments.count = strip->lost.count = 0;
    strip->out_of_memory = false;
    find_segments(momentum, strip, column * LANES);
    if (!strip->out_of_memory) gather(momentum, column, false);
    for (size_t i = 0; i < strip->segments.count; i++)
        strip->segments.items[i].room = strip->segments.items[i].count;
}

static void list_strip(Momentum *momentum, int column, int worker) {
    (void)worker;
    gather(momentum, column, true);
    const Strip *strip = &momentum->strips[column];
    /* They come row by row, and so nearly in order. */
    for (const Segment *segment = strip->segments.items;
         segment < strip->segments.items + strip->segments.count; segment++)
        for (int i = 1; i < segment->filled; i++) {
            Particle particle = segment->particles[i], *place = segment->particles + i;
            for (; place > segment->particles && place[-1].y > particle.y; place--)
                *place = place[-1];
            *place = particle;
        }
}

static bool all_have_memory(const Momentum *momentum) {
    for (size_t i = 0; i < momentum->strips_in_use.count; i++)
        if (momentum->strips[momentum->strips_in_use.items[i]].out_of_memory) return false;
    return true;
}

static bool make_lists(Momentum *momentum) {
    for (int pass = 0; pass < 2; pass++) {
        size_t used = 0;
        for (size_t i = 0; i < momentum->strips_in_use.count; i++) {
            const Strip *strip = &momentum->strips[momentum->strips_in_use.items[i]];
            for (size_t j = 0; j < strip->segments.count; j++) {
                if (pass) strip->segments.items[j].particles = momentum->particles.items + used;
                used += (size_t)strip->segments.items[j].room;
            }
        }
        if (!array_resize(&momentum->particles, used + 1)) return false;
    }
    return true;
}

bool WIDE(sort_into_columns)(Momentum *momentum) {
    region_each_strip(momentum, count_strip);
    if (!all_have_memory(momentum) || !balance_plan(momentum) || !make_lists(momentum))
        return false;
    region_each_strip(momentum, list_strip);
    balance_transfer(momentum);
    return all_have_memory(momentum);
}
