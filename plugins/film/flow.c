/* One frame of the film: finds where liquid moves, steps it, and carries its contents along. */
#include "film/flow.h"

#include <math.h>

#include "common/sheet.h"

/* Cells that a wave may cross in a step. With the damping in pour_run(), 0.62 is the most. */
static const float courant = 0.58F;
/* Enough for the deepest liquid that may be put down. Heaped higher, it drives no harder. */
static const float shortest_step_seconds = FRAME_SECONDS / 128;

#define SWEEP(flow, pass, widest)                                                                  \
    blocks_sweep(flow, WIDE_PICK((flow)->host->world->simd, pass), widest)

static void wrap_floats(const Flow *flow, float *plane) {
    plane_wrap(flow, plane, sizeof *plane);
}

static void wrap_cells(const Flow *flow) {
    wrap_floats(flow, flow->depth);
    wrap_floats(flow, flow->head);
    wrap_floats(flow, flow->viscosity);
    wrap_floats(flow, flow->yield);
}

/* ---- Open edges ---- */

static void spill_cell(const Layers *layers, int x, int y) {
    Parcel lost;
    layers_scoop(layers, LAYER_LIQUID, (SiltPoint){x, y}, INFINITY, &lost);
}

/* Liquid that has reached the last cell before an open edge runs off the sheet. */
static void spill(const Layers *layers, SiltRect rect) {
    const SiltState *world = layers->host->world;
    bool open = world->boundary == SILT_OPEN;
    if (!open && world->boundary != SILT_OPEN_TOP) return;
    for (int x = rect.x; x < rect.x + rect.width; x++) {
        if (rect.y == 0) spill_cell(layers, x, 0);
        if (open && rect.y + rect.height == world->height) spill_cell(layers, x, world->height - 1);
    }
    for (int y = rect.y; open && y < rect.y + rect.height; y++) {
        if (rect.x == 0) spill_cell(layers, 0, y);
        if (rect.x + rect.width == world->width) spill_cell(layers, world->width - 1, y);
    }
}

static void renew(const Flow *flow, SiltRect run) {
    const SiltState *world = flow->host->world;
    bool leaks = world->boundary == SILT_OPEN || world->boundary == SILT_OPEN_TOP;
    spill(&flow->film->layers, run);
    if (leaks) WIDE_PICK(world->simd, ready_run)(flow, run);
    else WIDE_PICK(world->simd, renew_run)(flow, run);
}

/* ---- Carrying ---- */

static void carry_rider(Flow *flow, const SiltField *rider, bool soaks) {
    SiltRect cells = rect_finer(flow->host, flow->box, BLOCK);
    if (!rider || !flow->host->in_use(flow->host, rider, cells)) return;
    flow->rider = rider;
    flow->rider_soaks = soaks;
    wrap_floats(flow, rider->data);
    SWEEP(flow, stage_rider, PIECE);
    SWEEP(flow, commit_rider, PIECE);
}

static void carry(Flow *flow) {
    const Layers *layers = &flow->film->layers;
    const Layer *liquid = &layers->layer[LAYER_LIQUID];
    wrap_floats(flow, flow->before);
    for (int axis = 0; axis < 2; axis++) wrap_floats(flow, flow->moved[axis]);
    for (int slot = 0; slot < LIQUID_SLOTS; slot++) {
        plane_wrap(flow, liquid->materials[slot]->data, sizeof(SiltMaterial));
        if (slot) wrap_floats(flow, liquid->shares[slot]->data);
    }
    if (layers->wetness) wrap_floats(flow, layers->wetness->data);
    for (int i = 0; i < layers->rider_count; i++)
        carry_rider(flow, layers->riders[i], layers->soaks[i]);
    carry_rider(flow, layers->temperature, true);
    SWEEP(flow, stage_materials, PIECE);
    SWEEP(flow, commit_materials, PIECE);
}

/* ---- Stepping ---- */

/* Leaves active just the blocks round those in which something moves. That set depends on the
 * world's state alone, never on what was awake, and so the length of a step does too. */
static bool find_moving(Flow *flow, SiltRect awake) {
    const SiltHost *host = flow->host;
    const SiltField *depth = flow->film->layers.layer[LAYER_LIQUID].total;
    bool doubtful = false;
    for (int y = awake.y; y < awake.y + awake.height; y += BLOCK)
        for (int x = awake.x; x < awake.x + awake.width; x += BLOCK) {
            SiltRect block = rect_overlap((SiltRect){x, y, BLOCK, BLOCK}, awake);
            if (!host->in_use(host, depth, block)) continue;
            uint8_t mark = WIDE_PICK(host->world->simd, block_mark)(flow, block);
            if (!mark) continue;
            blocks_activate_round(flow, x / BLOCK, y / BLOCK);
            flow->marks[block_at(flow, x, y)] |= mark;
            doubtful = true;
        }
    if (!doubtful) return false;
    wrap_cells(flow);
    SWEEP(flow, probe_run, SILT_MAX_SIDE);
    blocks_keep(flow, READY | MOVING);
    return blocks_spread(flow);
}

static Findings gather_findings(const Flow *flow) {
    Findings all = {0};
    for (int band = flow->box.y; band < flow->box.y + flow->box.height; band++) {
        all.deepest = fmaxf(all.deepest, flow->findings[band].deepest);
        all.overdue |= flow->findings[band].overdue;
        flow->findings[band].overdue = false;
    }
    return all;
}

/* Sets the length of the next step, and returns how many such steps the time would take. */
static int plan_steps(Flow *flow, float seconds, float deepest) {
    float reach_mm = courant * (float)flow->host->world->cell_mm;
    float longest = fmaxf(shortest_step_seconds, reach_mm / sqrtf(GRAVITY_MM_S2 * deepest + 1));
    float steps = fmaxf(1, ceilf(seconds / longest));
    flow->seconds = seconds / steps;
    flow->stable_mm = reach_mm * reach_mm / (flow->seconds * flow->seconds * GRAVITY_MM_S2);
    return (int)steps;
}

static bool step(Flow *flow) {
    wrap_cells(flow);
    SWEEP(flow, drive_run, SILT_MAX_SIDE);
    if (!blocks_spread(flow)) return false;
    for (int axis = 0; axis < 2; axis++) wrap_floats(flow, flow->flux[axis]);
    SWEEP(flow, ration_run, SILT_MAX_SIDE);
    wrap_floats(flow, flow->spare);
    SWEEP(flow, pour_run, SILT_MAX_SIDE);
    return true;
}

static void run_frame(Flow *flow) {
    float seconds = FRAME_SECONDS;
    for (bool more = true; more;) {
        Findings found = gather_findings(flow);
        if (found.overdue) {
            carry(flow);
            blocks_sweep(flow, renew, SILT_MAX_SIDE);
        }
        int steps = plan_steps(flow, seconds, found.deepest);
        more = step(flow) && steps > 1;
        seconds -= flow->seconds;
    }
    carry(flow);
}

void flow_run(const SiltHost *host, void *state, const SiltSpan *span) {
    Film *film = state;
    if (!film->layers.open || !host->in_use(host, film->layers.flow[0], span->rect)) return;
    if (!film->flow && !(film->flow = flow_make(host, film))) return;
    Flow *flow = film->flow;
    flow->thinnest = (float)film->thinnest->value;
    flow->edge = (float)film->edge->value;
    spill(&film->layers, span->rect);
    if (find_moving(flow, span->rect)) run_frame(flow);
    blocks_keep(flow, 0);
}
