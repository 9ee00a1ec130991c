/* What hangs in the air: the map of fog and sunbeams, and the shimmer over hot cells. */
#include "scenery.h"

/* ---- Fog and shafts ---- */

static const float FAR_AWAY = 16384; /* keeps the argument of noise above zero */

/* Fog lies in banks that slide over each other, and thins toward its top. */
static void gather_fog(const Scenery *scenery, int row, uint32_t *out) {
    float height = (float)scenery->height, reach = fmaxf(scenery->set[FOG_HEIGHT] * height, 1);
    float low = ease(unit(1.5F * ((float)(row * BLOCK) + BLOCK / 2.0F - height + reach) / reach));
    float thickness = scenery->set[FOG] * low * UINT8_MAX;
    if (thickness <= 0) return;
    uint32_t key = key_for(scenery, FOR_FOG);
    float drift = (float)(scenery->time * scenery->set[WIND]) / 800 - FAR_AWAY;
    for (int column = scenery->in_blocks.left; column < scenery->in_blocks.right; column++) {
        float along = (float)(column * BLOCK) / height;
        float banks = 0.2F + 0.4F * noise_along(key, 2 * along - drift, row / 2) +
                      0.4F * noise_along(~key, 3.5F * along - 1.5F * drift, (row + 1) / 2);
        const Block *block = block_at(scenery, column, row);
        float open = unit(1 - block->ground - 0.7F * block->water);
        out[column] = (uint32_t)(int)(thickness * banks * open);
    }
}

/* Beams fan out from a point beyond the sun, so none is close to level. `clear` is followed down
 * each of them, and dimmed by what it passes. */
static void gather_shafts(const Scenery *scenery, int row, uint32_t *out) {
    int columns = scenery->columns;
    const float *above = scenery->clear + (ptrdiff_t)(row % 2) * columns;
    float *clear = scenery->clear + (ptrdiff_t)(1 - row % 2) * columns;
    float rows = (float)scenery->rows, source_x = (float)scenery->sun_x / BLOCK;
    float fall = (float)row - (float)scenery->sun_y / BLOCK;
    float each = 1 / (fmaxf(fall, 0) + 0.12F * rows);
    float strength =
        scenery->set[SHAFTS] * 0.5F * UINT8_MAX * ease(unit(3.5F * fall / rows + 0.1F));
    float turn = (float)scenery->time / 700;
    uint32_t key = key_for(scenery, FOR_SHAFTS);
    Bounds blocks = scenery->in_blocks;
    for (int column = blocks.left; column < blocks.right; column++) {
        float slope = ((float)column - source_x) * each;
        float from =
            (float)(columns - 1) * unit(((float)column - slope) / (float)most(columns - 1, 1));
        from = fmaxf((float)blocks.left, fminf(from, (float)(blocks.right - 1)));
        const Block *block = block_at(scenery, column, row);
        float arriving =
            row == blocks.top || fall < 0
                ? 1
                : between(above[(int)from], above[least((int)from + 1, blocks.right - 1)],
                          from - (float)(int)from);
        arriving *= 1 - block->ground - 0.2F * block->water;
        clear[column] = arriving < 0.01F ? 0 : arriving;
        if (clear[column] * strength <= 0) continue;
        float beam = noise_along(key, 7 * slope + turn + FAR_AWAY, 0);
        float bright = ease(unit(2 * beam - 0.6F)) / (1 + 0.5F * slope * slope);
        out[column] |= (uint32_t)(int)(strength * clear[column] * bright) << 8;
    }
}

/* Fog goes in the lowest byte of the map, and shafts in the next. */
void mist_gather(const Scenery *scenery) {
    for (int row = scenery->in_blocks.top; row < scenery->in_blocks.bottom; row++) {
        uint32_t *out = scenery->veil.blocks + (ptrdiff_t)row * scenery->columns;
        memset(out, 0, (size_t)scenery->columns * sizeof *out);
        gather_fog(scenery, row, out);
        if (scenery->set[SHAFTS] > 0) gather_shafts(scenery, row, out);
    }
}

/* ---- Haze ---- */

/* Flames have a sway of their own. */
static bool shimmers(const Block *block) {
    return block->warm != 0 && !block->glows && block->ground != 1;
}

void haze_rise(const Scenery *scenery) {
    static const float KEPT_A_BLOCK = 0.72F, FAINTEST = 0.1F;
    for (int row = scenery->in_blocks.bottom - 1; row >= scenery->in_blocks.top; row--) {
        scenery->hazy[row] = false;
        for (int column = scenery->in_blocks.left; column < scenery->in_blocks.right; column++) {
            Block *block = block_at(scenery, column, row);
            float own = unit(4 * block->warm);
            float risen = block_at(scenery, column, row + 1)->warm * KEPT_A_BLOCK;
            block->warm = own > risen ? own : risen > FAINTEST ? risen : 0;
            scenery->hazy[row] |= shimmers(block);
        }
    }
}

bool haze_reaches(const Scenery *scenery, int y) {
    return scenery->set[HAZE] > 0 && scenery->hazy[y / BLOCK];
}

/* Air takes its colour from a little to one side, by a wave that climbs. */
void haze_draw(const Scenery *scenery, uint32_t *pixels, int y) {
    static const float WIDEST_CELLS = 3;
    const uint32_t *copy = copy_row(scenery, y);
    const uint8_t *traits = traits_row(scenery, y);
    const Block *blocks = block_at(scenery, 0, y / BLOCK);
    for (int column = scenery->drawn.left / BLOCK; column * BLOCK < scenery->drawn.right;
         column++) {
        if (!shimmers(&blocks[column])) continue;
        float sway = WIDEST_CELLS * scenery->set[HAZE] * blocks[column].warm *
                     wave(y * 0.14 + scenery->time * 0.05 + column * 0.09);
        int shift = (int)(sway + (sway < 0 ? -0.5F : 0.5F));
        for (int x = column * BLOCK; shift && x < least((column + 1) * BLOCK, scenery->width); x++)
            if (traits[x] & AIR) pixels[x] = copy[x + shift];
    }
}
