/* The second half of a move: gives each mover of a segment a cell of its own, in their order and
 * as near as can be to where they are bound. Within liquid, gaps close. */
#include "isotonic.h"
#include "momentum.h"

static const float centring = 0.02F; /* of an offset that is forgotten in a tick */

/* The widest gap that closes between two movers, by their grips. Any gap between two pressed ones
 * comes from rounding, since liquid under pressure does not part. */
static const float pulls[GRIPS][GRIPS] = {
    [GRIP_GRAIN] = {[GRIP_LONE] = 0, 0, 0, 2, 2},
    [GRIP_LIQUID] = {[GRIP_LONE] = 0, 0, 1.8F, 2, 2},
    [GRIP_ENCLOSED] = {[GRIP_LONE] = 0, 2, 2, 3.5F, 3.5F},
    [GRIP_PRESSED] = {[GRIP_LONE] = 0, 2, 2, 3.5F, 2 * HALO},
};

bool pack_start(Momentum *momentum) {
    const SiltHost *host = momentum->host;
    momentum->pools = host->allocate(host, (size_t)host->world->threads *
                                               (size_t)host->world->height * sizeof(Pool));
    return momentum->pools;
}

static unsigned grip_of(Particle particle) {
    return particle.tag >> INDEX_BITS;
}

static ptrdiff_t cell_of(Particle particle) {
    return particle.tag & INDEX_MASK;
}

static float clamp(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
}

/* A mover that feels no pressure is slowed by what holds it back, as in a collision with no bounce.
 */
static void collide(const Momentum *momentum, Particle particle, float pushed) {
    float *speed = (float *)momentum->velocity_y->data + cell_of(particle);
    if (pushed * *speed < 0) *speed += clamp(pushed / momentum->dt, -fabsf(*speed), fabsf(*speed));
}

/* Every offset is 0 to begin with, as most of a pool's stay. */
static void place_pool(const Momentum *momentum, const Segment *segment, int first, int end,
                       float base, int cell, float dither) {
    const ptrdiff_t stride = momentum->stride;
    const float keep = OFFSET_UNITS * (1 - centring * momentum->dt);
    const int8_t shared = (int8_t)__builtin_floorf((base - (float)cell) * keep + dither);
    const Particle *particles = segment->particles;
    int8_t *offsets = offset_at(momentum, 0) + 1;
    uint32_t *source = momentum->planes.sources + (cell + first) * stride + segment->x;
    for (int i = first; i < end; i++, source += stride) {
        Particle particle = particles[i];
        *source = particle.tag;
        if (shared) offsets[2 * cell_of(particle)] = shared;
        if (grip_of(particle) >= GRIP_ENCLOSED) continue;
        if (grip_of(particle) == GRIP_LIQUID)
            offsets[2 * cell_of(particle)] = (int8_t)__builtin_floorf(
                clamp(particle.y - (float)i - (float)cell, -1, 1) * keep + dither);
        if (grip_of(particle) == GRIP_LONE && i + 1 < end)
            collide(momentum, particle, base + (float)i - particle.y);
    }
}

static int pool_particles(const Segment *segment, Pool *pools) {
    const Particle *particles = segment->particles;
    int count = 0;
    unsigned last = GRIP_LONE;
    for (int i = 0, end = segment->filled; i < end;) {
        const unsigned grip = grip_of(particles[i]);
        Pool pool = {particles[i].y - (float)(segment->top + i), 1, i, pulls[last][grip]};
        /* Pressed movers would all join anyway. */
        for (i++; grip == GRIP_PRESSED && i < end && grip_of(particles[i]) == GRIP_PRESSED; i++)
            pool.sum += particles[i].y - (float)(segment->top + i);
        pool.size = (float)(i - pool.first);
        count = pools_add(pools, count, pool);
        last = grip;
    }
    return count;
}

static void pack_segment(const Momentum *momentum, const Segment *segment, Pool *pools,
                         float dither) {
    const Particle *particles = segment->particles;
    const int count = segment->filled, pool_count = pool_particles(segment, pools);
    float lowest = (float)(segment->length - count);
    const float *pressures = momentum->pressure->data;
    unsigned top = grip_of(particles[0]), bottom = grip_of(particles[count - 1]);
    float roof_pull = segment->roofed && top == GRIP_PRESSED ? pulls[top][top] : 0;
    float floor_pull = segment->pool && bottom >= GRIP_ENCLOSED ? pulls[bottom][bottom] : 0;
    for (int i = pool_count - 1, end = count; i >= 0; end = pools[i--].first) {
        float base = clamp(pools[i].sum / pools[i].size, 0, lowest);
        bool held_up = i == 0 && base < roof_pull,
             held_down = end == count && lowest - base < floor_pull;
        /* A column that reaches both, and is short of movers, parts from the roof unless suction
         * holds it. */
        if (held_up && (!held_down || pressures[cell_of(particles[0])] < 0)) base = 0;
        else if (held_down) base = lowest;
        int cell = (int)(base + 0.5F);
        place_pool(momentum, segment, pools[i].first, end, base + (float)segment->top,
                   cell + segment->top, dither);
    }
}

void pack_segments(const Momentum *momentum, int column, int worker) {
    const Strip *strip = &momentum->strips[column];
    Pool *pools = momentum->pools + (ptrdiff_t)worker * momentum->host->world->height;
    float dither = (float)silt_uniform(silt_mix(momentum->key)) * 0.98F + 0.01F;
    for (size_t i = 0; i < strip->segments.count; i++)
        if (strip->segments.items[i].filled)
            pack_segment(momentum, &strip->segments.items[i], pools, dither);
}
