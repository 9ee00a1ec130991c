/* The keys of a mode, and reading them. */
#include "mode.h"

#include <math.h>

static const SiltKeyDesc COLOR = {.type = SILT_COLOR};
static const SiltKeyDesc SECONDS = {.min = 0.25, .max = 600, .unit = "seconds"};
static const char SPEED[] = "sides a second", PUSH[] = "sides a second, each second";
static const uint32_t PLAIN_STOPS[COLOR_STOPS] = {0x303040, 0x9090A0, 0xFFFFFF};
static const float PLAIN_LIFE_SECONDS[2] = {3, 6};

/* clang-format off */
static const SiltKeyDesc MEMBERS[] = {
    {"about", "One line of help.", .type = SILT_TEXT},
    {"colors", "The colours of slow, middling and fast tracers.", .type = SILT_LIST,
     .min = COLOR_STOPS, .max = COLOR_STOPS, .item = &COLOR},
    {"background", "The colour behind them.", .type = SILT_COLOR},
    {"full_speed", "The speed that takes the last colour.", SPEED,
     .min = 0.01, .max = 4, .fallback = 0.3},
    {"trails", "The share of the picture that is kept from one frame to the next.",
     .min = 0.5, .max = 0.97, .fallback = 0.87},
    {"brightness", "How much light the tracers give.", .max = 20, .fallback = 1},
    {"glow", "How much of that light spreads.", .max = 4, .fallback = 0.5},
    {"haze", "How bright those born anywhere are, beside those from a stirrer or a coal.", .max = 4,
     .fallback = 0.25},
    {"sparkle", "How much more light one tracer in 85 gives.", .max = 200, .fallback = 10},
    {"rounding", "How far tracers fade toward the corners; at 1 they show as a ball.", .max = 1},
    {"speed_limit", "No tracer goes faster.", SPEED, .min = 0.01, .max = 4, .fallback = 0.9},
    {"drag", "How quickly the flow dies down.", "a second", .max = 30, .fallback = 0.5},
    {"noise", "How hard the curl noise pushes.", PUSH, .max = 4, .fallback = 0.04},
    {"swirl", "How hard the flow is turned about the upright axis.", PUSH, .min = -4, .max = 4},
    {"buoyancy", "How hard the unseen dye that stirring and coals leave is lifted.", PUSH,
     .min = -20, .max = 20},
    {"pull", "How fast tracers are drawn to the middle; below 0, away from it.", "a second",
     .min = -2, .max = 2},
    {"flatten", "How much faster they are drawn to the level of the middle.", "a second", .max = 2},
    {"rise", "How fast tracers go up through the flow; below 0, they sink.", SPEED,
     .min = -1, .max = 1},
    {"wobble", "How fast each tracer sways on its own.", SPEED, .max = 1, .fallback = 0.004},
    {"lifetime", "How long tracers live: a number, or [least, most]; by default [3, 6].", "seconds",
     SILT_LIST, .min = 1, .max = 2, .item = &SECONDS},
    {"at_stirrer", "The share of tracers that are reborn beside the stirrer.", .type = SILT_CHANCE,
     .fallback = 0.55},
    {"at_bed", "The share reborn on a bed of coals, of those that are left. The rest are reborn "
     "anywhere.", .type = SILT_CHANCE},
    {"reach", "How far from the stirrer they are reborn.", "sides", .max = 0.5, .fallback = 0.07},
    {"threads", "From how many points round the stirrer; 0 makes a cloud.", .type = SILT_INTEGER,
     .max = 4096},
    {"scatter", "How far from those points.", "sides", .max = 0.5, .fallback = 0.002},
    {0}};
/* clang-format on */

const SiltSection *modes_declare(const SiltHost *host, const SiltParam *chooser) {
    static const SiltKeyDesc modes = {
        "modes", "How the volume view moves and looks, by name. A side is the box's own.",
        .type = SILT_RECORD, .members = MEMBERS};
    return host->section(host, &modes, chooser);
}

static float number(const SiltValue *record, const char *name) {
    return (float)silt_member(record, name)->number;
}

/* The picture takes the square root of light, so a colour's light is its square. */
static void read_light(uint32_t color, float light[CHANNELS]) {
    for (int c = 0; c < CHANNELS; c++) {
        float level = (float)(color >> 8 * (CHANNELS - 1 - c) & 0xFF) / 0xFF;
        light[c] = level * level;
    }
}

static void read_lists(const SiltValue *record, Mode *mode) {
    const SiltValue *colors = silt_member(record, "colors"),
                    *life = silt_member(record, "lifetime");
    for (size_t i = 0; i < COLOR_STOPS; i++)
        read_light(colors->count ? (uint32_t)colors->items[i]->number : PLAIN_STOPS[i],
                   mode->stops[i]);
    read_light((uint32_t)silt_member(record, "background")->number, mode->background);
    float first = life->count ? (float)life->items[0]->number : PLAIN_LIFE_SECONDS[0];
    float last = life->count ? (float)life->items[life->count - 1]->number : PLAIN_LIFE_SECONDS[1];
    mode->shortest_life = fminf(first, last) * FRAMES_A_SECOND;
    mode->longest_life = fmaxf(first, last) * FRAMES_A_SECOND;
}

Mode mode_read(const SiltValue *record, float side) {
    float speed = side / FRAMES_A_SECOND, push = speed / FRAMES_A_SECOND;
    float pull = number(record, "pull") / FRAMES_A_SECOND;
    Mode mode = {
        .speed_limit = number(record, "speed_limit") * speed,
        .drag = number(record, "drag") / FRAMES_A_SECOND,
        .noise = number(record, "noise") * push,
        .swirl = number(record, "swirl") * push,
        .buoyancy = number(record, "buoyancy") * push,
        .pull = {pull, pull + number(record, "flatten") / FRAMES_A_SECOND, pull},
        .rise = number(record, "rise") * speed,
        .wobble = number(record, "wobble") * speed,
        .at_stirrer = number(record, "at_stirrer"),
        .at_bed = number(record, "at_bed") * (1 - number(record, "at_stirrer")),
        .reach = number(record, "reach") * side,
        .scatter = number(record, "scatter") * side,
        .threads = (int)number(record, "threads"),
        .full_speed = number(record, "full_speed") * speed,
        .trails = number(record, "trails"),
        .brightness = number(record, "brightness"),
        .glow = number(record, "glow"),
        .haze = number(record, "haze"),
        .sparkle = number(record, "sparkle"),
        .rounding = number(record, "rounding"),
    };
    read_lists(record, &mode);
    return mode;
}
