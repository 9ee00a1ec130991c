/* Moving cells: which fields go with them, which tiles that wakes, and what the edges do. */
#include "world/matter.h"

static inline Tile *tile_of(const SiltWorld *world, SiltPoint cell) {
    return tile_at(&world->tiles, (int)((unsigned)cell.x / SILT_TILE_WIDTH),
                   (int)((unsigned)cell.y / SILT_TILE_HEIGHT));
}

/* Marks two tiles as trading cells, and returns the fields of `among` that either has anything in.
 */
static inline uint64_t trade(SiltWorld *world, SiltPoint first, SiltPoint second, uint64_t among) {
    const Tile *one = tile_of(world, first), *other = tile_of(world, second);
    uint64_t fields = (word_get(&one->in_use) | word_get(&other->in_use)) & among;
    if (fields & ~(word_get(&one->changed) & word_get(&other->changed))) {
        tile_note_write(world, first.x / SILT_TILE_WIDTH, first.y / SILT_TILE_HEIGHT, fields);
        tile_note_write(world, second.x / SILT_TILE_WIDTH, second.y / SILT_TILE_HEIGHT, fields);
    }
    return fields;
}

/* Whether a field is all zeros in `count` cells from `at` on, and in those `offset` further. */
static inline bool both_blank(const Movers *movers, int bit, ptrdiff_t at, ptrdiff_t offset,
                              size_t count) {
    static const float zeros[SILT_TILE_WIDTH];
    const ptrdiff_t size = (ptrdiff_t)movers->fields[bit]->size;
    const char *first = movers->data[bit] + at * size;
    return memcmp(first, zeros, count * (size_t)size) == 0 &&
           memcmp(first + offset * size, zeros, count * (size_t)size) == 0;
}

static void swap_cells(const SiltHost *host, SiltPoint first, SiltPoint second) {
    SiltWorld *world = world_of(host);
    bool first_inside = silt_locate(&world->state, &first),
         second_inside = silt_locate(&world->state, &second);
    if (first_inside && second_inside) {
        ptrdiff_t stride = world->material->shown.stride, at = first.y * stride + first.x;
        ptrdiff_t offset = second.y * stride + second.x - at;
        const Movers *movers = world->movers;
        uint64_t among = movers->all;
        for (uint64_t rest = movers->wide & (word_get(&tile_of(world, first)->in_use) ^
                                             word_get(&tile_of(world, second)->in_use));
             rest; rest &= rest - 1)
            if (both_blank(movers, __builtin_ctzll(rest), at, offset, 1)) among ^= rest & -rest;
        swap_pair(movers, trade(world, first, second, among), at, offset);
        return;
    }
    SiltPoint inside = first_inside ? first : second, outside = first_inside ? second : first;
    if (silt_get(world, host->material, outside.x, outside.y) == SILT_EDGE_OPEN)
        host->become(host, inside.x, inside.y, SILT_EMPTY, SILT_CREATED);
}

static uint64_t lanes_below(int count) {
    return count >= 64 ? ~(uint64_t)0 : count <= 0 ? 0 : ((uint64_t)1 << count) - 1;
}

/* The cells of a mask that lie in the world when it starts at (x, y). */
static uint64_t lanes_inside(const SiltState *state, int x, int y) {
    return y < 0 || y >= state->height ? 0 : lanes_below(state->width - x) & ~lanes_below(-x);
}

/* Swaps the pairs that cross an edge one by one, and returns the rest. */
static uint64_t swap_at_edge(const SiltHost *host, int x, int y, uint64_t mask, int dx, int dy) {
    uint64_t inside = lanes_inside(host->world, x, y) & lanes_inside(host->world, x + dx, y + dy);
    for (uint64_t rest = mask & ~inside; rest; rest &= rest - 1) {
        int from = x + __builtin_ctzll(rest);
        swap_cells(host, (SiltPoint){from, y}, (SiltPoint){from + dx, y + dy});
    }
    return mask & inside;
}

/* The x of the leftmost and the rightmost of the first cells of the pairs. */
static inline int leftmost(const Swaps *swaps, int x) {
    int chunk = __builtin_ctzll(swaps->busy);
    return x + chunk * SILT_TILE_WIDTH + __builtin_ctzll(swaps->masks[chunk]);
}

static inline int rightmost(const Swaps *swaps, int x) {
    int chunk = 63 - __builtin_clzll(swaps->busy);
    return x + chunk * SILT_TILE_WIDTH + 63 - __builtin_clzll(swaps->masks[chunk]);
}

/* Takes the pairs that cross an edge out of the masks, which it copies to `inside`. */
static void keep_inside(const SiltHost *host, SiltPoint first, SiltPoint by, Swaps *swaps,
                        uint64_t *inside) {
    for (uint64_t rest = swaps->busy; rest; rest &= rest - 1) {
        int chunk = __builtin_ctzll(rest);
        inside[chunk] = swap_at_edge(host, first.x + chunk * SILT_TILE_WIDTH, first.y,
                                     swaps->masks[chunk], by.x, by.y);
        swaps->busy &= ~((uint64_t)!inside[chunk] << chunk);
    }
    swaps->masks = inside;
}

static uint64_t trade_run(SiltWorld *world, SiltPoint from, uint64_t mask, SiltPoint by,
                          uint64_t among) {
    SiltPoint to = {from.x + by.x + __builtin_ctzll(mask), from.y + by.y};
    SiltPoint last = {from.x + by.x + 63 - __builtin_clzll(mask), to.y};
    uint64_t fields = trade(world, from, to, among);
    if (!by.x) return fields;
    /* The cells may go to two tiles, and what is in use in the second then reaches the first. */
    uint64_t more = trade(world, from, last, among);
    return more == fields ? fields : more | trade(world, from, to, among);
}

/* Bits of fields, for some tiles. */
typedef struct Usage {
    uint64_t in_any, in_all, marked; /* the last, as changed in all */
} Usage;

/* Of the tiles that hold the cells from one x to another, in two rows. */
static inline Usage usage_of(const SiltWorld *world, int left, int right, int y, int dy) {
    const Tile *from = tile_of(world, (SiltPoint){0, y}),
               *to = tile_of(world, (SiltPoint){0, y + dy});
    Usage usage = {0, UINT64_MAX, UINT64_MAX};
    for (const Tile *row = from;; row = to) {
        for (size_t column = (unsigned)left / SILT_TILE_WIDTH;
             column <= (unsigned)right / SILT_TILE_WIDTH; column++) {
            uint64_t in_use = word_get(&row[column].in_use);
            usage.in_any |= in_use;
            usage.in_all &= in_use;
            usage.marked &= word_get(&row[column].changed);
        }
        if (row == to) return usage;
    }
}

static uint64_t trade_row(SiltWorld *world, SiltPoint first, SiltPoint by, Swaps *swaps,
                          uint64_t among) {
    uint64_t all = 0;
    for (uint64_t rest = swaps->busy; rest; rest &= rest - 1) {
        int chunk = __builtin_ctzll(rest);
        uint64_t fields = trade_run(world, (SiltPoint){first.x + chunk * SILT_TILE_WIDTH, first.y},
                                    swaps->masks[chunk], by, among);
        /* Nothing is there, perhaps not even memory. */
        swaps->busy &= ~((uint64_t)!fields << chunk);
        all |= fields;
    }
    return all;
}

/* Swaps the wide fields that only some of a row's tiles use. Each comes into use in another tile
 * only if it has something to take there: else a puddle's velocity would spread through a world of
 * moving smoke, and double what every move carries. */
static void swap_patchy(SiltWorld *world, SiltPoint first, SiltPoint by, Swaps swaps,
                        uint64_t patchy) {
    const Movers *movers = world->movers;
    uint64_t busy[FIELD_BITS];
    for (uint64_t rest = patchy; rest; rest &= rest - 1) busy[__builtin_ctzll(rest)] = 0;
    for (uint64_t chunks = swaps.busy; chunks; chunks &= chunks - 1) {
        const int chunk = __builtin_ctzll(chunks);
        const uint64_t mask = swaps.masks[chunk];
        const SiltPoint from = {first.x + chunk * SILT_TILE_WIDTH, first.y};
        const int left = __builtin_ctzll(mask), right = 63 - __builtin_clzll(mask);
        Usage usage = usage_of(world, from.x + left + (by.x < 0 ? by.x : 0),
                               from.x + right + (by.x > 0 ? by.x : 0), from.y, by.y);
        uint64_t fields = usage.in_any & patchy;
        for (uint64_t rest = fields & ~usage.in_all; rest; rest &= rest - 1)
            if (both_blank(movers, __builtin_ctzll(rest), swaps.at + from.x - first.x + left,
                           swaps.offset, (size_t)(right - left) + 1))
                fields ^= rest & -rest;
        if (fields & ~usage.marked) trade_run(world, from, mask, by, fields);
        for (; fields; fields &= fields - 1) busy[__builtin_ctzll(fields)] |= chunks & -chunks;
    }
    while (patchy) {
        swaps.busy = busy[__builtin_ctzll(patchy)];
        swaps.fields = 0;
        for (uint64_t rest = patchy; rest; rest &= rest - 1)
            if (busy[__builtin_ctzll(rest)] == swaps.busy) swaps.fields |= rest & -rest;
        patchy &= ~swaps.fields;
        if (swaps.busy) movers->swap(movers, &swaps);
    }
}

static inline void swap_some(const SiltHost *host, SiltPoint first, const uint64_t *masks,
                             int count, SiltPoint by) {
    SiltWorld *world = world_of(host);
    const SiltState *state = &world->state;
    ptrdiff_t stride = world->material->shown.stride;
    Swaps swaps = {
        .at = first.y * stride + first.x, .offset = by.y * stride + by.x, .masks = masks};
    for (int i = count - 1; i >= 0; i--) swaps.busy = swaps.busy << 1 | (masks[i] != 0);
    if (!swaps.busy) return;
    const int back = by.x < 0 ? by.x : 0, on = by.x > 0 ? by.x : 0;
    uint64_t inside[MOST_CHUNKS];
    if (leftmost(&swaps, first.x) + back < 0 || rightmost(&swaps, first.x) + on >= state->width ||
        (unsigned)first.y >= (unsigned)state->height ||
        (unsigned)(first.y + by.y) >= (unsigned)state->height) {
        keep_inside(host, first, by, &swaps, inside);
        if (!swaps.busy) return;
    }
    const Movers *movers = world->movers;
    const Usage usage = usage_of(world, leftmost(&swaps, first.x) + back,
                                 rightmost(&swaps, first.x) + on, first.y, by.y);
    const uint64_t patchy = usage.in_any & ~usage.in_all & movers->wide;
    if (patchy) swap_patchy(world, first, by, swaps, patchy);
    swaps.fields = usage.in_any & movers->all & ~patchy;
    /* Mostly all the tiles are marked already. */
    if (!swaps.fields || swaps.fields & ~usage.marked)
        swaps.fields = trade_row(world, first, by, &swaps, movers->all & ~patchy);
    movers->swap(movers, &swaps);
}

static void swap(const SiltHost *host, int x, int y, const uint64_t *masks, int count, int dx,
                 int dy) {
    for (int done = 0; done < count; done += MOST_CHUNKS)
        swap_some(host, (SiltPoint){x + done * SILT_TILE_WIDTH, y}, masks + done,
                  count - done < MOST_CHUNKS ? count - done : MOST_CHUNKS, (SiltPoint){dx, dy});
}

void moving_bind(SiltHost *host) {
    host->swap = swap;
    host->swap_cells = swap_cells;
}
