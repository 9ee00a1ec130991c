/* One frame of the film, cut into steps that are short enough for its fastest wave. */
#include <math.h>

#include "film/film.h"

/* Cells that a wave may cross in a step. With the damping that the head gives, 0.62 is the most. */
static const float courant = 0.58F;
/* Enough for the deepest liquid that may be put down. Heaped higher, it drives no harder. */
static const float shortest_step_seconds = FRAME_SECONDS / 128;

/* Sets the length of the next step, and returns how many such steps the time would take. */
static int plan_steps(Film *film, float seconds, float deepest) {
    float cell_mm = (float)film->layers.host->world->cell_mm, reach_mm = courant * cell_mm;
    float longest = fmaxf(shortest_step_seconds, reach_mm / sqrtf(GRAVITY_MM_S2 * deepest + 1));
    float steps = fmaxf(1, ceilf(seconds / longest)), step = seconds / steps;
    film->step_seconds = step;
    film->stable_mm = reach_mm * reach_mm / (step * step * GRAVITY_MM_S2);
    film->flow.flux_to_mm = step / cell_mm;
    return (int)steps;
}

static void take_steps(Film *film) {
    Flow *flow = &film->flow;
    float seconds = FRAME_SECONDS;
    for (bool more = true; more;) {
        int steps = plan_steps(film, seconds, flow_catch_up(flow));
        more = flow_step(flow, WIDE_PICK(flow->host->world->simd, drive_run)) && steps > 1;
        seconds -= film->step_seconds;
    }
    flow_carry(flow);
}

void run_frame(const SiltHost *host, void *state, const SiltSpan *span) {
    Film *film = state;
    Flow *flow = &film->flow;
    flow->layers = &film->layers;
    flow->name = LAYER_LIQUID;
    if (!flow_begin(flow, span->rect)) return;
    flow->owner = film;
    flow->assess = WIDE_PICK(host->world->simd, assess_liquid);
    for (int axis = 0; axis < 2; axis++) flow->flux[axis] = film->layers.flow[axis]->data;
    flow->head = flow->own[HEAD_PLANE];
    flow->thinnest = (float)film->thinnest->value;
    if (flow_gather(flow, span->rect, WIDE_PICK(host->world->simd, block_mark))) {
        SWEEP(flow, probe_run, SILT_MAX_SIDE);
        if (flow_narrow(flow)) take_steps(film);
    }
    flow_end(flow);
}
