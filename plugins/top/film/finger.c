/* The `smear` command and its tool: a fingertip that ploughs through liquids, pastes and grains. */
#include <math.h>

#include "film.h"
#include "silt/sdk/geometry/points.h"
#include "silt/sdk/paper/rays.h"
#include "silt/sdk/solvers/coarse_field.h"

enum { SMEAR_FROM, SMEAR_TO, SMEAR_RADIUS, SMEAR_LEAVES };
enum { WIDEST_CELLS = 256 };

/* Matter is driven away from a point this many radii behind the middle, and so mostly ahead. */
static const double heel = 0.35;
/* The width of the bank that it is spread over, in radii. */
static const double bank = 0.3;
static const double widest_wake_cells = 16, eddy_step_cells = 0.35;

typedef struct Finger {
    const Layers *layers;
    double x, y, radius;
    double heading[2]; /* a unit vector, or 0 for a press */
    float leaves;
} Finger;

static bool is_under(const Finger *finger, SiltPoint cell) {
    double dx = cell.x - finger->x, dy = cell.y - finger->y;
    return dx * dx + dy * dy <= finger->radius * finger->radius;
}

/* What is pushed over dry paper leaves its film there. Gives the mm left. */
static float wet_track(const Finger *finger, SiltPoint from, SiltPoint to, float mm) {
    const Layers *layers = finger->layers;
    double there = layers->host->get(layers->host, layers->layer[LAYER_LIQUID].total, to.x, to.y);
    return there > 0 ? 0 : layers_move(layers, LAYER_LIQUID, from, to, fminf(mm, finger->leaves));
}

static void shove(const Finger *finger, LayerName name, SiltPoint cell, float mm) {
    const Layers *layers = finger->layers;
    const SiltHost *host = layers->host;
    Ray ray = {cell,
               cell,
               {cell.x - finger->x + finger->heading[0] * finger->radius * heel,
                cell.y - finger->y + finger->heading[1] * finger->radius * heel}};
    while (is_under(finger, ray.cell)) {
        if (!ray_advance(layers, &ray)) return;
        if (name == LAYER_LIQUID && is_under(finger, ray.cell))
            mm -= wet_track(finger, cell, ray.cell, mm);
    }
    int cells =
        1 + (int)(finger->radius * bank * (fabs(ray.direction[0]) + fabs(ray.direction[1])) /
                  sqrt(ray.direction[0] * ray.direction[0] + ray.direction[1] * ray.direction[1] +
                       1e-9));
    for (; cells > 0; cells--) {
        float room = layers_limit_mm(layers, name) -
                     (float)host->get(host, layers->layer[name].total, ray.cell.x, ray.cell.y);
        mm -= layers_move(layers, name, cell, ray.cell, fminf(room, mm * 2 / (float)(cells + 1)));
        ray_advance(layers, &ray);
    }
}

static void press(const Finger *finger) {
    const Layers *layers = finger->layers;
    int reach = (int)finger->radius + 1;
    SiltRect box = rect_overlap(rect_grown((SiltRect){(int)finger->x, (int)finger->y, 1, 1}, reach),
                                whole_world(layers->host));
    for (int name = 0; name < LAYER_COUNT; name++) {
        const SiltField *total = layers->layer[name].total;
        if (!layers->host->in_use(layers->host, total, box)) continue;
        float leaves = name == LAYER_LIQUID ? finger->leaves : 0;
        for (int y = box.y; y < box.y + box.height; y++)
            for (int x = box.x; x < box.x + box.width; x++) {
                SiltPoint cell = {x, y};
                float mm = *floats_at(total, x, y) - leaves;
                if (mm <= leaves / 64 || !is_under(finger, cell)) continue;
                if (name == LAYER_LIQUID && layers_is_set(layers, cell)) continue;
                shove(finger, (LayerName)name, cell, mm);
            }
    }
}

/* Draws the liquid along a stretch of the path, which is what marbles one colour into another. */
static void stir(Film *film, const Finger *finger, double length) {
    Flow *flow = &film->flow;
    double radius = finger->radius + fmin(finger->radius * 1.5 + 4, widest_wake_cells);
    int steps = (int)ceil(length / eddy_step_cells);
    SiltRect box =
        rect_grown((SiltRect){(int)finger->x, (int)finger->y, 1, 1}, (int)(radius + length) + 1);
    box = rect_overlap(box, whole_world(film->layers.host));
    box = rect_finer(film->layers.host, rect_coarser(box, BLOCK), BLOCK);
    if (!film_begin(film, box)) return;
    film->eddy = (Eddy){(float)finger->x,
                        (float)finger->y,
                        (float)radius,
                        {(float)(finger->heading[0] * length / steps),
                         (float)(finger->heading[1] * length / steps)}};
    for (int axis = 0; axis < 2; axis++) flow->flux[axis] = flow->own[DRAG_PLANES + axis];
    flow->head = NULL;
    flow->flux_to_mm = 1;
    SiltSimd simd = flow->host->world->simd;
    if (flow_gather(flow, box, WIDE_PICK(simd, block_has_any))) {
        for (int step = 0; step < steps; step++) {
            flow_step(flow, WIDE_PICK(simd, eddy_run));
            film->eddy.x += film->eddy.step[0];
            film->eddy.y += film->eddy.step[1];
        }
        flow_carry(flow);
    }
    flow_end(flow);
}

static bool smear(const SiltHost *host, void *state, const SiltValue *arguments) {
    const Layers *layers = &((const Film *)state)->layers;
    if (!layers_require(layers, host, arguments)) return false;
    double from[2], to[2];
    point_read(host, arguments->items[SMEAR_FROM], from);
    point_read(host, arguments->items[arguments->items[SMEAR_TO]->given ? SMEAR_TO : SMEAR_FROM],
               to);
    double dx = to[0] - from[0], dy = to[1] - from[1], length = sqrt(dx * dx + dy * dy);
    Finger finger = {.layers = layers,
                     .radius = arguments->items[SMEAR_RADIUS]->number,
                     .heading = {length > 0 ? dx / length : 0, length > 0 ? dy / length : 0},
                     .leaves = (float)arguments->items[SMEAR_LEAVES]->number};
    int stretches = (int)ceil(length / BLOCK);
    for (int stretch = 0; stretch < stretches; stretch++) {
        finger.x = from[0] + dx * stretch / stretches;
        finger.y = from[1] + dy * stretch / stretches;
        stir(state, &finger, length / stretches);
    }
    int steps = (int)ceil(length / fmax(1, finger.radius * bank / 2));
    for (int step = 0; step <= steps; step++) {
        finger.x = from[0] + (step ? dx * step / steps : 0);
        finger.y = from[1] + (step ? dy * step / steps : 0);
        press(&finger);
    }
    return true;
}

#define LEAVES_KEY(most)                                                                           \
    {                                                                                              \
        .name = "leaves", .unit = "mm", .max = (most), .fallback = 0.04,                           \
        .help = "The liquid that stays in its track. A light touch only stirs."                    \
    }

bool declare_finger(const SiltHost *host) {
    static const SiltKeyDesc arguments[] = {
        {.name = "from",
         POINT_KEY,
         .required = true,
         .help = "[x, y] where the finger comes down."},
        {.name = "to", POINT_KEY, .help = "[x, y] where it is drawn to; without it, a press."},
        {.name = "radius",
         .unit = "cells",
         .max = WIDEST_CELLS,
         .fallback = 12,
         .help = "Of the fingertip."},
        LEAVES_KEY(100),
        {0}};
    static const SiltKeyDesc options[] = {LEAVES_KEY(4), {0}};
    static const SiltCommandDesc command = {
        .name = "smear",
        .help = "Top view: draws a finger through liquids, pastes and grains.",
        .arguments = arguments,
        .run = smear};
    static const SiltToolDesc tool = {
        .name = "finger",
        .icon = "M9 15 A11 5 2 180 360 13 10.5 19 12.5 18 21 10 21 5 14.5 6.5 13 Z",
        .rank = 106,
        .help = "Push puddles, paste and grains aside.",
        .command = "smear: {from: [$x0, $y0], to: [$x, $y], radius: $radius, leaves: ${leaves}}",
        .options = options};
    return host->command(host, &command) && host->tool(host, &tool);
}
