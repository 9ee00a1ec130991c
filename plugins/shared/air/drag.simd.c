/* Drags light grains toward the wind's speed, so that they drift down and blow about. */
#include <math.h>

#include "air.h"
#include "silt/sdk/simd/simd.h"

/* The share of the way to the wind's speed that a grain of windage 1 goes in a tick. */
static const float grip = 0.45F;
static const float least_leap = 0.9F; /* cells a tick, upward: enough to clear a cell */

WIDE_INLINE Mask cells_of_class(const SiltHost *host, const Air *air, int x, int y, int bit) {
    return bytes_bit(bytes_lookup(&air->classes, cells_at(host, x, y)), bit);
}

static float within_range(const SiltField *field, float speed) {
    return fminf((float)field->desc->max, fmaxf((float)field->desc->min, speed)) + 0.0F;
}

/* Returns whether its velocity changed. */
static bool drag_grain(const SiltHost *host, const Air *air, SiltPoint cell, bool lying,
                       uint64_t key) {
    float *x = silt_cell(air->velocity_x, cell.x, cell.y),
          *y = silt_cell(air->velocity_y, cell.x, cell.y);
    float follows = air->follows[*cells_at(host, cell.x, cell.y).material];
    Velocity wind = air->refusing ? (Velocity){0} : wind_on(host, air, cell);
    float gust = follows * (0.5F + (float)silt_uniform(silt_random(key, cell.x, cell.y, 0)));
    bool stiff =
        follows * follows * (wind.x * wind.x + wind.y * wind.y) >= lifting_speed * lifting_speed;
    bool resting = *x == 0 && *y == 0;
    if (resting && !stiff) return false;
    Velocity next = {*x + (wind.x * gust - *x) * grip * follows,
                     *y + (wind.y * gust - *y) * grip * follows};
    if (lying && stiff && *y >= 0)
        next = (Velocity){wind.x * gust,
                          fminf(-least_leap, (wind.y - fabsf(wind.x) * lift_share) * gust)};
    *x = within_range(air->velocity_x, next.x);
    *y = within_range(air->velocity_y, next.y);
    return true;
}

WIDE_INLINE Mask cells_with_speed(const Air *air, int x, int y) {
    const float *right = silt_cell(air->velocity_x, x, y), *down = silt_cell(air->velocity_y, x, y);
    Mask cells = 0;
    for (int i = 0; i < LANES; i += FLOAT_LANES)
        cells |= (Mask)floats_signs((floats_load(right + i) != 0) | (floats_load(down + i) != 0))
                 << i;
    return cells;
}

/* A wind that is `faint` stirs nothing that is at rest. */
static void drag_tile(const SiltHost *host, const Air *air, SiltRect tile, uint64_t key,
                      bool faint) {
    bool changed = false;
    for (int x = tile.x, y = tile.y; y < tile.y + tile.height; y++) {
        Mask grains = mask_first(tile.width) & cells_of_class(host, air, x, y, BIT_DRIFTS);
        if (grains && faint) grains &= cells_with_speed(air, x, y);
        if (!grains) continue;
        Mask lying = ~cells_of_class(host, air, x, y + 1, BIT_GAS);
        grains &= ~cells_of_class(host, air, x, y, BIT_GAS) &
                  (~lying | cells_of_class(host, air, x, y - 1, BIT_GAS));
        while (grains) {
            int lane = mask_take(&grains);
            changed |= drag_grain(host, air, (SiltPoint){x + lane, y}, lying >> lane & 1, key);
        }
    }
    if (!changed) return;
    host->changed(host, air->velocity_x, tile);
    host->changed(host, air->velocity_y, tile);
}

void WIDE(drag_grains)(const SiltHost *host, const Air *air, SiltRect span) {
    if (!wind_is_ready(host, &air->wind)) return;
    uint64_t key = host->random_key(host, "air.drag");
    /* No face is faster than `fastest`, and so no wind is twice that. */
    bool faint = 2 * air->fastest * (float)air->cell < lifting_speed;
    for (int x = span.x; x < span.x + span.width; x += LANES) {
        SiltRect tile = rect_overlap(span, (SiltRect){x, span.y, LANES, span.height});
        if (!faint || host->in_use(host, air->velocity_x, tile) ||
            host->in_use(host, air->velocity_y, tile))
            drag_tile(host, air, tile, key, faint);
    }
}
