/* Liquids: depth, a lit surface, ripples of light, foam and spray, and the wet ground beside them. */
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
        for (int i = 0, apart = 1 << pass / 2; i < width; i++) to[i] = (uint16_t)(from[i] + from[i + apart]);
    }
    const uint16_t *centred = &sums[0][MARGIN_X - (1 << BLUR_PASSES) + 1];
    for (int i = 0; i < width - 2 * MARGIN_X; i++) depths[i] = (float)centred[i] * (1.0F / (1 << 2 * BLUR_PASSES));
}

/* Going down a column, matter shuts out light, and air lets it back in from the sides. */
static void count_depths(const Shading *shading, int x, int top, uint8_t *upper, uint8_t *lower) {
    const SiltHost *host = shading->host;
    Bytes depths[2] = {bytes_splat(0), bytes_splat(0)};
    for (int y = most(top - DEPTH_ROWS, 0); y < top + SILT_TILE_HEIGHT; y += ROW_STEP) {
        Bytes traits = bytes_lookup(&shading->traits, cells_at(host, x, least(y, host->world->height - 1)));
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
        for (int column = end; column < patch->width; column++) counts[i][column] = counts[i][end - 1];
        blur_depths(counts[i], patch->depths[i], patch->width);
    }
}

/* ---- Churning ---- */

static void find_churn(const Shading *shading, SiltPoint cell, uint8_t *churn) {
    const float *right = silt_cell(shading->velocity_x, cell.x, cell.y);
    const float *down = silt_cell(shading->velocity_y, cell.x, cell.y);
    int32_t levels[LANES];
    for (int i = 0; i < LANES; i += FLOAT_LANES) {
        Floats speed = floats_abs(floats_load(right + i)) + floats_abs(floats_load(down + i));
        Ints level = __builtin_convertvector(unit((speed - CALM) * (1 / (WILD - CALM))) * (float)UINT8_MAX, Ints);
        memcpy(levels + i, &level, sizeof level);
    }
    for (int i = 0; i < LANES; i++) churn[i] = (uint8_t)levels[i];
    bytes_store(churn, bytes_min(bytes_load(churn), bytes_lookup(&shading->froth, cells_at(shading->host, cell.x, cell.y))));
}

static void blur_churn(const Shading *shading, Patch *patch, Blurred *out) {
    const SiltHost *host = shading->host;
    SiltRect near = patch_within_world(host, patch->rect);
    if (!shading->velocity_x || !shading->velocity_y ||
        !(host->in_use(host, shading->velocity_x, near) || host->in_use(host, shading->velocity_y, near))) {
        memset(out, 0, sizeof *out);
        return;
    }
    WIDE(patch_open)(patch, REACH, AIR | LIQUID, NULL);
    for (int row = first_source_row(patch); row < end_source_row(patch); row++)
        for (int column = 0; column < patch->width; column += LANES) {
            uint8_t *churn = &patch->source[row][column];
            Mask liquid = patch_having(patch, column, row, LIQUID);
            if (liquid) find_churn(shading, patch_cell(patch, column, row), churn);
            bytes_store(churn, bytes_select(liquid, bytes_load(churn), bytes_splat(0)));
        }
    WIDE(patch_blur)(patch, out);
}

/* ---- Drawing ---- */

/* The shares of the cells near by that are liquid and air, and the first times how wild it is. */
typedef struct Around {
    Floats liquid, air, churn;
} Around;

/* Light is absorbed the sooner in the channels that are already weak, so deep colours are richer. */
WIDE_INLINE Floats channel_at_depth(Floats level, Floats over_peak, Floats dark, Floats light) {
    Floats lit = level + level * (1 - level) * light;
    return between(lit, level * (0.1F + 0.3F * level * over_peak), dark);
}

/* Where two drifting textures are equal they draw a net, like that of the light under waves. */
WIDE_INLINE Floats ripples_at(const Shading *shading, Strip strip, Floats shallow) {
    const Textures *textures = shading->textures;
    int time = shading->time;
    Floats net = unit(1 - 9 * floats_abs(noise_of(&textures->ripples, strip, time / 7, 0) -
                                         noise_of(&textures->ripples, strip, NOISE_SIZE / 2 - time / 9, NOISE_SIZE / 2)));
    Floats shafts = floats_load(noise_at(&textures->billows, strip.x + strip.y / 3 + time / 16, time / 12));
    return shallow * (0.42F * net * net * shallow + 0.9F * unit(shafts - 0.45F));
}

WIDE_INLINE Colors liquid_color(const Shading *shading, const Patch *patch, Strip strip, Colors ink,
                                Floats depth, Around around) {
    Floats shallow = unit(1 - depth * (1 / RIPPLE_DEPTH)), dark = 1.3F * depth / (depth + HALF_DARK);
    Floats light = 0.4F + 1.1F * around.air + ripples_at(shading, strip, shallow);
    Floats over_peak = 1 / (colors_peak(ink) + 1e-3F);
    Colors color = {channel_at_depth(ink.red, over_peak, dark, light),
                    channel_at_depth(ink.green, over_peak, dark, light),
                    channel_at_depth(ink.blue, over_peak, dark, light)};
    /* Each cell turns to foam at a wildness of its own, so that the bubbles move with the flow. */
    Floats wild = around.churn / (around.liquid + 0.02F), lot = lots_of(shading, strip);
    Floats patches = noise_of(&shading->textures->billows, strip, shading->time / 3, -shading->time / 2);
    Floats froth = wild * (0.04F + 0.16F * shallow + 1.1F * around.air) * (0.2F + 2.6F * patches * patches);
    Floats foam = unit(0.4F * froth + 0.55F * unit(6 * (froth - lot)));
    Floats surface = floats_where(neighbours_having(patch, strip, 0, -1, AIR), floats_splat(0.3F));
    Colors pale = colors_mix(colors_times(ink, over_peak), colors_splat(1, 1, 1), floats_splat(0.8F));
    return colors_mix(color, pale, floats_min(foam + surface * unit(2.5F / over_peak), floats_splat(0.92F)));
}

/* From 0 to 1, and mostly near 0. */
WIDE_INLINE Floats specks_at(Strip strip, int time) {
    typedef uint32_t Words __attribute__((vector_size(sizeof(Ints))));
    Words bits = (Words)__builtin_convertvector(floats_counting(), Ints) + (uint32_t)strip.x;
    bits = (bits + (uint32_t)strip.y * 0x9E37U + (uint32_t)time * 0x3779B1U) * 0x9E3779B1U;
    Floats chance = channel_of((Ints)((bits ^ bits >> 15) * 0x2C1B3C6DU >> 24), 0);
    chance *= chance;
    return chance * chance;
}

static bool draw_strip(const Shading *shading, const Patch *patch, const SiltCanvas *canvas, Strip strip) {
    Ints cells = cells_of(patch, strip), liquid = having(cells, LIQUID) & ~having(cells, MOLTEN);
    Around around = {sample(&patch->amount, strip), sample(&patch->weight, strip), sample(&patch->colors[0], strip)};
    if (!floats_signs((around.liquid > 0) | liquid)) return false;
    Colors ink = colors_of(ints_at(canvas->pixels + strip.at));
    Floats soaks = floats_select(having(cells, POROUS), floats_splat(0.4F), floats_splat(0.22F));
    Colors color = colors_times(ink, 1 - floats_where(having(cells, GROUND), soaks * unit(5 * around.liquid)));
    /* Mist is thickest round what has broken into drops. */
    Floats mist = floats_where(having(cells, AIR), around.churn / (around.churn + 0.22F)) * (1 - around.liquid);
    mist = unit(mist * (0.14F + 1.1F * specks_at(strip, shading->time / 3)));
    color = colors_mix(color, colors_splat(0.62F, 0.83F, 1), mist);
    bool moves = floats_signs(mist > 0);
    if (floats_signs(liquid)) {
        Floats depth = between(floats_load(&patch->depths[0][strip.column]), floats_load(&patch->depths[1][strip.column]),
                               floats_splat((float)strip.row / SILT_TILE_HEIGHT));
        Colors wet = liquid_color(shading, patch, strip, ink, depth, around);
        color = (Colors){floats_select(liquid, wet.red, color.red), floats_select(liquid, wet.green, color.green),
                         floats_select(liquid, wet.blue, color.blue)};
        moves |= floats_signs(liquid & ((depth < RIPPLE_DEPTH) | (around.churn > 0)));
    }
    colors_store(canvas->pixels + strip.at, color);
    return moves;
}

static void blur_clear_liquid(Patch *patch) {
    for (int row = first_source_row(patch); row < end_source_row(patch); row++)
        for (int column = 0; column < patch->width; column += LANES)
            bytes_store(&patch->source[row][column],
                        bytes_select(patch_having(patch, column, row, LIQUID) & ~patch_having(patch, column, row, MOLTEN),
                                     bytes_splat(UINT8_MAX), bytes_splat(0)));
    WIDE(patch_blur)(patch, &patch->amount);
}

unsigned WIDE(draw_liquids)(const Shading *shading, Patch *patch, const SiltCanvas *canvas) {
    find_depths(shading, patch);
    blur_churn(shading, patch, &patch->colors[0]);
    WIDE(patch_open)(patch, REACH, AIR | LIQUID | GROUND, NULL);
    blur_clear_liquid(patch);
    WIDE(patch_blur_table)(shading, patch, NULL, AIR, &patch->weight);
    unsigned moving = 0;
    EACH_STRIP(canvas) {
        Strip strip = strip_at(canvas, column, row);
        if (draw_strip(shading, patch, canvas, strip)) moving |= tile_bit_of(strip);
    }
    return moving;
}
