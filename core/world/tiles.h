/* Tiles: which have memory, which fields are in use in each, and what has changed there. */
#ifndef SILT_TILES_H
#define SILT_TILES_H

#include <stdatomic.h>

#include "base/arena.h"
#include "silt/plugin.h"
#include "silt/silt.h"

typedef struct Tile {
    _Atomic uint64_t in_use;  /* bits of the fields that may differ from their fallback */
    _Atomic uint64_t changed; /* bits of the fields written since tiles_settle() */
} Tile;

/* A bit for each tile; each band of tiles takes `words` words. */
typedef _Atomic uint64_t TileWord;

typedef struct Tiles {
    int columns, bands, words;
    Tile *all;         /* [band * columns + column] */
    TileWord *touched; /* has bits in `changed` */
    atomic_bool any_touched;
    TileWord *prepared; /* its cells are safe to read; any other tile is wholly at its fallbacks */
    TileWord *surrounded; /* it and the tiles round it are prepared */
    TileWord *unswept;    /* changed since `in_use` was last checked */
    TileWord *undrawn;    /* changed since the picture last cleared this bit */
    uint64_t in_use_anywhere;
} Tiles;

static inline uint64_t word_get(const _Atomic uint64_t *word) {
    return atomic_load_explicit(word, memory_order_relaxed);
}

static inline void word_put(_Atomic uint64_t *word, uint64_t bits) {
    atomic_store_explicit(word, bits, memory_order_relaxed);
}

/* Sets bits, safely on any thread, and cheaply when they are set already. */
static inline void word_add(_Atomic uint64_t *word, uint64_t bits) {
    if (~word_get(word) & bits) atomic_fetch_or_explicit(word, bits, memory_order_relaxed);
}

static inline bool tile_bit(const Tiles *tiles, const TileWord *map, int column, int band) {
    return word_get(&map[band * tiles->words + column / 64]) >> (column % 64) & 1;
}

static inline void tile_bit_set(const Tiles *tiles, TileWord *map, int column, int band) {
    word_add(&map[band * tiles->words + column / 64], (uint64_t)1 << (column % 64));
}

static inline bool tile_is_surrounded(const Tiles *tiles, int column, int band) {
    const TileWord *word = &tiles->surrounded[band * tiles->words + column / 64];
    return atomic_load_explicit(word, memory_order_acquire) >> (column % 64) & 1;
}

static inline Tile *tile_at(const Tiles *tiles, int column, int band) {
    return &tiles->all[band * tiles->columns + column];
}

/* Notes that fields were written in a tile. Safe on any thread. */
static inline void tile_mark(Tiles *tiles, int column, int band, uint64_t fields) {
    Tile *tile = tile_at(tiles, column, band);
    if (!(~word_get(&tile->changed) & fields)) return;
    word_add(&tile->changed, fields);
    word_add(&tile->in_use, fields);
    tile_bit_set(tiles, tiles->touched, column, band);
    if (!atomic_load_explicit(&tiles->any_touched, memory_order_relaxed))
        atomic_store_explicit(&tiles->any_touched, true, memory_order_relaxed);
}

static inline size_t tile_map_words(const Tiles *tiles) {
    return (size_t)tiles->bands * (size_t)tiles->words;
}

static inline void tile_map_clear(const Tiles *tiles, TileWord *map) {
    memset((void *)map, 0, tile_map_words(tiles) * sizeof *map);
}

/* The first column from this one on whose bit is set, or `columns`. */
static inline int tile_next(const Tiles *tiles, const TileWord *map, int column, int band) {
    while (column < tiles->columns) {
        uint64_t rest = word_get(&map[band * tiles->words + column / 64]) >> (column % 64);
        if (rest) return column + __builtin_ctzll(rest);
        column = (column | 63) + 1;
    }
    return tiles->columns;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `column` is declared here */
#define EACH_TILE_IN_BAND(tiles, map, column, band)                                                \
    for (int column = tile_next(tiles, map, 0, band); (column) < (tiles)->columns;                 \
         (column) = tile_next(tiles, map, (column) + 1, band))
/* NOLINTEND(bugprone-macro-parentheses) */

bool tiles_allocate(SiltWorld *world);
TileWord *tiles_new_map(SiltWorld *world);
void tiles_reset(SiltWorld *world);
/* The cells of a tile that lie in the world. */
SiltRect tile_rect(const SiltWorld *world, int column, int band);
/* Makes a tile and those round it safe to use. Safe on any thread. It can fail only outside
 * systems and commands, which do not start unless fields_ready(). */
bool tile_surround(SiltWorld *world, int column, int band);
/* The same, and notes that fields are about to be written in it. */
bool tile_note_write(SiltWorld *world, int column, int band, uint64_t fields);
void tiles_prepare(SiltWorld *world, SiltRect cells);
/* The `in_use` or `changed` bits of the tiles within one of this. */
uint64_t tiles_near(const SiltWorld *world, int column, int band, bool changed);
/* Adds to `to` the tiles of `from` and those beside them. */
void tiles_spread(const SiltWorld *world, const TileWord *from, TileWord *to);
/* Turns the marks into wakes, and prepares the ground round them. Call it between systems. */
void tiles_settle(SiltWorld *world);
/* Checks a few tiles for fields that have gone back to their fallback, so that moves skip them. */
void tiles_sweep(SiltWorld *world);

#endif
