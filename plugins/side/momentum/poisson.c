/* The pressure solver's grids: their memory, and which blocks of each are in use. */
#include "poisson.h"

enum { COARSEST_SIDE = 2 };

void *plane_allocate(const SiltHost *host, Extent extent, size_t size) {
    size_t rows = (size_t)extent.height + (size_t)3 * SILT_MARGIN_Y;
    char *memory = host->allocate(host, rows * (size_t)extent.stride * size);
    return memory ? memory + (size_t)(SILT_MARGIN_Y * extent.stride + SILT_MARGIN_X) * size : NULL;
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

static bool open_level(const SiltHost *host, Level *level, Extent extent) {
    level->extent = extent;
    level->columns = (extent.width + LANES - 1) / LANES * (LANES / BLOCK_WIDTH);
    level->rows = (extent.height + BLOCK_HEIGHT - 1) / BLOCK_HEIGHT;
    float **planes[] = {&level->left,     &level->top,      &level->ground,
                        &level->residual, &level->smoothed, &level->result};
    for (size_t i = 0; i < sizeof planes / sizeof *planes; i++)
        if (!(*planes[i] = plane_allocate(host, extent, sizeof(float)))) return false;
    level->blocks = host->allocate(host, (size_t)level->columns * (size_t)level->rows);
    level->rows_in_use = host->allocate(host, (size_t)level->rows * sizeof(bool));
    return level->blocks && level->rows_in_use;
}

bool poisson_open(Poisson *poisson, const SiltHost *host) {
    Extent extent = {host->world->width, host->world->height, host->material->stride};
    poisson->host = host;
    poisson->wraps = host->world->boundary == SILT_WRAP;
    if (!(poisson->direction = plane_allocate(host, extent, sizeof(float)))) return false;
    for (poisson->level_count = 0;;) {
        if (!open_level(host, &poisson->levels[poisson->level_count++], extent)) return false;
        if (extent.width <= COARSEST_SIDE && extent.height <= COARSEST_SIDE) return true;
        extent.width = (extent.width + 1) / 2;
        extent.height = (extent.height + 1) / 2;
        extent.stride =
            (extent.width + BLOCK_WIDTH - 1) / BLOCK_WIDTH * BLOCK_WIDTH + 3 * BLOCK_WIDTH;
    }
}

void poisson_close(Poisson *poisson) {
    for (int i = 0; i < poisson->level_count; i++) free(poisson->levels[i].slabs.items);
}

static void clear_level(Level *level) {
    Extent extent = level->extent;
    for (size_t i = 0; i < level->slabs.count; i++) {
        Slab slab = level->slabs.items[i];
        for (ptrdiff_t y = slab.y; y < slab.y + slab.height; y++) {
            memset(level->left + y * extent.stride + slab.x, 0, (size_t)slab.width * sizeof(float));
            memset(level->top + y * extent.stride + slab.x, 0, (size_t)slab.width * sizeof(float));
        }
    }
    for (ptrdiff_t row = 0; row < level->rows; row++) {
        if (level->rows_in_use[row])
            memset(level->blocks + row * level->columns, 0, (size_t)level->columns);
        level->rows_in_use[row] = false;
    }
    level->slabs.count = level->cells = 0;
}

void poisson_begin(Poisson *poisson) {
    for (int i = 0; i < poisson->level_count; i++) clear_level(&poisson->levels[i]);
}

static bool list_row(Level *level, int row, Level *coarser) {
    const uint8_t *blocks = level->blocks + (ptrdiff_t)row * level->columns;
    int y = row * BLOCK_HEIGHT, left = level->extent.height - y;
    for (int column = 0; column < level->columns; column++) {
        int first = column;
        for (; column < level->columns && blocks[column]; column++)
            if (coarser) coarser->blocks[row / 2 * coarser->columns + column / 2] = 1;
        if (column == first) continue;
        Slab slab = {first * BLOCK_WIDTH, y, (column - first) * BLOCK_WIDTH,
                     left < BLOCK_HEIGHT ? left : BLOCK_HEIGHT, 0};
        if (!array_push(&level->slabs, slab)) return false;
        level->cells += (size_t)(slab.width * slab.height);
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
