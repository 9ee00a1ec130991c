/* Spaces out points along a line, in their order and with the least movement, by pooling adjacent
 * violators. Point i, less i spacings, must not lie before the last; a pool shares one such value.
 */
#ifndef MOMENTUM_ISOTONIC_H
#define MOMENTUM_ISOTONIC_H

#include <stdbool.h>

typedef struct Pool {
    float sum, size;
    int first;  /* its first point */
    float pull; /* it also joins the pool before it across a gap of less than this */
} Pool;

/* Adds a pool after `count` others, and returns how many there are then. */
static inline int pools_add(Pool *pools, int count, Pool pool) {
    for (; count; count--) {
        const Pool *last = &pools[count - 1];
        if (pool.sum * last->size >= (last->sum + pool.pull * last->size) * pool.size) break;
        pool = (Pool){last->sum + pool.sum, last->size + pool.size, last->first, last->pull};
    }
    pools[count] = pool;
    return count + 1;
}

#endif
