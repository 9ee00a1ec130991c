/* Moves all that the window holds by whole tiles. */
#include <stdlib.h>

#include "modules/endless/outside.h"
#include "modules/region/unpack.h"

typedef struct Sliding {
    SiltWorld *world;
    SiltPoint by;
    uint64_t used; /* the fields that are in use anywhere */
} Sliding;

static SiltRect source_of(const SiltWorld *world, SiltRect to, SiltPoint by) {
    return region_overlap(rect_moved(to, -by.x, -by.y),
                          (SiltRect){0, 0, world->state.width, world->state.height});
}

static uint64_t fields_in(const SiltWorld *world, SiltRect tile) {
    if (!tile.width) return 0;
    return word_get(
        &tile_at(&world->tiles, tile.x / SILT_TILE_WIDTH, tile.y / SILT_TILE_HEIGHT)->in_use);
}

/* Of the derived fields, only those that travel with their cells. */
static bool slides(const Field *field) {
    const SiltFieldDesc *desc = field->shown.desc;
    return (!desc->derived || desc->carried) && !desc->shaped && !field->locate &&
           !field_is_pending(field);
}

static void move_run(const Field *field, SiltRect run, SiltPoint by) {
    for (int y = run.y; y < run.y + run.height; y++)
        memmove(silt_cell(&field->shown, run.x + by.x, y + by.y),
                silt_cell(&field->shown, run.x, y), (size_t)run.width * field->size);
}

/* Each tile is read before the one that takes its place is written. Tiles side by side move
 * together, since memory is much faster in long rows. */
static void slide_band(const SiltWorld *world, const Field *field, int band, SiltPoint by) {
    SiltRect run = {0}, bare[4];
    for (int i = 0, columns = world->tiles.columns; i < columns; i++) {
        SiltRect to = tile_rect(world, by.x > 0 ? columns - 1 - i : i, band);
        SiltRect from = source_of(world, to, by);
        if (!(fields_in(world, from) & field->bit)) from = (SiltRect){0};
        if (from.width && !run.width) run = from;
        else if (from.width)
            run = (SiltRect){by.x > 0 ? from.x : run.x, run.y, run.width + from.width, run.height};
        if (from.width == to.width && from.height == to.height) continue;
        move_run(field, run, by);
        run = (SiltRect){0};
        if (fields_in(world, to) & field->bit)
            for (int k = rect_without(to, rect_moved(from, by.x, by.y), bare); k-- > 0;)
                field_fill(field, bare[k], field->fallback_bits);
    }
    move_run(field, run, by);
}

static void slide_field(void *user, int index, int worker) {
    (void)worker;
    const Sliding *sliding = user;
    const Field *field = sliding->world->registry.fields.items[index];
    if (!(sliding->used & field->bit) || !slides(field)) return;
    for (int i = 0, bands = sliding->world->tiles.bands; i < bands; i++)
        slide_band(sliding->world, field, sliding->by.y > 0 ? bands - 1 - i : i, sliding->by);
}

/* The planes move in place, by the marks as they stood, and the marks follow. */
static void slide_fields(SiltWorld *world, SiltPoint by) {
    Tiles *tiles = &world->tiles;
    Sliding sliding = {world, by, 0};
    for (int band = 0; band < tiles->bands; band++)
        for (int column = 0; column < tiles->columns; column++) {
            SiltRect tile = tile_rect(world, column, band);
            uint64_t fields = fields_in(world, tile) | fields_in(world, source_of(world, tile, by));
            if (fields && !tile_surround(world, column, band)) return;
            sliding.used |= fields;
        }
    pool_run(world->pool, (int)world->registry.fields.count, slide_field, &sliding);
    uint64_t moved = 0;
    for (size_t i = 0; i < world->registry.fields.count; i++) {
        const Field *field = world->registry.fields.items[i];
        moved |= slides(field) ? field->bit : 0;
    }
    /* Toward the sources, so that each is read before it is marked. */
    for (int i = 0; i < tiles->bands; i++)
        for (int k = 0; k < tiles->columns; k++) {
            int band = by.y > 0 ? tiles->bands - 1 - i : i;
            int column = by.x > 0 ? tiles->columns - 1 - k : k;
            SiltRect tile = tile_rect(world, column, band);
            uint64_t fields = fields_in(world, tile) | fields_in(world, source_of(world, tile, by));
            tile_mark(tiles, column, band, fields & moved);
        }
}

static bool copy_states(const List *plugins, SiltRect rect, Blob **states) {
    for (size_t i = 0; rect.width && i < plugins->count; i++) {
        const Plugin *plugin = plugins->items[i];
        const SiltRegionCalls *calls = region_calls(plugin);
        if (!calls || !calls->copy) continue;
        ByteBuffer gather = {0};
        calls->copy(&plugin->host, plugin->state, rect, &(SiltWriter){byte_buffer_write, &gather});
        if (!(states[i] = byte_buffer_finish(&gather))) return false;
    }
    return true;
}

/* With no states, the plugins hear that the cells hold nothing of theirs. */
static void paste_states(SiltWorld *world, SiltRect rect, Blob *const *states) {
    const List *plugins = &world->registry.plugins;
    SiltPlacement placement = region_upright(rect);
    for (size_t i = 0; rect.width && i < plugins->count; i++) {
        const Plugin *plugin = plugins->items[i];
        const SiltRegionCalls *calls = region_calls(plugin);
        const Blob *state = states ? states[i] : NULL;
        if (calls && calls->paste &&
            !calls->paste(&plugin->host, plugin->state, &placement, state ? state->bytes : NULL,
                          state ? state->size : 0))
            world_no_memory_to(world, "scroll");
    }
}

static void slide(SiltWorld *world, SiltRect kept, SiltPoint by, Blob *const *states) {
    const Registry *registry = &world->registry;
    SiltRect window = {0, 0, world->state.width, world->state.height}, bare[4];
    SiltPlacement whole = region_upright(window);
    for (size_t i = 0; i < registry->plugins.count; i++) {
        const Plugin *plugin = registry->plugins.items[i];
        const SiltRegionCalls *calls = region_calls(plugin);
        if (calls && calls->vacate) calls->vacate(&plugin->host, plugin->state, &whole);
    }
    slide_fields(world, by);
    for (int i = rect_without(window, kept, bare); i-- > 0;) paste_states(world, bare[i], NULL);
    paste_states(world, kept, states);
}

bool window_slide(SiltWorld *world, SiltPoint by) {
    const List *plugins = &world->registry.plugins;
    SiltRect window = {0, 0, world->state.width, world->state.height};
    SiltRect from = region_overlap(rect_moved(window, -by.x, -by.y), window);
    Blob **states = calloc(plugins->count, sizeof *states);
    bool good = states && copy_states(plugins, from, states);
    if (good) slide(world, rect_moved(from, by.x, by.y), by, states);
    for (size_t i = 0; states && i < plugins->count; i++) blob_release(states[i]);
    free(states);
    return good || world_no_memory_to(world, "scroll");
}
