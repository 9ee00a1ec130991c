/* Flames: the heat of burning cells is blurred, drawn upward, and cut into tongues by rising noise.
 */
#include "pixels.h"

static const Spread REACH = {.around = 2, .upward = 5};

/* A cell's heat, out of 255, rises with its temperature between these. */
enum { COOLEST = 90, HOTTEST = 255, FUEL_HEAT = 75, UNHEATED = 170 };
static const float HEAT_A_DEGREE = 0.2F, LEAST_DEGREES = 100;
/* The blurred heat at which a flame is half as bright as it can be. */
static const float HALF_BRIGHT = 0.15F;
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
    Floats gain = 0.66F + 4.2F * level * level, deepen = floats_min(2.4F * level, floats_splat(1));
    Floats white = floats_max(2.4F * level - 1.6F, floats_splat(0));
    return (Colors){
        hue.red * hue.red * between(hue.red, floats_splat(1), deepen) * gain + white,
        hue.green * hue.green * between(hue.green, floats_splat(1), deepen) * gain + white,
        hue.blue * hue.blue * between(hue.blue, floats_splat(1), deepen) * gain + white};
}

/* Two textures rise at different speeds, and each row of them sways. */
typedef struct Tongues {
    const float *slow, *fast;
    int sway;
} Tongues;

static Tongues tongues_in_row(const Shading *shading, int y) {
    const Textures *textures = shading->textures;
    int time = shading->time;
    return (Tongues){noise_at(&textures->tongues, 0, y + time), noise_at(&textures->tongues, 0, y + time * 8 / 5 + NOISE_SIZE / 3),
                     (int)(9 * *noise_at(&textures->billows, time / 4, y + time))};
}

WIDE_INLINE Floats tongues_at(Tongues tongues, int x) {
    return 0.64F * floats_load(tongues.slow + ((x + tongues.sway) & (NOISE_SIZE - 1))) +
           0.36F * floats_load(tongues.fast + ((x + NOISE_SIZE / 2 - tongues.sway / 2) & (NOISE_SIZE - 1)));
}

/* Another hue wins over the usual one wherever there is much of it. */
WIDE_INLINE Colors mixed_hue(const Patch *patch, Strip strip, Colors usual, Floats amount, Ints stray) {
    Colors other = colors_mix(sample_colors(patch, strip), colors_of(inks_of(patch, strip)), floats_where(stray, floats_splat(1)));
    Floats peak = colors_peak(other);
    return colors_mix(usual, colors_times(other, 1 / (peak + 1e-6F)), unit(1.5F * peak / (amount + 1e-6F)));
}

WIDE_INLINE void shine(uint32_t *light, Colors hue, Floats strength) {
    strength *= (float)UINT8_MAX;
    Ints given = __builtin_convertvector(hue.red * strength, Ints) << 16 | __builtin_convertvector(hue.green * strength, Ints) << 8 |
                 __builtin_convertvector(hue.blue * strength, Ints);
    store_where(light, given >> 8 > ints_at(light) >> 8, given);
}

WIDE_INLINE bool draw_strip(const Shading *shading, const Patch *patch, const SiltCanvas *canvas,
                            Strip strip, Tongues tongues, Colors hue, bool coloured) {
    Ints cells = cells_of(patch, strip), own = having(cells, FLAME);
    Floats amount = floats_where(having(cells, AIR | ALIGHT), sample(&patch->amount, strip));
    if (!floats_signs((amount > 0) | own)) return false;
    Floats weight = sample(&patch->weight, strip);
    Floats fullness = amount / (amount + HALF_BRIGHT * weight + 1e-3F), noise = tongues_at(tongues, strip.x);
    /* The noise eats most into the thin parts, and leaves the root whole. */
    Floats level = 1.5F * fullness - 0.24F + (noise - 0.52F) * (3.2F - 3.1F * fullness);
    level = floats_min(level, 2.2F * fullness - 0.08F);

    /* A cell that is no part of a tongue may be a spark, and is one in a crevice. */
    Ints stray = own & (level < 0.2F), spark = (lots_of(shading, strip) < SPARK_SHARE) | (weight < 0.01F);
    level = unit(floats_select(stray, floats_select(spark, 0.45F + 0.4F * noise, floats_max(level, floats_splat(0.025F))), level));
    Floats cover = floats_min(level * 6, floats_splat(1));
    cover = floats_select(having(cells, GROUND), cover * (0.15F + 0.7F * noise), cover);
    if (coloured) hue = mixed_hue(patch, strip, hue, amount, stray);
    lay_over(canvas->pixels + strip.at, flame_color(hue, level), cover);
    if (canvas->light) shine(canvas->light + strip.at, hue, cover * (0.35F + 0.65F * level));
    return true;
}

/* The canvas is a copy, so that no pixel that is stored can be taken to change it. */
WIDE_INLINE unsigned draw_canvas(const Shading *shading, const Patch *patch, SiltCanvas canvas, bool coloured) {
    Colors usual = colors_splat(shading->usual_hue[RED], shading->usual_hue[GREEN], shading->usual_hue[BLUE]);
    unsigned moving = 0;
    for (int row = 0; row < canvas.rect.height; row++) {
        Tongues tongues = tongues_in_row(shading, canvas.rect.y + row);
        for (int column = 0; column < canvas.rect.width; column += FLOAT_LANES) {
            Strip strip = strip_at(&canvas, column, row);
            if (draw_strip(shading, patch, &canvas, strip, tongues, usual, coloured)) moving |= tile_bit_of(strip);
        }
    }
    return moving;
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
    if (!has_other_hues(shading, patch)) return draw_canvas(shading, patch, *canvas, false);
    WIDE(patch_find_inks)(shading, patch, shading->hue);
    for (int c = 0; c < COLORS; c++)
        WIDE(patch_blur_table)(shading, patch, &shading->hue[c], FLAME | ALIGHT, &patch->colors[c]);
    return draw_canvas(shading, patch, *canvas, true);
}
