/* Draws hot matter glowing, from dull red to yellow-white. */
#include "common/color.h"
#include "heat/heat.h"

enum { FIRST_GLOW_DEGREES = 350, DEGREES_A_SHADE = 6, STOPS = 5 };

static void draw(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    const Heat *heat = state;
    SiltRect rect = canvas->rect;
    uint32_t strength = (uint32_t)(heat->glow->value * 256);
    for (int y = rect.y; strength && y < rect.y + rect.height; y++) {
        const float *degrees = silt_cell(heat->temperature, 0, y);
        const SiltMaterial *materials = silt_cell(host->material, 0, y);
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            if (degrees[x] <= FIRST_GLOW_DEGREES) continue;
            float steps = (degrees[x] - FIRST_GLOW_DEGREES) * (1.0F / DEGREES_A_SHADE);
            int shade = steps < GLOW_SHADES - 1 ? (int)steps : GLOW_SHADES - 1;
            uint32_t share =
                heat->glow_strengths[shade] * strength >> (materials[x] == SILT_EMPTY ? 11 : 8);
            ptrdiff_t at = y * canvas->stride + x;
            canvas->pixels[at] = color_mix(canvas->pixels[at], heat->glow_colors[shade], share);
            if (canvas->light)
                canvas->light[at] = color_mix(canvas->light[at], heat->glow_colors[shade], share);
        }
    }
}

bool declare_glow(const SiltHost *host, Heat *heat) {
    static const uint32_t colors[STOPS] = {0x8A1408, 0xE83C0C, 0xFF8A1E, 0xFFC850, 0xFFF4D0};
    static const int strengths[STOPS] = {0, 130, 150, 170, 210};
    static const SiltKeyDesc glow = {.name = "glow",
                                     .max = 1,
                                     .fallback = 1,
                                     .drawing = true,
                                     .help = "How strongly hot matter is drawn glowing."};
    enum { SHADES_A_STOP = GLOW_SHADES / (STOPS - 1) };
    for (int shade = 0; shade < GLOW_SHADES; shade++) {
        int stop = shade / SHADES_A_STOP, share = shade % SHADES_A_STOP * 256 / SHADES_A_STOP;
        heat->glow_colors[shade] = color_mix(colors[stop], colors[stop + 1], (uint32_t)share);
        heat->glow_strengths[shade] =
            (uint8_t)(strengths[stop] + (strengths[stop + 1] - strengths[stop]) * share / 256);
    }
    heat->glow = host->param(host, &glow);
    return host->layer(
        host, &(SiltLayerDesc){.name = "glow", .depth = 10, .field = "temperature", .draw = draw});
}
