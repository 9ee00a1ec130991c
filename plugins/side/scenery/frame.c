/* Before each drawing: finds memory, surveys the cells, and shares out the work on the maps. */
#include "scenery.h"

/* Time starts again after some 39 hours, so that it stays exact in a float. */
static const uint64_t LONGEST_TIME = 1 << 23;

void *frame_memory(Scenery *scenery, size_t count, size_t size) {
    void *memory =
        scenery->lacks_memory ? NULL : scenery->host->allocate(scenery->host, count * size);
    scenery->lacks_memory = !memory;
    return memory;
}

static Map map_memory(Scenery *scenery) {
    size_t rows = (size_t)scenery->rows;
    return (Map){frame_memory(scenery, rows * (size_t)scenery->columns, sizeof(uint32_t)),
                 frame_memory(scenery, rows * (size_t)scenery->stride, sizeof(uint32_t))};
}

static void take_memory(Scenery *scenery) {
    const SiltState *world = scenery->host->world;
    scenery->width = world->width;
    scenery->height = world->height;
    scenery->stride = (world->width + SILT_TILE_WIDTH - 1) / SILT_TILE_WIDTH * SILT_TILE_WIDTH;
    scenery->columns = (world->width + BLOCK - 1) / BLOCK;
    scenery->rows = (world->height + BLOCK - 1) / BLOCK;
    scenery->key = (uint32_t)silt_mix(world->seed + 1);
    size_t stride = (size_t)scenery->stride, height = (size_t)world->height;
    size_t columns = (size_t)scenery->columns, rows = (size_t)scenery->rows;
    scenery->traits = frame_memory(scenery, stride * rows * BLOCK, 1);
    scenery->roofs = frame_memory(scenery, stride, sizeof *scenery->roofs);
    scenery->blocks = frame_memory(scenery, (columns + 2) * (rows + 2), sizeof(Block));
    scenery->reaches = frame_memory(scenery, stride / 2 * height, sizeof(Reach));
    scenery->reach_counts = frame_memory(scenery, height, sizeof *scenery->reach_counts);
    scenery->light = map_memory(scenery);
    scenery->veil = map_memory(scenery);
    scenery->overcast = frame_memory(scenery, columns, sizeof(float));
    scenery->clear = frame_memory(scenery, 2 * columns, sizeof(float));
    scenery->copy =
        frame_memory(scenery, (stride + 2 * (size_t)COPY_MARGIN) * height, sizeof(uint32_t));
    scenery->hazy = frame_memory(scenery, rows, sizeof(bool));
    scenery->mirrored = frame_memory(scenery, height, sizeof(bool));
    scenery->ridges = frame_memory(scenery, RIDGES * stride, sizeof *scenery->ridges);
    scenery->bolt.columns = frame_memory(scenery, BOLT_FORKS * height, sizeof(int16_t));
    scenery->flames.levels = frame_memory(scenery, FLAME_ROWS, stride + 2 * (size_t)FLAME_MARGIN);
    scenery->flames.inks = frame_memory(scenery, FLAME_ROWS * stride, sizeof(uint32_t));
    scenery->has_memory = true;
}

/* A small world is drawn whole, so that any viewport is an exact part of its picture. */
bool frame_focus(const SiltHost *host, void *state, SiltRect cells) {
    enum { SMALL_WORLD_CELLS = 1 << 19, LIGHT_REACH = 2 * SILT_TILE_WIDTH };
    Scenery *scenery = state;
    int width = host->world->width, height = host->world->height;
    bool in_part = width * height > SMALL_WORLD_CELLS;
    Bounds drawn = scenery->drawn =
        in_part ? (Bounds){cells.x, cells.y, cells.x + cells.width, cells.y + cells.height}
                : (Bounds){0, 0, width, height};
    Bounds near = scenery->cells = (Bounds){
        most(drawn.left - LIGHT_REACH, 0), most(drawn.top - LIGHT_REACH, 0),
        least(drawn.right + LIGHT_REACH, width), least(drawn.bottom + LIGHT_REACH, height)};
    scenery->in_blocks =
        (Bounds){near.left / BLOCK, near.top / BLOCK, (near.right + BLOCK - 1) / BLOCK,
                 (near.bottom + BLOCK - 1) / BLOCK};
    return in_part;
}

/* The blocks round the survey may hold what an earlier frame left there. */
static void clear_border(const Scenery *scenery) {
    Bounds blocks = scenery->in_blocks;
    for (int row = blocks.top; row < blocks.bottom; row++)
        *block_at(scenery, blocks.left - 1, row) = *block_at(scenery, blocks.right, row) =
            (Block){0};
    for (int column = blocks.left - 1; column <= blocks.right; column++)
        *block_at(scenery, column, blocks.top - 1) = *block_at(scenery, column, blocks.bottom) =
            (Block){0};
}

static void survey(void *user, int index, int worker) {
    (void)worker;
    const Scenery *scenery = user;
    int row = scenery->in_blocks.top + index;
    WIDE_PICK(scenery->host->world->simd, survey_band)(scenery, row);
    for (int y = row * BLOCK; scenery->has_water && y < least((row + 1) * BLOCK, scenery->height);
         y++)
        pools_find_row(scenery, y);
}

/* These touch nothing of each other's. */
typedef enum Task { TASK_LIGHT, TASK_MIST, TASK_FLAMES, TASK_POOLS, TASKS } Task;

static void run_task(void *user, int task, int worker) {
    (void)worker;
    Scenery *scenery = user;
    SiltSimd simd = scenery->host->world->simd;
    if (task == TASK_LIGHT && scenery->has_light) {
        lighting_spread(scenery);
        WIDE_PICK(simd, map_widen)(scenery, &scenery->light);
    } else if (task == TASK_MIST) {
        if (scenery->set[HAZE] > 0) haze_rise(scenery);
        if (!scenery->has_veil) return;
        mist_gather(scenery);
        WIDE_PICK(simd, map_widen)(scenery, &scenery->veil);
    } else if (task == TASK_FLAMES && scenery->set[FIRE] > 0) {
        WIDE_PICK(simd, flames_advance)(scenery);
    } else if (task == TASK_POOLS) {
        WIDE_PICK(simd, survey_roofs)(scenery);
        if (!scenery->has_water) return;
        pools_join(scenery);
        pools_find_mirrored(scenery);
    }
}

bool frame_prepare(Scenery *scenery) {
    const SiltHost *host = scenery->host;
    if (!scenery->has_memory) take_memory(scenery);
    if (scenery->lacks_memory) return false;
    scenery->time = (double)(host->world->step % LONGEST_TIME);
    heavens_place(scenery);
    if (palette_wanted(scenery)) palette_prepare(scenery);
    if (scenery->lacks_memory) return false;
    Bounds near = scenery->cells;
    host->prepare(host,
                  (SiltRect){near.left, near.top, near.right - near.left, near.bottom - near.top});
    clear_border(scenery);
    byte_table_refresh(&scenery->material_traits, host->kinds);
    host->parallel(host, scenery->in_blocks.bottom - scenery->in_blocks.top, survey, scenery);
    host->parallel(host, TASKS, run_task, scenery);
    return true;
}
