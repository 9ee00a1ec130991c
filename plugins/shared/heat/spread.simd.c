/* Heat flows along the paper and through what lies on it, leans with the wind where it is hot,
 * comes in from a current, and is lost to the room. All flows use the temperatures before the step,
 * and what one cell loses its neighbour gains. */
#include "paper.h"
#include "silt/sdk/paper/layers_simd.h"

static const float liquid_diffusivity_mm2_s = 0.14F, grain_diffusivity_mm2_s = 0.2F;
/* Of a difference, across one edge in a step. Above a quarter a cell would overshoot. */
static const float most_share = 0.24F;
/* Smaller differences pass no heat, and cooling never slows below that of the second. */
static const float dead_band_degrees = 1.0F / 256, last_degrees = 1;

/* Losses in W/m²K, and W/m²K⁴ from one grey face, at the default `cooling`. Whatever is
 * `pressing_mm` thick also presses the paper onto the table. */
static const float air_loss = 7.5F, table_loss = 150, radiance = 0.9F * 5.67e-8F;
static const float default_cooling = 0.001F, pressing_mm = 0.5F, kelvin_at_0 = 273.15F;

/* Wind bends a flame over the paper ahead, which carries heat along at up to this speed. */
static const float leaning_mm_s = 2.5F, half_leaning_wind_mm_s = 250;

typedef struct Row {
    float *degrees; /* as they were */
    float *passes;  /* the heat that crosses an edge in a step, for each degree */
    float *holds;   /* heat capacity */
} Row;

typedef struct Sweep {
    const PaperHeat *paper;
    const Layers *layers;
    SiltRect rect;
    float soaks, step; /* mm of water at a wetness of 1; seconds over the area of a cell */
    float ambient, losing, joule;
    bool windy;
    Row own, below;
    float *across, *down; /* [x]: heat from the left, and from above */
} Sweep;

WIDE_INLINE Floats load(const SiltField *field, ptrdiff_t at, float otherwise) {
    return field ? floats_load((const float *)field->data + at) : floats_splat(otherwise);
}

static void describe(const Sweep *sweep, int x, int y, Floats fibres, const Row *row) {
    const PaperHeat *paper = sweep->paper;
    const Layers *layers = sweep->layers;
    ptrdiff_t at = y * layers->temperature->stride + x;
    Floats water = load(layers->layer[LAYER_LIQUID].total, at, 0) +
                   load(layers->wetness, at, 0) * sweep->soaks;
    Floats grains = load(layers->layer[LAYER_GRAINS].total, at, 0) * GRAIN_HEAT_PER_MM;
    Floats holds = PAPER_HEAT_MM + water + grains;
    Floats passes =
        floats_where(load(paper->fuel, at, 1) > 0,
                     (1 + fibres) * (PAPER_HEAT_MM / 2 * (float)paper->diffusivity->value)) +
        water * liquid_diffusivity_mm2_s + grains * grain_diffusivity_mm2_s;
    Ints solids = ids_load((const SiltMaterial *)layers->host->material->data + at);
    if (any_lane(solids != 0)) {
        holds += floats_by_id(layers->solid_heat, solids);
        passes = passes * (1 - floats_by_id(paper->solid_hides, solids)) +
                 floats_by_id(paper->solid_passes, solids);
    }
    floats_store(row->holds + x - sweep->rect.x, holds);
    floats_store(row->passes + x - sweep->rect.x,
                 floats_min(passes * sweep->step, holds * most_share));
}

/* It covers the cell on each side of the span too, whose fibres may be those of the far side. */
static void read_row(const Sweep *sweep, int y, const float *degrees, const Row *row) {
    const SiltState *world = sweep->layers->host->world;
    const Fibres *fibres = &sweep->paper->fibres;
    int left = sweep->rect.x, end = left + sweep->rect.width;
    int fibre_y = (y + world->height) % world->height;
    for (int x = left; x < end; x += FLOAT_LANES)
        describe(sweep, x, y, floats_load(fibres_row(fibres, x, fibre_y)), row);
    describe(sweep, end, y, floats_splat(*fibres_row(fibres, end % world->width, fibre_y)), row);
    describe(sweep, left - FLOAT_LANES, y,
             floats_splat(*fibres_row(fibres, (left ? left : world->width) - 1, fibre_y)), row);
    memcpy(row->degrees - 1, degrees + left - 1,
           (size_t)(sweep->rect.width + 2 * FLOAT_LANES) * sizeof *degrees);
}

/* The share of a cell's paper whose heat the wind moves on in a step, toward +x or +y. */
static Floats lean(const Sweep *sweep, int x, int y, int axis) {
    const SiltState *world = sweep->layers->host->world;
    float winds[FLOAT_LANES];
    for (int lane = 0; lane < FLOAT_LANES; lane++) {
        Velocity wind = wind_mm_a_second(sweep->layers->host, &sweep->paper->wind,
                                         (x + lane) % world->width, y % world->height);
        winds[lane] = axis ? wind.y : wind.x;
    }
    Floats wind = floats_load(winds);
    return floats_within(wind / (floats_abs(wind) + half_leaning_wind_mm_s) *
                             (leaning_mm_s * FRAME_SECONDS / (float)world->cell_mm),
                         most_share);
}

/* The heat that goes from one cell into the next, which is cell `x` of row `y`. */
WIDE_INLINE Floats flow(const Sweep *sweep, const Row *from, const Row *to, int x, int y) {
    int axis = from != to, at = x - sweep->rect.x;
    Floats first = floats_load(from->degrees + at - !axis), second = floats_load(to->degrees + at);
    Floats passes =
        floats_min(floats_load(from->passes + at - !axis), floats_load(to->passes + at));
    Floats heat =
        floats_where(floats_abs(first - second) >= dead_band_degrees, first - second) * passes;
    if (!sweep->windy || !any_lane(floats_max(first, second) > BOILING_DEGREES)) return heat;
    Floats share = lean(sweep, x, y, axis);
    Floats excess = floats_select(share > 0, first, second) - BOILING_DEGREES;
    return heat + floats_where((excess > 0) & (passes > 0), share * excess * PAPER_HEAT_MM);
}

WIDE_INLINE Floats cooled(const Sweep *sweep, Floats degrees, Floats holds, ptrdiff_t at) {
    const Layers *layers = sweep->layers;
    Floats excess = degrees - sweep->ambient, size = floats_abs(excess);
    Floats own = floats_abs(degrees + kelvin_at_0),
           room = floats_splat(sweep->ambient + kelvin_at_0);
    Floats lying = holds - PAPER_HEAT_MM - load(layers->wetness, at, 0) * sweep->soaks;
    Floats rate = air_loss + radiance * (own * own + room * room) * (own + room) +
                  table_loss * floats_clamp(lying / pressing_mm, floats_splat(0), floats_splat(1));
    /* Implicit, so that the hottest cell does not overshoot. */
    Floats share = rate * sweep->losing / (holds + rate * sweep->losing);
    Floats loss = floats_max(size, floats_splat(last_degrees)) * share;
    Floats toward = (Floats)((Ints)loss | ((Ints)excess & INT32_MIN));
    return floats_select(loss >= size, floats_splat(sweep->ambient), degrees - toward);
}

static void step_row(const Sweep *sweep, int y, bool *changed) {
    static const float hottest_degrees = 1e6F;
    const SiltField *temperature = sweep->layers->temperature;
    SiltRect rect = sweep->rect;
    for (int i = 0; i <= rect.width; i += FLOAT_LANES)
        floats_store(sweep->across + i, flow(sweep, &sweep->own, &sweep->own, rect.x + i, y));
    for (int i = 0; i < rect.width; i += FLOAT_LANES) {
        ptrdiff_t at = y * temperature->stride + rect.x + i;
        Floats down = flow(sweep, &sweep->own, &sweep->below, rect.x + i, y + 1);
        Floats before = floats_load(sweep->own.degrees + i),
               holds = floats_load(sweep->own.holds + i);
        Floats gain = (floats_load(sweep->across + i) - floats_load(sweep->across + i + 1)) +
                      (floats_load(sweep->down + i) - down);
        if (sweep->joule > 0) gain += load(sweep->paper->joule_heat, at, 0) * sweep->joule;
        Floats after = floats_min(before + gain / holds, floats_splat(hottest_degrees));
        if (sweep->losing > 0) after = cooled(sweep, after, holds, at);
        floats_store(sweep->down + i, down);
        Ints differs = (after != before) & lanes_below(rect.width - i);
        if (!any_lane(differs)) continue;
        floats_store((float *)temperature->data + at, floats_select(differs, after, before));
        changed[i / SILT_TILE_WIDTH] = true;
    }
}

static Sweep sweep_of(const PaperHeat *paper, const SiltSpan *span) {
    /* W/m² as the heat, in mm of water by degrees, of a step. */
    static const float heat_a_flux = FRAME_SECONDS * 1e-6F / WATER_JOULES_A_MM3_DEGREE;
    const Layers *layers = &paper->table.layers;
    const SiltHost *host = layers->host;
    float step = FRAME_SECONDS / (float)(host->world->cell_mm * host->world->cell_mm);
    bool powered = paper->joule_heat && paper->electric_on && paper->electric_on->value != 0 &&
                   host->in_use(host, paper->joule_heat, span->rect);
    ptrdiff_t room = span->rect.width + 2 * SILT_MARGIN_X;
    float *rows = (float *)span->scratch + SILT_MARGIN_X;
    return (Sweep){.paper = paper,
                   .layers = layers,
                   .rect = span->rect,
                   .soaks = layers->paper_holds ? (float)layers->paper_holds->value : 0,
                   .step = step,
                   .ambient = (float)paper->ambient->value,
                   .losing = heat_a_flux * (float)paper->cooling->value / default_cooling,
                   .joule = powered ? step / WATER_JOULES_A_MM3_DEGREE : 0,
                   .windy = wind_is_ready(host, &paper->wind),
                   .own = {rows, rows + room, rows + 2 * room},
                   .below = {rows + 3 * room, rows + 4 * room, rows + 5 * room},
                   .across = rows + 6 * room,
                   .down = rows + 7 * room};
}

void WIDE(spread_heat_rows)(const PaperHeat *paper, const SiltSpan *span) {
    Sweep sweep = sweep_of(paper, span);
    const SiltHost *host = sweep.layers->host;
    const SiltField *temperature = sweep.layers->temperature;
    SiltRect rect = span->rect;
    int bottom = rect.y + rect.height;
    bool changed[SILT_MAX_SIDE / SILT_TILE_WIDTH] = {false};
    memset(span->scratch, 0,
           SPREAD_ROWS * (size_t)(rect.width + 2 * SILT_MARGIN_X) * sizeof(float));
    read_row(&sweep, rect.y - 1, host->beyond(host, span, temperature, -1), &sweep.own);
    read_row(&sweep, rect.y, floats_at(temperature, 0, rect.y), &sweep.below);
    for (int i = 0; i < rect.width; i += FLOAT_LANES)
        floats_store(sweep.down + i, flow(&sweep, &sweep.own, &sweep.below, rect.x + i, rect.y));
    for (int y = rect.y; y < bottom; y++) {
        Row spare = sweep.own;
        sweep.own = sweep.below;
        sweep.below = spare;
        read_row(&sweep, y + 1,
                 y + 1 < bottom ? floats_at(temperature, 0, y + 1)
                                : host->beyond(host, span, temperature, 1),
                 &sweep.below);
        step_row(&sweep, y, changed);
    }
    for (int i = 0; i < rect.width; i += SILT_TILE_WIDTH)
        if (changed[i / SILT_TILE_WIDTH])
            host->changed(host, temperature, (SiltRect){rect.x + i, rect.y, 1, 1});
}
