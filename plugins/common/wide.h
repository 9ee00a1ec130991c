/* Vector primitives for *.wide.c files: all that differs between instruction sets.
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
 *   floats_lookup(table, cells, out)          a FloatTable's, into 64 floats
 *   words_equal, words_zero, words_above      of 64 uint16_t in memory; give a Mask
 *   floats_min, floats_max                    a < b ? a : b, and a > b ? a : b
 *   floats_choose(bits, chosen, other)        by a bit for each lane
 *   masks_any(masks)                          a bit for each that is not 0
 *   floats_signs(test)                        a bit for each lane of a comparison */
#ifndef COMMON_WIDE_H
#define COMMON_WIDE_H

#include "common/masks.h"
#include "common/tables.h"
#include "silt/dispatch.h"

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
    return (Floats)((Ints)floats & INT32_MAX);
}

/* The lanes where the test holds, and 0 elsewhere. */
WIDE_INLINE Floats floats_where(Ints test, Floats floats) {
    return (Floats)(test & (Ints)floats);
}

WIDE_INLINE Floats floats_select(Ints test, Floats chosen, Floats other) {
    return (Floats)((test & (Ints)chosen) | (~test & (Ints)other));
}

/* A test that holds in the lanes whose bits are set. */
WIDE_INLINE Ints ints_from_bits(unsigned bits) {
    Ints lanes;
    for (int i = 0; i < FLOAT_LANES; i++) lanes[i] = 1 << i;
    return (lanes & (int32_t)bits) == lanes;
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

WIDE_INLINE Masks masks_mix(uint64_t key, Masks cells) {
    Masks bits = key + cells * 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

WIDE_INLINE Masks masks_counting(void) {
    static const Mask counting[MOST_MASK_LANES] = {0, 1, 2, 3, 4, 5, 6, 7};
    return masks_load(counting);
}

WIDE_INLINE Masks masks_random(uint64_t key, int x, int y, unsigned serial) {
    Masks columns = (masks_counting() * LANES + (Mask)x) & 0xFFFFF;
    return masks_mix(key, (Mask)serial << 40 | ((Mask)y & 0xFFFFF) << 20 | columns);
}

WIDE_INLINE Masks masks_chance(uint64_t key, int x, int y, unsigned serial, unsigned odds) {
    Masks masks = {0};
    if (odds == 0 || odds >= ODDS_CERTAIN) return odds ? ~masks : masks;
    for (unsigned digit = (unsigned)__builtin_ctz(odds); digit < ODDS_DIGITS; digit++) {
        Masks coins = masks_random(key, x, y, serial * ODDS_DIGITS + digit);
        masks = odds >> digit & 1 ? masks | coins : masks & coins;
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
#include "common/wide_avx512.h"
#elif defined(WIDE_AVX2)
#include "common/wide_avx2.h"
#elif defined(WIDE_NEON)
#include "common/wide_neon.h"
#else
#include "common/wide_scalar.h"
#endif

#if !defined(WIDE_AVX512)
WIDE_INLINE Floats floats_choose(unsigned bits, Floats chosen, Floats other) {
    return floats_select(ints_from_bits(bits), chosen, other);
}
#endif

/* Each cell is set with a chance of its entry in `odds`, plus one, in 256. It uses the draws from
 * serial * ODDS_DIGITS on. */
WIDE_INLINE Mask beats_odds(Bytes odds, uint64_t key, int x, int y, unsigned serial) {
    uint64_t dice[LANES / 8];
    Mask cell = ((Mask)y & 0xFFFFF) << 20 | ((Mask)x & 0xFFFFF);
    for (unsigned i = 0; i < LANES / 8; i += MASK_LANES)
        masks_store(dice + i,
                    masks_mix(key, (masks_counting() + (serial * ODDS_DIGITS + i)) << 40 | cell));
    return ~bytes_greater(bytes_load((const uint8_t *)dice), odds);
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

/* Where a > b, of 64 floats each. */
WIDE_INLINE Mask floats_greater(const float *a, const float *b) {
    Mask mask = 0;
    for (int i = 0; i < LANES; i += FLOAT_LANES)
        mask |= (Mask)floats_signs(floats_load(a + i) > floats_load(b + i)) << i;
    return mask;
}

#endif
