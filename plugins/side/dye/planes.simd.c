/* Copies between the fields and a tick's planes, in loops that the compiler vectorises. */
#include "dye.h"
#include "silt/sdk/solvers/grid_simd.h"

/* Differences of values below this are finite. */
static const float largest_sound = 1e36F;

static bool is_unsound(const float *values, int count) {
    int32_t limit;
    memcpy(&limit, &largest_sound, sizeof limit);
    return WIDE(largest_bits)(values, count) > limit;
}

static void split(const float *restrict mixed, float *restrict red, float *restrict green,
                  float *restrict blue, ptrdiff_t count) {
    for (ptrdiff_t x = 0; x < count; x++) {
        red[x] = mixed[CHANNELS * x];
        green[x] = mixed[CHANNELS * x + 1];
        blue[x] = mixed[CHANNELS * x + 2];
    }
}

static void weave(float *restrict mixed, const float *restrict red, const float *restrict green,
                  const float *restrict blue, ptrdiff_t count, float kept) {
    for (ptrdiff_t x = 0; x < count; x++) {
        mixed[CHANNELS * x] = faded(red[x], kept);
        mixed[CHANNELS * x + 1] = faded(green[x], kept);
        mixed[CHANNELS * x + 2] = faded(blue[x], kept);
    }
}

/* Returns whether any cell of the row has no wind. */
static bool find_open(const float *u, const float *v, ptrdiff_t stride, float *open, int width) {
    Ints closed = {0};
    for (int x = 0; x < width; x += FLOAT_LANES) {
        Ints stirs = (floats_load(u + x) != 0) | (floats_load(u + x + 1) != 0) |
                     (floats_load(v + x) != 0) | (floats_load(v + x + stride) != 0);
        floats_store_first(open + x, floats_where(stirs, floats_splat(1)), width - x);
        closed |= ~stirs & lanes_below(width - x);
    }
    return floats_signs(closed);
}

void WIDE(gather_dye)(const void *work, Rows rows) {
    const Drift *drift = work;
    const Wind *wind = &drift->dye->wind;
    SiltRect box = drift->box;
    Finding found = {0};
    for (int y = rows.from; y < rows.to; y++) {
        ptrdiff_t at = y * drift->grid.stride;
        const float *v = coarse_at(wind->v, box.x, box.y + y);
        memcpy(drift->v + at, v, (size_t)box.width * sizeof *v);
        found.unsound |= is_unsound(v, box.width);
        if (y == box.height) break;
        const float *u = coarse_at(wind->u, box.x, box.y + y);
        const float *mixed = coarse_at(drift->dye->field, box.x, box.y + y);
        memcpy(drift->u + at, u, (size_t)(box.width + 1) * sizeof *u);
        split(mixed, drift->from[0] + at, drift->from[1] + at, drift->from[2] + at, box.width);
        found.unsound |= is_unsound(u, box.width + 1) || is_unsound(mixed, box.width * CHANNELS);
        found.obstructed |= find_open(u, v, wind->v->stride, drift->open + at, box.width);
    }
    drift->findings[rows.part] = found;
}

void WIDE(deliver_dye)(const void *work, Rows rows) {
    const Drift *drift = work;
    for (int y = rows.from; y < rows.to; y++) {
        ptrdiff_t at = y * drift->grid.stride;
        weave(coarse_at(drift->dye->field, drift->box.x, drift->box.y + y), drift->to[0] + at,
              drift->to[1] + at, drift->to[2] + at, drift->box.width, drift->kept);
    }
}
