/* Keeps the pressure of a calm mixture right while the cellular rules sort it. They move each
 * cell's pressure with it, so it is worked out afresh from the weight above. */
#include "kernel.h"

/* The pressure under the last row of a strip, where it is known; with a column to spare each side.
 */
typedef struct Load {
    float under[LANES + 2];
    Mask known;
} Load;

WIDE_INLINE bool sorts_calmly(const Tile *tile) {
    return (tile->flags & (TILE_SORTING | TILE_ROUSED)) == TILE_SORTING;
}

/* Neighbouring columns share their load, or each would have a pressure of its own. */
WIDE_INLINE void spread(const Load *load, float *shared) {
    for (int lane = 0; lane < LANES; lane += FLOAT_LANES) {
        const float *under = load->under + 1 + lane;
        Floats own = floats_load(under);
        Floats pull = floats_where(lanes_of(load->known << 1, lane), floats_load(under - 1) - own) +
                      floats_where(lanes_of(load->known >> 1, lane), floats_load(under + 1) - own);
        floats_store(shared + lane, own + pull * 0.3F);
    }
}

/* Liquid under something fixed, or at the top of the mixture, keeps the pressure that it has. */
WIDE_INLINE void weigh_row(const Momentum *momentum, Chunk chunk, Load *load, bool writing) {
    _Alignas(64) float densities[LANES], above[LANES];
    const float half = momentum->weight * (float)momentum->gravity->value / 2;
    const Bytes classes = classes_at(momentum, chunk.at);
    const Mask liquid = chunk.lanes & bytes_bit(classes, SORT_LIQUID),
               gas = bytes_bit(classes, SORT_GAS), air = gas & ~bytes_bit(classes, SORT_VAPOUR);
    floats_lookup(&momentum->densities, cells_at(momentum->host, chunk.x, chunk.y), densities);
    spread(load, above);
    for (int lane = 0; lane < LANES; lane += FLOAT_LANES) {
        ptrdiff_t at = chunk.at + lane;
        Floats own = floats_where(lanes_of(~gas, lane), floats_load(densities + lane) * half);
        Floats centre = floats_select(lanes_of(load->known, lane), floats_load(above + lane) + own,
                                      field_load(momentum->pressure, at));
        centre = floats_select(
            lanes_of(air, lane),
            momentum->presses ? field_load(momentum->overpressure, at) : (Floats){0}, centre);
        if (writing) field_store(momentum->pressure, at, lanes_of(liquid, lane), centre);
        floats_store(load->under + 1 + lane, centre + own);
    }
    load->known =
        chunk.lanes & (liquid | air | (load->known & (gas | bytes_bit(classes, SORT_POWDER))));
}

static void weigh_strip(void *user, int column, int worker) {
    (void)worker;
    const Momentum *momentum = user;
    const SiltHost *host = momentum->host;
    Load load = {0};
    for (int band = 0; band < momentum->bands; band++) {
        const int x = column * LANES, y = band * SILT_TILE_HEIGHT;
        if (!momentum->bands_in_use[band] || !sorts_calmly(tile_of(momentum, x, y))) {
            load.known = 0;
            continue;
        }
        SiltRect tile = rect_overlap((SiltRect){x, y, LANES, SILT_TILE_HEIGHT}, whole_world(host));
        if (!load.known && y) weigh_row(momentum, chunk_at(momentum, x, y - 1), &load, false);
        EACH_CHUNK (chunk, momentum, tile) {
            FETCH_BELOW(momentum, floats_of(momentum->pressure), chunk);
            weigh_row(momentum, chunk, &load, true);
        }
        host->changed(host, momentum->pressure, tile);
    }
}

void WIDE(weigh_mixtures)(Momentum *momentum) {
    bool any = false;
    for (int band = 0; band < momentum->bands; band++)
        for (int column = 0; column < momentum->columns && momentum->bands_in_use[band]; column++)
            any |= sorts_calmly(&momentum->tiles[band * momentum->columns + column]);
    if (any) momentum->host->parallel(momentum->host, momentum->columns, weigh_strip, momentum);
}
