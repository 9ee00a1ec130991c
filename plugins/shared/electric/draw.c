/* Draws lit lamps, and the two ends of each battery. */
#include <math.h>

#include "electric.h"
#include "silt/sdk/color.h"

enum { WHOLE = 256 };

/* A filament is a dull orange when dim, its own colour when lit, and whiter when overdriven. */
static uint32_t lamp_color(uint32_t own, float share) {
    enum { DIM = 0xC8500F, WHITE = 0xFFFFFF };
    if (share < 1) return color_mix(DIM, own, (uint32_t)(sqrtf(share) * WHOLE));
    return color_mix(own, WHITE, (uint32_t)(fminf(share - 1, 1) * WHOLE));
}

static void draw_lamps(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    const Electric *electric = state;
    SiltRect rect = canvas->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const float *shares = silt_cell(electric->outputs[LAMP], 0, y);
        const SiltMaterial *materials = silt_cell(host->material, 0, y);
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            if (!(shares[x] > 0) || rating_of(electric, materials[x]) == 0) continue;
            const SiltValue *own = electric->lamp->values[materials[x]]->items[LAMP_COLOR];
            uint32_t color = lamp_color((uint32_t)own->number, shares[x]);
            uint32_t cover = (uint32_t)(sqrtf(fminf(shares[x], 1)) * WHOLE);
            ptrdiff_t at = y * canvas->stride + x;
            canvas->pixels[at] = color_mix(canvas->pixels[at], color, cover);
            if (canvas->light) canvas->light[at] = color_mix(canvas->light[at], color, cover);
        }
    }
}

static void draw_poles(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    (void)host;
    enum { MINUS_INK = 0x8794A8, PLUS_INK = 0xD8452E, COVER = 200 };
    const Electric *electric = state;
    SiltRect rect = canvas->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const float *poles = silt_cell(electric->outputs[POLE], 0, y);
        uint32_t *pixels = canvas->pixels + y * canvas->stride;
        for (int x = rect.x; x < rect.x + rect.width; x++)
            if (poles[x] == POLE_MINUS || poles[x] == POLE_PLUS)
                pixels[x] =
                    color_mix(pixels[x], poles[x] == POLE_PLUS ? PLUS_INK : MINUS_INK, COVER);
    }
}

bool electric_draw_declare(const SiltHost *host) {
    static const SiltLayerDesc poles = {
        .name = "poles", .depth = 2, .field = "battery_pole", .draw = draw_poles};
    static const SiltLayerDesc lamps = {
        .name = "lamps", .depth = 12, .field = "lamp_power", .draw = draw_lamps};
    return host->layer(host, &poles) && host->layer(host, &lamps);
}
