/* Draws a shock as a pale front, where the pressure of open gas changes sharply. */
#include "gas.h"
#include "silt/sdk/color.h"

enum { FRONT = 0xF4F0E6, MOST_OPACITY = 140 /* of 255 */ };

static const float half_opacity = 0.04F; /* atmospheres across two cells */

static float rise_between(float before, float after) {
    return before != 0 && after != 0 ? fabsf(after - before) : 0;
}

void gas_draw_shock(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    const Gas *gas = state;
    const ptrdiff_t down = host->material->stride;
    SiltRect rect = canvas->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const float *over = silt_cell(gas->overpressure, 0, y),
                    *trapped = silt_cell(gas->trapped_air, 0, y);
        const SiltMaterial *materials = silt_cell(host->material, 0, y);
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            if (over[x] <= 0 || trapped[x] != 0 ||
                !(gas->classes.by_material[materials[x]] & MATTER_GAS))
                continue;
            float rise = rise_between(over[x - 1], over[x + 1]) +
                         rise_between(over[x - down], over[x + down]);
            rise /= (1 + over[x]) * (1 + over[x]);
            uint32_t *pixel = &canvas->pixels[y * canvas->stride + x];
            *pixel = color_mix(*pixel, FRONT,
                               (uint8_t)(MOST_OPACITY * rise * rise /
                                         (rise * rise + half_opacity * half_opacity)));
        }
    }
}
