/* A liquid that does not mix with water spreads across it as a layer of its own.
 *
 * Its thickness t flows at g' t³ / (3 nu) down its own slope, g' being gravity reduced by the
 * water's buoyancy. As much water flows the other way, so the depth is unchanged. */
#include <math.h>

#include "film.h"

static const float largest_share = 0.125F; /* of a difference in thickness, in one frame */
static const float least_mm = 2e-5F;

typedef struct Column {
    SiltPoint cell;
    Blend blend;
    float oily, watery;     /* mm */
    int top_oil, top_water; /* the most plentiful of each in the blend */
} Column;

static Column column_at(const Layers *layers, SiltPoint cell) {
    Column column = {.cell = cell};
    if (!layers_blocked(layers, cell)) layers_read(layers, LAYER_LIQUID, cell, &column.blend);
    for (int i = column.blend.count - 1; i >= 0; i--) {
        bool watery = layers->watery[column.blend.materials[i]] > 0;
        *(watery ? &column.watery : &column.oily) += column.blend.mm[i];
        *(watery ? &column.top_water : &column.top_oil) = i;
    }
    return column;
}

static float traded_mm(const Film *film, const Column *giver, const Column *taker) {
    const Layers *layers = &film->layers;
    if (giver->oily <= film->thinnest->value || taker->watery <= film->thinnest->value) return 0;
    SiltMaterial oil = giver->blend.materials[giver->top_oil];
    SiltMaterial water = taker->blend.materials[taker->top_water];
    if (film->yield_root[oil] > 0 || film->yield_root[water] > 0) return 0;
    float oil_density = layers->density->numbers[oil], density = layers->density->numbers[water];
    float gravity = GRAVITY_MM_S2 * fabsf(density - oil_density) / fmaxf(density, oil_density);
    float root = fmaxf(film->viscosity_root[oil], film->viscosity_root[water]);
    float viscosity = root * root * root * root * (root * root * root * root);
    float mean = (giver->oily + taker->oily) / 2, cell_mm = (float)layers->host->world->cell_mm;
    float share =
        gravity * mean * mean * mean / (3 * viscosity) * FRAME_SECONDS / (cell_mm * cell_mm);
    return fminf(fminf(share, largest_share) * (giver->oily - taker->oily), taker->watery / 4);
}

static void hand_over(const Layers *layers, const Column *from, Blend *rest, Blend *to, bool watery,
                      float mm) {
    for (int i = 0; i < from->blend.count; i++) {
        SiltMaterial material = from->blend.materials[i];
        if ((layers->watery[material] > 0) != watery) continue;
        float part = mm * from->blend.mm[i] / (watery ? from->watery : from->oily);
        blend_add(layers, rest, material, -part);
        blend_add(layers, to, material, part);
    }
}

static void level_pair(const Film *film, SiltPoint first, SiltPoint second) {
    const Layers *layers = &film->layers;
    Column pair[2] = {column_at(layers, first), column_at(layers, second)};
    const Column *giver = &pair[pair[1].oily > pair[0].oily], *taker = &pair[giver == pair];
    float mm = traded_mm(film, giver, taker);
    if (mm < least_mm) return;
    Blend given = giver->blend, taken = taker->blend;
    hand_over(layers, giver, &given, &taken, false, mm);
    hand_over(layers, taker, &taken, &given, true, mm);
    layers_write(layers, LAYER_LIQUID, giver->cell, &given);
    layers_write(layers, LAYER_LIQUID, taker->cell, &taken);
}

static float oily_mm(const Layers *layers, ptrdiff_t at) {
    const Layer *liquid = &layers->layer[LAYER_LIQUID];
    SiltMaterial first = ((const SiltMaterial *)liquid->materials[0]->data)[at];
    bool mostly = first && layers->watery[first] == 0;
    float share = mostly;
    for (int slot = 1; slot < liquid->slots; slot++) {
        SiltMaterial material = ((const SiltMaterial *)liquid->materials[slot]->data)[at];
        if (!material) break;
        float held = ((const float *)liquid->shares[slot]->data)[at];
        if ((layers->watery[material] == 0) != mostly) share += mostly ? -held : held;
    }
    return share * ((const float *)liquid->total->data)[at];
}

/* Whether a row, or the cell after it, has any oil. */
static bool has_oil(const Layers *layers, SiltRect rect, int y) {
    const Layer *liquid = &layers->layer[LAYER_LIQUID];
    for (int slot = 0; slot < liquid->slots; slot++) {
        const SiltMaterial *ids = materials_at(liquid->materials[slot], rect.x, y);
        SiltMaterial any = 0, all = UINT16_MAX;
        for (int i = 0; i <= SILT_TILE_WIDTH; i++) any |= ids[i], all &= ids[i];
        if (!any && slot) return false;
        for (int i = 0; any && i <= (any == all ? 0 : rect.width); i++)
            if (ids[i] && layers->watery[ids[i]] == 0) return true;
    }
    return false;
}

/* The edges fall into four sets, in none of which two share a cell. */
static void level_set(const Film *film, SiltRect rect, int set, unsigned rows) {
    const Layers *layers = &film->layers;
    const SiltField *depth = layers->layer[LAYER_LIQUID].total;
    int down = set / 2, across = !down, parity = set % 2;
    float thinnest = (float)film->thinnest->value;
    for (int y = rect.y + down * parity; y < rect.y + rect.height; y += 1 + down)
        for (int x = rect.x + across * parity; rows >> (y - rect.y) & 1 && x < rect.x + rect.width;
             x += 1 + across) {
            SiltPoint next = {x + across, y + down};
            if (*floats_at(depth, x, y) <= thinnest || !silt_locate(layers->host->world, &next))
                continue;
            float here = oily_mm(layers, y * depth->stride + x);
            float there = oily_mm(layers, next.y * depth->stride + next.x);
            if (fmaxf(here, there) > thinnest && fabsf(here - there) * largest_share > least_mm)
                level_pair(film, (SiltPoint){x, y}, next);
        }
}

static void run(const SiltHost *host, void *state, const SiltSpan *span) {
    const Film *film = state;
    if (!film->layers.open) return;
    SiltRect rect = span->rect;
    unsigned rows = 0;
    for (int y = 0; y <= rect.height; y++)
        rows |= (unsigned)has_oil(&film->layers, rect, rect.y + y) << y;
    rows |= rows >> 1;
    int order = (int)(silt_mix(host->world->step) % 4);
    for (int set = 0; rows && set < 4; set++) level_set(film, rect, set ^ order, rows);
}

bool declare_floating(const SiltHost *host, Film *film) {
    static const SiltSystemDesc system = {.name = "float",
                                          .phase = SILT_PHASE_MOVE,
                                          .order = SILT_ORDER_TILES,
                                          .repeat = SILT_EACH_FRAME,
                                          .reach = 1,
                                          .reads = {"depth", "material", "depth.1", "depth.2",
                                                    "depth.3", "depth.4", "depth.5", "depth.6"},
                                          .writes = {"depth"},
                                          .run = run};
    film->floating = host->system(host, &system);
    return film->floating;
}
