/* Finds pockets: patches of cells, joined by their sides, that are cut off from all that is "open".
 * Gas in a jar is one; so is a rock that nothing holds up.
 *
 * Openness is swept through the rows 64 cells at a time, and that settles nearly every cell. Only
 * what the sweep misses is flooded one cell at a time. */
#ifndef SILT_SDK_GEOMETRY_POCKETS_H
#define SILT_SDK_GEOMETRY_POCKETS_H

#include "silt/dispatch.h"
#include "silt/sdk/array.h"
#include "silt/sdk/simd/masks.h"
#include "silt/sdk/simd/tables.h"

typedef struct Pockets {
    SiltRect area; /* x is a multiple of LANES */
    int words;     /* in a row, with an empty one at each end; there is an empty row too */
    Mask *inside;  /* the cells that patches are made of */
    Mask *open;    /* a patch with one of these in it is no pocket */
    Mask *seen;
    Mask *latest; /* the cells of the pocket that found() has been given */
    ARRAY_OF(Mask) store;
    ARRAY_OF(SiltPoint) cells, stack;
} Pockets;

typedef struct PocketSearch {
    bool upward;       /* most patches open downward, so start at the bottom */
    size_t most_cells; /* a larger patch is no pocket, */
    int longest;       /* nor is one that is wider or taller than this */
    /* Optional: which of these cells a pocket must hold one of, to be of interest. */
    Mask (*seeds)(void *user, int x, int y, Mask cells);
    /* To give up, returns false. */
    bool (*found)(void *user, const SiltPoint *cells, size_t count);
    void *user;
} PocketSearch;

/* The word of one of the planes that holds a cell. */
static inline Mask *pockets_word(const Pockets *pockets, Mask *plane, int x, int y) {
    return plane + (ptrdiff_t)(y - pockets->area.y + 1) * pockets->words +
           (x - pockets->area.x + LANES) / LANES;
}

static inline Mask pockets_bit(int x) {
    return (Mask)1 << (x & (LANES - 1));
}

/* Starts with empty planes over an area of the world; false if there is no memory. */
bool pockets_begin(Pockets *pockets, SiltRect area);
/* Sets a plane to the cells whose entry in the table has any of these bits. */
void pockets_mark(const SiltHost *host, Pockets *pockets, Mask *plane, const ByteTable *table,
                  uint8_t bits);
/* Makes a rectangle of the area open. */
void pockets_open(Pockets *pockets, SiltRect rect);
/* Gives each pocket to found(), and leaves their cells in `seen`. False if it had to give up. */
bool pockets_search(Pockets *pockets, const PocketSearch *search);
void pockets_free(Pockets *pockets);

WIDE_DECLARE(void, pockets_mark_tile,
             (const SiltHost *host, SiltRect tile, const ByteTable *table, uint8_t bits, Mask *out,
              int words));

#endif
