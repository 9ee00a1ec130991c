/* Vector helpers for the momentum plugin's kernels, which work on chunks of 64 cells in a row. */
#ifndef MOMENTUM_KERNEL_H
#define MOMENTUM_KERNEL_H

#include "momentum.h"
#include "silt/sdk/solvers/grid_simd.h"

typedef struct Chunk {
    int x, y;
    ptrdiff_t at;
    Mask lanes; /* that lie in the world */
} Chunk;

WIDE_INLINE Chunk chunk_at(const Momentum *momentum, int x, int y) {
    return (Chunk){x, y, y * momentum->stride + x, mask_first(momentum->host->world->width - x)};
}

WIDE_INLINE Chunk chunk_after(const Momentum *momentum, Chunk chunk, SiltRect rect) {
    bool last = chunk.x + LANES >= rect.x + rect.width;
    return chunk_at(momentum, last ? rect.x : chunk.x + LANES, chunk.y + last);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the counters are declared here */
#define EACH_CHUNK(chunk, momentum, rect)                                                          \
    for (Chunk chunk = chunk_at(momentum, (rect).x, (rect).y); chunk.y < (rect).y + (rect).height; \
         chunk = chunk_after(momentum, chunk, rect))

/* The first lane of each vector of a chunk that has any of the mask's cells. */
#define EACH_VECTOR_IN(lane, mask)                                                                 \
    for (int lane = 0; (lane) < LANES; (lane) += FLOAT_LANES)                                      \
        if ((mask) >> (lane)&mask_first(FLOAT_LANES))
/* NOLINTEND(bugprone-macro-parentheses) */

WIDE_INLINE bool is_active(const Momentum *momentum, int x, int y) {
    return tile_of(momentum, x, y)->flags & TILE_ACTIVE;
}

WIDE_INLINE uint16_t row_bit(Chunk chunk) {
    return (uint16_t)BIT((unsigned)chunk.y % SILT_TILE_HEIGHT);
}

/* These two spare a look at the planes, which is likely to miss the cache. */
WIDE_INLINE bool has_movers(const Momentum *momentum, Chunk chunk) {
    return tile_of(momentum, chunk.x, chunk.y)->moving_rows & row_bit(chunk);
}

WIDE_INLINE bool has_arrivals(const Momentum *momentum, Chunk chunk) {
    return __atomic_load_n(&tile_of(momentum, chunk.x, chunk.y)->taken_rows, __ATOMIC_RELAXED) &
           row_bit(chunk);
}

WIDE_INLINE void note_arrival(const Momentum *momentum, int x, int y) {
    Chunk chunk = {.x = x, .y = y};
    if (!has_arrivals(momentum, chunk))
        __atomic_fetch_or(&tile_of(momentum, x, y)->taken_rows, row_bit(chunk), __ATOMIC_RELAXED);
}

WIDE_INLINE Ints ints_load(const uint32_t *from) {
    Ints ints;
    memcpy(&ints, from, sizeof ints);
    return ints;
}

WIDE_INLINE Mask having(const uint8_t *plane, int bit) {
    return bytes_bit(bytes_load(plane), bit);
}

WIDE_INLINE Bytes with_bit(Bytes bytes, Mask cells, int bit) {
    return bytes_select(cells, bytes_or(bytes, bytes_splat((uint8_t)BIT(bit))), bytes);
}

/* Leaves the halo as it is. */
WIDE_INLINE void store_lanes(uint8_t *plane, Mask lanes, Bytes bytes) {
    bytes_store(plane, lanes == MASK_ALL ? bytes : bytes_select(lanes, bytes, bytes_load(plane)));
}

WIDE_INLINE Ints lanes_of(Mask mask, int lane) {
    return ints_from_bits((unsigned)(mask >> lane));
}

WIDE_INLINE bool all_in(Mask mask, int lane) {
    return !(~mask >> lane & mask_first(FLOAT_LANES));
}

WIDE_INLINE bool any_in(Mask mask, int lane) {
    return mask >> lane & mask_first(FLOAT_LANES);
}

/* The indices of a vector's cells. */
WIDE_INLINE Ints indices_from(ptrdiff_t at) {
    return __builtin_convertvector(floats_counting(), Ints) + (int32_t)at;
}

WIDE_INLINE ptrdiff_t side_step(const Momentum *momentum, int side) {
    return (side < SIDE_UP ? 1 : momentum->stride) * (side & 1 ? 1 : -1);
}

WIDE_INLINE Mask mask_of(Ints test, int lane) {
    return (Mask)floats_signs(test) << lane;
}

WIDE_INLINE Floats field_load(const SiltField *field, ptrdiff_t at) {
    return floats_load((const float *)field->data + at);
}

/* Adding 0.0 turns -0.0 into 0.0, so that a value has one form in the hash. */
WIDE_INLINE void field_store(const SiltField *field, ptrdiff_t at, Ints where, Floats values) {
    floats_store((float *)field->data + at,
                 floats_select(where, values + 0.0F, field_load(field, at)));
}

/* The same as lanes_of(), and no work at all if the mask is known to have every lane. */
WIDE_INLINE Ints lanes_or_all(bool all, Mask mask, int lane) {
    return all ? ~(Ints){0} : lanes_of(mask, lane);
}

/* Makes the movers' next velocities their own. */
WIDE_INLINE void keep_velocities(const Momentum *momentum, Chunk chunk) {
    Mask movers = chunk.lanes & having(momentum->planes.roles + chunk.at, CELL_MOVER);
    EACH_VECTOR_IN (lane, movers) {
        ptrdiff_t at = chunk.at + lane;
        Ints own = lanes_of(movers, lane);
        field_store(momentum->velocity_x, at, own, floats_load(momentum->planes.next_x + at));
        field_store(momentum->velocity_y, at, own, floats_load(momentum->planes.next_y + at));
    }
}

/* Asks for a plane's cells a few rows below a chunk, or above it, before they are wanted. */
#define FETCH_BELOW(momentum, plane, chunk)                                                        \
    fetch_below((plane) + (chunk).at, (momentum)->stride, sizeof *(plane))
#define FETCH_ABOVE(momentum, plane, chunk)                                                        \
    fetch_below((plane) + (chunk).at, -(momentum)->stride, sizeof *(plane))

WIDE_INLINE float *floats_of(const SiltField *field) {
    return field->data;
}

WIDE_INLINE uint16_t *words_of(const SiltField *field) {
    return field->data;
}

WIDE_INLINE Mask nonzero(const SiltField *field, ptrdiff_t at) {
    Mask cells = 0;
    for (int lane = 0; lane < LANES; lane += FLOAT_LANES)
        cells |= mask_of(field_load(field, at + lane) != 0, lane);
    return cells;
}

WIDE_INLINE Bytes classes_at(const Momentum *momentum, ptrdiff_t at) {
    return bytes_lookup(&momentum->classes, cells_plus(cells_at(momentum->host, 0, 0), at));
}

WIDE_INLINE Bytes motion_at(const Momentum *momentum, ptrdiff_t at) {
    return bytes_load((const uint8_t *)momentum->motion->data + at);
}

/* What the cellular rules are letting fall. */
WIDE_INLINE Mask falling_cellularly(Bytes motion) {
    return ~bytes_bit(motion, BIT_GROUNDED) & bytes_overlap(motion, bytes_splat(AMOUNT)) &
           ~bytes_equal(motion, bytes_splat(DRIVEN));
}

/* The cells of a chunk that gravity pulls on. */
WIDE_INLINE Mask loose_cells(const Momentum *momentum, Bytes classes, ptrdiff_t at) {
    Mask sturdy = bytes_bit(classes, SORT_STURDY);
    if (sturdy) sturdy &= ~bytes_equal(motion_at(momentum, at), bytes_splat(HELD));
    return sturdy | bytes_overlap(classes, bytes_splat(BIT(SORT_LIQUID) | BIT(SORT_POWDER)));
}

/* Were a pool to drop into a small bubble, the bubble would leap to the top of it. */
WIDE_INLINE Mask falls_into(Bytes below, Mask liquid, Mask deep_gas) {
    return bytes_bit(below, SORT_GAS) & (~liquid | ~bytes_bit(below, SORT_VAPOUR) | deep_gas);
}

#endif
