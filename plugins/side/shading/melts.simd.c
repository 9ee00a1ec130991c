/* Liquids that glow: darker plates drift on them, with bright veins between. */
#include "pixels.h"

unsigned WIDE(draw_melts)(const Shading *shading, Patch *patch, const SiltCanvas *canvas) {
    const Noise *billows = &shading->textures->billows;
    int beat = shading->beat;
    unsigned moving = 0;
    EACH_STRIP (canvas) {
        Strip strip = strip_at(canvas, column, row);
        Ints molten = having(cells_of(patch, strip), MOLTEN);
        if (!floats_signs(molten)) continue;
        moving |= tile_bit_of(strip) << SILT_SHADING_TILES;
        Floats apart =
            floats_abs(noise_of(billows, strip, beat / 3, beat / 5) -
                       noise_of(billows, strip, NOISE_SIZE / 2 - beat / 4, NOISE_SIZE / 3));
        Floats crust = floats_where(molten, unit(3.2F * apart - 0.2F));
        Floats vein =
            floats_where(molten, floats_select(neighbours_having(patch, strip, 0, -1, AIR),
                                               floats_splat(0.8F), unit(1 - 11 * apart)));
        Colors color = colors_of(ints_at(canvas->pixels + strip.at));
        Colors cooler = {color.red * color.red, color.green * color.green, color.blue * color.blue};
        color = colors_mix(color, colors_times(cooler, floats_splat(0.8F)), 0.85F * crust);
        colors_store(canvas->pixels + strip.at, colors_times(color, 1 + 0.5F * vein));
    }
    return moving;
}
