/* The second half of a move: gives each mover of a segment a cell of its own, in their order and
 * as near as can be to where they are bound. Within liquid, gaps close. */
#include "isotonic.h"
#include "momentum.h"

enum { FARTHEST_SIDESTEP = 12 /* cells that vapour goes along its column to make way */ };

static const float centring = 0.02F; /* of an offset that is forgotten in a tick */

/* The widest gap that closes between two movers, by their grips. Any gap between two pressed ones
 * comes from rounding, since liquid under pressure does not part. */
static const float pulls[GRIPS][GRIPS] = {
    [GRIP_GRAIN] = {0, 0, 0, 2, 2},
    [GRIP_LIQUID] = {0, 0, 1.8F, 2, 2},
    [GRIP_ENCLOSED] = {0, 2, 2, 3.5F, 3.5F},
    [GRIP_PRESSED] = {0, 2, 2, 3.5F, 2 * HALO},
};

bool pack_start(Momentum *momentum) {
    const SiltHost *host = momentum->host;
    momentum->pools = host->allocate(host, (size_t)host->world->threads *
                                               (size_t)host->world->height * sizeof(Pool));
    return momentum->pools;
}

static float clamp(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
}

/* A mover that feels no pressure is slowed by what holds it back, as in a collision with no bounce.
 */
static void collide(const Momentum *momentum, Particle particle, float pushed) {
    float *speed = (float *)momentum->velocity_y->data + particle.from;
    if (pushed * *speed < 0) *speed += clamp(pushed / momentum->dt, -fabsf(*speed), fabsf(*speed));
}

static void place_pool(const Momentum *momentum, const Segment *segment, int first, int end,
                       float base, int cell, float dither) {
    const Planes planes = momentum->planes;
    const ptrdiff_t stride = momentum->stride;
    const float keep = OFFSET_UNITS * (1 - centring * momentum->dt);
    int8_t *offsets = offset_at(momentum, 0) + 1;
    ptrdiff_t at = (cell + first) * stride + segment->x;
    for (int i = first; i < end; i++, at += stride) {
        Particle particle = segment->particles[i];
        planes.sources[at] = (int32_t)particle.from;
        planes.roles[at] |= BIT(CELL_TAKEN);
        bool true_place = particle.grip == GRIP_LIQUID;
        float offset = (true_place ? particle.y - (float)i : base) - (float)cell;
        offsets[2 * particle.from] = (int8_t)__builtin_floorf(clamp(offset, -1, 1) * keep + dither);
        if (particle.grip == GRIP_LONE && i + 1 < end)
            collide(momentum, particle, base + (float)i - particle.y);
    }
}

static void pack_segment(const Momentum *momentum, const Segment *segment, Pool *pools,
                         float dither) {
    const Particle *particles = segment->particles;
    const int count = segment->filled;
    int pool_count = 0;
    for (int i = 0; i < count; i++) {
        float pull = i ? pulls[particles[i - 1].grip][particles[i].grip] : 0;
        pool_count =
            pools_add(pools, pool_count, i, particles[i].y - (float)(segment->top + i), pull);
    }
    float lowest = (float)(segment->length - count);
    const float *pressures = momentum->pressure->data;
    unsigned top = particles[0].grip, bottom = particles[count - 1].grip;
    float roof_pull = segment->roofed && top == GRIP_PRESSED ? pulls[top][top] : 0;
    float floor_pull = segment->floored && bottom >= GRIP_ENCLOSED ? pulls[bottom][bottom] : 0;
    for (int i = pool_count - 1, end = count; i >= 0; end = pools[i--].first) {
        float base = clamp(pools[i].sum / pools[i].size, 0, lowest);
        bool held_up = i == 0 && base < roof_pull,
             held_down = end == count && lowest - base < floor_pull;
        /* A column that reaches both, and is short of movers, parts from the roof unless suction
         * holds it. */
        if (held_up && (!held_down || pressures[particles[0].from] < 0)) base = 0;
        else if (held_down) base = lowest;
        int cell = (int)(base + 0.5F);
        place_pool(momentum, segment, pools[i].first, end, base + (float)segment->top,
                   cell + segment->top, dither);
    }
}

/* Vapour that a mover covers goes to the nearest empty cell of its column, if there is one. */
static void move_vapour_aside(const Momentum *momentum, const Segment *segment) {
    const SiltMaterial *materials = momentum->host->material->data;
    const unsigned holders = BIT(CELL_MOVER) | BIT(CELL_TAKEN);
    uint8_t *roles = momentum->planes.roles;
    for (int i = 0; i < segment->length; i++) {
        ptrdiff_t at = (segment->top + i) * momentum->stride + segment->x;
        if ((roles[at] & holders) != BIT(CELL_TAKEN) || materials[at] == SILT_EMPTY) continue;
        for (int by = -1; by >= -FARTHEST_SIDESTEP; by = by < 0 ? -by : -by - 1) {
            ptrdiff_t other = at + by * momentum->stride;
            if (i + by < 0 || i + by >= segment->length || roles[other] & holders ||
                materials[other] != SILT_EMPTY)
                continue;
            roles[at] |= BIT(CELL_MOVER);
            roles[other] |= BIT(CELL_TAKEN);
            momentum->planes.sources[other] = (int32_t)at;
            break;
        }
    }
}

void pack_strip(Momentum *momentum, int column, int worker) {
    const Strip *strip = &momentum->strips[column];
    Pool *pools = momentum->pools + (ptrdiff_t)worker * momentum->host->world->height;
    float dither = (float)silt_uniform(silt_mix(momentum->key)) * 0.98F + 0.01F;
    bool vapours = byte_table_present(&momentum->classes, momentum->host->kinds) & BIT(SORT_VAPOUR);
    for (size_t i = 0; i < strip->segments.count; i++) {
        const Segment *segment = &strip->segments.items[i];
        if (!segment->filled) continue;
        pack_segment(momentum, segment, pools, dither);
        if (vapours) move_vapour_aside(momentum, segment);
    }
}
