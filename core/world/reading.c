/* What a program can ask of a world without changing it. */
#include <math.h>

#include "content/extend.h"
#include "world/world.h"

const SiltState *silt_state(const SiltWorld *world) {
    return &world->state;
}

size_t silt_error_count(const SiltWorld *world) {
    return world->diagnostics.errors;
}

static bool holds_anything(const Field *field) {
    for (size_t i = 0, count = field->shown.data ? field_element_count(field) : 0; i < count; i++)
        if (field_load(field, (ptrdiff_t)i) != field->shown.fallback) return true;
    return false;
}

bool silt_field_in_use(const SiltWorld *world, const SiltField *field) {
    if (field->desc->shaped) {
        /* Only a no must be sure, so most answers need no fetch. */
        if (holds_anything((const Field *)field)) return true;
        field_fetch((const Field *)field, false);
        return holds_anything((const Field *)field);
    }
    const Tiles *tiles = &world->tiles;
    for (int i = 0; i < tiles->columns * tiles->bands; i++)
        if (word_get(&tiles->all[i].in_use) & ((const Field *)field)->bit) return true;
    return false;
}

/* Adds to a list that is kept with the most plentiful first and no material twice. */
static size_t add_portion(SiltPortion *list, size_t count, size_t room, SiltPortion portion) {
    size_t at = 0;
    while (at < count && list[at].material != portion.material) at++;
    if (at < count) portion.amount += list[at].amount;
    else if (count == room) return count;
    else count++;
    for (; at > 0 && list[at - 1].amount < portion.amount; at--) list[at] = list[at - 1];
    list[at] = portion;
    return count;
}

static size_t portions_in(const SiltWorld *world, const Field *const *fields, int x, int y,
                          SiltPortion *out, size_t room) {
    size_t count = 0;
    for (; *fields; fields++) {
        const Field *field = *fields;
        if (!(silt_get(world, &field->shown, x, y) > 0)) continue;
        SiltPortion found[SILT_MAX_PORTIONS];
        size_t given =
            field->shown.desc->portions(&field->plugin->host, field->plugin->state, x, y, found);
        for (size_t i = 0; i < given; i++)
            if (found[i].material != SILT_EMPTY && found[i].material < world->state.material_count)
                count = add_portion(out, count, room, found[i]);
    }
    return count;
}

enum { MOST_HOLDERS = 8 };

/* Lists the fields that hold loose matter, ending with NULL, and returns their bits. */
static uint64_t find_holders(const SiltWorld *world, const Field *fields[MOST_HOLDERS + 1]) {
    size_t count = 0;
    uint64_t bits = 0;
    for (size_t i = 0; i < world->registry.fields.count && count < MOST_HOLDERS; i++) {
        const Field *field = world->registry.fields.items[i];
        if (!field->shown.desc->portions) continue;
        fields[count++] = field;
        bits |= field->bit;
    }
    fields[count] = NULL;
    return bits;
}

size_t silt_portions(const SiltWorld *world, int x, int y, SiltPortion *out, size_t room) {
    const Field *holders[MOST_HOLDERS + 1];
    SiltPoint cell = {x, y};
    if (!find_holders(world, holders) || !silt_locate(&world->state, &cell)) return 0;
    SiltPortion all[MOST_HOLDERS * SILT_MAX_PORTIONS];
    size_t count = portions_in(world, holders, cell.x, cell.y, all, sizeof all / sizeof *all);
    if (count > room) count = room;
    memcpy(out, all, count * sizeof *out);
    return count;
}

static void count_loose(const SiltWorld *world, uint64_t *counts) {
    const Tiles *tiles = &world->tiles;
    const Field *holders[MOST_HOLDERS + 1];
    uint64_t bits = find_holders(world, holders);
    for (int band = 0; band < tiles->bands; band++)
        EACH_TILE_IN_BAND (tiles, tiles->prepared, column, band) {
            if (!(word_get(&tile_at(tiles, column, band)->in_use) & bits)) continue;
            SiltRect rect = tile_rect(world, column, band);
            for (int y = rect.y; y < rect.y + rect.height; y++)
                for (int x = rect.x; x < rect.x + rect.width; x++) {
                    SiltPortion all[MOST_HOLDERS * SILT_MAX_PORTIONS];
                    size_t count = portions_in(world, holders, x, y, all, sizeof all / sizeof *all);
                    SiltMaterial solid = *(SiltMaterial *)silt_cell(&world->material->shown, x, y);
                    for (size_t i = 0; i < count; i++)
                        counts[all[i].material] += all[i].material != solid;
                    counts[SILT_EMPTY] -= count && solid == SILT_EMPTY;
                }
        }
}

void silt_counts(SiltWorld *world, uint64_t *counts) {
    const Tiles *tiles = &world->tiles;
    memset(counts, 0, world->state.material_count * sizeof *counts);
    uint64_t unseen = (uint64_t)world->state.width * (uint64_t)world->state.height;
    for (int band = 0; band < tiles->bands; band++)
        EACH_TILE_IN_BAND (tiles, tiles->prepared, column, band) {
            if (!(word_get(&tile_at(tiles, column, band)->in_use) & world->material->bit)) continue;
            SiltRect rect = tile_rect(world, column, band);
            for (int y = rect.y; y < rect.y + rect.height; y++) {
                const SiltMaterial *row = silt_cell(&world->material->shown, rect.x, y);
                for (int x = 0; x < rect.width; x++) counts[row[x]]++;
            }
            unseen -= (uint64_t)rect.width * (uint64_t)rect.height;
        }
    counts[SILT_EMPTY] += unseen;
    if (world->state.view == SILT_TOP) count_loose(world, counts);
}

void silt_keep_events(SiltWorld *world, bool keep) {
    world->keep_events = keep;
}

const SiltEvent *silt_events(const SiltWorld *world, size_t *count) {
    *count = world->event_count;
    return world->events;
}

/* ---- Declarations ---- */

static void *item_at(const List *list, size_t index) {
    return index < list->count ? list->items[index] : NULL;
}

const SiltPluginInfo *silt_plugin_at(const SiltWorld *world, size_t index) {
    for (size_t i = 0; i < world->registry.plugins.count; i++) {
        const Plugin *plugin = world->registry.plugins.items[i];
        if (!plugin->built_in && index-- == 0) return &plugin->info;
    }
    return NULL;
}

const SiltField *silt_field_at(const SiltWorld *world, size_t index) {
    return item_at(&world->registry.fields, index);
}

const SiltKey *silt_key_at(const SiltWorld *world, size_t index) {
    return item_at(&world->registry.keys, index);
}

const SiltParam *silt_param_at(const SiltWorld *world, size_t index) {
    return item_at(&world->registry.params, index);
}

const SiltCommandInfo *silt_command_at(const SiltWorld *world, size_t index) {
    const Command *command = item_at(&world->registry.commands, index);
    return command ? &command->info : NULL;
}

const SiltToolDesc *silt_tool_at(const SiltWorld *world, size_t index) {
    for (size_t i = 0; i < world->registry.tools.count; i++) {
        const Tool *tool = world->registry.tools.items[i];
        if (plugin_enabled(tool->plugin) && tool->desc.views & world->state.view && index-- == 0)
            return &tool->desc;
    }
    return NULL;
}

static const Probe *probe_at(const SiltWorld *world, size_t index) {
    for (size_t i = 0; i < world->registry.probes.count; i++) {
        const Probe *probe = world->registry.probes.items[i];
        if (plugin_enabled(probe->plugin) && !probe->unlisted && index-- == 0) return probe;
    }
    return NULL;
}

const SiltProbeInfo *silt_probe_at(const SiltWorld *world, size_t index) {
    const Probe *probe = probe_at(world, index);
    return probe ? &probe->info : NULL;
}

double silt_probe_value(SiltWorld *world, size_t index) {
    const Probe *probe = probe_at(world, index);
    return probe ? probe->desc.read(&probe->plugin->host, probe->plugin->state) : NAN;
}

const SiltMaterialInfo *silt_material_at(const SiltWorld *world, size_t index) {
    return index < SILT_MAX_MATERIALS ? content_material_info(world->content, (SiltMaterial)index)
                                      : NULL;
}

int silt_find_material(const SiltWorld *world, const char *name) {
    return content_find_material(world->content, name);
}

const SiltField *silt_find_field(const SiltWorld *world, const char *name) {
    const Extension *extension = world->registry.extension;
    return extension ? extension->find_field(extension->user, name)
                     : registry_find_field(&world->registry, name);
}

const SiltKey *silt_find_key(const SiltWorld *world, const char *name) {
    return registry_find_key(&world->registry, name);
}

const SiltParam *silt_find_param(const SiltWorld *world, const char *name) {
    return registry_find_param(&world->registry, name);
}
