/* Which tiles are awake for each system. */
#ifndef SILT_WAKE_H
#define SILT_WAKE_H

#include "world/world.h"

static inline void system_set_pending(System *system) {
    if (!atomic_load_explicit(&system->pending, memory_order_relaxed))
        atomic_store_explicit(&system->pending, true, memory_order_relaxed);
}

static inline void system_put_to_sleep(SiltWorld *world, System *system) {
    tile_map_clear(&world->tiles, system->stirred);
    tile_map_clear(&world->tiles, system->kept);
    atomic_store_explicit(&system->pending, false, memory_order_relaxed);
}

/* A bit for each system that reads any of these fields. */
uint64_t wake_listeners(const SiltWorld *world, uint64_t fields);
/* Wakes such systems round the tiles in one word of a map. */
void wake_tiles(SiltWorld *world, size_t word, uint64_t tiles, uint64_t systems);
/* Puts every tile to sleep, or wakes every tile that holds anything. */
void wake_reset(SiltWorld *world);
void wake_all(SiltWorld *world);

#endif
