/* Evaporation from a tile of paper, and the settling of pigment as its water leaves. */
#include "silt/sdk/paper/kubelka.h"
#include "silt/sdk/solvers/patch_simd.h"
#include "wash.h"

/* Water's vapour pressure over that at room temperature is near (1 + warming / scale)^5. */
static const float room_degrees = 20, boiling_degrees = 100, vapour_scale_degrees = 72;
/* Damp paper holds on to its water: the last of it leaves at this share of the full rate. */
static const float last_rate = 0.4F;
/* Water that evaporates drops the pigment that it held, so a deep wash grows no stronger as it
 * dries. Below this wetness it drops less and less, and the rest stays loose until the paper is
 * dry.
 */
static const float stains_fully = 0.5F;
static const float least_pigment = 1e-6F;

enum { WROTE_LOOSE = 1, WROTE_SCATTERING = 2, WROTE_DYE = 4 };

WIDE_INLINE Floats vapour_pressure(Floats degrees) {
    Floats warming = floats_min(degrees, floats_splat(boiling_degrees)) - room_degrees;
    Floats root = floats_max(1 + warming * (1 / vapour_scale_degrees), floats_splat(0));
    return root * (root * root) * (root * root);
}

static void find_losses(const Interval *interval, SiltRect row, float *losses) {
    const Wash *wash = interval->wash;
    const SiltField *temperature = interval->temperature;
    for (int x = row.x; x < row.x + row.width; x += FLOAT_LANES) {
        Floats damp =
            floats_unit(floats_load(floats_at(wash->wetness, x, row.y)) * (1 / DAMP_WETNESS));
        Ints flooded = floats_load(floats_at(wash->layers.layer[LAYER_LIQUID].total, x, row.y)) > 0;
        Floats loss = interval->dries *
                      (1 + interval->edge * floats_load(floats_at(wash->exposure, x, row.y))) *
                      floats_select(flooded, floats_splat(1), last_rate + (1 - last_rate) * damp);
        if (temperature) loss *= vapour_pressure(floats_load(floats_at(temperature, x, row.y)));
        floats_store(losses + (x - row.x), loss);
    }
}

/* Takes a share of a moving plane out of the water, and gives how much that is. */
WIDE_INLINE Floats lift(const Stain *stain, int plane, SiltRect cells, Floats share, bool *any) {
    float *at = floats_at(stain->planes[plane], cells.x, cells.y);
    Floats before = floats_load(at), after = before - before * share;
    after = floats_where((after >= least_pigment) | (share == 0), after);
    *any |= floats_update(at, after, cells.width);
    return before - after;
}

/* Opaque paint seals in the dye beneath it, which is then part of the dry stain. */
static bool seal_dyes(const Stain *stain, SiltRect cells, const Floats *scatters, Floats *shown) {
    Floats cover = (scatters[0] + scatters[1]) + (scatters[2] + scatters[3]), dyes[DYES];
    bool any = false;
    for (int i = 0; i < DYES; i++)
        dyes[i] = lift(stain, STAIN_DYE + i, cells, 1 - floats_decay(cover), &any);
    if (any) dye_over(dyes, shown);
    return any;
}

/* Lays a share of the loose pigment over what has dried before. Gives WROTE_ bits. */
static unsigned settle(const Stain *stain, SiltRect cells, Floats share) {
    Floats absorbs[BANDS], scatters[BANDS], shown[BANDS];
    bool absorbing = false, scattering = false;
    Ints laid = {0};
    for (int band = 0; band < BANDS; band++) {
        absorbs[band] = lift(stain, STAIN_ABSORBS + band, cells, share, &absorbing);
        scatters[band] = lift(stain, STAIN_SCATTERS + band, cells, share, &scattering);
        laid |= absorbs[band] + scatters[band] > 0;
    }
    if (!absorbing && !scattering) return 0;
    for (int band = 0; band < BANDS; band++)
        shown[band] = floats_unit(
            1 - floats_load(floats_at(stain->planes[STAIN_DRY + band], cells.x, cells.y)));
    bool sealed = scattering && seal_dyes(stain, cells, scatters, shown);
    for (int band = 0; band < BANDS; band++) {
        float *dry = floats_at(stain->planes[STAIN_DRY + band], cells.x, cells.y);
        Floats after = 1 - kubelka_munk(absorbs[band], scatters[band], shown[band]);
        floats_update(dry, floats_select(laid, after, floats_load(dry)), cells.width);
    }
    return WROTE_LOOSE | (scattering ? WROTE_SCATTERING : 0) | (sealed ? WROTE_DYE : 0);
}

static void report_settling(const Interval *interval, SiltRect tile, unsigned wrote) {
    const SiltHost *host = interval->host;
    const SiltField *const *planes = interval->wash->stain.planes;
    if (wrote & WROTE_LOOSE) host->changed(host, planes[STAIN_ABSORBS], tile);
    if (wrote & WROTE_LOOSE) host->changed(host, planes[STAIN_DRY], tile);
    if (wrote & WROTE_SCATTERING) host->changed(host, planes[STAIN_SCATTERS], tile);
    if (wrote & WROTE_DYE) host->changed(host, planes[STAIN_DYE], tile);
}

void WIDE(dry_tile)(const Interval *interval, SiltRect tile) {
    const SiltHost *host = interval->host;
    const Wash *wash = interval->wash;
    bool flooded = host->in_use(host, wash->layers.layer[LAYER_LIQUID].total, tile);
    bool dried = false;
    unsigned wrote = 0;
    for (int y = tile.y; y < tile.y + tile.height; y++) {
        float losses[SILT_TILE_WIDTH];
        SiltRect row = {tile.x, y, tile.width, 1};
        find_losses(interval, row, losses);
        if (flooded) soak_row(interval, row, losses);
        bool coloured = host->in_use(host, wash->stain.planes[STAIN_ABSORBS], tile) ||
                        host->in_use(host, wash->stain.planes[STAIN_SCATTERS], tile);
        for (int x = 0; x < tile.width; x += FLOAT_LANES) {
            SiltRect cells = {tile.x + x, y, tile.width - x, 1};
            float *wetness = floats_at(wash->wetness, cells.x, y);
            float *exposure = floats_at(wash->exposure, cells.x, y);
            Floats before = floats_load(wetness), loss = floats_load(losses + x);
            Floats after = floats_unit(before - loss);
            dried |= floats_update(wetness, after, cells.width);
            dried |= floats_update(exposure, floats_where(after > 0, floats_load(exposure)),
                                   cells.width);
            if (!coloured) continue;
            Floats level = floats_unit(before * (1 / stains_fully)),
                   staining = level * level * level;
            Floats share = floats_select(after > 0, staining * loss / before, floats_splat(1));
            wrote |= settle(&wash->stain, cells, share);
        }
    }
    if (dried) host->changed(host, wash->wetness, tile);
    report_settling(interval, tile, wrote);
}
