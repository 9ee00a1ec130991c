/* Gas spreads, goes with the wind, and thins away. Each block hands shares of what it holds to its
 * four neighbours, and is then written back evenly over its cells. Each gas goes in turn. */
#include <math.h>

#include "fumes.h"

enum { SIDES = 4, TILE_COLUMNS = SILT_TILE_WIDTH / BLOCK, TILE_ROWS = SILT_TILE_HEIGHT / BLOCK };
enum { TILE_SURVEYED = 1, TILE_WRITTEN = 2 };

/* Heavy gas slumps as well as diffusing; light gas is soon above the picture. */
static const float spreading_mm2_s[GAS_COUNT] = {24, 8}, lasting_seconds[GAS_COUNT] = {10, 1.2F};
static const float step_seconds = DRIFT_FRAMES * FRAME_SECONDS, least_mm = 0.02F;
/* Past a quarter to each side, a block would overshoot its neighbours. */
static const float most_spread = 0.2F;

typedef struct Drift {
    const SiltHost *host;
    Fumes *fumes;
    GasName name;
    SiltMaterial material;
    int tile_columns, tile_count;
    float spread;
    bool windy;
} Drift;

bool drift_start(const SiltHost *host, Fumes *fumes) {
    const SiltState *world = host->world;
    const SiltKey *lifetime = host->find_key(host, "lifetime"),
                  *burn = host->find_key(host, "burn");
    for (size_t id = 1; id < world->material_count; id++) {
        fumes->walls[id] = fumes->table.layers.blocks[id] && !(burn && burn->values[id]->given);
        if (fumes->table.gas_of[id] == GAS_NONE) continue;
        float seconds = lasting_seconds[fumes->table.gas_of[id]];
        if (lifetime && lifetime->values[id]->given)
            seconds = fminf(seconds, FRAME_SECONDS *
                                         (float)silt_member(lifetime->values[id], "ticks")->number);
        fumes->lasts[id] = seconds / (seconds + step_seconds);
    }
    fumes->columns = (world->width + BLOCK - 1) / BLOCK;
    fumes->rows = (world->height + BLOCK - 1) / BLOCK;
    size_t blocks = (size_t)fumes->columns * (size_t)fumes->rows;
    fumes->puffs = host->allocate(host, blocks * sizeof *fumes->puffs);
    fumes->walled = host->allocate(host, blocks);
    fumes->tiles = host->allocate(host, blocks);
    return fumes->puffs && fumes->walled && fumes->tiles;
}

static SiltRect cells_of(const Drift *drift, int column, int row) {
    return rect_overlap((SiltRect){column * BLOCK, row * BLOCK, BLOCK, BLOCK},
                        whole_world(drift->host));
}

static SiltRect blocks_of(const Drift *drift, int tile) {
    return rect_overlap((SiltRect){tile % drift->tile_columns * TILE_COLUMNS,
                                   tile / drift->tile_columns * TILE_ROWS, TILE_COLUMNS, TILE_ROWS},
                        (SiltRect){0, 0, drift->fumes->columns, drift->fumes->rows});
}

static SiltRect cells_of_tile(const Drift *drift, int tile) {
    return rect_finer(drift->host, blocks_of(drift, tile), BLOCK);
}

/* Finds a tile's walled blocks, once in a step. */
static void survey(const Drift *drift, int tile) {
    const SiltHost *host = drift->host;
    Fumes *fumes = drift->fumes;
    SiltRect cells = cells_of_tile(drift, tile), blocks = blocks_of(drift, tile);
    host->prepare(host, cells);
    fumes->tiles[tile] = TILE_SURVEYED;
    for (int row = blocks.y; row < blocks.y + blocks.height; row++)
        memset(&fumes->walled[row * fumes->columns + blocks.x], 0, (size_t)blocks.width);
    if (drift->name == GAS_LIGHT || !host->in_use(host, host->material, cells)) return;
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        const SiltMaterial *solids = materials_at(host->material, 0, y);
        uint8_t *walled = &fumes->walled[y / BLOCK * fumes->columns];
        for (int x = cells.x; x < cells.x + cells.width; x++)
            walled[x / BLOCK] |= fumes->walls[solids[x]];
    }
}

/* The mm of the gas whose turn it is, in a cell that has some gas. */
static float amount_in(const Drift *drift, int x, int y) {
    const Tabletop *table = &drift->fumes->table;
    const Layer *layer = &table->gas[drift->name];
    if (*materials_at(layer->materials[1], x, y))
        return layer_amount(&table->layers, layer, (SiltPoint){x, y}, drift->material);
    return *materials_at(layer->materials[0], x, y) == drift->material
               ? *floats_at(layer->total, x, y)
               : 0;
}

static float read_block(const Drift *drift, SiltRect cells) {
    float sum = 0;
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        const float *mm = floats_at(drift->fumes->table.gas_mm[drift->name], 0, y);
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if (mm[x] > 0) sum += amount_in(drift, x, y);
    }
    return sum / (BLOCK * BLOCK);
}

/* Gives false if the block cannot take gas. Past an open edge it is lost. */
static bool hand_over(const Drift *drift, SiltPoint block, float mm) {
    Fumes *fumes = drift->fumes;
    SiltBoundary boundary = drift->host->world->boundary;
    if (block.x < 0 || block.y < 0 || block.x >= fumes->columns || block.y >= fumes->rows) {
        if (boundary != SILT_WRAP)
            return boundary == SILT_OPEN || (boundary == SILT_OPEN_TOP && block.y < 0);
        block = (SiltPoint){(block.x + fumes->columns) % fumes->columns,
                            (block.y + fumes->rows) % fumes->rows};
    }
    int tile = block.y / TILE_ROWS * drift->tile_columns + block.x / TILE_COLUMNS;
    if (!fumes->tiles[tile]) survey(drift, tile);
    if (fumes->walled[block.y * fumes->columns + block.x]) return false;
    fumes->tiles[tile] |= TILE_WRITTEN;
    fumes->puffs[block.y * fumes->columns + block.x] += mm;
    return true;
}

static void scatter(const Drift *drift, int column, int row, float puff) {
    static const SiltPoint steps[SIDES] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    Fumes *fumes = drift->fumes;
    Velocity wind =
        drift->windy ? wind_at(&fumes->wind, column * BLOCK, row * BLOCK) : (Velocity){0};
    float scale = (float)DRIFT_FRAMES / BLOCK;
    /* A wind of more than a block in a step carries the rest clean away. */
    float whole = fmaxf(1, SIDES * drift->spread + scale * (fabsf(wind.x) + fabsf(wind.y)));
    float mm = puff * fumes->lasts[drift->material], kept = mm;
    for (int side = 0; side < SIDES; side++) {
        float along = scale * (wind.x * (float)steps[side].x + wind.y * (float)steps[side].y);
        float part = mm * (drift->spread + (along > 0 ? along : 0)) / whole;
        if (hand_over(drift, (SiltPoint){column + steps[side].x, row + steps[side].y},
                      part / sqrtf(sqrtf(whole))))
            kept -= part;
    }
    if (kept > 0) fumes->puffs[row * fumes->columns + column] += kept;
}

static void read_tile(const Drift *drift, int tile) {
    Fumes *fumes = drift->fumes;
    SiltRect blocks = blocks_of(drift, tile);
    if (!fumes->tiles[tile]) survey(drift, tile);
    for (int row = blocks.y; row < blocks.y + blocks.height; row++)
        for (int column = blocks.x; column < blocks.x + blocks.width; column++) {
            float puff = read_block(drift, cells_of(drift, column, row));
            if (puff == 0) continue;
            fumes->tiles[tile] |= TILE_WRITTEN;
            if (!fumes->walled[row * fumes->columns + column]) scatter(drift, column, row, puff);
        }
}

/* Beside a wall, gas stays in its own cell and only thins. */
static bool write_block(const Drift *drift, SiltRect cells, float puff, bool walled) {
    const Fumes *fumes = drift->fumes;
    const Layer *layer = &fumes->table.gas[drift->name];
    float even = puff * BLOCK * BLOCK / (float)(cells.width * cells.height);
    bool changed = false;
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        float *mm = floats_at(layer->total, 0, y);
        SiltMaterial *first = materials_at(layer->materials[0], 0, y);
        const SiltMaterial *second = materials_at(layer->materials[1], 0, y);
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            float before = mm[x] > 0 ? amount_in(drift, x, y) : 0;
            float after = walled ? before * fumes->lasts[drift->material] : even;
            if (after < least_mm) after = 0;
            if (before == 0 && after == 0) continue;
            changed = true;
            if (first[x] && drift->material &&
                (second[x] || (mm[x] > 0 && first[x] != drift->material))) {
                tabletop_set_gas(&fumes->table, (SiltPoint){x, y}, drift->material, after);
                continue;
            }
            mm[x] = after;
            first[x] = after > 0 ? drift->material : SILT_EMPTY;
        }
    }
    return changed;
}

static void write_tile(const Drift *drift, int tile) {
    Fumes *fumes = drift->fumes;
    SiltRect blocks = blocks_of(drift, tile);
    bool changed = false;
    for (int row = blocks.y; row < blocks.y + blocks.height; row++)
        for (int column = blocks.x; column < blocks.x + blocks.width; column++) {
            int at = row * fumes->columns + column;
            changed |= write_block(drift, cells_of(drift, column, row), fumes->puffs[at],
                                   fumes->walled[at]);
            fumes->puffs[at] = 0;
        }
    if (changed)
        drift->host->changed(drift->host, fumes->table.gas_mm[drift->name],
                             cells_of_tile(drift, tile));
}

static void burst_bubbles(const Drift *drift, SiltRect cells) {
    static const float lasting_share = 0.93F, least_fizz_mm = 0.002F;
    const SiltField *fizz = drift->fumes->table.fizz;
    if (!drift->host->in_use(drift->host, fizz, cells)) return;
    int any = 0;
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        float *mm = floats_at(fizz, cells.x, y);
        for (int x = 0; x < cells.width; x++) {
            any |= mm[x] != 0;
            mm[x] = mm[x] > least_fizz_mm ? mm[x] * lasting_share : 0;
        }
    }
    if (any) drift->host->changed(drift->host, fizz, cells);
}

/* Marks each gas that a tile holds. An amount with no material counts as `empty`. */
static void take_stock(const Drift *drift, SiltRect cells, bool *present) {
    const Layer *layer = &drift->fumes->table.gas[drift->name];
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            if (!(*floats_at(layer->total, x, y) > 0)) continue;
            present[*materials_at(layer->materials[0], x, y)] = true;
            for (int slot = 1; slot < layer->slots; slot++) {
                SiltMaterial material = *materials_at(layer->materials[slot], x, y);
                if (!material) break;
                present[material] = true;
            }
        }
}

/* Takes the first by name, since ids depend on how content was loaded. False if none is left. */
static bool next_gas(Drift *drift, bool *present) {
    const SiltState *world = drift->host->world;
    bool found = false;
    for (size_t id = 0; id < world->material_count; id++) {
        if (!present[id]) continue;
        if (!found || strcmp(world->material_names[id], world->material_names[drift->material]) < 0)
            drift->material = (SiltMaterial)id;
        found = true;
    }
    present[drift->material] = false;
    return found;
}

static void drift_layer(Drift *drift) {
    const SiltHost *host = drift->host;
    Fumes *fumes = drift->fumes;
    const SiltField *total = fumes->table.gas_mm[drift->name];
    bool present[SILT_MAX_MATERIALS] = {false};
    for (int tile = 0; tile < drift->tile_count; tile++)
        if (host->in_use(host, total, cells_of_tile(drift, tile)))
            take_stock(drift, cells_of_tile(drift, tile), present);
    while (next_gas(drift, present)) {
        for (int tile = 0; tile < drift->tile_count; tile++)
            if (host->in_use(host, total, cells_of_tile(drift, tile))) read_tile(drift, tile);
        for (int tile = 0; tile < drift->tile_count; tile++) {
            if (fumes->tiles[tile] & TILE_WRITTEN) write_tile(drift, tile);
            fumes->tiles[tile] &= TILE_SURVEYED;
        }
    }
    memset(fumes->tiles, 0, (size_t)drift->tile_count);
}

void drift(const SiltHost *host, void *state, const SiltSpan *span) {
    (void)span;
    Fumes *fumes = state;
    if (!fumes->table.layers.open) return;
    float block_mm = BLOCK * (float)host->world->cell_mm;
    Drift drift = {host, fumes, .tile_columns = (fumes->columns + TILE_COLUMNS - 1) / TILE_COLUMNS,
                   .windy = wind_is_ready(host, &fumes->wind)};
    drift.tile_count = drift.tile_columns * ((fumes->rows + TILE_ROWS - 1) / TILE_ROWS);
    for (int tile = 0; tile < drift.tile_count; tile++)
        burst_bubbles(&drift, cells_of_tile(&drift, tile));
    for (drift.name = 0; drift.name < GAS_COUNT; drift.name++) {
        drift.spread =
            fminf(most_spread, spreading_mm2_s[drift.name] * step_seconds / (block_mm * block_mm));
        drift_layer(&drift);
    }
}
