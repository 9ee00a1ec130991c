/* The first half of a move: how many columns each mover goes along its row. It stops at the first
 * obstacle, so that no wall is passed. */
#include "kernel.h"

enum {
    LONGEST_CROWD = 256, /* cells that are spaced out together */
    STREAM_REACH = 7,    /* cells that a stream goes on for, both ways; a drop or a blob does not */
    STREAM_ROWS = 5,     /* above and below a cell, in which a stream's thickness is measured */
};

/* Cells. What a row is squeezed by rises in its columns, and a wave that met a wall with no such
 * limit would shoot up as one column. */
static const float least_spacing = 0.5F;
static const float gentle_strain = 0.15F; /* in one step */
static const float thickest_stream = 8;   /* cells */
/* For each cell that a stream travels; and the most that an explicit step can take. */
static const float evening = 0.1F, most_evening = 0.2F;

/* ---- Following the faces ---- */

/* A mover goes at the speed of the face ahead of it. But where the flow changes sharply on the way,
 * as at a nozzle, each face is passed by as many movers as the solve said. */
WIDE_INLINE Floats follow_faces(const float *flows, Ints movers, Mask dense, int side) {
    Floats own = floats_where(movers, floats_load(flows)), flow = own, travel = {0};
    int lane = side > 0 ? 0 : HALO;
    Ints joined = movers & lanes_of(dense, lane);
    for (int passed = 0;; passed++) {
        Floats part = floats_clamp(flow - (float)passed, (Floats){0}, floats_splat(1));
        travel += part;
        Ints going = part > 0;
        if (!floats_signs(going)) return travel;
        flows += side;
        lane += side;
        joined &= going & lanes_of(dense, lane);
        Floats ahead = floats_load(flows);
        flow = floats_select(
            joined, ahead - floats_within(ahead - own, gentle_strain * (float)passed), flow);
    }
}

/* Movers in each of 64 columns, within a few rows. */
WIDE_INLINE void measure_thickness(const Momentum *momentum, const uint8_t *roles,
                                   float *thickness) {
    Bytes sum = bytes_splat(0);
    for (int row = -STREAM_ROWS; row <= STREAM_ROWS; row++)
        sum = bytes_add(sum, bytes_and(bytes_load(roles + row * momentum->stride),
                                       bytes_splat(BIT(CELL_MOVER))));
    uint8_t sums[LANES];
    bytes_store(sums, sum);
    for (int lane = 0; lane < LANES; lane++) thickness[lane] = (float)sums[lane] / BIT(CELL_MOVER);
}

/* Rounding also makes a thin stream's thickness wander, until it would part. So its movers drift
 * from where it is thick to where it is thin. */
static Mask even_out_stream(const Momentum *momentum, Chunk chunk, Mask stream) {
    enum { REACH = 2 };
    Mask found = 0;
    _Alignas(64) float thickness[2 * LANES];
    const uint8_t *roles = momentum->planes.roles + chunk.at;
    measure_thickness(momentum, roles - REACH, thickness);
    measure_thickness(momentum, roles + REACH, thickness + 2 * REACH);
    EACH_VECTOR_IN (lane, stream) {
        const float *own = thickness + REACH + lane;
        Floats before = floats_load(own - 1) + floats_load(own - 2),
               after = floats_load(own + 1) + floats_load(own + 2);
        Floats speed = floats_abs(field_load(momentum->velocity_x, chunk.at + lane));
        Ints thin = lanes_of(stream, lane) & (floats_load(own) < thickest_stream);
        found |= mask_of(thin, lane);
        Floats drift = floats_min(speed * (evening * momentum->dt), floats_splat(most_evening)) *
                       (before - after) / floats_max(floats_load(own), floats_splat(1));
        float *travel = momentum->planes.travel_x + chunk.at + lane;
        floats_store(travel, floats_load(travel) + floats_where(thin, floats_within(drift, 0.5F)));
    }
    return found;
}

WIDE_INLINE Mask goes_on(const Momentum *momentum, const uint8_t *roles) {
    Bytes any = bytes_splat(0);
    for (int row = -STREAM_REACH; row <= STREAM_REACH; row++)
        any = bytes_or(any, bytes_load(roles + row * momentum->stride));
    return bytes_bit(any, CELL_LIQUID);
}

static void find_travel(const Momentum *momentum, Chunk chunk) {
    const Planes *planes = &momentum->planes;
    Mask movers = chunk.lanes & having(planes->roles + chunk.at, CELL_MOVER),
         dense = movers & having(planes->roles + chunk.at, CELL_DENSE);
    EACH_VECTOR_IN (lane, movers) {
        ptrdiff_t at = chunk.at + lane;
        floats_store(planes->travel_x + at,
                     follow_faces(planes->right_flow + at, lanes_of(movers, lane),
                                  having(planes->roles + at, CELL_DENSE), 1) -
                         follow_faces(planes->left_flow + at, lanes_of(movers, lane),
                                      having(planes->roles + at - HALO, CELL_DENSE), -1));
    }
    Mask stream = dense & having(planes->roles + chunk.at, CELL_HANGS) &
                  having(planes->roles + chunk.at, CELL_LIQUID);
    if (!(stream & ~having(planes->roles + chunk.at, CELL_ENCLOSED))) stream = 0;
    for (int side = -1; side <= 1 && stream; side += 2)
        stream &= goes_on(momentum, planes->roles + chunk.at + side * STREAM_REACH);
    if (stream) stream = even_out_stream(momentum, chunk, stream);
    if (movers)
        store_lanes(planes->streams + chunk.at, chunk.lanes, with_bit(bytes_splat(0), stream, 0));
}

/* ---- Obstacles and crowding ---- */

static int open_cells(const uint8_t *roles, int side) {
    int count = 0;
    while (count < HALO - 1 && roles[side * (count + 1)] & BIT(CELL_OPEN)) count++;
    return count;
}

/* For movers side by side, from the cell `at` on. */
static void space_out(const Momentum *momentum, ptrdiff_t at, int count) {
    float *travel = momentum->planes.travel_x + at;
    const uint8_t *roles = momentum->planes.roles + at;
    float left = (float)open_cells(roles, -1), right = (float)open_cells(roles + count - 1, 1);
    /* Where they already press on the obstacle, the solve has seen to it. */
    float left_slack = left == 0 && roles[0] & BIT(CELL_DENSE) ? 1 : 1 - least_spacing;
    float right_slack = right == 0 && roles[count - 1] & BIT(CELL_DENSE) ? 1 : 1 - least_spacing;
    for (int i = 0; i < count; i++) {
        float least = -left - (float)i * left_slack,
              most = right + (float)(count - 1 - i) * right_slack;
        travel[i] = travel[i] < least ? least : travel[i] > most ? most : travel[i];
    }
}

/* The movers that have an obstacle within their reach. */
WIDE_INLINE Mask find_hindered(const Momentum *momentum, Chunk chunk, Mask movers) {
    const float *travel = momentum->planes.travel_x + chunk.at;
    const uint8_t *roles = momentum->planes.roles + chunk.at;
    Mask hindered = 0;
    Floats farthest = {0};
    EACH_VECTOR_IN (lane, movers) {
        Floats own = floats_load(travel + lane);
        farthest = floats_max(farthest, floats_where(lanes_of(movers, lane), floats_abs(own)));
    }
    if ((having(roles - HALO, CELL_OPEN) & having(roles + HALO, CELL_OPEN)) != MASK_ALL)
        for (int by = (int)floats_largest(farthest) + 1; by > 0; by--)
            hindered |= ~(having(roles - by, CELL_OPEN) & having(roles + by, CELL_OPEN));
    return movers & hindered;
}

static void hinder_row(const Momentum *momentum, SiltRect rect, int y) {
    const uint8_t *roles = momentum->planes.roles + y * momentum->stride;
    const int end = rect.x + rect.width;
    for (int x = rect.x, done = x; x < end; x += LANES) {
        Chunk chunk = chunk_at(momentum, x, y);
        Mask movers = chunk.lanes & having(roles + x, CELL_MOVER);
        for (Mask rest = movers ? find_hindered(momentum, chunk, movers) : 0;
             (rest &= ~mask_first(done - x));) {
            int first = x + __builtin_ctzll(rest), last = first;
            while (first > done && first > last - LONGEST_CROWD / 8 &&
                   roles[first - 1] & BIT(CELL_MOVER))
                first--;
            while (last + 1 < end && last + 1 < first + LONGEST_CROWD &&
                   roles[last + 1] & BIT(CELL_MOVER))
                last++;
            space_out(momentum, y * momentum->stride + first, last - first + 1);
            done = last + 1;
        }
    }
}

static void hinder(Momentum *momentum, Run *run) {
    EACH_CHUNK (chunk, momentum, run->rect) find_travel(momentum, chunk);
    for (int y = run->rect.y; y < run->rect.y + run->rect.height; y++)
        hinder_row(momentum, run->rect, y);
}

/* ---- Whole cells ---- */

WIDE_INLINE Floats nearest_whole(Floats values) {
    const float shifter = 0x1.8p23F;
    return (values + shifter) - shifter;
}

/* Were each mover to round by itself, a column would gain or lose many cells by chance, and its
 * surface would jump. So each passes its error on to the one above it, which is to round the stream
 * function. What is in flight, but for a thin stream, goes by its own offset instead, and so keeps
 * its shape. */
WIDE_INLINE void round_chunk(const Momentum *momentum, Chunk chunk, Mask movers, float *errors,
                             float dither) {
    const Planes *planes = &momentum->planes;
    uint16_t *restrict packed = (uint16_t *)momentum->offset->data + chunk.at;
    Mask dense = movers & having(planes->roles + chunk.at, CELL_DENSE),
         hanging = having(planes->roles + chunk.at, CELL_HANGS);
    hanging &= ~having(planes->streams + chunk.at, 0);
    _Alignas(64) int32_t shifts[LANES], offsets[LANES];
    _Alignas(64) float were[LANES];
    for (int lane = 0; lane < LANES; lane++)
        were[lane] = (float)(int8_t)packed[lane] * (1 / OFFSET_UNITS);
    for (int lane = 0; lane < LANES; lane += FLOAT_LANES) {
        ptrdiff_t at = chunk.at + lane;
        Ints own = lanes_of(movers, lane), joined = lanes_of(dense, lane);
        Ints flying = ~joined | (lanes_of(hanging, lane) &
                                 (field_load(momentum->pressure, at) < momentum->weight));
        Floats travel = floats_where(own, floats_load(planes->travel_x + at)),
               shift = nearest_whole(travel);
        Floats rest = travel - shift,
               owed = floats_where(own & flying, floats_load(were + lane) + rest);
        Floats error = floats_where(joined, floats_load(errors + lane) + rest);
        Floats due = floats_select(flying, owed, error);
        Floats more = floats_where((rest > 0) & (due > 0.5F), floats_splat(1)) -
                      floats_where((rest < 0) & (due < -0.5F), floats_splat(1));
        floats_store(errors + lane, floats_select(flying, floats_splat(dither), error - more));
        Ints whole = __builtin_convertvector(shift + more, Ints);
        Floats left = floats_where(own & flying, floats_within(owed - more, 1));
        Ints part =
            __builtin_convertvector(nearest_whole(left * OFFSET_UNITS + dither * 0.98F), Ints);
        memcpy(shifts + lane, &whole, sizeof whole);
        memcpy(offsets + lane, &part, sizeof part);
        field_store(momentum->velocity_x, at, own, floats_load(planes->next_x + at));
        field_store(momentum->velocity_y, at, own, floats_load(planes->next_y + at));
    }
    _Alignas(64) uint8_t bytes[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        bytes[lane] = (uint8_t)shifts[lane];
        packed[lane] = (uint8_t)offsets[lane];
    }
    store_lanes((uint8_t *)planes->shifts + chunk.at, chunk.lanes, bytes_load(bytes));
}

static void round_strip(Momentum *momentum, int column, int worker) {
    (void)worker;
    _Alignas(64) float errors[LANES];
    bool fresh = true;
    for (int y = momentum->bounds.y + momentum->bounds.height - 1; y >= momentum->bounds.y; y--) {
        Chunk chunk = chunk_at(momentum, column * LANES, y);
        bool active = tile_of(momentum, chunk.x, y)->flags & TILE_ACTIVE;
        Mask movers =
            active ? chunk.lanes & having(momentum->planes.roles + chunk.at, CELL_MOVER) : 0;
        for (int lane = 0; lane < LANES && movers && fresh; lane++) errors[lane] = momentum->dither;
        if (movers) round_chunk(momentum, chunk, movers, errors, momentum->dither);
        fresh = !movers;
    }
}

void WIDE(shift_rows)(Momentum *momentum) {
    region_wrap(momentum, momentum->planes.left_flow, sizeof(float), HALO);
    region_wrap(momentum, momentum->planes.right_flow, sizeof(float), HALO);
    region_each_run(momentum, hinder);
    region_each_strip(momentum, round_strip);
}
