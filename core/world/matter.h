/* Changes to matter: moving cells, and turning them into something else. */
#ifndef SILT_MATTER_H
#define SILT_MATTER_H

#include "silt/dispatch.h"
#include "world/world.h"

enum { MOST_CHUNKS = 64 /* masks in one Swaps */ };

/* Pairs of cells to swap: element at + i with at + i + offset, for each bit i of the masks. */
typedef struct Swaps {
    uint64_t fields;
    ptrdiff_t at, offset;
    const uint64_t *masks;
    uint64_t busy; /* a bit for each mask that takes part; none of those is 0 */
} Swaps;

/* The carried fields, by bit. */
typedef struct Movers {
    uint64_t all;
    uint64_t bytes, words, floats; /* the bits of those with values of each size */
    uint64_t sparse;               /* and of the sparse ones, which are not among those */
    uint64_t wide; /* those of more than a byte, not sparse, that are 0 wherever unused */
    uint64_t by_extras[UINT8_MAX + 1]; /* those that a cell's byte in `extras` stands for */
    uint8_t *extras;
    char *data[FIELD_BITS];
    const Field *fields[FIELD_BITS];
    uint64_t reset[CAUSE_COUNT];   /* those that a cause puts back to their fallback */
    uint64_t initial[CAUSE_COUNT]; /* those that have a value for it by material */
    uint64_t unusual[CAUSE_COUNT][SILT_MAX_MATERIALS]; /* where that value is not the fallback */
    uint64_t started;                                  /* all that have been in `unusual` */
    ptrdiff_t ahead; /* from a cell being swapped to one that soon will be, in elements */
    void (*swap)(const struct Movers *, const Swaps *);
} Movers;

/* Once the fields have memory. */
bool matter_open(SiltWorld *world);
/* Follows a change to a field's fallback. */
void matter_refresh(SiltWorld *world);
/* Keeps `extras` in step with a sparse field in one cell. */
void matter_note_sparse(const SiltWorld *world, const Field *field, SiltPoint cell, bool held);
void matter_bind(SiltHost *host);
/* moving.c */
void moving_bind(SiltHost *host);
/* carry.c */
void matter_carry(const SiltHost *host, SiltRect area, const int32_t *from, const int32_t *to,
                  size_t count, uint32_t *scratch);

WIDE_DECLARE(void, swap_masked, (const Movers *movers, const Swaps *swaps));

static inline void swap_bytes(char *first, ptrdiff_t offset, size_t size) {
    char held[sizeof(float)];
    memcpy(held, first, size);
    memcpy(first, first + offset, size);
    memcpy(first + offset, held, size);
}

static inline void swap_sparse(const Movers *movers, uint64_t fields, ptrdiff_t at,
                               ptrdiff_t offset) {
    for (uint64_t rest =
             fields & movers->by_extras[movers->extras[at] | movers->extras[at + offset]];
         rest; rest &= rest - 1) {
        int bit = __builtin_ctzll(rest);
        size_t size = movers->fields[bit]->size;
        __builtin_prefetch(movers->data[bit] + (at + movers->ahead) * (ptrdiff_t)size, 1);
        if (size == 4) swap_bytes(movers->data[bit] + at * 4, offset * 4, 4);
        else if (size == 2) swap_bytes(movers->data[bit] + at * 2, offset * 2, 2);
        else swap_bytes(movers->data[bit] + at, offset, 1);
    }
}

static inline void swap_values(const Movers *movers, uint64_t fields, ptrdiff_t at,
                               ptrdiff_t offset, int size) {
    for (; fields; fields &= fields - 1)
        swap_bytes(movers->data[__builtin_ctzll(fields)] + at * size, offset * size, (size_t)size);
}

/* Swaps one element with the one `offset` on. */
static inline void swap_pair(const Movers *movers, uint64_t fields, ptrdiff_t at,
                             ptrdiff_t offset) {
    if (fields & movers->sparse) swap_sparse(movers, fields, at, offset);
    swap_values(movers, fields & movers->bytes, at, offset, 1);
    swap_values(movers, fields & movers->words, at, offset, 2);
    swap_values(movers, fields & movers->floats, at, offset, 4);
}

#endif
