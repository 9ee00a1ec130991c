/* Carries each material of a layer by what has moved, and ranks them again in every cell. */
#include "silt/sdk/paper/upwind.h"

enum { PIECE_CELLS = PIECE * BLOCK, ID_BITS = 16 };

_Static_assert(SILT_MAX_MATERIALS <= 1 << (ID_BITS - 1), "two ids fit in a positive int");

/* The materials in and round a piece. */
typedef struct MaterialSet {
    int count, slots;
    SiltMaterial materials[SILT_MAX_MATERIALS];
} MaterialSet;

/* Each cell's most plentiful materials so far. */
typedef struct Ranking {
    int slots;
    _Alignas(64) float mm[LAYER_SLOTS][PIECE_CELLS];
    SiltMaterial materials[LAYER_SLOTS][PIECE_CELLS];
} Ranking;

WIDE_INLINE const Layer *layer_in(const Flow *flow) {
    return &flow->layers->layer[flow->name];
}

WIDE_INLINE Ints ids_in(const Layer *layer, int slot, ptrdiff_t at) {
    Ints ids = ids_load((const SiltMaterial *)layer->materials[slot]->data + at);
    return slot ? ids : ids | ((ids == 0) & layer->plain);
}

static void enrol(MaterialSet *present, Ints ids, Ints wanted) {
    for (int i = 0; i < present->count; i++) wanted &= ids != present->materials[i];
    for (unsigned lanes; (lanes = floats_signs(wanted));) {
        int32_t id = ids[__builtin_ctz(lanes)];
        present->materials[present->count++] = (SiltMaterial)id;
        wanted &= ids != id;
    }
}

/* A quick answer for the usual case: that of the first cell, if all have it alone. Else `empty`. */
static SiltMaterial sole_material(const Flow *flow, SiltRect piece) {
    const Layer *layer = layer_in(flow);
    SiltMaterial first = *materials_at(layer->materials[0], piece.x, piece.y);
    for (int y = piece.y - 2; first && y < piece.y + piece.height + 2; y++) {
        const SiltMaterial *firsts = materials_at(layer->materials[0], piece.x - 2, y);
        const SiltMaterial *seconds = materials_at(layer->materials[1], piece.x - 2, y);
        Ints odd = {0};
        for (int x = 0; x < piece.width + 4; x += FLOAT_LANES)
            odd |= lanes_below(piece.width + 4 - x) &
                   ((ids_load(firsts + x) ^ first) | ids_load(seconds + x));
        if (any_lane(odd != 0)) return SILT_EMPTY;
    }
    return first;
}

static void find_cast(const Flow *flow, SiltRect piece, MaterialSet *present) {
    const Layer *layer = layer_in(flow);
    present->count = present->slots = 0;
    SiltRect near = {piece.x - 2, piece.y - 2, piece.width + 4, piece.height + 4};
    EACH_VECTOR (near, flow->stride, x, y, at) {
        Ints wanted = lanes_within(near, x) & (floats_load(flow->before + at) > 0);
        for (int slot = 0; slot < layer->slots; slot++) {
            Ints ids = ids_in(layer, slot, at);
            wanted &= ids != 0;
            if (!any_lane(wanted)) break;
            enrol(present, ids, wanted);
            if (slot >= present->slots) present->slots = slot + 1;
        }
    }
}

/* By name, since the order settles ties and sums, and ids depend on how content was loaded. */
static void sort_cast(const Flow *flow, MaterialSet *present) {
    const char *const *names = flow->host->world->material_names;
    for (int i = 1; i < present->count; i++) {
        SiltMaterial material = present->materials[i];
        int at = i;
        for (; at > 0 && strcmp(names[present->materials[at - 1]], names[material]) > 0; at--)
            present->materials[at] = present->materials[at - 1];
        present->materials[at] = material;
    }
}

static void find_edges(Upwind *upwind, const Flow *flow, const MaterialSet *present, int member) {
    const Layer *layer = layer_in(flow);
    int32_t material = present->materials[member];
    EACH_ROUND_PIECE(upwind, 2, own, at) {
        Floats share = {0}, rest = floats_splat(1);
        for (int slot = 1; slot < present->slots; slot++) {
            Ints ids = ids_in(layer, slot, at);
            Floats held = floats_load((const float *)layer->shares[slot]->data + at);
            held = floats_min(rest, floats_where(ids != 0, held));
            share += floats_where(ids == material, held);
            rest -= held;
        }
        share += floats_where(ids_in(layer, 0, at) == material, rest);
        floats_store(upwind->concentration.values + own,
                     floats_where(floats_load(flow->before + at) > 0, share));
    }
    upwind_edges(upwind, flow);
}

/* Slopes that were limited one by one need not add up to 1 at an edge, unless there are two. */
static void sum_edges(Upwind *upwind, const Flow *flow, const MaterialSet *present,
                      Padded sums[2]) {
    memset(sums, 0, 2 * sizeof *sums);
    for (int member = 0; member < present->count; member++) {
        find_edges(upwind, flow, present, member);
        for (int axis = 0; axis < 2; axis++) EACH_ROUND_PIECE(upwind, axis, own, at)
        floats_store(sums[axis].values + own,
                     padded_load(&sums[axis], own) + padded_load(&upwind->at_edge[axis], own));
    }
}

static void scale_edges(Upwind *upwind, const Padded sums[2]) {
    for (int axis = 0; axis < 2; axis++) EACH_ROUND_PIECE(upwind, axis, own, at) {
            Floats sum = padded_load(&sums[axis], own);
            floats_store(upwind->at_edge[axis].values + own,
                         floats_where(sum > 0, padded_load(&upwind->at_edge[axis], own) / sum));
        }
}

/* For a cell with more materials than any layer holds. */
static void merge_extra(const Flow *flow, Ranking *ranking, ptrdiff_t cell, SiltMaterial material,
                        float mm) {
    int slots = ranking->slots;
    Blend blend = {.count = slots};
    for (int slot = 0; slot < slots; slot++) {
        blend.materials[slot] = ranking->materials[slot][cell];
        blend.mm[slot] = ranking->mm[slot][cell];
    }
    blend_add(flow->layers, &blend, material, mm);
    blend_fit(flow->layers, &blend, slots);
    for (int slot = 0; slot < slots; slot++) {
        ranking->materials[slot][cell] = slot < blend.count ? blend.materials[slot] : SILT_EMPTY;
        ranking->mm[slot][cell] = slot < blend.count ? blend.mm[slot] : 0;
    }
}

static void add_slot(Ranking *ranking) {
    memset(ranking->mm[ranking->slots], 0, sizeof *ranking->mm);
    memset(ranking->materials[ranking->slots++], 0, sizeof *ranking->materials);
}

static void rank(const Upwind *upwind, const Flow *flow, Ranking *ranking, SiltMaterial material) {
    SiltRect piece = upwind->piece;
    EACH_VECTOR (piece, flow->stride, x, y, at) {
        ptrdiff_t own = padded_offset(upwind, x, y),
                  cell = (ptrdiff_t)(y - piece.y) * PIECE + x - piece.x;
        Floats mm = padded_load(&upwind->concentration, own) * floats_load(flow->before + at) +
                    upwind_gain(upwind, flow, own, at, (Floats){0});
        mm = floats_where(mm > floats_load(flow->total + at) * LEAST_SHARE, mm);
        Ints ids = (mm > 0) & material;
        for (int slot = 0; slot < LAYER_SLOTS && any_lane((mm > 0) & lanes_within(piece, x));
             slot++) {
            if (slot == ranking->slots) add_slot(ranking);
            Floats held = floats_load(ranking->mm[slot] + cell);
            Ints holder = ids_load(ranking->materials[slot] + cell), wins = mm > held;
            floats_store(ranking->mm[slot] + cell, floats_select(wins, mm, held));
            ids_store(ranking->materials[slot] + cell, ints_select(wins, ids, holder));
            mm = floats_select(wins, held, mm);
            ids = ints_select(wins, holder, ids);
        }
        for (unsigned extra = floats_signs((mm > 0) & lanes_within(piece, x)); extra;
             extra &= extra - 1) {
            int lane = __builtin_ctz(extra);
            merge_extra(flow, ranking, cell + lane, (SiltMaterial)ids[lane], mm[lane]);
        }
    }
}

static void stage_ranking(const Flow *flow, SiltRect piece, const Ranking *ranking) {
    EACH_VECTOR (piece, flow->stride, x, y, at) {
        ptrdiff_t cell = (ptrdiff_t)(y - piece.y) * PIECE + x - piece.x;
        Floats total = {0};
        for (int slot = 0; slot < ranking->slots; slot++)
            total += floats_load(ranking->mm[slot] + cell);
        for (int slot = 1; slot < ranking->slots; slot++)
            floats_store(flow->staged_shares[slot] + at,
                         floats_where(total > 0, floats_load(ranking->mm[slot] + cell) / total));
        for (int slot = 0; slot < ranking->slots; slot += 2) {
            Ints pair = ids_load(ranking->materials[slot] + cell);
            if (slot + 1 < ranking->slots)
                pair |= ids_load(ranking->materials[slot + 1] + cell) << ID_BITS;
            floats_store(flow->staged_pairs[slot / 2] + at, (Floats)pair);
        }
    }
}

static __attribute__((noinline)) int stage_mixture(const Flow *flow, SiltRect piece,
                                                   const MaterialSet *present) {
    Upwind upwind = {.piece = piece, .stride = flow->stride};
    Padded sums[2];
    Ranking ranking;
    ranking.slots = 0;
    add_slot(&ranking);
    upwind_weigh(&upwind, flow);
    if (present->count > 2) sum_edges(&upwind, flow, present, sums);
    for (int member = 0; member < present->count; member++) {
        find_edges(&upwind, flow, present, member);
        if (present->count > 2) scale_edges(&upwind, sums);
        rank(&upwind, flow, &ranking, present->materials[member]);
    }
    if (ranking.slots <= flow->staging_slots) stage_ranking(flow, piece, &ranking);
    return ranking.slots;
}

void WIDE(stage_materials)(const Flow *flow, SiltRect piece) {
    Staged *staged = &flow->staged[block_at(flow, piece.x, piece.y)];
    *staged = (Staged){.stirred = piece_is_stirred(flow, piece)};
    if (!staged->stirred) return;
    MaterialSet present;
    staged->sole = sole_material(flow, piece);
    if (staged->sole) return;
    find_cast(flow, piece, &present);
    sort_cast(flow, &present);
    if (present.count == 1) staged->sole = present.materials[0];
    if (present.count > 1) staged->slots = stage_mixture(flow, piece, &present);
    staged->unstaged = staged->slots > flow->staging_slots;
    Findings *findings = &flow->findings[piece.y / BLOCK];
    if (staged->slots > findings->slots) findings->slots = staged->slots;
}

void WIDE(stage_the_rest)(const Flow *flow, SiltRect piece) {
    if (flow->staged[block_at(flow, piece.x, piece.y)].unstaged) WIDE(stage_materials)(flow, piece);
}

WIDE_INLINE Ints staged_ids(const Flow *flow, int slot, ptrdiff_t at) {
    Ints pair = (Ints)floats_load(flow->staged_pairs[slot / 2] + at);
    return pair >> slot % 2 * ID_BITS & ((1 << ID_BITS) - 1);
}

/* A further slot may have no memory until set() gives it some. */
static __attribute__((noinline)) void set_lanes(const Flow *flow, const SiltField *field,
                                                ptrdiff_t at, const Floats *values,
                                                unsigned lanes) {
    for (; lanes; lanes &= lanes - 1) {
        int lane = __builtin_ctz(lanes);
        flow->host->set(flow->host, field, (int)(at % flow->stride) + lane,
                        (int)(at / flow->stride), (*values)[lane]);
    }
}

/* It writes only what differs, so that a slot takes no memory until a cell needs it. */
WIDE_INLINE void commit_cells(const Flow *flow, const Staged *staged, ptrdiff_t at, Ints lanes) {
    const Layer *layer = layer_in(flow);
    for (int slot = 0; slot < layer->slots; slot++) {
        SiltMaterial *materials = (SiltMaterial *)layer->materials[slot]->data + at;
        Ints held = ids_load(materials), ids = {0};
        if (slot < staged->slots) ids = staged_ids(flow, slot, at);
        else if (!slot) ids += staged->sole;
        lanes &= (held | ids) != 0;
        if (!any_lane(lanes)) return;
        Floats share = slot && slot < staged->slots ? floats_load(flow->staged_shares[slot] + at)
                                                    : (Floats){0};
        if (slot >= layer->usual_slots &&
            any_lane(lanes &
                     ((held == 0) | (floats_load((float *)layer->shares[slot]->data + at) == 0)))) {
            Floats numbers = __builtin_convertvector(ids, Floats);
            set_lanes(flow, layer->materials[slot], at, &numbers, floats_signs(lanes));
            set_lanes(flow, layer->shares[slot], at, &share, floats_signs(lanes));
            continue;
        }
        ids_store(materials, ints_select(lanes, ids, held));
        if (!slot) continue;
        float *shares = (float *)layer->shares[slot]->data + at;
        floats_store(shares, floats_select(lanes, share, floats_load(shares)));
    }
}

void WIDE(commit_materials)(const Flow *flow, SiltRect piece) {
    Staged *staged = &flow->staged[block_at(flow, piece.x, piece.y)];
    flow->host->changed(flow->host, layer_in(flow)->total, piece);
    if (!staged->slots && !staged->sole) return;
    staged->recast = staged->slots > 0;
    const SiltField *further = layer_in(flow)->materials[layer_in(flow)->usual_slots];
    if (staged->slots > layer_in(flow)->usual_slots ||
        flow->host->in_use(flow->host, further, piece))
        flow->host->changed(flow->host, further, piece);
    EACH_VECTOR (piece, flow->stride, x, y, at) {
        Ints lanes = lanes_within(piece, x) & (floats_load(flow->total + at) > 0);
        if (staged->sole) lanes &= floats_load(flow->before + at) == 0;
        else lanes &= lanes_stirred(flow, at) & (staged_ids(flow, 0, at) != 0);
        if (!any_lane(lanes)) continue;
        commit_cells(flow, staged, at, lanes);
        staged->recast = true;
    }
}
