/* Finds patches of cells that are cut off from all that is open. */
#include "silt/sdk/geometry/pockets.h"

#include "silt/sdk/geometry/rects.h"

enum { PLANES = 4 };

bool pockets_begin(Pockets *pockets, SiltRect area) {
    int words = (area.width + LANES - 1) / LANES + 2;
    size_t plane = (size_t)words * (size_t)(area.height + 2);
    if (!array_resize(&pockets->store, PLANES * plane)) return false;
    memset(pockets->store.items, 0, PLANES * plane * sizeof(Mask));
    pockets->area = area;
    pockets->words = words;
    pockets->inside = pockets->store.items;
    pockets->open = pockets->inside + plane;
    pockets->seen = pockets->open + plane;
    pockets->latest = pockets->seen + plane;
    return true;
}

void pockets_free(Pockets *pockets) {
    free(pockets->store.items);
    free(pockets->cells.items);
    free(pockets->stack.items);
}

void pockets_mark(const SiltHost *host, Pockets *pockets, Mask *plane, const ByteTable *table,
                  uint8_t bits) {
    SiltRect area = pockets->area;
    for (int y = area.y - area.y % SILT_TILE_HEIGHT; y < area.y + area.height;
         y += SILT_TILE_HEIGHT)
        for (int x = area.x; x < area.x + area.width; x += LANES) {
            SiltRect tile = rect_overlap(area, (SiltRect){x, y, LANES, SILT_TILE_HEIGHT});
            Mask *out = pockets_word(pockets, plane, x, tile.y);
            if (host->in_use(host, host->material, tile))
                WIDE_PICK(host->world->simd, pockets_mark_tile)
            (host, tile, table, bits, out, pockets->words);
            else if (table->by_material[SILT_EMPTY] & bits) for (int row = 0; row < tile.height;
                                                                 row++) out[row * pockets->words] =
                mask_first(tile.width);
        }
}

void pockets_open(Pockets *pockets, SiltRect rect) {
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x - rect.x % LANES; x < rect.x + rect.width; x += LANES)
            *pockets_word(pockets, pockets->open, x, y) |=
                mask_first(rect.x + rect.width - x) & ~mask_first(rect.x - x);
}

/* ---- The sweep ---- */

/* The carry of a sum runs rightward through the cells that are inside. */
static Mask spread_right(Mask open, Mask inside) {
    return open | (((inside + open) ^ inside) & inside);
}

static Mask spread_left(Mask open, Mask inside) {
    for (int by = 1; by < LANES; by *= 2) {
        open |= inside & open >> by;
        inside &= inside >> by;
    }
    return open;
}

static void sweep_row(const Pockets *pockets, int y, int before) {
    int x = pockets->area.x, count = pockets->words - 2;
    const Mask *inside = pockets_word(pockets, pockets->inside, x, y);
    const Mask *last = pockets_word(pockets, pockets->open, x, before);
    Mask *open = pockets_word(pockets, pockets->open, x, y);
    for (int i = 0; i < count; i++)
        open[i] =
            spread_right((open[i] | last[i] | open[i - 1] >> (LANES - 1)) & inside[i], inside[i]);
    for (int i = count - 1; i >= 0; i--)
        if (open[i] != inside[i])
            open[i] = spread_left((open[i] | open[i + 1] << (LANES - 1)) & inside[i], inside[i]);
}

/* ---- Floods ---- */

typedef enum Verdict { CLOSED, OPEN, NO_MEMORY } Verdict;

static Verdict reach(Pockets *pockets, SiltPoint cell) {
    ptrdiff_t word = pockets_word(pockets, pockets->inside, cell.x, cell.y) - pockets->inside;
    Mask bit = pockets_bit(cell.x) & pockets->inside[word];
    if (pockets->open[word] & bit) return OPEN;
    if (!(bit & ~pockets->seen[word])) return CLOSED;
    pockets->seen[word] |= bit;
    return array_push(&pockets->cells, cell) && array_push(&pockets->stack, cell) ? CLOSED
                                                                                  : NO_MEMORY;
}

/* Goes deep first, and toward the rows that have been swept, to learn soon if the patch is open. */
static Verdict flood(Pockets *pockets, const PocketSearch *search, SiltPoint seed) {
    int back = search->upward ? 1 : -1;
    const SiltPoint sides[] = {{0, -back}, {1, 0}, {-1, 0}, {0, back}};
    SiltRect box = {0};
    pockets->cells.count = pockets->stack.count = 0;
    Verdict verdict = reach(pockets, seed);
    while (verdict == CLOSED && pockets->stack.count) {
        SiltPoint cell = pockets->stack.items[--pockets->stack.count];
        box = rect_with(box, cell.x, cell.y);
        if (pockets->cells.count > search->most_cells || box.width > search->longest ||
            box.height > search->longest)
            return OPEN;
        for (int i = 0; i < 4 && verdict == CLOSED; i++)
            verdict = reach(pockets, (SiltPoint){cell.x + sides[i].x, cell.y + sides[i].y});
    }
    return verdict;
}

static void flip_cells(const Pockets *pockets, Mask *plane) {
    for (size_t i = 0; i < pockets->cells.count; i++) {
        SiltPoint cell = pockets->cells.items[i];
        *pockets_word(pockets, plane, cell.x, cell.y) ^= pockets_bit(cell.x);
    }
}

static bool try_seed(Pockets *pockets, const PocketSearch *search, SiltPoint seed) {
    Verdict verdict = flood(pockets, search, seed);
    if (verdict == OPEN) {
        flip_cells(pockets, pockets->open);
        flip_cells(pockets, pockets->seen);
    }
    if (verdict != CLOSED) return verdict == OPEN;
    flip_cells(pockets, pockets->latest);
    bool good = search->found(search->user, pockets->cells.items, pockets->cells.count);
    flip_cells(pockets, pockets->latest);
    return good;
}

static bool search_row(Pockets *pockets, const PocketSearch *search, int y) {
    SiltRect area = pockets->area;
    ptrdiff_t word = pockets_word(pockets, pockets->inside, area.x, y) - pockets->inside;
    for (int x = area.x; x < area.x + area.width; x += LANES, word++) {
        Mask seeds = pockets->inside[word] & ~pockets->open[word] & ~pockets->seen[word];
        if (seeds && search->seeds) seeds = search->seeds(search->user, x, y, seeds);
        while (seeds) {
            if (!try_seed(pockets, search, (SiltPoint){x + mask_take(&seeds), y})) return false;
            seeds &= ~pockets->open[word] & ~pockets->seen[word];
        }
    }
    return true;
}

bool pockets_search(Pockets *pockets, const PocketSearch *search) {
    SiltRect area = pockets->area;
    int step = search->upward ? -1 : 1, y = search->upward ? area.y + area.height - 1 : area.y;
    for (int row = 0; row < area.height; row++, y += step) {
        sweep_row(pockets, y, y - step);
        if (!search_row(pockets, search, y)) return false;
    }
    return true;
}
