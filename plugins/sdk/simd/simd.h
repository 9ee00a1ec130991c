/* Vector primitives for *.simd.c files: all that differs between instruction sets.
 *
 * Bytes is 64 bytes, one for each cell of a Mask. Floats is FLOAT_LANES floats, whatever suits the
 * processor, and takes the ordinary operators; so never sum across its lanes. Pointers need no
 * alignment. Each set's header defines:
 *
 *   bytes_load, bytes_store, bytes_splat
 *   bytes_and, bytes_or, bytes_min, bytes_add, bytes_minus (stops at 0)
 *   bytes_equal, bytes_greater (unsigned), bytes_overlap (a & b is not 0), bytes_bit   give a Mask
 *   bytes_select(mask, chosen, other)
 *   bytes_lookup(table, cells)                a ByteTable's entry for each of 64 cells
 *   bytes_lookup_row(table, cells, count, out)   the same for `count` such runs, into memory
 *   floats_lookup(table, cells, out)          a FloatTable's, into 64 floats
 *   words_equal, words_zero, words_above      of 64 uint16_t in memory; give a Mask
 *   words_minus(words, step)                  in place; stops at 0
 *   floats_min, floats_max                    a < b ? a : b, and a > b ? a : b
 *   floats_choose(mask, first, chosen, other) by a bit for each lane, from `first` on
 *   lookups_are_quick(ways)                   whether looking up 64 cells costs what a few do
 *   masks_any(masks)                          a bit for each that is not 0
 *   floats_signs(test)                        a bit for each lane of a comparison */
#ifndef SILT_SDK_SIMD_SIMD_H
#define SILT_SDK_SIMD_SIMD_H

#include "silt/dispatch.h"
#include "silt/sdk/simd/masks.h"
#include "silt/sdk/simd/tables.h"

#define WIDE_INLINE static inline __attribute__((always_inline))

#if defined(WIDE_AVX512)
enum { FLOAT_LANES = 16 };
#elif defined(WIDE_AVX2)
enum { FLOAT_LANES = 8 };
#else
enum { FLOAT_LANES = 4 };
#endif

typedef float Floats __attribute__((vector_size(FLOAT_LANES * sizeof(float))));
/* What comparing Floats gives: -1 in each lane where it holds. */
typedef int32_t Ints __attribute__((vector_size(FLOAT_LANES * sizeof(float))));

WIDE_INLINE Floats floats_load(const float *from) {
    Floats floats;
    memcpy(&floats, from, sizeof floats);
    return floats;
}

WIDE_INLINE void floats_store(float *to, Floats floats) {
    memcpy(to, &floats, sizeof floats);
}

WIDE_INLINE Floats floats_splat(float value) {
    return value - (Floats){0};
}

WIDE_INLINE Floats floats_abs(Floats floats) {
#if defined(__wasm_simd128__)
    return __builtin_wasm_abs_f32x4(floats);
#else
    return (Floats)((Ints)floats & INT32_MAX);
#endif
}

/* The lanes where the test holds, and 0 elsewhere. */
WIDE_INLINE Floats floats_where(Ints test, Floats floats) {
    return (Floats)(test & (Ints)floats);
}

WIDE_INLINE Floats floats_select(Ints test, Floats chosen, Floats other) {
#if defined(WIDE_AVX2)
    Floats blended;
    __asm__("vblendvps %3, %2, %1, %0" : "=x"(blended) : "x"(other), "xm"(chosen), "x"(test));
    return blended;
#else
    return (Floats)((test & (Ints)chosen) | (~test & (Ints)other));
#endif
}

/* A test that holds in the lanes whose bits are set. */
WIDE_INLINE Ints ints_from_bits(unsigned bits) {
#if defined(__wasm_simd128__)
    /* A browser builds a vector constant anew at each use, so a table is quicker. */
#define FOUR_TESTS(c, d)                                                                           \
    {0, 0, c, d}, {-1, 0, c, d}, {0, -1, c, d}, {                                                  \
        -1, -1, c, d                                                                               \
    }
    static const Ints tests[] = {FOUR_TESTS(0, 0), FOUR_TESTS(-1, 0), FOUR_TESTS(0, -1),
                                 FOUR_TESTS(-1, -1)};
    return tests[bits & 15];
#else
    Ints lanes;
    for (int i = 0; i < FLOAT_LANES; i++) lanes[i] = 1 << i;
    return (lanes & (int32_t)bits) == lanes;
#endif
}

/* Masks side by side, so that logic and dice cover MASK_LANES * 64 cells at once. */
typedef Mask Masks __attribute__((vector_size(sizeof(Floats))));

enum { MASK_LANES = sizeof(Masks) / sizeof(Mask), MOST_MASK_LANES = 8 };

WIDE_INLINE Masks masks_load(const Mask *from) {
    Masks masks;
    memcpy(&masks, from, sizeof masks);
    return masks;
}

WIDE_INLINE void masks_store(Mask *to, Masks masks) {
    memcpy(to, &masks, sizeof masks);
}

/* From here on each does what its namesake for one mask does; x is that of the first mask. */
WIDE_INLINE Masks masks_right(const Mask *row, int by) {
    return masks_load(row) >> by | masks_load(row + 1) << (LANES - by);
}

WIDE_INLINE Masks masks_left(const Mask *row, int by) {
    return masks_load(row) << by | masks_load(row - 1) >> (LANES - by);
}

WIDE_INLINE Masks masks_mix(Masks bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

WIDE_INLINE Masks masks_counting(void) {
    static const Mask counting[MOST_MASK_LANES] = {0, 1, 2, 3, 4, 5, 6, 7};
    return masks_load(counting);
}

/* What silt_random() mixes. It is linear in x and the serial, so one product serves every lane. */
#define DICE_STEP 0x9E3779B97F4A7C15U

WIDE_INLINE Mask dice_seed(uint64_t key, int x, int y, unsigned serial) {
    return key + ((Mask)serial << 40 | ((Mask)y & 0xFFFFF) << 20 | ((Mask)x & 0xFFFFF)) * DICE_STEP;
}

/* x is at least -LANES. */
WIDE_INLINE Masks masks_seeds(uint64_t key, int x, int y, unsigned serial) {
    Masks seeds = masks_counting() * (LANES * DICE_STEP) + dice_seed(key, x, y, serial);
    if (x < 0) seeds -= (Masks)(masks_counting() != 0) & DICE_STEP << 20;
    return seeds;
}

WIDE_INLINE Masks masks_random(uint64_t key, int x, int y, unsigned serial) {
    return masks_mix(masks_seeds(key, x, y, serial));
}

WIDE_INLINE Masks masks_chance(uint64_t key, int x, int y, unsigned serial, unsigned odds) {
    Masks masks = {0};
    if (odds == 0 || odds >= ODDS_CERTAIN) return odds ? ~masks : masks;
    Masks seeds = masks_seeds(key, x, y, serial * ODDS_DIGITS + (unsigned)__builtin_ctz(odds));
    for (unsigned digit = (unsigned)__builtin_ctz(odds); digit < ODDS_DIGITS; digit++) {
        Masks coins = masks_mix(seeds);
        masks = odds >> digit & 1 ? masks | coins : masks & coins;
        seeds += DICE_STEP << 40;
    }
    return masks;
}

WIDE_INLINE void bytes_lookup_each(const ByteTable *table, Cells cells, uint8_t *out) {
    for (int i = 0; i < LANES; i++) out[i] = table->by_material[cells.material[i]];
}

WIDE_INLINE void floats_lookup_each(const FloatTable *table, Cells cells, float *out) {
    for (int i = 0; i < LANES; i++) out[i] = table->by_material[cells.material[i]];
}

#if defined(WIDE_AVX512)
#include "silt/sdk/simd/avx512.h"
#elif defined(WIDE_AVX2)
#include "silt/sdk/simd/avx2.h"
#elif defined(WIDE_NEON)
#include "silt/sdk/simd/neon.h"
#elif defined(__wasm_simd128__)
#include "silt/sdk/simd/simd128.h"
#else
#include "silt/sdk/simd/scalar.h"
#endif

#if !defined(WIDE_AVX2)
WIDE_INLINE void bytes_lookup_row(const ByteTable *table, Cells cells, ptrdiff_t count,
                                  uint8_t *restrict out) {
    for (ptrdiff_t at = 0; at < count * LANES; at += LANES)
        bytes_store(out + at, bytes_lookup(table, cells_plus(cells, at)));
}
#endif

/* A bit for each of the first 64 masks, or fewer, that is not 0. It reads whole Masks. */
WIDE_INLINE Mask masks_busy(const Mask *masks, ptrdiff_t count) {
    Mask busy = 0;
    for (ptrdiff_t i = 0; i < count && i < LANES; i += MASK_LANES)
        busy |= (Mask)masks_any(masks_load(masks + i)) << i;
    return busy & mask_first((int)count);
}

/* Goes through the places of the masks that are not 0, with no branch for those that are. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `place` is declared here */
#define EACH_BUSY(place, masks, count)                                                             \
    for (ptrdiff_t first_busy = 0, place; first_busy < (count); first_busy += LANES)               \
        for (Mask busy = masks_busy((masks) + first_busy, (count)-first_busy);                     \
             busy && (place = first_busy + mask_take(&busy), true);)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Each cell is set with a chance of its entry in `odds`, plus one, in 256. It uses the draws from
 * serial * ODDS_DIGITS on. */
WIDE_INLINE Mask beats_odds(Bytes odds, uint64_t key, int x, int y, unsigned serial) {
    uint64_t dice[LANES / 8];
    Mask seed = dice_seed(key, x, y, serial * ODDS_DIGITS);
    for (unsigned i = 0; i < LANES / 8; i += MASK_LANES)
        masks_store(dice + i, masks_mix((masks_counting() + i) * (DICE_STEP << 40) + seed));
    return ~bytes_greater(bytes_load((const uint8_t *)dice), odds);
}

/* The same for some of the cells, with their odds from a table. A few are quicker one by one. */
WIDE_INLINE Mask those_beating(const ByteTable *odds, Cells cells, Mask some, uint64_t key, int x,
                               int y, unsigned serial) {
    if (__builtin_popcountll(some) > (lookups_are_quick(odds->ways) ? 3 : 12))
        return some & beats_odds(bytes_lookup(odds, cells), key, x, y, serial);
    Mask seed = dice_seed(key, x, y, serial * ODDS_DIGITS);
    for (Mask rest = some; rest;) {
        unsigned lane = (unsigned)mask_take(&rest);
        uint8_t die = (uint8_t)(silt_mix(seed + lane / 8 * (DICE_STEP << 40)) >> lane % 8 * 8);
        some ^= (Mask)(die > odds->by_material[cells.material[lane]]) << lane;
    }
    return some;
}

/* Where two runs of cells hold the same material. Any table tells whether kinds can say. */
WIDE_INLINE Mask cells_alike(const ByteTable *table, Cells first, Cells second) {
    return table->ways.groups ? bytes_equal(bytes_load(first.kind), bytes_load(second.kind))
                              : words_equal(first.material, second.material);
}

/* Asks early for the 64 values some rows below these. Left to itself, the processor starts too late
 * and stops at every page. */
WIDE_INLINE void fetch_below(const void *values, ptrdiff_t stride, int size) {
    enum { ROWS_BELOW = 3, LINE_BYTES = 64 };
#pragma GCC unroll 4
    for (int line = 0; line < size; line++)
        __builtin_prefetch((const char *)values + ROWS_BELOW * stride * size + line * LINE_BYTES, 0,
                           2);
}

/* Which of 64 counts were 0 before a step, and which are after it. */
typedef struct Counting {
    Mask idle, at_zero;
} Counting;

/* Takes `step` from each, stopping at 0. */
WIDE_INLINE Counting words_count_down(uint16_t *counts, uint16_t step) {
    Mask idle = words_zero(counts);
    words_minus(counts, step);
    return (Counting){idle, words_zero(counts)};
}

/* Where a > b, of 64 floats each. */
WIDE_INLINE Mask floats_greater(const float *a, const float *b) {
    Mask mask = 0;
    for (int i = 0; i < LANES; i += FLOAT_LANES)
        mask |= (Mask)floats_signs(floats_load(a + i) > floats_load(b + i)) << i;
    return mask;
}

#endif
