/* Settles claims without sorting them.
 *
 * A claim that is the luckiest on both its cells must win, and so its rivals must lose. Each round
 * settles about three in four that way. Cells may share a slot of the ballot, which only makes a
 * claim wait for a later round. */
#include "arbitration.h"

#include <stdlib.h>
#include <string.h>

enum { SLOTS_A_CLAIM = 4, FEWEST_SLOTS = 64 };

/* A slot holds the best bid on it, or else the two cells of a winner, which is less than any bid.
 */
static inline uint64_t bid_of(const Claim *claim) {
    return claim->luck >> 1 | (uint64_t)1 << 63;
}

static inline uint64_t *slot_of(uint64_t *slots, int shift, uint32_t cell) {
    return &slots[cell * 0x9E3779B97F4A7C15U >> shift];
}

static inline void lower(uint64_t *slot, uint64_t bid) {
    *slot = bid < *slot ? bid : *slot;
}

static inline int is_free(uint64_t slot, uint32_t cell) {
    return (int)(slot >> 63) | (((uint32_t)slot != cell) & (slot >> 32 != cell));
}

static size_t slots_for(size_t claims) {
    size_t size = FEWEST_SLOTS;
    while (size < claims * SLOTS_A_CLAIM) size *= 2;
    return size;
}

/* With no branches, since who wins is a matter of luck. Returns how many are left. */
static size_t hold_round(uint64_t *slots, Claim *claims, size_t count, CellRange range) {
    const size_t size = slots_for(count);
    const int shift = __builtin_clzll(size) + 1;
    const Claim *end = claims + count;
    memset(slots, UINT8_MAX, size * sizeof *slots);
    for (const Claim *claim = claims; claim < end; claim++) {
        const uint64_t bid = bid_of(claim);
        for (int i = 0; i < 2; i++) lower(slot_of(slots, shift, claim->cell[i]), bid);
    }
    for (const Claim *claim = claims; claim < end; claim++) {
        const uint32_t one = claim->cell[0], other = claim->cell[1];
        uint64_t *first = slot_of(slots, shift, one), *second = slot_of(slots, shift, other);
        bool wins = (((*first ^ bid_of(claim)) | (*second ^ bid_of(claim))) == 0) &
                    (one - range.first < range.count) & (other - range.first < range.count);
        uint64_t taken = (uint64_t)one << 32 | other | ((uint64_t)wins - 1);
        lower(first, taken);
        lower(second, taken);
        *claim->won = wins;
    }
    Claim *kept = claims;
    for (const Claim *claim = claims; claim < end; claim++) {
        const uint32_t one = claim->cell[0], other = claim->cell[1];
        *kept = *claim;
        kept += is_free(*slot_of(slots, shift, one), one) &
                is_free(*slot_of(slots, shift, other), other);
    }
    return (size_t)(kept - claims);
}

bool arbitrate(Arbiter *arbiter, Claim *claims, size_t *count, CellRange range) {
    size_t size = slots_for(*count);
    if (size > arbiter->room) {
        uint64_t *slots = malloc(size * sizeof *slots);
        if (!slots) return false;
        free(arbiter->slots);
        arbiter->slots = slots;
        arbiter->room = size;
    }
    /* Those that wait on others' claims would be gone over for nothing, so a slow round is the
     * last. */
    for (size_t before = SIZE_MAX;
         *count && (range.count == UINT32_MAX || *count < before / 3 * 2);) {
        before = *count;
        *count = hold_round(arbiter->slots, claims, before, range);
    }
    return true;
}
