/* Shock waves, as in a schlieren photograph: air glows where its pressure changes steeply. */
#include "pixels.h"

/* In atmospheres over two cells: the least step that shows, and one that is half as bright as any.
 */
static const float FAINTEST = 0.01F, HALF_BRIGHT = 0.35F;

/* The thin air behind a shock does not glow. */
WIDE_INLINE Floats pressure_at(const Shading *shading, int x, int y) {
    return floats_max(floats_load(silt_cell(shading->pressure, x, y)), floats_splat(0));
}

WIDE_INLINE Floats difference(const Shading *shading, Strip strip, int right, int down) {
    return floats_abs(pressure_at(shading, strip.x + right, strip.y + down) -
                      pressure_at(shading, strip.x - right, strip.y - down));
}

/* The lesser of a near and a far difference, so that a lone cell is no front. */
WIDE_INLINE Floats step_across(const Shading *shading, const Patch *patch, Strip strip, int right,
                               int down) {
    Ints open = neighbours_having(patch, strip, right, down, AIR) &
                neighbours_having(patch, strip, -right, -down, AIR) &
                neighbours_having(patch, strip, 2 * right, 2 * down, AIR) &
                neighbours_having(patch, strip, -2 * right, -2 * down, AIR);
    return floats_where(open, floats_min(difference(shading, strip, right, down),
                                         difference(shading, strip, 2 * right, 2 * down)));
}

/* Bit n is for row n - 1 of the canvas: some air in it, or just beside it, has a pressure. Mostly
 * it is only a liquid's. */
static unsigned find_pressed_rows(const Shading *shading, const Patch *patch,
                                  const SiltCanvas *canvas) {
    unsigned rows = 0;
    for (int row = -1; row <= canvas->rect.height; row++) {
        Strip first = strip_at(canvas, 0, row);
        Ints any = {0};
        for (int column = -1; column <= canvas->rect.width; column += FLOAT_LANES) {
            Ints air = neighbours_having(patch, first, column, 0, AIR);
            if (floats_signs(air))
                any |= air & (pressure_at(shading, first.x + column, first.y) > 0);
        }
        rows |= (unsigned)(floats_signs(any) != 0) << (row + 1);
    }
    return rows;
}

void WIDE(draw_shocks)(const Shading *shading, Patch *patch, const SiltCanvas *canvas) {
    const unsigned pressed = find_pressed_rows(shading, patch, canvas);
    if (!pressed) return;
    EACH_STRIP (canvas) {
        if (!(pressed >> row & 7)) continue;
        Strip strip = strip_at(canvas, column, row);
        Ints air = neighbours_having(patch, strip, 0, 0, AIR);
        if (!floats_signs(air)) continue;
        Floats across = step_across(shading, patch, strip, 1, 0),
               down = step_across(shading, patch, strip, 0, 1);
        Floats squared = floats_min(across * across + down * down, floats_splat(1e6F));
        Ints shows = air & (squared > FAINTEST * FAINTEST);
        if (!floats_signs(shows)) continue;
        Floats step = floats_sqrt(squared) - FAINTEST,
               share = floats_where(shows, step / (step + HALF_BRIGHT));
        Colors color =
            colors_mix(colors_splat(0.35F, 0.6F, 1), colors_splat(1, 0.95F, 0.82F), share);
        lay_over(canvas->pixels + strip.at, color, 0.85F * share);
        if (canvas->light) lay_over(canvas->light + strip.at, color, 0.7F * share * share);
    }
}
