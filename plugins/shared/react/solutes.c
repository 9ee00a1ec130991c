/* What elements do by themselves in the top view: they diffuse through standing water, and some
 * gather into crystals when the paper dries. Inside the paper the wash moves them. */
#include <math.h>

#include "mixing.h"

enum { FRAMES_BETWEEN = 8, WIDE_ROW = SILT_TILE_WIDTH + 1, CRYSTAL_CELLS = 4 };
enum { GRID_CELLS = WIDE_ROW * (SILT_TILE_HEIGHT + 1) };

/* Concentrations that differ by less than this share, or this much, are even. */
static const float even_share = 0.01F, even_difference = 1e-4F;
static const float most_share = 0.2F, least_crystal = 1e-5F;

/* A tile, with the column to its right and the row under it. */
typedef struct Pool {
    const Mixing *mixing;
    SiltRect tile;
    float standing[GRID_CELLS], water[GRID_CELLS]; /* mm, without and with that in the paper */
    bool any_standing;
} Pool;

static void read_water(Pool *pool) {
    const Layers *layers = &pool->mixing->table.layers;
    const SiltField *depth = layers->layer[LAYER_LIQUID].total;
    memset(pool->standing, 0, sizeof pool->standing);
    pool->any_standing = false;
    for (int y = 0; y <= pool->tile.height; y++)
        for (int x = 0; x <= pool->tile.width; x++) {
            SiltPoint cell = {pool->tile.x + x, pool->tile.y + y};
            if (!(*floats_at(depth, cell.x, cell.y) > 0) ||
                !silt_locate(layers->host->world, &cell) ||
                layers->blocks[*materials_at(layers->host->material, cell.x, cell.y)])
                continue;
            pool->water[y * WIDE_ROW + x] = layers_water_mm(layers, cell);
            pool->standing[y * WIDE_ROW + x] =
                pool->water[y * WIDE_ROW + x] - layers_soaked_mm(layers, cell);
            pool->any_standing = true;
        }
}

static float *amount_in(const Pool *pool, const SiltField *field, int at) {
    SiltPoint cell = {pool->tile.x + at % WIDE_ROW, pool->tile.y + at / WIDE_ROW};
    silt_locate(pool->mixing->table.layers.host->world, &cell);
    return floats_at(field, cell.x, cell.y);
}

static void diffuse(const Pool *pool, const SiltField *field, float share) {
    const SiltHost *host = pool->mixing->table.layers.host;
    float strengths[GRID_CELLS], gains[GRID_CELLS] = {0};
    for (int at = 0; at < GRID_CELLS; at++)
        strengths[at] = pool->standing[at] > 0 ? *amount_in(pool, field, at) / pool->water[at] : 0;
    for (int y = 0; y < pool->tile.height; y++)
        for (int at = y * WIDE_ROW; at < y * WIDE_ROW + pool->tile.width; at++)
            for (int step = 1; strengths[at] + strengths[at + 1] + strengths[at + WIDE_ROW] > 0 &&
                               step <= WIDE_ROW;
                 step += WIDE_ROW - 1) {
                float difference = strengths[at] - strengths[at + step];
                if (fabsf(difference) <=
                    even_difference + even_share * fminf(strengths[at], strengths[at + step]))
                    continue;
                float moved = share * difference *
                              fmaxf(0, fminf(pool->standing[at], pool->standing[at + step]));
                gains[at] -= moved;
                gains[at + step] += moved;
            }
    for (int at = 0; at < GRID_CELLS; at++)
        if (gains[at] != 0)
            host->set(host, field, pool->tile.x + at % WIDE_ROW, pool->tile.y + at / WIDE_ROW,
                      fmaxf(0, *amount_in(pool, field, at) + gains[at]));
}

static bool is_dry(const Layers *layers, SiltPoint cell) {
    return !(layers->wetness && *floats_at(layers->wetness, cell.x, cell.y) > 0) &&
           layers_water_mm(layers, cell) == 0;
}

/* Each small square of paper has one seed, to which the crystals round it go once it is dry too. */
static SiltPoint seed_for(const Layers *layers, SiltPoint cell) {
    const SiltState *world = layers->host->world;
    uint64_t dice = silt_random(world->seed, cell.x / CRYSTAL_CELLS, cell.y / CRYSTAL_CELLS, 0);
    SiltPoint seed = {cell.x - cell.x % CRYSTAL_CELLS + (int)(dice % CRYSTAL_CELLS),
                      cell.y - cell.y % CRYSTAL_CELLS +
                          (int)(dice / CRYSTAL_CELLS % CRYSTAL_CELLS)};
    if (seed.x >= world->width || seed.y >= world->height) return cell;
    for (int y = cell.y < seed.y ? cell.y : seed.y; y <= cell.y || y <= seed.y; y++)
        for (int x = cell.x < seed.x ? cell.x : seed.x; x <= cell.x || x <= seed.x; x++)
            if (layers->blocks[*materials_at(layers->host->material, x, y)]) return cell;
    return seed;
}

static void crystallise(const Mixing *mixing, SiltRect tile, const Solute *solute) {
    const Layers *layers = &mixing->table.layers;
    SiltMaterial crystal = solute->dries_to->material;
    const SiltValue *carried = silt_member(layers->carries->values[crystal], solute->name);
    float each_mm = carried && carried->number > 0 ? (float)carried->number : 1;
    for (int y = tile.y; y < tile.y + tile.height; y++)
        for (int x = tile.x; x < tile.x + tile.width; x++) {
            float amount = *floats_at(solute->field, x, y);
            SiltPoint cell = {x, y};
            if (amount < least_crystal || !is_dry(layers, cell)) continue;
            SiltPoint seed = seed_for(layers, cell);
            if (!is_dry(layers, seed)) continue;
            layers->host->set(layers->host, solute->field, x, y, 0);
            tabletop_give(&mixing->table, seed, crystal, amount / each_mm);
        }
}

static bool holds_any(const SiltField *field, SiltRect tile) {
    int any = 0;
    for (int y = tile.y; y <= tile.y + tile.height; y++)
        for (int x = 0; x < WIDE_ROW; x++) any |= floats_at(field, tile.x, y)[x] > 0;
    return any;
}

static void settle(const SiltHost *host, void *state, const SiltSpan *span) {
    const Mixing *mixing = state;
    SiltRect reach = {span->rect.x, span->rect.y, span->rect.width + 1, span->rect.height + 1};
    double cell_mm = host->world->cell_mm;
    float share = fminf(most_share, (float)(mixing->diffusion->value * FRAMES_BETWEEN *
                                            FRAME_SECONDS / (cell_mm * cell_mm)));
    Pool pool;
    pool.mixing = NULL;
    for (const Solute *solute = mixing->solutes; solute < mixing->solutes + mixing->solute_count;
         solute++) {
        if (!host->in_use(host, solute->field, reach) || !holds_any(solute->field, span->rect))
            continue;
        if (!pool.mixing) {
            pool.mixing = mixing;
            pool.tile = span->rect;
            read_water(&pool);
        }
        if (pool.any_standing && share > 0) diffuse(&pool, solute->field, share);
        if (solute->dries_to->given) crystallise(mixing, span->rect, solute);
    }
}

bool solutes_declare(const SiltHost *host, Mixing *mixing) {
    static const SiltKeyDesc dries_to = {
        .name = "dries_to",
        .type = SILT_MATERIAL,
        .help = "Top view: the grains that it gathers into once the paper is dry."};
    static const SiltKeyDesc diffusion = {
        .name = "diffusion",
        .unit = "mm²/s",
        .max = 10,
        .fallback = 0.2,
        .help = "Top view: how fast elements spread through standing water."};
    static const SiltSystemDesc system = {.name = "settle",
                                          .phase = SILT_PHASE_REACT + 10,
                                          .order = SILT_ORDER_TILES,
                                          .repeat = SILT_EACH_FRAME,
                                          .period = FRAMES_BETWEEN,
                                          .views = SILT_TOP,
                                          .reach = 1,
                                          .reads = {"depth", "wetness", "material"},
                                          .writes = {"heap"},
                                          .run = settle};
    mixing->diffusion = host->param(host, &diffusion);
    mixing->settling = host->system(host, &system);
    return host->element_key(host, &dries_to);
}
