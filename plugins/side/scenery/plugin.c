/* Scenery: sky, light, water and weather that are only drawn. This file lays out its layers. */
#include "scenery.h"
#include "silt/plugin/digest.h"
#include "silt/plugin/game.h"
#include "silt/sdk/matter/state.h"

/* The light falls on inks and what lies with them, but not on the glow of hot matter. */
enum { SKY_DEPTH = -100, LIGHT_DEPTH = 8, RETOUCH_DEPTH = 100, BAND = SILT_TILE_HEIGHT };

/* The sky is the lowest layer, and so is the first to be asked. */
static bool begin_sky(const SiltHost *host, void *state) {
    Scenery *scenery = state;
    scenery->shown =
        host->world->view != SILT_VOLUME && settings_read(scenery) && frame_prepare(scenery);
    return scenery->shown && scenery->has_sky;
}

static bool begin_light(const SiltHost *host, void *state) {
    (void)host;
    const Scenery *scenery = state;
    return scenery->shown && scenery->has_light;
}

static bool begin_retouch(const SiltHost *host, void *state) {
    (void)host;
    return ((const Scenery *)state)->shown;
}

static void draw_sky(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    WIDE_PICK(host->world->simd, sky_draw)(state, canvas);
}

static void draw_light(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    WIDE_PICK(host->world->simd, tint_light)(state, canvas);
}

static uint64_t digest(const SiltHost *host, void *state, const SiltLayerDesc *layer,
                       SiltRect tile) {
    (void)host;
    return layer->depth == SKY_DEPTH ? sky_digest(state, tile) : light_digest(state, tile);
}

/* ---- Retouching ---- */

typedef void RowWork(const Scenery *scenery, uint32_t *pixels, int y);

typedef struct Pass {
    const Scenery *scenery;
    const SiltCanvas *canvas;
    RowWork *work;
} Pass;

static void run_band(void *user, int band, int worker) {
    (void)worker;
    const Pass *pass = user;
    int top = pass->scenery->drawn.top + band * BAND;
    for (int y = top; y < least(top + BAND, pass->scenery->drawn.bottom); y++)
        pass->work(pass->scenery, canvas_row(pass->canvas, y), y);
}

static void for_each_row(const Scenery *scenery, const SiltCanvas *canvas, RowWork *work) {
    scenery->host->parallel(scenery->host,
                            (scenery->drawn.bottom - scenery->drawn.top + BAND - 1) / BAND,
                            run_band, &(Pass){scenery, canvas, work});
}

static void keep_row(const Scenery *scenery, uint32_t *pixels, int y) {
    if (!haze_reaches(scenery, y) && !(scenery->has_water && scenery->mirrored[y])) return;
    uint32_t *copy = copy_row(scenery, y);
    int left = scenery->drawn.left, right = scenery->drawn.right;
    memcpy(copy + left, pixels + left, (size_t)(right - left) * sizeof *copy);
    for (int i = 0; i < COPY_MARGIN; i++) {
        copy[left - 1 - i] = pixels[left];
        copy[right + i] = pixels[right - 1];
    }
}

static void retouch_row(const Scenery *scenery, uint32_t *pixels, int y) {
    SiltSimd simd = scenery->host->world->simd;
    if (haze_reaches(scenery, y)) haze_draw(scenery, pixels, y);
    if (scenery->has_water) WIDE_PICK(simd, water_draw)(scenery, pixels, y);
    if (scenery->has_veil) WIDE_PICK(simd, tint_veil)(scenery, pixels, y);
}

static void retouch(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    const Scenery *scenery = state;
    if (scenery->set[REFLECTION] > 0 || scenery->set[HAZE] > 0)
        for_each_row(scenery, canvas, keep_row);
    for_each_row(scenery, canvas, retouch_row);
    if (scenery->has_water) spray_draw(scenery, canvas);
    weather_draw(scenery, canvas);
    if (palette_wanted(scenery))
        for_each_row(scenery, canvas, WIDE_PICK(host->world->simd, tint_palette));
}

/* ---- The plugin ---- */

static bool declare(const SiltHost *host, void *state) {
    static const SiltLayerDesc layers[] = {
        {.name = "sky", .depth = SKY_DEPTH, .begin = begin_sky, .draw = draw_sky},
        {.name = "light", .depth = LIGHT_DEPTH, .begin = begin_light, .draw = draw_light},
        {.name = "weather", .depth = RETOUCH_DEPTH, .begin = begin_retouch, .retouch = retouch},
    };
    static const SiltFocusCalls focus = {frame_focus};
    static const SiltDigestCalls digests = {digest};
    Scenery *scenery = state;
    scenery->host = host;
    for (size_t i = 0; i < sizeof layers / sizeof *layers; i++)
        if (!host->layer(host, &layers[i])) return false;
    return host->provide(host, SILT_FOCUS_SERVICE, SILT_GAME_VERSION, 0, &focus) &&
           host->provide(host, SILT_DIGEST_SERVICE, SILT_DIGEST_VERSION, 0, &digests) &&
           settings_declare(host, scenery) && palette_declare(host, scenery);
}

/* Water is any liquid that does not glow. */
static bool start(const SiltHost *host, void *state) {
    Scenery *scenery = state;
    const SiltKey *glow = host->find_key(host, "glow");
    const SiltKey *color = host->find_key(host, "color");
    scenery->temperature = host->find_field(host, "temperature");
    scenery->material_traits.by_material[SILT_EMPTY] = AIR | VACANT;
    for (size_t id = 1; id < host->world->material_count; id++) {
        const SiltValue *inks = color->values[id];
        bool glows = glow->numbers[id] > 0;
        Move move = matter_move(host, id);
        unsigned form = move == MOVE_GAS ? AIR : move == MOVE_LIQUID && !glows ? WATER : GROUND;
        scenery->material_traits.by_material[id] = (uint8_t)(form | (glows ? GLOWS : 0));
        scenery->material_light[id] = color_mix(
            0, inks->count ? (uint32_t)inks->items[0]->number : WHITE, share_of(glow->numbers[id]));
    }
    return true;
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "scenery",
    .about = "Sky, light, reflections and weather. It only draws.",
    .state_size = sizeof(Scenery),
    .declare = declare,
    .start = start,
    .only_draws = true,
};
