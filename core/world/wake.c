/* Which tiles are awake for each system. */
#include "world/wake.h"

uint64_t wake_listeners(const SiltWorld *world, uint64_t fields) {
    uint64_t systems = 0;
    for (; fields; fields &= fields - 1) systems |= world->listeners[__builtin_ctzll(fields)];
    return systems;
}

void wake_tiles(SiltWorld *world, size_t word, uint64_t tiles, uint64_t systems) {
    for (; systems; systems &= systems - 1) {
        System *system = world->registry.systems.items[__builtin_ctzll(systems)];
        word_put(&system->stirred[word], word_get(&system->stirred[word]) | tiles);
        system_set_pending(system);
    }
}

void wake_reset(SiltWorld *world) {
    for (size_t i = 0; i < world->registry.systems.count; i++)
        system_put_to_sleep(world, world->registry.systems.items[i]);
    tile_map_clear(&world->tiles, world->ran);
}

void wake_all(SiltWorld *world) {
    const Tiles *tiles = &world->tiles;
    for (int band = 0; band < tiles->bands; band++)
        EACH_TILE_IN_BAND (tiles, tiles->prepared, column, band) {
            if (!word_get(&tile_at(tiles, column, band)->in_use)) continue;
            for (size_t i = 0; i < world->registry.systems.count; i++)
                tile_bit_set(tiles, ((System *)world->registry.systems.items[i])->stirred, column,
                             band);
        }
    for (size_t i = 0; i < world->registry.systems.count; i++)
        system_set_pending(world->registry.systems.items[i]);
}
