/* Liquids: depth, a lit surface, ripples of light, foam and spray, and the wet ground beside them.
 */
#include "pixels.h"

static const Spread REACH = {.around = 2};
/* In cells: the depth at which half the light is gone, and at which no ripples of it are left. */
static const float HALF_DARK = 42, RIPPLE_DEPTH = 44;
/* In cells a tick: the speeds at which a liquid begins to foam, and foams most. */
static const float CALM = 0.55F, WILD = 3.6F;

/* ---- Depth ---- */

enum { ROW_STEP = 2, BLUR_PASSES = 4, DEPTH_ROWS = DEPTH_BANDS * SILT_TILE_HEIGHT };

/* Averages runs of 2, 4, 8 and then 16 columns, twice over, so that shadows are soft. */
static void blur_depths(const uint8_t *counts, float *depths, int width) {
    uint16_t sums[2][PATCH_WIDTH + MARGIN_X] = {0};
    for (int i = 0; i < width; i++) sums[0][i] = counts[i];
    for (int pass = 0; pass < 2 * BLUR_PASSES; pass++) {
        const uint16_t *restrict from = sums[pass & 1];
        uint16_t *restrict to = sums[~pass & 1];
        for (int i = 0, apart = 1 << pass / 2; i < width; i++)
            to[i] = (uint16_t)(from[i] + from[i + apart]);
    }
    const uint16_t *centred = &sums[0][MARGIN_X - (1 << BLUR_PASSES) + 1];
    for (int i = 0; i < width - 2 * MARGIN_X; i++)
        depths[i] = (float)centred[i] * (1.0F / (1 << 2 * BLUR_PASSES));
}

/* Going down a column, matter shuts out light, and air lets it back in from the sides. */
static void count_depths(const Shading *shading, int x, int top, uint8_t *upper, uint8_t *lower) {
    const SiltHost *host = shading->host;
    Bytes depths[2] = {bytes_splat(0), bytes_splat(0)};
    for (int y = most(top - DEPTH_ROWS, 0); y < top + SILT_TILE_HEIGHT; y += ROW_STEP) {
        Bytes traits =
            bytes_lookup(&shading->traits, cells_at(host, x, least(y, host->world->height - 1)));
        Mask air = bytes_overlap(traits, bytes_splat(AIR));
        for (int i = 0; i < 2; i++)
            if (i ? y >= top + SILT_TILE_HEIGHT - DEPTH_ROWS : y < top)
                depths[i] = bytes_select(air, bytes_minus(depths[i], bytes_splat(2 * ROW_STEP)),
                                         bytes_add(depths[i], bytes_splat(ROW_STEP)));
    }
    bytes_store(upper, depths[0]);
    bytes_store(lower, depths[1]);
}

static void find_depths(const Shading *shading, Patch *patch) {
    uint8_t counts[2][PATCH_WIDTH] = {0};
    int left = patch_cell(patch, 0, 0).x, end = shading->host->world->width - left;
    for (int column = 0; column < patch->width; column += LANES)
        count_depths(shading, left + column, patch->rect.y, &counts[0][column], &counts[1][column]);
    for (int i = 0; i < 2; i++) {
        for (int column = 0; column < -left; column++) counts[i][column] = counts[i][-left];
        for (int column = end; column < patch->width; column++)
            counts[i][column] = counts[i][end - 1];
        blur_depths(counts[i], patch->depths[i], patch->width);
        for (int x = 0; x < patch->width - 2 * MARGIN_X; x++)
            patch->darkness[i][x] = 1.3F * patch->depths[i][x] / (patch->depths[i][x] + HALF_DARK);
    }
}

/* ---- Churning ---- */

static void find_churn(const Shading *shading, SiltPoint cell, uint8_t *churn) {
    const float *right = silt_cell(shading->velocity_x, cell.x, cell.y);
    const float *down = silt_cell(shading->velocity_y, cell.x, cell.y);
    /* Lone drops that fall straight down are rain, which does not foam as a stream does. */
    const Cells own = cells_at(shading->host, cell.x, cell.y);
    const ptrdiff_t stride = shading->host->material->stride;
    const Mask stream = cells_alike(&shading->froth, own, cells_plus(own, -stride)) &
                        cells_alike(&shading->froth, own, cells_plus(own, stride)) &
                        cells_alike(&shading->froth, own, cells_plus(own, 2 * stride));
    int32_t levels[LANES];
    for (int i = 0; i < LANES; i += FLOAT_LANES) {
        Floats across = floats_abs(floats_load(right + i)), fall = floats_load(down + i);
        Floats speed =
            across + floats_abs(floats_choose(stream, i, fall, floats_min(fall, 6 * across)));
        Ints level = __builtin_convertvector(
            unit((speed - CALM) * (1 / (WILD - CALM))) * (float)UINT8_MAX, Ints);
        memcpy(levels + i, &level, sizeof level);
    }
    for (int i = 0; i < LANES; i++) churn[i] = (uint8_t)levels[i];
    bytes_store(churn,
                bytes_min(bytes_load(churn),
                          bytes_lookup(&shading->froth, cells_at(shading->host, cell.x, cell.y))));
}

/* Returns false, and leaves `out` as it was, if nothing moves. */
static bool blur_churn(const Shading *shading, Patch *patch, Blurred *out) {
    const SiltHost *host = shading->host;
    SiltRect near = patch_within_world(host, patch->rect);
    if (!shading->velocity_x || !shading->velocity_y ||
        !(host->in_use(host, shading->velocity_x, near) ||
          host->in_use(host, shading->velocity_y, near)))
        return false;
    WIDE(patch_open)(patch, REACH, AIR | LIQUID, NULL);
    for (int row = first_source_row(patch); row < end_source_row(patch); row++)
        for (int column = 0; column < patch->width; column += LANES) {
            uint8_t *churn = &patch->source[row][column];
            Mask liquid = patch_having(patch, column, row, LIQUID);
            /* Blocks are two rows tall, so under the surface one row's speeds do for both. */
            if (row % 2 && !(liquid & ~patch_having(patch, column, row - 1, LIQUID)))
                bytes_store(churn, bytes_load(&patch->source[row - 1][column]));
            else if (liquid) find_churn(shading, patch_cell(patch, column, row), churn);
            bytes_store(churn, bytes_select(liquid, bytes_load(churn), bytes_splat(0)));
        }
    WIDE(patch_blur)(patch, out);
    return true;
}

/* ---- Drawing ---- */

/* The shares of the cells near by that are liquid and air, and the first times how wild it is. */
typedef struct Around {
    Floats liquid, air, churn;
} Around;

/* Where two drifting textures are equal they draw a net, like that of the light under waves. */
WIDE_INLINE Floats ripples_at(const Shading *shading, Strip strip, Floats shallow) {
    const Textures *textures = shading->textures;
    int beat = shading->beat;
    Floats net = unit(1 - 9 * floats_abs(noise_of(&textures->ripples, strip, beat, 0) -
                                         noise_of(&textures->ripples, strip,
                                                  NOISE_SIZE / 2 - beat * 2 / 3, NOISE_SIZE / 2)));
    Floats shafts =
        floats_load(noise_at(&textures->billows, strip.x + strip.y / 3 + beat / 3, beat / 2));
    return shallow * (0.42F * net * net * shallow + 0.9F * unit(shafts - 0.45F));
}

/* Each cell turns to foam at a wildness of its own, so that the bubbles move with the flow. */
WIDE_INLINE Floats foam_at(const Shading *shading, Strip strip, Floats shallow, Around around) {
    Floats patches =
        noise_of(&shading->textures->billows, strip, shading->time / 3, -shading->time / 2);
    Floats froth = around.churn / (around.liquid + 0.02F) *
                   (0.04F + 0.16F * shallow + 1.1F * around.air) *
                   (0.2F + 2.6F * patches * patches);
    return 0.4F * froth + 0.55F * unit(6 * (froth - lots_of(shading, strip)));
}

WIDE_INLINE Floats down_canvas(const float (*edges)[CANVAS_WIDTH], Strip strip) {
    return between(floats_load(&edges[0][strip.column]), floats_load(&edges[1][strip.column]),
                   floats_splat((float)strip.row / SILT_TILE_HEIGHT));
}

WIDE_INLINE Colors liquid_color(const Shading *shading, const Patch *patch, Strip strip, Colors ink,
                                Floats shallow, Around around, bool churned) {
    Floats dark = down_canvas(patch->darkness, strip),
           light = 0.4F +
                   floats_where(neighbours_having(patch, strip, 0, -2, AIR), floats_splat(0.35F));
    if (floats_signs(shallow > 0)) light += ripples_at(shading, strip, shallow);
    Floats peak = colors_peak(ink), over_peak = 1 / (peak + 1e-3F);
    Floats foam = floats_where(neighbours_having(patch, strip, 0, -1, AIR),
                               floats_min(0.75F * peak, floats_splat(0.3F)));
    if (churned)
        foam = floats_min(foam + foam_at(shading, strip, shallow, around), floats_splat(0.92F));
    /* Each channel becomes a parabola of itself: lighter near the surface; darker and richer at
     * depth, since weak channels are absorbed first; and nearly white as foam. */
    Floats clear = 1 - foam, lit = 1 - dark, constant = 0.8F * foam;
    Floats linear = clear * (lit * (1 + light) + 0.1F * dark) + 0.2F * foam * over_peak;
    Floats square = clear * (0.3F * dark * over_peak - lit * light);
    return (Colors){constant + ink.red * (linear + square * ink.red),
                    constant + ink.green * (linear + square * ink.green),
                    constant + ink.blue * (linear + square * ink.blue)};
}

/* From 0 to 1, and mostly near 0. */
WIDE_INLINE Floats specks_at(Strip strip, int time) {
    typedef uint32_t Words __attribute__((vector_size(sizeof(Ints))));
    Words bits = (Words) __builtin_convertvector(floats_counting(), Ints) + (uint32_t)strip.x;
    bits = (bits + (uint32_t)strip.y * 0x9E37U + (uint32_t)time * 0x3779B1U) * 0x9E3779B1U;
    Floats chance = channel_of((Ints)((bits ^ bits >> 15) * 0x2C1B3C6DU >> 24), 0);
    chance *= chance;
    return chance * chance;
}

/* Mist is thickest round what has broken into drops. */
WIDE_INLINE Floats mist_at(const Shading *shading, Strip strip, Around around) {
    return unit(around.churn / (around.churn + 0.22F) * (1 - around.liquid) *
                (0.14F + 1.1F * specks_at(strip, shading->time / 3)));
}

WIDE_INLINE unsigned draw_strip(const Shading *shading, const Patch *patch,
                                const SiltCanvas *canvas, Strip strip, bool stirred) {
    Ints cells = cells_of(patch, strip), liquid = (cells & (LIQUID | MOLTEN)) == LIQUID;
    Around around = {.liquid = sample(&patch->amount, strip)};
    if (stirred) around.churn = sample(&patch->colors[0], strip);
    bool churned = stirred && floats_signs(around.churn > 0);
    if (!churned && !floats_signs((around.liquid > 0) | liquid)) return 0;
    unsigned moving = churned ? tile_bit_of(strip) : 0;
    Colors ink = colors_of(ints_at(canvas->pixels + strip.at));
    Floats soaks = floats_select(having(cells, POROUS), floats_splat(2), floats_splat(1.1F));
    Colors color =
        colors_times(ink, 1 - floats_where(having(cells, GROUND),
                                           soaks * floats_min(around.liquid, floats_splat(0.2F))));
    if (churned)
        color = colors_mix(color, colors_splat(0.62F, 0.83F, 1),
                           floats_where(having(cells, AIR), mist_at(shading, strip, around)));
    if (floats_signs(liquid)) {
        Floats shallow =
            floats_max(1 - down_canvas(patch->depths, strip) * (1 / RIPPLE_DEPTH), floats_splat(0));
        if (churned) around.air = sample(&patch->weight, strip);
        Colors wet = liquid_color(shading, patch, strip, ink, shallow, around, churned);
        color = (Colors){floats_select(liquid, wet.red, color.red),
                         floats_select(liquid, wet.green, color.green),
                         floats_select(liquid, wet.blue, color.blue)};
        if (floats_signs(shallow > 0)) moving |= tile_bit_of(strip) << SILT_SHADING_TILES;
    }
    colors_store(canvas->pixels + strip.at, color);
    return moving;
}

static void blur_clear_liquid(Patch *patch) {
    for (int row = first_source_row(patch); row < end_source_row(patch); row++)
        for (int column = 0; column < patch->width; column += LANES)
            bytes_store(&patch->source[row][column],
                        bytes_select(patch_having(patch, column, row, LIQUID) &
                                         ~patch_having(patch, column, row, MOLTEN),
                                     bytes_splat(UINT8_MAX), bytes_splat(0)));
    WIDE(patch_blur)(patch, &patch->amount);
}

unsigned WIDE(draw_liquids)(const Shading *shading, Patch *patch, const SiltCanvas *canvas) {
    find_depths(shading, patch);
    bool stirred = blur_churn(shading, patch, &patch->colors[0]);
    WIDE(patch_open)(patch, REACH, AIR | LIQUID | GROUND, NULL);
    blur_clear_liquid(patch);
    if (stirred) WIDE(patch_blur_table)(shading, patch, NULL, AIR, &patch->weight);
    unsigned moving = 0;
    EACH_STRIP (canvas)
        moving |= draw_strip(shading, patch, canvas, strip_at(canvas, column, row), stirred);
    return moving;
}
