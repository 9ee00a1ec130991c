/* Lays the glow over the picture, in loops that the compiler turns into vector code. */
#include "heat.h"
#include "silt/sdk/color.h"
#include "silt/sdk/simd/simd.h"

enum { GLOW_SHADES = 256, FIRST_GLOW_DEGREES = 350, DEGREES_A_SHADE = 6 };
enum { LAST_GLOW_DEGREES = FIRST_GLOW_DEGREES + (GLOW_SHADES - 1) * DEGREES_A_SHADE };

static int32_t bits_of(float number) {
    int32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

/* Returns whether any cell glows. Shade 0 covers nothing. The temperature is clamped by its bits,
 * which are in the same order, since a comparison of floats may trap and so is not vectorised. */
static bool find_shades(const float *restrict degrees, int16_t *restrict shades) {
    int32_t least = bits_of(FIRST_GLOW_DEGREES), most = bits_of(LAST_GLOW_DEGREES);
    int16_t any = 0;
    for (int x = 0; x < LANES; x++) {
        int32_t bits = bits_of(degrees[x]);
        bits = bits < least ? least : bits;
        bits = bits > most ? most : bits;
        float within;
        memcpy(&within, &bits, sizeof within);
        shades[x] = (int16_t)(int)((within - FIRST_GLOW_DEGREES) * (1.0F / DEGREES_A_SHADE));
        any = (int16_t)(any | shades[x]);
    }
    return any;
}

static inline uint16_t at_most(uint16_t value, uint16_t most) {
    return value < most ? value : most;
}

/* Each channel times the share of the pixel that the glow covers, and that share, out of 256. */
typedef struct Glows {
    uint16_t red[LANES], green[LANES], blue[LANES], share[LANES];
} Glows;

/* From dull red, through orange, to yellow-white: each channel rises in its turn. */
static void find_glows(const int16_t *restrict shades, const uint8_t *restrict solidity,
                       uint16_t strength, Glows *restrict glows) {
    for (int x = 0; x < LANES; x++) {
        uint16_t shade = (uint16_t)shades[x], past = (uint16_t)(shade - at_most(shade, 144));
        uint16_t share =
            at_most((uint16_t)(2 * shade), (uint16_t)(106 + ((uint16_t)(3 * shade) >> 3)));
        share = (uint16_t)((uint16_t)(share * strength) >> 8);
        glows->share[x] = share = (uint16_t)((uint16_t)(share * solidity[x]) >> 8);
        glows->red[x] =
            (uint16_t)(at_most((uint16_t)(138 + shade + shade / 2), UINT8_MAX) * share) >> 8;
        glows->green[x] = (uint16_t)((uint16_t)(14 + shade - shade / 16) * share) >> 8;
        glows->blue[x] = (uint16_t)((uint16_t)(8 + shade / 8 + past + past / 2) * share) >> 8;
    }
}

static void cover(const Glows *restrict glows, uint32_t *restrict pixels, uint32_t *restrict light,
                  int count) {
    for (int x = 0; x < count; x++) {
        uint32_t glow = (uint32_t)glows->red[x] << 16 |
                        (uint32_t)(uint16_t)(glows->green[x] << 8 | glows->blue[x]);
        pixels[x] = color_mix(pixels[x], 0, glows->share[x]) + glow;
        light[x] = color_mix(light[x], 0, glows->share[x]) + glow;
    }
}

void WIDE(glow_canvas)(const SiltHost *host, const Heat *heat, const SiltCanvas *canvas) {
    SiltRect rect = canvas->rect;
    uint16_t strength = (uint16_t)(heat->glow->value * 256);
    uint32_t unseen[LANES] = {0};
    for (int y = rect.y, end = rect.x + rect.width; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < end; x += LANES) {
            int16_t shades[LANES];
            const float *degrees = silt_cell(heat->temperature, x, y);
            fetch_below(degrees, heat->temperature->stride, sizeof *degrees);
            if (!find_shades(degrees, shades)) continue;
            uint8_t solidity[LANES];
            bytes_store(solidity, bytes_lookup(&heat->solidity, cells_at(host, x, y)));
            Glows glows;
            find_glows(shades, solidity, strength, &glows);
            ptrdiff_t at = y * canvas->stride + x;
            cover(&glows, canvas->pixels + at, canvas->light ? canvas->light + at : unseen,
                  end - x < LANES ? end - x : LANES);
        }
}
