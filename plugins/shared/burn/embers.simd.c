/* Draws burning cells as embers, in loops that the compiler turns into vector code. */
#include "burn.h"
#include "silt/sdk/color.h"

enum { CHAR = 0x140402, EMBER = 0xCC5810, EIGHTH = 0x1F1F1F, TICKS_A_FLICKER = 4 };

static bool any_alight(const uint16_t *counts, int count) {
    uint16_t any = 0;
    for (int i = 0; i < count; i++) any |= counts[i];
    return any;
}

/* The count changes on every tick, which makes an ember flicker. The heat, out of 256, is a cube,
 * so that most is char and a little glows. The hash keeps to 16 bits, to fill vectors. */
static void find_heat(const uint16_t *restrict counts, uint16_t place, uint16_t *restrict heats) {
    for (int i = 0; i < SILT_TILE_WIDTH; i++) {
        uint16_t bits =
            (uint16_t)((uint16_t)(place + i + counts[i] / TICKS_A_FLICKER * 0x3779) * 0x9E37U);
        uint16_t heat = (uint16_t)((bits ^ bits >> 7) * 0x85EBU) >> 8;
        uint16_t square = (uint16_t)(heat * heat) >> 8;
        heats[i] = counts[i] ? (uint16_t)(1 + ((uint16_t)(square * heat) >> 8)) : 0;
    }
}

/* An eighth of what is under an ember still shows. */
static void cover(const uint16_t *restrict heats, uint32_t *restrict pixels,
                  uint32_t *restrict light, int count) {
    for (int i = 0; i < count; i++) {
        uint32_t ember = CHAR + color_mix(0, EMBER, heats[i]), alight = -(uint32_t)(heats[i] != 0);
        pixels[i] = ((ember + (pixels[i] >> 3 & EIGHTH)) & alight) | (pixels[i] & ~alight);
        light[i] = (ember & alight) | (light[i] & ~alight);
    }
}

void WIDE(ember_canvas)(const Burn *burn, const SiltCanvas *canvas) {
    SiltRect rect = canvas->rect;
    uint32_t unseen[SILT_TILE_WIDTH] = {0};
    uint16_t heats[SILT_TILE_WIDTH];
    for (int y = rect.y, end = rect.x + rect.width; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < end; x += SILT_TILE_WIDTH) {
            int count = end - x < SILT_TILE_WIDTH ? end - x : SILT_TILE_WIDTH;
            const uint16_t *counts = silt_cell(burn->burning, x, y);
            if (!any_alight(counts, SILT_TILE_WIDTH)) continue;
            find_heat(counts, (uint16_t)(y * 0x2C1B + x), heats);
            ptrdiff_t at = y * canvas->stride + x;
            cover(heats, canvas->pixels + at, canvas->light ? canvas->light + at : unseen, count);
        }
}
