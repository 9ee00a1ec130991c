/* What happens where a lone mover meets an obstacle: it slides, rebounds a little and scatters. */
#include <math.h>

#include "momentum.h"

enum { WIDEST_DUCT = 12 /* cells, in which suction holds */ };

static const float rebound = 0.15F; /* of the speed into an obstacle */
static const float scatter = 0.35F; /* the most of that speed that a rough hit turns sideways */
static const float softness_of_grains = 0.6F; /* what those two are multiplied by on a heap */
/* Coefficients of friction. */
static const float grain_on_grains = 0.9F, grain_on_wall = 0.18F, drop_on_wall = 0.05F;
static const float skimming_speed = 1.5F; /* cells a tick */
static const float skimming_head = 8;     /* cells of water */
static const float skimming_loss = 0.1F;  /* cells a tick each tick */
static const float gentle_speed = 1; /* cells a tick: a slower hit neither rebounds nor scatters */

typedef struct Vector {
    float x, y;
} Vector;

/* For a row so far from a cell, and each pattern of open cells in it: where they lie, weighted. */
void contact_tabulate(Momentum *momentum) {
    for (int dy = 0; dy <= NORMAL_REACH; dy++)
        for (unsigned open = 0; open < 1U << (2 * NORMAL_REACH + 1); open++)
            for (int dx = -NORMAL_REACH; dx <= NORMAL_REACH; dx++) {
                int weight = NORMAL_REACH * NORMAL_REACH + 5 - dx * dx - dy * dy;
                if (weight <= 0 || !(open >> (dx + NORMAL_REACH) & 1)) continue;
                int16_t *moments = momentum->moments[dy][open];
                moments[0] = (int16_t)(moments[0] + weight * dx);
                moments[1] = (int16_t)(moments[1] + weight * dy);
            }
}

/* Away from the obstacles near a cell, so that a staircase of cells acts as the slope it draws. */
static Vector normal_at(const Momentum *momentum, ptrdiff_t at) {
    int x = 0, y = 0;
    for (int dy = -NORMAL_REACH; dy <= NORMAL_REACH; dy++) {
        uint64_t row;
        memcpy(&row, momentum->planes.roles + at + dy * momentum->stride - NORMAL_REACH,
               sizeof row);
        /* The product lines up the bit CELL_OPEN of each byte. */
        const int16_t *moments =
            momentum->moments[abs(dy)][(row & 0x0001010101010101U) * 0x0102040810204080U >> 56];
        x += moments[0];
        y += dy < 0 ? -moments[1] : moments[1];
    }
    float scale = x || y ? 1 / sqrtf((float)(x * x + y * y)) : 0;
    return (Vector){(float)x * scale, (float)y * scale};
}

static bool lies_on_grains(const Momentum *momentum, ptrdiff_t at) {
    const SiltMaterial *below =
        (const SiltMaterial *)momentum->host->material->data + at + momentum->stride;
    return momentum->classes.by_material[*below] & BIT(SORT_POWDER);
}

/* The treads and risers of a staircase would halve a mover's speed in every step. So along the
 * slope it takes the velocity (x, y), which leaves them out. */
void contact_slide(const Momentum *momentum, ptrdiff_t at, float x, float y) {
    float *speed_x = momentum->planes.next_x + at, *speed_y = momentum->planes.next_y + at;
    Vector normal = normal_at(momentum, at);
    if (normal.x == 0 || normal.y == 0) return;
    float along = y * normal.x - x * normal.y,
          had = ((const float *)momentum->velocity_y->data)[at] * normal.x -
                ((const float *)momentum->velocity_x->data)[at] * normal.y;
    /* A fast sheet skims the steps, and the ripples of pressure that they raise hardly slow it. */
    float least = fabsf(had) - skimming_loss * momentum->dt;
    bool thin = ((const float *)momentum->pressure->data)[at] < skimming_head * momentum->weight;
    if (thin && least > skimming_speed && !lies_on_grains(momentum, at) && along * had > 0 &&
        fabsf(along) < least)
        along = copysignf(least, had);
    float more = along - (*speed_y * normal.x - *speed_x * normal.y);
    *speed_x = fminf(TOP_SPEED, fmaxf(-TOP_SPEED, *speed_x - more * normal.y));
    *speed_y = fminf(TOP_SPEED, fmaxf(-TOP_SPEED, *speed_y + more * normal.x));
}

static bool is_blocked(const Momentum *momentum, ptrdiff_t at, float speed, ptrdiff_t step) {
    return speed == 0 || !momentum->planes.roles[at + (speed > 0 ? step : -step)];
}

void contact_resolve(const Momentum *momentum, int x, int y) {
    ptrdiff_t at = y * momentum->stride + x;
    float *speed_x = momentum->planes.next_x + at, *speed_y = momentum->planes.next_y + at;
    unsigned role = momentum->planes.roles[at];
    bool sturdy = !(role & (BIT(CELL_POWDER) | BIT(CELL_LIQUID)));
    bool on_grains = lies_on_grains(momentum, at);
    Vector normal = normal_at(momentum, at);
    float into = -(*speed_x * normal.x + *speed_y * normal.y);
    /* Over a narrow hole the slope misleads, and only what is in the way counts. */
    bool hits = (*speed_y != 0 && is_blocked(momentum, at, *speed_y, momentum->stride)) ||
                (fabsf(*speed_x) > gentle_speed && is_blocked(momentum, at, *speed_x, 1));
    if (hits && into > 0 && !sturdy) {
        float along = *speed_y * normal.x - *speed_x * normal.y,
              hit = fmaxf(0, into - gentle_speed - 0.4F * fabsf(along));
        /* A glancing blow only turns it, as a smooth curve would. */
        if (!on_grains && into < 0.5F * fabsf(along))
            along = copysignf(sqrtf(along * along + into * into), along);
        if (on_grains) hit *= softness_of_grains;
        uint64_t dice = silt_random(momentum->key, x, y, 2);
        float lost = fminf(fabsf(along), (!(role & BIT(CELL_POWDER)) ? drop_on_wall
                                          : on_grains                ? grain_on_grains
                                                                     : grain_on_wall) *
                                             into);
        along += scatter * hit * (2 * (float)silt_uniform(dice) - 1) - copysignf(lost, along);
        float out = rebound * hit * 2 * (float)silt_uniform(silt_mix(dice));
        *speed_x = out * normal.x - along * normal.y;
        *speed_y = out * normal.y + along * normal.x;
    }
    /* In a corner, or where the slope misleads, it must still lose the speed that it cannot use. */
    bool across = is_blocked(momentum, at, *speed_x, 1),
         down = is_blocked(momentum, at, *speed_y, momentum->stride);
    if (across && (down || sturdy || fabsf(*speed_y) < 0.25F * fabsf(*speed_x))) *speed_x = 0;
    if (down && (across || sturdy || fabsf(*speed_x) < 0.25F * fabsf(*speed_y))) *speed_y = 0;
    if (down && sturdy) *speed_x *= 0.5F;
}

void contact_report(const Momentum *momentum, int x, int y) {
    const SiltHost *host = momentum->host;
    if (!momentum->blocked->present || *(const float *)silt_cell(momentum->velocity_y, x, y) < 0.3F)
        return;
    SiltHookCall call = {.cell = {x, y},
                         .other = {x, y + 1},
                         .material = *(const SiltMaterial *)silt_cell(host->material, x, y),
                         .has_other = true};
    host->queue_hook(host, momentum->blocked, &call);
}

bool contact_is_in_duct(const Momentum *momentum, ptrdiff_t at) {
    for (int side = -1; side <= 1; side += 2) {
        const uint8_t *role = momentum->planes.roles + at;
        int steps = 0;
        for (; steps < 2 * WIDEST_DUCT && *role & (BIT(CELL_MOVER) | BIT(CELL_ENCLOSED)); steps++)
            role += steps & 1 ? side : momentum->stride;
        if (*role) return false;
    }
    return true;
}
