/* The stages of one frame of a layer's flow. */
#include "silt/sdk/paper/flow.h"

#include <math.h>

#include "silt/sdk/solvers/coarse_field.h"

/* Liquid and grains move in turn, so one block of working memory serves both. */
static const char work_name[] = "layers.work";

enum {
    WORK_PLANES = 6 + FIRST_LENT + (LIQUID_SLOTS - 4) + LIQUID_SLOTS / 2,
    STAGGER_FLOATS = 7 * 16, /* or the planes would compete for the same cache sets */
    PAGE_FLOATS = 1024,
};

bool flow_declare(const SiltHost *host) {
    static const SiltFieldDesc work = {.name = work_name,
                                       .type = SILT_F32,
                                       .shaped = true,
                                       .derived = true,
                                       .help = "Top view: working memory for what flows."};
    return host->field(host, &work);
}

static bool find_planes(Flow *flow) {
    const SiltHost *host = flow->host;
    const SiltField *work = host->find_field(host, work_name);
    ptrdiff_t cells = (host->world->height + 2 * SILT_MARGIN_Y + 1) * flow->stride;
    ptrdiff_t size = (cells / PAGE_FLOATS + 1) * PAGE_FLOATS + STAGGER_FLOATS;
    if (!work->data && !host->shape_field(host, work, 2, (int[]){WORK_PLANES, (int)size}))
        return false;
    ptrdiff_t origin = SILT_MARGIN_Y * flow->stride + SILT_MARGIN_X;
    float *next = work->data;
    float **planes[] = {&flow->resistance, &flow->before, &flow->left,   &flow->moved[0],
                        &flow->moved[1],   &flow->spare,  &flow->own[0], &flow->own[1]};
    for (size_t i = 0; i < sizeof planes / sizeof *planes; i++, next += size)
        *planes[i] = next + origin;
    /* A piece that stages a mixture fills these three afresh before it next needs them. */
    flow->staged_shares[1] = flow->spare;
    flow->staged_shares[2] = flow->left;
    flow->staged_shares[3] = flow->resistance;
    for (int slot = 4; slot < LIQUID_SLOTS; slot++, next += size)
        flow->staged_shares[slot] = next + origin;
    for (int pair = 0; pair < LIQUID_SLOTS / 2; pair++, next += size)
        flow->staged_pairs[pair] = next + origin;
    for (int i = FIRST_LENT; i < OWN_PLANES; i++) flow->own[i] = flow->staged_pairs[i - FIRST_LENT];
    flow->total = flow->layers->layer[flow->name].total->data;
    return true;
}

/* Staging for the slots that are rarely used. */
static bool make_further_planes(Flow *flow, int slots) {
    const SiltHost *host = flow->host;
    size_t bytes = (size_t)((host->world->height + 1) * flow->stride) * sizeof(float);
    for (; flow->staging_slots < slots; flow->staging_slots++) {
        int slot = flow->staging_slots;
        float **share = &flow->staged_shares[slot], **pair = &flow->staged_pairs[slot / 2];
        if (!*share) *share = host->allocate(host, bytes);
        if (!*pair) *pair = host->allocate(host, bytes);
        if (!*share || !*pair) return false;
    }
    return true;
}

static bool make_blocks(Flow *flow) {
    const SiltHost *host = flow->host = flow->layers->host;
    flow->stride = host->material->stride;
    flow->columns = (host->world->width + BLOCK - 1) / BLOCK;
    flow->bands = (host->world->height + BLOCK - 1) / BLOCK;
    size_t blocks = (size_t)flow->columns * (size_t)flow->bands;
    flow->staged = host->allocate(host, blocks * sizeof *flow->staged);
    flow->findings = host->allocate(host, (size_t)flow->bands * sizeof *flow->findings);
    if (!flow->staging_slots) flow->staging_slots = LIQUID_SLOTS;
    flow->marks = flow->staged && flow->findings ? host->allocate(host, blocks) : NULL;
    return flow->marks;
}

/* ---- Open edges ---- */

static void spill_cell(const Flow *flow, int x, int y) {
    Parcel lost;
    layers_scoop(flow->layers, flow->name, (SiltPoint){x, y}, INFINITY, &lost);
}

/* What has reached the last cell before an open edge falls off the sheet. Gives whether
 * the rectangle has such cells. */
static bool spill(const Flow *flow, SiltRect rect) {
    const SiltState *world = flow->host->world;
    bool open = world->boundary == SILT_OPEN;
    if (!open && world->boundary != SILT_OPEN_TOP) return false;
    for (int x = rect.x; x < rect.x + rect.width; x++) {
        if (rect.y == 0) spill_cell(flow, x, 0);
        if (open && rect.y + rect.height == world->height) spill_cell(flow, x, world->height - 1);
    }
    for (int y = rect.y; open && y < rect.y + rect.height; y++) {
        if (rect.x == 0) spill_cell(flow, 0, y);
        if (rect.x + rect.width == world->width) spill_cell(flow, world->width - 1, y);
    }
    return rect.y == 0 || (open && (rect.x == 0 || rect.x + rect.width == world->width ||
                                    rect.y + rect.height == world->height));
}

bool flow_begin(Flow *flow, SiltRect awake) {
    const Layers *layers = flow->layers;
    if (!layers->open ||
        !layers->host->in_use(layers->host, layers->layer[flow->name].total, awake))
        return false;
    if ((!flow->marks && !make_blocks(flow)) || !find_planes(flow)) return false;
    spill(flow, awake);
    return true;
}

/* ---- Finding what moves ---- */

static void wrap_floats(const Flow *flow, float *plane) {
    if (plane) plane_wrap(flow, plane, sizeof *plane);
}

static void wrap_cells(const Flow *flow) {
    wrap_floats(flow, flow->total);
    wrap_floats(flow, flow->resistance);
    for (int i = 0; i < OWN_PLANES; i++) wrap_floats(flow, flow->own[i]);
}

bool flow_gather(Flow *flow, SiltRect awake, uint8_t (*mark)(const Flow *, SiltRect)) {
    const SiltField *total = flow->layers->layer[flow->name].total;
    for (int y = awake.y; y < awake.y + awake.height; y += BLOCK)
        for (int x = awake.x; x < awake.x + awake.width; x += BLOCK) {
            SiltRect block = rect_overlap((SiltRect){x, y, BLOCK, BLOCK}, awake);
            uint8_t found = flow->host->in_use(flow->host, total, block) ? mark(flow, block) : 0;
            if (!found) continue;
            blocks_activate_round(flow, x / BLOCK, y / BLOCK);
            flow->marks[block_at(flow, x, y)] |= found;
        }
    wrap_cells(flow);
    return flow->active_blocks > 0;
}

bool flow_narrow(Flow *flow) {
    blocks_keep(flow, READY | MOVING);
    return blocks_spread(flow);
}

/* ---- Moving it ---- */

static void carry_rider(Flow *flow, const SiltField *rider, bool soaks) {
    SiltRect cells = rect_finer(flow->host, flow->box, BLOCK);
    if (!rider || !flow->host->in_use(flow->host, rider, cells)) return;
    flow->rider = rider;
    flow->rider_soaks = soaks;
    wrap_floats(flow, rider->data);
    SWEEP(flow, stage_rider, PIECE);
    SWEEP(flow, commit_rider, PIECE);
}

void flow_carry(Flow *flow) {
    const Layers *layers = flow->layers;
    const Layer *layer = &layers->layer[flow->name];
    wrap_floats(flow, flow->before);
    for (int axis = 0; axis < 2; axis++) wrap_floats(flow, flow->moved[axis]);
    for (int slot = 0; slot < layer->slots; slot++) {
        plane_wrap(flow, layer->materials[slot]->data, sizeof(SiltMaterial));
        if (slot) wrap_floats(flow, layer->shares[slot]->data);
    }
    if (layers->wetness) wrap_floats(flow, layers->wetness->data);
    for (int i = 0; flow->name == LAYER_LIQUID && i < layers->rider_count; i++)
        carry_rider(flow, layers->riders[i], layers->soaks[i]);
    carry_rider(flow, layers->temperature, true);
    SWEEP(flow, stage_materials, PIECE);
    int slots = 0;
    for (int band = flow->box.y; band < flow->box.y + flow->box.height; band++)
        if (flow->findings[band].slots > slots) slots = flow->findings[band].slots;
    if (slots > flow->staging_slots) {
        if (!make_further_planes(flow, slots)) return;
        SWEEP(flow, stage_the_rest, PIECE);
    }
    SWEEP(flow, commit_materials, PIECE);
}

static void renew(const Flow *flow, SiltRect piece) {
    const Staged *staged = &flow->staged[block_at(flow, piece.x, piece.y)];
    if (!staged->stirred) return;
    bool spilt = spill(flow, piece);
    if (spilt || staged->recast) flow->assess(flow, piece, spilt);
    WIDE_PICK(flow->host->world->simd, restart_run)(flow, piece);
}

void flow_catch_up(Flow *flow) {
    bool overdue = false;
    for (int band = flow->box.y; band < flow->box.y + flow->box.height; band++) {
        overdue |= flow->findings[band].overdue;
        flow->findings[band].overdue = false;
    }
    if (!overdue) return;
    flow_carry(flow);
    blocks_sweep(flow, renew, PIECE);
}

bool flow_step(Flow *flow, Pass *drive) {
    flow_catch_up(flow);
    wrap_cells(flow);
    blocks_sweep(flow, drive, SILT_MAX_SIDE);
    if (!blocks_spread(flow)) return false;
    for (int axis = 0; axis < 2; axis++) wrap_floats(flow, flow->flux[axis]);
    SWEEP(flow, ration_run, SILT_MAX_SIDE);
    wrap_floats(flow, flow->spare);
    SWEEP(flow, pour_run, SILT_MAX_SIDE);
    return true;
}

void flow_end(Flow *flow) {
    blocks_keep(flow, 0);
}
