/* Draws burnt paper, from a brown margin through char and a glowing edge to a hole; and flames. */
#include <math.h>

#include "paper.h"
#include "silt/sdk/color.h"

enum { CHAR_DEPTH = -20, SCORCH_DEPTH = -21, FLAME_DEPTH = 22, WHOLE = 256, STOPS = 5 };

/* Paper is wholly charred once this much is burnt, and glows as the last of it goes. */
static const float charred_share = 0.2F, glowing_fuel = 0.3F;
static const float first_glow_degrees = 250, full_glow_degrees = 480;

static float unit(float share) {
    return share < 0 ? 0 : share < 1 ? share : 1;
}

static uint32_t mixed(uint32_t under, uint32_t over, float share) {
    return color_mix(under, over, (uint32_t)(unit(share) * WHOLE));
}

static uint32_t along(const uint32_t stops[STOPS], float share) {
    float place = unit(share) * (STOPS - 1);
    int stop = place < STOPS - 1 ? (int)place : STOPS - 2;
    return mixed(stops[stop], stops[stop + 1], place - (float)stop);
}

/* Browning filters the light, so that what is drawn on the paper shows through. */
static uint32_t browned(uint32_t pixel, float share) {
    static const uint32_t filters[STOPS] = {0xFFFFFF, 0xF2D9A8, 0xC48A48, 0x6E4020, 0x241C1A};
    uint32_t filter = along(filters, share), shown = 0;
    for (int shift = 0; shift < 24; shift += 8)
        shown |= (pixel >> shift & 0xFF) * (filter >> shift & 0xFF) / 0xFF << shift;
    return shown;
}

static void draw_scorch(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    (void)host;
    const PaperFire *fire = state;
    SiltRect rect = canvas->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const float *scorch = floats_at(fire->scorch, 0, y);
        uint32_t *pixels = canvas->pixels + y * canvas->stride;
        for (int x = rect.x; x < rect.x + rect.width; x++)
            if (scorch[x] > 0)
                pixels[x] = browned(pixels[x],
                                    scorch[x] * (0.5F + 0.2F * *fibres_row(&fire->fibres, x, y)));
    }
}

/* The table shows through a hole, with a grain, and in shadow under the upper left of the rim. */
static uint32_t table_at(const PaperFire *fire, int x, int y) {
    enum { DARK_WOOD = 0x3A2A20, LIGHT_WOOD = 0x54402F, SHADOW = 0x120D0B };
    uint32_t wood =
        mixed(DARK_WOOD, LIGHT_WOOD, 0.5F + 0.25F * *texture_row(&fire->patches, x / 6, 5 * y));
    int shading = 0;
    for (int away = 1; away <= 3; away++)
        shading += x >= away && y >= away && *floats_at(fire->fuel, x - away, y - away) > 0;
    return mixed(wood, SHADOW, 0.25F * (float)shading);
}

static void draw_char(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    (void)host;
    enum { ASH = 0x6C6864 };
    const PaperFire *fire = state;
    SiltRect rect = canvas->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const float *fuel = floats_at(fire->fuel, 0, y), *singe = floats_at(fire->singe, 0, y);
        uint32_t *pixels = canvas->pixels + y * canvas->stride;
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            if (fuel[x] <= 0) pixels[x] = table_at(fire, x, y);
            else if (fuel[x] < 1 || singe[x] > 0) {
                float brown = fmaxf(0.7F * singe[x] * singe[x], (1 - fuel[x]) / charred_share);
                pixels[x] = mixed(browned(pixels[x], brown), ASH, 0.7F - 5 * fuel[x]);
            }
        }
    }
}

/* Two textures slide across each other, which flickers without repeating soon. */
static float flicker_at(const PaperFire *fire, int x, int y) {
    int slid = (int)(fire->table.layers.host->world->step % (2 * (uint64_t)TEXTURE_PERIOD));
    return 0.5F * (*texture_row(&fire->patches, 2 * x, 2 * y + slid) +
                   *texture_row(&fire->patches, 2 * x + slid / 2, -2 * y));
}

/* From 0, for no light, to 1. The sheet has a low flame on its char, and a bright rim. */
static float brightness_at(const PaperFire *fire, int x, int y) {
    const Layers *layers = &fire->table.layers;
    float flicker = flicker_at(fire, x, y);
    if (layers->blocks[*materials_at(layers->host->material, x, y)] ||
        *floats_at(layers->layer[LAYER_LIQUID].total, x, y) +
                *floats_at(layers->layer[LAYER_GRAINS].total, x, y) >
            0.02F) {
        int around = 0;
        for (int away = -2; away <= 2; away++)
            around += (*floats_at(fire->rate, x + away, y) > 0) +
                      (*floats_at(fire->rate, x, y + away) > 0);
        return 0.15F + 0.06F * (float)around + 0.22F * flicker;
    }
    float fuel = *floats_at(fire->fuel, x, y), degrees = *floats_at(layers->temperature, x, y);
    float rim = unit(1.3F - fuel / glowing_fuel), flame = 0.1F + 0.3F * flicker;
    return fmaxf(rim * (0.72F + 0.2F * flicker), flame) *
           unit((degrees - first_glow_degrees) / (full_glow_degrees - first_glow_degrees));
}

static void draw_flames(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    (void)host;
    static const uint32_t glows[STOPS] = {0x701004, 0xD8380A, 0xFF7A14, 0xFFBE3C, 0xFFF2C0};
    const PaperFire *fire = state;
    SiltRect rect = canvas->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const float *rates = floats_at(fire->rate, 0, y);
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            if (!(rates[x] > 0)) continue;
            float brightness = brightness_at(fire, x, y);
            uint32_t glow = along(glows, brightness);
            ptrdiff_t at = y * canvas->stride + x;
            canvas->pixels[at] = mixed(canvas->pixels[at], glow, 3 * brightness);
            if (canvas->light) canvas->light[at] = mixed(canvas->light[at], glow, brightness);
        }
    }
}

static bool on_paper(const SiltHost *host, void *state) {
    (void)host;
    return ((const PaperFire *)state)->table.layers.open;
}

bool flames_declare(const SiltHost *host) {
    static const SiltLayerDesc layers[] = {
        {"scorch", SCORCH_DEPTH, "scorch", draw_scorch, .begin = on_paper},
        {"char", CHAR_DEPTH, "fuel", draw_char, .begin = on_paper},
        {"flames", FLAME_DEPTH, "burning_rate", draw_flames, .begin = on_paper}};
    for (size_t i = 0; i < sizeof layers / sizeof *layers; i++)
        if (!host->layer(host, &layers[i])) return false;
    return true;
}
