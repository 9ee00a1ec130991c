/* Mixes, for each material, the ink that each of the 256 shades stands for. */
#include <xxhash.h>

#include "modules/render/painter.h"

enum { DEFAULT_BACKGROUND = 0x101218, LEAST_DEFAULT_LEVEL = 0x606060 };
static const double FULL_JITTER = 0.2;    /* of its brightness, either way, at a grain of 1 */
static const double SOLID_OPACITY = 0.75; /* from here up a material has edges that catch light */

static double number_of(const SiltKey *key, SiltMaterial material) {
    return key->values[material]->number;
}

/* One of a material's colours. With none given it gets a bright one made from its name. */
static uint32_t color_of(const SiltWorld *world, SiltMaterial material, size_t choice) {
    const SiltValue *colors = world->picture->color->values[material];
    if (colors->count) return (uint32_t)colors->items[choice % colors->count]->number;
    if (material == SILT_EMPTY) return DEFAULT_BACKGROUND;
    const char *name = world->state.material_names[material];
    return LEAST_DEFAULT_LEVEL + ((uint32_t)XXH3_64bits(name, strlen(name)) & 0x9F9F9F);
}

/* A liquid that is clear on paper by default still needs an ink that shows. */
static double ink_opacity(const Picture *picture, SiltMaterial material) {
    return picture->opacity->values[material]->given ? number_of(picture->opacity, material) : 1;
}

static uint32_t against_background(const SiltWorld *world, SiltMaterial material, uint32_t color) {
    return color_between(color_of(world, SILT_EMPTY, 0), color,
                         ink_opacity(world->picture, material));
}

uint32_t inks_average(const SiltWorld *world, SiltMaterial material) {
    uint32_t average = color_of(world, material, 0);
    if (material == SILT_EMPTY) return average;
    for (size_t i = 1; i < world->picture->color->values[material]->count; i++)
        average = color_between(average, color_of(world, material, i), 1.0 / (double)(i + 1));
    return against_background(world, material, average);
}

static uint32_t brighten(uint32_t color, double factor) {
    uint32_t result = 0;
    for (int c = 0; c < 3; c++) {
        double level = channel_of(color, c) * factor + 0.5;
        result |= (uint32_t)(level > 255 ? 255 : level) << 8 * c;
    }
    return result;
}

/* Shades take their turns to flicker at different ticks, so that cells do not blink together. */
static unsigned flickered(unsigned shade, double flicker, uint64_t tick) {
    double head_start = silt_uniform(silt_mix(shade + SHADES));
    uint64_t turns = (uint64_t)((double)tick * flicker + head_start);
    return turns ? (unsigned)(silt_mix(turns * SHADES + shade) % SHADES) : shade;
}

static bool is_replaced(const Picture *picture, SiltMaterial material) {
    const SiltShadingCalls *calls = picture->shading.calls;
    return calls && calls->replaces(picture->shading.host, picture->shading.state, material);
}

static void leave_clear(Picture *picture, SiltMaterial material) {
    for (int shade = 0; shade < SHADES; shade++)
        picture->inks[material * SHADES + shade] = picture->background;
    picture->clearness[material] = UINT8_MAX;
    picture->flickers[material] = false;
}

static void mix_material(const SiltWorld *world, SiltMaterial material) {
    Picture *picture = world->picture;
    if (is_replaced(picture, material)) {
        leave_clear(picture, material);
        return;
    }
    double opacity = ink_opacity(picture, material);
    double flicker = number_of(picture->flicker, material);
    double jitter = number_of(picture->grain, material) * picture->grain_scale->value * FULL_JITTER;
    uint32_t marks = (uint32_t)(number_of(picture->glow, material) * INK_FULL_GLOW + 0.5)
                         << INK_GLOW_SHIFT |
                     (opacity >= SOLID_OPACITY ? INK_SOLID : 0);
    uint32_t *inks = picture->inks + (size_t)material * SHADES;
    for (unsigned shade = 0; shade < SHADES; shade++) {
        unsigned pick = flickered(shade, flicker, world->frame);
        double factor = 1 + jitter * (2 * silt_uniform(silt_mix(pick + 1)) - 1);
        uint32_t color = brighten(color_of(world, material, pick), factor);
        inks[shade] = against_background(world, material, color) | marks;
    }
    picture->clearness[material] = (uint8_t)((1 - opacity) * 255 + 0.5);
    picture->flickers[material] = flicker > 0;
    picture->mixed[material] = true;
}

void inks_mix(SiltWorld *world, bool afresh) {
    Picture *picture = world->picture;
    if (afresh) {
        memset(picture->mixed, 0, world->state.material_count * sizeof *picture->mixed);
        picture->background = color_of(world, SILT_EMPTY, 0);
        leave_clear(picture, SILT_EMPTY);
    }
    picture->any_flicker = picture->any_glow = false;
    for (size_t kind = KIND_EDGE_OPEN + 1; kind < world->kinds.count; kind++) {
        SiltMaterial material = world->kinds.materials[kind];
        if (!picture->mixed[material] || picture->flickers[material]) mix_material(world, material);
        picture->any_flicker |= picture->flickers[material];
        picture->any_glow |= number_of(picture->glow, material) > 0;
    }
}
