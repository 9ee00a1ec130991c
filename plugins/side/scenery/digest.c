/* Sums up all that a layer draws from in a tile, but for the cells and the parameters. */
#include "scenery.h"

static uint64_t with(uint64_t digest, uint64_t value) {
    return silt_mix(digest + value + 1);
}

uint64_t sky_digest(const Scenery *scenery, SiltRect tile) {
    const Flames *flames = &scenery->flames;
    bool aflame = scenery->set[FIRE] > 0 && tile.y < scenery->horizon &&
                  tile.y + tile.height > scenery->horizon - flames->rows * flames->zoom;
    if (aflame || scenery->bolt.flash > 0) return with(1, scenery->host->world->step);
    uint64_t digest = 0;
    if (tile.y < scenery->clouds.bottom) digest = with(digest, (uint32_t)scenery->clouds.drift[0]);
    if (star_brightness(scenery, tile.y) > 0) digest = with(digest, star_time(scenery, tile.y));
    return digest;
}

static bool is_all_air(const Scenery *scenery, Bounds blocks) {
    for (int row = blocks.top; row < blocks.bottom; row++)
        for (int column = blocks.left; column < blocks.right; column++)
            if (block_at(scenery, column, row)->ground + block_at(scenery, column, row)->water > 0)
                return false;
    return true;
}

/* The map is blended from the blocks next to the tile too. */
uint64_t light_digest(const Scenery *scenery, SiltRect tile) {
    Bounds own = {tile.x / BLOCK, tile.y / BLOCK, (tile.x + tile.width + BLOCK - 1) / BLOCK,
                  (tile.y + tile.height + BLOCK - 1) / BLOCK};
    const int left = most(own.left - 1, 0), right = least(own.right + 1, scenery->columns);
    const int top = most(own.top - 1, 0), bottom = least(own.bottom + 1, scenery->rows);
    const bool air = is_all_air(scenery, own);
    const uint32_t seen = air ? WHITE : UINT32_MAX;
    uint64_t digest = air ? 0 : scenery->look.daylight;
    uint32_t any = 0;
    for (int row = top; row < bottom; row++) {
        const uint32_t *blocks = scenery->light.blocks + (ptrdiff_t)row * scenery->columns;
        uint64_t sum = 0;
        for (int column = left; column < right; column++) {
            sum = (sum + (blocks[column] & seen)) * 0x9E3779B97F4A7C15U;
            any |= blocks[column];
        }
        digest = with(digest, sum);
    }
    return air && !(any & SEEN_IN_AIR) ? 0 : digest;
}
