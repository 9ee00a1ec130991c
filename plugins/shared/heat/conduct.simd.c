/* Conduction and cooling.
 *
 * The heat that crosses each edge is worked out once, from the temperatures before the tick, and
 * what one cell loses the other gains. */
#include "heat.h"
#include "silt/sdk/simd/simd.h"

/* Smaller differences pass no heat, so that a world comes to rest. */
static const float dead_band_degrees = 1.0F / 256;
/* Nearer to ambient than this, cooling slows no further, so that it gets there. */
static const float last_degrees = 1;

typedef struct Sweep {
    const Heat *heat;
    float ambient, cooling;
    int width, padded; /* the span's cells, and the same in whole chunks */
    float *passes, *passes_below;
    float *across;         /* [x]: from cell x - 1 into cell x */
    float *down, *on_down; /* [x]: from the row above, and into the one below */
    bool *changed;         /* for each tile */
} Sweep;

WIDE_INLINE Floats flow(const float *from, const float *to, const float *from_passes,
                        const float *to_passes) {
    Floats difference = floats_load(from) - floats_load(to);
    return floats_where(floats_abs(difference) >= dead_band_degrees, difference) *
           floats_min(floats_load(from_passes), floats_load(to_passes));
}

static void read_passes(const Sweep *sweep, Cells cells, float *out) {
    const FloatTable *table = &sweep->heat->passes;
    for (int x = 0; x < sweep->padded; x += LANES)
        floats_lookup(table, cells_plus(cells, x), out + x);
    out[-1] = table->by_material[cells.material[-1]];
    out[sweep->padded] = table->by_material[cells.material[sweep->padded]];
}

WIDE_INLINE Floats cooled(Floats degrees, Floats warms, float ambient, float cooling) {
    Floats excess = degrees - ambient, size = floats_abs(excess);
    Floats loss = floats_max(size, floats_splat(last_degrees)) * warms * cooling;
    Floats toward = (Floats)((Ints)loss | ((Ints)excess & INT32_MIN));
    return floats_select(loss >= size, floats_splat(ambient), degrees - toward);
}

/* Returns the cells that have changed, if `watched`. */
WIDE_INLINE Mask gain_heat(const Sweep *sweep, Cells cells, float *own, ptrdiff_t start, bool cools,
                           bool watched) {
    float warms[LANES];
    floats_lookup(&sweep->heat->warms, cells_plus(cells, start), warms);
    Mask changed = 0;
#pragma GCC unroll 8
    for (int lane = 0; lane < LANES; lane += FLOAT_LANES) {
        ptrdiff_t x = start + lane;
        Floats before = floats_load(own + x);
        Floats gain = (floats_load(sweep->across + x) - floats_load(sweep->across + x + 1)) +
                      (floats_load(sweep->down + x) - floats_load(sweep->on_down + x));
        Floats after = before + gain * floats_load(warms + lane);
        if (cools) after = cooled(after, floats_load(warms + lane), sweep->ambient, sweep->cooling);
        floats_store(own + x, after);
        if (watched) changed |= (Mask)floats_signs(after != before) << lane;
    }
    return changed;
}

static void conduct_row(const Sweep *given, Cells cells, float *own, const float *below) {
    const Sweep sweep = *given;
    const ptrdiff_t stride = sweep.heat->temperature->stride;
    for (ptrdiff_t start = 0; start < sweep.padded; start += LANES) {
        fetch_below(own + start, stride, sizeof *own);
        fetch_below(cells.kind + start, stride, 1);
#pragma GCC unroll 8
        for (ptrdiff_t x = start; x < start + LANES; x += FLOAT_LANES) {
            Floats across = flow(own + x - 1, own + x, sweep.passes + x - 1, sweep.passes + x),
                   down = flow(own + x, below + x, sweep.passes + x, sweep.passes_below + x);
            floats_store(sweep.across + x, across);
            floats_store(sweep.on_down + x, down);
        }
    }
    const int end = sweep.padded;
    floats_store(sweep.across + end,
                 flow(own + end - 1, own + end, sweep.passes + end - 1, sweep.passes + end));
    for (int start = 0; start < end; start += LANES) {
        bool *changed = &sweep.changed[start / LANES], cools = sweep.cooling > 0;
        if (*changed && cools) gain_heat(&sweep, cells, own, start, true, false);
        else
            *changed |= (gain_heat(&sweep, cells, own, start, cools, true) &
                         mask_first(sweep.width - start)) != 0;
    }
}

void WIDE(conduct_rows)(const SiltHost *host, const Heat *heat, const SiltSpan *span) {
    SiltRect rect = span->rect;
    bool changed[SILT_MAX_SIDE / LANES] = {false};
    int padded = (rect.width + LANES - 1) / LANES * LANES, bottom = rect.y + rect.height;
    ptrdiff_t room = padded + LANES;
    float *scratch = (float *)span->scratch + FLOAT_LANES;
    Sweep sweep = {.heat = heat,
                   .ambient = (float)heat->ambient->value,
                   .cooling = (float)heat->cooling->value,
                   .width = rect.width,
                   .padded = padded,
                   .passes = scratch,
                   .passes_below = scratch + room,
                   .across = scratch + 2 * room,
                   .down = scratch + 3 * room,
                   .on_down = scratch + 4 * room,
                   .changed = changed};
    for (int i = 0; i < 2; i++) memset(scratch + i * room + padded, 0, FLOAT_LANES * sizeof(float));

    const float *above = (const float *)host->beyond(host, span, heat->temperature, -1) + rect.x;
    const float *under = (const float *)host->beyond(host, span, heat->temperature, 1) + rect.x;
    float *own = silt_cell(heat->temperature, rect.x, rect.y);
    read_passes(&sweep, cells_at(host, rect.x, rect.y - 1), sweep.passes);
    read_passes(&sweep, cells_at(host, rect.x, rect.y), sweep.passes_below);
    for (int x = 0; x < padded; x += FLOAT_LANES)
        floats_store(sweep.on_down + x,
                     flow(above + x, own + x, sweep.passes + x, sweep.passes_below + x));
    for (int y = rect.y; y < bottom; y++, own += heat->temperature->stride) {
        float *spare = sweep.passes;
        sweep.passes = sweep.passes_below;
        sweep.passes_below = spare;
        spare = sweep.down;
        sweep.down = sweep.on_down;
        sweep.on_down = spare;
        read_passes(&sweep, cells_at(host, rect.x, y + 1), sweep.passes_below);
        conduct_row(&sweep, cells_at(host, rect.x, y), own,
                    y + 1 < bottom ? own + heat->temperature->stride : under);
    }
    for (int x = 0; x < padded; x += LANES)
        if (changed[x / LANES])
            host->changed(host, heat->temperature, (SiltRect){rect.x + x, rect.y, 1, 1});
}
