/* Settles claims on cells by lot: in order of luck, each claim wins unless a cell of its is taken.
 */
#ifndef REACT_ARBITRATION_H
#define REACT_ARBITRATION_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Claim {
    uint64_t luck;
    uint32_t cell[2]; /* as y * width + x */
    bool *won;
} Claim;

/* Working memory, which may be kept from one draw to the next. Zero is none. */
typedef struct Arbiter {
    uint64_t *slots;
    size_t room;
} Arbiter;

/* Claims that it has not been given may want any cell outside these. With a count of UINT32_MAX
 * there are no others, and every claim is settled. */
typedef struct CellRange {
    uint32_t first, count;
} CellRange;

/* Sets `won` for claims that are sure to win, and drops those and the ones that lose to them. The
 * rest stay at the start of the list, and `count` says how many. False if there is no memory. */
bool arbitrate(Arbiter *arbiter, Claim *claims, size_t *count, CellRange range);

#endif
