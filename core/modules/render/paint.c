/* Paints a run of tiles: the layers under the inks, the inks, and the layers over them. */
#include "modules/render/paint.h"

enum { ROWS_AHEAD = 4 };
static const double FULL_RELIEF = 0.36 * 256; /* of the way to white or black, out of 256 */

_Static_assert((int)RUN_TILES <= (int)SILT_SHADING_TILES, "a run is one canvas");

static uint8_t *marks_of(const SiltWorld *world, const Run *run) {
    return &world->picture->tiles[run->band * world->tiles.columns + run->column];
}

static bool holds(const SiltWorld *world, int column, int band, const Field *field) {
    return tile_bit(&world->tiles, world->tiles.prepared, column, band) &&
           word_get(&tile_at(&world->tiles, column, band)->in_use) & field->bit;
}

static int tile_width(const Run *run, int tile) {
    int left = run->rect.width - tile * SILT_TILE_WIDTH;
    return left < SILT_TILE_WIDTH ? left : SILT_TILE_WIDTH;
}

/* Fills one row of the scratch's inks. Beyond the world's edge all is solid, and so has no relief.
 */
static void look_up_row(const SiltWorld *world, const Run *run, int y, uint32_t *inks) {
    const Picture *picture = world->picture;
    const Kernels *kernels = picture_kernels(world);
    if (y < 0 || y >= world->state.height) {
        kernels->fill(inks, run->rect.width, INK_SOLID);
        return;
    }
    prefetch(silt_cell(&world->material->shown, run->rect.x, y + ROWS_AHEAD),
             (size_t)run->rect.width * sizeof(SiltMaterial));
    prefetch(silt_cell(&world->shade->shown, run->rect.x, y + ROWS_AHEAD), (size_t)run->rect.width);
    for (int tile = 0; tile < run->count; tile++, inks += SILT_TILE_WIDTH) {
        int x = run->rect.x + tile * SILT_TILE_WIDTH;
        if (holds(world, run->column + tile, y / SILT_TILE_HEIGHT, world->material))
            kernels->look_up(picture->inks, silt_cell(&world->material->shown, x, y),
                             silt_cell(&world->shade->shown, x, y), inks, tile_width(run, tile));
        else kernels->fill(inks, SILT_TILE_WIDTH, picture->background);
    }
}

static SiltCanvas canvas_of(const Picture *picture, const Run *run, DrawScratch *scratch) {
    ptrdiff_t origin = (ptrdiff_t)run->rect.y * RUN_WIDTH + run->rect.x;
    return (SiltCanvas){run->rect, (uint32_t *)&scratch->pixels - origin,
                        picture->bloom->value > 0 ? (uint32_t *)&scratch->light - origin : NULL,
                        RUN_WIDTH};
}

/* Returns whether any layer drew. */
static bool draw_layers(const SiltWorld *world, const Run *run, DrawScratch *scratch, size_t first,
                        size_t end) {
    const Picture *picture = world->picture;
    SiltCanvas canvas = canvas_of(picture, run, scratch);
    bool drew = false;
    for (const ActiveLayer *active = picture->layers + first; active < picture->layers + end;
         active++) {
        const Plugin *plugin = active->layer->plugin;
        if (!active->layer->desc.draw) continue;
        canvas.rect.width = 0;
        for (int tile = 0; tile <= run->count; tile++) {
            if (tile < run->count &&
                (!active->field || holds(world, run->column + tile, run->band, active->field))) {
                if (!canvas.rect.width) canvas.rect.x = run->rect.x + tile * SILT_TILE_WIDTH;
                canvas.rect.width += tile_width(run, tile);
            } else if (canvas.rect.width) {
                active->layer->desc.draw(&plugin->host, plugin->state, &canvas);
                canvas.rect.width = 0;
                drew = true;
            }
        }
    }
    return drew;
}

/* `coated` says that layers have drawn under them. */
static void lay_inks(const SiltWorld *world, const Run *run, DrawScratch *scratch, bool coated) {
    const Picture *picture = world->picture;
    const Kernels *kernels = picture_kernels(world);
    SiltRect rect = run->rect;
    for (int y = -1; y <= rect.height; y++)
        look_up_row(world, run, rect.y + y, scratch->inks[y + 1]);
    for (int y = 0; coated && y < rect.height; y++)
        kernels->show_through(scratch, y, rect.width,
                              silt_cell(&world->material->shown, rect.x, rect.y + y),
                              picture->clearness, picture->background);
    kernels->lay(scratch, rect.width, rect.height,
                 (unsigned)(picture->relief->value * FULL_RELIEF));
}

static bool tile_flickers(const SiltWorld *world, const Run *run, int tile) {
    if (!holds(world, run->column + tile, run->band, world->material)) return false;
    const bool *flickers = world->picture->flickers;
    for (int y = run->rect.y; y < run->rect.y + run->rect.height; y++) {
        const SiltMaterial *cells =
            silt_cell(&world->material->shown, run->rect.x + tile * SILT_TILE_WIDTH, y);
        SiltMaterial differences = 0;
        for (int x = 0; x < SILT_TILE_WIDTH; x++) differences |= cells[x] ^ cells[0];
        for (int x = 0, width = differences ? tile_width(run, tile) : 1; x < width; x++)
            if (flickers[cells[x]]) return true;
    }
    return false;
}

/* Stores a tile's light. A dark tile that was dark leaves the store without memory. */
static void keep_light(const SiltWorld *world, const Run *run, int tile, const DrawScratch *scratch,
                       bool any) {
    static const BlockLight dark[TILE_BLOCKS];
    const Picture *picture = world->picture;
    uint8_t *marks = &marks_of(world, run)[tile];
    bool lit = false;
    ptrdiff_t first = (ptrdiff_t)tile * TILE_BLOCKS;
    for (int row = 0; any && !lit && row < BAND_BLOCKS; row++)
        lit = memcmp(&scratch->block_lights[row][first], dark, sizeof dark) != 0;
    if (!lit && !(*marks & TILE_LIT)) return;
    for (int row = 0; row < BAND_BLOCKS; row++) {
        const BlockLight *fresh = lit ? &scratch->block_lights[row][first] : dark;
        BlockLight *kept = picture->light +
                           (run->band * BAND_BLOCKS + row) * picture->light_stride +
                           run->rect.x / BLOCK + first;
        if (memcmp(kept, fresh, sizeof dark) == 0) continue;
        memcpy(kept, fresh, sizeof dark);
        *marks |= TILE_LIGHT_CHANGED;
    }
    *marks = lit ? *marks | TILE_LIT : *marks & (uint8_t)~TILE_LIT;
}

/* Returns whether the scratch's block_lights hold anything. Adds to `moving` the bits that the
 * shading returns. */
static bool paint_cells(const SiltWorld *world, const Run *run, DrawScratch *scratch,
                        unsigned *moving) {
    const Picture *picture = world->picture;
    const Kernels *kernels = picture_kernels(world);
    SiltRect rect = run->rect;
    SiltService service = picture->shading;
    const SiltShadingCalls *shading = service.calls;
    SiltCanvas canvas = canvas_of(picture, run, scratch);
    int worker = (int)(scratch - picture->thread_scratch);
    bool blooming =
        picture->bloom->value > 0 && (picture->any_glow || picture->layer_count || shading);
    if (blooming) memset(scratch->light, 0, sizeof scratch->light);
    bool bare = true;
    for (int tile = 0; tile < run->count; tile++)
        bare &= !holds(world, run->column + tile, run->band, world->material);
    for (int y = 0; (bare || picture->layers_under) && y < rect.height; y++)
        kernels->fill(scratch->pixels[y], run->count * SILT_TILE_WIDTH, picture->background);
    bool coated = draw_layers(world, run, scratch, 0, picture->layers_under);
    if (!bare) lay_inks(world, run, scratch, coated);
    if (!bare && blooming && picture->any_glow) kernels->shine(scratch, rect.width, rect.height);
    if (shading) *moving |= shading->shade(service.host, service.state, &canvas, worker);
    coated |= draw_layers(world, run, scratch, picture->layers_under, picture->layer_count);
    if (shading) *moving |= shading->veil(service.host, service.state, &canvas, worker);
    if (!blooming || !(coated || shading || picture->any_glow)) return false;
    kernels->gather(scratch, run->count * SILT_TILE_WIDTH);
    return true;
}

void paint_run(SiltWorld *world, const Run *run, DrawScratch *scratch, const SiltImage *image) {
    const Picture *picture = world->picture;
    bool prepared = tile_bit(&world->tiles, world->tiles.prepared, run->column, run->band);
    unsigned moving = 0;
    bool any_light = prepared && paint_cells(world, run, scratch, &moving);
    for (int y = 0; y < run->rect.height; y++) {
        uint32_t *pixels = &image->pixels[(run->rect.y + y) * image->stride + run->rect.x];
        /* For the next run. */
        prefetch(pixels + RUN_WIDTH, RUN_WIDTH * sizeof *pixels);
        if (prepared) picture_kernels(world)->deliver(scratch->pixels[y], pixels, run->rect.width);
        else picture_kernels(world)->fill(pixels, run->rect.width, picture->background | OPAQUE);
    }
    uint8_t *marks = marks_of(world, run);
    for (int tile = 0; tile < run->count; tile++) {
        keep_light(world, run, tile, scratch, any_light);
        marks[tile] =
            (marks[tile] & (uint8_t) ~(TILE_FLICKERS | TILE_DRIFTS | TILE_LOOKS_NEAR)) | TILE_DRAWN;
        if (moving >> (2 * SILT_SHADING_TILES + tile) & 1) marks[tile] |= TILE_LOOKS_NEAR;
        if (moving >> (SILT_SHADING_TILES + tile) & 1) marks[tile] |= TILE_DRIFTS;
        if (moving >> tile & 1 || (picture->any_flicker && tile_flickers(world, run, tile)))
            marks[tile] |= TILE_FLICKERS;
    }
}
