/* Flames: the heat of burning cells is blurred, drawn upward, and cut into tongues by rising noise.
 */
#include "pixels.h"

static const Spread REACH = {.around = 2, .upward = 5};

/* A cell's heat, out of 255, rises with its temperature between these. */
enum { COOLEST = 90, HOTTEST = 255, FUEL_HEAT = 75, UNHEATED = 170 };
static const float HEAT_A_DEGREE = 0.2F, LEAST_DEGREES = 100;
/* The blurred heat at which a flame is half as bright as it can be. */
static const float HALF_BRIGHT = 0.15F;
static const float CRAMPED = 0.006F;   /* the weight below which there is no room for a tongue */
static const float SPARK_SHARE = 0.3F; /* of stray cells; the rest are faint */

static void find_heat(const float *degrees, uint8_t *heat) {
    int32_t levels[LANES];
    for (int i = 0; i < LANES; i += FLOAT_LANES) {
        Floats own = floats_load(degrees + i);
        Floats level =
            floats_clamp(own * HEAT_A_DEGREE, floats_splat(COOLEST), floats_splat(HOTTEST));
        Ints whole = __builtin_convertvector(
            floats_select(own > LEAST_DEGREES, level, floats_splat(UNHEATED)), Ints);
        memcpy(levels + i, &whole, sizeof whole);
    }
    for (int i = 0; i < LANES; i++) heat[i] = (uint8_t)levels[i];
}

static void blur_heat(const Shading *shading, Patch *patch) {
    for (int row = first_source_row(patch); row < end_source_row(patch); row++)
        for (int column = 0; column < patch->width; column += LANES) {
            uint8_t *heat = &patch->source[row][column];
            Mask flames = patch_having(patch, column, row, FLAME);
            SiltPoint cell = patch_cell(patch, column, row);
            if (flames && shading->temperature)
                find_heat(silt_cell(shading->temperature, cell.x, cell.y), heat);
            else bytes_store(heat, bytes_splat(UNHEATED));
            Bytes fuel = bytes_select(patch_having(patch, column, row, ALIGHT),
                                      bytes_splat(FUEL_HEAT), bytes_splat(0));
            bytes_store(heat, bytes_select(flames, bytes_load(heat), fuel));
        }
    WIDE(patch_blur)(patch, &patch->amount);
}

/* As a hot body does, it saturates one channel after another: red, orange, yellow and white. */
WIDE_INLINE Colors flame_color(Colors hue, Floats level) {
    Floats gain = 0.66F + 4.2F * level * level, deepen = unit(2.4F * level);
    Floats white = unit(3.2F * level - 2.1F) * 0.8F;
    return (Colors){
        hue.red * hue.red * between(hue.red, floats_splat(1), deepen) * gain + white,
        hue.green * hue.green * between(hue.green, floats_splat(1), deepen) * gain + white,
        hue.blue * hue.blue * between(hue.blue, floats_splat(1), deepen) * gain + white};
}

WIDE_INLINE Floats tongues_at(const Shading *shading, Strip strip) {
    const Textures *textures = shading->textures;
    int time = shading->time;
    int sway = (int)(9 * *noise_at(&textures->billows, time / 4, strip.y + time));
    return 0.64F * noise_of(&textures->tongues, strip, sway, time) +
           0.36F * noise_of(&textures->tongues, strip, NOISE_SIZE / 2 - sway / 2,
                            time * 8 / 5 + NOISE_SIZE / 3);
}

static bool draw_strip(const Shading *shading, const Patch *patch, const SiltCanvas *canvas,
                       Strip strip, bool coloured) {
    Ints cells = cells_of(patch, strip), own = having(cells, FLAME);
    Floats weight = sample(&patch->weight, strip);
    Ints roomy = weight > CRAMPED, inks = inks_of(patch, strip);
    store_where(canvas->pixels + strip.at, own & ~roomy, inks);
    if (canvas->light) store_where(canvas->light + strip.at, own & ~roomy, inks);
    own &= roomy;
    Floats amount =
        floats_where(having(cells, AIR | ALIGHT) & roomy, sample(&patch->amount, strip));
    if (!floats_signs((amount > 0) | own)) return false;
    Floats fullness = amount / (amount + HALF_BRIGHT * weight + 1e-3F);
    Floats noise = tongues_at(shading, strip);
    /* The noise eats most into the thin parts, and leaves the root whole. */
    Floats level = 1.5F * fullness - 0.24F + (noise - 0.52F) * (3.2F - 3.1F * fullness);
    level = floats_min(level, 2.2F * fullness - 0.08F);
    Floats cover = unit(level * 6) *
                   floats_select(having(cells, GROUND), 0.15F + 0.7F * noise, floats_splat(1));

    /* A cell that is no part of a tongue may be a spark. */
    Ints spark = lots_of(shading, strip) < SPARK_SHARE;
    Ints stray = own & (level < 0.2F);
    level = floats_select(
        stray, floats_select(spark, 0.5F + 0.4F * noise, floats_max(level, floats_splat(0.1F))),
        unit(level));
    cover = floats_select(
        stray, floats_select(spark, floats_splat(1), floats_max(cover, floats_splat(0.15F))),
        cover);

    Colors hue =
        colors_splat(shading->usual_hue[RED], shading->usual_hue[GREEN], shading->usual_hue[BLUE]);
    if (coloured) {
        Colors other = sample_colors(patch, strip);
        Floats peak = colors_peak(other);
        hue = colors_mix(hue, colors_times(other, 1 / (peak + 1e-6F)),
                         unit(1.5F * peak / (amount + 1e-6F)));
    }
    lay_over(canvas->pixels + strip.at, flame_color(hue, level), cover);
    if (canvas->light) lay_over(canvas->light + strip.at, hue, cover * (0.35F + 0.65F * level));
    return true;
}

static bool has_other_hues(const Shading *shading, const Patch *patch) {
    if (!byte_table_present(&shading->has_hue, shading->host->kinds)) return false;
    for (int row = first_source_row(patch); row < end_source_row(patch); row++)
        for (int column = 0; column < patch->width; column += LANES) {
            SiltPoint cell = patch_cell(patch, column, row);
            Mask burning = patch_having(patch, column, row, FLAME | ALIGHT);
            if (burning &&
                burning & bytes_bit(bytes_lookup(&shading->has_hue,
                                                 cells_at(shading->host, cell.x, cell.y)),
                                    0))
                return true;
        }
    return false;
}

unsigned WIDE(draw_flames)(const Shading *shading, Patch *patch, const SiltCanvas *canvas) {
    WIDE(patch_open)(patch, REACH, AIR | ALIGHT, &patch->weight);
    blur_heat(shading, patch);
    bool coloured = has_other_hues(shading, patch);
    for (int c = 0; coloured && c < COLORS; c++)
        WIDE(patch_blur_table)(shading, patch, &shading->hue[c], FLAME | ALIGHT, &patch->colors[c]);
    unsigned moving = 0;
    EACH_STRIP (canvas) {
        Strip strip = strip_at(canvas, column, row);
        if (draw_strip(shading, patch, canvas, strip, coloured)) moving |= tile_bit_of(strip);
    }
    return moving;
}
