/* Tiles: which have memory, which fields are in use in each, and what has changed there. */
#include "world/wake.h"

enum { SWEEP_TICKS = 32 /* a band is swept once in this many */ };

TileWord *tiles_new_map(SiltWorld *world) {
    return arena_take_aligned(&world->arena, tile_map_words(&world->tiles) * sizeof(TileWord));
}

bool tiles_allocate(SiltWorld *world) {
    Tiles *tiles = &world->tiles;
    tiles->columns = (world->state.width + SILT_TILE_WIDTH - 1) / SILT_TILE_WIDTH;
    tiles->bands = (world->state.height + SILT_TILE_HEIGHT - 1) / SILT_TILE_HEIGHT;
    tiles->words = (tiles->columns + 63) / 64;
    tiles->all = arena_take_aligned(&world->arena,
                                    (size_t)tiles->columns * (size_t)tiles->bands * sizeof(Tile));
    tiles->touched = tiles_new_map(world);
    tiles->prepared = tiles_new_map(world);
    tiles->surrounded = tiles_new_map(world);
    tiles->unswept = tiles_new_map(world);
    tiles->undrawn = tiles_new_map(world);
    return !world->arena.failed;
}

void tiles_reset(SiltWorld *world) {
    Tiles *tiles = &world->tiles;
    for (int band = 0; band < tiles->bands; band++)
        for (int column = 0; column < tiles->columns; column++) {
            Tile *tile = tile_at(tiles, column, band);
            if (word_get(&tile->in_use)) word_put(&tile->in_use, 0);
            if (word_get(&tile->changed)) word_put(&tile->changed, 0);
            tile_bit_set(tiles, tiles->undrawn, column, band);
        }
    tile_map_clear(tiles, tiles->touched);
    tile_map_clear(tiles, tiles->prepared);
    tile_map_clear(tiles, tiles->surrounded);
    tile_map_clear(tiles, tiles->unswept);
    tiles->in_use_anywhere = 0;
    int width = world->state.width, height = world->state.height;
    if (world->state.boundary != SILT_WRAP) return;
    tiles_prepare(world, (SiltRect){0, 0, width, 1});
    tiles_prepare(world, (SiltRect){0, height - 1, width, 1});
    tiles_prepare(world, (SiltRect){0, 0, 1, height});
    tiles_prepare(world, (SiltRect){width - 1, 0, 1, height});
}

static int least(int a, int b) {
    return a < b ? a : b;
}

SiltRect tile_rect(const SiltWorld *world, int column, int band) {
    int x = column * SILT_TILE_WIDTH, y = band * SILT_TILE_HEIGHT;
    return (SiltRect){x, y, least(SILT_TILE_WIDTH, world->state.width - x),
                      least(SILT_TILE_HEIGHT, world->state.height - y)};
}

/* ---- Preparing ---- */

static SiltRect with_margins(const SiltWorld *world, int column, int band) {
    SiltRect rect = tile_rect(world, column, band);
    int left = column == 0 ? SILT_MARGIN_X : 0, top = band == 0 ? SILT_MARGIN_Y : 0;
    int right = column + 1 == world->tiles.columns ? SILT_MARGIN_X : 0;
    int bottom = band + 1 == world->tiles.bands ? SILT_MARGIN_Y : 0;
    return (SiltRect){rect.x - left, rect.y - top, left + SILT_TILE_WIDTH + right,
                      top + rect.height + bottom};
}

static void fill_matter(SiltWorld *world, SiltRect rect, SiltMaterial material, unsigned kind) {
    field_fill(world->material, rect, material);
    field_fill(world->kind, rect, kind);
}

static void prepare_tile(SiltWorld *world, int column, int band) {
    SiltRect inside = tile_rect(world, column, band), whole = with_margins(world, column, band);
    for (size_t i = 0; i < world->registry.fields.count; i++) {
        const Field *field = world->registry.fields.items[i];
        if (field->fallback_bits && !field->shown.desc->shaped)
            field_fill(field, whole, field->fallback_bits);
    }
    if (whole.width == inside.width && whole.height == inside.height) return;
    if (world->state.boundary == SILT_OPEN)
        fill_matter(world, whole, SILT_EDGE_OPEN, KIND_EDGE_OPEN);
    else fill_matter(world, whole, SILT_EDGE_WALL, KIND_EDGE_WALL);
    if (world->state.boundary == SILT_OPEN_TOP && band == 0)
        fill_matter(world, (SiltRect){inside.x, whole.y, inside.width, SILT_MARGIN_Y},
                    SILT_EDGE_OPEN, KIND_EDGE_OPEN);
    fill_matter(world, inside, SILT_EMPTY, KIND_EMPTY);
}

bool tile_surround(SiltWorld *world, int column, int band) {
    Tiles *tiles = &world->tiles;
    if (tile_is_surrounded(tiles, column, band)) return true;
    if (!fields_ready(world)) return false;
    lock_acquire(&world->lock);
    for (int y = band - (band > 0); y <= least(band + 1, tiles->bands - 1); y++)
        for (int x = column - (column > 0); x <= least(column + 1, tiles->columns - 1); x++) {
            if (tile_bit(tiles, tiles->prepared, x, y)) continue;
            prepare_tile(world, x, y);
            atomic_fetch_or(&tiles->prepared[y * tiles->words + x / 64], (uint64_t)1 << x % 64);
        }
    atomic_fetch_or(&tiles->surrounded[band * tiles->words + column / 64],
                    (uint64_t)1 << column % 64);
    lock_release(&world->lock);
    return true;
}

bool tile_note_write(SiltWorld *world, int column, int band, uint64_t fields) {
    if (!tile_surround(world, column, band)) return false;
    tile_mark(&world->tiles, column, band, fields);
    return true;
}

void tiles_prepare(SiltWorld *world, SiltRect cells) {
    SiltRect under = tiles_under(world, cells);
    for (int band = under.y; band < under.y + under.height; band++)
        for (int column = under.x; column < under.x + under.width; column++)
            if (!tile_surround(world, column, band)) return;
}

/* ---- Neighbours ---- */

enum { MOST_NEIGHBOURS = 6 };

/* A column or band and those beside it. The last may be too thin to keep its neighbour out of
 * reach of the first, so where the world wraps those two are beside each other as well. */
static int neighbours(const SiltWorld *world, int index, int count, int *out) {
    int found = 0;
    for (int near = index - (index > 0); near <= least(index + 1, count - 1); near++)
        out[found++] = near;
    if (world->state.boundary != SILT_WRAP || count < 3) return found;
    if (index >= count - 2) out[found++] = 0;
    if (index == 0) {
        out[found++] = count - 1;
        out[found++] = count - 2;
    }
    return found;
}

uint64_t tiles_near(const SiltWorld *world, int column, int band, bool changed) {
    const Tiles *tiles = &world->tiles;
    int columns[MOST_NEIGHBOURS], bands[MOST_NEIGHBOURS];
    int across = neighbours(world, column, tiles->columns, columns);
    int down = neighbours(world, band, tiles->bands, bands);
    uint64_t fields = 0;
    for (int y = 0; y < down; y++)
        for (int x = 0; x < across; x++) {
            const Tile *tile = tile_at(tiles, columns[x], bands[y]);
            fields |= word_get(changed ? &tile->changed : &tile->in_use);
        }
    return fields;
}

static void spread_across(const SiltWorld *world, const TileWord *from, TileWord *to) {
    const Tiles *tiles = &world->tiles;
    for (int i = 0; i < tiles->words; i++) {
        uint64_t own = word_get(&from[i]), spread = own | own << 1 | own >> 1;
        if (i > 0) spread |= word_get(&from[i - 1]) >> 63;
        if (i + 1 < tiles->words) spread |= word_get(&from[i + 1]) << 63;
        else if (tiles->columns % 64) spread &= ((uint64_t)1 << tiles->columns % 64) - 1;
        word_put(&to[i], word_get(&to[i]) | spread);
    }
    if (world->state.boundary != SILT_WRAP) return;
    for (int far = tiles->columns - 1; far >= tiles->columns - 2 && far > 0; far--) {
        if (tile_bit(tiles, from, far, 0)) tile_bit_set(tiles, to, 0, 0);
        if (tile_bit(tiles, from, 0, 0)) tile_bit_set(tiles, to, far, 0);
    }
}

void tiles_spread(const SiltWorld *world, const TileWord *from, TileWord *to) {
    const Tiles *tiles = &world->tiles;
    ptrdiff_t words = tiles->words;
    for (int band = 0; band < tiles->bands; band++) {
        if (tile_next(tiles, from, 0, band) == tiles->columns) continue;
        int bands[MOST_NEIGHBOURS];
        for (int i = neighbours(world, band, tiles->bands, bands) - 1; i >= 0; i--)
            spread_across(world, from + band * words, to + bands[i] * words);
    }
}

/* ---- Between systems ---- */

static void settle_word(SiltWorld *world, size_t word, uint64_t touched) {
    Tiles *tiles = &world->tiles;
    int band = (int)word / tiles->words, first = (int)word % tiles->words * 64;
    Tile *row = tile_at(tiles, first, band);
    uint64_t in_all = UINT64_MAX, in_any = 0;
    for (uint64_t rest = touched; rest; rest &= rest - 1) {
        in_all &= word_get(&row[__builtin_ctzll(rest)].changed);
        in_any |= word_get(&row[__builtin_ctzll(rest)].changed);
    }
    tiles->in_use_anywhere |= in_any;
    uint64_t everywhere = wake_listeners(world, in_all);
    uint64_t in_places = wake_listeners(world, in_any & ~in_all) & ~everywhere;
    wake_tiles(world, word, touched, everywhere);
    for (uint64_t rest = touched; rest; rest &= rest - 1) {
        _Atomic uint64_t *changed = &row[__builtin_ctzll(rest)].changed;
        if (in_places)
            wake_tiles(world, word, rest & -rest,
                       wake_listeners(world, word_get(changed) & ~in_all) & in_places);
        word_put(changed, 0);
    }
    for (uint64_t rest = touched & ~word_get(&tiles->surrounded[word]); rest; rest &= rest - 1)
        tile_surround(world, first + __builtin_ctzll(rest), band);
    word_put(&tiles->touched[word], 0);
    word_put(&tiles->unswept[word], word_get(&tiles->unswept[word]) | touched);
    word_put(&tiles->undrawn[word], word_get(&tiles->undrawn[word]) | touched);
}

void tiles_settle(SiltWorld *world) {
    Tiles *tiles = &world->tiles;
    if (atomic_load_explicit(&tiles->any_touched, memory_order_relaxed)) {
        atomic_store_explicit(&tiles->any_touched, false, memory_order_relaxed);
        for (size_t word = 0; word < tile_map_words(tiles); word++) {
            uint64_t touched = word_get(&tiles->touched[word]);
            if (touched) settle_word(world, word, touched);
        }
    }
    kinds_announce(world);
}

static void sweep_tile(SiltWorld *world, int column, int band) {
    Tile *tile = tile_at(&world->tiles, column, band);
    SiltRect rect = tile_rect(world, column, band);
    uint64_t before = word_get(&tile->in_use), after = 0;
    for (size_t i = 0; i < world->registry.fields.count; i++) {
        const Field *field = world->registry.fields.items[i];
        if (before & field->bit && (field->shown.desc->shaped || !field_is_plain(field, rect)))
            after |= field->bit;
    }
    word_put(&tile->in_use, after);
}

void tiles_sweep(SiltWorld *world) {
    Tiles *tiles = &world->tiles;
    for (int band = (int)(world->state.tick % SWEEP_TICKS); band < tiles->bands;
         band += SWEEP_TICKS) {
        EACH_TILE_IN_BAND (tiles, tiles->unswept, column, band) sweep_tile(world, column, band);
        for (int i = 0; i < tiles->words; i++)
            word_put(&tiles->unswept[band * tiles->words + i], 0);
    }
}
