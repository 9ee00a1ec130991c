/* Draws colonies: a pale, fuzzy margin round a body that darkens with spores, in faint rings. */
#include <math.h>

#include "mould.h"
#include "silt/sdk/color.h"

enum { MOULD_DEPTH = 3, MARGIN_COLOR = 0xF4F3EA, WHOLE = 256 };

/* Young spores and old. */
static const uint32_t colors[SPECIES][2] = {
    {0x86B0A4, 0x3F6B62}, {0x8FAE9C, 0x4C6C58}, {0xA9B872, 0x5E7038}, {0x7E807A, 0x23241F},
    {0xE6D27A, 0xB8923A}, {0xE8E4DA, 0xB4B0A6}, {0xE6C4AC, 0xBE8468}, {0x9CBCB4, 0x58847C},
    {0x94A890, 0x465A48}, {0xA4B498, 0x66785C}};

/* How far inside the edge a colony is opaque, starts to colour, has coloured, and is darkest. */
static const float opaque_mm = 1.5F, colours_mm = 1, coloured_mm = 2.8F, darkest_mm = 6;
static const float ring_mm = 2.1F, ring_depth = 0.16F, nap = 0.36F, tuft_shading = 0.035F;

static uint32_t share_of(float share) {
    return (uint32_t)(WHOLE * fminf(1, fmaxf(0, share)));
}

static uint32_t colony_pixel(const Mould *mould, int x, int y, float cover, uint32_t under) {
    const uint32_t *own = colors[*(const uint8_t *)silt_cell(mould->species, x, y) % SPECIES];
    float inside = HALF_GROWN_MM * cover / fmaxf(1 - cover, 1e-3F);
    float hair = *texture_row(&mould->fuzz, x + 101, y + 57);
    float facing = hair - *texture_row(&mould->fuzz, x + 100, y + 56);
    float ring = 4 * fabsf(inside / ring_mm - floorf(inside / ring_mm) - 0.5F) - 1;
    uint32_t body = color_mix(
        own[0], own[1],
        share_of((inside - colours_mm) / darkest_mm + ring_depth * ring + nap / 2 * hair));
    uint32_t color =
        color_mix(MARGIN_COLOR, body,
                  share_of((inside - colours_mm + nap * hair) / (coloured_mm - colours_mm)));
    color = color_mix(color, facing > 0 ? 0xFFFFFF : 0, share_of(tuft_shading * fabsf(facing)));
    return color_mix(under, color, share_of(inside / opaque_mm * (1 + nap * hair)));
}

static void draw(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    (void)host;
    const Mould *mould = state;
    SiltRect rect = canvas->rect;
    for (int y = rect.y; mould->layers.open && y < rect.y + rect.height; y++) {
        const float *cover = floats_at(mould->cover, 0, y);
        uint32_t *pixels = canvas->pixels + y * canvas->stride;
        for (int x = rect.x; x < rect.x + rect.width; x++)
            if (cover[x] > 0) pixels[x] = colony_pixel(mould, x, y, cover[x], pixels[x]);
    }
}

bool declare_drawing(const SiltHost *host) {
    return host->layer(
        host,
        &(SiltLayerDesc){.name = "mould", .depth = MOULD_DEPTH, .field = "mould", .draw = draw});
}
