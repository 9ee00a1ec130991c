/* Moving cells: which fields go with them, which tiles that wakes, and what the edges do. */
#include "world/matter.h"

static void mark_traders(SiltWorld *world, const int *columns, const int *bands, uint64_t fields) {
    for (int i = 0; i < 2; i++) {
        tile_surround(world, columns[i], bands[i]);
        tile_mark(&world->tiles, columns[i], bands[i], fields);
    }
}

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
        mark_traders(world, columns, bands, fields);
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

/* Copies the masks, less the pairs that cross an edge. Only those at the ends can cross a side. */
static void keep_inside(const SiltHost *host, SiltPoint first, const uint64_t *masks, int count,
                        SiltPoint by, uint64_t *inside) {
    const SiltState *state = host->world;
    bool rows_inside = (unsigned)first.y < (unsigned)state->height &&
                       (unsigned)(first.y + by.y) < (unsigned)state->height;
    int least = by.x < 0 ? -by.x : 0, most = state->width - SILT_TILE_WIDTH - (by.x > 0 ? by.x : 0);
    for (int i = 0, x = first.x; i < count; i++, x += SILT_TILE_WIDTH)
        inside[i] = (rows_inside && x >= least && x <= most) || !masks[i]
                        ? masks[i]
                        : swap_at_edge(host, x, first.y, masks[i], by.x, by.y);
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
static inline uint64_t traded_already(const SiltWorld *world, int first, int last, int y, int dy) {
    const Tile *from = tile_at(&world->tiles, 0, y / SILT_TILE_HEIGHT),
               *to = tile_at(&world->tiles, 0, (y + dy) / SILT_TILE_HEIGHT);
    uint64_t in_any = 0, marked = UINT64_MAX;
    for (const Tile *row = from;; row = to) {
        for (int column = first; column <= last; column++) {
            in_any |= word_get(&row[column].in_use);
            marked &= word_get(&row[column].changed);
        }
        if (row == to) break;
    }
    in_any &= world->movers->all;
    return in_any & ~marked ? 0 : in_any;
}

static uint64_t trade_row(SiltWorld *world, SiltPoint first, uint64_t *masks, const Swaps *swaps,
                          SiltPoint by) {
    int left = swaps->busy[0], right = swaps->busy[swaps->count - 1],
        column = first.x / SILT_TILE_WIDTH;
    uint64_t all = by.x == 0 || swaps->offset == 1
                       ? traded_already(world, column + left, column + right, first.y, by.y)
                       : 0;
    if (all) return all;
    for (int i = 0; i < swaps->count; i++) {
        uint64_t *mask = &masks[swaps->busy[i]];
        uint64_t fields =
            *mask
                ? trade_run(world, (SiltPoint){first.x + swaps->busy[i] * SILT_TILE_WIDTH, first.y},
                            *mask, by)
                : 0;
        if (!fields) *mask = 0; /* nothing is there, perhaps not even memory */
        all |= fields;
    }
    return all;
}

static void swap(const SiltHost *host, int x, int y, const uint64_t *masks, int count, int dx,
                 int dy) {
    SiltWorld *world = world_of(host);
    if (count <= 0 || count >= MOST_CHUNKS) return;
    uint64_t padded[MOST_CHUNKS + 2], *inside = padded + 1;
    int busy[MOST_CHUNKS + 1], found = 0;
    SiltPoint first = {x, y}, by = {dx, dy};
    keep_inside(host, first, masks, count, by, inside);
    inside[-1] = inside[count] = 0;
    ptrdiff_t stride = world->material->shown.stride, offset = dy * stride + dx;
    /* A swap with the next cell reaches from the last of one mask into the next. */
    uint64_t spill = (uint64_t)(offset == 1) << 63;
    for (int i = 0; i <= count; i++) {
        busy[found] = i;
        found += (inside[i] | (inside[i - 1] & spill)) != 0;
    }
    if (!found) return;
    Swaps swaps = {0, y * stride + x, offset, inside, busy, found};
    swaps.fields = trade_row(world, first, inside, &swaps, by);
    world->movers->swap(world->movers, &swaps);
}

void moving_bind(SiltHost *host) {
    host->swap = swap;
    host->swap_cells = swap_cells;
}
