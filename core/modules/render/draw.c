/* A drawing: works out which tiles are due, paints them, and then spreads their light. */
#include "modules/render/paint.h"

enum { BLOOM_BANDS = (LIGHT_MARGIN + BAND_BLOCKS - 1) / BAND_BLOCKS };

typedef struct Drawing {
    SiltWorld *world;
    const SiltImage *image;
} Drawing;

static bool get_ready(SiltWorld *world) {
    Picture *picture = world->picture;
    if (picture->ready) return true;
    Arena *memory = &picture->memory;
    size_t materials = world->state.material_count;
    size_t columns = (size_t)world->tiles.columns, bands = (size_t)world->tiles.bands;
    size_t stride = columns * TILE_BLOCKS + 2 * (size_t)LIGHT_MARGIN;
    picture->inks = arena_array(memory, materials * SHADES, sizeof *picture->inks);
    picture->mixed = arena_array(memory, materials, sizeof *picture->mixed);
    picture->clearness = arena_take(memory, materials);
    picture->flickers = arena_array(memory, materials, sizeof *picture->flickers);
    picture->tiles = arena_take(memory, columns * bands);
    picture->near_light = arena_take(memory, columns * bands);
    picture->changed = arena_array(memory, columns * bands, sizeof *picture->changed);
    picture->layers = arena_array(memory, world->registry.layers.count, sizeof *picture->layers);
    picture->thread_scratch =
        arena_take_aligned(memory, (size_t)world->state.threads * sizeof(DrawScratch));
    picture->light = arena_array(memory, stride * (bands * BAND_BLOCKS + 2 * (size_t)LIGHT_MARGIN),
                                 sizeof(BlockLight));
    if (memory->failed) {
        arena_free(memory);
        return diagnose(&world->diagnostics, SILT_ERROR, (SiltPlace){0}, NULL,
                        "there is not enough memory to draw the picture");
    }
    picture->light += LIGHT_MARGIN * stride + LIGHT_MARGIN;
    picture->light_stride = (ptrdiff_t)stride;
    return picture->ready = true;
}

/* Any parameter may change what a layer draws. */
static uint64_t digest_settings(const SiltWorld *world) {
    uint64_t digest = 0;
    for (size_t i = 0; i < world->registry.params.count; i++) {
        const SiltParam *param = world->registry.params.items[i];
        uint64_t bits;
        memcpy(&bits, &param->value, sizeof bits);
        digest = silt_mix(digest + bits + 1);
    }
    return digest;
}

/* Returns whether some layer draws everywhere afresh. Sets `covered` if any draws everywhere. */
static bool choose_layers(SiltWorld *world, bool *covered) {
    Picture *picture = world->picture;
    bool everywhere = false;
    picture->layer_count = picture->layers_under = 0;
    for (size_t i = 0; i < world->registry.layers.count; i++) {
        const Layer *layer = world->registry.layers.items[i];
        const char *name = layer->desc.field;
        const Field *field =
            name ? (const Field *)registry_find_field(&world->registry, name) : NULL;
        bool flat = layer->desc.draw || layer->desc.retouch;
        if (!flat || !plugin_enabled(layer->plugin) || (name && !field)) continue;
        if (layer->desc.begin && !layer->desc.begin(&layer->plugin->host, layer->plugin->state))
            continue;
        picture->layers[picture->layer_count++] = (ActiveLayer){layer, field};
        picture->layers_under += layer->desc.depth < 0;
        everywhere |= (!field && !layer->desc.steady) || layer->desc.retouch;
        *covered |= !field || layer->desc.retouch;
    }
    return everywhere;
}

/* Whether a tile, or one above or below it, has changed. Relief looks one row up and down. */
static bool column_changed(const Tiles *tiles, int column, int band) {
    int above = band - (band > 0), below = band + (band + 1 < tiles->bands);
    return column >= 0 && column < tiles->columns &&
           (tile_bit(tiles, tiles->undrawn, column, band) ||
            tile_bit(tiles, tiles->undrawn, column, above) ||
            tile_bit(tiles, tiles->undrawn, column, below));
}

/* Seen from above, slopes are shaded, and those look sideways too. */
static bool mark_due(SiltWorld *world, bool all) {
    Picture *picture = world->picture;
    Tiles *tiles = &world->tiles;
    unsigned stale = picture->tick != world->state.tick ? TILE_FLICKERS : 0;
    bool any = false;
    for (int band = 0; band < tiles->bands; band++) {
        for (int column = 0; column < tiles->columns; column++) {
            uint8_t *marks = &picture->tiles[band * tiles->columns + column];
            bool due = all || *marks & stale || column_changed(tiles, column, band) ||
                       (world->state.view == SILT_TOP && (column_changed(tiles, column - 1, band) ||
                                                          column_changed(tiles, column + 1, band)));
            *marks = (*marks & TILE_LASTING) | (due ? TILE_DUE : 0);
            any |= due;
        }
    }
    for (int i = 0; i < tiles->bands * tiles->words; i++) word_put(&tiles->undrawn[i], 0);
    return any;
}

/* Finds the next run of tiles after `run` whose marks, under `mask`, are `wanted`. */
static bool next_run(const SiltWorld *world, const uint8_t *marks, unsigned mask, unsigned wanted,
                     Run *run) {
    const Tiles *tiles = &world->tiles;
    marks += (ptrdiff_t)run->band * tiles->columns;
    int first = run->column + run->count;
    while (first < tiles->columns && (marks[first] & mask) != wanted) first++;
    if (first == tiles->columns) return false;
    bool prepared = tile_bit(tiles, tiles->prepared, first, run->band);
    int end = first + 1;
    while (end < tiles->columns && end - first < RUN_TILES && (marks[end] & mask) == wanted &&
           tile_bit(tiles, tiles->prepared, end, run->band) == prepared)
        end++;
    SiltRect last = tile_rect(world, end - 1, run->band);
    int x = first * SILT_TILE_WIDTH;
    *run = (Run){first, run->band, end - first, {x, last.y, last.x + last.width - x, last.height}};
    return true;
}

static void paint_band(void *user, int band, int worker) {
    const Drawing *drawing = user;
    const Picture *picture = drawing->world->picture;
    Run run = {.band = band};
    while (next_run(drawing->world, picture->tiles, TILE_DUE | TILE_DRAWN, TILE_DUE, &run))
        paint_run(drawing->world, &run, &picture->thread_scratch[worker], drawing->image);
}

static void tell_neighbours(const SiltWorld *world, int column, int band, uint8_t news) {
    const Tiles *tiles = &world->tiles;
    for (int y = band - BLOOM_BANDS; y <= band + BLOOM_BANDS; y++)
        for (int x = column - 1; x <= column + 1; x++)
            if (x >= 0 && x < tiles->columns && y >= 0 && y < tiles->bands)
                world->picture->near_light[y * tiles->columns + x] |= news;
}

/* Makes due the tiles whose bloom has changed. Returns whether there is any bloom to see to. */
static bool follow_light(SiltWorld *world) {
    Picture *picture = world->picture;
    int columns = world->tiles.columns, count = columns * world->tiles.bands;
    bool any = false;
    memset(picture->near_light, 0, (size_t)count);
    for (int i = 0; i < count; i++) {
        uint8_t news = picture->tiles[i] & (TILE_LIT | TILE_LIGHT_CHANGED);
        if (news) tell_neighbours(world, i % columns, i / columns, news);
        any |= news;
    }
    for (int i = 0; any && i < count; i++) {
        if (picture->near_light[i] & TILE_LIGHT_CHANGED) picture->tiles[i] |= TILE_DUE;
        picture->near_light[i] |= picture->tiles[i] & TILE_DUE;
    }
    return any;
}

static void bloom_band(void *user, int band, int worker) {
    const Drawing *drawing = user;
    const Picture *picture = drawing->world->picture;
    Run run = {.band = band};
    unsigned wanted = TILE_DUE | TILE_LIT;
    while (next_run(drawing->world, picture->near_light, wanted, wanted, &run))
        picture_kernels(drawing->world)
            ->bloom(&picture->thread_scratch[worker], picture->light, picture->light_stride,
                    (float)picture->bloom->value, drawing->image, run.rect);
}

/* Joins due tiles across, and then down where a band's last rectangle lines up with the next. */
static size_t list_changes(const SiltWorld *world) {
    const Picture *picture = world->picture;
    const Tiles *tiles = &world->tiles;
    size_t count = 0;
    for (int band = 0; band < tiles->bands; band++) {
        const uint8_t *marks = &picture->tiles[(ptrdiff_t)band * tiles->columns];
        for (int column = 0; column < tiles->columns; column++) {
            if (!(marks[column] & TILE_DUE)) continue;
            SiltRect rect = tile_rect(world, column, band);
            while (column + 1 < tiles->columns && marks[column + 1] & TILE_DUE)
                rect.width += tile_rect(world, ++column, band).width;
            SiltRect *last = count ? &picture->changed[count - 1] : NULL;
            if (last && last->x == rect.x && last->width == rect.width &&
                last->y + last->height == rect.y)
                last->height += rect.height;
            else picture->changed[count++] = rect;
        }
    }
    return count;
}

static void paint_due(SiltWorld *world, const SiltImage *image) {
    Drawing drawing = {world, image};
    pool_run(world->pool, world->tiles.bands, paint_band, &drawing);
    if (!follow_light(world)) return;
    /* Bloom is added in place, so a tile whose bloom alone has changed is first painted again. */
    pool_run(world->pool, world->tiles.bands, paint_band, &drawing);
    pool_run(world->pool, world->tiles.bands, bloom_band, &drawing);
}

static void retouch(const SiltWorld *world, const SiltImage *image) {
    const Picture *picture = world->picture;
    SiltCanvas canvas = {{0, 0, image->width, image->height}, image->pixels, NULL, image->stride};
    for (size_t i = 0; i < picture->layer_count; i++) {
        const Layer *layer = picture->layers[i].layer;
        if (layer->desc.retouch)
            layer->desc.retouch(&layer->plugin->host, layer->plugin->state, &canvas);
    }
}

const SiltRect *silt_redraw(SiltWorld *world, const SiltImage *image, size_t *count) {
    Picture *picture = world->picture;
    *count = 0;
    if (!picture_fits(world, image)) return NULL;
    if (world->state.view == SILT_VOLUME) return camera_render(world, image, count);
    bool first = !picture->ready;
    if (!get_ready(world)) return NULL;
    uint64_t settings = digest_settings(world);
    bool afresh = first || settings != picture->settings;
    bool covered = false, everywhere = choose_layers(world, &covered);
    if (covered && !fields_ready(world)) return NULL;
    /* A layer is promised cells that it can read. */
    if (covered) tiles_prepare(world, (SiltRect){0, 0, image->width, image->height});
    tiles_settle(world);
    if (mark_due(world, afresh || everywhere || !picture->current)) {
        inks_mix(world, afresh);
        paint_due(world, image);
        retouch(world, image);
        *count = list_changes(world);
    }
    /* A layer that draws everywhere may be left out of the next drawing. */
    picture->current = !everywhere;
    picture->settings = settings;
    picture->tick = world->state.tick;
    return picture->changed;
}

bool silt_draw(SiltWorld *world, const SiltImage *image) {
    size_t count;
    world->picture->current = false;
    return silt_redraw(world, image, &count) != NULL;
}
