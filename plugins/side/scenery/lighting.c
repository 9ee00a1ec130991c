/* The map of light: how much daylight reaches each block, and how much that fires cast. */
#include "scenery.h"

/* The share of light that crosses one block, and what more is lost on a diagonal. */
static const float THROUGH_AIR = 0.84F, THROUGH_WATER = 0.8F, THROUGH_GROUND = 0.66F;
static const float WATER_SHADE = 0.72F; /* less than ground's, since shading darkens it too */
static const float ON_A_DIAGONAL = 0.92F;
static const float FAINTEST = 1e-3F; /* keeps fading light clear of denormal numbers */

static float brighter(float a, float b) {
    return a > b ? a : b;
}

static void begin_blocks(const Scenery *scenery) {
    for (int row = scenery->in_blocks.top; row < scenery->in_blocks.bottom; row++)
        for (int column = scenery->in_blocks.left; column < scenery->in_blocks.right; column++) {
            Block *block = block_at(scenery, column, row);
            block->passes = THROUGH_AIR + (THROUGH_GROUND - THROUGH_AIR) * block->ground +
                            (THROUGH_WATER - THROUGH_AIR) * block->water;
            block->light[OPEN_SKY] = unit(2.5F * (1 - block->ground - WATER_SHADE * block->water));
            for (int c = 0; c < LIGHT_CHANNELS; c++)
                block->light[c] = brighter(block->light[c], FAINTEST);
        }
}

/* Each block takes the brightest light that the four neighbours already visited pass on. */
static void sweep(const Scenery *scenery, int way) {
    ptrdiff_t back = -way * (ptrdiff_t)(scenery->columns + 2);
    Bounds blocks = scenery->in_blocks;
    for (int i = 0; i < blocks.bottom - blocks.top; i++) {
        Block *block = way > 0 ? block_at(scenery, blocks.left, blocks.top + i)
                               : block_at(scenery, blocks.right - 1, blocks.bottom - 1 - i);
        float carried[LIGHT_CHANNELS] = {0};
        for (int k = blocks.left; k < blocks.right; k++, block += way) {
            const Block *facing = block + back, *left = facing - 1, *right = facing + 1;
            float light[LIGHT_CHANNELS];
            for (int c = 0; c < LIGHT_CHANNELS; c++) {
                float slanting =
                    brighter(left->light[c] * left->passes, right->light[c] * right->passes);
                float given = brighter(facing->light[c] * facing->passes, slanting * ON_A_DIAGONAL);
                light[c] = brighter(brighter(block->light[c], given), carried[c]);
                carried[c] = light[c] * block->passes;
            }
            memcpy(block->light, light, sizeof light);
        }
    }
}

/* The clouds that shade a block are those between it and the sun. */
static float overcast_at(const Scenery *scenery, int column, int row) {
    float lean = scenery->set[SUN_X] - 0.5F;
    int toward = column + (int)(lean * (float)row);
    return scenery->overcast[within(toward, 0, scenery->columns - 1)];
}

void lighting_spread(const Scenery *scenery) {
    static const float DEEPEST_SHADE = 0.75F, DEEPEST_SHADOW = 0.5F;
    begin_blocks(scenery);
    sweep(scenery, 1);
    sweep(scenery, -1);
    /* Firelight is lost in daylight. */
    float dark = 1 - (float)channel(scenery->look.daylight, 8) / UINT8_MAX;
    float gain = scenery->set[FIRELIGHT] * unit(1.6F * dark) * UINT8_MAX;
    float shade = DEEPEST_SHADE * scenery->set[SHADE];
    float shadow = DEEPEST_SHADOW * scenery->set[SHADOWS];
    for (int row = scenery->in_blocks.top; row < scenery->in_blocks.bottom; row++)
        for (int column = scenery->in_blocks.left; column < scenery->in_blocks.right; column++) {
            const float *light = block_at(scenery, column, row)->light;
            float day = (1 - shade * (1 - light[OPEN_SKY])) *
                        (1 - shadow * overcast_at(scenery, column, row));
            uint32_t bytes = (uint32_t)(int)(day * UINT8_MAX) << 24;
            for (int c = 0; c < 3; c++)
                bytes |= (uint32_t)least((int)(light[c] * gain), UINT8_MAX) << 8 * c;
            scenery->light.blocks[row * scenery->columns + column] = bytes;
        }
}
