/* Moving cells: which fields go with them, which tiles that wakes, and what the edges do. */
#include "world/matter.h"

/* Marks two tiles as trading cells, and returns the fields that either has anything in. */
static inline uint64_t trade(SiltWorld *world, SiltPoint first, SiltPoint second) {
    const Movers *movers = world->movers;
    Tiles *tiles = &world->tiles;
    int columns[2] = {(int)((unsigned)first.x / SILT_TILE_WIDTH),
                      (int)((unsigned)second.x / SILT_TILE_WIDTH)};
    int bands[2] = {(int)((unsigned)first.y / SILT_TILE_HEIGHT),
                    (int)((unsigned)second.y / SILT_TILE_HEIGHT)};
    const Tile *one = tile_at(tiles, columns[0], bands[0]),
               *other = tile_at(tiles, columns[1], bands[1]);
    uint64_t fields = (word_get(&one->in_use) | word_get(&other->in_use)) & movers->all;
    if (fields & ~(word_get(&one->changed) & word_get(&other->changed)))
        for (int i = 0; i < 2; i++) tile_note_write(world, columns[i], bands[i], fields);
    return fields;
}

static void swap_cells(const SiltHost *host, SiltPoint first, SiltPoint second) {
    SiltWorld *world = world_of(host);
    bool first_inside = silt_locate(&world->state, &first),
         second_inside = silt_locate(&world->state, &second);
    if (first_inside && second_inside) {
        ptrdiff_t stride = world->material->shown.stride, at = first.y * stride + first.x;
        swap_pair(world->movers, trade(world, first, second), at,
                  second.y * stride + second.x - at);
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

static uint64_t trade_run(SiltWorld *world, SiltPoint from, uint64_t mask, SiltPoint by) {
    SiltPoint to = {from.x + by.x + __builtin_ctzll(mask), from.y + by.y};
    SiltPoint last = {from.x + by.x + 63 - __builtin_clzll(mask), to.y};
    uint64_t fields = trade(world, from, to);
    if (!by.x) return fields;
    /* The cells may go to two tiles, and what is in use in the second then reaches the first. */
    uint64_t more = trade(world, from, last);
    return more == fields ? fields : more | trade(world, from, to);
}

/* The usual case: all the tiles from one column to another, in two bands, are already marked for
 * all that is in use in any of them. Gives those fields, or else 0. */
static inline uint64_t traded_already(const SiltWorld *world, unsigned first, unsigned last, int y,
                                      int dy) {
    const Tile *from = tile_at(&world->tiles, 0, (int)((unsigned)y / SILT_TILE_HEIGHT)),
               *to = tile_at(&world->tiles, 0, (int)((unsigned)(y + dy) / SILT_TILE_HEIGHT));
    uint64_t in_any = 0, marked = UINT64_MAX;
    for (const Tile *row = from;; row = to) {
        for (size_t column = first; column <= last; column++) {
            in_any |= word_get(&row[column].in_use);
            marked &= word_get(&row[column].changed);
        }
        if (row == to) break;
    }
    in_any &= world->movers->all;
    return in_any & ~marked ? 0 : in_any;
}

static uint64_t trade_row(SiltWorld *world, SiltPoint first, SiltPoint by, Swaps *swaps) {
    uint64_t all = 0;
    for (uint64_t rest = swaps->busy; rest; rest &= rest - 1) {
        int chunk = __builtin_ctzll(rest);
        uint64_t fields = trade_run(world, (SiltPoint){first.x + chunk * SILT_TILE_WIDTH, first.y},
                                    swaps->masks[chunk], by);
        /* Nothing is there, perhaps not even memory. */
        swaps->busy &= ~((uint64_t)!fields << chunk);
        all |= fields;
    }
    return all;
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
    int left = leftmost(&swaps, first.x) + (by.x < 0 ? by.x : 0),
        right = rightmost(&swaps, first.x) + (by.x > 0 ? by.x : 0);
    uint64_t inside[MOST_CHUNKS];
    if (left < 0 || right >= state->width || (unsigned)first.y >= (unsigned)state->height ||
        (unsigned)(first.y + by.y) >= (unsigned)state->height)
        keep_inside(host, first, by, &swaps, inside);
    else if (by.x == 0 || swaps.offset == 1)
        swaps.fields = traded_already(world, (unsigned)left / SILT_TILE_WIDTH,
                                      (unsigned)right / SILT_TILE_WIDTH, first.y, by.y);
    if (!swaps.fields) swaps.fields = trade_row(world, first, by, &swaps);
    world->movers->swap(world->movers, &swaps);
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
