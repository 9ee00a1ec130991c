/* Draws burning cells as embers, in loops that the compiler turns into vector code. */
#include "burn.h"
#include "silt/sdk/color.h"

enum { CHAR = 0x1C0604, EMBER = 0xFF6A14, COVER = 215 /* of 256 */, TICKS_A_FLICKER = 5 };

static bool any_alight(const uint16_t *counts, int count) {
    uint16_t any = 0;
    for (int i = 0; i < count; i++) any |= counts[i];
    return any;
}

/* The count changes on every tick, which makes an ember flicker. The hash keeps to 32 bits, which
 * every instruction set can multiply. */
static void find_embers(const uint16_t *restrict counts, uint32_t place, uint32_t *restrict embers,
                        int count) {
    for (int i = 0; i < count; i++) {
        uint32_t flicker = (uint16_t)(counts[i] / TICKS_A_FLICKER);
        uint32_t bits = (place + (uint32_t)i + (flicker << 23)) * 0x9E3779B9U;
        bits = (bits ^ bits >> 15) * 0x85EBCA6BU;
        uint32_t heat = bits >> 24; /* cubed, so that most is char and a little glows */
        embers[i] = color_mix(CHAR, EMBER, heat * heat * heat >> 16);
    }
}

static void cover(const uint16_t *restrict counts, const uint32_t *restrict embers,
                  uint32_t *restrict pixels, int count) {
    for (int i = 0; i < count; i++)
        pixels[i] = color_mix(pixels[i], embers[i], counts[i] ? COVER : 0);
}

void WIDE(ember_canvas)(const Burn *burn, const SiltCanvas *canvas) {
    SiltRect rect = canvas->rect;
    uint32_t embers[SILT_TILE_WIDTH];
    for (int y = rect.y, end = rect.x + rect.width; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < end; x += SILT_TILE_WIDTH) {
            int count = end - x < SILT_TILE_WIDTH ? end - x : SILT_TILE_WIDTH;
            const uint16_t *counts = silt_cell(burn->burning, x, y);
            if (!any_alight(counts, count)) continue;
            find_embers(counts, (uint32_t)(y * SILT_MAX_SIDE + x), embers, count);
            ptrdiff_t at = y * canvas->stride + x;
            cover(counts, embers, canvas->pixels + at, count);
            if (canvas->light) cover(counts, embers, canvas->light + at, count);
        }
}
