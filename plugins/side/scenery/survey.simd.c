/* Looks at every cell once: what kind of thing it is, and what each block of cells holds. */
#include "scenery.h"
#include "silt/sdk/simd/simd.h"

enum { EMBER_LIGHT = 0x601E06 };
static const float WARM_DEGREES = 150, RED_HOT_DEGREES = 600;
static const uint64_t EACH_BYTE = 0x0101010101010101U;

/* A few cells of flame light almost as much as a block of it. */
static const float HALF_BRIGHT_CELLS = 2.5F;

static void add_heat(const float *restrict degrees, uint8_t *restrict traits, int count) {
    for (int x = 0; x < count; x++)
        traits[x] |= (uint8_t)((degrees[x] > WARM_DEGREES) * WARM |
                               (degrees[x] > RED_HOT_DEGREES) * RED_HOT);
}

/* Returns whether it is all empty and cool. */
static bool survey_tile(const Scenery *scenery, SiltRect rect) {
    const SiltHost *host = scenery->host;
    bool heated = scenery->temperature && host->in_use(host, scenery->temperature, rect);
    bool filled = host->in_use(host, host->material, rect);
    const Bytes vacant = bytes_splat(scenery->material_traits.by_material[SILT_EMPTY]);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        uint8_t *traits = traits_row(scenery, y) + rect.x;
        Bytes found =
            filled ? bytes_lookup(&scenery->material_traits, cells_at(host, rect.x, y)) : vacant;
        bytes_store(traits, bytes_select(mask_first(rect.width), found, bytes_splat(0)));
        if (heated) add_heat(silt_cell(scenery->temperature, rect.x, y), traits, rect.width);
    }
    return !filled && !heated;
}

static void add_light(const Scenery *scenery, Block *block, int left, int top) {
    uint32_t sums[3] = {0};
    for (int y = top; y < least(top + BLOCK, scenery->height); y++) {
        const SiltMaterial *materials = silt_cell(scenery->host->material, 0, y);
        const uint8_t *traits = traits_row(scenery, y);
        for (int x = left; x < left + BLOCK; x++) {
            uint32_t light = traits[x] & GLOWS ? scenery->material_light[materials[x]]
                             : (traits[x] & (RED_HOT | VACANT)) == RED_HOT ? EMBER_LIGHT
                                                                           : 0;
            for (int c = 0; c < 3; c++) sums[c] += channel(light, 8 * c);
        }
    }
    float peak = (float)most((int)sums[0], most((int)sums[1], (int)sums[2]));
    for (int c = 0; c < 3; c++)
        block->light[c] = (float)sums[c] / (peak + HALF_BRIGHT_CELLS * UINT8_MAX);
}

static float cells_with(const uint64_t *rows, unsigned trait) {
    uint64_t sums = 0;
    for (int y = 0; y < BLOCK; y++) sums += rows[y] / trait & EACH_BYTE;
    return (float)(int)(sums * EACH_BYTE >> 56);
}

static void survey_block(const Scenery *scenery, int column, int row) {
    uint64_t rows[BLOCK], all = 0;
    int left = column * BLOCK, top = row * BLOCK;
    for (int y = 0; y < BLOCK; y++) {
        memcpy(&rows[y], traits_row(scenery, top + y) + left, sizeof *rows);
        all |= rows[y];
    }
    float each =
        1 / (float)(least(BLOCK, scenery->width - left) * least(BLOCK, scenery->height - top));
    Block *block = block_at(scenery, column, row);
    *block = (Block){.ground = cells_with(rows, GROUND) * each,
                     .water = cells_with(rows, WATER) * each,
                     .warm = cells_with(rows, WARM) * each,
                     .glows = all & GLOWS * EACH_BYTE};
    if (scenery->has_light && all & (GLOWS | RED_HOT) * EACH_BYTE)
        add_light(scenery, block, left, top);
}

/* Whether a tile's width of a row of blocks has the same traits all over, and gives no light. */
static bool is_plain(const Scenery *scenery, int x, int top) {
    const uint8_t first = traits_row(scenery, top)[x];
    Mask same = MASK_ALL;
    for (int y = top; y < top + BLOCK; y++)
        same &= bytes_equal(bytes_load(traits_row(scenery, y) + x), bytes_splat(first));
    return same == MASK_ALL && !(first & (GLOWS | RED_HOT));
}

void WIDE(survey_band)(const Scenery *scenery, int row) {
    int top = row * BLOCK, height = least(BLOCK, scenery->height - top);
    for (int x = scenery->cells.left; x < scenery->cells.right; x += SILT_TILE_WIDTH) {
        bool blank = survey_tile(
            scenery, (SiltRect){x, top, least(SILT_TILE_WIDTH, scenery->width - x), height});
        int end = least((x + SILT_TILE_WIDTH) / BLOCK, scenery->in_blocks.right);
        bool plain = blank || is_plain(scenery, x, top);
        if (blank) *block_at(scenery, x / BLOCK, row) = (Block){0};
        else survey_block(scenery, x / BLOCK, row);
        const Block first = *block_at(scenery, x / BLOCK, row);
        for (int column = x / BLOCK + 1; column < end; column++)
            if (plain) *block_at(scenery, column, row) = first;
            else survey_block(scenery, column, row);
    }
}

static void lower_roofs(const uint8_t *restrict traits, uint16_t *restrict roofs, int count,
                        uint16_t y) {
    for (int x = 0; x < count; x++)
        roofs[x] = (uint16_t)(roofs[x] + ((roofs[x] == y) & traits[x] & AIR));
}

/* Above the survey there are no traits, so the cells are asked. Empty tiles are passed over. */
static void lower_roofs_above(const Scenery *scenery, int left) {
    const SiltHost *host = scenery->host;
    int width = least(SILT_TILE_WIDTH, scenery->width - left), open = width;
    for (int top = 0; open && top < scenery->cells.top; top += SILT_TILE_HEIGHT) {
        bool holds = host->in_use(host, host->material, (SiltRect){left, top, width, 1});
        int bottom = top + SILT_TILE_HEIGHT;
        for (int x = left; x < left + width; x++) {
            if (scenery->roofs[x] != top) continue;
            int y = holds ? top : bottom;
            while (
                y < bottom &&
                scenery->material_traits.by_material[(int)host->get(host, host->material, x, y)] &
                    AIR)
                y++;
            scenery->roofs[x] = (uint16_t)y;
            open -= y < bottom;
        }
    }
}

/* Beside the survey they are 0, and one that lies below it is taken to be the world's floor. */
void WIDE(survey_roofs)(const Scenery *scenery) {
    Bounds near = scenery->cells;
    memset(scenery->roofs, 0, (size_t)scenery->stride * sizeof *scenery->roofs);
    for (int x = near.left; x < near.right; x += SILT_TILE_WIDTH) lower_roofs_above(scenery, x);
    for (int y = near.top; y < near.bottom; y++)
        lower_roofs(traits_row(scenery, y) + near.left, scenery->roofs + near.left,
                    near.right - near.left, (uint16_t)y);
    for (int x = near.left; x < near.right; x++)
        if (scenery->roofs[x] == near.bottom) scenery->roofs[x] = (uint16_t)scenery->height;
}
