/* One frame of the film, cut into steps that are short enough for its fastest wave. */
#include <math.h>

#include "film.h"

/* Cells that a wave may cross in a step. With the damping that the head gives, 0.62 is the most. */
static const float courant = 0.58F;
/* Enough for the deepest liquid that may be put down. */
static const float most_steps = 128;
/* Of the thinnest film: what is left on paper that liquid has run off. */
static const float residue_share = 0.9F;

static int plan_steps(Film *film) {
    Flow *flow = &film->flow;
    SWEEP(flow, sound_run, SILT_MAX_SIDE);
    float deepest = 0;
    for (int band = flow->box.y; band < flow->box.y + flow->box.height; band++)
        deepest = fmaxf(deepest, flow->findings[band].deepest);
    float cell_mm = (float)flow->host->world->cell_mm, reach_mm = courant * cell_mm;
    float steps =
        fminf(most_steps, 1 + floorf(sqrtf(GRAVITY_MM_S2 * deepest) * FRAME_SECONDS / reach_mm));
    float seconds = film->step_seconds = FRAME_SECONDS / steps;
    film->stable_mm = reach_mm * reach_mm / (seconds * seconds * GRAVITY_MM_S2);
    flow->flux_to_mm = seconds / cell_mm;
    return (int)steps;
}

static void take_steps(Film *film) {
    Flow *flow = &film->flow;
    for (int left = plan_steps(film); left > 0; left--)
        if (!flow_step(flow, WIDE_PICK(flow->host->world->simd, drive_run))) break;
    flow_carry(flow);
}

bool film_begin(Film *film, SiltRect awake) {
    Flow *flow = &film->flow;
    flow->layers = &film->layers;
    flow->name = LAYER_LIQUID;
    if (!flow_begin(flow, awake)) return false;
    flow->owner = film;
    flow->residue = residue_share * (float)film->thinnest->value;
    film->stable_mm = INFINITY;
    atomic_store(&film->pasty, false);
    flow->assess = WIDE_PICK(flow->host->world->simd, assess_liquid);
    for (int axis = 0; axis < 2; axis++) flow->flux[axis] = film->layers.flow[axis]->data;
    flow->head = flow->own[HEAD_PLANE];
    flow->thinnest = (float)film->thinnest->value;
    return true;
}

void run_frame(const SiltHost *host, void *state, const SiltSpan *span) {
    Film *film = state;
    Flow *flow = &film->flow;
    if (!film_begin(film, span->rect)) return;
    if (flow_gather(flow, span->rect, WIDE_PICK(host->world->simd, block_mark))) {
        SWEEP(flow, probe_run, SILT_MAX_SIDE);
        if (flow_narrow(flow)) take_steps(film);
    }
    flow_end(flow);
}
