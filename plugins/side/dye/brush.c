/* The commands and tools `dye` and `splash`. */
#include <math.h>

#include "dye.h"
#include "silt/sdk/geometry/points.h"

enum { DYE_CENTER, DYE_FROM, DYE_RADIUS, DYE_COLOR, DYE_FORCE, DYE_HEADING, DYE_BRUSH };
enum { BRUSH_BOTH, BRUSH_DYE, BRUSH_FORCE };
enum { SPLASH_SEED, SPLASH_JETS };
enum { FARTHEST_CELLS = 8 * SILT_MAX_SIDE };

/* A force of 1 would cross the world's shorter side in this many ticks. */
static const double ticks_to_cross = 32;

typedef struct Place {
    double x, y;
} Place;

/* All in air cells. */
typedef struct Stroke {
    Place from, to;
    double radius;
    bool dyes, pushes;
    float color[CHANNELS];
    Velocity wind;
} Stroke;

/* Full over the inner half, and easing to nothing at the rim. */
static float weight_at(const Stroke *stroke, double x, double y) {
    Place along = {stroke->to.x - stroke->from.x, stroke->to.y - stroke->from.y};
    Place off = {x - stroke->from.x, y - stroke->from.y};
    double length = along.x * along.x + along.y * along.y;
    double share = length > 0 ? fmin(fmax((off.x * along.x + off.y * along.y) / length, 0), 1) : 0;
    off = (Place){off.x - along.x * share, off.y - along.y * share};
    double depth = 2 * (1 - sqrt(off.x * off.x + off.y * off.y) / stroke->radius);
    return depth <= 0 ? 0 : depth >= 1 ? 1 : (float)(depth * depth * (3 - 2 * depth));
}

static void ease(float *value, float toward, float weight) {
    if (weight > 0) *value = *value * (1 - weight) + toward * weight + 0.0F;
}

static SiltRect box_of(const Dye *dye, const Stroke *stroke) {
    int left = (int)floor(fmin(stroke->from.x, stroke->to.x) - stroke->radius);
    int top = (int)floor(fmin(stroke->from.y, stroke->to.y) - stroke->radius);
    int right = (int)ceil(fmax(stroke->from.x, stroke->to.x) + stroke->radius);
    int bottom = (int)ceil(fmax(stroke->from.y, stroke->to.y) + stroke->radius);
    return rect_overlap((SiltRect){left, top, right - left, bottom - top}, all_dye(dye));
}

static void paint(const SiltHost *host, const Dye *dye, const Stroke *stroke) {
    SiltRect box = box_of(dye, stroke);
    const Wind *wind = &dye->wind;
    bool pushes = stroke->pushes && wind_is_ready(host, wind);
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++) {
            float weight = stroke->dyes ? weight_at(stroke, x + 0.5, y + 0.5) : 0;
            for (int i = 0; i < CHANNELS; i++)
                ease(coarse_at(dye->field, x, y) + i, stroke->color[i], weight);
            if (pushes && x > 0)
                ease(coarse_at(wind->u, x, y), stroke->wind.x, weight_at(stroke, x, y + 0.5));
            if (pushes && y > 0)
                ease(coarse_at(wind->v, x, y), stroke->wind.y, weight_at(stroke, x + 0.5, y));
        }
    if (stroke->dyes) dye_changed(host, dye, box);
    if (pushes) wind_changed(host, wind, box);
}

static double shorter_side(const Dye *dye) {
    return fmin(dye->field->shape[0], dye->field->shape[1]);
}

static void aim(const Dye *dye, Stroke *stroke, Place heading, double force) {
    double length = sqrt(heading.x * heading.x + heading.y * heading.y);
    double speed = force * fmin(shorter_side(dye) / ticks_to_cross, FASTEST_WIND);
    stroke->pushes = length > 0 && speed > 0;
    if (stroke->pushes)
        stroke->wind =
            (Velocity){(float)(heading.x / length * speed), (float)(heading.y / length * speed)};
}

/* ---- The brush ---- */

static Place place_of(const SiltHost *host, const Dye *dye, const SiltValue *point) {
    double cell[2];
    point_read(host, point, cell);
    return (Place){(cell[0] + 0.5) / dye->cell, (cell[1] + 0.5) / dye->cell};
}

static bool run_dye(const SiltHost *host, void *state, const SiltValue *arguments) {
    Dye *dye = state;
    const SiltValue *const *items = arguments->items, *heading = items[DYE_HEADING];
    if (!dye_fit(host, dye)) return false;
    double unit = items[DYE_RADIUS]->percent ? shorter_side(dye) / 100 : 1.0 / dye->cell;
    Stroke stroke = {.to = place_of(host, dye, items[DYE_CENTER]),
                     .radius = fmax(1, items[DYE_RADIUS]->number * unit),
                     .dyes = items[DYE_BRUSH]->number != BRUSH_FORCE};
    stroke.from = items[DYE_FROM]->given ? place_of(host, dye, items[DYE_FROM]) : stroke.to;
    for (int i = 0; i < CHANNELS; i++) stroke.color[i] = channel_of(items[DYE_COLOR]->number, i);
    Place way = heading->given ? (Place){heading->items[0]->number, heading->items[1]->number}
                               : (Place){stroke.to.x - stroke.from.x, stroke.to.y - stroke.from.y};
    if (items[DYE_BRUSH]->number != BRUSH_DYE) aim(dye, &stroke, way, items[DYE_FORCE]->number);
    paint(host, dye, &stroke);
    return true;
}

/* ---- Splashes ---- */

static double between(uint64_t key, int jet, unsigned serial, double low, double high) {
    return low + (high - low) * silt_uniform(silt_random(key, jet, 0, serial));
}

/* A hue from 0 to 1 round the wheel, all but fully saturated. */
static void color_of_hue(double hue, float *color) {
    static const double palest = 0.08;
    for (int i = 0; i < CHANNELS; i++) {
        double turn = hue - (double)i / CHANNELS;
        double level = fabs(6 * (turn - floor(turn)) - 3) - 1;
        color[i] = (float)fmin(fmax(level, palest), 1);
    }
}

/* Jets head roughly for the middle, so that they meet; and their hues share out the wheel. */
static Stroke jet_of(const Dye *dye, uint64_t key, int jet, int jets) {
    Place start = {between(key, jet, 0, 0.12, 0.88), between(key, jet, 1, 0.12, 0.88)};
    Place way = {between(key, jet, 2, 0.2, 0.8) - start.x,
                 between(key, jet, 3, 0.2, 0.8) - start.y};
    Stroke stroke = {.from = {start.x * dye->field->shape[1], start.y * dye->field->shape[0]},
                     .radius = fmax(1, shorter_side(dye) * between(key, jet, 4, 0.06, 0.1)),
                     .dyes = true};
    double stretch = 1.5 * stroke.radius / fmax(sqrt(way.x * way.x + way.y * way.y), 1e-9);
    stroke.to = (Place){stroke.from.x + way.x * stretch, stroke.from.y + way.y * stretch};
    color_of_hue(between(key, -1, 0, 0, 1) + (double)jet / jets, stroke.color);
    aim(dye, &stroke, way, between(key, jet, 5, 0.25, 0.5));
    return stroke;
}

static bool run_splash(const SiltHost *host, void *state, const SiltValue *arguments) {
    Dye *dye = state;
    if (!dye_fit(host, dye)) return false;
    const SiltValue *given = arguments->items[SPLASH_SEED];
    uint64_t seed = given->given ? (uint64_t)given->number : host->world->seed + dye->splashes++;
    for (int jet = 0, jets = (int)arguments->items[SPLASH_JETS]->number; jet < jets; jet++) {
        Stroke stroke = jet_of(dye, silt_mix(seed + 1), jet, jets);
        paint(host, dye, &stroke);
    }
    return true;
}

/* ---- Declarations ---- */

static const char *const brushes[] = {
    [BRUSH_BOTH] = "both", [BRUSH_DYE] = "dye", [BRUSH_FORCE] = "force", NULL};

#define BRUSH_KEY                                                                                  \
    .name = "brush", .type = SILT_CHOICE, .choices = brushes,                                      \
    .help = "Whether it adds dye, pushes the air, or does both."
#define FORCE_KEY .name = "force", .max = 1, .fallback = 0.4, .help = "How hard it pushes."
#define JETS_KEY                                                                                   \
    .name = "jets", .type = SILT_INTEGER, .min = 1, .max = 32, .fallback = 7,                      \
    .help = "How many jets there are."

static bool declare_dye(const SiltHost *host) {
    static const SiltKeyDesc step = {.min = -FARTHEST_CELLS, .max = FARTHEST_CELLS};
    static const SiltKeyDesc arguments[] = {
        {.name = "center", POINT_KEY, .required = true, .help = "[x, y] of the brush."},
        {.name = "from", POINT_KEY, .help = "[x, y] from which it is dragged there."},
        {.name = "radius",
         .type = SILT_LENGTH,
         .max = FARTHEST_CELLS,
         .fallback = 16,
         .unit = "cells",
         .help = "How far the brush reaches. It is at full strength over the inner half."},
        {.name = "color", .type = SILT_COLOR, .fallback = 0xFFFFFF, .help = "The dye's colour."},
        {FORCE_KEY},
        {.name = "heading",
         .type = SILT_LIST,
         .item = &step,
         .min = 2,
         .max = 2,
         .help = "[rightward, downward]: the way to push, if not the way of the drag."},
        {BRUSH_KEY},
        {0},
    };
    static const SiltKeyDesc options[] = {
        {BRUSH_KEY},
        {.name = "radius",
         .type = SILT_INTEGER,
         .min = 2,
         .max = 40,
         .fallback = 6,
         .unit = "air cells",
         .help = "How far the brush reaches."},
        {FORCE_KEY},
        {0},
    };
    static const SiltCommandDesc command = {.name = "dye",
                                            .help =
                                                "Adds dye and pushes the air, with a soft brush.",
                                            .arguments = arguments,
                                            .run = run_dye};
    static const SiltToolDesc tool = {
        .name = "dye",
        .icon = "O12 8.5 4.8 O8 15.3 4.8 O16 15.3 4.8",
        .rank = 11,
        .help = "Add dye, and push the air the way that the pointer last moved.",
        .command = "dye: {from: [$x0, $y0], center: [$x, $y], heading: [$hx, $hy], color: $color, "
                   "brush: ${brush}, radius: ${radius*air.cell}, force: ${force}}",
        .options = options};
    return host->command(host, &command) && host->tool(host, &tool);
}

static bool declare_splash(const SiltHost *host) {
    static const SiltKeyDesc arguments[] = {
        {.name = "seed",
         .type = SILT_INTEGER,
         .max = 1e15,
         .help = "By default the world's seed, plus one for each such splash so far."},
        {JETS_KEY},
        {0},
    };
    static const SiltKeyDesc options[] = {{JETS_KEY}, {0}};
    static const SiltCommandDesc command = {
        .name = "splash",
        .help = "Adds jets of dye, whose places, headings and colours come from a seed.",
        .arguments = arguments,
        .run = run_splash};
    static const SiltToolDesc tool = {
        .name = "splash",
        .icon = "D12 12 3.5 M12 2.5 12 5.5 M12 18.5 12 21.5 M2.5 12 5.5 12 "
                "M18.5 12 21.5 12 D6 6 1.4 D18 6 1.4 D6 18 1.4 D18 18 1.4",
        .rank = 10,
        .help = "Click anywhere for new jets of dye.",
        .command = "splash: {jets: ${jets}}",
        .gesture = SILT_CLICK,
        .options = options};
    return host->command(host, &command) && host->tool(host, &tool);
}

bool declare_brushes(const SiltHost *host) {
    return declare_dye(host) && declare_splash(host);
}
