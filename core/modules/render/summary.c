/* The world in words, for those who cannot see the picture. */
#include <inttypes.h>
#include <stdlib.h>

#include "modules/render/painter.h"

enum { MOST_NAMED = 8, THIRDS = 3 };

/* Where one material is: its cells in each ninth of the world. */
typedef struct Presence {
    SiltMaterial material;
    uint64_t count;
    uint64_t cells[THIRDS][THIRDS];
} Presence;

static void survey_tile(const SiltWorld *world, int column, int band, Presence *all) {
    SiltRect rect = tile_rect(world, column, band);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const SiltMaterial *cells = silt_cell(&world->material->shown, 0, y);
        int row = (2 * y + 1) * THIRDS / (2 * world->state.height);
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            SiltPortion here[SILT_MAX_PORTIONS + 1];
            size_t count = world->state.view == SILT_TOP
                               ? silt_portions(world, x, y, here, SILT_MAX_PORTIONS)
                               : 0;
            if (cells[x] != SILT_EMPTY) here[count++].material = cells[x];
            for (size_t i = 0; i < count; i++) {
                Presence *presence = &all[here[i].material];
                presence->count++;
                presence->cells[row][(2 * x + 1) * THIRDS / (2 * world->state.width)]++;
            }
        }
    }
}

static int most_first(const void *first, const void *second) {
    const Presence *a = first, *b = second;
    if (a->count != b->count) return a->count > b->count ? -1 : 1;
    return a->material - b->material;
}

/* The third that holds at least three fifths of a material, or THIRDS if none does. */
static int main_third(const Presence *presence, bool across) {
    for (int third = 0; third < THIRDS; third++) {
        uint64_t sum = 0;
        for (int i = 0; i < THIRDS; i++)
            sum += across ? presence->cells[i][third] : presence->cells[third][i];
        if (5 * sum >= 3 * presence->count) return third;
    }
    return THIRDS;
}

static const char *whereabouts(const Presence *presence) {
    static const char *const words[THIRDS + 1][THIRDS + 1] = {
        {"mostly at the top left", "mostly at the top centre", "mostly at the top right",
         "mostly along the top"},
        {"mostly at the middle left", "mostly in the centre", "mostly at the middle right",
         "mostly across the middle"},
        {"mostly at the bottom left", "mostly at the bottom centre", "mostly at the bottom right",
         "mostly along the bottom"},
        {"mostly down the left", "mostly down the centre", "mostly down the right", "spread about"},
    };
    return words[main_third(presence, false)][main_third(presence, true)];
}

static void describe_matter(const SiltWorld *world, const Presence *all, const SiltWriter *writer) {
    const SiltHost *host = &world->core->host;
    uint64_t area = (uint64_t)world->state.width * (uint64_t)world->state.height, rest = 0;
    size_t present = 0;
    for (; present < world->state.material_count && all[present].count; present++) {
        const Presence *presence = &all[present];
        if (present >= MOST_NAMED) {
            rest += presence->count;
            continue;
        }
        uint64_t percent = (presence->count * 100 + area / 2) / area;
        host->print(writer, "%s: %" PRIu64 " cell%s (%s%" PRIu64 "%%), %s.\n",
                    world->state.material_names[presence->material], presence->count,
                    presence->count == 1 ? "" : "s", percent ? "" : "under ", percent ? percent : 1,
                    whereabouts(presence));
    }
    /* Soaked-in colour and dye in the air are no materials, and are their plugins' to tell. */
    if (!present)
        host->print(writer, "%s\n",
                    world->state.view == SILT_TOP ? "Nothing lies on top of the paper."
                                                  : "No cell holds a material.");
    if (rest)
        host->print(writer, "%zu more material%s: %" PRIu64 " cell%s.\n", present - MOST_NAMED,
                    present == MOST_NAMED + 1 ? "" : "s", rest, rest == 1 ? "" : "s");
}

static void describe_setting(const SiltWorld *world, const SiltWriter *writer) {
    static const char *const edges[] = {"walled in", "open at the top", "open on every side",
                                        "wrapping round at its edges"};
    const SiltHost *host = &world->core->host;
    const SiltState *state = &world->state;
    host->print(writer, "A world of %d by %d", state->width, state->height);
    if (state->view == SILT_VOLUME) host->print(writer, " by %d cells", state->depth);
    else host->print(writer, " cells seen from %s", state->view == SILT_TOP ? "above" : "the side");
    host->print(writer, ", %s, at tick %" PRIu64 ".\n", edges[state->boundary], state->tick);
}

static void describe_activity(const SiltWorld *world, const SiltWriter *writer) {
    size_t awake = silt_awake_tiles(world);
    size_t tiles = (size_t)world->tiles.columns * (size_t)world->tiles.bands;
    const char *words = !awake              ? "Everything is at rest."
                        : 4 * awake < tiles ? "A small part of it is active."
                        : 2 * awake < tiles ? "Part of it is active."
                                            : "Most of it is active.";
    world->core->host.print(writer, "%s\n", words);
}

void silt_summarise(SiltWorld *world, const SiltWriter *writer) {
    size_t count = world->state.material_count;
    Presence *all = calloc(count, sizeof *all);
    if (!all) {
        diagnose(&world->diagnostics, SILT_ERROR, (SiltPlace){0}, NULL,
                 "there is not enough memory to describe the world");
        return;
    }
    const Tiles *tiles = &world->tiles;
    for (size_t id = 0; id < count; id++) all[id].material = (SiltMaterial)id;
    for (int band = 0; band < tiles->bands; band++)
        for (int column = 0; column < tiles->columns; column++)
            if (tile_bit(tiles, tiles->prepared, column, band))
                survey_tile(world, column, band, all);
    qsort(all, count, sizeof *all, most_first);
    describe_setting(world, writer);
    bool has_cells = world->state.view != SILT_VOLUME;
    if (has_cells) describe_matter(world, all, writer);
    free(all);
    /* With sleep off every tile is awake, which says nothing about the world. */
    if (has_cells && !world->desc.no_sleep) describe_activity(world, writer);
    for (size_t i = 0; i < world->registry.plugins.count; i++) {
        Plugin *plugin = world->registry.plugins.items[i];
        if (plugin->calls.summarise && plugin_enabled(plugin))
            plugin->calls.summarise(&plugin->host, plugin->state, writer);
    }
}
