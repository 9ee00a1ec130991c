/* The dense numbering of the materials that are present in a world. */
#include "world/world.h"

enum { KINDS_IN_ONE_LOOKUP = 16 };

static void add_kind(Kinds *kinds, SiltMaterial material) {
    if (atomic_load(&kinds->numbers[material])) return;
    kinds->materials[kinds->count++] = material;
    atomic_store(&kinds->numbers[material], (uint16_t)kinds->count);
    kinds->stale = true;
}

void kinds_reset(Kinds *kinds) {
    while (kinds->count) atomic_store(&kinds->numbers[kinds->materials[--kinds->count]], 0);
    add_kind(kinds, SILT_EMPTY);
    add_kind(kinds, SILT_EDGE_WALL);
    add_kind(kinds, SILT_EDGE_OPEN);
}

void kinds_admit(SiltWorld *world, SiltMaterial material) {
    lock_acquire(&world->lock);
    add_kind(&world->kinds, material);
    lock_release(&world->lock);
}

void kinds_announce(SiltWorld *world) {
    Kinds *kinds = &world->kinds;
    if (!kinds->stale) return;
    kinds->stale = false;
    kinds->shown = (SiltKinds){kinds->count, kinds->materials};
    for (size_t i = 0; i < world->registry.plugins.count; i++) {
        Plugin *plugin = world->registry.plugins.items[i];
        if (plugin->calls.configure) plugin->calls.configure(&plugin->host, plugin->state);
    }
}

/* Calls visit() for each row of each tile that may hold matter. */
static void each_row(SiltWorld *world, void (*visit)(void *, const SiltMaterial *, uint8_t *, int),
                     void *user) {
    const Tiles *tiles = &world->tiles;
    for (int band = 0; band < tiles->bands; band++)
        EACH_TILE_IN_BAND (tiles, tiles->prepared, column, band) {
            if (!(word_get(&tile_at(tiles, column, band)->in_use) & world->material->bit)) continue;
            SiltRect rect = tile_rect(world, column, band);
            for (int y = rect.y; y < rect.y + rect.height; y++)
                visit(user, silt_cell(&world->material->shown, rect.x, y),
                      silt_cell(&world->kind->shown, rect.x, y), rect.width);
        }
}

static void note_row(void *user, const SiltMaterial *materials, uint8_t *kinds, int count) {
    (void)kinds;
    bool *present = user;
    for (int i = 0; i < count; i++) present[materials[i]] = true;
}

static void renumber_row(void *user, const SiltMaterial *materials, uint8_t *kinds, int count) {
    for (int i = 0; i < count; i++) kinds[i] = kind_of(user, materials[i]);
}

static size_t lookups_for(size_t count) {
    return (count + KINDS_IN_ONE_LOOKUP - 1) / KINDS_IN_ONE_LOOKUP;
}

void kinds_compact(SiltWorld *world) {
    if (lookups_for(world->kinds.count) == 1) return;
    bool present[SILT_MATERIAL_SLOTS] = {
        [SILT_EMPTY] = true, [SILT_EDGE_WALL] = true, [SILT_EDGE_OPEN] = true};
    each_row(world, note_row, present);
    size_t count = 0;
    for (size_t i = 0; i < world->kinds.count; i++) count += present[world->kinds.materials[i]];
    if (lookups_for(count) == lookups_for(world->kinds.count)) return;
    kinds_reset(&world->kinds);
    each_row(world, renumber_row, world);
    kinds_announce(world);
}
