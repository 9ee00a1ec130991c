/* A drawing: works out which tiles are due, paints them, and then spreads their light. */
#include "modules/render/paint.h"
#include "registry/services.h"
#include "silt/plugin/game.h"

enum { BLOOM_BANDS = (LIGHT_MARGIN + BAND_BLOCKS - 1) / BAND_BLOCKS };

typedef struct Drawing {
    SiltWorld *world;
    const SiltImage *image;
} Drawing;

/* NOLINTBEGIN(bugprone-macro-parentheses): they declare their argument */
#define EACH_BAND(window, band)                                                                    \
    for (int band = (window).y; (band) < (window).y + (window).height; (band)++)
#define EACH_COLUMN(window, column)                                                                \
    for (int column = (window).x; (column) < (window).x + (window).width; (column)++)
/* NOLINTEND(bugprone-macro-parentheses) */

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
    picture->digests = arena_array(memory, columns * bands, sizeof *picture->digests);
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

/* What the layers of a drawing ask for. */
typedef struct Demands {
    bool cover;  /* some layer draws everywhere */
    bool afresh; /* and cannot tell where it has changed */
    bool digests, retouch;
} Demands;

static Demands choose_layers(SiltWorld *world) {
    Picture *picture = world->picture;
    Demands demands = {0};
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
        bool everywhere = !field && layer->desc.draw;
        const SiltDigestCalls *digests =
            everywhere ? service_of(layer->plugin, SILT_DIGEST_SERVICE) : NULL;
        picture->layers[picture->layer_count++] = (ActiveLayer){layer, field, digests};
        picture->layers_under += layer->desc.depth < 0;
        demands.cover |= everywhere || layer->desc.retouch;
        demands.afresh |= everywhere && !layer->desc.steady && !digests;
        demands.digests |= digests != NULL;
        demands.retouch |= layer->desc.retouch != NULL;
    }
    return demands;
}

static void choose_shading(Picture *picture) {
    SiltService found =
        picture->core->find_service(picture->core, SILT_SHADING_SERVICE, SILT_SHADING_VERSION);
    const SiltShadingCalls *calls = found.calls;
    picture->shading = calls && calls->begin(found.host, found.state) ? found : (SiltService){0};
}

/* How far up a change can matter to a tile. Relief looks one row up and down. */
static int bands_above(const Picture *picture) {
    const SiltShadingCalls *shading = picture->shading.calls;
    return 1 + (shading ? shading->bands_above : 0);
}

/* Whether a tile, the one below it, or one of some above it has changed. */
static bool column_changed(const Tiles *tiles, int column, int band, int above) {
    if (column < 0 || column >= tiles->columns) return false;
    for (int other = band > above ? band - above : 0; other <= band + 1 && other < tiles->bands;
         other++)
        if (tile_bit(tiles, tiles->undrawn, column, other)) return true;
    return false;
}

/* Returns whether the layers' digest of a tile has changed, and keeps the new one. */
static bool renew_digest(const SiltWorld *world, int column, int band) {
    const Picture *picture = world->picture;
    uint64_t digest = 0, *kept = &picture->digests[band * world->tiles.columns + column],
             was = *kept;
    for (size_t i = 0; i < picture->layer_count; i++) {
        const ActiveLayer *active = &picture->layers[i];
        const Plugin *plugin = active->layer->plugin;
        if (!active->digests) continue;
        digest = silt_mix(digest + (uintptr_t)active->layer) +
                 active->digests->digest(&plugin->host, plugin->state, &active->layer->desc,
                                         tile_rect(world, column, band));
    }
    *kept = digest;
    return digest != was;
}

/* Shading looks sideways too, and so do the slopes that are seen from above. */
static bool mark_due(SiltWorld *world, bool all) {
    Picture *picture = world->picture;
    Tiles *tiles = &world->tiles;
    unsigned stale = picture->tick != world->state.tick ? TILE_FLICKERS : 0;
    uint64_t beat = world->state.step / SILT_SHADING_BEAT;
    if (beat != picture->beat) stale |= TILE_DRIFTS;
    picture->beat = beat;
    bool any = false, sideways = world->state.view == SILT_TOP || picture->shading.calls;
    const int farthest = bands_above(picture);
    EACH_BAND(picture->window, band) {
        EACH_COLUMN(picture->window, column) {
            uint8_t *marks = &picture->tiles[band * tiles->columns + column];
            const int above = *marks & TILE_LOOKS_NEAR ? 1 : farthest;
            bool due = all || *marks & stale || column_changed(tiles, column, band, above) ||
                       (sideways && (column_changed(tiles, column - 1, band, above) ||
                                     column_changed(tiles, column + 1, band, above)));
            if (picture->digested) due |= renew_digest(world, column, band);
            *marks = (*marks & TILE_LASTING) | (due ? TILE_DUE : 0);
            any |= due;
        }
    }
    /* What lies outside the window is all drawn afresh if the window moves. */
    SiltRect read = {0, picture->window.y - farthest, 0, picture->window.height + farthest + 1};
    EACH_BAND(read, band)
    for (int i = 0; band >= 0 && band < tiles->bands && i < tiles->words; i++)
        word_put(&tiles->undrawn[band * tiles->words + i], 0);
    return any;
}

/* Finds the next run of tiles after `run` whose marks, under `mask`, are `wanted`. */
static bool next_run(const SiltWorld *world, const uint8_t *marks, unsigned mask, unsigned wanted,
                     Run *run) {
    const Tiles *tiles = &world->tiles;
    marks += (ptrdiff_t)run->band * tiles->columns;
    int first = run->column + run->count;
    int limit = world->picture->window.x + world->picture->window.width;
    while (first < limit && (marks[first] & mask) != wanted) first++;
    if (first == limit) return false;
    bool prepared = tile_bit(tiles, tiles->prepared, first, run->band);
    int end = first + 1;
    while (end < limit && end - first < RUN_TILES && (marks[end] & mask) == wanted &&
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
    Run run = {.column = picture->window.x, .band = picture->window.y + band};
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
    SiltRect window = picture->window;
    ptrdiff_t columns = world->tiles.columns;
    bool any = false;
    EACH_BAND(window, band)
    memset(picture->near_light + band * columns + window.x, 0, (size_t)window.width);
    EACH_BAND(window, band) EACH_COLUMN(window, column) {
        uint8_t news = picture->tiles[band * columns + column] & (TILE_LIT | TILE_LIGHT_CHANGED);
        if (news) tell_neighbours(world, column, band, news);
        any |= news;
    }
    EACH_BAND(window, band) EACH_COLUMN(window, column) {
        ptrdiff_t i = band * columns + column;
        if (picture->near_light[i] & TILE_LIGHT_CHANGED) picture->tiles[i] |= TILE_DUE;
        picture->near_light[i] |= picture->tiles[i] & TILE_DUE;
    }
    return any;
}

static void bloom_band(void *user, int band, int worker) {
    const Drawing *drawing = user;
    const Picture *picture = drawing->world->picture;
    Run run = {.column = picture->window.x, .band = picture->window.y + band};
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
    int limit = picture->window.x + picture->window.width;
    EACH_BAND(picture->window, band) {
        const uint8_t *marks = &picture->tiles[(ptrdiff_t)band * tiles->columns];
        for (int column = picture->window.x; column < limit; column++) {
            if (!(marks[column] & TILE_DUE)) continue;
            SiltRect rect = tile_rect(world, column, band);
            while (column + 1 < limit && marks[column + 1] & TILE_DUE)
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
    pool_run(world->pool, world->picture->window.height, paint_band, &drawing);
    if (!follow_light(world)) return;
    /* Bloom is added in place, so a tile whose bloom alone has changed is first painted again. */
    pool_run(world->pool, world->picture->window.height, paint_band, &drawing);
    pool_run(world->pool, world->picture->window.height, bloom_band, &drawing);
}

static SiltRect cells_in(SiltRect tiles) {
    return (SiltRect){tiles.x * SILT_TILE_WIDTH, tiles.y * SILT_TILE_HEIGHT,
                      tiles.width * SILT_TILE_WIDTH, tiles.height * SILT_TILE_HEIGHT};
}

static SiltRect cells_within(const SiltWorld *world, SiltRect tiles) {
    SiltRect cells = cells_in(tiles);
    SiltRect last = tile_rect(world, tiles.x + tiles.width - 1, tiles.y + tiles.height - 1);
    return (SiltRect){cells.x, cells.y, last.x + last.width - cells.x,
                      last.y + last.height - cells.y};
}

/* Tells the plugin what will be drawn. Returns whether it can retouch only that. */
static bool focus(const SiltWorld *world, const Plugin *plugin, SiltRect window) {
    const SiltFocusCalls *calls = service_of(plugin, SILT_FOCUS_SERVICE);
    return calls && calls->focus(&plugin->host, plugin->state, cells_within(world, window));
}

static Demands choose_layers_in(SiltWorld *world, SiltRect window) {
    for (size_t i = 0; i < world->registry.layers.count; i++)
        focus(world, ((const Layer *)world->registry.layers.items[i])->plugin, window);
    return choose_layers(world);
}

/* The tiles to draw so that these cells come out right, since bloom comes from round them. */
static SiltRect window_for(const SiltWorld *world, SiltRect cells) {
    int reach = LIGHT_MARGIN * BLOCK;
    return tiles_under(world, (SiltRect){cells.x - reach, cells.y - reach, cells.width + 2 * reach,
                                         cells.height + 2 * reach});
}

/* A layer that retouches is promised the whole picture, unless it can do with less. */
static bool needs_whole(const SiltWorld *world, SiltRect window) {
    const Picture *picture = world->picture;
    if (window.width == world->tiles.columns && window.height == world->tiles.bands) return false;
    for (size_t i = 0; i < picture->layer_count; i++) {
        const Layer *layer = picture->layers[i].layer;
        if (layer->desc.retouch && !focus(world, layer->plugin, window)) return true;
    }
    return false;
}

/* Retouching spoils the image for the next drawing. So where that may well build on this one, tiles
 * are painted into a backup, which this returns. Sets `afresh` if all must be painted. */
static SiltImage choose_canvas(Picture *picture, const SiltImage *image, bool retouch,
                               bool *afresh) {
    SiltImage backup = *image;
    bool kept = picture->backed_up;
    picture->backed_up = retouch && !*afresh &&
                         pixels_fit(&picture->backup, cells_in(picture->window), &backup, &kept);
    *afresh |= picture->backed_up ? !kept : retouch || picture->retouched;
    picture->retouched = retouch;
    return backup;
}

/* Into the cache, if the image has no pixels. */
static bool draw(SiltWorld *world, SiltRect cells, SiltImage *image, size_t *count) {
    Picture *picture = world->picture;
    bool first = !picture->ready, cached = !image->pixels;
    if (!get_ready(world)) return false;
    uint64_t settings = digest_settings(world);
    bool afresh = first || settings != picture->settings;
    choose_shading(picture);
    SiltRect window = window_for(world, cells);
    Demands demands = choose_layers_in(world, window);
    if (needs_whole(world, window)) {
        window = (SiltRect){0, 0, world->tiles.columns, world->tiles.bands};
        demands = choose_layers_in(world, window);
    }
    if (demands.cover && !fields_ready(world)) return false;
    if (cached && !pixels_fit(&picture->cache, cells_in(window), image, &picture->current))
        return world_no_memory_to(world, "draw the picture");
    bool moved = cached != picture->cached || memcmp(&window, &picture->window, sizeof window) != 0;
    picture->window = window;
    picture->cached = cached;
    /* A layer is promised cells that it can read. */
    if (demands.cover) tiles_prepare(world, cells_in(window));
    tiles_settle(world);
    bool all = afresh || demands.afresh || moved || !picture->current;
    SiltImage painted = choose_canvas(picture, image, demands.retouch, &all);
    picture->digested |= demands.digests;
    if (mark_due(world, all)) {
        inks_mix(world, afresh);
        paint_due(world, &painted);
        *count = list_changes(world);
    }
    picture->digested = demands.digests;
    if (demands.retouch) {
        picture->changed[0] = cells_within(world, window);
        *count = 1;
        retouch_window(world, picture->changed[0], &painted, image);
    }
    /* A layer that draws everywhere may be left out of the next drawing. */
    picture->current = !demands.afresh;
    picture->settings = settings;
    picture->tick = world->state.tick;
    return true;
}

bool draw_cached(SiltWorld *world, SiltRect cells, SiltImage *image, size_t *changes) {
    *image = (SiltImage){.width = world->state.width, .height = world->state.height};
    return draw(world, cells, image, changes);
}

bool draw_inks_only(SiltWorld *world) {
    if (!get_ready(world)) return false;
    tiles_settle(world);
    world->picture->shading = (SiltService){0};
    world->picture->settings = 0; /* the next drawing mixes its own inks */
    inks_mix(world, true);
    world->picture->current = false;
    return true;
}

const SiltRect *silt_redraw(SiltWorld *world, const SiltImage *image, size_t *count) {
    *count = 0;
    if (!picture_fits(world, image)) return NULL;
    if (world->state.view == SILT_VOLUME) return camera_render(world, image, count);
    SiltImage whole = *image;
    return draw(world, (SiltRect){0, 0, image->width, image->height}, &whole, count)
               ? world->picture->changed
               : NULL;
}

bool silt_draw(SiltWorld *world, const SiltImage *image) {
    size_t count;
    world->picture->current = false;
    return silt_redraw(world, image, &count) != NULL;
}
