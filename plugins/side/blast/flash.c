/* The flash of a blast: it lights the air that the blast reached, and fades from the rim inward. */
#include "blast.h"
#include "silt/sdk/color.h"

enum { FADE = 28 /* of 255, in a sixtieth of a second */, RIM = 0xD8401A, CORE = 0xFFF2C0 };

void blast_fade(const SiltHost *host, void *state, const SiltSpan *span) {
    const Blast *blast = state;
    SiltRect rect = span->rect;
    for (int left = rect.x; left < rect.x + rect.width; left += LANES) {
        SiltRect tile = rect_overlap(rect, (SiltRect){left, rect.y, LANES, rect.height});
        unsigned lit = 0;
        if (!host->in_use(host, blast->flash, tile)) continue;
        for (int y = tile.y; y < tile.y + tile.height; y++) {
            uint8_t *row = silt_cell(blast->flash, left, y);
            for (int x = 0; x < tile.width; x++) {
                lit |= row[x];
                row[x] = row[x] > FADE ? (uint8_t)(row[x] - FADE) : 0;
            }
        }
        if (lit) host->changed(host, blast->flash, tile);
    }
}

void blast_draw_flash(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    const Blast *blast = state;
    SiltRect rect = canvas->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const uint8_t *row = silt_cell(blast->flash, 0, y);
        const SiltMaterial *materials = silt_cell(host->material, 0, y);
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            if (!row[x] || !(blast->matter.by_material[materials[x]] & MATTER_GAS)) continue;
            uint32_t color = color_mix(RIM, CORE, row[x]);
            ptrdiff_t at = y * canvas->stride + x;
            canvas->pixels[at] = color_mix(canvas->pixels[at], color, row[x]);
            if (canvas->light) canvas->light[at] = color_mix(canvas->light[at], color, row[x]);
        }
    }
}
