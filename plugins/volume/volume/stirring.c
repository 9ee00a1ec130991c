/* Stirs and vortices: their commands and tools, and the stirrer that moves when left alone. */
#include "silt/sdk/geometry/trig.h"
#include "volume.h"

enum { IDLE_AFTER_FRAMES = 150, IDLE_EASING_FRAMES = 90, FARTHEST_CELLS = 100000 };

/* Lengths are shares of the box's side, and speeds are in sides a frame. */
static const float STIR_RADIUS = 0.12F, VORTEX_RADIUS = 0.25F, LEAST_RADIUS_CELLS = 1.5F;
static const float FULL_GRIP = 0.4F, FULL_GRIP_SPEED = 0.04F, STIR_DYE = 0.5F;
static const float VORTEX_GRIP = 0.12F, VORTEX_RIM_SPEED = 0.022F, VORTEX_INFLOW = 0.4F;
static const float VORTEX_HALF_LENGTH = 0.6F /* radii */, VORTEX_PULL = 0.03F /* a frame */;
static const float IDLE_SWING = 0.29F, IDLE_STRENGTH = 1.3F, IDLE_FOLLOWING = 0.05F;
/* No two are in a simple ratio, so the curve fills the box without closing. */
static const double IDLE_TURNS_A_SECOND[AXES] = {0.171, 0.227, 0.131};

static void apply(Volume *volume, const Push *push) {
    const SiltHost *host = volume->host;
    device_push(volume, push);
    for (int i = 0; i < AXES; i++)
        host->changed(host, volume->faces[i],
                      (SiltRect){0, 0, host->world->width, host->world->height});
}

void stir(Volume *volume, Vector from, Vector to, float radius, float strength) {
    Vector velocity = vector_times(vector_from(from, to), strength);
    float effort = fminf(vector_length(velocity) / (FULL_GRIP_SPEED * volume->side), 1);
    apply(volume,
          &(Push){from, to, fmaxf(radius, LEAST_RADIUS_CELLS), FULL_GRIP * effort,
                  vector_within(velocity, 2 * volume->mode.speed_limit), .dye = STIR_DYE * effort});
}

Whirl whirl(Volume *volume, Vector centre, Vector axis, float radius, float strength) {
    radius = fmaxf(radius, LEAST_RADIUS_CELLS);
    float spin = strength * VORTEX_RIM_SPEED * volume->side / radius;
    float effort = fminf(fabsf(strength), 1), inflow = VORTEX_INFLOW * fabsf(spin);
    Push push = {vector_along(centre, axis, -VORTEX_HALF_LENGTH * radius),
                 vector_along(centre, axis, VORTEX_HALF_LENGTH * radius), radius,
                 .grip = VORTEX_GRIP * effort};
    for (int i = 0; i < AXES; i++) {
        Vector unit = {0};
        unit.on[i] = 1;
        Vector outward = vector_along(unit, axis, -axis.on[i]);
        push.turning[i] =
            vector_along(vector_times(vector_cross(unit, axis), spin), outward, -inflow);
    }
    apply(volume, &push);
    return (Whirl){centre, 2 * radius, VORTEX_PULL * effort};
}

/* ---- Frames ---- */

void stirring_clear(Volume *volume) {
    volume->stirring = (Stirring){0};
    for (int i = 0; i < MOST_HANDS; i++)
        volume->stirring.stirrers[i] = (Stirrer){box_middle(volume), box_middle(volume)};
}

/* It sets out gently from wherever it was left. */
static void stir_idly(Volume *volume) {
    Stirrer *stirrer = &volume->stirring.stirrers[0];
    double seconds = (double)volume->frame / FRAMES_A_SECOND;
    Vector curve = box_size(volume);
    for (int i = 0; i < AXES; i++)
        curve.on[i] *= 0.5F + IDLE_SWING * (float)sine_of_turns(IDLE_TURNS_A_SECOND[i] * seconds);
    float eased = (volume->stirring.untouched - IDLE_AFTER_FRAMES) / IDLE_EASING_FRAMES;
    stirrer->at = vector_between(stirrer->at, curve, IDLE_FOLLOWING * eased);
    stir(volume, stirrer->was, stirrer->at, STIR_RADIUS * volume->side, IDLE_STRENGTH);
}

void stirring_begin_frame(Volume *volume) {
    Stirring *stirring = &volume->stirring;
    stirring->untouched = fminf(stirring->untouched + 1, IDLE_AFTER_FRAMES + IDLE_EASING_FRAMES);
    hands_step(volume);
    if (stirring->untouched > IDLE_AFTER_FRAMES && volume->idle_stirrer->value != 0)
        stir_idly(volume);
}

void stirring_end_frame(Volume *volume) {
    Stirring *stirring = &volume->stirring;
    for (int i = 0; i < MOST_HANDS; i++) stirring->stirrers[i].was = stirring->stirrers[i].at;
    memset(stirring->whirls, 0, sizeof stirring->whirls);
}

/* ---- Commands ---- */

static float cells_of(const SiltValue *length, float whole) {
    return (float)(length->percent ? length->number * whole / 100 : length->number);
}

Vector vector_read(const Volume *volume, const SiltValue *list) {
    Vector vector;
    for (int i = 0; i < AXES; i++) vector.on[i] = cells_of(list->items[i], box_size(volume).on[i]);
    return vector;
}

static float radius_read(const Volume *volume, const SiltValue *arguments, float share) {
    const SiltValue *radius = silt_member(arguments, "radius");
    return radius->given ? cells_of(radius, volume->side) : share * volume->side;
}

static Vector place_read(const Volume *volume, const SiltValue *arguments, const char *name) {
    return inside_box(volume, vector_read(volume, silt_member(arguments, name)));
}

static bool run_stir(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)host;
    Volume *volume = state;
    if (!volume_takes(volume, arguments)) return false;
    Vector from = place_read(volume, arguments, "from"), to = place_read(volume, arguments, "to");
    stir(volume, from, to, radius_read(volume, arguments, STIR_RADIUS),
         (float)silt_member(arguments, "strength")->number);
    volume->stirring.stirrers[0] = (Stirrer){from, to};
    volume->stirring.untouched = 0;
    return true;
}

static bool check_vortex(const SiltHost *host, void *state, const SiltValue *arguments) {
    const SiltValue *axis = silt_member(arguments, "axis");
    if (!axis->given || vector_length(vector_read(state, axis)) > 0) return true;
    host->report(host, SILT_ERROR, axis->place, "an axis needs a direction, such as [0, 1, 0]");
    return false;
}

static bool run_vortex(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)host;
    Volume *volume = state;
    if (!volume_takes(volume, arguments)) return false;
    const SiltValue *axis = silt_member(arguments, "axis");
    Vector centre = place_read(volume, arguments, "center");
    volume->stirring.whirls[MOST_HANDS] = whirl(
        volume, centre, axis->given ? vector_unit(vector_read(volume, axis)) : vector_of(0, 0, 1),
        radius_read(volume, arguments, VORTEX_RADIUS),
        (float)silt_member(arguments, "strength")->number);
    volume->stirring.stirrers[0] = (Stirrer){centre, centre};
    volume->stirring.untouched = 0;
    return true;
}

/* clang-format off */
static const SiltKeyDesc LENGTH = {.type = SILT_LENGTH, .min = -FARTHEST_CELLS, .max = FARTHEST_CELLS};
static const SiltKeyDesc NUMBER = {.min = -FARTHEST_CELLS, .max = FARTHEST_CELLS};
#define PLACE(name, help) \
    {name, help, "cells", SILT_LIST, AXES, AXES, .required = true, .item = &LENGTH}

static const SiltKeyDesc STIR_KEYS[] = {
    PLACE("from", "Where the stirrer was a tick ago: [x, y, z]."),
    PLACE("to", "Where it is now."),
    {"radius", "How far it reaches; by default 12% of the box's side.", "cells", SILT_LENGTH,
     .max = FARTHEST_CELLS},
    {"strength", "The fluid's speed as a multiple of the stirrer's.", .max = 100, .fallback = 1},
    {0}};

static const SiltKeyDesc VORTEX_KEYS[] = {
    PLACE("center", "Its middle: [x, y, z]."),
    {"axis", "It turns clockwise to one who looks this way; by default [0, 0, 1].",
     .type = SILT_LIST, .min = AXES, .max = AXES, .item = &NUMBER},
    {"radius", "How far it reaches; by default 25% of the box's side.", "cells", SILT_LENGTH,
     .max = FARTHEST_CELLS},
    {"strength", "How fast it turns; below 0, the other way.", .min = -100, .max = 100,
     .fallback = 1},
    {0}};

static const SiltKeyDesc STIR_OPTIONS[] = {
    {"size", "How far the pointer reaches.", "%", SILT_INTEGER, 3, 40, .fallback = 12},
    {"strength", "The fluid's speed as a multiple of the pointer's.", .min = 0.1, .max = 4,
     .fallback = 1.2},
    {0}};

static const SiltKeyDesc VORTEX_OPTIONS[] = {
    {"size", "How far the vortex reaches.", "%", SILT_INTEGER, 5, 50, .fallback = 25},
    {"strength", "How fast it turns; below 0, the other way.", .min = -3, .max = 3, .fallback = 1},
    {0}};

static const SiltCommandDesc COMMANDS[] = {
    {"stir", "Drags the fluid of the volume view along a line.", STIR_KEYS, .run = run_stir},
    {"vortex", "Spins the fluid of the volume view for a tick, and draws it inward.", VORTEX_KEYS,
     .check = check_vortex, .run = run_vortex}};

static const SiltToolDesc TOOLS[] = {
    {"stir", "Move the pointer to stir. Drag to orbit, and turn the wheel to zoom.",
     "stir: {from: [$x0, $y0, $z0], to: [$x, $y, $z], radius: ${size}%, strength: ${strength}}",
     SILT_HOVER, .options = STIR_OPTIONS,
     .icon = "M3 9 A7.5 9 4.5 180 360 A16.5 9 4.5 180 0 "
             "M3 15.5 A7.5 15.5 4.5 180 360 A16.5 15.5 4.5 180 0"},
    {"vortex", "Hold the button to wind the fluid in. The right button orbits.",
     "vortex: {center: [$x, $y, $z], axis: $sight, radius: ${size}%, strength: ${strength}}",
     SILT_STROKE, .options = VORTEX_OPTIONS,
     .icon = "M19.9 6.2 A13 12 9 -40 180 A11 12 7 180 360 A13 12 5 0 180 A11 12 3 180 360"}};
/* clang-format on */

bool stirring_declare(const SiltHost *host) {
    for (size_t i = 0; i < sizeof COMMANDS / sizeof *COMMANDS; i++)
        if (!host->command(host, &COMMANDS[i]) || !host->tool(host, &TOOLS[i])) return false;
    return true;
}
