/* Sorts materials by how they give way, from the motion plugin's key `move`. */
#ifndef COMMON_STUFF_H
#define COMMON_STUFF_H

#include "common/tables.h"

enum { STUFF_BIT_GAS, STUFF_BIT_LIQUID, STUFF_BIT_GRAIN, STUFF_BIT_SOLID, STUFF_BITS };

enum {
    STUFF_GAS = 1 << STUFF_BIT_GAS,
    STUFF_LIQUID = 1 << STUFF_BIT_LIQUID,
    STUFF_GRAIN = 1 << STUFF_BIT_GRAIN, /* any solid that moves by itself */
    STUFF_SOLID = 1 << STUFF_BIT_SOLID, /* static */
    STUFF_FLUID = STUFF_GAS | STUFF_LIQUID,
};

/* The fall of loose matter at `motion.gravity` 1, in cells a tick each tick. */
#define STUFF_GRAVITY 0.4

/* `move` is that key, or NULL. */
static inline uint8_t stuff_of_material(const SiltKey *move, size_t id) {
    const char *how = move ? move->desc->choices[(int)move->numbers[id]] : "static";
    return id == SILT_EMPTY || strcmp(how, "gas") == 0 ? STUFF_GAS
           : strcmp(how, "static") == 0                ? STUFF_SOLID
           : strcmp(how, "liquid") == 0                ? STUFF_LIQUID
                                                       : STUFF_GRAIN;
}

/* For start(). It leaves the bits from STUFF_BITS up to the caller. */
static inline void stuff_sort(const SiltHost *host, ByteTable *table) {
    const SiltKey *move = host->find_key(host, "move");
    for (size_t id = 0; id < host->world->material_count; id++)
        table->by_material[id] = stuff_of_material(move, id);
    table->by_material[SILT_EDGE_OPEN] = STUFF_GAS;
    table->by_material[SILT_EDGE_WALL] = STUFF_SOLID;
}

/* Whether a cell that is not in the world lies beyond an open edge. */
static inline bool beyond_open_edge(const SiltState *world, int x, int y) {
    return world->boundary == SILT_OPEN ||
           (world->boundary == SILT_OPEN_TOP && y < 0 && x >= 0 && x < world->width);
}

#endif
