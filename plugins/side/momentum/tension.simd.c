/* Surface tension, at the scale of a cell: a mover that rounding has left sticking out of a liquid
 * steps into a hollow beside it. This keeps surfaces smooth and jets whole. */
#include "kernel.h"

enum { RING = 8, LEAST_GAIN_IN_FLIGHT = 8 /* of company: any less, and a jet would bead */ };
static const SiltPoint ring[RING] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                     {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

/* How much company a cell and the eight round it have, from the cells within two of each. An
 * obstacle counts for half, so that it neither draws nor repels. */
typedef struct Company {
    uint64_t rows[3]; /* a byte for each column */
} Company;

WIDE_INLINE Company company_round(const uint8_t *role, ptrdiff_t stride) {
    /* By the distance in rows. A product of bytes side by side weighs and sums them all at once. */
    static const uint64_t weights[3] = {0x0204000402, 0x0103040301, 0x0001020100},
                          ones = 0x0101010101010101;
    Company company = {0};
#pragma GCC unroll 7
    for (int dy = -3; dy <= 3; dy++) {
        uint64_t row;
        memcpy(&row, role + dy * stride - 3, sizeof row);
        row = 2 * (row >> CELL_TAKEN & ones) + (~row >> CELL_OPEN & ones);
#pragma GCC unroll 3
        for (int own = -1; own <= 1; own++)
            if (abs(dy - own) <= 2) company.rows[own + 1] += row * weights[abs(dy - own)];
    }
    return company;
}

WIDE_INLINE int company_at(Company company, SiltPoint way) {
    return (uint8_t)(company.rows[way.y + 1] >> 8 * (way.x + 5));
}

static void draw_in(const Momentum *momentum, int x, int y) {
    const ptrdiff_t stride = momentum->stride, at = y * stride + x;
    uint8_t *roles = momentum->planes.roles;
    const uint32_t tag = momentum->planes.sources[at], source = tag & INDEX_MASK;
    if (tag >> INDEX_BITS == GRIP_LONE && tile_of(momentum, x, y)->flags & TILE_MISTY) return;
    const SiltMaterial *materials = momentum->host->material->data;
    bool liquid = momentum->classes.by_material[materials[source]] & BIT(SORT_LIQUID);
    bool borne = ((const float *)momentum->pressure->data)[source] > 0 &&
                 roles[at + stride] & BIT(CELL_TAKEN) && roles[at + 2 * stride] & BIT(CELL_TAKEN);
    if ((!liquid && !borne) || !roles[at + stride]) return;
    roles[at] &= (uint8_t)~BIT(CELL_TAKEN);
    uint64_t dice = silt_random(momentum->key, x, y, 3);
    const Company company = company_round(roles + at, stride);
    int most = company_at(company, (SiltPoint){0, 0}) + (borne ? 0 : LEAST_GAIN_IN_FLIGHT);
    SiltPoint best = {0, 0};
    for (int i = 0; i < RING; i++) {
        SiltPoint way = ring[(dice & RING ? dice + (unsigned)i : dice - (unsigned)i) % RING];
        const uint8_t *role = roles + at + way.y * stride + way.x;
        /* A grain that was lifted back into a hole could run out of it for ever. */
        if (!*role || *role & BIT(CELL_TAKEN) || (way.y < 0 && !liquid) ||
            (way.x && way.y && !(roles[at + way.x] | roles[at + way.y * stride])) ||
            !rect_holds(whole_world(momentum->host), x + way.x, y + way.y))
            continue;
        int there = company_at(company, way);
        if (there > most) most = there, best = way;
    }
    ptrdiff_t to = at + best.y * stride + best.x;
    roles[to] |= BIT(CELL_TAKEN);
    note_arrival(momentum, x + best.x, y + best.y);
    momentum->planes.sources[at] = 0;
    momentum->planes.sources[to] = tag;
    if (to != at) offset_at(momentum, source)[1] = 0;
}

/* Movers with air on two sides or more, and another mover on one. */
static void smooth_run(Momentum *momentum, const Run *run) {
    const ptrdiff_t sides[] = {-1, 1, -momentum->stride, momentum->stride};
    for (int row = 0; row < run->rect.height; row++)
        for (int i = 0, count = (run->rect.width + LANES - 1) / LANES,
                 backward = silt_random(momentum->key, 0, run->rect.y + row, 4) & 1;
             i < count; i++) {
            Chunk chunk = chunk_at(momentum, run->rect.x + (backward ? count - 1 - i : i) * LANES,
                                   run->rect.y + row);
            if (!has_arrivals(momentum, chunk)) continue;
            const uint8_t *roles = momentum->planes.roles + chunk.at;
            FETCH_BELOW(momentum, momentum->planes.roles, chunk);
            Mask taken = chunk.lanes & having(roles, CELL_TAKEN), one = 0, two = 0, joined = 0;
            if (!taken || !(tile_of(momentum, chunk.x, chunk.y)->flags & TILE_ROUSED)) continue;
            for (int side = 0; side < 4; side++) {
                Mask beside = having(roles + sides[side], CELL_TAKEN),
                     air = having(roles + sides[side], CELL_OPEN) & ~beside;
                two |= one & air;
                one |= air;
                joined |= beside;
            }
            for (Mask rest = taken & two & joined; rest;) {
                int lane = backward ? LANES - 1 - __builtin_clzll(rest) : __builtin_ctzll(rest);
                rest &= ~((Mask)1 << lane);
                draw_in(momentum, chunk.x + lane, chunk.y);
            }
        }
}

/* Every other band at once, so that no two reach the same cell. */
static void smooth_even(Momentum *momentum, Run *run) {
    if (run->rect.y / SILT_TILE_HEIGHT % 2 == 0) smooth_run(momentum, run);
}

static void smooth_odd(Momentum *momentum, Run *run) {
    if (run->rect.y / SILT_TILE_HEIGHT % 2 == 1) smooth_run(momentum, run);
}

void WIDE(smooth_surfaces)(Momentum *momentum) {
    region_each_run(momentum, smooth_even);
    region_each_run(momentum, smooth_odd);
}
