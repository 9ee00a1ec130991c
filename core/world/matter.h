/* Changes to matter: moving cells, and turning them into something else. */
#ifndef SILT_MATTER_H
#define SILT_MATTER_H

#include "host/scheduler.h"
#include "silt/dispatch.h"

/* The carried fields, by bit. */
typedef struct Movers {
    uint64_t bytes, words, floats; /* the bits of those with values of each size */
    char *data[FIELD_BITS];
    const Field *fields[FIELD_BITS];
    uint64_t reset[CAUSE_COUNT];   /* those that a cause puts back to their fallback */
    uint64_t initial[CAUSE_COUNT]; /* those that have a value for it by material */
    ptrdiff_t ahead; /* from a cell being swapped to one that soon will be, in elements */
    void (*swap)(const struct Movers *, uint64_t, ptrdiff_t, ptrdiff_t, uint64_t);
} Movers;

/* Once the fields have memory. */
bool matter_open(SiltWorld *world);
void matter_bind(SiltHost *host);

/* In these fields, swaps element at + i with at + i + offset for each bit i of the mask. */
WIDE_DECLARE(void, swap_masked,
             (const Movers *movers, uint64_t fields, ptrdiff_t at, ptrdiff_t offset,
              uint64_t mask));

#define SWAP_VALUES(Type, movers, fields, first, second)                                           \
    for (uint64_t rest = fields; rest; rest &= rest - 1) {                                         \
        char *data = (movers)->data[__builtin_ctzll(rest)];                                        \
        Type one, other;                                                                           \
        memcpy(&one, data + (first) * (ptrdiff_t)sizeof one, sizeof one);                          \
        memcpy(&other, data + (second) * (ptrdiff_t)sizeof one, sizeof one);                       \
        memcpy(data + (first) * (ptrdiff_t)sizeof one, &other, sizeof one);                        \
        memcpy(data + (second) * (ptrdiff_t)sizeof one, &one, sizeof one);                         \
    }

static inline void swap_pair(const Movers *movers, uint64_t fields, ptrdiff_t first,
                             ptrdiff_t second) {
    SWAP_VALUES(uint8_t, movers, fields & movers->bytes, first, second)
    SWAP_VALUES(uint16_t, movers, fields & movers->words, first, second)
    SWAP_VALUES(uint32_t, movers, fields & movers->floats, first, second)
}

#endif
