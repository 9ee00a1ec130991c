/* Keeps a thin jet whole. Rounding makes its thickness and its course wander until it would part,
 * so its movers drift from where it is thick to where it is thin, and toward the line between
 * their neighbours. */
#include "kernel.h"

enum {
    STREAM_LENGTH = 7, /* cells that a stream goes on for, both ways; a drop or a blob does not */
    WINDOW_ROWS = 5,   /* above and below a cell, in which a stream is measured */
    WINDOW_COLUMNS = 3,
};

static const float thickest_stream = 8; /* cells */
/* For each cell that a stream travels; and the most that an explicit step can take. */
static const float evening = 0.1F, most_evening = 0.2F;
static const float straightening = 2.5F; /* times that */

/* Of the movers in each column of a chunk, and a few more at either end. */
typedef struct Profile {
    float thickness[LANES + 2 * WINDOW_COLUMNS];
    float middle[LANES + 2 * WINDOW_COLUMNS]; /* rows above the window's bottom */
} Profile;

WIDE_INLINE void measure(const Momentum *momentum, const uint8_t *roles, Profile *profile,
                         int first) {
    Bytes sum = bytes_splat(0), moment = sum;
    for (int row = -WINDOW_ROWS; row <= WINDOW_ROWS; row++) {
        sum = bytes_add(sum, bytes_and(bytes_load(roles + row * momentum->stride),
                                       bytes_splat(BIT(CELL_MOVER))));
        moment = bytes_add(moment, sum);
    }
    uint8_t sums[LANES], moments[LANES];
    bytes_store(sums, sum);
    bytes_store(moments, moment);
    for (int lane = 0; lane < LANES; lane++) {
        profile->thickness[first + lane] = (float)sums[lane] / BIT(CELL_MOVER);
        profile->middle[first + lane] = (float)moments[lane] / (float)(sums[lane] + !sums[lane]);
    }
}

WIDE_INLINE Mask has_liquid_near(const Momentum *momentum, const uint8_t *roles) {
    Bytes any = bytes_splat(0);
    for (int row = -STREAM_LENGTH; row <= STREAM_LENGTH; row++)
        any = bytes_or(any, bytes_load(roles + row * momentum->stride));
    return bytes_bit(any, CELL_LIQUID);
}

WIDE_INLINE void drift(float *travel, Ints where, Floats cells) {
    floats_store(travel, floats_load(travel) + floats_where(where, floats_within(cells, 0.5F)));
}

/* Returns those of the cells that are in a thin stream. */
WIDE_INLINE Mask even_out(const Momentum *momentum, ptrdiff_t at, Mask cells) {
    Profile profile;
    Mask found = 0;
    measure(momentum, momentum->planes.roles + at - WINDOW_COLUMNS, &profile, 0);
    measure(momentum, momentum->planes.roles + at + WINDOW_COLUMNS, &profile, 2 * WINDOW_COLUMNS);
    EACH_VECTOR_IN (lane, cells) {
        const float *thickness = profile.thickness + WINDOW_COLUMNS + lane,
                    *middle = profile.middle + WINDOW_COLUMNS + lane;
        Floats own = floats_load(thickness),
               before = floats_load(thickness - 1) + floats_load(thickness - 2),
               after = floats_load(thickness + 1) + floats_load(thickness + 2);
        Ints thin = lanes_of(cells, lane) & (own < thickest_stream);
        Floats speed = floats_abs(field_load(momentum->velocity_x, at + lane));
        Floats share = floats_min(speed * (evening * momentum->dt), floats_splat(most_evening));
        drift(momentum->planes.travel_x + at + lane, thin,
              share * (before - after) / floats_max(own, floats_splat(1)));
        Ints between = thin & (floats_load(thickness - WINDOW_COLUMNS) > 0) &
                       (floats_load(thickness + WINDOW_COLUMNS) > 0);
        Floats kink =
            floats_load(middle) - floats_between(middle - WINDOW_COLUMNS, 2 * WINDOW_COLUMNS);
        drift(momentum->planes.travel_y + at + lane, between, share * straightening * kink);
        found |= mask_of(thin, lane);
    }
    return found;
}

void WIDE(even_out_streams)(const Momentum *momentum, int x, int y) {
    Chunk chunk = chunk_at(momentum, x, y);
    const uint8_t *roles = momentum->planes.roles + chunk.at;
    Mask cells = chunk.lanes & having(roles, CELL_DENSE) & having(roles, CELL_HANGS) &
                 having(roles, CELL_LIQUID);
    if (!(cells & ~having(roles, CELL_ENCLOSED))) cells = 0;
    for (int side = -1; side <= 1 && cells; side += 2)
        cells &= has_liquid_near(momentum, roles + side * STREAM_LENGTH);
    if (cells) cells = even_out(momentum, chunk.at, cells);
    store_lanes(momentum->planes.streams + chunk.at, chunk.lanes,
                with_bit(bytes_splat(0), cells, 0));
}
