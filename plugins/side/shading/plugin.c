/* The shading plugin: which materials are drawn as flames, clouds and liquids, and in what order.
 */
#include <math.h>

#include "shading.h"
#include "silt/sdk/matter/state.h"

typedef enum DrawnAs { AS_CELLS, AS_LIQUID, AS_CLOUD, AS_FLAME } DrawnAs;

static const float FLAME_DEGREES = 400, MOLTEN_GLOW = 0.35F;
static const float FROTHY_VISCOSITY = 4; /* mPa·s at which a liquid foams half as much as water */

/* Time starts again after some 39 hours, so that multiples of it fit an int. */
static const uint64_t LONGEST_TIME = 1 << 23;

static float number_of(const SiltHost *host, const char *name, size_t id) {
    const SiltKey *key = host->find_key(host, name);
    return key ? key->numbers[id] : 0;
}

static DrawnAs drawn_as(const Shading *shading, size_t id) {
    const SiltHost *host = shading->host;
    if (id == SILT_EMPTY) return AS_CELLS;
    if (shading->drawn_as->values[id]->given) return (DrawnAs)shading->drawn_as->numbers[id];
    Move move = matter_move(host, id);
    if (move != MOVE_GAS) return move == MOVE_LIQUID ? AS_LIQUID : AS_CELLS;
    if (number_of(host, "glow", id) > 0)
        return number_of(host, "temperature", id) >= FLAME_DEGREES ? AS_FLAME : AS_CELLS;
    const SiltValue *opacity = host->find_key(host, "opacity")->values[id];
    return opacity->given && opacity->number < 1 ? AS_CLOUD : AS_CELLS;
}

/* ---- The service ---- */

static bool begin(const SiltHost *host, void *state) {
    Shading *shading = state;
    if (host->world->view != SILT_SIDE || shading->style->value > 0) return false;
    if (!shading->patches)
        shading->patches = host->allocate(host, (size_t)host->world->threads * sizeof(Patch));
    if (shading->patches && !shading->textures) {
        shading->textures = host->allocate(host, sizeof *shading->textures);
        if (shading->textures) textures_make(shading->textures);
    }
    shading->time = (int)(host->world->step % LONGEST_TIME);
    shading->beat = (int)(host->world->step / SILT_SHADING_BEAT % LONGEST_TIME);
    for (int c = 0; c < COLORS; c++) byte_table_refresh(&shading->ink[c], host->kinds);
    byte_table_refresh(&shading->has_hue, host->kinds);
    byte_table_refresh(&shading->traits, host->kinds);
    byte_table_refresh(&shading->froth, host->kinds);
    for (int c = 0; c < COLORS; c++) byte_table_refresh(&shading->hue[c], host->kinds);
    for (int c = 0; c <= COLORS; c++) byte_table_refresh(&shading->haze[c], host->kinds);
    return shading->textures;
}

static bool replaces(const SiltHost *host, void *state, SiltMaterial material) {
    (void)host;
    return ((const Shading *)state)->traits.by_material[material] & (CLOUD | FLAME);
}

static unsigned shade(const SiltHost *host, void *state, const SiltCanvas *canvas, int worker) {
    const Shading *shading = state;
    Patch *patch = &shading->patches[worker];
    SiltSimd simd = host->world->simd;
    WIDE_PICK(simd, patch_survey)(shading, patch, canvas->rect);
    /* Only a liquid looks far up, for its depth. */
    return patch->dry << 2 * SILT_SHADING_TILES |
           (patch->present & LIQUID ? WIDE_PICK(simd, draw_liquids)(shading, patch, canvas) : 0);
}

static unsigned veil(const SiltHost *host, void *state, const SiltCanvas *canvas, int worker) {
    const Shading *shading = state;
    Patch *patch = &shading->patches[worker];
    SiltSimd simd = host->world->simd;
    unsigned moving = 0;
    if (patch->present & MOLTEN) moving |= WIDE_PICK(simd, draw_melts)(shading, patch, canvas);
    if (patch->present & CLOUD) moving |= WIDE_PICK(simd, draw_clouds)(shading, patch, canvas);
    if (patch->pressed) WIDE_PICK(simd, draw_shocks)(shading, patch, canvas);
    if (patch->present & (FLAME | ALIGHT))
        moving |= WIDE_PICK(simd, draw_flames)(shading, patch, canvas);
    return moving;
}

/* ---- The plugin ---- */

static bool declare(const SiltHost *host, void *state) {
    static const char *const ways[] = {"cells", "liquid", "cloud", "flame", NULL};
    static const char *const styles[] = {"natural", "cells", NULL};
    static const SiltKeyDesc key = {
        .name = "drawn_as",
        .type = SILT_CHOICE,
        .choices = ways,
        .help = "How the side view draws it; by default, as suits its state, glow and opacity."};
    static const SiltKeyDesc style = {
        .name = "style",
        .type = SILT_CHOICE,
        .choices = styles,
        .drawing = true,
        .help =
            "Whether flames, gases and liquids are drawn as such, or each cell in its own ink."};
    static const SiltShadingCalls calls = {DEPTH_BANDS - 1, begin, replaces, shade, veil};
    Shading *shading = state;
    shading->host = host;
    shading->drawn_as = host->material_key(host, &key);
    shading->style = host->param(host, &style);
    return shading->drawn_as && shading->style &&
           host->provide(host, SILT_SHADING_SERVICE, SILT_SHADING_VERSION, 0, &calls);
}

static uint8_t traits_of(const Shading *shading, size_t id) {
    switch (drawn_as(shading, id)) {
    case AS_FLAME: return AIR | FLAME;
    case AS_CLOUD: return AIR | CLOUD;
    case AS_LIQUID:
        return number_of(shading->host, "glow", id) >= MOLTEN_GLOW ? LIQUID | MOLTEN : LIQUID;
    default: break;
    }
    if (id == SILT_EMPTY) return AIR;
    return matter_state(shading->host, id) == MATTER_GRAIN ? GROUND | POROUS : GROUND;
}

/* The first of a fuel's flames, or else the material itself. */
static size_t flame_of(const SiltHost *host, size_t id) {
    const SiltKey *burn = host->find_key(host, "burn");
    if (!burn || !burn->values[id]->given) return id;
    for (size_t i = 0; burn->desc->members[i].name; i++) {
        const SiltValue *flames = burn->values[id]->items[i];
        if (strcmp(burn->desc->members[i].name, "flame") == 0 && flames->count &&
            flames->items[0]->material != SILT_EMPTY &&
            flames->items[0]->material < host->world->material_count)
            return flames->items[0]->material;
    }
    return id;
}

static float mean_ink(const SiltHost *host, size_t id, int channel) {
    enum { UNCOLOURED = 160 };
    const SiltValue *inks = host->find_key(host, "color")->values[id];
    uint32_t sum = 0;
    for (size_t i = 0; i < inks->count; i++)
        sum += (uint32_t)inks->items[i]->number >> 8 * (BLUE - channel) & UINT8_MAX;
    return inks->count ? (float)sum / (float)inks->count : UNCOLOURED;
}

static void compile_material(Shading *shading, size_t id) {
    const SiltHost *host = shading->host;
    uint8_t traits = shading->traits.by_material[id] = traits_of(shading, id);
    float opacity = number_of(host, "opacity", id),
          viscosity = fmaxf(number_of(host, "viscosity", id) - 1, 0);
    for (int c = 0; c < COLORS; c++) {

        shading->ink[c].by_material[id] = (uint8_t)mean_ink(host, id, c);
        shading->haze[c].by_material[id] = (uint8_t)(mean_ink(host, id, c) * opacity);
    }
    shading->haze[COLORS].by_material[id] = (uint8_t)(UINT8_MAX * opacity);
    shading->froth.by_material[id] =
        traits & MOLTEN ? 0 : (uint8_t)(UINT8_MAX / (1 + viscosity / FROTHY_VISCOSITY));
}

/* Its mean ink, as bright as that can be. */
static int32_t hue_of(const SiltHost *host, size_t id) {
    float peak = 1;
    int32_t hue = 0;
    for (int c = 0; c < COLORS; c++) peak = fmaxf(peak, mean_ink(host, id, c));
    for (int c = 0; c < COLORS; c++)
        hue = hue << 8 | (int32_t)(mean_ink(host, id, c) / peak * UINT8_MAX);
    return hue;
}

/* The usual flame is the first. */
static void compile_hues(Shading *shading) {
    const SiltHost *host = shading->host;
    const uint8_t *traits = shading->traits.by_material;
    size_t count = host->world->material_count, usual = 0;
    while (usual + 1 < count && !(traits[usual] & FLAME)) usual++;
    shading->usual_hue = hue_of(host, usual);
    for (size_t id = 0; id < count; id++) {
        size_t flame = traits[id] & FLAME ? id : flame_of(host, id);
        if (flame == usual || !(traits[flame] & FLAME)) continue;
        int32_t hue = hue_of(host, flame);
        for (int c = 0; c < COLORS; c++)
            shading->hue[c].by_material[id] = (uint8_t)(hue >> 8 * (BLUE - c));
        shading->has_hue.by_material[id] = 1;
    }
}

static bool start(const SiltHost *host, void *state) {
    Shading *shading = state;
    shading->shade = host->find_field(host, "shade");
    shading->temperature = host->find_field(host, "temperature");
    shading->burning = host->find_field(host, "burning");
    shading->velocity_x = host->find_field(host, "velocity_x");
    shading->velocity_y = host->find_field(host, "velocity_y");
    shading->pressure = host->find_field(host, "pressure");
    for (size_t id = 0; id < host->world->material_count; id++) compile_material(shading, id);
    compile_hues(shading);
    return true;
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "shading",
    .about = "Flames as tongues, gases as clouds, and liquids with depth and foam. It only draws.",
    .state_size = sizeof(Shading),
    .declare = declare,
    .start = start,
    .only_draws = true,
    .stays_in_views = true,
};
