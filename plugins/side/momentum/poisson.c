/* The pressure solver's grids: their memory, and which blocks of each are in use. */
#include "poisson.h"

enum { COARSEST_SIDE = 2, STAGGER_BYTES = 7 * 64, PAGE_BYTES = 4096 };

/* Each starts at another place in its page, or all would want the same few lines of the cache. */
void *plane_allocate(Poisson *poisson, Extent extent, size_t size) {
    size_t rows = (size_t)extent.height + (size_t)3 * SILT_MARGIN_Y;
    size_t lead = poisson->planes++ * STAGGER_BYTES % PAGE_BYTES;
    char *memory =
        poisson->host->allocate(poisson->host, lead + rows * (size_t)extent.stride * size);
    return memory ? memory + lead + (size_t)(SILT_MARGIN_Y * extent.stride + SILT_MARGIN_X) * size
                  : NULL;
}

void row_repeat(void *row, size_t size, int width, int reach) {
    char *cells = row;
    ptrdiff_t bytes = (ptrdiff_t)size;
    for (ptrdiff_t out = 1; out <= reach; out++) {
        memcpy(cells - out * bytes, cells + (width - out) * bytes, size);
        memcpy(cells + (width - 1 + out) * bytes, cells + (out - 1) * bytes, size);
    }
}

void plane_repeat(void *plane, size_t size, Extent extent, int reach) {
    char *cells = plane;
    ptrdiff_t row = extent.stride * (ptrdiff_t)size;
    for (int y = 0; y < extent.height; y++) row_repeat(cells + y * row, size, extent.width, reach);
    size_t bytes = (size_t)(extent.width + 2 * reach) * size;
    cells -= (size_t)reach * size;
    for (int out = 1; out <= reach; out++) {
        memcpy(cells - out * row, cells + (extent.height - out) * row, bytes);
        memcpy(cells + (extent.height - 1 + out) * row, cells + (out - 1) * row, bytes);
    }
}

static bool open_level(Poisson *poisson, Level *level, Extent extent) {
    const SiltHost *host = poisson->host;
    level->extent = extent;
    level->columns = (extent.width + LANES - 1) / LANES * (LANES / BLOCK_WIDTH);
    level->rows = (extent.height + BLOCK_HEIGHT - 1) / BLOCK_HEIGHT;
    float **planes[] = {&level->left,     &level->top,      &level->ground,
                        &level->residual, &level->smoothed, &level->result};
    for (size_t i = 0; i < sizeof planes / sizeof *planes; i++)
        if (!(*planes[i] = plane_allocate(poisson, extent, sizeof(float)))) return false;
    level->blocks = host->allocate(host, (size_t)level->columns * (size_t)level->rows);
    level->rows_in_use = host->allocate(host, (size_t)level->rows * sizeof(bool));
    return level->blocks && level->rows_in_use;
}

bool poisson_open(Poisson *poisson, const SiltHost *host) {
    Extent extent = {host->world->width, host->world->height, host->material->stride};
    poisson->host = host;
    poisson->wraps = host->world->boundary == SILT_WRAP;
    if (!(poisson->direction = plane_allocate(poisson, extent, sizeof(float)))) return false;
    for (poisson->level_count = 0;;) {
        if (!open_level(poisson, &poisson->levels[poisson->level_count++], extent)) return false;
        if (poisson->level_count > 1 && extent.width <= COARSEST_SIDE &&
            extent.height <= COARSEST_SIDE)
            return true;
        extent.width = (extent.width + 1) / 2;
        extent.height = (extent.height + 1) / 2;
        extent.stride =
            (extent.width + BLOCK_WIDTH - 1) / BLOCK_WIDTH * BLOCK_WIDTH + 3 * BLOCK_WIDTH;
    }
}

void poisson_close(Poisson *poisson) {
    for (int i = 0; i < poisson->level_count; i++) free(poisson->levels[i].slabs.items);
}

static void retire_blocks(Level *level) {
    for (size_t i = 0; i < level->slabs.count; i++) {
        Slab slab = level->slabs.items[i];
        memset(level->blocks + slab.y / BLOCK_HEIGHT * level->columns + slab.x / BLOCK_WIDTH,
               BLOCK_STALE, (size_t)slab.width / BLOCK_WIDTH);
    }
    level->slabs.count = level->cells = 0;
}

void poisson_begin(Poisson *poisson) {
    for (int i = 0; i < poisson->level_count; i++) retire_blocks(&poisson->levels[i]);
}

static void clear_block(const Level *level, int x, int y, int height) {
    for (ptrdiff_t row = y; row < y + height; row++) {
        memset(level->left + row * level->extent.stride + x, 0, BLOCK_WIDTH * sizeof(float));
        memset(level->top + row * level->extent.stride + x, 0, BLOCK_WIDTH * sizeof(float));
    }
}

static bool list_row(Level *level, int row, Level *coarser) {
    uint8_t *blocks = level->blocks + (ptrdiff_t)row * level->columns;
    int y = row * BLOCK_HEIGHT, left = level->extent.height - y;
    int height = left < BLOCK_HEIGHT ? left : BLOCK_HEIGHT;
    for (int column = 0; column < level->columns; column++) {
        if (blocks[column] == BLOCK_STALE) clear_block(level, column * BLOCK_WIDTH, y, height);
        blocks[column] &= BLOCK_USED;
    }
    level->rows_in_use[row] = false;
    for (int column = 0; column < level->columns; column++) {
        int first = column;
        for (; column < level->columns && blocks[column]; column++)
            if (coarser) coarser->blocks[row / 2 * coarser->columns + column / 2] |= BLOCK_USED;
        if (column == first) continue;
        Slab slab = {first * BLOCK_WIDTH, y, (column - first) * BLOCK_WIDTH, height, 0};
        if (!array_push(&level->slabs, slab)) return false;
        level->cells += (size_t)(slab.width * slab.height);
        level->rows_in_use[row] = true;
        if (coarser) coarser->rows_in_use[row / 2] = true;
    }
    return true;
}

bool poisson_list_slabs(Poisson *poisson) {
    for (int i = 0; i < poisson->level_count; i++) {
        Level *level = &poisson->levels[i];
        for (int row = 0; row < level->rows; row++)
            if (level->rows_in_use[row] &&
                !list_row(level, row, i + 1 < poisson->level_count ? level + 1 : NULL))
                return false;
    }
    return true;
}
