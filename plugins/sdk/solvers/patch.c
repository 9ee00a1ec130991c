/* Lists the tiles that have work, keeps the halos round them, and copies them into patches.
 *
 * Tiles go in two turns, as on a chessboard, so only those of the second need their halos kept. */
#include "silt/sdk/solvers/patch.h"

#include "silt/sdk/solvers/halo.h"

enum { TILES_WORTH_SHARING = 4 };
enum { LEADING, FOLLOWING };

/* What is kept of a halo. One that is all 0 is not stored, so an empty plane's take no memory. */
enum { TILE_UNUSED, HALO_BLANK, HALO_STORED };

static const Halo blank_halo;

/* False, leaving the halo unset, if it and its tile are sure to hold nothing. */
static bool read_halo(const SiltHost *host, const SiltField *field, SiltRect rect, Halo *halo) {
    if (!host->in_use(host, field, rect_grown(rect, 1))) return false;
    for (int side = 0; side < 2; side++) {
        SiltPoint row = {rect.x, side ? rect.y + rect.height : rect.y - 1};
        SiltPoint column = {side ? rect.x + rect.width : rect.x - 1, rect.y};
        if (silt_locate(host->world, &row))
            memcpy(halo->rows[side], cell_of(field, row), sizeof halo->rows[side]);
        else memset(halo->rows[side], 0, sizeof halo->rows[side]);
        const float *first = silt_locate(host->world, &column) ? cell_of(field, column) : NULL;
        for (int y = 0; y < SILT_TILE_HEIGHT; y++)
            halo->columns[side][y] = first && y < rect.height ? first[y * field->stride] : 0;
    }
    return true;
}

static bool is_blank(const Halo *halo) {
    return memcmp((const char *)halo, (const char *)&blank_halo, sizeof *halo) == 0;
}

static bool join(Patch *patch, const SiltHost *host, const SiltField *field, SiltRect rect,
                 const Halo *halo) {
    return WIDE_PICK(host->world->simd, patch_join)(patch, field, rect, halo);
}

/* The workspace has the halos of each plane in turn, and then a byte for what is kept of each. */
static Halo *halo_of(const Patchwork *work, int tile, int plane) {
    return (Halo *)work->halos.next + (ptrdiff_t)plane * work->tile_counts[FOLLOWING] + tile;
}

static uint8_t *kept_of(const Patchwork *work, int tile, int plane) {
    uint8_t *all = (uint8_t *)halo_of(work, 0, work->plane_count);
    return all + (ptrdiff_t)tile * work->plane_count + plane;
}

bool patch_load(Patch *patch, const PatchTile *tile, int plane) {
    const Patchwork *work = tile->work;
    if (plane < 0) return false;
    if (tile->index < 0) return patch_read(patch, work->host, work->planes[plane], tile->rect);
    uint8_t kept = *kept_of(work, tile->index, plane);
    return kept != TILE_UNUSED &&
           join(patch, work->host, work->planes[plane], tile->rect,
                kept == HALO_BLANK ? &blank_halo : halo_of(work, tile->index, plane));
}

bool patch_read(Patch *patch, const SiltHost *host, const SiltField *field, SiltRect rect) {
    Halo halo;
    return read_halo(host, field, rect, &halo) && join(patch, host, field, rect, &halo);
}

void patch_fill_halo(Patch *patch, const SiltState *world, SiltRect rect,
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

/* Where the world wraps, the last tile of a row or column may share the first one's colour. */
static int turn_of(const SiltState *world, SiltRect tile) {
    if (world->boundary == SILT_WRAP &&
        (tile.x + tile.width == world->width || tile.y + tile.height == world->height))
        return FOLLOWING;
    return (tile.x / SILT_TILE_WIDTH + tile.y / SILT_TILE_HEIGHT) % 2;
}

static bool list_tiles(Patchwork *work, SiltRect box) {
    const SiltHost *host = work->host;
    size_t most = (size_t)(host->world->width / SILT_TILE_WIDTH + 1) *
                  (size_t)(host->world->height / SILT_TILE_HEIGHT + 1);
    for (int turn = LEADING; turn <= FOLLOWING; turn++) {
        if (!work->tiles[turn]) work->tiles[turn] = host->allocate(host, most * sizeof(SiltRect));
        if (!work->tiles[turn]) return false;
        work->tile_counts[turn] = 0;
    }
    for (int y = box.y; y < box.y + box.height; y += SILT_TILE_HEIGHT)
        for (int x = box.x; x < box.x + box.width; x += SILT_TILE_WIDTH) {
            SiltRect rect = tile_from(host->world, x, y);
            if (!host->in_use(host, work->planes[0], rect_grown(rect, 1))) continue;
            host->prepare(host, rect);
            if (host->world->boundary == SILT_WRAP) prepare_far_sides(host, rect);
            int turn = turn_of(host->world, rect);
            work->tiles[turn][work->tile_counts[turn]++] = rect;
        }
    size_t halos = (size_t)work->tile_counts[FOLLOWING] * (size_t)work->plane_count;
    return !halos || stock_reserve(host, &work->halos, halos * (sizeof(Halo) / sizeof(float) + 1));
}

static void keep_halos(void *user, int index, int worker) {
    (void)worker;
    const Patchwork *work = user;
    for (int plane = 0; plane < work->plane_count; plane++) {
        Halo halo;
        uint8_t kept = TILE_UNUSED;
        if (read_halo(work->host, work->planes[plane], work->tiles[FOLLOWING][index], &halo))
            kept = is_blank(&halo) ? HALO_BLANK : HALO_STORED;
        if (kept == HALO_STORED) *halo_of(work, index, plane) = halo;
        *kept_of(work, index, plane) = kept;
    }
}

static void lead(void *user, int index, int worker) {
    (void)worker;
    const Patchwork *work = user;
    work->step(work->user, &(PatchTile){work, work->tiles[LEADING][index], -1});
}

static void follow(void *user, int index, int worker) {
    (void)worker;
    const Patchwork *work = user;
    work->step(work->user, &(PatchTile){work, work->tiles[FOLLOWING][index], index});
}

static void share(Patchwork *work, int turn, void (*job)(void *, int, int)) {
    int count = work->tile_counts[turn];
    if (count >= TILES_WORTH_SHARING) work->host->parallel(work->host, count, job, work);
    else
        for (int index = 0; index < count; index++) job(work, index, 0);
}

void patchwork_step(Patchwork *work, SiltRect box) {
    if (!work->plane_count || !list_tiles(work, box)) return;
    share(work, FOLLOWING, keep_halos);
    share(work, LEADING, lead);
    share(work, FOLLOWING, follow);
}

void patchwork_free(Patchwork *work) {
    stock_free(&work->halos);
}
