/* The parameters by which a scene sets its scenery, and the look of each time of day. */
#include "scenery.h"

static const char *const sky_names[] = {"none", "day", "dawn", "dusk", "night", "storm", NULL};
static const char *const fog_styles[] = {"smooth", "dithered", NULL};

/* clang-format off */
static const Look looks[] = {
    /* sky                                     sun       daylight  cloud: lit, shaded  hills     fog */
    {{0},                                      0xFFF0C8, 0xFFFFFF, 0x5A6274, 0x262B38, 0x07080C, 0x8A94A6, 0,      0},
    {{0x2F68BE, 0x5494DA, 0x8FC0EA, 0xD6EAF2}, 0xFFF8DC, 0xFFFFFF, 0xFFFFFF, 0xA8BEDC, 0x2F5F5E, 0xDCE8F0, 0.040F, 0},
    {{0x3B5694, 0x8088BC, 0xE0A8B0, 0xFFDCA0}, 0xFFF2CC, 0xFFEEE0, 0xFFE2C8, 0x9686B0, 0x3A4468, 0xF0CCBC, 0.048F, 0.1F},
    {{0x1A1C48, 0x54336E, 0xC0546A, 0xFFA856}, 0xFFDC96, 0xF0C8BC, 0xFFA47C, 0x52305E, 0x241A3C, 0xC07478, 0.058F, 0.4F},
    {{0x050818, 0x0A1230, 0x142448, 0x27436A}, 0xDCE8FF, 0x54669C, 0x5C7098, 0x141E3A, 0x070C1C, 0x34486C, 0.036F, 1},
    {{0x0C1226, 0x17224A, 0x2A4070, 0x5678A4}, 0xB4C4E4, 0x687CB4, 0x5C70A4, 0x151C3A, 0x0A1026, 0x40567E, 0,      0},
};

#define AMOUNT(key, text) {.name = (key), .help = (text), .max = 1}
#define PLACE(key, text, usual) {.name = (key), .help = (text), .max = 1, .fallback = (usual)}
#define CHOICE(key, text, words) {.name = (key), .help = (text), .type = SILT_CHOICE, .choices = (words)}

static const SiltKeyDesc keys[SETTINGS] = {
    [SKY] = CHOICE("sky", "The time of day: the sky behind the cells, and the light on them.", sky_names),
    [SUN_X] = PLACE("sun_x", "Where the sun or moon is, from the left.", 0.7),
    [SUN_Y] = PLACE("sun_y", "Where the sun or moon is, from the top.", 0.25),
    [HORIZON] = PLACE("horizon", "Where the sky ends and hills and the backdrop fire stand, from the top.", 1),
    [HILLS] = AMOUNT("hills", "How far up the sky the distant hills reach."),
    [CLOUDS] = AMOUNT("clouds", "How much of the sky is clouded."),
    [WIND] = {.name = "wind", .min = -1, .max = 1, .fallback = 0.2,
              .help = "Carries clouds, fog, weather and the backdrop fire to the right. It moves no cell."},
    [LIGHTNING] = AMOUNT("lightning", "How often the sky flashes; at 1, once in three seconds."),
    [FIRE] = AMOUNT("fire", "The height of a wall of flame behind the cells."),
    [DARKNESS] = AMOUNT("darkness", "Dims the daylight on the cells."),
    [FIRELIGHT] = {.name = "firelight", .max = 2, .fallback = 1,
                   .help = "How brightly what glows or is red hot lights its surroundings in the dark."},
    [SHADE] = AMOUNT("shade", "How much darker it is deep in the ground or under water."),
    [SHADOWS] = AMOUNT("shadows", "How dark the shadows of clouds are."),
    [SHAFTS] = AMOUNT("shafts", "Beams that fan out from the sun, and that matter blocks."),
    [FOG] = AMOUNT("fog", "How thick the fog is."),
    [FOG_HEIGHT] = PLACE("fog_height", "How far up the world the fog reaches.", 0.5),
    [FOG_STYLE] = CHOICE("fog_style", "Whether fog blends, or is stippled in a few steps.", fog_styles),
    [HAZE] = AMOUNT("haze", "How much the air shimmers over hot cells."),
    [REFLECTION] = AMOUNT("reflection", "How strongly water mirrors what stands above its shore."),
    [RIPPLE] = PLACE("ripple", "How far each row of a reflection sways.", 0.5),
    [GLINTS] = AMOUNT("glints", "Sparkles on water, most of all under the sun."),
    [FOAM] = AMOUNT("foam", "White water at shores, and where a fall lands."),
    [FALLS] = AMOUNT("falls", "Streaks that run down falling water."),
    [RAIN] = AMOUNT("rain", "Rain that is only drawn."),
    [SNOW] = AMOUNT("snow", "Snow that is only drawn."),
    [MOTES] = AMOUNT("motes", "Specks of dust that hang in the air."),
    [FIREFLIES] = AMOUNT("fireflies", "Lights that wander and blink near the ground."),
    [LEAVES] = AMOUNT("leaves", "Autumn leaves on the wind."),
    [PALETTE] = CHOICE("palette", "Keeps every pixel to a few inks. `scene` takes the scene's `palette`, if it has one.",
                       palette_names),
    [DITHER] = PLACE("dither", "How much neighbouring inks of a palette are interleaved.", 0.6),
};
/* clang-format on */

bool settings_declare(const SiltHost *host, Scenery *scenery) {
    for (int i = 0; i < SETTINGS; i++) {
        SiltKeyDesc key = keys[i];
        key.drawing = true;
        scenery->params[i] = host->param(host, &key);
        if (!scenery->params[i]) return false;
    }
    return true;
}

static bool any_set(const Scenery *scenery, Setting first, Setting last) {
    for (Setting i = first; i <= last; i++)
        if (scenery->set[i] > 0) return true;
    return false;
}

bool settings_read(Scenery *scenery) {
    enum { DARKEST = 0x141826 };
    const float *set = scenery->set;
    for (int i = 0; i < SETTINGS; i++) scenery->set[i] = (float)scenery->params[i]->value;
    Look *look = &scenery->look;
    *look = looks[(int)set[SKY]];
    uint32_t dimming = color_mix(WHITE, DARKEST, share_of(set[DARKNESS]));
    look->daylight = color_lit(look->daylight, dimming);
    look->fog = color_lit(look->fog, dimming);
    scenery->has_sky =
        set[SKY] > 0 || any_set(scenery, HILLS, CLOUDS) || any_set(scenery, LIGHTNING, FIRE);
    scenery->has_light = look->daylight != WHITE || any_set(scenery, SHADE, SHADOWS);
    scenery->has_veil = any_set(scenery, SHAFTS, FOG);
    scenery->has_water = set[REFLECTION] > 0 || any_set(scenery, GLINTS, FALLS);
    return scenery->has_sky || scenery->has_light || scenery->has_veil || scenery->has_water ||
           set[HAZE] > 0 || any_set(scenery, RAIN, LEAVES) || palette_wanted(scenery);
}
