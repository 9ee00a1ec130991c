/* The first half of a move: how many columns each mover goes along its row. It stops at the first
 * obstacle, so that no wall is passed. */
#include "kernel.h"

enum { LONGEST_CROWD = 256 /* cells that are spaced out together */ };

/* Cells. What a row is squeezed by rises in its columns, and a wave that met a wall with no such
 * limit would shoot up as one column. */
static const float least_spacing = 0.5F;
static const float gentle_strain = 0.15F; /* in one step */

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

static void find_travel(const Momentum *momentum, Chunk chunk) {
    const Planes *planes = &momentum->planes;
    Mask movers = chunk.lanes & having(planes->roles + chunk.at, CELL_MOVER);
    EACH_VECTOR_IN (lane, movers) {
        ptrdiff_t at = chunk.at + lane;
        floats_store(planes->travel_x + at,
                     follow_faces(planes->right_flow + at, lanes_of(movers, lane),
                                  having(planes->roles + at, CELL_DENSE), 1) -
                         follow_faces(planes->left_flow + at, lanes_of(movers, lane),
                                      having(planes->roles + at - HALO, CELL_DENSE), -1));
    }
    if (movers) WIDE(even_out_streams)(momentum, chunk.x, chunk.y);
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
        Mask movers = has_movers(momentum, chunk) ? chunk.lanes & having(roles + x, CELL_MOVER) : 0;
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
    EACH_CHUNK (chunk, momentum, run->rect) {
        if (!has_movers(momentum, chunk)) continue;
        FETCH_BELOW(momentum, momentum->planes.left_flow, chunk);
        FETCH_BELOW(momentum, momentum->planes.right_flow, chunk);
        FETCH_BELOW(momentum, momentum->planes.next_x, chunk);
        FETCH_BELOW(momentum, momentum->planes.next_y, chunk);
        find_travel(momentum, chunk);
        keep_velocities(momentum, chunk);
    }
    for (int y = run->rect.y; y < run->rect.y + run->rect.height; y++)
        hinder_row(momentum, run->rect, y);
}

/* ---- Whole cells ---- */

WIDE_INLINE Floats nearest_whole(Floats values) {
    const float shifter = 0x1.8p23F;
    return (values + shifter) - shifter;
}

/* For each column of a strip, what has yet to cross its left and its right side, outward. */
typedef struct Debts {
    _Alignas(64) float sides[2][LANES];
} Debts;

typedef struct Rounding {
    Mask movers, flying, stream, open[2];
    _Alignas(64) float offsets[LANES];
} Rounding;

WIDE_INLINE Floats one_where(Ints test) {
    return floats_where(test, floats_splat(1));
}

/* Were each mover to round by itself, a column would gain or lose many cells by chance, and its
 * surface would jump. So each passes its error on to the one above it, which is to round the stream
 * function. Where the flow is under a cell, the two columns beside a face keep the same account. */
WIDE_INLINE Floats round_by_debts(const Momentum *momentum, const Rounding *rounding, Debts *debts,
                                  ptrdiff_t at, int lane, Floats travel) {
    Ints borne = lanes_of(rounding->movers & ~rounding->flying, lane), goes[2];
    Floats flows[2] = {floats_load(momentum->planes.left_flow + at),
                       floats_load(momentum->planes.right_flow + at)};
    Ints slow =
        (floats_abs(flows[0]) < 1) & (floats_abs(flows[1]) < 1) & ~lanes_of(rounding->stream, lane);
    Floats size = floats_abs(travel),
           whole = floats_where(
               ~slow, __builtin_convertvector(__builtin_convertvector(size, Ints), Floats));
    Floats owed[2];
    for (int side = 0; side < 2; side++) {
        Floats flow =
            floats_select(slow, floats_where(lanes_of(rounding->open[side], lane), flows[side]),
                          floats_where(side ? travel > 0 : travel < 0, size - whole));
        owed[side] = floats_load(debts->sides[side] + lane) + flow;
        goes[side] = (flow > 0) & (owed[side] > 0.5F);
        owed[side] += one_where((flow < 0) & (owed[side] < -0.5F));
    }
    goes[0] &= ~goes[1] | (owed[0] > owed[1]);
    goes[1] &= ~goes[0];
    for (int side = 0; side < 2; side++)
        floats_store(debts->sides[side] + lane,
                     floats_select(borne, owed[side] - one_where(goes[side]),
                                   floats_splat(side ? momentum->dither : -momentum->dither)));
    return floats_select(travel < 0, -whole, whole) + one_where(goes[1]) - one_where(goes[0]);
}

/* What is in flight, but for a thin stream, goes by its own offset, and so keeps its shape. */
WIDE_INLINE void round_chunk(const Momentum *momentum, Chunk chunk, Mask movers, Debts *debts) {
    const Planes *planes = &momentum->planes;
    const uint8_t *roles = planes->roles + chunk.at;
    uint16_t *restrict packed = (uint16_t *)momentum->offset->data + chunk.at;
    FETCH_ABOVE(momentum, planes->left_flow, chunk);
    FETCH_ABOVE(momentum, planes->right_flow, chunk);
    FETCH_ABOVE(momentum, planes->travel_x, chunk);
    FETCH_ABOVE(momentum, words_of(momentum->offset), chunk);
    FETCH_ABOVE(momentum, planes->streams, chunk);
    FETCH_ABOVE(momentum, planes->roles, chunk);
    Rounding rounding;
    rounding.movers = movers;
    rounding.stream = having(planes->streams + chunk.at, 0);
    rounding.flying = movers & ~having(roles, CELL_DENSE);
    Mask hanging = movers & having(roles, CELL_HANGS) & ~rounding.stream;
    EACH_VECTOR_IN (lane, hanging)
        rounding.flying |=
            hanging &
            mask_of(field_load(momentum->pressure, chunk.at + lane) < momentum->weight, lane);
    for (int side = 0; side < 2; side++)
        rounding.open[side] = having(roles + 2 * side - 1, CELL_OPEN);
    for (int lane = 0; lane < LANES; lane++)
        rounding.offsets[lane] = (float)(int8_t)packed[lane] * (1 / OFFSET_UNITS);

    _Alignas(64) int32_t shifts[LANES], offsets[LANES];
    for (int lane = 0; lane < LANES; lane += FLOAT_LANES) {
        ptrdiff_t at = chunk.at + lane;
        Ints own = lanes_of(movers, lane), flying = lanes_of(rounding.flying, lane);
        Floats travel = floats_where(own, floats_load(planes->travel_x + at)),
               shift = nearest_whole(travel);
        Floats rest = travel - shift, owed = floats_load(rounding.offsets + lane) + rest;
        Floats more =
            one_where((rest > 0) & (owed > 0.5F)) - one_where((rest < 0) & (owed < -0.5F));
        shift = floats_select(flying, shift + more,
                              round_by_debts(momentum, &rounding, debts, at, lane, travel));
        Floats left = floats_where(flying, floats_within(owed - more, 1));
        Ints whole = __builtin_convertvector(floats_where(own, shift), Ints);
        Ints part = __builtin_convertvector(
            nearest_whole(left * OFFSET_UNITS + momentum->dither * 0.98F), Ints);
        memcpy(shifts + lane, &whole, sizeof whole);
        memcpy(offsets + lane, &part, sizeof part);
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
    Debts debts;
    bool fresh = true;
    for (int y = momentum->bounds.y + momentum->bounds.height - 1; y >= momentum->bounds.y; y--) {
        Chunk chunk = chunk_at(momentum, column * LANES, y);
        Mask movers = has_movers(momentum, chunk)
                          ? chunk.lanes & having(momentum->planes.roles + chunk.at, CELL_MOVER)
                          : 0;
        for (int lane = 0; lane < LANES && movers && fresh; lane++)
            debts.sides[0][lane] = -(debts.sides[1][lane] = momentum->dither);
        if (movers) round_chunk(momentum, chunk, movers, &debts);
        fresh = !movers;
    }
}

void WIDE(shift_rows)(Momentum *momentum) {
    region_wrap(momentum, momentum->planes.left_flow, sizeof(float), HALO);
    region_wrap(momentum, momentum->planes.right_flow, sizeof(float), HALO);
    region_each_run(momentum, hinder);
    region_each_strip(momentum, round_strip);
}
