/* Gases as clouds that are lit from above. */
#include "pixels.h"

static const Spread REACH = {.around = 4, .least_weight = 0.12F};
/* The blurred opacity at which a thin cloud covers half of what it can. */
static const float HALF_COVER = 0.028F, THIN_COVER = 0.66F, THICK_COVER = 0.22F;

/* From -1 to 1: how much thicker the cloud is below than above. */
WIDE_INLINE Floats facing_up(const Patch *patch, Strip strip, Floats amount, Floats weight) {
    int upper = (strip.row + 1) / 2, x = strip.column;
    Floats rise =
        floats_load(&patch->amount.rows[upper + 1][x]) *
            floats_load(&patch->weight.rows[upper][x]) -
        floats_load(&patch->amount.rows[upper][x]) * floats_load(&patch->weight.rows[upper + 1][x]);
    return floats_within(rise / ((amount + HALF_COVER) * weight + 1e-3F), 1);
}

/* A bubble, or gas in a crevice, is drawn as a cell that is half clear. */
WIDE_INLINE void draw_bubbles(const Patch *patch, const SiltCanvas *canvas, Strip strip,
                              Ints bubbles) {
    enum { HALVED = 0x7F7F7F };
    uint32_t *pixels = canvas->pixels + strip.at;
    store_where(pixels, bubbles,
                (ints_at(pixels) >> 1 & HALVED) + (inks_of(patch, strip) >> 1 & HALVED));
}

static bool draw_strip(const Shading *shading, const Patch *patch, const SiltCanvas *canvas,
                       Strip strip) {
    Ints cells = cells_of(patch, strip), own = having(cells, CLOUD);
    Floats weight = sample(&patch->weight, strip);
    draw_bubbles(patch, canvas, strip, own & (weight == 0));
    Floats amount = floats_where(having(cells, AIR), sample(&patch->amount, strip));
    if (!floats_signs(amount > 0)) return false;
    const Noise *billows = &shading->textures->billows;
    int time = shading->time;
    Floats noise =
        0.5F * (noise_of(billows, strip, time / 11, time / 3) +
                noise_of(billows, strip, NOISE_SIZE / 2 - time / 13, NOISE_SIZE / 2 + time / 5));
    Floats density = amount / (weight + 1e-3F) * (0.4F + 1.2F * noise);
    Floats cover = unit(THIN_COVER * density / (density + HALF_COVER) + THICK_COVER * density);
    Floats light = 0.8F + 0.5F * noise + 0.45F * facing_up(patch, strip, amount, weight);
    Colors ink = colors_times(sample_colors(patch, strip), light / (amount + 1e-6F));
    lay_over(canvas->pixels + strip.at, ink, cover);
    return true;
}

unsigned WIDE(draw_clouds)(const Shading *shading, Patch *patch, const SiltCanvas *canvas) {
    WIDE(patch_find_inks)(shading, patch, shading->ink);
    if (!WIDE(patch_open)(patch, REACH, AIR, &patch->weight)) {
        EACH_STRIP (canvas) {
            Strip strip = strip_at(canvas, column, row);
            draw_bubbles(patch, canvas, strip, having(cells_of(patch, strip), CLOUD));
        }
        return 0;
    }
    for (int c = 0; c <= COLORS; c++) WIDE(patch_blur_table)
    (shading, patch, &shading->haze[c], CLOUD, c < COLORS ? &patch->colors[c] : &patch->amount);
    unsigned moving = 0;
    EACH_STRIP (canvas) {
        Strip strip = strip_at(canvas, column, row);
        if (draw_strip(shading, patch, canvas, strip)) moving |= tile_bit_of(strip);
    }
    return moving;
}
