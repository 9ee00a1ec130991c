/* Moves all that the window holds by whole tiles. */
#include <stdlib.h>

#include "modules/endless/outside.h"
#include "modules/region/unpack.h"

static bool is_used(const SiltWorld *world, const Field *field, SiltRect tile) {
    return tile.width &&
           word_get(&tile_at(&world->tiles, tile.x / SILT_TILE_WIDTH, tile.y / SILT_TILE_HEIGHT)
                         ->in_use) &
               field->bit;
}

static uint64_t fields_in_use(const SiltWorld *world) {
    uint64_t bits = 0;
    for (int band = 0; band < world->tiles.bands; band++)
        for (int column = 0; column < world->tiles.columns; column++)
            bits |= word_get(&tile_at(&world->tiles, column, band)->in_use);
    return bits;
}

static void empty_cells(SiltWorld *world, Field *field, SiltRect rect) {
    union {
        float numbers[SILT_TILE_WIDTH];
        uint16_t halves[SILT_TILE_WIDTH];
    } row;
    for (int x = 0; x < rect.width; x++) bits_store(&row, field->size, x, field->fallback_bits);
    field_write(world, field, rect, &row, 0);
}

/* Tiles side by side move together, since memory is much faster in long rows. */
static void move_run(SiltWorld *world, Field *field, SiltRect run, SiltPoint by, void *scratch) {
    if (run.width && silt_read(world, &field->shown, &run, scratch))
        field_write(world, field, rect_moved(run, by.x, by.y), scratch, run.width);
}

/* Each tile is read before the one that takes its place is written. */
static void slide_band(SiltWorld *world, Field *field, int band, SiltPoint by, void *scratch) {
    const SiltRect window = {0, 0, world->state.width, world->state.height};
    SiltRect run = {0}, bare[4];
    for (int i = 0, columns = world->tiles.columns; i < columns; i++) {
        SiltRect to = tile_rect(world, by.x > 0 ? columns - 1 - i : i, band);
        SiltRect from = region_overlap(rect_moved(to, -by.x, -by.y), window);
        if (!is_used(world, field, from)) from = (SiltRect){0};
        if (from.width && !run.width) run = from;
        else if (from.width)
            run = (SiltRect){by.x > 0 ? from.x : run.x, run.y, run.width + from.width, run.height};
        if (from.width == to.width && from.height == to.height) continue;
        move_run(world, field, run, by, scratch);
        run = (SiltRect){0};
        if (is_used(world, field, to))
            for (int k = rect_without(to, rect_moved(from, by.x, by.y), bare); k-- > 0;)
                empty_cells(world, field, bare[k]);
    }
    move_run(world, field, run, by, scratch);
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

static void slide(SiltWorld *world, SiltRect kept, SiltPoint by, Blob *const *states,
                  void *scratch) {
    const Registry *registry = &world->registry;
    SiltRect window = {0, 0, world->state.width, world->state.height}, bare[4];
    SiltPlacement whole = region_upright(window);
    for (size_t i = 0; i < registry->plugins.count; i++) {
        const Plugin *plugin = registry->plugins.items[i];
        const SiltRegionCalls *calls = region_calls(plugin);
        if (calls && calls->vacate) calls->vacate(&plugin->host, plugin->state, &whole);
    }
    uint64_t used = fields_in_use(world);
    for (size_t i = 0; i < registry->fields.count; i++) {
        Field *field = registry->fields.items[i];
        if (used & field->bit && !field->shown.desc->derived && !field->shown.desc->shaped &&
            !field->locate)
            for (int k = 0, bands = world->tiles.bands; k < bands; k++)
                slide_band(world, field, by.y > 0 ? bands - 1 - k : k, by, scratch);
    }
    for (int i = rect_without(window, kept, bare); i-- > 0;) paste_states(world, bare[i], NULL);
    paste_states(world, kept, states);
}

bool window_slide(SiltWorld *world, SiltPoint by) {
    const List *plugins = &world->registry.plugins;
    SiltRect window = {0, 0, world->state.width, world->state.height};
    SiltRect from = region_overlap(rect_moved(window, -by.x, -by.y), window);
    Blob **states = calloc(plugins->count, sizeof *states);
    void *scratch = malloc((size_t)window.width * SILT_TILE_HEIGHT * sizeof(float));
    bool good = states && scratch && copy_states(plugins, from, states);
    if (good) slide(world, rect_moved(from, by.x, by.y), by, states, scratch);
    for (size_t i = 0; states && i < plugins->count; i++) blob_release(states[i]);
    free(states);
    free(scratch);
    return good || world_no_memory_to(world, "scroll");
}
