/* Cuts the active tiles' columns into segments, and lists the movers that are bound for each.
 *
 * A strip is read from the top down, so each column's list holds its segments' movers in turn. */
#include "kernel.h"

enum {
    ROWS_A_CHECK = 4,
    MOST_ARRIVALS = 2 * HALO * ROWS_A_CHECK, /* in one column, from that many rows */
    LINE_PARTICLES = 64 / sizeof(Particle),  /* in a cache line */
};

/* A strip, as far as it has been read. */
typedef struct Listing {
    _Alignas(64) int32_t segment_ids[LANES]; /* of each column's latest */
    _Alignas(64) uint32_t ends[LANES];       /* of each column's list, in the strip's particles */
    _Alignas(64) uint16_t gas[LANES], pool[LANES];
    Mask open;
    Strip *strip;
    int x;
    uint32_t room; /* for each column */
} Listing;

static const unsigned filling = BIT(CELL_MOVER) | BIT(CELL_ENCLOSED);

/* ---- Segments ---- */

WIDE_INLINE void end_segments(Listing *listing, Chunk chunk, Mask ended) {
    const Strip *strip = listing->strip;
    while (ended) {
        int lane = mask_take(&ended);
        Segment *segment = &strip->segments.items[listing->segment_ids[lane]];
        segment->length = chunk.y - segment->top;
        segment->gas = listing->gas[lane];
        segment->pool = listing->pool[lane];
        segment->count = segment->room = segment->filled =
            (int)(strip->particles.items + listing->ends[lane] - segment->particles);
    }
}

/* Takes in a row with these open cells. */
WIDE_INLINE void cut_segments(const Momentum *momentum, Listing *listing, Chunk chunk, Mask open) {
    const uint8_t *roles = momentum->planes.roles + chunk.at;
    Strip *strip = listing->strip;
    end_segments(listing, chunk, listing->open & ~open);
    Mask begun = open & ~listing->open;
    if (begun && !array_reserve(&strip->segments, strip->segments.count + LANES)) {
        strip->out_of_memory = true;
        return;
    }
    for (listing->open = open; begun;) {
        int lane = mask_take(&begun);
        listing->segment_ids[lane] = (int32_t)strip->segments.count;
        listing->gas[lane] = listing->pool[lane] = 0;
        strip->segments.items[strip->segments.count++] =
            (Segment){.x = chunk.x + lane,
                      .top = chunk.y,
                      .roofed = roles[lane] & filling,
                      .particles = strip->particles.items + listing->ends[lane]};
    }
    if (!open) return;
    uint8_t own[LANES];
    bytes_store(own, bytes_load(roles));
    for (int lane = 0; lane < LANES; lane++) {
        listing->gas[lane] = (uint16_t)(listing->gas[lane] + !(own[lane] & filling));
        listing->pool[lane] = own[lane] & filling ? (uint16_t)(listing->pool[lane] + 1) : 0;
    }
    memcpy(momentum->planes.segment_ids + chunk.at, listing->segment_ids,
           sizeof listing->segment_ids);
}

/* ---- Movers ---- */

typedef struct Arrivals {
    _Alignas(64) float y[LANES];
    _Alignas(64) uint32_t tags[LANES];
    Mask beyond; /* the top or bottom edge */
} Arrivals;

WIDE_INLINE void read_arrivals(const Momentum *momentum, Chunk chunk, Mask movers,
                               Arrivals *arrivals) {
    const Bytes roles = bytes_load(momentum->planes.roles + chunk.at);
    const Mask dense = bytes_bit(roles, CELL_DENSE), enclosed = bytes_bit(roles, CELL_ENCLOSED),
               liquid = bytes_bit(roles, CELL_LIQUID);
    const float bottom = (float)momentum->host->world->height - 0.5F;
    arrivals->beyond = 0;
    EACH_VECTOR_IN (lane, movers) {
        ptrdiff_t at = chunk.at + lane;
        Floats y = (float)chunk.y + floats_load(momentum->planes.travel_y + at);
        Ints pressed = floats_abs(field_load(momentum->pressure, at)) > momentum->weight,
             inside = lanes_of(enclosed, lane);
        /* A test that holds is -1. */
        Ints grip =
            (inside & (GRIP_ENCLOSED - pressed)) |
            (~inside & (GRIP_LONE - lanes_of(dense, lane) - lanes_of(dense & liquid, lane)));
        Ints tags = indices_from(at) | grip << INDEX_BITS;
        floats_store(arrivals->y + lane, y);
        memcpy(arrivals->tags + lane, &tags, sizeof tags);
        arrivals->beyond |= mask_of((y < -0.5F) | (y > bottom), lane);
    }
}

/* Returns whether a mover that is bound beyond the top or bottom edge gets there. */
static bool cross_edge(const Momentum *momentum, Strip *strip, SiltPoint cell, int x,
                       Particle particle) {
    const int height = momentum->host->world->height, way = particle.y < 0 ? -1 : 1;
    for (int y = cell.y; y >= 0 && y < height; y += way)
        if (!(momentum->planes.roles[(y + way) * momentum->stride + x] & BIT(CELL_OPEN)))
            return false;
    particle.y -= (float)(way * height);
    Crossing crossing = {particle, (way < 0 ? height - 1 : 0) * momentum->stride + x};
    strip->out_of_memory |= momentum->wraps ? !array_push(&strip->crossings, crossing)
                                            : !array_push(&strip->lost, cell);
    return true;
}

/* For those that may leave their strip or the world. */
static void admit_strays(const Momentum *momentum, Listing *listing, Chunk chunk, Mask strays,
                         const Arrivals *arrivals) {
    const int width = momentum->host->world->width;
    Strip *strip = listing->strip;
    while (strays) {
        int lane = mask_take(&strays);
        SiltPoint cell = {chunk.x + lane, chunk.y};
        int x = cell.x + momentum->planes.shifts[chunk.at + lane];
        if ((unsigned)x >= (unsigned)width) {
            if (!momentum->wraps) {
                if (chunk.x == listing->x) strip->out_of_memory |= !array_push(&strip->lost, cell);
                continue;
            }
            x = (x % width + width) % width;
        }
        Particle particle = {arrivals->y[lane], arrivals->tags[lane]};
        if ((unsigned)(x - listing->x) < LANES &&
            !(arrivals->beyond >> lane & 1 && cross_edge(momentum, strip, cell, x, particle)))
            strip->particles.items[listing->ends[x - listing->x]++] = particle;
    }
}

WIDE_INLINE Bytes bytes_counting(void) {
    uint8_t counting[LANES];
    for (int lane = 0; lane < LANES; lane++) counting[lane] = (uint8_t)lane;
    return bytes_load(counting);
}

/* Lists those of a chunk's movers that end in the strip. */
WIDE_INLINE void admit(const Momentum *momentum, Listing *listing, Chunk chunk) {
    if (!has_movers(momentum, chunk)) return;
    FETCH_BELOW(momentum, momentum->planes.roles, chunk);
    FETCH_BELOW(momentum, momentum->planes.shifts, chunk);
    Mask movers = chunk.lanes & having(momentum->planes.roles + chunk.at, CELL_MOVER);
    /* Within the strip, if the chunk is in it or beside it. */
    Bytes columns =
        bytes_add(bytes_add(bytes_counting(), bytes_splat((uint8_t)(chunk.x - listing->x))),
                  bytes_load((const uint8_t *)momentum->planes.shifts + chunk.at));
    int width = momentum->host->world->width - listing->x;
    Mask plain =
        movers & bytes_greater(bytes_splat(width < LANES ? (uint8_t)width : LANES), columns);
    if (momentum->wraps && chunk.x != listing->x) plain = 0;
    else if (chunk.x != listing->x) movers = plain;
    if (!movers) return;
    Arrivals arrivals;
    read_arrivals(momentum, chunk, movers, &arrivals);
    plain &= ~arrivals.beyond;
    if (movers & ~plain) admit_strays(momentum, listing, chunk, movers & ~plain, &arrivals);
    uint8_t column_of[LANES];
    bytes_store(column_of, columns);
    Particle *particles = listing->strip->particles.items;
    while (plain) {
        int lane = mask_take(&plain);
        particles[listing->ends[column_of[lane]]++] =
            (Particle){arrivals.y[lane], arrivals.tags[lane]};
    }
}

/* ---- A strip ---- */

WIDE_INLINE bool has_room(const Listing *listing) {
    Ints full = {0};
    for (int lane = 0; lane < LANES; lane += FLOAT_LANES)
        full |= ints_load(listing->ends + lane) + MOST_ARRIVALS >
                indices_from(lane + 1) * (int32_t)listing->room;
    return !floats_signs(full);
}

/* False if some column needs more room. */
static bool read_strip(const Momentum *momentum, int column, uint32_t room) {
    Strip *strip = &momentum->strips[column];
    Listing listing = {.strip = strip, .x = column * LANES, .room = room};
    int near[MOST_NEIGHBOURS], count = region_neighbours(momentum, column, momentum->columns, near);
    strip->segments.count = strip->lost.count = strip->crossings.count = 0;
    strip->out_of_memory = !array_reserve(&strip->particles, (size_t)room * LANES);
    for (uint32_t lane = 0; lane < LANES; lane++) listing.ends[lane] = lane * room;
    const int end = momentum->bounds.y + momentum->bounds.height;
    for (int y = momentum->bounds.y, checked = y; y <= end && !strip->out_of_memory; y++) {
        Chunk chunk = chunk_at(momentum, listing.x, y);
        const uint8_t *roles = momentum->planes.roles + chunk.at;
        bool active = y < end && is_active(momentum, chunk.x, y);
        cut_segments(momentum, &listing, chunk,
                     active ? chunk.lanes & having(roles, CELL_OPEN) : 0);
        if (!listing.open) continue;
        FETCH_BELOW(momentum, momentum->planes.roles, chunk);
        if (y >= checked + ROWS_A_CHECK && !has_room(&listing)) return false;
        if (y >= checked + ROWS_A_CHECK) checked = y;
        if (has_movers(momentum, chunk)) {
            FETCH_BELOW(momentum, momentum->planes.travel_y, chunk);
            FETCH_BELOW(momentum, floats_of(momentum->pressure), chunk);
            /* The lists are too many for the processor to follow. Each gets a turn. */
            for (int lane = y % LINE_PARTICLES; lane < LANES; lane += LINE_PARTICLES)
                __builtin_prefetch(strip->particles.items + listing.ends[lane] + 2 * LINE_PARTICLES,
                                   1);
        }
        for (int i = 0; i < count; i++)
            admit(momentum, &listing, chunk_at(momentum, near[i] * LANES, y));
    }
    return true;
}

/* They come row by row, and so nearly in order. */
WIDE_INLINE void sort_particles(Particle *particles, int count) {
    float lowest = count ? particles[0].y : 0;
    for (int i = 1; i < count; i++) {
        Particle particle = particles[i], *place = particles + i;
        if (particle.y >= lowest) {
            lowest = particle.y;
            continue;
        }
        for (; place > particles && place[-1].y > particle.y; place--) *place = place[-1];
        *place = particle;
    }
}

static void list_strip(Momentum *momentum, int column, int worker) {
    (void)worker;
    const Strip *strip = &momentum->strips[column];
    uint32_t room = MOST_ARRIVALS + HALO + LINE_PARTICLES;
    for (int y = momentum->bounds.y; y < momentum->bounds.y + momentum->bounds.height;
         y += SILT_TILE_HEIGHT)
        room += is_active(momentum, column * LANES, y) ? SILT_TILE_HEIGHT : 0;
    while (!read_strip(momentum, column, room)) room += room / 2;
    for (size_t i = 0; i < strip->segments.count && !strip->out_of_memory; i++)
        sort_particles(strip->segments.items[i].particles, strip->segments.items[i].filled);
}

bool WIDE(sort_into_columns)(Momentum *momentum) {
    region_each_strip(momentum, list_strip);
    for (size_t i = 0; i < momentum->strips_in_use.count; i++)
        if (momentum->strips[momentum->strips_in_use.items[i]].out_of_memory) return false;
    return balance_segments(momentum);
}
