/* Finds the cells of the sheet where anything may burn, and spreads the brown margin that flames
 * leave round them. Neighbours are seen as they were before the step. */
#include "paper.h"
#include "silt/sdk/paper/layers_simd.h"

/* How far a flame browns the dry paper beside it. */
static const float singe_mm = 3.5F, root_2 = 1.41421356F;

enum { ABOVE, OWN, BELOW, ROWS };

typedef struct Sweep {
    const PaperFire *fire;
    const SiltSpan *span;
    uint64_t key;
    float *rates[ROWS], *singes[ROWS], *degrees[ROWS]; /* from the span's first cell */
} Sweep;

static void copy_row(const Sweep *sweep, const SiltField *field, int y, float *to) {
    const SiltHost *host = sweep->fire->table.layers.host;
    SiltRect rect = sweep->span->rect;
    int side = y < rect.y ? -1 : y >= rect.y + rect.height;
    const float *from =
        side ? host->beyond(host, sweep->span, field, side) : floats_at(field, 0, y);
    memcpy(to - 1, from + rect.x - 1, (size_t)(rect.width + FLOAT_LANES + 2) * sizeof *to);
}

static void advance(Sweep *sweep, int y) {
    const PaperFire *fire = sweep->fire;
    const SiltField *fields[] = {fire->rate, fire->singe, fire->table.layers.temperature};
    float **planes[] = {sweep->rates, sweep->singes, sweep->degrees};
    for (size_t i = 0; i < sizeof planes / sizeof *planes; i++) {
        float **rows = planes[i], *spare = rows[ABOVE];
        rows[ABOVE] = rows[OWN];
        rows[OWN] = rows[BELOW];
        rows[BELOW] = spare;
        copy_row(sweep, fields[i], y, spare);
    }
}

WIDE_INLINE Floats most_beside(float *const rows[ROWS], int i) {
    return floats_max(floats_max(floats_load(rows[OWN] + i - 1), floats_load(rows[OWN] + i + 1)),
                      floats_max(floats_load(rows[ABOVE] + i), floats_load(rows[BELOW] + i)));
}

WIDE_INLINE Floats most_at_corners(float *const rows[ROWS], int i) {
    return floats_max(
        floats_max(floats_load(rows[ABOVE] + i - 1), floats_load(rows[ABOVE] + i + 1)),
        floats_max(floats_load(rows[BELOW] + i - 1), floats_load(rows[BELOW] + i + 1)));
}

/* Only paper that is warm takes it, so the margin grows with the fire and ends with it. */
static void spread_singe(const Sweep *sweep, int i, int y, Ints bare, Floats degrees) {
    const PaperFire *fire = sweep->fire;
    const SiltHost *host = fire->table.layers.host;
    int x = sweep->span->rect.x + i;
    Floats fall =
        floats_load(fibres_row(&fire->fibres, x, y)) * ((float)host->world->cell_mm / singe_mm);
    Floats singe = floats_max(most_beside(sweep->singes, i) - fall,
                              most_at_corners(sweep->singes, i) - fall * root_2);
    Floats before = floats_load(sweep->singes[OWN] + i);
    Ints grows = bare & (singe > before) & (degrees > (float)fire->ambient->value);
    if (!any_lane(grows)) return;
    floats_store(floats_at(fire->singe, x, y), floats_select(grows, singe, before));
    host->changed(host, fire->singe, (SiltRect){x, y, 1, 1});
}

/* The lanes with a fuel in them that is hot enough to light, or has a flame to light from. */
static Ints find_fuels(const PaperFire *fire, ptrdiff_t at, Floats degrees, Ints flamed) {
    const Layers *layers = &fire->table.layers;
    Ints ids = ids_load((const SiltMaterial *)layers->host->material->data + at), found = {0};
    if (any_lane(ids != 0))
        found = (degrees > floats_by_id(fire->ignites, ids)) |
                (flamed & (floats_by_id(fire->burns, ids) > 0));
    for (const Layer *layer = layers->layer; layer < layers->layer + LAYER_COUNT; layer++) {
        Ints some = floats_load((const float *)layer->total->data + at) > 0;
        for (int slot = 0; slot < layer->slots && any_lane(some); slot++) {
            ids = ids_load((const SiltMaterial *)layer->materials[slot]->data + at);
            some &= ids != 0;
            found |= some & ((degrees > floats_by_id(fire->ignites, ids)) |
                             (flamed & (floats_by_id(fire->burns, ids) > 0)));
        }
    }
    return found;
}

/* How much the temperature changes across each cell. */
static Floats slope_at(const Sweep *sweep, int i) {
    float *const *rows = sweep->degrees;
    Floats across = floats_load(rows[OWN] + i + 1) - floats_load(rows[OWN] + i - 1);
    Floats down = floats_load(rows[BELOW] + i) - floats_load(rows[ABOVE] + i);
    return floats_sqrt(across * across + down * down) / 2;
}

static void visit(const Sweep *sweep, int i, int y) {
    const PaperFire *fire = sweep->fire;
    const Layers *layers = &fire->table.layers;
    int x = sweep->span->rect.x + i;
    ptrdiff_t at = y * layers->temperature->stride + x;
    Floats degrees = floats_load(floats_at(layers->temperature, x, y));
    Ints beside = most_beside(sweep->rates, i) > 0, alight = floats_load(sweep->rates[OWN] + i) > 0;
    const SiltField *haze = fire->table.gas_mm[GAS_LIGHT];
    Ints hazy = haze ? floats_load(floats_at(haze, x, y)) > 0 : (Ints){0};
    Ints warm = degrees > (float)fire->ambient->value;
    if (!any_lane(beside | alight | (degrees > fire->lowest) |
                  (warm & (floats_max(most_beside(sweep->singes, i),
                                      most_at_corners(sweep->singes, i)) > 0)) |
                  (warm & hazy)))
        return;
    Ints inside = lanes_below(sweep->span->rect.width - i);
    Ints whole = floats_load(floats_at(fire->fuel, x, y)) > 0;
    Floats cover = floats_load(floats_at(layers->layer[LAYER_LIQUID].total, x, y));
    if (layers->wetness) cover += floats_load(floats_at(layers->wetness, x, y));
    spread_singe(sweep, i, y, inside & (cover == 0) & ~lanes_blocked(layers, at), degrees);

    float lowest =
        fire->sheet_ignites < SCORCHING_DEGREES ? fire->sheet_ignites : SCORCHING_DEGREES;
    Floats slope = any_lane(beside) ? floats_where(beside, slope_at(sweep, i)) : floats_splat(0);
    Ints due = alight | (whole & (degrees + slope / 2 > lowest)) |
               find_fuels(fire, at, degrees, beside | (warm & hazy));
    for (Mask lanes = floats_signs(due & inside); lanes;) {
        int lane = mask_take(&lanes);
        burn_cell(fire, (SiltPoint){x + lane, y}, beside[lane], slope[lane], sweep->key);
    }
}

void WIDE(find_fire)(const PaperFire *fire, const SiltSpan *span) {
    const SiltHost *host = fire->table.layers.host;
    SiltRect rect = span->rect;
    Sweep sweep = {fire, span, .key = host->random_key(host, "burn.paper")};
    ptrdiff_t room = rect.width + 2 * SILT_MARGIN_X;
    for (int row = 0; row < ROWS; row++) {
        sweep.rates[row] = (float *)span->scratch + SILT_MARGIN_X + row * room;
        sweep.singes[row] = sweep.rates[row] + ROWS * room;
        sweep.degrees[row] = sweep.singes[row] + ROWS * room;
    }
    advance(&sweep, rect.y - 1);
    advance(&sweep, rect.y);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        advance(&sweep, y + 1);
        for (int i = 0; i < rect.width; i += FLOAT_LANES) visit(&sweep, i, y);
    }
}
