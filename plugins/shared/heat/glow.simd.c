/* Lays the glow over the picture, in loops that the compiler turns into vector code. */
#include "heat.h"
#include "silt/sdk/color.h"
#include "silt/sdk/simd/simd.h"

enum { FIRST_GLOW_DEGREES = 350, DEGREES_A_SHADE = 6 };
enum { LAST_GLOW_DEGREES = FIRST_GLOW_DEGREES + (GLOW_SHADES - 1) * DEGREES_A_SHADE };

static int32_t bits_of(float number) {
    int32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

/* Returns whether any cell glows. Shade 0 covers nothing. The temperature is clamped by its bits,
 * which are in the same order, since a comparison of floats may trap and so is not vectorised. */
static bool find_shades(const float *restrict degrees, int *restrict shades, int count) {
    int32_t least = bits_of(FIRST_GLOW_DEGREES), most = bits_of(LAST_GLOW_DEGREES);
    int any = 0;
    for (int x = 0; x < count; x++) {
        int32_t bits = bits_of(degrees[x]);
        bits = bits < least ? least : bits;
        bits = bits > most ? most : bits;
        float within;
        memcpy(&within, &bits, sizeof within);
        shades[x] = (int)((within - FIRST_GLOW_DEGREES) * (1.0F / DEGREES_A_SHADE));
        any |= shades[x];
    }
    return any;
}

static void cover(const uint32_t *restrict glows, const uint8_t *restrict solidity,
                  uint32_t strength, uint32_t *restrict pixels, int count) {
    for (int x = 0; x < count; x++) {
        uint32_t share = (glows[x] >> 24) * strength * solidity[x] >> 16;
        pixels[x] = color_mix(pixels[x], glows[x], share);
    }
}

void WIDE(glow_canvas)(const SiltHost *host, const Heat *heat, const SiltCanvas *canvas) {
    SiltRect rect = canvas->rect;
    uint32_t strength = (uint32_t)(heat->glow->value * 256), glows[SILT_TILE_WIDTH];
    int shades[SILT_TILE_WIDTH], end = rect.x + rect.width;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < end; x += SILT_TILE_WIDTH) {
            int count = end - x < SILT_TILE_WIDTH ? end - x : SILT_TILE_WIDTH;
            if (!find_shades(silt_cell(heat->temperature, x, y), shades, count)) continue;
            for (int i = 0; i < count; i++) glows[i] = heat->glows[shades[i]];
            uint8_t solidity[LANES];
            bytes_store(solidity, bytes_lookup(&heat->solidity, cells_at(host, x, y)));
            ptrdiff_t at = y * canvas->stride + x;
            cover(glows, solidity, strength, canvas->pixels + at, count);
            if (canvas->light) cover(glows, solidity, strength, canvas->light + at, count);
        }
}
