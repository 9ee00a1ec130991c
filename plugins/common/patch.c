/* Lists the tiles that have work, keeps the rings round them, and copies them into patches. */
#include "common/patch.h"

#include "common/ring.h"

enum { TILES_WORTH_SHARING = 8 };

static void read_ring(const SiltHost *host, const SiltField *field, SiltRect rect, Ring *ring) {
    ring->in_use = host->in_use(host, field, rect_grown(rect, 1));
    for (int side = 0; side < 2 && ring->in_use != 0; side++) {
        SiltPoint row = {rect.x, side ? rect.y + rect.height : rect.y - 1};
        SiltPoint column = {side ? rect.x + rect.width : rect.x - 1, rect.y};
        if (silt_locate(host->world, &row))
            memcpy(ring->rows[side], cell_of(field, row), sizeof ring->rows[side]);
        else memset(ring->rows[side], 0, sizeof ring->rows[side]);
        const float *first = silt_locate(host->world, &column) ? cell_of(field, column) : NULL;
        for (int y = 0; y < rect.height; y++)
            ring->columns[side][y] = first ? first[y * field->stride] : 0;
    }
}

static bool join(Patch *patch, const SiltHost *host, const SiltField *field, SiltRect rect,
                 const Ring *ring) {
    return ring->in_use != 0 && WIDE_PICK(host->world->simd, patch_join)(patch, field, rect, ring);
}

static Ring *ring_of(const Patchwork *work, int tile, int plane) {
    return (Ring *)work->rings.next + (ptrdiff_t)tile * work->plane_count + plane;
}

bool patch_load(Patch *patch, const PatchTile *tile, int plane) {
    return plane >= 0 && join(patch, tile->work->host, tile->work->planes[plane], tile->rect,
                              ring_of(tile->work, tile->index, plane));
}

bool patch_read(Patch *patch, const SiltHost *host, const SiltField *field, SiltRect rect) {
    Ring ring;
    read_ring(host, field, rect, &ring);
    return join(patch, host, field, rect, &ring);
}

void patch_fill_ring(Patch *patch, const SiltState *world, SiltRect rect,
                     float (*value)(const void *user, int x, int y), const void *user) {
    for (int y = -1; y <= rect.height; y++) {
        bool inside = y >= 0 && y < rect.height;
        for (int x = -inside; x < rect.width + inside; x += inside ? rect.width + 1 : 1) {
            SiltPoint cell = {rect.x + x, rect.y + y};
            patch->cells[patch_at(x, y)] =
                silt_locate(world, &cell) ? value(user, cell.x, cell.y) : 0;
        }
    }
}

int patchwork_enlist(Patchwork *work, const SiltField *field, SiltRect box) {
    if (work->plane_count == PATCH_MOST_PLANES ||
        !work->host->in_use(work->host, field, rect_grown(box, 1)))
        return -1;
    work->planes[work->plane_count] = field;
    return work->plane_count++;
}

/* Preparing a tile takes in its neighbours, but not those across a wrapping edge. */
static void prepare_far_sides(const SiltHost *host, SiltRect rect) {
    SiltPoint across[] = {{rect.x - 1, rect.y},
                          {rect.x + rect.width, rect.y},
                          {rect.x, rect.y - 1},
                          {rect.x, rect.y + rect.height}};
    for (size_t i = 0; i < sizeof across / sizeof *across; i++)
        if (silt_locate(host->world, &across[i]))
            host->prepare(host, (SiltRect){across[i].x, across[i].y, 1, 1});
}

static bool list_tiles(Patchwork *work, SiltRect box) {
    const SiltHost *host = work->host;
    size_t most = (size_t)(host->world->width / SILT_TILE_WIDTH + 1) *
                  (size_t)(host->world->height / SILT_TILE_HEIGHT + 1);
    if (!work->tiles && !(work->tiles = host->allocate(host, most * sizeof *work->tiles)))
        return false;
    work->tile_count = 0;
    for (int y = box.y; y < box.y + box.height; y += SILT_TILE_HEIGHT)
        for (int x = box.x; x < box.x + box.width; x += SILT_TILE_WIDTH) {
            SiltRect rect = tile_from(host->world, x, y);
            if (!host->in_use(host, work->planes[0], rect_grown(rect, 1))) continue;
            host->prepare(host, rect);
            if (host->world->boundary == SILT_WRAP) prepare_far_sides(host, rect);
            work->tiles[work->tile_count++] = rect;
        }
    size_t rings = (size_t)work->tile_count * (size_t)work->plane_count;
    return rings && stock_reserve(host, &work->rings, rings * (sizeof(Ring) / sizeof(float)));
}

static void keep_rings(void *user, int index, int worker) {
    (void)worker;
    const Patchwork *work = user;
    for (int plane = 0; plane < work->plane_count; plane++)
        read_ring(work->host, work->planes[plane], work->tiles[index], ring_of(work, index, plane));
}

static void step_tile(void *user, int index, int worker) {
    (void)worker;
    const Patchwork *work = user;
    work->step(work->user, &(PatchTile){work, work->tiles[index], index});
}

static void share(Patchwork *work, void (*job)(void *, int, int)) {
    if (work->tile_count >= TILES_WORTH_SHARING)
        work->host->parallel(work->host, work->tile_count, job, work);
    else
        for (int index = 0; index < work->tile_count; index++) job(work, index, 0);
}

void patchwork_step(Patchwork *work, SiltRect box) {
    if (!work->plane_count || !list_tiles(work, box)) return;
    share(work, keep_rings);
    share(work, step_tile);
}

void patchwork_free(Patchwork *work) {
    stock_free(&work->rings);
}
